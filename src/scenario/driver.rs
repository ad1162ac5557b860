//! The one loop that feeds an engine a scenario's dice and decisions.

use crate::games::dice::{FaceIndex, Sides, Stream};
use crate::games::{
    Answer, Choice, Event, Game, Host, Question, Refusal, Seat, Seats, Tags, Visitor,
};
use crate::scenario::Scenario;
use crate::scenario::entry::{Entry, Step};

/// Some readings let a game go on for ever.
pub const MOST_TURNS: u32 = 100_000;
/// Bounds the transcript of a crowded table, whose turns are long.
pub const MOST_EVENTS: u32 = 1_000_000;

/// Follows a run, and may answer for the humans once the scenario's decisions are used up.
pub trait Observer {
    fn event(&mut self, _entry: &Entry<'_>) {}

    /// A turn is about to start from this position.
    fn turn_starts(&mut self, _tokens: &[u32], _first: Seat) {}

    fn rolled(&mut self, _face: FaceIndex) {}

    /// A legal decision was made, here in the words that scenarios store.
    fn decided(&mut self, _words: &str) {}

    /// The next answer to try, or `None` if there are no more.
    fn ask(&mut self, _prompt: &Prompt) -> Option<String> {
        None
    }
}

impl Observer for () {}

pub struct Prompt {
    pub seat: Seat,
    pub question: String,
    pub options: Vec<Choice>,
    /// What was wrong with the last answer, when the question is put again.
    pub refused: Option<Refusal>,
}

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    /// Turns begun.
    pub turns: u32,
    pub tokens: Vec<u32>,
    /// Set if the game is over. No seats means that Cthulhu won.
    pub winners: Option<Seats>,
    /// Who opens the first turn that was not played to its end, unless the game is over.
    pub next: Option<Seat>,
    /// All that was exercised.
    pub tags: Tags,
    pub halt: Option<Halt>,
}

/// Why a run did not end cleanly. An `index` is a place in the scenario's dice or decisions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Halt {
    OutOfDice,
    OutOfDecisions {
        player: Seat,
        wanted: &'static str,
        question: String,
    },
    Refused {
        index: usize,
        player: Seat,
        wanted: &'static str,
        refusal: Refusal,
    },
    DiceLeftOver {
        index: usize,
    },
    DecisionsLeftOver {
        index: usize,
    },
    /// Past [`MOST_TURNS`] or [`MOST_EVENTS`].
    TooLong,
}

impl Run {
    pub fn is_too_long(&self) -> bool {
        self.halt == Some(Halt::TooLong)
    }
}

/// Plays a scenario. Its `expect` is not looked at.
pub fn run(scenario: &Scenario, observer: &mut dyn Observer) -> Run {
    scenario.game.visit(Driver {
        scenario,
        observer,
        stream: (scenario.seed)
            .map(|seed| (Stream::new(seed), Sides::new(scenario.setup.house.sides))),
        dice_used: 0,
        decisions_used: 0,
        turn: 0,
        next: scenario.setup.first,
        events: 0,
        tags: Tags::NONE,
    })
}

struct Driver<'a> {
    scenario: &'a Scenario,
    observer: &'a mut dyn Observer,
    stream: Option<(Stream, Sides)>,
    dice_used: usize,
    decisions_used: usize,
    turn: u32,
    /// Who was announced to open the coming turn.
    next: Seat,
    events: u32,
    tags: Tags,
}

impl Visitor for Driver<'_> {
    type Output = Run;

    fn visit<G: Game>(mut self) -> Run {
        let scenario = self.scenario;
        let mut game = G::new(&scenario.setup);
        self.tell(
            Event::Start,
            G::INFO.start_tags(&scenario.setup),
            game.tokens(),
        );
        let (winners, halt) = match self.play(&mut game) {
            Ok(winners) => (winners, self.left_over()),
            // Forced dice that a recording did not reach are there for when it is resumed.
            Err(Halt::OutOfDecisions { .. }) if scenario.unfinished => (None, None),
            Err(halt) => (None, Some(halt)),
        };
        if let Some(Halt::Refused {
            index,
            player,
            refusal,
            ..
        }) = &halt
        {
            let step = Step::Refused {
                player: *player,
                words: &scenario.decisions[*index],
                refusal,
            };
            self.tell(Event::Move(step), refusal.tags, game.tokens());
        }
        Run {
            turns: self.turn,
            tokens: game.tokens().to_vec(),
            winners,
            next: winners.is_none().then_some(self.next),
            tags: self.tags,
            halt,
        }
    }
}

impl Driver<'_> {
    fn play<G: Game>(&mut self, game: &mut G) -> Result<Option<Seats>, Halt> {
        while self.scenario.stop_after != Some(self.turn) {
            if self.turn == MOST_TURNS || self.events > MOST_EVENTS {
                return Err(Halt::TooLong);
            }
            self.turn += 1;
            debug_assert_eq!(game.first(), self.next, "the engine contradicts itself");
            self.observer.turn_starts(game.tokens(), game.first());
            let winners = game.turn(self)?;
            if winners.is_some()
                || self.stream.is_none() && self.dice_used == self.scenario.dice.len()
            {
                return Ok(winners);
            }
        }
        Ok(None)
    }

    fn left_over(&self) -> Option<Halt> {
        if self.dice_used < self.scenario.dice.len() {
            Some(Halt::DiceLeftOver {
                index: self.dice_used,
            })
        } else if self.decisions_used < self.scenario.decisions.len() {
            Some(Halt::DecisionsLeftOver {
                index: self.decisions_used,
            })
        } else {
            None
        }
    }

    fn tell(&mut self, event: Event<Step<'_>>, tags: Tags, tokens: &[u32]) {
        self.events += 1;
        self.tags |= tags;
        self.observer.event(&Entry {
            scenario: self.scenario,
            turn: self.turn,
            event,
            tags,
            tokens,
        });
    }

    fn scripted<Q: Question>(&mut self, question: &Q, words: &str) -> Result<Q::Answer, Halt> {
        let index = self.decisions_used;
        self.decisions_used += 1;
        question
            .parse(words, &self.scenario.names)
            .map_err(|refusal| Halt::Refused {
                index,
                player: question.seat(),
                wanted: question.wanted(),
                refusal,
            })
    }

    fn live<Q: Question>(&mut self, question: &Q) -> Result<Q::Answer, Halt> {
        let names = &self.scenario.names;
        let mut prompt = Prompt {
            seat: question.seat(),
            question: question.prompt(names),
            options: question.options(names),
            refused: None,
        };
        while let Some(words) = self.observer.ask(&prompt) {
            match question.parse(&words, names) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => prompt.refused = Some(refusal),
            }
        }
        Err(Halt::OutOfDecisions {
            player: question.seat(),
            wanted: question.wanted(),
            question: prompt.question,
        })
    }
}

impl<G: Game> Host<G> for Driver<'_> {
    type Halt = Halt;

    fn roll(&mut self) -> Result<FaceIndex, Halt> {
        let face = match self.scenario.dice.get(self.dice_used) {
            Some(&forced) => {
                self.dice_used += 1;
                forced
            }
            None => {
                let (stream, sides) = self.stream.as_mut().ok_or(Halt::OutOfDice)?;
                stream.roll(sides)
            }
        };
        self.observer.rolled(face);
        Ok(face)
    }

    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, Halt> {
        let answer = match self.scenario.decisions.get(self.decisions_used) {
            Some(words) => self.scripted(question, words)?,
            None => self.live(question)?,
        };
        self.observer.decided(&question.words(answer));
        Ok(answer)
    }

    fn event(&mut self, event: Event<G::Move>, tags: Tags, tokens: &[u32]) {
        let event = match &event {
            Event::Start => Event::Start,
            Event::Move(step) => Event::Move(Step::Move(step)),
            &Event::TurnEnd { next } => {
                self.next = next.unwrap_or(self.next);
                Event::TurnEnd { next }
            }
            &Event::GameEnd { winners } => Event::GameEnd { winners },
        };
        self.tell(event, tags, tokens);
    }
}
