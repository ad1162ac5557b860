//! The C and C++ compilers that are installed, and what differs between the two languages.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::hooks::NEEDS_LINUX;
use crate::intake::{Language, Unrunnable};
use crate::runner::launch::Launch;
use crate::runner::tools;

/// The hooks follow the frames of the student's own functions, and of no library's. Only GCC has this.
const OWN_FUNCTIONS_ONLY: &str = "-finstrument-functions-exclude-file-list=/usr/include/,/usr/lib/,/include/c++/,/shadows/,/stand-ins/";
/// Newer compilers refuse, or trap on, what older compilers let through. Each compiler is given those
/// of these flags that it knows.
const LENIENT_FLAGS: [&str; 4] = [
    "-fpermissive",
    "-fno-unreachable-traps",
    "-Wno-error=implicit-function-declaration",
    "-ftrivial-auto-var-init=zero",
];

/// C or C++.
pub struct Dialect {
    /// The language's name for the `-x` flag.
    pub flag_name: &'static str,
    pub usual_standard: &'static str,
    pub newest_standard: &'static str,
    pub older_standard: Option<&'static str>,
    /// What a student's own compiler may have provided without an `#include`.
    pub implicit_headers: &'static [&'static str],
    /// The first of these that is installed is the usual compiler.
    compiler_names: [&'static str; 3],
    /// What comes before the number in the name of one version of GCC.
    numbered_prefix: &'static str,
    compiler_description: &'static str,
    usual_compiler: LazyLock<Option<Launch>>,
}

pub static C: Dialect = Dialect {
    flag_name: "c",
    usual_standard: "-std=gnu17",
    newest_standard: "-std=gnu2x",
    older_standard: None,
    // C23 has `bool` built in.
    implicit_headers: &["stdbool.h"],
    compiler_names: ["gcc", "cc", "clang"],
    numbered_prefix: "gcc-",
    compiler_description: "a C compiler (gcc or clang)",
    usual_compiler: LazyLock::new(|| C.find_usual_compiler()),
};

pub static CPP: Dialect = Dialect {
    flag_name: "c++",
    usual_standard: "-std=gnu++17",
    newest_standard: "-std=gnu++2b",
    older_standard: Some("-std=gnu++14"),
    implicit_headers: &[
        "algorithm",
        "cctype",
        "climits",
        "cmath",
        "cstdint",
        "cstdlib",
        "cstring",
        "ctime",
        "limits",
        "string",
    ],
    compiler_names: ["g++", "c++", "clang++"],
    numbered_prefix: "g++-",
    compiler_description: "a C++ compiler (g++ or clang++)",
    usual_compiler: LazyLock::new(|| CPP.find_usual_compiler()),
};

impl Dialect {
    pub fn of(language: Language) -> &'static Self {
        if language == Language::C { &C } else { &CPP }
    }

    pub fn usual_compiler(&self) -> Result<Launch, Unrunnable> {
        let description = self.compiler_description;
        match &*self.usual_compiler {
            Some(compiler) => Ok(compiler.clone()),
            None if cfg!(windows) => Err(Unrunnable::Ungraded(format!(
                "{NEEDS_LINUX}; one that speaks the protocol needs {description} on PATH"
            ))),
            None => Err(tools::not_installed(description)),
        }
    }

    /// The newest GCC, unless that is the usual compiler.
    pub fn other_compiler(&self) -> Option<Launch> {
        let newest = self.newest_numbered_gcc()?;
        let usual = self.usual_compiler().ok()?.program;
        let is_usual = dunce::canonicalize(&newest).ok() == dunce::canonicalize(&usual).ok();
        (!is_usual).then(|| self.lenient_launch(&newest))
    }

    /// The `gcc-N` or `g++-N` on `PATH` with the highest number.
    pub fn newest_numbered_gcc(&self) -> Option<PathBuf> {
        let with_number = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            let number: u32 = name.strip_prefix(self.numbered_prefix)?.parse().ok()?;
            is_real_compiler(&path).then_some((number, path))
        };
        let programs = tools::entries_of(tools::search_path());
        let (_, newest) = programs.into_iter().filter_map(with_number).max()?;
        Some(newest)
    }

    fn find_usual_compiler(&self) -> Option<Launch> {
        let folders = tools::search_path();
        for name in self.compiler_names {
            for folder in &folders {
                let path = folder.join(tools::executable_name(name));
                if is_real_compiler(&path) {
                    return Some(self.lenient_launch(&path));
                }
            }
        }
        None
    }

    fn lenient_launch(&self, compiler: &Path) -> Launch {
        let mut launch = tools::launch_installed(compiler).args(["-w", "-O0", "-pipe"]);
        for flag in LENIENT_FLAGS.into_iter().chain([OWN_FUNCTIONS_ONLY]) {
            // A compiler knows a flag if it compiles an empty file with it, and says nothing.
            let answer = tools::ask(
                compiler,
                &[flag, "-fsyntax-only", "-x", self.flag_name, "-"],
            );
            if answer.is_some_and(|answer| answer.trim().is_empty()) {
                launch = launch.arg(flag);
            }
        }
        launch
    }
}

pub fn is_gcc(compiler: &Launch) -> bool {
    compiler.args.iter().any(|flag| flag == OWN_FUNCTIONS_ONLY)
}

/// Whether the file exists and is not ccache, which would want to write to the teacher's home folder.
fn is_real_compiler(path: &Path) -> bool {
    dunce::canonicalize(path).is_ok_and(|target| !target.ends_with("ccache"))
}
