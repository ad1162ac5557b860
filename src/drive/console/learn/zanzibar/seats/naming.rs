//! Reads the order of play from the names that are printed with the rolls.

use std::collections::{BTreeSet, HashSet};

use super::planted::{MarkedHand, PlantedRound, complete_order};
use crate::drive::console::learn::names::{SeatLabels, is_among, line_with_roll, named_in};
use crate::drive::console::learn::sets::{only, share_of};
use crate::drive::console::learn::zanzibar::round::RolledRound;
use crate::drive::console::observe::screen::{labels, words_without_numbers};
use crate::games::Seat;

/// The share of rounds in which the names must work. It lets a round or two be misread, as the last
/// round of a game may be.
const NEARLY_ALWAYS: f64 = 0.85;
/// How far from a roll its player's name may stand. Further lines are likely to be about another player.
const NEAREST_LINES: usize = 4;

/// Where a roller's name is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NamePosition {
    /// On the line that shows the player's first roll.
    WithFirstRoll,
    /// Before the player's first roll.
    Before,
    /// After the player's last roll.
    After,
}

/// The names by which the screen says who rolls.
#[derive(Debug, Clone)]
pub struct RollerNames {
    pub labels: SeatLabels,
    pub position: NamePosition,
}

impl NamePosition {
    /// For each place of a round, the lines that may name its player, the nearest first.
    fn lines<'s>(self, round: &RolledRound, screen: &'s str) -> Vec<Vec<&'s str>> {
        let end_of_rolls = |place: usize| {
            let throws = &round.rollers[place].throws;
            throws[throws.len() - 1].end
        };
        let lines_at = |place: usize| {
            let first = &round.rollers[place].throws[0];
            match self {
                Self::WithFirstRoll => Vec::from_iter(line_with_roll(screen, first.end)),
                Self::Before => {
                    let start = place.checked_sub(1).map_or(0, end_of_rolls);
                    nearest_with_words(screen[start..first.start].lines().rev())
                }
                Self::After => nearest_with_words(screen[end_of_rolls(place)..].lines()),
            }
        };
        (0..round.rollers.len()).map(lines_at).collect()
    }
}

fn nearest_with_words<'s>(lines: impl Iterator<Item = &'s str>) -> Vec<&'s str> {
    let with_words = lines.filter(|line| line.contains(char::is_alphabetic));
    with_words.take(NEAREST_LINES).collect()
}

impl RollerNames {
    /// The seat of each place in a round, if the screen names them.
    pub fn order(&self, round: &RolledRound, screen: &str) -> Option<Vec<Seat>> {
        let nearest_name =
            |lines: &Vec<&str>| lines.iter().find_map(|line| named_in(line, &self.labels));
        let lines = self.position.lines(round, screen);
        let seats: Vec<Option<Seat>> = lines.iter().map(nearest_name).collect();
        complete_order(&seats)
    }

    pub(super) fn order_in(&self, planted: &PlantedRound) -> Option<Vec<Seat>> {
        self.order(&planted.round, &planted.screen)
    }

    /// The names that stand with the rolls, or else before them.
    pub(super) fn at_usual_position(
        candidates: &SeatLabels,
        rounds: &[PlantedRound],
    ) -> Option<Self> {
        [NamePosition::WithFirstRoll, NamePosition::Before]
            .into_iter()
            .find_map(|position| Self::at(position, candidates, rounds))
    }

    /// Keeps the `candidates` that stand at this position in nearly every round. `None` unless those
    /// nearly always give an order of play.
    pub(super) fn at(
        position: NamePosition,
        candidates: &SeatLabels,
        rounds: &[PlantedRound],
    ) -> Option<Self> {
        let labels_by_place = |planted: &PlantedRound| -> Vec<BTreeSet<String>> {
            let lines = position.lines(&planted.round, &planted.screen);
            lines.iter().map(|own| labels(&own.join("\n"))).collect()
        };
        let by_round: Vec<_> = rounds.iter().map(labels_by_place).collect();
        // Lines further from a roll may be another player's, so there a name may come at every place.
        let most_places = match position {
            NamePosition::WithFirstRoll => 1,
            _ => candidates.len(),
        };
        let is_name = |label: &String| {
            let stands_here = |by_place: &Vec<BTreeSet<String>>| {
                let places = by_place.iter().filter(|printed| is_among(label, printed));
                (1..=most_places).contains(&places.count())
            };
            share_of(&by_round, stands_here) >= NEARLY_ALWAYS
        };

        let mut labels = candidates.clone();
        for own in &mut labels {
            own.retain(is_name);
        }
        let names = Self { labels, position };
        let share_with_order = share_of(rounds, |planted| names.order_in(planted).is_some());
        (share_with_order >= NEARLY_ALWAYS).then_some(names)
    }

    /// Whether the seat that fares otherwise than the rest is nearly always the one that is named with
    /// the `marked` hand.
    pub(super) fn agrees_with_totals(&self, rounds: &[PlantedRound], marked: MarkedHand) -> bool {
        let paid = rounds.iter().filter(|planted| planted.odd_seat().is_some());
        let agrees = |planted: &PlantedRound| {
            let order = self.order_in(planted);
            order.map(|order| order[planted.place_of(marked)]) == planted.odd_seat()
        };
        share_of(paid, agrees) >= NEARLY_ALWAYS
    }

    /// Whether all the rollers of a round are named in the same words, in each of these rounds.
    pub(super) fn uses_one_sentence(&self, rounds: &[&PlantedRound]) -> bool {
        rounds.iter().all(|planted| {
            let lines = self.position.lines(&planted.round, &planted.screen);
            let sentences: HashSet<_> = lines.iter().map(|own| self.naming_sentence(own)).collect();
            only(sentences).flatten().is_some()
        })
    }

    /// The first of these lines that names a player, without its names and numbers.
    fn naming_sentence(&self, lines: &[&str]) -> Option<Vec<String>> {
        let mut lines = lines.iter();
        let line = lines.find(|line| named_in(line, &self.labels).is_some())?;
        let parts_of_names: Vec<&str> = self
            .labels
            .iter()
            .flatten()
            .flat_map(|label| label.split(' '))
            .collect();
        let mut words = words_without_numbers(line);
        words.retain(|word| !parts_of_names.contains(&word.as_str()));
        Some(words)
    }
}
