//! The commands that go to the hooks, and the markers that come back.
//!
//! `hooks/README.md` says what each means, and has an example.

use std::fmt;
use std::str::SplitAsciiWhitespace;
use std::time::Duration;

use crate::base::text::join;
use crate::runner::stop::{CallSite, Draw, Wait, WatchedValue};
use crate::runner::trace::{TraceStep, Tracing};

/// Starts each marker. No game prints these two control characters, so they set a marker apart.
pub const MARKER_START: &[u8] = b"\0\x01replay ";

pub enum HookCommand<'a> {
    Run {
        tracing: Tracing,
        own_dice_from: Option<Duration>,
    },
    Answer(&'a str),
    Scan {
        width: usize,
    },
    Watch(&'a [String]),
    Put(&'a [i64]),
    Quit,
}

/// The command's line, without its newline.
impl fmt::Display for HookCommand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Run {
                tracing,
                own_dice_from,
            } => {
                let start = own_dice_from.unwrap_or_default().as_nanos();
                write!(f, "r {} {start}", tracing as u8)
            }
            Self::Answer(text) => write!(f, "a {}", text.replace('\n', " ")),
            Self::Scan { width } => write!(f, "s {width}"),
            Self::Watch(keys) => write!(f, "w {}", keys.join(" ")),
            Self::Put(values) => write!(f, "p {}", join(values, " ")),
            Self::Quit => f.write_str("q"),
        }
    }
}

pub enum Marker {
    /// `draw` or `input`.
    Waiting {
        wait: Wait,
        own_number: u64,
        values: Vec<WatchedValue>,
    },
    Steps(Vec<TraceStep>),
    Pause(Duration),
    Last(Vec<WatchedValue>),
    Crashed {
        call_offsets: Vec<u64>,
    },
    Retired,
    Ended {
        wait_status: i32,
    },
}

impl Marker {
    /// Reads the words after [`MARKER_START`]. A program that crashes can garble them, so this never
    /// fails: a number that cannot be read is 0, and a marker of no known kind is taken as `last`.
    pub fn parse(text: &str) -> Self {
        let mut words = text.split_ascii_whitespace();
        match words.next().unwrap_or_default() {
            kind @ ("draw" | "input") => {
                let most = next_number(&mut words);
                let site = next_number(&mut words);
                let stack = next_number(&mut words);
                let own_number = next_number(&mut words);
                let call = CallSite { site, stack };
                let wait = if kind == "draw" {
                    Wait::Draw(Draw { most, call })
                } else {
                    Wait::Input(call)
                };
                Self::Waiting {
                    wait,
                    own_number,
                    values: words.map(parse_value).collect(),
                }
            }
            "steps" => Self::Steps(words.filter_map(parse_step).collect()),
            "pause" => Self::Pause(Duration::from_nanos(next_number(&mut words))),
            "crashed" => Self::Crashed {
                call_offsets: words.filter_map(|word| word.parse().ok()).collect(),
            },
            "retired" => Self::Retired,
            "ended" => Self::Ended {
                wait_status: next_number(&mut words) as i32,
            },
            _ => Self::Last(words.map(parse_value).collect()),
        }
    }
}

fn next_number(words: &mut SplitAsciiWhitespace) -> u64 {
    words.next().and_then(|word| word.parse().ok()).unwrap_or(0)
}

fn parse_value(word: &str) -> WatchedValue {
    let value = match word.strip_suffix('?') {
        Some(number) => number.parse().map(WatchedValue::Gone),
        None => word.parse().map(WatchedValue::Current),
    };
    value.unwrap_or(WatchedValue::Missing)
}

fn parse_step(word: &str) -> Option<TraceStep> {
    match word.strip_prefix('=') {
        Some(index) => index.parse().ok().map(TraceStep::Wrote),
        None => word.parse().ok().map(TraceStep::unpack_line),
    }
}
