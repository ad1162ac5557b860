//! Reads and copies the cells of a gradebook, which may have been through a spreadsheet.

use crate::base::text::one_line;
use crate::classroom::formulas::guarded_line;

/// The spaces with which some languages group thousands: ordinary, no-break and narrow no-break.
const GROUPING_SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

/// Reads a number in any locale, such as `1,234.5`, `1.234,5` or `1 234,5`.
pub fn parse_number(cell: &str) -> Option<f64> {
    let text = cell.trim().trim_start_matches('\'');
    let text = text.replace(GROUPING_SPACES, "");
    // Where there is both a comma and a point, the earlier one only groups the thousands.
    let text = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => text.replace(',', ""),
        (Some(_), _) => text.replace('.', "").replace(',', "."),
        (None, _) => text,
    };
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// An id without what a spreadsheet adds to whole numbers: `4,101.00` gives `4101`.
pub fn plain_id(cell: &str) -> String {
    let cell = cell.trim().trim_start_matches('\'');
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00"));
    let whole = whole.unwrap_or(cell);
    let digits = whole.replace([',', '.'], "").replace(GROUPING_SPACES, "");
    match digits.parse::<u64>() {
        Ok(id) => id.to_string(),
        Err(_) => whole.to_owned(),
    }
}

/// Copies a cell that a student may have written. It is changed only if a spreadsheet would run it as a
/// formula. A lone dash is no formula: Moodle writes one where it has no value.
pub fn guarded_if_formula(cell: &str) -> String {
    let guarded = guarded_line(cell);
    let is_formula = guarded != one_line(cell) && cell.trim() != "-";
    if is_formula { guarded } else { cell.to_owned() }
}
