//! Tests of the `replay` binary, as users run it.

mod bug_reports;
mod input;
mod known_games;
mod listings;
mod play;
mod simulate;
mod snapshots;
mod support;
#[cfg(unix)]
mod terminal;
