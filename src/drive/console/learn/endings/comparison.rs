//! Compares the endings of different winners, to say whom each of them announces.

use std::collections::{BTreeMap, BTreeSet};

use super::wording::{is_bare_game_over, says_lost, says_nobody_won, says_seat_lost, says_tie};
use crate::drive::console::learn::sets::common_to_all;
use crate::games::Seat;

/// What a program says when a certain player has won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Announced {
    /// It names that player.
    Rightly,
    /// It names nobody, but says what it says for no other winner, such as "Well done!".
    Implied,
    /// It calls this other player the winner.
    Another(Seat),
    /// It says the same whoever has won.
    Nobody,
    Unclear,
}

/// What all the endings with one winner have in common.
pub struct EndingSummary {
    /// The words, pairs of words and labels in their closing lines.
    pub phrases: BTreeSet<String>,
    /// The labels that stand beside a word for winning.
    pub called_winner: BTreeSet<String>,
    /// The closing lines of the first of those endings.
    pub example: String,
}

pub struct EndingComparison<'a> {
    /// By the seat that won, or `None` for Cthulhu. The phrases that all winners share are taken out.
    summaries: BTreeMap<Option<Seat>, EndingSummary>,
    /// The labels that stand beside a word for winning whoever has won, such as "the" and "winner".
    always_called_winner: BTreeSet<String>,
    names: &'a [BTreeSet<String>],
}

impl<'a> EndingComparison<'a> {
    pub fn new(
        mut summaries: BTreeMap<Option<Seat>, EndingSummary>,
        names: &'a [BTreeSet<String>],
    ) -> Self {
        let shared_phrases = common_to_all(summaries.values().map(|own| own.phrases.clone()));
        for summary in summaries.values_mut() {
            summary.phrases = &summary.phrases - &shared_phrases;
        }
        let called_winner = summaries.values().map(|own| own.called_winner.clone());
        Self {
            always_called_winner: common_to_all(called_winner),
            summaries,
            names,
        }
    }

    /// What is announced for each winner that was seen.
    pub fn read_all(&self) -> BTreeMap<Option<Seat>, Announced> {
        let read = |winner: Option<Seat>| match winner {
            // With one winner there is nothing to compare.
            _ if self.summaries.len() < 2 => Announced::Unclear,
            Some(seat) => self.when_player_wins(seat),
            None => self.when_cthulhu_wins(),
        };
        let winners = self.summaries.keys();
        winners.map(|&winner| (winner, read(winner))).collect()
    }

    fn when_player_wins(&self, seat: Seat) -> Announced {
        let winner = Some(seat);
        let own = &self.summaries[&winner];
        let has_name = !self.names[seat].is_empty();
        let is_shared = self.is_shared_with_another_winner(winner);
        if self.is_called_winner(seat, own) {
            return Announced::Rightly;
        }
        if let Some(other) = self.loser_called_winner(winner) {
            // In "Ann tops Bo to win", both names stand by the word for winning, and Ann's may do so
            // whoever has won.
            if self.is_named_in(seat, &own.called_winner) {
                return Announced::Rightly;
            }
            if is_shared || has_name {
                return Announced::Another(other);
            }
        }

        let is_said_to_lose = says_seat_lost(&own.example, seat, &self.names[seat]);
        if self.is_named_in(seat, &own.phrases) {
            // If another winner's ending has the same names, only their order could tell.
            return if is_shared || is_said_to_lose {
                Announced::Unclear
            } else {
                Announced::Rightly
            };
        }
        if own.phrases.is_empty() || is_shared {
            return Announced::Nobody;
        }
        // The program may be calling a loser the winner, in words that are not recognised.
        let names_only_a_loser = has_name
            && !says_lost(&own.example)
            && self
                .losers(winner)
                .any(|other| self.is_named_only_in(other, own));
        if is_said_to_lose || own.says_only_game_over() || names_only_a_loser {
            Announced::Unclear
        } else {
            Announced::Implied
        }
    }

    fn when_cthulhu_wins(&self) -> Announced {
        let own = &self.summaries[&None];
        // This much of the name survives the usual misspellings.
        let names_cthulhu = own.phrases.iter().any(|phrase| phrase.contains("thul"));
        let is_shared = self.is_shared_with_another_winner(None);
        if let Some(player) = self.loser_called_winner(None)
            && (is_shared || !names_cthulhu)
        {
            Announced::Another(player)
        } else if names_cthulhu {
            Announced::Rightly
        } else if own.phrases.is_empty() || is_shared || says_tie(&own.example) {
            Announced::Nobody
        } else if says_nobody_won(&own.example) || own.says_only_game_over() {
            Announced::Unclear
        } else {
            Announced::Implied
        }
    }

    fn losers(&self, winner: Option<Seat>) -> impl Iterator<Item = Seat> {
        (0..self.names.len()).filter(move |&seat| Some(seat) != winner)
    }

    fn is_named_in(&self, seat: Seat, labels: &BTreeSet<String>) -> bool {
        !self.names[seat].is_disjoint(labels)
    }

    /// A word for winning alone convicts nobody: the name beside it must also change with the winner.
    fn is_called_winner(&self, seat: Seat, summary: &EndingSummary) -> bool {
        self.is_named_in(seat, &(&summary.called_winner - &self.always_called_winner))
    }

    fn loser_called_winner(&self, winner: Option<Seat>) -> Option<Seat> {
        let summary = &self.summaries[&winner];
        let mut losers = self.losers(winner);
        losers.find(|&seat| self.is_called_winner(seat, summary))
    }

    /// Whether some other winner gets exactly the same phrases.
    fn is_shared_with_another_winner(&self, winner: Option<Seat>) -> bool {
        let phrases = &self.summaries[&winner].phrases;
        let mut all = self.summaries.iter();
        all.any(|(&other, summary)| other != winner && summary.phrases == *phrases)
    }

    /// A name that comes in the endings of several winners is that of a loser who is being consoled.
    fn is_named_only_in(&self, seat: Seat, summary: &EndingSummary) -> bool {
        let names_seat = |summary: &EndingSummary| self.is_named_in(seat, &summary.phrases);
        let naming = self.summaries.values().filter(|other| names_seat(other));
        names_seat(summary) && naming.count() == 1
    }
}

impl EndingSummary {
    fn says_only_game_over(&self) -> bool {
        self.phrases.contains("game over") && is_bare_game_over(&self.example)
    }
}
