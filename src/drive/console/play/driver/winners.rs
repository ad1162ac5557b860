//! What a program calls its players, and whom it names at the end of each game.
//!
//! One ending says little by itself, so the text of turns and endings is collected during an exam,
//! and read when the exam is over. Only then do the logged games get the winner who was named.

use std::collections::BTreeMap;

use crate::base::text::pattern;
use crate::drive::console::learn::endings::{Announced, Announcements};
use crate::drive::console::learn::names::{self, Heading};
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::play::followed::{AfterTurn, FollowedTurn};
use crate::drive::console::play::game_log::{GameLog, LoggedTurn};
use crate::drive::console::profile::Profile;
use crate::games::{Game, Names, Seat, Seats, Winner};

/// Enough that a word which heads all of one seat's rolls is that seat's own.
const MOST_HEADINGS: usize = 600;

#[derive(Default)]
pub struct NamedWinners {
    headings: Vec<(Seat, Heading)>,
    /// The text of ordinary turns, and of the endings at which the program did not break down.
    clean_endings: Announcements,
    /// These are kept apart, because an ending that is cut short would blur what the others share.
    broken_endings: Vec<BrokenEnding>,
    /// What the program says when each seat has won, or under `None` when everyone is out.
    pub announced: BTreeMap<Option<Seat>, Announced>,
    /// The same, going by the broken endings too.
    announced_before_breakdown: BTreeMap<Option<Seat>, Announced>,
}

/// The end of a game that was won, at which the program broke down.
struct BrokenEnding {
    winners: Seats,
    /// What it printed before the error.
    text: String,
}

impl NamedWinners {
    /// Collects the text of a turn whose winner is still the one that its totals give.
    pub fn add_turn<G: Game>(&mut self, turn: &LoggedTurn<G>, screen: &str, standings: &Standings) {
        let followed = &turn.followed;
        if self.headings.len() < MOST_HEADINGS && followed.counts() {
            self.headings.extend_from_slice(&followed.headings);
        }
        let closing_text = screen
            .get(followed.screen_at_last_roll..)
            .unwrap_or_default();
        match (&followed.after, winners_by_totals(followed)) {
            (AfterTurn::NextTurn(_), _) => {
                let text = screen.get(turn.screen.start..).unwrap_or_default();
                self.clean_endings.add_turn(text);
            }
            (AfterTurn::GameOver, Some(winners)) => {
                self.clean_endings.add_ending(winners, closing_text);
            }
            // A program that stops after its first turn has no other turn to show what is ordinary.
            // What follows its list of totals may still name a winner, so that part is left out.
            (AfterTurn::GameOver, None) => {
                self.clean_endings
                    .add_turn(&up_to_last_total(closing_text, standings));
            }
            (AfterTurn::Breakdown(_), Some(winners)) => {
                let text = before_traceback(closing_text).to_owned();
                self.broken_endings.push(BrokenEnding { winners, text });
            }
            (AfterTurn::Breakdown(_), None) => {}
        }
    }

    /// Works out whom the endings so far name. Returns the players' names as `screen` spells them,
    /// if they can be found.
    pub fn read_endings(
        &mut self,
        standings: &Standings,
        players: usize,
        screen: &str,
        profile: &Profile,
    ) -> Option<Names> {
        let in_headings = names::in_headings(&self.headings, players);
        let beside_totals = names::beside_totals(standings);
        self.clean_endings.names = in_headings
            .iter()
            .zip(&beside_totals)
            .map(|(in_headings, beside_totals)| in_headings | beside_totals)
            .collect();
        self.announced = self.clean_endings.read(profile);
        if !self.broken_endings.is_empty() {
            let mut all_endings = self.clean_endings.clone();
            for ending in &self.broken_endings {
                all_endings.add_ending(ending.winners, &ending.text);
            }
            self.announced_before_breakdown = all_endings.read(profile);
        }
        names::spelt(&beside_totals, &in_headings, screen)
    }

    /// The lines that close a game with this winner.
    pub fn example_ending(&self, winner: Option<Seat>) -> Option<String> {
        self.clean_endings.example(winner)
    }

    /// Gives a game the winner whom the program names, in place of the one that its totals give.
    pub fn apply_to<G: Game>(&self, game: &mut GameLog<G>, profile: &Profile) {
        let Some(turn) = game.turns.last() else {
            return;
        };
        let Some(winners) = winners_by_totals(&turn.followed) else {
            return;
        };
        let named = self.named(winners, &turn.followed, game.closing_text(turn), profile);
        let winner = named.map(|seats| Winner::Seats(turn.followed.to_case_seats(seats)));
        if let Some(turn) = game.turns.last_mut() {
            turn.followed.outcome.winner = winner;
        }
    }

    /// The seats that the program names after a last turn with these `winners`, if that can be told.
    fn named<G: Game>(
        &self,
        winners: Seats,
        turn: &FollowedTurn<G>,
        closing_text: &str,
        profile: &Profile,
    ) -> Option<Seats> {
        let winner = winners.iter().next();
        let is_shared = winners.len() > 1;
        if turn.has_broken_down() {
            let announced = self.announced_before_breakdown.get(&winner);
            return (!is_shared && announced == Some(&Announced::Rightly)).then_some(winners);
        }
        if is_shared {
            return self.clean_endings.chosen(winners, closing_text, profile);
        }
        Some(match self.announced.get(&winner) {
            Some(Announced::Another(seat)) => Seats::only(*seat),
            // A program may name its winner only at times, as when it tests for exactly 0 chips.
            Some(Announced::Nobody)
                if self
                    .clean_endings
                    .names_winner_this_time(winners, closing_text, profile) =>
            {
                winners
            }
            // Every seat at once stands for a game that ends with no winner.
            Some(Announced::Nobody) => (0..turn.program_seats.len()).collect(),
            _ => winners,
        })
    }
}

/// The program's seats that have won by the totals, if the turn ended a game that was won.
fn winners_by_totals<G: Game>(turn: &FollowedTurn<G>) -> Option<Seats> {
    match turn.outcome.winner {
        Some(Winner::Seats(seats)) if seats.len() < turn.program_seats.len() => {
            Some(turn.to_program_seats(seats))
        }
        _ => None,
    }
}

/// A traceback may quote the very line of source that was to name the winner.
fn before_traceback(text: &str) -> &str {
    match pattern!(r"Traceback \(most recent|Exception in thread").find(text) {
        Some(traceback) => &text[..traceback.start()],
        None => text,
    }
}

/// The lines up to the last that shows a player's total, or else just the first line.
fn up_to_last_total(text: &str, standings: &Standings) -> String {
    let shows_total = |line: &&str| {
        let by_seat = standings.shown_in(line);
        by_seat.iter().any(|totals| !totals.is_empty())
    };
    let mut lines: Vec<&str> = text.lines().collect();
    let last = lines.iter().rposition(shows_total).unwrap_or(0);
    lines.truncate(last + 1);
    lines.join("\n")
}
