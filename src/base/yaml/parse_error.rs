//! serde_yaml's errors, in words for whoever typed the file.

use crate::base::text::{quoted, unknown};

/// Each of serde's phrases with ours. They are replaced in order, so the second makes the next three.
const PLAINER_PHRASES: [(&str, &str); 7] = [
    ("missing field", "missing key"),
    ("invalid type: ", "found "),
    ("found sequence", "found a list"),
    ("found map", "found keys and values"),
    ("found unit value", "found nothing"),
    ("expected a sequence", "expected a list"),
    ("expected a string", "expected a single value"),
];

pub struct ParseError {
    /// The byte of the text that is at fault.
    pub offset: usize,
    pub message: String,
}

pub fn explain(text: &str, error: &serde_yaml::Error) -> ParseError {
    let error = split_off_position(error);
    let offset = text.floor_char_boundary(error.offset);
    let message = unknown_word_message(&error.message)
        .unwrap_or_else(|| plainer_message(error.message, &text[offset..]));
    ParseError { offset, message }
}

/// serde_yaml puts the position in its message, but our errors show it in their own way.
fn split_off_position(error: &serde_yaml::Error) -> ParseError {
    let mut message = error.to_string();
    let mut offset = 0;
    if let Some(location) = error.location() {
        let position = format!(" at line {} column {}", location.line(), location.column());
        message = message.replacen(&position, "", 1);
        offset = location.index();
    }
    // A forbidden character is met before lines are counted, and has only an offset.
    if let Some((fault, position)) = message.rsplit_once(" at position ")
        && let Ok(position) = position.parse()
    {
        offset = position;
        message = fault.to_owned();
    }
    ParseError { offset, message }
}

/// Rewords a message such as "unknown field `sed`, expected `seed` or `dice`", with a suggestion.
fn unknown_word_message(message: &str) -> Option<String> {
    for (serde_words, kind) in [("unknown field `", "key"), ("unknown variant `", "value")] {
        if let Some((_, rest)) = message.split_once(serde_words)
            && let Some((word, expected)) = rest.rsplit_once("`, expected")
        {
            let in_backquotes = expected.split('`').skip(1).step_by(2);
            return Some(unknown(kind, word, in_backquotes));
        }
    }
    None
}

/// `from_fault` is the file's text from the fault on.
fn plainer_message(mut message: String, from_fault: &str) -> String {
    for (theirs, ours) in PLAINER_PHRASES {
        message = message.replace(theirs, ours);
    }
    if let Some(advice) = syntax_advice(&message, from_fault) {
        return format!("{message}; {advice}");
    }
    let is_map_in_list = message.contains("]: found keys and values, expected a single value");
    if is_map_in_list && let Some(item) = first_item_without_colon(from_fault) {
        return format!("{message}; write {}, with no colon", quoted(&item));
    }
    message
}

/// For a text that starts with a list item such as `attack: 2`, gives `attack 2`.
fn first_item_without_colon(text: &str) -> Option<String> {
    let item = text.split([',', ']', '}', '#', '\n']).next()?;
    let (key, value) = item.trim_start_matches('{').split_once(": ")?;
    if value.contains(['[', '{']) {
        return None;
    }
    Some(format!("{} {}", key.trim(), value.trim()))
}

/// How to mend the usual cause of a syntax error.
fn syntax_advice(message: &str, from_fault: &str) -> Option<&'static str> {
    if from_fault.starts_with('\t') {
        Some("indent with spaces, not tabs")
    } else if from_fault.starts_with("```") {
        Some("remove the Markdown fence")
    } else if message.contains("expected ':'") {
        Some("a key needs a colon and then a space")
    } else if message.contains("mapping values") {
        Some(
            "check the indentation and the space after each key's colon, and quote text that has \
             a colon",
        )
    } else {
        None
    }
}
