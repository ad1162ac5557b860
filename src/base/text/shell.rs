//! Quotes the commands that reports give people to paste into a shell.

use std::ffi::OsStr;

use super::escape::one_line;
use super::matching::pattern;
use super::phrases::join;

/// A command that can be pasted into this system's shell, whatever the names in it.
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    join(words.into_iter().map(shell_word), " ")
}

/// One argument of such a command.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    if cfg!(windows) {
        powershell_word(&word.as_ref().to_string_lossy())
    } else {
        bash_word(word)
    }
}

fn powershell_word(word: &str) -> String {
    // PowerShell takes a comma for a list and `@` for a table, so those need quotes here.
    let is_safe = |c: char| c.is_alphanumeric() || r"_-./\:+=".contains(c);
    // It also cuts `-a.b` in two, and keeps a bare `--` for itself.
    let is_misread = word == "--" || (word.starts_with('-') && word.contains(['.', ':']));
    if !word.is_empty() && word.chars().all(is_safe) && !is_misread {
        return word.to_owned();
    }
    // A quote is escaped by doubling it, and curly quotes count as quotes.
    let line = one_line(word);
    let escaped = pattern!("['‘’‚‛]").replace_all(&line, "$0$0");
    format!("'{escaped}'")
}

pub fn bash_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let is_safe = |c: char| c.is_alphanumeric() || "_-./,:+@%=".contains(c);
    let is_printable = |text: &str| one_line(text) == text;
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_safe) => text.to_owned(),
        Some(text) if is_printable(text) => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_stay_text_in_a_command() {
        let line = super::shell_line(["a.py", "it's $(x)", "", "a\n'b"]);
        assert_eq!(line, r"a.py 'it'\''s $(x)' '' $'a\n\'b'");
        let words =
            [r"C:\zoë\a.py", "it's $x", "a,b", "‘", "--only=a.py", ""].map(super::powershell_word);
        assert_eq!(
            words.join(" "),
            r"C:\zoë\a.py 'it''s $x' 'a,b' '‘‘' '--only=a.py' ''"
        );
    }
}
