//! A CSV file as a spreadsheet program may have saved it.

use std::fs;
use std::path::Path;

use crate::error::Error;
use crate::grade::headings::heading_key;

const MOST_MEBIBYTES: u64 = 16;
/// Windows-1252 from 0x80 to 0x9f. The other bytes are their own code points.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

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
    /// Reads the sheet whose header has the column `key`. A missing or blank file gives a new one.
    pub fn read(path: &Path, key: &str) -> Result<Self, Error> {
        let fail = |cause: &str| Error::new(format!("{}: {cause}", path.display()));
        let text = if path.exists() {
            read_text(path)?
        } else {
            String::new()
        };
        if text.trim().is_empty() {
            let header = vec![key.to_owned()];
            return Ok(Self {
                delimiter: b',',
                above: Vec::new(),
                header,
                rows: Vec::new(),
            });
        }
        let mut readings = b",;\t|"
            .iter()
            .map(|&delimiter| Self::parse(&text, delimiter, key));
        let sheet = (readings.find_map(|sheet| sheet)).ok_or_else(|| {
            fail(&format!(
                "no row has the heading {key:?}, so this is no marks file"
            ))
        })?;
        for row in &sheet.rows {
            let place =
                |cause: &str| Error::new(format!("{}:{}: {cause}", path.display(), row.line));
            let mut beyond = row.cells.iter().skip(sheet.header.len());
            if beyond.any(|cell| !cell.trim().is_empty()) {
                return Err(place(
                    "more cells than headings; put quotes round a cell that has a comma",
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
        Ok(sheet)
    }

    fn parse(text: &str, delimiter: u8, key: &str) -> Option<Self> {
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
            if cells
                .iter()
                .any(|cell| heading_key(cell.trim().trim_matches('"')) == key)
            {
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
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(delimiter)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("writing to memory");
    }
    let bytes = writer.into_inner().expect("writing to memory");
    if bytes.is_ascii() {
        bytes
    } else {
        ["\u{feff}".as_bytes(), &bytes].concat()
    }
}

/// Text as a cell that no spreadsheet runs as a formula, even one that splits cells at semicolons.
pub fn inert(text: &str) -> String {
    let mut cell = String::new();
    let mut at_start = true;
    for c in crate::text::one_line(text).chars() {
        if at_start && "=+-@＝＋－＠".contains(c) {
            // Ahead of any spaces, which some programs trim.
            cell.insert(cell.rfind(';').map_or(0, |at| at + 1), '\'');
        }
        at_start = c == ';' || (at_start && (c.is_whitespace() || c == '"'));
        cell.push(c);
    }
    cell
}

/// Excel's plain "CSV" is not Unicode, but Windows-1252.
fn read_text(path: &Path) -> Result<String, Error> {
    let is_small_file = fs::metadata(path)
        .is_ok_and(|about| about.is_file() && about.len() <= MOST_MEBIBYTES << 20);
    let bytes = is_small_file
        .then(|| fs::read(path).ok())
        .flatten()
        .unwrap_or_default();
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Error::new(format!(
            "{}: this is a workbook; save it as CSV",
            path.display()
        )));
    }
    if bytes.contains(&0) || str::from_utf8(&bytes).is_ok() {
        return crate::yaml::read_text(path, MOST_MEBIBYTES);
    }
    let letter = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    };
    Ok(bytes
        .iter()
        .filter_map(letter)
        .collect::<String>()
        .replace("\r\n", "\n"))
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
        }
    }
}
