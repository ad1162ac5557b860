//! Which files of a C or C++ submission make up the program.

use std::collections::BTreeSet;

use super::super::is_header;
use crate::program::run::source::{Source, pattern, reachable};

/// One source file, with what it includes.
pub(super) struct Unit {
    has_main: bool,
    pub own: Vec<usize>,
    /// Headers as they are written, with the file that each means, if it is the submission's.
    pub headers: Vec<(String, Option<usize>)>,
}

pub(super) fn survey(source: &Source, sources: &[Source]) -> Unit {
    let code = source.code();
    let find = |header: &str, quoted: bool| {
        let name = header.rsplit(['/', '\\']).next().unwrap_or(header);
        let matches = |other: &Source| {
            other.file_name() == name || (quoted && other.file_name().eq_ignore_ascii_case(name))
        };
        (0..sources.len())
            .filter(|&file| matches(&sources[file]))
            .min_by_key(|&file| sources[file].folder() != source.folder())
    };
    let headers: Vec<(String, Option<usize>)> = pattern!(r#"#[ \t]*include[ \t]*(["<])([^">\n]+)"#)
        .captures_iter(&code)
        .map(|found| (found[2].to_owned(), find(&found[2], &found[1] == "\"")))
        .collect();
    Unit {
        has_main: pattern!(r"(?:^|[ \t\n;}])main[ \t\n]*\([^()]*\)[^;{()]*\{").is_match(&code),
        own: headers.iter().filter_map(|(_, file)| *file).collect(),
        headers,
    }
}

/// The files to compile, the one with `main` first.
pub(super) fn choose(sources: &[Source], units: &[Unit]) -> Vec<usize> {
    let included = |file| reachable(file, |file| units[file].own.clone());
    let compilable = || (0..sources.len()).filter(|&file| !is_header(&sources[file].path));
    let with_companions = |entry: usize| {
        let others: Vec<usize> = compilable()
            .filter(|&file| file != entry && !units[file].has_main)
            .collect();
        let inside: BTreeSet<usize> = others
            .iter()
            .chain([&entry])
            .flat_map(|&file| included(file).split_off(1))
            .collect();
        let mut files = vec![entry];
        let mut others: Vec<usize> = others
            .into_iter()
            .filter(|file| !inside.contains(file))
            .collect();
        // Of two files with one name, the copy further from the entry point is left out.
        others.sort_by_key(|&file| {
            (
                sources[file].folder() != sources[entry].folder(),
                sources[file].is_test(),
            )
        });
        for file in others {
            if files
                .iter()
                .all(|&taken| sources[taken].file_name() != sources[file].file_name())
            {
                files.push(file);
            }
        }
        files
    };
    let entry = compilable().max_by_key(|&file| {
        let reach = included(file)
            .iter()
            .map(|&file| sources[file].text.len())
            .sum();
        (units[file].has_main, sources[file].rank(reach))
    });
    entry.map(with_companions).unwrap_or_default()
}
