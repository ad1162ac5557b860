//! Learns whose rolls are whose. `play/` plants the lowest hand at each place in turn, and the total
//! that then fares otherwise than the rest is that player's. Where the screen names the rollers, the
//! names are checked against that, and then serve for every round. The result is reported under the
//! `--explain` topic `rolls`.
//!
//! With two players, the totals alone cannot tell a right program from one whose chips go the wrong
//! way and whose seats are the other way round. Only a name that stands both by a player's rolls and
//! by a total settles that.

mod naming;
mod planted;

use naming::{NamePosition, RollerNames};
pub use planted::PlantedRound;
use planted::{MOSTLY, MarkedHand, MeasuredOrder};

use crate::drive::console::learn::names::{self, Heading, SeatLabels};
use crate::drive::console::learn::sets::share_of;
use crate::drive::console::observe::seat_order::{renumber, reordered};
use crate::games::Seat;

#[derive(Debug, Clone)]
pub struct Seating {
    /// The seat of each place in the first round.
    pub first_order: Vec<Seat>,
    /// Set if the screen says who rolls.
    pub naming: Option<RollerNames>,
    /// Whether the seat that fares otherwise than the rest is that of the highest hand.
    pub goes_by_high: bool,
    /// Whether the chips might as well be going the wrong way, between players the other way round.
    pub is_direction_in_doubt: bool,
    /// Whether the lowest hand mostly comes off worse. It takes more than two players to show that.
    pub is_reversed: bool,
}

/// What else bears on which total is whose.
pub struct SeatingHints {
    pub beside_totals: SeatLabels,
    /// The total that comes first on the screen or in the source, if the totals have an order.
    pub first_total: Option<Seat>,
    /// Whether the totals are one list, so that "Player 2" means its second.
    pub are_numbered: bool,
    /// Whether the program draws a random number before the game, which may decide who leads.
    pub has_drawn_lots: bool,
    /// Whether the chips go to the higher hand, if a larger table has shown that.
    pub is_reversed: Option<bool>,
}

/// The planted rounds, with what the totals alone say of them.
struct SeatingEvidence<'a> {
    rounds: &'a [PlantedRound],
    /// Those that opened a game.
    first_rounds: Vec<&'a PlantedRound>,
    players: usize,
    hints: &'a SeatingHints,
    marked: MarkedHand,
}

impl Seating {
    /// `None` if neither the totals nor the names say who is who.
    pub fn of(rounds: &[PlantedRound], players: usize, hints: &SeatingHints) -> Option<Self> {
        let evidence = SeatingEvidence::new(rounds, players, hints);
        match evidence.names_of_totals() {
            Some(names) => evidence.seating_by_names(names),
            None => evidence.seating_by_totals(),
        }
    }

    /// `order` lists the old seats in their new order.
    pub fn reseat(&mut self, order: &[Seat]) {
        renumber(&mut self.first_order, order);
        if let Some(names) = &mut self.naming {
            names.labels = reordered(&names.labels, order);
        }
    }
}

/// The seat of each place in some rounds that all have the same order, and the share of those rounds
/// that bear it out. `by_high` is as [`Seating::goes_by_high`].
pub fn order_by_effect(
    rounds: &[&PlantedRound],
    players: usize,
    by_high: bool,
) -> Option<(Vec<Seat>, f64)> {
    let order = MeasuredOrder::of(rounds, players, MarkedHand::new(by_high))?;
    Some((order.seats, order.agreement))
}

impl<'a> SeatingEvidence<'a> {
    fn new(rounds: &'a [PlantedRound], players: usize, hints: &'a SeatingHints) -> Self {
        let first_rounds: Vec<_> = rounds.iter().filter(|round| round.is_first).collect();
        let agreement = |marked: MarkedHand| {
            let order = MeasuredOrder::of(&first_rounds, players, marked);
            order.map_or(0.0, |order| order.agreement)
        };
        let highest_fits_better = agreement(MarkedHand::Highest) > agreement(MarkedHand::Lowest);
        Self {
            rounds,
            first_rounds,
            players,
            hints,
            marked: MarkedHand::new(hints.is_reversed.unwrap_or(highest_fits_better)),
        }
    }

    /// Names that stand by the rolls and are tied to the totals, so that they say who is who whichever
    /// way the chips go.
    fn names_of_totals(&self) -> Option<RollerNames> {
        RollerNames::at_usual_position(&self.hints.beside_totals, self.rounds)
            .or_else(|| RollerNames::at_usual_position(&self.numbered_names()?, self.rounds))
    }

    /// If two totals are one list, "Player 1" and "Player 2" are its first and second, even where
    /// those names stand by no total.
    fn numbered_names(&self) -> Option<SeatLabels> {
        if self.players != 2 || !self.hints.are_numbered || self.hints.has_drawn_lots {
            return None;
        }
        let labels: Vec<String> = self
            .labels_in_headings(&[0, 1])
            .into_iter()
            .flatten()
            .collect();
        // Both numbers must come with the word, which rules out "Roll 1".
        let titles: Vec<&str> = labels
            .iter()
            .filter_map(|label| label.strip_suffix(" 1"))
            .filter(|title| labels.contains(&format!("{title} 2")))
            .collect();
        let with_number = |number| titles.iter().map(move |title| format!("{title} {number}"));
        Some(vec![with_number(1).collect(), with_number(2).collect()])
    }

    /// The labels that head each place's rolls in the first rounds, given to the seats in `order`.
    fn labels_in_headings(&self, order: &[Seat]) -> SeatLabels {
        let mut headings = Vec::new();
        for planted in &self.first_rounds {
            for (&seat, roller) in order.iter().zip(&planted.round.rollers) {
                let first = &roller.throws[0];
                headings.push((seat, Heading::at(&planted.screen, first.start, first.end)));
            }
        }
        names::in_headings(&headings, order.len())
    }

    fn seating_by_names(&self, names: RollerNames) -> Option<Seating> {
        let rereading = self.reread_as_following_rolls(&names);
        // The second reading was chosen because it suits the totals, so it cannot confirm them.
        let is_in_doubt = rereading.is_some() && self.could_go_either_way();
        let names = rereading.unwrap_or(names);
        let first_order = self.rounds.iter().find_map(|round| names.order_in(round))?;
        Some(self.seating(first_order, Some(names), is_in_doubt))
    }

    /// A name that stands before one player's rolls may be the end of the previous player's. The names
    /// are read in that way if it agrees with the totals and the first reading does not.
    fn reread_as_following_rolls(&self, names: &RollerNames) -> Option<RollerNames> {
        if names.position != NamePosition::Before
            || names.agrees_with_totals(self.rounds, self.marked)
        {
            return None;
        }
        let following = RollerNames::at(NamePosition::After, &names.labels, self.rounds)?;
        // Where one sentence heads every player's rolls, whatever follows them is the next heading.
        let are_headings = names.uses_one_sentence(&self.first_rounds)
            && !following.uses_one_sentence(&self.first_rounds);
        let agrees = following.agrees_with_totals(self.rounds, self.marked);
        (agrees && !are_headings).then_some(following)
    }

    fn seating_by_totals(&self) -> Option<Seating> {
        let first_order = MeasuredOrder::of(&self.first_rounds, self.players, self.marked)?.seats;
        // Words such as "first" and "second" go with places. Unlike names, they never change their order.
        let go_with_seats = |names: &RollerNames| {
            let mut orders = self.rounds.iter().filter_map(|round| names.order_in(round));
            names.agrees_with_totals(self.rounds, self.marked)
                || orders.any(|order| order != first_order)
        };
        let labels = self.labels_in_headings(&first_order);
        let names = RollerNames::at_usual_position(&labels, self.rounds).filter(go_with_seats);
        // If the second total seems to lead without a draw for it, the chips may be going the wrong way.
        let has_likely_leader =
            self.hints.has_drawn_lots || self.hints.first_total == Some(first_order[0]);
        let is_in_doubt = self.could_go_either_way() && !has_likely_leader;
        Some(self.seating(first_order, names, is_in_doubt))
    }

    /// Whether the totals leave it open which way the chips go.
    fn could_go_either_way(&self) -> bool {
        self.players == 2 && self.hints.is_reversed.is_none()
    }

    fn seating(
        &self,
        first_order: Vec<Seat>,
        naming: Option<RollerNames>,
        is_direction_in_doubt: bool,
    ) -> Seating {
        let marked_hand_pays = share_of(self.rounds, PlantedRound::odd_seat_pays) > MOSTLY;
        Seating {
            first_order,
            naming,
            goes_by_high: self.marked == MarkedHand::Highest,
            is_direction_in_doubt,
            is_reversed: match self.marked {
                MarkedHand::Lowest => marked_hand_pays,
                MarkedHand::Highest => !marked_hand_pays,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drive::console::learn::zanzibar::round::{RolledRound, Roller, Throw};
    use crate::drive::console::observe::screen::labels;

    /// Ann rolls and then Bo, each under this heading. The player at `low` gains `low_gains`.
    fn planted(heading: fn(&str) -> String, low: usize, low_gains: i32) -> PlantedRound {
        let mut screen = String::new();
        let mut rollers = Vec::new();
        for name in ["Ann", "Bo"] {
            screen += &heading(name);
            let throw = Throw {
                dice: vec![2, 2, 3],
                start: screen.len(),
                end: screen.len(),
            };
            screen += "2 2 3\n";
            rollers.push(Roller {
                throws: vec![throw],
                ..Roller::default()
            });
        }
        let mut after = [20 - low_gains; 2];
        after[low] = 20 + low_gains;
        PlantedRound {
            round: RolledRound {
                rollers,
                before: [20, 20].into_iter().collect(),
                after: after.into_iter().collect(),
                ..RolledRound::default()
            },
            low,
            high: 1 - low,
            screen,
            is_first: true,
        }
    }

    fn seating(heading: fn(&str) -> String, low_gains: i32, beside_totals: [&str; 2]) -> Seating {
        let hints = SeatingHints {
            beside_totals: beside_totals.map(labels).to_vec(),
            first_total: Some(0),
            are_numbered: false,
            has_drawn_lots: false,
            is_reversed: None,
        };
        let rounds = [0, 1, 0, 1].map(|low| planted(heading, low, low_gains));
        Seating::of(&rounds, 2, &hints).unwrap()
    }

    #[test]
    fn names_tell_chips_that_go_the_wrong_way_from_players_the_other_way_round() {
        let named = seating(|name| format!("It is {name}'s go\n"), -1, ["Ann", "Bo"]);
        assert_eq!(named.first_order, [0, 1]);
        assert!(!named.is_direction_in_doubt);

        let nameless = seating(|_| "Next\n".to_owned(), -1, ["", ""]);
        assert_eq!(nameless.first_order, [1, 0]);
        assert!(nameless.is_direction_in_doubt);

        let nameless_and_right = seating(|_| "Next\n".to_owned(), 1, ["", ""]);
        assert!(!nameless_and_right.is_direction_in_doubt);
    }
}
