//! Finds where a value stands, for an error that is discovered after parsing.

use std::ops::Range;

use super::events::{EventKind, YamlEvent, YamlEvents};
use crate::base::text::is_same_word;

/// The bytes to point at for a key, and for its value.
#[derive(Default)]
pub struct EntrySpans {
    pub key: Range<usize>,
    pub value: Range<usize>,
    /// How many of the keys that were asked for led somewhere.
    keys_followed: usize,
}

/// Follows `keys` as far as they lead. If the file does not have them exactly as given, letter case
/// and separators are ignored.
pub fn find(text: &str, keys: &[&str]) -> EntrySpans {
    let exact = follow(text, keys, |a, b| a == b);
    if exact.keys_followed == keys.len() {
        return exact;
    }
    follow(text, keys, is_same_word)
}

/// What a key has after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueShape {
    Blank,
    Map,
    Other,
}

/// The outermost keys, in the order written.
pub fn outline(text: &str) -> Vec<(String, ValueShape)> {
    let mut events = YamlEvents::new(text);
    let mut keys = Vec::new();
    if root(&mut events).is_none_or(|root| root.kind != EventKind::MapStart) {
        return keys;
    }
    while let Some(EventKind::Scalar(key)) = events.next().map(|key| key.kind)
        && let Some(value) = events.next()
    {
        let shape = match value.kind {
            _ if value.is_blank() => ValueShape::Blank,
            EventKind::MapStart => ValueShape::Map,
            _ => ValueShape::Other,
        };
        keys.push((key, shape));
        skip_value(&mut events, &value);
    }
    keys
}

/// An entry of a map, or an item of a list, which stands for its own key.
struct Child {
    key: Range<usize>,
    /// The first event of the value.
    value: YamlEvent,
}

impl Child {
    fn without_key(value: YamlEvent) -> Self {
        Self {
            key: value.span.clone(),
            value,
        }
    }
}

fn follow(text: &str, keys: &[&str], is_same: fn(&str, &str) -> bool) -> EntrySpans {
    let mut events = YamlEvents::new(text);
    let Some(mut reached) = root(&mut events).map(Child::without_key) else {
        return EntrySpans::default();
    };
    let mut keys_followed = 0;
    for wanted in keys {
        let child = match reached.value.kind {
            EventKind::MapStart => map_entry(&mut events, |name| is_same(name, wanted)),
            EventKind::ListStart => list_item(&mut events, wanted),
            _ => None,
        };
        let Some(child) = child else { break };
        reached = child;
        keys_followed += 1;
    }
    // A list or a map may start on the line after its key, which is the better place to show.
    let value = if reached.value.starts_collection() || reached.value.span.is_empty() {
        reached.key.clone()
    } else {
        reached.value.span
    };
    EntrySpans {
        key: reached.key,
        value,
        keys_followed,
    }
}

/// The first event of the outermost value, which follows the start of the document.
fn root(events: &mut YamlEvents) -> Option<YamlEvent> {
    events.nth(1)
}

/// The first event of the next value in the list or map that is open. `None` at its end.
fn next_child(events: &mut YamlEvents) -> Option<YamlEvent> {
    events
        .next()
        .filter(|event| event.kind != EventKind::CollectionEnd)
}

fn map_entry(events: &mut YamlEvents, is_wanted: impl Fn(&str) -> bool) -> Option<Child> {
    loop {
        let key = next_child(events)?;
        skip_value(events, &key);
        let value = events.next()?;
        if matches!(&key.kind, EventKind::Scalar(name) if is_wanted(name)) {
            return Some(Child {
                key: key.span,
                value,
            });
        }
        skip_value(events, &value);
    }
}

fn list_item(events: &mut YamlEvents, index: &str) -> Option<Child> {
    let index: usize = index.parse().ok()?;
    for _ in 0..index {
        let item = next_child(events)?;
        skip_value(events, &item);
    }
    next_child(events).map(Child::without_key)
}

/// Passes the rest of the value whose first event is `start`.
fn skip_value(events: &mut YamlEvents, start: &YamlEvent) {
    let mut depth = usize::from(start.starts_collection());
    while depth > 0
        && let Some(event) = events.next()
    {
        if event.starts_collection() {
            depth += 1;
        } else if event.kind == EventKind::CollectionEnd {
            depth -= 1;
        }
    }
}
