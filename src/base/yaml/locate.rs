//! Finds where a value stands, for an error that is discovered after parsing.

use std::ops::Range;

use super::events::{Event, Events, Kind};
use crate::base::text::squeeze;

#[derive(Default)]
pub struct Found {
    pub key: Range<usize>,
    pub value: Range<usize>,
}

/// Follows `keys` as far as they lead. A key matches in any letter case, unless one is exact.
pub fn find(text: &str, keys: &[&str]) -> Found {
    let (exact, depth) = follow(text, keys, |a, b| a == b);
    if depth == keys.len() {
        return exact;
    }
    follow(text, keys, |a, b| squeeze(a) == squeeze(b)).0
}

/// What a key has after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Blank,
    Map,
    Other,
}

/// The outermost keys, in the order written.
pub fn outline(text: &str) -> Vec<(String, Shape)> {
    let mut events = Events::new(text);
    let mut keys = Vec::new();
    if events.nth(1).is_none_or(|root| root.kind != Kind::Map) {
        return keys;
    }
    while let Some(Kind::Scalar(key)) = events.next().map(|key| key.kind)
        && let Some(value) = events.next()
    {
        let shape = match value.kind {
            Kind::Scalar(_) if value.span.is_empty() => Shape::Blank,
            Kind::Map => Shape::Map,
            _ => Shape::Other,
        };
        keys.push((key, shape));
        skip(&mut events, &value);
    }
    keys
}

fn follow(text: &str, keys: &[&str], same: fn(&str, &str) -> bool) -> (Found, usize) {
    let mut events = Events::new(text);
    let Some(mut value) = events.nth(1) else {
        return (Found::default(), 0);
    };
    let mut key = value.span.clone();
    let mut depth = 0;
    for wanted in keys {
        let child = match value.kind {
            Kind::Map => entry(&mut events, |name| same(name, wanted)),
            Kind::List => item(&mut events, wanted),
            _ => None,
        };
        let Some(child) = child else { break };
        (key, value) = child;
        depth += 1;
    }
    // A list or a map may start on the line after its key, which is the better place to show.
    let whole = matches!(value.kind, Kind::List | Kind::Map) || value.span.is_empty();
    let value = if whole { key.clone() } else { value.span };
    (Found { key, value }, depth)
}

fn entry(events: &mut Events, wanted: impl Fn(&str) -> bool) -> Option<(Range<usize>, Event)> {
    loop {
        let key = events.next().filter(|key| key.kind != Kind::End)?;
        skip(events, &key);
        let value = events.next()?;
        if matches!(&key.kind, Kind::Scalar(name) if wanted(name)) {
            return Some((key.span, value));
        }
        skip(events, &value);
    }
}

fn item(events: &mut Events, index: &str) -> Option<(Range<usize>, Event)> {
    let next = |events: &mut Events| events.next().filter(|item| item.kind != Kind::End);
    for _ in 0..index.parse::<usize>().ok()? {
        let item = next(events)?;
        skip(events, &item);
    }
    next(events).map(|item| (item.span.clone(), item))
}

/// Passes the rest of the value that `start` opens.
fn skip(events: &mut Events, start: &Event) {
    let change = |event: &Event| match event.kind {
        Kind::List | Kind::Map => 1,
        Kind::End => -1,
        _ => 0,
    };
    let mut depth = change(start);
    while depth > 0
        && let Some(event) = events.next()
    {
        depth += change(&event);
    }
}
