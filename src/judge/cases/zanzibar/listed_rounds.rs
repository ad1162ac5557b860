//! Plays a fixed list of rounds within real console games. Only a listed round's dice and decisions
//! are used. The chips and the leader are those of the game in progress.

use std::collections::VecDeque;

use super::roles::{leaves_enough_chips, one_roll_round};
use crate::drive::exam::Cases;
use crate::games::turn::{Case, Position};
use crate::games::zanzibar::{HandKind, Zanzibar};
use crate::games::{HouseRules, Readings};

/// The next round is picked from this many, so that one can usually be found which leaves nobody short
/// of chips.
const LOOKAHEAD: usize = 16;

pub struct ListedRounds {
    house: HouseRules,
    cases: Cases<Zanzibar>,
    /// The next few rounds to play.
    waiting: VecDeque<Case<Zanzibar>>,
    /// How many of `cases` have been moved to `waiting`.
    taken: usize,
}

impl ListedRounds {
    pub fn new(house: HouseRules, cases: Cases<Zanzibar>) -> Self {
        Self {
            house,
            cases,
            waiting: VecDeque::new(),
            taken: 0,
        }
    }

    pub fn has_more(&self) -> bool {
        self.taken < self.cases.len() || !self.waiting.is_empty()
    }

    /// How many times as long as the usual list this list is.
    pub fn effort(&self) -> u32 {
        let usual = self.cases.listed.len().max(1);
        (self.cases.len() / usual).max(1) as u32
    }

    /// Rounds that the program cannot be given are dropped.
    pub fn next_round(
        &mut self,
        at: &Position,
        is_first_of_game: bool,
        readings: Readings,
        can_play: &dyn Fn(&Case<Zanzibar>) -> bool,
    ) -> Option<Case<Zanzibar>> {
        let moved_here = |case: &Case<Zanzibar>| Case {
            tokens: at.tokens.clone(),
            first: at.first,
            ..case.clone()
        };
        loop {
            self.refill();
            if self.waiting.is_empty() {
                return None;
            }
            let mut waiting = self.waiting.iter();
            let place =
                match waiting.position(|case| leaves_enough_chips(&moved_here(case), readings)) {
                    Some(place) => place,
                    // The chips are never more even than at the start, so waiting would not help.
                    None if is_first_of_game => 0,
                    None => return Some(self.round_that_pays_the_poorest(at)),
                };
            let case = moved_here(&self.waiting.remove(place)?);
            if can_play(&case) {
                return Some(case);
            }
        }
    }

    fn refill(&mut self) {
        while self.waiting.len() < LOOKAHEAD && self.taken < self.cases.len() {
            self.waiting
                .push_back(self.cases.get(self.taken).into_owned());
            self.taken += 1;
        }
    }

    fn round_that_pays_the_poorest(&self, at: &Position) -> Case<Zanzibar> {
        let players = at.tokens.len();
        let poorest = (0..players)
            .min_by_key(|&seat| at.tokens[seat])
            .unwrap_or(0);
        let top = (poorest + 1) % players;
        one_roll_round(self.house, at, poorest, top, HandKind::OneTwoThree)
    }
}
