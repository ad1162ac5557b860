//! Lets a Python script outside the copied folder import the modules that lie beside it.
//!
//! Python would have to list the script's folder, which may hold other submissions. So it finds the
//! modules through links in a folder of their own.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::runner::launch::Launch;
use crate::runner::os;
use crate::runner::scratch::Scratch;

/// Does nothing unless `script` is a Python file.
pub fn allow_imports_beside(
    script: &Path,
    launch: &mut Launch,
    scratch: &Scratch,
) -> io::Result<()> {
    let links = scratch.build().join("modules");
    for module in modules_beside(script) {
        fs::create_dir_all(&links)?;
        let link = links.join(module.file_name().unwrap_or_default());
        if !link.exists() {
            os::link(&module, &link)?;
        }
        launch.readable.push(module);
        launch.env.push(("PYTHONPATH", links.clone().into()));
    }
    Ok(())
}

/// The modules and packages beside a script that it imports, directly or through other modules.
fn modules_beside(script: &Path) -> Vec<PathBuf> {
    let mut found = vec![script.to_owned()];
    let mut next = 0;
    while let Some(file) = found.get(next).cloned() {
        next += 1;
        for name in words_of_imports(&file) {
            let module = file.with_file_name(format!("{name}.py"));
            let package = file.with_file_name(name);
            for path in [module, package] {
                if path.exists() && !found.contains(&path) {
                    found.push(path);
                }
            }
        }
    }
    found.split_off(1)
}

/// Every word of a Python file's import statements. Words that name no file do no harm.
fn words_of_imports(file: &Path) -> Vec<String> {
    if file.extension().is_none_or(|extension| extension != "py") || !file.is_file() {
        return Vec::new();
    }
    let text = fs::read_to_string(file).unwrap_or_default();
    text.lines()
        .map(str::trim)
        .filter(|line| line.starts_with("import ") || line.starts_with("from "))
        .flat_map(|line| line.split([' ', ',', '.']))
        .filter(|word| !word.is_empty() && !word.contains('/'))
        .map(str::to_owned)
        .collect()
}
