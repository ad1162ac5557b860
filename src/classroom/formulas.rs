//! Keeps a spreadsheet from running a cell as a formula, since students choose some of the text.
//!
//! A cell is *guarded* by an apostrophe in front of it: `=1+1` becomes `'=1+1`. Some spreadsheets
//! split cells at semicolons, so each part after a semicolon is guarded too.

use crate::base::text::{join, one_line};

/// The characters that start a formula, and their full-width forms.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

/// Guards a name or a heading, and puts it on one line.
pub fn guarded_line(text: &str) -> String {
    guarded_text(&one_line(text))
}

/// Guards a comment, which keeps its line breaks.
pub fn guarded_text(text: &str) -> String {
    let parts = text.split(';').map(|part| {
        let guard = if starts_formula(part) { "'" } else { "" };
        format!("{guard}{part}")
    });
    join(parts, ";")
}

/// Takes the guards out of a cell, and leaves any other apostrophe.
pub fn unguarded(cell: &str) -> String {
    let parts = cell.split(';').map(|part| match part.strip_prefix('\'') {
        Some(rest) if starts_formula(rest) => rest,
        _ => part,
    });
    join(parts, ";")
}

/// Looks past spaces and quotes, which some spreadsheets trim.
fn starts_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(|c| FORMULA_SIGNS.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("  @SUM(A1)", "'  @SUM(A1)"),
            ("a;-2", "a;'-2"),
            ("\t=1", "\\t=1"),
            ("mary-jane", "mary-jane"),
        ] {
            assert_eq!(guarded_line(text), cell);
            assert_eq!(unguarded(cell), one_line(text));
        }
    }
}
