//! Text files as editors save them.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::error_in;
use crate::base::encoding::{IfNotUtf8, decode};
use crate::base::error::Error;

/// Reads a file of at most this size. Every line of the text ends in `\n`.
pub fn read_text(
    path: &Path,
    most_mebibytes: u64,
    if_not_utf8: IfNotUtf8,
) -> Result<String, Error> {
    let most = most_mebibytes << 20;
    let too_large = || {
        let path = path.display();
        Error::new(format!(
            "{path} is too large: the limit on its size is {most_mebibytes} MiB"
        ))
    };
    let unreadable = |error| Error::io("read", path, &error);
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size > most {
        return Err(too_large());
    }
    // A pipe or a device has no size, so the read is bounded too.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(most + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > most {
        return Err(too_large());
    }
    let decoded = decode(&bytes, if_not_utf8);
    let text = tidy(decoded.text);
    // UTF-32 decodes as UTF-16 with zeros in it.
    let is_bad = |c: char| c == '\0' || decoded.has_bad_bytes && c == char::REPLACEMENT_CHARACTER;
    match text.match_indices(is_bad).next() {
        Some((start, bad)) => {
            let end = start + bad.len();
            let message = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";
            Err(error_in(path, &text[..end], start..end, message))
        }
        None => Ok(text),
    }
}

fn tidy(mut text: String) -> String {
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    // Old Windows tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    } else if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    text
}

/// The first line that a merge left behind.
pub fn conflict_marker(text: &str) -> Option<Range<usize>> {
    let is_marker = |line: &str| {
        let rest = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"]
            .iter()
            .find_map(|marker| line.strip_prefix(marker));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    super::place::find_line(text, is_marker)
}
