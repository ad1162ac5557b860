//! The events of the parser that serde_yaml is built on. serde_yaml reads a whole file before it
//! shows any of it, and keeps no positions, so limits and error places come from here.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Range;

use libyaml_rs as sys;

pub struct YamlEvent {
    pub kind: EventKind,
    /// The name that this value is given, or that an alias refers to.
    pub anchor: Option<String>,
    /// In bytes of the text.
    pub span: Range<usize>,
}

impl YamlEvent {
    pub fn starts_collection(&self) -> bool {
        matches!(self.kind, EventKind::ListStart | EventKind::MapStart)
    }

    /// Whether it is a value that was left out, as after `key:`.
    pub fn is_blank(&self) -> bool {
        matches!(self.kind, EventKind::Scalar(_)) && self.span.is_empty()
    }
}

#[derive(PartialEq, Eq)]
pub enum EventKind {
    DocumentStart,
    Scalar(String),
    Alias,
    ListStart,
    MapStart,
    /// Closes a list or a map.
    CollectionEnd,
    /// No event follows this one.
    SyntaxError,
}

pub struct YamlEvents<'a> {
    /// Owned, but held as a pointer because the parser points to itself.
    parser: *mut MaybeUninit<sys::yaml_parser_t>,
    finished: bool,
    text: PhantomData<&'a str>,
}

impl<'a> YamlEvents<'a> {
    pub fn new(text: &'a str) -> Self {
        let parser = Box::into_raw(Box::new_uninit());
        // SAFETY: the parser is initialised before use and never moves, and `text` outlives it.
        unsafe {
            assert!(sys::yaml_parser_initialize(parser.cast()).ok, "no memory");
            sys::yaml_parser_set_encoding(parser.cast(), sys::YAML_UTF8_ENCODING);
            sys::yaml_parser_set_input_string(parser.cast(), text.as_ptr(), text.len() as u64);
        }
        Self {
            parser,
            finished: false,
            text: PhantomData,
        }
    }
}

impl Iterator for YamlEvents<'_> {
    type Item = YamlEvent;

    fn next(&mut self) -> Option<YamlEvent> {
        while !self.finished {
            let mut raw = MaybeUninit::<sys::yaml_event_t>::uninit();
            // SAFETY: a parse that succeeds fills `raw`, which is copied and then freed once.
            let event = unsafe {
                if sys::yaml_parser_parse(self.parser.cast(), raw.as_mut_ptr()).fail {
                    self.finished = true;
                    return Some(YamlEvent {
                        kind: EventKind::SyntaxError,
                        anchor: None,
                        span: 0..0,
                    });
                }
                self.finished = raw.assume_init_ref().type_ == sys::YAML_STREAM_END_EVENT;
                let event = copy_event(raw.assume_init_ref());
                sys::yaml_event_delete(raw.as_mut_ptr());
                event
            };
            if event.is_some() {
                return event;
            }
        }
        None
    }
}

/// `None` for the events that nothing here needs, such as the start of the stream.
///
/// # Safety
///
/// `raw` must come from the parser, and not have been freed.
unsafe fn copy_event(raw: &sys::yaml_event_t) -> Option<YamlEvent> {
    let no_anchor = std::ptr::null_mut();
    // SAFETY: the type says which member of the union is set. An anchor is null or a C string.
    unsafe {
        let (kind, anchor) = match raw.type_ {
            sys::YAML_DOCUMENT_START_EVENT => (EventKind::DocumentStart, no_anchor),
            sys::YAML_SCALAR_EVENT => {
                let scalar = raw.data.scalar;
                let bytes = std::slice::from_raw_parts(scalar.value, scalar.length as usize);
                let text = String::from_utf8_lossy(bytes).into_owned();
                (EventKind::Scalar(text), scalar.anchor)
            }
            sys::YAML_ALIAS_EVENT => (EventKind::Alias, raw.data.alias.anchor),
            sys::YAML_SEQUENCE_START_EVENT => {
                (EventKind::ListStart, raw.data.sequence_start.anchor)
            }
            sys::YAML_MAPPING_START_EVENT => (EventKind::MapStart, raw.data.mapping_start.anchor),
            sys::YAML_SEQUENCE_END_EVENT | sys::YAML_MAPPING_END_EVENT => {
                (EventKind::CollectionEnd, no_anchor)
            }
            _ => return None,
        };
        let anchor = (!anchor.is_null()).then(|| CStr::from_ptr(anchor.cast()));
        Some(YamlEvent {
            kind,
            anchor: anchor.map(|name| name.to_string_lossy().into_owned()),
            span: raw.start_mark.index as usize..raw.end_mark.index as usize,
        })
    }
}

impl Drop for YamlEvents<'_> {
    fn drop(&mut self) {
        // SAFETY: `new` made the box and initialised the parser, and nothing else frees them.
        unsafe {
            sys::yaml_parser_delete(self.parser.cast());
            drop(Box::from_raw(self.parser));
        }
    }
}
