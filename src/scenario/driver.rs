//! The one loop that feeds an engine a scenario's dice and decisions.

use super::entry::{MoveOrRefusal, TranscriptEntry};
use super::model::Scenario;
use crate::games::dice::{DiceStream, DieSides, FaceIndex};
use crate::games::{
    Answer, AnswerOption, Event, Game, GameVisitor, Host, Question, Refusal, Seat, Seats, Tags,
};

/// A run is cut off here, because some readings let a game go on for ever.
pub const MOST_TURNS: u32 = 100_000;
/// This bounds the transcript of a crowded table, whose turns are long.
pub const MOST_EVENTS: u32 = 1_000_000;

/// Follows a run, and may answer for the humans once the scenario's decisions are used up.
pub trait Observer {
    fn event(&mut self, _entry: &TranscriptEntry<'_>) {}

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

/// Ignores the run, and gives no answers.
impl Observer for () {}

/// A question for a human that the scenario has no decision for.
pub struct Prompt {
    pub seat: Seat,
    pub question: String,
    pub options: Vec<AnswerOption>,
    /// What was wrong with the last answer, when the question is put again.
    pub refused: Option<Refusal>,
}

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScenarioRun {
    /// How many turns were begun.
    pub turns: u32,
    pub tokens: Vec<u32>,
    /// Set if the game is over. No seats means that Cthulhu won.
    pub winners: Option<Seats>,
    /// Who opens the first turn that was not played to its end, unless the game is over.
    pub next: Option<Seat>,
    /// The rules and readings that the run exercised.
    pub tags: Tags,
    pub halt: Option<Halt>,
}

/// Why a run did not end cleanly. An `index` points into the scenario's dice or decisions.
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

impl ScenarioRun {
    pub fn is_too_long(&self) -> bool {
        self.halt == Some(Halt::TooLong)
    }

    pub fn ran_out_of_decisions(&self) -> bool {
        matches!(self.halt, Some(Halt::OutOfDecisions { .. }))
    }
}

/// Plays a scenario. Its `expect` is not looked at.
pub fn run(scenario: &Scenario, observer: &mut dyn Observer) -> ScenarioRun {
    let seeded_die = scenario.seed.map(|seed| SeededDie {
        stream: DiceStream::new(seed),
        sides: DieSides::new(scenario.setup.house.sides),
    });
    scenario.game.visit(Driver {
        scenario,
        observer,
        seeded_die,
        dice_used: 0,
        decisions_used: 0,
        turn: 0,
        next: scenario.setup.first,
        events: 0,
        tags: Tags::NONE,
    })
}

struct SeededDie {
    stream: DiceStream,
    sides: DieSides,
}

/// The engine's host for one run.
struct Driver<'a> {
    scenario: &'a Scenario,
    observer: &'a mut dyn Observer,
    /// Rolled once the forced dice are used up.
    seeded_die: Option<SeededDie>,
    dice_used: usize,
    decisions_used: usize,
    turn: u32,
    /// Who was announced to open the coming turn.
    next: Seat,
    events: u32,
    tags: Tags,
}

impl GameVisitor for Driver<'_> {
    type Output = ScenarioRun;

    fn visit<G: Game>(mut self) -> ScenarioRun {
        let scenario = self.scenario;
        let mut game = G::new(&scenario.setup);
        let start_tags = G::INFO.start_tags(&scenario.setup);
        self.record_event(Event::Start, start_tags, game.tokens());

        let played = self.play_turns(&mut game);
        let winners = played.as_ref().ok().copied().flatten();
        let halt = match played {
            Ok(_) => self.left_over(),
            // Forced dice that a recording did not reach are there for when it is resumed.
            Err(Halt::OutOfDecisions { .. }) if scenario.unfinished => None,
            Err(halt) => Some(halt),
        };
        if let Some(Halt::Refused {
            index,
            player,
            refusal,
            ..
        }) = &halt
        {
            let refused = MoveOrRefusal::Refusal {
                player: *player,
                words: &scenario.decisions[*index],
                refusal,
            };
            self.record_event(Event::Move(refused), refusal.tags, game.tokens());
        }
        ScenarioRun {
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
    /// Gives the winners, if the game ends.
    fn play_turns<G: Game>(&mut self, game: &mut G) -> Result<Option<Seats>, Halt> {
        while self.scenario.stop_after != Some(self.turn) {
            if self.turn == MOST_TURNS || self.events > MOST_EVENTS {
                return Err(Halt::TooLong);
            }
            self.turn += 1;
            debug_assert_eq!(game.first(), self.next, "the engine contradicts itself");
            self.observer.turn_starts(game.tokens(), game.first());
            let winners = game.turn(self)?;
            if winners.is_some() || !self.has_dice_left() {
                return Ok(winners);
            }
        }
        Ok(None)
    }

    fn has_dice_left(&self) -> bool {
        self.seeded_die.is_some() || self.dice_used < self.scenario.dice.len()
    }

    /// The halt for dice or decisions that the run did not use.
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

    fn record_event(&mut self, event: Event<MoveOrRefusal<'_>>, tags: Tags, tokens: &[u32]) {
        self.events += 1;
        self.tags |= tags;
        self.observer.event(&TranscriptEntry {
            scenario: self.scenario,
            turn: self.turn,
            event,
            tags,
            tokens,
        });
    }

    fn use_decision<Q: Question>(&mut self, question: &Q, words: &str) -> Result<Q::Answer, Halt> {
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

    /// Asks the observer until it gives a legal answer, or has no more.
    fn ask_observer<Q: Question>(&mut self, question: &Q) -> Result<Q::Answer, Halt> {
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
                let die = self.seeded_die.as_mut().ok_or(Halt::OutOfDice)?;
                die.stream.roll(&die.sides)
            }
        };
        self.observer.rolled(face);
        Ok(face)
    }

    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, Halt> {
        let answer = match self.scenario.decisions.get(self.decisions_used) {
            Some(words) => self.use_decision(question, words)?,
            None => self.ask_observer(question)?,
        };
        self.observer.decided(&question.words(answer));
        Ok(answer)
    }

    fn event(&mut self, event: Event<G::Move>, tags: Tags, tokens: &[u32]) {
        // Observers are not generic over the game, so a move reaches them as `dyn Wording`.
        let event = match &event {
            Event::Start => Event::Start,
            Event::Move(played) => Event::Move(MoveOrRefusal::Move(played)),
            &Event::TurnEnd { next } => {
                self.next = next.unwrap_or(self.next);
                Event::TurnEnd { next }
            }
            &Event::GameEnd { winners } => Event::GameEnd { winners },
        };
        self.record_event(event, tags, tokens);
    }
}
