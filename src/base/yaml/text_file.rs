//! Text files as editors save them.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use super::line_error::{error_in, find_line};
use crate::base::encoding::{IfNotUtf8, decode};
use crate::base::error::Error;
use crate::base::files::MEGABYTE;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old Windows tools end a file with this.
const CTRL_Z: char = '\u{1a}';

/// Reads a file of at most this size. Every line of the text ends in `\n`.
pub fn read_text(
    path: &Path,
    most_mebibytes: u64,
    if_not_utf8: IfNotUtf8,
) -> Result<String, Error> {
    let bytes = read_within(path, most_mebibytes * MEGABYTE)
        .map_err(|error| Error::io("read", path, &error))?;
    let Some(bytes) = bytes else {
        return Err(Error::new(format!(
            "{} is too large: the limit on its size is {most_mebibytes} MiB",
            path.display()
        )));
    };
    let decoded = decode(&bytes, if_not_utf8);
    let text = normalised(decoded.text);
    // UTF-32 decodes as UTF-16 with zeros in it.
    let is_bad = |c: char| c == '\0' || (decoded.has_bad_bytes && c == char::REPLACEMENT_CHARACTER);
    if let Some((start, bad)) = text.match_indices(is_bad).next() {
        let end = start + bad.len();
        let message = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";
        return Err(error_in(path, &text[..end], start..end, message));
    }
    Ok(text)
}

/// `None` if the file has more than `most_bytes`.
fn read_within(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > most_bytes {
        return Ok(None);
    }
    // A pipe or a device has no size, so the read is bounded too.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(most_bytes + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most_bytes).then_some(bytes))
}

/// Removes the marks at either end, and makes the line endings `\n`.
fn normalised(mut text: String) -> String {
    let marks = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
    text.drain(..marks);
    text.truncate(text.trim_end_matches(CTRL_Z).len());
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    } else if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    text
}

/// The bytes of the first line that a merge left behind.
pub fn conflict_marker(text: &str) -> Option<Range<usize>> {
    find_line(text, |line| {
        let first_word = line.split(' ').next().unwrap_or(line);
        ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].contains(&first_word)
    })
}
