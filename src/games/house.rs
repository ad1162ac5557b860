//! House rules: the numbers of a game that a teacher may change. Each is called a setting.
//!
//! To add a setting:
//!
//! 1. Here, give it a field in [`HouseRules`], and a variant and an id in [`Setting`].
//! 2. In `settings.rs`, give it a definition. Flags, scenarios, rubrics, the schema and
//!    `replay rules` all work from that.
//! 3. In each game's `info.rs`, give the field the homework's value. List the setting under
//!    `settings` for the game that has it.
//! 4. Use the field in that game's `engine.rs`. If it changes what a rule or an event says, reword the
//!    rule in `restate` in `rules.rs`, the event in `moves.rs` and `wording.rs`, and any prompt in
//!    `question.rs`. The wording for the homework's own value must stay, since snapshots hold it.
//! 5. Add a scenario for it, and a row to the table of house rules in `docs/rules.md`. The message in
//!    `tests/errors/setting_of_other_game.snap` lists the settings, so it changes too.
//! 6. Check that grading honours it. In `tests/cli/house_grading.rs`, a program that is written to the
//!    new value must pass, and one that is written to the old value must fail.
//!
//! The compiler points to each other place that matches on [`Setting`]. It cannot find code that takes
//! the old value for granted, so search `judge/` and `drive/console/learn/` for the rule's name too.

use super::dice::MOST_FACES;

/// The most that a player may hold at the start, and the most that a setting may count. This keeps
/// every sum within a `u32`.
pub const MOST_TOKENS: u32 = 1_000_000;

/// The numbers of one version of a game. An engine ignores the fields that are for another game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub starting_tokens: u32,
    /// The tokens in all, in a game where Cthulhu holds those that no player does.
    pub max_tokens: Option<u32>,
    /// How many sides show each face, by `FaceIndex`.
    pub sides: [u8; MOST_FACES],
    /// What each player owes, by the `HandKind` of the highest hand. All 0 in a game with no payments.
    pub payouts: [u32; 4],
    pub roll_limit_from: RollLimitFrom,
}

/// Whose rolls say how often a later player of a Zanzibar round may roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum RollLimitFrom {
    #[default]
    Leader,
    Previous,
}

/// Names one field of [`HouseRules`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    StartingTokens,
    MaxTokens,
    Sides,
    Payouts,
    RollLimitFrom,
}

impl Setting {
    /// What users type.
    pub fn id(self) -> &'static str {
        match self {
            Self::StartingTokens => "starting_tokens",
            Self::MaxTokens => "max_tokens",
            Self::Sides => "sides",
            Self::Payouts => "payouts",
            Self::RollLimitFrom => "roll_limit_from",
        }
    }
}
