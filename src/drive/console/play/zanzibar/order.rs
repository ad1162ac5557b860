//! The order of play in a round: foretold from the round before, and measured where that fails.

use super::ZanzibarTable;
use crate::drive::console::learn::zanzibar::seats::{Planted, order_by_effect};
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::games::Seat;
use crate::games::zanzibar::{Kind, POOR_HANDS, Roll};

/// Low hands of which no two dice can be kept to make a combination with any die of the same hand.
const LOW_HANDS: [Roll; 2] = [Roll([2, 4, 5]), Roll([5, 3, 2])];
/// Orders that may be measured at one table. Each takes a run for every player but one.
const MOST_MEASURED: usize = 40;
/// A way of choosing the leader that has foretold this many orders, and missed none, is the program's.
const ENOUGH_FORETOLD: usize = 8;

/// Who may lead the next round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Succession {
    Same,
    Next,
    Highest,
    Lowest,
}

/// How the others may follow the leader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Following {
    RoundTheTable,
    InFirstOrder,
}

/// What a round leaves for the next to go by.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub leader: Seat,
    pub highest: Seat,
    pub lowest: Seat,
    /// Whether no tie leaves a doubt about those two.
    pub is_clear: bool,
}

/// Foretells each round's order by the habit that has missed least often.
pub struct Leaders {
    first_order: Vec<Seat>,
    last: Option<Standing>,
    misses: Vec<(Succession, Following, usize)>,
    /// How many orders have been held against the habits, and how many have been measured.
    compared: usize,
    measured: usize,
}

impl Default for Leaders {
    fn default() -> Self {
        let successions = [
            Succession::Same,
            Succession::Highest,
            Succession::Next,
            Succession::Lowest,
        ];
        let with = |following: Following| successions.map(|succession| (succession, following, 0));
        Self {
            first_order: Vec::new(),
            last: None,
            misses: [Following::RoundTheTable, Following::InFirstOrder]
                .into_iter()
                .flat_map(with)
                .collect(),
            compared: 0,
            measured: 0,
        }
    }
}

impl Leaders {
    pub fn start_game(&mut self, first_order: Vec<Seat>) {
        self.first_order = first_order;
        self.last = None;
    }

    fn order_by(&self, succession: Succession, following: Following) -> Vec<Seat> {
        let mut order = self.first_order.clone();
        let Some(last) = self.last else {
            return order;
        };
        let place_of = |seat: Seat| {
            self.first_order
                .iter()
                .position(|&it| it == seat)
                .unwrap_or(0)
        };
        let place = match succession {
            Succession::Same => place_of(last.leader),
            Succession::Next => (place_of(last.leader) + 1) % order.len(),
            Succession::Highest => place_of(last.highest),
            Succession::Lowest => place_of(last.lowest),
        };
        match following {
            Following::RoundTheTable => order.rotate_left(place),
            Following::InFirstOrder => order[..=place].rotate_right(1),
        }
        order
    }

    fn best(&self) -> (Succession, Following, usize) {
        self.misses
            .iter()
            .copied()
            .min_by_key(|habit| habit.2)
            .expect("there are habits")
    }

    pub fn foretell(&self) -> Vec<Seat> {
        let (succession, following, _) = self.best();
        self.order_by(succession, following)
    }

    /// Whether what is foretold for this round needs no measuring: every habit that has never missed agrees on it.
    pub fn is_sure(&self) -> bool {
        let Some(last) = self.last else {
            return true;
        };
        let foretold = self.foretell();
        let mut unmissed = self.misses.iter().filter(|habit| habit.2 == 0).peekable();
        let is_settled = self.compared >= ENOUGH_FORETOLD && unmissed.peek().is_some();
        is_settled
            && unmissed.all(|&(succession, following, _)| {
                (last.is_clear || succession == Succession::Same)
                    && self.order_by(succession, following) == foretold
            })
    }

    /// Notes what this round has shown of its order.
    pub fn compare(&mut self, fits: impl Fn(&[Seat]) -> bool) {
        if self.last.is_some_and(|last| last.is_clear) {
            self.compared += 1;
            for place in 0..self.misses.len() {
                let (succession, following, _) = self.misses[place];
                self.misses[place].2 += usize::from(!fits(&self.order_by(succession, following)));
            }
        }
    }

    pub fn end_round(&mut self, standing: Standing) {
        self.last = Some(standing);
    }
}

/// One roll for each place: the lowest at `low`, the highest at `high`, and no two alike.
pub fn planted_hands(players: usize, low: usize, high: usize, variety: usize) -> Vec<Vec<Roll>> {
    let hand = |place: usize| match place {
        _ if place == low => LOW_HANDS[variety % LOW_HANDS.len()],
        _ if place == high => [Kind::Zanzibar, Kind::Points][variety % 2].example(),
        _ => POOR_HANDS[place],
    };
    (0..players).map(|place| vec![hand(place)]).collect()
}

impl ZanzibarTable {
    /// Plays the round that starts at this tape with a low hand at each place, and sees who receives.
    /// Leaves the run anywhere.
    pub(super) fn measure_order(
        &mut self,
        operator: &mut Operator,
        tape: &[Reply],
    ) -> Result<Option<Vec<Seat>>, Lost> {
        if self.leaders.measured >= MOST_MEASURED {
            return Ok(None);
        }
        self.leaders.measured += 1;
        let players = self.layout.players();
        let mut planted = Vec::new();
        for marked in 0..players - 1 {
            operator.terminal.return_to(tape);
            let other = marked + 1;
            let (low, high) = if self.seating.goes_by_high {
                (other, marked)
            } else {
                (marked, other)
            };
            match self.roll_round(operator, &planted_hands(players, low, high, 1)) {
                Ok(rolled) => planted.extend(Planted::of(
                    rolled.round,
                    operator.terminal.screen(),
                    self.rolling.rerolls,
                    false,
                )),
                Err(halted @ Lost::Halted(_)) => return Err(halted),
                Err(_) => {}
            }
        }
        let rounds: Vec<&Planted> = planted.iter().collect();
        Ok(order_by_effect(&rounds, players, self.seating.goes_by_high).map(|(order, _)| order))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(leaders: &mut Leaders, leader: Seat, highest: Seat, lowest: Seat) {
        leaders.end_round(Standing {
            leader,
            highest,
            lowest,
            is_clear: true,
        });
    }

    #[test]
    fn the_habit_that_has_missed_least_foretells_the_order() {
        let mut leaders = Leaders::default();
        leaders.start_game(vec![0, 1, 2, 3]);
        assert_eq!(leaders.foretell(), [0, 1, 2, 3]);
        after(&mut leaders, 0, 2, 3);
        leaders.compare(|order| order == [2, 0, 1, 3]);
        after(&mut leaders, 2, 1, 0);
        assert_eq!(leaders.foretell(), [1, 0, 2, 3]);
        assert!(!leaders.is_sure());
    }

    #[test]
    fn planted_hands_have_one_lowest_and_one_highest() {
        use crate::games::zanzibar::rules::Triples;
        for variety in 0..2 {
            let hands = planted_hands(6, 4, 1, variety);
            let mut places: Vec<usize> = (0..6).collect();
            places.sort_by_key(|&place| hands[place][0].strength(Triples::Listed));
            assert_eq!((places[0], places[5]), (4, 1));
        }
    }
}
