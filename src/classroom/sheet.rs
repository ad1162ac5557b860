//! Reads and writes CSV files, in any of the forms in which a spreadsheet may have saved them.

use std::cmp::Reverse;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::headings::heading_key;
use crate::base::encoding::IfNotUtf8;
use crate::base::error::Error;
use crate::base::yaml;

/// Far more than a class needs. It keeps a wrong file from being read into memory.
const MOST_MEBIBYTES: u64 = 16;
/// Where two fit a file equally well, the earlier one is taken.
const DELIMITERS: [u8; 4] = *b",;\t|";
const BYTE_ORDER_MARK: &str = "\u{feff}";
const ZIP_SIGNATURE: [u8; 4] = *b"PK\x03\x04";

pub struct Sheet {
    pub delimiter: u8,
    /// The rows above the header, such as a title. They are written back as they are.
    pub above: Vec<Vec<String>>,
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    /// The line on which it starts in the file, or 0 if it was added after the file was read.
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    /// The trimmed cell. A row that stops short has empty cells in the other columns.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// As [`Self::cell`], for a column that the sheet may lack.
    pub fn cell_or_empty(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    pub fn set(&mut self, column: usize, value: String) {
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = value;
    }

    /// An error that names this row's line in the file at `path`.
    pub fn error(&self, path: &Path, cause: impl Display) -> Error {
        Error::new(format!("{}:{}: {cause}", path.display(), self.line))
    }
}

impl Sheet {
    pub fn with_header(header: Vec<String>) -> Self {
        Self {
            delimiter: b',',
            above: Vec::new(),
            header,
            rows: Vec::new(),
        }
    }

    /// Reads the sheet that starts at the first row that `is_header` accepts, if there is such a row.
    ///
    /// Every delimiter is tried. The one that gives the earliest header wins, and then the one that
    /// gives the header with the most cells.
    pub fn find(
        text: &str,
        path: &Path,
        is_header: impl Fn(&[String]) -> bool,
    ) -> Result<Option<Self>, Error> {
        let best = DELIMITERS
            .into_iter()
            .filter_map(|delimiter| Self::parse(text, delimiter, &is_header))
            .min_by_key(|sheet| (sheet.above.len(), Reverse(sheet.header.len())));
        if let Some(sheet) = &best {
            sheet.check_row_lengths(path)?;
            sheet.check_quotes_are_closed(text, path)?;
        }
        Ok(best)
    }

    fn parse(text: &str, delimiter: u8, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let mut rows = reader.records().map_while(Result::ok).map(|record| Row {
            line: record.position().map_or(0, |start| first_line(text, start)),
            cells: record.iter().map(str::to_owned).collect(),
        });
        let mut above = Vec::new();
        let header = loop {
            let cells = rows.next()?.cells;
            if is_header(&cells) {
                break cells;
            }
            above.push(cells);
        };
        Some(Self {
            delimiter,
            above,
            header,
            rows: rows.collect(),
        })
    }

    fn check_row_lengths(&self, path: &Path) -> Result<(), Error> {
        for row in &self.rows {
            let mut extra_columns = self.header.len()..row.cells.len();
            if extra_columns.any(|column| !row.cell(column).is_empty()) {
                let cause = "more cells than headings; put quotes round a cell that has a comma, \
                             or write 9.5 for 9,5";
                return Err(row.error(path, cause));
            }
        }
        Ok(())
    }

    /// After a quote that is never closed, the CSV reader puts all remaining lines into one cell.
    fn check_quotes_are_closed(&self, text: &str, path: &Path) -> Result<(), Error> {
        if let Some(last_row) = self.rows.last()
            && let Some(last_cell) = last_row.cells.last()
            && last_cell.trim_end().contains('\n')
            && text.matches('"').count() % 2 == 1
        {
            return Err(last_row.error(path, "a quote is never closed"));
        }
        Ok(())
    }

    /// The first column with this heading, as [`heading_key`] compares them.
    pub fn column(&self, heading: &str) -> Option<usize> {
        let key = heading_key(heading);
        self.header
            .iter()
            .position(|other| heading_key(other) == key)
    }

    /// The column with this heading, which is added at the end if need be.
    pub fn ensure_column(&mut self, heading: &str) -> usize {
        self.column(heading).unwrap_or_else(|| {
            self.header.push(heading.to_owned());
            self.header.len() - 1
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let padded = self.rows.iter().map(|row| {
            let mut cells = row.cells.clone();
            cells.resize(self.header.len(), String::new());
            cells
        });
        let top = self.above.iter().chain([&self.header]).cloned();
        to_csv(top.chain(padded), self.delimiter)
    }
}

/// The line on which a record starts. The CSV reader's position is that of any blank lines before it.
fn first_line(text: &str, position: &csv::Position) -> u64 {
    let rest = text.bytes().skip(position.byte() as usize);
    let blank_lines = rest.take_while(|&byte| byte == b'\n').count();
    position.line() + blank_lines as u64
}

/// CSV for a person to open. Excel takes a file for UTF-8 only if it starts with a byte order mark,
/// which other readers may trip on, so the mark is written only if the text is not all ASCII.
pub fn to_csv(rows: impl Iterator<Item = Vec<String>>, delimiter: u8) -> Vec<u8> {
    let bytes = to_csv_without_bom(rows, delimiter);
    if bytes.is_ascii() {
        bytes
    } else {
        [BYTE_ORDER_MARK.as_bytes(), &bytes].concat()
    }
}

/// CSV for a program to import.
pub fn to_csv_without_bom(rows: impl Iterator<Item = Vec<String>>, delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(delimiter)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("writing to memory");
    }
    writer.into_inner().expect("writing to memory")
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    if is_workbook(path) {
        return Err(Error::new(format!(
            "{}: this is a workbook; save it as CSV",
            path.display()
        )));
    }
    yaml::read_text(path, MOST_MEBIBYTES, IfNotUtf8::Windows1252)
}

/// The workbooks of Excel and LibreOffice are zips.
fn is_workbook(path: &Path) -> bool {
    // A pipe can be read only once, so its start must be left for the real reading.
    if !path.is_file() {
        return false;
    }
    let mut start = [0; ZIP_SIGNATURE.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == ZIP_SIGNATURE
}
