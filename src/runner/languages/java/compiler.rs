//! Compiles a Java program and the hooks with whichever installed JDK takes the program.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use super::files::JavaFile;
use super::folders::{HOOK_CLASSES, PLAIN_CLASSES};
use super::jdks::{self, Jdk};
use super::{jvm, versions};
use crate::base::text::pattern;
use crate::intake::Unrunnable;
use crate::runner::compile::{CompilerOutput, build_failure, compile};
use crate::runner::languages::compiled_once::CompiledOnce;
use crate::runner::languages::hook_files::{HookFile, hook_files, write_hook_files};
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

const HOOKS: &[HookFile] = hook_files![
    "Steps.java",
    "Server.java",
    "Variables.java",
    "Channel.java",
    "Console.java",
    "Dice.java",
    "Time.java",
    "Hooks.java",
];
static COMPILED_HOOKS: CompiledOnce = CompiledOnce::new(HOOK_CLASSES);
/// The classes of `javac` itself, from which it starts much sooner. They are archived as it compiles
/// the hooks, and are saved with those.
const JAVAC_ARCHIVE: &str = "hooks/javac.jsa";
const FIRST_JAVA_WITH_ARCHIVES: u32 = 13;

pub struct JavaCompiler<'a> {
    /// The entry point is first.
    pub files: &'a [&'a JavaFile<'a>],
    pub imports: &'a BTreeSet<String>,
    pub scratch: &'a Scratch,
    pub limits: &'a Limits,
}

impl JavaCompiler<'_> {
    /// Tries the usual JDK, then the newest, and then older releases of the language. Gives the JDK
    /// that took the program.
    pub fn compile_with_best_jdk(&self) -> Result<&'static Jdk, Unrunnable> {
        let usual =
            jdks::usual().ok_or_else(|| tools::not_installed("a Java development kit (javac)"))?;
        let kits = jdks::all().iter().chain([usual]);
        let newest = kits.max_by_key(|jdk| jdk.version).unwrap_or(usual);
        for (index, file) in self.files.iter().enumerate() {
            self.scratch
                .write_build_file(staged_path(index, file), &file.source.text)?;
        }

        let for_syntax = self
            .files
            .iter()
            .filter_map(|file| requirement_of_syntax(file))
            .max();
        let for_main = versions::required_by_main(&self.files[0].code);
        let is_usual_too_old = for_syntax
            .max(for_main)
            .is_some_and(|required| required.version > usual.version);
        if usual.version < newest.version
            && !is_usual_too_old
            && self.attempt(usual, &[])?.succeeded
        {
            return Ok(usual);
        }
        let output = self.attempt(newest, &[])?;
        if output.succeeded {
            return Ok(newest);
        }
        let errors = output.text;
        for release in versions::older_releases_to_try(&errors) {
            if self.attempt(usual, &["--release", release])?.succeeded {
                return Ok(usual);
            }
        }

        match for_syntax.max(versions::required_by_errors(&errors)) {
            Some(required) if required.version > newest.version => {
                Err(Unrunnable::Ungraded(format!(
                    "it needs Java {} or later for {}, and the newest that is installed is Java {}",
                    required.version, required.feature, newest.version
                )))
            }
            _ => Err(self.blame(&errors, newest)),
        }
    }

    fn attempt(&self, jdk: &Jdk, flags: &[&str]) -> Result<CompilerOutput, Unrunnable> {
        make_empty_folder(&self.scratch.build().join(PLAIN_CLASSES))?;
        self.compile_hooks(jdk)?;
        let mut javac = jvm::javac(jdk);
        if self.scratch.build().join(JAVAC_ARCHIVE).exists() {
            javac = javac
                .arg(format!("-J-XX:SharedArchiveFile={JAVAC_ARCHIVE}"))
                // What the JVM logs about an archive would pass for the compiler's errors.
                .arg("-J-Xlog:disable");
        }
        javac = javac
            .args(flags)
            .args(["-cp", PLAIN_CLASSES, "-d", PLAIN_CLASSES]);
        for (index, file) in self.files.iter().enumerate() {
            javac = javac.arg(staged_path(index, file));
        }

        let mut output = compile(javac, self.scratch, self.limits)?;
        for (index, file) in self.files.iter().enumerate() {
            let as_printed = staged_path(index, file).replace('/', MAIN_SEPARATOR_STR);
            output.text = output.text.replace(&as_printed, &file.source.path);
        }
        Ok(output)
    }

    /// Fills the folder of the hooks' classes, or removes it if they do not compile with this JDK.
    fn compile_hooks(&self, jdk: &Jdk) -> Result<(), Unrunnable> {
        // Waiting for another submission's compiler is quicker than competing with it.
        static COMPILING: Mutex<()> = Mutex::new(());
        let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = self.scratch.build().join(HOOK_CLASSES);
        make_empty_folder(&folder)?;
        if COMPILED_HOOKS.restore(&jdk.home, self.scratch)? {
            return Ok(());
        }

        let sources = write_hook_files(HOOKS, "", self.scratch)?;
        let javac = jvm::javac(jdk).args(["-d", HOOK_CLASSES]).args(sources);
        let mut attempts = Vec::new();
        if jdk.version >= FIRST_JAVA_WITH_ARCHIVES {
            attempts.push(
                javac
                    .clone()
                    .arg(format!("-J-XX:ArchiveClassesAtExit={JAVAC_ARCHIVE}")),
            );
        }
        // A JDK that came without an archive of its own refuses to make another.
        attempts.push(javac);
        for javac in attempts {
            if compile(javac, self.scratch, self.limits)?.succeeded {
                return Ok(COMPILED_HOOKS.save(&jdk.home, self.scratch)?);
            }
        }
        Ok(fs::remove_dir_all(folder)?)
    }

    /// Tells a mistake of the student's from something that this machine lacks.
    fn blame(&self, errors: &str, jdk: &Jdk) -> Unrunnable {
        if let Some(package) = self.missing_library(errors) {
            Unrunnable::Ungraded(format!(
                "it imports the package {package}, which is neither installed nor among its files"
            ))
        } else if !errors.contains(".java:") {
            let first_line = errors.trim().lines().next().unwrap_or("");
            Unrunnable::Ungraded(format!("javac does not work: {first_line}"))
        } else if pattern!("preview feature|not supported in -source").is_match(errors) {
            let first_line = errors.lines().next().unwrap_or("");
            Unrunnable::Ungraded(format!(
                "it needs a preview feature, or a newer Java than {}: {first_line}",
                jdk.version
            ))
        } else {
            build_failure(errors)
        }
    }

    /// An imported package that does not exist. A misspelt `java.util` is a mistake, and not a library.
    fn missing_library(&self, errors: &str) -> Option<String> {
        let is_imported = |package: &str| {
            let prefix = format!("{package}.");
            self.imports
                .iter()
                .any(|import| import.starts_with(&prefix))
        };
        pattern!(r"error: package ([^ ]+) does not exist")
            .captures_iter(errors)
            .map(|found| found[1].to_owned())
            .find(|package| !package.starts_with("java.") && is_imported(package))
    }
}

fn requirement_of_syntax(file: &JavaFile) -> Option<versions::JavaRequirement> {
    if file.is_compact {
        Some(versions::COMPACT_FILE)
    } else {
        versions::required_by_syntax(&file.code)
    }
}

/// Where a file is copied to under `build`, so that it has the name that `javac` wants. Each file has
/// a folder of its own, since two may want one name.
fn staged_path(index: usize, file: &JavaFile) -> String {
    format!("source{index}/{}.java", file.javac_name)
}

fn make_empty_folder(folder: &Path) -> io::Result<()> {
    // The folder is there only after an earlier attempt.
    let _ = fs::remove_dir_all(folder);
    fs::create_dir(folder)
}
