//! C and C++, built as forgivingly as the student's own compiler may have been.

mod blame;
pub(in super::super) mod compilers;
mod line_table;
mod precompiled;
mod symbols;
mod units;
pub(in crate::runner) mod unset;

pub(in crate::runner) use symbols::Symbols;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::sync::{Mutex, PoisonError};

use super::{Built, HOOKS_VARIABLE};
use crate::base::text::pattern;
use crate::intake::source::{Source, reachable};
use crate::intake::{Language, Trouble};
use crate::runner::launch::Launch;
use crate::runner::scratch::Scratch;
use crate::runner::{Limits, tools};
pub(in crate::runner) use line_table::{LineTable, line_table};
use units::{Unit, choose, survey};

const PROGRAM_FILE: &str = "program";
const NEEDS_LINUX: &str = "a console game in C or C++ needs Linux, or WSL on Windows";
const LINES_FILE: &str = "lines";
/// The first includes the others.
const HOOKS: [(&str, &str); 5] = [
    ("hooks.c", include_str!("../../hooks/hooks.c")),
    ("channel.c", include_str!("../../hooks/channel.c")),
    ("clock.c", include_str!("../../hooks/clock.c")),
    ("steps.c", include_str!("../../hooks/steps.c")),
    ("variables.c", include_str!("../../hooks/variables.c")),
];
const WITH_HOOKS: &[&str] = &["-g1", "-finstrument-functions"];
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
/// The hooks are compiled once for a whole class.
static HOOKS_OBJECT: Mutex<Option<Vec<u8>>> = Mutex::new(None);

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
        let text = units::with_true_includes(&text, source, &sources, &scratch.files());
        fs::write(scratch.files().join(&source.path), text)?;
    }
    let units: Vec<Unit> = sources
        .iter()
        .map(|source| survey(source, &sources))
        .collect();
    let mut builder = Builder {
        language,
        compiler: compilers::usual(language)?,
        sources: &sources,
        units: &units,
        files: choose(&sources, &units),
        scratch,
        limits,
        last_attempt: None,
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
        readable: builder.compiler.readable.clone(),
        ..Launch::new(scratch.build().join(tools::executable(PROGRAM_FILE)))
    };
    let hooked = hooked
        .then(|| {
            plain
                .clone()
                .env(HOOKS_VARIABLE, "1")
                .env("REPLAY_LINES", scratch.build().join(LINES_FILE))
                .env("LD_BIND_NOW", "1")
        })
        .ok_or(if cfg!(target_os = "linux") {
            "it builds only without the hooks that control its dice"
        } else {
            NEEDS_LINUX
        })
        .map_err(str::to_owned);
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports: headers
            .filter(|(_, own)| own.is_none())
            .map(|(header, _)| header.clone())
            .collect(),
        compiler: builder.last_attempt,
        ..Built::new(plain, hooked)
    })
}

struct Builder<'a> {
    language: Language,
    compiler: Launch,
    sources: &'a [Source],
    units: &'a [Unit],
    files: Vec<usize>,
    scratch: &'a Scratch,
    limits: &'a Limits,
    /// The compiler's last command line, without the file to write.
    last_attempt: Option<Launch>,
}

impl Builder<'_> {
    /// Tries the likeliest ways first, and says whether the hooks are in the one that worked.
    fn build(&mut self) -> Result<bool, Trouble> {
        self.put_headers()?;
        let standards: &[&str] = match self.language {
            Language::C => &["-std=gnu17", "-std=gnu2x"],
            _ => &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"],
        };
        let hooks = cfg!(target_os = "linux") && self.put_hooks()?;
        if hooks
            && self
                .attempt(
                    &[&standards[..1], self.precompiled(standards[0])?].concat(),
                    true,
                )?
                .is_ok()
        {
            return Ok(true);
        }
        // The complaint to show is the one about the student's code alone.
        let Err(complaint) = self.attempt(&[standards[0]], false)? else {
            return Ok(false);
        };
        let is_unknown =
            pattern!("not declared|not a member|undeclared|no member|incomplete type|unknown type");
        let usual_headers = match self.language {
            _ if !is_unknown.is_match(&complaint) => &[][..],
            // C23 has `bool` built in.
            Language::C => &["stdbool.h"],
            _ => &USUAL_HEADERS,
        };
        let included = usual_headers
            .iter()
            .flat_map(|&header| ["-include", header]);
        let with_headers: Vec<&str> = included.chain([standards[0]]).collect();
        if !usual_headers.is_empty() && self.attempt(&with_headers, hooks)?.is_ok() {
            return Ok(hooks);
        }
        let mut complaints = Vec::new();
        for standard in &standards[1..] {
            match self.attempt(&[standard], hooks)? {
                Ok(()) => return Ok(hooks),
                Err(words) => complaints.push(words),
            }
        }
        let mut newest = complaints.swap_remove(0);
        if let Some(other) = compilers::other(self.language) {
            let usual = std::mem::replace(&mut self.compiler, other);
            match self.attempt(&standards[1..2], hooks)? {
                Ok(()) => return Ok(hooks),
                Err(words) => (newest, self.compiler) = (words, usual),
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
        Err(blame::blame([&complaint, &newest], self.sources))
    }

    /// Only where every file includes `<iostream>` anyway, so that it brings in no new name.
    fn precompiled(&self, standard: &str) -> Result<&'static [&'static str], Trouble> {
        let includes_it = |&file: &usize| {
            let own = reachable(file, |file| self.units[file].own.clone());
            let mut headers = own.iter().flat_map(|&file| &self.units[file].headers);
            headers.any(|(header, _)| header == "iostream")
        };
        if compilers::is_gcc(&self.compiler) && self.files.iter().all(includes_it) {
            // A header fits only a build with the same flags.
            let gcc = self
                .compiler
                .clone()
                .args([standard, "-pthread"])
                .args(WITH_HOOKS);
            precompiled::iostream(gcc, self.scratch, self.limits)
        } else {
            Ok(&[])
        }
    }

    fn attempt(&mut self, flags: &[&str], hooks: bool) -> Result<Result<(), String>, Trouble> {
        let (root, build) = (self.scratch.files(), self.scratch.build());
        let mut launch = self.compiler.clone().args(flags);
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
            launch = launch
                .arg("-isystem")
                .arg(build.join("shadows"))
                .args(WITH_HOOKS)
                .args(["-rdynamic", "hooks.o"]);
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
        let launch = self.last_attempt.insert(
            launch
                .args(["-lm", "-pthread"])
                .args(cfg!(unix).then_some("-ldl")),
        );
        let launch = launch
            .clone()
            .args(["-o", &tools::executable(PROGRAM_FILE)]);
        let verdict = tools::compile(launch, self.scratch, self.limits)?;
        Ok(if verdict.succeeded {
            Ok(())
        } else {
            Err(verdict.words)
        })
    }

    /// Supplies the headers that come with Windows.
    fn put_headers(&self) -> Result<(), Trouble> {
        for (name, text) in STAND_INS {
            self.scratch.put(format!("stand-ins/{name}"), text)?;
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
        let launch = (self.compiler.clone())
            .args(["-O1", "-fPIC", "-c", "-o", "hooks.o", "-x", "c", HOOKS[0].0]);
        if tools::compile(launch, self.scratch, self.limits)?.succeeded {
            *object = Some(fs::read(self.scratch.build().join("hooks.o"))?);
        }
        Ok(object.is_some())
    }
}
