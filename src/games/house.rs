//! The numbers that a teacher may change.

/// The numbers of one version of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct House {
    pub starting_tokens: u32,
    /// The tokens in all, in a game where Cthulhu holds the rest.
    pub max_tokens: Option<u32>,
    /// How many sides show each face, by `FaceIndex`.
    pub sides: [u8; 6],
    /// What each player owes, by the kind of the highest hand. All 0 in a game with no payments.
    pub payouts: [u32; 4],
}

/// A part of [`House`], as users name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    StartingTokens,
    MaxTokens,
    Sides,
    Payouts,
}

impl Setting {
    pub fn id(self) -> &'static str {
        match self {
            Self::StartingTokens => "starting_tokens",
            Self::MaxTokens => "max_tokens",
            Self::Sides => "sides",
            Self::Payouts => "payouts",
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Sides | Self::Payouts)
    }
}
