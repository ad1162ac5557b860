//! A scenario as the turns that a program can be given one by one.

use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Position};
use crate::games::{Answer, Game, Host, Question, Seat};
use crate::scenario::Scenario;
use crate::scenario::driver::{self, Observer};

/// A longer game would take a program minutes.
pub const MOST_TURNS: usize = 5000;

/// Notes where each turn starts, and the dice and decisions in it.
#[derive(Default)]
struct Turns(Vec<(Position, Vec<FaceIndex>, Vec<String>)>);

impl Observer for Turns {
    fn turn_starts(&mut self, tokens: &[u32], first: Seat) {
        let tokens = tokens.iter().copied().collect();
        self.0
            .push((Position { tokens, first }, Vec::new(), Vec::new()));
    }

    fn rolled(&mut self, face: FaceIndex) {
        if let Some(turn) = self.0.last_mut() {
            turn.1.push(face);
        }
    }

    fn decided(&mut self, words: &str) {
        if let Some(turn) = self.0.last_mut() {
            turn.2.push(words.to_owned());
        }
    }
}

/// Plays one turn again, to learn what its decisions' words mean.
struct Reader<'a, G: Game> {
    scenario: &'a Scenario,
    dice: std::slice::Iter<'a, FaceIndex>,
    words: std::slice::Iter<'a, String>,
    answers: Vec<Answer<G>>,
}

impl<G: Game> Host<G> for Reader<'_, G> {
    type Halt = ();

    fn roll(&mut self) -> Result<FaceIndex, ()> {
        self.dice.next().copied().ok_or(())
    }

    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, ()> {
        let words = self.words.next().ok_or(())?;
        let answer = question.parse(words, &self.scenario.names).map_err(drop)?;
        self.answers.push(answer);
        Ok(answer)
    }
}

/// Each turn that the engine plays to its end.
pub fn whole_turns<G: Game>(scenario: &Scenario) -> Vec<Case<G>> {
    let (mut turns, setup) = (Turns::default(), &scenario.setup);
    driver::run(scenario, &mut turns);
    let case =
        |(Position { tokens, first }, dice, words): (Position, Vec<FaceIndex>, Vec<String>)| {
            let mut case = Case {
                house: setup.house,
                tokens,
                first,
                humans: setup.humans,
                dice,
                decisions: Vec::new(),
            };
            let mut reader = Reader::<G> {
                scenario,
                dice: case.dice.iter(),
                words: words.iter(),
                answers: Vec::new(),
            };
            G::new(&case.setup(setup.readings)).turn(&mut reader).ok()?;
            case.decisions = reader.answers;
            Some(case)
        };
    turns.0.into_iter().map_while(case).collect()
}
