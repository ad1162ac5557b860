//! Lets a program find its data files under the names that worked on the student's machine.
//!
//! The names are taken from string literals, which serves every language alike. Say that the source
//! opens `"Data\\Rules.txt"`, and the file was handed in as `data/rules.txt`. The literal is rewritten
//! as `"Data/Rules.txt"`, and links named `Data` and `Rules.txt` are made.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use regex::Captures;

use super::layout::start_folder;
use crate::base::encoding::{IfNotUtf8, decode};
use crate::base::files::{files_in, listing};
use crate::base::text::pattern;
use crate::intake::files::extension;
use crate::intake::{Language, Source, is_header};
use crate::runner::os;
use crate::runner::scratch::{Scratch, stays_inside};

const TEXT_EXTENSIONS: [&str; 4] = ["txt", "csv", "json", "md"];

pub fn adapt(language: Language, sources: &mut [Source], scratch: &Scratch) -> io::Result<()> {
    let root = scratch.files();
    let mut data_files = files_in(&root);
    data_files.retain(|file| Language::of(file).is_none() && !is_header(file));
    if data_files.is_empty() {
        return Ok(());
    }

    let mut rewriter = PathRewriter::new(language, &data_files);
    for source in sources.iter_mut() {
        source.text = rewriter.rewrite(&source.text);
        fs::write(root.join(&source.path), &source.text)?;
    }
    convert_text_files(&data_files, language, sources, &root)?;

    let paths = rewriter.paths_found;
    let spellings = paths
        .iter()
        .flat_map(|path| path.split('/'))
        .map(str::to_owned);
    link_other_cases(&spellings.collect(), scratch);
    let start = root.join(start_folder(scratch));
    for path in &paths {
        if let Some(file) = only_file_with_name_of(path, &data_files)
            && stays_inside(Path::new(path))
        {
            // Without the link, the program fails as it would have anyway.
            let _ = link_moved_file(file, &start.join(path), &root);
        }
    }
    Ok(())
}

/// Finds the string literals that name a data file or its folder, and gives them forward slashes.
struct PathRewriter {
    language: Language,
    /// Every part of every data file's path, in lower case.
    known_names: BTreeSet<String>,
    paths_found: BTreeSet<String>,
}

impl PathRewriter {
    fn new(language: Language, data_files: &[String]) -> Self {
        let parts = data_files.iter().flat_map(|file| file.split('/'));
        Self {
            language,
            known_names: parts.map(str::to_lowercase).collect(),
            paths_found: BTreeSet::new(),
        }
    }

    fn rewrite(&mut self, source: &str) -> String {
        let literal = pattern!(r#"([rR][fF]?)?("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"#);
        let rewrite_literal = |found: &Captures| {
            let raw_prefix = found.get(1).map_or("", |prefix| prefix.as_str());
            let quoted = &found[2];
            let quote = &quoted[..1];
            let Some(path) = self.path_in(raw_prefix, &quoted[1..quoted.len() - 1]) else {
                return found[0].to_owned();
            };
            let rewritten = format!("{raw_prefix}{quote}{path}{quote}");
            self.paths_found.insert(path);
            rewritten
        };
        literal.replace_all(source, rewrite_literal).into_owned()
    }

    /// The path that the text between a literal's quotes means, if it has a known name as a part.
    fn path_in(&self, raw_prefix: &str, text: &str) -> Option<String> {
        let mut path = text.replace(r"\\", "/");
        if !raw_prefix.is_empty() {
            path = path.replace('\\', "/");
        } else if self.language == Language::Python {
            // Python keeps a backslash that starts no escape.
            let plain_backslash = pattern!(r#"\\([^abfnrtvxuUN0-7'"])"#);
            path = plain_backslash.replace_all(&path, "/$1").into_owned();
        }
        let has_escape = path.contains('\\');
        let is_known = |part: &str| self.known_names.contains(&part.to_lowercase());
        if has_escape || !path.split('/').any(is_known) {
            return None;
        }
        // The student's home folder comes to lie inside the submission.
        if path.starts_with("/Users/") || path.starts_with("/home/") {
            path.remove(0);
        }
        Some(path)
    }
}

/// Makes each text file read here as it would on Windows.
fn convert_text_files(
    data_files: &[String],
    language: Language,
    sources: &[Source],
    root: &Path,
) -> io::Result<()> {
    let chooses_encoding = sources
        .iter()
        .any(|source| source.text.contains("encoding"));
    for file in data_files {
        if !TEXT_EXTENSIONS.contains(&&*extension(file)) {
            continue;
        }
        let path = root.join(file);
        let bytes = fs::read(&path)?;
        // A zero byte means that the file is binary, or in UTF-16.
        if bytes.contains(&0) {
            continue;
        }
        match language {
            // The C library of Windows drops them as it reads.
            Language::C | Language::Cpp => fs::write(path, without_carriage_returns(&bytes))?,
            // Python on Windows reads in that code page unless it is told otherwise.
            Language::Python if !chooses_encoding && str::from_utf8(&bytes).is_err() => {
                fs::write(path, decode(&bytes, IfNotUtf8::Windows1252).text)?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Turns each `\r\n` into `\n`.
fn without_carriage_returns(bytes: &[u8]) -> Vec<u8> {
    (0..bytes.len())
        .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
        .map(|at| bytes[at])
        .collect()
}

/// Links each of `spellings` to every file and folder whose name differs from it only in letter case.
pub fn link_other_cases(spellings: &BTreeSet<String>, scratch: &Scratch) {
    if spellings.is_empty() {
        return;
    }
    for item in listing(&scratch.files()) {
        let name = item.path.file_name().unwrap_or_default();
        let lower_case = name.to_string_lossy().to_lowercase();
        for spelling in spellings {
            if spelling.to_lowercase() == lower_case {
                // This fails where that name is taken, and then no link is needed.
                let _ = os::link(Path::new(name), &item.path.with_file_name(spelling));
            }
        }
    }
}

/// The data file that has the same file name as `path`, in any letter case, unless several have.
fn only_file_with_name_of<'a>(path: &str, data_files: &'a [String]) -> Option<&'a String> {
    let file_name = |path: &str| path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let wanted = file_name(path);
    let mut matches = data_files.iter().filter(|file| file_name(file) == wanted);
    let first = matches.next()?;
    matches.next().is_none().then_some(first)
}

/// Puts a data file where the program looks for it. The file may have lain in a folder of the
/// student's machine, or have lost its folder in being handed in.
fn link_moved_file(file: &str, wanted_at: &Path, root: &Path) -> io::Result<()> {
    let Some(folder) = wanted_at.parent().filter(|_| !wanted_at.exists()) else {
        return Ok(());
    };
    fs::create_dir_all(folder)?;
    let folder = dunce::canonicalize(folder)?;
    let within_root = folder.strip_prefix(root).map_err(io::Error::other)?;
    // The link is relative, so that each run's copy has a link to its own file.
    let up_to_root = "../".repeat(within_root.components().count());
    os::link(&Path::new(&up_to_root).join(file), wanted_at)
}
