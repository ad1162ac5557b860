//! One thing that can be marked, and the text of its cells.

use super::register::{MarkValue, Register};
use super::stamp::{hash, tag};
use crate::base::text::pattern;
use crate::classroom::formulas::{guarded_line, guarded_text, unguarded};
use crate::classroom::headings::{COMMENT, SCORE, VERSION};
use crate::classroom::points::rounded;
use crate::classroom::rubric::Rubric;
use crate::classroom::sheet::Sheet;

/// A rule, scenario or row of the rubric, or else the whole score, the comment or the marked version.
pub struct MarkField {
    pub name: String,
    /// Stands for the name in stamps and in the ledger.
    pub tag: String,
    /// The full mark, unrounded. None for a field that holds text.
    pub worth: Option<f64>,
}

impl MarkField {
    pub fn all(rubric: &Rubric) -> Vec<Self> {
        let mut fields = Vec::new();
        for (name, worth) in rubric.markable() {
            fields.push(Self::new(name, Some(worth)));
        }
        fields.push(Self::new(SCORE, Some(rubric.max_score())));
        fields.push(Self::new(COMMENT, None));
        fields.push(Self::new(VERSION, None));
        fields
    }

    fn new(name: &str, worth: Option<f64>) -> Self {
        Self {
            name: name.to_owned(),
            tag: tag(name),
            worth,
        }
    }

    /// The full mark, as it is shown.
    pub fn max_points(&self) -> Option<f64> {
        self.worth.map(rounded)
    }

    pub fn heading(&self) -> String {
        guarded_line(&self.name)
    }

    pub fn column_in(&self, sheet: &Sheet) -> Option<usize> {
        sheet.column(&self.heading())
    }

    /// `4.5`, `4,50` and `4.5/5` have one hash, so a cell that a spreadsheet has only reformatted
    /// does not count as changed.
    pub fn hash_of(&self, cell: &str) -> String {
        let before_slash = cell.split_once('/').map_or(cell, |(points, _)| points);
        match parse_points(before_slash) {
            Some(points) if self.worth.is_some() => hash(&rounded(points).to_string()),
            _ => hash(&unguarded(cell.trim())),
        }
    }

    /// Reads a cell. `max_when_typed` is the full mark that its author saw, if that is known.
    pub fn parse(&self, cell: &str, max_when_typed: Option<f64>) -> Result<MarkValue, String> {
        match self.max_points() {
            Some(max) if !cell.is_empty() => parse_mark(cell, max, max_when_typed.unwrap_or(max))
                .ok_or_else(|| {
                    let name = &self.name;
                    format!("{name} is {cell:?}, but it must be empty or a number from 0 to {max}")
                }),
            _ => Ok(MarkValue {
                text: unguarded(cell),
                out_of: None,
            }),
        }
    }

    /// The cell that shows a register's current values. Two comments go on separate lines, and two
    /// marks read `5 or 8`.
    pub fn cell_for(&self, register: &Register) -> String {
        let values = register.values().into_iter();
        let mut texts: Vec<String> = values.map(|value| self.text_for(value)).collect();
        texts.dedup();
        match self.name.as_str() {
            COMMENT => guarded_text(&texts.join("\n")),
            VERSION => texts.pop().unwrap_or_default(),
            _ => texts.join(" or "),
        }
    }

    /// A mark reads `8 out of 10` if the maximum has changed since it was typed. Zero does not, because
    /// it means the same out of any maximum.
    fn text_for(&self, value: &MarkValue) -> String {
        match value.out_of {
            Some(old_max) if Some(old_max) != self.max_points() && value.text != "0" => {
                format!("{} out of {old_max}", value.text)
            }
            _ => value.text.clone(),
        }
    }
}

/// Reads `8`, `8/10` or `8 out of 10`.
fn parse_mark(cell: &str, max_now: f64, max_when_typed: f64) -> Option<MarkValue> {
    let points;
    let out_of;
    if let Some(parts) = pattern!(r"^(.+) out of (.+)$").captures(cell) {
        points = parse_points(&parts[1])?;
        out_of = parse_points(&parts[2])?;
    } else if let Some((before, after)) = cell.split_once('/') {
        points = parse_points(before)?;
        out_of = parse_points(after).filter(|&max| max == max_now || max == max_when_typed)?;
    } else {
        points = parse_points(cell)?;
        // A number that is too large for the old maximum must have been meant for the new one.
        out_of = if points > max_when_typed {
            max_now
        } else {
            max_when_typed
        };
    }
    (points <= out_of).then(|| MarkValue {
        text: rounded(points).to_string(),
        out_of: Some(out_of),
    })
}

/// Reads `4`, `4.5` or `4,5`. It refuses `1,000`, which might be one or a thousand.
fn parse_points(text: &str) -> Option<f64> {
    if let Some((_, after_comma)) = text.split_once(',')
        && after_comma.trim().len() == "000".len()
    {
        return None;
    }
    let plain = text.trim().trim_start_matches('\'').replace(',', ".");
    let points: f64 = plain.parse().ok()?;
    (points >= 0.0 && points.is_finite()).then_some(points)
}
