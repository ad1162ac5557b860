//! Python: nothing is compiled, but the syntax tree gives the entry point, imports and outline.

use std::collections::BTreeSet;
use std::io;

use serde::Deserialize;

use super::interpreters::{self, Interpreter, Version};
use super::once::CompiledOnce;
use super::{Built, file_names};
use crate::base::text::{join, pattern};
use crate::intake::Trouble;
use crate::intake::source::{Source, reachable};
use crate::runner::launch::Launch;
use crate::runner::scratch::Scratch;
use crate::runner::{Limits, tools};

const SURVEY: [(&str, &str); 3] = [
    ("survey.py", include_str!("../hooks/survey.py")),
    (
        "survey_syntax.py",
        include_str!("../hooks/survey_syntax.py"),
    ),
    (
        "survey_versions.py",
        include_str!("../hooks/survey_versions.py"),
    ),
];
const HOOKS: &[(&str, &str)] = &[
    (
        "replay_windows.py",
        include_str!("../hooks/replay_windows.py"),
    ),
    (
        "replay_channel.py",
        include_str!("../hooks/replay_channel.py"),
    ),
    (
        "replay_variables.py",
        include_str!("../hooks/replay_variables.py"),
    ),
    ("replay_clock.py", include_str!("../hooks/replay_clock.py")),
    (
        "replay_hashes.py",
        include_str!("../hooks/replay_hashes.py"),
    ),
    ("replay_runs.py", include_str!("../hooks/replay_runs.py")),
    ("replay_numpy.py", include_str!("../hooks/replay_numpy.py")),
    ("replay_steps.py", include_str!("../hooks/replay_steps.py")),
    ("replay_dice.py", include_str!("../hooks/replay_dice.py")),
    ("replay_start.py", include_str!("../hooks/replay_start.py")),
];
const NEEDS_DISPLAY: [&str; 7] = [
    "tkinter",
    "turtle",
    "pygame",
    "PyQt5",
    "PyQt6",
    "PySide6",
    "customtkinter",
];

/// Who calls whom in a Python program, from its syntax tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    /// Every function and method, and a `<module>` for the top level of each file.
    pub functions: Vec<Function>,
    /// Every module imported, the submission's own included, with dots as written.
    pub imports: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Function {
    /// Without its class: a method is `roll`, not `Die.roll`.
    pub name: String,
    pub class: Option<String>,
    pub file: String,
    pub line: u32,
    /// The names that it calls or mentions: `a.b()` gives `a` and `b`, an alias gives the name it
    /// stands for, and a class of the submission also gives `__init__`.
    pub calls: BTreeSet<String>,
    /// Those of `calls` that are repeated by a loop or a comprehension.
    pub calls_in_loop: BTreeSet<String>,
    /// Those of `calls` that it mentions in more than one place.
    pub repeated: BTreeSet<String>,
    /// Whether it has a `for`, a `while` or a comprehension.
    pub has_loop: bool,
}

/// What `survey.py` finds in one file.
#[derive(Deserialize)]
struct Survey {
    error: Option<String>,
    /// Whether running it does more than define things.
    acts: bool,
    /// The other files that it imports, by their place in the list.
    uses: Vec<usize>,
    imports: Vec<String>,
    outside: Vec<String>,
    /// Modules that it imports at once and unguarded, and that are not installed.
    missing: Vec<String>,
    /// `NAME=MODULE` for each name that it imports from a module that is not installed.
    absent: Vec<String>,
    /// The parts of the names of its own modules that it imports in another letter case.
    respelt: Vec<String>,
    needs: Vec<Need>,
    /// Whether it imports from beyond the standard library.
    needs_packages: bool,
    functions: Vec<Function>,
}

/// Something in the source that only some versions of Python have.
#[derive(Deserialize)]
struct Need {
    versions: Versions,
    cause: String,
}

#[derive(Clone, Copy, Deserialize)]
enum Versions {
    Since(Version),
    Until(Version),
}

impl Need {
    fn is_met_by(&self, version: Version) -> bool {
        match self.versions {
            Versions::Since(oldest) => version >= oldest,
            Versions::Until(newest) => version <= newest,
        }
    }

    fn unmet(&self) -> Trouble {
        let cause = &self.cause;
        Trouble::Ungraded(match self.versions {
            Versions::Until(Version(2, _)) => {
                format!("it needs Python 2 for {cause}, and only Python 3 can be graded")
            }
            Versions::Until(newest) => format!(
                "it needs Python {newest} or older for {cause}, and none that replay can use is installed"
            ),
            Versions::Since(oldest) => {
                format!("it needs Python {oldest} or later for {cause}, and none is installed")
            }
        })
    }
}

/// The files that make up the program, the entry point first, as one interpreter sees them.
struct Reading {
    python: Interpreter,
    used: Vec<usize>,
    surveys: Vec<Survey>,
}

impl Reading {
    fn surveys(&self) -> impl Iterator<Item = &Survey> {
        self.used.iter().map(|&file| &self.surveys[file])
    }

    fn all<'a, T: 'a>(&'a self, list: fn(&Survey) -> &Vec<T>) -> impl Iterator<Item = &'a T> {
        self.surveys().flat_map(list)
    }

    fn error(&self) -> Option<&String> {
        self.surveys().find_map(|survey| survey.error.as_ref())
    }

    fn unmet(&self, version: Version) -> Option<&Need> {
        let unmet = (self.all(|it| &it.needs)).filter(|need| !need.is_met_by(version));
        unmet.max_by_key(|need| match need.versions {
            Versions::Since(oldest) => Some(oldest),
            Versions::Until(_) => None,
        })
    }
}

static BYTECODE: CompiledOnce = CompiledOnce::new("__pycache__");

/// Starts through a function of `replay_start`. The script and its arguments come next.
fn through(function: &str, interpreter: Launch, scratch: &Scratch) -> Launch {
    let start = format!(
        "import sys; sys.path[0] = sys.argv.pop(1); import replay_start; replay_start.{function}()"
    );
    interpreter.args(["-c", &start]).arg(scratch.build())
}

fn put_hooks(scratch: &Scratch) -> io::Result<()> {
    (HOOKS.iter().chain(&SURVEY)).try_for_each(|(name, text)| scratch.put(name, text).map(drop))
}

/// The interpreter with the hooks loaded. The script and its arguments come next.
pub(in super::super) fn hooked(interpreter: Launch, scratch: &Scratch) -> io::Result<Launch> {
    put_hooks(scratch)?;
    Ok(through("run_hooked", interpreter, scratch))
}

/// Disarms a declaration of the encoding, which is wrong once the file is saved as UTF-8.
pub(super) fn without_coding(text: &str) -> String {
    pattern!(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-_.a-zA-Z0-9]+")
        .replace(text, "${1}utf-8")
        .into_owned()
}

fn read(
    python: Interpreter,
    sources: &[Source],
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Reading, Trouble> {
    let survey = (python.launch.clone())
        .args(["-S", "-c", "import survey; survey.main()"])
        .arg(scratch.files())
        .args(sources.iter().map(|source| &source.path));
    let has_bytecode = BYTECODE.put(&python.launch.program, scratch)?;
    let verdict = tools::compile(survey, scratch, limits)?;
    let surveys: Vec<Survey> = serde_json::from_str(&verdict.words).map_err(|_| {
        Trouble::Ungraded(format!(
            "Python could not read the source: {}",
            verdict.words.lines().last().unwrap_or("")
        ))
    })?;
    if !has_bytecode {
        BYTECODE.keep(&python.launch.program, scratch)?;
    }
    Ok(Reading {
        python,
        used: choose(sources, &surveys),
        surveys,
    })
}

/// Reads the source with the usual interpreter, or else with the newest that suits it.
fn read_with_best(
    sources: &[Source],
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Reading, Trouble> {
    let mut reading = read(interpreters::usual()?, sources, scratch, limits)?;
    let usual = reading.python.version;
    if reading.error().is_some() || reading.unmet(usual).is_some() {
        // What looks like an error may be syntax that is newer than the survey knows.
        let suits = |version| {
            reading.unmet(version).is_none() && (reading.error().is_none() || version > usual)
        };
        if let Some(other) = interpreters::newest(suits) {
            reading = read(other, sources, scratch, limits)?;
        }
    }
    match (reading.error(), reading.unmet(reading.python.version)) {
        (Some(error), _) => Err(tools::complaint(error)),
        (_, Some(need)) => Err(need.unmet()),
        _ => Ok(reading),
    }
}

pub(super) fn build(
    sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Trouble> {
    put_hooks(scratch)?;
    let reading = read_with_best(&sources, scratch, limits)?;
    if let Some(module) = reading.all(|it| &it.missing).next() {
        return Err(Trouble::Ungraded(
            if NEEDS_DISPLAY.contains(&module.as_str()) {
                format!("it uses {module}, which needs a display")
            } else {
                format!(
                    "it imports the module {module}, which is neither installed nor among its files"
                )
            },
        ));
    }
    let spellings = reading.all(|it| &it.respelt);
    let spellings = spellings.flat_map(|name| [name.clone(), format!("{name}.py")]);
    file_names::link_other_cases(&spellings.collect(), scratch);
    let imports: BTreeSet<String> = reading.all(|it| &it.outside).cloned().collect();
    let outline = Outline {
        functions: reading.all(|it| &it.functions).cloned().collect(),
        imports: Vec::from_iter(BTreeSet::from_iter(reading.all(|it| &it.imports).cloned())),
    };

    // Setting up the installed packages can take most of the time that a start takes.
    let needs_packages = reading.surveys().any(|survey| survey.needs_packages);
    let python = (reading.python.launch.clone())
        .args((!needs_packages).then_some("-S"))
        // Warnings differ from version to version, and would pass for the game's own words.
        .arg("-Wignore")
        .env("REPLAY_IMPORTS", join(&imports, " "))
        .env("REPLAY_ABSENT", join(reading.all(|it| &it.absent), " "));
    let used = &reading.used;
    let script = format!(
        "./{}",
        &sources[used[0]].path[super::wrapper(scratch).len()..]
    );
    let launch = |function| through(function, python.clone(), scratch).arg(&script);
    let modules = used[1..].iter().map(|&file| &sources[file].path);
    let hooked = launch("run_hooked").env("REPLAY_MODULES", join(modules, "\n"));
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports,
        uses_packages: needs_packages,
        outline: Some(outline),
        ..Built::new(launch("run"), Ok(hooked))
    })
}

/// The entry point, then the files that it imports.
fn choose(sources: &[Source], surveys: &[Survey]) -> Vec<usize> {
    let closures =
        (0..sources.len()).map(|file| reachable(file, |file| surveys[file].uses.clone()));
    let best = closures.max_by_key(|used| {
        let (source, survey) = (&sources[used[0]], &surveys[used[0]]);
        let size: usize = used.iter().map(|&file| sources[file].text.len()).sum();
        // A file that does not parse may be notes, and must be much the larger to win.
        let reach = if survey.error.is_some() {
            size / 3
        } else {
            size + usize::from(survey.acts)
        };
        (
            used.iter().any(|&file| surveys[file].acts),
            source.rank(reach),
        )
    });
    best.unwrap_or_default()
}
