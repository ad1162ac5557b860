//! Plays the games of an exam's plan at one table, and counts what went wrong in them.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::drive::console::error::DriveError;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::observe::run::RunRecord;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::followed::FollowMode;
use crate::drive::console::play::game_log::GameLog;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::console::profile::Profile;
use crate::drive::exam::{GameLimits, OpeningTotals, Plan};
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::Winner;
use crate::games::turn::Position;

/// A setback is a game that is lost to a breakdown or to something unclear. The plan is given up
/// after this many, which limits what a broken program can cost.
const MOST_SETBACKS: usize = 400;
/// A hang takes far longer to see than a crash, so it counts for more.
const SETBACKS_IN_A_HANG: usize = 30;
/// A program must cut this many games short before it is said to stop early. One game may have met
/// an unlucky face.
const SHORT_GAMES: usize = 5;
/// The real games whose screens are searched for totals that learning did not find there. More games
/// show more values of each total, but each has to be kept whole.
const GAMES_SEARCHED: usize = 4;

pub struct PlannedGames<T: ConsoleTable> {
    pub logs: Vec<GameLog<T::Game>>,
    /// The reasons for which a turn could not be followed to its end, with how often each came up.
    pub unfollowed: BTreeMap<String, usize>,
    /// The most turns in a real game.
    pub longest_game: usize,
    /// Where the screen shows the totals. This may be improved once the games are over.
    pub standings: Standings,
    players: usize,
    first_runs: Vec<RunRecord>,
    setbacks: usize,
    /// The real games that could not go on, as against those that the plan gave up.
    games_ended: usize,
    has_real_game_been_won: bool,
}

impl<T: ConsoleTable> PlannedGames<T> {
    /// Plays until the plan is done, or the program has taken `allowance` more time. Fails only if
    /// nothing more can be run.
    pub fn play(
        driver: &mut TableDriver<T>,
        operator: &mut Operator,
        plan: &mut dyn Plan<T::Game>,
        allowance: Duration,
    ) -> Result<Self, Problem> {
        let layout = driver.table.layout();
        let mut games = Self {
            logs: Vec::new(),
            unfollowed: BTreeMap::new(),
            longest_game: 0,
            standings: layout.standings.clone(),
            players: layout.players(),
            first_runs: Vec::new(),
            setbacks: 0,
            games_ended: 0,
            has_real_game_been_won: false,
        };
        let Some(dealt) = Position::of::<T::Game>(&layout.variables.start, 0) else {
            return Ok(games);
        };
        let deadline = operator
            .terminal
            .session
            .time_spent()
            .saturating_add(allowance);
        while games.setbacks < MOST_SETBACKS && operator.terminal.session.time_spent() < deadline {
            let limits = GameLimits {
                dealt: dealt.clone(),
                stops_early: games.stops_after().is_some(),
            };
            let Some(opening) = plan.next_game(&limits) else {
                break;
            };
            let result = play_game(driver, operator, plan, &opening);
            games.add_game(driver, operator, result)?;
        }
        Ok(games)
    }

    /// The most turns that the program plays, if it never gets past the first turn of the second
    /// round.
    pub fn stops_after(&self) -> Option<usize> {
        let stops_early = self.games_ended >= SHORT_GAMES
            && self.longest_game <= self.players + 1
            && !self.has_real_game_been_won;
        stops_early.then_some(self.longest_game)
    }

    /// Finds the players' names, and gives each game the winner whom the program names.
    pub fn read_names_and_winners(&mut self, driver: &mut TableDriver<T>, profile: &Profile) {
        if !self.standings.unshown().is_empty() {
            let dealt = &driver.table.layout().variables.start;
            self.standings = Standings::of(&self.first_runs, dealt);
        }
        let screens = self.logs.iter().map(|game| game.screen.as_str());
        let longest_screen = screens
            .max_by_key(|screen| screen.len())
            .unwrap_or_default();
        let winners = &mut driver.winners;
        let names = winners.read_endings(&self.standings, self.players, longest_screen, profile);
        if let Some(names) = names {
            driver.names = names;
        }
        for game in &mut self.logs {
            winners.apply_to(game, profile);
        }
    }

    /// Takes over the driver's game, which came to this `result`.
    fn add_game(
        &mut self,
        driver: &mut TableDriver<T>,
        operator: &mut Operator,
        result: Result<(), DriveError>,
    ) -> Result<(), Problem> {
        let has_ended = driver.position.is_none();
        let game = driver.finish_game();
        match result {
            Ok(()) => {
                if let Some(problem) = game.breakdown() {
                    self.add_breakdown(&game, problem.clone(), operator);
                }
            }
            Err(DriveError::Broke(problem)) => self.add_breakdown(&game, problem, operator),
            Err(DriveError::Unclear(problem, _)) => {
                *self.unfollowed.entry(problem.message).or_default() += 1;
                self.setbacks += 1;
            }
            Err(DriveError::Retry | DriveError::Blocked) => self.setbacks += 1,
            Err(DriveError::Halted(problem)) => return Err(problem),
        }
        if game.is_real() {
            self.longest_game = self.longest_game.max(game.turns.len());
            self.games_ended += usize::from(has_ended);
            if let Some(turn) = game.last_turn() {
                self.has_real_game_been_won |=
                    (T::FACTS.winner)(&turn.outcome.tokens) != Winner::None;
            }
            let run = &operator.terminal.run;
            if self.first_runs.len() < GAMES_SEARCHED && run.tape == game.tape {
                self.first_runs.push(run.clone());
            }
        }
        self.logs.push(game);
        Ok(())
    }

    fn add_breakdown(
        &mut self,
        game: &GameLog<T::Game>,
        problem: Problem,
        operator: &mut Operator,
    ) {
        // A crash after a turn that was seen in full has cost nothing.
        let last_turn = game.last_turn();
        let was_seen_in_full = last_turn.is_some_and(|turn| turn.counts() && turn.has_all_rolled);
        if problem.kind == ProblemKind::Hang {
            self.setbacks += SETBACKS_IN_A_HANG;
        } else if !was_seen_in_full {
            self.setbacks += 1;
        }
        // After totals have been written, a breakdown may be the grader's doing.
        if game.is_real() {
            operator.note_breakdown(problem);
        }
    }
}

/// Plays one game until it cannot go on, or the plan gives it up.
fn play_game<T: ConsoleTable>(
    driver: &mut TableDriver<T>,
    operator: &mut Operator,
    plan: &mut dyn Plan<T::Game>,
    opening: &OpeningTotals,
) -> Result<(), DriveError> {
    let has_started = match opening {
        OpeningTotals::Written(totals) => driver.start_written_game(operator, totals)?,
        OpeningTotals::AsDealt => false,
    };
    if !has_started {
        driver.start_game(operator)?;
    }
    while let Some(at) = &driver.position {
        let can_play = |case: &_| driver.is_worth_playing(case);
        let Some(case) = plan.next_turn(at, driver.readings(), &can_play) else {
            break;
        };
        driver.play_turn(operator, &case, FollowMode::Quick)?;
    }
    Ok(())
}
