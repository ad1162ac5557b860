//! What a traced run records: each line of the student's as it runs, among its writes and draws.

use super::session::Draw;

/// The hooks pack a step's three numbers into one, with this many bits for each.
const FIELD_BITS: u32 = 20;

/// How much of a run is recorded. The numbers are those of the `r` command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tracing {
    Off = 0,
    Lines = 1,
    /// Also the changes of watched variables, which in Python take far longer to see.
    Writes = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Place {
    /// Its place among the program's sources.
    pub file: usize,
    /// The first is 1.
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A line starts, in the function that starts at the line `function`. A call runs that one first.
    Line { place: Place, function: u32 },
    /// The last line changed the watched variable of this number.
    Wrote(usize),
    /// The last line asked for a random number.
    Drew(Draw),
    /// The last line asked for a line from the keyboard.
    Asked,
}

impl Step {
    pub(super) fn packed(place: Place, function: u32) -> u64 {
        ((place.file as u64) << FIELD_BITS | u64::from(function)) << FIELD_BITS
            | u64::from(place.line)
    }

    /// Reads one word of a `steps` marker.
    pub(super) fn parse(word: &str) -> Option<Self> {
        if let Some(key) = word.strip_prefix('=') {
            return key.parse().ok().map(Self::Wrote);
        }
        let packed: u64 = word.parse().ok()?;
        let field = |place: u32| (packed >> (place * FIELD_BITS)) as u32 % (1 << FIELD_BITS);
        Some(Self::Line {
            place: Place {
                file: field(2) as usize,
                line: field(0),
            },
            function: field(1),
        })
    }
}
