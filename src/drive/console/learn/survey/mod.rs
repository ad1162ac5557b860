//! Learns which answers keep a program going, and which of its stops belong to the game and not to
//! the setup before it. It plays a few games with random dice, guessing at every prompt, and sees
//! which stops keep coming back. It reports no `--explain` topic.

mod length;
mod no_dice;
mod recurring;
mod restarts;

use std::cmp::Reverse;
use std::collections::HashSet;

pub use length::SurveyLength;

use crate::drive::console::error::DriveError;
use crate::drive::console::observe::run::{Moment, RunRecord, StackId};
use crate::drive::console::operator::Operator;
use crate::runner::Wait;

/// More than one, since a single game may not show every way through a turn.
const GAMES: u64 = 4;
/// Each guess that ends the program costs a run. After this many, the prompts are given up.
const MOST_RUNS: usize = 120;
/// Leaves room for refused guesses, and for a spinning die.
const MOST_STOPS_PER_DRAW: usize = 10;
/// A program that is stuck at a prompt after only this many draws may just have tossed a coin.
const MOST_SETUP_DRAWS: usize = 2;

pub struct SurveyResult {
    /// The game that shows most.
    pub best: RunRecord,
    /// The prompts and draws that recur once a game is under way.
    pub in_game: HashSet<StackId>,
}

/// Plays a few games of this length. The answers that work are left in the operator.
pub fn survey(operator: &mut Operator, length: SurveyLength) -> Result<SurveyResult, DriveError> {
    let mut games: Vec<RunRecord> = Vec::new();
    let mut seed = 0;
    let mut first_breakdown = None;
    let mut has_always_broken = true;
    while seed < GAMES && games.len() < MOST_RUNS {
        play_game(operator, seed, length);
        let terminal = &operator.terminal;
        DriveError::check(terminal)?;
        let is_long = length.is_half_reached(length.progress(&terminal.run));
        // Earlier runs have used up the guesses at this prompt, so this run shows nothing new.
        let is_out_of_guesses = terminal.ending().is_none() && terminal.repeats() == 0 && !is_long;
        if operator.has_broken_down() {
            first_breakdown.get_or_insert_with(|| DriveError::broke(terminal));
        } else if !is_out_of_guesses {
            has_always_broken = false;
        }
        games.push(terminal.run.clone());
        // If a guess may have cut the game short, the same dice are tried with another guess.
        if is_long || !operator.answers.blame_guess(terminal) {
            seed += 1;
        }
    }

    restarts::cut_off_later_games(&mut games, length);
    let best = games.iter().max_by_key(|game| usefulness(game, length));
    let best = best.cloned().unwrap_or_default();
    let is_at_prompt = operator.terminal.prompt().is_some();
    let setup_draws = if is_at_prompt { MOST_SETUP_DRAWS } else { 0 };
    if best.draws() <= setup_draws {
        return Err(match first_breakdown {
            Some(breakdown) if has_always_broken => breakdown,
            _ if is_at_prompt => operator.no_answer(),
            _ => no_dice::explain(operator),
        });
    }
    let in_game = recurring::stops_in_game(&best, &games, length);
    Ok(SurveyResult { best, in_game })
}

/// Starts the program, and plays until the game is long enough, ends or gets stuck.
fn play_game(operator: &mut Operator, seed: u64, length: SurveyLength) {
    operator.terminal.replay(&[]);
    let mut prompts_met = HashSet::new();
    for _ in 0..MOST_STOPS_PER_DRAW * length.draws {
        let progress = length.progress(&operator.terminal.run);
        if progress >= length.draws {
            return;
        }
        match *operator.terminal.wait() {
            Wait::Draw(draw) => operator.terminal.give_any(draw, seed),
            Wait::Input(call) => {
                let is_new = prompts_met.insert(call.stack);
                let may_offer_another_game = is_new
                    && length.is_half_reached(progress)
                    && operator.terminal.is_just_after_draw();
                if may_offer_another_game || !operator.pass_prompt() {
                    return;
                }
            }
            Wait::Ended(_) => return,
        }
    }
}

/// Longer games are better, up to half the wanted length. Of two that reach that, the one with fewer
/// different prompts is less likely to have run on into a second game.
fn usefulness(game: &RunRecord, length: SurveyLength) -> impl Ord + use<> {
    let prompts: HashSet<StackId> = game.answered().filter_map(Moment::prompt).collect();
    let progress = length.progress(game);
    let up_to_half = length.draws.min(2 * progress);
    (up_to_half, Reverse(prompts.len()), progress)
}
