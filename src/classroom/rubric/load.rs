//! Makes a [`Rubric`] from a file and the flags, with errors that point at the line to change.

use std::mem::take;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::model::{CRASH_SHARE, Rubric, RubricRow, RuleWeight};
use super::scenario::RubricScenario;
use super::schema::{Points, WrittenRubric, entries};
use crate::base::error::Error;
use crate::base::text::{one_line, quoted, squeeze, unknown};
use crate::base::yaml::{Document, Entries, LooseKeys, OneOrList};
use crate::classroom::headings::{RESERVED, heading_key};
use crate::classroom::points::rounded;
use crate::games::{GameId, Rule, Setting};
use crate::judge::assignment::Assignment;
use crate::scenario::rules_key;

/// The smallest amount that a score shows. A default cost must not round to nothing.
const LEAST_DEFAULT_CRASH_COST: f64 = 0.01;

impl Rubric {
    /// Reads the file, if there is one. `apply_flags` then overrides what the file says.
    pub fn load(
        path: Option<&Path>,
        game: GameId,
        apply_flags: impl FnOnce(&mut Assignment) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        match path {
            Some(path) => RubricReader::open(path, game)?.read(apply_flags),
            None => from_flags(game, apply_flags),
        }
    }
}

fn from_flags(
    game: GameId,
    apply_flags: impl FnOnce(&mut Assignment) -> Result<(), Error>,
) -> Result<Rubric, Error> {
    let mut assignment = Assignment::standard(game);
    apply_flags(&mut assignment)?;
    assignment.check().map_err(|(_, why)| flag_error(&why))?;
    if assignment.rules().next().is_none() {
        return Err(Error::new("--skip leaves no rule to judge"));
    }
    Ok(Rubric::standard(assignment))
}

fn flag_error(why: &str) -> Error {
    Error::new(format!("--reading: {why}"))
}

/// Each step takes the keys that it deals with out of `written`.
struct RubricReader<'a> {
    path: &'a Path,
    game: GameId,
    document: Document,
    written: WrittenRubric,
}

impl<'a> RubricReader<'a> {
    fn open(path: &'a Path, game: GameId) -> Result<Self, Error> {
        let document = Document::read(path)?;
        refuse_misplaced_settings(&document, game)?;
        // An empty file is a rubric with no keys.
        let LooseKeys::<WrittenRubric>(written) =
            document.parse::<Option<_>>()?.unwrap_or_default();
        if let Some(named) = &written.game
            && GameId::parse(named) != Some(game)
        {
            let message = format!(
                "this rubric is for {}, but {} is being graded",
                quoted(named),
                game.info().id
            );
            return Err(document.error_at(&["game"], message));
        }
        Ok(Self {
            path,
            game,
            document,
            written,
        })
    }

    fn read(
        mut self,
        apply_flags: impl FnOnce(&mut Assignment) -> Result<(), Error>,
    ) -> Result<Rubric, Error> {
        let mut assignment = Assignment::standard(self.game);
        self.read_readings(&mut assignment)?;
        self.read_players(&mut assignment)?;
        self.read_skipped_rules(&mut assignment)?;
        self.read_functions(&mut assignment)?;
        self.apply_flags_and_check(&mut assignment, apply_flags)?;

        let mut rubric = Rubric::standard(assignment);
        self.read_weights(&mut rubric)?;
        self.scale_weights(&mut rubric)?;
        self.read_scenarios(&mut rubric)?;
        self.read_rows(&mut rubric)?;
        if rubric.max_score() == 0.0 {
            let message = "nothing in this rubric is worth any points";
            return Err(self.document.error_at(&["other_rules"], message));
        }
        self.read_imports(&mut rubric)?;
        rubric.crash_cost = match self.written.crash_cost {
            Some(Points(cost)) => cost,
            None => rounded(rubric.rules_total() * CRASH_SHARE).max(LEAST_DEFAULT_CRASH_COST),
        };
        rubric.shows_lines = self.written.show_lines.unwrap_or(true);
        Ok(rubric)
    }

    /// `readings:` holds both settings, such as `starting_tokens`, and readings, such as `ai_tie`.
    fn read_readings(&mut self, assignment: &mut Assignment) -> Result<(), Error> {
        let info = self.game.info();
        let mut seen = Vec::new();
        for (id, value) in entries(self.written.readings.take()) {
            let keys = ["readings", &id];
            if seen.contains(&squeeze(&id)) {
                let message = format!("the key {} is repeated", quoted(&id));
                return Err(self.document.error_at_key(&keys, message));
            }
            seen.push(squeeze(&id));
            if let Some(setting) = Setting::named(info, &id) {
                let house = &mut assignment.homework.house;
                rules_key::set(&self.document, info, keys, setting, value, house)?;
            } else {
                let value = value.into_list().unwrap_or_default().join(", ");
                assignment
                    .choose(&id, &value)
                    .map_err(|why| self.document.error_at(&keys, why))?;
            }
        }
        Ok(())
    }

    fn read_players(&mut self, assignment: &mut Assignment) -> Result<(), Error> {
        let Some(words) = take(&mut self.written.players).into_list() else {
            return Ok(());
        };
        assignment
            .seat(&words.join(", "))
            .map_err(|why| self.document.error_at(&["players"], why))
    }

    fn read_skipped_rules(&mut self, assignment: &mut Assignment) -> Result<(), Error> {
        let ids = take(&mut self.written.skip).into_list().unwrap_or_default();
        assignment
            .skip(&ids)
            .map_err(|why| self.document.error_at(&["skip"], why))
    }

    fn read_functions(&mut self, assignment: &mut Assignment) -> Result<(), Error> {
        let outcome = match take(&mut self.written.functions) {
            OneOrList::Absent => Ok(()),
            OneOrList::Blank => Err("list the functions, or write [] for none".to_owned()),
            names => assignment.require(&names.into_list().unwrap_or_default()),
        };
        outcome.map_err(|why| self.document.error_at(&["functions"], why))
    }

    /// The settings are checked after the flags, since a flag may mend them. The error points at the
    /// file if the file had the same fault by itself, and otherwise at the flags.
    fn apply_flags_and_check(
        &self,
        assignment: &mut Assignment,
        apply_flags: impl FnOnce(&mut Assignment) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let check_of_file = assignment.check();
        apply_flags(assignment)?;
        let Err((_, why)) = assignment.check() else {
            return Ok(());
        };
        match check_of_file {
            Err((setting, why_in_file)) if why_in_file == why => {
                Err(self.document.error_at(&["readings", setting.id()], why))
            }
            _ => Err(flag_error(&why)),
        }
    }

    fn read_weights(&mut self, rubric: &mut Rubric) -> Result<(), Error> {
        if let Some(Points(points)) = self.written.other_rules {
            for RuleWeight { worth: weight, .. } in &mut rubric.weights {
                *weight = points;
            }
        }
        let mut seen = Vec::new();
        for (id, Points(points)) in entries(self.written.rules.take()) {
            let error = |message: String| self.document.error_at_key(&["rules", &id], message);
            let mut weights = rubric.weights.iter_mut();
            let Some(RuleWeight {
                rule,
                worth: weight,
            }) = weights.find(|weight| has_id(weight.rule, &id))
            else {
                check_unjudged_rule(&rubric.assignment, &id, points).map_err(error)?;
                continue;
            };
            if seen.contains(&rule.id) {
                return Err(error(format!("the rule {} is repeated", quoted(&id))));
            }
            seen.push(rule.id);
            *weight = points;
        }
        Ok(())
    }

    fn scale_weights(&self, rubric: &mut Rubric) -> Result<(), Error> {
        let Some(Points(wanted_total)) = self.written.rules_total else {
            return Ok(());
        };
        let total = rubric.rules_total();
        if total == 0.0 {
            let message = "every rule weighs 0, so there is nothing to scale";
            return Err(self.document.error_at(&["rules_total"], message));
        }
        rubric.unscaled_weights = Some(rubric.weights.clone());
        for RuleWeight { worth: weight, .. } in &mut rubric.weights {
            *weight *= wanted_total / total;
        }
        Ok(())
    }

    fn read_scenarios(&mut self, rubric: &mut Rubric) -> Result<(), Error> {
        for (name, Points(worth)) in entries(self.written.scenarios.take()) {
            let error = |why: String| self.document.error_at_key(&["scenarios", &name], why);
            if is_name_taken(rubric, &name) {
                return Err(error(format!("the scenario {} is repeated", quoted(&name))));
            }
            let scenario =
                RubricScenario::load(self.path, &name, worth, &rubric.assignment, error)?;
            rubric.scenarios.push(scenario);
        }
        Ok(())
    }

    fn read_rows(&mut self, rubric: &mut Rubric) -> Result<(), Error> {
        for (name, Points(worth)) in entries(self.written.rows.take()) {
            let key = heading_key(&name);
            let is_reserved = RESERVED.iter().any(|heading| heading_key(heading) == key);
            if key.is_empty() || is_reserved || is_name_taken(rubric, &name) {
                let message = format!(
                    "a row needs a name of its own, and {} would clash with a rule or another \
                     column of the marks file",
                    quoted(&name)
                );
                return Err(self.document.error_at_key(&["rows", &name], message));
            }
            rubric.rows.push(RubricRow {
                name: one_line(name.trim()),
                worth,
            });
        }
        Ok(())
    }

    fn read_imports(&mut self, rubric: &mut Rubric) -> Result<(), Error> {
        rubric.allowed_imports = match take(&mut self.written.allowed_imports) {
            OneOrList::One(names) => Some(names.split([',', ' ']).map(str::to_owned).collect()),
            other => other.into_list(),
        };
        if let Some(Points(cost)) = self.written.import_cost {
            if rubric.allowed_imports.is_none() {
                let message = "this needs a list of `allowed_imports`";
                return Err(self.document.error_at_key(&["import_cost"], message));
            }
            rubric.import_cost = cost;
        }
        Ok(())
    }
}

/// A scenario has its settings under `rules:`, so teachers put them there in a rubric too, or at the
/// top. This runs before the rubric is parsed, because the parser's error would not say where they go.
fn refuse_misplaced_settings(document: &Document, game: GameId) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct RuleKeys {
        rules: Entries<IgnoredAny>,
    }
    let refuse_if_setting = |key: &str, key_path: &[&str]| {
        let Some(setting) = Setting::named(game.info(), key) else {
            return Ok(());
        };
        let message = format!("in a rubric, `{}` goes under `readings:`", setting.id());
        Err(document.error_at_key(key_path, message))
    };
    for (key, _) in document.outline() {
        refuse_if_setting(&key, &[&key])?;
    }
    let under_rules = document.parse::<RuleKeys>().ok().map(|keys| keys.rules);
    for (key, _) in entries(under_rules) {
        refuse_if_setting(&key, &["rules", &key])?;
    }
    Ok(())
}

/// Checks a weight for a rule that the assignment does not judge. A skipped rule may keep its weight,
/// so that `--skip` works with any rubric.
fn check_unjudged_rule(assignment: &Assignment, id: &str, points: f64) -> Result<(), String> {
    let rules = assignment.info().rules;
    if !rules.iter().any(|rule| has_id(rule, id)) {
        return Err(unknown("rule", id, rules.iter().map(|rule| rule.id)));
    }
    // The only other way for a rule to go unjudged is `functions: []`.
    let is_skipped = assignment.skipped.iter().any(|rule| has_id(rule, id));
    if points > 0.0 && !is_skipped {
        return Err("no functions are required, so this rule cannot earn points".to_owned());
    }
    Ok(())
}

fn has_id(rule: &Rule, id: &str) -> bool {
    squeeze(rule.id) == squeeze(id)
}

/// Whether the name would share its column in the marks file with a rule, a scenario or a row.
fn is_name_taken(rubric: &Rubric, name: &str) -> bool {
    let key = heading_key(name);
    rubric
        .markable()
        .any(|(other, _)| heading_key(other) == key)
}
