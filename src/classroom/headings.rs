//! The columns of the marks file that are not the rubric's.

use crate::base::text::{composed, squeeze};

pub const NAME: &str = "submission";
pub const ID: &str = "id";
pub const PATH: &str = "path";
pub const SCORE: &str = "score";
pub const COMMENT: &str = "comment";
/// The version of the submission that was on the class page when it was marked.
pub const VERSION: &str = "marked_version";
/// Says which marks a row held when it was written, so that a change can be told from an old copy.
pub const STAMP: &str = "replay_stamp";
/// Headings that no rubric row may have.
pub const RESERVED: [&str; 7] = [NAME, ID, PATH, SCORE, COMMENT, VERSION, STAMP];

/// A heading without its spaces, letter case and closing "(out of 5)".
pub fn heading_key(heading: &str) -> String {
    let key = squeeze(&composed(heading.trim().trim_start_matches('\'')));
    match key.rsplit_once("(outof") {
        Some((name, _)) => name.to_owned(),
        None => key,
    }
}

/// The number in a heading's closing "(out of 5)".
pub fn out_of(heading: &str) -> Option<f64> {
    let (_, number) = heading.trim().strip_suffix(')')?.rsplit_once("(out of ")?;
    number.trim().parse().ok()
}
