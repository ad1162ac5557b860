//! Taking code out of what is not a source file: notebooks, documents and plain text.

mod guess;
mod markup;
mod notebook;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::{cannot_read, extension};
use super::source::identifiers;
use super::{Language, Trouble, is_header};
use crate::base::encoding::submitted_text;
use crate::base::files::MEGABYTE;
use crate::base::files::files_in;

/// For all of a submission's documents together, unpacked. Notebooks hold their pictures too.
const MOST_BYTES: u64 = 64 * MEGABYTE;
/// A notebook with this many times the code of the source files is no copy of them.
const MUCH_MORE: u64 = 3;
/// Enough of a file to tell what it is.
pub(super) const SAMPLE_BYTES: u64 = 64 << 10;

/// Which of a program's errors may be `replay`'s doing and not the student's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Doubt {
    #[default]
    None,
    /// The text is unchanged, but it may not all be code, or be in the language guessed.
    Build,
    /// The text was changed or put together.
    All,
}

/// A source file that was made from another file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Extracted {
    pub from: String,
    pub file: String,
    pub doubt: Doubt,
}

/// The most faithful first. Code is taken from the first kind that has any, since a report often
/// quotes the program that lies beside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Notebook,
    Text,
    Word,
    Html,
}

/// The name of a source file, its text, and how far to trust it.
type Code = (String, String, Doubt);

pub(super) fn is_source(file: &str) -> bool {
    Language::of(file).is_some() || is_header(file)
}

/// Whether a file whose name says nothing starts like a program or a notebook.
pub(super) fn looks_like_code(start: &[u8]) -> bool {
    let text = submitted_text(start);
    notebook::is_one(&text) || guess::extension_for(&text).is_some()
}

/// Writes source files beside the documents in `folder`, if it has none. If it has, only a notebook
/// is taken out that imports one of them or has much more code than all of them, since that is the program.
pub(super) fn extract(folder: &Path) -> Result<Vec<Extracted>, Trouble> {
    let files = files_in(folder);
    let modules: Vec<&str> = (files.iter().filter(|file| Language::of(file).is_some()))
        .map(|file| stem(file.rsplit('/').next().unwrap_or(file)))
        .collect();
    let size = |file: &String| fs::metadata(folder.join(file)).map_or(0, |about| about.len());
    let source_bytes: u64 = files.iter().filter(|file| is_source(file)).map(size).sum();
    let kind = |file: &str| match extension(file).as_str() {
        "ipynb" => Some(Kind::Notebook),
        _ if !modules.is_empty() => None,
        "txt" | "text" | "" => Some(Kind::Text),
        "docx" => Some(Kind::Word),
        "html" | "htm" => Some(Kind::Html),
        _ => None,
    };
    let mut documents: Vec<(Kind, &String)> = (files.iter())
        .filter_map(|file| Some((kind(file)?, file)))
        .collect();
    documents.sort();

    let (mut extracted, mut left) = (Vec::new(), MOST_BYTES);
    for of_a_kind in documents.chunk_by(|a, b| a.0 == b.0) {
        let mut failure = None;
        for &(kind, from) in of_a_kind {
            let (place, name) = from.split_at(from.rfind('/').map_or(0, |slash| slash + 1));
            let found = read(kind, &folder.join(from), &mut left)
                .and_then(|text| code_in(kind, name, &text))
                .map_err(|error| failure = Some(cannot_read(from, &error)));
            for (name, text, doubt) in found.unwrap_or_default() {
                let file = format!("{place}{name}");
                if (modules.is_empty()
                    || imports_any(&text, &modules)
                    || text.len() as u64 > MUCH_MORE * source_bytes)
                    && !folder.join(&file).exists()
                {
                    fs::write(folder.join(&file), text)?;
                    let from = from.clone();
                    extracted.push(Extracted { from, file, doubt });
                }
            }
        }
        match failure {
            _ if !extracted.is_empty() || !modules.is_empty() => break,
            Some(reason) => return Err(Trouble::Ungraded(reason)),
            None => {}
        }
    }
    Ok(extracted)
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn imports_any(code: &str, modules: &[&str]) -> bool {
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let mut imports = code.lines().map(str::trim).filter(is_import);
    imports.any(|line| modules.iter().any(|name| identifiers(line).contains(name)))
}

/// Takes what it reads from `left`.
fn read(kind: Kind, path: &Path, left: &mut u64) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if kind == Kind::Word {
        let mut zip = zip::ZipArchive::new(file)?;
        let body = zip.by_name("word/document.xml")?;
        body.take(*left + 1).read_to_end(&mut bytes)?;
    } else {
        (&file).take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
        // A compiled program has no extension either, and may be large.
        if !submitted_text(&bytes).contains('\0') {
            file.take(*left + 1).read_to_end(&mut bytes)?;
        }
    }
    let is_too_much = bytes.len() as u64 > *left;
    *left = left.saturating_sub(bytes.len() as u64);
    if is_too_much {
        let most = MOST_BYTES / MEGABYTE;
        return Err(io::Error::other(format!(
            "the submission's documents expand to more than {most} MB"
        )));
    }
    Ok(submitted_text(&bytes))
}

fn code_in(kind: Kind, name: &str, text: &str) -> io::Result<Vec<Code>> {
    let stem = stem(name);
    // Google Drive hands out Colab notebooks with no extension.
    if kind == Kind::Notebook || (kind == Kind::Text && notebook::is_one(text)) {
        let files = notebook::code(stem, text)?.into_iter();
        return Ok(files.map(|(name, code)| (name, code, Doubt::All)).collect());
    } else if kind == Kind::Text && is_source(stem) {
        return Ok(vec![(stem.to_owned(), text.to_owned(), Doubt::Build)]);
    }
    let code = guess::without_prose(&match kind {
        Kind::Word => guess::as_typed(&markup::of_word(text)),
        Kind::Html => guess::as_typed(&markup::of_html(text)),
        _ => text.to_owned(),
    });
    let doubt = if code == text {
        Doubt::Build
    } else {
        Doubt::All
    };
    let name = match is_source(stem) {
        true => Some(stem.to_owned()),
        false => guess::extension_for(&code).map(|extension| format!("{stem}.{extension}")),
    };
    Ok(Vec::from_iter(name.map(|name| (name, code, doubt))))
}
