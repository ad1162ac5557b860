//! `<iostream>`, compiled once for a class. Reading it is most of the time that a small build takes.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::intake::Unrunnable;
use crate::runner::compile::compile;
use crate::runner::languages::compiled_once::CompiledOnce;
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;

const HEADER: &str = "precompiled/iostream.h";
/// Precompiling costs as much as it saves in two builds, so a lone program does without it.
const BUILDS_BEFORE_PRECOMPILING: usize = 1;

/// The flags that bring in the precompiled header, once it exists. This is only for GCC, which reads
/// the plain header where the compiled header does not fit. Clang does not do that.
pub fn iostream_flags(
    gcc: Launch,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<&'static [&'static str], Unrunnable> {
    static COMPILED: CompiledOnce = CompiledOnce::new("precompiled");
    static BUILDS: AtomicUsize = AtomicUsize::new(0);
    let compiler = gcc.program.clone();
    let earlier_builds = BUILDS.fetch_add(1, Ordering::Relaxed);
    if earlier_builds == BUILDS_BEFORE_PRECOMPILING {
        scratch.write_build_file(HEADER, "#include <iostream>\n")?;
        if compile(gcc.args(["-x", "c++-header", HEADER]), scratch, limits)?.succeeded {
            COMPILED.save(&compiler, scratch)?;
        }
    }
    if COMPILED.restore(&compiler, scratch)? {
        Ok(&["-include", HEADER])
    } else {
        Ok(&[])
    }
}
