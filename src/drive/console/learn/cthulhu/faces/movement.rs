//! How a roll moves the tokens, told without knowing who rolled it or at whom.

use crate::drive::console::operator::Operator;
use crate::games::HouseRules;
use crate::games::cthulhu::Effect;
use crate::games::turn::Totals;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TokenMovement {
    Nothing,
    Loss,
    Transfer,
    Gain,
    AllLose,
    /// The program crashed or hung before any token moved.
    Breakdown,
}

impl TokenMovement {
    /// What each [`Effect`] should do, in the order of [`Effect::ALL`].
    pub const OF_EFFECTS: [Self; 4] = [Self::Loss, Self::Transfer, Self::Gain, Self::AllLose];

    /// What an effect should do.
    pub fn proper_to(effect: Effect) -> Self {
        Self::OF_EFFECTS[effect as usize]
    }

    /// `changes` has the change of every player's total.
    pub fn of(changes: impl Iterator<Item = i64> + Clone) -> Self {
        let losers = changes.clone().filter(|&change| change < 0).count();
        let has_gainer = changes.clone().any(|change| change > 0);
        match (losers, has_gainer) {
            (0, false) => Self::Nothing,
            (0, true) => Self::Gain,
            (_, true) => Self::Transfer,
            // All but one will do, since sparing the roller is a common slip.
            (2.., false) if losers + 1 >= changes.count() => Self::AllLose,
            (_, false) => Self::Loss,
        }
    }

    /// How the present run has moved the tokens since they were as `before`.
    pub fn since(before: &Totals, operator: &Operator) -> Self {
        let now = &operator.terminal.totals;
        if now == before && operator.has_broken_down() {
            return Self::Breakdown;
        }
        let pairs = now.iter().zip(before);
        Self::of(pairs.map(|(now, then)| i64::from(now - then)))
    }
}

/// Whether each face would move a token from these totals: nobody is mad, and Cthulhu has a token to give.
pub fn shows_every_face(totals: &Totals, house: HouseRules) -> bool {
    cthulhu_has_tokens(totals, house) && totals.iter().all(|&held| held > 0)
}

pub fn cthulhu_has_tokens(totals: &Totals, house: HouseRules) -> bool {
    let held: i32 = totals.iter().sum();
    house.max_tokens.is_none_or(|all| held < all as i32)
}
