//! The code of a Jupyter or Colab notebook: its cells from top to bottom.

use std::collections::BTreeMap;
use std::io;

use serde::Deserialize;

use super::guess;
use crate::base::text::pattern;

/// Cell magics whose body is still Python.
const WRAPPERS: [&str; 4] = ["time", "timeit", "capture", "python"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Option<Source>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"cell_type\"")
}

/// Each file's name and text: the notebook's own code, and what its cells write with `%%writefile`.
pub fn code(stem: &str, json: &str) -> io::Result<BTreeMap<String, String>> {
    let notebook: Notebook = serde_json::from_str(json)
        .map_err(|error| io::Error::other(format!("it is not a whole notebook ({error})")))?;
    let (mut files, mut script) = (BTreeMap::<String, String>::new(), String::new());
    for cell in notebook.cells {
        let text = match cell.source.filter(|_| cell.cell_type == "code") {
            Some(Source::Whole(text)) => text,
            Some(Source::Lines(lines)) => lines.concat(),
            None => continue,
        };
        let text = text.replace("\r\n", "\n") + "\n";
        let Some(magic) = text.trim_start().strip_prefix("%%") else {
            script += &(without_magics(&text) + "\n");
            continue;
        };
        let (line, body) = magic.split_once('\n').unwrap_or((magic, ""));
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["writefile" | "file", ref flags @ .., path] => {
                let name = path.trim_matches(['"', '\'']).rsplit(['/', '\\']).next();
                if let Some(name) = name.filter(|name| is_plain(name)) {
                    let file = files.entry(name.to_owned()).or_default();
                    file.truncate(if flags.is_empty() { 0 } else { file.len() });
                    *file += body;
                }
            }
            [name, ..] if WRAPPERS.contains(&name) => script += &(without_magics(body) + "\n"),
            _ => {}
        }
    }
    let is_code = |line: &str| !line.trim().is_empty() && !line.trim().starts_with("pass  # ");
    if script.lines().any(is_code) {
        let extension = guess::extension_for(&script).unwrap_or("py");
        let name = format!("{stem}.{extension}");
        let name = match files.contains_key(&name) {
            true => format!("{stem}_cells.{extension}"),
            false => name,
        };
        files.insert(name, script);
    }
    Ok(files)
}

fn is_plain(name: &str) -> bool {
    pattern!(r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,99}$").is_match(name)
}

/// Lines such as `%matplotlib inline` and `!pip install` are for the notebook, and not Python.
fn without_magics(cell: &str) -> String {
    let magic = pattern!(r"^([ \t]*)(%[a-z]{2}|![ a-zA-Z./])");
    let mut is_in_string = false;
    let line = |line: &str| {
        let plain = match is_in_string {
            true => line.into(),
            false => magic.replace(line, "${1}pass  # ${2}"),
        };
        is_in_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
        plain.into_owned()
    };
    cell.split_inclusive('\n').map(line).collect()
}
