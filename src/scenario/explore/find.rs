//! Finds the lowest seed whose all-computer game exercises some rules, or has a certain winner.

use std::ops::ControlFlow;

use super::computers::ComputerGames;
use super::workers::{self, Seeds};
use crate::base::text::join;
use crate::games::{Game, GameId, GameVisitor, Names, Seat, Seats, Setup, Tags, cthulhu};

/// How many seeds to try unless told. A rule that so many games miss is too rare to wait for.
const USUAL_SEEDS: u64 = 10_000_000;
/// A table with more players than this gets fewer seeds, since its games cost more.
const USUAL_PLAYERS: u64 = 4;

pub struct SeedSearch {
    pub game: GameId,
    pub setup: Setup,
    /// The game must exercise all of these.
    pub rules: Tags,
    pub winner: Option<WantedWinner>,
    pub seeds: Seeds,
    pub threads: usize,
}

#[derive(Clone, Copy)]
pub enum WantedWinner {
    /// Alone or with others.
    Seat(Seat),
    Cthulhu,
}

/// How many seeds to try at this table, unless told.
pub fn usual_limit(players: usize) -> u64 {
    USUAL_SEEDS * USUAL_PLAYERS / USUAL_PLAYERS.max(players as u64)
}

impl SeedSearch {
    pub fn run(&self) -> Option<u64> {
        if self.needs_a_human() {
            return None;
        }
        self.game.visit(self)
    }

    /// Whether a rule is wanted that no computer player can exercise.
    pub fn needs_a_human(&self) -> bool {
        self.game == GameId::Cthulhu && self.rules.contains(cthulhu::rules::EYE_HUMAN)
    }

    /// Completes "a game that ...".
    pub fn wanted(&self) -> String {
        let mut demands = Vec::new();
        if self.rules != Tags::NONE {
            let ids = self.game.info().rules_in(self.rules).map(|rule| rule.id);
            demands.push(format!("exercises {}", join(ids, ", ")));
        }
        match self.winner {
            Some(WantedWinner::Seat(seat)) => {
                let names = Names::numbered(self.setup.tokens.len());
                demands.push(format!("is has_won by {}", &names[seat]));
            }
            Some(WantedWinner::Cthulhu) => demands.push("is has_won by Cthulhu".to_owned()),
            None => {}
        }
        demands.join(" and ")
    }

    fn accepts(&self, exercised: Tags, winners: Option<Seats>) -> bool {
        let has_won = |winner| match winner {
            WantedWinner::Seat(seat) => winners.is_some_and(|seats| seats.contains(seat)),
            WantedWinner::Cthulhu => winners == Some(Seats::NONE),
        };
        exercised.contains(self.rules) && self.winner.is_none_or(has_won)
    }
}

impl GameVisitor for &SeedSearch {
    type Output = Option<u64>;

    fn visit<G: Game>(self) -> Option<u64> {
        let computers = ComputerGames::<G>::new(&self.setup);
        let start_tags = G::INFO.start_tags(&self.setup);
        let is_wanted = |&seed: &u64| {
            let mut exercised = start_tags;
            let end = computers.play(seed, |tags| exercised |= tags);
            self.accepts(exercised, end.winners)
        };
        let search_batch = |found: &mut Option<u64>, mut batch: Seeds| {
            *found = batch.find(is_wanted);
            match found {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            }
        };
        let finds = workers::share_seeds(&self.seeds, self.threads, || None, search_batch);
        finds.into_iter().flatten().min()
    }
}
