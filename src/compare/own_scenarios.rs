//! Plays the scenarios of a teacher's rubric on a program, for points.

use super::adapt::AdaptTurns;
use super::comparison::ComparisonEnd;
use super::learned::LearnedProgram;
use crate::base::text::join;
use crate::drive::playthrough::{Playthrough, PrintedTurn};
use crate::games::cthulhu::Cthulhu;
use crate::games::turn::{Case, Outcome, Position, totals};
use crate::games::zanzibar::Zanzibar;
use crate::games::{Game, GameId, GameVisitor, Readings, Tags};
use crate::judge::faults::output_of;
use crate::judge::findings::{Findings, ScenarioResult, ScenarioState};
use crate::judge::options::{JudgeOptions, OwnScenario};
use crate::judge::program::JudgedProgram;
use crate::judge::submission::ScenarioPlayer;
use crate::scenario::Scenario;
use crate::scenario::cases::cases_of_scenario;

/// The judge is handed this, since `judge/` may not import from `compare/`.
pub struct OwnScenarioPlayer;

impl ScenarioPlayer for OwnScenarioPlayer {
    fn cthulhu(&self, judged: JudgedProgram<Cthulhu>, options: &JudgeOptions) -> Findings {
        play_all(judged, options)
    }

    fn zanzibar(&self, judged: JudgedProgram<Zanzibar>, options: &JudgeOptions) -> Findings {
        play_all(judged, options)
    }
}

/// Whether a turn of the scenario exercises one of these rules, or rolls the face that one is about.
pub fn involves_any_rule(scenario: &Scenario, rules: Tags) -> bool {
    rules.intersects(scenario.game.visit(InvolvedRules { scenario }))
}

struct InvolvedRules<'a> {
    scenario: &'a Scenario,
}

impl GameVisitor for InvolvedRules<'_> {
    type Output = Tags;

    fn visit<G: Game>(self) -> Tags {
        let cases = cases_of_scenario::<G>(self.scenario);
        let turns = cases
            .iter()
            .filter_map(|case| case.play(self.scenario.setup.readings));
        turns
            .map(|turn| turn.tags | turn.rules_of_faces())
            .collect()
    }
}

fn play_all<G: AdaptTurns>(judged: JudgedProgram<G>, options: &JudgeOptions) -> Findings {
    let mut program = LearnedProgram {
        judged,
        homework: options.homework,
        pinned: options.pinned,
        has_had_full_exam: true,
    };
    let results = options
        .scenarios
        .iter()
        .map(|own| program.play_for_points(own));
    Findings {
        scenarios: results.collect(),
        ..program.judged.findings
    }
}

/// The end of a game that kept the rules, but was not the scenario's.
const OFF_COURSE: ComparisonEnd = ComparisonEnd::Right { kept_course: false };

impl<G: AdaptTurns> LearnedProgram<'_, G> {
    fn play_for_points(&mut self, own: &OwnScenario) -> ScenarioResult {
        let scenario = &own.scenario;
        let wanted = wanted_outcome::<G>(scenario);
        if let Some(wanted) = &wanted
            && involves_any_rule(scenario, self.homework.skipped)
        {
            return self
                .play_with_changed_rule(own, wanted)
                .unwrap_or_else(result_of);
        }
        let game = self.play(scenario, own.named).comparison;
        let is_whole = game.turns.len() == cases_of_scenario::<G>(scenario).len();
        match (game.turns.last(), &wanted) {
            (Some(last), Some(wanted)) if is_whole && meets::<G>(&last.outcome, wanted) => passed(),
            _ => result_of(game.end),
        }
    }

    /// A teacher who changes a rule skips it, and writes a scenario for the new one. The engine
    /// cannot say how those turns go, so only the end of the game is judged.
    fn play_with_changed_rule(
        &mut self,
        own: &OwnScenario,
        wanted: &Outcome,
    ) -> Result<ScenarioResult, ComparisonEnd> {
        let fitted = self.fit(&own.scenario, own.named)?;
        let game = self.play_unjudged(&fitted)?;
        let PrintedTurn {
            case: last_case,
            outcome: actual,
            ..
        } = game.turns.last().ok_or(OFF_COURSE)?;
        if meets::<G>(actual, wanted) {
            return Ok(passed());
        }
        // A program is not failed where its readings alone would change the end.
        let end_of = |scenario| engines_outcome::<G>(scenario).map(|end| (end.tokens, end.winner));
        if end_of(&fitted) != end_of(&own.scenario) {
            return Err(OFF_COURSE);
        }
        let names = game.names_at(last_case);
        let stories = game
            .turns
            .iter()
            .map(|turn| turn.case.story(fitted.setup.readings, &names));
        let actual = Outcome {
            next: None,
            ..actual.clone()
        };
        Ok(failed(
            &join(stories, " "),
            &wanted.describe::<G>(&names),
            &actual.describe::<G>(&names),
            output_of(&game),
        ))
    }

    /// Plays one turn more in each game, so that every turn starts from the program's own totals.
    fn play_unjudged(&mut self, scenario: &Scenario) -> Result<Playthrough<G>, ComparisonEnd> {
        let readings = scenario.setup.readings;
        let mut given = Vec::new();
        let mut game: Playthrough<G> = Playthrough::default();
        for (index, mut case) in cases_of_scenario::<G>(scenario).into_iter().enumerate() {
            if index > 0 {
                let previous = &game.turns[index - 1].outcome;
                match Position::of::<G>(&previous.tokens, case.first) {
                    Some(reached) => case.tokens = reached.tokens,
                    None => break,
                }
            }
            given.push(G::adapt(&case, readings).map_err(ComparisonEnd::Skipped)?);
            game = self.play_to_the_end(&given, readings)?;
            let Some(PrintedTurn { case: played, .. }) = game.turns.get(index) else {
                break;
            };
            if !G::is_as_meant(&given[index], played, readings) {
                return Err(OFF_COURSE);
            }
        }
        Ok(game)
    }

    /// Plays all the turns, whatever comes of them. A breakdown is put down to the last.
    fn play_to_the_end(
        &mut self,
        turns: &[Case<G>],
        readings: Readings,
    ) -> Result<Playthrough<G>, ComparisonEnd> {
        let played = self.judged.player.play_turns(turns, &|_, _, _| true);
        let game = played.map_err(|turn| ComparisonEnd::Skipped(turn.reason))?;
        if game.problem.is_some() {
            return Err(self.unfinished_turn(&game, &turns[turns.len() - 1], readings));
        }
        Ok(game)
    }
}

/// How the engine ends the last whole turn.
fn engines_outcome<G: Game>(scenario: &Scenario) -> Option<Outcome> {
    let last = cases_of_scenario::<G>(scenario).pop()?;
    last.outcome(scenario.setup.readings)
}

/// The totals and the winner in the scenario's `expect`, or the engine's if it has neither.
fn wanted_outcome<G: Game>(scenario: &Scenario) -> Option<Outcome> {
    let expect = &scenario.expect;
    let engines = engines_outcome::<G>(scenario)?;
    if expect.tokens.is_none() && expect.winner.is_none() {
        return Some(Outcome::new(engines.tokens, None, engines.winner));
    }
    let tokens = totals(expect.tokens.as_deref().unwrap_or_default());
    Some(Outcome {
        lacks_totals: expect.tokens.is_none(),
        ..Outcome::new(tokens, None, expect.winner)
    })
}

fn meets<G: AdaptTurns>(actual: &Outcome, wanted: &Outcome) -> bool {
    // A Zanzibar program may let a short payer go below zero.
    let counted = |&held: &i32| {
        if G::ID == GameId::Zanzibar {
            held.max(0)
        } else {
            held
        }
    };
    let has_totals = actual
        .tokens
        .iter()
        .map(counted)
        .eq(wanted.tokens.iter().copied());
    let has_winner = wanted.winner.is_none() || wanted.winner == actual.winner;
    (wanted.lacks_totals || has_totals) && has_winner
}

fn result_of(end: ComparisonEnd) -> ScenarioResult {
    match end {
        ComparisonEnd::Right { kept_course: true } => passed(),
        ComparisonEnd::Right { kept_course: false } => skipped(
            "the program's own choices, which the rules allow, take the game another way"
                .to_owned(),
        ),
        ComparisonEnd::Wrong(wrong) => failed(
            &wrong.evidence.case,
            &wrong.evidence.expected,
            &wrong.evidence.actual,
            wrong.evidence.output,
        ),
        ComparisonEnd::Skipped(reason) => skipped(reason),
    }
}

fn passed() -> ScenarioResult {
    ScenarioResult {
        state: ScenarioState::Passed,
        reason: String::new(),
        output: String::new(),
    }
}

fn failed(case: &str, expected: &str, actual: &str, output: String) -> ScenarioResult {
    ScenarioResult {
        state: ScenarioState::Failed,
        reason: format!("{case} Expected: {expected}. Actual: {actual}"),
        output,
    }
}

fn skipped(reason: String) -> ScenarioResult {
    ScenarioResult {
        state: ScenarioState::Skipped,
        reason,
        output: String::new(),
    }
}
