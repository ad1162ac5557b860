//! Chooses a cue for each stack, so that the sampled rounds have one first roll for each player.
//!
//! There are too many combinations to try them all. So one stack at a time gets the option that makes
//! the fewest errors while the others stay as they are, and that is repeated a few times.

use std::ops::Range;

use super::cue::Cue;
use super::options::{CueOption, OPTIONS_WITHOUT_VARIABLES, options};
use super::roll_sample::RollSample;
use crate::drive::console::learn::sets::{share_of, without_repeats};
use crate::drive::console::observe::run::StackId;

/// How often every stack is gone through. The opening passes may be held to the simplest options.
const PASSES: usize = 5;
const OPENING_PASSES: usize = 3;

pub struct ChosenCues {
    /// The cues of each stack, whose variables are columns of the sample's log.
    pub by_stack: Vec<(StackId, Vec<Cue>)>,
    /// The share of the paid rounds in which every player then has equally many first rolls.
    pub rounds_that_add_up: f64,
}

struct CueSearch<'a> {
    sample: &'a RollSample,
    players: usize,
    /// For each roll, whether it is a player's first, where that is known.
    known_firsts: Vec<Option<bool>>,
    stacks: Vec<RollingStack>,
}

struct RollingStack {
    id: StackId,
    /// The rows of the sample that were rolled at this stack.
    rows: Vec<usize>,
    options: Vec<CueOption>,
}

/// One option for each stack.
struct CueAssignment {
    /// The index of each stack's option.
    chosen: Vec<usize>,
    /// For each roll of the sample, whether those options call it a first roll.
    firsts: Vec<bool>,
}

pub fn choose_cues(sample: &RollSample, players: usize) -> ChosenCues {
    let search = CueSearch::new(sample, players);
    // Changing one stack at a time can get stuck, so the search starts in two ways.
    let from_simple = search.improve(OPTIONS_WITHOUT_VARIABLES);
    let from_any = search.improve(usize::MAX);
    let best = if search.errors(&from_any.firsts) < search.errors(&from_simple.firsts) {
        from_any
    } else {
        from_simple
    };

    let stacks = search.stacks.iter().zip(&best.chosen);
    let adds_up = |round| first_rolls_in(round, &best.firsts).is_multiple_of(players);
    ChosenCues {
        by_stack: stacks
            .map(|(stack, &option)| (stack.id, stack.options[option].cues.clone()))
            .collect(),
        rounds_that_add_up: share_of(&sample.paid_rounds, adds_up),
    }
}

impl<'a> CueSearch<'a> {
    fn new(sample: &'a RollSample, players: usize) -> Self {
        let rolling_stack = |id: StackId| {
            let all_rows = 0..sample.rolls.len();
            let rows: Vec<usize> = all_rows
                .filter(|&row| sample.rolls[row].stack == id)
                .collect();
            let options = options(sample, &rows);
            RollingStack { id, rows, options }
        };
        let ids = without_repeats(sample.rolls.iter().map(|roll| roll.stack));
        Self {
            sample,
            players,
            known_firsts: sample.known_firsts(players),
            stacks: ids.into_iter().map(rolling_stack).collect(),
        }
    }

    /// The opening passes choose only among so many of each stack's simplest options.
    fn improve(&self, opening_options: usize) -> CueAssignment {
        let mut chosen = vec![0; self.stacks.len()];
        let mut firsts = vec![false; self.sample.rolls.len()];
        for pass in 0..PASSES {
            let open_options = if pass < OPENING_PASSES {
                opening_options
            } else {
                usize::MAX
            };
            for (stack, chosen) in self.stacks.iter().zip(&mut chosen) {
                let errors_with = |&option: &usize| {
                    stack.apply(option, &mut firsts);
                    // Rounds cannot be counted until every stack has some option.
                    if pass == 0 {
                        self.wrong_rolls(&firsts)
                    } else {
                        self.errors(&firsts)
                    }
                };
                let options = (0..stack.options.len()).take(open_options);
                *chosen = options.min_by_key(errors_with).unwrap_or(0);
                stack.apply(*chosen, &mut firsts);
            }
        }
        CueAssignment { chosen, firsts }
    }

    fn errors(&self, firsts: &[bool]) -> usize {
        let rounds = self.sample.paid_rounds.iter();
        let in_rounds: usize = rounds.map(|round| self.round_error(round, firsts)).sum();
        self.wrong_rolls(firsts) + in_rounds
    }

    /// How many rolls are called something that they are known not to be.
    fn wrong_rolls(&self, firsts: &[bool]) -> usize {
        let rolls = self.known_firsts.iter().zip(firsts);
        let wrong = rolls.filter(|&(&known, &is_first)| known == Some(!is_first));
        wrong.count()
    }

    /// A round in which no chips move runs on into the next, so twice the players is a smaller error.
    fn round_error(&self, round: &Range<usize>, firsts: &[bool]) -> usize {
        match first_rolls_in(round, firsts) {
            count if count == self.players => 0,
            count if count.is_multiple_of(self.players) => 1,
            _ => 2,
        }
    }
}

impl RollingStack {
    /// Writes what one of the options says of this stack's rolls.
    fn apply(&self, option: usize, firsts: &mut [bool]) {
        for (&row, &is_first) in self.rows.iter().zip(&self.options[option].firsts) {
            firsts[row] = is_first;
        }
    }
}

/// The roll that opens a round is a first roll, whatever its cue says.
fn first_rolls_in(round: &Range<usize>, firsts: &[bool]) -> usize {
    let later_rolls = &firsts[round.start + 1..round.end];
    1 + later_rolls.iter().filter(|&&is_first| is_first).count()
}
