//! Chooses the turns of Cthulhu Dice that a console program plays.
//!
//! Each game heads for two positions, and then for an ending. Every turn is the one that scores best
//! for getting nearer to the present goal and for showing features that are still rare.

use std::collections::VecDeque;

use super::features::{TurnFeature, features_of, next_computers_choice};
use super::goal::Goal;
use super::positions::Variant;
use crate::drive::exam::{GameLimits, OpeningTotals, Plan};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, legal_victims};
use crate::games::dice::DiceStream;
use crate::games::turn::{
    Case, Outcome, PlannedRoll, Position, Totals, computers_victim, cthulhu_case, totals,
};
use crate::games::{Readings, Seat, Seats, Winner};
use crate::judge::cases::novelty::Novelty;

/// A position is given up after this many turns, so that a program that never gets there still moves
/// on. A win gets as many.
const TURNS_FOR_A_GOAL: usize = 16;
/// Once a position is reached, play stays near it for this many turns: one for each of four seats.
const TURNS_AT_A_GOAL: usize = 4;
/// A first goal that is more tokens than this from the deal is written into the program's variables.
/// Most turns move two tokens, so playing there would take about all of [`TURNS_FOR_A_GOAL`].
const FARTHEST_PLAYED_TO: u32 = 30;

/// One token of progress is worth a little less than one new feature, so that play takes a detour for
/// something new, and otherwise heads for the goal.
const TOKEN_OF_PROGRESS: f64 = 0.8;
/// Progress towards a win counts for more than a new feature, so that games do end.
const TOKEN_OF_PROGRESS_TO_WIN: f64 = 2.0 * TOKEN_OF_PROGRESS;
/// A feature that is only set up for the next turn may not be played after all.
const NEXT_TURNS_SHARE: f64 = 0.5;
/// Outweighs all else: the wanted ending is taken at once, and any other only as a last resort.
const ENDING_SCORE: f64 = 100.0;

/// A program that stops within its first few turns plays this many games in place of each whole game.
const SHORT_GAMES_PER_GAME: usize = 12;

/// How many Eyes may come before the attack's face, and how many before the counterattack's.
const EYE_PATTERNS: [[usize; 2]; 6] = [[1, 0], [0, 1], [2, 0], [0, 2], [1, 1], [3, 0]];
/// Any fixed seed would do.
const SEED: u64 = 4;

pub struct CthulhuPlan {
    variant: Variant,
    boundary_positions: Vec<Totals>,
    effort: u32,
    /// A whole game uses up [`SHORT_GAMES_PER_GAME`] of these.
    short_games_left: usize,
    games_started: usize,
    /// The goals of the present game, the present goal first.
    goals: VecDeque<Goal>,
    turns_left_for_goal: usize,
    stream: DiceStream,
    novelty: Novelty<TurnFeature>,
}

struct ScoredTurn {
    case: Case<Cthulhu>,
    features: Vec<TurnFeature>,
    score: f64,
}

impl CthulhuPlan {
    pub fn new(
        variant: Variant,
        boundary_positions: Vec<Totals>,
        games: usize,
        effort: u32,
    ) -> Self {
        Self {
            variant,
            boundary_positions,
            effort,
            short_games_left: games * SHORT_GAMES_PER_GAME,
            games_started: 0,
            goals: VecDeque::new(),
            turns_left_for_goal: 0,
            stream: DiceStream::new(SEED),
            novelty: Novelty::default(),
        }
    }

    /// The goals of the game of this number.
    fn goals_of_game(&self, game: usize, players: usize) -> VecDeque<Goal> {
        let position = |number: usize| {
            let place = number.checked_rem(self.boundary_positions.len())?;
            Some(Goal::Position(self.boundary_positions[place].clone()))
        };
        let mut goals = VecDeque::new();
        goals.extend(position(game));
        if game % 3 == 1 {
            // A program that loses count of Cthulhu's tokens on the way shows that only at the cap.
            goals.push_back(Goal::Cap);
        } else {
            // The stride has no factor in common with the 20 positions, so the second goals vary too.
            goals.extend(position(7 * game + 11));
        }
        // Each seat wins in turn, and then Cthulhu.
        let winner = game % (players + 1);
        goals.push_back(Goal::Win(if winner < players {
            Seats::only(winner)
        } else {
            Seats::NONE
        }));
        goals
    }

    /// Every turn without an Eye, and each of those again with Eyes in a pattern drawn at random.
    fn candidate_turns(&mut self, at: &Position, readings: Readings) -> Vec<Case<Cthulhu>> {
        let victims: Vec<Seat> = match at.first {
            HUMAN => legal_victims(&at.tokens, HUMAN).collect(),
            _ => vec![computers_victim(self.variant.house, at, readings)],
        };
        let effects = self.variant.effects();
        let mut cases = Vec::new();
        for victim in victims {
            for &attack in &effects {
                for &counter in &effects {
                    let eyes = EYE_PATTERNS[self.stream.below(EYE_PATTERNS.len() as u32) as usize];
                    cases.push(self.turn(at, victim, [attack, counter], [0, 0]));
                    if self.variant.has_eye() {
                        cases.push(self.turn(at, victim, [attack, counter], eyes));
                    }
                }
            }
        }
        cases
    }

    /// `effects` and `eyes` are for the attack and then for the counterattack.
    fn turn(
        &self,
        at: &Position,
        victim: Seat,
        effects: [Effect; 2],
        eyes: [usize; 2],
    ) -> Case<Cthulhu> {
        let [attack, counter] = [0, 1].map(|roll| PlannedRoll {
            eyes: eyes[roll],
            effect: effects[roll],
        });
        let mut case = cthulhu_case(self.variant.house, at, victim, &[attack, counter]);
        // A spare die, for a program that makes a counterattack where these readings have none.
        case.dice.push(counter.effect.face());
        case
    }

    fn score(&self, features: &[TurnFeature], end: &Outcome, goal: &Goal) -> f64 {
        let next_choice = next_computers_choice(end);
        let novelty = self.novelty.score(features)
            + NEXT_TURNS_SHARE * self.novelty.score(next_choice.as_slice());
        let ending = match (goal, end.winner) {
            (_, Some(Winner::None)) => 0.0,
            (Goal::Win(wanted), Some(Winner::Seats(winners))) if *wanted == winners => ENDING_SCORE,
            _ => -ENDING_SCORE,
        };
        let worth_of_a_token = match goal {
            Goal::Win(_) => TOKEN_OF_PROGRESS_TO_WIN,
            _ => TOKEN_OF_PROGRESS,
        };
        novelty + ending - worth_of_a_token * f64::from(goal.distance(&end.tokens))
    }
}

impl Plan<Cthulhu> for CthulhuPlan {
    fn next_game(&mut self, reach: &GameLimits) -> Option<OpeningTotals> {
        if self.short_games_left == 0 {
            return None;
        }
        let cost = if reach.stops_early {
            1
        } else {
            SHORT_GAMES_PER_GAME
        };
        self.short_games_left = self.short_games_left.saturating_sub(cost);
        let game = self.games_started;
        self.games_started += 1;

        let dealt = &reach.dealt.tokens;
        self.goals = self.goals_of_game(game, dealt.len());
        self.turns_left_for_goal = TURNS_FOR_A_GOAL;
        if reach.stops_early {
            // A short game never gets past its first goal. So pairs of games take turns to start at
            // the first, the second and the third goal.
            let goals_skipped = (game / 2 % 3).min(self.goals.len() - 1);
            self.goals.drain(..goals_skipped);
        }

        let near_goal = self.goals[0].nearby_totals(dealt.len(), self.variant.house);
        let seats = dealt.iter().zip(&near_goal);
        let distance: u32 = seats
            .map(|(&dealt, &wanted)| dealt.abs_diff(wanted as u32))
            .sum();
        // Of each pair of short games, one starts as dealt and the other starts near its goal.
        let is_second_of_pair = reach.stops_early && game % 2 == 1;
        Some(if is_second_of_pair || distance > FARTHEST_PLAYED_TO {
            OpeningTotals::Written(near_goal)
        } else {
            OpeningTotals::AsDealt
        })
    }

    fn next_turn(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Cthulhu>) -> bool,
    ) -> Option<Case<Cthulhu>> {
        if self.turns_left_for_goal == 0 {
            self.goals.pop_front();
            self.turns_left_for_goal = TURNS_FOR_A_GOAL;
        }
        let goal = self.goals.front()?.clone();
        if goal.is_reached(&totals(&at.tokens), self.variant.house) {
            self.turns_left_for_goal = self.turns_left_for_goal.min(TURNS_AT_A_GOAL);
        }
        self.turns_left_for_goal -= 1;

        let mut turns = Vec::new();
        for case in self.candidate_turns(at, readings) {
            let Some(played) = case.play(readings) else {
                continue;
            };
            let features = features_of(&case, &played);
            let score = self.score(&features, &played.outcome, &goal);
            turns.push(ScoredTurn {
                case,
                features,
                score,
            });
        }
        turns.sort_by(|one, other| other.score.total_cmp(&one.score));
        let best = turns.into_iter().find(|turn| can_play(&turn.case))?;
        self.novelty.record(best.features);
        Some(best.case)
    }

    fn effort(&self) -> u32 {
        self.effort
    }
}
