//! How a turn ends, in the engine or in a program.

use arrayvec::ArrayVec;

use super::cthulhu_rolls::RollByRoll;
use super::position::{MOST_SEATS, Position, Totals};
use crate::base::text::join;
use crate::games::names::default_name;
use crate::games::{Game, Names, Seat, Seats, Winner};

/// What a program did not say or show is `None`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub tokens: Totals,
    /// Who casts or leads next. The seat after the last stands for anyone who is not at the table.
    pub next: Option<Seat>,
    /// Winners in every seat stand for a game that ended with no one player named.
    pub winner: Option<Winner>,
    /// How often each player rolled, in the order of play. Eyes are not counted.
    pub rolls: Option<ArrayVec<u8, MOST_SEATS>>,
    /// Whether the totals at the turn's end were never seen, so that `tokens` are earlier ones.
    pub lacks_totals: bool,
    /// In Zanzibar, the place in the order of play of someone who wanted another roll, within the
    /// limit, and did not get it.
    pub refused_roll: Option<usize>,
    /// In Cthulhu Dice, each roll by itself.
    pub roll_by_roll: Option<Box<RollByRoll>>,
}

impl Outcome {
    pub fn new(tokens: Totals, next: Option<Seat>, winner: Option<Winner>) -> Self {
        Self {
            tokens,
            next,
            winner,
            rolls: None,
            lacks_totals: false,
            refused_roll: None,
            roll_by_roll: None,
        }
    }

    /// "tokens 3 1 2 2; Player 2 casts next".
    pub fn describe<G: Game>(&self, names: &Names) -> String {
        let mut parts = Vec::new();
        if !self.lacks_totals {
            parts.push(format!("{}s {}", G::INFO.token, join(&self.tokens, " ")));
        }
        if let Some(Winner::Seats(winners)) = self.winner {
            parts.push(self.describe_ending::<G>(winners, names));
        } else if let Some(next) = self.next {
            parts.push(self.describe_next::<G>(next, names));
        } else if self.winner == Some(Winner::None) {
            parts.push("the game goes on".to_owned());
        }
        parts.join("; ")
    }

    fn describe_ending<G: Game>(&self, winners: Seats, names: &Names) -> String {
        if winners.is_empty() {
            return "Cthulhu wins".to_owned();
        }
        if winners.len() == self.tokens.len() {
            let could_go_on = Position::of::<G>(&self.tokens, 0).is_some();
            return if could_go_on {
                "the game ends".to_owned()
            } else {
                "the game ends, with no one player named as the winner".to_owned()
            };
        }
        let who = join(winners.iter().map(|seat| name_of(seat, names)), " and ");
        let verb = if winners.len() == 1 { "wins" } else { "win" };
        format!("{who} {verb}")
    }

    fn describe_next<G: Game>(&self, next: Seat, names: &Names) -> String {
        let who = if next == self.tokens.len() {
            "someone who is not at the table".to_owned()
        } else {
            name_of(next, names)
        };
        format!("{who} {} next", G::INFO.opens)
    }
}

/// A program may name a seat that has no player.
fn name_of(seat: Seat, names: &Names) -> String {
    if seat < names.players() {
        names[seat].to_owned()
    } else {
        default_name(seat)
    }
}
