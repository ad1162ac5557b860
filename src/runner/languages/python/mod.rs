//! Python: nothing is compiled, but the syntax tree gives the entry point, imports and outline.

pub mod interpreters;
mod survey;

use std::collections::BTreeSet;
use std::io;
use std::sync::LazyLock;

use self::survey::ProgramSurvey;
use super::built::Built;
use super::data_files::link_other_cases;
use super::hook_files::{HookFile, hook_files, write_hook_files};
use super::layout::start_folder;
use super::outline::PythonOutline;
use crate::base::text::{join, pattern};
use crate::intake::{Source, Unrunnable};
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

const HOOKS_AND_SURVEY: &[HookFile] = hook_files![
    "replay_channel.py",
    "replay_clock.py",
    "replay_dice.py",
    "replay_hashes.py",
    "replay_numpy.py",
    "replay_runs.py",
    "replay_start.py",
    "replay_steps.py",
    "replay_variables.py",
    "replay_windows.py",
    "survey.py",
    "survey_syntax.py",
    "survey_versions.py",
];
const MODULES_THAT_NEED_A_DISPLAY: [&str; 7] = [
    "tkinter",
    "turtle",
    "pygame",
    "PyQt5",
    "PyQt6",
    "PySide6",
    "customtkinter",
];

pub fn toolchain() -> &'static str {
    static IDENTITY: LazyLock<String> = LazyLock::new(|| {
        let mut version = String::new();
        let mut programs = Vec::new();
        if let Ok(usual) = interpreters::usual() {
            version = usual.full_version;
            programs.push(usual.launch.program);
        }
        programs.extend(
            interpreters::numbered()
                .iter()
                .map(|python| python.path.clone()),
        );
        version + &tools::identity_of_files(programs)
    });
    &IDENTITY
}

pub fn build(sources: &[Source], scratch: &Scratch, limits: &Limits) -> Result<Built, Unrunnable> {
    write_hook_files(HOOKS_AND_SURVEY, "", scratch)?;
    let survey = ProgramSurvey::with_best_interpreter(sources, scratch, limits)?;
    if let Some(module) = survey.files().find_map(|file| file.missing_modules.first()) {
        return Err(module_is_missing(module));
    }
    link_modules_in_other_cases(&survey, scratch);

    let used: Vec<Source> = survey
        .used
        .iter()
        .map(|&file| sources[file].clone())
        .collect();
    let imports: BTreeSet<String> = survey
        .files()
        .flat_map(|file| file.outside_modules.clone())
        .collect();
    let absent_names = survey.files().flat_map(|file| &file.absent_names);
    let uses_packages = survey.files().any(|file| file.uses_packages);

    let mut python = survey.interpreter.launch.clone();
    if !uses_packages {
        // Setting up the installed packages can take most of the time that a start takes.
        python = python.arg("-S");
    }
    let python = python
        // Warnings differ from version to version, and would pass for the game's own words.
        .arg("-Wignore")
        .env("REPLAY_IMPORTS", join(&imports, " "))
        .env("REPLAY_ABSENT", join(absent_names, " "));
    let script = format!("./{}", &used[0].path[start_folder(scratch).len()..]);
    let other_modules = used[1..].iter().map(|source| &source.path);
    let plain = starting_through("run", python.clone(), scratch).arg(&script);
    let hooked = starting_through("run_hooked", python, scratch)
        .arg(&script)
        .env("REPLAY_MODULES", join(other_modules, "\n"));
    Ok(Built {
        sources: used,
        imports,
        uses_packages,
        python_outline: Some(outline(&survey)),
        ..Built::new(plain, Ok(hooked))
    })
}

fn module_is_missing(module: &str) -> Unrunnable {
    Unrunnable::Ungraded(if MODULES_THAT_NEED_A_DISPLAY.contains(&module) {
        format!("it uses {module}, which needs a display")
    } else {
        format!("it imports the module {module}, which is neither installed nor among its files")
    })
}

fn link_modules_in_other_cases(survey: &ProgramSurvey, scratch: &Scratch) {
    let mut spellings = BTreeSet::new();
    for name in survey.files().flat_map(|file| &file.other_spellings) {
        // The name may be that of a package, or of a module.
        spellings.insert(name.clone());
        spellings.insert(format!("{name}.py"));
    }
    link_other_cases(&spellings, scratch);
}

fn outline(survey: &ProgramSurvey) -> PythonOutline {
    let imports: BTreeSet<String> = survey
        .files()
        .flat_map(|file| file.imports.clone())
        .collect();
    PythonOutline {
        functions: survey
            .files()
            .flat_map(|file| file.functions.clone())
            .collect(),
        imports: imports.into_iter().collect(),
    }
}

/// For a command, the interpreter with the hooks loaded. The script and its arguments come next.
pub fn hooked_launch(python: Launch, scratch: &Scratch) -> io::Result<Launch> {
    write_hook_files(HOOKS_AND_SURVEY, "", scratch)?;
    Ok(starting_through("run_hooked", python, scratch))
}

/// Makes Python call a function of `replay_start.py`. The script and its arguments come next.
fn starting_through(function: &str, python: Launch, scratch: &Scratch) -> Launch {
    let code = format!(
        "import sys; sys.path[0] = sys.argv.pop(1); import replay_start; replay_start.{function}()"
    );
    python.args(["-c", &code]).arg(scratch.build())
}

/// Corrects a comment such as `# coding: latin-1`, which is wrong once the file is saved as UTF-8.
pub fn declared_as_utf8(text: &str) -> String {
    pattern!(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-_.a-zA-Z0-9]+")
        .replace(text, "${1}utf-8")
        .into_owned()
}
