//! Plays rounds of many shapes, and lists the variables at each roll.

use std::collections::HashSet;

use super::cues::{Sample, SampledRoll};
use super::decisions::{Exchange, Kind, Wish};
use super::faces::number_for;
use super::kept::LONGEST_ROUND;
use super::rolling::Rolling;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::numbers::MOST_OTHER_STOPS;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Run;
use crate::drive::console::operator::Operator;
use crate::games::dice::Stream;
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{self, MOST_ROLLS, Roll};
use crate::runner::Wait;

const FEWEST_ROUNDS: usize = 12;
const MOST_ROUNDS: usize = 48;
/// The sample ends after this many rounds in a row in which no new place rolls.
const QUIET_ROUNDS: usize = 6;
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

/// What the players of one round roll, and want.
struct Shape {
    hands: Vec<Roll>,
    /// Whether each decision in turn is to roll, as bits.
    wishes: u32,
    /// After how many rolls a leader stops who is asked before each.
    leaders_rolls: usize,
}

impl Shape {
    fn new(round: usize, players: usize, stream: &mut Stream) -> Self {
        let mut plain: Vec<Roll> = Roll::all()
            .filter(|it| it.kind() == zanzibar::Kind::Points)
            .collect();
        // After a tie no chips may move, and two rounds would pass for one.
        plain.sort_by_key(|hand| hand.strength(Triples::Equal));
        plain.dedup_by_key(|hand| hand.strength(Triples::Equal));
        let mut combinations = COMBINATIONS.map(Roll).to_vec();
        let all = usize::from(MOST_ROLLS);
        let (wishes, leaders_rolls) = match round % 6 {
            0 => {
                // Each is lower than the last, and too poor to stop on.
                plain.truncate((all * players).max(10));
                plain.reverse();
                (u32::MAX, all)
            }
            1 => {
                combinations[..players].rotate_left(round / 6 % players);
                plain.splice(..0, combinations);
                (0, 1)
            }
            _ => {
                for place in 0..plain.len() {
                    let other = place + stream.below((plain.len() - place) as u32) as usize;
                    plain.swap(place, other);
                }
                for combination in combinations.into_iter().take(players) {
                    plain.insert(stream.below(4 * players as u32) as usize, combination);
                }
                (
                    stream.below(u32::MAX) | stream.below(u32::MAX),
                    1 + stream.below(3) as usize,
                )
            }
        };
        Self {
            hands: plain,
            wishes,
            leaders_rolls,
        }
    }
}

/// Gives the runs too, for reading their screens.
pub fn take(
    operator: &mut Operator,
    layout: &Layout,
    rolling: &mut Rolling,
) -> Result<(Sample, Vec<Run>), Lost> {
    let mut sample = Sample::default();
    let mut runs = Vec::new();
    let mut stream = Stream::new(2);
    let mut stacks = HashSet::new();
    let mut quiet = 0;
    let mut is_over = true;
    operator.terminal.other_keys.clear();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && quiet >= QUIET_ROUNDS {
            break;
        } else if is_over {
            runs.extend((round > 0).then(|| operator.terminal.run.clone()));
            layout.start(operator)?;
        }
        let shape = Shape::new(round, layout.players(), &mut stream);
        let start = sample.rolls.len();
        let is_paid = add_round(
            operator,
            rolling,
            &shape,
            round as u64,
            !is_over,
            &mut sample,
        )?;
        sample
            .rounds
            .extend((is_paid && sample.rolls.len() > start).then_some(start..sample.rolls.len()));
        let terminal = &operator.terminal;
        is_over = !is_paid
            || terminal.ending().is_some()
            || terminal.totals.iter().any(|&held| held <= 0);
        let known = stacks.len();
        stacks.extend(sample.rolls[start..].iter().map(|roll| roll.stack));
        quiet = if stacks.len() > known { 0 } else { quiet + 1 };
    }
    runs.push(operator.terminal.run.clone());
    Ok((sample, runs))
}

/// Says whether the round ran on until chips moved.
fn add_round(
    operator: &mut Operator,
    rolling: &mut Rolling,
    shape: &Shape,
    seed: u64,
    has_previous: bool,
    sample: &mut Sample,
) -> Result<bool, Lost> {
    sample.trace.start_game();
    let mut before = operator.terminal.totals.clone();
    let mut exchange = Exchange::default();
    let mut rolls = 0;
    let mut dice = 0;
    let mut decisions = 0;
    let mut prompted_rolls = 0;
    let mut last_die = 0;
    for _ in 0..MOST_OTHER_STOPS {
        // The last round's chips may be paid one player at a time, with a pause after each.
        if rolls == 0 {
            before.clone_from(&operator.terminal.totals);
        } else if operator.terminal.totals != before {
            return Ok(true);
        }
        match *operator.terminal.wait() {
            _ if 3 * rolls > LONGEST_ROUND => break,
            Wait::Draw(draw) => {
                let Some(die) = rolling.dice.at(operator, draw)? else {
                    operator.terminal.give_any(draw, seed);
                    continue;
                };
                let terminal = &mut operator.terminal;
                if rolls == 0 || rolling.is_roll_over(dice, terminal.screen().len() > last_die) {
                    let is_first = match exchange.last {
                        Some((_, Wish::Stop, _)) => Some(true),
                        Some((_, Wish::Roll, Kind::AfterRoll)) => Some(false),
                        _ => None,
                    };
                    prompted_rolls = if matches!(exchange.last, Some((_, Wish::Roll, _))) {
                        prompted_rolls + 1
                    } else {
                        0
                    };
                    sample.trace.add(&terminal.scan(), "");
                    sample.rolls.push(SampledRoll {
                        stack: draw.call.stack,
                        has_previous: has_previous || rolls > 0,
                        is_first,
                    });
                    (rolls, dice) = (rolls + 1, 0);
                }
                last_die = terminal.screen().len();
                let number = |place: usize| {
                    let hand = shape.hands[(rolls - 1 + place / 3) % shape.hands.len()];
                    number_for(&die, hand.0[place % 3], 0).1
                };
                terminal.roll(number(dice), &[1, 2, 3].map(|later| number(dice + later)));
                dice += 1;
                exchange = Exchange::default();
            }
            Wait::Input(call) => {
                let decision = rolling
                    .decisions
                    .at(operator, &mut rolling.dice, call.stack)?;
                let is_answered = decision.is_some_and(|decision| {
                    decisions += 1;
                    let is_tired = prompted_rolls >= usize::from(MOST_ROLLS);
                    // Before a roll, only the leader is sure to have rolled already.
                    let goes_on = match decision.kind {
                        Kind::BeforeRoll if decision.is_endless && is_tired => false,
                        Kind::BeforeRoll => {
                            rolls != shape.leaders_rolls || prompted_rolls < rolls || is_tired
                        }
                        _ => {
                            rolls == 0
                                || !is_tired && shape.wishes >> (decisions % u32::BITS) & 1 == 1
                        }
                    };
                    let made = if goes_on { 0 } else { shape.leaders_rolls };
                    exchange.answer(&mut operator.terminal, decision, shape.leaders_rolls, made)
                });
                if !is_answered && !operator.pass_prompt() {
                    break;
                }
            }
            Wait::Ended(_) => break,
        }
    }
    Lost::check(&operator.terminal)?;
    Ok(false)
}
