//! Judges a game that a person played on a program, and makes a scenario of it.

use super::bridge::Bridged;
use super::learned::{Learned, is_allowed};
use super::shrink::written;
use super::{Comparison, End};
use crate::base::text::plural;
use crate::drive::console::live::Recording;
use crate::drive::observed::Recalled;
use crate::games::turn::{Case, Outcome, Position, totals};
use crate::games::{Readings, Tags};
use crate::judge::findings::Mode;
use crate::scenario::Scenario;

impl<G: Bridged> Learned<'_, G> {
    /// The scenario runs up to and with the first wrong turn, or as far as the game could be followed.
    pub fn judge_recording(&mut self, recording: &Recording) -> Comparison {
        let game = self.follow(recording);
        if self.is_examined || matches!(game.end, End::Right { .. }) {
            return game;
        }
        self.examine_in_full();
        self.follow(recording)
    }

    fn follow(&mut self, recording: &Recording) -> Comparison {
        let readings = self.examinee.readings;
        let pinned = self.pinned;
        let skipped = self.homework.skipped;
        let holds = |_: usize, case: &Case<G>, actual: &Outcome| {
            case.hangs_on(skipped, readings) || is_allowed(case, actual, readings, pinned)
        };
        let recalled = self.examinee.player.recall(recording, &holds);
        let first_turn = recalled.as_ref().and_then(|it| it.game.turns.first());
        let start = self.start(first_turn.map(|turn| turn.0.tokens.len()));
        let unplayed = |end: End| Comparison::unplayed(&start, end);
        if self.findings().mode == Some(Mode::Protocol) {
            return unplayed(End::Skipped(
                "it speaks the protocol, and has no game to play at the console".to_owned(),
            ));
        }
        let fitted = self.fitted(&start, Tags::NONE);
        let Recalled {
            mut game,
            broken_turn,
            obstacle,
        } = match (fitted, recalled) {
            (Err(end), _) => return unplayed(end),
            (_, Some(recalled)) => recalled,
            (_, None) => {
                return unplayed(End::Skipped(
                    "it did not get as far as a game that replay knows".to_owned(),
                ));
            }
        };
        // Who plays next and who has won show only once a turn is over.
        let first_wrong = game
            .turns
            .iter()
            .position(|(case, actual, _)| !holds(0, case, actual));
        let end = match (first_wrong, &broken_turn, obstacle) {
            (Some(place), ..) => {
                game.turns.truncate(place + 1);
                game.problem = None;
                let (case, actual, _) = &game.turns[place];
                self.wrong(&game, case, Some(actual), readings)
            }
            (None, Some(case), _) => self.wrong(&game, case, None, readings),
            (None, None, Some(reason)) => self.obstructed(game.turns.len() + 1, &reason),
            (None, None, None) => End::Right { kept_course: true },
        };
        let (mut cases, turns): (Vec<_>, _) = game
            .turns
            .into_iter()
            .map(|(case, outcome, text)| (case, (outcome, text)))
            .unzip();
        cases.extend(broken_turn.filter(|_| first_wrong.is_none()));
        let mut comparison = Comparison {
            scenario: start,
            opening: game.opening,
            turns,
            end,
        };
        if let Some(scenario) = self.scenario_of(&cases, &comparison) {
            comparison.scenario = scenario;
        }
        comparison
    }

    /// A game of no turns.
    fn start(&self, players: Option<usize>) -> Scenario {
        let seated = self.examinee.starts.first().map(|start| start.totals.len());
        let mut setup = G::INFO.setup(players.or(seated).unwrap_or(G::INFO.default_players));
        setup.house = self.homework.house;
        setup.deal();
        Scenario {
            stop_after: Some(0),
            ..Scenario::new(G::ID, setup)
        }
    }

    /// A turn that no legal choice explains may show a fault that the exam has found outside any
    /// turn, such as an illegal victim who is accepted. Nothing ties the two together, so it is only named.
    fn obstructed(&self, turn: usize, reason: &str) -> End {
        let mut reason = format!(
            "{} {turn} could not be followed: {}",
            G::INFO.turn,
            reason.trim_end_matches('.')
        );
        if let Some(fault) = self.findings().faults.first() {
            reason += &format!(
                ". `replay grade` finds that the program breaks {}",
                fault.rule.id
            );
        }
        End::Skipped(reason)
    }

    fn scenario_of(&self, cases: &[Case<G>], game: &Comparison) -> Option<Scenario> {
        // A reading that the program is not known to follow may have any value that fits this game.
        let mut readings = self.examinee.readings;
        for (place, reading) in G::INFO.readings.iter().enumerate() {
            if self
                .findings()
                .readings
                .iter()
                .all(|known| known.0 != reading.id)
            {
                let others = (0..reading.values.len() as u8)
                    .rev()
                    .map(|value| readings.with(place, value));
                readings = others
                    .chain([readings])
                    .max_by_key(|&it| last_in_a_row(cases, it).len())?;
            }
        }
        let kept = last_in_a_row(cases, readings);
        let rule = game.wrong().and_then(|wrong| wrong.rules.first().copied());
        let mut scenario = written(&kept, readings, rule)?;
        let source = match cases.len() - kept.len() {
            0 => "Recorded on a program.".to_owned(),
            left_out => format!(
                "Recorded on a program, less {} before it settled something in a way of its own.",
                plural(left_out, G::INFO.turn)
            ),
        };
        scenario.about = Some(
            scenario
                .about
                .map_or(source.clone(), |about| format!("{about} {source}")),
        );
        Some(scenario)
    }
}

/// The turns from the last one that the engine would not have reached from the turn before. A round
/// that only has another leader is kept, with everyone rolling their final hand at once.
fn last_in_a_row<G: Bridged>(cases: &[Case<G>], readings: Readings) -> Vec<Case<G>> {
    let mut kept: Vec<Case<G>> = Vec::new();
    for (place, case) in cases.iter().enumerate() {
        let reached = kept.last().and_then(|last| last.outcome(readings));
        let reached = reached.and_then(|end| Position::of::<G>(&end.tokens, end.next?));
        let tokens = |case: &Case<G>| case.outcome(readings).map(|end| end.tokens);
        let led_otherwise = |at: Position| {
            let other = G::fixed(case, readings, at.first);
            let is_last = place + 1 == cases.len();
            (other.position() == at && tokens(&other) == tokens(case) && !is_last).then_some(other)
        };
        match reached.filter(|at| totals(&at.tokens) == totals(&case.tokens)) {
            Some(at) if at.first == case.first => kept.push(case.clone()),
            at => match at.and_then(led_otherwise) {
                Some(other) => kept.push(other),
                None => kept = vec![case.clone()],
            },
        }
    }
    kept
}
