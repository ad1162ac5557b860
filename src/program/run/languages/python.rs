//! Python: nothing is compiled, but the syntax tree gives the entry point, imports and outline.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Built;
use crate::program::run::ending::Trouble;
use crate::program::run::launch::Launch;
use crate::program::run::scratch::Scratch;
use crate::program::run::source::{Source, pattern, reachable};
use crate::program::run::{Limits, tools};
use crate::text::join;

const SURVEY: &str = include_str!("../hooks/survey.py");
const HOOKS: [(&str, &str); 8] = [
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
    /// Whether it imports from beyond the standard library.
    needs_packages: bool,
    functions: Vec<Function>,
}

static INTERPRETER: LazyLock<Option<Launch>> = LazyLock::new(|| {
    ["python3", "python"]
        .into_iter()
        .filter_map(tools::on_path)
        .find_map(|path| locate(&path))
});

/// Asks an interpreter, or a shim for one, where it really is.
fn locate(program: &Path) -> Option<Launch> {
    let question = "import site, sys; assert sys.version_info >= (3, 8); \
        print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";
    let answer = tools::ask(program, &["-c", question])?;
    let [executable, prefix, base_prefix, user_base, user_packages] =
        answer.lines().take(5).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut launch = tools::installed(Path::new(executable))
        .reading(user_packages)
        .env("PYTHONUSERBASE", user_base)
        .env("PYTHONHASHSEED", "0")
        .env("PYTHONUTF8", "1")
        .env("PYTHONDONTWRITEBYTECODE", "1")
        // Each thread of numpy's reserves memory that counts against the limit.
        .env("OPENBLAS_NUM_THREADS", "1");
    launch.readable.extend(
        [prefix, base_prefix]
            .iter()
            .flat_map(|prefix| tools::installation(Path::new(prefix))),
    );
    launch.readable.sort();
    launch.readable.dedup();
    Some(launch)
}

pub(in super::super) fn interpreter() -> Result<Launch, Trouble> {
    INTERPRETER
        .clone()
        .ok_or_else(|| tools::missing("Python 3.8 or later (python3)"))
}

/// The real interpreter, if `program` is a Python from the grader's `PATH`.
pub(in super::super) fn behind(program: &Path) -> Option<Launch> {
    let name = program
        .file_name()?
        .to_str()
        .filter(|name| pattern!(r"^python[0-9.]*$").is_match(name))?;
    // Any other file of that name may be the student's, and must not run outside the sandbox.
    if !tools::search_path()
        .iter()
        .any(|folder| folder.join(name) == program)
    {
        None
    } else if tools::on_path("python3").is_some_and(|usual| usual == program) {
        INTERPRETER.clone()
    } else {
        locate(program)
    }
}

/// Starts through a function of `replay_start`. The script and its arguments come next.
fn through(function: &str, interpreter: Launch, scratch: &Scratch) -> Launch {
    let start = format!(
        "import sys; sys.path[0] = sys.argv.pop(1); import replay_start; replay_start.{function}()"
    );
    interpreter.args(["-c", &start]).arg(scratch.build())
}

fn put_hooks(scratch: &Scratch) -> io::Result<()> {
    HOOKS
        .iter()
        .try_for_each(|(name, text)| scratch.put(name, text).map(drop))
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

pub(super) fn build(
    sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Trouble> {
    let python = interpreter()?;
    put_hooks(scratch)?;
    let survey = python
        .clone()
        .arg("-S")
        .arg(scratch.put("survey.py", SURVEY)?)
        .arg(scratch.files());
    let verdict = tools::compile(
        survey.args(sources.iter().map(|source| &source.path)),
        scratch,
        limits,
    )?;
    let surveys: Vec<Survey> = serde_json::from_str(&verdict.words).map_err(|_| {
        Trouble::Ungraded(format!(
            "Python could not read the source: {}",
            verdict.words.lines().last().unwrap_or("")
        ))
    })?;

    let used = choose(&sources, &surveys);
    let entry = &sources[used[0]];
    let surveys: Vec<&Survey> = used.iter().map(|&file| &surveys[file]).collect();
    if let Some(error) = surveys.iter().find_map(|survey| survey.error.as_ref()) {
        return Err(tools::complaint(error));
    }
    let imports: BTreeSet<String> = surveys
        .iter()
        .flat_map(|survey| survey.outside.clone())
        .collect();
    if let Some(module) = surveys.iter().flat_map(|survey| &survey.missing).next() {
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
    let outline = Outline {
        functions: surveys
            .iter()
            .flat_map(|survey| survey.functions.clone())
            .collect(),
        imports: BTreeSet::from_iter(surveys.iter().flat_map(|survey| survey.imports.clone()))
            .into_iter()
            .collect(),
    };

    // Setting up the installed packages can take most of the time that a start takes.
    let needs_packages = surveys.iter().any(|survey| survey.needs_packages);
    let python = python.args((!needs_packages).then_some("-S"));
    let script = format!("./{}", &entry.path[super::wrapper(scratch).len()..]);
    let launch = |function| through(function, python.clone(), scratch).arg(&script);
    let modules = used[1..].iter().map(|&file| &sources[file].path);
    let hooked = launch("run_hooked")
        .env("REPLAY_IMPORTS", join(&imports, " "))
        .env("REPLAY_MODULES", join(modules, "\n"));
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports,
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
