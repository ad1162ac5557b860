//! Indents, wraps and cuts text. Nothing here escapes it, since it may be styled already.

/// Puts a margin before each line.
pub fn indented(text: &str, margin: &str) -> String {
    let mut indented = String::new();
    for line in text.lines() {
        indented += format!("{margin}{line}").trim_end();
        indented.push('\n');
    }
    indented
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

/// At most `most` characters of a text, with a mark where it was cut.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
