//! Small helpers for text that people type or read.

mod escape;
mod layout;
mod matching;
mod phrases;
mod shell;
mod suggest;

pub use escape::{one_line, path_text, quoted, visible};
pub use layout::{clipped, indented, wrapped};
pub(crate) use matching::pattern;
pub use matching::{composed, digest, is_same_word, squeeze, whole_number};
pub use phrases::{capitalised, in_words, join, listed, plural};
pub use shell::{bash_word, shell_line, shell_word};
pub use suggest::{did_you_mean, likeliest_correction, unknown};
