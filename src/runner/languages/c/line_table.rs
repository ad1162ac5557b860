//! Where the student's lines start in a built program, for tracebacks and for the breakpoints of
//! `hooks/steps.c`. It is read from the program's DWARF line information.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use gimli::{Dwarf, EndianSlice, LineProgramHeader, LineRow, NativeEndian, SectionId, Unit};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolKind};

use super::outputs::{BREAKPOINTS_FILE, PROGRAM_FILE};
use crate::intake::Source;
use crate::runner::scratch::Scratch;
use crate::runner::trace::{SourceLocation, TraceStep};

type Bytes<'a> = EndianSlice<'a, NativeEndian>;

/// Offsets are counted from the start of the program.
pub struct LineTable {
    /// Each offset at which the code passes to one of the student's lines.
    line_starts: BTreeMap<u64, SourceLocation>,
    /// Where every function starts, the library's too.
    function_starts: BTreeSet<u64>,
}

impl LineTable {
    pub fn read(sources: &[Source], scratch: &Scratch) -> Option<Self> {
        let bytes = fs::read(scratch.build().join(PROGRAM_FILE)).ok()?;
        let program = object::File::parse(&*bytes).ok()?;
        let mut source_paths = Vec::new();
        for source in sources {
            source_paths.push(dunce::canonicalize(scratch.files().join(&source.path)).ok()?);
        }
        let function_addresses = program
            .symbols()
            .filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.is_definition())
            .map(|symbol| symbol.address())
            .collect();
        let reader = DwarfReader {
            dwarf: load_dwarf(&program).ok()?,
            source_paths,
            function_addresses,
        };

        let base = program.segments().next()?.address();
        let lines = reader.line_addresses().ok()?.into_iter();
        let functions = reader.function_addresses.iter();
        Some(Self {
            line_starts: lines
                .map(|(address, line)| (address - base, line))
                .collect(),
            function_starts: functions
                .filter_map(|address| address.checked_sub(base))
                .collect(),
        })
    }

    /// `None` in a function of the library's, though a template may have a few of the student's lines
    /// inside it.
    pub fn line_at(&self, offset: u64) -> Option<SourceLocation> {
        self.first_line_of_function_at(offset)?;
        let (_, line) = self.line_starts.range(..=offset).next_back()?;
        Some(*line)
    }

    fn first_line_of_function_at(&self, offset: u64) -> Option<SourceLocation> {
        let start = self.function_starts.range(..=offset).next_back()?;
        self.line_starts.get(start).copied()
    }

    /// Writes a breakpoint for each line of the student's own functions. False if there can be none.
    pub fn write_breakpoints(&self, scratch: &Scratch) -> bool {
        let mut table = Vec::new();
        for (&offset, &line) in &self.line_starts {
            if let Some(function) = self.first_line_of_function_at(offset) {
                // These are the fields of `Breakpoint` in `hooks/steps.c`, which fills in the last.
                let fields = [offset, TraceStep::pack_line(line, function.line), 0];
                table.extend(fields.into_iter().flat_map(u64::to_ne_bytes));
            }
        }
        !table.is_empty() && scratch.write_build_file(BREAKPOINTS_FILE, table).is_ok()
    }
}

fn load_dwarf<'a>(program: &object::File<'a>) -> gimli::Result<Dwarf<Bytes<'a>>> {
    Dwarf::load(|id: SectionId| {
        let section = program.section_by_name(id.name());
        let bytes = section.and_then(|section| section.data().ok());
        Ok(Bytes::new(bytes.unwrap_or_default(), NativeEndian))
    })
}

struct DwarfReader<'a> {
    dwarf: Dwarf<Bytes<'a>>,
    source_paths: Vec<PathBuf>,
    function_addresses: BTreeSet<u64>,
}

impl<'a> DwarfReader<'a> {
    /// Each address at which the code passes to a line of one of the sources.
    fn line_addresses(&self) -> gimli::Result<BTreeMap<u64, SourceLocation>> {
        let mut found = BTreeMap::new();
        let mut units = self.dwarf.units();
        while let Some(header) = units.next()? {
            self.add_lines_of(&self.dwarf.unit(header)?, &mut found)?;
        }
        Ok(found)
    }

    /// A unit's rows come in sequences, each of which covers one stretch of code.
    fn add_lines_of(
        &self,
        unit: &Unit<Bytes<'a>>,
        found: &mut BTreeMap<u64, SourceLocation>,
    ) -> gimli::Result<()> {
        let Some(line_program) = unit.line_program.clone() else {
            return Ok(());
        };
        let mut rows = line_program.rows();
        let mut source_by_file_index = BTreeMap::new();
        let mut is_sequence_linked = None;
        let mut previous_line = None;
        while let Some((header, row)) = rows.next_row()? {
            if row.end_sequence() {
                is_sequence_linked = None;
                previous_line = None;
                continue;
            }
            let source = *source_by_file_index
                .entry(row.file_index())
                .or_insert_with(|| self.source_of(row, header, unit));
            let line = source.zip(row.line()).map(|(file, line)| SourceLocation {
                file,
                line: line.get() as u32,
            });
            let starts_function = self.function_addresses.contains(&row.address());
            // The linker keeps the rows of code that it has dropped, with addresses that mean nothing.
            // A sequence of real code starts at a function.
            let is_linked = *is_sequence_linked.get_or_insert(starts_function);
            let is_new_line = line != previous_line || starts_function;
            if is_linked
                && is_new_line
                && let Some(line) = line
            {
                found.insert(row.address(), line);
            }
            previous_line = line;
        }
        Ok(())
    }

    /// The index among the sources of the file that a row is in.
    fn source_of(
        &self,
        row: &LineRow,
        header: &LineProgramHeader<Bytes<'a>>,
        unit: &Unit<Bytes<'a>>,
    ) -> Option<usize> {
        let text = |value| Some(self.dwarf.attr_string(unit, value).ok()?.to_string_lossy());
        let file = row.file(header)?;
        let folder = text(file.directory(header)?)?;
        let name = text(file.path_name())?;
        let path = dunce::canonicalize(Path::new(&*folder).join(&*name)).ok()?;
        self.source_paths.iter().position(|source| *source == path)
    }
}
