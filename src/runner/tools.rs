//! Finds the compilers and interpreters that are installed, and what they need to read.

use std::env;
use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::launch::Launch;
use super::os;
use crate::intake::Unrunnable;

/// What a tool may read under the prefix that it is installed at.
const INSTALLATION_PARTS: [&str; 9] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "release",
    "pyvenv.cfg",
];

/// The folders on the grader's `PATH`. Relative folders are left out, since they may be a student's.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute() && os::submissions_can_enter(folder))
        .collect()
}

pub fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    search_path()
        .into_iter()
        .find_map(|folder| os::executable_at(folder.join(name.as_ref())))
}

/// What is in each of these folders, in order of name. A relative folder is taken from the home folder.
pub fn entries_of(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_else(|| "/".into());
    let mut found = Vec::new();
    for folder in folders {
        let folder = home.join(folder);
        if os::submissions_can_enter(&folder)
            && let Ok(entries) = folder.read_dir()
        {
            let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
            paths.sort();
            found.append(&mut paths);
        }
    }
    found
}

/// Asks a tool about itself, and gives its stdout and then its stderr. `None` if it fails.
///
/// No student's file is involved, so the tool runs outside the sandbox. That is the way past the
/// shims of version managers, which are slow and need the teacher's home folder.
pub fn ask(program: &Path, args: &[&str]) -> Option<String> {
    // These are files, since whatever the tool leaves running would hold a pipe open.
    let stdout = tempfile::tempfile().ok()?;
    let stderr = tempfile::tempfile().ok()?;
    let status = Command::new(program)
        .args(args)
        // No student's `rust-toolchain.toml` or `.python-version` applies there.
        .current_dir("/")
        .stdin(Stdio::null())
        .stdout(stdout.try_clone().ok()?)
        .stderr(stderr.try_clone().ok()?)
        .status()
        .ok()?;
    if !status.success() {
        return None;
    }
    let mut answer = Vec::new();
    for mut file in [stdout, stderr] {
        file.rewind().ok()?;
        file.read_to_end(&mut answer).ok()?;
        answer.push(b'\n');
    }
    Some(String::from_utf8_lossy(&answer).into_owned())
}

/// A launch of an installed program, which may read the installation that it belongs to.
pub fn launch_installed(program: &Path) -> Launch {
    let link_target = dunce::canonicalize(program).unwrap_or_else(|_| program.to_owned());
    let mut launch = Launch::new(program).reading(&link_target);
    for folder in [program.parent(), link_target.parent()]
        .into_iter()
        .flatten()
    {
        launch.readable.extend(installation_around(folder));
    }
    launch
}

/// The parts of the installation that a `bin` folder belongs to. Other folders belong to none.
pub fn installation_around(folder: &Path) -> Vec<PathBuf> {
    match folder.parent() {
        Some(prefix) if folder.ends_with("bin") => installation_at(prefix),
        _ => Vec::new(),
    }
}

/// The parts of an installation. The prefix itself may be a home folder, and is not among them.
pub fn installation_at(prefix: &Path) -> Vec<PathBuf> {
    let conda_sysroot = format!("{}-conda-linux-gnu", env::consts::ARCH);
    INSTALLATION_PARTS
        .into_iter()
        .chain([conda_sysroot.as_str()])
        .map(|part| prefix.join(part))
        .filter(|path| path.exists())
        .collect()
}

/// Why a language cannot be graded on this machine.
pub fn not_installed(tool: &str) -> Unrunnable {
    Unrunnable::Ungraded(format!("{tool} is not installed, or is not on PATH"))
}

/// The file name of a program on this system.
pub fn executable_name(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

/// Text that changes when a program is rebuilt or replaced.
pub fn file_identity(program: &Path) -> String {
    let metadata = program.metadata().ok();
    let size_and_time = metadata.map(|metadata| (metadata.len(), metadata.modified().ok()));
    format!("{size_and_time:?}")
}

/// Text that changes when any of these programs does.
pub fn identity_of_files(programs: impl IntoIterator<Item = PathBuf>) -> String {
    let line = |program: PathBuf| format!("\n{} {}", program.display(), file_identity(&program));
    programs.into_iter().map(line).collect()
}

/// Text that changes when any of the programs on `PATH` with these names does.
pub fn identity_on_path(names: &[&str]) -> String {
    let programs: Vec<PathBuf> = names.iter().filter_map(on_path).collect();
    // A version manager's shim is the same file whatever it starts, so the version is asked.
    let version = programs
        .first()
        .and_then(|first| ask(first, &["--version"]));
    version.unwrap_or_default() + &identity_of_files(programs)
}
