//! Events as the lines of a transcript and as JSON.
//!
//! Users commit these lines in snapshots, so their wording does not change.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::driver::{self, Observer, Run};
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
        let (info, names) = (self.info(), &self.scenario.names);
        match self.event {
            Event::Start => self.start(),
            Event::Move(Step::Move(step)) => {
                let sentence = step.sentence(names, &self.scenario.setup);
                if step.opens_turn() {
                    format!("{} {}: {sentence}.", capitalised(info.turn), self.turn)
                } else if step.shows_totals() {
                    format!("  {sentence}. Now {}.", self.totals())
                } else {
                    format!("  {sentence}.")
                }
            }
            Event::Move(Step::Refused {
                player,
                words,
                refusal,
            }) => {
                let (turn, name) = (info.turn, &names[player]);
                format!(
                    "Refused in {turn} {}: {name} says {words:?}, but {}.",
                    self.turn, refusal.reason
                )
            }
            Event::TurnEnd { next } => {
                let next = next.map(|seat| format!(" {} {} next.", &names[seat], info.opens));
                format!(
                    "  End of {} {}: {}.{}",
                    info.turn,
                    self.turn,
                    self.totals(),
                    next.unwrap_or_default()
                )
            }
            Event::GameEnd { winners } => match winners.len() {
                0 => "Everyone is mad, and Cthulhu wins.".to_owned(),
                1 => format!("{} wins.", names.list(winners)),
                _ => format!("{} win.", names.list(winners)),
            },
        }
    }

    fn start(&self) -> String {
        let (info, Scenario { names, setup, .. }) = (self.info(), self.scenario);
        let players: Vec<String> = (0..names.0.len())
            .map(|seat| {
                format!(
                    "{}{}",
                    &names[seat],
                    if setup.humans.contains(seat) {
                        " (human)"
                    } else {
                        ""
                    }
                )
            })
            .collect();
        format!(
            "{}: {}. {}s: {}.",
            info.title,
            players.join(", "),
            capitalised(info.token),
            self.totals()
        )
    }

    /// Each seat's total, then Cthulhu's where it has a pool.
    pub fn totals(&self) -> String {
        let held: Vec<String> = self.tokens.iter().map(u32::to_string).collect();
        match self.pool() {
            Some(pool) => format!("{}, Cthulhu {pool}", held.join(" ")),
            None => held.join(" "),
        }
    }

    pub fn pool(&self) -> Option<u32> {
        let all = self.scenario.setup.max_tokens?;
        Some(all.saturating_sub(self.tokens.iter().sum()))
    }

    /// The transcript's line: the sentence, the rules, and any reading but a default that applied.
    pub fn line(&self) -> String {
        let info = self.info();
        let mut notes: Vec<String> = info
            .rules_in(self.tags)
            .map(|rule| rule.id.to_owned())
            .collect();
        for (reading, value) in info.readings.iter().zip(self.scenario.setup.readings.0) {
            if value != 0 && self.tags.contains(reading.tag) {
                notes.push(format!(
                    "{}={}",
                    reading.id,
                    reading.values[usize::from(value)].0
                ));
            }
        }
        let mut line = self.sentence();
        if !notes.is_empty() {
            let _ = write!(line, " [{}]", notes.join(", "));
        }
        line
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

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Runs a scenario and writes it down. A run that meets a limit leaves the text empty.
pub fn of(scenario: &Scenario) -> (String, Run) {
    // The silent run is far cheaper, so an endless game is refused before any line is made.
    let run = driver::run(scenario, &mut ());
    let mut lines = Lines(String::new());
    if !run.is_too_long() {
        driver::run(scenario, &mut lines);
    }
    (lines.0, run)
}

struct Lines(String);

impl Observer for Lines {
    fn event(&mut self, entry: &Entry<'_>) {
        self.0.push_str(&entry.line());
        self.0.push('\n');
    }
}
