//! Turns the hooks' path to a variable into a name that a reader of the source can follow.
//!
//! `hooks/README.md` gives the form of a path in each language.

use super::languages::c::Symbols;
use super::program::Program;
use crate::intake::Language;

/// The width that stands for the size of a C++ vector.
const VECTOR_SIZE_WIDTH: &str = "16";

impl Program {
    /// The name of each of these paths.
    pub(crate) fn variable_names(&self, paths: &[&str]) -> Vec<String> {
        match self.language() {
            Some(Language::C | Language::Cpp) => {
                let symbols = Symbols::read(&self.scratch).unwrap_or_default();
                paths.iter().map(|path| cell_name(path, &symbols)).collect()
            }
            _ => paths.iter().map(|path| member_name(path)).collect(),
        }
    }
}

/// For Python and Java: `main/players/0/chips` becomes `main.players[0].chips`.
fn member_name(path: &str) -> String {
    let mut parts = path.split('/');
    let root = parts.next().unwrap_or_default();
    let mut name = root.trim_start_matches('.').replace("<module>", "");
    for (depth, part) in parts.enumerate() {
        let is_number = part.parse::<i64>().is_ok();
        if part == "*len" {
            name = format!("len({})", name.trim_start_matches('.'));
        } else if is_number && depth == 0 {
            // Java keeps no names for a method's own variables.
            name += &format!(".local{part}");
        } else if is_number {
            name += &format!("[{part}]");
        } else if let Some(key) = part.strip_prefix('\'') {
            name += &format!("[{}]", text_from_hex(key));
        } else if let Some(position) = part.strip_prefix('~') {
            name += &format!("[{position}]");
        } else {
            name += &format!(".{part}");
        }
    }
    name.trim_start_matches('.').to_owned()
}

fn text_from_hex(hex: &str) -> String {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes: Vec<u8> = hex.as_bytes().chunks(2).filter_map(byte).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// For C and C++: a global or a function with an offset in bytes, and `->` for each pointer. So
/// `f4480/16/8:4` becomes `main()+16->8`.
fn cell_name(path: &str, symbols: &Symbols) -> String {
    let (path, width) = path.split_once(':').unwrap_or((path, ""));
    let mut parts = path.split('/');
    let root = parts.next().unwrap_or_default();
    let offset: u64 = parts.next().and_then(|part| part.parse().ok()).unwrap_or(0);
    let function = root
        .strip_prefix('f')
        .and_then(|digits| digits.parse().ok());
    let mut name = match function {
        Some(function) => format!("{}()+{offset}", symbols.function(function)),
        None => symbols.global(offset),
    };
    name.extend(parts.map(|offset| format!("->{offset}")));
    if width == VECTOR_SIZE_WIDTH {
        name = format!("size({name})");
    }
    name
}

#[cfg(test)]
mod tests {
    use super::member_name;

    #[test]
    fn paths_read_like_source() {
        for (path, name) in [
            ("<module>/chips/0", "chips[0]"),
            ("main/players/2/tokens", "main.players[2].tokens"),
            ("<module>/piles/'5020c3a9/*len", "len(piles[P é])"),
            (".Game/sanity/1", "Game.sanity[1]"),
            ("main/3/0", "main.local3[0]"),
        ] {
            assert_eq!(member_name(path), name);
        }
    }
}
