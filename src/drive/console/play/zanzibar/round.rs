//! Follows one round of Zanzibar: rolls it by place, finds the seats, and concludes.

use super::table::{ZanzibarTable, top_payout};
use crate::drive::console::error::DriveError;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{FollowMode, FollowedTurn};
use crate::drive::console::play::table::{LearnedTable, TurnFollower};
use crate::games::turn::Case;
use crate::games::zanzibar::{Move, Roll, Zanzibar};
use crate::games::{Readings, Seat};

/// A game is near its end once someone could run out within this many rounds: this round, and the
/// last one that it sets up.
const ROUNDS_NEAR_THE_END: u32 = 2;

impl TurnFollower for ZanzibarTable {
    fn start_game(&mut self, operator: &mut Operator) -> Result<Seat, DriveError> {
        self.prepare(operator);
        self.layout.start(operator)?;
        self.was_last_round_unpaid = false;
        self.predictor.start_game(self.seating.first_order.clone());
        Ok(self.seating.first_order[0])
    }

    fn follow_turn(
        &mut self,
        operator: &mut Operator,
        case: &Case<Zanzibar>,
        readings: Readings,
        mode: FollowMode,
    ) -> Result<FollowedTurn<Zanzibar>, DriveError> {
        let tape = operator.terminal.tape();
        let by_seat = rolls_by_seat(case, readings);
        let plan_for = |order: &[Seat]| -> Vec<Vec<Roll>> {
            order.iter().map(|&seat| by_seat[seat].clone()).collect()
        };
        let assumed_order = self.order_to_assume(case, mode);
        let mut plan = plan_for(&assumed_order);
        let rolled = self.roll_round(operator, &plan)?;
        let mut seated = self.seat_round(operator, rolled, &tape, readings)?;

        // The hands went to other seats than they were meant for. Single rolls can be given in any
        // order, while several may not fit the limit that another leader sets.
        let has_gone_astray = seated.is_order_known && seated.order != assumed_order;
        let are_rolls_single = by_seat.iter().all(|rolls| rolls.len() == 1);
        if has_gone_astray && are_rolls_single && self.do_seats_matter(case, mode) {
            plan = plan_for(&seated.order);
            operator.terminal.return_to(&tape);
            seated.rolled = self.roll_round(operator, &plan)?;
            let screen = operator.terminal.screen();
            seated.hands = seated.rolled.round.hands(screen, self.rolling.rerolls);
        }
        Ok(self.conclude(operator, &seated, &plan, readings))
    }

    fn can_play(&self, case: &Case<Zanzibar>) -> bool {
        case.tokens.len() == self.layout.players()
    }
}

impl ZanzibarTable {
    /// The predicted order if it has the case's leader, and otherwise the case's own order.
    fn order_to_assume(&self, case: &Case<Zanzibar>, mode: FollowMode) -> Vec<Seat> {
        let predicted = self.predictor.predict();
        if predicted[0] == case.first && mode != FollowMode::AsRecorded {
            return predicted;
        }
        let players = case.tokens.len();
        (0..players)
            .map(|place| (case.first + place) % players)
            .collect()
    }

    /// Whether each hand must go to its own seat. Far from the end of an exam's game, it is enough that
    /// the hands are rolled, by anyone.
    fn do_seats_matter(&self, case: &Case<Zanzibar>, mode: FollowMode) -> bool {
        match mode {
            FollowMode::Thorough => true,
            FollowMode::AsRecorded => false,
            FollowMode::Quick => {
                let few_chips = ROUNDS_NEAR_THE_END * top_payout(self.house);
                case.tokens.iter().any(|&held| held <= few_chips)
            }
        }
    }
}

fn rolls_by_seat(case: &Case<Zanzibar>, readings: Readings) -> Vec<Vec<Roll>> {
    let mut rolls = vec![Vec::new(); case.tokens.len()];
    let steps = case.play(readings).map(|played| played.moves);
    for step in steps.unwrap_or_default() {
        if let Move::Roll { player, roll, .. } = step.event {
            rolls[player].push(roll);
        }
    }
    rolls
}
