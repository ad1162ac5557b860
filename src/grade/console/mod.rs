//! Grading a program as it was handed in: at its console, with its dice in the grader's hands.
//!
//! A few games at random teach the grader the program's die, prompts and totals. Steered games then
//! take it to each rule's edge. Where anything stays in doubt, the program is left ungraded.

mod cthulhu;
mod draws;
mod prompts;
mod reading;
mod sitter;
mod stuck;
mod tape;
mod zanzibar;

pub use prompts::Topic;
pub use reading::words::last_lines;

use super::findings::{Findings, Mode};
use super::judging::Pinned;
use super::profile::Profile;
use crate::games::GameId;
use crate::program::run::Program;
use prompts::Table;
use sitter::Sitter;
use stuck::{Need, Stuck};

/// `name` is the submission's, for the draft of a profile.
pub fn grade(
    game: GameId,
    name: &str,
    program: &Program,
    profile: &Profile,
    pinned: Pinned,
) -> Findings {
    let info = game.info();
    let table = Table {
        players: info.default_players,
        humans: 1,
        tokens: info.house.starting_tokens,
    };
    let mut sitter = Sitter::new(program, profile, table);
    let graded = match game {
        GameId::Cthulhu => cthulhu::grade(&mut sitter, pinned),
        GameId::Zanzibar => zanzibar::grade(&mut sitter, pinned),
    };
    let findings = graded.unwrap_or_else(|stuck| stuck.into_findings(game, name, &mut sitter));
    Findings {
        mode: Some(Mode::Console),
        ..findings
    }
}
