//! Finds C and C++ variables that are read before they are set.
//!
//! Such a variable holds whatever was in memory. A second build that fills that memory with a pattern
//! shows whether the game depends on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::compile::{CompilerOutput, compile};
use super::program::Program;
use crate::base::text::pattern;

const FILLED_FILE: &str = "program-filled";
/// glibc fills each new block of the heap with the complement of this byte.
const HEAP_PATTERN: &str = "165";

impl Program {
    /// The same C or C++ program, with a pattern in every variable until it is set. `None` for
    /// another language, and for compilers before GCC 12 and Clang 8.
    pub(crate) fn with_unset_variables_filled(&self) -> Option<Self> {
        let output = self.compile_again(&["-ftrivial-auto-var-init=pattern", "-o", FILLED_FILE])?;
        if !output.succeeded {
            return None;
        }
        let mut built = self.built.clone();
        for launch in built.launches_mut() {
            launch.program = self.scratch.build().join(FILLED_FILE);
            launch.env.push(("MALLOC_PERTURB_", HEAP_PATTERN.into()));
        }
        // This turns off the table of lines, which would be that of the first build.
        built.c_compile_command = None;
        Some(Self::new(
            Arc::clone(&self.scratch),
            self.limits.clone(),
            built,
        ))
    }

    /// The variables that the compiler suspects of being read before they are set, sorted.
    pub(crate) fn unset_variables(&self) -> Vec<String> {
        // GCC follows the flow of values only when it optimises.
        let Some(output) = self.compile_again(&["-O1", "-Wall", "-o", "program-optimised"]) else {
            return Vec::new();
        };
        let warning = pattern!(r"[‘']([A-Za-z_][^’']*)[’'] (?:is|may be) (?:used )?uninitiali");
        let names: BTreeSet<String> = warning
            .captures_iter(&output.text)
            .map(|found| found[1].to_owned())
            .collect();
        names.into_iter().collect()
    }

    fn compile_again(&self, more_flags: &[&str]) -> Option<CompilerOutput> {
        let command = self.built.c_compile_command.clone()?.args(more_flags);
        compile(command, &self.scratch, &self.limits).ok()
    }
}
