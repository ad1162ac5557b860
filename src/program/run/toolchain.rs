//! Which compilers and interpreters are installed, so that findings are not reused after a change.

use std::fmt::Write;
use std::path::Path;
use std::sync::OnceLock;

use super::languages::Language;
use super::tools;

/// Text that changes when the tools for `language` do. Tools are asked once, when first needed.
pub(crate) fn toolchain(language: Language) -> &'static str {
    static KNOWN: [OnceLock<String>; 4] = [const { OnceLock::new() }; 4];
    let (place, names): (usize, &[&str]) = match language {
        Language::Python => (0, &["python3", "python"]),
        Language::C | Language::Cpp => (1, &["gcc", "g++", "cc", "c++", "clang", "clang++"]),
        Language::Java => (2, &["javac", "java"]),
        Language::Rust => (3, &["rustc"]),
    };
    KNOWN[place].get_or_init(|| {
        let found: Vec<_> = names.iter().filter_map(tools::on_path).collect();
        // A version manager's shim is the same file whatever it starts, so the version is asked.
        let mut identity = found.first().and_then(|it| version(it)).unwrap_or_default();
        for tool in &found {
            let _ = write!(identity, "\n{} {}", tool.display(), file_identity(tool));
        }
        identity
    })
}

fn version(tool: &Path) -> Option<String> {
    // A JDK is slow to start, and has its version in a file.
    let release = tool.canonicalize().ok()?.with_file_name("../release");
    let written = std::fs::read_to_string(release).ok();
    written.or_else(|| tools::ask(tool, &["--version"]))
}

/// Changes when a program is rebuilt or replaced.
pub(crate) fn file_identity(program: &Path) -> String {
    let about = program.metadata().ok();
    format!("{:?}", about.map(|it| (it.len(), it.modified().ok())))
}
