//! The Java development kits that are installed.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use crate::base::text::pattern;
use crate::runner::tools;

/// Folders that hold one kit for each version.
const COLLECTIONS: [&str; 13] = [
    r"C:\Program Files\Java",
    r"C:\Program Files\Eclipse Adoptium",
    r"C:\Program Files\Microsoft",
    r"C:\Program Files\Amazon Corretto",
    "/usr/lib/jvm",
    "/usr/java",
    "/opt/java",
    "/Library/Java/JavaVirtualMachines",
    "Library/Java/JavaVirtualMachines",
    ".jdks",
    ".sdkman/candidates/java",
    ".asdf/installs/java",
    ".local/share/mise/installs/java",
];

pub(in super::super) struct Jdk {
    pub home: PathBuf,
    pub version: u32,
}

impl Jdk {
    pub fn tool(&self, name: &str) -> PathBuf {
        self.home.join("bin").join(tools::executable(name))
    }

    fn at(home: PathBuf) -> Option<Self> {
        let home = dunce::canonicalize(&home).ok()?;
        let javac =
            Some(home.join("bin").join(tools::executable("javac"))).filter(|it| it.is_file())?;
        // A JDK is slow to start, and most have their version in a file.
        let asked =
            || (home.join("lib/modules").is_file()).then(|| tools::ask(&javac, &["-version"]))?;
        let words = fs::read_to_string(home.join("release"))
            .ok()
            .or_else(asked)?;
        let found = pattern!(r#"(?:JAVA_VERSION="|javac )(?:1\.)?([0-9]+)"#).captures(&words)?;
        let version = found[1].parse().ok()?;
        Some(Self { home, version })
    }

    fn of(javac: PathBuf) -> Option<Self> {
        Self::at(
            dunce::canonicalize(&javac)
                .ok()?
                .parent()?
                .parent()?
                .to_owned(),
        )
    }
}

/// The one that `javac` starts, found past any shim; or failing that, any other.
pub(in super::super) fn usual() -> Option<&'static Jdk> {
    static ON_PATH: LazyLock<Option<Jdk>> = LazyLock::new(|| {
        tools::on_path("javac").and_then(Jdk::of).or_else(|| {
            let java = tools::on_path("java")?;
            let answer = tools::ask(&java, &["-XshowSettings:properties", "-version"])?;
            let mut lines = answer.lines().map(str::trim);
            Jdk::at(
                lines
                    .find_map(|line| line.strip_prefix("java.home = "))?
                    .into(),
            )
        })
    });
    ON_PATH.as_ref().or_else(|| all().first())
}

/// `JAVA_HOME`, those on `PATH`, and those in the usual folders.
pub(in super::super) fn all() -> &'static [Jdk] {
    static ALL: LazyLock<Vec<Jdk>> = LazyLock::new(|| {
        let named = env::var_os("JAVA_HOME").and_then(|home| Jdk::at(home.into()));
        let on_path = (tools::search_path().into_iter())
            .filter_map(|bin| Jdk::of(bin.join(tools::executable("javac"))));
        let collected = (tools::entries_of(COLLECTIONS).into_iter())
            .filter_map(|kit| Jdk::at(kit.join("Contents/Home")).or_else(|| Jdk::at(kit)));
        named.into_iter().chain(on_path).chain(collected).collect()
    });
    &ALL
}
