//! A column of marks: how its cells are read, and how its entries are shown.

use super::register::{Register, Value};
use super::stamp::{Word, hash, tag};
use crate::base::text::{join, pattern};
use crate::classroom::headings::{COMMENT, SCORE, VERSION};
use crate::classroom::rubric::{Rubric, rounded};
use crate::classroom::sheet::{guarded_text, unguarded};

pub struct Field {
    pub name: String,
    pub tag: String,
    /// `None` for text.
    pub worth: Option<f64>,
}

/// "4", "4.5" or "4,5".
fn number(text: &str) -> Option<f64> {
    // "1,000" might be one or a thousand.
    let is_ambiguous = text
        .split_once(',')
        .is_some_and(|(_, rest)| rest.trim().len() == 3);
    let text = text.trim().trim_start_matches('\'').replace(',', ".");
    text.parse::<f64>()
        .ok()
        .filter(|number| !is_ambiguous && (0.0..f64::INFINITY).contains(number))
}

impl Field {
    pub fn all(rubric: &Rubric) -> Vec<Self> {
        let points = rubric.markable().map(|(name, worth)| (name, Some(worth)));
        let others = [
            (SCORE, Some(rubric.max_score())),
            (COMMENT, None),
            (VERSION, None),
        ];
        let field = |(name, worth): (&str, Option<f64>)| Self {
            name: name.to_owned(),
            tag: tag(name),
            worth,
        };
        points.chain(others).map(field).collect()
    }

    /// The full mark, as it is shown.
    pub fn most(&self) -> Option<f64> {
        self.worth.map(rounded)
    }

    /// The same for every way in which a spreadsheet may save this cell.
    pub fn hash_of(&self, cell: &str) -> String {
        let points = self.worth.and_then(|_| number(cell.split('/').next()?));
        hash(&points.map_or_else(
            || unguarded(cell.trim()),
            |points| rounded(points).to_string(),
        ))
    }

    /// Reads a cell that was typed when the full mark was `then`, if that is known.
    pub fn read(&self, cell: &str, then: Option<f64>) -> Result<Value, String> {
        let Some(most) = self.most().filter(|_| !cell.is_empty()) else {
            return Ok(Value {
                text: unguarded(cell),
                out_of: None,
            });
        };
        let then = then.unwrap_or(most);
        let (points, out_of) = match (
            pattern!(r"^(.+) out of (.+)$").captures(cell),
            cell.split_once('/'),
        ) {
            (Some(parts), _) => (number(&parts[1]), number(&parts[2])),
            (_, Some((points, out_of))) => (
                number(points),
                number(out_of).filter(|it| [most, then].contains(it)),
            ),
            // A number too large for the old maximum was typed for the new one.
            _ => (
                number(cell),
                Some(if number(cell) > Some(then) {
                    most
                } else {
                    then
                }),
            ),
        };
        let (points, out_of) = points
            .zip(out_of)
            .filter(|(points, out_of)| points <= out_of)
            .ok_or_else(|| {
                format!(
                    "{} is {cell:?}, but it must be empty or a number from 0 to {most}",
                    self.name
                )
            })?;
        Ok(Value {
            text: rounded(points).to_string(),
            out_of: Some(out_of),
        })
    }

    /// Whether a value means the same under the present rubric. Nothing is nothing out of any number.
    pub fn still_holds(&self, value: &Value) -> bool {
        value.out_of == self.most() || value.text == "0"
    }

    /// The values that stand, as a cell. Two comments are both kept, and two marks are shown side by side.
    pub fn cell(&self, register: &Register) -> String {
        let shown = |value: &&Value| match value.out_of.filter(|_| !self.still_holds(value)) {
            Some(then) => format!("{} out of {then}", value.text),
            None => value.text.clone(),
        };
        let mut texts: Vec<String> = register.values().iter().map(shown).collect();
        texts.dedup();
        match self.name.as_str() {
            COMMENT => guarded_text(&join(texts, "\n")),
            VERSION => texts.pop().unwrap_or_default(),
            _ => join(texts, " or "),
        }
    }

    /// The stamp's word for a cell that shows all of a register.
    pub fn word(&self, cell: &str, register: &Register) -> Word {
        let only = register
            .standing()
            .first_key_value()
            .filter(|_| register.standing().len() == 1);
        Word {
            hash: self.hash_of(cell),
            out_of: only.and_then(|(_, value)| value.out_of),
            id: only.map(|(id, _)| id.clone()).unwrap_or_default(),
            replaces: if only.is_some() {
                register.replaced().clone()
            } else {
                register.ids()
            },
        }
    }
}
