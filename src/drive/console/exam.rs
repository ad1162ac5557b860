//! The one loop that puts a list of cases to a console program, at one size of table.

use std::collections::BTreeMap;
use std::time::Duration;

use super::lost::Lost;
use super::route::distance;
use super::seated::Seated;
use super::table::Table;
use super::terminal::Terminal;
use crate::drive::observed::{Cases, Seen, Turn};
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::Tags;
use crate::games::turn::{Case, Position, totals};

/// One case in this many is reached by real play before any total is written.
const PLAYED_FIRST: usize = 8;
/// Long games for each player.
const EXCURSIONS: usize = 2;
/// Turns of real play that are repeated from written positions, to see whether writing is safe.
const PROOFS: usize = 24;
/// Real play may take this many turns for each case, most of them on the way there.
const TURNS_PER_CASE: usize = 3;
/// The next position is chosen among this many, which keeps an exhaustive exam from slowing down.
const NEARBY: usize = 64;
/// Limits on what a broken program may cost. A hang takes far longer to see than a crash.
const MOST_SETBACKS: usize = 400;
const HANG: usize = 30;
const MOST_UNREACHED: usize = 40;

/// How a program's totals may be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    Never,
    /// Not over a zero: the program keeps some record of who is out.
    KeepingZeros,
    Freely,
}

pub struct Examination<'e, 'a, T: Table> {
    pub terminal: &'e mut Terminal<'a>,
    pub seated: &'e mut Seated<T>,
    pub seen: &'e mut Seen,
    pub turns: Vec<Turn<T::Game>>,
    /// When to stop, by the time that the program has taken.
    pub deadline: Duration,
    setbacks: usize,
    /// The first reason why a turn could not be followed, and how many could not.
    pub unclear: Option<(Problem, usize)>,
}

impl<'e, 'a, T: Table> Examination<'e, 'a, T> {
    pub fn new(
        terminal: &'e mut Terminal<'a>,
        seated: &'e mut Seated<T>,
        seen: &'e mut Seen,
        deadline: Duration,
    ) -> Self {
        Self {
            terminal,
            seated,
            seen,
            turns: Vec::new(),
            deadline,
            setbacks: 0,

            unclear: None,
        }
    }

    /// Plays the cases, and says how the totals could be written.
    pub fn run(&mut self, cases: &Cases<T::Game>, may_write: bool) -> Result<Writing, Problem> {
        let (first, rest): (Vec<usize>, Vec<usize>) = (0..cases.len()).partition(|index| {
            index % PLAYED_FIRST == index / PLAYED_FIRST % PLAYED_FIRST
                && *index < cases.listed.len()
        });
        self.put(cases, &first, Writing::Never)?;
        for number in 0..EXCURSIONS * self.seated.players().max(4) {
            self.excursion(number)?;
        }
        let mut writing = Writing::Never;
        for way in [Writing::Freely, Writing::KeepingZeros]
            .into_iter()
            .filter(|_| may_write)
        {
            if writing == Writing::Never && self.is_safe(way)? {
                writing = way;
            }
        }
        self.put(cases, &rest, writing)?;
        Ok(writing)
    }

    fn is_spent(&self) -> bool {
        self.setbacks >= MOST_SETBACKS || self.terminal.time_spent() > self.deadline
    }

    fn tags(&self, case: &Case<T::Game>) -> Tags {
        case.play(self.seated.readings())
            .map_or(Tags::NONE, |played| played.tags)
    }

    /// Notes why something could not be played. Gives whether it is worth another try.
    fn note<V>(
        &mut self,
        result: Result<V, Lost>,
        is_real: bool,
    ) -> Result<Result<V, bool>, Problem> {
        let lost = match result {
            Ok(value) => return Ok(Ok(value)),
            Err(lost) => lost,
        };
        self.seated.at = None;
        self.setbacks += 1;
        match lost {
            Lost::Halted(problem) => return Err(problem),
            Lost::Retry => return Ok(Err(true)),
            Lost::Broke(problem) => {
                self.setbacks += if problem.kind == ProblemKind::Hang {
                    HANG
                } else {
                    0
                };
                if is_real
                    && self.seen.problem.as_ref().is_none_or(|known| {
                        known.kind == problem.kind && problem.output.len() < known.output.len()
                    })
                {
                    self.seen.problem = Some(problem);
                }
            }
            Lost::Slipped(slip) => self.seen.slips.extend(is_real.then_some(*slip)),
            Lost::Unclear(problem) => self.unclear.get_or_insert((problem, 0)).1 += 1,
        }
        Ok(Err(false))
    }

    /// Plays a case from where the game stands. Gives whether to try it again.
    fn play(&mut self, case: &Case<T::Game>, is_real: bool) -> Result<bool, Problem> {
        if self.seated.breakdowns.is_fatal(self.tags(case)) {
            return Ok(false);
        }
        let result = self.seated.play(self.terminal, case);
        let (broke, needs_proof) = (
            matches!(result, Err(Lost::Broke(_))),
            matches!(result, Err(Lost::Broke(_) | Lost::Slipped(_))),
        );
        let noted = self.note(result, is_real)?;
        // What goes wrong at a written position counts only if real play shows it too.
        if needs_proof
            && !is_real
            && (!broke || self.seen.problem.is_none())
            && self.walk_to(&case.position(), |_| false)?
        {
            self.play(case, true)?;
        }
        Ok(noted.map(|turn| self.record(turn)).err().unwrap_or(false))
    }

    fn record(&mut self, turn: Option<Turn<T::Game>>) {
        // Who leads may show only once the next round is under way.
        if let (Some(last), Some(turn)) = (self.turns.last_mut(), &turn)
            && last
                .depth
                .is_some_and(|depth| turn.depth == Some(depth + 1))
            && last.outcome.next.is_none()
            && last.outcome.tokens == totals(&turn.case.tokens)
        {
            last.outcome.next = Some(turn.case.first);
        }
        self.turns.extend(turn);
    }

    fn walk_to(
        &mut self,
        goal: &Position,
        as_good: impl Fn(&Position) -> bool,
    ) -> Result<bool, Problem> {
        let mut turns = Vec::new();
        let result = self
            .seated
            .walk_to(self.terminal, goal, as_good, |turn, _| turns.push(turn));
        turns.into_iter().for_each(|turn| self.record(Some(turn)));
        Ok(self.note(result, true)?.unwrap_or(false))
    }

    fn write(&mut self, goal: &Position, writing: Writing) -> Result<bool, Problem> {
        match self
            .seated
            .write(self.terminal, goal, writing == Writing::Freely)
        {
            Err(Lost::Halted(problem)) => Err(problem),
            result => Ok(result.unwrap_or(false)),
        }
    }

    fn put(
        &mut self,
        cases: &Cases<T::Game>,
        indexes: &[usize],
        writing: Writing,
    ) -> Result<(), Problem> {
        let mut waiting: BTreeMap<Position, Vec<usize>> = BTreeMap::new();
        let is_bound = T::NEEDS_POSITION || writing != Writing::Never;
        let place = |at: &Position| {
            if is_bound {
                Position {
                    first: at.first * usize::from(T::NEEDS_POSITION),
                    ..at.clone()
                }
            } else {
                Position::default()
            }
        };
        for &index in indexes.iter().rev() {
            let case = cases.get(index);
            if self.seated.table.can_play(&case) {
                waiting
                    .entry(place(&case.position()))
                    .or_default()
                    .push(index);
            }
        }
        let (most_turns, mut unreached) = (self.turns.len() + TURNS_PER_CASE * indexes.len(), 0);
        while !self.is_spent() && self.turns.len() < most_turns && unreached < MOST_UNREACHED {
            let position = self.seated.position(self.terminal);
            let Ok(at) = self.note(position, true)? else {
                continue;
            };
            if let Some(index) = waiting.get_mut(&place(&at)).and_then(Vec::pop) {
                if self.play(&cases.get(index), self.seated.is_real())? {
                    waiting.entry(place(&at)).or_default().push(index);
                }
                waiting
                    .get(&place(&at))
                    .is_some_and(Vec::is_empty)
                    .then(|| waiting.remove(&place(&at)));
                continue;
            }
            let players = at.tokens.len();
            let effort = |goal: &&Position| match writing {
                Writing::Never => distance(&at, goal) as usize,
                _ => {
                    (goal.first + players - at.first - 1) % players
                        + players
                            * usize::from(
                                writing == Writing::KeepingZeros
                                    && at
                                        .tokens
                                        .iter()
                                        .zip(&goal.tokens)
                                        .any(|(&now, &then)| now == 0 && then > 0),
                            )
                }
            };
            let Some(goal) = waiting.keys().take(NEARBY).min_by_key(effort).cloned() else {
                break;
            };
            let was_fresh = self.seated.is_fresh();
            let is_reached = match writing {
                Writing::Never => self.walk_to(&goal, |at| waiting.contains_key(at))?,
                _ => self.write(&goal, writing)?,
            };
            if !is_reached {
                self.seated.at = None;
                unreached += usize::from(was_fresh);
                was_fresh.then(|| waiting.remove(&goal));
            }
        }
        Ok(())
    }

    fn excursion(&mut self, number: usize) -> Result<(), Problem> {
        self.seated.at = None;
        for turn in 0.. {
            let position = self.seated.position(self.terminal);
            let Ok(at) = self.note(position, true)? else {
                break;
            };
            let Some(case) = self
                .seated
                .table
                .excursion(&at, number, turn)
                .filter(|_| !self.is_spent() && (turn == 0 || !self.seated.is_fresh()))
            else {
                break;
            };
            let count = self.turns.len();
            self.play(&case, true)?;
            if self.seated.at.is_none() || self.turns.len() == count && turn > 2 * PROOFS {
                break;
            }
        }
        Ok(())
    }

    /// Whether turns that went as expected in real play still do from written positions.
    fn is_safe(&mut self, writing: Writing) -> Result<bool, Problem> {
        let is_plain = |turn: &&Turn<T::Game>| {
            self.seated.is_expected(&turn.case, &turn.outcome)
                && turn.outcome.tokens != totals(&turn.case.tokens)
                || self.tags(&turn.case).intersects(T::LIMITS)
                    && self.seated.is_expected(&turn.case, &turn.outcome)
        };
        let mut plain: Vec<&Case<T::Game>> = self
            .turns
            .iter()
            .filter(is_plain)
            .map(|turn| &turn.case)
            .filter(|case| !self.tags(case).intersects(T::FREE))
            .collect();
        // The poorest positions and the richest come in turn, so that each write undoes the most.
        plain.sort_by_key(|case| {
            (
                case.tokens.iter().min().copied(),
                case.tokens.iter().sum::<u32>(),
            )
        });
        let step = (plain.len() / PROOFS).max(1);
        let limits = plain
            .iter()
            .filter(|case| self.tags(case).intersects(T::LIMITS))
            .take(PROOFS / 6);
        let ends = plain
            .iter()
            .step_by(step)
            .zip(plain.iter().rev().step_by(step))
            .take(PROOFS / 2);
        let proofs: Vec<Case<T::Game>> = ends
            .flat_map(|(poor, rich)| [poor, rich])
            .chain(limits)
            .map(|&case| case.clone())
            .collect();
        self.seated.at = None;
        for case in &proofs {
            let is_written = self.write(&case.position(), writing)?;
            let turn = is_written
                .then(|| self.seated.play(self.terminal, case).ok())
                .flatten();
            let holds = |turn: Option<Turn<T::Game>>| {
                turn.is_none_or(|turn| {
                    self.seated.is_expected(&turn.case, &turn.outcome)
                        || self.tags(&turn.case).intersects(T::FREE)
                })
            };
            if !turn.is_some_and(holds) {
                self.seated.at = None;
                return Ok(false);
            }
        }
        Ok(proofs.len() >= PROOFS / 2)
    }
}
