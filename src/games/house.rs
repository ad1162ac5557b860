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
    pub roll_limit_from: RollLimitFrom,
}

/// Whose rolls say how often a later player of a Zanzibar round may roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum RollLimitFrom {
    #[default]
    Leader,
    Previous,
}

/// A part of [`House`], as users name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    StartingTokens,
    MaxTokens,
    Sides,
    Payouts,
    RollLimitFrom,
}

impl Setting {
    pub fn id(self) -> &'static str {
        match self {
            Self::StartingTokens => "starting_tokens",
            Self::MaxTokens => "max_tokens",
            Self::Sides => "sides",
            Self::Payouts => "payouts",
            Self::RollLimitFrom => "roll_limit_from",
        }
    }

    /// The values of a setting that is a word. Its number is the place of that word.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::RollLimitFrom => &["leader", "previous"],
            _ => &[],
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Sides | Self::Payouts)
    }
}
