//! Tests whether rounds that look wrong would be right if the program's random numbers stood for other
//! faces of the die than replay assumed.

use super::round::EngineRound;
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome};
use crate::games::zanzibar::Zanzibar;
use crate::judge::checks::JudgedTurns;

/// Enough rounds that no wrong order of the faces explains them by chance, and few enough to play
/// under all 720 orders.
const SAMPLED_ROUNDS: usize = 60;
const ASSUMED_ORDER: [FaceIndex; 6] = [0, 1, 2, 3, 4, 5];

/// Whether some other order of the faces leaves less than half as many rounds wrong.
pub fn another_face_order_fits(judged: JudgedTurns<Zanzibar>) -> bool {
    let step = judged.turns.iter().count().div_ceil(SAMPLED_ROUNDS).max(1);
    let sample: Vec<_> = judged.turns.iter().step_by(step).collect();
    let wrong_rounds = |order: &[FaceIndex]| {
        let rounds = sample.iter();
        rounds
            .filter(|(_, case, actual)| !is_right_under(order, case, actual, judged))
            .count()
    };
    let as_assumed = wrong_rounds(&ASSUMED_ORDER);
    as_assumed > 0
        && all_orders()
            .iter()
            .any(|order| 2 * wrong_rounds(order) < as_assumed)
}

fn is_right_under(
    order: &[FaceIndex],
    case: &Case<Zanzibar>,
    actual: &Outcome,
    judged: JudgedTurns<Zanzibar>,
) -> bool {
    let mut relabelled = case.clone();
    for face in &mut relabelled.dice {
        *face = order[usize::from(*face)];
    }
    EngineRound::of(&relabelled, judged.readings)
        .is_some_and(|round| round.allows_chips(actual, judged.pinned))
}

/// Builds every order of the faces, by putting each face in turn into every place of the shorter orders.
fn all_orders() -> Vec<Vec<FaceIndex>> {
    let mut orders = vec![Vec::new()];
    for face in ASSUMED_ORDER {
        let mut longer_orders = Vec::new();
        for order in &orders {
            for place in 0..=order.len() {
                let mut longer = order.clone();
                longer.insert(place, face);
                longer_orders.push(longer);
            }
        }
        orders = longer_orders;
    }
    orders
}
