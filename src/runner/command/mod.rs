//! Readies a submission that is given as `-- COMMAND`, to run in a copy of the current folder.

mod folder_copy;
mod python_modules;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use super::languages::Built;
use super::languages::python::{self, interpreters};
use super::launch::Launch;
use super::scratch::{Scratch, stays_inside};
use super::{os, tools};
use crate::intake::{Unrunnable, files};

/// Each version manager's variable, with the folder under the home folder that it uses without it.
const VERSION_MANAGERS: [(&str, &str); 4] = [
    ("RUSTUP_HOME", ".rustup"),
    ("PYENV_ROOT", ".pyenv"),
    ("RBENV_ROOT", ".rbenv"),
    ("ASDF_DATA_DIR", ".asdf"),
];
const CANNOT_BE_HOOKED: &str = "a command must speak the grading protocol; to grade a console program, give its file or folder";

/// `words` are the program and its arguments, as they were typed in `folder`.
pub fn prepare(words: &[OsString], folder: &Path, scratch: &Scratch) -> Result<Built, Unrunnable> {
    let folder = &dunce::canonicalize(folder)?;
    let typed = Path::new(&words[0]);
    let program = find_program(typed, folder)?;
    let python =
        interpreters::behind(&program).filter(|_| !has_folder(typed) || typed.is_absolute());
    let is_python = python.is_some();
    let mut launch = python.unwrap_or_else(|| launch_of(typed, &program));
    launch = with_installed_tools(launch);

    let link_targets = folder_copy::copy_for(words, folder, scratch.files())?;
    launch.readable.extend(link_targets);

    let mut args = Vec::new();
    for word in &words[1..] {
        args.push(admit_argument(word, folder, &mut launch, scratch)?);
    }
    let hooked = match script_and_its_arguments(&args) {
        Some(script) if is_python => {
            Ok(python::hooked_launch(launch.clone(), scratch)?.args(script))
        }
        _ => Err(CANNOT_BE_HOOKED.to_owned()),
    };
    Ok(Built::new(launch.args(args), hooked))
}

/// Whether a program is named by a path, as in `./game`, and so is not looked for on `PATH`.
fn has_folder(typed: &Path) -> bool {
    typed.components().count() > 1
}

fn find_program(typed: &Path, folder: &Path) -> Result<PathBuf, Unrunnable> {
    let path = folder.join(typed);
    let program = if !has_folder(typed) {
        tools::on_path(typed)
    } else if path.is_file() {
        Some(path)
    } else {
        os::executable_at(path)
    };
    program.ok_or_else(|| {
        Unrunnable::Ungraded(format!("the command {} was not found", typed.display()))
    })
}

fn launch_of(typed: &Path, program: &Path) -> Launch {
    let mut launch = tools::launch_installed(program);
    if has_folder(typed) && stays_inside(typed) {
        // A relative path starts the copy of the program, and not the original.
        launch.program = typed.to_owned();
    }
    launch
}

/// A command may start other programs, so it gets the grader's `PATH` and what is installed there.
fn with_installed_tools(mut launch: Launch) -> Launch {
    let mut path = tools::search_path();
    for folder in &path {
        launch.readable.extend(tools::installation_around(folder));
    }
    // The real Python goes ahead of a version manager's shim for it.
    if let Ok(python) = interpreters::usual()
        && let Some(shims) = path.iter().position(|folder| folder.ends_with("shims"))
    {
        if let Some(folder) = python.launch.program.parent() {
            path.insert(shims, folder.to_owned());
        }
        launch.readable.extend(python.launch.readable);
    }
    for (variable, default) in VERSION_MANAGERS {
        let root = match env::var_os(variable) {
            Some(root) => Some(PathBuf::from(root)),
            None => env::home_dir().map(|home| home.join(default)),
        };
        if let Some(root) = root.filter(|root| root.is_dir()) {
            launch = launch.env(variable, &root).reading(root);
        }
    }
    launch.env("PATH", env::join_paths(path).unwrap_or_default())
}

/// Gives the argument to pass for a word. If the word is a path that leads out of the copy, the
/// command may read it, and it is made absolute so that it still leads to the same file.
fn admit_argument(
    word: &OsString,
    folder: &Path,
    launch: &mut Launch,
    scratch: &Scratch,
) -> io::Result<OsString> {
    let path = Path::new(word);
    if stays_inside(path) {
        return Ok(word.clone());
    }
    let Ok(absolute) = dunce::canonicalize(folder.join(path)) else {
        return Ok(word.clone());
    };
    launch.readable.push(absolute.clone());
    python_modules::allow_imports_beside(&absolute, launch, scratch)?;
    Ok(if path.is_relative() {
        absolute.into()
    } else {
        word.clone()
    })
}

/// The arguments from a Python script on, if only flags that the hooks can do without come before it.
fn script_and_its_arguments(args: &[OsString]) -> Option<&[OsString]> {
    let first = args.iter().position(|arg| arg != "-u" && arg != "-B")?;
    let is_script = files::extension(&args[first].to_string_lossy()) == "py";
    is_script.then_some(&args[first..])
}
