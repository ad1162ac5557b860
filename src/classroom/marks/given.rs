//! The marks of one submission after merging, in the form that scoring uses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::field::MarkField;
use super::ledger::Account;
use super::owner::short_digest;
use crate::classroom::formulas::unguarded;
use crate::classroom::headings::{COMMENT, SCORE};
use crate::classroom::points::rounded;

#[derive(Debug, Clone, Default)]
pub struct Marks {
    /// By the name of a rule, scenario or row of the rubric.
    pub points: BTreeMap<String, f64>,
    /// The whole score, which replaces the sum of the points.
    pub score: Option<f64>,
    pub comment: Option<String>,
    pub unsettled: Vec<UnsettledMark>,
}

/// A mark on which two markers disagree, or whose maximum has changed since it was given.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UnsettledMark {
    /// The mark's name.
    pub mark: String,
    /// Its cell, such as "5 or 8" or "8 out of 10".
    pub given: String,
    pub max_points: f64,
}

impl Marks {
    pub(super) fn of(account: &Account, fields: &[MarkField]) -> Self {
        let mut marks = Self::default();
        for field in fields {
            let Some(register) = account.registers.get(&field.tag) else {
                continue;
            };
            let cell = field.cell_for(register);
            if cell.is_empty() {
                continue;
            }
            if let Some(worth) = field.worth {
                marks.add_points(&field.name, worth, cell);
            } else if field.name == COMMENT {
                marks.comment = Some(unguarded(&cell));
            }
        }
        marks
    }

    /// A mark is settled exactly when its cell is a plain number.
    fn add_points(&mut self, name: &str, worth: f64, cell: String) {
        match cell.parse::<f64>() {
            Ok(score) if name == SCORE => self.score = Some(score),
            Ok(points) => {
                // For a rule that is worth 1/3, the teacher's 0.33 means all of it.
                let is_full_mark = points == rounded(worth);
                let points = if is_full_mark { worth } else { points };
                self.points.insert(name.to_owned(), points);
            }
            Err(_) => self.unsettled.push(UnsettledMark {
                mark: name.to_owned(),
                given: cell,
                max_points: rounded(worth),
            }),
        }
    }

    /// Whether all the points and the score of `earlier` are still here, unchanged.
    pub(super) fn keeps_all_of(&self, earlier: &Self) -> bool {
        let keeps_points = earlier
            .points
            .iter()
            .all(|(name, points)| self.points.get(name) == Some(points));
        keeps_points && (earlier.score.is_none() || self.score == earlier.score)
    }

    /// A hash that changes when the teacher changes a mark. None if there are no marks.
    pub(super) fn digest(&self) -> Option<String> {
        if self.points.is_empty() && self.score.is_none() && self.comment.is_none() {
            return None;
        }
        // The points are rounded to how they were typed, so that new weights do not change the hash.
        let points: Vec<_> = self
            .points
            .iter()
            .map(|(name, &points)| (name, rounded(points)))
            .collect();
        // The hash is stored, so this text must never change.
        let content = format!("{:?}", (points, self.score, &self.comment));
        Some(short_digest(content))
    }
}
