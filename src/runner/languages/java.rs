//! Java: compiled once, then copied with its classes' calls pointed at the hooks.

use std::collections::BTreeSet;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::sync::{Mutex, PoisonError};

use super::class_file::{ClassFile, Hierarchy, SourceFile};
use super::java_units::{Unit, choose, survey};
use super::jdks::{self, Jdk};
use super::once::CompiledOnce;
use super::{Built, java_versions};
use crate::base::files::MEGABYTE;
use crate::base::files::listing;
use crate::base::text::{join, pattern};
use crate::intake::Trouble;
use crate::intake::source::Source;
use crate::runner::launch::Launch;
use crate::runner::scratch::Scratch;
use crate::runner::{Limits, tools};

const HOOKS_PACKAGE: &str = "replay_hooks";
const HOOKS: [(&str, &str); 8] = [
    ("Steps.java", include_str!("../hooks/Steps.java")),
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
/// Windows would have it print in a legacy code page, and the JVM's warnings would pass for the program's words.
const PLAIN_OUTPUT: [&str; 4] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-XX:-PrintWarnings",
];

const WITH_HOOKS: [&str; 10] = [
    // The calls that trace its lines leave a class without what a verifier needs.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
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

static HOOK_CLASSES: CompiledOnce = CompiledOnce::new("hooks");
/// The classes of `javac` itself, saved as it compiles the hooks. It starts much sooner from them.
const JAVAC_ARCHIVE: &str = "hooks/javac.jsa";
const FIRST_WITH_ARCHIVES: u32 = 13;

pub(super) fn build(
    sources: Vec<Source>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<Built, Trouble> {
    let units: Vec<Unit> = sources.iter().map(survey).collect();
    let used = choose(&sources, &units);

    let imports = imports(&used, &units);
    let files: Vec<_> = (used.iter().map(|&file| (&sources[file], &units[file]))).collect();
    let jdk = compile_with_best(&files, &imports, scratch, limits)?;
    let has_hooks = scratch.build().join("hooks").join(HOOKS_PACKAGE).exists();

    let main = hook_classes(scratch, &files)?
        .ok_or_else(|| Trouble::Build("no class has a main method".to_owned()))?;
    let heap = (limits.memory / MEGABYTE * 3 / 4).max(16);
    let java = tools::installed(&jdk.tool("java"))
        .args(QUICK_START)
        .args(PLAIN_OUTPUT)
        .arg(format!("-Xmx{heap}m"))
        .args([
            "-Xss8m",
            "-Djava.io.tmpdir=.",
            "-Djava.awt.headless=true",
            "-Dline.separator=\n",
        ]);
    // An IDE puts the files beside the source on the class path, where `getResource` finds them.
    let class_path = |classes: &str| {
        let mut path = scratch.build().join(classes).into_os_string();
        if files
            .iter()
            .any(|(_, unit)| unit.code.contains("getResource"))
        {
            let (source, unit) = files[0];
            let folder = source.folder().get(super::wrapper(scratch).len()..);
            let depth = unit.package.split_terminator('.').count();
            let root = Path::new(folder.unwrap_or_default()).ancestors().nth(depth);
            let separator = if cfg!(windows) { ";" } else { ":" };
            path.push(["", ".", "src/main/resources", "./"].join(separator));
            path.push(root.unwrap_or(Path::new("")));
        }
        path
    };
    let hooked = has_hooks
        .then(|| {
            (java.clone().args(WITH_HOOKS).arg("-cp"))
                .arg(class_path("hooks"))
                .arg(format!("{HOOKS_PACKAGE}.Server"))
                .arg(scratch.build().join("hooked"))
                .arg(&main)
        })
        .ok_or_else(|| "controlling the dice of a Java program needs Java 11 or later".to_owned());
    Ok(Built {
        sources: used.iter().map(|&file| sources[file].clone()).collect(),
        imports,
        ..Built::new(java.arg("-cp").arg(class_path("plain")).arg(main), hooked)
    })
}

fn javac(jdk: &Jdk) -> Launch {
    // It runs only its own classes, which need no verifying.
    let own = QUICK_START.iter().chain(&PLAIN_OUTPUT).chain(&[
        "-Xmx512m",
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
    ]);
    tools::installed(&jdk.tool("javac"))
        .args(own.map(|flag| format!("-J{flag}")))
        .args(["-encoding", "UTF-8", "-nowarn", "-proc:none"])
        // Joining strings the old way saves tens of milliseconds at every start.
        .arg("-XDstringConcat=inline")
}

/// Compiles with the usual JDK, or else with the newest, or else as an older Java.
fn compile_with_best(
    files: &[(&Source, &Unit)],
    imports: &BTreeSet<String>,
    scratch: &Scratch,
    limits: &Limits,
) -> Result<&'static Jdk, Trouble> {
    let usual = jdks::usual().ok_or_else(|| tools::missing("a Java development kit (javac)"))?;
    let newest = jdks::all()
        .iter()
        .chain([usual])
        .max_by_key(|it| it.version);
    let newest = newest.unwrap_or(usual);
    let mut staged = Vec::new();
    for (place, (source, unit)) in files.iter().enumerate() {
        let name = format!("source{place}/{}.java", unit.stem);
        scratch.put(&name, &source.text)?;
        staged.push(name);
    }
    let complaint = |jdk: &Jdk, flags: &[&str]| -> Result<Option<String>, Trouble> {
        let plain = scratch.build().join("plain");
        let _ = fs::remove_dir_all(&plain);
        fs::create_dir(plain)?;
        put_hooks(jdk, scratch, limits)?;
        let archive = format!("-J-XX:SharedArchiveFile={JAVAC_ARCHIVE}");
        let has_archive = scratch.build().join(JAVAC_ARCHIVE).exists();
        let javac = javac(jdk)
            // What the JVM logs about an archive would pass for the compiler's complaint.
            .args([&archive, "-J-Xlog:disable"].iter().filter(|_| has_archive))
            .args(flags)
            .args(["-cp", "plain", "-d", "plain"]);
        let verdict = tools::compile(javac.args(&staged), scratch, limits)?;
        let names = staged.iter().zip(files);
        let as_handed_in = |words: String, (name, file): (&String, &(&Source, &Unit))| {
            words.replace(&name.replace('/', MAIN_SEPARATOR_STR), &file.0.path)
        };
        Ok((!verdict.succeeded).then(|| names.fold(verdict.words, as_handed_in)))
    };

    let in_code = files
        .iter()
        .filter_map(|(_, unit)| java_versions::of_code(&unit.code, unit.is_compact));
    let in_code = in_code.max();
    let wanted = in_code.max(java_versions::of_main(&files[0].1.code));
    let is_too_old = wanted.is_some_and(|need| need.version > usual.version);
    if !is_too_old && usual.version < newest.version && complaint(usual, &[])?.is_none() {
        return Ok(usual);
    }
    let Some(words) = complaint(newest, &[])? else {
        return Ok(newest);
    };
    for release in java_versions::older_releases(&words) {
        if complaint(usual, &["--release", release])?.is_none() {
            return Ok(usual);
        }
    }
    let need = in_code.max(java_versions::of_complaint(&words));
    Err(match need.filter(|need| need.version > newest.version) {
        Some(need) => Trouble::Ungraded(format!(
            "it needs Java {} or later for {}, and the newest that is installed is Java {}",
            need.version, need.feature, newest.version
        )),
        None => blame(&words, imports, newest),
    })
}

/// Fills the folder `hooks`, if they compile with this JDK.
fn put_hooks(jdk: &Jdk, scratch: &Scratch, limits: &Limits) -> Result<(), Trouble> {
    // Waiting for another submission's compiler is quicker than competing with it.
    static COMPILING: Mutex<()> = Mutex::new(());
    let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = scratch.build().join("hooks");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder)?;
    if HOOK_CLASSES.put(&jdk.home, scratch)? {
        return Ok(());
    }
    let sources = HOOKS.iter().map(|(name, text)| scratch.put(name, text));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let javac = javac(jdk).args(["-d", "hooks"]).args(sources);
    // A JDK that came without an archive of its own refuses to make another.
    let saving = (javac.clone()).arg(format!("-J-XX:ArchiveClassesAtExit={JAVAC_ARCHIVE}"));
    let saving = (jdk.version >= FIRST_WITH_ARCHIVES).then_some(saving);
    for javac in saving.into_iter().chain([javac]) {
        if tools::compile(javac, scratch, limits)?.succeeded {
            return Ok(HOOK_CLASSES.keep(&jdk.home, scratch)?);
        }
    }
    Ok(fs::remove_dir_all(folder)?)
}

/// Writes the hooked copy of every class, and gives the name of the one to start.
fn hook_classes(scratch: &Scratch, files: &[(&Source, &Unit)]) -> Result<Option<String>, Trouble> {
    let plain = scratch.build().join("plain");
    let unreadable = |name: &str| {
        Trouble::Ungraded(format!(
            "the file {name}.class is in a class format that is not known"
        ))
    };
    let mut classes = Vec::new();
    let mut hierarchy = Hierarchy::default();
    for item in listing(&plain)
        .into_iter()
        .filter(|item| item.kind.is_file())
    {
        let path = item
            .path
            .strip_prefix(&plain)
            .unwrap_or(&item.path)
            .with_extension("");
        let name = join(path.iter().map(|part| part.to_string_lossy()), "/");
        let class = ClassFile::parse(&fs::read(&item.path)?).ok_or_else(|| unreadable(&name))?;
        hierarchy.add(&class).ok_or_else(|| unreadable(&name))?;
        classes.push((name, class));
    }
    let mut mains = Vec::new();
    for (name, class) in classes {
        let (package, own) = name.rsplit_once('/').unwrap_or(("", &name));
        let outermost = own.split('$').next().unwrap_or(own);
        let declares = |unit: &Unit| {
            unit.package == package.replace('/', ".")
                && (unit.stem == outermost || unit.types.iter().any(|own| own == outermost))
        };
        let source = files
            .iter()
            .position(|(_, unit)| declares(unit))
            .map(|place| SourceFile {
                place,
                text: &files[place].0.text,
            });
        let hooked = class
            .hooked(&hierarchy, source)
            .ok_or_else(|| unreadable(&name))?;
        scratch.put(format!("hooked/{name}.class"), hooked)?;
        mains.extend(hierarchy.has_main(&name).then(|| name.replace('/', ".")));
    }
    let entry = files[0].1;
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
fn blame(words: &str, imports: &BTreeSet<String>, jdk: &Jdk) -> Trouble {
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
                "it needs a preview feature, or a newer Java than {}: {}",
                jdk.version,
                words.lines().next().unwrap_or("")
            ))
        }
        None => tools::complaint(words),
    }
}
