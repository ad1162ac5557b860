//! Java: compiled once, then copied with its classes' calls pointed at the hooks.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fs};

use super::Built;
use super::class_file::ClassFile;
use crate::program::run::ending::Trouble;
use crate::program::run::launch::Launch;
use crate::program::run::scratch::{self, Scratch};
use crate::program::run::source::{Source, identifiers, pattern, reachable};
use crate::program::run::{Limits, MEGABYTE, tools};

const HOOKS_PACKAGE: &str = "replay_hooks";
const HOOKS: [(&str, &str); 7] = [
    ("Server.java", include_str!("../hooks/Server.java")),
    ("Variables.java", include_str!("../hooks/Variables.java")),
    ("Channel.java", include_str!("../hooks/Channel.java")),
    ("Console.java", include_str!("../hooks/Console.java")),
    ("Dice.java", include_str!("../hooks/Dice.java")),
    ("Time.java", include_str!("../hooks/Time.java")),
    ("Hooks.java", include_str!("../hooks/Hooks.java")),
];
/// These runs are short, so a quick start matters more than the best compiler or collector.
const QUICK_START: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xms16m",
];

const WITH_HOOKS: [&str; 8] = [
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
    "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
    // One hash for all objects gives a set of them the same order in every run.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
    // Compiled as the JDK starts, these would keep the order that `Server` replaces.
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=exclude,java.util.ImmutableCollections$Set12$*::*",
    "-XX:CompileCommand=exclude,java.util.ImmutableCollections$SetN$*::*",
    "-XX:CompileCommand=exclude,java.util.ImmutableCollections$MapN$*::*",
];

/// The hooks' class files by name, compiled once for a whole class.
static HOOK_CLASSES: Mutex<Vec<(OsString, Vec<u8>)>> = Mutex::new(Vec::new());

/// The home folder of a JDK, found past any shim.
static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let is_kit =
        |home: &PathBuf| home.join("bin/javac").is_file() && home.join("release").is_file();
    let beside_javac = || {
        Some(
            tools::on_path("javac")?
                .canonicalize()
                .ok()?
                .parent()?
                .parent()?
                .to_owned(),
        )
    };
    let by_asking = || {
        let answer = tools::ask(
            &tools::on_path("java")?,
            &["-XshowSettings:properties", "-version"],
        )?;
        answer
            .lines()
            .find_map(|line| line.trim().strip_prefix("java.home = "))
            .map(PathBuf::from)
    };
    beside_javac()
        .filter(is_kit)
        .or_else(|| by_asking().filter(is_kit))
        .or_else(|| env::var_os("JAVA_HOME").map(PathBuf::from).filter(is_kit))
});

/// What one source file declares.
struct Unit {
    code: String,
    package: String,
    /// Its top-level types.
    types: Vec<String>,
    /// The name that `javac` wants for the file, whatever it was handed in as.
    stem: String,
    has_main: bool,
}

fn survey(source: &Source) -> Unit {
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
        has_main: pattern!(r"void[ \t\n]+main[ \t\n]*\(").is_match(&code),
        code,
    }
}

/// The entry point, then the files whose types it needs. Tests and drafts are not compiled.
fn choose(sources: &[Source], units: &[Unit]) -> Vec<usize> {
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

pub(super) fn build(
    sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Trouble> {
    let home = HOME
        .as_ref()
        .ok_or_else(|| tools::missing("a Java development kit (javac)"))?;
    let units: Vec<Unit> = sources.iter().map(survey).collect();
    let used = choose(&sources, &units);

    let mut staged = Vec::new();
    for &file in &used {
        let name = format!("source{file}/{}.java", units[file].stem);
        scratch.put(&name, &sources[file].text)?;
        staged.push(name);
    }
    fs::create_dir(scratch.build().join("plain"))?;
    let javac = tools::installed(&home.join("bin/javac"))
        .args(
            QUICK_START
                .iter()
                .chain(&["-Xmx512m"])
                .map(|flag| format!("-J{flag}")),
        )
        // Joining strings the old way saves tens of milliseconds at every start.
        .args([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-XDstringConcat=inline",
        ]);
    let has_hooks = put_hooks(javac.clone(), scratch, limits)?;
    let javac = javac.args(["-cp", "plain", "-d", "plain"]).args(&staged);
    let verdict = tools::compile(javac, scratch, limits)?;
    let imports = imports(&used, &units);
    if !verdict.succeeded {
        let words = staged
            .iter()
            .zip(&used)
            .fold(verdict.words, |words, (name, &file)| {
                words.replace(name, &sources[file].path)
            });
        return Err(blame(&words, &imports));
    }

    let main = hook_classes(scratch, &units[used[0]])?
        .ok_or_else(|| Trouble::Build("no class has a main method".to_owned()))?;
    let heap = (limits.memory / MEGABYTE * 3 / 4).max(16);
    let java = tools::installed(&home.join("bin/java"))
        .args(QUICK_START)
        .arg(format!("-Xmx{heap}m"))
        .args([
            "-Xss8m",
            "-Djava.io.tmpdir=.",
            "-Djava.awt.headless=true",
            "-Dfile.encoding=UTF-8",
        ]);
    let hooked = has_hooks
        .then(|| {
            (java.clone().args(WITH_HOOKS).arg("-cp"))
                .arg(scratch.build().join("hooks"))
                .arg(format!("{HOOKS_PACKAGE}.Server"))
                .arg(scratch.build().join("hooked"))
                .arg(&main)
        })
        .ok_or_else(|| "controlling the dice of a Java program needs Java 11 or later".to_owned());
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports,
        ..Built::new(
            java.arg("-cp").arg(scratch.build().join("plain")).arg(main),
            hooked,
        )
    })
}

/// Says whether the hooks compile with this JDK.
fn put_hooks(javac: Launch, scratch: &Scratch, limits: &Limits) -> Result<bool, Trouble> {
    let folder = Path::new("hooks").join(HOOKS_PACKAGE);
    let mut classes = HOOK_CLASSES.lock().unwrap_or_else(PoisonError::into_inner);
    for (name, bytes) in classes.iter() {
        scratch.put(folder.join(name), bytes)?;
    }
    if classes.is_empty() {
        let sources = HOOKS.iter().map(|(name, text)| scratch.put(name, text));
        let sources = sources.collect::<Result<Vec<_>, _>>()?;
        if tools::compile(javac.args(["-d", "hooks"]).args(sources), scratch, limits)?.succeeded {
            let read = |item: scratch::Item| {
                Ok((
                    item.path.file_name().unwrap_or_default().to_owned(),
                    fs::read(&item.path)?,
                ))
            };
            *classes = (scratch::listing(&scratch.build().join(folder))
                .into_iter()
                .map(read))
            .collect::<Result<_, Trouble>>()?;
        }
    }
    Ok(!classes.is_empty())
}

/// Writes the hooked copy of every class, and gives the name of the one to start.
fn hook_classes(scratch: &Scratch, entry: &Unit) -> Result<Option<String>, Trouble> {
    let plain = scratch.build().join("plain");
    let mut mains = Vec::new();
    for item in scratch::listing(&plain)
        .into_iter()
        .filter(|item| item.kind.is_file())
    {
        let path = item.path.strip_prefix(&plain).unwrap_or(&item.path);
        let unreadable = || {
            Trouble::Ungraded(format!(
                "the file {} is in a class format that is not known",
                path.display()
            ))
        };
        let class = ClassFile::parse(&fs::read(&item.path)?).ok_or_else(unreadable)?;
        if class.has_main() {
            mains.push(path.with_extension("").to_string_lossy().replace('/', "."));
        }
        scratch.put(
            Path::new("hooked").join(path),
            class.hooked().ok_or_else(unreadable)?,
        )?;
    }
    Ok(mains.into_iter().max_by_key(|class| {
        let name = class.rsplit('.').next().unwrap_or(class);
        (
            name == entry.stem,
            entry
                .types
                .iter()
                .any(|own| name.split('$').next() == Some(own)),
        )
    }))
}

/// Imports as written, without `static`, and classes that are named in full.
fn imports(used: &[usize], units: &[Unit]) -> BTreeSet<String> {
    let is_own = |name: &str| {
        units
            .iter()
            .any(|unit| !unit.package.is_empty() && name.starts_with(&format!("{}.", unit.package)))
    };
    let import = pattern!(
        r"(?-u:\b)(?:import[ \t\n]+(?:static[ \t\n]+)?([^ \t\n;]+)|(javax?\.(?:[a-z0-9]+\.)+[A-Z][A-Za-z0-9]*))"
    );
    let found = used
        .iter()
        .flat_map(|&file| import.captures_iter(&units[file].code));
    found
        .filter_map(|found| found.get(1).or(found.get(2)))
        .map(|name| name.as_str().to_owned())
        .filter(|name| !is_own(name))
        .collect()
}

/// A library that is not here is not the student's fault, but a misspelt `java.util` is.
fn blame(words: &str, imports: &BTreeSet<String>) -> Trouble {
    let absent = pattern!(r"error: package ([^ ]+) does not exist")
        .captures_iter(words)
        .map(|found| found[1].to_owned());
    let is_library = |package: &String| {
        !package.starts_with("java.")
            && imports
                .iter()
                .any(|import| import.starts_with(&format!("{package}.")))
    };
    match absent.into_iter().find(is_library) {
        Some(package) => Trouble::Ungraded(format!(
            "it imports the package {package}, which is neither installed nor among its files"
        )),
        None if !words.contains(".java:") => Trouble::Ungraded(format!(
            "javac does not work: {}",
            words.trim().lines().next().unwrap_or("")
        )),
        None if pattern!("preview feature|not supported in -source").is_match(words) => {
            Trouble::Ungraded(format!(
                "it needs a newer Java than is installed: {}",
                words.lines().next().unwrap_or("")
            ))
        }
        None => tools::complaint(words),
    }
}
