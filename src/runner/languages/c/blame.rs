//! Whose fault it is that a C or C++ program does not build.
//!
//! A program that needs a newer standard, a library that is not here, or Windows is not at fault.

use crate::base::text::pattern;
use crate::intake::{Source, Unrunnable};
use crate::runner::compile::build_failure;

pub struct CompilerErrors<'a> {
    /// From the usual compiler and standard, without the hooks.
    pub usual: &'a str,
    /// From the newest compiler and standard.
    pub newest: &'a str,
}

pub fn blame(errors: &CompilerErrors, sources: &[Source]) -> Unrunnable {
    let excuse = needs_newer_standard(errors.newest)
        .or_else(|| needs_library(errors.usual, sources))
        .or_else(|| needs_windows(errors.usual, sources))
        .or_else(|| compiler_is_broken(errors.usual));
    match excuse {
        Some(reason) => Unrunnable::Ungraded(reason),
        None => build_failure(errors.usual),
    }
}

fn needs_newer_standard(errors: &str) -> Option<String> {
    // In each pattern, whichever group matches is the name that the compiler lacks.
    let standards = [
        (
            "C++20",
            pattern!(
                r"error: '?(format)(?:: No such file|' file not found)|(import)[’'] does not name a type"
            ),
        ),
        (
            "C++23",
            pattern!(
                r"error: '?(print|generator|expected|flat_map|flat_set|mdspan)(?:: No such file|' file not found)|[‘'](println|print|to|contains|fold_left|enumerate|zip|chunk|slide|repeat|join_with)[’'] is not a member of [‘']std|expected identifier before [‘'](this)[’']"
            ),
        ),
        (
            "C23",
            pattern!(r"[‘'](nullptr|constexpr)[’'] undeclared|unknown type name [‘'](constexpr)"),
        ),
    ];
    standards.into_iter().find_map(|(standard, error)| {
        let groups = error.captures(errors)?;
        let name = groups.iter().skip(1).flatten().next()?.as_str();
        Some(format!(
            "it needs {standard} for `{name}`, which no installed compiler has"
        ))
    })
}

/// A missing header in angle brackets is a library's. In quotes, it is a file that the student forgot.
fn needs_library(errors: &str, sources: &[Source]) -> Option<String> {
    let not_found = pattern!(r"fatal error: '?([^':\n]+)(?:: No such file|' file not found)");
    let header = format!("<{}>", &not_found.captures(errors)?[1]);
    let lower_case = header.to_lowercase();
    let is_in_brackets = sources
        .iter()
        .any(|source| source.text.to_lowercase().contains(&lower_case));
    is_in_brackets.then(|| format!("it includes {header}, which is not installed"))
}

fn needs_windows(errors: &str, sources: &[Source]) -> Option<String> {
    let windows_code = pattern!(
        r"(?i-u)<(?:windows|conio)\.h>|\b(?:scanf|strcpy|strcat|sprintf|printf|gets|localtime|fopen|rand)_s\b|\b_tmain\b"
    );
    let windows_name = pattern!(
        r"[‘'`]_?(?:itoa|strupr|strlwr|strrev|stricmp|strcmpi|strnicmp|getch|getche|Sleep|_sleep|_int64)[’']"
    );
    let unknown_name = pattern!(
        "not declared|undeclared|undefined reference|Undefined symbols|not name a type|unknown type"
    );
    let error = errors.lines().find(|line| unknown_name.is_match(line))?;
    let is_for_windows = windows_name.is_match(error)
        || sources
            .iter()
            .any(|source| windows_code.is_match(&source.code()));
    is_for_windows.then(|| {
        format!(
            "it is written for Windows, and does not build here: {}",
            error.trim()
        )
    })
}

fn compiler_is_broken(errors: &str) -> Option<String> {
    let lacks_a_part = pattern!("cannot execute|cannot find (?:-l|S?crt|'ld')").is_match(errors);
    let first_line = errors.lines().next().unwrap_or("");
    lacks_a_part.then(|| format!("the compiler does not work: {first_line}"))
}
