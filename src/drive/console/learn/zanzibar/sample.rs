//! The experiment for [`cues`](super::cues): plays rounds with many different numbers of rolls for
//! each player, and lists the variables at each roll. It reports no `--explain` topic.

use std::collections::HashSet;

use super::cues::{RollSample, SampledRoll};
use super::decisions::{AnswersSinceDie, DecisionKind, RollChoice, RollDecision};
use super::faces::{DICE_IN_A_ROLL, roll_planned};
use super::rolling::{MOST_DICE_IN_A_ROUND, RollingMethod};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::dice::MOST_OTHER_STOPS;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::observe::run::{RunRecord, StackId};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::games::dice::DiceStream;
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{HandKind, MOST_ROLLS, Roll};
use crate::runner::Wait;

/// Each cycle has one round with the most rolls, one with the fewest, and the rest at random.
const ROUNDS_IN_A_CYCLE: usize = 6;
const FEWEST_ROUNDS: usize = 2 * ROUNDS_IN_A_CYCLE;
const MOST_ROUNDS: usize = 8 * ROUNDS_IN_A_CYCLE;
/// Any seed would do. It is fixed so that a program always gets the same rounds.
const SEED: u64 = 2;
const ALL_ROLLS: usize = MOST_ROLLS as usize;
/// A round with the most rolls has at least this many hands, so that rolls beyond the limit still differ.
const FEWEST_POOR_HANDS: usize = 10;
/// A random round has one combination for each player among this many hands for each, so that
/// computer players stop after varying numbers of rolls.
const HANDS_PER_COMBINATION: u32 = 4;
/// Hands on which any player stops. The lowest is there once, so that no round ends in a tie.
const COMBINATIONS: [[u8; 3]; 7] = [
    [4, 5, 6],
    [1, 2, 3],
    [1, 1, 1],
    [6, 5, 4],
    [5, 5, 5],
    [5, 4, 6],
    [6, 6, 6],
];

/// Plays rounds until a whole cycle has met no new stack that rolls. Also returns the games, so that
/// their screens can be read.
pub fn take(
    operator: &mut Operator,
    layout: &Layout,
    rolling: &mut RollingMethod,
) -> Result<(RollSample, Vec<RunRecord>), DriveError> {
    let mut sample = RollSample::default();
    let mut games = Vec::new();
    let mut stream = DiceStream::new(SEED);
    let mut stacks = HashSet::new();
    let mut rounds_with_nothing_new = 0;
    let mut is_game_over = true;
    operator.terminal.other_keys.clear();
    for number in 0..MOST_ROUNDS {
        if number >= FEWEST_ROUNDS && rounds_with_nothing_new >= ROUNDS_IN_A_CYCLE {
            break;
        }
        if is_game_over {
            if number > 0 {
                games.push(operator.terminal.run.clone());
            }
            layout.start(operator)?;
        }
        let first_row = sample.rolls.len();
        let mut round = SampledRound {
            plan: RoundPlan::new(number, layout.players(), &mut stream),
            seed: number as u64,
            is_first_of_game: is_game_over,
            ..SampledRound::default()
        };
        let have_chips_moved = round.play(operator, rolling, &mut sample)?;
        if have_chips_moved {
            sample.paid_rounds.push(first_row..sample.rolls.len());
        }
        let terminal = &operator.terminal;
        is_game_over = !have_chips_moved
            || terminal.ending().is_some()
            || terminal.totals.iter().any(|&held| held <= 0);

        rounds_with_nothing_new += 1;
        for roll in &sample.rolls[first_row..] {
            if stacks.insert(roll.stack) {
                rounds_with_nothing_new = 0;
            }
        }
    }
    games.push(operator.terminal.run.clone());
    Ok((sample, games))
}

/// What the players of one round roll, and what they answer.
#[derive(Default)]
struct RoundPlan {
    /// The hands in the order in which they are rolled, by whomever.
    hands: Vec<Roll>,
    /// A bit for each decision in turn, which is set if the answer is to roll again.
    roll_again_bits: u32,
    /// How many rolls the leader makes, if asked before each roll or for a number.
    leaders_rolls: usize,
}

impl RoundPlan {
    fn new(round: usize, players: usize, stream: &mut DiceStream) -> Self {
        match round % ROUNDS_IN_A_CYCLE {
            0 => Self::with_most_rolls(players),
            1 => Self::with_fewest_rolls(players, round / ROUNDS_IN_A_CYCLE),
            _ => Self::at_random(players, stream),
        }
    }

    /// Each hand is lower than the last, and too poor to stop on.
    fn with_most_rolls(players: usize) -> Self {
        let mut hands = points_hands();
        hands.truncate((ALL_ROLLS * players).max(FEWEST_POOR_HANDS));
        hands.reverse();
        Self {
            hands,
            roll_again_bits: u32::MAX,
            leaders_rolls: ALL_ROLLS,
        }
    }

    /// Everyone starts with a combination. The lowest goes to another place in each cycle.
    fn with_fewest_rolls(players: usize, cycle: usize) -> Self {
        let mut hands = COMBINATIONS.map(Roll).to_vec();
        hands[..players].rotate_left(cycle % players);
        hands.extend(points_hands());
        Self {
            hands,
            roll_again_bits: 0,
            leaders_rolls: 1,
        }
    }

    fn at_random(players: usize, stream: &mut DiceStream) -> Self {
        let mut hands = points_hands();
        for index in 0..hands.len() {
            let other = index + stream.below((hands.len() - index) as u32) as usize;
            hands.swap(index, other);
        }
        for combination in COMBINATIONS.into_iter().take(players) {
            let index = stream.below(HANDS_PER_COMBINATION * players as u32);
            hands.insert(index as usize, Roll(combination));
        }
        // Three answers in four are to roll again, so that third rolls come up often.
        let roll_again_bits = stream.below(u32::MAX) | stream.below(u32::MAX);
        Self {
            hands,
            roll_again_bits,
            leaders_rolls: 1 + stream.below(MOST_ROLLS.into()) as usize,
        }
    }
}

/// One points hand of each strength, the lowest first. After a tie no chips may move, and two rounds
/// would then pass for one.
fn points_hands() -> Vec<Roll> {
    let points = Roll::all().filter(|hand| hand.kind() == HandKind::Points);
    let mut hands: Vec<Roll> = points.collect();
    hands.sort_by_key(|hand| hand.strength(Triples::Equal));
    hands.dedup_by_key(|hand| hand.strength(Triples::Equal));
    hands
}

/// A round that is being played.
#[derive(Default)]
struct SampledRound {
    plan: RoundPlan,
    /// For the draws that are no dice.
    seed: u64,
    is_first_of_game: bool,
    /// The rolls that have been started, by all players.
    rolls: usize,
    /// The dice of the present roll so far.
    dice: usize,
    decisions: u32,
    /// How many of the latest rolls in a row were asked for.
    rolls_asked_for: usize,
    screen_at_last_die: usize,
    answers: AnswersSinceDie,
}

impl SampledRound {
    /// Adds each roll to the sample. Returns whether the round went on until chips moved.
    fn play(
        &mut self,
        operator: &mut Operator,
        rolling: &mut RollingMethod,
        sample: &mut RollSample,
    ) -> Result<bool, DriveError> {
        sample.variables.start_game();
        let mut before = operator.terminal.totals.clone();
        for _ in 0..MOST_OTHER_STOPS {
            // The last round's chips may be paid one player at a time, with a pause after each.
            if self.rolls == 0 {
                before.clone_from(&operator.terminal.totals);
            } else if operator.terminal.totals != before {
                return Ok(true);
            }
            if DICE_IN_A_ROLL * self.rolls > MOST_DICE_IN_A_ROUND {
                break;
            }
            match *operator.terminal.wait() {
                Wait::Draw(draw) => {
                    let Some(die) = rolling.dice.at(operator, draw)? else {
                        operator.terminal.give_any(draw, self.seed);
                        continue;
                    };
                    let terminal = &mut operator.terminal;
                    let has_printed = terminal.screen().len() > self.screen_at_last_die;
                    if self.rolls == 0 || rolling.is_roll_over(self.dice, has_printed) {
                        self.start_roll(terminal, draw.call.stack, sample);
                    }
                    self.screen_at_last_die = terminal.screen().len();
                    let index = (self.rolls - 1) * DICE_IN_A_ROLL + self.dice;
                    roll_planned(terminal, &die, &self.plan.hands, index);
                    self.dice += 1;
                    self.answers = AnswersSinceDie::default();
                }
                Wait::Input(call) => {
                    let decisions = &mut rolling.decisions;
                    let decision = decisions.at(operator, &mut rolling.dice, call.stack)?;
                    let is_answered = decision
                        .is_some_and(|decision| self.decide(&mut operator.terminal, decision));
                    if !is_answered && !operator.pass_prompt() {
                        break;
                    }
                }
                Wait::Ended(_) => break,
            }
        }
        DriveError::check(&operator.terminal)?;
        Ok(false)
    }

    fn start_roll(&mut self, terminal: &mut Terminal, stack: StackId, sample: &mut RollSample) {
        let is_first = match self.answers.last {
            Some((_, RollChoice::Stop, _)) => Some(true),
            Some((_, RollChoice::Roll, DecisionKind::AfterRoll)) => Some(false),
            _ => None,
        };
        sample.variables.add_listing(&terminal.list_variables(), "");
        sample.rolls.push(SampledRoll {
            stack,
            has_previous: !self.is_first_of_game || self.rolls > 0,
            is_first,
        });
        match self.answers.last {
            Some((_, RollChoice::Roll, _)) => self.rolls_asked_for += 1,
            _ => self.rolls_asked_for = 0,
        }
        self.rolls += 1;
        self.dice = 0;
    }

    /// Answers a decision as planned. Returns false if answering has led nowhere.
    fn decide(&mut self, terminal: &mut Terminal, decision: &RollDecision) -> bool {
        self.decisions += 1;
        let wanted = self.plan.leaders_rolls;
        let made = if self.rolls_on(decision) { 0 } else { wanted };
        self.answers.answer(terminal, decision, wanted, made)
    }

    fn rolls_on(&self, decision: &RollDecision) -> bool {
        let has_had_enough = self.rolls_asked_for >= ALL_ROLLS;
        if decision.kind != DecisionKind::BeforeRoll {
            let bit = self.plan.roll_again_bits >> (self.decisions % u32::BITS) & 1;
            return self.rolls == 0 || (bit == 1 && !has_had_enough);
        }
        if has_had_enough {
            return !decision.is_endless;
        }
        // Nobody may be stopped before a first roll. Only the leader is sure to have rolled already,
        // and is known by having asked for every roll of the round so far.
        let is_leader = self.rolls_asked_for >= self.rolls;
        !(is_leader && self.rolls == self.plan.leaders_rolls)
    }
}
