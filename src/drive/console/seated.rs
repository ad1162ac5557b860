//! A learned program in play: it takes turns, goes to positions, and remembers what it printed.

use std::collections::{BTreeMap, HashMap};
use std::mem::take;

use super::breakdowns::Breakdowns;
use super::crashed_endings::CrashedEndings;
use super::forecast::{Forecast, is_alike};
use super::lost::Lost;
use super::route::route;
use super::screen::{around, as_shown, words};
use super::table::{Followed, Table};
use super::terminal::Terminal;
use super::winner::{Announced, Announcements};
use crate::drive::observed::Turn;
use crate::games::turn::{Case, Outcome, Position, totals};
use crate::games::{Game, Readings, Seat, Seats, Winner};

/// A longer game could overflow the stack of a program that loops by recursion.
const LONGEST_GAME: usize = 60;
/// The turns in which the screen is searched for the totals.
const TURNS_SEARCHED: usize = 150;
/// In turns, the price of a step that involves a rule which this program often gets wrong.
const RISK: u32 = 8;
/// A route is given up after so many surprises on the way.
const MOST_DETOURS: usize = 4;

/// The number of a game, and where its screen stood at the start of a turn.
pub type TurnStart = (usize, usize);

pub struct Seated<T: Table> {
    pub table: T,
    /// `None` between games.
    pub at: Option<Position>,
    /// The turns of this game so far, or `None` once its totals have been written.
    depth: Option<usize>,
    length: usize,
    /// That of the last turn.
    pub turn_start: TurnStart,
    forecast: Forecast,
    /// Where turns led that the engine was wrong about.
    detours: HashMap<(Position, Vec<u8>), Option<Position>>,
    pub breakdowns: Breakdowns,
    announcements: Announcements,
    crashed_endings: CrashedEndings<T::Game>,
    /// What was printed when several ran out together, by the turn's start and dice.
    shared_endings: HashMap<(Position, Vec<u8>), String>,
    pub winners: BTreeMap<Option<Seat>, Announced>,
    /// The turns that changed a total, and those of them after which the screen had the new ones.
    pub shown: [usize; 2],
    /// The shortest whole game.
    pub game: Option<String>,
}

impl<T: Table> Seated<T> {
    pub fn new(table: T) -> Self {
        Self {
            table,
            at: None,
            depth: None,
            length: 0,
            turn_start: (0, 0),
            forecast: Forecast::new(T::Game::INFO, T::READINGS),
            detours: HashMap::new(),
            breakdowns: Breakdowns::default(),
            announcements: Announcements::default(),
            crashed_endings: CrashedEndings::default(),
            shared_endings: HashMap::new(),
            winners: BTreeMap::new(),
            shown: [0; 2],
            game: None,
        }
    }

    pub fn players(&self) -> usize {
        self.table.holdings().players()
    }

    /// Whether no total has been written in this game.
    pub fn is_real(&self) -> bool {
        self.depth.is_some()
    }

    pub fn is_fresh(&self) -> bool {
        self.depth == Some(0)
    }

    pub fn readings(&self) -> Readings {
        self.forecast.readings()
    }

    /// Where the game stands. A new one is started if need be.
    pub fn position(&mut self, terminal: &mut Terminal) -> Result<Position, Lost> {
        if self.at.is_none() || self.length >= LONGEST_GAME {
            self.at = None;
            let first = self.table.begin(terminal)?;
            (self.depth, self.length, self.turn_start) = (Some(0), 0, (self.turn_start.0 + 1, 0));
            self.at = Position::of::<T::Game>(&terminal.totals, first);
        }
        self.at.clone().ok_or_else(|| {
            Lost::unclear(
                terminal,
                "The game starts from totals with which it is already over.",
            )
        })
    }

    /// Plays a turn from where the game stands. `None` if it is not known for sure what happened.
    pub fn play(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<T::Game>,
    ) -> Result<Option<Turn<T::Game>>, Lost> {
        let from = self.at.clone().ok_or_else(|| Lost::stopped(terminal))?;
        if T::NEEDS_POSITION && from != case.position() {
            return Err(Lost::unclear(
                terminal,
                "The game did not reach the turn that was to be played.",
            ));
        }
        let start = terminal.screen.len();
        (self.at, self.turn_start.1) = (None, start);
        let mut turn = self.follow(terminal, case, &from)?;
        let expected = turn.case.outcome(self.readings());
        // The last totals may have died with their function, unseen.
        if let Some(end) = expected.as_ref().filter(|end| {
            end.next.is_none()
                && turn.is_over
                && T::winner(&turn.outcome.tokens) == Winner::None
                && turn.has_all_rolled
        }) {
            (turn.outcome.tokens, turn.outcome.winner) =
                (end.tokens.clone(), Some(T::winner(&end.tokens)));
        }
        if !turn.is_over {
            self.at = Position::of::<T::Game>(&terminal.totals, turn.next.unwrap_or(from.first));
            self.announcements.add_turn(&terminal.screen[start..]);
        } else if let (Winner::Seats(winners), true) = (T::winner(&terminal.totals), turn.is_sure) {
            self.announcements
                .add_ending(winners, &terminal.screen[turn.last_roll..]);
        } else if let (Winner::Seats(winners), true) = (
            T::winner(&turn.outcome.tokens),
            turn.case.first == from.first,
        ) {
            self.announcements
                .add_ending(winners, &terminal.screen[turn.last_roll..]);
        }
        for &(seat, at) in &turn.rollers {
            self.announcements
                .add_heading(seat, || around(&terminal.screen, at));
        }
        if turn.is_over
            && self.depth.is_some()
            && self
                .game
                .as_ref()
                .is_none_or(|game| terminal.screen.len() < game.len())
        {
            self.game = Some(as_shown(&terminal.screen));
        }
        self.forecast.compare(&turn.case, &turn.outcome);
        self.look_for_totals(&turn.case, &turn.outcome, &terminal.screen[start..]);
        if expected.is_some_and(|expected| !is_alike(&expected, &turn.outcome)) {
            self.detours
                .insert((from, case.dice.clone()), self.at.clone());
        }
        if turn.is_over
            && matches!(T::winner(&turn.outcome.tokens), Winner::Seats(out) if out.len() > 1)
        {
            let key = (turn.case.position(), turn.case.dice.clone());
            self.shared_endings
                .insert(key, terminal.screen[turn.last_roll..].to_owned());
        }
        if !self.winners.is_empty() {
            self.announce(terminal, &turn.case, &mut turn.outcome);
        }
        let depth = self.depth;
        (self.depth, self.length) = (depth.map(|depth| depth + 1), self.length + 1);
        Ok(turn.is_sure.then(|| Turn {
            case: turn.case,
            outcome: turn.outcome,
            depth,
        }))
    }

    /// Has the table play a turn, and keeps track of the turns on which the program breaks down.
    fn follow(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<T::Game>,
        from: &Position,
    ) -> Result<Followed<T::Game>, Lost> {
        let mut turn = self.table.play(terminal, case);
        let mut is_read = false;
        if let Ok(last) = &mut turn
            && let Some(crash) = last.crash.take()
        {
            is_read =
                last.is_sure && last.has_all_rolled && self.is_expected(&last.case, &last.outcome);
            if is_read && self.crashed_endings.add(last, &terminal.screen) {
                return Err(Lost::Broke(crash));
            }
            turn = Err(Lost::Broke(crash));
        }
        let here = match &turn {
            Ok(turn) => turn.case.clone(),
            Err(_) => Case {
                tokens: from.tokens.clone(),
                ..case.clone()
            },
        };
        if let (Some(played), Ok(_) | Err(Lost::Broke(_))) = (here.play(self.readings()), &turn) {
            self.breakdowns.add(played.tags, turn.is_err());
            if turn.is_err() && !is_read {
                let ends_game = T::winner(&played.outcome.tokens) != Winner::None;
                self.breakdowns.add_unread(played.tags, ends_game);
            }
        }
        turn
    }

    fn look_for_totals(&mut self, case: &Case<T::Game>, outcome: &Outcome, text: &str) {
        let changed: Vec<String> = (outcome.tokens.iter().zip(totals(&case.tokens)))
            .filter(|&(&now, then)| now != then && now > 0)
            .map(|(now, _)| now.to_string())
            .collect();
        if !changed.is_empty() && self.forecast.turns < TURNS_SEARCHED {
            let words = words(text);
            self.shown[0] += 1;
            self.shown[1] += usize::from(changed.iter().all(|total| words.contains(total)));
        }
    }

    /// Whether the engine foretells this turn.
    pub fn is_expected(&self, case: &Case<T::Game>, outcome: &Outcome) -> bool {
        case.outcome(self.readings()).is_some_and(|expected| {
            expected
                .tokens
                .iter()
                .zip(&outcome.tokens)
                .all(|(a, b)| *a == 0.max(*b))
                && (expected.winner == Some(Winner::None)) == (outcome.winner == Some(Winner::None))
        })
    }

    /// Whether the game stands at this position. Who opens counts only in a game where it matters.
    pub fn is_at(at: &Position, goal: &Position) -> bool {
        at.tokens == goal.tokens && (at.first == goal.first || !T::NEEDS_POSITION)
    }

    /// Plays towards a position, and stops at any other that is `as_good`. Each turn goes to
    /// `record`, with its start.
    pub fn walk_to(
        &mut self,
        terminal: &mut Terminal,
        goal: &Position,
        as_good: impl Fn(&Position) -> bool,
        mut record: impl FnMut(Turn<T::Game>, TurnStart),
    ) -> Result<bool, Lost> {
        for _ in 0..=MOST_DETOURS {
            let (from, readings) = (self.position(terminal)?, self.readings());
            let step = |case: Case<T::Game>| {
                let played = case
                    .play(readings)
                    .filter(|it| !self.breakdowns.is_fatal(it.tags))?;
                let detour = self.detours.get(&(case.position(), case.dice.clone()));
                let next = detour.cloned().unwrap_or_else(|| {
                    Position::of::<T::Game>(&played.outcome.tokens, played.outcome.next?)
                })?;
                let price = if detour.is_none() && self.forecast.is_risky(played.tags) {
                    RISK
                } else {
                    1
                };
                Some((case, next, price))
            };
            let moves = |at: &Position| self.table.moves(at).into_iter().filter_map(step).collect();
            let Some(turns) = route(&from, goal, |at| Self::is_at(at, goal), moves) else {
                return Ok(false);
            };
            for case in turns {
                if self
                    .at
                    .as_ref()
                    .is_none_or(|at| at.tokens != case.tokens || at.first != case.first)
                {
                    break;
                }
                if let Some(turn) = self.play(terminal, &case)? {
                    record(turn, self.turn_start);
                }
                if self.at.as_ref().is_some_and(&as_good) {
                    return Ok(true);
                }
            }
            if self.at.as_ref().is_some_and(|at| Self::is_at(at, goal)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Writes a position. Unless the program lets one `revive` a player so, that takes a new game.
    pub fn write(
        &mut self,
        terminal: &mut Terminal,
        goal: &Position,
        revives: bool,
    ) -> Result<bool, Lost> {
        let needs_life = |at: &Position| {
            at.tokens
                .iter()
                .zip(&goal.tokens)
                .any(|(&now, &then)| now == 0 && then > 0)
        };
        if self.length + self.players() >= LONGEST_GAME
            || !revives && self.at.as_ref().is_some_and(needs_life)
        {
            self.at = None;
        }
        for _ in 0..=self.players() {
            let from = self.position(terminal)?;
            if Self::is_at(&from, goal) {
                return Ok(true);
            }
            (self.at, self.depth) = (None, None);
            let first = self
                .table
                .write(terminal, from.first, &totals(&goal.tokens))?;
            self.length += usize::from(T::NEEDS_POSITION);
            self.at = Some(Position {
                tokens: goal.tokens.clone(),
                first,
            });
        }
        Ok(false)
    }

    /// Works out, from the endings so far, whom the program announces for each winner.
    pub fn read_winners(&mut self, terminal: &Terminal) {
        self.winners = self
            .announcements
            .read(self.players(), terminal.guesser.profile);
    }

    /// The last turns of games that crashed only after the right winner was named.
    pub fn ended_before_crash(&mut self, terminal: &Terminal) -> Vec<Turn<T::Game>> {
        let (endings, profile) = (take(&mut self.crashed_endings), terminal.guesser.profile);
        endings.announced(&self.announcements, self.players(), profile)
    }

    /// Puts the announced winner in place of the one that the totals give.
    pub fn announce(&self, terminal: &Terminal, case: &Case<T::Game>, outcome: &mut Outcome) {
        let Some(Winner::Seats(winners)) = outcome
            .winner
            .filter(|&winner| winner == T::winner(&outcome.tokens))
        else {
            return;
        };
        if winners.len() > 1 {
            let text = self
                .shared_endings
                .get(&(case.position(), case.dice.clone()));
            let chosen = text.and_then(|text| {
                self.announcements
                    .chosen(winners, text, terminal.guesser.profile)
            });
            outcome.winner = chosen.map(Winner::Seats);
            return;
        }
        match self.winners.get(&winners.iter().next()) {
            Some(Announced::Another(seat)) => {
                outcome.winner = Some(Winner::Seats(Seats::only(*seat)))
            }
            Some(Announced::Nobody) => {
                outcome.winner = Some(Winner::Seats((0..self.players()).collect()))
            }
            _ => {}
        }
    }
}
