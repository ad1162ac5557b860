//! The checks on a round. Each layer adds one thing to those below it (more players, the last chips,
//! more rolls) and is blamed only for what they get right.

use super::plain::{Payment, Plain};
use super::round::{Round, gains, out_of_chips, rolls_in};
use super::situations::{
    ALL_PAY_ALIKE, EXTRA_ROLL_WANTED, FOURTH_ROLL_WANTED, LATER_REROLL, MISTAKEN, NOBODY_OUT,
    PAYS_SHORT, RECEIVES, RECEIVES_FROM_SEVERAL, RECEIVES_IN_TIE, RECEIVES_WITH_OTHER_LEADER,
    REROLL, RUNS_OUT, RUNS_OUT_SHORT, THIRD_ROLL, comparison,
};
use super::stands::Stands;
use crate::games::turn::{Outcome, round_of};
use crate::games::zanzibar::rules::{self, Counted, ShortPay, Triples};
use crate::games::zanzibar::{MOST_ROLLS, Roll};
use crate::games::{Pinned, Tags};
use crate::judge::judging::facets::{Facets, Trial};

/// In the order in which they are blamed.
#[derive(Clone, Copy)]
enum Layer {
    Kinds,
    Ranks,
    Transfer,
    Rates,
    Table,
    LastChips,
    LeadersRolls,
    OthersRolls,
    Counts,
    Winner,
}

struct Checks<'a> {
    round: &'a Round<'a>,
    actual: &'a Outcome,
    pinned: Pinned,
    plain: &'a Plain,
    allowed: bool,
    trials: Vec<Trial>,
}

pub fn trials(round: &Round, actual: &Outcome, pinned: Pinned, plain: &Plain) -> Vec<Trial> {
    let mut checks = Checks {
        round,
        actual,
        pinned,
        plain,
        allowed: round.allows_chips(actual, pinned),
        trials: Vec::new(),
    };
    checks.winner();
    checks.counts();
    if actual.lacks_totals {
        return checks.trials;
    } else if plain.rolls_on != Tags::NONE {
        checks.add(
            Layer::LeadersRolls,
            Facets::of(plain.rolls_on, 0),
            Tags::NONE,
            true,
        );
        checks.set_aside();
    } else if plain.misdirects(round) {
        checks.add(Layer::Kinds, RECEIVES_WITH_OTHER_LEADER, Tags::NONE, true);
    } else if plain.covers(round, actual) {
        checks.plain();
    } else if plain.misjudges(round.rolls()) {
        checks.set_aside();
    } else if round.is_plain(actual) {
        checks.table();
    } else {
        checks.rolling();
    }
    checks.trials
}

impl Checks<'_> {
    /// A check on the chips, which fails only if the rules do not allow them.
    fn add(&mut self, layer: Layer, turns_on: Facets, shows: Tags, failed: bool) -> &mut Trial {
        self.push(layer, turns_on, shows, failed && !self.allowed)
    }

    fn push(&mut self, layer: Layer, turns_on: Facets, shows: Tags, failed: bool) -> &mut Trial {
        self.trials.push_mut(Trial {
            stage: layer as u8,
            turns_on,
            touches: Facets::NONE,
            shows,
            failed,
            is_exact: false,
        })
    }

    /// For a round that a mistake in a lower layer spoils: it counts neither for a rule nor against.
    fn set_aside(&mut self) {
        self.push(Layer::Table, Facets::NONE, self.round.played.tags, true);
    }

    /// Whether the game ended when it should, going by the program's own totals.
    fn winner(&mut self) {
        let (round, is_out) = (self.round, !out_of_chips(self.actual).is_empty());
        let situation = if is_out {
            RUNS_OUT | RUNS_OUT_SHORT.when(round.played.tags.contains(ShortPay::TAG))
        } else {
            NOBODY_OUT
        };
        if self.actual.winner.is_some() {
            self.push(
                Layer::Winner,
                situation,
                rules::ZERO_WINS.when(is_out),
                !round.allows_winner(self.actual, self.pinned),
            );
        }
    }

    /// Where the rolls were seen, the limits are checked by counting.
    fn counts(&mut self) {
        let (Some(rolls), over) = (
            &self.actual.rolls,
            Round::over_limit(self.round.case, self.actual),
        ) else {
            return;
        };
        if let Some(place) = self.actual.refused_roll {
            let situation = if place == 0 { THIRD_ROLL } else { LATER_REROLL };
            self.push(Layer::Counts, situation, situation.rule(), true)
                .is_exact = true;
        }
        // A program that misjudges these hands may see a tie in them, and roll it off.
        if over == Some(rolls.len() - 1) && self.plain.misjudges(self.round.rolls()) {
            return;
        }
        let limit = over.map_or(rolls[0].into(), |place| {
            Round::limit(self.round.case, &rolls[..place])
        });
        if limit >= MOST_ROLLS.into() {
            self.push(
                Layer::Counts,
                FOURTH_ROLL_WANTED,
                rules::THREE_ROLLS,
                over.is_some(),
            );
        } else {
            self.push(
                Layer::Counts,
                EXTRA_ROLL_WANTED,
                rules::ROLL_LIMIT,
                over.is_some(),
            );
        }
    }

    fn plain(&mut self) {
        let (round, plain) = (self.round, self.plain);
        let mistaken = round.hands.iter().filter_map(|&hand| plain.mistaken(hand));
        let mistaken: Facets = mistaken.map(|rule| Facets::of(rule, MISTAKEN)).collect();
        if !mistaken.is_empty() {
            self.add(Layer::Kinds, mistaken, Tags::NONE, true);
            return self.set_aside();
        }
        let payment = Payment::of(round, self.actual);
        let (low, rival, is_right) = plain.contest(round, &payment);
        let ranking = comparison(low, rival);
        let by_higher_hand = low.kind().max(rival.kind()).rank_rule();
        let shows = ranking
            .iter()
            .map(Facets::rule)
            .filter(|&rule| rule != rules::RANK_123 || rule == by_higher_hand)
            .collect::<Tags>()
            | rules::ANY_ORDER.when(round.hands.iter().any(|hand| hand.is_shuffled_run()));
        if round.is_tied() {
            self.add(Layer::Table, RECEIVES_IN_TIE, shows, true).touches =
                self.comparisons().when(round.hands.len() > 2);
            return;
        }
        if plain.is_reversed {
            self.add(Layer::Kinds, RECEIVES, rules::LOWEST_RECEIVES, true);
        }
        // Where a rate is nothing, the chips cannot show the ranks.
        let pays_nothing = payment.receiver.is_none() && plain.never_pays(round.highest);
        if !pays_nothing {
            self.add(
                Layer::Ranks,
                ranking | RECEIVES.when(!plain.is_reversed),
                shows | rules::LOWEST_RECEIVES,
                !is_right,
            );
        }
        if is_right || pays_nothing {
            self.add(Layer::Transfer, ALL_PAY_ALIKE, Tags::NONE, !payment.is_even);
            // At a larger table, another hand may have been taken for the highest.
            let rivals = round
                .hands
                .iter()
                .filter(|hand| round.hands.len() > 2 && hand.kind() != round.highest);
            let top = round.hands.iter().find(|hand| hand.kind() == round.highest);
            let touches = rivals
                .flat_map(|&hand| top.map(|&top| comparison(top, hand)))
                .collect::<Facets>();
            let (rate, is_wrong) = (round.highest.pay_rule(), payment.rate != round.due());
            let trial = self.add(Layer::Rates, Facets::of(rate, 0), rate, is_wrong);
            trial.touches = (touches | ALL_PAY_ALIKE.when(!payment.is_even)).when(is_wrong);
        } else {
            self.push(Layer::Rates, Facets::NONE, round.highest.pay_rule(), true);
        }
    }

    /// Where not every pair of hands was tried, any comparison in the round may be the one that failed.
    fn comparisons(&self) -> Facets {
        let rolls = || self.round.rolls().filter(|_| !self.plain.is_complete());
        let unsorted = |roll: Roll| {
            [rules::RANK_TRIPLE, rules::ANY_ORDER]
                .map(|rule| Facets::of(rule, MISTAKEN).when(!roll.0.is_sorted()))
        };
        rolls()
            .flat_map(|a| {
                rolls()
                    .filter(move |&b| a != b)
                    .map(move |b| comparison(a, b))
                    .chain(unsorted(a))
            })
            .collect()
    }

    /// The situations in which seating can go wrong.
    fn seating(&self) -> Facets {
        RECEIVES_FROM_SEVERAL.when(self.round.hands.len() > 2)
            | RECEIVES_WITH_OTHER_LEADER.when(self.round.case.first != 0)
            | RECEIVES_IN_TIE.when(self.round.is_tied())
    }

    /// A round of one hand each at a larger table, or near the end.
    fn table(&mut self) {
        let (round, seating) = (self.round, self.seating());
        let payment = Payment::of(round, self.actual);
        let is_even = payment.is_even
            && payment
                .receiver
                .is_some_and(|seat| round.lowest.contains(seat));
        let is_last = !out_of_chips(&round.played.outcome).is_empty();
        let is_unclear = is_even
            || is_last
            || !out_of_chips(self.actual).is_empty()
            || payment.receiver.is_none();
        let (rate, compared) = (Facets::of(round.highest.pay_rule(), 1), self.comparisons());
        if is_unclear && !self.plain.pays_rightly(round.highest) {
            self.set_aside();
        } else if is_last {
            self.add(Layer::LastChips, PAYS_SHORT, Tags::NONE, true)
                .touches = seating | RECEIVES | ALL_PAY_ALIKE | rate | compared;
        } else {
            let turns_on = seating | RECEIVES | rate.when(is_even && !round.is_tied());
            self.add(Layer::Table, turns_on, rules::LOWEST_RECEIVES, true)
                .touches = compared.when(
                !payment
                    .receiver
                    .is_some_and(|seat| round.lowest.contains(seat))
                    || is_even,
            );
        }
    }

    /// Whether the program does with this round what it does with these hands, in the order rolled.
    fn fits(&self, hands: &[Roll]) -> bool {
        let (case, readings) = (self.round.case, self.round.readings);
        let mut own = gains(case, self.actual);
        own.rotate_left(case.first.min(self.actual.tokens.len()));
        if let [leader, follower] = *hands
            && self.plain.duel(leader, follower) == Some(&own)
        {
            return true;
        }
        let rolls: Vec<Vec<Roll>> = hands.iter().map(|&hand| vec![hand]).collect();
        let mut single = round_of(case.house, &case.tokens, case.first, &rolls);
        // A tie may be settled with what is left over.
        single
            .dice
            .extend(&case.dice[self.round.played.dice_used..]);
        single
            .decisions
            .extend(&case.decisions[self.round.played.decisions_used..]);
        Round::of(&single, readings)
            .is_some_and(|round| round.allows_chips(self.actual, self.pinned))
    }

    /// Whether some numbers of rolls, each within its range, lead from `hands` to the outcome.
    fn explains(&self, hands: &mut Vec<Roll>, rolls: &[Roll], counts: &[(usize, usize)]) -> bool {
        let Some((&(fewest, most), others)) = counts.split_first() else {
            return self.fits(hands);
        };
        let strength = |hand: &&Roll| hand.strength(Triples::of(self.round.readings));
        let counted = Counted::of(self.round.readings);
        (fewest..=most.min(rolls.len())).any(|count| {
            let (own, rest) = rolls.split_at(count);
            // Chips that go the wrong way hide which roll a program counts.
            let may_be = |way: Counted| counted == way || self.plain.is_reversed;
            let best = own
                .iter()
                .max_by_key(strength)
                .filter(|_| may_be(Counted::Best));
            let last = own.last().filter(|_| may_be(Counted::Last));
            best.into_iter().chain(last).any(|&hand| {
                hands.push(hand);
                let found = self.explains(hands, rest, others);
                hands.pop();
                found
            })
        })
    }

    /// A round in which someone rolls again, or asks to. The leader's rolls are at fault only if no
    /// number of rolls by the others gives the outcome.
    fn rolling(&mut self) {
        let (round, is_seen) = (
            self.round,
            self.actual.rolls.is_some() || !self.plain.is_complete(),
        );
        let is_poor = !out_of_chips(self.actual).is_empty()
            || !out_of_chips(&round.played.outcome).is_empty();
        let is_spoiled = !self.plain.pays_rightly(round.highest);
        if is_spoiled && (round.hands.len() > 2 || is_poor || is_seen) {
            return self.set_aside();
        }
        let touches =
            self.seating() | self.comparisons() | PAYS_SHORT.when(is_poor) | RECEIVES.when(is_seen);
        // With the rolls known, all that is left to go wrong is which of them counts.
        if self.actual.rolls.is_some() {
            self.add(Layer::LeadersRolls, REROLL, Tags::NONE, true)
                .touches = touches;
            return;
        }
        let stands = Stands::of(round);
        let rolls: Vec<Roll> = rolls_in(&round.case.dice).collect();
        let mut free = vec![(1, usize::from(MOST_ROLLS) + 1); stands.counts.len()];
        free[0] = stands.counts[0];
        let explains = |counts: &[(usize, usize)]| self.explains(&mut Vec::new(), &rolls, counts);
        let failed = !(self.allowed || is_spoiled && explains(&stands.counts));
        let by_leader = failed && !explains(&free);
        let shown = |rule: Tags| rule.when(round.played.tags.contains(rule));
        self.add(
            Layer::LeadersRolls,
            stands.leader,
            shown(rules::THREE_ROLLS),
            by_leader,
        )
        .touches = touches;
        self.add(
            Layer::OthersRolls,
            stands.others,
            shown(rules::ROLL_LIMIT),
            failed,
        )
        .touches = touches | stands.leader | stands.others_as_leader;
    }
}
