//! Refuses what serde_yaml would take silently, slowly or at great cost in memory: repeated keys, a
//! second document, deep nesting, and aliases that expand a small file into a huge one.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::events::{EventKind, YamlEvent, YamlEvents};
use super::limits::{MOST_ANCHORS, MOST_DEPTH, MOST_MEBIBYTES, MOST_VALUES};
use super::line_error::{find_line, line_number};
use crate::base::files::MEGABYTE;
use crate::base::text::quoted;

pub enum Inspection {
    /// Only empty documents follow the byte `end`.
    Accepted {
        end: usize,
    },
    SyntaxError,
    Refused {
        span: Range<usize>,
        message: String,
    },
}

pub fn inspect(text: &str) -> Inspection {
    // The parser copies a directive's text into every tag, before any event shows it.
    if let Some(span) = find_line(text, |line| line.starts_with("%TAG")) {
        let message = "%TAG directives are not supported".to_owned();
        return Inspection::Refused { span, message };
    }
    let mut guard = Guard {
        text,
        ..Guard::default()
    };
    let mut is_in_document = false;
    let mut events = YamlEvents::new(text);
    while let Some(event) = events.next() {
        let span = event.span.clone();
        let checked = match event.kind {
            EventKind::SyntaxError => return Inspection::SyntaxError,
            EventKind::DocumentStart if is_in_document => {
                return inspect_later_documents(events, span.start);
            }
            EventKind::DocumentStart => {
                is_in_document = true;
                Ok(())
            }
            EventKind::Scalar(scalar) => guard.see_scalar(scalar, event.anchor, span.start),
            EventKind::Alias => guard.see_alias(&event.anchor.unwrap_or_default(), span.start),
            EventKind::ListStart | EventKind::MapStart => guard.open_collection(event),
            EventKind::CollectionEnd => guard.close_collection(),
        };
        if let Err(message) = checked {
            return Inspection::Refused { span, message };
        }
    }
    Inspection::Accepted { end: text.len() }
}

/// A stray `---` at the end of a file starts an empty document, which does no harm.
fn inspect_later_documents(mut events: YamlEvents, start: usize) -> Inspection {
    let are_empty = events.all(|event| event.kind == EventKind::DocumentStart || event.is_blank());
    if are_empty {
        return Inspection::Accepted { end: start };
    }
    Inspection::Refused {
        span: start..start + "---".len(),
        message: "a second YAML document starts here; a file holds only one".to_owned(),
    }
}

/// How much data there is once aliases are expanded.
#[derive(Clone, Copy, Default)]
struct ExpandedSize {
    values: usize,
    bytes: usize,
}

/// What the guard needs to know of a value, or of an alias to it.
#[derive(Clone)]
struct MeasuredValue {
    size: ExpandedSize,
    /// Its text if it is a scalar, which may be a key.
    scalar: Option<String>,
}

impl MeasuredValue {
    /// One value, without anything that is nested in it.
    fn single(scalar: Option<String>) -> Self {
        let size = ExpandedSize {
            values: 1,
            bytes: scalar.as_ref().map_or(0, String::len),
        };
        Self { size, scalar }
    }
}

/// A list or a map that has not ended yet.
struct OpenCollection {
    anchor: Option<String>,
    size_before: ExpandedSize,
    is_map: bool,
    /// In a map, keys and values both count.
    children: usize,
    key_offsets: BTreeMap<String, usize>,
}

/// Follows the events of one document. Each error is a message about the latest event.
#[derive(Default)]
struct Guard<'a> {
    text: &'a str,
    /// Outermost first.
    open: Vec<OpenCollection>,
    anchors: HashMap<String, MeasuredValue>,
    size: ExpandedSize,
}

impl Guard<'_> {
    fn see_scalar(
        &mut self,
        scalar: String,
        anchor: Option<String>,
        offset: usize,
    ) -> Result<(), String> {
        let value = MeasuredValue::single(Some(scalar));
        if let Some(anchor) = anchor {
            self.define_anchor(anchor, value.clone())?;
        }
        self.add_value(value, offset)
    }

    fn see_alias(&mut self, anchor: &str, offset: usize) -> Result<(), String> {
        let Some(value) = self.anchors.get(anchor).cloned() else {
            return Err(format!(
                "the alias {} names no finished value",
                quoted(anchor)
            ));
        };
        self.add_value(value, offset)
    }

    fn open_collection(&mut self, start: YamlEvent) -> Result<(), String> {
        if self.open.len() == MOST_DEPTH {
            return Err(format!("nested too deep: the limit is {MOST_DEPTH} levels"));
        }
        // An alias to this unfinished collection must not pass for an earlier value of that name.
        if let Some(anchor) = &start.anchor {
            self.anchors.remove(anchor);
        }
        let size_before = self.size;
        self.add_value(MeasuredValue::single(None), start.span.start)?;
        self.open.push(OpenCollection {
            anchor: start.anchor,
            size_before,
            is_map: start.kind == EventKind::MapStart,
            children: 0,
            key_offsets: BTreeMap::new(),
        });
        Ok(())
    }

    fn close_collection(&mut self) -> Result<(), String> {
        if let Some(collection) = self.open.pop()
            && let Some(anchor) = collection.anchor
        {
            let size = ExpandedSize {
                values: self.size.values - collection.size_before.values,
                bytes: self.size.bytes - collection.size_before.bytes,
            };
            self.define_anchor(anchor, MeasuredValue { size, scalar: None })?;
        }
        Ok(())
    }

    fn define_anchor(&mut self, anchor: String, value: MeasuredValue) -> Result<(), String> {
        self.anchors.insert(anchor, value);
        if self.anchors.len() > MOST_ANCHORS {
            return Err(format!("too many anchors: the limit is {MOST_ANCHORS}"));
        }
        Ok(())
    }

    fn add_value(&mut self, value: MeasuredValue, offset: usize) -> Result<(), String> {
        self.size.values += value.size.values;
        self.size.bytes += value.size.bytes;
        if self.size.values > MOST_VALUES || self.size.bytes as u64 > MOST_MEBIBYTES * MEGABYTE {
            return Err(format!(
                "too much data: with every alias expanded, the limit is {MOST_VALUES} values \
                 and {MOST_MEBIBYTES} MiB"
            ));
        }
        let Some(parent) = self.open.last_mut() else {
            return Ok(());
        };
        let is_key = parent.is_map && parent.children % 2 == 0;
        parent.children += 1;
        if is_key && let Some(key) = value.scalar {
            if let Some(&first_offset) = parent.key_offsets.get(&key) {
                return Err(self.repeated_key_message(&key, first_offset, offset));
            }
            parent.key_offsets.insert(key, offset);
        }
        Ok(())
    }

    fn repeated_key_message(&self, key: &str, first_offset: usize, offset: usize) -> String {
        let text_before = self.text.get(..offset).unwrap_or_default();
        let advice = if text_before.trim_end().ends_with(':') {
            "; if it belongs under the key above, indent it"
        } else {
            ""
        };
        format!(
            "the key {} is repeated: it is a duplicate of the one on line {}{advice}",
            quoted(key),
            line_number(self.text, first_offset)
        )
    }
}
