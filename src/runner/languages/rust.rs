//! Rust: a file, its modules, or a Cargo project without dependencies, built with `rustc` alone.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::Built;
use crate::base::text::pattern;
use crate::intake::Trouble;
use crate::intake::source::Source;
use crate::runner::launch::Launch;
use crate::runner::scratch::Scratch;
use crate::runner::{Limits, tools};

const BUILT_IN: [&str; 6] = ["std", "core", "alloc", "crate", "self", "super"];

static COMPILER: LazyLock<Option<Launch>> = LazyLock::new(|| {
    let rustc = tools::on_path("rustc")?;
    let answer = tools::ask(&rustc, &["--print", "sysroot"])?;
    let real = Path::new(answer.lines().next()?)
        .join("bin")
        .join(tools::executable("rustc"));
    let mut launch = tools::installed(if real.exists() { &real } else { &rustc });
    // On Windows it finds its own linker.
    if cfg!(unix) {
        let linker = tools::on_path("cc")?;
        launch.readable.extend(tools::installed(&linker).readable);
        launch = launch.arg(format!("-Clinker={}", linker.display()));
    }
    Some(launch.args(["-Copt-level=1", "-Cstrip=debuginfo", "--cap-lints=allow"]))
});

pub(super) fn build(
    mut sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Trouble> {
    let compiler = COMPILER
        .clone()
        .ok_or_else(|| tools::missing("Rust (rustc, with cc to link)"))?;
    sources.sort_by_cached_key(|source| {
        let has_main = pattern!(r"fn[ \t\n]+main[ \t\n]*\(").is_match(&source.code())
            && source.file_name() != "build.rs";
        std::cmp::Reverse((
            has_main,
            source.path.ends_with("src/main.rs"),
            source.rank(source.text.len()),
        ))
    });
    let entry = scratch.files().join(&sources[0].path);
    let project = entry
        .ancestors()
        .take_while(|folder| folder.starts_with(scratch.files()))
        .find(|folder| folder.join("Cargo.toml").is_file());
    let manifest = project
        .and_then(|folder| fs::read_to_string(folder.join("Cargo.toml")).ok())
        .unwrap_or_default();
    let setting = |key: &str| {
        let mut settings =
            pattern!(r#"(?m)^[ \t]*([a-z]+)[ \t]*=[ \t]*["']([^"'\n]+)"#).captures_iter(&manifest);
        settings
            .find(|found| &found[1] == key)
            .map(|found| found[2].replace('-', "_"))
    };
    let library = project
        .map(|folder| folder.join("src/lib.rs"))
        .filter(|path| path.is_file())
        .zip(setting("name"));

    let mut complaint = None;
    for edition in setting("edition")
        .map_or(vec!["2021".to_owned(), "2024".to_owned()], |edition| {
            vec![edition]
        })
    {
        let rustc = compiler.clone().args(["--edition", &edition]);
        let mut steps = vec![
            rustc
                .clone()
                .args([
                    "--crate-name",
                    "program",
                    "-o",
                    &tools::executable("program"),
                ])
                .arg(&entry),
        ];
        if let Some((path, name)) = &library {
            steps[0]
                .args
                .push(format!("--extern={name}=libown.rlib").into());
            steps.insert(
                0,
                rustc
                    .args([
                        "--crate-type=rlib",
                        "--crate-name",
                        name,
                        "-o",
                        "libown.rlib",
                    ])
                    .arg(path),
            );
        }
        let failure = steps
            .into_iter()
            .map(|step| tools::compile(step, scratch, limits))
            .find(|step| !step.as_ref().is_ok_and(|verdict| verdict.succeeded));
        match failure.transpose()? {
            Some(verdict) => complaint = complaint.or(Some(verdict.words)),
            None => {
                let imports = crates(&sources)
                    .into_iter()
                    .filter(|name| ["std", "core", "alloc"].contains(&name.as_str()))
                    .collect();
                let hooked = Err(
                    "a Rust program must speak the grading protocol: its dice cannot be controlled"
                        .to_owned(),
                );
                return Ok(Built {
                    sources,
                    imports,
                    ..Built::new(
                        Launch::new(scratch.build().join(tools::executable("program"))),
                        hooked,
                    )
                });
            }
        }
    }
    let complaint = complaint.unwrap_or_default();
    let declared = pattern!(r"(?m)^[ \t]*([A-Za-z0-9_-]+)[ \t]*=").captures_iter(
        manifest
            .split_once("[dependencies]")
            .map_or("", |(_, rest)| rest),
    );
    let is_own = |name: &str| {
        BUILT_IN.contains(&name)
            || sources
                .iter()
                .any(|source| source.stem() == name || source.folder().ends_with(name))
    };
    let mut wanted = declared
        .map(|found| found[1].replace('-', "_"))
        .chain(crates(&sources))
        .chain(["rand".to_owned()]);
    Err(
        match wanted.find(|name| !is_own(name) && complaint.contains(&format!("crate `{name}`"))) {
            Some(name) => Trouble::Ungraded(format!(
                "it needs the crate {name}, and dependencies are not fetched"
            )),
            None => tools::complaint(&complaint),
        },
    )
}

/// The first parts of the paths in `use` and `extern crate`.
fn crates(sources: &[Source]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for code in sources.iter().map(Source::code) {
        let uses = pattern!(r"(?-u:\b)(?:use|extern crate)[ \t\n]+(?:::)?([a-z_][a-z0-9_]*)")
            .captures_iter(&code);
        names.extend(uses.map(|found| found[1].to_owned()));
    }
    names
}
