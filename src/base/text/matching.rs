//! Recognises the same word, number or content, however it was typed.

use unicode_normalization::UnicodeNormalization;

/// One Unicode form for names that look the same: a Mac may store `ë` as `e` and an accent.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Lower case without separators: both `Elder-Sign` and `elder_sign` become `eldersign`.
pub fn squeeze(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-'))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whether two words differ only in letter case and separators.
pub fn is_same_word(a: &str, b: &str) -> bool {
    squeeze(a) == squeeze(b)
}

/// Reads `42`, `042`, `1_000`, `0x2a` and `42.0`.
pub fn whole_number(text: &str) -> Option<u64> {
    let digits = text.trim().replace('_', "");
    match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None => digits.strip_suffix(".0").unwrap_or(&digits).parse().ok(),
    }
}

/// A hash in hexadecimal, which tells one content from another.
pub fn digest(content: impl AsRef<[u8]>) -> String {
    blake3::hash(content.as_ref()).to_string()
}

/// A regular expression that is compiled at its first use.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}
pub(crate) use pattern;
