//! Commands that can be pasted into a shell, whatever the names in them.

use std::fmt::Write;

use crate::text::one_line;

pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    crate::text::join(words.into_iter().map(|word| quoted(word.as_ref())), " ")
}

fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-./=:,+@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if one_line(word) == word {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        let mut escaped = String::new();
        for byte in word.bytes() {
            if is_plain(char::from(byte)) {
                escaped.push(char::from(byte));
            } else {
                let _ = write!(escaped, "\\x{byte:02x}");
            }
        }
        format!("$'{escaped}'")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_stay_text() {
        let line = super::shell_line(["a.py", "it's $(x)", "", "a\nb"]);
        assert_eq!(line, r"a.py 'it'\''s $(x)' '' $'a\x0ab'");
    }
}
