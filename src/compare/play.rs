//! Plays a scenario's turns on a program, up to the first that goes wrong.
//!
//! The program's players may choose otherwise than the scenario's, and be within the rules. Say
//! that a Zanzibar player is meant to roll 2-2-3 and then 4-5-6, and the program's player stops on
//! 2-2-3. The game is then played again with that round *forced*: the player rolls 4-5-6 at once.

use super::adapt::AdaptTurns;
use super::comparison::{ComparedGame, Comparison, ComparisonEnd};
use super::learned::LearnedProgram;
use super::wrong_turn::is_allowed;
use crate::base::text::plural;
use crate::drive::player_traits::UnplayableTurn;
use crate::drive::playthrough::{Playthrough, PrintedTurn};
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, Readings, Tags};
use crate::scenario::cases::cases_of_scenario;
use crate::scenario::{Scenario, driver};

/// A longer game would take a program minutes.
const MOST_TURNS: usize = 5000;
/// Forcing one turn at a time keeps the most of the scenario's own rolls, but each costs a whole
/// game. After this many, all the later turns are forced at once.
const MOST_TURNS_FORCED_SINGLY: usize = 3;
/// A program that picks its leaders in a way of its own can need a new game for every round. This
/// bounds the wait, at the price of skipping such a program's long games.
const MOST_REPLAYS: usize = 40;

/// The turns of a scenario, ready to be given to a program.
struct AdaptedGame<G: Game> {
    /// The scenario, under the program's readings.
    scenario: Scenario,
    turns: Vec<Case<G>>,
    /// Whether the turns stop before one that a skipped rule decides.
    is_cut_short: bool,
}

impl<G: AdaptTurns> LearnedProgram<'_, G> {
    /// Plays the scenario. The first time that a rule is broken, the program takes the full exam,
    /// and plays the scenario again.
    pub fn play(&mut self, scenario: &Scenario, named: Tags) -> ComparedGame<G> {
        let game = self.play_once(scenario, named);
        let breaks_a_rule = game
            .comparison
            .wrong()
            .is_some_and(|wrong| wrong.rule().is_some());
        // A mistake can mimic a reading, and the short exam may then pick another than `grade` did.
        let may_be_misread = matches!(game.comparison.end, ComparisonEnd::Skipped(_))
            && named != Tags::NONE
            && !self.findings().faults.is_empty();
        if self.has_had_full_exam || !(breaks_a_rule || may_be_misread) {
            return game;
        }
        self.give_full_exam();
        self.play_once(scenario, named)
    }

    fn play_once(&mut self, original: &Scenario, named: Tags) -> ComparedGame<G> {
        let adapted = match self.adapt_game(original, named) {
            Ok(adapted) => adapted,
            Err(end) => {
                return ComparedGame {
                    comparison: Comparison::unplayed(original, end),
                    cases: Vec::new(),
                };
            }
        };
        let scenario = adapted.scenario;
        let (game, mut end) = self.play_turns(&adapted.turns, scenario.setup.readings);
        match &mut end {
            ComparisonEnd::Right { kept_course: false } => {
                if let Some(doubt) = self.doubt_about_readings(original, named) {
                    end = ComparisonEnd::Skipped(doubt);
                }
            }
            // The program played the fitted scenario to the letter, but that may be another game.
            ComparisonEnd::Right { kept_course } => {
                *kept_course = !adapted.is_cut_short
                    && driver::run(original, &mut ()) == driver::run(&scenario, &mut ());
            }
            ComparisonEnd::Wrong(_) | ComparisonEnd::Skipped(_) => {}
        }
        ComparedGame::new(scenario, game, end)
    }

    /// The error is how a game ends of which no turn is to be played.
    fn adapt_game(
        &self,
        original: &Scenario,
        named: Tags,
    ) -> Result<AdaptedGame<G>, ComparisonEnd> {
        let scenario = self.fit(original, named)?;
        let readings = scenario.setup.readings;
        let mut cases = cases_of_scenario::<G>(&scenario);

        // A seed's game is worth playing as far as a skipped rule. Forced dice are about that rule.
        let first_skipped = cases
            .iter()
            .position(|case| case.depends_on(self.homework.skipped, readings));
        let is_cut_short = first_skipped.is_some();
        if is_cut_short && original.seed.is_none() {
            return Err(ComparisonEnd::skipped(
                "it uses a rule that the rubric skips; if the rubric gives points for this scenario, `replay grade` plays it",
            ));
        }
        cases.truncate(first_skipped.unwrap_or(cases.len()));

        let turns: Result<Vec<_>, _> = cases.iter().map(|case| G::adapt(case, readings)).collect();
        let turns = turns.map_err(ComparisonEnd::Skipped)?;
        if turns.len() > MOST_TURNS {
            let limit = plural(MOST_TURNS, G::INFO.turn);
            return Err(ComparisonEnd::Skipped(format!(
                "the game is longer than {limit}"
            )));
        }
        if turns.is_empty() {
            // Fitting has checked the deal already.
            let is_only_the_deal = scenario.stop_after == Some(0) && scenario.setup.is_as_dealt();
            return Err(if is_cut_short {
                ComparisonEnd::Right { kept_course: false }
            } else if is_only_the_deal {
                ComparisonEnd::Right { kept_course: true }
            } else {
                ComparisonEnd::Skipped(format!("it does not play a whole {}", G::INFO.turn))
            });
        }
        Ok(AdaptedGame {
            scenario,
            turns,
            is_cut_short,
        })
    }

    /// Plays the `meant` turns, and plays again with a forced turn wherever the program's own
    /// choices made another turn of it.
    fn play_turns(
        &mut self,
        meant: &[Case<G>],
        readings: Readings,
    ) -> (Playthrough<G>, ComparisonEnd) {
        let pinned = self.pinned;
        let may_go_on = |index: usize, played: &Case<G>, actual: &Outcome| {
            is_allowed(played, actual, readings, pinned)
                && G::is_as_meant(&meant[index], played, readings)
        };
        let mut given = GivenTurns {
            meant,
            turns: meant.to_vec(),
            readings,
            replays: 0,
        };
        loop {
            let game = match self.judged.player.play_turns(&given.turns, &may_go_on) {
                Ok(game) => game,
                Err(UnplayableTurn { index, reason }) => {
                    let fault = self.fault_that_blocks(meant, index, readings);
                    return (
                        Playthrough::default(),
                        fault.unwrap_or(ComparisonEnd::Skipped(reason)),
                    );
                }
            };
            if let Some(end) = self.mistake_in(&game, &given.turns, readings) {
                return (game, end);
            }
            // Play stops at a turn that is not as meant, so only the last can be one.
            let index = game.turns.len().saturating_sub(1);
            let played = match game.turns.last() {
                Some(PrintedTurn { case: played, .. })
                    if !G::is_as_meant(&meant[index], played, readings) =>
                {
                    played
                }
                _ => {
                    let kept_course = has_kept_course(meant, &game, readings);
                    return (game, ComparisonEnd::Right { kept_course });
                }
            };
            if let Some(end) = self.fault_that_blocks(meant, index, readings) {
                return (game, end);
            }
            if !given.force(index, played) {
                let turn = G::INFO.turn;
                let reason = format!(
                    "the program cannot be given the rolls of {turn} {}",
                    index + 1
                );
                return (game, ComparisonEnd::Skipped(reason));
            }
        }
    }

    /// The end of a game that broke down, or whose last turn broke a rule.
    fn mistake_in(
        &self,
        game: &Playthrough<G>,
        given: &[Case<G>],
        readings: Readings,
    ) -> Option<ComparisonEnd> {
        if game.problem.is_some() {
            // A program can also break down just after its last turn.
            let index = game.turns.len().min(given.len() - 1);
            return Some(self.unfinished_turn(game, &given[index], readings));
        }
        let PrintedTurn {
            case,
            outcome: actual,
            ..
        } = game.turns.last()?;
        if is_allowed(case, actual, readings, self.pinned) {
            return None;
        }
        Some(self.wrong_outcome(game, case, actual, readings))
    }

    /// The exam's fault that explains why the turn at `index` could not be played as it was meant.
    fn fault_that_blocks(
        &self,
        meant: &[Case<G>],
        index: usize,
        readings: Readings,
    ) -> Option<ComparisonEnd> {
        let rules = meant[index]
            .play(readings)
            .map_or(Tags::NONE, |played| played.tags);
        self.blocking_fault(rules, index + 1)
    }
}

/// The turns that the program is given: those that are meant, some of them forced.
struct GivenTurns<'a, G: Game> {
    meant: &'a [Case<G>],
    turns: Vec<Case<G>>,
    readings: Readings,
    replays: usize,
}

impl<G: AdaptTurns> GivenTurns<'_, G> {
    /// Forces the turn at `index`, which came out as `played`. False if another game is not worth
    /// playing, because that turn was forced already or there have been too many games.
    fn force(&mut self, index: usize, played: &Case<G>) -> bool {
        // If another seat opened this turn, the later turns are taken to be off by as many seats.
        let players = played.tokens.len();
        let seats_off = (players + played.first - self.meant[index].first) % players;
        let forced = |meant: &Case<G>| {
            G::with_forced_result(meant, self.readings, (meant.first + seats_off) % players)
        };

        let given = &self.turns[index];
        let wanted = forced(&self.meant[index]);
        let was_forced = given.position() == wanted.position() && given.dice == wanted.dice;
        if was_forced || self.replays == MOST_REPLAYS {
            return false;
        }
        self.replays += 1;
        if seats_off == 0 && self.replays <= MOST_TURNS_FORCED_SINGLY {
            self.turns[index] = wanted;
        } else {
            self.turns.truncate(index);
            self.turns.extend(self.meant[index..].iter().map(forced));
        }
        true
    }
}

/// Whether every turn was played, and ended with the engine's totals and winner.
fn has_kept_course<G: Game>(meant: &[Case<G>], game: &Playthrough<G>, readings: Readings) -> bool {
    let ends_as_meant = |case: &Case<G>, actual: &Outcome| {
        // A program may let a total go below zero, where the engine stops at zero.
        let totals = actual.tokens.iter().map(|&held| held.max(0));
        case.outcome(readings)
            .is_some_and(|end| end.winner == actual.winner && totals.eq(end.tokens))
    };
    let mut pairs = meant.iter().zip(&game.turns);
    game.turns.len() == meant.len() && pairs.all(|(case, turn)| ends_as_meant(case, &turn.outcome))
}
