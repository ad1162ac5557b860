//! What shows a person that a program went wrong. Grading, `--program` and the reports all use this.

use serde::{Deserialize, Serialize};

/// Its texts may quote the program, so they are not safe to print until a report has made them so.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// What was put to the program, in a sentence or two.
    pub case: String,
    pub expected: String,
    pub actual: String,
    /// What the program printed: a protocol request with its answer, or the end of a console game.
    pub output: String,
}
