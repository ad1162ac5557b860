//! A protocol program that rolls on when told to stop. Its rolls cannot be seen, and would be
//! taken for wrong ranks.

use super::plain::ALL_PAIRS;
use super::round::{gains, rolls_in};
use crate::drive::observed::Turns;
use crate::games::turn::{Case, Totals, chief_gainer};
use crate::games::zanzibar::rules::{self, Triples};
use crate::games::zanzibar::{MOST_ROLLS, Roll, Zanzibar};
use crate::games::{Readings, Tags};

/// The rule at fault if most rounds of one roll each are explained by some fixed number of rolls for
/// each player, and not by one.
pub fn rolls_on(turns: &Turns<Zanzibar>, readings: Readings) -> Tags {
    /// Shares of a sample that count as all, and as too many to be chance.
    const NEARLY_ALL: f64 = 0.9;
    const MOST: f64 = 0.85;
    let duels = turns.iter().take(ALL_PAIRS).step_by(11);
    let sample: Vec<(Case<Zanzibar>, Totals)> = duels
        .map(|(_, case, actual)| (case.clone().into_owned(), gains(&case, actual)))
        .collect();
    let strength = |roll: &Roll| roll.strength(Triples::of(readings));
    let share = |leaders: usize, others: usize, last: bool| {
        let hand = |own: &[Roll]| {
            own[if last { own.len() - 1 } else { 0 }..]
                .iter()
                .map(strength)
                .max()
        };
        let explained = sample.iter().filter(|(case, gains)| {
            let rolls: Vec<Roll> = rolls_in(&case.dice).collect();
            let (own, rest) = rolls.split_at(leaders);
            let (leader, other) = (hand(own), hand(&rest[..others]));
            leader == other
                || chief_gainer(gains) == Some(usize::from(leader > other))
                    && leader
                        .max(other)
                        .is_some_and(|best| gains[0].unsigned_abs() == case.house.due(best.kind()))
        });
        explained.count() as f64 / sample.len() as f64
    };
    let counts = || 1..=usize::from(MOST_ROLLS) + 1;
    let fits = |&leaders: &usize| {
        counts().any(|others| {
            [false, true]
                .iter()
                .any(|&last| share(leaders, others, last) > NEARLY_ALL)
        })
    };
    match counts().find(fits) {
        _ if share(1, 1, true) > MOST => Tags::NONE,
        Some(1) => rules::ROLL_LIMIT,
        Some(_) => rules::THREE_ROLLS,
        None => Tags::NONE,
    }
}
