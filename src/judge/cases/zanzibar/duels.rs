//! Duels: rounds of one roll each that set two hands against each other, to test ranks and rates.

use super::spare_dice::with_spare_dice;
use crate::drive::exam::CaseMaker;
use crate::games::HouseRules;
use crate::games::turn::{Case, zanzibar_case};
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{HandKind, Roll, Zanzibar};
use crate::judge::checks::zanzibar::top_payout;

const ROLLS: usize = 6 * 6 * 6;
pub const ROLL_PAIRS: usize = ROLLS * ROLLS;
const DICE_PER_ROLL: usize = 3;

/// Two triples meet this often in each order, to tell a ranking from a coin that settles ties.
const TRIPLE_MEETINGS: usize = 12;
/// The meetings of two triples start at this many different spare rolls, so that roll-offs vary.
const SPARE_ROLL_SHIFTS: usize = 6;

/// At the console, a hand meets the hands that are up to this many ranks away. A program that ranks by
/// a score can hardly get distant hands wrong and these right.
const NEARBY_RANKS: usize = 2;
/// Of the distant pairs, about one in so many is played all the same. Two points hands make most of
/// the pairs, so they are thinned out more.
const DISTANT_POINTS_PAIRS_ONE_IN: usize = 29;
const DISTANT_MIXED_PAIRS_ONE_IN: usize = 9;
/// A glance keeps about one in this many of the pairs that are not two triples.
const GLANCE_ONE_IN: usize = 12;

/// Hands for the other players at a larger table, who should neither receive nor tie.
const BYSTANDERS_HANDS: [Roll; 6] = [
    Roll([1, 1, 6]),
    Roll([1, 1, 5]),
    Roll([1, 1, 1]),
    Roll([4, 5, 6]),
    Roll([1, 1, 4]),
    Roll([2, 2, 2]),
];

/// Enough chips that even a payment of several times too much leaves some.
pub fn plenty_of_chips(house: HouseRules) -> u32 {
    house.starting_tokens.max(5 * top_payout(house))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DuelSelection {
    /// For a protocol program: every ordered pair of hands.
    EveryPair,
    /// For a console program: the pairs that are likeliest to show a mistake.
    Telling,
    /// Only enough of the telling pairs to show a program's readings.
    Glance,
}

/// Builds duels for a table of one size.
#[derive(Clone, Copy)]
pub struct Duels {
    pub house: HouseRules,
    pub players: usize,
}

impl Duels {
    pub fn list(self, selection: DuelSelection) -> Vec<Case<Zanzibar>> {
        let hands = RankedHands::new();
        let mut pairs = hands.sorted_pairs(selection);
        pairs.extend(hands.shuffled_points_pairs(selection));
        pairs.extend(hands.shuffled_run_pairs(selection));
        if selection == DuelSelection::Glance {
            pairs.retain(|&pair| hands.is_kept_at_a_glance(pair));
        }

        let numbered = pairs.into_iter().enumerate();
        let mut cases: Vec<_> = numbered
            .map(|(number, pair)| self.duel(pair, number))
            .collect();
        if selection != DuelSelection::Glance {
            cases.extend(self.further_meetings_of_triples());
        }
        if self.players > 2 {
            cases.extend(self.each_hand_as_highest(&hands));
        }
        cases
    }

    /// For `--exhaustive`: how many duels there are, and a function that makes the duel of each number.
    pub fn every_pair_of_rolls(self) -> (usize, CaseMaker<Zanzibar>) {
        let rolls: Vec<Roll> = Roll::all().collect();
        let make_case =
            move |number| self.duel([rolls[number / ROLLS], rolls[number % ROLLS]], number);
        (ROLL_PAIRS, Box::new(make_case))
    }

    /// The first meeting of each two triples is among the sorted pairs.
    fn further_meetings_of_triples(self) -> Vec<Case<Zanzibar>> {
        let triples = || (1..=6).map(|pips| Roll([pips; 3]));
        let mut cases = Vec::new();
        for meeting in 1..TRIPLE_MEETINGS {
            for first in triples() {
                for second in triples().filter(|&second| second != first) {
                    let mut case = self.duel([first, second], 0);
                    // A program's coin may be seeded from the request, so no two requests are alike.
                    case.tokens
                        .fill(plenty_of_chips(self.house) + meeting as u32);
                    let spare_dice = &mut case.dice[DICE_PER_ROLL * self.players..];
                    spare_dice.rotate_left(DICE_PER_ROLL * (meeting % SPARE_ROLL_SHIFTS));
                    cases.push(case);
                }
            }
        }
        cases
    }

    /// At a larger table a bystander holds the highest hand of a duel, so duels do not show what each
    /// hand is paid. Here each hand in turn meets the very lowest hands.
    fn each_hand_as_highest(self, hands: &RankedHands) -> Vec<Case<Zanzibar>> {
        let mut distinct = hands.by_rank.clone();
        distinct.dedup_by_key(|hand| strength(*hand));
        let lowest = &distinct[..self.players - 1];
        Roll::all()
            .filter(|roll| roll.0.is_sorted() || roll.is_shuffled_run())
            .enumerate()
            .map(|(number, hand)| self.round([&[hand], lowest].concat(), number))
            .collect()
    }

    /// Any further players get higher hands, so that the lower of the pair still receives. `number`
    /// varies their hands, and who sits where.
    fn duel(self, pair: [Roll; 2], number: usize) -> Case<Zanzibar> {
        if self.players == 2 {
            return self.round(pair.to_vec(), 0);
        }
        let beats = |hand: Roll, other: Roll| {
            hand.kind() > other.kind()
                || (other.kind() == HandKind::Points && hand.points() > other.points())
        };
        let mut bystanders = BYSTANDERS_HANDS;
        bystanders.rotate_left(number % BYSTANDERS_HANDS.len());

        let mut hands = pair.to_vec();
        hands.extend(
            bystanders
                .into_iter()
                .filter(|&hand| pair.iter().all(|&own| beats(hand, own))),
        );
        hands.resize(self.players, HandKind::Zanzibar.example());
        self.round(hands, number)
    }

    /// A round of these hands, moved on round the table by `seats_moved`. The first seat leads.
    fn round(self, mut hands: Vec<Roll>, seats_moved: usize) -> Case<Zanzibar> {
        hands.rotate_right(seats_moved % self.players);
        let rolls: Vec<Vec<Roll>> = hands.into_iter().map(|hand| vec![hand]).collect();
        let chips = vec![plenty_of_chips(self.house); self.players];
        with_spare_dice(zanzibar_case(self.house, &chips, 0, &rolls))
    }
}

fn strength(hand: Roll) -> impl Ord {
    hand.strength(Triples::Listed)
}

/// The 56 hands, each with its dice sorted. Picks the pairs of hands that meet in duels.
struct RankedHands {
    by_dice: Vec<Roll>,
    /// The lowest hand first.
    by_rank: Vec<Roll>,
}

impl RankedHands {
    fn new() -> Self {
        let by_dice: Vec<Roll> = Roll::all().filter(|roll| roll.0.is_sorted()).collect();
        let mut by_rank = by_dice.clone();
        by_rank.sort_by_key(|&hand| strength(hand));
        Self { by_dice, by_rank }
    }

    fn rank(&self, hand: Roll) -> usize {
        let sorted = hand.sorted();
        self.by_rank
            .iter()
            .position(|&other| other == sorted)
            .unwrap_or(0)
    }

    fn sorted_pairs(&self, selection: DuelSelection) -> Vec<[Roll; 2]> {
        let mut pairs = Vec::new();
        for &first in &self.by_dice {
            for &second in &self.by_dice {
                if selection == DuelSelection::EveryPair || self.is_telling(first, second) {
                    pairs.push([first, second]);
                }
            }
        }
        pairs
    }

    fn is_telling(&self, first: Roll, second: Roll) -> bool {
        let are_nearby = (1..=NEARBY_RANKS).contains(&self.rank(first).abs_diff(self.rank(second)));
        let one_in = match (first.kind(), second.kind()) {
            (HandKind::Points, HandKind::Points) => DISTANT_POINTS_PAIRS_ONE_IN,
            // 1-2-3 is the lowest combination, so any points hand that is overrated beats it.
            (HandKind::OneTwoThree, _) => return true,
            (HandKind::Points, _) | (_, HandKind::Points) => DISTANT_MIXED_PAIRS_ONE_IN,
            // There are few pairs of combinations, so all are played.
            _ => return true,
        };
        // The two ranks are weighted differently so that the two orders of a pair are sampled apart.
        are_nearby || (self.rank(first) + 2 * self.rank(second)).is_multiple_of(one_in)
    }

    /// A points hand with its dice in any other order must still fall between its neighbours.
    fn shuffled_points_pairs(&self, selection: DuelSelection) -> Vec<[Roll; 2]> {
        let one_in = if selection == DuelSelection::EveryPair {
            1
        } else {
            2
        };
        let shuffled =
            Roll::all().filter(|roll| roll.kind() == HandKind::Points && !roll.0.is_sorted());
        let mut pairs = Vec::new();
        for roll in shuffled.step_by(one_in) {
            let hands = || self.by_rank.iter().copied();
            if let Some(below) = hands().rfind(|&hand| strength(hand) < strength(roll)) {
                pairs.push([below, roll]);
            }
            if let Some(above) = hands().find(|&hand| strength(hand) > strength(roll)) {
                pairs.push([roll, above]);
            }
        }
        pairs
    }

    /// 1-2-3 and 4-5-6 in every other order meet a spread of points hands, from both seats. A protocol
    /// program also sets them against every combination.
    fn shuffled_run_pairs(&self, selection: DuelSelection) -> Vec<[Roll; 2]> {
        let is_every_pair = selection == DuelSelection::EveryPair;
        let is_rival = |hand: &Roll| {
            let [low, middle, high] = hand.0;
            match hand.kind() {
                // These range from 65 to 260 points, so some beat a run that is scored as points.
                HandKind::Points => high == 6 && middle % 2 == 1 && (is_every_pair || low < 3),
                _ => is_every_pair,
            }
        };
        let mut pairs = Vec::new();
        for run in Roll::all().filter(|roll| roll.is_shuffled_run()) {
            for rival in self.by_dice.iter().copied().filter(is_rival) {
                pairs.push([run, rival]);
                pairs.push([rival, run]);
            }
        }
        pairs
    }

    /// All pairs of triples are kept, since they show the reading `triples`.
    fn is_kept_at_a_glance(&self, [first, second]: [Roll; 2]) -> bool {
        let are_triples = first.kind() == HandKind::Triple && second.kind() == HandKind::Triple;
        are_triples || (self.rank(first) + self.rank(second)).is_multiple_of(GLANCE_ONE_IN)
    }
}
