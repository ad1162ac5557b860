//! Predicts a round's order of play from the round before.
//!
//! The homework does not say who leads the next round. So each likely habit is scored against the
//! orders that are seen, and the one that has missed least often makes the prediction.

use crate::games::Seat;

/// A habit that has predicted this many orders, and missed none, is taken to be the program's. With
/// two players, a wrong habit that is right half of the time gets that far once in 256 tries.
const ENOUGH_PREDICTED: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum NextLeader {
    Same,
    NextSeat,
    HighestHand,
    LowestHand,
}

/// The order in which the others follow a leader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Followers {
    /// Of four seats, with the third leading: 3 4 1 2.
    RoundTheTable,
    /// Of four seats, with the third leading: 3 1 2 4.
    AsInFirstRound,
}

#[derive(Clone, Copy)]
struct Habit {
    leader: NextLeader,
    followers: Followers,
    misses: usize,
}

/// The seats of a round that may lead the next.
#[derive(Debug, Clone, Copy)]
pub struct RoundResult {
    pub leader: Seat,
    pub highest: Seat,
    pub lowest: Seat,
    /// False if a tie, or anything else, leaves a doubt about `highest` and `lowest`.
    pub is_clear: bool,
}

pub struct OrderPredictor {
    first_order: Vec<Seat>,
    last_round: Option<RoundResult>,
    /// Among equals, the earliest is preferred.
    habits: Vec<Habit>,
    /// How many orders the habits have been scored against.
    orders_seen: usize,
}

impl Default for OrderPredictor {
    fn default() -> Self {
        use NextLeader::{HighestHand, LowestHand, NextSeat, Same};
        let mut habits = Vec::new();
        for followers in [Followers::RoundTheTable, Followers::AsInFirstRound] {
            for leader in [Same, HighestHand, NextSeat, LowestHand] {
                habits.push(Habit {
                    leader,
                    followers,
                    misses: 0,
                });
            }
        }
        Self {
            first_order: Vec::new(),
            last_round: None,
            habits,
            orders_seen: 0,
        }
    }
}

impl OrderPredictor {
    pub fn start_game(&mut self, first_order: Vec<Seat>) {
        self.first_order = first_order;
        self.last_round = None;
    }

    pub fn end_round(&mut self, result: RoundResult) {
        self.last_round = Some(result);
    }

    /// The seats of the present round, by place.
    pub fn predict(&self) -> Vec<Seat> {
        let best = self.habits.iter().min_by_key(|habit| habit.misses);
        self.order_by(best.expect("there are habits"))
    }

    /// Whether the prediction needs no measuring, because every habit that has never missed agrees.
    pub fn is_sure(&self) -> bool {
        let Some(last_round) = self.last_round else {
            return true;
        };
        let predicted = self.predict();
        let agrees = |habit: &Habit| {
            let can_tell = last_round.is_clear || habit.leader == NextLeader::Same;
            can_tell && self.order_by(habit) == predicted
        };
        let mut flawless = self
            .habits
            .iter()
            .filter(|habit| habit.misses == 0)
            .peekable();
        self.orders_seen >= ENOUGH_PREDICTED && flawless.peek().is_some() && flawless.all(agrees)
    }

    /// Scores the habits. `fits` says whether an order agrees with what the present round has shown.
    pub fn score(&mut self, fits: impl Fn(&[Seat]) -> bool) {
        if !self.last_round.is_some_and(|round| round.is_clear) {
            return;
        }
        self.orders_seen += 1;
        for index in 0..self.habits.len() {
            if !fits(&self.order_by(&self.habits[index])) {
                self.habits[index].misses += 1;
            }
        }
    }

    fn order_by(&self, habit: &Habit) -> Vec<Seat> {
        let mut order = self.first_order.clone();
        let Some(last_round) = self.last_round else {
            return order;
        };
        let first_place_of =
            |wanted: Seat| order.iter().position(|&seat| seat == wanted).unwrap_or(0);
        let leader = match habit.leader {
            NextLeader::Same => first_place_of(last_round.leader),
            NextLeader::NextSeat => (first_place_of(last_round.leader) + 1) % order.len(),
            NextLeader::HighestHand => first_place_of(last_round.highest),
            NextLeader::LowestHand => first_place_of(last_round.lowest),
        };
        match habit.followers {
            Followers::RoundTheTable => order.rotate_left(leader),
            Followers::AsInFirstRound => order[..=leader].rotate_right(1),
        }
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end_round(predictor: &mut OrderPredictor, leader: Seat, highest: Seat, lowest: Seat) {
        predictor.end_round(RoundResult {
            leader,
            highest,
            lowest,
            is_clear: true,
        });
    }

    #[test]
    fn the_habit_that_has_missed_least_predicts_the_order() {
        let mut predictor = OrderPredictor::default();
        predictor.start_game(vec![0, 1, 2, 3]);
        assert_eq!(predictor.predict(), [0, 1, 2, 3]);
        end_round(&mut predictor, 0, 2, 3);
        predictor.score(|order| order == [2, 0, 1, 3]);
        end_round(&mut predictor, 2, 1, 0);
        assert_eq!(predictor.predict(), [1, 0, 2, 3]);
        assert!(!predictor.is_sure());
    }
}
