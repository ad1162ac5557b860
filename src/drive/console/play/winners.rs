//! What a program calls its players, and whom it names at the end of each game.

use std::collections::BTreeMap;

use super::record::{RecordedGame, RecordedTurn};
use super::table::{Followed, Sequel, Trust};
use crate::base::text::{join, pattern};
use crate::drive::console::learn::endings::{Announced, Announcements};
use crate::drive::console::learn::names::{self, Heading};
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::profile::Profile;
use crate::games::{Game, Names, Seat, Seats, Winner};

/// Enough that a word which heads all of one seat's rolls is that seat's own.
const MOST_HEADINGS: usize = 600;

#[derive(Default)]
pub struct Winners {
    headings: Vec<(Seat, Heading)>,
    clean: Announcements,
    /// What was said before each breakdown at a game's end, which must not blur the clean endings.
    broken: Vec<(Seats, String)>,
    /// What is said for each winner, or for `None` if all are mad.
    pub announced: BTreeMap<Option<Seat>, Announced>,
    announced_before_breakdown: BTreeMap<Option<Seat>, Announced>,
}

/// Who has won by the totals, if the turn ended a game that was won.
fn due<G: Game>(turn: &RecordedTurn<G>) -> Option<Seats> {
    match turn.followed.outcome.winner {
        Some(Winner::Seats(seats)) if seats.len() < turn.followed.seats.len() => {
            Some(turn.to_programs_seats(seats))
        }
        _ => None,
    }
}

impl Winners {
    /// `turn` has the winner that its totals give.
    pub fn add<G: Game>(&mut self, turn: &RecordedTurn<G>, screen: &str, standings: &Standings) {
        let Followed {
            sequel,
            headings,
            last_roll,
            trust,
            ..
        } = &turn.followed;
        if self.headings.len() < MOST_HEADINGS && *trust == Trust::Full {
            self.headings.extend(headings.iter().cloned());
        }
        let closing = screen.get(*last_roll..).unwrap_or_default();
        match (sequel, due(turn)) {
            (Sequel::Turn(_), _) => self
                .clean
                .add_turn(screen.get(turn.screen.start..).unwrap_or_default()),
            (Sequel::GameOver, Some(winners)) => self.clean.add_ending(winners, closing),
            (Sequel::Breakdown(_), Some(winners)) => {
                // A traceback may quote the very line that was to name the winner.
                let said = pattern!(r"Traceback \(most recent|Exception in thread")
                    .split(closing)
                    .next();
                self.broken
                    .push((winners, said.unwrap_or_default().to_owned()));
            }
            // A program that stops after its first turn has no other to show what is ordinary. What
            // follows its list of totals may still name a winner.
            (Sequel::GameOver, None) => {
                let lines: Vec<&str> = closing.lines().collect();
                let is_listing =
                    |line: &&str| standings.shown_in(line).iter().any(|own| !own.is_empty());
                let end = lines
                    .iter()
                    .rposition(is_listing)
                    .map_or(1, |last| last + 1);
                self.clean.add_turn(&join(lines.iter().take(end), "\n"));
            }
            (_, None) => {}
        }
    }

    /// Reads all the endings so far. Gives the players' names, as `screen` spells them.
    pub fn read(
        &mut self,
        standings: &Standings,
        players: usize,
        screen: &str,
        profile: &Profile,
    ) -> Option<Names> {
        let in_headings = names::in_headings(&self.headings, players);
        let beside_totals = names::beside_totals(standings);
        self.clean.names = in_headings
            .iter()
            .zip(&beside_totals)
            .map(|(one, other)| one | other)
            .collect();
        self.announced = self.clean.read(profile);
        if !self.broken.is_empty() {
            let mut all = self.clean.clone();
            for (winners, said) in &self.broken {
                all.add_ending(*winners, said);
            }
            self.announced_before_breakdown = all.read(profile);
        }
        names::spelt(&beside_totals, &in_headings, screen)
    }

    pub fn example(&self, winner: Option<Seat>) -> Option<String> {
        self.clean.example(winner)
    }

    /// Puts the winner who is named in place of the one that the totals give.
    pub fn announce<G: Game>(&self, game: &mut RecordedGame<G>, profile: &Profile) {
        let Some((turn, winners)) = game.turns.last().and_then(|turn| Some((turn, due(turn)?)))
        else {
            return;
        };
        let first = winners.iter().next();
        let everyone = (0..turn.followed.seats.len()).collect();
        let named = match (&turn.followed.sequel, self.announced.get(&first)) {
            (Sequel::Breakdown(_), _) => {
                let is_named =
                    self.announced_before_breakdown.get(&first) == Some(&Announced::Rightly);
                Some(winners).filter(|_| is_named && winners.len() <= 1)
            }
            _ if winners.len() > 1 => self.clean.chosen(winners, game.closing_text(turn), profile),
            (_, Some(Announced::Another(seat))) => Some(Seats::only(*seat)),
            (_, Some(Announced::Nobody)) => Some(everyone),
            _ => Some(winners),
        };
        let winner = named.map(|seats| Winner::Seats(turn.to_cases_seats(seats)));
        if let Some(turn) = game.turns.last_mut() {
            turn.followed.outcome.winner = winner;
        }
    }
}
