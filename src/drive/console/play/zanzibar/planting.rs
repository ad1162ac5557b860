//! Rolls rounds with the lowest hand planted at one place and the highest at another. Who receives
//! the chips then shows which seat is at that place.

use super::round_state::FinishedRound;
use super::table::ZanzibarTable;
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::zanzibar::seats::{PlantedRound, order_by_effect};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::games::Seat;
use crate::games::zanzibar::{HandKind, POOR_HANDS, Roll};

/// Low hands of which no two dice can be kept to make a combination with any die of the same hand.
const LOW_HANDS: [Roll; 2] = [Roll([2, 4, 5]), Roll([5, 3, 2])];
/// There are two kinds, so that a program which ranks one of them wrongly does not mislead every time.
const HIGH_HANDS: [HandKind; 2] = [HandKind::Zanzibar, HandKind::Points];
/// Measuring an order takes a run for every player but one. A program that pays the wrong player
/// would have every round measured, so there is a limit for each table.
const MOST_ORDERS_MEASURED: usize = 40;

/// Where the hands of a round are planted.
pub struct Planting {
    pub low_place: usize,
    pub high_place: usize,
    /// Chooses among the low hands and among the high ones.
    pub variety: usize,
}

impl Planting {
    /// One roll for each place, and no two alike.
    fn hands(&self, players: usize) -> Vec<Vec<Roll>> {
        let mut hands = POOR_HANDS[..players].to_vec();
        hands[self.high_place] = HIGH_HANDS[self.variety % HIGH_HANDS.len()].example();
        hands[self.low_place] = LOW_HANDS[self.variety % LOW_HANDS.len()];
        hands.into_iter().map(|hand| vec![hand]).collect()
    }
}

impl ZanzibarTable {
    pub(super) fn roll_planted_round(
        &mut self,
        operator: &mut Operator,
        planting: &Planting,
    ) -> Result<FinishedRound, DriveError> {
        self.roll_round(operator, &planting.hands(self.layout.players()))
    }

    /// Finds the order of the round that starts at the end of `tape`, by playing it once for each
    /// place but the last. The run may be left anywhere.
    pub(super) fn measure_order(
        &mut self,
        operator: &mut Operator,
        tape: &[Reply],
    ) -> Result<Option<Vec<Seat>>, DriveError> {
        if self.orders_measured >= MOST_ORDERS_MEASURED {
            return Ok(None);
        }
        self.orders_measured += 1;
        let players = self.layout.players();
        let mut planted = Vec::new();
        for place in 0..players - 1 {
            operator.terminal.return_to(tape);
            match self.roll_planted_round(operator, &self.planting_to_show(place)) {
                Ok(rolled) => {
                    let screen = operator.terminal.screen();
                    let is_first_round = false;
                    planted.extend(PlantedRound::of(
                        rolled.round,
                        screen,
                        self.rolling.rerolls,
                        is_first_round,
                    ));
                }
                Err(halted @ DriveError::Halted(_)) => return Err(halted),
                Err(_) => {}
            }
        }
        let rounds: Vec<&PlantedRound> = planted.iter().collect();
        let measured = order_by_effect(&rounds, players, self.seating.goes_by_high);
        Ok(measured.map(|(order, _)| order))
    }

    /// Gives this place the hand that makes its seat stand out in this program.
    fn planting_to_show(&self, place: usize) -> Planting {
        let mut planting = Planting {
            low_place: place,
            high_place: place + 1,
            // A high points hand moves the fewest chips, and so is least likely to end the game.
            variety: 1,
        };
        if self.seating.goes_by_high {
            std::mem::swap(&mut planting.low_place, &mut planting.high_place);
        }
        planting
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zanzibar::rules::Triples;

    #[test]
    fn planted_hands_have_one_lowest_and_one_highest() {
        for variety in 0..2 {
            let planting = Planting {
                low_place: 4,
                high_place: 1,
                variety,
            };
            let hands = planting.hands(6);
            let mut places: Vec<usize> = (0..6).collect();
            places.sort_by_key(|&place| hands[place][0].strength(Triples::Listed));
            assert_eq!((places[0], places[5]), (4, 1));
        }
    }
}
