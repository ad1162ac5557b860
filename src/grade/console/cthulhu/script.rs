//! Plays a planned game at the console, and turns its tape into the beats that can be followed.

use std::collections::VecDeque;

use super::answers;
use super::explore::{Incidental, Manners};
use crate::dice::FaceIndex;
use crate::games::cthulhu::{Cthulhu, Decision, Effect, Move};
use crate::games::{Readings, Seat, Seats};
use crate::grade::console::prompts::Topic;
use crate::grade::console::reading::totals::Shown;
use crate::grade::console::reading::winner;
use crate::grade::console::sitter::{Sitter, Strategy};
use crate::grade::console::tape::{Act, End, Given, Tape};
use crate::grade::findings::Problem;
use crate::grade::judging::case::Case;
use crate::grade::judging::cthulhu::{HUMAN, legal_victims};
use crate::grade::profile::Say;
use crate::program::run::Draw;

/// What the grader supplies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Die(FaceIndex),
    /// The program need not ask if there is no other.
    Victim {
        seat: Seat,
        only: bool,
    },
    Choice(Effect),
}

/// What the program waits for when the record ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Die,
    Victim,
    Choice,
    /// The game is over, with these winners if it could be read who they are.
    Over(Option<Seats>),
    /// Nothing more can be said.
    Unknown,
}

/// A game as it went.
pub struct Record {
    pub tape: Tape,
    /// Each cue that was taken, with where in the output.
    pub cues: Vec<(usize, Cue)>,
    pub shown: Vec<Shown>,
    pub then: Then,
    pub calls_a_draw: bool,
    /// Whether the program's prompt spelled out every answer to the Eye that was given.
    pub eye_was_explicit: bool,
}

pub fn cues(
    turns: impl IntoIterator<Item = impl std::borrow::Borrow<Case<Cthulhu>>>,
    readings: Readings,
) -> Vec<Cue> {
    let mut cues = Vec::new();
    for case in turns {
        let case = case.borrow();
        cues.extend(
            case.play(readings)
                .into_iter()
                .flat_map(|played| played.steps)
                .filter_map(|step| match step.event {
                    Move::Attack {
                        caster: HUMAN,
                        victim,
                        ..
                    } => Some(Cue::Victim {
                        seat: victim,
                        only: legal_victims(&case.tokens, HUMAN).count() == 1,
                    }),
                    Move::Roll { face, .. } => Some(Cue::Die(face)),
                    Move::Choose { effect, .. } => Some(Cue::Choice(effect)),
                    _ => None,
                }),
        );
    }
    cues
}

#[derive(Clone)]
struct Script<'a> {
    manners: &'a Manners,
    say: &'a Say,
    eye_skips: usize,
    incidental: Incidental,
    waiting: VecDeque<Cue>,
    /// One for each question that was answered, however many tries it took.
    decided: Vec<Cue>,
    eye_was_explicit: bool,
}

impl Strategy for Script<'_> {
    fn draw(&mut self, _: &Tape, draw: Draw) -> Option<u32> {
        if !self.manners.dice.is_die(draw) {
            return Some(self.incidental.value(draw));
        }
        self.incidental.begun = true;
        self.waiting
            .pop_front_if(|cue| matches!(cue, Cue::Victim { only: true, .. }));
        let Cue::Die(face) = self.waiting.pop_front()? else {
            return None;
        };
        self.manners.dice.value_for(draw, face)
    }

    fn topic(&self, tape: &Tape, prompt: &str, general: Topic) -> Option<Topic> {
        answers::topic(tape, prompt, general)
    }

    fn answer(&mut self, topic: Topic, prompt: &str, refused: &[String]) -> Option<String> {
        if refused.is_empty() {
            let fits = |cue: &mut Cue| {
                matches!(
                    (topic, cue),
                    (Topic::Victim, Cue::Victim { .. }) | (Topic::Eye, Cue::Choice(_))
                )
            };
            self.decided.push(self.waiting.pop_front_if(fits)?);
        }
        match *self.decided.last()? {
            Cue::Victim { seat, .. } => {
                let (style, lower) = self.manners.victims.filter(|_| refused.is_empty())?;
                let answer = style.say(seat, prompt, &self.manners.reader.roster, self.say)?;
                Some(if lower { answer.to_lowercase() } else { answer })
            }
            Cue::Choice(effect) => {
                let (answers, explicit) = answers::eye_answers(effect, prompt, self.say);
                self.eye_was_explicit &= explicit && refused.len() + self.eye_skips <= 1;
                answers
                    .into_iter()
                    .skip(self.eye_skips)
                    .find(|answer| !refused.contains(answer))
            }
            Cue::Die(_) => None,
        }
    }
}

pub fn perform(
    sitter: &mut Sitter,
    manners: &mut Manners,
    eye_skips: usize,
    cues: &[Cue],
) -> Result<Record, Problem> {
    let mut script = Script {
        manners,
        say: &sitter.profile.say,
        eye_skips,
        incidental: Incidental::new(sitter.games),
        waiting: cues.iter().copied().collect(),
        decided: Vec::new(),
        eye_was_explicit: true,
    };
    let tape = sitter.play(&mut script)?;
    let (decided, eye_was_explicit) = (script.decided, script.eye_was_explicit);
    manners.dice.absorb(&tape);

    let mut decided = decided.into_iter();
    let (mut taken, mut cut_at) = (Vec::new(), None);
    for (index, act) in tape.acts.iter().enumerate() {
        let cue = match &act.given {
            &Given::Number { draw, value } if manners.dice.is_die(draw) => {
                manners.dice.face(&tape, index, draw, value).map(Cue::Die)
            }
            Given::Line(line)
                if matches!(line.topic, Topic::Victim | Topic::Eye) && !line.refused =>
            {
                decided.next()
            }
            _ => continue,
        };
        let Some(cue) = cue else {
            cut_at = Some(act.at);
            break;
        };
        taken.push((act.at, cue));
    }
    let last = taken.last().map_or(0, |cue| cue.0);
    let then = match tape.end {
        _ if cut_at.is_some() => Then::Unknown,
        // The program may have taken the last answer for "quit".
        End::Over
            if tape.acts.last().and_then(Act::line).is_some_and(|line| {
                matches!(line.topic, Topic::YesOrNo | Topic::Menu | Topic::Unknown)
            }) =>
        {
            Then::Unknown
        }
        End::Over => Then::Over(winner::winners(&tape.text[last..], &manners.reader.roster)),
        End::Drawing(draw) if manners.dice.is_die(draw) => Then::Die,
        End::Asking(Topic::Victim) | End::Refusing(Topic::Victim) => Then::Victim,
        End::Asking(Topic::Eye) | End::Refusing(Topic::Eye) => Then::Choice,
        _ => Then::Unknown,
    };
    let shown = manners
        .reader
        .read(&tape.text[..cut_at.unwrap_or(tape.text.len())]);
    let calls_a_draw = then == Then::Over(None) && winner::calls_a_draw(&tape.text[last..]);
    Ok(Record {
        calls_a_draw,
        tape,
        cues: taken,
        shown,
        then,
        eye_was_explicit,
    })
}

impl Cue {
    pub fn decision(self) -> Option<Decision> {
        match self {
            Self::Die(_) => None,
            Self::Victim { seat, .. } => Some(Decision::Attack(seat)),
            Self::Choice(effect) => Some(Decision::Choose(effect)),
        }
    }
}
