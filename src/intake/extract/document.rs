//! Finds the code in one document.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::plain_text::{as_typed, guess_extension, without_prose};
use super::{html, notebook, word};
use crate::base::encoding::submitted_text;
use crate::base::files::MEGABYTE;
use crate::intake::files::{extension, stem};
use crate::intake::language::is_source;

/// For all of a submission's documents together, unpacked. Notebooks hold their pictures too.
const MOST_DOCUMENT_BYTES: u64 = 64 * MEGABYTE;
/// Enough of a file to tell what it is.
pub const SAMPLE_BYTES: u64 = 64 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DocumentKind {
    Notebook,
    Text,
    Word,
    Html,
}

impl DocumentKind {
    /// In order of how well each keeps code as it was typed.
    pub const MOST_FAITHFUL_FIRST: [Self; 4] = [Self::Notebook, Self::Text, Self::Word, Self::Html];

    pub fn of(file: &str) -> Option<Self> {
        match extension(file).as_str() {
            "ipynb" => Some(Self::Notebook),
            "txt" | "text" | "" => Some(Self::Text),
            "docx" => Some(Self::Word),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

/// Which of a program's errors may be `replay`'s doing and not the student's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ExtractionDoubt {
    #[default]
    None,
    /// Build errors: the text is unchanged, but may not all be code, or be in the language guessed.
    Build,
    /// Any error: the text was changed or put together.
    All,
}

/// A source file that a document holds.
pub struct FoundCode {
    pub file_name: String,
    pub text: String,
    pub doubt: ExtractionDoubt,
}

/// Whether a file whose name says nothing starts like a program or a notebook.
pub fn looks_like_code(start: &[u8]) -> bool {
    let text = submitted_text(start);
    notebook::is_notebook(&text) || guess_extension(&text).is_some()
}

/// Reads the documents of one submission, which share a limit on their size.
pub struct DocumentReader {
    bytes_left: u64,
}

impl DocumentReader {
    pub fn new() -> Self {
        Self {
            bytes_left: MOST_DOCUMENT_BYTES,
        }
    }

    /// `document` is a path within `folder`.
    pub fn code_in(
        &mut self,
        kind: DocumentKind,
        folder: &Path,
        document: &str,
    ) -> io::Result<Vec<FoundCode>> {
        let text = self.read(kind, &folder.join(document))?;
        let stem = stem(document);
        let typed = match kind {
            DocumentKind::Notebook => return code_in_notebook(stem, &text),
            // Google Drive hands out Colab notebooks with no extension.
            DocumentKind::Text if notebook::is_notebook(&text) => {
                return code_in_notebook(stem, &text);
            }
            // A file such as `game.py.txt` is source that was only renamed.
            DocumentKind::Text if is_source(stem) => {
                return Ok(vec![FoundCode {
                    file_name: stem.to_owned(),
                    text,
                    doubt: ExtractionDoubt::Build,
                }]);
            }
            DocumentKind::Text => text.clone(),
            DocumentKind::Word => as_typed(&word::text_of(&text)),
            DocumentKind::Html => as_typed(&html::text_of(&text)),
        };
        let code = without_prose(&typed);
        let Some(file_name) = source_file_name(stem, &code) else {
            return Ok(Vec::new());
        };
        let doubt = if code == text {
            ExtractionDoubt::Build
        } else {
            ExtractionDoubt::All
        };
        Ok(vec![FoundCode {
            file_name,
            text: code,
            doubt,
        }])
    }

    fn read(&mut self, kind: DocumentKind, path: &Path) -> io::Result<String> {
        let file = File::open(path)?;
        // One byte more than is left shows that the limit was passed.
        let most = self.bytes_left + 1;
        let mut bytes = Vec::new();
        if kind == DocumentKind::Word {
            let mut zip = zip::ZipArchive::new(file)?;
            let body = zip.by_name("word/document.xml")?;
            body.take(most).read_to_end(&mut bytes)?;
        } else {
            (&file).take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
            // A file with no extension may be a large compiled program, which is read no further.
            if !submitted_text(&bytes).contains('\0') {
                file.take(most).read_to_end(&mut bytes)?;
            }
        }
        let size = bytes.len() as u64;
        if size > self.bytes_left {
            self.bytes_left = 0;
            return Err(io::Error::other(format!(
                "the submission's documents expand to more than {} MB",
                MOST_DOCUMENT_BYTES / MEGABYTE
            )));
        }
        self.bytes_left -= size;
        Ok(submitted_text(&bytes))
    }
}

fn code_in_notebook(stem: &str, json: &str) -> io::Result<Vec<FoundCode>> {
    let files = notebook::source_files(stem, json)?;
    let found = files.into_iter().map(|(file_name, text)| FoundCode {
        file_name,
        text,
        doubt: ExtractionDoubt::All,
    });
    Ok(found.collect())
}

/// `None` if neither the document's name nor its text shows a language.
fn source_file_name(stem: &str, code: &str) -> Option<String> {
    if is_source(stem) {
        return Some(stem.to_owned());
    }
    let extension = guess_extension(code)?;
    Some(format!("{stem}.{extension}"))
}
