//! The scenarios of a teacher's rubric, put to a program for points.

use super::End;
use super::bridge::Bridged;
use super::learned::Learned;
use super::script::whole_turns;
use crate::base::text::join;
use crate::drive::observed::Playthrough;
use crate::games::cthulhu::Cthulhu;
use crate::games::turn::{Case, Outcome, Position, totals};
use crate::games::zanzibar::Zanzibar;
use crate::games::{Game, GameId, Names, Tags};
use crate::judge::findings::{Findings, ScenarioResult, ScenarioState};
use crate::judge::grading::{Examinee, Options, OwnScenario, ScenarioPlayer};
use crate::judge::judging::weigh::output_of;
use crate::scenario::Scenario;

pub struct OwnScenarios;

impl ScenarioPlayer for OwnScenarios {
    fn cthulhu(&self, examinee: Examinee<Cthulhu>, options: &Options) -> Findings {
        put_all(examinee, options)
    }

    fn zanzibar(&self, examinee: Examinee<Zanzibar>, options: &Options) -> Findings {
        put_all(examinee, options)
    }
}

/// Whether one of these rules has a say in the scenario.
pub fn hangs_on(scenario: &Scenario, rules: Tags) -> bool {
    fn of<G: Game>(scenario: &Scenario, rules: Tags) -> bool {
        let played = whole_turns::<G>(scenario)
            .into_iter()
            .filter_map(|case| case.play(scenario.setup.readings));
        rules.intersects(
            played
                .map(|turn| turn.tags | turn.rules_of_faces())
                .collect(),
        )
    }
    match scenario.game {
        GameId::Cthulhu => of::<Cthulhu>(scenario, rules),
        GameId::Zanzibar => of::<Zanzibar>(scenario, rules),
    }
}

fn put_all<G: Bridged>(examinee: Examinee<G>, options: &Options) -> Findings {
    let mut learned = Learned {
        examinee,
        homework: options.homework,
        pinned: options.pinned,
        is_examined: true,
    };
    let scenarios = options
        .scenarios
        .iter()
        .map(|own| learned.put(own))
        .collect();
    Findings {
        scenarios,
        ..learned.examinee.findings
    }
}

fn result(state: ScenarioState, reason: impl Into<String>, output: String) -> ScenarioResult {
    ScenarioResult {
        state,
        reason: reason.into(),
        output,
    }
}

/// For a game that was cut short.
fn unfinished(end: End) -> ScenarioResult {
    match end {
        End::Wrong(wrong) => {
            let reason = format!(
                "{} Expected: {}. Actual: {}",
                wrong.case, wrong.expected, wrong.actual
            );
            result(ScenarioState::Failed, reason, wrong.output)
        }
        End::Skipped(reason) => result(ScenarioState::Skipped, reason, String::new()),
        End::Right { .. } => result(ScenarioState::Skipped, OTHER_COURSE, String::new()),
    }
}

const OTHER_COURSE: &str =
    "the program's own choices, which the rules allow, take the game another way";

/// How the engine ends the last turn.
fn ending<G: Game>(scenario: &Scenario) -> Option<Outcome> {
    whole_turns::<G>(scenario)
        .last()?
        .outcome(scenario.setup.readings)
}

/// The totals and the winner that the scenario demands: its `expect`, or the engine's if that has neither.
fn demanded<G: Game>(scenario: &Scenario) -> Option<Outcome> {
    let expect = &scenario.expect;
    let engines = ending::<G>(scenario)?;
    if expect.tokens.is_none() && expect.winner.is_none() {
        return Some(Outcome::new(engines.tokens, None, engines.winner));
    }
    Some(Outcome {
        lacks_totals: expect.tokens.is_none(),
        ..Outcome::new(
            totals(expect.tokens.as_deref().unwrap_or_default()),
            None,
            expect.winner,
        )
    })
}

/// A Zanzibar program may let a short payer go below zero.
fn meets<G: Bridged>(actual: &Outcome, wanted: &Outcome) -> bool {
    let least = if G::ID == GameId::Zanzibar {
        0
    } else {
        i32::MIN
    };
    let has_totals = actual
        .tokens
        .iter()
        .map(|&held| held.max(least))
        .eq(wanted.tokens.iter().copied());
    (wanted.lacks_totals || has_totals)
        && wanted.winner.is_none_or(|_| wanted.winner == actual.winner)
}

impl<G: Bridged> Learned<'_, G> {
    fn put(&mut self, OwnScenario { scenario, named }: &OwnScenario) -> ScenarioResult {
        let wanted = demanded::<G>(scenario);
        if let Some(wanted) = wanted
            .as_ref()
            .filter(|_| hangs_on(scenario, self.homework.skipped))
        {
            return self
                .put_changed_rule(scenario, *named, wanted)
                .unwrap_or_else(unfinished);
        }
        let game = self.attempt(scenario, *named).comparison;
        let is_whole = game.turns.len() == whole_turns::<G>(scenario).len();
        let last = game.turns.last().zip(wanted.as_ref());
        let is_met =
            is_whole && last.is_some_and(|((actual, _), wanted)| meets::<G>(actual, wanted));
        match game.end {
            End::Right { kept_course: true } => result(ScenarioState::Passed, "", String::new()),
            _ if is_met => result(ScenarioState::Passed, "", String::new()),
            end => unfinished(end),
        }
    }

    /// The engine cannot say how these turns go, so each starts from wherever the program has got to.
    fn put_changed_rule(
        &mut self,
        scenario: &Scenario,
        named: Tags,
        wanted: &Outcome,
    ) -> Result<ScenarioResult, End> {
        let fitted = self.fitted(scenario, named)?;
        let readings = fitted.setup.readings;
        let bridge = |case: &Case<G>| G::bridge(case, readings).map_err(End::Skipped);
        let mut meant = whole_turns::<G>(&fitted);
        let mut cases = Vec::new();
        let mut game = Playthrough::default();
        for place in 0..meant.len() {
            cases.push(bridge(&meant[place])?);
            game = self
                .examinee
                .player
                .play(&cases, &|_, _, _| true)
                .map_err(|(_, reason)| End::Skipped(reason))?;
            if game.problem.is_some() {
                return Err(self.wrong(&game, &cases[place], None, readings));
            }
            let Some((played, actual, _)) = game.turns.get(place) else {
                break;
            };
            if !G::is_same(&cases[place], played, readings) {
                return Err(End::Right { kept_course: false });
            }
            match meant
                .get_mut(place + 1)
                .and_then(|next| Position::of::<G>(&actual.tokens, next.first).zip(Some(next)))
            {
                Some((at, next)) => next.tokens = at.tokens,
                None => break,
            }
        }
        let Some((case, actual, _)) = game.turns.last() else {
            return Err(End::Right { kept_course: false });
        };
        if meets::<G>(actual, wanted) {
            return Ok(result(ScenarioState::Passed, "", String::new()));
        }
        let course =
            |scenario: &Scenario| ending::<G>(scenario).map(|end| (end.tokens, end.winner));
        if course(&fitted) != course(scenario) {
            return Err(End::Right { kept_course: false });
        }
        let names: Names = game.names_at(case);
        let story = join(
            game.turns.iter().map(|turn| turn.0.story(readings, &names)),
            " ",
        );
        let actual = Outcome {
            next: None,
            ..actual.clone()
        };
        let [expected, actual] = [wanted, &actual].map(|outcome| outcome.describe::<G>(&names));
        Ok(result(
            ScenarioState::Failed,
            format!("{story} Expected: {expected}. Actual: {actual}"),
            output_of(&game),
        ))
    }
}
