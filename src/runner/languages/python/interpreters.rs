//! The Pythons that are installed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fmt};

use serde::Deserialize;

use crate::base::text::pattern;
use crate::intake::Unrunnable;
use crate::runner::launch::Launch;
use crate::runner::tools;

/// The oldest version that the hooks run on.
const OLDEST: PythonVersion = PythonVersion { major: 3, minor: 8 };
/// Folders that hold one installation for each version. A relative one is under the home folder.
const COLLECTIONS: [&str; 5] = [
    ".pyenv/versions",
    ".asdf/installs/python",
    ".local/share/mise/installs/python",
    ".local/share/uv/python",
    "/Library/Frameworks/Python.framework/Versions",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct PythonVersion {
    pub major: u32,
    pub minor: u32,
}

impl PythonVersion {
    /// Reads the start of text such as `3.12` or `3.12.1 (main)`.
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let major = parts.next()?.parse().ok()?;
        let minor = parts.next()?.parse().ok()?;
        Some(Self { major, minor })
    }
}

impl fmt::Display for PythonVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// A Python that has been started, and has said where it is.
#[derive(Clone)]
pub struct Interpreter {
    pub launch: Launch,
    pub version: PythonVersion,
    /// Its whole version, with when and how it was built.
    pub full_version: String,
}

/// A program named `python3.N`, which has not been started.
pub struct NumberedPython {
    pub version: PythonVersion,
    pub path: PathBuf,
}

impl NumberedPython {
    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let version = PythonVersion::parse(name.strip_prefix("python")?)?;
        (version >= OLDEST).then_some(Self { version, path })
    }
}

/// The interpreter that `python3` starts, or failing that the newest.
pub fn usual() -> Result<Interpreter, Unrunnable> {
    static USUAL: LazyLock<Option<Interpreter>> = LazyLock::new(|| {
        ["python3", "python", "py"]
            .into_iter()
            .filter_map(tools::on_path)
            .find_map(|path| started_by(&path))
            .or_else(|| newest(|_| true))
    });
    let usual = USUAL.clone();
    usual.ok_or_else(|| tools::not_installed(&format!("Python {OLDEST} or later (python3)")))
}

/// Every `python3.N` that is on `PATH` or belongs to a version manager, the newest first.
pub fn numbered() -> &'static [NumberedPython] {
    static NUMBERED: LazyLock<Vec<NumberedPython>> = LazyLock::new(|| {
        let mut folders = tools::search_path();
        // A shim refuses to start any version but the chosen one.
        folders.retain(|folder| !folder.ends_with("shims"));
        let pyenv = env::var_os("PYENV_ROOT").map(|root| Path::new(&root).join("versions"));
        let collections = pyenv.into_iter().chain(COLLECTIONS.map(PathBuf::from));
        for installation in tools::entries_of(collections) {
            folders.push(installation.join("bin"));
        }
        let programs = tools::entries_of(folders).into_iter();
        let mut found: Vec<_> = programs.filter_map(NumberedPython::at).collect();
        found.sort_by_key(|python| Reverse(python.version));
        found
    });
    &NUMBERED
}

pub fn newest(is_suitable: impl Fn(PythonVersion) -> bool) -> Option<Interpreter> {
    numbered()
        .iter()
        .filter(|python| is_suitable(python.version))
        .find_map(|python| started_by(&python.path))
}

/// The real interpreter, if `program` is a Python from the grader's `PATH`.
pub fn behind(program: &Path) -> Option<Launch> {
    let name = program.file_name()?.to_str()?;
    // Any other file of that name may be the student's, and must not run outside the sandbox.
    let is_on_path = tools::search_path()
        .iter()
        .any(|folder| folder.join(name) == program);
    if !is_on_path || !pattern!(r"^(python[0-9.]*|py)(\.exe)?$").is_match(name) {
        return None;
    }
    Some(started_by(program)?.launch)
}

/// The interpreter that a program starts. The program may be a shim, and is asked only once.
fn started_by(program: &Path) -> Option<Interpreter> {
    static KNOWN: Mutex<BTreeMap<PathBuf, Option<Interpreter>>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = known.entry(program.to_owned());
    entry.or_insert_with(|| ask_about_itself(program)).clone()
}

fn ask_about_itself(program: &Path) -> Option<Interpreter> {
    let question = "import site, sys; print(sys.version.splitlines()[0], sys.executable, sys.prefix, \
        sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";
    let answer = tools::ask(program, &["-X", "utf8", "-c", question])?;
    let mut lines = answer.lines();
    let full_version = lines.next()?;
    let executable = lines.next()?;
    let prefix = lines.next()?;
    let base_prefix = lines.next()?;
    let user_base = lines.next()?;
    let user_packages = lines.next()?;

    let mut launch = tools::launch_installed(Path::new(executable))
        .reading(user_packages)
        .env("PYTHONUSERBASE", user_base)
        .env("PYTHONHASHSEED", "0")
        .env("PYTHONUTF8", "1")
        .env("PYTHONDONTWRITEBYTECODE", "1")
        // Each thread of numpy's reserves memory that counts against the limit.
        .env("OPENBLAS_NUM_THREADS", "1");
    for prefix in [prefix, base_prefix] {
        launch
            .readable
            .extend(tools::installation_at(Path::new(prefix)));
    }
    launch.readable.sort();
    launch.readable.dedup();
    Some(Interpreter {
        launch,
        version: PythonVersion::parse(full_version).filter(|version| *version >= OLDEST)?,
        full_version: full_version.to_owned(),
    })
}
