//! A YAML file that keeps its text, so that any later error can show the line at fault.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::guard::{self, Inspection};
use super::limits::MOST_MEBIBYTES;
use super::line_error::{error_in, line_number};
use super::locate::{self, ValueShape};
use super::text_file::{conflict_marker, read_text};
use super::{no_break_spaces, parse_error};
use crate::base::encoding::IfNotUtf8;
use crate::base::error::Error;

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
            text: no_break_spaces::mended(text),
        };
        if let Some(marker) = conflict_marker(&document.text) {
            let message = "this is a merge conflict marker; resolve the conflict";
            return Err(document.error(marker, message));
        }
        match guard::inspect(&document.text) {
            Inspection::Accepted { end } => document.text.truncate(end),
            Inspection::Refused { span, message } => return Err(document.error(span, &message)),
            Inspection::SyntaxError => {
                // serde_yaml meets the same error, and has words for it.
                document.parse::<IgnoredAny>()?;
            }
        }
        Ok(document)
    }

    /// To catch mistyped keys, give `T` `#[serde(deny_unknown_fields)]`, or wrap it in `LooseKeys`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_yaml::from_str(&self.text).map_err(|error| {
            let error = parse_error::explain(&self.text, &error);
            self.error(error.offset..error.offset, &error.message)
        })
    }

    /// The outermost keys, in the order written, each with the shape of its value.
    pub fn outline(&self) -> Vec<(String, ValueShape)> {
        locate::outline(&self.text)
    }

    /// An error at the value that `keys` lead to, or as near to it as the file has. The key of an
    /// item in a list is its index from 0, as in `&["dice", "2"]`.
    pub fn error_at(&self, keys: &[&str], message: impl AsRef<str>) -> Error {
        self.error(locate::find(&self.text, keys).value, message.as_ref())
    }

    /// As [`Self::error_at`], but points at the last key itself.
    pub fn error_at_key(&self, keys: &[&str], message: impl AsRef<str>) -> Error {
        self.error(locate::find(&self.text, keys).key, message.as_ref())
    }

    /// The line, from 1, of the value that `keys` lead to.
    pub fn line_of(&self, keys: &[&str]) -> usize {
        line_number(&self.text, locate::find(&self.text, keys).value.start)
    }

    fn error(&self, span: Range<usize>, message: &str) -> Error {
        error_in(&self.path, &self.text, span, message)
    }
}
