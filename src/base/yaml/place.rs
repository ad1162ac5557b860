//! Errors that show the line at fault.

use std::ops::Range;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::base::error::Error;
use crate::base::text::{one_line, path_text, visible};

/// How many bytes of a long line are shown on each side of the fault.
const CONTEXT: usize = 80;
/// The longest message, in bytes. A library's message may quote a whole value.
const LONGEST: usize = 1000;

/// `span` is in bytes of `text`.
pub fn error_in(path: &Path, text: &str, span: Range<usize>, message: &str) -> Error {
    // A fault at the very end belongs to the last line that has anything on it.
    let start = text.floor_char_boundary(span.start.min(text.trim_end().len()));
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
    let from = text.floor_char_boundary(start.saturating_sub(CONTEXT).max(line_start));
    let to = text.floor_char_boundary((start + CONTEXT).min(line_end));
    let end = text.floor_char_boundary(span.end.clamp(start, to));
    let dots = |cut: bool| if cut { "..." } else { "" };

    let line = line_number(text, start);
    let column = text[line_start..start].chars().count() + 1;
    let gutter = format!("  line {line}");
    let before = format!("{}{}", dots(from > line_start), visible(&text[from..start]));
    let report = format!(
        "{}:{line}:{column}: {}{}\n{gutter} | {before}{}{}\n{} | {}{}",
        path_text(path),
        one_line(&message[..message.floor_char_boundary(LONGEST)]),
        dots(message.len() > LONGEST),
        visible(&text[start..to]),
        dots(to < line_end),
        " ".repeat(gutter.len()),
        " ".repeat(before.width()),
        "^".repeat(visible(&text[start..end]).width().max(1)),
    );
    Error::new(report).at(path, line)
}

/// The line, from 1, that holds a byte.
pub fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1
}

/// The bytes of the first line that is `wanted`.
pub fn find_line(text: &str, wanted: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let mut start = 0;
    for line in text.split('\n') {
        if wanted(line) {
            return Some(start..start + line.len());
        }
        start += line.len() + 1;
    }
    None
}
