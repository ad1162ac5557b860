//! The Java development kits that are installed.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use crate::base::text::pattern;
use crate::runner::tools;

/// Folders that hold one kit for each version. A relative one is under the home folder.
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

pub struct Jdk {
    pub home: PathBuf,
    /// Such as 8 or 21.
    pub version: u32,
}

impl Jdk {
    pub fn tool(&self, name: &str) -> PathBuf {
        tool_in(&self.home, name)
    }

    fn at(home: &Path) -> Option<Self> {
        let home = dunce::canonicalize(home).ok()?;
        let javac = tool_in(&home, "javac");
        if !javac.is_file() {
            return None;
        }
        // A JDK is slow to start, and most have their version in a file.
        let text = match fs::read_to_string(home.join("release")) {
            Ok(release) => release,
            Err(_) if home.join("lib/modules").is_file() => tools::ask(&javac, &["-version"])?,
            Err(_) => return None,
        };
        let found = pattern!(r#"(?:JAVA_VERSION="|javac )(?:1\.)?([0-9]+)"#).captures(&text)?;
        let version = found[1].parse().ok()?;
        Some(Self { home, version })
    }

    /// The kit that holds this `javac`, which may be a link.
    fn holding(javac: &Path) -> Option<Self> {
        let javac = dunce::canonicalize(javac).ok()?;
        let bin = javac.parent()?;
        Self::at(bin.parent()?)
    }

    /// The kit that `java` starts. Asking it is the way past a shim.
    fn started_by_java() -> Option<Self> {
        let java = tools::on_path("java")?;
        let settings = tools::ask(&java, &["-XshowSettings:properties", "-version"])?;
        let home = settings
            .lines()
            .find_map(|line| line.trim().strip_prefix("java.home = "))?;
        Self::at(Path::new(home))
    }
}

fn tool_in(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(tools::executable_name(name))
}

/// The kit that is on `PATH`, or failing that any other.
pub fn usual() -> Option<&'static Jdk> {
    static ON_PATH: LazyLock<Option<Jdk>> = LazyLock::new(|| {
        tools::on_path("javac")
            .and_then(|javac| Jdk::holding(&javac))
            .or_else(Jdk::started_by_java)
    });
    ON_PATH.as_ref().or_else(|| all().first())
}

/// The kits of `JAVA_HOME`, of `PATH`, and of the usual folders. A kit may be listed twice.
pub fn all() -> &'static [Jdk] {
    static ALL: LazyLock<Vec<Jdk>> = LazyLock::new(|| {
        let mut kits = Vec::new();
        if let Some(home) = env::var_os("JAVA_HOME") {
            kits.extend(Jdk::at(Path::new(&home)));
        }
        for bin in tools::search_path() {
            kits.extend(Jdk::holding(&bin.join(tools::executable_name("javac"))));
        }
        for folder in tools::entries_of(COLLECTIONS) {
            let on_macos = Jdk::at(&folder.join("Contents/Home"));
            kits.extend(on_macos.or_else(|| Jdk::at(&folder)));
        }
        kits
    });
    &ALL
}
