//! The signs by which a player's first roll may be told from a later one.

/// A condition that holds at first rolls and at no others. A `variable` is an index into some list of
/// variables, which the caller keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// For a stack that makes only first rolls.
    Always,
    /// For a stack that makes only later rolls.
    Never,
    /// The variable has this value, or is out of reach if that is `None`.
    Equals { variable: usize, value: Option<i64> },
    /// The variable has not moved by this step since the roll before, as a count of rolls would have.
    DidNotStep { variable: usize, step: i64 },
    /// The roll before was made at another stack.
    NewStack,
    /// The variable differs from the roll before, as the number of the player would.
    Changed { variable: usize },
}

impl Cue {
    /// `now` gives a variable's value at this roll, and `earlier` its value at the roll before.
    pub fn holds(
        self,
        is_new_stack: bool,
        now: impl Fn(usize) -> Option<i64>,
        earlier: impl Fn(usize) -> Option<i64>,
    ) -> bool {
        match self {
            Self::Always => true,
            Self::Never => false,
            Self::Equals { variable, value } => now(variable) == value,
            Self::DidNotStep { variable, step } => {
                let stepped = earlier(variable).map(|value| value + step);
                stepped.is_none() || now(variable) != stepped
            }
            Self::NewStack => is_new_stack,
            Self::Changed { variable } => now(variable) != earlier(variable),
        }
    }

    pub fn variable_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::Equals { variable, .. }
            | Self::DidNotStep { variable, .. }
            | Self::Changed { variable } => Some(variable),
            Self::Always | Self::Never | Self::NewStack => None,
        }
    }
}
