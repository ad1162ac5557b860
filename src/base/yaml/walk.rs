//! Picks values out of a file that a program wrote, which may be too large to parse whole.

use super::events::{EventKind, YamlEvents};
use super::limits::MOST_DEPTH;

/// How far the walk has come in a list or a map.
struct Progress {
    is_map: bool,
    /// In a map, keys and values both count.
    children: usize,
}

/// Visits each scalar value with the keys that lead to it: in `a: [x, y]`, `y` has the keys `a` and
/// `1`. Aliases are not followed. The walk stops at a syntax error, or where nesting gets too deep.
pub fn each_value(text: &str, mut visit: impl FnMut(&[String], &str)) {
    // Both have one item for each list or map that is open, outermost first.
    let mut open: Vec<Progress> = Vec::new();
    let mut keys: Vec<String> = Vec::new();
    for event in YamlEvents::new(text) {
        let mut is_key = false;
        if let Some(parent) = open.last_mut()
            && let Some(key) = keys.last_mut()
        {
            is_key = parent.is_map && parent.children % 2 == 0;
            if !parent.is_map {
                *key = parent.children.to_string();
            } else if is_key && let EventKind::Scalar(word) = &event.kind {
                key.clone_from(word);
            }
            parent.children += 1;
        }
        match &event.kind {
            EventKind::Scalar(value) if !is_key => visit(&keys, value),
            EventKind::ListStart | EventKind::MapStart => {
                if open.len() == MOST_DEPTH {
                    return;
                }
                open.push(Progress {
                    is_map: event.kind == EventKind::MapStart,
                    children: 0,
                });
                keys.push(String::new());
            }
            EventKind::CollectionEnd => {
                open.pop();
                keys.pop();
            }
            _ => {}
        }
    }
}
