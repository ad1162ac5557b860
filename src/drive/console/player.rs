//! A console program as a [`Player`].

use std::time::Duration;

use super::draft::draft;
use super::entrance::Entrance;
use super::exam::{Examination, Writing};
use super::guesses::Guesser;
use super::lost::{Lost, retrying};
use super::profile::Profile;
use super::screen::as_shown;
use super::seated::{Seated, TurnStart};
use super::table::Table;
use super::terminal::Terminal;
use super::winner::Announced;
use crate::base::text::{join, plural};
use crate::drive::observed::{
    Demonstration, Exam, Observed, Playthrough, Seen, Traced, Turn, Turns,
};
use crate::drive::problem::{Problem, ProblemKind};
use crate::drive::{Holds, Player};
use crate::games::turn::{Case, Outcome, Position};
use crate::games::{Game, House};
use crate::intake::Source;
use crate::runner::{Program, Tracing};

/// The default cases at one table may take this many times the time limit, and no more.
const TIME_LIMITS_PER_TABLE: u32 = 8;
/// Where more than one turn in this many is lost, those that were followed prove too little.
const TURNS_PER_LOSS: usize = 10;

pub struct Console<'a, T: Table> {
    terminal: Terminal<'a>,
    /// The submission's, for the draft of a profile.
    name: &'a str,
    time_limit: Duration,
    /// The program at each size of table, the smallest first, with how its totals may be written.
    tables: Vec<(Seated<T>, Writing)>,
    /// What was seen while learning. `None` until then.
    learned: Option<Seen>,
    may_write: bool,
}

/// How a game gets to its first position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Approach {
    /// It starts as it was dealt, wherever that is.
    Dealt,
    Played,
    Written(Writing),
}

impl<'a, T: Table> Console<'a, T> {
    /// `house` and `players` are what to ask for, where the program lets one choose.
    pub fn new(
        program: &'a Program,
        name: &'a str,
        profile: &'a Profile,
        house: House,
        players: usize,
    ) -> Self {
        let guesser = Guesser::new(profile, program.sources(), players, house.starting_tokens);
        Self {
            terminal: Terminal::new(program, guesser),
            name,
            time_limit: program.limits().time,
            tables: Vec::new(),
            learned: None,
            may_write: true,
        }
    }

    fn learn(&mut self, exam: &Exam<T::Game>) -> Seen {
        let (terminal, mut seen) = (&mut self.terminal, Seen::default());
        let first = Entrance::find(terminal, T::SHORT_GAME, exam.house.starting_tokens).and_then(
            |entrance| T::learn(terminal, entrance, exam.house, exam.tables[0], &mut seen),
        );
        let first = match first {
            Ok(first) => first,
            Err(lost) => {
                let has_stopped = terminal.ending().is_some()
                    && matches!(lost, Lost::Broke(_) | Lost::Slipped(_));
                seen.stops_after = Some(terminal.numbers_given() / T::SHORTEST_TURN)
                    .filter(|&turns| has_stopped && turns > 0);
                note(lost, &mut seen);
                seen.draft = (seen.problem.as_ref())
                    .filter(|problem| !problem.is_own() && !terminal.guesser.has_nothing_to_guess())
                    .map(|problem| draft(self.name, &problem.output));
                return seen;
            }
        };
        let own = first.holdings().players();
        let sizes = if exam.is_size_fixed {
            0..=0
        } else {
            exam.tables[0]..=crate::games::turn::MOST_SEATS
        };
        let mut tables = Vec::new();
        for players in sizes.filter(|&players| players != own && players > 0) {
            match first.resized(terminal, players) {
                Ok(table) => tables.extend(table),
                Err(Lost::Unclear(problem)) => seen.unknown.push((
                    T::BASIC_RULE,
                    format!("with {players} players, {}", problem.message),
                )),
                Err(lost) => note(lost, &mut seen),
            }
        }
        tables.push(first);
        tables.sort_by_key(|table| table.holdings().players());
        self.tables = tables
            .into_iter()
            .map(|table| (Seated::new(table), Writing::Never))
            .collect();
        seen
    }

    /// Plays turns in a row. The turns on the way to the first count among them only if `with_way`.
    fn game(
        &mut self,
        turns: &[Case<T::Game>],
        approach: Approach,
        with_way: bool,
        holds: Holds<T::Game>,
    ) -> Option<Playthrough<T::Game>> {
        let (terminal, goal) = (&mut self.terminal, turns[0].position());
        let (seated, _) = self
            .tables
            .iter_mut()
            .find(|(seated, _)| seated.players() == goal.tokens.len())?;
        let mut played: Vec<(Turn<T::Game>, TurnStart)> = Vec::new();
        let mut attempt = || {
            (seated.at, played) = (None, Vec::new());
            let is_there = Seated::<T>::is_at(&seated.position(terminal)?, &goal)
                || match approach {
                    Approach::Dealt => true,
                    Approach::Played => seated.walk_to(
                        terminal,
                        &goal,
                        |_| false,
                        |turn, start| played.extend(with_way.then_some((turn, start))),
                    )?,
                    Approach::Written(writing) => {
                        seated.write(terminal, &goal, writing == Writing::Freely)?
                    }
                };
            if !is_there {
                return Ok(None);
            }
            // A game that was started afresh on the way has left the earlier turns behind.
            played.retain(|(_, (game, _))| *game == seated.turn_start.0);
            for (index, case) in turns.iter().enumerate() {
                let turn = match seated.play(terminal, case) {
                    Ok(Some(turn)) => turn,
                    Err(Lost::Broke(problem)) => return Ok(Some(Some(problem))),
                    Err(Lost::Retry) => return Err(Lost::Retry),
                    _ => return Ok(None),
                };
                let goes_on = holds(index, &turn.case, &turn.outcome) && seated.at.is_some();
                played.push((turn, seated.turn_start));
                if !goes_on {
                    break;
                }
            }
            Ok(Some(None))
        };
        let problem = retrying(&mut attempt).ok()??;
        let starts = played.iter().map(|(_, (_, start))| *start);
        let cuts: Vec<usize> = starts.chain([terminal.screen.len()]).collect();
        let text = |place: usize| as_shown(&terminal.screen[cuts[place]..cuts[place + 1]]);
        let turns = played
            .into_iter()
            .enumerate()
            .map(|(place, (turn, _))| (turn.case, turn.outcome, text(place)));
        Some(Playthrough {
            turns: turns.collect(),
            opening: as_shown(&terminal.screen[..cuts[0]]),
            problem,
        })
    }
}

fn note(lost: Lost, seen: &mut Seen) {
    match lost {
        Lost::Broke(problem) | Lost::Unclear(problem) => drop(seen.problem.get_or_insert(problem)),
        Lost::Halted(problem) => seen.problem = Some(problem),
        Lost::Slipped(slip) => seen.slips.push(*slip),
        Lost::Retry => drop(seen.problem.get_or_insert(Problem::new(
            ProblemKind::CannotRead,
            "replay found no answers that keep the game going.",
            "",
        ))),
    }
}

impl<T: Table> Player<T::Game> for Console<'_, T> {
    fn take<'e>(&mut self, exam: &'e Exam<T::Game>) -> Observed<'e, T::Game> {
        let mut seen = self.learned.take().unwrap_or_else(|| self.learn(exam));
        self.learned = Some(seen.clone());
        let mut turns: Vec<Turn<T::Game>> = Vec::new();
        for (place, (seated, writing)) in self.tables.iter_mut().enumerate() {
            let cases = (exam.at_table)(seated.players(), place == 0);
            let allowance = (self.time_limit * TIME_LIMITS_PER_TABLE)
                .saturating_mul((cases.len() / cases.listed.len().max(1)) as u32);
            let deadline = self.terminal.time_spent().saturating_add(allowance);
            seated.at = None;
            let mut examination = Examination::new(&mut self.terminal, seated, &mut seen, deadline);
            let ran = examination.run(&cases, self.may_write);
            let Examination {
                turns: mut own,
                unclear,
                ..
            } = examination;
            match ran {
                Ok(way) => *writing = way,
                Err(problem) => {
                    return Observed {
                        turns: Turns::Played(Vec::new()),
                        seen: Seen {
                            problem: Some(problem),
                            ..Seen::default()
                        },
                    };
                }
            }
            if let Some((problem, _)) =
                unclear.filter(|(_, lost)| lost * TURNS_PER_LOSS > own.len())
            {
                seen.unknown.push((T::BASIC_RULE, problem.message));
            }
            seated.read_winners(&self.terminal);
            own.iter_mut()
                .for_each(|turn| seated.announce(&self.terminal, &turn.case, &mut turn.outcome));
            for (&winner, _) in seated
                .winners
                .iter()
                .filter(|(_, announced)| **announced == Announced::Unclear && place == 0)
            {
                seen.unknown.push((
                    T::winning_rule(winner),
                    "replay could not tell whom the program announces as the winner".to_owned(),
                ));
            }
            seen.game = seen.game.take().or(seated.game.clone());
            let winning = T::winning_rule(None) | T::winning_rule(Some(0));
            seen.lost_at_end |= seated.breakdowns.at_end(winning);
            seated.table.report(&mut seen);
            turns.append(&mut own);
            turns.extend(seated.ended_before_crash(&self.terminal));
        }
        if let Some([changed, shown]) = self
            .tables
            .first()
            .map(|(seated, _)| seated.shown)
            .filter(|[changed, shown]| 10 * shown < 9 * changed)
        {
            let (token, turns) = (T::Game::INFO.token, plural(changed, T::Game::INFO.turn));
            seen.remarks.push(format!("Its {token}s were read from its variables. The screen showed them as those numbers after {shown} of {turns} that changed them."));
        }
        Observed {
            turns: Turns::Played(turns),
            seen,
        }
    }

    fn demonstrate(
        &mut self,
        turns: &Turns<T::Game>,
        index: usize,
        is_wrong: &dyn Fn(&Case<T::Game>, &Outcome) -> bool,
    ) -> Demonstration<T::Game> {
        let Turns::Played(turns) = turns else {
            return Demonstration::Unreachable;
        };
        let cases = |turns: &[Turn<T::Game>]| {
            turns
                .iter()
                .map(|turn| turn.case.clone())
                .collect::<Vec<_>>()
        };
        let alone = cases(&turns[index..=index]);
        // Some mistakes show only after the turns that led up to them.
        let history = turns[index]
            .depth
            .and_then(|depth| index.checked_sub(depth))
            .filter(|&first| turns[first].depth == Some(0));
        let attempts = ((!T::NEEDS_POSITION)
            .then(|| (alone.clone(), Approach::Dealt))
            .into_iter())
        .chain([(alone, Approach::Played)])
        .chain(history.map(|first| (cases(&turns[first..=index]), Approach::Dealt)));
        let mut demonstration = Demonstration::Unreachable;
        for (cases, approach) in attempts {
            let Some(game) = self
                .game(&cases, approach, true, &|_, _, _| true)
                .filter(|game| game.problem.is_none())
            else {
                continue;
            };
            match game.turns.last() {
                Some((case, outcome, _)) if is_wrong(case, outcome) => {
                    return Demonstration::Shown(game);
                }
                Some((case, ..)) if case.position() == turns[index].case.position() => {
                    demonstration = Demonstration::NotRepeated
                }
                _ => {}
            }
        }
        demonstration
    }

    fn sources(&self) -> &[Source] {
        self.terminal.session.program.sources()
    }

    fn trace(&mut self, cases: &[Case<T::Game>], tracing: Tracing) -> Vec<Traced<T::Game>> {
        super::lines::trace(&mut self.terminal, &mut self.tables, cases, tracing)
    }

    fn play_honestly(&mut self) -> bool {
        self.may_write = false;
        self.tables.iter_mut().fold(false, |wrote, (_, writing)| {
            std::mem::replace(writing, Writing::Never) != Writing::Never || wrote
        })
    }

    fn play(
        &mut self,
        turns: &[Case<T::Game>],
        holds: Holds<T::Game>,
    ) -> Result<Playthrough<T::Game>, (usize, String)> {
        let Position { tokens, .. } = turns[0].position();
        let Some((seated, writing)) = self
            .tables
            .iter()
            .find(|(seated, _)| seated.players() == tokens.len())
        else {
            let reason = format!(
                "the program does not seat {}",
                plural(tokens.len(), "player")
            );
            return Err((0, reason));
        };
        if let Some(place) = turns.iter().position(|case| !seated.table.can_play(case)) {
            let reason = "the program has no way to roll or choose what this game needs";
            return Err((place, reason.to_owned()));
        }
        let written = (*writing != Writing::Never).then_some(Approach::Written(*writing));
        let game = [Approach::Played]
            .into_iter()
            .chain(written)
            .find_map(|approach| self.game(turns, approach, false, holds));
        game.ok_or_else(|| {
            let (token, tokens) = (T::Game::INFO.token, join(tokens, " "));
            (0, format!("replay could not bring the program to the {token}s {tokens} and follow it from there"))
        })
    }
}
