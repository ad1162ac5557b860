//! The code of a Jupyter or Colab notebook: its cells from top to bottom.
//!
//! Notebooks have commands of their own, called magics. One that starts with `%` or `!` takes up a
//! line, and one that starts with `%%` says what to do with the rest of its cell.

use std::collections::BTreeMap;
use std::io;

use serde::Deserialize;

use super::plain_text::guess_extension;
use crate::base::text::pattern;

/// The cell magics whose body is still Python.
const PYTHON_CELL_MAGICS: [&str; 4] = ["time", "timeit", "capture", "python"];
/// Turns a line magic into a statement that does nothing, since it may be all that a block has.
const DISABLED_LINE: &str = "pass  # ";

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Option<CellText>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a cell does not hold text")]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

impl Cell {
    /// `None` for a cell of prose.
    fn code(self) -> Option<String> {
        if self.cell_type != "code" {
            return None;
        }
        let text = match self.source? {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        Some(text.replace("\r\n", "\n") + "\n")
    }
}

pub fn is_notebook(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"cell_type\"")
}

/// The text of each file, by its name: the notebook's own code, which is named after `stem`, and
/// the files that its cells write.
pub fn source_files(stem: &str, json: &str) -> io::Result<BTreeMap<String, String>> {
    let notebook: Notebook = serde_json::from_str(json)
        .map_err(|error| io::Error::other(format!("it is not a whole notebook ({error})")))?;
    let mut code = NotebookCode::default();
    for cell in notebook.cells.into_iter().filter_map(Cell::code) {
        code.add_cell(&cell);
    }
    Ok(code.into_files(stem))
}

#[derive(Default)]
struct NotebookCode {
    /// The cells that the notebook runs itself.
    script: String,
    /// What its cells write with `%%writefile`.
    written_files: BTreeMap<String, String>,
}

impl NotebookCode {
    fn add_cell(&mut self, cell: &str) {
        let Some(magic) = cell.trim_start().strip_prefix("%%") else {
            self.add_to_script(cell);
            return;
        };
        let (command, body) = magic.split_once('\n').unwrap_or((magic, ""));
        let words: Vec<&str> = command.split_whitespace().collect();
        match words[..] {
            ["writefile" | "file", ref flags @ .., path] => self.write_file(path, flags, body),
            [name, ..] if PYTHON_CELL_MAGICS.contains(&name) => self.add_to_script(body),
            _ => {}
        }
    }

    fn add_to_script(&mut self, code: &str) {
        self.script += &without_line_magics(code);
        self.script.push('\n');
    }

    fn write_file(&mut self, path: &str, flags: &[&str], body: &str) {
        let path = path.trim_matches(['"', '\'']);
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        if !is_safe_file_name(name) {
            return;
        }
        let file = self.written_files.entry(name.to_owned()).or_default();
        // The magic's only flag is `-a`, which appends.
        if flags.is_empty() {
            file.clear();
        }
        *file += body;
    }

    fn into_files(self, stem: &str) -> BTreeMap<String, String> {
        let mut files = self.written_files;
        let mut lines = self.script.lines().map(str::trim);
        let has_code = lines.any(|line| !line.is_empty() && !line.starts_with(DISABLED_LINE));
        if has_code {
            let extension = guess_extension(&self.script).unwrap_or("py");
            let mut name = format!("{stem}.{extension}");
            if files.contains_key(&name) {
                name = format!("{stem}_cells.{extension}");
            }
            files.insert(name, self.script);
        }
        files
    }
}

/// Whether a name is short, is not hidden, and has only characters that any system allows.
fn is_safe_file_name(name: &str) -> bool {
    pattern!(r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,99}$").is_match(name)
}

/// Disables lines such as `%matplotlib inline` and `!pip install`, unless they are within a string.
fn without_line_magics(cell: &str) -> String {
    let magic = pattern!(r"^(?<indent>[ \t]*)(?:%[a-z]{2}|![ a-zA-Z./])");
    let mut python = String::new();
    let mut is_in_string = false;
    for line in cell.split_inclusive('\n') {
        if !is_in_string && let Some(found) = magic.captures(line) {
            let (indent, rest) = line.split_at(found["indent"].len());
            python.extend([indent, DISABLED_LINE, rest]);
        } else {
            python += line;
        }
        let triple_quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        if triple_quotes % 2 == 1 {
            is_in_string = !is_in_string;
        }
    }
    python
}
