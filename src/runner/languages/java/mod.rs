//! Java: the program is compiled once, and then copied with its classes' calls pointed at the hooks.

mod class_file;
mod compiler;
mod files;
mod folders;
pub mod jdks;
mod jvm;
mod patch;
mod versions;

use std::sync::LazyLock;

use self::compiler::JavaCompiler;
use self::files::JavaFile;
use self::folders::{HOOK_CLASSES, PATCHED_CLASSES, PLAIN_CLASSES};
use super::built::Built;
use crate::intake::{Source, Unrunnable};
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

const HOOKS_PACKAGE: &str = "replay_hooks";

pub fn toolchain() -> &'static str {
    static IDENTITY: LazyLock<String> = LazyLock::new(|| {
        let kits = jdks::usual().into_iter().chain(jdks::all());
        tools::identity_of_files(kits.map(|jdk| jdk.tool("javac")))
    });
    &IDENTITY
}

pub fn build(sources: &[Source], scratch: &Scratch, limits: &Limits) -> Result<Built, Unrunnable> {
    let all_files: Vec<JavaFile> = sources.iter().map(JavaFile::read).collect();
    let files = files::program_files(&all_files);
    let imports = files::outside_imports(&files, &all_files);

    let compiler = JavaCompiler {
        files: &files,
        imports: &imports,
        scratch,
        limits,
    };
    let jdk = compiler.compile_with_best_jdk()?;
    let main_class = patch::patch_classes(&files, scratch)?;

    let plain = jvm::java(jdk, limits)
        .arg("-cp")
        .arg(jvm::class_path(PLAIN_CLASSES, &files, scratch))
        .arg(&main_class);
    let has_hooks = scratch
        .build()
        .join(HOOK_CLASSES)
        .join(HOOKS_PACKAGE)
        .exists();
    let hooked = if has_hooks {
        Ok(jvm::java(jdk, limits)
            .args(jvm::FLAGS_FOR_HOOKS)
            .arg("-cp")
            .arg(jvm::class_path(HOOK_CLASSES, &files, scratch))
            .arg(format!("{HOOKS_PACKAGE}.Server"))
            .arg(scratch.build().join(PATCHED_CLASSES))
            .arg(&main_class))
    } else {
        Err("controlling the dice of a Java program needs Java 11 or later".to_owned())
    };
    Ok(Built {
        sources: files.iter().map(|file| file.source.clone()).collect(),
        imports,
        ..Built::new(plain, hooked)
    })
}
