//! Rounds of Zanzibar that are drawn at random, to test what duels cannot: larger tables, other
//! leaders, rerolls and the end of a game.

use super::spare_dice::{with_requests_for_extra_rolls, with_spare_dice};
use crate::games::dice::DiceStream;
use crate::games::turn::{Case, zanzibar_case};
use crate::games::zanzibar::rules::{CountedRoll, Triples};
use crate::games::zanzibar::{INFO, Roll, Zanzibar};
use crate::games::{HouseRules, PinnedReadings};
use crate::judge::checks::zanzibar::{EngineRound, top_payout};

/// Any fixed seed would do.
const SEED: u64 = 3;
/// In rounds of one roll each, one hand in this many copies an earlier hand. Fair dice make too few ties.
const COPIED_HAND_ONE_IN: usize = 8;

/// A number of rounds of one sort.
#[derive(Clone, Copy)]
struct RoundBatch {
    rounds: usize,
    most_players: usize,
    most_rolls: usize,
    /// Whether the players may hold too few chips to pay.
    is_near_end: bool,
}

/// Each batch adds one thing to a duel, so that a failure points to that thing.
const BATCHES: [RoundBatch; 4] = [
    // Either seat leads.
    RoundBatch {
        rounds: 100,
        most_players: 2,
        most_rolls: 1,
        is_near_end: false,
    },
    // Larger tables.
    RoundBatch {
        rounds: 500,
        most_players: 5,
        most_rolls: 1,
        is_near_end: false,
    },
    // Rerolls. Three players are enough to show whose rolls set the limit.
    RoundBatch {
        rounds: 600,
        most_players: 3,
        most_rolls: 3,
        is_near_end: false,
    },
    // The last chips.
    RoundBatch {
        rounds: 500,
        most_players: 4,
        most_rolls: 1,
        is_near_end: true,
    },
];

/// Rounds in which the players ask for more rolls than the rules give.
const EXTRA_ROLLS_BATCH: RoundBatch = RoundBatch {
    rounds: 400,
    most_players: 3,
    most_rolls: 3,
    is_near_end: false,
};

/// Draws one in `one_in` of each batch's rounds. `players` fixes the size of every table.
pub fn random_rounds(
    house: HouseRules,
    players: Option<usize>,
    one_in: usize,
) -> Vec<Case<Zanzibar>> {
    let mut drawer = RoundDrawer {
        stream: DiceStream::new(SEED),
        house,
        players,
    };
    let mut cases = Vec::new();
    for batch in BATCHES {
        for _ in 0..batch.rounds / one_in {
            cases.push(with_spare_dice(drawer.round(batch)));
        }
    }
    for _ in 0..EXTRA_ROLLS_BATCH.rounds / one_in {
        cases.push(drawer.round_with_requests_for_extra_rolls());
    }
    cases
}

struct RoundDrawer {
    stream: DiceStream,
    house: HouseRules,
    players: Option<usize>,
}

impl RoundDrawer {
    /// The round has no tie under any reading, since settling a tie might use up the requests.
    fn round_with_requests_for_extra_rolls(&mut self) -> Case<Zanzibar> {
        let all_readings =
            PinnedReadings::default().combinations(&INFO, &[CountedRoll::PLACE, Triples::PLACE]);
        loop {
            let case = with_requests_for_extra_rolls(self.round(EXTRA_ROLLS_BATCH));
            let has_no_tie =
                |&readings| EngineRound::of(&case, readings).is_some_and(|round| !round.is_tied());
            if all_readings.iter().all(has_no_tie) {
                return case;
            }
        }
    }

    fn round(&mut self, batch: RoundBatch) -> Case<Zanzibar> {
        let players = match self.players {
            Some(players) => players,
            None => 2 + self.below(batch.most_players - 1),
        };
        let chips: Vec<u32> = (0..players).map(|_| self.chips(batch)).collect();

        let leaders_rolls = self.roll_count(batch.most_rolls);
        let mut rolls = vec![self.rolls(leaders_rolls)];
        for place in 1..players {
            let count = self.roll_count(leaders_rolls);
            let is_copy = batch.most_rolls == 1 && self.below(COPIED_HAND_ONE_IN) == 0;
            let own = if is_copy {
                rolls[self.below(place)].clone()
            } else {
                self.rolls(count)
            };
            rolls.push(own);
        }
        let leader = self.below(players);
        zanzibar_case(self.house, &chips, leader, &rolls)
    }

    /// Near the end a player holds from one chip to a little over the largest payment. Otherwise a
    /// player can make any payment, and holds up to about eight times the largest.
    fn chips(&mut self, batch: RoundBatch) -> u32 {
        let largest = top_payout(self.house);
        if batch.is_near_end {
            1 + self.stream.below(largest + 2)
        } else {
            largest + 1 + self.stream.below(7 * largest + 2)
        }
    }

    /// The larger of two draws, since more rolls test more.
    fn roll_count(&mut self, most: usize) -> usize {
        let first = self.below(most);
        let second = self.below(most);
        1 + first.max(second)
    }

    fn rolls(&mut self, count: usize) -> Vec<Roll> {
        (0..count).map(|_| self.roll()).collect()
    }

    /// One roll in three is made a combination, which is far more than fair dice give.
    fn roll(&mut self) -> Roll {
        match self.below(12) {
            0 => self.maybe_shuffled(Roll([4, 5, 6])),
            1 => self.maybe_shuffled(Roll([1, 2, 3])),
            2 | 3 => Roll([self.die(); 3]),
            _ => Roll([self.die(), self.die(), self.die()]),
        }
    }

    /// Half of the runs stay in order, so that a program which knows only that order is still tested.
    fn maybe_shuffled(&mut self, mut roll: Roll) -> Roll {
        if self.below(2) == 1 {
            roll.0.swap(2, self.below(3));
            roll.0.swap(1, self.below(2));
        }
        roll
    }

    fn die(&mut self) -> u8 {
        1 + self.below(6) as u8
    }

    fn below(&mut self, count: usize) -> usize {
        self.stream.below(count as u32) as usize
    }
}
