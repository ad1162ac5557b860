//! The crate's imports point one way, between its top folders and between its files.
//!
//! Imports are read from the text, as every `a::b::c` outside comments and unit tests. A `pub use`
//! is not an import: whoever uses the re-exported name imports the file that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::support::checkout;

/// Each may import only those before it.
const LAYERS: [&str; 11] = [
    "base",
    "games",
    "scenario",
    "intake",
    "runner",
    "drive",
    "judge",
    "compare",
    "classroom",
    "report",
    "cli",
];

/// A path from the root of the crate, such as `["games", "dice"]`.
type ItemPath = Vec<String>;
/// The text of each file, by the path of its module.
type Sources = BTreeMap<ItemPath, String>;
/// The modules that each module imports.
type Imports = BTreeMap<ItemPath, BTreeSet<ItemPath>>;

#[test]
fn no_layer_imports_a_later_one() {
    let import = Regex::new(r"crate::(\w+)").unwrap();
    let position = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut checked = 0;
    for (module, text) in crate_sources() {
        let layer = &module[0];
        let own = position(layer).unwrap_or_else(|| panic!("{layer} is in no layer"));
        for found in import.captures_iter(&text) {
            let is_earlier = position(&found[1]).is_some_and(|other| other <= own);
            assert!(is_earlier, "{} imports {}", module.join("::"), &found[1]);
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn no_file_is_in_a_cycle_of_imports() {
    let mut sources = crate_sources();
    sources.retain(|module, _| !module.iter().any(|name| name == "tests"));
    let imports = imports_of(&sources);
    assert!(imports.values().flatten().count() > 100);
    let cycles = imports_in_cycles(&imports);
    assert!(cycles.is_empty(), "\n{}", cycles.join("\n"));
}

#[test]
fn a_planted_cycle_is_found() {
    let cycles_with = |last_file: &str| {
        let sources = Sources::from([
            (module_of("a/mod.rs"), "pub use b::B as Renamed;".to_owned()),
            (module_of("a/b.rs"), "use super::{c::{C, D}, E};".to_owned()),
            (module_of("a/c.rs"), "fn f() { crate::z::g() }".to_owned()),
            (module_of("z.rs"), last_file.to_owned()),
        ]);
        imports_in_cycles(&imports_of(&sources))
    };
    assert_eq!(
        cycles_with("use crate::a::Renamed;"),
        ["a::b imports a::c", "a::c imports z", "z imports a::b"]
    );
    assert!(cycles_with("use crate::a::E; // Not crate::a::b.").is_empty());
}

/// Every Rust file in `src/` but `lib.rs` and `main.rs`, which sit above the layers.
fn crate_sources() -> Sources {
    let top = checkout("src");
    let mut sources = Sources::new();
    for entry in walkdir::WalkDir::new(&top) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&top).unwrap().to_str().unwrap();
        if name.ends_with(".rs") && name != "lib.rs" && name != "main.rs" {
            sources.insert(module_of(name), std::fs::read_to_string(&path).unwrap());
        }
    }
    sources
}

fn module_of(file: &str) -> ItemPath {
    let names = file.trim_end_matches(".rs").split(['/', '\\']);
    let names = names.filter(|name| *name != "mod");
    names.map(str::to_owned).collect()
}

fn imports_of(sources: &Sources) -> Imports {
    let re_export = Regex::new(r"(?m)^pub(?:\(\w+\))? use ([^;]+);").unwrap();
    let any_path = Regex::new(r"\w+(?:::\w+)+").unwrap();

    // For each re-exported name, the item that it stands for.
    let mut re_exports = BTreeMap::new();
    let mut used_items = BTreeMap::new();
    for (module, text) in sources {
        let code = simplified(text);
        for statement in re_export.captures_iter(&code) {
            for item in statement[1].split(',').map(str::trim) {
                let name = item.rsplit([':', ' ']).next().unwrap();
                let written = item.split(' ').next().unwrap();
                if let Some(target) = from_root(written, module, sources) {
                    re_exports.insert(child_of(module, name), target);
                }
            }
        }
        let code = re_export.replace_all(&code, "");
        let items: Vec<ItemPath> = any_path
            .find_iter(&code)
            .filter_map(|written| from_root(written.as_str(), module, sources))
            .collect();
        used_items.insert(module, items);
    }

    let mut imports = Imports::new();
    for (module, items) in used_items {
        let homes = items
            .iter()
            .filter_map(|item| defining_module(item, sources, &re_exports));
        let others = homes.filter(|home| home != module);
        imports.insert(module.clone(), others.collect());
    }
    imports
}

/// Drops comments, unit tests and `pub(in ...)`, and writes `a::{b, c}` as `a::b, a::c`.
fn simplified(text: &str) -> String {
    static IGNORED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"//.*|\(in [\w:]+\)").unwrap());
    static INNERMOST_BRACES: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap());

    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut code = IGNORED.replace_all(before_tests, "").into_owned();
    while INNERMOST_BRACES.is_match(&code) {
        let expand = |group: &Captures| {
            let items = group[2].split(',').map(str::trim);
            let paths: Vec<String> = items
                .filter(|item| !item.is_empty())
                .map(|item| format!("{}{item}", &group[1]))
                .collect();
            paths.join(", ")
        };
        code = INNERMOST_BRACES.replace_all(&code, expand).into_owned();
    }
    code
}

fn child_of(module: &[String], name: &str) -> ItemPath {
    [module, &[name.to_owned()]].concat()
}

/// Resolves a path that is written in `module`. Gives `None` if it starts with another crate, or
/// with a name that has been imported already.
fn from_root(written: &str, module: &ItemPath, sources: &Sources) -> Option<ItemPath> {
    let first = written.split("::").next()?;
    let is_child = sources.contains_key(&child_of(module, first));
    if !is_child && !["crate", "super", "self"].contains(&first) {
        return None;
    }
    let mut path = module.clone();
    for name in written.split("::") {
        match name {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            _ => path.push(name.to_owned()),
        }
    }
    Some(path)
}

/// The module whose file defines an item, after any re-exports have been followed.
fn defining_module(
    item: &[String],
    sources: &Sources,
    re_exports: &BTreeMap<ItemPath, ItemPath>,
) -> Option<ItemPath> {
    let length = (1..=item.len()).rfind(|&length| sources.contains_key(&item[..length]))?;
    let module_and_name = item.get(..=length);
    match module_and_name.and_then(|name| re_exports.get(name)) {
        Some(target) if Some(target.as_slice()) != module_and_name => {
            let rest = &item[length + 1..];
            defining_module(&[target, rest].concat(), sources, re_exports)
        }
        _ => Some(item[..length].to_vec()),
    }
}

/// Describes each import from which a chain of imports leads back to the importer.
fn imports_in_cycles(imports: &Imports) -> Vec<String> {
    let reachable: BTreeMap<_, _> = imports
        .keys()
        .map(|module| (module, reachable_from(module, imports)))
        .collect();
    let mut lines = Vec::new();
    for (module, others) in imports {
        for other in others {
            if reachable[other].contains(module) {
                lines.push(format!(
                    "{} imports {}",
                    module.join("::"),
                    other.join("::")
                ));
            }
        }
    }
    lines
}

fn reachable_from<'a>(start: &'a ItemPath, imports: &'a Imports) -> BTreeSet<&'a ItemPath> {
    let mut reached = BTreeSet::new();
    let mut to_visit = vec![start];
    while let Some(module) = to_visit.pop() {
        for other in &imports[module] {
            if reached.insert(other) {
                to_visit.push(other);
            }
        }
    }
    reached
}
