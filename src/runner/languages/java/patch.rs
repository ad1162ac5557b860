//! Writes the hooked copy of each of the student's classes, and finds the class to start.

use std::fs;

use super::class_file::{ClassFile, ClassSource, Hierarchy};
use super::files::JavaFile;
use super::folders::{PATCHED_CLASSES, PLAIN_CLASSES};
use crate::base::files::{listing, with_slashes};
use crate::intake::Unrunnable;
use crate::runner::scratch::Scratch;

struct CompiledClass {
    /// Such as `edu/game/Game$Player`.
    name: String,
    file: ClassFile,
}

/// Gives the name of the class to start, such as `edu.game.Game`. The entry point is `files[0]`.
pub fn patch_classes(files: &[&JavaFile], scratch: &Scratch) -> Result<String, Unrunnable> {
    let classes = read_classes(scratch)?;
    let mut hierarchy = Hierarchy::default();
    for class in &classes {
        hierarchy
            .add(&class.file)
            .ok_or_else(|| unreadable(&class.name))?;
    }

    let mut main_classes = Vec::new();
    for CompiledClass { name, file } in classes {
        let source = source_of(&name, files);
        let patched = file
            .hooked(&hierarchy, source)
            .ok_or_else(|| unreadable(&name))?;
        scratch.write_build_file(format!("{PATCHED_CLASSES}/{name}.class"), patched)?;
        if hierarchy.has_main(&name) {
            main_classes.push(name.replace('/', "."));
        }
    }

    let entry = files[0];
    let main_class = main_classes.into_iter().max_by_key(|class| {
        let name = class.rsplit('.').next().unwrap_or(class);
        (
            name == entry.javac_name,
            entry.declares_type(outermost(name)),
        )
    });
    main_class.ok_or_else(|| Unrunnable::Build("no class has a main method".to_owned()))
}

fn read_classes(scratch: &Scratch) -> Result<Vec<CompiledClass>, Unrunnable> {
    let folder = scratch.build().join(PLAIN_CLASSES);
    let mut classes = Vec::new();
    for item in listing(&folder) {
        if !item.kind.is_file() {
            continue;
        }
        let relative = item.path.strip_prefix(&folder).unwrap_or(&item.path);
        let name = with_slashes(&relative.with_extension(""));
        let file = ClassFile::parse(&fs::read(&item.path)?).ok_or_else(|| unreadable(&name))?;
        classes.push(CompiledClass { name, file });
    }
    Ok(classes)
}

/// The file that a class was compiled from.
fn source_of<'a>(class: &str, files: &[&JavaFile<'a>]) -> Option<ClassSource<'a>> {
    let (package, name) = class.rsplit_once('/').unwrap_or(("", class));
    let package = package.replace('/', ".");
    let name = outermost(name);
    let index = files.iter().position(|file| {
        file.package == package && (file.javac_name == name || file.declares_type(name))
    })?;
    Some(ClassSource {
        index,
        text: &files[index].source.text,
    })
}

/// `Game` for `Game$Player`.
fn outermost(class: &str) -> &str {
    class.split('$').next().unwrap_or(class)
}

fn unreadable(class: &str) -> Unrunnable {
    Unrunnable::Ungraded(format!(
        "replay cannot read the compiled file {class}.class"
    ))
}
