//! Feeds the engine one turn of a recorded game.

use super::script::{Cue, Record, Then};
use crate::dice::FaceIndex;
use crate::games::Host;
use crate::games::cthulhu::{Ask, Cthulhu, Decision, Effect};
use crate::grade::judging::case::Case;
use crate::grade::judging::cthulhu::{self as referee, HUMAN};

/// Where the program's prompts and rolls part from the rules.
#[derive(Clone, Copy)]
pub struct Parting {
    pub wanted: Then,
    pub found: Then,
    pub dice_before: usize,
}

/// Feeds one turn from the record. Where the record cannot go on, it makes up the rest.
pub struct Feed<'a> {
    pub record: &'a Record,
    pub next: usize,
    pub case: Case<Cthulhu>,
    pub parting: Option<Parting>,
}

impl Feed<'_> {
    pub fn coming(&self) -> Then {
        match self.record.cues.get(self.next) {
            Some((_, Cue::Die(_))) => Then::Die,
            Some((_, Cue::Victim { .. })) => Then::Victim,
            Some((_, Cue::Choice(_))) => Then::Choice,
            None => self.record.then,
        }
    }

    fn take(&mut self, wanted: Then) -> Option<Cue> {
        let found = self.coming();
        let cue = self
            .record
            .cues
            .get(self.next)
            .filter(|_| found == wanted && self.parting.is_none());
        match cue {
            Some(_) => self.next += 1,
            None => drop(self.parting.get_or_insert(Parting {
                wanted,
                found,
                dice_before: self.case.dice.len(),
            })),
        }
        cue.map(|cue| cue.1)
    }
}

impl Host<Cthulhu> for Feed<'_> {
    type Halt = ();

    fn roll(&mut self) -> Result<FaceIndex, ()> {
        let face = if let Some(Cue::Die(face)) = self.take(Then::Die) {
            face
        } else {
            Effect::YellowSign.face()
        };
        self.case.dice.push(face);
        Ok(face)
    }

    fn decide(&mut self, question: &Ask) -> Result<Decision, ()> {
        let decision = match question {
            Ask::Eye { .. } => self
                .take(Then::Choice)
                .and_then(Cue::decision)
                .unwrap_or(Decision::Choose(Effect::YellowSign)),
            Ask::Victim { .. } => {
                let legal: Vec<Decision> = referee::legal_victims(&self.case.tokens, HUMAN)
                    .map(Decision::Attack)
                    .collect();
                let unasked = legal.len() == 1 && self.coming() == Then::Die;
                let given = if unasked {
                    None
                } else {
                    self.take(Then::Victim).and_then(Cue::decision)
                };
                // A victim that these readings do not allow was planned under others.
                given.map_or(Ok(legal[0]), |given| {
                    if legal.contains(&given) {
                        Ok(given)
                    } else {
                        Err(())
                    }
                })?
            }
        };
        self.case.decisions.push(decision);
        Ok(decision)
    }
}
