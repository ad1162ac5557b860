//! Makes a table from a program whose chips have been found: learns where each player's rolls begin,
//! and whose they are.

use super::planting::Planting;
use super::table::{ZanzibarTable, goes_round_the_table};
use crate::drive::console::error::{DriveError, retrying};
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::names::beside_totals;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::learn::zanzibar::cues::FirstRollCues;
use crate::drive::console::learn::zanzibar::rolling::RollingMethod;
use crate::drive::console::learn::zanzibar::seats::{PlantedRound, Seating, SeatingHints};
use crate::drive::console::learn::zanzibar::{kept, sample};
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::TurnFollower;

/// The share of sampled rounds in which the cues must find one first roll for each player. It is well
/// short of all, because ties and roll-offs give a sound program odd rounds too.
const ROUNDS_THAT_ADD_UP: f64 = 0.6;
/// Each place gets the low hand this often in first rounds, once for each pair of planted hands.
const PLANTINGS_PER_PLACE: usize = 2;
/// Planted rounds in a row show whether the order of play changes. A small table gets more of them
/// than its places need, so that the lead has time to move.
const FEWEST_LATER_ROUNDS: usize = 8;

/// `is_reversed` says whether the chips go to the higher hand, if a larger table has shown that.
pub fn learn_seats(
    operator: &mut Operator,
    mut layout: Layout,
    mut rolling: RollingMethod,
    is_reversed: Option<bool>,
) -> Result<ZanzibarTable, DriveError> {
    // A computer player, with its own way of rolling, may sit only at a larger table.
    retrying(|| kept::learn(operator, &layout, &mut rolling))?;
    let (sample, runs) = retrying(|| sample::take(operator, &layout, &mut rolling))?;
    layout.standings = Standings::of(&runs, &layout.variables.start);
    let (cues, share_that_adds_up) = FirstRollCues::of(&sample, layout.players());
    if share_that_adds_up < ROUNDS_THAT_ADD_UP {
        let message =
            "replay could not tell where one player's rolls end and the next one's begin.";
        return Err(DriveError::unreadable(&operator.terminal, message));
    }
    let mut table = ZanzibarTable::new(operator.house, layout, rolling, cues);
    table.learn_seating(operator, is_reversed)?;
    Ok(table)
}

impl ZanzibarTable {
    fn learn_seating(
        &mut self,
        operator: &mut Operator,
        is_reversed: Option<bool>,
    ) -> Result<(), DriveError> {
        let planted = retrying(|| self.play_planted_rounds(operator))?;
        self.start_game(operator)?;
        let hints = self.hints(operator, is_reversed);
        self.seating = Seating::of(&planted, self.layout.players(), &hints).ok_or_else(|| {
            let message = "replay could not tell which player makes which roll: \
                           when it made one roll the lowest hand, no one player's chips stood out.";
            DriveError::unreadable(&operator.terminal, message)
        })?;

        // Seats are numbered in the order of the first round. But where that order is drawn by lot, or
        // the screen names each roller, the program's own numbers for its players stand.
        let order = self.seating.first_order.clone();
        let is_leader_drawn = hints.has_drawn_lots && goes_round_the_table(&order);
        let are_named_and_numbered = self.seating.naming.is_some() && hints.are_numbered;
        if !is_leader_drawn && !are_named_and_numbered {
            self.layout.reseat(&order);
            self.seating.reseat(&order);
        }
        Ok(())
    }

    /// What bears on the seats besides the planted rounds. A game has just been started.
    fn hints(&self, operator: &Operator, is_reversed: Option<bool>) -> SeatingHints {
        let layout = &self.layout;
        // A compiler may lay out local variables in any order.
        let are_in_source_order = !layout.variables.lie_in_a_frame();
        let first_on_screen = layout.standings.order.first().copied();
        SeatingHints {
            beside_totals: beside_totals(&layout.standings),
            first_total: first_on_screen.or(are_in_source_order.then_some(0)),
            are_numbered: layout.variables.are_numbered() && are_in_source_order,
            has_drawn_lots: operator.terminal.run.draws() > 0 && layout.ahead.is_none(),
            is_reversed,
        }
    }

    /// Plays first rounds with the low hand at each place, and then such rounds in a row.
    fn play_planted_rounds(
        &mut self,
        operator: &mut Operator,
    ) -> Result<Vec<PlantedRound>, DriveError> {
        let players = self.layout.players();
        let first_rounds = PLANTINGS_PER_PLACE * players;
        let later_rounds = FEWEST_LATER_ROUNDS.max(first_rounds);
        let mut planted = Vec::new();
        let mut can_game_go_on = false;
        for number in 0..first_rounds + later_rounds {
            let is_first_round = number < first_rounds || !can_game_go_on;
            if is_first_round {
                self.start_game(operator)?;
            }
            match self.roll_planted_round(operator, &nth_planting(number, players)) {
                Ok(rolled) => {
                    let has_everyone_chips = rolled.round.after.iter().all(|&held| held > 0);
                    can_game_go_on = rolled.game_end.is_none() && has_everyone_chips;
                    let screen = operator.terminal.screen();
                    planted.extend(PlantedRound::of(
                        rolled.round,
                        screen,
                        self.rolling.rerolls,
                        is_first_round,
                    ));
                }
                Err(DriveError::Unclear(..)) => can_game_go_on = false,
                Err(error) => return Err(error),
            }
        }
        Ok(planted)
    }
}

/// The low hand goes round the places. With each lap the hands change, and the high hand moves one
/// place further from the low one.
fn nth_planting(number: usize, players: usize) -> Planting {
    let lap = number / players;
    let low_place = number % players;
    let distance = 1 + lap % (players - 1);
    Planting {
        low_place,
        high_place: (low_place + distance) % players,
        variety: lap,
    }
}
