//! The names of a built program's functions and globals.

use std::collections::BTreeMap;
use std::fs;

use object::{Object, ObjectSegment, ObjectSymbol};

use super::outputs::PROGRAM_FILE;
use crate::base::text::pattern;
use crate::runner::scratch::Scratch;

#[derive(Default)]
pub struct Symbols {
    /// The key is the distance from the program's start.
    names: BTreeMap<u64, String>,
    /// The distance at which the globals start.
    data_start: u64,
}

impl Symbols {
    pub fn read(scratch: &Scratch) -> Option<Self> {
        let bytes = fs::read(scratch.build().join(PROGRAM_FILE)).ok()?;
        let program = object::File::parse(&*bytes).ok()?;
        let base = program.segments().next()?.address();
        let mut names = BTreeMap::new();
        for symbol in program.symbols() {
            if symbol.size() > 0
                && let Some(distance) = symbol.address().checked_sub(base)
                && let Ok(name) = symbol.name()
            {
                names.insert(distance, demangle(name));
            }
        }
        Some(Self {
            names,
            data_start: program.symbol_by_name("__data_start")?.address() - base,
        })
    }

    /// The function that starts at this distance from the program's start.
    pub fn function(&self, distance: u64) -> &str {
        self.names.get(&distance).map_or("?", String::as_str)
    }

    /// The global that lies this far into the program's data, with any offset into it.
    pub fn global(&self, offset: u64) -> String {
        let distance = self.data_start + offset;
        match self.names.range(..=distance).next_back() {
            Some((&start, name)) if start == distance => name.clone(),
            Some((&start, name)) => format!("{name}+{}", distance - start),
            None => format!("data+{offset}"),
        }
    }
}

/// C++ stores each part of a name after its length, so `_ZN4Game4playEv` is `Game::play`.
fn demangle(symbol: &str) -> String {
    let Some(prefix) = pattern!("^_Z[A-Z]*").find(symbol) else {
        return symbol.to_owned();
    };
    let mut rest = &symbol[prefix.end()..];
    let mut parts = Vec::new();
    while let Some(digits) = pattern!("^[0-9]+").find(rest)
        && let Ok(length) = digits.as_str().parse()
        && let Some((part, after)) = rest[digits.end()..].split_at_checked(length)
    {
        parts.push(part);
        rest = after;
    }
    // Only a nested name, which has an `N`, has several parts. Any others are the types of parameters.
    if !prefix.as_str().contains('N') {
        parts.truncate(1);
    }
    parts.join("::")
}
