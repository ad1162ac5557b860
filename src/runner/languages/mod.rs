//! Telling a submission's language, and building it with that language's tools.

pub(super) mod c;
mod class_file;
mod file_names;
pub(super) mod interpreters;
mod java;
mod java_units;
mod java_versions;
pub(super) mod jdks;
mod once;
pub(super) mod python;
mod redirects;
mod rust;

use std::collections::BTreeSet;
use std::fs;

use super::launch::Launch;
use super::scratch::Scratch;
use super::{Limits, Outline};
use crate::base::encoding::submitted_text;
use crate::base::files::MEGABYTE;
use crate::base::files::{Item, listing, with_slashes};
use crate::intake::source::Source;
use crate::intake::{Language, Trouble, is_header};

const LARGEST_SOURCE: u64 = 2 * MEGABYTE;
const MOST_SOURCES: usize = 300;
/// Turns the hooks on. Without it, a hooked build behaves as a plain one.
const HOOKS_VARIABLE: &str = "REPLAY_HOOKS";

/// The outcome of a build.
#[derive(Clone)]
pub(super) struct Built {
    pub plain: Launch,
    /// The launch with live hooks, or why there is none.
    pub hooked: Result<Launch, String>,
    pub sources: Vec<Source>,
    pub imports: BTreeSet<String>,
    pub uses_packages: bool,
    pub outline: Option<Outline>,
    /// For C and C++, the command that built it, without the file to write.
    pub compiler: Option<Launch>,
}

impl Built {
    pub fn new(plain: Launch, hooked: Result<Launch, String>) -> Self {
        Self {
            plain,
            hooked,
            sources: Vec::new(),
            imports: BTreeSet::new(),
            uses_packages: false,
            outline: None,
            compiler: None,
        }
    }
}

/// Builds the submission in the scratch folder, in the language that most of its code is in.
pub(super) fn build(scratch: &Scratch, limits: &Limits) -> Result<(Language, Built), Trouble> {
    let mut sources = read_sources(scratch)?;
    let has = |language| {
        sources
            .iter()
            .any(|source| Language::of(&source.path) == Some(language))
    };
    let c_family = if has(Language::Cpp) {
        Language::Cpp
    } else {
        Language::C
    };
    let family = |source: &Source| match Language::of(&source.path) {
        None | Some(Language::C) => c_family,
        Some(language) => language,
    };
    // A test script in another language does not count while there is anything else.
    let weight = |language: Language| {
        let own = || sources.iter().filter(|source| family(source) == language);
        let size = |source: &Source| source.text.len();
        (
            own()
                .filter(|source| !source.is_test())
                .map(size)
                .sum::<usize>(),
            own().map(size).sum::<usize>(),
        )
    };
    let language = [Language::Python, c_family, Language::Java, Language::Rust]
        .into_iter()
        .filter(|&language| has(language))
        .max_by_key(|&language| weight(language))
        .ok_or_else(|| nothing_to_build(scratch))?;
    sources.retain(|source| family(source) == language);
    file_names::adapt(language, &mut sources, scratch)?;
    let built = match language {
        Language::Python => python::build(sources, scratch, limits),
        Language::C | Language::Cpp => c::build(language, sources, scratch, limits),
        Language::Java => java::build(sources, scratch, limits),
        Language::Rust => rust::build(sources, scratch, limits),
    };
    let mut built = built?;
    for launch in built.hooked.iter_mut().chain([&mut built.plain]) {
        launch.subfolder = wrapper(scratch).into();
    }
    Ok((language, built))
}

/// The folder that holds every file, as after zipping a project. The program starts there.
fn wrapper(scratch: &Scratch) -> String {
    let paths: Vec<String> = relative_files(scratch).map(|(path, _)| path).collect();
    let first = paths.first().map_or("", String::as_str);
    let mut folders = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
    let common = folders.find(|folder| paths.iter().all(|path| path.starts_with(folder)));
    common.unwrap_or_default().to_owned()
}

/// Reads the source files, and saves them again as plain UTF-8, which every compiler takes.
fn read_sources(scratch: &Scratch) -> Result<Vec<Source>, Trouble> {
    let mut sources = Vec::new();
    for (path, item) in relative_files(scratch) {
        if Language::of(&path).is_none() && !is_header(&path) {
            continue;
        } else if item.size > LARGEST_SOURCE {
            return Err(Trouble::Ungraded(format!(
                "the file {path} is larger than {} MB",
                LARGEST_SOURCE / MEGABYTE
            )));
        } else if sources.len() == MOST_SOURCES {
            return Err(Trouble::Ungraded(format!(
                "it has more than {MOST_SOURCES} source files; is it a whole class? (see --class)"
            )));
        }
        let text = submitted_text(&fs::read(&item.path)?);
        let text = if Language::of(&path) == Some(Language::Python) {
            python::without_coding(&text)
        } else {
            text
        };
        fs::write(&item.path, &text)?;
        sources.push(Source { path, text });
    }
    Ok(sources)
}

fn relative_files(scratch: &Scratch) -> impl Iterator<Item = (String, Item)> {
    let root = scratch.files();
    listing(&root)
        .into_iter()
        .filter(|item| item.kind.is_file())
        .filter_map(move |item| Some((with_slashes(item.path.strip_prefix(&root).ok()?), item)))
}

const OTHER_SOURCES: &[&str] = &[
    "clj", "cs", "dart", "ex", "exs", "fs", "go", "hs", "jl", "js", "kt", "lua", "m", "mjs", "ml",
    "pas", "php", "pl", "r", "rb", "rkt", "scala", "sh", "swift", "ts", "vb", "zig",
];

fn nothing_to_build(scratch: &Scratch) -> Trouble {
    let names: Vec<String> = relative_files(scratch).map(|(path, _)| path).collect();
    let found = match names.len() {
        0 => "it is empty".to_owned(),
        1..=5 => format!("it holds only {}", names.join(", ")),
        count => format!(
            "it holds {} and {} more files",
            names[..5].join(", "),
            count - 5
        ),
    };
    let reason = format!("no source in Python, C, C++, Java or Rust was found: {found}");
    let is_source = |name: &String| {
        (name.rsplit_once('.'))
            .is_some_and(|(_, end)| OTHER_SOURCES.contains(&end.to_lowercase().as_str()))
    };
    if names.iter().any(is_source) {
        Trouble::OtherLanguage(reason)
    } else {
        Trouble::Ungraded(reason)
    }
}
