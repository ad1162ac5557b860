//! Errors that show the line at fault:
//!
//! ```text
//! cap.yaml:2:8: unknown face `elder`
//!   line 2 | dice: [elder]
//!          |        ^^^^^
//! ```

use std::ops::Range;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::base::error::Error;
use crate::base::text::{one_line, path_text, visible};

/// How many bytes of a long line are shown on each side of the fault: a terminal's usual width.
const CONTEXT_BYTES: usize = 80;
/// A library's message may quote a whole value, so a message is cut to about a dozen lines.
const LONGEST_MESSAGE_BYTES: usize = 1000;

/// An error about the bytes `span` of `text`, which is the content of the file at `path`.
pub fn error_in(path: &Path, text: &str, span: Range<usize>, message: &str) -> Error {
    // A fault at the very end belongs to the last line that has anything on it.
    let start = text.floor_char_boundary(span.start.min(text.trim_end().len()));
    let line = line_around(text, start);
    let number = line_number(text, start);
    let column = text[line.start..start].chars().count() + 1;
    let excerpt = excerpt(text, line, start..span.end);

    let gutter = format!("  line {number}");
    let blank_gutter = " ".repeat(gutter.len());
    let report = format!(
        "{}:{number}:{column}: {}\n{gutter} | {}\n{blank_gutter} | {}",
        path_text(path),
        shortened(message),
        excerpt.text,
        excerpt.underline,
    );
    Error::new(report).at(path, number)
}

struct UnderlinedExcerpt {
    text: String,
    underline: String,
}

/// The part of a line that is near the fault.
fn excerpt(text: &str, line: Range<usize>, fault: Range<usize>) -> UnderlinedExcerpt {
    let from = text.floor_char_boundary(fault.start.saturating_sub(CONTEXT_BYTES).max(line.start));
    let to = text.floor_char_boundary((fault.start + CONTEXT_BYTES).min(line.end));
    let fault_end = text.floor_char_boundary(fault.end.clamp(fault.start, to));

    let before = dots_if(from > line.start).to_owned() + &visible(&text[from..fault.start]);
    let rest = visible(&text[fault.start..to]) + dots_if(to < line.end);
    let fault_width = visible(&text[fault.start..fault_end]).width().max(1);
    UnderlinedExcerpt {
        underline: " ".repeat(before.width()) + &"^".repeat(fault_width),
        text: before + &rest,
    }
}

fn shortened(message: &str) -> String {
    let end = message.floor_char_boundary(LONGEST_MESSAGE_BYTES);
    one_line(&message[..end]) + dots_if(end < message.len())
}

fn dots_if(is_cut: bool) -> &'static str {
    if is_cut { "..." } else { "" }
}

/// The bytes of the line that holds the byte at `offset`, without its line break.
fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let end = text[offset..]
        .find('\n')
        .map_or(text.len(), |at| offset + at);
    start..end
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1
}

/// The bytes of the first line that passes a test.
pub fn find_line(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let mut start = 0;
    for line in text.split('\n') {
        if is_wanted(line) {
            return Some(start..start + line.len());
        }
        start += line.len() + 1;
    }
    None
}
