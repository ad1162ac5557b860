//! Has an interpreter read a submission without running it, and picks the program's files from that.
//!
//! The reading is done by `hooks/survey.py`, which prints a [`FileSurvey`] for each file as JSON.

use serde::Deserialize;

use super::interpreters::{self, Interpreter, PythonVersion};
use crate::intake::source::reachable;
use crate::intake::{Source, Unrunnable};
use crate::runner::compile::{build_failure, compile};
use crate::runner::languages::compiled_once::CompiledOnce;
use crate::runner::languages::outline::PythonFunction;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;

/// A file that does not parse may be notes, so its size is divided by this when files compete to be
/// the entry point. It can still win, so that a mistake in the real game is reported.
const UNPARSED_SIZE_DIVISOR: usize = 3;

/// The survey also compiles the hooks.
static HOOK_BYTECODE: CompiledOnce = CompiledOnce::new("__pycache__");

#[derive(Deserialize)]
pub struct FileSurvey {
    /// Why no version of Python can parse the file.
    error: Option<String>,
    /// Whether running the file does more than define things.
    runs_code: bool,
    /// The submission's files that it imports, as indices among the sources.
    imported_files: Vec<usize>,
    version_requirements: Vec<PythonRequirement>,
    /// Every module that it imports, with dots as written.
    pub imports: Vec<String>,
    /// The top-level modules that it takes from outside the submission.
    pub outside_modules: Vec<String>,
    /// Modules that are not installed, and without which it cannot start.
    pub missing_modules: Vec<String>,
    /// `NAME=MODULE` for each name that it imports from a module that is not installed.
    pub absent_names: Vec<String>,
    /// How it spells the submission's modules and packages that it imports in another letter case.
    pub other_spellings: Vec<String>,
    /// Whether it imports from beyond the standard library.
    pub uses_packages: bool,
    pub functions: Vec<PythonFunction>,
}

/// Something in the source that only some versions of Python have.
#[derive(Deserialize)]
struct PythonRequirement {
    versions: VersionRange,
    cause: String,
}

#[derive(Clone, Copy, Deserialize)]
enum VersionRange {
    Since(PythonVersion),
    Until(PythonVersion),
}

impl PythonRequirement {
    fn is_met_by(&self, version: PythonVersion) -> bool {
        match self.versions {
            VersionRange::Since(oldest) => version >= oldest,
            VersionRange::Until(newest) => version <= newest,
        }
    }

    fn why_ungraded(&self) -> String {
        let cause = &self.cause;
        match self.versions {
            VersionRange::Until(newest) if newest.major == 2 => {
                format!("it needs Python 2 for {cause}, and only Python 3 can be graded")
            }
            VersionRange::Until(newest) => format!(
                "it needs Python {newest} or older for {cause}, and none that replay can use is installed"
            ),
            VersionRange::Since(oldest) => {
                format!("it needs Python {oldest} or later for {cause}, and none is installed")
            }
        }
    }
}

/// A submission as one interpreter sees it.
pub struct ProgramSurvey {
    pub interpreter: Interpreter,
    /// The files that make up the program, as indices among the sources. The entry point is first.
    pub used: Vec<usize>,
    /// One survey for each source, whether it is used or not.
    surveys: Vec<FileSurvey>,
}

impl ProgramSurvey {
    /// Reads the source with the usual interpreter, or else with the newest that suits it. It is an
    /// error if no installed interpreter can run the program.
    pub fn with_best_interpreter(
        sources: &[Source],
        scratch: &Scratch,
        limits: &Limits,
    ) -> Result<Self, Unrunnable> {
        let mut survey = Self::with(interpreters::usual()?, sources, scratch, limits)?;
        if let Some(other) = survey.better_interpreter() {
            survey = Self::with(other, sources, scratch, limits)?;
        }
        if let Some(error) = survey.error() {
            return Err(build_failure(error));
        }
        if let Some(requirement) = survey.unmet_requirement(survey.interpreter.version) {
            return Err(Unrunnable::Ungraded(requirement.why_ungraded()));
        }
        Ok(survey)
    }

    fn with(
        interpreter: Interpreter,
        sources: &[Source],
        scratch: &Scratch,
        limits: &Limits,
    ) -> Result<Self, Unrunnable> {
        let python = &interpreter.launch;
        let launch = python
            .clone()
            .args(["-S", "-c", "import survey; survey.main()"])
            .arg(scratch.files())
            .args(sources.iter().map(|source| &source.path));
        let has_bytecode = HOOK_BYTECODE.restore(&python.program, scratch)?;
        let output = compile(launch, scratch, limits)?.text;
        let surveys: Vec<FileSurvey> = serde_json::from_str(&output).map_err(|_| {
            let error = output.lines().last().unwrap_or("");
            Unrunnable::Ungraded(format!("Python could not read the source: {error}"))
        })?;
        if !has_bytecode {
            HOOK_BYTECODE.save(&python.program, scratch)?;
        }
        Ok(Self {
            interpreter,
            used: program_files(sources, &surveys),
            surveys,
        })
    }

    /// The surveys of the files that make up the program.
    pub fn files(&self) -> impl Iterator<Item = &FileSurvey> {
        self.used.iter().map(|&file| &self.surveys[file])
    }

    fn error(&self) -> Option<&String> {
        self.files().find_map(|file| file.error.as_ref())
    }

    /// Of the requirements that this version does not meet, the one that asks for the newest Python.
    fn unmet_requirement(&self, version: PythonVersion) -> Option<&PythonRequirement> {
        self.files()
            .flat_map(|file| &file.version_requirements)
            .filter(|requirement| !requirement.is_met_by(version))
            .max_by_key(|requirement| match requirement.versions {
                VersionRange::Since(oldest) => Some(oldest),
                VersionRange::Until(_) => None,
            })
    }

    /// Another interpreter to try, if this survey's cannot run the program.
    fn better_interpreter(&self) -> Option<Interpreter> {
        let current = self.interpreter.version;
        let has_error = self.error().is_some();
        if !has_error && self.unmet_requirement(current).is_none() {
            return None;
        }
        // What looks like an error may be syntax that is newer than the survey knows.
        interpreters::newest(|version| {
            self.unmet_requirement(version).is_none() && (!has_error || version > current)
        })
    }
}

/// The likeliest entry point, then the files that it imports.
fn program_files(sources: &[Source], surveys: &[FileSurvey]) -> Vec<usize> {
    let with_its_imports = |entry| reachable(entry, |file| surveys[file].imported_files.clone());
    let likelihood = |files: &Vec<usize>| {
        let entry = files[0];
        let mut size: usize = files.iter().map(|&file| sources[file].text.len()).sum();
        if surveys[entry].error.is_some() {
            size /= UNPARSED_SIZE_DIVISOR;
        } else if surveys[entry].runs_code {
            // This breaks the tie between files that import each other.
            size += 1;
        }
        let runs_code = files.iter().any(|&file| surveys[file].runs_code);
        (runs_code, sources[entry].rank(size))
    };
    let candidates = (0..sources.len()).map(with_its_imports);
    candidates.max_by_key(likelihood).unwrap_or_default()
}
