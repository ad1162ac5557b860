//! The names that learning management systems give to what they download. Each system has a file.

mod blackboard;
mod brightspace;
mod canvas;
pub mod gradescope;
mod merge;
mod moodle;
mod student;

pub use merge::{StudentItem, merge};
pub use student::{Lms, ParsedName, Student};

/// The name of a file or folder at the top of a download.
#[derive(Clone, Copy)]
pub struct DownloadName<'a> {
    pub text: &'a str,
    pub is_file: bool,
}

/// Reads one name by itself. `None` if it has no system's form.
pub fn parse_name(name: DownloadName) -> Option<ParsedName> {
    parse_names(&[name]).pop().flatten()
}

/// Reads all the names of a download together, since some can be split in several ways, and the
/// others show which way is meant.
pub fn parse_names(names: &[DownloadName]) -> Vec<Option<ParsedName>> {
    let texts: Vec<&str> = names.iter().map(|name| name.text).collect();
    let mut parsed = Vec::new();
    for (text, as_blackboard) in texts.iter().zip(blackboard::parse_names(&texts)) {
        let found = moodle::parse_name(text)
            .or(as_blackboard)
            .or_else(|| brightspace::parse_name(text));
        parsed.push(found);
    }

    // Canvas's form is the loosest, so it is tried last. Its downloads have no folders.
    let unread_files: Vec<usize> = (0..names.len())
        .filter(|&index| names[index].is_file && parsed[index].is_none())
        .collect();
    let unread_texts: Vec<&str> = unread_files.iter().map(|&index| texts[index]).collect();
    for (index, as_canvas) in unread_files
        .into_iter()
        .zip(canvas::parse_names(&unread_texts))
    {
        parsed[index] = as_canvas;
    }
    parsed
}
