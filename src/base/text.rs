//! Small helpers for text that people read.

/// Writes out control and invisible characters, so that untrusted text cannot steer a terminal
/// or hide a difference. Line breaks stay.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let hidden = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        // Persian and emoji need these joiners, and no ASCII letter does.
        let joins =
            matches!(c, '\u{200c}' | '\u{200d}') && shown.ends_with(|last: char| !last.is_ascii());
        if c != '\n' && (c.is_control() || hidden && !joins) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Puts a margin before each line. It escapes nothing, since the text may be styled already.
pub fn indented(text: &str, margin: &str) -> String {
    let line = |line: &str| format!("{margin}{line}").trim_end().to_owned() + "\n";
    text.lines().map(line).collect()
}

/// As [`visible`], for a name that must stay on one line.
pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "\\n")
}

pub fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// "a, b, c", or the first few and how many more there are.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let shown = join(items.by_ref().take(10), ", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// One Unicode form for names that look the same: a Mac may store `ë` as `e` and an accent.
pub fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// A hash in hexadecimal, which tells one content from another.
pub fn digest(content: impl AsRef<[u8]>) -> String {
    blake3::hash(content.as_ref()).to_string()
}

/// Lower case without separators, so that `Elder-Sign` and `elder_sign` compare equal.
pub fn squeeze(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-'))
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// "1 case", "2 cases".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "none", "one", and so on to "twelve"; then digits.
pub fn in_words(count: usize) -> String {
    let mut words =
        "none one two three four five six seven eight nine ten eleven twelve".split(' ');
    words.nth(count).map_or(count.to_string(), str::to_owned)
}

/// Reads `42`, `042`, `1_000`, `0x2a` and `42.0`.
pub fn whole_number(text: &str) -> Option<u64> {
    let digits = text.trim().replace('_', "");
    match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None => digits.strip_suffix(".0").unwrap_or(&digits).parse().ok(),
    }
}

/// Breaks a text at spaces, into lines of at most `width` characters where its words allow.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The known word that `word` most likely misspells, as "; did you mean `x`?", or nothing.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = squeeze(&clipped(word, 100));
    let likeness = |other: &str| {
        let other = squeeze(other);
        let slips = strsim::damerau_levenshtein(&word, &other);
        let close = slips <= other.len().div_ceil(4) && slips < other.len();
        strsim::jaro_winkler(&word, &other) + f64::from(u8::from(close))
    };
    known
        .into_iter()
        .map(|other| (likeness(other), other))
        .filter(|(score, _)| *score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, other)| format!("; did you mean `{other}`?"))
        .unwrap_or_default()
}

/// A user's value in backquotes, on one line and of modest length.
pub fn quoted(value: &str) -> String {
    format!("`{}`", one_line(&clipped(value, 100)))
}

/// Says that `word` is no `kind`, with the likeliest correction, or else all that are allowed.
pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let mut advice = did_you_mean(word, known.iter().copied());
    if advice.is_empty() {
        advice = format!("; use one of {}", known.join(", "));
    }
    format!("unknown {kind} {}{advice}", quoted(word))
}

/// At most `most` characters of a text, with a mark where it was cut.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// One argument of a command to copy into this system's shell.
pub fn shell_word(word: impl AsRef<std::ffi::OsStr>) -> String {
    match cfg!(windows) {
        true => powershell_word(&word.as_ref().to_string_lossy()),
        false => bash_word(word),
    }
}

/// PowerShell takes a comma for a list, `@` for a table and curly quotes for straight ones.
fn powershell_word(word: &str) -> String {
    let bare = |c: char| c.is_alphanumeric() || r"_-./\:+=".contains(c);
    // It also cuts `-a.b` in two, and keeps a bare `--` for itself.
    let is_misread = word == "--" || word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(bare) && !is_misread {
        return word.to_owned();
    }
    format!(
        "'{}'",
        pattern!("['‘’‚‛]").replace_all(&one_line(word), "$0$0")
    )
}

pub fn bash_word(word: impl AsRef<std::ffi::OsStr>) -> String {
    let word = word.as_ref();
    let bare = |c: char| c.is_alphanumeric() || "_-./,:+@%=".contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(bare) => text.to_owned(),
        Some(text) if one_line(text) == text => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// A command that can be pasted into a shell, whatever the names in it.
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>) -> String {
    join(words.into_iter().map(shell_word), " ")
}

/// A path as it is printed.
pub fn path_text(path: &std::path::Path) -> String {
    one_line(&path.to_string_lossy())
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
