//! A CSV file as a spreadsheet program may have saved it.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::headings::heading_key;
use crate::base::encoding::IfNotUtf8;
use crate::base::error::Error;
use crate::base::yaml;

const MOST_MEBIBYTES: u64 = 16;

pub struct Sheet {
    pub delimiter: u8,
    /// Titles and the like, kept as they are.
    pub above: Vec<Vec<String>>,
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// Where it starts in the file; 0 for a row that is not there yet.
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn get(&self, column: Option<usize>) -> &str {
        let cell = column.and_then(|column| self.cells.get(column));
        cell.map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, column: usize, value: String) {
        self.cells
            .resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = value;
    }
}

impl Sheet {
    /// Reads the marks file, whose header has the column `key`. A missing or blank file gives a new
    /// one.
    pub fn read(path: &Path, key: &str) -> Result<Self, Error> {
        let text = path.exists().then(|| read_text(path)).transpose()?;
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
            return Ok(Self {
                delimiter: b',',
                above: Vec::new(),
                header: vec![key.to_owned()],
                rows: Vec::new(),
            });
        };
        let is_key = |cell: &String| heading_key(cell.trim().trim_matches('"')) == key;
        Self::find(&text, path, |cells| cells.iter().any(is_key))?.ok_or_else(|| {
            Error::new(format!(
                "{}: no row has the heading {key:?}, so this is no marks file",
                path.display()
            ))
        })
    }

    /// The sheet that starts at the first row that is a header, under whichever separator makes
    /// that row come soonest and have the most cells.
    pub fn find(
        text: &str,
        path: &Path,
        is_header: impl Fn(&[String]) -> bool,
    ) -> Result<Option<Self>, Error> {
        let readings = (b",;\t|".iter()).filter_map(|&it| Self::parse(text, it, &is_header));
        let Some(sheet) = readings.min_by_key(|it| (it.above.len(), Reverse(it.header.len())))
        else {
            return Ok(None);
        };
        for row in &sheet.rows {
            let place =
                |cause: &str| Error::new(format!("{}:{}: {cause}", path.display(), row.line));
            let mut beyond = row.cells.iter().skip(sheet.header.len());
            if beyond.any(|cell| !cell.trim().is_empty()) {
                return Err(place(
                    "more cells than headings; put quotes round a cell that has a comma, or write 9.5 for 9,5",
                ));
            }
        }
        if let Some(last) = sheet.rows.last()
            && text.matches('"').count() % 2 == 1
            && last
                .cells
                .last()
                .is_some_and(|cell| cell.trim_end().contains('\n'))
        {
            return Err(Error::new(format!(
                "{}:{}: a quote is never closed",
                path.display(),
                last.line
            )));
        }
        Ok(Some(sheet))
    }

    fn parse(text: &str, delimiter: u8, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        // A record's position is that of the blank lines before it.
        let first_line = |at: &csv::Position| {
            let blank = text
                .bytes()
                .skip(at.byte() as usize)
                .take_while(|&byte| byte == b'\n');
            at.line() + blank.count() as u64
        };
        let mut rows = reader.records().map_while(Result::ok).map(|record| Row {
            line: record.position().map_or(0, first_line),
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

    pub fn column(&self, name: &str) -> Option<usize> {
        let key = heading_key(name);
        self.header
            .iter()
            .position(|heading| heading_key(heading) == key)
    }

    /// The column with this heading, added at the end if need be.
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

/// Excel takes a file for UTF-8 only if it has a BOM, which other readers may trip on. So the BOM
/// is there only when it matters.
pub fn to_csv(rows: impl Iterator<Item = Vec<String>>, delimiter: u8) -> Vec<u8> {
    let bytes = plain_csv(rows, delimiter);
    if bytes.is_ascii() {
        bytes
    } else {
        ["\u{feff}".as_bytes(), &bytes].concat()
    }
}

/// UTF-8 with no BOM, for programs to read.
pub fn plain_csv(rows: impl Iterator<Item = Vec<String>>, delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(delimiter)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("writing to memory");
    }
    writer.into_inner().expect("writing to memory")
}

const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

/// Takes away the apostrophes that keep text from being run as a formula.
pub fn unguarded(cell: &str) -> String {
    let is_formula = |rest: &&str| {
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        rest.starts_with(|c| FORMULA_SIGNS.contains(c))
    };
    let parts = cell.split(';');
    crate::base::text::join(
        parts.map(|it| it.strip_prefix('\'').filter(is_formula).unwrap_or(it)),
        ";",
    )
}

/// Text as a cell that no spreadsheet runs as a formula, even one that splits cells at semicolons.
pub fn inert(text: &str) -> String {
    guarded_text(&crate::base::text::one_line(text))
}

/// As [`inert`], for a comment, which keeps its line breaks.
pub fn guarded_text(text: &str) -> String {
    let mut cell = String::new();
    let mut at_start = true;
    for c in text.chars() {
        if at_start && FORMULA_SIGNS.contains(c) {
            // Ahead of any spaces, which some programs trim.
            cell.insert(cell.rfind(';').map_or(0, |at| at + 1), '\'');
        }
        at_start = c == ';' || (at_start && (c.is_whitespace() || c == '"'));
        cell.push(c);
    }
    cell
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

/// Excel's and LibreOffice's own files are zips. A pipe is not looked at, since it can be read only once.
fn is_workbook(path: &Path) -> bool {
    let mut start = [0; 4];
    let read_start = |mut file: File| file.read_exact(&mut start);
    path.is_file() && File::open(path).and_then(read_start).is_ok() && start == *b"PK\x03\x04"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("  @SUM(A1)", "'  @SUM(A1)"),
            ("a;-2", "a;'-2"),
            ("\t=1", "\\t=1"),
            ("mary-jane", "mary-jane"),
        ] {
            assert_eq!(inert(text), cell);
            assert_eq!(unguarded(cell), crate::base::text::one_line(text));
        }
    }
}
