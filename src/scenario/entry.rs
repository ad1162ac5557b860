//! Events as the lines of a transcript and as JSON.
//!
//! Users commit these lines in snapshots, so their wording does not change.

use std::fmt::{self, Display, Write};

use serde_json::{Value, json};

use super::ids::unusual_readings;
use super::model::Scenario;
use crate::base::text::capitalised;
use crate::games::{Event, GameInfo, Refusal, Seat, Tags, Wording};

/// An event with all that is needed to tell it. Nothing is formatted until someone asks.
pub struct TranscriptEntry<'a> {
    pub scenario: &'a Scenario,
    /// From 1, and 0 for the start.
    pub turn: u32,
    pub event: Event<MoveOrRefusal<'a>>,
    pub tags: Tags,
    /// The totals after the event.
    pub tokens: &'a [u32],
}

/// What happens within a turn: a move in either game, or a decision that the rules do not allow.
#[derive(Clone, Copy)]
pub enum MoveOrRefusal<'a> {
    Move(&'a dyn Wording),
    Refusal {
        player: Seat,
        words: &'a str,
        refusal: &'a Refusal,
    },
}

impl TranscriptEntry<'_> {
    fn info(&self) -> &'static GameInfo {
        self.scenario.game.info()
    }

    /// What Cthulhu holds after the event, in a game that has a pool.
    pub fn pool(&self) -> Option<u32> {
        self.scenario.setup.pool(self.tokens)
    }

    /// What happened, with the totals where they matter, and without the rule ids.
    pub fn sentence(&self) -> String {
        let mut sentence = String::new();
        let _ = self.write_sentence(&mut sentence);
        sentence
    }

    /// Adds the transcript's line: the sentence, and in brackets the rules and unusual readings
    /// that applied. Checking spends most of its time here, so all is written straight to `out`.
    pub fn write_line(&self, out: &mut String) {
        let _ = self.write_sentence(out);
        let info = self.info();
        let sentence_end = out.len();
        let mut separator = " [";
        for rule in info.rules_in(self.tags) {
            out.extend([separator, rule.id]);
            separator = ", ";
        }
        for unusual in unusual_readings(info, self.scenario.setup.readings) {
            if self.tags.contains(unusual.reading.tag) {
                out.extend([separator, unusual.reading.id, "=", unusual.value]);
                separator = ", ";
            }
        }
        if out.len() > sentence_end {
            out.push(']');
        }
        out.push('\n');
    }

    fn write_sentence(&self, out: &mut String) -> fmt::Result {
        let info = self.info();
        let names = &self.scenario.names;
        match self.event {
            Event::Start => self.write_start(out)?,
            Event::Move(MoveOrRefusal::Move(played)) => self.write_move(played, out)?,
            Event::Move(MoveOrRefusal::Refusal {
                player,
                words,
                refusal,
            }) => write!(
                out,
                "Refused in {} {}: {} says \"{words}\", but {}",
                info.turn, self.turn, &names[player], refusal.reason
            )?,
            Event::TurnEnd { next } => {
                write!(
                    out,
                    "  End of {} {}: {}",
                    info.turn,
                    self.turn,
                    self.totals()
                )?;
                if let Some(seat) = next {
                    out.extend([". ", &names[seat], " ", info.opens, " next"]);
                }
            }
            Event::GameEnd { winners } => match winners.len() {
                0 => out.push_str("Everyone is mad, and Cthulhu wins"),
                1 => write!(out, "{} wins", names.list(winners))?,
                _ => write!(out, "{} win", names.list(winners))?,
            },
        }
        out.write_char('.')
    }

    fn write_start(&self, out: &mut String) -> fmt::Result {
        let info = self.info();
        out.push_str(info.title);
        for (seat, name) in self.scenario.names.0.iter().enumerate() {
            out.push_str(if seat == 0 { ": " } else { ", " });
            out.push_str(name);
            if self.scenario.setup.humans.contains(seat) {
                out.push_str(" (human)");
            }
        }
        write!(out, ". {}s: {}", capitalised(info.token), self.totals())
    }

    fn write_move(&self, played: &dyn Wording, out: &mut String) -> fmt::Result {
        let Scenario { names, setup, .. } = self.scenario;
        if played.opens_turn() {
            write!(out, "{} {}: ", capitalised(self.info().turn), self.turn)?;
            return played.write(out, names, setup);
        }
        out.push_str("  ");
        played.write(out, names, setup)?;
        if played.shows_totals() {
            write!(out, ". Now {}", self.totals())?;
        }
        Ok(())
    }

    /// Each seat's total, and then Cthulhu's in a game that has a pool.
    fn totals(&self) -> impl Display {
        fmt::from_fn(|f| {
            for (seat, held) in self.tokens.iter().enumerate() {
                if seat > 0 {
                    f.write_str(" ")?;
                }
                held.fmt(f)?;
            }
            match self.pool() {
                Some(pool) => write!(f, ", Cthulhu {pool}"),
                None => Ok(()),
            }
        })
    }

    /// The event as `replay show --format json` prints it. Seats count from 1.
    pub fn json(&self) -> Value {
        let info = self.info();
        let Scenario { names, setup, .. } = self.scenario;
        let mut object = match self.event {
            Event::Start => json!({
                "event": "start",
                "game": info.id,
                "players": names.0,
                "humans": setup.humans.numbers(),
                "tokens": self.tokens,
                "first": setup.first + 1,
            }),
            Event::Move(MoveOrRefusal::Move(played)) => {
                let mut object = played.json();
                if played.shows_totals() {
                    object["tokens"] = json!(self.tokens);
                }
                object
            }
            Event::Move(MoveOrRefusal::Refusal {
                player,
                words,
                refusal,
            }) => json!({
                "event": "refused",
                "player": player + 1,
                "decision": words,
                "reason": refusal.reason,
            }),
            Event::TurnEnd { .. } => {
                json!({"event": "turn_end", "turn": self.turn, "tokens": self.tokens})
            }
            Event::GameEnd { winners } => {
                json!({"event": "game_end", "winners": winners.numbers()})
            }
        };
        let rules: Vec<&str> = info.rules_in(self.tags).map(|rule| rule.id).collect();
        if !rules.is_empty() {
            object["rules"] = json!(rules);
        }
        object
    }
}
