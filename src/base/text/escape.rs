//! Makes untrusted text safe to print, so that it cannot steer a terminal or hide a difference.

use std::path::Path;

use super::layout::clipped;

/// How many characters of a value a message quotes: about a line, so that the advice stays in view.
const LONGEST_QUOTE: usize = 100;

/// Writes control and invisible characters as escapes, such as `\u{1b}`. Line breaks stay.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        // Persian and emoji need joiners, and no ASCII letter does.
        let is_needed_joiner = is_joiner(c) && shown.ends_with(|last: char| !last.is_ascii());
        let is_control = c.is_control() && c != '\n';
        if is_control || (is_invisible(c) && !is_needed_joiner) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' // The soft hyphen.
        | '\u{200b}'..='\u{200f}' // Zero-width characters, and marks of direction.
        | '\u{2028}'..='\u{202e}' // Line separators, and overrides of direction.
        | '\u{2060}'..='\u{2069}' // Invisible operators, and isolates of direction.
        | '\u{feff}' | '\u{fffe}' | '\u{ffff}' // The byte order mark, and two non-characters.
    )
}

fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// As [`visible`], for a name that must stay on one line.
pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "\\n")
}

/// A user's value in backquotes, on one line and of modest length.
pub fn quoted(value: &str) -> String {
    format!("`{}`", one_line(&clipped(value, LONGEST_QUOTE)))
}

/// A path as it is printed.
pub fn path_text(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}
