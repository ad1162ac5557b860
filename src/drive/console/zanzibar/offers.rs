//! Rolls that a human wanted and did not get. Stopping is a program's own affair, so this takes a
//! player who is asked at other times, and who is left with a poor hand that loses so far.

use std::collections::{BTreeMap, BTreeSet};

use super::progress::Progress;
use crate::base::text::plural;
use crate::drive::console::screen::quote;
use crate::drive::console::terminal::Terminal;
use crate::drive::observed::Slip;
use crate::games::Seat;
use crate::games::zanzibar::Roll;
use crate::games::zanzibar::rules::{THREE_ROLLS, Triples};

/// No program stops a player on a hand up to this one because it is good enough.
const POOR: Roll = Roll([6, 5, 5]);
/// Fewer could be rounds that were misread.
const ENOUGH_DENIALS: usize = 4;

/// A seat, and whether it leads.
type Role = (Seat, bool);

#[derive(Default)]
pub struct Offers {
    asked: BTreeSet<Role>,
    /// How many, and the one in the shortest real game.
    denials: BTreeMap<Role, (usize, Option<(usize, Slip)>)>,
}

impl Offers {
    pub fn add(&mut self, round: &Progress, rolls: &[Vec<Roll>], terminal: &Terminal) {
        let strength = |roll: &Roll| roll.strength(Triples::Equal);
        for (place, player) in round.players.iter().enumerate() {
            let (role, made) = ((player.seat, place == 0), player.throws.len());
            self.asked.extend(player.was_asked.then_some(role));
            let best = rolls[place].iter().map(strength).max();
            let is_losing = rolls[..place]
                .iter()
                .flatten()
                .all(|other| Some(strength(other)) > best);
            let wanted = round.plan[place].len().min(round.limit(place));
            if made >= wanted || best > Some(strength(&POOR)) || !is_losing {
                continue;
            }
            let (count, example) = self.denials.entry(role).or_default();
            *count += 1;
            let length = terminal.screen.len();
            if terminal.is_real() && example.as_ref().is_none_or(|known| length < known.0) {
                let who = if place == 0 {
                    "leads"
                } else {
                    "follows the leader"
                };
                let case = format!(
                    "In the last round below, Player {} {who}, has a poor hand and wants to roll again.",
                    player.seat + 1
                );
                let expected = format!("up to {}", plural(round.limit(place), "roll"));
                let actual = format!("only {}", plural(made, "roll"));
                *example = Some((
                    length,
                    Slip::new(
                        THREE_ROLLS,
                        &case,
                        &expected,
                        &actual,
                        quote(&terminal.screen),
                    ),
                ));
            }
        }
    }

    pub fn slip(&self) -> Option<Slip> {
        let denials = self.asked.iter().filter_map(|role| self.denials.get(role));
        let examples = denials
            .filter(|denials| denials.0 >= ENOUGH_DENIALS)
            .flat_map(|denials| &denials.1);
        examples
            .min_by_key(|example| example.0)
            .map(|example| example.1.clone())
    }
}
