//! A variable's path, as the hooks give it, in words that a reader of the source can follow.

use super::languages::c;
use super::program::Program;
use crate::intake::Language;

impl Program {
    /// The name of each of these paths.
    pub(crate) fn variable_names(&self, paths: &[&str]) -> Vec<String> {
        match self.language {
            Some(Language::C | Language::Cpp) => {
                let symbols = c::Symbols::read(&self.scratch).unwrap_or_default();
                paths.iter().map(|path| cell_name(path, &symbols)).collect()
            }
            _ => paths.iter().map(|path| member_name(path)).collect(),
        }
    }
}

/// For Python and Java, as in `main.players[0].chips`.
fn member_name(path: &str) -> String {
    let mut steps = path.split('/');
    let root = steps.next().unwrap_or_default();
    let mut name = root.trim_start_matches('.').replace("<module>", "");
    for (depth, step) in steps.enumerate() {
        let is_number = step.parse::<i64>().is_ok();
        match step.split_at_checked(1) {
            _ if step == "*len" => name = format!("len({})", name.trim_start_matches('.')),
            // Java keeps no names for a method's own variables.
            _ if is_number && depth == 0 => name += &format!(".local{step}"),
            _ if is_number => name += &format!("[{step}]"),
            Some(("'", hex)) => name += &format!("[{}]", from_hex(hex)),
            Some(("~", place)) => name += &format!("[{place}]"),
            _ => name += &format!(".{step}"),
        }
    }
    name.trim_start_matches('.').to_owned()
}

fn from_hex(hex: &str) -> String {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes: Vec<u8> = hex.as_bytes().chunks(2).filter_map(byte).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// For C and C++: a global or a function with an offset in bytes, and `->` for each pointer.
fn cell_name(path: &str, symbols: &c::Symbols) -> String {
    let (steps, width) = path.split_once(':').unwrap_or((path, ""));
    let mut steps = steps.split('/');
    let root = steps.next().unwrap_or_default();
    let offset: u64 = steps.next().and_then(|it| it.parse().ok()).unwrap_or(0);
    let mut name = match root.strip_prefix('f').and_then(|it| it.parse().ok()) {
        Some(function) => format!("{}()+{offset}", symbols.function(function)),
        None => symbols.global(offset),
    };
    name.extend(steps.map(|offset| format!("->{offset}")));
    if width == "16" {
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
