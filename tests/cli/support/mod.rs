//! What the tests share: a way to run the binary, sample programs, and ways to read the reports.

pub mod class;
pub mod console;
mod json;
pub mod lms;
pub mod marks;
pub mod reference;
mod scratch;
#[cfg(unix)]
pub mod terminal;
#[cfg(target_os = "linux")]
pub mod waiter;

use std::path::{Path, PathBuf};

pub use self::json::{Json, broken_rules, key_of_each, parse_yaml};
pub use self::scratch::{Output, Scratch, words};

/// A scenario in which an Elder Sign gains nothing, because the players hold every token.
pub const CAP_SCENARIO: &str =
    "game: cthulhu\ntokens: [5, 5, 4, 4]\ndice: [elder_sign, elder_sign]\ndecisions: [attack 2]\n";

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file in the checkout.
pub fn checkout_text(path: &str) -> String {
    std::fs::read_to_string(checkout(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The text of a labelled program in `tests/programs` that has only one file.
pub fn labelled_source(program: &str) -> String {
    let folder = checkout("tests/programs").join(program);
    let file = std::fs::read_dir(folder).unwrap().next().unwrap().unwrap();
    std::fs::read_to_string(file.path()).unwrap()
}

/// Replaces `old`, which has to be there.
#[track_caller]
pub fn replaced(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old:?} in the source");
    source.replace(old, new)
}

/// The text between the first `start` and the next `end`.
#[track_caller]
pub fn text_between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(start) else {
        panic!("no {start:?} in\n{text}");
    };
    let (between, _) = rest.split_once(end).unwrap();
    between
}
