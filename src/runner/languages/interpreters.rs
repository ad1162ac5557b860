//! The Pythons that are installed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fmt};

use serde::Deserialize;

use crate::base::text::pattern;
use crate::intake::Trouble;
use crate::runner::launch::Launch;
use crate::runner::tools;

/// The oldest that the hooks run on.
const OLDEST: Version = Version(3, 8);
/// Folders that hold one installation for each version.
const COLLECTIONS: [&str; 5] = [
    ".pyenv/versions",
    ".asdf/installs/python",
    ".local/share/mise/installs/python",
    ".local/share/uv/python",
    "/Library/Frameworks/Python.framework/Versions",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(in super::super) struct Version(pub u32, pub u32);

impl Version {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.').map(|part| part.parse().ok());
        Some(Self(parts.next()??, parts.next()??))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

#[derive(Clone)]
pub(in super::super) struct Interpreter {
    pub launch: Launch,
    pub version: Version,
    /// Its whole version, with when and how it was built.
    pub build: String,
}

/// The one that `python3` starts, or failing that the newest.
pub(in super::super) fn usual() -> Result<Interpreter, Trouble> {
    static USUAL: LazyLock<Option<Interpreter>> = LazyLock::new(|| {
        let mut named = ["python3", "python", "py"]
            .into_iter()
            .filter_map(tools::on_path);
        named
            .find_map(|path| locate(&path))
            .or_else(|| newest(|_| true))
    });
    (USUAL.clone()).ok_or_else(|| tools::missing(&format!("Python {OLDEST} or later (python3)")))
}

/// Every `python3.N` on `PATH` or of a version manager's, the newest first. None is started.
pub(in super::super) fn others() -> &'static [(Version, PathBuf)] {
    static OTHERS: LazyLock<Vec<(Version, PathBuf)>> = LazyLock::new(|| {
        let pyenv = env::var_os("PYENV_ROOT").map(|root| Path::new(&root).join("versions"));
        let managed = tools::entries_of(pyenv.into_iter().chain(COLLECTIONS.map(PathBuf::from)));
        // A shim refuses to start any version but the chosen one.
        let on_path = (tools::search_path().into_iter()).filter(|it| !it.ends_with("shims"));
        let folders = on_path.chain(managed.iter().map(|prefix| prefix.join("bin")));
        let with_version = |path: PathBuf| {
            let version = Version::parse(path.file_name()?.to_str()?.strip_prefix("python")?)?;
            (version >= OLDEST).then_some((version, path))
        };
        let mut found = Vec::from_iter(
            tools::entries_of(folders)
                .into_iter()
                .filter_map(with_version),
        );
        found.sort_by_key(|(version, _)| Reverse(*version));
        found
    });
    &OTHERS
}

pub(super) fn newest(suits: impl Fn(Version) -> bool) -> Option<Interpreter> {
    let mut suitable = others().iter().filter(|(version, _)| suits(*version));
    suitable.find_map(|(_, path)| locate(path))
}

/// The real interpreter, if `program` is a Python from the grader's `PATH`.
pub(in super::super) fn behind(program: &Path) -> Option<Launch> {
    let name = program.file_name()?.to_str()?;
    // Any other file of that name may be the student's, and must not run outside the sandbox.
    let is_on_path = (tools::search_path().iter()).any(|folder| folder.join(name) == program);
    let is_python = is_on_path && pattern!(r"^(python[0-9.]*|py)(\.exe)?$").is_match(name);
    Some(is_python.then(|| locate(program))??.launch)
}

/// Asks each interpreter, or shim for one, only once.
fn locate(program: &Path) -> Option<Interpreter> {
    static KNOWN: Mutex<BTreeMap<PathBuf, Option<Interpreter>>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = known.entry(program.to_owned());
    entry.or_insert_with(|| ask(program)).clone()
}

fn ask(program: &Path) -> Option<Interpreter> {
    let question = "import site, sys; print(sys.version.splitlines()[0], sys.executable, sys.prefix, \
        sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";
    let answer = tools::ask(program, &["-X", "utf8", "-c", question])?;
    let [
        build,
        executable,
        prefix,
        base_prefix,
        user_base,
        user_packages,
    ] = answer.lines().take(6).collect::<Vec<_>>()[..]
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
    for prefix in [prefix, base_prefix] {
        launch
            .readable
            .extend(tools::installation(Path::new(prefix)));
    }
    launch.readable.sort();
    launch.readable.dedup();
    Some(Interpreter {
        launch,
        version: Version::parse(build).filter(|version| *version >= OLDEST)?,
        build: build.to_owned(),
    })
}
