//! The lowest seed whose all-computer game does something.

use std::ops::ControlFlow;

use super::computers::Start;
use super::workers::{self, Seeds};
use crate::base::text::join;
use crate::games::{Game, GameId, Names, Seat, Seats, Setup, Tags, Visitor, cthulhu};

pub struct Search {
    pub game: GameId,
    pub setup: Setup,
    /// All must be exercised.
    pub rules: Tags,
    pub winner: Option<Champion>,
    pub seeds: Seeds,
    pub threads: usize,
}

#[derive(Clone, Copy)]
pub enum Champion {
    /// Alone or with others.
    Seat(Seat),
    Cthulhu,
}

/// How many seeds to try unless told: fewer at a crowded table, whose games cost more.
pub fn usual_limit(players: usize) -> u64 {
    40_000_000 / players.max(4) as u64
}

impl Search {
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
        let ids = join(self.game.info().rules_in(self.rules).map(|it| it.id), ", ");
        let rules = (self.rules != Tags::NONE).then(|| format!("exercises {ids}"));
        let names = Names::numbered(self.setup.tokens.len());
        let winner = self.winner.map(|winner| match winner {
            Champion::Seat(seat) => format!("is won by {}", &names[seat]),
            Champion::Cthulhu => "is won by Cthulhu".to_owned(),
        });
        join(rules.into_iter().chain(winner), " and ")
    }

    fn accepts(&self, exercised: Tags, winners: Option<Seats>) -> bool {
        let won = |winner| match winner {
            Champion::Seat(seat) => winners.is_some_and(|seats| seats.contains(seat)),
            Champion::Cthulhu => winners == Some(Seats::NONE),
        };
        exercised.contains(self.rules) && self.winner.is_none_or(won)
    }
}

impl Visitor for &Search {
    type Output = Option<u64>;

    fn visit<G: Game>(self) -> Option<u64> {
        let start = Start::<G>::new(&self.setup);
        let start_tags = G::INFO.start_tags(&self.setup);
        let fits = |&seed: &u64| {
            let mut exercised = start_tags;
            let ending = start.play(seed, |tags| exercised |= tags);
            self.accepts(exercised, ending.winners)
        };
        let search = |found: &mut Option<u64>, mut batch: Seeds| {
            *found = batch.find(fits);
            match found {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            }
        };
        let finds = workers::share(&self.seeds, self.threads, || None, search);
        finds.into_iter().flatten().min()
    }
}
