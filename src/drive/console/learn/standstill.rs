//! Programs whose totals never move: unfinished ones, or ones whose totals were not found.

use super::layout::Layout;
use super::totals;
use crate::base::text::plural;
use crate::drive::console::lost::{Lost, is_clean};
use crate::drive::console::observe::run::Run;
use crate::drive::console::observe::screen::words;
use crate::drive::console::operator::Operator;
use crate::games::{GameInfo, Tags};
use crate::runner::Wait;

/// Enough for several games of a few rounds each.
const DRAWS: usize = 200;

/// What a game is charged with if its totals never move.
pub struct Standstill {
    pub info: &'static GameInfo,
    pub moving: Tags,
    /// The rules that it breaks if it also ends at once, or after a set number of rolls.
    pub going_on: Tags,
    pub winning: Tags,
    /// No game can be won in fewer.
    pub fewest_draws: usize,
}

/// Whether a program has ended by itself, and no answer can have told it to.
fn has_ended_unasked(run: &Run) -> bool {
    let has_ended = run
        .moments
        .last()
        .is_some_and(|it| matches!(&it.wait, Wait::Ended(ending) if is_clean(ending)));
    let mut closing = run
        .moments
        .iter()
        .rev()
        .take_while(|moment| moment.draw().is_none());
    has_ended && closing.all(|moment| run.typed_at(moment).is_none_or(str::is_empty))
}

/// Whether the second half of a run shows this many players' totals as they were dealt, twice over.
fn still_shows(run: &Run, dealt: u32, players: usize) -> bool {
    let middle = run.moments[run.moments.len() / 2].screen_length;
    let late = words(&run.screen[middle..]);
    late.iter().filter(|word| word.parse() == Ok(dealt)).count() >= 2 * players
}

fn shows_a_neighbour_of(run: &Run, dealt: u32) -> bool {
    let is_neighbour = |word: &String| {
        word.parse()
            .is_ok_and(|number: u32| number.abs_diff(dealt) == 1)
    };
    words(&run.screen).iter().any(is_neighbour)
}

impl Standstill {
    /// Charges the program if its screen says the same as its variables, and otherwise gives up.
    pub fn charge(&self, operator: &mut Operator, layout: &Layout) -> Lost {
        let runs = match layout.sample(operator, DRAWS) {
            Ok(runs) => runs,
            Err(lost) => return lost,
        };
        let dealt = operator.house.starting_tokens;
        let GameInfo { token, turn, .. } = self.info;
        // A game whose length depends on the dice has totals that move, somewhere.
        let is_endless = runs.len() == 1 && operator.terminal.ending().is_none();
        let whole = &runs[..(runs.len() - 1).max(1)];
        let has_ended = whole.iter().all(has_ended_unasked);
        let is_cut_short = has_ended && whole.iter().all(|run| run.draws() < self.fewest_draws);
        let has_set_length =
            has_ended && whole.len() > 2 && whole.iter().all(|run| run.draws() == whole[0].draws());
        operator.terminal.replay(&runs[0].tape);
        let draws = plural(runs[0].draws(), "random number");
        if is_cut_short || has_set_length {
            let rule = if is_cut_short {
                self.going_on
            } else {
                self.winning
            };
            let actual = format!("the program ends after {draws}, whatever the dice show");
            operator.charge(
                rule,
                "The game is played from the start.",
                "it goes on until someone has won",
                &actual,
            );
            operator.seen.diagnosis.push(format!(
                "It stops before anyone has won. Put the {turn}s in a loop that goes on until the game is won."
            ));
            operator.seen.stops_after = is_cut_short.then_some(1);
        }
        let is_borne_out = match is_cut_short {
            true => !runs.iter().any(|run| shows_a_neighbour_of(run, dealt)),
            false => {
                (is_endless || has_set_length)
                    && whole
                        .iter()
                        .all(|run| still_shows(run, dealt, layout.players()))
            }
        };
        if !is_borne_out {
            return totals::not_found(operator);
        }
        let actual = format!("no {token} ever moves: everyone still has {dealt}");
        operator.charge(
            self.moving,
            &format!("The game is played for {draws}."),
            &format!("{token}s change hands"),
            &actual,
        );
        operator.seen.diagnosis.push(format!(
            "No {token} ever moves. Check that the new totals are worked out and stored: a function that changes its own \
             copy of a number leaves the caller's as it was."
        ));
        layout
            .report(operator, layout.players())
            .err()
            .unwrap_or(Lost::Blocked)
    }
}
