//! Gives the places of a round their seats: by the names on the screen, or else as predicted. If the
//! chips then go to the wrong seat and the prediction is not sure, the order is measured.

use super::round_state::{FinishedRound, SeatedRound, counted_hands};
use super::table::ZanzibarTable;
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::zanzibar::round::RolledRound;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::games::Readings;
use crate::games::turn::chief_gainer;
use crate::games::zanzibar::rules::Triples;

impl ZanzibarTable {
    /// Seats a round that has just been rolled, and that started at the end of `tape`.
    pub(super) fn seat_round(
        &mut self,
        operator: &mut Operator,
        rolled: FinishedRound,
        tape: &[Reply],
        readings: Readings,
    ) -> Result<SeatedRound, DriveError> {
        let mut seated = self.seat_by_screen(rolled, operator.terminal.screen());
        if !seated.is_order_known
            && pays_unexpected_seat(&seated, readings)
            && !self.predictor.is_sure()
        {
            let end_of_round = operator.terminal.tape();
            if let Some(measured) = self.measure_order(operator, tape)? {
                seated.order = measured;
                seated.is_order_known = true;
            }
            operator.terminal.return_to(&end_of_round);
        }
        self.score_predictions(&seated);
        Ok(seated)
    }

    /// Reads the hands and any names. Without names, the order is the predicted one.
    fn seat_by_screen(&self, rolled: FinishedRound, screen: &str) -> SeatedRound {
        let round = &rolled.round;
        let mut hands = None;
        let mut named_order = None;
        if round.has_all_rolled() {
            hands = round.hands(screen, self.rolling.rerolls);
            if let Some(naming) = &self.seating.naming {
                named_order = naming.order(round, screen);
            }
        }
        SeatedRound {
            rolled,
            hands,
            is_order_known: named_order.is_some(),
            order: named_order.unwrap_or_else(|| self.predictor.predict()),
        }
    }

    /// A known order tests every place of a prediction. Otherwise the receiver tests one place.
    fn score_predictions(&mut self, seated: &SeatedRound) {
        if seated.is_order_known {
            self.predictor.score(|order| order == seated.order);
        } else if let Some(hands) = &seated.hands
            && let Some([low_place, _]) = RolledRound::clear_extremes(hands)
            && let Some(receiver) = chief_gainer(&seated.rolled.round.gains())
            && receiver == seated.order[low_place]
        {
            self.predictor.score(|order| order[low_place] == receiver);
        }
    }
}

/// Whether the chips went to a seat that, in this order, did not have the lowest hand.
fn pays_unexpected_seat(seated: &SeatedRound, readings: Readings) -> bool {
    let Some(hands) = &seated.hands else {
        return false;
    };
    let Some(receiver) = chief_gainer(&seated.rolled.round.gains()) else {
        return false;
    };
    let hands = counted_hands(hands, readings);
    let strength = |place: usize| hands[place].strength(Triples::of(readings));
    let lowest = (0..hands.len()).map(strength).min();
    let mut lowest_places = (0..hands.len()).filter(|&place| Some(strength(place)) == lowest);
    !lowest_places.any(|place| seated.order[place] == receiver)
}
