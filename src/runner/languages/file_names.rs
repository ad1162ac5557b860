//! Lets a program find its data files under the names that worked on the student's machine.
//!
//! The names are taken from the string literals, which serves every language alike.

use std::collections::BTreeSet;
use std::path::{Component, Path};
use std::{fs, io};

use regex::Captures;

use crate::base::encoding::{IfNotUtf8, decode};
use crate::base::files::{files_in, listing};
use crate::base::text::pattern;
use crate::intake::files::extension;
use crate::intake::source::Source;
use crate::intake::{Language, is_header};
use crate::runner::os;
use crate::runner::scratch::Scratch;

const TEXT_FILES: [&str; 4] = ["txt", "csv", "json", "md"];

pub(super) fn adapt(
    language: Language,
    sources: &mut [Source],
    scratch: &Scratch,
) -> io::Result<()> {
    let root = scratch.files();
    let mut data = files_in(&root);
    data.retain(|file| Language::of(file).is_none() && !is_header(file));
    if data.is_empty() {
        return Ok(());
    }
    let names: BTreeSet<String> = (data.iter().flat_map(|file| file.split('/')))
        .map(str::to_lowercase)
        .collect();
    let mut paths = BTreeSet::new();
    for source in sources.iter_mut() {
        source.text = with_slashes(&source.text, language, &names, &mut paths);
        fs::write(root.join(&source.path), &source.text)?;
    }

    let names_encoding = sources.iter().any(|it| it.text.contains("encoding"));
    for file in data
        .iter()
        .filter(|file| TEXT_FILES.contains(&&*extension(file)))
    {
        let bytes = fs::read(root.join(file))?;
        if let Some(text) = as_read_on_windows(&bytes, language, names_encoding) {
            fs::write(root.join(file), text)?;
        }
    }
    let parts = paths.iter().flat_map(|path| path.split('/'));
    link_other_cases(&parts.map(str::to_owned).collect(), scratch);
    let start = root.join(super::wrapper(scratch));
    for path in &paths {
        link_moved(path, &start, &data, &root);
    }
    Ok(())
}

/// Rewrites the literals that have one of `names` as a part, and adds them to `paths`.
fn with_slashes(
    text: &str,
    language: Language,
    names: &BTreeSet<String>,
    paths: &mut BTreeSet<String>,
) -> String {
    let literal = pattern!(r#"([rR][fF]?)?("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"#);
    let rewrite = |found: &Captures| {
        let prefix = found.get(1).map_or("", |it| it.as_str());
        let (quote, inside) = (&found[2][..1], &found[2][1..found[2].len() - 1]);
        let mut path = inside.replace(r"\\", "/");
        if !prefix.is_empty() {
            path = path.replace('\\', "/");
        } else if language == Language::Python {
            // Python keeps a backslash that starts no escape.
            path = pattern!(r#"\\([^abfnrtvxuUN0-7'"])"#)
                .replace_all(&path, "/$1")
                .into_owned();
        }
        if path.contains('\\')
            || !path
                .split('/')
                .any(|part| names.contains(&part.to_lowercase()))
        {
            return found[0].to_owned();
        }
        // The student's home folder comes to lie inside the submission.
        if path.starts_with("/Users/") || path.starts_with("/home/") {
            path.remove(0);
        }
        paths.insert(path.clone());
        format!("{prefix}{quote}{path}{quote}")
    };
    literal.replace_all(text, rewrite).into_owned()
}

/// What reading a text file gives on Windows, where that differs from here.
fn as_read_on_windows(bytes: &[u8], language: Language, names_encoding: bool) -> Option<Vec<u8>> {
    match language {
        _ if bytes.contains(&0) => None,
        Language::C | Language::Cpp => {
            let ends_line = |at: usize| bytes[at..].starts_with(b"\r\n");
            Some(
                (0..bytes.len())
                    .filter(|&at| !ends_line(at))
                    .map(|at| bytes[at])
                    .collect(),
            )
        }
        Language::Python if !names_encoding && str::from_utf8(bytes).is_err() => {
            Some(decode(bytes, IfNotUtf8::Windows1252).text.into_bytes())
        }
        _ => None,
    }
}

/// Gives each file and folder those of `spellings` that differ from its name only in letter case.
pub(super) fn link_other_cases(spellings: &BTreeSet<String>, scratch: &Scratch) {
    if spellings.is_empty() {
        return;
    }
    for item in listing(&scratch.files()) {
        let name = item.path.file_name().unwrap_or_default();
        let lower = name.to_string_lossy().to_lowercase();
        for spelling in spellings.iter().filter(|it| it.to_lowercase() == lower) {
            // It fails where that name is taken, and then no link is needed.
            let _ = os::link(Path::new(name), &item.path.with_file_name(spelling));
        }
    }
}

/// Puts a data file where the program looks for it, if only one has that name. It may have lain in
/// a folder of the student's machine, or have lost its folder in being handed in.
fn link_moved(path: &str, start: &Path, data: &[String], root: &Path) {
    let name = |path: &str| path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let namesakes: Vec<_> = data
        .iter()
        .filter(|file| name(file) == name(path))
        .collect();
    let is_inside = (Path::new(path).components())
        .all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    let place = start.join(path);
    if let ([file], Some(folder)) = (&namesakes[..], place.parent())
        && is_inside
        && !place.exists()
        && fs::create_dir_all(folder).is_ok()
        && let Ok(folder) = dunce::canonicalize(folder)
        && let Ok(within) = folder.strip_prefix(root)
    {
        // Relative, so that each run's copy has a link to its own file.
        let up = "../".repeat(within.components().count());
        let _ = os::link(&Path::new(&up).join(file), &place);
    }
}
