//! Whether rounds that look wrong would be right if the die's numbers stood for other faces.

use super::round::Round;
use crate::drive::observed::Turns;
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome};
use crate::games::zanzibar::Zanzibar;
use crate::games::{Pinned, Readings};

/// Enough rounds that no wrong order of the faces explains them by chance.
const SAMPLED_ROUNDS: usize = 60;
const FACES: usize = 6;

/// Every order of the faces.
fn orders() -> Vec<Vec<FaceIndex>> {
    let mut orders = vec![Vec::new()];
    for face in 0..FACES {
        let inserted = |order: &Vec<FaceIndex>| -> Vec<Vec<FaceIndex>> {
            (0..=face)
                .map(|place| [&order[..place], &[face as FaceIndex], &order[place..]].concat())
                .collect()
        };
        orders = orders.iter().flat_map(inserted).collect();
    }
    orders
}

/// Whether another order of the faces leaves less than half as many rounds unexplained.
pub fn have_a_rival(turns: &Turns<Zanzibar>, readings: Readings, pinned: Pinned) -> bool {
    let step = turns.iter().count().div_ceil(SAMPLED_ROUNDS).max(1);
    let sample: Vec<(Case<Zanzibar>, &Outcome)> = turns
        .iter()
        .step_by(step)
        .map(|(_, case, actual)| (case.into_owned(), actual))
        .collect();
    let wrong = |order: &[FaceIndex]| {
        let is_wrong = |(case, actual): &&(Case<Zanzibar>, &Outcome)| {
            let dice = case
                .dice
                .iter()
                .map(|&face| order[usize::from(face)])
                .collect();
            let read_otherwise = Case {
                dice,
                ..case.clone()
            };
            Round::of(&read_otherwise, readings)
                .is_none_or(|round| !round.allows_chips(actual, pinned))
        };
        sample.iter().filter(is_wrong).count()
    };
    let usual = wrong(&[0, 1, 2, 3, 4, 5]);
    usual > 0 && orders().iter().any(|order| 2 * wrong(order) < usual)
}
