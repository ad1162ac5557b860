//! What each file of a Java submission declares, and which files make up the program.

use std::collections::{BTreeSet, HashMap};

use crate::base::text::pattern;
use crate::intake::Source;
use crate::intake::source::{identifiers, reachable};

pub struct JavaFile<'a> {
    pub source: &'a Source,
    /// The text without its comments and literals.
    pub code: String,
    /// It is empty for the default package.
    pub package: String,
    /// The names of its top-level types.
    pub types: Vec<String>,
    /// The name that `javac` wants for the file, whatever it was handed in as, without `.java`.
    pub javac_name: String,
    has_main: bool,
    /// Whether `main` lies outside any class, as Java 25 allows.
    pub is_compact: bool,
}

impl<'a> JavaFile<'a> {
    pub fn read(source: &'a Source) -> Self {
        let code = source.code();
        let top_level = OuterCode::of(&code);
        let main = pattern!(r"void[ \t\n]+main[ \t\n]*\(");
        let is_compact = top_level.is_balanced && main.is_match(&top_level.code);

        let mut types = top_level.types;
        let name = if is_compact {
            let name = name_of_compact_class(source, &types);
            // The types of a compact file lie inside that class.
            types.clear();
            Some(name)
        } else {
            top_level.public_type.or_else(|| types.first().cloned())
        };
        // The name becomes a path, which must not lead to another folder.
        let name = name.filter(|name| !name.contains(['/', '.']));
        let package = pattern!(r"package[ \t\n]+([^ \t\n;]+)").captures(&top_level.code);
        Self {
            source,
            package: package.map(|found| found[1].to_owned()).unwrap_or_default(),
            types,
            javac_name: name.unwrap_or_else(|| "Main".to_owned()),
            has_main: main.is_match(&code),
            is_compact,
            code,
        }
    }

    pub fn declares_type(&self, name: &str) -> bool {
        self.types.iter().any(|declared| declared == name)
    }
}

/// What lies outside all braces.
struct OuterCode {
    /// Each outermost block is replaced by `;`, so `class A { int x; }` becomes `class A ;`.
    code: String,
    is_balanced: bool,
    types: Vec<String>,
    public_type: Option<String>,
}

impl OuterCode {
    fn of(whole_code: &str) -> Self {
        let mut code = String::new();
        let mut depth = 0;
        for c in whole_code.chars() {
            match c {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                code.push(if c == '}' { ';' } else { c });
            }
        }

        let type_name =
            pattern!(r"(?:^|[ \t\n@])(?:class|interface|enum|record)[ \t\n]+([^ \t\n<(]+)");
        let mut types = Vec::new();
        let mut public_type = None;
        for declaration in code.split(';') {
            let Some(found) = type_name.captures(declaration) else {
                continue;
            };
            types.push(found[1].to_owned());
            if public_type.is_none() && identifiers(declaration).contains("public") {
                public_type = Some(found[1].to_owned());
            }
        }
        Self {
            code,
            is_balanced: depth == 0,
            types,
            public_type,
        }
    }
}

/// `javac` names a compact file's class for the file, so the file's name must suit a class.
fn name_of_compact_class(source: &Source, inner_types: &[String]) -> String {
    let name = source.stem().to_owned();
    if pattern!("^[A-Z][A-Za-z0-9_]*$").is_match(&name) && !inner_types.contains(&name) {
        name
    } else {
        "CompactMain".to_owned()
    }
}

/// The likeliest entry point, then the files whose types it needs. Tests and drafts are not compiled.
pub fn program_files<'a>(files: &'a [JavaFile<'a>]) -> Vec<&'a JavaFile<'a>> {
    let needs = files_needed_by_each(files);
    let likelihood = |used: &Vec<usize>| {
        let entry = &files[used[0]];
        let size = used.iter().map(|&file| files[file].source.text.len()).sum();
        (entry.has_main, entry.source.rank(size))
    };
    let candidates = (0..files.len()).map(|entry| reachable(entry, |file| needs[file].clone()));
    let used = candidates.max_by_key(likelihood).unwrap_or_default();
    used.into_iter().map(|file| &files[file]).collect()
}

/// For each file, the indices of the files that declare the types that it mentions.
fn files_needed_by_each(files: &[JavaFile]) -> Vec<Vec<usize>> {
    let mut declarers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, file) in files.iter().enumerate() {
        for name in &file.types {
            declarers.entry(name).or_default().push(index);
        }
    }
    let needed_by = |user: usize| {
        // They are sorted, so that the program's files come in the same order every time.
        let names: BTreeSet<&str> = identifiers(&files[user].code).into_iter().collect();
        names
            .into_iter()
            .filter_map(|name| likeliest_declarer(user, declarers.get(name)?, files))
            .collect()
    };
    (0..files.len()).map(needed_by).collect()
}

/// Of several files that declare a type of one name, the file that `user` most likely means.
fn likeliest_declarer(user: usize, declarers: &[usize], files: &[JavaFile]) -> Option<usize> {
    let file = &files[user];
    declarers.iter().copied().max_by_key(|&index| {
        let other = &files[index];
        let is_itself = index == user;
        let is_visible =
            other.package == file.package || file.code.contains(&format!("{}.", other.package));
        let is_beside = other.source.folder() == file.source.folder();
        let is_rightly_named = other.source.stem() == other.javac_name;
        (
            is_itself,
            is_visible,
            is_beside,
            is_rightly_named,
            other.source.rank(0),
        )
    })
}

/// What the `used` files take from outside the submission: imports as they are written, without
/// `static`, and classes that are named in full.
pub fn outside_imports(used: &[&JavaFile], all: &[JavaFile]) -> BTreeSet<String> {
    let import_or_full_name = pattern!(
        r"(?-u:\b)(?:import[ \t\n]+(?:static[ \t\n]+)?([^ \t\n;]+)|(javax?\.(?:[a-z0-9]+\.)+[A-Z][A-Za-z0-9]*))"
    );
    let is_own = |name: &str| {
        all.iter()
            .any(|file| !file.package.is_empty() && name.starts_with(&format!("{}.", file.package)))
    };
    let mut imports = BTreeSet::new();
    for file in used {
        for found in import_or_full_name.captures_iter(&file.code) {
            if let Some(name) = found.get(1).or(found.get(2))
                && !is_own(name.as_str())
            {
                imports.insert(name.as_str().to_owned());
            }
        }
    }
    imports
}
