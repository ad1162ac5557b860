//! Takes code out of what is not a source file: notebooks, documents and plain text.

mod document;
mod html;
mod notebook;
mod plain_text;
mod word;

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::{cannot_read, file_name, stem};
use super::language::{Language, is_source};
use super::source::identifiers;
use super::unrunnable::Unrunnable;
use crate::base::files::files_in;
use document::{DocumentKind, DocumentReader};

pub use document::{ExtractionDoubt, SAMPLE_BYTES, looks_like_code};

/// A notebook with over this many times the code of the source files beside it is the program, and
/// not a copy of them. A copy with a few more cells should stay below this.
const MUCH_MORE_CODE: u64 = 3;

/// A source file that was made from a document.
#[derive(Clone, Serialize, Deserialize)]
pub struct ExtractedFile {
    /// The document's path.
    pub from: String,
    /// The source file's path.
    pub file: String,
    pub doubt: ExtractionDoubt,
}

/// Writes source files beside the documents in `folder`. If the folder has source files already,
/// code is taken only from a notebook that seems to be the real program.
pub fn extract(folder: &Path) -> Result<Vec<ExtractedFile>, Unrunnable> {
    let files = files_in(folder);
    let mut extraction = Extraction {
        folder,
        source: ExistingSource::among(folder, &files),
        reader: DocumentReader::new(),
        extracted: Vec::new(),
        read_failure: None,
    };
    if extraction.source.has_program() {
        // The source files can be graded even if a notebook cannot be read.
        extraction.take_from_all(DocumentKind::Notebook, &files)?;
        return Ok(extraction.extracted);
    }
    // Only the first kind that has any code is used, since a report often quotes the program that
    // lies beside it.
    for kind in DocumentKind::MOST_FAITHFUL_FIRST {
        extraction.take_from_all(kind, &files)?;
        if !extraction.extracted.is_empty() {
            break;
        }
        if let Some(reason) = extraction.read_failure {
            return Err(Unrunnable::Ungraded(reason));
        }
    }
    Ok(extraction.extracted)
}

struct Extraction<'a> {
    folder: &'a Path,
    source: ExistingSource<'a>,
    reader: DocumentReader,
    extracted: Vec<ExtractedFile>,
    /// The message about the latest document that could not be read.
    read_failure: Option<String>,
}

impl Extraction<'_> {
    fn take_from_all(&mut self, kind: DocumentKind, files: &[String]) -> Result<(), Unrunnable> {
        let mut documents: Vec<&String> = files
            .iter()
            .filter(|file| DocumentKind::of(file) == Some(kind))
            .collect();
        documents.sort();
        for document in documents {
            self.take_from(kind, document)?;
        }
        Ok(())
    }

    fn take_from(&mut self, kind: DocumentKind, document: &str) -> Result<(), Unrunnable> {
        let found = match self.reader.code_in(kind, self.folder, document) {
            Ok(found) => found,
            Err(error) => {
                self.read_failure = Some(cannot_read(document, &error));
                return Ok(());
            }
        };
        let beside_document = document.strip_suffix(file_name(document)).unwrap_or("");
        for code in found {
            let file = format!("{beside_document}{}", code.file_name);
            let target = self.folder.join(&file);
            if self.source.leaves_room_for(&code.text) && !target.exists() {
                fs::write(target, code.text)?;
                self.extracted.push(ExtractedFile {
                    from: document.to_owned(),
                    file,
                    doubt: code.doubt,
                });
            }
        }
        Ok(())
    }
}

/// The source files that the student handed in as such.
struct ExistingSource<'a> {
    /// The names by which they could be imported. Headers have none.
    modules: Vec<&'a str>,
    bytes: u64,
}

impl<'a> ExistingSource<'a> {
    fn among(folder: &Path, files: &'a [String]) -> Self {
        let mut modules = Vec::new();
        let mut bytes = 0;
        for file in files.iter().filter(|file| is_source(file)) {
            bytes += fs::metadata(folder.join(file)).map_or(0, |metadata| metadata.len());
            if Language::of(file).is_some() {
                modules.push(stem(file));
            }
        }
        Self { modules, bytes }
    }

    fn has_program(&self) -> bool {
        !self.modules.is_empty()
    }

    /// Whether a document's code may be the program, despite these files.
    fn leaves_room_for(&self, code: &str) -> bool {
        !self.has_program()
            || self.is_imported_by(code)
            || code.len() as u64 > MUCH_MORE_CODE * self.bytes
    }

    fn is_imported_by(&self, code: &str) -> bool {
        code.lines()
            .map(str::trim)
            .filter(|line| line.starts_with("import ") || line.starts_with("from "))
            .map(identifiers)
            .any(|names| self.modules.iter().any(|module| names.contains(module)))
    }
}
