//! Learns whom a program announces as the winner. Games are played so that each seat wins, and the
//! announcement is whatever differs between their endings. The result is reported under the
//! `--explain` topic `winner`.
//!
//! If one game ends with "Ann voitti. Bye!" and another with "Bo voitti. Bye!", then "voitti" and "bye"
//! cancel out, and each ending is left with its winner's name. No knowledge of the language is needed.

mod comparison;
mod ranking;
mod wording;

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub use comparison::Announced;
use comparison::{EndingComparison, EndingSummary};
use ranking::ListMark;

use super::names::SeatLabels;
use super::sets::common_to_all;
use crate::drive::console::observe::screen::{
    labels, last_lines, plain, words, words_without_numbers,
};
use crate::drive::console::profile::Profile;
use crate::games::{Seat, Seats};

/// Further turns, or further endings with one winner, would cost time and hardly show a new line.
const MOST_EXAMPLES: usize = 1500;
/// How much of an ending a finding quotes.
const QUOTED_LINES: usize = 4;
/// It takes two lines of one form to make a list.
const SHORTEST_LIST: usize = 2;

/// What a program prints in ordinary turns, and at the ends of its games.
#[derive(Clone, Default)]
pub struct Announcements {
    turns: usize,
    /// For each [`form_of`] a line, the most times that it comes in one turn that ends no game.
    ordinary_lines: HashMap<String, usize>,
    /// By the seat that won, or `None` for Cthulhu.
    endings: BTreeMap<Option<Seat>, Vec<String>>,
    pub names: SeatLabels,
}

impl Announcements {
    /// `text` is what was printed in a turn that ended no game.
    pub fn add_turn(&mut self, text: &str) {
        self.turns += 1;
        if self.turns >= MOST_EXAMPLES {
            return;
        }
        let mut counts: HashMap<String, usize> = HashMap::new();
        for line in text.lines() {
            *counts.entry(form_of(line)).or_default() += 1;
        }
        for (form, count) in counts {
            let most = self.ordinary_lines.entry(form).or_default();
            *most = count.max(*most);
        }
    }

    /// `text` is all that follows the game's last roll. An ending with several winners is not kept.
    pub fn add_ending(&mut self, winners: Seats, text: &str) {
        let endings = self.endings.entry(winners.iter().next()).or_default();
        if winners.len() <= 1 && endings.len() < MOST_EXAMPLES {
            endings.push(plain(text).into_owned());
        }
    }

    /// What is announced for each winner that was seen.
    pub fn read(&self, profile: &Profile) -> BTreeMap<Option<Seat>, Announced> {
        let mut summaries = BTreeMap::new();
        for (&winner, endings) in &self.endings {
            if !endings.is_empty() {
                summaries.insert(winner, self.summary(endings, profile));
            }
        }
        let mut announced = EndingComparison::new(summaries, &self.names).read_all();

        let leaves_a_player_unnamed = announced
            .iter()
            .any(|(winner, &said)| winner.is_some() && said == Announced::Nobody);
        // Whether a ranking is announcement enough is for the teacher to say.
        if leaves_a_player_unnamed && self.ranks_the_players() {
            for said in announced.values_mut() {
                if *said == Announced::Nobody {
                    *said = Announced::Unclear;
                }
            }
        }
        announced
    }

    /// Which of several players who ran out together an ending names, if that can be told.
    pub fn chosen(&self, out: Seats, text: &str, profile: &Profile) -> Option<Seats> {
        let has_name = |seat: Seat| self.names.get(seat).is_some_and(|own| !own.is_empty());
        if !out.iter().all(has_name) {
            return None;
        }
        let named_in = |labels: &BTreeSet<String>| -> Seats {
            out.iter()
                .filter(|&seat| !self.names[seat].is_disjoint(labels))
                .collect()
        };
        let summary = self.summary(&[plain(text).into_owned()], profile);
        let called_winner = named_in(&summary.called_winner);
        let mentioned = named_in(&summary.phrases);
        // A name outside the clause about the winner may be a second winner's, or a loser's.
        let is_clear = called_winner.is_empty() || called_winner == mentioned;
        (is_clear && !mentioned.is_empty()).then_some(mentioned)
    }

    /// Whether this ending names its winner, although another ending with the same winner does not.
    pub fn names_winner_this_time(&self, winners: Seats, text: &str, profile: &Profile) -> bool {
        let names_winner = |ending: &str| self.chosen(winners, ending, profile).is_some();
        let mut endings = self
            .endings
            .get(&winners.iter().next())
            .into_iter()
            .flatten();
        names_winner(text) && endings.any(|ending| !names_winner(ending))
    }

    /// The last lines of a game with this winner, for a finding.
    pub fn example(&self, winner: Option<Seat>) -> Option<String> {
        let ending = self.endings.get(&winner)?.first()?;
        let closing = self.closing_lines(ending).join("\n");
        let is_blank = closing.trim().is_empty();
        let text = if is_blank { ending } else { &closing };
        Some(last_lines(text, QUOTED_LINES).trim().to_owned())
    }

    fn summary(&self, endings: &[String], profile: &Profile) -> EndingSummary {
        let closings: Vec<Vec<&str>> = endings
            .iter()
            .map(|ending| self.closing_lines(ending))
            .collect();
        let called_winner =
            endings
                .iter()
                .zip(&closings)
                .map(|(ending, closing)| match profile.winner(ending) {
                    Some(name) => labels(name),
                    None => wording::labels_called_winner(closing),
                });
        EndingSummary {
            phrases: common_to_all(closings.iter().map(|closing| phrases(closing))),
            called_winner: common_to_all(called_winner),
            example: closings[0].join("\n"),
        }
    }

    /// The lines of an ending that no ordinary turn has, less any that are part of a list of the players.
    fn closing_lines<'t>(&self, ending: &'t str) -> Vec<&'t str> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        let mut new_lines = Vec::new();
        for line in ending.lines() {
            let form = form_of(line);
            let ordinary_count = self.ordinary_lines.get(&form).copied().unwrap_or(0);
            let count = counts.entry(form).or_default();
            *count += 1;
            if *count > ordinary_count {
                new_lines.push(line);
            }
        }
        // A banner that repeats the winner's name is no list.
        new_lines.dedup_by_key(|line| words(line));

        // A list is sought among all the lines, since only some of its lines may be new.
        let mut all_lines: Vec<&str> = ending.lines().collect();
        all_lines.dedup_by_key(|line| words(line));
        let all_forms: Vec<String> = all_lines
            .into_iter()
            .map(|line| self.form_without_names(line))
            .collect();
        new_lines.retain(|line| !self.is_in_list_of_players(line, &all_forms));
        new_lines
    }

    /// `all_forms` has the [`Self::form_without_names`] of each line of the ending.
    fn is_in_list_of_players(&self, line: &str, all_forms: &[String]) -> bool {
        let form = self.form_without_names(line);
        let lines_alike = all_forms.iter().filter(|other| **other == form).count();
        let players = self.names.len();
        // All but the winner may be listed as mad, in a line that ordinary turns have for fewer players.
        let lists_losers = lines_alike >= (players - 1).max(SHORTEST_LIST)
            && self.ordinary_lines.contains_key(&form_of(line));
        !form.is_empty() && (lines_alike >= players || lists_losers)
    }

    fn form_without_names(&self, line: &str) -> String {
        let mut words = words_without_numbers(line);
        words.retain(|word| !self.names.iter().any(|own| own.contains(word)));
        words.join(" ")
    }

    /// Whether the endings of several players all set the winner apart in a list, in the same way.
    fn ranks_the_players(&self) -> bool {
        let by_player: Vec<(Seat, &Vec<String>)> = self
            .endings
            .iter()
            .filter_map(|(&winner, endings)| Some((winner?, endings)))
            .collect();
        let is_always_used = |mark: ListMark| {
            by_player.iter().all(|&(winner, endings)| {
                let mut endings = endings.iter();
                endings.all(|ending| mark.singles_out(winner, ending, &self.names))
            })
        };
        by_player.len() > 1 && ListMark::ALL.into_iter().any(is_always_used)
    }
}

/// A line without its numbers, by which it is known when it comes again.
fn form_of(line: &str) -> String {
    words_without_numbers(line).join(" ")
}

/// Each word, each label, and each two words in a row, so that the same words in another order differ.
fn phrases(lines: &[&str]) -> BTreeSet<String> {
    let mut phrases = BTreeSet::new();
    for line in lines {
        let words = words(line);
        phrases.extend(words.windows(2).map(|pair| pair.join(" ")));
        phrases.extend(words);
        phrases.extend(labels(line));
    }
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `ending` is given the winner's name and the loser's.
    fn read(ending: fn(&str, &str) -> String) -> Vec<Announced> {
        let mut announcements = Announcements {
            names: ["ann", "bo"].map(labels).to_vec(),
            ..Announcements::default()
        };
        announcements.add_turn("Ann has 3 chips\nBo has 37 chips\n");
        announcements.add_ending(Seats::only(0), &ending("Ann", "Bo"));
        announcements.add_ending(Seats::only(1), &ending("Bo", "Ann"));
        let announced = announcements.read(&Profile::default());
        announced.into_values().collect()
    }

    #[test]
    fn the_winner_is_what_differs_between_endings() {
        assert_eq!(
            read(|winner, _| format!("{winner} voitti\nBye")),
            [Announced::Rightly; 2]
        );
        assert_eq!(
            read(|_, loser| format!("{loser} wins!")),
            [1, 0].map(Announced::Another)
        );
        assert_eq!(
            read(|_, _| "Thanks for playing".to_owned()),
            [Announced::Nobody; 2]
        );
    }
}
