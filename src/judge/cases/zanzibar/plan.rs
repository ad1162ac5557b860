//! Schedules the games of Zanzibar that a console program plays at one table.
//!
//! Most games work through the rounds for each seat's roles, and then through the listed rounds. The
//! other games are each steered to a planned ending.

use super::endings::PlannedEnding;
use super::listed_rounds::ListedRounds;
use super::roles::RoleRounds;
use crate::drive::exam::{Cases, GameLimits, OpeningTotals, Plan};
use crate::games::turn::{Case, Position};
use crate::games::zanzibar::Zanzibar;
use crate::games::{HouseRules, Readings};
use crate::judge::checks::zanzibar::top_payout;

/// A longer game is slow to play again, and could overflow the stack of a program that loops by recursion.
const MOST_ROUNDS_IN_A_GAME: usize = 30;
/// An ending that takes more of the largest payments than this is written into the program's
/// variables. That leaves half of a game's rounds for the smaller payments.
const FARTHEST_ENDING_PLAYED_TO: u32 = MOST_ROUNDS_IN_A_GAME as u32 / 2;
/// The plan is given up after more games than this in which the program did not ask for any round.
const MOST_EMPTY_GAMES: usize = 20;
/// The first games show whether the program stops early, which decides how its endings are reached.
/// After them every second game is an ending, in case time runs out before the other rounds do.
const GAMES_BEFORE_ENDINGS: usize = 6;
/// If the deal is too small for a full payment, a game starts with this many of the largest payments
/// written in, except that one game in [`AS_DEALT_ONE_IN`] still tests the real start.
const WRITTEN_PAYMENTS: u32 = 5;
const AS_DEALT_ONE_IN: usize = 4;

pub struct ZanzibarPlan {
    house: HouseRules,
    role_rounds: RoleRounds,
    listed_rounds: ListedRounds,
    endings_left: Vec<PlannedEnding>,
    /// The ending that the present game is steered to, if it has one.
    ending: Option<PlannedEnding>,
    rounds_in_game: usize,
    games_started: usize,
    empty_games: usize,
}

impl ZanzibarPlan {
    pub fn new(
        house: HouseRules,
        listed: Cases<Zanzibar>,
        role_rounds: usize,
        endings: Vec<PlannedEnding>,
    ) -> Self {
        Self {
            house,
            role_rounds: RoleRounds::new(house, role_rounds),
            listed_rounds: ListedRounds::new(house, listed),
            endings_left: endings,
            ending: None,
            rounds_in_game: 0,
            games_started: 0,
            empty_games: 0,
        }
    }

    fn opening_for_ending(&self, ending: PlannedEnding, reach: &GameLimits) -> OpeningTotals {
        let dealt = &reach.dealt.tokens;
        let is_too_far = dealt[ending.winner] > FARTHEST_ENDING_PLAYED_TO * top_payout(self.house);
        if reach.stops_early || is_too_far {
            OpeningTotals::Written(ending.totals_before_last_round(self.house, dealt))
        } else {
            OpeningTotals::AsDealt
        }
    }

    fn opening_for_rounds(&self, reach: &GameLimits) -> OpeningTotals {
        let dealt = &reach.dealt.tokens;
        let largest_payment = top_payout(self.house);
        let is_deal_too_small = dealt.iter().any(|&held| held <= largest_payment);
        if is_deal_too_small && self.games_started % AS_DEALT_ONE_IN != 1 {
            let chips = (WRITTEN_PAYMENTS * largest_payment) as i32;
            OpeningTotals::Written(dealt.iter().map(|_| chips).collect())
        } else {
            OpeningTotals::AsDealt
        }
    }
}

impl Plan<Zanzibar> for ZanzibarPlan {
    fn next_game(&mut self, reach: &GameLimits) -> Option<OpeningTotals> {
        if self.games_started > 0 && self.rounds_in_game == 0 {
            self.empty_games += 1;
        }
        self.rounds_in_game = 0;
        self.games_started += 1;
        if self.empty_games > MOST_EMPTY_GAMES {
            return None;
        }

        let has_rounds = self.role_rounds.has_more() || self.listed_rounds.has_more();
        let is_time_for_ending =
            self.games_started > GAMES_BEFORE_ENDINGS && self.games_started.is_multiple_of(2);
        self.ending = if is_time_for_ending || !has_rounds {
            self.endings_left.pop()
        } else {
            None
        };
        match self.ending {
            Some(ending) => Some(self.opening_for_ending(ending, reach)),
            None => has_rounds.then(|| self.opening_for_rounds(reach)),
        }
    }

    fn next_turn(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Zanzibar>) -> bool,
    ) -> Option<Case<Zanzibar>> {
        if self.rounds_in_game == MOST_ROUNDS_IN_A_GAME {
            return None;
        }
        self.rounds_in_game += 1;
        if let Some(ending) = self.ending {
            ending.next_round(self.house, at)
        } else if self.role_rounds.has_more() {
            self.role_rounds.next_round(at, readings, can_play)
        } else {
            let is_first_of_game = self.rounds_in_game == 1;
            self.listed_rounds
                .next_round(at, is_first_of_game, readings, can_play)
        }
    }

    fn effort(&self) -> u32 {
        self.listed_rounds.effort()
    }
}
