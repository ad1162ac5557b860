//! Reads a submission's source files, and tells which language most of its code is in.

use std::fs;

use super::layout::submitted_files;
use super::python;
use crate::base::encoding::submitted_text;
use crate::base::files::MEGABYTE;
use crate::intake::{Language, Source, Unrunnable, is_header};
use crate::runner::scratch::Scratch;

/// No homework comes near these. They bound the memory and time that choosing an entry point takes.
const LARGEST_SOURCE: u64 = 2 * MEGABYTE;
const MOST_SOURCES: usize = 300;
/// This many names show what was handed in, and keep the message to a line.
const MOST_FILES_NAMED: usize = 5;

/// The extensions of source files that cannot be built here.
const OTHER_LANGUAGES: &[&str] = &[
    "clj", "cs", "dart", "ex", "exs", "fs", "go", "hs", "jl", "js", "kt", "lua", "m", "mjs", "ml",
    "pas", "php", "pl", "r", "rb", "rkt", "scala", "sh", "swift", "ts", "vb", "zig",
];

/// The language that most of the code is in, with the sources in that language.
pub fn read_main_language(scratch: &Scratch) -> Result<(Language, Vec<Source>), Unrunnable> {
    let mut sources = read_sources(scratch)?;
    let c_family = if has_language(&sources, Language::Cpp) {
        Language::Cpp
    } else {
        Language::C
    };
    let language = main_language(&sources, c_family).ok_or_else(|| nothing_to_build(scratch))?;
    sources.retain(|source| built_as(source, c_family) == language);
    Ok((language, sources))
}

fn has_language(sources: &[Source], language: Language) -> bool {
    sources
        .iter()
        .any(|source| Language::of(&source.path) == Some(language))
}

/// Headers and C files are built as `c_family`, which is C++ if the submission has any C++.
fn built_as(source: &Source, c_family: Language) -> Language {
    match Language::of(&source.path) {
        None | Some(Language::C) => c_family,
        Some(language) => language,
    }
}

fn main_language(sources: &[Source], c_family: Language) -> Option<Language> {
    // Tests only break a tie, so that a test script in another language does not outweigh the game.
    let amount_of_code = |&language: &Language| {
        let mut without_tests = 0;
        let mut with_tests = 0;
        for source in sources {
            if built_as(source, c_family) == language {
                with_tests += source.text.len();
                if !source.is_test() {
                    without_tests += source.text.len();
                }
            }
        }
        (without_tests, with_tests)
    };
    [Language::Python, c_family, Language::Java, Language::Rust]
        .into_iter()
        .filter(|&language| has_language(sources, language))
        .max_by_key(amount_of_code)
}

/// Reads the source files, and saves them again as plain UTF-8, which every compiler takes.
fn read_sources(scratch: &Scratch) -> Result<Vec<Source>, Unrunnable> {
    let mut sources = Vec::new();
    for file in submitted_files(scratch) {
        let path = file.name;
        let language = Language::of(&path);
        if language.is_none() && !is_header(&path) {
            continue;
        }
        if file.size > LARGEST_SOURCE {
            return Err(Unrunnable::Ungraded(format!(
                "the file {path} is larger than {} MB",
                LARGEST_SOURCE / MEGABYTE
            )));
        }
        if sources.len() == MOST_SOURCES {
            return Err(Unrunnable::Ungraded(format!(
                "it has more than {MOST_SOURCES} source files; is it a whole class? (see --class)"
            )));
        }
        let mut text = submitted_text(&fs::read(&file.full_path)?);
        if language == Some(Language::Python) {
            text = python::declared_as_utf8(&text);
        }
        fs::write(&file.full_path, &text)?;
        sources.push(Source { path, text });
    }
    Ok(sources)
}

fn nothing_to_build(scratch: &Scratch) -> Unrunnable {
    let files = submitted_files(scratch);
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let contents = match names.len() {
        0 => "it is empty".to_owned(),
        1..=MOST_FILES_NAMED => format!("it holds only {}", names.join(", ")),
        count => format!(
            "it holds {} and {} more files",
            names[..MOST_FILES_NAMED].join(", "),
            count - MOST_FILES_NAMED
        ),
    };
    let reason = format!("no source in Python, C, C++, Java or Rust was found: {contents}");
    if names.into_iter().any(is_in_other_language) {
        Unrunnable::OtherLanguage(reason)
    } else {
        Unrunnable::Ungraded(reason)
    }
}

fn is_in_other_language(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| OTHER_LANGUAGES.contains(&extension.to_lowercase().as_str()))
}
