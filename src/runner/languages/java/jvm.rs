//! The command lines of `java` and `javac`.

use std::ffi::OsString;
use std::path::Path;

use super::files::JavaFile;
use super::jdks::Jdk;
use crate::base::files::MEGABYTE;
use crate::runner::languages::layout::start_folder;
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

/// The JVM refuses to start if its largest heap is below the first heap, of `-Xms`.
const SMALLEST_HEAP_MEGABYTES: u64 = 16;

/// These runs are short, so a quick start matters more than the best compiler or collector.
const QUICK_START: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xms16m",
];
/// Windows would have the JVM print in a legacy code page, and its warnings would pass for the program's words.
const PLAIN_OUTPUT: [&str; 4] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-XX:-PrintWarnings",
];

pub const FLAGS_FOR_HOOKS: [&str; 10] = [
    // Adding the calls that trace lines leaves a class without what a verifier needs.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    // The hooks read local variables through classes that the JDK keeps to itself.
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
    "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
    // One hash for all objects gives a set of them the same order in every run.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
    // If these were compiled as the JDK starts, they would keep the random order that `Server` replaces.
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=exclude,java.util.ImmutableCollections$Set12$*::*",
    "-XX:CompileCommand=exclude,java.util.ImmutableCollections$SetN$*::*",
    "-XX:CompileCommand=exclude,java.util.ImmutableCollections$MapN$*::*",
];

/// The class path and the class to start come next.
pub fn java(jdk: &Jdk, limits: &Limits) -> Launch {
    // The other quarter of the memory is for the JVM itself.
    let heap = (limits.memory / MEGABYTE * 3 / 4).max(SMALLEST_HEAP_MEGABYTES);
    tools::launch_installed(&jdk.tool("java"))
        .args(QUICK_START)
        .args(PLAIN_OUTPUT)
        .arg(format!("-Xmx{heap}m"))
        .args([
            "-Xss8m",
            "-Djava.io.tmpdir=.",
            "-Djava.awt.headless=true",
            "-Dline.separator=\n",
        ])
}

pub fn javac(jdk: &Jdk) -> Launch {
    let for_javac_only = [
        "-Xmx512m",
        "-XX:+IgnoreUnrecognizedVMOptions",
        // It runs only its own classes, which need no verifying.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
    ];
    let jvm_flags = [QUICK_START, PLAIN_OUTPUT, for_javac_only].concat();
    tools::launch_installed(&jdk.tool("javac"))
        .args(jvm_flags.iter().map(|flag| format!("-J{flag}")))
        .args(["-encoding", "UTF-8", "-nowarn", "-proc:none"])
        // Joining strings the old way saves tens of milliseconds at every start.
        .arg("-XDstringConcat=inline")
}

/// A class path that starts with `classes`, which is a folder under `build`.
pub fn class_path(classes: &str, files: &[&JavaFile], scratch: &Scratch) -> OsString {
    let mut path = scratch.build().join(classes).into_os_string();
    // An IDE puts the files beside the source on the class path, where `getResource` finds them.
    if files.iter().any(|file| file.code.contains("getResource")) {
        let separator = if cfg!(windows) { ";" } else { ":" };
        let source_root = format!("./{}", source_root(files[0], scratch).display());
        for folder in [".", "src/main/resources", &source_root] {
            path.push(separator);
            path.push(folder);
        }
    }
    path
}

/// The folder that holds a file's outermost package, relative to the folder where the program starts.
fn source_root<'a>(file: &JavaFile<'a>, scratch: &Scratch) -> &'a Path {
    let folder = file.source.folder().get(start_folder(scratch).len()..);
    let package_depth = file.package.split_terminator('.').count();
    let root = Path::new(folder.unwrap_or_default())
        .ancestors()
        .nth(package_depth);
    root.unwrap_or(Path::new(""))
}
