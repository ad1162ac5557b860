//! Refuses what serde_yaml would take silently, slowly or at great cost in memory.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::MOST_MEBIBYTES;
use super::events::{Event, Events, Kind};
use super::place::{find_line, line_number};
use crate::base::text::quoted;

pub const MOST_DEPTH: usize = 32;
/// With aliases expanded. No file of 1 MiB has more without them.
const MOST_VALUES: usize = 600_000;
const MOST_ANCHORS: usize = 1_000;

pub enum Verdict {
    /// Whatever follows `end` is empty documents.
    Sound {
        end: usize,
    },
    Malformed,
    Refused(Range<usize>, String),
}

pub fn inspect(text: &str) -> Verdict {
    // The parser copies a directive's text into every tag, before any event shows it.
    if let Some(line) = find_line(text, |line| line.starts_with("%TAG")) {
        return Verdict::Refused(line, "%TAG directives are not supported".to_owned());
    }
    let mut guard = Guard {
        text,
        ..Guard::default()
    };
    let mut documents = 0;
    let mut end = text.len();
    for event in Events::new(text) {
        let span = event.span.clone();
        let outcome = match event.kind {
            Kind::Malformed if documents < 2 => return Verdict::Malformed,
            Kind::Document => {
                documents += 1;
                if documents == 2 {
                    end = span.start;
                }
                Ok(())
            }
            Kind::Scalar(_) if documents > 1 && span.is_empty() => Ok(()),
            _ if documents > 1 => {
                let message = "a second YAML document starts here; a file holds only one";
                return Verdict::Refused(end..end + "---".len(), message.to_owned());
            }
            _ => guard.see(event),
        };
        if let Err(message) = outcome {
            return Verdict::Refused(span, message);
        }
    }
    Verdict::Sound { end }
}

#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
}

/// A list or a map that has not ended yet.
struct Open {
    anchor: Option<String>,
    size_before: Size,
    children: usize,
    /// For a map, where each key stands.
    keys: Option<BTreeMap<String, usize>>,
}

#[derive(Default)]
struct Guard<'a> {
    text: &'a str,
    open: Vec<Open>,
    /// The size of what each anchor names, and its text if it is a scalar.
    anchors: HashMap<String, (Size, Option<String>)>,
    size: Size,
}

impl Guard<'_> {
    fn see(&mut self, event: Event) -> Result<(), String> {
        let at = event.span.start;
        match event.kind {
            Kind::Scalar(text) => {
                let size = Size {
                    values: 1,
                    bytes: text.len(),
                };
                if let Some(anchor) = event.anchor {
                    self.name(anchor, size, Some(text.clone()))?;
                }
                self.add(size, Some(text), at)
            }
            Kind::Alias => {
                let name = event.anchor.unwrap_or_default();
                let (size, text) = self.anchors.get(&name).cloned().ok_or_else(|| {
                    format!("the alias {} names no finished value", quoted(&name))
                })?;
                self.add(size, text, at)
            }
            Kind::List | Kind::Map => {
                if self.open.len() == MOST_DEPTH {
                    return Err(format!("nested too deep: the limit is {MOST_DEPTH} levels"));
                }
                // An alias within the value would otherwise pass for an earlier one of that name.
                if let Some(anchor) = &event.anchor {
                    self.anchors.remove(anchor);
                }
                let size_before = self.size;
                self.add(
                    Size {
                        values: 1,
                        bytes: 0,
                    },
                    None,
                    at,
                )?;
                self.open.push(Open {
                    anchor: event.anchor,
                    size_before,
                    children: 0,
                    keys: (event.kind == Kind::Map).then(BTreeMap::new),
                });
                Ok(())
            }
            _ => match self.open.pop() {
                Some(Open {
                    anchor: Some(anchor),
                    size_before,
                    ..
                }) => {
                    let size = Size {
                        values: self.size.values - size_before.values,
                        bytes: self.size.bytes - size_before.bytes,
                    };
                    self.name(anchor, size, None)
                }
                _ => Ok(()),
            },
        }
    }

    fn name(&mut self, anchor: String, size: Size, text: Option<String>) -> Result<(), String> {
        self.anchors.insert(anchor, (size, text));
        if self.anchors.len() > MOST_ANCHORS {
            return Err(format!("too many anchors: the limit is {MOST_ANCHORS}"));
        }
        Ok(())
    }

    fn add(&mut self, size: Size, text: Option<String>, at: usize) -> Result<(), String> {
        self.size.values += size.values;
        self.size.bytes += size.bytes;
        if self.size.values > MOST_VALUES || self.size.bytes as u64 > MOST_MEBIBYTES << 20 {
            return Err(format!(
                "too much data: with every alias expanded, the limit is {MOST_VALUES} values \
                 and {MOST_MEBIBYTES} MiB"
            ));
        }
        let Some(parent) = self.open.last_mut() else {
            return Ok(());
        };
        parent.children += 1;
        if let (Some(keys), Some(key), 1) = (&mut parent.keys, text, parent.children % 2) {
            if let Some(&first) = keys.get(&key) {
                let before = self.text.get(..at).unwrap_or_default();
                let advice = if before.trim_end().ends_with(':') {
                    "; if it belongs under the key above, indent it"
                } else {
                    ""
                };
                return Err(format!(
                    "the key {} is repeated: it is a duplicate of the one on line {}{advice}",
                    quoted(&key),
                    line_number(self.text, first)
                ));
            }
            keys.insert(key, at);
        }
        Ok(())
    }
}
