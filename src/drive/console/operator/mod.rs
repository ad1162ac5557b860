//! The operator takes a person's place at the terminal. It answers prompts, by guessing where it
//! must, and keeps the notes on what was learned and which rules were seen to be broken.

pub mod answers;
pub mod guesses;
pub mod options;
pub mod typing;

use answers::PromptAnswers;
use guesses::Guesser;

use super::error::{DriveError, Remedy, breakdown, is_clean};
use super::observe::screen::{quote, quoted_question};
use super::observe::terminal::Terminal;
use super::profile::Profile;
use crate::drive::evidence::Evidence;
use crate::drive::observation::{Basis, Breach, LearnedFact, ProgramNotes};
use crate::drive::problem::Problem;
use crate::games::{HouseRules, Tags};
use crate::runner::{Draw, Program};

/// A prompt that cannot be answered is quoted at length, since the teacher has to recognise it.
const UNANSWERED_PROMPT_WIDTH: usize = 120;

pub struct Operator<'a> {
    pub terminal: Terminal<'a>,
    pub guesser: Guesser<'a>,
    pub answers: PromptAnswers,
    pub house: HouseRules,
    pub notes: ProgramNotes,
    /// How many games of an exam have been started.
    pub games: u64,
}

/// Moving the program on.
impl<'a> Operator<'a> {
    /// `house` and `players` are what to ask for, where the program lets the user choose.
    pub fn new(
        program: &'a Program,
        profile: &'a Profile,
        house: HouseRules,
        players: usize,
    ) -> Self {
        Self {
            terminal: Terminal::new(program),
            guesser: Guesser::new(profile, program.sources(), players, house.starting_tokens),
            answers: PromptAnswers::default(),
            house,
            notes: ProgramNotes::default(),
            games: 0,
        }
    }

    /// Types what has moved the game on at this prompt before, or else the next guess. Returns false
    /// if the program is at no prompt, or no guess is left.
    pub fn pass_prompt(&mut self) -> bool {
        self.answers.pass(&mut self.terminal, &self.guesser)
    }

    /// Answers a draw that is no die. A coin must not fall alike in every game, but an order of play
    /// that is drawn for the first round must stay as it was learned.
    pub fn give_at_random(&mut self, draw: Draw) {
        if self.terminal.has_starting_totals() {
            self.terminal.pass_draw(draw);
        } else {
            self.terminal.give_any(draw, self.games);
        }
    }

    /// Whether the program waits at a prompt that comes up in ordinary turns.
    pub fn is_at_usual_prompt(&self) -> bool {
        let prompt = self.terminal.prompt();
        prompt.is_some_and(|prompt| self.answers.usual.contains(&prompt))
    }

    /// Whether the program waits at a prompt that ordinary turns do not have.
    pub fn is_at_unusual_prompt(&self) -> bool {
        self.terminal.prompt().is_some() && !self.is_at_usual_prompt()
    }

    /// Whether the present run has crashed, hung or otherwise ended badly.
    pub fn has_broken_down(&self) -> bool {
        let ending = self.terminal.ending();
        ending.is_some_and(|ending| !is_clean(ending))
    }

    /// Says why the present run has ended, or is stuck at a prompt, where it should have gone on.
    pub fn stopped(&mut self) -> DriveError {
        if let Err(halted) = DriveError::check(&self.terminal) {
            return halted;
        }
        if self.answers.blame_guess(&self.terminal) {
            return DriveError::Retry;
        }
        match self.terminal.ending() {
            None => self.no_answer(),
            Some(ending) if is_clean(ending) => {
                DriveError::unreadable(&self.terminal, "The program ended in the middle of a game.")
            }
            Some(_) => DriveError::broke(&self.terminal),
        }
    }

    /// Gives up at the waiting prompt.
    pub fn no_answer(&self) -> DriveError {
        let prompt = quoted_question(self.terminal.screen(), UNANSWERED_PROMPT_WIDTH);
        let message =
            format!("replay found no answer that the program takes at the prompt {prompt:?}.");
        DriveError::unclear(&self.terminal, message, Remedy::Profile("answers"))
    }
}

/// Keeping notes for the report.
impl Operator<'_> {
    /// Adds a finding to those that `--explain` prints, unless it is there already.
    pub fn note(&mut self, topic: &str, finding: impl Into<String>, basis: Basis) {
        let fact = LearnedFact {
            topic: topic.to_owned(),
            finding: finding.into(),
            basis,
        };
        if !self.notes.learned.contains(&fact) {
            self.notes.learned.push(fact);
        }
    }

    /// Tells the program's author what is unfinished about it.
    pub fn diagnose(&mut self, advice: impl Into<String>) {
        self.notes.diagnosis.push(advice.into());
    }

    /// Notes a crash or a hang. The report shows the shortest example of the first kind that is met.
    pub fn note_breakdown(&mut self, problem: Problem) {
        let replaces = |known: &Problem| {
            let is_shorter =
                known.kind == problem.kind && problem.output.len() < known.output.len();
            is_shorter || !known.is_own()
        };
        if self.notes.problem.as_ref().is_none_or(replaces) {
            self.notes.problem = Some(problem);
        }
    }

    /// Notes the present run's crash or hang, if it has had one and its totals were not written.
    pub fn note_any_real_breakdown(&mut self) {
        if self.has_broken_down() && self.terminal.run.is_real() {
            self.note_breakdown(breakdown(&self.terminal));
        }
    }

    /// The present run as evidence that a rule is broken. The run must be a real game, and go the
    /// same way when it is played again. Otherwise this gives `None`, and leaves the rule undecided.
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
            self.notes.unknown.push((rule, reason.to_owned()));
            return None;
        }
        Some(Breach {
            rule,
            evidence: Evidence {
                case: case.to_owned(),
                expected: expected.to_owned(),
                actual: actual.to_owned(),
                output: quote(self.terminal.screen()),
            },
        })
    }

    /// Notes that the present run breaks a rule, unless that rule is already known to be broken.
    pub fn charge(&mut self, rule: Tags, case: &str, expected: &str, actual: &str) {
        if self.notes.breaches.iter().all(|known| known.rule != rule) {
            let breach = self.evidence(rule, case, expected, actual);
            self.notes.breaches.extend(breach);
        }
    }
}
