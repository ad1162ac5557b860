//! What a program does in duels: rounds of two players, one roll each and chips to spare. Nothing
//! but ranking and payment can go wrong in them, so they are the key to its other rounds.

use std::collections::{BTreeMap, BTreeSet};

use super::round::{Round, chief_gainer, gains, rolls_in};
use crate::games::zanzibar::rules::{self, Triples};
use crate::games::zanzibar::{Decision, Kind, MOST_ROLLS, Roll, Zanzibar};
use crate::games::{Readings, Tags};
use crate::grade::judging::case::{Case, Outcome, Totals};
use crate::grade::judging::{Evidence, Pinned};

/// Every ordered pair of hands.
const FULL_TABLE: usize = 56 * 56;
/// Enough that even a wrong payment leaves some.
const CHIPS_TO_SPARE: u32 = 20;

pub struct Duel {
    /// The leader's, then the other player's.
    pub gains: Totals,
    pub allowed: bool,
    /// Whether the chips went the right way. `None` for a tie, or a payment that shows no way.
    pub right_way: Option<bool>,
}

#[derive(Default)]
pub struct Duels {
    table: BTreeMap<(Roll, Roll), Duel>,
    /// The rule broken by a program that rolls on even in a duel, which then shows nothing else.
    pub rolls_on: Tags,
    /// Whether the chips mostly go to the higher hand.
    pub reversed: bool,
    /// The kinds of higher hand for which chips move.
    paying: BTreeSet<Kind>,
    /// Rolls that are both ranked and paid as another kind of hand.
    mistaken: BTreeMap<Roll, Kind>,
    /// Rolls that go wrong where the same dice in order do not.
    disordered: BTreeSet<Roll>,
    /// Pairs of hands, in both orders, that are compared wrongly.
    misranked: BTreeSet<(Roll, Roll)>,
}

impl Duel {
    /// `None` if the round is no duel.
    pub fn of(round: &Round, actual: &Outcome, pinned: Pinned) -> Option<Self> {
        let case = round.case;
        let is_duel = round.rolls().count() == 2
            && !case.decisions.contains(&Decision::Roll)
            && case.first == 0
            && case.tokens.iter().all(|&chips| chips >= CHIPS_TO_SPARE)
            && actual.tokens.len() == 2;
        let gains = is_duel.then(|| gains(case, actual))?;
        let right_way = match chief_gainer(&gains) {
            _ if round.is_tied() => None,
            Some(seat) => Some(round.lowest.contains(seat)),
            None => (gains[0] == 0).then_some(false),
        };
        Some(Self {
            allowed: round.allows_chips(actual, pinned),
            gains,
            right_way,
        })
    }

    pub fn is_balanced(&self) -> bool {
        self.gains[0] + self.gains[1] == 0
    }

    /// The chips that changed hands, if any did.
    pub fn paid(&self) -> Option<u32> {
        Some(self.gains[0].unsigned_abs()).filter(|&paid| paid > 0 && self.is_balanced())
    }
}

impl Duels {
    /// `None` unless the program has been shown every pair of hands.
    pub fn of(
        evidence: &impl Evidence<Zanzibar>,
        readings: Readings,
        pinned: Pinned,
    ) -> Option<Self> {
        let mut table = BTreeMap::new();
        for (_, case, actual) in evidence.turns() {
            if let Some(round) = Round::of(&case, readings)
                && let Some(duel) = Duel::of(&round, actual, pinned)
            {
                let hands = (round.hands[0], round.hands[1]);
                if !duel.allowed || !table.contains_key(&hands) {
                    table.insert(hands, duel);
                }
            }
        }
        let sorted = table
            .keys()
            .filter(|(a, b)| a.0.is_sorted() && b.0.is_sorted());
        (sorted.count() == FULL_TABLE).then(|| Self {
            rolls_on: rolls_on(evidence, readings),
            ..Self::study(table)
        })
    }

    fn study(table: BTreeMap<(Roll, Roll), Duel>) -> Self {
        let moved = table.values().filter(|duel| duel.gains[0] != duel.gains[1]);
        let (right, wrong): (Vec<bool>, Vec<bool>) = moved
            .filter_map(|duel| duel.right_way)
            .partition(|&right| right);
        let reversed = wrong.len() > 4 * right.len();
        let mut duels = Self {
            reversed,
            ..Self::default()
        };
        let moved = table.iter().filter(|(_, duel)| duel.gains[..] != [0, 0]);
        duels.paying = moved.map(|((a, b), _)| a.kind().max(b.kind())).collect();
        for (&(a, b), duel) in &table {
            let in_order = &table[&(a.sorted(), b.sorted())];
            if !duel.allowed && duel.gains != in_order.gains {
                let shuffled = [a, b].into_iter().filter(|roll| !roll.0.is_sorted());
                duels.disordered.extend(shuffled);
            } else if in_order.right_way == Some(reversed)
                && !duels.never_pays(a.kind().max(b.kind()))
            {
                duels
                    .misranked
                    .extend([(a.sorted(), b.sorted()), (b.sorted(), a.sorted())]);
            }
        }
        if settles_ties_by_chance(&table) {
            // Two hands that it takes for equal can then go right by luck.
            let doubtful: BTreeSet<Roll> = duels.misranked.iter().map(|pair| pair.0).collect();
            let pairs = doubtful
                .iter()
                .flat_map(|&a| doubtful.iter().map(move |&b| (a, b)));
            duels
                .misranked
                .extend(pairs.filter(|(a, b)| a.kind() == b.kind()));
        }
        // Where the chips go the wrong way half the time, the hands have no say in it.
        if 5 * wrong.len() < 4 * right.len() {
            duels.mistaken = mistaken_kinds(&table, &duels.paying);
        }
        Self { table, ..duels }
    }

    /// The duel of these two hands, with their dice in order.
    pub fn between(&self, leader: Roll, follower: Roll) -> &Duel {
        &self.table[&(leader.sorted(), follower.sorted())]
    }

    /// The kind that the program takes this roll for, if that is not its own.
    pub fn mistaken(&self, roll: Roll) -> Option<Kind> {
        let in_order = || self.mistaken.get(&roll.sorted());
        self.mistaken.get(&roll).or_else(in_order).copied()
    }

    /// Whether no chips ever move when the higher hand is of this kind.
    pub fn never_pays(&self, kind: Kind) -> bool {
        !self.paying.contains(&kind)
    }

    /// Whether the program is known to misjudge one of these rolls, or a pair of them.
    pub fn misjudges(&self, rolls: impl Iterator<Item = Roll> + Clone) -> bool {
        rolls.clone().any(|a| {
            self.mistaken(a).is_some()
                || self.disordered.contains(&a)
                || (rolls.clone()).any(|b| self.misranked.contains(&(a.sorted(), b.sorted())))
        })
    }
}

fn settles_ties_by_chance(table: &BTreeMap<(Roll, Roll), Duel>) -> bool {
    let ties = table.iter().filter(|((a, b), _)| a == b);
    let receivers: BTreeSet<_> = ties
        .filter_map(|(_, duel)| chief_gainer(&duel.gains))
        .collect();
    receivers.len() > 1
}

/// The rule at fault if most duels are explained by one fixed number of rolls for each player, and
/// not by one roll each.
fn rolls_on(evidence: &impl Evidence<Zanzibar>, readings: Readings) -> Tags {
    let is_duel = |case: &Case<Zanzibar>| case.tokens[..] == [CHIPS_TO_SPARE; 2] && case.first == 0;
    let duels = evidence.turns().filter(|(_, case, _)| is_duel(case));
    let sample: Vec<(Vec<Roll>, Totals)> = (duels.step_by(11).take(FULL_TABLE / 11))
        .map(|(_, case, actual)| (rolls_in(&case.dice).collect(), gains(&case, actual)))
        .collect();
    let strength = |roll: &Roll| roll.strength(Triples::of(readings));
    let share = |leaders: usize, others: usize, last: bool| {
        let hand = |own: &[Roll]| {
            own[if last { own.len() - 1 } else { 0 }..]
                .iter()
                .map(strength)
                .max()
        };
        let explained = sample.iter().filter(|(rolls, gains)| {
            let (own, rest) = rolls.split_at(leaders);
            let (leader, other) = (hand(own), hand(&rest[..others]));
            let due = leader.max(other).map_or(0, |best| best.kind().due() as i32);
            let gain = if leader < other { due } else { -due };
            leader == other || gains[..] == [gain, -gain]
        });
        explained.count() as f64 / sample.len() as f64
    };
    let counts = || 1..=usize::from(MOST_ROLLS) + 1;
    let fits = |&leaders: &usize| {
        counts().any(|others| {
            [false, true]
                .iter()
                .any(|&last| share(leaders, others, last) > 0.9)
        })
    };
    match counts().find(fits) {
        _ if share(1, 1, true) > 0.85 => Tags::NONE,
        Some(1) => rules::ROLL_LIMIT,
        Some(_) => rules::THREE_ROLLS,
        None => Tags::NONE,
    }
}

/// A roll is taken for another kind if it earns that kind's payment, and is also ranked wrongly.
/// Either sign alone is a mistake in a payment, or in a rank.
fn mistaken_kinds(
    table: &BTreeMap<(Roll, Roll), Duel>,
    paying: &BTreeSet<Kind>,
) -> BTreeMap<Roll, Kind> {
    let mut earnings: BTreeMap<Roll, BTreeSet<u32>> = BTreeMap::new();
    let mut confused: BTreeSet<(Roll, Kind)> = BTreeSet::new();
    for (&(a, b), duel) in table {
        if let Some(paid) = duel.paid() {
            let winner = if duel.gains[0] < 0 { a } else { b };
            earnings.entry(winner).or_default().insert(paid);
        }
        if duel.right_way == Some(false) && paying.contains(&a.kind().max(b.kind())) {
            confused.extend([(a, b.kind()), (b, a.kind())]);
        }
    }
    let plain = earnings
        .iter()
        .filter(|(roll, _)| roll.kind() == Kind::Points);
    let plain_rate = plain.flat_map(|(_, paid)| paid).min().copied();
    let steady: Vec<(Roll, u32)> = (earnings.iter().filter(|(_, paid)| paid.len() == 1))
        .filter_map(|(&roll, paid)| Some((roll, *paid.first()?)))
        .collect();
    let taken_for = |&(roll, paid): &(Roll, u32)| {
        let is_confused = |kind: Kind| confused.contains(&(roll, kind));
        let kind = match (roll.kind(), Some(paid) == plain_rate) {
            (Kind::Points, false) => Kind::ALL[1..]
                .iter()
                .copied()
                .find(|kind| kind.due() == paid && Kind::ALL.into_iter().any(is_confused)),
            (Kind::Points, true) | (_, false) => None,
            (_, true) => is_confused(Kind::Points).then_some(Kind::Points),
        };
        Some((roll, paid, kind?))
    };
    let sure: Vec<(Roll, u32, Kind)> = steady.iter().filter_map(taken_for).collect();
    // Some rolls give no sign in their rank: 1-1-1 taken for a plain hand still beats them all.
    let like_another = |&(roll, paid): &(Roll, u32)| {
        let is_confused = Kind::ALL
            .iter()
            .any(|&kind| confused.contains(&(roll, kind)));
        let is_like = |&&(other, others_pay, kind): &&(Roll, u32, Kind)| {
            let is_kin = other.kind() == roll.kind() && !other.is_shuffled_run();
            let is_swept_up = other.kind() == Kind::Points && is_confused;
            others_pay == paid && kind != roll.kind() && (other == roll || is_kin || is_swept_up)
        };
        Some((roll, sure.iter().find(is_like)?.2))
    };
    steady.iter().filter_map(like_another).collect()
}
