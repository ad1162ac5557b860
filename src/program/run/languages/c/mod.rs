//! C and C++, built as forgivingly as the student's own compiler may have been.

mod line_table;
mod units;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::{Built, HOOKS_VARIABLE, Language};
use crate::program::run::ending::Trouble;
use crate::program::run::launch::Launch;
use crate::program::run::scratch::Scratch;
use crate::program::run::source::{Source, pattern, reachable};
use crate::program::run::{Limits, tools};
pub(in crate::program::run) use line_table::put_line_table;
use units::{Unit, choose, survey};

const PROGRAM_FILE: &str = "program";
const LINES_FILE: &str = "lines";
/// The first includes the others.
const HOOKS: [(&str, &str); 5] = [
    ("hooks.c", include_str!("../../hooks/hooks.c")),
    ("channel.c", include_str!("../../hooks/channel.c")),
    ("clock.c", include_str!("../../hooks/clock.c")),
    ("steps.c", include_str!("../../hooks/steps.c")),
    ("variables.c", include_str!("../../hooks/variables.c")),
];
/// The hooks follow the frames of the student's own functions, and of no library's.
const OWN_FUNCTIONS_ONLY: &str = "-finstrument-functions-exclude-file-list=/usr/include/,/usr/lib/,/include/c++/,/shadows/,/stand-ins/";
const SHADOWS: [(&str, &str); 3] = [
    ("random", include_str!("../../hooks/include/random")),
    ("algorithm", include_str!("../../hooks/include/algorithm")),
    (
        "replay_hooks.h",
        include_str!("../../hooks/include/replay_hooks.h"),
    ),
];
/// Headers that come with Windows or with Visual Studio's project template.
const STAND_INS: [(&str, &str); 4] = [
    ("windows.h", include_str!("../../hooks/include/windows.h")),
    ("conio.h", include_str!("../../hooks/include/conio.h")),
    ("stdafx.h", ""),
    ("pch.h", ""),
];
/// What other compilers' headers bring in unasked.
const USUAL_HEADERS: [&str; 10] = [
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
];
/// Newer compilers refuse, or trap on, what older ones let through. Each takes some of these.
const LENIENCIES: [&str; 4] = [
    "-fpermissive",
    "-fno-unreachable-traps",
    "-Wno-error=implicit-function-declaration",
    "-ftrivial-auto-var-init=zero",
];

static C_COMPILER: LazyLock<Option<Launch>> = LazyLock::new(|| locate(["gcc", "cc", "clang"], "c"));
static CPP_COMPILER: LazyLock<Option<Launch>> =
    LazyLock::new(|| locate(["g++", "c++", "clang++"], "c++"));
/// The hooks are compiled once for a whole class.
static HOOKS_OBJECT: Mutex<Option<Vec<u8>>> = Mutex::new(None);

fn locate(names: [&str; 3], language: &str) -> Option<Launch> {
    // Past a cache such as ccache, which would want to write to the teacher's home folder.
    let is_real = |path: &PathBuf| {
        path.canonicalize()
            .is_ok_and(|real| !real.ends_with("ccache"))
    };
    let candidates = names.into_iter().flat_map(|name| {
        tools::search_path()
            .into_iter()
            .map(move |folder| folder.join(name))
    });
    let program = candidates.into_iter().find(is_real)?;
    let takes = |flag: &&str| {
        tools::ask(
            &program,
            &[flag, "-fsyntax-only", "-x", language, "/dev/null"],
        )
        .is_some_and(|said| said.trim().is_empty())
    };
    Some(
        tools::installed(&program)
            .args(["-w", "-O0", "-pipe"])
            .args(
                LENIENCIES
                    .into_iter()
                    .chain([OWN_FUNCTIONS_ONLY])
                    .filter(takes),
            ),
    )
}

pub(super) fn build(
    language: Language,
    sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Trouble> {
    for source in &sources {
        // Visual C++ takes `void main`, which elsewhere is an error or gives a random exit status.
        let text = pattern!(r"(?m)^([ \t]*)void([ \t\n]+main[ \t]*\()")
            .replace(&source.text, "${1}int${2}");
        fs::write(scratch.files().join(&source.path), &*text)?;
    }
    let units: Vec<Unit> = sources
        .iter()
        .map(|source| survey(source, &sources))
        .collect();
    let mut builder = Builder {
        language,
        sources: &sources,
        units: &units,
        files: choose(&sources, &units),
        scratch,
        limits,
    };
    let hooked = builder.build()?;

    let mut used = Vec::new();
    for file in builder
        .files
        .iter()
        .flat_map(|&file| reachable(file, |file| units[file].own.clone()))
    {
        if !used.contains(&file) {
            used.push(file);
        }
    }
    let headers = used.iter().flat_map(|&file| &units[file].headers);
    let plain = Launch {
        readable: builder.compiler()?.readable,
        ..Launch::new(scratch.build().join(PROGRAM_FILE))
    };
    let hooked = hooked
        .then(|| {
            plain
                .clone()
                .env(HOOKS_VARIABLE, "1")
                .env("REPLAY_LINES", scratch.build().join(LINES_FILE))
                .env("LD_BIND_NOW", "1")
        })
        .ok_or_else(|| "it builds only without the hooks that control its dice".to_owned());
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports: headers
            .filter(|(_, own)| own.is_none())
            .map(|(header, _)| header.clone())
            .collect(),
        ..Built::new(plain, hooked)
    })
}

struct Builder<'a> {
    language: Language,
    sources: &'a [Source],
    units: &'a [Unit],
    files: Vec<usize>,
    scratch: &'a Scratch,
    limits: &'a Limits,
}

impl Builder<'_> {
    fn compiler(&self) -> Result<Launch, Trouble> {
        match self.language {
            Language::C => C_COMPILER
                .clone()
                .ok_or_else(|| tools::missing("a C compiler (gcc or clang)")),
            _ => CPP_COMPILER
                .clone()
                .ok_or_else(|| tools::missing("a C++ compiler (g++ or clang++)")),
        }
    }

    /// Tries the likeliest ways first, and says whether the hooks are in the one that worked.
    fn build(&mut self) -> Result<bool, Trouble> {
        self.put_headers()?;
        let standards: &[&str] = match self.language {
            Language::C => &["-std=gnu17"],
            _ => &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"],
        };
        let hooks = self.put_hooks()?;
        if hooks && self.attempt(&[standards[0]], true)?.is_ok() {
            return Ok(true);
        }
        // The complaint to show is the one about the student's code alone.
        let Err(complaint) = self.attempt(&[standards[0]], false)? else {
            return Ok(false);
        };
        let mut ways: Vec<Vec<&str>> = standards[1..]
            .iter()
            .map(|&standard| vec![standard])
            .collect();
        if self.language == Language::Cpp
            && pattern!("not declared|not a member|undeclared|no member|incomplete type")
                .is_match(&complaint)
        {
            ways.insert(
                0,
                USUAL_HEADERS
                    .into_iter()
                    .flat_map(|header| ["-include", header])
                    .chain([standards[0]])
                    .collect(),
            );
        }
        for way in ways {
            if self.attempt(&way, hooks)?.is_ok() {
                return Ok(hooks);
            }
        }
        // A stray file beside the program may be what fails, or what defines a name twice.
        let all = self.files.clone();
        let is_blamed =
            |file: usize| complaint.contains(&format!("{}:", self.sources[file].file_name()));
        let unblamed: Vec<usize> = all
            .iter()
            .copied()
            .filter(|&file| file == all[0] || !is_blamed(file))
            .collect();
        let mut choices = vec![all.clone(), unblamed, all[..1].to_vec()];
        choices.dedup();
        for files in choices.split_off(1) {
            self.files = files;
            if self.attempt(&[standards[0]], hooks)?.is_ok() {
                return Ok(hooks);
            }
        }
        Err(self.blame(&complaint))
    }

    fn attempt(&self, flags: &[&str], hooks: bool) -> Result<Result<(), String>, Trouble> {
        let (root, build) = (self.scratch.files(), self.scratch.build());
        let mut launch = self.compiler()?.args(flags).args(["-o", PROGRAM_FILE]);
        let folders: BTreeSet<&str> = self.sources.iter().map(Source::folder).collect();
        for folder in folders {
            let folder = OsString::from(root.join(folder));
            launch = launch
                .arg("-iquote")
                .arg(&folder)
                .arg("-idirafter")
                .arg(folder);
        }
        launch = launch.arg("-idirafter").arg(build.join("stand-ins"));
        if hooks {
            launch = launch.arg("-isystem").arg(build.join("shadows")).args([
                "-g1",
                "-rdynamic",
                "-finstrument-functions",
                "hooks.o",
            ]);
        }
        let language = if self.language == Language::C {
            "c"
        } else {
            "c++"
        };
        launch = launch.args(["-x", language]).args(
            self.files
                .iter()
                .map(|&file| root.join(&self.sources[file].path)),
        );
        let verdict = tools::compile(
            launch.args(["-lm", "-ldl", "-pthread"]),
            self.scratch,
            self.limits,
        )?;
        Ok(if verdict.succeeded {
            Ok(())
        } else {
            Err(verdict.words)
        })
    }

    /// Supplies the headers that would have been found on Windows, where case does not matter.
    fn put_headers(&self) -> Result<(), Trouble> {
        for (header, own) in self
            .units
            .iter()
            .flat_map(|unit| &unit.headers)
            .filter(|(header, _)| !header.contains('/'))
        {
            let text = match own {
                Some(file) => Some(format!(
                    "#include \"{}\"\n",
                    self.scratch
                        .files()
                        .join(&self.sources[*file].path)
                        .display()
                )),
                None => STAND_INS
                    .iter()
                    .find(|(name, _)| header.eq_ignore_ascii_case(name))
                    .map(|(_, text)| (*text).to_owned()),
            };
            if let Some(text) = text {
                self.scratch.put(format!("stand-ins/{header}"), text)?;
            }
        }
        Ok(())
    }

    /// Says whether the hooks compile on this machine.
    fn put_hooks(&self) -> Result<bool, Trouble> {
        for (name, text) in SHADOWS {
            self.scratch.put(format!("shadows/{name}"), text)?;
        }
        let mut object = HOOKS_OBJECT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(object) = &*object {
            self.scratch.put("hooks.o", object)?;
            return Ok(true);
        }
        for (name, text) in HOOKS {
            self.scratch.put(name, text)?;
        }
        let launch =
            (self.compiler()?).args(["-O1", "-fPIC", "-c", "-o", "hooks.o", "-x", "c", HOOKS[0].0]);
        if tools::compile(launch, self.scratch, self.limits)?.succeeded {
            *object = Some(fs::read(self.scratch.build().join("hooks.o"))?);
        }
        Ok(object.is_some())
    }

    /// A program that needs another system, or a library that is not here, is not at fault.
    fn blame(&self, complaint: &str) -> Trouble {
        let not_found = pattern!(r"fatal error: '?([^':\n]+)(?:: No such file|' file not found)")
            .captures(complaint);
        if let Some(header) = not_found.as_ref().map(|found| &found[1])
            && self
                .sources
                .iter()
                .any(|source| source.text.contains(&format!("<{header}>")))
        {
            return Trouble::Ungraded(format!("it includes <{header}>, which is not installed"));
        }
        let for_windows = pattern!(
            r"(?i-u)<(?:windows|conio)\.h>|\b(?:scanf|strcpy|strcat|sprintf|printf|gets|localtime)_s\b|\b_tmain\b"
        );
        let unknown_name = pattern!(
            "not declared|undeclared|undefined reference|Undefined symbols|not name a type|unknown type"
        );
        let first_error = complaint.lines().find(|line| unknown_name.is_match(line));
        match first_error {
            Some(line)
                if self
                    .sources
                    .iter()
                    .any(|source| for_windows.is_match(&source.code())) =>
            {
                Trouble::Ungraded(format!(
                    "it is written for Windows, and does not build here: {}",
                    line.trim()
                ))
            }
            _ if pattern!("cannot execute|cannot find (?:-l|S?crt|'ld')").is_match(complaint) => {
                Trouble::Ungraded(format!(
                    "the compiler does not work: {}",
                    complaint.lines().next().unwrap_or("")
                ))
            }
            _ => tools::complaint(complaint),
        }
    }
}
