//! Finds out whether a program ranks the triples, or treats them as equal.
//!
//! A program may settle a tie as it likes. Without this study, any order of the triples would pass as
//! "all equal, with ties settled its own way".

use std::collections::{BTreeMap, BTreeSet};

use super::round::{EngineRound, gains};
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Case, Outcome, chief_gainer};
use crate::games::zanzibar::rules::{CountedRoll, Triples};
use crate::games::zanzibar::{HandKind, Roll, Zanzibar};
use crate::games::{Readings, Seat};
use crate::judge::checks::SAMPLED_TURNS;

const TRIPLES: usize = 6;
pub const TRIPLE_PAIRS: usize = TRIPLES * (TRIPLES - 1) / 2;

/// A coin gives one of the 15 pairs the same winner this many times in about two programs in a million.
const MEETINGS_BEYOND_CHANCE: usize = 24;
/// Pairs that met less often count only if more than half of all pairs have a steady winner.
const MOST_PAIRS: usize = TRIPLE_PAIRS / 2 + 1;
/// A round with rerolls is weaker evidence, so it is used only for a pair that has met fewer times
/// than this in the same order.
const ENOUGH_MEETINGS: usize = 4;

/// Two triples, of which one always beats the other.
#[derive(Clone, Copy)]
pub struct RankedPair {
    pub higher: Roll,
    pub lower: Roll,
}

/// Two hands that decided a round between them, in the order in which they were rolled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    earlier: Roll,
    later: Roll,
}

impl Meeting {
    fn swapped(self) -> Self {
        Self {
            earlier: self.later,
            later: self.earlier,
        }
    }
}

/// How often each hand of a meeting was taken for the higher.
#[derive(Clone, Copy, Default)]
struct Wins {
    earlier: usize,
    later: usize,
}

impl Wins {
    fn add(&mut self, earlier_won: bool) {
        if earlier_won {
            self.earlier += 1;
        } else {
            self.later += 1;
        }
    }

    fn total(self) -> usize {
        self.earlier + self.later
    }
}

#[derive(Default)]
struct TripleRecord {
    /// The meetings of two different triples.
    meetings: BTreeMap<Meeting, Wins>,
    /// The meetings of two equal hands, which show how the program settles a real tie.
    real_ties: Wins,
    /// The triples that have lost to a lower kind of hand.
    unrecognised: BTreeSet<Roll>,
}

/// The pairs of triples that the program steadily ranks, whichever of the two is rolled first.
pub fn ranked_pairs(turns: &ObservedTurns<Zanzibar>) -> Vec<RankedPair> {
    let mut record = TripleRecord::default();
    for (_, case, actual) in turns.iter().take(SAMPLED_TURNS) {
        record.add_round(&case, actual);
    }
    record.ranked_pairs()
}

fn is_triple(roll: Roll) -> bool {
    roll.kind() == HandKind::Triple
}

fn with_equal_triples(counted: CountedRoll) -> Readings {
    Readings::default()
        .with(Triples::PLACE, Triples::Equal as u8)
        .with(CountedRoll::PLACE, counted as u8)
}

/// The two seats that the round lies between, in the order of play. Any further players must hold
/// 4-5-6, which keeps them out of the contest for the lowest hand.
fn contenders(round: &EngineRound) -> Option<[Seat; 2]> {
    let players = round.players();
    let seats: Vec<Seat> = (0..players)
        .map(|place| (round.case.first + place) % players)
        .filter(|&seat| players == 2 || round.hands[seat].kind() != HandKind::Zanzibar)
        .collect();
    seats.try_into().ok()
}

/// Whether the same hands count under either reading of `hand`, with no third triple rolled.
fn has_clear_hands(round_by_last_roll: &EngineRound) -> bool {
    let triples_rolled = round_by_last_roll.rolls().filter(|&roll| is_triple(roll));
    triples_rolled.count() <= 2
        && EngineRound::of(
            round_by_last_roll.case,
            with_equal_triples(CountedRoll::Best),
        )
        .is_some_and(|by_best_roll| by_best_roll.hands == round_by_last_roll.hands)
}

impl TripleRecord {
    fn add_round(&mut self, case: &Case<Zanzibar>, actual: &Outcome) {
        let Some(round) = EngineRound::of(case, with_equal_triples(CountedRoll::Last)) else {
            return;
        };
        let Some(seats) = contenders(&round) else {
            return;
        };
        let receiver = chief_gainer(&gains(case, actual));
        let Some(receiver) = receiver.filter(|seat| seats.contains(seat)) else {
            return;
        };
        // Rounds of one roll each are the surest, since a mistake in rolling cannot reach them.
        let is_sure = round.has_one_hand_each(actual) || round.rolls().count() == 2;
        if !round.is_tied() {
            let losing_hand = round.hands[receiver];
            if is_sure && !round.lowest.contains(receiver) && is_triple(losing_hand) {
                self.unrecognised.insert(losing_hand);
            }
            return;
        }

        let [earlier, later] = seats.map(|seat| round.hands[seat]);
        let earlier_won = receiver != seats[0];
        if earlier.sorted() == later.sorted() {
            if is_sure || has_clear_hands(&round) {
                self.real_ties.add(earlier_won);
            }
        } else if is_triple(earlier) {
            let meeting = Meeting { earlier, later };
            let times_met = self.meetings.get(&meeting).map_or(0, |wins| wins.total());
            if is_sure || (times_met < ENOUGH_MEETINGS && has_clear_hands(&round)) {
                self.meetings.entry(meeting).or_default().add(earlier_won);
            }
        }
    }

    fn ranked_pairs(mut self) -> Vec<RankedPair> {
        // If only some triples lose to lower hands, that is a mistake in `rank_triple`, and their
        // meetings say nothing about an order.
        if self.unrecognised.len() < TRIPLES {
            self.meetings.retain(|meeting, _| {
                !self.unrecognised.contains(&meeting.earlier)
                    && !self.unrecognised.contains(&meeting.later)
            });
        }

        let mut steady = Vec::new();
        let mut pairs_met_in_both_orders = 0;
        for (&meeting, &wins) in &self.meetings {
            let Some(&swapped_wins) = self.meetings.get(&meeting.swapped()) else {
                continue;
            };
            pairs_met_in_both_orders += usize::from(meeting.earlier < meeting.later);
            let never_loses = wins.later == 0 && swapped_wins.earlier == 0;
            if never_loses {
                let pair = RankedPair {
                    higher: meeting.earlier,
                    lower: meeting.later,
                };
                steady.push((pair, wins.total() + swapped_wins.total()));
            }
        }

        // Where real ties fall either way, as with a coin, some pairs look ranked by chance.
        let settles_ties_by_chance = self.real_ties.earlier > 0 && self.real_ties.later > 0;
        let is_full_ranking =
            steady.len() >= MOST_PAIRS && steady.len() >= pairs_met_in_both_orders;
        if settles_ties_by_chance && !is_full_ranking {
            steady.retain(|&(_, times_met)| times_met >= MEETINGS_BEYOND_CHANCE);
        }
        steady.into_iter().map(|(pair, _)| pair).collect()
    }
}
