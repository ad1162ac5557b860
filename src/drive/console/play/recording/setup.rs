//! Compares how a person set up their game with how the grader sets one up.
//!
//! The grader gives the players names of its own. The variables were learned with those names, and
//! a name may be part of a variable's key, so the person's names are swapped for them while the
//! recording is followed, and swapped back in the report.

use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::observe::run::{Moment, RunRecord};
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::guesses::NAMES;

/// How much the person's answers at setup differ from those that start a game with this layout.
/// Returns `None` if such a game does not start.
pub fn setup_distance(
    layout: &Layout,
    operator: &mut Operator,
    recorded: &RunRecord,
) -> Option<usize> {
    layout.start(operator).ok()?;
    let entrance = &layout.entrance;
    let distance_at = |prompt: u64| {
        let graders = setup_answers(&operator.terminal.run, entrance, prompt);
        let persons = setup_answers(recorded, entrance, prompt);
        answer_distance(&graders, &persons)
    };
    Some(entrance.prompts().into_iter().map(distance_at).sum())
}

/// All that was typed at one prompt before the game began.
fn setup_answers<'r>(run: &'r RunRecord, entrance: &Entrance, prompt: u64) -> Vec<&'r str> {
    let is_setup = |moment: &&Moment| {
        moment
            .stack()
            .is_some_and(|stack| !entrance.is_in_game(stack))
    };
    run.moments
        .iter()
        .take_while(is_setup)
        .filter(|moment| moment.prompt() == Some(prompt))
        .filter_map(|moment| run.typed_at(moment))
        .map(str::trim)
        .collect()
}

/// Names are compared by how many there are, and any other answers by the last, which was accepted.
fn answer_distance(graders: &[&str], persons: &[&str]) -> usize {
    let is_list_of_names = |line: &str| {
        names_in(line)
            .nth(1)
            .is_some_and(|name| NAMES.contains(&name))
    };
    let count_names = |lines: &[&str]| lines.iter().flat_map(|line| names_in(line)).count();
    match graders {
        [line] if is_list_of_names(line) => count_names(graders).abs_diff(count_names(persons)),
        [first, ..] if NAMES.contains(first) => graders.len().abs_diff(persons.len()),
        _ => usize::from(graders.last() != persons.last()),
    }
}

fn names_in(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ' ']).filter(|name| !name.is_empty())
}

/// The names that the person typed, each with the grader's name that stands for it.
#[derive(Default)]
pub struct NameSwaps {
    swaps: Vec<NameSwap>,
}

struct NameSwap {
    persons: String,
    graders: String,
}

impl NameSwaps {
    /// What to type for the person's `line` at the setup prompt where `run` waits. That is the line
    /// itself, unless the grader gives names there in its own setup.
    pub fn setup_line<'a>(
        &mut self,
        line: &'a str,
        run: &RunRecord,
        graders_setup: &'a RunRecord,
    ) -> &'a str {
        let graders_line = line_at_same_prompt(graders_setup, run).unwrap_or_default();
        let graders_names: Vec<&str> = names_in(graders_line).collect();
        // A name that is asked for by itself may have spaces in it.
        let persons_names: Vec<&str> = match graders_names[..] {
            [_] => vec![line.trim()],
            _ => names_in(line).collect(),
        };
        let are_names =
            !graders_line.is_empty() && graders_names.iter().all(|name| NAMES.contains(name));
        if !are_names || persons_names.len() != graders_names.len() {
            return line;
        }
        for (persons, graders) in persons_names.into_iter().zip(graders_names) {
            // A name of one letter, or a number, could be any later answer.
            if persons.len() > 1 && persons.parse::<i64>().is_err() {
                self.swaps.push(NameSwap {
                    persons: persons.to_owned(),
                    graders: graders.to_owned(),
                });
            }
        }
        graders_line
    }

    /// What to type for the person's `line` during the game, where it may name a player.
    pub fn game_line<'a>(&'a self, line: &'a str) -> &'a str {
        let mut swaps = self.swaps.iter();
        match swaps.find(|swap| swap.persons.eq_ignore_ascii_case(line.trim())) {
            Some(swap) => &swap.graders,
            None => line,
        }
    }

    /// Puts the person's names back into a text.
    pub fn restore(&self, text: &mut String) {
        for swap in &self.swaps {
            *text = text.replace(&swap.graders, &swap.persons);
        }
    }
}

/// What was typed in the `earlier` run at the prompt where `run` waits, on the same visit to it.
fn line_at_same_prompt<'e>(earlier: &'e RunRecord, run: &RunRecord) -> Option<&'e str> {
    let prompt = run.moments.last()?.prompt();
    let is_visit = |moment: &&Moment| moment.prompt() == prompt;
    let visits = run.moments.iter().filter(is_visit).count();
    let same_visit = earlier.moments.iter().filter(is_visit).nth(visits - 1)?;
    earlier.typed_at(same_visit)
}
