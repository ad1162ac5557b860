//! serde_yaml's errors, in words for whoever typed the file.

use crate::base::text::{quoted, unknown};

const PLAINER: [(&str, &str); 7] = [
    ("missing field", "missing key"),
    ("invalid type: ", "found "),
    ("found sequence", "found a list"),
    ("found map", "found keys and values"),
    ("found unit value", "found nothing"),
    ("expected a sequence", "expected a list"),
    ("expected a string", "expected a single value"),
];

/// The byte of `text` at fault, and what is wrong there.
pub fn explain(text: &str, error: &serde_yaml::Error) -> (usize, String) {
    let mut message = error.to_string();
    let mut start = 0;
    if let Some(place) = error.location() {
        let own_place = format!(" at line {} column {}", place.line(), place.column());
        message = message.replacen(&own_place, "", 1);
        start = place.index();
    }
    // A forbidden character is met before lines are counted, and has only a position.
    if let Some((fault, position)) = message.rsplit_once(" at position ")
        && let Ok(position) = position.parse()
    {
        (start, message) = (position, fault.to_owned());
    }
    let start = text.floor_char_boundary(start);

    for (serde_words, kind) in [("unknown field `", "key"), ("unknown variant `", "value")] {
        if let Some((_, rest)) = message.split_once(serde_words)
            && let Some((word, known)) = rest.rsplit_once("`, expected")
        {
            let known = known.split('`').skip(1).step_by(2);
            return (start, unknown(kind, word, known));
        }
    }
    for (theirs, ours) in PLAINER {
        message = message.replace(theirs, ours);
    }
    if let Some(advice) = advice(text, start, &message) {
        message = format!("{message}; {advice}");
    } else if message.contains("]: found keys and values, expected a single value")
        && let Some(item) = without_colon(&text[start..])
    {
        message = format!("{message}; write {}, with no colon", quoted(&item));
    }
    (start, message)
}

/// The list item that `text` starts with, such as `attack: 2`, as plain words.
fn without_colon(text: &str) -> Option<String> {
    let item = text.split([',', ']', '}', '#', '\n']).next()?;
    let (key, value) = item.trim_start_matches('{').split_once(": ")?;
    (!value.contains(['[', '{'])).then(|| format!("{} {}", key.trim(), value.trim()))
}

/// The usual cause of a syntax error.
fn advice(text: &str, start: usize, message: &str) -> Option<&'static str> {
    let about_a_colon = message.contains("mapping values") || message.contains("expected ':'");
    let rest = &text[start..];
    Some(if rest.starts_with('\t') {
        "indent with spaces, not tabs"
    } else if rest.starts_with("```") {
        "remove the Markdown fence"
    } else if !about_a_colon {
        return None;
    } else if message.contains("expected ':'") {
        "a key needs a colon and then a space"
    } else {
        "check the indentation and the space after each key's colon, and quote text that has a colon"
    })
}
