//! Who sits where, and which labels mean each of them.

use super::labels::{self, Label};
use super::words::{self, Kind};
use crate::games::Seat;
use crate::grade::findings::Fault;

#[derive(Debug, Clone)]
pub struct Player {
    pub label: Label,
    /// The label as the program prints it.
    pub text: String,
    /// Other labels that stand beside this one, as in "Player 1 (You)".
    pub aliases: Vec<Label>,
}

#[derive(Debug, Clone)]
pub struct Roster {
    pub players: Vec<Player>,
    /// The names that are known beforehand, as tokens.
    pub names: Vec<Vec<Kind>>,
    /// The seat of the only human, if there is just one.
    pub human: Option<Seat>,
    /// The number by which the program calls its first player, where it numbers them elsewhere
    /// than in its totals.
    pub first_number: i32,
}

/// A player mentioned in a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seen {
    pub seat: Seat,
    pub start: usize,
    pub end: usize,
    /// "You" says less than a name: "Well done Bob, you win".
    pub as_you: bool,
}

impl Roster {
    pub fn len(&self) -> usize {
        self.players.len()
    }

    /// Adds to a fault's case what the program calls the players, unless it numbers them as reports do.
    pub fn with_key(&self, mut fault: Fault) -> Fault {
        let own = |(seat, player): (usize, &Player)| match &player.label {
            Label::Place(_) => None,
            Label::Numbered(family, number) if family == "player" && *number == seat as i32 + 1 => {
                None
            }
            _ => Some(format!("Player {} is {:?}", seat + 1, player.text)),
        };
        let key: Vec<String> = self.players.iter().enumerate().filter_map(own).collect();
        if !key.is_empty() {
            fault.case += &format!(" (In the program's output, {}.)", key.join(", "));
        }
        fault
    }

    /// The seat that a label of the totals themselves means.
    pub fn seat_exactly(&self, label: &Label) -> Option<Seat> {
        self.players
            .iter()
            .position(|player| player.label == *label)
    }

    /// The seat that a label means anywhere in the output.
    pub fn seat(&self, label: &Label) -> Option<Seat> {
        let only = |wanted: &dyn Fn(&Player) -> bool| {
            let mut seats = (0..self.len()).filter(|&seat| wanted(&self.players[seat]));
            seats.next().filter(|_| seats.next().is_none())
        };
        let unnumbered = self
            .players
            .iter()
            .all(|player| !matches!(player.label, Label::Numbered(..)));
        let by_place = self
            .players
            .iter()
            .all(|player| matches!(player.label, Label::Place(_)));
        let known = self
            .seat_exactly(label)
            .or_else(|| only(&|player| player.aliases.contains(label)));
        known
            .or_else(|| match label {
                _ if label.is_person() => self.human,
                Label::Numbered(family, number) if family == "player" && unnumbered => {
                    usize::try_from(number - self.first_number).ok()
                }
                Label::Numbered(_, number) if by_place && label.is_machine() => {
                    usize::try_from(*number).ok()
                }
                Label::Numbered(_, number) if by_place => {
                    usize::try_from(number - self.first_number).ok()
                }
                Label::Given(place)
                    if by_place
                        || !self
                            .players
                            .iter()
                            .any(|player| matches!(player.label, Label::Given(_))) =>
                {
                    Some(*place)
                }
                Label::Named(_) if label.is_machine() && by_place => {
                    Some(1).filter(|_| self.len() == 2)
                }
                Label::Named(_) if label.is_machine() => only(&|player| player.label.is_machine()),
                Label::Named(name) => only(&|player| match &player.label {
                    Label::Named(own) => own
                        .split(' ')
                        .next_back()
                        .is_some_and(|last| name.split(' ').any(|word| word == last)),
                    Label::Numbered(_, number) => {
                        name.len() == 1 && i32::from(name.as_bytes()[0] - b'a') + 1 == *number
                    }
                    _ => false,
                }),
                _ => None,
            })
            .filter(|&seat| seat < self.len())
    }

    /// The players that a line mentions, in order.
    pub fn seen_in(&self, line: &str) -> Vec<Seen> {
        let mut tokens = words::tokens(line);
        // A known name counts in lower case too.
        for token in &mut tokens {
            token.capital |= token
                .word()
                .is_some_and(|word| self.seat_exactly(&Label::Named(word.to_owned())).is_some());
        }
        let mut seen = Vec::new();
        for mention in labels::mentions(&tokens, &self.names) {
            let mut add = |label: &Label, first: usize, last: usize| {
                let seat = self.seat(label);
                seen.extend(seat.map(|seat| Seen {
                    seat,
                    start: tokens[first].start,
                    end: tokens[last].end,
                    as_you: label.is_person() && self.seat_exactly(label).is_none()
                        || *label == Label::You,
                }));
                seat.is_some()
            };
            let (first, last) = (mention.tokens.start, mention.tokens.end - 1);
            // In capitals, "ANNA CURSES BORIS" looks like one long name.
            if !add(&mention.label, first, last) {
                for at in mention.tokens.filter(|_| first != last) {
                    tokens[at]
                        .word()
                        .map(|word| add(&Label::Named(word.to_owned()), at, at))
                        .filter(|_| matches!(mention.label, Label::Named(_)));
                }
            }
        }
        seen
    }

    /// The player that a line is about: the first that it names, or failing that "you".
    pub fn subject(&self, line: &str) -> Option<Seat> {
        let seen = self.seen_in(line);
        let starts_with_you = seen
            .first()
            .filter(|seen| seen.as_you && self.human.is_some());
        starts_with_you
            .or_else(|| seen.iter().find(|seen| !seen.as_you))
            .or(seen.first())
            .map(|seen| seen.seat)
    }
}
