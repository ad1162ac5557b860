//! Zanzibar at the console.

mod guess;
mod opening;
mod order;
mod rolls;
mod round;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::rewatch::RecordedDie;
use super::table::{Care, Followed, Guess, Steering, Table};
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::numbers::{Dice, Die};
use crate::drive::console::learn::zanzibar::cues::Cues;
use crate::drive::console::learn::zanzibar::rolling::Rolling;
use crate::drive::console::learn::zanzibar::seats::Seating;
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::observed::Exam;
use crate::games::turn::{Case, Position, Totals, round_of};
use crate::games::zanzibar::rules::{self, Counted, Leader, ShortPay, Triples};
use crate::games::zanzibar::{Kind, POOR_HANDS, Roll, Zanzibar};
use crate::games::{House, Names, Readings, Seat, Seats, Tags, Winner};

pub struct ZanzibarTable {
    house: House,
    layout: Layout,
    rolling: Rolling,
    cues: Cues,
    seating: Seating,
    leaders: order::Leaders,
    /// The dice of a roll that draws all three in a row, by the stack of the first.
    whole_rolls: HashMap<u64, [Rc<Die>; 3]>,
    /// The seats that have been asked whether to roll, each with whether it was leading.
    asked: HashSet<(Seat, bool)>,
    /// Whether no chips moved in the last round, so that this one may be a roll-off.
    was_unpaid: bool,
    /// Whether a leader has rolled three times in a round that was left out, and in one that was not.
    has_third_roll: [bool; 2],
}

fn winner(totals: &Totals) -> Winner {
    let out: Seats = (0..totals.len())
        .filter(|&seat| totals[seat] <= 0)
        .collect();
    (!out.is_empty()).then_some(out).into()
}

impl Table for ZanzibarTable {
    type Game = Zanzibar;
    const STEERING: Steering = Steering {
        readings: &[
            Counted::PLACE,
            Triples::PLACE,
            ShortPay::PLACE,
            Leader::PLACE,
        ],
        needs_position: false,
        basic_rule: rules::LOWEST_RECEIVES,
        winning_rules: [rules::ZERO_WINS; 2],
        unwritable: Tags::NONE,
        winner,
    };

    fn learn(operator: &mut Operator, exam: &Exam<Zanzibar>) -> Result<Vec<Self>, Lost> {
        opening::learn(operator, exam)
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn dice(&self) -> &Dice {
        &self.rolling.dice.dice
    }

    fn prepare(&self, operator: &mut Operator) {
        self.layout.prepare(operator);
        operator.terminal.other_keys.clone_from(&self.cues.keys);
    }

    fn begin(&mut self, operator: &mut Operator) -> Result<Seat, Lost> {
        self.prepare(operator);
        self.layout.start(operator)?;
        self.was_unpaid = false;
        self.leaders.start_game(self.seating.first_order.clone());
        Ok(self.seating.first_order[0])
    }

    fn play(
        &mut self,
        operator: &mut Operator,
        case: &Case<Zanzibar>,
        readings: Readings,
        care: Care,
    ) -> Result<Followed<Zanzibar>, Lost> {
        self.follow_round(operator, case, readings, care)
    }

    fn can_play(&self, case: &Case<Zanzibar>) -> bool {
        case.tokens.len() == self.layout.players()
    }

    fn can_write_for(&self, _: Seat) -> bool {
        true
    }

    fn moves(&self, from: &Position) -> Vec<Case<Zanzibar>> {
        let players = from.tokens.len();
        let round = |receiver: Seat, top: Kind| {
            let hand = |place: usize| match (from.first + place) % players {
                seat if seat == receiver => POOR_HANDS[POOR_HANDS.len() - 1],
                seat if seat == (receiver + 1) % players => top.example(),
                _ => POOR_HANDS[place],
            };
            let rolls: Vec<Vec<Roll>> = (0..players).map(|place| vec![hand(place)]).collect();
            round_of(self.house, &from.tokens, from.first, &rolls)
        };
        (0..players)
            .flat_map(|receiver| Kind::ALL.map(|top| round(receiver, top)))
            .collect()
    }

    fn guesses(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        screen: &str,
        _: Readings,
    ) -> Vec<Guess<Zanzibar>> {
        vec![self.guess_round(at, dice, screen)]
    }

    fn report(&self, operator: &mut Operator, names: &Names) {
        opening::report(self, operator, names);
    }
}
