//! All that is known about a program that plays Zanzibar, at one number of players.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::leaders::OrderPredictor;
use crate::drive::console::learn::dice::{LearnedDice, LearnedDie};
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::zanzibar::cues::FirstRollCues;
use crate::drive::console::learn::zanzibar::rolling::RollingMethod;
use crate::drive::console::learn::zanzibar::seats::Seating;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::{GameFacts, LearnedTable};
use crate::games::turn::Totals;
use crate::games::zanzibar::Zanzibar;
use crate::games::zanzibar::rules::{self, CountedRoll, Leader, ShortPay, Triples};
use crate::games::{HouseRules, Seat, Seats, Tags, Winner};

pub const DICE_PER_ROLL: usize = 3;

pub struct ZanzibarTable {
    // What is learned before an exam.
    pub(super) house: HouseRules,
    pub(super) layout: Layout,
    pub(super) rolling: RollingMethod,
    pub(super) cues: FirstRollCues,
    pub(super) seating: Seating,

    // What is learned in play.
    pub(super) predictor: OrderPredictor,
    /// How many rounds have had their order measured.
    pub(super) orders_measured: usize,
    /// The dice of each roll that draws all three in a row, by the stack of the first.
    pub(super) unbroken_rolls: HashMap<u64, [Rc<LearnedDie>; DICE_PER_ROLL]>,
    /// Those who have been asked whether to roll, and so are humans.
    pub(super) asked: HashSet<SeatInRound>,
    /// Whether a leader has rolled three times in a round whose rolls were judged.
    pub(super) has_judged_third_roll: bool,
    /// Whether a leader has rolled three times in any other round.
    pub(super) has_unjudged_third_roll: bool,

    // The present game.
    /// If no chips moved in the last round, the coming one may be a roll-off for it.
    pub(super) was_last_round_unpaid: bool,
}

/// A program may have separate code for the same player when they lead and when they follow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SeatInRound {
    pub seat: Seat,
    pub is_leading: bool,
}

impl LearnedTable for ZanzibarTable {
    type Game = Zanzibar;
    const FACTS: GameFacts = GameFacts {
        outcome_readings: &[
            CountedRoll::PLACE,
            Triples::PLACE,
            ShortPay::PLACE,
            Leader::PLACE,
        ],
        needs_position: false,
        basic_rule: rules::LOWEST_RECEIVES,
        player_wins_rule: rules::ZERO_WINS,
        nobody_wins_rule: rules::ZERO_WINS,
        unwritable_rules: Tags::NONE,
        winner,
    };

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn dice(&self) -> &LearnedDice {
        &self.rolling.dice.dice
    }

    fn prepare(&self, operator: &mut Operator) {
        self.layout.prepare(operator);
        operator.terminal.other_keys.clone_from(&self.cues.keys);
    }
}

impl ZanzibarTable {
    /// A table whose totals are taken to be in the order of play, until that has been learned.
    pub(super) fn new(
        house: HouseRules,
        layout: Layout,
        rolling: RollingMethod,
        cues: FirstRollCues,
    ) -> Self {
        let seating = Seating {
            first_order: (0..layout.players()).collect(),
            naming: None,
            goes_by_high: false,
            is_direction_in_doubt: false,
            is_reversed: false,
        };
        Self {
            house,
            layout,
            rolling,
            cues,
            seating,
            predictor: OrderPredictor::default(),
            orders_measured: 0,
            unbroken_rolls: HashMap::new(),
            asked: HashSet::new(),
            has_judged_third_roll: false,
            has_unjudged_third_roll: false,
            was_last_round_unpaid: false,
        }
    }
}

pub fn winner(totals: &Totals) -> Winner {
    let out: Seats = (0..totals.len())
        .filter(|&seat| totals[seat] <= 0)
        .collect();
    if out.is_empty() {
        Winner::None
    } else {
        Winner::Seats(out)
    }
}

/// The most chips that one player pays in a round.
pub fn top_payout(house: HouseRules) -> u32 {
    house.payouts.into_iter().fold(1, u32::max)
}

/// Whether each seat in this order is followed by the next one at the table.
pub fn goes_round_the_table(order: &[Seat]) -> bool {
    (0..order.len()).all(|place| order[place] == (order[0] + place) % order.len())
}
