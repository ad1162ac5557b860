//! One round as it was rolled. It is plain data, with the players by place and no seats yet.

use super::rerolls::{Rerolls, hand_after};
use crate::drive::console::learn::sets::only;
use crate::games::turn::Totals;
use crate::games::zanzibar::Roll;
use crate::games::zanzibar::rules::{CountedRoll, Triples};
use crate::games::{RollLimitFrom, Seat, Seats};

/// The dice that one player rolled at one time.
#[derive(Debug, Clone)]
pub struct Throw {
    /// The pips of each die. There are fewer than three if some dice were kept.
    pub dice: Vec<u8>,
    /// The length of the screen at the first die.
    pub start: usize,
    /// The length of the screen at the last die.
    pub end: usize,
}

/// One player's part in a round.
#[derive(Debug, Clone, Default)]
pub struct Roller {
    pub throws: Vec<Throw>,
    /// Whether the player was asked about rolling.
    pub was_asked: bool,
    /// Whether the player was asked, and the answer was to stop.
    pub was_stopped: bool,
}

#[derive(Debug, Clone, Default)]
pub struct RolledRound {
    /// In the order of play.
    pub rollers: Vec<Roller>,
    pub limit_from: RollLimitFrom,
    pub before: Totals,
    pub after: Totals,
    /// Whether dice that nobody planned were rolled after everyone's own.
    pub had_roll_off: bool,
    /// Whether some roll came from a stack that no cue covers, or a player may have been made to
    /// stop before rolling.
    pub is_unsure: bool,
}

/// The places that share the lowest hand, and those that share the highest.
#[derive(PartialEq)]
struct ExtremePlaces {
    lowest: Vec<usize>,
    highest: Vec<usize>,
}

impl ExtremePlaces {
    /// It is not known yet which of a player's rolls the program counts, so this gives the extremes
    /// if it counts the best, and then if it counts the last. All triples count as equal.
    fn by_each_reading(hands_by_place: &[Vec<Roll>]) -> [Self; 2] {
        [CountedRoll::Best, CountedRoll::Last].map(|counted| {
            let counted_strength = |hands: &Vec<Roll>| {
                let mut strengths = hands.iter().map(|hand| hand.strength(Triples::Equal));
                match counted {
                    CountedRoll::Best => strengths.max(),
                    CountedRoll::Last => strengths.next_back(),
                }
            };
            let strengths: Vec<_> = hands_by_place.iter().map(counted_strength).collect();
            let places_with = |wanted| {
                let places = 0..strengths.len();
                places
                    .filter(|&place| strengths.get(place) == wanted)
                    .collect()
            };
            Self {
                lowest: places_with(strengths.iter().min()),
                highest: places_with(strengths.iter().max()),
            }
        })
    }
}

impl Throw {
    /// The hand, if all three dice were rolled.
    fn whole_hand(&self) -> Option<Roll> {
        self.dice[..].try_into().ok().map(Roll)
    }
}

impl Roller {
    /// The throws in which all three dice were rolled.
    pub fn hands(&self) -> impl Iterator<Item = Roll> + Clone {
        self.throws.iter().filter_map(Throw::whole_hand)
    }
}

impl RolledRound {
    pub fn has_all_rolled(&self) -> bool {
        let last = self.rollers.get(self.before.len() - 1);
        last.is_some_and(|last| last.hands().next().is_some())
    }

    /// How often the player at this place may roll.
    pub fn limit(&self, place: usize) -> usize {
        let earlier = self.rollers.iter().take(place);
        self.limit_from
            .limit(earlier.map(|roller| roller.throws.len()))
    }

    /// How each seat's total has changed.
    pub fn gains(&self) -> Vec<i32> {
        let totals = self.after.iter().zip(&self.before);
        totals.map(|(after, before)| after - before).collect()
    }

    fn extremes(&self) -> [ExtremePlaces; 2] {
        let hands_of = |roller: &Roller| roller.hands().collect();
        let hands: Vec<Vec<Roll>> = self.rollers.iter().map(hands_of).collect();
        ExtremePlaces::by_each_reading(&hands)
    }

    /// Whether the lowest or the highest hand is shared, under some reading.
    pub fn is_tied(&self) -> bool {
        let is_tied = |places: &ExtremePlaces| places.lowest.len() > 1 || places.highest.len() > 1;
        self.extremes().iter().any(is_tied)
    }

    /// The seats that are lowest under some reading. `seats` has the seat of each place.
    pub fn lowest(&self, seats: &[Seat]) -> Seats {
        let places = self.extremes().into_iter().flat_map(|places| places.lowest);
        places.map(|place| seats[place]).collect()
    }

    /// The place of the lowest hand and then that of the highest, if neither is shared and both are
    /// the same under every reading.
    pub fn clear_extremes(hands_by_place: &[Vec<Roll>]) -> Option<[usize; 2]> {
        let [by_best, by_last] = ExtremePlaces::by_each_reading(hands_by_place);
        if by_best != by_last {
            return None;
        }
        Some([only(by_best.lowest)?, only(by_best.highest)?])
    }

    /// Each player's hands within the limit. `None` if a hand cannot be read, or if a roll beyond the
    /// limit has changed a player's hand.
    pub fn hands(&self, screen: &str, rerolls: Rerolls) -> Option<Vec<Vec<Roll>>> {
        let hands_at = |place: usize| {
            let mut hands = self.hands_of(&self.rollers[place], screen, rerolls)?;
            let beyond_limit = hands.split_off(self.limit(place).min(hands.len()));
            let last_allowed = hands.last().map(|hand| hand.sorted());
            let is_unchanged = |hand: &Roll| Some(hand.sorted()) == last_allowed;
            beyond_limit.iter().all(is_unchanged).then_some(hands)
        };
        (0..self.rollers.len()).map(hands_at).collect()
    }

    /// The hand after each of a player's throws.
    fn hands_of(&self, roller: &Roller, screen: &str, rerolls: Rerolls) -> Option<Vec<Roll>> {
        let mut hands: Vec<Roll> = Vec::new();
        for throw in &roller.throws {
            let hand = match hands.last() {
                Some(&old) if rerolls.are_on_screen() => {
                    hand_after(old, &throw.dice, self.printed_after(throw, screen))?
                }
                _ => throw.whole_hand()?,
            };
            hands.push(hand);
        }
        Some(hands)
    }

    /// What was printed after a throw, up to the first later throw that anything was printed before.
    fn printed_after<'s>(&self, throw: &Throw, screen: &'s str) -> &'s str {
        let mut all_throws = self.rollers.iter().flat_map(|roller| &roller.throws);
        let next = all_throws.find(|next| next.start > throw.end);
        &screen[throw.end..next.map_or(screen.len(), |next| next.start)]
    }
}
