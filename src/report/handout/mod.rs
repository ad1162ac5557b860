//! What students get when a homework is set: the handout, the rubric, its scenarios, and the means to check their work.

mod rubric_file;

use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;

use super::readings;
use crate::base::error::Error;
use crate::base::text::{capitalised, join, one_line, path_text, pattern};
use crate::classroom::paths::resolved_path;
use crate::classroom::points::rounded;
use crate::classroom::rubric::Rubric;
use crate::classroom::rubric::scenario::RubricScenario;
use crate::games::{GameId, GameInfo};

const WORKFLOW: &str = include_str!("../templates/check.yml");

#[derive(Template)]
#[template(
    path = "handout.md",
    config = "src/report/askama.toml",
    escape = "none"
)]
pub struct Handout<'a> {
    rubric: &'a Rubric,
    info: &'static GameInfo,
    given: Vec<&'a RubricScenario>,
    kept_back: Vec<&'a RubricScenario>,
    wheels: &'a [PathBuf],
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Text that Markdown shows as it is, in a table's cell too.
fn markdown_text(text: &str) -> String {
    pattern!(r"[\\`*\[\]<>|&]|\b_|_\b")
        .replace_all(&one_line(text), r"\$0")
        .into_owned()
}

impl<'a> Handout<'a> {
    /// A scenario to keep back is named as in the rubric, or by a path to its file.
    pub fn new(
        rubric: &'a Rubric,
        kept_back: &[PathBuf],
        wheels: &'a [PathBuf],
    ) -> Result<Self, Error> {
        let is_named_by = |test: &RubricScenario, path: &PathBuf| {
            Path::new(&test.name) == path || resolved_path(&test.file) == resolved_path(path)
        };
        if let Some(wrong) = kept_back
            .iter()
            .find(|path| !rubric.scenarios.iter().any(|test| is_named_by(test, path)))
        {
            return Err(Error::new(format!(
                "--keep-back {}: the rubric has no such scenario",
                path_text(wrong)
            )));
        }
        if let Some(wrong) = wheels
            .iter()
            .find(|path| !pattern!(r"^replay_dice-.+\.whl$").is_match(&file_name(path)))
        {
            return Err(Error::new(format!(
                "--wheel {}: pip needs a wheel to keep its own name, which starts replay_dice- and ends .whl",
                path_text(wrong)
            )));
        }
        let (kept_back, given) = rubric
            .scenarios
            .iter()
            .partition(|test| kept_back.iter().any(|path| is_named_by(test, path)));
        Ok(Self {
            rubric,
            info: rubric.assignment.info(),
            given,
            kept_back,
            wheels,
        })
    }

    pub fn files(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
        let read = |path: &Path| fs::read(path).map_err(|error| Error::io("read", path, &error));
        let readme = self
            .render()
            .map_err(|error| Error::new(error.to_string()))?
            + "\n";
        let mut files = vec![
            ("README.md".into(), readme.into_bytes()),
            (
                "rubric.yaml".into(),
                rubric_file::text(self.rubric, &self.given)?.into_bytes(),
            ),
            (
                ".github/workflows/check.yml".into(),
                WORKFLOW.replace("@GAME@", self.info.id).into_bytes(),
            ),
        ];
        for test in &self.given {
            files.push((test.packed_path()?.into(), read(&test.file)?));
        }
        for wheel in self.wheels {
            files.push((file_name(wheel).into(), read(wheel)?));
        }
        Ok(files)
    }

    pub fn warnings(&self) -> Vec<String> {
        let has_linux = self
            .wheels
            .iter()
            .any(|wheel| pattern!("linux.*x86_64").is_match(&file_name(wheel)));
        let mut warnings = Vec::new();
        if !has_linux {
            warnings.push("the workflow installs replay from a wheel for x86-64 Linux in this folder; add one with --wheel".to_owned());
        }
        if !self.rubric.assignment.skipped.is_empty() && !self.rubric.scenarios.is_empty() {
            warnings.push("if a scenario stands for a rule that you changed, add that rule to README.md in your own words".to_owned());
        }
        warnings
    }

    fn is_zanzibar(&self) -> bool {
        self.rubric.assignment.game == GameId::Zanzibar
    }

    fn kept_back_points(&self) -> f64 {
        rounded(self.kept_back.iter().map(|test| test.worth).sum())
    }

    fn allowed_imports(&self) -> Option<String> {
        let names = self
            .rubric
            .allowed_imports
            .as_ref()?
            .iter()
            .filter(|name| !name.is_empty());
        Some(join(names.map(|name| markdown_text(name)), ", "))
    }

    /// Each question that the teacher has settled, with the answer.
    fn required_choices(&self) -> Vec<String> {
        let required = readings::required(&self.rubric.assignment);
        required
            .into_iter()
            .map(|reading| reading.meaning)
            .collect()
    }

    /// Each question that is left to the student, with all its answers.
    fn open_choices(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (reading, pin) in self
            .info
            .readings
            .iter()
            .zip(self.rubric.assignment.pinned.0)
        {
            if pin.is_none() {
                let answers = join(reading.values.iter().map(|(_, meaning)| meaning), "; or ");
                lines.push(format!("{} {}.", reading.question, capitalised(&answers)));
            }
        }
        lines
    }
}
