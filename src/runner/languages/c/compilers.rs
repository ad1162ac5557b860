//! The C and C++ compilers that are installed.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::Language;
use crate::intake::Trouble;
use crate::runner::launch::Launch;
use crate::runner::tools;

/// The hooks follow the frames of the student's own functions, and of no library's.
const OWN_FUNCTIONS_ONLY: &str = "-finstrument-functions-exclude-file-list=/usr/include/,/usr/lib/,/include/c++/,/shadows/,/stand-ins/";
/// Newer compilers refuse, or trap on, what older ones let through. Each takes some of these.
const LENIENCIES: [&str; 4] = [
    "-fpermissive",
    "-fno-unreachable-traps",
    "-Wno-error=implicit-function-declaration",
    "-ftrivial-auto-var-init=zero",
];

pub(super) fn usual(language: Language) -> Result<Launch, Trouble> {
    static C: LazyLock<Option<Launch>> = LazyLock::new(|| locate(["gcc", "cc", "clang"], "c"));
    static CPP: LazyLock<Option<Launch>> =
        LazyLock::new(|| locate(["g++", "c++", "clang++"], "c++"));
    let (compiler, name) = match language {
        Language::C => (&C, "a C compiler (gcc or clang)"),
        _ => (&CPP, "a C++ compiler (g++ or clang++)"),
    };
    Option::clone(compiler).ok_or_else(|| match cfg!(windows) {
        true => Trouble::Ungraded(format!(
            "{}; one that speaks the protocol needs {name} on PATH",
            super::NEEDS_LINUX
        )),
        false => tools::missing(name),
    })
}

/// The `gcc-N` or `g++-N` on `PATH` with the highest number.
pub(in crate::runner) fn newest_numbered(language: Language) -> Option<PathBuf> {
    let start = if language == Language::C {
        "gcc-"
    } else {
        "g++-"
    };
    let numbered = tools::entries_of(tools::search_path())
        .into_iter()
        .filter_map(|path| {
            let number: u32 = path
                .file_name()?
                .to_str()?
                .strip_prefix(start)?
                .parse()
                .ok()?;
            is_real(&path).then_some((number, path))
        });
    Some(numbered.max()?.1)
}

/// The newest, unless it is the usual one.
pub(super) fn other(language: Language) -> Option<Launch> {
    let (program, usual) = (newest_numbered(language)?, usual(language).ok()?.program);
    (dunce::canonicalize(&program).ok() != dunce::canonicalize(&usual).ok())
        .then(|| lenient(&program, if language == Language::C { "c" } else { "c++" }))
}

pub(super) fn is_gcc(compiler: &Launch) -> bool {
    compiler.args.iter().any(|flag| flag == OWN_FUNCTIONS_ONLY)
}

/// Not a cache such as ccache, which would want to write to the teacher's home folder.
fn is_real(path: &Path) -> bool {
    dunce::canonicalize(path).is_ok_and(|real| !real.ends_with("ccache"))
}

fn locate(names: [&str; 3], language: &str) -> Option<Launch> {
    let folders = tools::search_path();
    let mut paths = (names.iter()).flat_map(|name| {
        folders
            .iter()
            .map(move |it| it.join(tools::executable(name)))
    });
    Some(lenient(&paths.find(|path| is_real(path))?, language))
}

fn lenient(program: &Path, language: &str) -> Launch {
    let takes = |flag: &&str| {
        let said = tools::ask(program, &[flag, "-fsyntax-only", "-x", language, "-"]);
        said.is_some_and(|said| said.trim().is_empty())
    };
    tools::installed(program).args(["-w", "-O0", "-pipe"]).args(
        LENIENCIES
            .into_iter()
            .chain([OWN_FUNCTIONS_ONLY])
            .filter(takes),
    )
}
