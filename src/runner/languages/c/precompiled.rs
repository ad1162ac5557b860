//! `<iostream>`, compiled once for a class. Reading it is most of the time that a small build takes.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::intake::Trouble;
use crate::runner::languages::once::CompiledOnce;
use crate::runner::launch::Launch;
use crate::runner::scratch::Scratch;
use crate::runner::{Limits, tools};

const HEADER: &str = "precompiled/iostream.h";

/// The flags that bring it in, once there is one. GCC reads the plain header where the compiled one
/// does not fit, which Clang does not do.
pub(super) fn iostream(
    gcc: Launch,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<&'static [&'static str], Trouble> {
    static COMPILED: CompiledOnce = CompiledOnce::new("precompiled");
    static ASKED: AtomicUsize = AtomicUsize::new(0);
    let tool = gcc.program.clone();
    // It costs as much as it saves in two builds, so a lone program does without.
    if ASKED.fetch_add(1, Ordering::Relaxed) == 1 {
        scratch.put(HEADER, "#include <iostream>\n")?;
        if tools::compile(gcc.args(["-x", "c++-header", HEADER]), scratch, limits)?.succeeded {
            COMPILED.keep(&tool, scratch)?;
        }
    }
    Ok(if COMPILED.put(&tool, scratch)? {
        &["-include", HEADER]
    } else {
        &[]
    })
}
