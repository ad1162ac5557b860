//! The grader's place at the terminal: what it types there, and the notes that it keeps.

use super::learn::answers::Answers;
use super::learn::guesses::Guesser;
use super::learn::numbers::Dice;
use super::lost::{Lost, Remedy, is_clean};
use super::observe::screen::{last_lines, plain, quote};
use super::observe::terminal::Terminal;
use super::profile::Profile;
use crate::base::text::clipped;
use crate::drive::observed::{Basis, Breach, Lesson, Seen};
use crate::drive::problem::Problem;
use crate::games::{House, Tags};
use crate::runner::{Draw, Program};

pub struct Operator<'a> {
    pub terminal: Terminal<'a>,
    pub guesser: Guesser<'a>,
    pub answers: Answers,
    pub house: House,
    pub seen: Seen,
    /// How many games of an exam have been started.
    pub games: u64,
}

impl<'a> Operator<'a> {
    /// `house` and `players` are what to ask for, where the program lets one choose.
    pub fn new(program: &'a Program, profile: &'a Profile, house: House, players: usize) -> Self {
        Self {
            terminal: Terminal::new(program),
            guesser: Guesser::new(profile, program.sources(), players, house.starting_tokens),
            answers: Answers::default(),
            house,
            seen: Seen::default(),
            games: 0,
        }
    }

    /// Types what has moved the game on here before, or else the next guess. False if none is left.
    pub fn pass_prompt(&mut self) -> bool {
        self.answers.pass(&mut self.terminal, &self.guesser)
    }

    /// Answers a draw that is no die. A coin must not fall alike in every game, but an order of play
    /// that is drawn for the first round must stay as it was learned.
    pub fn give_at_random(&mut self, draw: Draw) {
        let is_first_round = self.terminal.totals == self.terminal.variables.start;
        self.terminal
            .give_any(draw, if is_first_round { 0 } else { self.games });
    }

    /// Whether the program waits at a prompt that comes up in ordinary turns.
    pub fn is_at_usual_prompt(&self) -> bool {
        let prompt = self.terminal.prompt();
        prompt.is_some_and(|prompt| self.answers.usual.contains(&prompt))
    }

    /// Passes a prompt, or a draw that is known to be no die. False at anything else.
    pub fn pass_unless_die(&mut self, dice: &Dice) -> bool {
        match self.terminal.draw() {
            Some(draw) if dice.is_no_die(draw) => {
                self.terminal.give_any(draw, 0);
                true
            }
            _ => self.pass_prompt(),
        }
    }

    /// For a run that has stopped, or that waits at a prompt, where it should have gone on.
    pub fn stopped(&mut self) -> Lost {
        if let Err(halted) = Lost::check(&self.terminal) {
            return halted;
        } else if self.answers.blame_guess(&self.terminal) {
            return Lost::Retry;
        }
        match self.terminal.ending() {
            None => self.no_answer(),
            Some(ending) if is_clean(ending) => {
                Lost::unreadable(&self.terminal, "The program ended in the middle of a game.")
            }
            Some(_) => Lost::broke(&self.terminal),
        }
    }

    pub fn no_answer(&self) -> Lost {
        let prompt = clipped(plain(last_lines(self.terminal.screen(), 1)).trim(), 120);
        let message =
            format!("replay found no answer that the program takes at the prompt {prompt:?}.");
        Lost::unclear(&self.terminal, message, Remedy::Profile("answers"))
    }

    /// Notes something that was learned, once.
    pub fn note(&mut self, topic: &str, finding: impl Into<String>, basis: Basis) {
        let lesson = Lesson {
            topic: topic.to_owned(),
            finding: finding.into(),
            basis,
        };
        if !self.seen.learned.contains(&lesson) {
            self.seen.learned.push(lesson);
        }
    }

    /// Keeps the shortest example of the first kind of breakdown in real play.
    pub fn note_breakdown(&mut self, problem: Problem) {
        let is_better = |known: &Problem| {
            !known.is_own()
                || known.kind == problem.kind && problem.output.len() < known.output.len()
        };
        if self.seen.problem.as_ref().is_none_or(is_better) {
            self.seen.problem = Some(problem);
        }
    }

    /// The present run as evidence that a rule is broken. `None` unless it is a real game, and goes
    /// the same way when it is played again; the rule is then in doubt.
    pub fn evidence(
        &mut self,
        rule: Tags,
        case: &str,
        expected: &str,
        actual: &str,
    ) -> Option<Breach> {
        if !self.terminal.run.is_real() || !self.terminal.repeats_alike() {
            let reason =
                "it looked wrong once, but replay could not make that happen in a real game";
            self.seen.unknown.push((rule, reason.to_owned()));
            return None;
        }
        Some(Breach {
            rule,
            case: case.to_owned(),
            expected: expected.to_owned(),
            actual: actual.to_owned(),
            output: quote(self.terminal.screen()),
        })
    }

    /// Charges the program with what the present run shows, unless the rule is known to be broken.
    pub fn charge(&mut self, rule: Tags, case: &str, expected: &str, actual: &str) {
        if self.seen.breaches.iter().all(|known| known.rule != rule) {
            let breach = self.evidence(rule, case, expected, actual);
            self.seen.breaches.extend(breach);
        }
    }
}
