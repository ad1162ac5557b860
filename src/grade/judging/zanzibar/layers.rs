//! The checks on a round when the program's duels are known. Each layer adds one thing to those
//! below it (more players, the last chips, more rolls) and is blamed only for what they get right.

use super::duels::{Duel, Duels};
use super::round::{Round, gains, out_of_chips, rolls_in};
use super::round_of;
use super::situations::{
    ALL_PAY_ALIKE, EXTRA_ROLL_WANTED, FOURTH_ROLL_WANTED, LATER_REROLL, PAYS_SHORT, RECEIVES,
    RECEIVES_FROM_SEVERAL, RECEIVES_IN_TIE, RECEIVES_WITH_OTHER_LEADER, REROLL,
    REROLL_AFTER_EARLY_STOP, STOP_BELOW_LIMIT, THIRD_ROLL, comparison, winner_trial,
};
use crate::games::Tags;
use crate::games::zanzibar::rules::{self, Counted, Triples};
use crate::games::zanzibar::{Decision, MOST_ROLLS, Move, Roll};
use crate::grade::judging::Pinned;
use crate::grade::judging::case::Outcome;
use crate::grade::judging::facets::{Facets, Trial};

const STOPS_EARLY: Facets = Facets::of(rules::THREE_ROLLS, 3);
const FOLLOWS: Facets = Facets::of(rules::ROLL_LIMIT, 4);
/// The situation of a rank rule in which a hand is taken for another kind.
const MISTAKEN: usize = 4;

/// In the order in which they are blamed.
#[derive(Clone, Copy)]
enum Layer {
    Transfer,
    Kinds,
    Ranks,
    Rates,
    Table,
    LastChips,
    LeadersRolls,
    OthersRolls,
}

struct Checks<'a> {
    round: &'a Round<'a>,
    actual: &'a Outcome,
    pinned: Pinned,
    duels: &'a Duels,
    allowed: bool,
    trials: Vec<Trial>,
}

pub fn trials(round: &Round, actual: &Outcome, pinned: Pinned, duels: &Duels) -> Vec<Trial> {
    let mut checks = Checks {
        round,
        actual,
        pinned,
        duels,
        allowed: round.allows_chips(actual, pinned),
        trials: winner_trial(round, actual, pinned).into_iter().collect(),
    };
    let one_roll_each = round.rolls().count() == round.hands.len();
    let is_tempting = round.case.decisions.contains(&Decision::Roll);
    match Duel::of(round, actual, pinned) {
        _ if duels.rolls_on != Tags::NONE => {
            checks.add(
                Layer::LeadersRolls,
                Facets::of(duels.rolls_on, 0),
                Tags::NONE,
                true,
            );
            checks.set_aside();
        }
        Some(duel) => checks.duel(&duel),
        _ if duels.misjudges(round.rolls()) => checks.set_aside(),
        _ if one_roll_each && !is_tempting => checks.table(),
        _ => checks.rolling(),
    }
    checks.trials
}

impl Checks<'_> {
    fn add(&mut self, layer: Layer, turns_on: Facets, shows: Tags, failed: bool) -> &mut Trial {
        self.trials.push_mut(Trial {
            stage: layer as u8,
            turns_on,
            touches: Facets::NONE,
            shows,
            failed: failed && !self.allowed,
        })
    }

    /// For a round that a mistake in a lower layer spoils: it counts neither for a rule nor against.
    fn set_aside(&mut self) {
        let shows = self.round.played.tags;
        self.add(Layer::Table, Facets::NONE, shows, true).failed = true;
    }

    fn duel(&mut self, duel: &Duel) {
        let (round, duels) = (self.round, self.duels);
        let (a, b) = (round.hands[0], round.hands[1]);
        let mistaken = self.mistaken(a) | self.mistaken(b);
        if !mistaken.is_empty() {
            self.add(Layer::Kinds, mistaken, Tags::NONE, true);
            return self.set_aside();
        }
        let ranking = comparison(a, b);
        let mut shows: Tags = ranking.iter().map(Facets::rule).collect();
        if round.is_tied() {
            self.add(Layer::Table, RECEIVES_IN_TIE, shows, true);
            return;
        }
        self.add(
            Layer::Transfer,
            ALL_PAY_ALIKE,
            Tags::NONE,
            !duel.is_balanced(),
        );

        // The order of the dice is at fault exactly when the same dice in order fare otherwise.
        let order = Facets::all_of(rules::ANY_ORDER);
        let is_order =
            !self.allowed && ranking.intersects(order) && duels.between(a, b).gains != duel.gains;
        let narrowed = |facets: Facets| {
            if is_order {
                ranking.only(order)
            } else {
                facets.without(order)
            }
        };
        // Where a rate is nothing, the chips cannot show the ranks.
        let pays_nothing = duel.gains[..] == [0, 0] && duels.never_pays(round.highest);
        if let Some(right_way) = duel.right_way.filter(|_| !pays_nothing) {
            shows |= rules::LOWEST_RECEIVES;
            if duels.reversed {
                self.add(Layer::Transfer, RECEIVES, shows, true);
            } else {
                self.add(
                    Layer::Ranks,
                    narrowed(ranking | RECEIVES),
                    shows,
                    !right_way,
                );
            }
        }
        let rate = round.highest.pay_rule();
        let is_paid = |gain: &i32| gain.unsigned_abs() == round.highest.due();
        let shows_rate = duel.right_way != Some(false) || pays_nothing;
        if shows_rate || duels.reversed && duel.paid().is_some() {
            let failed = !duel.gains.iter().any(is_paid);
            let trial = self.add(Layer::Rates, narrowed(Facets::of(rate, 0)), rate, failed);
            trial.touches = ALL_PAY_ALIKE.when(!duel.is_balanced() && failed);
        }
    }

    /// The rule by which a roll should have been told from the kind that it is taken for.
    fn mistaken(&self, roll: Roll) -> Facets {
        match self.duels.mistaken(roll) {
            None => Facets::NONE,
            Some(_) if roll.is_shuffled_run() && self.duels.mistaken(roll.sorted()).is_none() => {
                Facets::of(rules::ANY_ORDER, MISTAKEN)
            }
            Some(kind) => Facets::of(kind.max(roll.kind()).rank_rule(), MISTAKEN),
        }
    }

    /// The situations in which seating can go wrong.
    fn seating(&self) -> Facets {
        RECEIVES_FROM_SEVERAL.when(self.round.hands.len() > 2)
            | RECEIVES_WITH_OTHER_LEADER.when(self.round.case.first != 0)
            | RECEIVES_IN_TIE.when(self.round.is_tied())
    }

    /// Whether the duel of the highest and the lowest of these hands is settled rightly.
    fn pays_rightly(&self, hands: &[Roll]) -> bool {
        let strength = |hand: &&Roll| hand.strength(Triples::of(self.round.readings));
        let (high, low) = (
            hands.iter().max_by_key(strength),
            hands.iter().min_by_key(strength),
        );
        high.zip(low).is_some_and(|(&high, &low)| {
            self.duels.between(high, low).allowed && self.duels.between(low, high).allowed
        })
    }

    /// A round of one roll each that is no duel.
    fn table(&mut self) {
        let (round, seating) = (self.round, self.seating());
        let gains = gains(round.case, self.actual);
        let to_lowest = round.receivers(self.actual) == round.receivers(&round.played.outcome);
        let paid = || {
            (0..gains.len())
                .filter(|&seat| !round.lowest.contains(seat))
                .map(|seat| gains[seat])
        };
        let is_even = to_lowest && gains.iter().sum::<i32>() == 0 && paid().min() == paid().max();
        let runs_out = |outcome: &Outcome| !out_of_chips(outcome).is_empty();
        let is_last = runs_out(&round.played.outcome);
        let is_unclear =
            is_even || is_last || runs_out(self.actual) || gains.iter().all(|&gain| gain == 0);
        if is_unclear && !self.pays_rightly(&round.hands) {
            self.set_aside();
        } else if is_last {
            let touched =
                seating | RECEIVES | ALL_PAY_ALIKE | Facets::of(round.highest.pay_rule(), 1);
            self.add(Layer::LastChips, PAYS_SHORT, Tags::NONE, true)
                .touches = touched;
        } else {
            let rate = Facets::of(round.highest.pay_rule(), 1).when(is_even && !round.is_tied());
            self.add(
                Layer::Table,
                seating | RECEIVES | rate,
                rules::LOWEST_RECEIVES,
                true,
            );
        }
    }

    /// Whether the program does with this round what it does with these hands, in the order rolled.
    fn fits(&self, hands: &[Roll]) -> bool {
        let (case, readings) = (self.round.case, self.round.readings);
        if let [leader, follower] = *hands {
            let (duel, mut gains) = (
                self.duels.between(leader, follower),
                gains(case, self.actual),
            );
            if case.first == 1 {
                gains.reverse();
            }
            if !duel.allowed {
                return duel.gains == gains;
            }
        }
        let rolls: Vec<Vec<Roll>> = hands.iter().map(|&hand| vec![hand]).collect();
        let mut single = round_of(&case.tokens, case.first, &rolls);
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
            let may_be = |way: Counted| counted == way || self.duels.reversed;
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
        let round = self.round;
        let is_poor = !out_of_chips(self.actual).is_empty();
        if (round.hands.len() > 2 || is_poor) && !self.pays_rightly(&round.hands) {
            return self.set_aside();
        }
        let (stands, seating) = (Stands::of(round), self.seating());
        let rolls: Vec<Roll> = rolls_in(&round.case.dice).collect();
        let mut free = vec![(1, usize::from(MOST_ROLLS) + 1); stands.counts.len()];
        free[0] = stands.counts[0];
        let explains = |counts: &[(usize, usize)]| self.explains(&mut Vec::new(), &rolls, counts);
        let spoiled = !self.pays_rightly(&round.hands);
        let failed = !(self.allowed || spoiled && explains(&stands.counts));
        let by_leader = failed && !explains(&free);
        let shown = |rule: Tags| rule.when(round.played.tags.contains(rule));

        let trial = self.add(
            Layer::LeadersRolls,
            stands.leader,
            shown(rules::THREE_ROLLS),
            by_leader,
        );
        trial.touches = seating;
        let trial = self.add(
            Layer::OthersRolls,
            stands.others,
            shown(rules::ROLL_LIMIT),
            failed,
        );
        trial.touches = seating | stands.leader | stands.others_as_leader;
    }
}

/// How often each player rolled, and the situations in which they stopped.
#[derive(Default)]
struct Stands {
    counts: Vec<(usize, usize)>,
    leader: Facets,
    others: Facets,
    /// The situations that the others would be in if they led: one loop often serves all.
    others_as_leader: Facets,
}

impl Stands {
    fn of(round: &Round) -> Self {
        let (mut stands, mut earlier_stop) = (Self::default(), false);
        for step in &round.played.steps {
            let Move::Stand {
                rolls, at_limit, ..
            } = step.event
            else {
                continue;
            };
            let next = round.case.decisions.get(step.decisions_used);
            let tempted = at_limit && next == Some(&Decision::Roll);
            let own = STOPS_EARLY.when(!at_limit)
                | REROLL.when(rolls > 1)
                | THIRD_ROLL.when(rolls == MOST_ROLLS)
                | FOURTH_ROLL_WANTED.when(tempted && rolls == MOST_ROLLS);
            // A program that offers a fourth roll takes the next player's decision, whichever it is.
            stands.others_as_leader |= FOURTH_ROLL_WANTED.when(rolls == MOST_ROLLS);
            if stands.counts.is_empty() {
                stands.leader = own;
                // One that offers no third roll leaves the leader's decision to the next player.
                stands.others_as_leader |= THIRD_ROLL.when(rolls == MOST_ROLLS - 1);
            } else {
                stands.others_as_leader |= own;
                stands.others |= FOLLOWS
                    | EXTRA_ROLL_WANTED.when(tempted)
                    | (LATER_REROLL | REROLL_AFTER_EARLY_STOP.when(earlier_stop)).when(rolls > 1)
                    | STOP_BELOW_LIMIT.when(!at_limit);
                earlier_stop |= !at_limit;
            }
            stands.counts.push((rolls.into(), rolls.into()));
        }
        stands
    }
}
