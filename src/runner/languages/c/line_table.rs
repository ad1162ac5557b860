//! Where the student's lines start in a built program, for the breakpoints of `hooks/steps.c`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use gimli::{Dwarf, EndianSlice, NativeEndian, SectionId};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolKind};

use super::{LINES_FILE, PROGRAM_FILE};
use crate::intake::source::Source;
use crate::runner::scratch::Scratch;
use crate::runner::steps::{Place, Step};

type Bytes<'a> = EndianSlice<'a, NativeEndian>;

/// The student's lines in a built program, by their offset from its start.
pub(in crate::runner) struct LineTable {
    rows: BTreeMap<u64, Place>,
    /// Where every function starts, the library's too.
    functions: BTreeSet<u64>,
}

impl LineTable {
    /// The line at this offset, and the first of its function. `None` in a function of the library's,
    /// though a template may have a few of the student's lines inside it.
    pub fn at(&self, offset: u64) -> Option<(Place, Place)> {
        let function = self
            .rows
            .get(self.functions.range(..=offset).next_back()?)?;
        Some((*self.rows.range(..=offset).next_back()?.1, *function))
    }

    /// Writes the list of breakpoints. `None` if there can be none.
    pub fn put_breakpoints(&self, scratch: &Scratch) -> Option<()> {
        let entries = self.rows.keys().filter_map(|&offset| {
            let (place, function) = self.at(offset)?;
            Some([offset, Step::packed(place, function.line), 0])
        });
        let table: Vec<u8> = entries.flatten().flat_map(u64::to_ne_bytes).collect();
        (!table.is_empty()).then_some(())?;
        scratch.put(LINES_FILE, table).ok().map(drop)
    }
}

pub(in crate::runner) fn line_table(sources: &[Source], scratch: &Scratch) -> Option<LineTable> {
    let bytes = fs::read(scratch.build().join(PROGRAM_FILE)).ok()?;
    let program = object::File::parse(&*bytes).ok()?;
    let paths: Vec<PathBuf> = (sources.iter())
        .map(|source| dunce::canonicalize(scratch.files().join(&source.path)))
        .collect::<Result<_, _>>()
        .ok()?;
    let functions: BTreeSet<u64> = (program.symbols())
        .filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.is_definition())
        .map(|symbol| symbol.address())
        .collect();
    let base = program.segments().next()?.address();
    let rows = rows(&program, &paths, &functions).ok()?;
    Some(LineTable {
        rows: rows
            .into_iter()
            .map(|(address, place)| (address - base, place))
            .collect(),
        functions: functions
            .iter()
            .filter_map(|address| address.checked_sub(base))
            .collect(),
    })
}

/// Each address at which the code passes to a line of one of these files.
fn rows(
    program: &object::File,
    paths: &[PathBuf],
    functions: &BTreeSet<u64>,
) -> gimli::Result<BTreeMap<u64, Place>> {
    let dwarf = Dwarf::load(|id: SectionId| -> gimli::Result<Bytes> {
        let section = program.section_by_name(id.name());
        let bytes = section.and_then(|section| section.data().ok());
        Ok(Bytes::new(bytes.unwrap_or_default(), NativeEndian))
    })?;
    let (mut found, mut units) = (BTreeMap::new(), dwarf.units());
    while let Some(header) = units.next()? {
        let unit = dwarf.unit(header)?;
        let Some(lines) = unit.line_program.clone() else {
            continue;
        };
        let text = |value| Some(dwarf.attr_string(&unit, value).ok()?.to_string_lossy());
        let (mut rows, mut files) = (lines.rows(), BTreeMap::new());
        let (mut is_linked, mut last) = (None, None);
        while let Some((header, row)) = rows.next_row()? {
            if row.end_sequence() {
                (is_linked, last) = (None, None);
                continue;
            }
            let file = *files.entry(row.file_index()).or_insert_with(|| {
                let file = row.file(header)?;
                let folder = text(file.directory(header)?)?;
                let path = Path::new(&*folder).join(&*text(file.path_name())?);
                let path = dunce::canonicalize(&path).ok()?;
                paths.iter().position(|own| *own == path)
            });
            let place = file.zip(row.line()).map(|(file, line)| Place {
                file,
                line: line.get() as u32,
            });
            let starts_function = functions.contains(&row.address());
            // The linker keeps the rows of code that it has dropped, with addresses that mean nothing.
            if *is_linked.get_or_insert(starts_function) && (place != last || starts_function) {
                found.extend(place.map(|place| (row.address(), place)));
            }
            last = place;
        }
    }
    Ok(found)
}
