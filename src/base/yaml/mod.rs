//! The one reader of the YAML files that users type.

mod events;
mod guard;
mod locate;
mod loose;
mod place;
mod spaces;
mod text_file;
mod walk;
mod wording;

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};

pub use locate::Shape;
pub use loose::{Entries, Loose, OneOrList, Whole};
pub use place::error_in;
pub use text_file::{conflict_marker, read_text};
pub use walk::each_value;

use crate::base::encoding::IfNotUtf8;
use crate::base::error::Error;
use guard::Verdict;

/// The largest file that is read, in MiB.
pub const MOST_MEBIBYTES: u64 = 4;

/// A well-formed YAML file, within the limits and with no repeated key.
#[derive(Debug)]
pub struct Document {
    path: PathBuf,
    text: String,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::from_text(path, read_text(path, MOST_MEBIBYTES, IfNotUtf8::Damaged)?)
    }

    /// `path` only names the text in errors.
    pub fn from_text(path: &Path, text: String) -> Result<Self, Error> {
        let mut document = Self {
            path: path.to_owned(),
            text: spaces::mended(text),
        };
        if let Some(marker) = conflict_marker(&document.text) {
            let message = "this is a merge conflict marker; resolve the conflict";
            return Err(document.error(marker, message));
        }
        match guard::inspect(&document.text) {
            Verdict::Sound { end } => document.text.truncate(end),
            Verdict::Refused(span, message) => return Err(document.error(span, &message)),
            // serde_yaml meets the same fault, and has words for it.
            Verdict::Malformed => drop(document.parse::<IgnoredAny>()?),
        }
        Ok(document)
    }

    /// Give `T` `#[serde(deny_unknown_fields)]`, or wrap it in [`Loose`], to catch mistyped keys.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_yaml::from_str(&self.text).map_err(|error| {
            let (start, message) = wording::explain(&self.text, &error);
            self.error(start..start, &message)
        })
    }

    /// The outermost keys, in the order written.
    pub fn outline(&self) -> Vec<(String, Shape)> {
        locate::outline(&self.text)
    }

    /// An error at the value that `keys` lead to, or as near to it as the file has. A place in a
    /// list is its index from 0, as in `&["dice", "2"]`.
    pub fn error_at(&self, keys: &[&str], message: impl AsRef<str>) -> Error {
        self.error(locate::find(&self.text, keys).value, message.as_ref())
    }

    /// As [`Self::error_at`], but points at the last key itself.
    pub fn error_at_key(&self, keys: &[&str], message: impl AsRef<str>) -> Error {
        self.error(locate::find(&self.text, keys).key, message.as_ref())
    }

    /// The line, from 1, of the value that `keys` lead to.
    pub fn line_of(&self, keys: &[&str]) -> usize {
        place::line_number(&self.text, locate::find(&self.text, keys).value.start)
    }

    fn error(&self, span: Range<usize>, message: &str) -> Error {
        error_in(&self.path, &self.text, span, message)
    }
}
