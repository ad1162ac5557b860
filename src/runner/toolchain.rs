//! Which compilers and interpreters are installed, so that findings are not reused after a change.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::languages::{c, interpreters, jdks};
use super::tools;
use crate::intake::Language;

/// Text that changes when the tools for `language` do. Tools are asked once, when first needed.
pub(crate) fn toolchain(language: Language) -> &'static str {
    static KNOWN: [OnceLock<String>; 4] = [const { OnceLock::new() }; 4];
    match language {
        Language::Python => KNOWN[0].get_or_init(|| {
            let usual = interpreters::usual().ok();
            let usual = usual.map(|it| (it.build, it.launch.program));
            let others = interpreters::others().iter().map(|it| it.1.clone());
            let (version, program) = usual.unzip();
            identity(version, program.into_iter().chain(others))
        }),
        Language::Java => KNOWN[1].get_or_init(|| {
            let kits = jdks::usual().into_iter().chain(jdks::all());
            identity(None, kits.map(|kit| kit.tool("javac")))
        }),
        Language::C | Language::Cpp => KNOWN[2].get_or_init(|| {
            let newest = [Language::C, Language::Cpp].map(c::compilers::newest_numbered);
            let usual = on_path(&["gcc", "g++", "cc", "c++", "clang", "clang++"]);
            identity(Some(usual), newest.into_iter().flatten())
        }),
        Language::Rust => KNOWN[3].get_or_init(|| on_path(&["rustc"])),
    }
}

fn on_path(names: &[&str]) -> String {
    let found: Vec<_> = names.iter().filter_map(tools::on_path).collect();
    // A version manager's shim is the same file whatever it starts, so the version is asked.
    let version = found.first().and_then(|it| tools::ask(it, &["--version"]));
    identity(version, found)
}

fn identity(version: Option<String>, files: impl IntoIterator<Item = PathBuf>) -> String {
    let mut identity = version.unwrap_or_default();
    for file in files {
        let _ = write!(identity, "\n{} {}", file.display(), file_identity(&file));
    }
    identity
}

/// Changes when a program is rebuilt or replaced.
pub(crate) fn file_identity(program: &Path) -> String {
    let about = program.metadata().ok();
    format!("{:?}", about.map(|it| (it.len(), it.modified().ok())))
}
