//! Lists the cues that one stack could have.

use std::collections::{BTreeSet, HashMap};

use super::cue::Cue;
use super::roll_sample::RollSample;

/// Cues that fit the sample alike later vote, so that one which fits by chance is outvoted.
const VOTERS: usize = 3;
/// A count of rolls takes no more values than this, even in a program that allows a fourth roll.
const MOST_VALUES_OF_A_COUNT: i64 = 5;
/// The first options of every stack are [`Cue::Always`] and [`Cue::Never`].
pub const OPTIONS_WITHOUT_VARIABLES: usize = 2;

/// Cues that say the same of every sampled roll at one stack.
pub struct CueOption {
    /// One cue, or [`VOTERS`] of them.
    pub cues: Vec<Cue>,
    /// For each of the stack's rolls, whether the cues call it a first roll.
    pub firsts: Vec<bool>,
}

/// The options for the stack that has these `rows`, the simplest first.
pub fn options(sample: &RollSample, rows: &[usize]) -> Vec<CueOption> {
    let simplest_first = [
        vec![Cue::Always],
        vec![Cue::Never],
        cues_from_counts(sample, rows),
        vec![Cue::NewStack],
        cues_from_any_variable(sample, rows),
    ];
    let mut options: Vec<CueOption> = Vec::new();
    let mut index_by_firsts: HashMap<Vec<bool>, usize> = HashMap::new();
    for group in simplest_first {
        let start_of_group = options.len();
        for cue in group {
            let firsts: Vec<bool> = rows.iter().map(|&row| sample.holds(cue, row)).collect();
            match index_by_firsts.get(&firsts) {
                None => {
                    index_by_firsts.insert(firsts.clone(), options.len());
                    let cues = vec![cue];
                    options.push(CueOption { cues, firsts });
                }
                // A cue gets no vote beside a simpler kind of cue.
                Some(&alike) if alike >= start_of_group => options[alike].cues.push(cue),
                Some(_) => {}
            }
        }
    }
    for option in &mut options {
        // Two voters could only tie.
        let voters = if option.cues.len() < VOTERS {
            1
        } else {
            VOTERS
        };
        option.cues.truncate(voters);
    }
    options
}

/// Cues from the variables that could count a player's rolls, up or down.
fn cues_from_counts(sample: &RollSample, rows: &[usize]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for (variable, values) in paths(sample) {
        let at_stack: Option<BTreeSet<i64>> = rows.iter().map(|&row| values[row]).collect();
        if let Some(at_stack) = at_stack
            && let Some(&least) = at_stack.first()
            && let Some(&most) = at_stack.last()
            && (1..MOST_VALUES_OF_A_COUNT).contains(&(most - least))
        {
            let equals = |value| Cue::Equals { variable, value };
            let did_not_step = |step| Cue::DidNotStep { variable, step };
            cues.extend([
                equals(Some(least)),
                did_not_step(1),
                did_not_step(-1),
                equals(Some(most)),
            ]);
        }
    }
    cues
}

/// Cues from every variable that varies: a change may mean a new player, and its lowest value, or its
/// being out of reach, may mean that it has not been set for this player yet.
fn cues_from_any_variable(sample: &RollSample, rows: &[usize]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for (variable, values) in paths(sample) {
        let at_stack = || rows.iter().map(|&row| values[row]);
        let varies = values.iter().any(|value| *value != values[0]);
        if varies && at_stack().any(|value| value.is_some()) {
            let value = at_stack().min().flatten();
            cues.extend([Cue::Changed { variable }, Cue::Equals { variable, value }]);
        }
    }
    cues
}

/// The column of each path, with its values. A pin is no use, since it stays with one player.
fn paths(sample: &RollSample) -> impl Iterator<Item = (usize, &[Option<i64>])> {
    let columns = sample.variables.columns.iter().enumerate();
    columns
        .filter(|(_, column)| !column.is_pin)
        .map(|(index, column)| (index, &column.values[..]))
}
