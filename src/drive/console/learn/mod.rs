//! Learns a program by cause and effect. Each file has its experiments, and beside them the
//! functions that draw conclusions from their records and start no process.

pub mod ahead;
pub mod answers;
pub mod candidates;
pub mod cthulhu;
pub mod endings;
pub mod entrance;
pub mod guesses;
pub mod idle;
pub mod layout;
pub mod names;
pub mod numbers;
pub mod rare_prompts;
pub mod standings;
pub mod standstill;
pub mod survey;
pub mod totals;
pub mod zanzibar;

/// The one item, if there is just one.
pub fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}
