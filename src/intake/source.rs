//! Source files, and the guesses about them that every language needs: which are tests or drafts,
//! and which is likeliest to start the program.

use std::cmp::Reverse;
use std::collections::HashSet;

use regex::Captures;

use super::files::{extension, file_name, stem};
use crate::base::text::pattern;

const TEST_WORDS: [&str; 7] = [
    "test", "tests", "tester", "testing", "unittest", "conftest", "setup",
];
/// The last three are here because an archive among loose files unpacks into a folder of its own
/// name, and is likely to be a backup of those files.
const DRAFT_WORDS: [&str; 12] = [
    "old", "backup", "bak", "copy", "draft", "scratch", "temp", "example", "demo", "zip", "tar",
    "tgz",
];

/// A file named `main` that brings in no more code than this may be an IDE's untouched template,
/// which must not beat the game beside it. The size lies between a template's and a whole game's.
const LARGEST_TEMPLATE_BYTES: usize = 1000;

/// One source file of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Relative to the submission, with `/` between its parts.
    pub path: String,
    pub text: String,
}

/// How likely a file is to start the program. The greatest is the likeliest, and each field counts
/// for more than all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EntryPointRank {
    is_not_test: bool,
    is_not_draft: bool,
    is_named_main: bool,
    reached_bytes: usize,
    shorter_path: Reverse<usize>,
    earlier_path: Reverse<String>,
}

impl Source {
    pub fn file_name(&self) -> &str {
        file_name(&self.path)
    }

    pub fn stem(&self) -> &str {
        stem(&self.path)
    }

    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// The text of a C, C++, Java or Rust file, with a space for each comment and literal.
    pub fn code(&self) -> String {
        let comment_or_literal = pattern!(
            r####"(?sx)
            //[^\n]* | /\*.*?\*/                                    # Comments.
            | (?-u:\b)R"\(.*?\)"                                    # A raw string in C++.
            | (?-u:\b)r\#\#".*?"\#\# | (?-u:\b)r\#".*?"\#           # Raw strings in Rust.
            | """.*?"""                                             # A text block in Java.
            | (?<include> \#[\ \t]*include[\ \t]*(?: "[^"\n]*" | <[^>\n]*> ))
            | "(?:[^"\\]|\\.)*"                                     # A string.
            | '(?:[^'\\\n]|\\[^\n][0-9a-fA-F{}]*)'                  # A character.
            "####
        );
        // An include is matched only so that its file name is not taken for a string.
        let replacement = |found: &Captures| match found.name("include") {
            Some(include) => include.as_str().to_owned(),
            None => " ".to_owned(),
        };
        comment_or_literal
            .replace_all(&self.text, replacement)
            .into_owned()
    }

    /// Whether the path has one of these words: `src/GameTest.java` has `game` and `test`.
    fn path_has_word(&self, wanted: &[&str]) -> bool {
        let mut words = pattern!("[A-Z]?[a-z]+|[A-Z]+").find_iter(&self.path);
        words.any(|word| wanted.contains(&word.as_str().to_lowercase().as_str()))
    }

    pub fn is_test(&self) -> bool {
        // A "test mode" is the program itself, speaking the protocol.
        self.path_has_word(&TEST_WORDS) && !self.path_has_word(&["mode"])
    }

    pub fn is_draft(&self) -> bool {
        self.path_has_word(&DRAFT_WORDS)
    }

    /// Whether the two files have the same extension, and each shares over half of its lines.
    pub fn is_version_of(&self, other: &Self) -> bool {
        if extension(&self.path) != extension(&other.path) {
            return false;
        }
        let own_lines = self.distinct_lines();
        let other_lines = other.distinct_lines();
        let shared = own_lines.intersection(&other_lines).count();
        2 * shared > own_lines.len().max(other_lines.len())
    }

    fn distinct_lines(&self) -> HashSet<&str> {
        let lines = self.text.lines().map(str::trim);
        lines.filter(|line| !line.is_empty()).collect()
    }

    /// Orders the candidates for the entry point, the likeliest greatest. `reached_bytes` is the size
    /// of the code that this file brings in, itself included.
    pub fn rank(&self, reached_bytes: usize) -> impl Ord + use<> {
        // Python's `__main__.py` counts too.
        let is_named_main = self.stem().trim_matches('_').eq_ignore_ascii_case("main");
        EntryPointRank {
            is_not_test: !self.is_test(),
            is_not_draft: !self.is_draft(),
            is_named_main: is_named_main && reached_bytes > LARGEST_TEMPLATE_BYTES,
            reached_bytes,
            shorter_path: Reverse(self.path.len()),
            earlier_path: Reverse(self.path.clone()),
        }
    }
}

/// The identifiers in a piece of code.
pub fn identifiers(code: &str) -> HashSet<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')
        .collect()
}

/// The index of every file that the file `start` uses, directly or not, nearest first. `start`
/// itself comes first of all. `used_by` gives the files that one file uses directly.
pub fn reachable<I: IntoIterator<Item = usize>>(
    start: usize,
    mut used_by: impl FnMut(usize) -> I,
) -> Vec<usize> {
    let mut found = vec![start];
    let mut visited = 0;
    while let Some(&file) = found.get(visited) {
        visited += 1;
        for used in used_by(file) {
            if !found.contains(&used) {
                found.push(used);
            }
        }
    }
    found
}
