//! Which version of Java a program needs. An older `javac` takes newer syntax for mistakes.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::text::pattern;

/// Something that came with a version of Java. The newest is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Need {
    pub version: u32,
    pub feature: &'static str,
}

type Table = LazyLock<Vec<(Need, Regex)>>;

/// Matched against code without its comments and literals.
static SYNTAX: Table = LazyLock::new(|| {
    table(&[
        (10, "var", r"\bvar\s+\w+\s*[=:]"),
        (
            14,
            "a switch with arrows",
            r"\b(?:case\b[^:;]*|default\s*)->",
        ),
        (16, "a record", r"\brecord\s+[A-Z]\w*\s*[(<]"),
        (
            16,
            "a pattern after instanceof",
            r"\binstanceof\s+[\w.]+\s+\w",
        ),
        (
            17,
            "a sealed type",
            r"\bsealed\s+(?:abstract\s+)?(?:class|interface)\b",
        ),
        (
            21,
            "a pattern in a switch",
            r"\bcase\s+(?:null\b|[A-Z][\w.]*(?:\s+[a-z]|\s*\())",
        ),
        (25, "import module", r"\bimport\s+module\s+\w"),
    ])
});

/// Matched against what `javac` says, since a student's own method may have the same name.
static COMPLAINTS: Table = LazyLock::new(|| {
    table(&[
        (
            11,
            "a newer method of the library",
            r"symbol: +method (?:repeat|isBlank|strip|readString)\(.*\n.*\bString\b",
        ),
        (
            15,
            "a text block",
            r#"(?:unclosed string literal|text blocks).*\n.*""""#,
        ),
        (
            15,
            "String.formatted",
            r"symbol: +method formatted\(.*\n.*\bString\b",
        ),
        (
            16,
            "Stream.toList",
            r"symbol: +method toList\(\)\n.*Stream\b",
        ),
        (
            17,
            "java.util.random",
            r"package java\.util\.random does not exist",
        ),
        (
            17,
            "Random.nextInt with two bounds",
            r"no suitable method found for nextInt\(int,int\)",
        ),
        (
            19,
            "Thread.sleep with a Duration",
            r"Duration cannot be converted to long\n.*sleep",
        ),
        (
            21,
            "a newer method of lists",
            r"symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.*\n.*List\b",
        ),
        (21, "Math.clamp", r"symbol: +method clamp\(.*\n.*\bMath\b"),
        (
            21,
            "StringBuilder.repeat",
            r"symbol: +method repeat\(.*\n.*\bStringBuilder\b",
        ),
        (
            22,
            "an unnamed variable",
            r"'_' is a keyword|unnamed variables",
        ),
        (25, "the class IO", r"symbol: +(?:variable|class) IO\b"),
        (
            25,
            "statements before super()",
            r"call to (?:super|this) must be first|flexible constructors",
        ),
    ])
});

fn table(rows: &[(u32, &'static str, &str)]) -> Vec<(Need, Regex)> {
    let row = |&(version, feature, pattern): &(u32, &'static str, &str)| {
        // Classes of ASCII alone are far quicker to compile.
        let pattern = pattern
            .replace(r"\w", "[0-9A-Za-z_]")
            .replace(r"\b", r"(?-u:\b)");
        (
            Need { version, feature },
            Regex::new(&pattern).expect("the pattern is valid"),
        )
    };
    rows.iter().map(row).collect()
}

fn newest_in(table: &Table, text: &str) -> Option<Need> {
    let found = table.iter().filter(|(_, pattern)| pattern.is_match(text));
    found.map(|(need, _)| *need).max()
}

pub(super) fn of_code(code: &str, is_compact: bool) -> Option<Need> {
    let compact = is_compact.then_some(Need {
        version: 25,
        feature: "a main method outside any class",
    });
    compact.or_else(|| newest_in(&SYNTAX, code))
}

/// Any `javac` takes such a `main`, but an older `java` will not start it.
pub(super) fn of_main(code: &str) -> Option<Need> {
    let classic =
        pattern!(r"(?:public[ \t\n]+static|static[ \t\n]+public)[a-z \t\n]+main[ \t\n]*\([^)]");
    (!classic.is_match(code)).then_some(Need {
        version: 25,
        feature: "a main method that is not public and static",
    })
}

pub(super) fn of_complaint(words: &str) -> Option<Need> {
    newest_in(&COMPLAINTS, words)
}

/// The releases to try, if `javac` objects to a name that has since become a keyword.
pub(super) fn older_releases(words: &str) -> &'static [&'static str] {
    let is_reserved =
        pattern!("as of release|restricted (?:identifier|type)|underscore|keyword '_'");
    if is_reserved.is_match(words) {
        &["11", "8"]
    } else {
        &[]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn syntax_names_its_version() {
        for (code, version) in [
            ("record Roll(int face) {}", Some(16)),
            ("switch (face) { case 1, 2 -> go(); }", Some(14)),
            ("switch (it) { case Roll roll -> go(); }", Some(21)),
            ("if (it instanceof Roll roll) go();", Some(16)),
            ("import module java.base;", Some(25)),
            ("void record(int var) { record(var); }", None),
            (
                "switch (face) { case EYE: run(() -> go()); default: }",
                None,
            ),
            ("if (it instanceof Roll && ok) go();", None),
        ] {
            assert_eq!(of_code(code, false).map(|it| it.version), version, "{code}");
        }
    }

    #[test]
    fn a_missing_method_names_a_version_only_if_it_is_the_librarys() {
        let missing = |place| {
            let words =
                format!("  symbol:   method getFirst()\n  location: variable it of type {place}\n");
            of_complaint(&words).map(|it| it.version)
        };
        assert_eq!(
            [missing("List<Integer>"), missing("Player")],
            [Some(21), None]
        );
    }
}
