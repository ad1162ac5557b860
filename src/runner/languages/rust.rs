//! Rust: a file, its modules, or a Cargo project without dependencies, built with `rustc` alone.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::built::Built;
use crate::base::text::pattern;
use crate::intake::{Source, Unrunnable};
use crate::runner::compile::{CompilerOutput, build_failure, compile};
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];
const PATH_KEYWORDS: [&str; 3] = ["crate", "self", "super"];
/// These are tried in turn for a program that names no edition.
const USUAL_EDITIONS: [&str; 2] = ["2021", "2024"];
const PROGRAM_NAME: &str = "program";
const LIBRARY_FILE: &str = "libown.rlib";
const CANNOT_BE_HOOKED: &str =
    "a Rust program must speak the grading protocol: its dice cannot be controlled";

pub fn toolchain() -> &'static str {
    static IDENTITY: LazyLock<String> = LazyLock::new(|| tools::identity_on_path(&["rustc"]));
    &IDENTITY
}

pub fn build(
    mut sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Unrunnable> {
    static RUSTC: LazyLock<Option<Launch>> = LazyLock::new(find_rustc);
    let rustc = RUSTC
        .as_ref()
        .ok_or_else(|| tools::not_installed("Rust (rustc, with cc to link)"))?;
    put_entry_point_first(&mut sources);
    let project = RustProject::around(scratch.files().join(&sources[0].path), &scratch.files());

    let mut first_errors = None;
    for edition in project.editions() {
        let rustc = rustc.clone().args(["--edition", &edition]);
        let output = project.compile(rustc, scratch, limits)?;
        if output.succeeded {
            let mut imports = crates_used(&sources);
            imports.retain(|name| STANDARD_CRATES.contains(&name.as_str()));
            let plain = Launch::new(scratch.build().join(tools::executable_name(PROGRAM_NAME)));
            return Ok(Built {
                sources,
                imports,
                ..Built::new(plain, Err(CANNOT_BE_HOOKED.to_owned()))
            });
        }
        first_errors.get_or_insert(output.text);
    }
    Err(blame(&first_errors.unwrap_or_default(), &project, &sources))
}

/// The real compiler, past rustup's shim.
fn find_rustc() -> Option<Launch> {
    let on_path = tools::on_path("rustc")?;
    let answer = tools::ask(&on_path, &["--print", "sysroot"])?;
    let sysroot = Path::new(answer.lines().next()?);
    let real = sysroot.join("bin").join(tools::executable_name("rustc"));
    let mut launch = tools::launch_installed(if real.exists() { &real } else { &on_path });
    // On Windows it finds its own linker.
    if cfg!(unix) {
        let linker = tools::on_path("cc")?;
        launch
            .readable
            .extend(tools::launch_installed(&linker).readable);
        launch = launch.arg(format!("-Clinker={}", linker.display()));
    }
    Some(launch.args(["-Copt-level=1", "-Cstrip=debuginfo", "--cap-lints=allow"]))
}

fn put_entry_point_first(sources: &mut [Source]) {
    let main = pattern!(r"fn[ \t\n]+main[ \t\n]*\(");
    sources.sort_by_cached_key(|source| {
        let has_main = main.is_match(&source.code()) && source.file_name() != "build.rs";
        let is_cargos_main = source.path.ends_with("src/main.rs");
        Reverse((has_main, is_cargos_main, source.rank(source.text.len())))
    });
}

struct RustProject {
    entry_point: PathBuf,
    /// The text of `Cargo.toml`, which is empty if there is no such file.
    manifest: String,
    library: Option<PathBuf>,
}

impl RustProject {
    /// Looks for a `Cargo.toml` in the folders from the entry point's up to `root`.
    fn around(entry_point: PathBuf, root: &Path) -> Self {
        let folder = entry_point
            .ancestors()
            .take_while(|folder| folder.starts_with(root))
            .find(|folder| folder.join("Cargo.toml").is_file());
        let manifest = folder.and_then(|folder| fs::read_to_string(folder.join("Cargo.toml")).ok());
        let library = folder.map(|folder| folder.join("src/lib.rs"));
        Self {
            manifest: manifest.unwrap_or_default(),
            library: library.filter(|path| path.is_file()),
            entry_point,
        }
    }

    /// The first string that the manifest has under this key, with `_` for `-` as in a crate's name.
    fn setting(&self, key: &str) -> Option<String> {
        let setting = pattern!(r#"(?m)^[ \t]*([a-z]+)[ \t]*=[ \t]*["']([^"'\n]+)"#);
        let found = setting
            .captures_iter(&self.manifest)
            .find(|found| &found[1] == key)?;
        Some(found[2].replace('-', "_"))
    }

    fn editions(&self) -> Vec<String> {
        match self.setting("edition") {
            Some(edition) => vec![edition],
            None => USUAL_EDITIONS.map(str::to_owned).into(),
        }
    }

    fn dependencies(&self) -> Vec<String> {
        let Some((_, section)) = self.manifest.split_once("[dependencies]") else {
            return Vec::new();
        };
        let keys = pattern!(r"(?m)^[ \t]*([A-Za-z0-9_-]+)[ \t]*=").captures_iter(section);
        keys.map(|found| found[1].replace('-', "_")).collect()
    }

    /// Compiles the project's library, if it has one, and then the program.
    fn compile(
        &self,
        rustc: Launch,
        scratch: &Scratch,
        limits: &Limits,
    ) -> Result<CompilerOutput, Unrunnable> {
        let mut for_program = rustc
            .clone()
            .args(["--crate-name", PROGRAM_NAME])
            .args(["-o", &tools::executable_name(PROGRAM_NAME)])
            .arg(&self.entry_point);
        if let Some(library) = &self.library
            && let Some(name) = self.setting("name")
        {
            let for_library = rustc
                .args(["--crate-type=rlib", "--crate-name", &name])
                .args(["-o", LIBRARY_FILE])
                .arg(library);
            let output = compile(for_library, scratch, limits)?;
            if !output.succeeded {
                return Ok(output);
            }
            for_program = for_program.arg(format!("--extern={name}={LIBRARY_FILE}"));
        }
        compile(for_program, scratch, limits)
    }
}

/// A crate that is not here is not the student's fault.
fn blame(errors: &str, project: &RustProject, sources: &[Source]) -> Unrunnable {
    let is_outside = |name: &str| {
        let is_module = |source: &Source| source.stem() == name || source.folder().ends_with(name);
        !STANDARD_CRATES.contains(&name)
            && !PATH_KEYWORDS.contains(&name)
            && !sources.iter().any(is_module)
    };
    let mut crates = project.dependencies();
    crates.extend(crates_used(sources));
    // A lone file may call `rand::random()` with no `use`.
    crates.push("rand".to_owned());
    for name in crates {
        if is_outside(&name) && errors.contains(&format!("crate `{name}`")) {
            return Unrunnable::Ungraded(format!(
                "it needs the crate {name}, and dependencies are not fetched"
            ));
        }
    }
    build_failure(errors)
}

/// The first parts of the paths in `use` and `extern crate`.
fn crates_used(sources: &[Source]) -> BTreeSet<String> {
    let import = pattern!(r"(?-u:\b)(?:use|extern crate)[ \t\n]+(?:::)?([a-z_][a-z0-9_]*)");
    let mut names = BTreeSet::new();
    for source in sources {
        let code = source.code();
        names.extend(import.captures_iter(&code).map(|found| found[1].to_owned()));
    }
    names
}
