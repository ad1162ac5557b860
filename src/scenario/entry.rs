//! Events as the lines of a transcript and as JSON.
//!
//! Users commit these lines in snapshots, so their wording does not change.

use std::fmt::{self, Display, Write};

use serde_json::{Value, json};

use crate::base::text::capitalised;
use crate::games::{Event, GameInfo, Refusal, Seat, Tags, Wording};
use crate::scenario::Scenario;

/// An event with all that is needed to tell it. Nothing is formatted until someone asks.
pub struct Entry<'a> {
    pub scenario: &'a Scenario,
    /// From 1, and 0 for the start.
    pub turn: u32,
    pub event: Event<Step<'a>>,
    pub tags: Tags,
    /// The totals after the event.
    pub tokens: &'a [u32],
}

/// What happens within a turn.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Move(&'a dyn Wording),
    Refused {
        player: Seat,
        words: &'a str,
        refusal: &'a Refusal,
    },
}

impl Entry<'_> {
    fn info(&self) -> &'static GameInfo {
        self.scenario.game.info()
    }

    /// What happened, with the totals where they matter, and without the rule ids.
    pub fn sentence(&self) -> String {
        let mut sentence = String::new();
        let _ = self.write_sentence(&mut sentence);
        sentence
    }

    /// Adds the transcript's line: the sentence, the rules, and any reading but a default that
    /// applied. Checking spends most of its time here, so nothing is built on the side.
    pub fn write_line(&self, out: &mut String) {
        let _ = self.write_sentence(out);
        let info = self.info();
        let mut opening = " [";
        for rule in info.rules_in(self.tags) {
            out.extend([opening, rule.id]);
            opening = ", ";
        }
        for (reading, value) in info.readings.iter().zip(self.scenario.setup.readings.0) {
            if value != 0 && self.tags.contains(reading.tag) {
                out.extend([
                    opening,
                    reading.id,
                    "=",
                    reading.values[usize::from(value)].0,
                ]);
                opening = ", ";
            }
        }
        out.push_str(if opening == ", " { "]\n" } else { "\n" });
    }

    fn write_sentence(&self, out: &mut String) -> fmt::Result {
        let (info, Scenario { names, setup, .. }) = (self.info(), self.scenario);
        let (turn, number, totals) = (info.turn, self.turn, self.totals());
        match self.event {
            Event::Start => {
                out.push_str(info.title);
                for (seat, name) in names.0.iter().enumerate() {
                    let opening = if seat == 0 { ": " } else { ", " };
                    let role = if setup.humans.contains(seat) {
                        " (human)"
                    } else {
                        ""
                    };
                    out.extend([opening, name, role]);
                }
                write!(out, ". {}s: {totals}", capitalised(info.token))?;
            }
            Event::Move(Step::Move(step)) if step.opens_turn() => {
                write!(out, "{} {number}: ", capitalised(turn))?;
                step.write(out, names, setup)?;
            }
            Event::Move(Step::Move(step)) => {
                out.push_str("  ");
                step.write(out, names, setup)?;
                if step.shows_totals() {
                    write!(out, ". Now {totals}")?;
                }
            }
            Event::Move(Step::Refused {
                player,
                words,
                refusal,
            }) => {
                let (name, reason) = (&names[player], &refusal.reason);
                write!(
                    out,
                    "Refused in {turn} {number}: {name} says \"{words}\", but {reason}"
                )?;
            }
            Event::TurnEnd { next } => {
                write!(out, "  End of {turn} {number}: {totals}")?;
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

    /// Each seat's total, then Cthulhu's where it has a pool.
    fn totals(&self) -> impl Display {
        fmt::from_fn(|f| {
            for (seat, held) in self.tokens.iter().enumerate() {
                f.write_str(if seat == 0 { "" } else { " " })?;
                held.fmt(f)?;
            }
            self.pool()
                .map_or(Ok(()), |pool| write!(f, ", Cthulhu {pool}"))
        })
    }

    pub fn pool(&self) -> Option<u32> {
        self.scenario.setup.pool(self.tokens)
    }

    pub fn json(&self) -> Value {
        let (info, Scenario { names, setup, .. }) = (self.info(), self.scenario);
        let mut object = match self.event {
            Event::Start => json!({
                "event": "start", "game": info.id, "players": names.0, "humans": setup.humans.numbers(),
                "tokens": self.tokens, "first": setup.first + 1,
            }),
            Event::Move(Step::Move(step)) if step.shows_totals() => {
                let mut object = step.json();
                object["tokens"] = json!(self.tokens);
                object
            }
            Event::Move(Step::Move(step)) => step.json(),
            Event::Move(Step::Refused {
                player,
                words,
                refusal,
            }) => {
                json!({"event": "refused", "player": player + 1, "decision": words, "reason": refusal.reason})
            }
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
