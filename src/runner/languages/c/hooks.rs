//! The files that `replay` adds to a C or C++ build, and the flags that bring them in.

use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use crate::intake::Unrunnable;
use crate::runner::compile::compile;
use crate::runner::languages::hook_files::{HookFile, hook_files, write_hook_files};
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;

pub const NEEDS_LINUX: &str = "a console game in C or C++ needs Linux, or WSL on Windows";
/// These give the hooks a table of lines, and a call as each function starts and ends.
pub const INSTRUMENTATION: [&str; 2] = ["-g1", "-finstrument-functions"];

/// `hooks.c` includes the others.
const SOURCES: &[HookFile] =
    hook_files!["hooks.c", "channel.c", "clock.c", "steps.c", "variables.c"];
const OBJECT_FILE: &str = "hooks.o";

/// *Shadows* are found ahead of the C++ library's own headers, and send its dice to the hooks.
const SHADOWS: &[HookFile] = hook_files![
    "include/random",
    "include/algorithm",
    "include/replay_hooks.h"
];
const SHADOWS_FOLDER: &str = "shadows";

/// *Stand-ins* are for headers that come with Windows. Every build has them, with or without hooks.
const STAND_INS: &[HookFile] = hook_files!["include/windows.h", "include/conio.h"];
/// These come with Visual Studio's project template.
const EMPTY_STAND_INS: [&str; 2] = ["stdafx.h", "pch.h"];
pub const STAND_INS_FOLDER: &str = "stand-ins";

pub fn write_stand_ins(scratch: &Scratch) -> io::Result<()> {
    write_hook_files(STAND_INS, STAND_INS_FOLDER, scratch)?;
    for name in EMPTY_STAND_INS {
        scratch.write_build_file(format!("{STAND_INS_FOLDER}/{name}"), "")?;
    }
    Ok(())
}

pub fn has_stand_in(header: &str) -> bool {
    let mut names = STAND_INS.iter().map(HookFile::name).chain(EMPTY_STAND_INS);
    names.any(|name| header.eq_ignore_ascii_case(name))
}

/// Writes the shadows and the hooks' object file. False if the hooks do not compile on this machine.
pub fn prepare(compiler: &Launch, scratch: &Scratch, limits: &Limits) -> Result<bool, Unrunnable> {
    // The hooks are compiled once for a whole class.
    static COMPILED: Mutex<Option<Vec<u8>>> = Mutex::new(None);
    write_hook_files(SHADOWS, SHADOWS_FOLDER, scratch)?;
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(object) = &*compiled {
        scratch.write_build_file(OBJECT_FILE, object)?;
        return Ok(true);
    }
    write_hook_files(SOURCES, "", scratch)?;
    let flags = [
        "-O1",
        "-fPIC",
        "-c",
        "-o",
        OBJECT_FILE,
        "-x",
        "c",
        "hooks.c",
    ];
    if compile(compiler.clone().args(flags), scratch, limits)?.succeeded {
        *compiled = Some(fs::read(scratch.build().join(OBJECT_FILE))?);
    }
    Ok(compiled.is_some())
}

/// Adds the flags that build the hooks into a program.
pub fn add_flags(compiler: Launch, scratch: &Scratch) -> Launch {
    compiler
        .arg("-isystem")
        .arg(scratch.build().join(SHADOWS_FOLDER))
        .args(INSTRUMENTATION)
        .args(["-rdynamic", OBJECT_FILE])
}
