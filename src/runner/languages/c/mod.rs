//! C and C++, built as forgivingly as the student's own compiler may have been.
//!
//! The hooks are linked into the one executable, and an environment variable turns them on.

mod blame;
mod builder;
mod compilers;
mod files;
mod hooks;
mod includes;
mod line_table;
mod outputs;
mod precompiled;
mod symbols;

pub use line_table::LineTable;
pub use symbols::Symbols;

use std::sync::LazyLock;
use std::{fs, io};

use self::builder::CBuilder;
use self::compilers::{C, CPP, Dialect};
use self::files::IncludeGraph;
use self::outputs::{BREAKPOINTS_FILE, PROGRAM_FILE};
use super::built::Built;
use crate::base::text::pattern;
use crate::intake::{Language, Source, Unrunnable};
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

pub fn toolchain() -> &'static str {
    static IDENTITY: LazyLock<String> = LazyLock::new(|| {
        let usual = tools::identity_on_path(&["gcc", "g++", "cc", "c++", "clang", "clang++"]);
        let newest = [C.newest_numbered_gcc(), CPP.newest_numbered_gcc()];
        usual + &tools::identity_of_files(newest.into_iter().flatten())
    });
    &IDENTITY
}

pub fn build(
    language: Language,
    sources: &[Source],
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Unrunnable> {
    make_portable(sources, scratch)?;
    let graph = IncludeGraph::new(sources);
    let builder = CBuilder {
        dialect: Dialect::of(language),
        graph: &graph,
        scratch,
        limits,
    };
    let recipe = builder.build()?;

    let mut plain = Launch::new(scratch.build().join(tools::executable_name(PROGRAM_FILE)));
    // The program needs the libraries that came with its compiler.
    plain.readable.clone_from(&recipe.compiler.readable);
    let hooked = if recipe.has_hooks {
        Ok(with_hooks_on(plain.clone(), scratch))
    } else if cfg!(target_os = "linux") {
        Err(
            "it does not build together with the code that replay adds to control its dice"
                .to_owned(),
        )
    } else {
        Err(hooks::NEEDS_LINUX.to_owned())
    };
    let used = graph.files_read_by(&recipe.files);
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports: graph.outside_headers(&used),
        c_compile_command: Some(builder.command(&recipe)),
        ..Built::new(plain, hooked)
    })
}

/// Rewrites what only Windows takes, in the scratch copy of each source. Reports quote the originals.
fn make_portable(sources: &[Source], scratch: &Scratch) -> io::Result<()> {
    // Visual C++ takes `void main`, which elsewhere is an error or gives a random exit status.
    let void_main = pattern!(r"(?m)^([ \t]*)void([ \t\n]+main[ \t]*\()");
    let root = scratch.files();
    for source in sources {
        let text = void_main.replace(&source.text, "${1}int${2}");
        let text = includes::with_portable_includes(&text, source, sources, &root);
        fs::write(root.join(&source.path), text)?;
    }
    Ok(())
}

fn with_hooks_on(program: Launch, scratch: &Scratch) -> Launch {
    program
        .env("REPLAY_HOOKS", "1")
        .env("REPLAY_LINES", scratch.build().join(BREAKPOINTS_FILE))
        // The libraries' functions are then looked up once, and not again in each forked run.
        .env("LD_BIND_NOW", "1")
}
