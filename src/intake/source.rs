//! Source files: their decoding, and enough lexing to tell code from comments and strings.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::files::extension;
use crate::base::text::pattern;

/// One source file of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// Relative to the submission, with `/` between its parts.
    pub path: String,
    pub text: String,
}

static COMMENT_OR_LITERAL: LazyLock<&Regex> = LazyLock::new(|| {
    pattern!(
        r####"(?sx) //[^\n]* | /\*.*?\*/
        | (?-u:\b)R"\(.*?\)" | (?-u:\b)r\#\#".*?"\#\# | (?-u:\b)r\#".*?"\# | """.*?"""
        | (?<include> \#[\ \t]*include[\ \t]*(?: "[^"\n]*" | <[^>\n]*> ))
        | "(?:[^"\\]|\\.)*" | '(?:[^'\\\n]|\\[^\n][0-9a-fA-F{}]*)'"####
    )
});

impl Source {
    pub(crate) fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or(&self.path)
    }

    pub(crate) fn stem(&self) -> &str {
        self.file_name()
            .rsplit_once('.')
            .map_or(self.file_name(), |(stem, _)| stem)
    }

    pub(crate) fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// The text of a C, C++, Java or Rust file without its comments and literals.
    pub(crate) fn code(&self) -> String {
        let keep_includes = |found: &Captures| {
            found
                .name("include")
                .map_or(" ", |line| line.as_str())
                .to_owned()
        };
        COMMENT_OR_LITERAL
            .replace_all(&self.text, keep_includes)
            .into_owned()
    }

    /// Whether its path has one of these words: `src/GameTest.java` has `game` and `test`.
    fn is_named(&self, wanted: &[&str]) -> bool {
        let mut words = pattern!("[A-Z]?[a-z]+|[A-Z]+").find_iter(&self.path);
        words.any(|word| wanted.contains(&word.as_str().to_lowercase().as_str()))
    }

    /// A "test mode" is the program itself, speaking the protocol.
    pub(crate) fn is_test(&self) -> bool {
        self.is_named(&[
            "test", "tests", "tester", "testing", "unittest", "conftest", "setup",
        ]) && !self.is_named(&["mode"])
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.is_named(&[
            "old", "backup", "bak", "copy", "draft", "scratch", "temp", "example", "demo", "zip",
            "tar", "tgz",
        ])
    }

    /// Whether the two are in one language, and share most of their lines.
    pub(crate) fn is_version_of(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|source| {
            let lines = source.text.lines().map(str::trim);
            lines
                .filter(|line| !line.is_empty())
                .collect::<HashSet<_>>()
        });
        extension(&self.path) == extension(&other.path)
            && 2 * own.intersection(&theirs).count() > own.len().max(theirs.len())
    }

    /// Orders candidates for the entry point, the likeliest greatest. `reach` is the size of the
    /// code that it brings in, itself included.
    pub(crate) fn rank(&self, reach: usize) -> impl Ord + use<> {
        // An IDE's untouched `main` template must not beat the game beside it.
        let is_main = self.stem().trim_matches('_').eq_ignore_ascii_case("main") && reach > 1000;
        (
            !self.is_test(),
            !self.is_draft(),
            is_main,
            reach,
            std::cmp::Reverse((self.path.len(), self.path.clone())),
        )
    }
}

/// The identifiers in a piece of code.
pub(crate) fn identifiers(code: &str) -> HashSet<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')
        .collect()
}

/// All that can be reached from `start`, which comes first.
pub(crate) fn reachable<I: IntoIterator<Item = usize>>(
    start: usize,
    mut next: impl FnMut(usize) -> I,
) -> Vec<usize> {
    let mut found = vec![start];
    let mut done = 0;
    while let Some(&item) = found.get(done) {
        done += 1;
        for other in next(item) {
            if !found.contains(&other) {
                found.push(other);
            }
        }
    }
    found
}
