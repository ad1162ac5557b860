//! Which files of a Java submission make up the program.

use std::collections::{BTreeSet, HashMap};

use crate::base::text::pattern;
use crate::intake::source::{Source, identifiers, reachable};

/// What one source file declares.
pub(super) struct Unit {
    pub code: String,
    pub package: String,
    /// Its top-level types.
    pub types: Vec<String>,
    /// The name that `javac` wants for the file, whatever it was handed in as.
    pub stem: String,
    has_main: bool,
    pub is_compact: bool,
}

pub(super) fn survey(source: &Source) -> Unit {
    let code = source.code();
    let mut depth = 0;
    let is_top = |c: &char| {
        depth += i32::from(*c == '{') - i32::from(*c == '}');
        depth == 0
    };
    let top: String = code
        .chars()
        .filter(is_top)
        .map(|c| if c == '}' { ';' } else { c })
        .collect();
    let (mut types, mut public) = (Vec::new(), None);
    for declaration in top.split(';') {
        if let Some(found) =
            pattern!(r"(?:^|[ \t\n@])(?:class|interface|enum|record)[ \t\n]+([^ \t\n<(]+)")
                .captures(declaration)
        {
            types.push(found[1].to_owned());
            public = public.or(identifiers(declaration)
                .contains("public")
                .then(|| found[1].to_owned()));
        }
    }
    // A compact source file has `main` outside any class. Its types lie in one named for the file.
    let main = pattern!(r"void[ \t\n]+main[ \t\n]*\(");
    let is_compact = depth == 0 && main.is_match(&top);
    if is_compact {
        let own = source.stem().to_owned();
        let is_usable = pattern!("^[A-Z][A-Za-z0-9_]*$").is_match(&own) && !types.contains(&own);
        public = Some(if is_usable {
            own
        } else {
            "CompactMain".to_owned()
        });
        types.clear();
    }
    let stem = public
        .or(types.first().cloned())
        .filter(|name| !name.contains(['/', '.']));
    Unit {
        package: pattern!(r"package[ \t\n]+([^ \t\n;]+)")
            .captures(&top)
            .map(|found| found[1].to_owned())
            .unwrap_or_default(),
        stem: stem.unwrap_or_else(|| "Main".to_owned()),
        types,
        has_main: main.is_match(&code),
        is_compact,
        code,
    }
}

/// The entry point, then the files whose types it needs. Tests and drafts are not compiled.
pub(super) fn choose(sources: &[Source], units: &[Unit]) -> Vec<usize> {
    let mut declared: HashMap<&str, Vec<usize>> = HashMap::new();
    for (file, unit) in units.iter().enumerate() {
        for name in &unit.types {
            declared.entry(name).or_default().push(file);
        }
    }
    let needs: Vec<Vec<usize>> = (0..units.len())
        .map(|file| {
            let names: BTreeSet<&str> = identifiers(&units[file].code).into_iter().collect();
            let nearest = |others: &Vec<usize>| {
                others.iter().copied().max_by_key(|&other| {
                    let is_visible = units[other].package == units[file].package
                        || units[file]
                            .code
                            .contains(&format!("{}.", units[other].package));
                    let is_beside = sources[other].folder() == sources[file].folder();
                    (
                        other == file,
                        is_visible,
                        is_beside,
                        sources[other].stem() == units[other].stem,
                        sources[other].rank(0),
                    )
                })
            };
            names
                .into_iter()
                .filter_map(|name| nearest(declared.get(name)?))
                .collect()
        })
        .collect();
    let best = (0..units.len())
        .map(|file| reachable(file, |file| needs[file].clone()))
        .max_by_key(|used| {
            let reach = used.iter().map(|&file| sources[file].text.len()).sum();
            (units[used[0]].has_main, sources[used[0]].rank(reach))
        });
    best.unwrap_or_default()
}
