//! Which version of Java a program needs. An older `javac` takes newer syntax for mistakes.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::text::pattern;

/// A feature that came with a version of Java. The newest feature is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JavaRequirement {
    pub version: u32,
    pub feature: &'static str,
}

pub const COMPACT_FILE: JavaRequirement = JavaRequirement {
    version: 25,
    feature: "a main method outside any class",
};

/// A pattern that shows that a program uses a feature.
struct FeaturePattern {
    requirement: JavaRequirement,
    pattern: Regex,
}

/// These are matched against code without its comments and literals.
static SYNTAX: LazyLock<Vec<FeaturePattern>> = LazyLock::new(|| {
    feature_patterns(&[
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

/// These are matched against what `javac` says, since a student's own method may have the same name.
static ERRORS: LazyLock<Vec<FeaturePattern>> = LazyLock::new(|| {
    feature_patterns(&[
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

/// Each row is a version, the feature's name, and its pattern.
fn feature_patterns(rows: &[(u32, &'static str, &str)]) -> Vec<FeaturePattern> {
    let compile = |&(version, feature, pattern): &(u32, &'static str, &str)| {
        // Classes of ASCII alone are far quicker to compile.
        let pattern = pattern
            .replace(r"\w", "[0-9A-Za-z_]")
            .replace(r"\b", r"(?-u:\b)");
        FeaturePattern {
            requirement: JavaRequirement { version, feature },
            pattern: Regex::new(&pattern).expect("the pattern is valid"),
        }
    };
    rows.iter().map(compile).collect()
}

fn newest_feature_in(text: &str, features: &[FeaturePattern]) -> Option<JavaRequirement> {
    features
        .iter()
        .filter(|feature| feature.pattern.is_match(text))
        .map(|feature| feature.requirement)
        .max()
}

pub fn required_by_syntax(code: &str) -> Option<JavaRequirement> {
    newest_feature_in(code, &SYNTAX)
}

/// Any `javac` takes a `main` that is not public and static, but an older `java` will not start it.
pub fn required_by_main(code: &str) -> Option<JavaRequirement> {
    let classic =
        pattern!(r"(?:public[ \t\n]+static|static[ \t\n]+public)[a-z \t\n]+main[ \t\n]*\([^)]");
    (!classic.is_match(code)).then_some(JavaRequirement {
        version: 25,
        feature: "a main method that is not public and static",
    })
}

pub fn required_by_errors(errors: &str) -> Option<JavaRequirement> {
    newest_feature_in(errors, &ERRORS)
}

/// The releases to try, if `javac` objects to a name that has since become a keyword.
pub fn older_releases_to_try(errors: &str) -> &'static [&'static str] {
    let is_reserved =
        pattern!("as of release|restricted (?:identifier|type)|underscore|keyword '_'");
    if is_reserved.is_match(errors) {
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
            assert_eq!(
                required_by_syntax(code).map(|required| required.version),
                version,
                "{code}"
            );
        }
    }

    #[test]
    fn a_missing_method_names_a_version_only_if_it_is_the_librarys() {
        let missing = |place| {
            let errors =
                format!("  symbol:   method getFirst()\n  location: variable it of type {place}\n");
            required_by_errors(&errors).map(|required| required.version)
        };
        assert_eq!(
            [missing("List<Integer>"), missing("Player")],
            [Some(21), None]
        );
    }
}
