//! Two careful ways of typing an answer, and how a finding quotes one.

use super::guesses::{ANY_NAME, NAMES};
use crate::drive::console::observe::screen::{last_line, words_without_numbers};
use crate::drive::console::observe::terminal::Terminal;

/// A question of one word could be part of any line, so its coming again proves nothing.
const SHORTEST_RECOGNISED_QUESTION: usize = 2;

/// The width at which a finding cuts off the question that it quotes.
pub const QUESTION_WIDTH: usize = 60;

/// Types an answer. [`ANY_NAME`] becomes the first name that has not been typed in this run.
pub fn type_with_fresh_name(terminal: &mut Terminal, answer: &str) {
    if answer == ANY_NAME {
        let fresh = NAMES.into_iter().find(|name| !terminal.run.was_typed(name));
        terminal.type_line(fresh.unwrap_or(answer));
    } else {
        terminal.type_line(answer);
    }
}

/// Types an answer, and gives `None` if it spilled. An answer spills when the program reads one key
/// or word at a time, and takes the rest of the line for further answers. The screen then shows the
/// question again at a place where the program did not wait.
pub fn type_without_spilling(terminal: &mut Terminal, answer: &str) -> Option<()> {
    let question = words_without_numbers(last_line(terminal.screen()));
    let end_of_answer = terminal.screen().len() + answer.len();
    terminal.type_line(answer);
    if answer.len() <= 1 || question.len() < SHORTEST_RECOGNISED_QUESTION {
        return Some(());
    }
    let printed = words_without_numbers(terminal.printed_since(end_of_answer));
    let stretches = printed.windows(question.len());
    let times_asked = stretches.filter(|stretch| **stretch == question).count();
    let is_waiting_at_question = terminal.prompt().is_some() && printed.ends_with(&question);
    (times_asked <= usize::from(is_waiting_at_question)).then_some(())
}

/// An answer as it stands in a finding, after "replay types".
pub fn quoted_answer(answer: &str) -> String {
    if answer.is_empty() {
        "only Enter".to_owned()
    } else {
        format!("{answer:?}")
    }
}
