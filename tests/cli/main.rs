//! Tests of the `replay` binary, as users run it.

mod input;
mod known_games;
mod listings;
mod snapshots;
mod support;
