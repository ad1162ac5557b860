//! Judges a run: whether the scenario was sound, and whether it got what it expects.

use super::{Loaded, Scenario};
use crate::base::error::Error;
use crate::base::text::{join, plural, quoted};
use crate::games::{GameInfo, Tags, Winner};
use crate::scenario::driver::{self, Halt, MOST_EVENTS, MOST_TURNS, Run};

/// A part of `expect` that did not hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unmet {
    pub line: usize,
    pub message: String,
}

impl Loaded {
    /// Fails if the engine cannot play the scenario.
    pub fn sound(self) -> Result<Self, Error> {
        self.check_halt(&driver::run(&self.scenario, &mut ()))?;
        Ok(self)
    }

    /// The error for a run that halted, at the line at fault. A refusal that the scenario expects
    /// is no error.
    pub fn check_halt(&self, run: &Run) -> Result<(), Error> {
        let Some((halt, message)) = run.halt.as_ref().zip(self.scenario.halt_message(run)) else {
            return Ok(());
        };
        let last = |count: usize| count.saturating_sub(1);
        let (key, places) = match *halt {
            Halt::OutOfDice => ("dice", self.place_of_die(last(self.scenario.dice.len()))),
            Halt::DiceLeftOver { index } => ("dice", self.place_of_die(index)),
            Halt::OutOfDecisions { .. } => ("decisions", vec![last(self.scenario.decisions.len())]),
            Halt::Refused { index, .. } | Halt::DecisionsLeftOver { index } => {
                ("decisions", vec![index])
            }
            Halt::TooLong if self.scenario.stop_after.is_some() => ("stop_after", Vec::new()),
            Halt::TooLong => ("game", Vec::new()),
        };
        let places: Vec<String> = places.iter().map(usize::to_string).collect();
        let keys: Vec<&str> = [key]
            .into_iter()
            .chain(places.iter().map(String::as_str))
            .collect();
        Err(self.document.error_at(&keys, message))
    }

    /// The entry under `dice` that holds a die, and its place there if that is a group.
    fn place_of_die(&self, mut index: usize) -> Vec<usize> {
        for (entry, &group) in self.dice_groups.iter().enumerate() {
            match index.checked_sub(group.max(1)) {
                Some(rest) => index = rest,
                None => return vec![entry, index],
            }
        }
        Vec::new()
    }

    /// Each part of `expect` that the run did not meet.
    pub fn unmet(&self, run: &Run) -> Vec<Unmet> {
        let unmet = self.scenario.unmet(run).into_iter();
        unmet
            .map(|(key, message)| Unmet {
                line: self.document.line_of(&["expect", key]),
                message: format!("expect.{key}: {message}"),
            })
            .collect()
    }
}

impl Scenario {
    /// Why the run halted: the turn, the value at fault and what was wanted. `None` if it did not,
    /// or if it met the refusal that the scenario expects.
    pub fn halt_message(&self, run: &Run) -> Option<String> {
        let info = self.game.info();
        let turn = format!("{} {}", info.turn, run.turns);
        let ending = || match run.winners {
            Some(_) => format!("the game ends with {turn}"),
            None => format!("the run stops after {turn}"),
        };
        Some(match run.halt.as_ref()? {
            Halt::Refused { refusal, .. } if Some(refusal.tags) == self.expect.refused => {
                return None;
            }
            Halt::Refused {
                index,
                player,
                wanted,
                refusal,
            } => {
                let rule = ids(info, refusal.tags).pop().map(|id| format!(" [{id}]"));
                format!(
                    "{turn}: {} is illegal: {}{}; wanted from {}: {wanted}",
                    quoted(&self.decisions[*index]),
                    refusal.reason,
                    rule.unwrap_or_default(),
                    &self.names[*player],
                )
            }
            Halt::OutOfDice => format!(
                "{turn}: the dice run out{}, and another roll is wanted; add dice or a seed",
                after(self.dice.last().map(|&face| info.die.word(face)))
            ),
            Halt::OutOfDecisions {
                player,
                wanted,
                question,
            } => format!(
                "{turn}: the decisions run out{}; wanted from {}: {wanted} (\"{question}\"). \
                 Add it to `decisions`, or set `humans: []`, `stop_after` or `unfinished: true`",
                after(self.decisions.last().map(String::as_str)),
                &self.names[*player],
            ),
            &Halt::DiceLeftOver { index } => format!(
                "{} and wants no more dice, with {} left over from {} on",
                ending(),
                self.dice.len() - index,
                quoted(info.die.word(self.dice[index])),
            ),
            &Halt::DecisionsLeftOver { index } => format!(
                "{} and wants no more answers, with {} left over from {} on",
                ending(),
                plural(self.decisions.len() - index, "decision"),
                quoted(&self.decisions[index]),
            ),
            Halt::TooLong => format!(
                "{turn}: the game is still going at the limit of {MOST_TURNS} turns or \
                 {MOST_EVENTS} events; set a lower `stop_after`"
            ),
        })
    }

    /// Each key of `expect` that the run did not meet, with what happened instead.
    pub fn unmet(&self, run: &Run) -> Vec<(&'static str, String)> {
        let (info, expect) = (self.game.info(), &self.expect);
        let mut unmet = Vec::new();
        if let Some(tokens) = expect.tokens.as_ref().filter(|&it| *it != run.tokens) {
            let (wanted, got) = (join(tokens, ", "), join(&run.tokens, ", "));
            unmet.push(("tokens", format!("expected [{wanted}], got [{got}]")));
        }
        if let (Some(wanted), Some(got)) = (expect.cthulhu, self.setup.pool(&run.tokens))
            && wanted != got
        {
            unmet.push(("cthulhu", format!("expected {wanted}, got {got}")));
        }
        let winner = Winner::from(run.winners);
        if let Some(wanted) = expect.winner.filter(|&wanted| wanted != winner) {
            let (wanted, got) = (self.describe(wanted), self.describe(winner));
            unmet.push(("winner", format!("expected {wanted}, got {got}")));
        }
        if let Some(wanted) = expect.next.filter(|&wanted| wanted != run.next) {
            let [wanted, got] = [wanted, run.next]
                .map(|seat| seat.map_or("none (the game is over)", |seat| &self.names[seat]));
            unmet.push(("next", format!("expected {wanted}, got {got}")));
        }
        for rule in info.rules_in(expect.rules) {
            if !run.tags.contains(rule.tag) {
                unmet.push(("rules", format!("{} was not exercised", rule.id)));
            }
        }
        if let Some(tags) = expect.refused
            && !matches!(&run.halt, Some(Halt::Refused { refusal, .. }) if refusal.tags == tags)
        {
            let rule = ids(info, tags).join(", ");
            unmet.push(("refused", format!("no decision was refused by {rule}")));
        }
        unmet
    }

    fn describe(&self, winner: Winner) -> String {
        match winner {
            Winner::None => "none (the game goes on)".to_owned(),
            Winner::Seats(seats) if seats.is_empty() => "Cthulhu".to_owned(),
            Winner::Seats(seats) => self.names.list(seats),
        }
    }
}

fn after(last: Option<&str>) -> String {
    last.map(|word| format!(" after {}", quoted(word)))
        .unwrap_or_default()
}

/// The ids of the rules among these tags, and then of the readings.
pub(super) fn ids(info: &GameInfo, tags: Tags) -> Vec<&'static str> {
    let readings = info.readings.iter().filter(|it| tags.contains(it.tag));
    let rules = info.rules_in(tags).map(|rule| rule.id);
    rules.chain(readings.map(|reading| reading.id)).collect()
}
