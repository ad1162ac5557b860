//! Learns why no total ever moves: either the program is unfinished, or its totals were not found.
//! It plays random games, and blames the program only if the screen, too, keeps showing the starting
//! totals. It reports no `--explain` topic, but gives the program's author a diagnosis.

use super::layout::Layout;
use super::totals;
use crate::base::text::plural;
use crate::drive::console::error::{DriveError, is_clean};
use crate::drive::console::observe::run::RunRecord;
use crate::drive::console::observe::screen::words;
use crate::drive::console::operator::Operator;
use crate::games::{GameInfo, Tags};

/// Enough for several games of a few rounds each.
const SAMPLED_DRAWS: usize = 200;
/// Two games might be equally long by chance.
const FEWEST_GAMES_OF_SET_LENGTH: usize = 3;
/// Each total must be seen this often late in a game, so that one stale listing does not convict.
const SIGHTINGS_PER_PLAYER: usize = 2;

/// The rules that a program breaks if its totals never move.
pub struct Standstill {
    pub info: &'static GameInfo,
    /// The rule that says that totals move.
    pub moving: Tags,
    /// The rule that is broken too if the program ends at once.
    pub going_on: Tags,
    /// The rule that is broken too if the program ends after a set number of rolls.
    pub winning: Tags,
    /// No game can be won in fewer draws than this.
    pub fewest_draws: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameLength {
    /// Every game ends before anyone could have won.
    TooShort,
    /// Every game ends after the same number of draws.
    Set,
    Endless,
    /// The length may depend on the dice, so there are probably totals that move somewhere.
    Varying,
}

impl Standstill {
    /// Charges the program if its screen says the same as its variables, and otherwise gives up.
    pub fn charge(&self, operator: &mut Operator, layout: &Layout) -> DriveError {
        let runs = match layout.sample(operator, SAMPLED_DRAWS) {
            Ok(runs) => runs,
            Err(lost) => return lost,
        };
        let length = self.game_length(&runs);
        operator.terminal.replay(&runs[0].tape);
        let draws = plural(runs[0].draws(), "random number");
        if matches!(length, GameLength::TooShort | GameLength::Set) {
            self.charge_early_end(operator, length, &draws);
        }

        let start = operator.house.starting_tokens;
        let screen_agrees = match length {
            GameLength::TooShort => !runs.iter().any(|run| shows_one_more_or_less(run, start)),
            GameLength::Set | GameLength::Endless => whole_games(&runs)
                .iter()
                .all(|run| still_shows(run, start, layout.players())),
            GameLength::Varying => false,
        };
        if !screen_agrees {
            return totals::not_found(operator);
        }
        self.charge_unmoved_totals(operator, &draws);
        match layout.report(operator, layout.players()) {
            Ok(()) => DriveError::Blocked,
            Err(lost) => lost,
        }
    }

    fn game_length(&self, runs: &[RunRecord]) -> GameLength {
        if runs.len() == 1 && runs[0].ending().is_none() {
            return GameLength::Endless;
        }
        let games = whole_games(runs);
        if !games.iter().all(has_ended_unasked) {
            GameLength::Varying
        } else if games.iter().all(|game| game.draws() < self.fewest_draws) {
            GameLength::TooShort
        } else if games.len() >= FEWEST_GAMES_OF_SET_LENGTH
            && games.iter().all(|game| game.draws() == games[0].draws())
        {
            GameLength::Set
        } else {
            GameLength::Varying
        }
    }

    fn charge_early_end(&self, operator: &mut Operator, length: GameLength, draws: &str) {
        let is_too_short = length == GameLength::TooShort;
        let rule = if is_too_short {
            self.going_on
        } else {
            self.winning
        };
        operator.charge(
            rule,
            "The game is played from the start.",
            "it goes on until someone has won",
            &format!("the program ends after {draws}, whatever the dice show"),
        );
        let turn = self.info.turn;
        operator.diagnose(format!(
            "It stops before anyone has won. Put the {turn}s in a loop that goes on until the game is won."
        ));
        operator.notes.stops_after = is_too_short.then_some(1);
    }

    fn charge_unmoved_totals(&self, operator: &mut Operator, draws: &str) {
        let token = self.info.token;
        let start = operator.house.starting_tokens;
        operator.charge(
            self.moving,
            &format!("The game is played for {draws}."),
            &format!("{token}s change hands"),
            &format!("no {token} ever moves: everyone still has {start}"),
        );
        operator.diagnose(format!(
            "No {token} ever moves. Check that the new totals are worked out and stored: a function that changes its own \
             copy of a number leaves the caller's as it was."
        ));
    }
}

/// Leaves out the last of several runs, which the end of the sample may have cut short.
fn whole_games(runs: &[RunRecord]) -> &[RunRecord] {
    &runs[..(runs.len() - 1).max(1)]
}

/// Whether a program has ended by itself, and no answer can have told it to.
fn has_ended_unasked(run: &RunRecord) -> bool {
    let mut last_prompts = run.since_last_draw();
    run.ending().is_some_and(is_clean)
        && last_prompts.all(|moment| run.typed_at(moment).is_none_or(str::is_empty))
}

/// Whether the second half of a run keeps showing the starting total for this many players.
fn still_shows(run: &RunRecord, start: u32, players: usize) -> bool {
    let middle = run.moments[run.moments.len() / 2].screen_length;
    let late_words = words(&run.screen[middle..]);
    let sightings = late_words.iter().filter(|word| word.parse() == Ok(start));
    sightings.count() >= SIGHTINGS_PER_PLAYER * players
}

/// Whether the screen has a number that could be a total which has moved by one.
fn shows_one_more_or_less(run: &RunRecord, start: u32) -> bool {
    let words = words(&run.screen);
    let mut numbers = words.iter().filter_map(|word| word.parse::<u32>().ok());
    numbers.any(|number| number.abs_diff(start) == 1)
}
