//! Converts between a scenario and `Case`s, the single turns that a program is given.

use std::slice;

use super::model::{Expect, Scenario};
use super::turns::{ScenarioTurn, for_each_turn};
use crate::games::dice::FaceIndex;
use crate::games::turn::Case;
use crate::games::{Answer, Game, GameId, Host, Names, Question, Readings, Tags};

/// Each turn that the engine plays to its end. The table may have no more seats than a `Case` has.
pub fn cases_of_scenario<G: Game>(scenario: &Scenario) -> Vec<Case<G>> {
    let mut cases = Vec::new();
    // Only the last turn can have been cut off, so the cases follow one another.
    for_each_turn(scenario, |turn| cases.extend(case_of_turn(scenario, turn)));
    cases
}

/// The scenario in which `cases` follow one another, expecting what the rules give. It expects
/// `rule` too, if one of the cases exercises it.
pub fn scenario_of_cases<G: Game>(
    game: GameId,
    cases: &[Case<G>],
    readings: Readings,
    rule: Tags,
) -> Option<Scenario> {
    let mut scenario = Scenario::new(game, cases.first()?.setup(readings));
    let mut exercised = Tags::NONE;
    for case in cases {
        let played = case.play(readings)?;
        exercised |= played.tags;
        scenario.dice.extend(&case.dice[..played.dice_used]);
        scenario.decisions.extend(case.decision_words(readings)?);
        let totals = played.outcome.tokens.iter();
        scenario.expect = Expect {
            tokens: Some(totals.map(|&held| held as u32).collect()),
            winner: played.outcome.winner,
            rules: rule.when(exercised.contains(rule)),
            ..Expect::default()
        };
    }
    Some(scenario)
}

/// `None` if the turn was cut off, or never began.
fn case_of_turn<G: Game>(scenario: &Scenario, turn: ScenarioTurn) -> Option<Case<G>> {
    if turn.number == 0 {
        return None;
    }
    let setup = &scenario.setup;
    let mut case = Case {
        house: setup.house,
        tokens: turn.tokens.into_iter().collect(),
        first: turn.first,
        humans: setup.humans,
        dice: turn.dice,
        decisions: Vec::new(),
    };
    let mut parser = DecisionParser::<G> {
        names: &scenario.names,
        dice: case.dice.iter(),
        words: turn.decisions.iter(),
        answers: Vec::new(),
    };
    G::new(&case.setup(setup.readings)).turn(&mut parser).ok()?;
    case.decisions = parser.answers;
    Some(case)
}

/// Plays one turn again, because only the question that was asked says what a decision's words mean.
struct DecisionParser<'a, G: Game> {
    names: &'a Names,
    dice: slice::Iter<'a, FaceIndex>,
    words: slice::Iter<'a, String>,
    answers: Vec<Answer<G>>,
}

impl<G: Game> Host<G> for DecisionParser<'_, G> {
    type Halt = ();

    fn roll(&mut self) -> Result<FaceIndex, ()> {
        self.dice.next().copied().ok_or(())
    }

    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, ()> {
        let words = self.words.next().ok_or(())?;
        let answer = question.parse(words, self.names).map_err(drop)?;
        self.answers.push(answer);
        Ok(answer)
    }
}
