//! The files that a C or C++ build leaves under `build`.

pub const PROGRAM_FILE: &str = "program";
/// The table of breakpoints that `hooks/steps.c` reads.
pub const BREAKPOINTS_FILE: &str = "lines";
