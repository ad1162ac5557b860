//! Games at random, which find the answers that keep a program going and the stops that recur.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::lost::Lost;
use super::terminal::{Reply, Terminal};
use crate::runner::{Ending, Wait};

/// Runs to try before giving up on a program's prompts.
const MOST_ATTEMPTS: usize = 120;
const MOST_GAMES: u64 = 4;
/// A stop that comes this often late in one game is no part of its start or its end.
const OFTEN: usize = 3;

/// A stop of a game played at random.
#[derive(Clone)]
pub struct Step {
    pub stack: u64,
    /// How many draws came before it.
    draws: usize,
    /// The prompt's text and its answer.
    pub typed: Option<(String, String)>,
}

/// Plays at random for `enough` draws. A new prompt late in the game may offer another, and ends it.
fn wander(terminal: &mut Terminal, seed: u64, enough: usize) -> (Vec<Step>, usize) {
    terminal.replay(&[]);
    let (mut steps, mut draws) = (Vec::new(), 0);
    while draws < enough {
        match terminal.stop.wait {
            Wait::Draw(draw) => {
                steps.push(Step {
                    stack: draw.call.stack,
                    draws,
                    typed: None,
                });
                terminal.give_any(draw, seed);
                draws += 1;
            }
            Wait::Input(call) => {
                let is_new = steps.iter().all(|step| step.stack != call.stack);
                let text = terminal.prompt_text().to_owned();
                if is_new && 2 * draws >= enough && terminal.asked.is_empty()
                    || !terminal.pass_prompt()
                {
                    break;
                }
                let typed = match terminal.tape.last() {
                    Some(Reply::Line(answer)) => Some((text, answer.clone())),
                    _ => None,
                };
                steps.push(Step {
                    stack: call.stack,
                    draws,
                    typed,
                });
            }
            Wait::Ended(_) => break,
        }
    }
    (steps, draws)
}

/// Of two long games, the one with fewer kinds of prompt is less likely to have been played again.
fn merit((steps, draws): &(Vec<Step>, usize), enough: usize) -> (usize, Reverse<usize>, usize) {
    let prompts = steps.iter().filter(|step| step.typed.is_some());
    let kinds = prompts.map(|step| step.stack).collect::<HashSet<_>>().len();
    (enough.min(2 * draws), Reverse(kinds), *draws)
}

/// The best of a few games at random, with the prompts' answers found along the way.
fn longest_game(
    terminal: &mut Terminal,
    enough: usize,
    long_games: &mut Vec<Vec<Step>>,
) -> Result<(Vec<Step>, usize), Lost> {
    let (mut best, mut seed) = ((Vec::new(), 0), 0);
    // Whether every run so far has broken down, and the first that did.
    let (mut always_broke, mut breakdown) = (true, None);
    for _ in 0..MOST_ATTEMPTS {
        let game = wander(terminal, seed, enough);
        Lost::check(terminal)?;
        let is_long = 2 * game.1 >= enough;
        match terminal.ending() {
            Some(ending) if *ending != Ending::Exited => {
                breakdown = breakdown.or_else(|| Some(Lost::broke(terminal)));
            }
            // A prompt that has had every guess is not the program's last word on them.
            None if terminal.repeats() == 0 && !is_long => {}
            _ => always_broke = false,
        }
        long_games.extend(is_long.then(|| game.0.clone()));
        if merit(&game, enough) >= merit(&best, enough) {
            best = game;
        }
        if is_long || !terminal.blame_guess() {
            seed += 1;
        }
        if seed == MOST_GAMES {
            break;
        }
    }
    match breakdown {
        Some(lost) if always_broke && 2 * best.1 < enough && best.1 < 2 => Err(lost),
        _ if terminal.prompt().is_some() && 2 * best.1 < enough => Err(Lost::no_answer(terminal)),
        _ if best.1 > 0 => Ok(best),
        _ if terminal.screen.trim().is_empty() => Err(Lost::unclear(
            terminal,
            "The program printed nothing and rolled no dice.",
        )),
        _ => Err(Lost::unclear(
            terminal,
            "The program never drew a random number that replay can choose.",
        )),
    }
}

/// The stops of the best game, and the stacks of those that recur once a game is under way.
pub fn survey(terminal: &mut Terminal, enough: usize) -> Result<(Vec<Step>, HashSet<u64>), Lost> {
    let mut games = Vec::new();
    let (steps, draws) = longest_game(terminal, enough, &mut games)?;
    let late = if draws * 4 < enough {
        0
    } else {
        (draws / 2).min(enough / 3)
    };
    let is_late = |step: &&Step| step.draws >= late && (step.draws > 0 || step.typed.is_none());
    let mut in_game: HashSet<u64> = steps
        .iter()
        .filter(is_late)
        .map(|step| step.stack)
        .collect();
    // One game may not show every way through a turn, such as each player's leading it.
    let before_dice = steps.iter().take_while(|step| step.typed.is_some());
    let setup: HashSet<u64> = before_dice
        .map(|step| step.stack)
        .filter(|stack| !in_game.contains(stack))
        .collect();
    for game in games.iter().filter(|game| {
        !game
            .iter()
            .any(|step| step.draws > 0 && setup.contains(&step.stack))
    }) {
        let mut counts: HashMap<u64, usize> = HashMap::new();
        for step in game
            .iter()
            .filter(is_late)
            .filter(|step| step.draws >= enough / 3)
        {
            *counts.entry(step.stack).or_default() += 1;
        }
        in_game.extend(
            counts
                .into_iter()
                .filter(|count| count.1 >= OFTEN)
                .map(|count| count.0),
        );
    }
    Ok((steps, in_game))
}
