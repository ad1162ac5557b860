//! What a traced run records: each of the student's lines as it runs, among its writes and draws.

use super::stop::Draw;

/// The hooks pack a file, a function and a line into one number, with this many bits for each.
/// Three such fields fit in a signed 64-bit number, which is the widest that Java has.
const FIELD_BITS: u32 = 20;
const FIELD_MASK: u64 = (1 << FIELD_BITS) - 1;

/// How much of a run is recorded. The numbers are those that the hooks are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tracing {
    Off = 0,
    Lines = 1,
    /// Also the changes of watched variables, which in Python take far longer to see.
    Writes = 2,
}

/// A line of the student's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct SourceLocation {
    /// The file's index among the program's sources.
    pub file: usize,
    /// The first line is 1.
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceStep {
    /// A line starts. `function` is the line on which its function is declared, and each call of
    /// the function records that line first.
    Line {
        place: SourceLocation,
        function: u32,
    },
    /// The last line changed the watched variable that has this index.
    Wrote(usize),
    /// The last line asked for a random number.
    Drew(Draw),
    /// The last line asked for a line from the keyboard.
    Asked,
}

impl TraceStep {
    /// The number by which the hooks report a [`Self::Line`].
    pub(super) fn pack_line(place: SourceLocation, function: u32) -> u64 {
        let file = (place.file as u64) << (2 * FIELD_BITS);
        let function = u64::from(function) << FIELD_BITS;
        file | function | u64::from(place.line)
    }

    pub(super) fn unpack_line(packed: u64) -> Self {
        let file = (packed >> (2 * FIELD_BITS)) & FIELD_MASK;
        let function = (packed >> FIELD_BITS) & FIELD_MASK;
        let line = packed & FIELD_MASK;
        Self::Line {
            place: SourceLocation {
                file: file as usize,
                line: line as u32,
            },
            function: function as u32,
        }
    }
}
