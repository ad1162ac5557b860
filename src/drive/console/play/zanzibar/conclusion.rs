//! Puts together what a round has shown, and how far that can be trusted.

use super::leaders::RoundResult;
use super::round_state::{SeatedRound, counted_hands};
use super::table::{ZanzibarTable, goes_round_the_table};
use crate::drive::console::learn::names::Heading;
use crate::drive::console::learn::zanzibar::round::{RolledRound, Roller};
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{AfterTurn, BROKE_DOWN, FollowedTurn, Trust};
use crate::drive::console::play::totals::as_tokens;
use crate::games::turn::{Outcome, Totals, chief_gainer, zanzibar_case};
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{MOST_ROLLS, Roll, Zanzibar};
use crate::games::{Readings, Seat};

impl ZanzibarTable {
    pub(super) fn conclude(
        &mut self,
        operator: &mut Operator,
        seated: &SeatedRound,
        plan: &[Vec<Roll>],
        readings: Readings,
    ) -> FollowedTurn<Zanzibar> {
        let round = &seated.rolled.round;
        let is_paid = round.after != round.before;
        let is_order_sure = seated.is_order_known || self.predictor.is_sure();
        let trust = self.trust(seated, is_order_sure);

        // The number of each player's rolls is judged only in a plain round that nothing confuses.
        let are_counts_sure =
            is_paid && !round.had_roll_off && !round.is_unsure && !self.was_last_round_unpaid;
        let refused_roll = self.find_refused_roll(operator, seated, plan, readings);
        if has_leader_rolled_three_times(round) {
            if are_counts_sure && trust == Trust::Full {
                self.has_judged_third_roll = true;
            } else {
                self.has_unjudged_third_roll = true;
            }
        }

        let case_seats = CaseSeats::of(&seated.order);
        let hands = seated.hands.clone().unwrap_or_else(|| last_rolls(plan));
        let chips = as_tokens(&case_seats.rearrange(&round.before));
        let case = zanzibar_case(self.house, &chips, case_seats.leader, &hands);
        let mut outcome = Outcome::new(case_seats.rearrange(&round.after), None, None);
        if are_counts_sure {
            let counts = round.rollers.iter().map(|roller| roller.throws.len() as u8);
            outcome.rolls = Some(counts.collect());
            outcome.refused_roll = refused_roll;
        }

        self.predictor
            .end_round(round_result(seated, &hands, readings));
        self.was_last_round_unpaid = !is_paid;
        let after = match &seated.rolled.game_end {
            Some(end) => end.clone(),
            None => AfterTurn::NextTurn(self.predictor.predict()[0]),
        };

        let screen = operator.terminal.screen();
        let last_throw = round.rollers.last().and_then(|roller| roller.throws.last());
        FollowedTurn {
            case,
            outcome,
            program_seats: case_seats.program_seats,
            after,
            headings: if is_order_sure {
                headings(seated, screen)
            } else {
                Vec::new()
            },
            screen_at_last_roll: last_throw.map_or(screen.len(), |throw| throw.end),
            is_opener_shown: is_order_sure,
            has_all_rolled: round.has_all_rolled(),
            trust,
        }
    }

    /// The first reason that applies decides.
    fn trust(&self, seated: &SeatedRound, is_order_sure: bool) -> Trust {
        let round = &seated.rolled.round;
        let is_paid = round.after != round.before;
        let has_broken_down = matches!(seated.rolled.game_end, Some(AfterTurn::Breakdown(_)));
        if has_broken_down && (!is_paid || !round.has_all_rolled()) {
            return Trust::LeftOut(BROKE_DOWN);
        }
        if !round.has_all_rolled() {
            return Trust::LeftOut("the round ended before every player had rolled");
        }
        if seated.hands.is_none() {
            return Trust::LeftOut("the screen did not show which dice were kept");
        }
        if has_broken_down {
            return Trust::OnlyIfRight(BROKE_DOWN);
        }

        let receiver = chief_gainer(&round.gains());
        let went_to_lowest =
            receiver.is_some_and(|seat| round.lowest(&seated.order).contains(seat));
        let is_paid_oddly = is_paid && !went_to_lowest;
        if round.had_roll_off && is_paid_oddly {
            Trust::LeftOut("a tie was settled with dice that replay did not choose")
        } else if round.had_roll_off {
            Trust::Full
        } else if self.was_last_round_unpaid && is_paid {
            Trust::OnlyIfRight("the dice may have been rolled to break a tie in the round before")
        } else if round.is_unsure {
            Trust::OnlyIfRight("replay was not sure whose roll was whose")
        } else if !is_order_sure && is_paid_oddly {
            Trust::OnlyIfRight("replay was not sure who rolled first")
        } else {
            Trust::Full
        }
    }
}

/// The seats of a round's case. A case always goes round the table, so players who rolled in another
/// order are seated afresh, in the order of play.
struct CaseSeats {
    /// The program's seat for each seat of the case.
    program_seats: Vec<Seat>,
    /// The case's seat that leads.
    leader: Seat,
}

impl CaseSeats {
    fn of(order: &[Seat]) -> Self {
        if goes_round_the_table(order) {
            Self {
                program_seats: (0..order.len()).collect(),
                leader: order[0],
            }
        } else {
            Self {
                program_seats: order.to_vec(),
                leader: 0,
            }
        }
    }

    /// Puts the program's totals in the case's order.
    fn rearrange(&self, totals: &Totals) -> Totals {
        self.program_seats
            .iter()
            .map(|&seat| totals[seat])
            .collect()
    }
}

fn has_leader_rolled_three_times(round: &RolledRound) -> bool {
    let leader = round.rollers.first();
    leader.is_some_and(|leader| leader.throws.len() >= MOST_ROLLS.into())
}

/// Each place's last planned roll, to stand in for hands that are not known.
fn last_rolls(plan: &[Vec<Roll>]) -> Vec<Vec<Roll>> {
    plan.iter()
        .map(|rolls| vec![rolls[rolls.len() - 1]])
        .collect()
}

/// What was printed around each seat's first roll.
fn headings(seated: &SeatedRound, screen: &str) -> Vec<(Seat, Heading)> {
    let heading = |roller: &Roller| {
        let first_throw = &roller.throws[0];
        Heading::at(screen, first_throw.start, first_throw.end)
    };
    let headings = seated.rolled.round.rollers.iter().map(heading);
    seated.order.iter().copied().zip(headings).collect()
}

/// Among equal hands, the earliest counts as the highest and as the lowest.
fn round_result(seated: &SeatedRound, hands: &[Vec<Roll>], readings: Readings) -> RoundResult {
    let round = &seated.rolled.round;
    let hands = counted_hands(hands, readings);
    let strength = |&place: &usize| hands[place].strength(Triples::of(readings));
    let highest_place = (0..hands.len()).rev().max_by_key(strength).unwrap_or(0);
    let lowest_place = (0..hands.len()).min_by_key(strength).unwrap_or(0);
    let lowest_by_hand = seated.order[lowest_place];
    let receiver = chief_gainer(&round.gains());
    RoundResult {
        leader: seated.order[0],
        highest: seated.order[highest_place],
        lowest: receiver.unwrap_or(lowest_by_hand),
        is_clear: round.has_all_rolled() && !round.is_tied() && receiver == Some(lowest_by_hand),
    }
}
