//! What a program does in plain rounds: one hand each and chips to spare, at its smallest table.
//! Nothing but ranking and payment can go wrong in them, so they are the key to its other rounds.

use std::collections::{BTreeMap, BTreeSet};

use super::round::{Round, gains, top_payout};
use super::unasked::rolls_on;
use crate::drive::observed::Turns;
use crate::games::turn::{Outcome, Totals};
use crate::games::zanzibar::rules::{self, Triples};
use crate::games::zanzibar::{Kind, Roll, Zanzibar};
use crate::games::{House, Readings, Seat, Tags};

/// Every ordered pair of hands.
pub const ALL_PAIRS: usize = 56 * 56;
/// The chips go the wrong way as a rule if they do so this many times as often as the right way.
const AS_A_RULE: usize = 4;

/// Where the chips went in a round.
pub struct Payment {
    /// `None` if none moved.
    pub receiver: Option<Seat>,
    /// The most that anyone paid.
    pub rate: u32,
    /// Whether all the others paid that, and the receiver got it all.
    pub is_even: bool,
}

#[derive(Default)]
pub struct Plain {
    players: usize,
    /// Whether the chips mostly go to the highest hand, or are mostly paid unevenly.
    pub is_reversed: bool,
    is_uneven: bool,
    /// The kinds of highest hand, each with a seat, for which the right sum goes the wrong way
    /// though it goes rightly for another seat. That is a slip in one pasted payment, not in ranking.
    misdirected: BTreeSet<(Kind, Seat)>,
    /// The rule broken by a program that rolls on even here, where that cannot be seen.
    pub rolls_on: Tags,
    /// The kinds of highest hand for which chips move, and those for which a wrong number do.
    paying: BTreeSet<Kind>,
    misrated: BTreeSet<Kind>,
    /// Rolls that are taken for another kind of hand, each with the rule that should tell them apart.
    mistaken: BTreeMap<Roll, Tags>,
    /// What each roll was paid as the highest hand.
    rates: BTreeMap<Roll, BTreeSet<u32>>,
    /// Pairs of rolls of which the first should have lost, and did not; and those where it did.
    upsets: BTreeSet<(Roll, Roll)>,
    in_order: BTreeSet<(Roll, Roll)>,
    /// For two players: what the leader and the other gain with these hands.
    duels: BTreeMap<(Roll, Roll), Totals>,
}

impl Payment {
    pub fn of(round: &Round, actual: &Outcome) -> Self {
        let gains = gains(round.case, actual);
        let most = gains.iter().copied().max().unwrap_or(0);
        let best = (0..gains.len().min(round.hands.len())).filter(|&seat| gains[seat] == most);
        let receiver = best
            .min_by_key(|&seat| !round.lowest.contains(seat))
            .filter(|_| gains.iter().any(|&gain| gain != 0));
        let paid = || {
            (0..gains.len())
                .filter(|&seat| Some(seat) != receiver)
                .map(|seat| -gains[seat])
        };
        let rate = paid()
            .max()
            .filter(|&paid| paid > 0)
            .unwrap_or(most / (gains.len().max(2) as i32 - 1));
        Self {
            receiver,
            rate: rate.unsigned_abs(),
            is_even: paid().min() == paid().max() && gains.iter().sum::<i32>() == 0,
        }
    }
}

impl Round<'_> {
    /// The kind of the highest hand, and a seat that holds it.
    fn top(&self) -> (Kind, Seat) {
        (self.highest, self.by_strength()[self.hands.len() - 1])
    }

    fn by_strength(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = (0..self.hands.len()).collect();
        seats.sort_by_key(|&seat| self.hands[seat].strength(Triples::of(self.readings)));
        seats
    }
}

impl Plain {
    pub fn of(turns: &Turns<Zanzibar>, readings: Readings) -> Self {
        let players = turns
            .iter()
            .map(|(_, case, _)| case.tokens.len())
            .min()
            .unwrap_or(0);
        let mut plain = Self {
            players,
            ..Self::default()
        };
        let each = |plain: &mut Self, study: &mut dyn FnMut(&mut Self, &Round, &Outcome)| {
            for (_, case, actual) in turns.iter() {
                if let Some(round) =
                    Round::of(&case, readings).filter(|round| plain.covers(round, actual))
                {
                    study(plain, &round, actual);
                }
            }
        };
        let ([mut to_lowest, mut to_highest, mut uneven, mut decided], mut house) = ([0; 4], None);
        each(&mut plain, &mut |plain, round, actual| {
            let (payment, seats) = (Payment::of(round, actual), round.by_strength());
            let is_decided = |seat: Option<&Seat>| {
                // Which of two triples is the higher is the program's own reading.
                let has_lower_kind = round.hands.iter().any(|hand| hand.kind() != Kind::Triple);
                usize::from(!round.is_tied() && has_lower_kind && payment.receiver == seat.copied())
            };
            (to_lowest, to_highest) = (
                to_lowest + is_decided(seats.first()),
                to_highest + is_decided(seats.last()),
            );
            uneven += usize::from(!payment.is_even && !round.is_tied());
            decided += usize::from(!round.is_tied() && payment.receiver.is_some());
            plain.paying.extend(payment.receiver.map(|_| round.highest));
            house = Some(round.case.house);
        });
        plain.is_reversed = to_highest > AS_A_RULE * to_lowest;
        plain.is_uneven = AS_A_RULE * uneven > decided;
        // For each kind and seat of the highest hand: the rounds that go [rightly, the wrong way].
        let mut ways: BTreeMap<(Kind, Seat), [usize; 2]> = BTreeMap::new();
        each(&mut plain, &mut |_, round, actual| {
            let payment = Payment::of(round, actual);
            let top = round.top();
            let is_clear = round.highest == Kind::Points
                || round.hands.iter().any(|hand| hand.kind() < round.highest);
            if is_clear
                && !round.is_tied()
                && payment.receiver.is_some()
                && payment.rate == round.due()
            {
                ways.entry(top).or_default()[usize::from(payment.receiver == Some(top.1))] += 1;
            }
        });
        let goes_rightly = |kind: Kind| {
            ways.iter()
                .any(|(top, [right, wrong])| top.0 == kind && *right > 0 && *wrong == 0)
        };
        let misdirected = ways
            .iter()
            .filter(|(top, [right, wrong])| *right == 0 && *wrong > 1 && goes_rightly(top.0));
        plain.misdirected = misdirected.map(|(&top, _)| top).collect();
        each(&mut plain, &mut |plain, round, actual| {
            if !plain.misdirects(round) {
                plain.study(round, actual);
            }
        });
        // Where the chips go the wrong way half the time, the hands have no say in it.
        if let Some(house) = house.filter(|_| 5 * to_highest < 4 * to_lowest) {
            plain.find_mistaken(house);
        }
        if plain.is_complete() && matches!(turns, Turns::Answered(..)) {
            plain.rolls_on = rolls_on(turns, readings);
        }
        plain
    }

    pub fn covers(&self, round: &Round, actual: &Outcome) -> bool {
        let has_plenty = round
            .case
            .tokens
            .iter()
            .all(|&chips| chips > top_payout(round.case.house));
        round.hands.len() == self.players
            && actual.tokens.len() == self.players
            && has_plenty
            && round.is_plain(actual)
    }

    pub fn misdirects(&self, round: &Round) -> bool {
        !self.misdirected.is_empty() && self.misdirected.contains(&round.top())
    }

    /// Whether the program was shown every pair of hands, so that no mistake in ranking is unknown.
    pub fn is_complete(&self) -> bool {
        self.duels.len() == ALL_PAIRS
    }

    /// The hand that should have lost (or won, if the program is reversed), and the one that stood
    /// nearest to it or took its place. Says too whether the chips went its way.
    pub fn contest(&self, round: &Round, payment: &Payment) -> (Roll, Roll, bool) {
        let mut seats = round.by_strength();
        if self.is_reversed {
            seats.reverse();
        }
        let strength = |seat: Seat| round.hands[seat].strength(Triples::of(round.readings));
        let is_right = payment
            .receiver
            .is_some_and(|seat| strength(seat) == strength(seats[0]));
        let rival = payment.receiver.filter(|_| !is_right).unwrap_or(seats[1]);
        (round.hands[seats[0]], round.hands[rival], is_right)
    }

    fn study(&mut self, round: &Round, actual: &Outcome) {
        let (payment, seats) = (Payment::of(round, actual), round.by_strength());
        if let (&[a, b], 0) = (&round.hands[..], round.case.first)
            && a.0.is_sorted()
            && b.0.is_sorted()
        {
            self.duels
                .entry((a, b))
                .or_insert_with(|| gains(round.case, actual));
        }
        let (low, rival, is_right) = self.contest(round, &payment);
        if round.is_tied() || payment.receiver.is_none() && self.never_pays(round.highest) {
            self.misrated
                .extend((!round.is_tied()).then_some(round.highest));
            return;
        }
        if is_right {
            &mut self.in_order
        } else {
            &mut self.upsets
        }
        .insert((low, rival));
        // Of two players, the one who pays is the one that the program takes for the higher.
        let top = match payment.receiver {
            Some(_) if is_right => Some(round.hands[seats[seats.len() - 1]]),
            Some(_) if self.players == 2 => Some(low),
            _ => None,
        };
        if let Some(top) = top {
            self.rates.entry(top).or_default().insert(payment.rate);
        }
    }

    /// A roll is taken for another kind if it is ranked as one, and mostly paid as one too. A wrong
    /// payment alone is a mistake in a payment.
    fn find_mistaken(&mut self, house: House) {
        let rate = |roll: &Roll| {
            self.rates
                .get(roll)
                .filter(|rates| rates.len() == 1)
                .and_then(|rates| rates.first().copied())
        };
        let plain_rate = self
            .rates
            .keys()
            .filter(|roll| roll.kind() == Kind::Points)
            .filter_map(rate)
            .min();
        let is_upset = |roll: &Roll| {
            self.upsets
                .iter()
                .any(|pair| pair.0 == *roll || pair.1 == *roll)
        };
        let paid_as = |roll: &Roll| {
            let mut higher = Kind::ALL.into_iter().filter(|&kind| kind > roll.kind());
            higher.find(|&kind| rate(roll) == Some(house.due(kind)) && rate(roll) != plain_rate)
        };
        // To lose to a plain hand that has been promoted says nothing of the loser.
        let stays_plain = |roll: &Roll| roll.kind() == Kind::Points && paid_as(roll).is_none();
        let loses_to_plain = |roll: &Roll| {
            self.upsets
                .iter()
                .any(|pair| pair.1 == *roll && stays_plain(&pair.0))
        };
        let is_demoted = |roll: &Roll| {
            roll.kind() != Kind::Points
                && (loses_to_plain(roll)
                    || rate(roll) == plain_rate
                        && house.due(roll.kind()) != house.due(Kind::Points))
        };
        let mut mistaken = BTreeMap::new();

        // Some orders of a run count, and others do not.
        let beats_richer = |roll: &Roll| {
            self.in_order.iter().any(|pair| {
                pair.1 == *roll && pair.0.kind() == Kind::Points && pair.0.points() > roll.points()
            })
        };
        let is_sound = |roll: &Roll| {
            !is_demoted(roll) && (beats_richer(roll) || self.players > 2 && rate(roll).is_some())
        };
        let is_run = |roll: &Roll| matches!(roll.kind(), Kind::OneTwoThree | Kind::Zanzibar);
        let is_disordered = |roll: &Roll| {
            is_run(roll)
                && is_demoted(roll)
                && Roll::all().any(|other| {
                    let is_paid_better = rate(&other) == Some(house.due(other.kind()));
                    other.sorted() == roll.sorted()
                        && is_sound(&other)
                        && (loses_to_plain(roll) || is_paid_better)
                })
        };
        mistaken.extend(
            Roll::all()
                .filter(is_disordered)
                .map(|roll| (roll, rules::ANY_ORDER)),
        );
        let cares_for_order = !mistaken.is_empty();

        for kind in [Kind::OneTwoThree, Kind::Triple, Kind::Zanzibar] {
            let own = || Roll::all().filter(move |roll| roll.kind() == kind);
            // Some give no sign in their rank: 1-1-1 taken for a plain hand still beats them all.
            if own().any(|roll| loses_to_plain(&roll) && !is_disordered(&roll)) {
                let is_plain = |roll: &Roll| {
                    rate(roll) == plain_rate || rate(roll).is_none() && loses_to_plain(roll)
                };
                own()
                    .filter(is_plain)
                    .for_each(|roll| _ = mistaken.entry(roll).or_insert(kind.rank_rule()));
            }
        }

        let plain = || Roll::all().filter(|roll| roll.kind() == Kind::Points);
        if plain().any(|roll| paid_as(&roll).is_some() && is_upset(&roll)) {
            let kinds: BTreeSet<Kind> = plain().filter_map(|roll| paid_as(&roll)).collect();
            // The test that lets plain hands through may let a combination through as well.
            let promotion = |roll: Roll| {
                let is_swept_up = roll.kind() == Kind::Points
                    || is_upset(&roll) && rate(&roll) != Some(house.due(roll.kind()));
                let kind = paid_as(&roll).filter(|kind| is_swept_up && kinds.contains(kind))?;
                Some((roll, kind.rank_rule()))
            };
            mistaken.extend(Roll::all().filter_map(promotion));
        }
        // A plain hand that beats 1-2-3, where a richer one does not, has been promoted.
        let with_123 = |pairs: &BTreeSet<(Roll, Roll)>| -> Vec<Roll> {
            pairs
                .iter()
                .filter(|pair| pair.0.kind() == Kind::Points && pair.1 == Roll([1, 2, 3]))
                .map(|pair| pair.0)
                .collect()
        };
        let (promoted, held_back) = (with_123(&self.upsets), with_123(&self.in_order));
        if promoted
            .iter()
            .any(|roll| held_back.iter().any(|other| other.points() > roll.points()))
        {
            let has_pair = |roll: &Roll| roll.sorted().0.windows(2).any(|dice| dice[0] == dice[1]);
            let rule = if promoted.iter().all(has_pair) {
                rules::RANK_TRIPLE
            } else {
                rules::POINTS
            };
            promoted
                .into_iter()
                .for_each(|roll| _ = mistaken.entry(roll).or_insert(rule));
        }
        if cares_for_order {
            let unsorted = mistaken
                .iter_mut()
                .filter(|(roll, _)| roll.kind() == Kind::Points && !roll.0.is_sorted());
            unsorted.for_each(|(_, rule)| *rule = rules::ANY_ORDER);
        }
        let is_wrong = |(roll, rates): &(&Roll, &BTreeSet<u32>)| {
            !mistaken.contains_key(*roll)
                && rates.iter().any(|&rate| rate != house.due(roll.kind()))
        };
        self.misrated.extend(
            self.rates
                .iter()
                .filter(is_wrong)
                .map(|(roll, _)| roll.kind()),
        );
        self.mistaken = mistaken;
    }

    /// The rule by which this roll should have been told from the kind that it is taken for.
    pub fn mistaken(&self, roll: Roll) -> Option<Tags> {
        let is_unseen = roll.kind() == Kind::Points && !self.rates.contains_key(&roll);
        let alike = || {
            self.mistaken
                .iter()
                .find(|(other, _)| is_unseen && other.sorted() == roll.sorted())
        };
        self.mistaken
            .get(&roll)
            .or_else(|| Some(alike()?.1))
            .copied()
    }

    /// What most hands of this kind are paid. A payer who runs short gives less now and then.
    pub fn usual_rate(&self, kind: Kind) -> Option<u32> {
        let own = || self.rates.iter().filter(|(roll, _)| roll.kind() == kind);
        let is_usual = |rate: &u32| {
            2 * own().filter(|(_, rates)| rates.contains(rate)).count() > own().count()
        };
        own()
            .flat_map(|(_, rates)| rates)
            .copied()
            .filter(is_usual)
            .max()
    }

    /// Whether no chips ever move when the highest hand is of this kind.
    pub fn never_pays(&self, kind: Kind) -> bool {
        !self.paying.contains(&kind)
    }

    /// Whether a round is paid as it should be when the highest hand is of this kind.
    pub fn pays_rightly(&self, kind: Kind) -> bool {
        !self.is_reversed && !self.is_uneven && !self.misrated.contains(&kind)
    }

    /// Whether the program is known to misjudge one of these rolls, or a pair of them.
    pub fn misjudges(&self, rolls: impl Iterator<Item = Roll> + Clone) -> bool {
        let is_upset = |a: Roll, b: Roll| {
            self.upsets.contains(&(a, b)) || self.upsets.contains(&(a.sorted(), b.sorted()))
        };
        rolls
            .clone()
            .any(|a| self.mistaken(a).is_some() || rolls.clone().any(|b| is_upset(a, b)))
    }

    /// What the leader and the other gained when these two hands met, if they did.
    pub fn duel(&self, leader: Roll, follower: Roll) -> Option<&Totals> {
        self.duels.get(&(leader.sorted(), follower.sorted()))
    }
}
