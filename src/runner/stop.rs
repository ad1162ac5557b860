//! What a hooked program reports each time that it stops for the grader.

use std::time::Duration;

use super::ending::Ending;

/// A program's state when it stops for a random number or a line, or has ended.
#[derive(Clone, Debug)]
pub(crate) struct ProgramStop {
    /// All that was printed since the last stop.
    pub output: String,
    pub wait: Wait,
    /// The value of each watched variable, in the order in which they were given.
    pub values: Vec<WatchedValue>,
    /// For a draw in a run with the program's own dice, the number that its generator gave.
    pub own_number: Option<u64>,
    /// In a run with the program's own dice, each sleep: its offset in `output`, and its length.
    pub pauses: Vec<(usize, Duration)>,
}

impl ProgramStop {
    pub(super) fn ended(output: String, ending: Ending) -> Self {
        Self {
            output,
            wait: Wait::Ended(ending),
            values: Vec::new(),
            own_number: None,
            pauses: Vec::new(),
        }
    }
}

/// What a program has stopped for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    Draw(Draw),
    /// A line from the keyboard, read by this call.
    Input(CallSite),
    Ended(Ending),
}

/// A request for a random number from 0 to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Draw {
    pub most: u64,
    pub call: CallSite,
}

/// Where in the student's code a call was made. Both hashes are the same in every run of one build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CallSite {
    /// A hash of the innermost call.
    pub site: u64,
    /// A hash of all the calls that are under way, leaving out recursion.
    pub stack: u64,
}

/// The value of a variable that the grader watches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchedValue {
    Current(i64),
    /// The variable no longer exists, and held this value when it was last seen.
    Gone(i64),
    /// The variable has not been seen in this run.
    Missing,
}
