//! The headings that every marks file may have, and how two headings are compared.

use crate::base::text::{composed, squeeze};

pub const NAME: &str = "submission";
pub const ID: &str = "id";
pub const PATH: &str = "path";
pub const SCORE: &str = "score";
pub const COMMENT: &str = "comment";
/// The version of the submission that the class page showed when the teacher marked it.
pub const VERSION: &str = "marked_version";
/// Says which marks a row held when it was written, so that a change can be told from an old copy.
pub const STAMP: &str = "replay_stamp";
/// A row of the rubric gets a column of its own, so it may not have one of these names.
pub const RESERVED: [&str; 7] = [NAME, ID, PATH, SCORE, COMMENT, VERSION, STAMP];

/// What two headings must share to be the same: `Readable UI (out of 5)` gives `readableui`.
pub fn heading_key(heading: &str) -> String {
    let key = squeeze(&composed(heading.trim().trim_start_matches('\'')));
    match key.rsplit_once("(outof") {
        Some((name, _)) => name.to_owned(),
        None => key,
    }
}

/// The maximum that a heading states: `Readable UI (out of 5)` gives 5.
pub fn heading_maximum(heading: &str) -> Option<f64> {
    let (_, number) = heading.trim().strip_suffix(')')?.rsplit_once("(out of ")?;
    number.trim().parse().ok()
}
