//! The keys of a rubric file, as they are written. `docs/scores.md` says what each means.

use serde::Deserialize;

use crate::base::text::quoted;
use crate::base::yaml::{Entries, OneOrList};
use crate::classroom::points::rounded;

/// Beyond any real rubric, and small enough that sums of points stay exact to the hundredth.
const MOST_POINTS: f64 = 1_000_000.0;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WrittenRubric {
    pub game: Option<String>,
    pub rules: Option<Entries<Points>>,
    pub other_rules: Option<Points>,
    pub rules_total: Option<Points>,
    pub rows: Option<Entries<Points>>,
    pub crash_cost: Option<Points>,
    pub allowed_imports: OneOrList<String>,
    pub import_cost: Option<Points>,
    pub show_lines: Option<bool>,
    pub readings: Option<Entries<OneOrList<String>>>,
    pub players: OneOrList<String>,
    pub functions: OneOrList<String>,
    pub skip: OneOrList<String>,
    pub scenarios: Option<Entries<Points>>,
}

/// The names and values under a key that may be absent.
pub fn entries<T>(written: Option<Entries<T>>) -> Vec<(String, T)> {
    written.map_or_else(Vec::new, |Entries(entries)| entries)
}

/// A number from 0 to [`MOST_POINTS`], with at most two decimals.
#[derive(Clone, Copy)]
pub struct Points(pub f64);

/// Reads the value as text, so that quotes round a number do no harm and an error keeps its place.
impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(PointsVisitor)
    }
}

struct PointsVisitor;

impl serde::de::Visitor<'_> for PointsVisitor {
    type Value = Points;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a number of points")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Points, E> {
        if let Ok(points) = text.trim().parse::<f64>()
            && (0.0..=MOST_POINTS).contains(&points)
            && rounded(points) == points
        {
            return Ok(Points(points));
        }
        Err(E::custom(format!(
            "points are a number from 0 to {MOST_POINTS} with at most two decimals, as in 2.5, not {}",
            quoted(text)
        )))
    }
}
