//! Judges a game that a person played on a program, and makes a scenario of it.

use super::adapt::AdaptTurns;
use super::comparison::{ComparedGame, Comparison, ComparisonEnd, Wrong};
use super::learned::LearnedProgram;
use super::to_scenario::plainest_scenario;
use super::wrong_turn::is_allowed;
use crate::base::text::plural;
use crate::drive::console::live::Recording;
use crate::drive::playthrough::{FollowedRecording, PrintedTurn};
use crate::games::turn::{Case, Outcome, Position};
use crate::games::{Readings, Rule, Tags};
use crate::judge::findings::Mode;
use crate::scenario::Scenario;

impl<G: AdaptTurns> LearnedProgram<'_, G> {
    /// The comparison's scenario ends with the first wrong turn, or as far as the game could be followed.
    pub fn judge_recording(&mut self, recording: &Recording) -> Comparison {
        let game = self.judge_recording_once(recording);
        if self.has_had_full_exam || matches!(game.end, ComparisonEnd::Right { .. }) {
            return game;
        }
        self.give_full_exam();
        self.judge_recording_once(recording)
    }

    fn judge_recording_once(&mut self, recording: &Recording) -> Comparison {
        let readings = self.judged.readings;
        let pinned = self.pinned;
        let skipped = self.homework.skipped;
        let is_fine = |case: &Case<G>, actual: &Outcome| {
            case.depends_on(skipped, readings) || is_allowed(case, actual, readings, pinned)
        };
        let followed = self
            .judged
            .player
            .follow_recording(recording, &|_, case, actual| is_fine(case, actual));
        let start = self.game_of_no_turns(followed.as_ref());
        let FollowedRecording {
            mut game,
            broken_turn,
            obstacle,
        } = match self.check_followed(followed, &start) {
            Ok(followed) => followed,
            Err(end) => return Comparison::unplayed(&start, end),
        };

        // The turns are checked again, since who plays next and who has won may show only later.
        let first_wrong = game
            .turns
            .iter()
            .position(|turn| !is_fine(&turn.case, &turn.outcome));
        let end = if let Some(index) = first_wrong {
            game.turns.truncate(index + 1);
            let PrintedTurn {
                case,
                outcome: actual,
                ..
            } = &game.turns[index];
            self.wrong_outcome(&game, case, actual, readings)
        } else if let Some(case) = &broken_turn {
            self.unfinished_turn(&game, case, readings)
        } else if let Some(reason) = obstacle {
            self.not_followed(game.turns.len() + 1, &reason, &start)
        } else {
            ComparisonEnd::Right { kept_course: true }
        };

        let ComparedGame {
            mut comparison,
            mut cases,
        } = ComparedGame::new(start, game, end);
        if first_wrong.is_none() {
            cases.extend(broken_turn);
        }
        let rule = comparison.wrong().and_then(Wrong::rule);
        if let Some(scenario) = self.scenario_of_recording(&cases, rule) {
            comparison.scenario = scenario;
        }
        comparison
    }

    /// The deal at the recording's table, which is the scenario if nothing more can be made of it.
    fn game_of_no_turns(&self, followed: Option<&FollowedRecording<G>>) -> Scenario {
        let first_turn = followed.and_then(|followed| followed.game.turns.first());
        let players = match (first_turn, self.judged.starts.first()) {
            (Some(turn), _) => turn.case.tokens.len(),
            (None, Some(start)) => start.totals.len(),
            (None, None) => G::INFO.default_players,
        };
        let mut setup = G::INFO.setup(players);
        setup.house = self.homework.house;
        setup.deal();
        Scenario {
            stop_after: Some(0),
            ..Scenario::new(G::ID, setup)
        }
    }

    /// The followed game, or else why not even its start can be judged.
    fn check_followed(
        &self,
        followed: Option<FollowedRecording<G>>,
        start: &Scenario,
    ) -> Result<FollowedRecording<G>, ComparisonEnd> {
        if self.findings().mode == Some(Mode::Protocol) {
            return Err(ComparisonEnd::skipped(
                "the program speaks replay's test protocol, and has no game to play at the console",
            ));
        }
        self.fit(start, Tags::NONE)?;
        followed.ok_or_else(|| {
            ComparisonEnd::skipped("replay could not find the start of a game in what was played")
        })
    }

    /// A turn that no legal choice explains may come of a fault that the exam found outside any
    /// turn, such as an illegal victim who is accepted. Nothing ties the two together, so the fault
    /// is only mentioned.
    fn not_followed(&self, turn: usize, reason: &str, start: &Scenario) -> ComparisonEnd {
        let reason = reason.trim_end_matches('.');
        let mut message = format!("{} {turn} could not be followed: {reason}", G::INFO.turn);
        if let Some(fault) = self.findings().faults.first() {
            message += &format!(
                ". `replay grade` finds that the program breaks the rule {}: {}",
                fault.rule.id,
                fault.rule.text_in(G::INFO, &start.setup)
            );
        }
        ComparisonEnd::Skipped(message)
    }

    fn scenario_of_recording(&self, cases: &[Case<G>], rule: Option<&Rule>) -> Option<Scenario> {
        let readings = self.readings_that_fit_best(cases);
        let kept = last_unbroken_run(cases, readings);
        let mut scenario = plainest_scenario(&kept, readings, rule)?;
        let source = match cases.len() - kept.len() {
            0 => "Recorded on a program.".to_owned(),
            left_out => format!(
                "Recorded on a program. It starts after {}, because the program then settled \
                 something in a way of its own.",
                plural(left_out, G::INFO.turn)
            ),
        };
        scenario.about = Some(match scenario.about {
            Some(rule_text) => format!("{rule_text} {source}"),
            None => source,
        });
        Some(scenario)
    }

    /// The program's readings. Each that the exam did not show gets the value under which the most
    /// of this game can be kept. A tie goes to the present value, and then to the earliest.
    fn readings_that_fit_best(&self, cases: &[Case<G>]) -> Readings {
        let turns_kept = |readings| last_unbroken_run(cases, readings).len();
        let mut best = self.judged.readings;
        for (index, reading) in G::INFO.readings.iter().enumerate() {
            if self.own_value(reading).is_some() {
                continue;
            }
            let mut most_kept = turns_kept(best);
            for value in 0..reading.values.len() as u8 {
                let other = best.with(index, value);
                let kept = turns_kept(other);
                if kept > most_kept {
                    best = other;
                    most_kept = kept;
                }
            }
        }
        best
    }
}

/// The last turns of a game, from as far back as the engine would go from each to the next.
fn last_unbroken_run<G: AdaptTurns>(cases: &[Case<G>], readings: Readings) -> Vec<Case<G>> {
    let mut run: Vec<Case<G>> = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        // The last turn may be the wrong one, so it has to stay just as it was played.
        let may_change = index + 1 < cases.len();
        let continuation = match run.last().and_then(|last| position_after(last, readings)) {
            Some(reached) if reached == case.position() => Some(case.clone()),
            Some(reached) if may_change => with_other_leader(case, &reached, readings),
            _ => None,
        };
        match continuation {
            Some(next) => run.push(next),
            None => run = vec![case.clone()],
        }
    }
    run
}

fn position_after<G: AdaptTurns>(case: &Case<G>, readings: Readings) -> Option<Position> {
    let end = case.outcome(readings)?;
    Position::of::<G>(&end.tokens, end.next?)
}

/// The turn as played from `position`, if only its leader differs and it ends with the same totals.
fn with_other_leader<G: AdaptTurns>(
    case: &Case<G>,
    position: &Position,
    readings: Readings,
) -> Option<Case<G>> {
    let other = G::with_forced_result(case, readings, position.first);
    let totals_after = |case: &Case<G>| case.outcome(readings).map(|end| end.tokens);
    let is_equivalent = other.position() == *position && totals_after(&other) == totals_after(case);
    is_equivalent.then_some(other)
}
