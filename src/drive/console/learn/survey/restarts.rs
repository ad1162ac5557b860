//! Finds where a run has gone on into a second game. The setup of that game would otherwise pass for
//! stops that recur.
//!
//! An opening prompt is one that comes before the first draw. If it comes back every round, it is
//! part of a turn. If it comes back seldom, and only after an ending, it is a main menu or a name.

use std::collections::HashSet;

use super::length::SurveyLength;
use crate::drive::console::observe::run::{Moment, RunRecord, StackId};
use crate::drive::console::observe::screen::words_without_numbers;

/// Cuts each run off after the last draw of its first game.
pub fn cut_off_later_games(runs: &mut [RunRecord], length: SurveyLength) {
    let restarting: HashSet<StackId> = runs
        .iter()
        .flat_map(opening_prompts)
        .filter(|&prompt| comes_back_seldom(runs, prompt, length))
        .filter(|&prompt| comes_back_after_endings(runs, prompt))
        .collect();
    for run in runs {
        let first_return = |&prompt: &StackId| returns_to(run, prompt).first().copied();
        if let Some(restart) = restarting.iter().filter_map(first_return).min() {
            let last_draw = run.moments[..restart].iter().rposition(Moment::is_draw);
            let end = last_draw.map_or(restart, |index| index + 1);
            run.moments.truncate(end);
        }
    }
}

fn opening_prompts(run: &RunRecord) -> impl Iterator<Item = StackId> {
    run.moments.iter().map_while(Moment::prompt)
}

/// The indices of the moments at which a run comes back to a prompt after a draw.
fn returns_to(run: &RunRecord, prompt: StackId) -> Vec<usize> {
    let is_return = |&index: &usize| {
        let mut since_draw = run.moments[..index].iter().rev().map_while(Moment::prompt);
        run.moments[index].prompt() == Some(prompt) && since_draw.all(|earlier| earlier != prompt)
    };
    let first_draw = opening_prompts(run).count();
    (first_draw..run.moments.len()).filter(is_return).collect()
}

/// Whether more than half of a survey's length passes between visits, on average.
fn comes_back_seldom(runs: &[RunRecord], prompt: StackId, length: SurveyLength) -> bool {
    let mut visits = 0;
    let mut draws = 0;
    for run in runs {
        let returns = returns_to(run, prompt);
        let until_last_return = &run.moments[..returns.last().copied().unwrap_or(0)];
        visits += returns.len();
        draws += until_last_return.iter().filter_map(Moment::draw).count();
    }
    2 * draws > visits * length.draws
}

fn comes_back_after_endings(runs: &[RunRecord], prompt: StackId) -> bool {
    runs.iter().all(|run| {
        let first_return = returns_to(run, prompt).first().copied();
        first_return.is_none_or(|index| has_new_words_before(run, index))
    })
}

/// Whether a word that the run had not printed before comes between the last draw and the moment at
/// this index, as happens when a game ends.
fn has_new_words_before(run: &RunRecord, index: usize) -> bool {
    let last_draw = run.moments[..index].iter().rfind(|moment| moment.is_draw());
    let screen = run.screen_at(&run.moments[index]);
    let (earlier, since) = screen.split_at(last_draw.map_or(0, |draw| draw.screen_length));
    let known: HashSet<String> = words_without_numbers(earlier).into_iter().collect();
    let since = words_without_numbers(since);
    since.iter().any(|word| !known.contains(word))
}
