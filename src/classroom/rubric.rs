//! What each rule is worth, and what else the teacher grades.

use std::mem::take;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::headings::{RESERVED, heading_key};
use super::own_test::Test;
use crate::base::error::Error;
use crate::base::text::{one_line, quoted, squeeze, unknown};
use crate::base::yaml::{Document, Entries, Loose, OneOrList};
use crate::games::{GameId, Rule, Setting};
use crate::judge::assignment::Assignment;
use crate::judge::imports::covers;
use crate::scenario::rules_key;

const MOST_POINTS: f64 = 1_000_000.0;
/// The share of the rules' points that a crash costs, unless the rubric says.
const CRASH_SHARE: f64 = 0.1;

pub struct Rubric {
    pub assignment: Assignment,
    /// Every rule that holds, in order.
    pub weights: Vec<(&'static Rule, f64)>,
    /// The same before `rules_total` scaled them, if it did.
    pub unscaled_weights: Option<Vec<(&'static Rule, f64)>>,
    /// What the teacher marks, each with its points.
    pub rows: Vec<(String, f64)>,
    pub scenarios: Vec<Test>,
    pub crash_cost: f64,
    /// None allows all.
    pub allowed_imports: Option<Vec<String>>,
    pub import_cost: f64,
    /// Whether students are told which lines to look near.
    pub shows_lines: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    game: Option<String>,
    rules: Option<Entries<Points>>,
    other_rules: Option<Points>,
    rules_total: Option<Points>,
    rows: Option<Entries<Points>>,
    crash_cost: Option<Points>,
    allowed_imports: OneOrList<String>,
    import_cost: Option<Points>,
    show_lines: Option<bool>,
    readings: Option<Entries<OneOrList<String>>>,
    players: OneOrList<String>,
    functions: OneOrList<String>,
    skip: OneOrList<String>,
    scenarios: Option<Entries<Points>>,
}

#[derive(Clone, Copy)]
struct Points(f64);

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self(0.0))
    }
}

/// Reads the scalar as text, so that quotes round a number do no harm and an error keeps its place.
impl serde::de::Visitor<'_> for Points {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a number of points")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Self, E> {
        let is_valid =
            |&points: &f64| (0.0..=MOST_POINTS).contains(&points) && rounded(points) == points;
        text.trim().parse().ok().filter(is_valid).map(Self).ok_or_else(|| {
            let text = quoted(text);
            E::custom(format!("points are a number from 0 to {MOST_POINTS} with at most two decimals, as in 2.5, not {text}"))
        })
    }
}

impl Written {
    fn take_assignment(&mut self, document: &Document, game: GameId) -> Result<Assignment, Error> {
        let (info, mut set) = (game.info(), Assignment::standard(game));
        let mut seen = Vec::new();
        for (id, value) in self.readings.take().into_iter().flat_map(|it| it.0) {
            let keys = ["readings", &id];
            if seen.contains(&squeeze(&id)) {
                let message = format!("the key {} is repeated", quoted(&id));
                return Err(document.error_at_key(&keys, message));
            }
            seen.push(squeeze(&id));
            if let Some(setting) = Setting::named(info, &id) {
                rules_key::set(
                    document,
                    info,
                    keys,
                    setting,
                    value,
                    &mut set.homework.house,
                )?;
            } else {
                let value = value.into_list().unwrap_or_default().join(", ");
                (set.choose(&id, &value)).map_err(|why| document.error_at(&keys, why))?;
            }
        }
        if let Some(words) = take(&mut self.players).into_list() {
            (set.seat(&words.join(", "))).map_err(|why| document.error_at(&["players"], why))?;
        }
        let skipped = take(&mut self.skip).into_list().unwrap_or_default();
        set.skip(&skipped)
            .map_err(|why| document.error_at(&["skip"], why))?;
        let fail = |why| document.error_at(&["functions"], why);
        if matches!(self.functions, OneOrList::Blank) {
            return Err(fail("list the functions, or write [] for none".to_owned()));
        } else if let Some(names) = take(&mut self.functions).into_list() {
            set.require(&names).map_err(fail)?;
        }
        Ok(set)
    }
}

/// A scenario has its settings under `rules:`, and so they get there in a rubric too.
fn check_places(document: &Document, game: GameId) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct Keys {
        rules: Entries<IgnoredAny>,
    }
    let weighed = document.parse::<Keys>().map_or(Vec::new(), |it| it.rules.0);
    let top = document.outline().into_iter().map(|(key, _)| vec![key]);
    let weighed = weighed.into_iter().map(|it| vec!["rules".to_owned(), it.0]);
    for keys in top.chain(weighed) {
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        if let Some(setting) = Setting::named(game.info(), keys[keys.len() - 1]) {
            let id = setting.id();
            let message = format!("in a rubric, `{id}` goes under `readings:`");
            return Err(document.error_at_key(&keys, message));
        }
    }
    Ok(())
}

impl Rubric {
    /// One point a rule.
    pub fn standard(assignment: Assignment) -> Self {
        let weights: Vec<_> = assignment.rules().map(|rule| (rule, 1.0)).collect();
        Self {
            assignment,
            rows: Vec::new(),
            scenarios: Vec::new(),
            crash_cost: rounded(weights.len() as f64 * CRASH_SHARE),
            weights,
            unscaled_weights: None,
            allowed_imports: None,
            import_cost: 0.0,
            shows_lines: true,
        }
    }

    /// Reads the file, if there is one. `amend` applies the flags, which override it.
    pub fn load(
        path: Option<&Path>,
        game: GameId,
        amend: impl FnOnce(&mut Assignment) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let by_flags = |(_, why)| Error::new(format!("--reading: {why}"));
        let Some(path) = path else {
            let mut assignment = Assignment::standard(game);
            amend(&mut assignment)?;
            assignment.check().map_err(by_flags)?;
            if assignment.rules().next().is_none() {
                return Err(Error::new("--skip leaves no rule to judge"));
            }
            return Ok(Self::standard(assignment));
        };
        let document = Document::read(path)?;
        check_places(&document, game)?;
        let Loose::<Written>(mut written) = document.parse::<Option<_>>()?.unwrap_or_default();
        if let Some(named) = written
            .game
            .as_ref()
            .filter(|named| GameId::parse(named) != Some(game))
        {
            let message = format!(
                "this rubric is for {}, but {} is being graded",
                quoted(named),
                game.info().id
            );
            return Err(document.error_at(&["game"], message));
        }
        let mut assignment = written.take_assignment(&document, game)?;
        let as_written = assignment.check();
        amend(&mut assignment)?;
        assignment.check().map_err(|fault| match as_written {
            Err((setting, why)) if why == fault.1 => {
                document.error_at(&["readings", setting.id()], why)
            }
            _ => by_flags(fault),
        })?;
        let mut rubric = Self::standard(assignment);
        rubric.weigh(&written, &document)?;
        for (name, points) in entries(&written.scenarios) {
            let fail = |why: String| document.error_at_key(&["scenarios", name], why);
            if rubric
                .markable()
                .any(|(other, _)| heading_key(other) == heading_key(name))
            {
                return Err(fail(format!("the scenario {} is repeated", quoted(name))));
            }
            rubric
                .scenarios
                .push(Test::load(path, name, points.0, &rubric.assignment, fail)?);
        }
        rubric.add_rows(entries(&written.rows), &document)?;
        if rubric.max_score() == 0.0 {
            return Err(document.error_at(
                &["other_rules"],
                "nothing in this rubric is worth any points",
            ));
        }
        let usual_cost = rounded(rubric.rules_total() * CRASH_SHARE).max(0.01);
        rubric.crash_cost = written.crash_cost.map_or(usual_cost, |cost| cost.0);
        rubric.allowed_imports = match written.allowed_imports {
            OneOrList::One(names) => Some(names.split([',', ' ']).map(str::to_owned).collect()),
            other => other.into_list(),
        };
        if written.import_cost.is_some() && rubric.allowed_imports.is_none() {
            return Err(
                document.error_at_key(&["import_cost"], "this needs a list of `allowed_imports`")
            );
        }
        rubric.shows_lines = written.show_lines.unwrap_or(true);
        rubric.import_cost = written.import_cost.map_or(0.0, |cost| cost.0);
        Ok(rubric)
    }

    fn weigh(&mut self, written: &Written, document: &Document) -> Result<(), Error> {
        let (info, mut given) = (self.assignment.info(), vec![None; self.weights.len()]);
        for (id, points) in entries(&written.rules) {
            let fail = |message: String| document.error_at_key(&["rules", id], message);
            let is_named = |rule: &Rule| squeeze(rule.id) == squeeze(id);
            let Some(place) = self.weights.iter().position(|(rule, _)| is_named(rule)) else {
                if !info.rules.iter().any(is_named) {
                    return Err(fail(unknown(
                        "rule",
                        id,
                        info.rules.iter().map(|rule| rule.id),
                    )));
                } else if points.0 > 0.0
                    && !self.assignment.skipped.iter().any(|rule| is_named(rule))
                {
                    let why = "no functions are required, so this rule cannot earn points";
                    return Err(fail(why.to_owned()));
                }
                continue;
            };
            if given[place].replace(*points).is_some() {
                return Err(fail(format!("the rule {} is repeated", quoted(id))));
            }
        }
        for ((_, weight), given) in self.weights.iter_mut().zip(given) {
            *weight = given
                .or(written.other_rules)
                .map_or(*weight, |points| points.0);
        }
        if let Some(Points(total)) = written.rules_total {
            let sum = self.rules_total();
            if sum == 0.0 {
                return Err(document.error_at(
                    &["rules_total"],
                    "every rule weighs 0, so there is nothing to scale",
                ));
            }
            self.unscaled_weights = Some(self.weights.clone());
            self.weights
                .iter_mut()
                .for_each(|(_, weight)| *weight *= total / sum);
        }
        Ok(())
    }

    fn add_rows(&mut self, rows: &[(String, Points)], document: &Document) -> Result<(), Error> {
        for (name, points) in rows {
            let mut taken = RESERVED
                .into_iter()
                .chain(self.markable().map(|(name, _)| name))
                .chain([""]);
            if taken.any(|other| heading_key(other) == heading_key(name)) {
                let message = format!(
                    "a row needs a name of its own, and {} would clash with a rule or another column of the marks file",
                    quoted(name)
                );
                return Err(document.error_at_key(&["rows", name], message));
            }
            drop(taken);
            self.rows.push((one_line(name.trim()), points.0));
        }
        Ok(())
    }

    /// The rules, scenarios and rows that the teacher may give points for, with their worth.
    pub fn markable(&self) -> impl Iterator<Item = (&str, f64)> {
        let rules = self.weights.iter().map(|&(rule, weight)| (rule.id, weight));
        let scenarios = self
            .scenarios
            .iter()
            .map(|test| (test.name.as_str(), test.worth));
        rules
            .chain(scenarios)
            .chain(self.rows.iter().map(|(row, worth)| (row.as_str(), *worth)))
    }

    pub fn rules_total(&self) -> f64 {
        self.weights.iter().map(|(_, weight)| weight).sum()
    }

    pub fn max_score(&self) -> f64 {
        rounded(self.markable().map(|(_, worth)| worth).sum())
    }

    pub fn disallowed(&self, imports: &[String]) -> Vec<String> {
        let Some(allowed) = &self.allowed_imports else {
            return Vec::new();
        };
        let is_allowed = |import: &&String| allowed.iter().any(|name| covers(name, import));
        imports
            .iter()
            .filter(|import| !is_allowed(import))
            .cloned()
            .collect()
    }
}

/// To hundredths, as every report shows points.
pub fn rounded(points: f64) -> f64 {
    // Adding zero turns the -0 of an empty sum into 0.
    (points * 100.0).round() / 100.0 + 0.0
}

fn entries<T>(written: &Option<Entries<T>>) -> &[(String, T)] {
    written.as_ref().map_or(&[], |entries| &entries.0)
}
