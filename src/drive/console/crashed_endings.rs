//! Games that were played out before the program crashed. If it had named the winner by then, the
//! crash has spoiled no rule.

use super::profile::Profile;
use super::table::Followed;
use super::winner::{Announced, Announcements};
use crate::base::text::pattern;
use crate::drive::observed::Turn;
use crate::games::{Game, Seats, Winner};

/// Enough to see each seat win. Later ones count as breakdowns, so that turns like them are left out.
const ENOUGH: usize = 100;

/// Each last turn with its winner, and what was printed between its last roll and the crash.
pub struct CrashedEndings<G: Game>(Vec<(Turn<G>, Seats, String)>);

impl<G: Game> Default for CrashedEndings<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Game> CrashedEndings<G> {
    /// Says whether the turn was of use.
    pub fn add(&mut self, last: &Followed<G>, screen: &str) -> bool {
        let winners = match last.outcome.winner {
            Some(Winner::Seats(winners)) if winners.len() <= 1 && self.0.len() < ENOUGH => winners,
            _ => return false,
        };
        // A traceback may quote the very line that was to name the winner.
        let trace = pattern!(r"Traceback \(most recent|Exception in thread");
        let said = trace.split(&screen[last.last_roll..]).next();
        let turn = Turn {
            case: last.case.clone(),
            outcome: last.outcome.clone(),
            depth: None,
        };
        (self.0).push((turn, winners, said.unwrap_or_default().to_owned()));
        true
    }

    /// The turns whose winner was named. `clean` has the endings with no crash, which these must not blur.
    pub fn announced(
        self,
        clean: &Announcements,
        players: usize,
        profile: &Profile,
    ) -> Vec<Turn<G>> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let mut all = clean.clone();
        for (_, winners, said) in &self.0 {
            all.add_ending(*winners, said);
        }
        let read = all.read(players, profile);
        let is_named =
            |winners: &Seats| read.get(&winners.iter().next()) == Some(&Announced::Rightly);
        let named = self.0.into_iter().filter(|ending| is_named(&ending.1));
        named.map(|ending| ending.0).collect()
    }
}
