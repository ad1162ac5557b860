//! Tells a submission's language, and builds it with that language's tools.
//!
//! # Adding a language
//!
//! 1. Add it to [`Language`], with its file extensions, and take those out of `OTHER_LANGUAGES` in
//!    `sources.rs`.
//! 2. Write a module here with two functions. `rust.rs` is the shortest example.
//!    - `build` picks the entry point, compiles it, and gives a [`Built`].
//!    - `toolchain` gives text that changes when the language's tools do.
//! 3. Call them from [`build`] and [`toolchain`], and list the language in `main_language` and in the
//!    message of `nothing_to_build`. Its programs can now be graded by the protocol.
//! 4. To grade its console games too, write hooks as `hooks/README.md` describes, and give the command
//!    that starts them as [`Built::hooked`]. `Program::prepare_tracing` says whether they can trace.

mod built;
pub mod c;
mod compiled_once;
mod data_files;
mod hook_files;
pub mod java;
mod layout;
mod outline;
pub mod python;
mod rust;
mod sources;

pub use built::Built;
pub(crate) use outline::{PythonFunction, PythonOutline};

use super::limits::Limits;
use super::scratch::Scratch;
use crate::intake::{Language, Unrunnable};

/// Builds the submission in the scratch folder, in the language that most of its code is in.
pub fn build(scratch: &Scratch, limits: &Limits) -> Result<Built, Unrunnable> {
    let (language, mut sources) = sources::read_main_language(scratch)?;
    data_files::adapt(language, &mut sources, scratch)?;
    let mut built = match language {
        Language::Python => python::build(&sources, scratch, limits),
        Language::C | Language::Cpp => c::build(language, &sources, scratch, limits),
        Language::Java => java::build(&sources, scratch, limits),
        Language::Rust => rust::build(sources, scratch, limits),
    }?;
    built.language = Some(language);
    let start_folder = layout::start_folder(scratch);
    for launch in built.launches_mut() {
        launch.subfolder = start_folder.as_str().into();
    }
    Ok(built)
}

/// Text that changes when the tools for `language` do, so that stored findings are not reused after a
/// change. The tools are asked once, when they are first needed.
pub(crate) fn toolchain(language: Language) -> &'static str {
    match language {
        Language::Python => python::toolchain(),
        Language::C | Language::Cpp => c::toolchain(),
        Language::Java => java::toolchain(),
        Language::Rust => rust::toolchain(),
    }
}
