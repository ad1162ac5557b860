//! Whose fault it is that a program does not build.

use crate::base::text::pattern;
use crate::intake::Trouble;
use crate::intake::source::Source;
use crate::runner::tools;

/// The standard that has what the compiler lacks, from its complaint under its newest standard.
fn standard_needed(complaint: &str) -> Option<(&'static str, String)> {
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
    standards.into_iter().find_map(|(standard, words)| {
        let name = words.captures(complaint)?.iter().skip(1).flatten().next()?;
        Some((standard, name.as_str().to_owned()))
    })
}

/// A program that needs another system, a newer standard or a library that is not here is not at
/// fault. `complaints` are from the usual way of building, and from the newest.
pub(super) fn blame([complaint, newest]: [&str; 2], sources: &[Source]) -> Trouble {
    if let Some((standard, name)) = standard_needed(newest) {
        return Trouble::Ungraded(format!(
            "it needs {standard} for `{name}`, which no installed compiler has"
        ));
    }
    let not_found = pattern!(r"fatal error: '?([^':\n]+)(?:: No such file|' file not found)");
    if let Some(found) = not_found.captures(complaint)
        && let header = format!("<{}>", found[1].to_lowercase())
        && (sources.iter()).any(|source| source.text.to_lowercase().contains(&header))
    {
        return Trouble::Ungraded(format!(
            "it includes <{}>, which is not installed",
            &found[1]
        ));
    }
    let for_windows = pattern!(
        r"(?i-u)<(?:windows|conio)\.h>|\b(?:scanf|strcpy|strcat|sprintf|printf|gets|localtime|fopen|rand)_s\b|\b_tmain\b"
    );
    let windows_name = pattern!(
        r"[‘'`]_?(?:itoa|strupr|strlwr|strrev|stricmp|strcmpi|strnicmp|getch|getche|Sleep|_sleep|_int64)[’']"
    );
    let unknown_name = pattern!(
        "not declared|undeclared|undefined reference|Undefined symbols|not name a type|unknown type"
    );
    let first_line = complaint.lines().next().unwrap_or("");
    match complaint.lines().find(|line| unknown_name.is_match(line)) {
        Some(line)
            if windows_name.is_match(line)
                || sources.iter().any(|it| for_windows.is_match(&it.code())) =>
        {
            Trouble::Ungraded(format!(
                "it is written for Windows, and does not build here: {}",
                line.trim()
            ))
        }
        _ if pattern!("cannot execute|cannot find (?:-l|S?crt|'ld')").is_match(complaint) => {
            Trouble::Ungraded(format!("the compiler does not work: {first_line}"))
        }
        _ => tools::complaint(complaint),
    }
}
