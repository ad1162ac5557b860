//! Guesses each turn of a person's game from its dice, and plays the guess to see whether it stands.

use std::collections::HashSet;

use super::setup::{NameSwaps, setup_distance};
use super::watch::{WatchedGame, die_moments};
use crate::drive::console::error::{DriveError, retrying};
use crate::drive::console::learn::only;
use crate::drive::console::live::Recording;
use crate::drive::console::observe::run::RunRecord;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::followed::{FollowMode, FollowedTurn, Trust};
use crate::drive::console::play::game_log::GameLog;
use crate::drive::console::play::table::{TurnFollower, TurnGuess, TurnGuesser};
use crate::drive::player_traits::ShouldContinue;
use crate::drive::playthrough::{FollowedRecording, Playthrough, PrintedTurn};
use crate::games::turn::{Position, Totals};
use crate::games::{Game, Names};

const NO_MATCH: &str = "no legal choice makes the program do what it did in this game";
const NOT_REPEATED: &str =
    "the program did something else when it was given the same random numbers again";

/// Returns `None` if the game never got under way, or it is not clear at which table it was played.
pub fn follow<T: TurnFollower + TurnGuesser>(
    drivers: &mut [TableDriver<T>],
    operator: &mut Operator,
    recording: &Recording,
    should_continue: ShouldContinue<T::Game>,
) -> Option<FollowedRecording<T::Game>> {
    let driver = nearest_table(drivers, operator, &recording.run)?;
    let watched = WatchedGame::of(&driver.table, operator, &recording.run)?;

    // Draws that are no dice, such as a computer's choices, must fall as they did for the person.
    for moment in &watched.run.moments {
        if let Some(draw) = moment.draw() {
            let numbers = operator.terminal.recorded_numbers.entry(draw.call.stack);
            numbers.or_default().extend(watched.run.numbers_at(moment));
        }
    }
    let mut matcher = TurnMatcher {
        driver,
        operator,
        watched: &watched,
        has_broken_down: recording.breakdown().is_some(),
        first_in_game: 0,
        turns_matched: 0,
        dice_taken: 0,
    };
    let obstacle = match retrying(|| matcher.match_game(should_continue)) {
        Ok(obstacle) => obstacle.map(str::to_owned),
        Err(DriveError::Blocked | DriveError::Retry) => Some(NO_MATCH.to_owned()),
        Err(
            DriveError::Broke(problem)
            | DriveError::Halted(problem)
            | DriveError::Unclear(problem, _),
        ) => Some(problem.message),
    };
    let turns_matched = matcher.turns_matched;
    operator.terminal.recorded_numbers.clear();

    let mut log = driver.finish_game();
    log.turns.truncate(turns_matched);
    driver.winners.apply_to(&mut log, operator.guesser.profile);
    let broken_turn = log.last_turn().filter(|turn| turn.has_broken_down());
    Some(FollowedRecording {
        game: with_persons_names(&log, driver.names.clone(), &watched.names),
        broken_turn: broken_turn.map(|turn| turn.case.clone()),
        obstacle,
    })
}

/// The one table whose setup is most like the person's.
fn nearest_table<'d, T: TurnFollower>(
    drivers: &'d mut [TableDriver<T>],
    operator: &mut Operator,
    recorded: &RunRecord,
) -> Option<&'d mut TableDriver<T>> {
    let distances: Vec<usize> = drivers
        .iter()
        .map(|driver| {
            setup_distance(driver.table.layout(), operator, recorded).unwrap_or(usize::MAX)
        })
        .collect();
    let least = *distances.iter().min()?;
    let nearest = only((0..distances.len()).filter(|&table| distances[table] == least))?;
    Some(&mut drivers[nearest])
}

fn with_persons_names<G: Game>(
    log: &GameLog<G>,
    mut names: Names,
    swaps: &NameSwaps,
) -> Playthrough<G> {
    let Names(seat_names) = &mut names;
    for name in seat_names {
        swaps.restore(name);
    }
    let mut game = log.playthrough_from(0, &names);
    swaps.restore(&mut game.opening);
    for PrintedTurn {
        printed: output, ..
    } in &mut game.turns
    {
        swaps.restore(output);
    }
    if let Some(problem) = &mut game.problem {
        swaps.restore(&mut problem.output);
    }
    game
}

/// Plays a game of its own beside the watched one, turn by turn.
struct TurnMatcher<'a, 'o, T: TurnFollower> {
    driver: &'a mut TableDriver<T>,
    operator: &'a mut Operator<'o>,
    watched: &'a WatchedGame,
    /// Whether the person's game ended in a crash or a hang.
    has_broken_down: bool,
    /// The first moment after the setup, in the matcher's own game.
    first_in_game: usize,
    /// How many of the driver's turns stand.
    turns_matched: usize,
    /// How many of the recorded dice those turns have taken.
    dice_taken: usize,
}

/// What came of matching one turn.
enum TurnMatch {
    GoOn,
    /// There is nothing more to follow.
    Done,
    /// The person played on, but for this reason the turn cannot be followed.
    Stuck(&'static str),
}

/// How unlike the recording a guess turned out. The least is best, and the first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Difference {
    has_other_totals: bool,
    /// The printed lines that the person did not see.
    other_lines: usize,
}

impl<T: TurnFollower + TurnGuesser> TurnMatcher<'_, '_, T> {
    /// Matches turns from the start of the game. Returns the reason if they fall short of the recording.
    fn match_game(
        &mut self,
        should_continue: ShouldContinue<T::Game>,
    ) -> Result<Option<&'static str>, DriveError> {
        self.turns_matched = 0;
        self.dice_taken = 0;
        self.driver.start_game(self.operator)?;
        self.first_in_game = self.operator.terminal.run.moments.len() - 1;
        // A breakdown may come in a turn that has rolled no die yet.
        while let Some(at) = self.driver.position.clone()
            && (self.dice_taken < self.watched.dice.len() || self.has_broken_down)
        {
            match self.match_turn(&at, should_continue)? {
                TurnMatch::GoOn => {}
                TurnMatch::Done => return Ok(None),
                TurnMatch::Stuck(reason) => return Ok(Some(reason)),
            }
        }
        Ok((!self.watched.is_whole).then_some(NOT_REPEATED))
    }

    fn match_turn(
        &mut self,
        at: &Position,
        should_continue: ShouldContinue<T::Game>,
    ) -> Result<TurnMatch, DriveError> {
        let Some(guess) = self.likeliest_guess(at)? else {
            return Ok(TurnMatch::Stuck(NO_MATCH));
        };
        let mode = FollowMode::AsRecorded;
        let logged = self
            .driver
            .play_turn(self.operator, &guess.case, mode)?
            .clone();
        let turn = &logged.followed;
        let taken = self.dice_taken_after(&guess);
        let is_last = taken >= self.watched.dice.len();
        let has_same_totals = self.had_totals(taken, &logged.variables);

        if turn.has_broken_down() {
            if has_same_totals || (is_last && self.has_broken_down) {
                self.turns_matched += 1;
            }
            return Ok(if is_last || has_same_totals {
                TurnMatch::Done
            } else {
                TurnMatch::Stuck(NO_MATCH)
            });
        }
        let looks_unfinished = is_last && (!has_same_totals || self.stops_at_open_question(taken));
        if looks_unfinished && self.watched.is_whole && !self.have_both_games_ended(turn) {
            // The person left in the middle of this turn.
            return Ok(TurnMatch::Done);
        }
        if let Trust::LeftOut(reason) | Trust::OnlyIfRight(reason) = turn.trust {
            return Ok(TurnMatch::Stuck(reason));
        }

        let is_right = should_continue(self.turns_matched, &turn.case, &turn.outcome);
        // A roll too many is given other dice than it had, but it is the same mistake.
        let is_same_mistake = !is_right && has_roll_too_many(turn);
        if !has_same_totals && !is_same_mistake {
            return Ok(TurnMatch::Stuck(NO_MATCH));
        }
        self.turns_matched += 1;
        self.dice_taken = taken;
        Ok(if is_right && !turn.has_ended_game() {
            TurnMatch::GoOn
        } else {
            TurnMatch::Done
        })
    }

    /// Guesses the coming turn. If there are several guesses, each is tried and then undone.
    fn likeliest_guess(&mut self, at: &Position) -> Result<Option<TurnGuess<T::Game>>, DriveError> {
        let table = &self.driver.table;
        let dice_left = &self.watched.dice[self.dice_taken..];
        let screen = &self.watched.run.screen;
        let mut guesses = table.guess_turn(at, dice_left, screen, self.driver.readings());
        guesses.retain(|guess| table.can_play(&guess.case));
        if guesses.len() <= 1 {
            return Ok(guesses.pop());
        }
        let mut differences = Vec::new();
        for guess in &guesses {
            differences.push(self.try_guess(guess)?);
        }
        let best = (0..guesses.len()).min_by_key(|&index| &differences[index]);
        Ok(best.map(|index| guesses.swap_remove(index)))
    }

    /// Plays a guess without logging it, and puts the run back.
    fn try_guess(&mut self, guess: &TurnGuess<T::Game>) -> Result<Difference, DriveError> {
        let tape = self.operator.terminal.tape();
        let screen_start = self.operator.terminal.screen().len();
        let readings = self.driver.readings();
        let table = &mut self.driver.table;
        let result = table.follow_turn(self.operator, &guess.case, readings, FollowMode::Quick);
        if let Err(error @ (DriveError::Retry | DriveError::Halted(_))) = result {
            return Err(error);
        }
        let taken = self.dice_taken_after(guess);
        let terminal = &self.operator.terminal;
        let seen_lines: HashSet<&str> = self.watched_screen(taken).lines().collect();
        let printed = terminal.screen().get(screen_start..).unwrap_or_default();
        let difference = Difference {
            has_other_totals: !self.had_totals(taken, &terminal.totals),
            other_lines: printed
                .lines()
                .filter(|line| !seen_lines.contains(line))
                .count(),
        };
        self.operator.terminal.return_to(&tape);
        Ok(difference)
    }

    /// How many of the recorded dice have been taken, now that this guess has been played.
    fn dice_taken_after(&self, guess: &TurnGuess<T::Game>) -> usize {
        if let Some(dice) = guess.recorded_dice {
            return self.dice_taken + dice;
        }
        let run = &self.operator.terminal.run;
        let moments = die_moments(run, self.driver.table.dice(), self.first_in_game, 0);
        let dice_at = |index: usize| run.numbers_at(&run.moments[index]).len();
        moments.into_iter().map(dice_at).sum()
    }

    /// Whether the person's game had these totals at some point after `taken` dice, and before the next.
    fn had_totals(&self, taken: usize, totals: &Totals) -> bool {
        let watched = self.watched;
        let Some(last_die) = taken
            .checked_sub(1)
            .and_then(|die| watched.moment_of_use(die))
        else {
            return false;
        };
        let moments = &watched.run.moments;
        let next_die = watched.moment_of_use(taken).unwrap_or(moments.len() - 1);
        let between = &moments[last_die + 1..=next_die];
        between.iter().any(|moment| moment.totals == *totals)
    }

    /// Whether the recording stops, straight after `taken` dice, at a question that may still belong
    /// to the turn, as the one after an Eye does.
    fn stops_at_open_question(&self, taken: usize) -> bool {
        let watched = self.watched;
        let Some(last_moment) = watched.run.moments.last() else {
            return false;
        };
        let moment_before = watched.run.moments.len().checked_sub(2);
        let is_straight_after_die = watched.moment_of_use(taken.saturating_sub(1)) == moment_before;
        let last_die = watched.dice.last();
        let has_nothing_moved = last_die.is_some_and(|die| die.totals == last_moment.totals);
        let question = last_moment.prompt();
        let opens_next_turn = question == self.operator.terminal.prompt();
        is_straight_after_die && has_nothing_moved && question.is_some() && !opens_next_turn
    }

    /// Whether the program ended by itself for the person, and has ended its game after this turn too.
    fn have_both_games_ended(&self, turn: &FollowedTurn<T::Game>) -> bool {
        self.watched.run.ending().is_some() && !self.has_broken_down && turn.has_ended_game()
    }

    /// What the person saw from the last die of the turn before, until the die after `taken` others.
    fn watched_screen(&self, taken: usize) -> &str {
        let run = &self.watched.run;
        let length_at = |die: usize| {
            let moment = self.watched.moment_of_use(die)?;
            Some(run.moments[moment].screen_length)
        };
        let start = self
            .dice_taken
            .checked_sub(1)
            .and_then(length_at)
            .unwrap_or(0);
        let end = length_at(taken).unwrap_or(run.screen.len());
        run.screen.get(start..end).unwrap_or_default()
    }
}

/// Whether some player rolled more often than the earlier players' rolls allow.
fn has_roll_too_many<G: Game>(turn: &FollowedTurn<G>) -> bool {
    let rolls = turn.outcome.rolls.as_deref().unwrap_or_default();
    (0..rolls.len()).any(|place| {
        let earlier = rolls[..place].iter().map(|&count| usize::from(count));
        usize::from(rolls[place]) > turn.case.house.roll_limit_from.limit(earlier)
    })
}
