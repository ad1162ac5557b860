//! The checks on a round, and the situations of the rules that each turns on.

use super::round::{Round, gains, out_of_chips};
use crate::games::zanzibar::rules::{self, ShortPay, Triples};
use crate::games::zanzibar::{Decision, Kind, MOST_ROLLS, Move, Roll};
use crate::games::{Seat, Tags};
use crate::grade::judging::Pinned;
use crate::grade::judging::case::Outcome;
use crate::grade::judging::facets::{Facets, Trial};

pub const FOURTH_ROLL_WANTED: Facets = Facets::of(rules::THREE_ROLLS, 0);
pub const THIRD_ROLL: Facets = Facets::of(rules::THREE_ROLLS, 1);
pub const REROLL: Facets = Facets::of(rules::THREE_ROLLS, 2);
pub const EXTRA_ROLL_WANTED: Facets = Facets::of(rules::ROLL_LIMIT, 0);
pub const LATER_REROLL: Facets = Facets::of(rules::ROLL_LIMIT, 1);
pub const REROLL_AFTER_EARLY_STOP: Facets = Facets::of(rules::ROLL_LIMIT, 2);
pub const STOP_BELOW_LIMIT: Facets = Facets::of(rules::ROLL_LIMIT, 3);
pub const RECEIVES: Facets = Facets::of(rules::LOWEST_RECEIVES, 0);
pub const RECEIVES_FROM_SEVERAL: Facets = Facets::of(rules::LOWEST_RECEIVES, 1);
pub const RECEIVES_WITH_OTHER_LEADER: Facets = Facets::of(rules::LOWEST_RECEIVES, 2);
pub const RECEIVES_IN_TIE: Facets = Facets::of(rules::LOWEST_RECEIVES, 3);
pub const ALL_PAY_ALIKE: Facets = Facets::of(rules::LOWEST_RECEIVES, 4);
const RUNS_OUT: Facets = Facets::of(rules::ZERO_WINS, 0);
pub const PAYS_SHORT: Facets = Facets::of(rules::ZERO_WINS, 1);
const NOBODY_OUT: Facets = Facets::of(rules::ZERO_WINS, 2);
const RUNS_OUT_SHORT: Facets = Facets::of(rules::ZERO_WINS, 3);

/// The trials of a round that must speak for itself, as at a console, where rounds are few.
pub fn trials(round: &Round, actual: &Outcome, pinned: Pinned) -> Vec<Trial> {
    let allowed = round.allows_chips(actual, pinned);
    let mut trials = Vec::with_capacity(3);
    if !(allowed && round.is_free(pinned)) {
        let receiver = receiver_trial(round, actual, allowed);
        trials.push(receiver);
        trials.extend((!receiver.failed).then(|| amount_trial(round, actual, allowed)));
    }
    trials.extend(winner_trial(round, actual, pinned));
    trials
}

/// Whether the game ended when it should, going by the program's own totals. It is blamed last.
pub fn winner_trial(round: &Round, actual: &Outcome, pinned: Pinned) -> Option<Trial> {
    let out = !out_of_chips(actual).is_empty();
    actual.winner.map(|_| Trial {
        stage: u8::MAX,
        turns_on: if out {
            RUNS_OUT | RUNS_OUT_SHORT.when(round.played.tags.contains(ShortPay::TAG))
        } else {
            NOBODY_OUT
        },
        touches: Facets::NONE,
        shows: rules::ZERO_WINS.when(out),
        failed: !round.allows_winner(actual, pinned),
    })
}

/// The situation in which two hands are compared.
pub fn comparison(a: Roll, b: Roll) -> Facets {
    let (low, high) = (a.kind().min(b.kind()), a.kind().max(b.kind()));
    let ranking = match (low, high) {
        (_, Kind::Points) => {
            let shows = |pips: u8| a.0.contains(&pips) || b.0.contains(&pips);
            Facets::of(rules::POINTS, 0)
                | Facets::of(rules::POINTS, 1).when(shows(1))
                | Facets::of(rules::POINTS, 2).when(shows(6))
        }
        (Kind::Triple, Kind::Triple) => Facets::of(rules::TRIPLE_ORDER, 0).when(a != b),
        _ if low == high => Facets::NONE,
        _ => Facets::of(high.rank_rule(), 0) | Facets::of(high.rank_rule(), 1 + low as usize),
    };
    ranking | disorder(a) | disorder(b)
}

fn disorder(hand: Roll) -> Facets {
    (Facets::of(rules::ANY_ORDER, 0) | Facets::of(rules::ANY_ORDER, hand.kind() as usize))
        .when(hand.is_shuffled_run())
}

/// The situations of rolling, and those in which a player's own rolls are compared.
fn rolling(round: &Round) -> (Facets, Facets) {
    let (mut facets, mut compared) = (Facets::NONE, Facets::NONE);
    let (mut own, mut earlier_stop) = (Vec::new(), false);
    for step in &round.played.steps {
        match step.event {
            Move::Roll { roll, .. } => {
                compared |= own.iter().map(|&other| comparison(roll, other)).collect();
                own.push(roll);
            }
            Move::Stand {
                player,
                rolls,
                at_limit,
                ..
            } => {
                let tempted = at_limit
                    && round.case.decisions[step.decisions_used..].contains(&Decision::Roll);
                facets |= REROLL.when(rolls > 1);
                if player == round.case.first {
                    facets |= THIRD_ROLL.when(at_limit) | FOURTH_ROLL_WANTED.when(tempted);
                } else {
                    facets |= if rolls == MOST_ROLLS {
                        FOURTH_ROLL_WANTED
                    } else {
                        EXTRA_ROLL_WANTED
                    }
                    .when(tempted)
                        | (LATER_REROLL | REROLL_AFTER_EARLY_STOP.when(earlier_stop))
                            .when(rolls > 1)
                        | STOP_BELOW_LIMIT.when(!at_limit);
                    earlier_stop |= !at_limit;
                }
                own.clear();
            }
            _ => {}
        }
    }
    (facets, compared)
}

/// Whether the chips went to the lowest hand. A failure turns on the two hands that were confused.
fn receiver_trial(round: &Round, actual: &Outcome, allowed: bool) -> Trial {
    let lowest = round.lowest.iter().next().unwrap_or_default();
    let (rightful, receivers) = (
        round.receivers(&round.played.outcome),
        round.receivers(actual),
    );
    let failed = !allowed && receivers != rightful && (!receivers.is_empty() || round.is_tied());
    let against = |seat: Seat| comparison(round.hands[lowest], round.hands[seat]);
    let rivals = (0..round.hands.len()).filter(|&seat| !failed || receivers.contains(seat));
    let (rolls, compared) = rolling(round);
    let table = RECEIVES
        | RECEIVES_FROM_SEVERAL.when(round.hands.len() > 2)
        | RECEIVES_WITH_OTHER_LEADER.when(round.case.first != 0)
        | RECEIVES_IN_TIE.when(round.is_tied());
    let compares: Facets = rivals.filter(|&seat| seat != lowest).map(against).collect();
    let ranks = compares
        .without(Facets::all_of(rules::ANY_ORDER))
        .iter()
        .map(Facets::rule)
        .collect::<Tags>();
    let tempting = rules::THREE_ROLLS.when(rolls.intersects(THIRD_ROLL))
        | rules::ROLL_LIMIT.when(round.played.tags.contains(rules::ROLL_LIMIT));
    Trial {
        stage: 0,
        turns_on: table | rolls | compares,
        touches: compared,
        shows: rules::LOWEST_RECEIVES
            | ranks
            | tempting
            | rules::ANY_ORDER.when(round.hands.iter().any(|hand| hand.is_shuffled_run())),
        failed,
    }
}

/// Whether the right number of chips moved.
fn amount_trial(round: &Round, actual: &Outcome, allowed: bool) -> Trial {
    let rate = round.highest.pay_rule();
    let short = round.played.tags.contains(ShortPay::TAG);
    let top = round
        .hands
        .iter()
        .copied()
        .max_by_key(|hand| hand.strength(Triples::of(round.readings)));
    let (rolls, compared) = rolling(round);
    let mut trial = Trial {
        stage: 1,
        turns_on: if short {
            PAYS_SHORT
        } else {
            Facets::of(rate, 0) | ALL_PAY_ALIKE | top.map(disorder).unwrap_or_default()
        },
        touches: Facets::of(rate, 0)
            | ALL_PAY_ALIKE
            | top.map(disorder).unwrap_or_default()
            | rolls
            | compared,
        shows: rate.when(!round.receivers(&round.played.outcome).is_empty()),
        failed: !allowed,
    };
    if allowed {
        return trial;
    }
    let gains = gains(round.case, actual);
    let paid: Vec<i32> = (0..gains.len())
        .filter(|&seat| !round.lowest.contains(seat))
        .map(|seat| -gains[seat])
        .collect();
    let even = gains.len() == round.hands.len()
        && gains.iter().sum::<i32>() == 0
        && paid.windows(2).all(|pair| pair[0] == pair[1]);
    // A wrong rate can leave a payer short, who then pays less than the others.
    let runs_out = !out_of_chips(actual).is_empty();
    if even {
        trial.rule_out(ALL_PAY_ALIKE);
    } else if !short && !runs_out {
        trial.rule_out(Facets::all_of(rate));
    }
    // A hand that is ranked wrongly is also paid wrongly: as points, as another hand, or as a tie.
    let most = paid.iter().copied().max().unwrap_or_default();
    let misranked = most <= 1
        || runs_out
        || round
            .hands
            .iter()
            .any(|hand| hand.kind().due() as i32 == most);
    let pairs = round
        .hands
        .iter()
        .flat_map(|&a| round.hands.iter().map(move |&b| comparison(a, b)));
    if misranked {
        trial.touches |= pairs.collect::<Facets>()
            | top.map_or(Facets::NONE, |top| comparison(top, Roll([2, 2, 3])));
    }
    trial
}
