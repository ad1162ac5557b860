//! Picks values out of a file that a program wrote, which may be too large to parse whole.

use super::events::{Events, Kind};
use super::guard::MOST_DEPTH;

/// A list or a map that has not ended yet.
struct Open {
    is_map: bool,
    children: usize,
}

/// Gives each single value with the keys that lead to it; a place in a list is its index from 0.
/// Aliases are not followed. It stops at a syntax error, or where nesting gets too deep.
pub fn each_value(text: &str, mut visit: impl FnMut(&[String], &str)) {
    let (mut open, mut keys) = (Vec::<Open>::new(), Vec::new());
    for event in Events::new(text) {
        let mut is_key = false;
        if let (Some(parent), Some(key)) = (open.last_mut(), keys.last_mut()) {
            is_key = parent.is_map && parent.children % 2 == 0;
            match &event.kind {
                Kind::Scalar(word) if is_key => *key = word.clone(),
                _ if !parent.is_map => *key = parent.children.to_string(),
                _ => {}
            }
            parent.children += 1;
        }
        match event.kind {
            Kind::Scalar(value) if !is_key => visit(&keys, &value),
            Kind::List | Kind::Map if open.len() == MOST_DEPTH => return,
            kind @ (Kind::List | Kind::Map) => {
                let is_map = kind == Kind::Map;
                open.push(Open {
                    is_map,
                    children: 0,
                });
                keys.push(String::new());
            }
            Kind::End => drop((open.pop(), keys.pop())),
            _ => {}
        }
    }
}
