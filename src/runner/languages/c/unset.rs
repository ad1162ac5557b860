//! Variables that are read before they are set. They hold whatever was in memory, so a second build
//! that fills that memory with a pattern shows whether anything depends on them.

use crate::base::text::pattern;
use crate::runner::launch::Launch;
use crate::runner::{Program, tools};

const FILLED_FILE: &str = "program-filled";
/// glibc fills each new block of the heap with the complement of this byte.
const HEAP_PATTERN: &str = "165";

impl Program {
    /// The same C or C++ program, with a pattern in every variable until it is set. `None` for
    /// another language, and for compilers before GCC 12 and Clang 8.
    pub(crate) fn with_unset_variables_filled(&self) -> Option<Self> {
        let flags = ["-ftrivial-auto-var-init=pattern", "-o", FILLED_FILE];
        let compiler = self.built.compiler.clone()?.args(flags);
        let verdict = tools::compile(compiler, &self.scratch, &self.limits).ok()?;
        let mut built = self.built.clone();
        for launch in built.hooked.iter_mut().chain([&mut built.plain]) {
            *launch = Launch {
                program: self.scratch.build().join(FILLED_FILE),
                ..launch.clone().env("MALLOC_PERTURB_", HEAP_PATTERN)
            };
        }
        // The table of lines is that of the first build.
        built.compiler = None;
        verdict.succeeded.then(|| {
            Self::new(
                self.scratch.clone(),
                self.limits.clone(),
                self.language,
                built,
            )
        })
    }

    /// The variables that the compiler suspects of being read before they are set.
    pub(crate) fn unset_variables(&self) -> Vec<String> {
        let flags = ["-O1", "-Wall", "-o", "program-optimised"];
        let compile = |compiler: Launch| {
            tools::compile(compiler.args(flags), &self.scratch, &self.limits).ok()
        };
        let Some(verdict) = self.built.compiler.clone().and_then(compile) else {
            return Vec::new();
        };
        let warning = pattern!(r"[‘']([A-Za-z_][^’']*)[’'] (?:is|may be) (?:used )?uninitiali");
        let mut names: Vec<String> = warning
            .captures_iter(&verdict.words)
            .map(|found| found[1].to_owned())
            .collect();
        names.sort();
        names.dedup();
        names
    }
}
