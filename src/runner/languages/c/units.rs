//! Which files of a C or C++ submission make up the program.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::base::text::pattern;
use crate::intake::is_header;
use crate::intake::source::{Source, reachable};

/// One source file, with what it includes.
pub(super) struct Unit {
    has_main: bool,
    pub own: Vec<usize>,
    /// Headers as they are written, with the file that each means, if it is the submission's.
    pub headers: Vec<(String, Option<usize>)>,
}

static INCLUDE: LazyLock<&Regex> =
    LazyLock::new(|| pattern!(r#"#[ \t]*include[ \t]*(["<])([^">\n]+)[">]"#));

/// The submission's file that an `#include` means.
fn own_file(include: &Captures, source: &Source, sources: &[Source]) -> Option<usize> {
    let name = include[2].rsplit(['/', '\\']).next()?;
    let is_quoted = &include[1] == "\"";
    let matches = |other: &Source| {
        other.file_name() == name || (is_quoted && other.file_name().eq_ignore_ascii_case(name))
    };
    (0..sources.len())
        .filter(|&file| matches(&sources[file]))
        .min_by_key(|&file| {
            (
                sources[file].folder() != source.folder(),
                sources[file].file_name() != name,
            )
        })
}

/// Respells each `#include` that only Windows would find, where case and the kind of slash do not
/// matter.
pub(super) fn with_true_includes(
    text: &str,
    source: &Source,
    sources: &[Source],
    root: &Path,
) -> String {
    let respell = |found: &Captures| {
        let header = found[2].replace('\\', "/");
        let is_found = |folder: &str| root.join(folder).join(&found[2]).is_file();
        // Some libraries have capitals, but only in headers that lie in a folder.
        let is_standard = &found[1] == "<" && (!header.contains('/') || header != found[2])
            || pattern!(r"(?i-u)^(?:std(?:io|lib|bool)|string|time|math|ctype)\.h$")
                .is_match(&header);
        let is_stand_in = (super::STAND_INS.iter()).any(|it| header.eq_ignore_ascii_case(it.0));
        match own_file(found, source, sources) {
            _ if sources.iter().map(Source::folder).any(is_found) => found[0].to_owned(),
            Some(file) if &found[1] == "\"" => {
                format!("#include \"{}\"", root.join(&sources[file].path).display())
            }
            None if is_standard || is_stand_in => format!("#include <{}>", header.to_lowercase()),
            _ => found[0].to_owned(),
        }
    };
    INCLUDE.replace_all(text, respell).into_owned()
}

pub(super) fn survey(source: &Source, sources: &[Source]) -> Unit {
    let code = source.code();
    let headers: Vec<(String, Option<usize>)> = (INCLUDE.captures_iter(&code))
        .map(|found| (found[2].to_owned(), own_file(&found, source, sources)))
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
