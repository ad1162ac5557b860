//! A command, run in a copy of the current folder.
//!
//! That folder may be a whole repository or `/tmp`, so the copy is bounded: what does not fit, and
//! what tools generated, appears in it as a link that can be read but not written through.

use std::collections::VecDeque;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::languages::{Built, interpreters, python};
use super::launch::Launch;
use super::scratch::Scratch;
use super::{os, tools};
use crate::base::files::MEGABYTE;
use crate::base::files::SCRATCH_PREFIX;
use crate::intake::{Trouble, files};

const MOST_ENTRIES: usize = 2_000;
const MOST_BYTES: u64 = 32 * MEGABYTE;
const LARGEST_FILE: u64 = 4 * MEGABYTE;

/// Hidden names are left out, since they hold history and secrets, but for these.
const HIDDEN_BUT_NEEDED: [&str; 5] = [
    ".venv",
    ".python-version",
    ".tool-versions",
    ".ruby-version",
    ".nvmrc",
];
/// Tools that write to `target`, and so must start without it.
const BUILD_TOOLS: [&str; 3] = ["cargo", "mvn", "sbt"];
/// Version managers find their toolchains through a variable, or else in the home folder.
const MANAGERS: [(&str, &str); 4] = [
    ("RUSTUP_HOME", ".rustup"),
    ("PYENV_ROOT", ".pyenv"),
    ("RBENV_ROOT", ".rbenv"),
    ("ASDF_DATA_DIR", ".asdf"),
];

pub(super) fn prepare(
    words: &[OsString],
    folder: &Path,
    scratch: &Scratch,
) -> Result<Built, Trouble> {
    let folder = &dunce::canonicalize(folder)?;
    let given = Path::new(&words[0]);
    let program = if given.components().count() > 1 {
        Some(folder.join(given))
            .filter(|path| path.is_file())
            .or_else(|| os::executable_at(folder.join(given)))
    } else {
        tools::on_path(given)
    };
    let program = program.ok_or_else(|| {
        Trouble::Ungraded(format!("the command {} was not found", given.display()))
    })?;
    let interpreter = interpreters::behind(&program)
        .filter(|_| given.components().count() == 1 || given.is_absolute());
    let mut launch = interpreter
        .clone()
        .unwrap_or_else(|| tools::installed(&program));
    if interpreter.is_none() && is_inside(given) && given.components().count() > 1 {
        given.clone_into(&mut launch.program);
    }
    launch = with_toolchains(launch);

    let mut copy = Copy {
        from: folder,
        to: scratch.files(),
        entries: 0,
        bytes: 0,
        linked: Vec::new(),
        rebuilds: BUILD_TOOLS.iter().any(|tool| given.ends_with(tool)),
    };
    let named: Vec<&Path> = words
        .iter()
        .map(Path::new)
        .filter(|word| is_inside(word) && folder.join(word).exists())
        .collect();
    copy.folder(&named)?;
    launch.readable.append(&mut copy.linked);

    let mut args = Vec::new();
    for word in &words[1..] {
        // A path that leads out of the copy is made readable, and absolute so that it still leads there.
        let outside = Some(Path::new(word))
            .filter(|path| !is_inside(path))
            .and_then(|path| dunce::canonicalize(folder.join(path)).ok());
        args.push(
            outside
                .clone()
                .filter(|_| Path::new(word).is_relative())
                .map_or_else(|| word.clone(), OsString::from),
        );
        if let Some(path) = outside {
            launch = with_modules(launch.reading(&path), &path, scratch)?;
        }
    }
    let script = args
        .iter()
        .position(|arg| arg != "-u" && arg != "-B")
        .filter(|&at| files::extension(&args[at].to_string_lossy()) == "py");
    let hooked = match (interpreter, script) {
        (Some(_), Some(at)) => Ok(python::hooked(launch.clone(), scratch)?.args(&args[at..])),
        _ => Err("a command must speak the grading protocol; to grade a console program, give its file or folder".to_owned()),
    };
    Ok(Built::new(launch.args(args), hooked))
}

fn is_inside(path: &Path) -> bool {
    path.components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// Lets a Python script import the modules beside it. Python would have to list their folder, which
/// may hold other submissions, so it finds them through links in another.
fn with_modules(mut launch: Launch, script: &Path, scratch: &Scratch) -> io::Result<Launch> {
    for module in imported_beside(script) {
        let link = scratch
            .build()
            .join("modules")
            .join(module.file_name().unwrap_or_default());
        fs::create_dir_all(scratch.build().join("modules"))?;
        if !link.exists() {
            os::link(&module, &link)?;
        }
        launch = launch
            .reading(module)
            .env("PYTHONPATH", scratch.build().join("modules"));
    }
    Ok(launch)
}

fn imported_beside(path: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path.to_owned()];
    let mut next = 0;
    while let Some(script) = paths.get(next).cloned() {
        next += 1;
        if script.extension().is_none_or(|extension| extension != "py") || !script.is_file() {
            continue;
        }
        let text = fs::read_to_string(&script).unwrap_or_default();
        let imports = text
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with("import ") || line.starts_with("from "));
        for name in imports
            .flat_map(|line| line.split([' ', ',', '.']))
            .filter(|name| !name.is_empty() && !name.contains('/'))
        {
            for module in [
                script.with_file_name(format!("{name}.py")),
                script.with_file_name(name),
            ] {
                if module.exists() && !paths.contains(&module) {
                    paths.push(module);
                }
            }
        }
    }
    paths.split_off(1)
}

/// A command may start other programs, so it gets the grader's `PATH` and what is installed there.
fn with_toolchains(mut launch: Launch) -> Launch {
    let mut folders = tools::search_path();
    for bin in folders.iter().filter(|folder| folder.ends_with("bin")) {
        launch
            .readable
            .extend(tools::installation(bin.parent().unwrap_or(bin)));
    }
    if let Ok(python) = interpreters::usual().map(|usual| usual.launch)
        && let Some(shims) = folders.iter().position(|folder| folder.ends_with("shims"))
    {
        folders.splice(shims..shims, python.program.parent().map(Path::to_owned));
        launch.readable.extend(python.readable);
    }
    for (variable, default) in MANAGERS {
        let root = env::var_os(variable)
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(default)));
        if let Some(root) = root.filter(|root| root.is_dir()) {
            launch = launch.env(variable, &root).reading(root);
        }
    }
    launch.env("PATH", env::join_paths(folders).unwrap_or_default())
}

struct Copy<'a> {
    from: &'a Path,
    to: PathBuf,
    entries: usize,
    bytes: u64,
    /// The targets of links, which the command may read.
    linked: Vec<PathBuf>,
    rebuilds: bool,
}

impl Copy<'_> {
    /// Copies breadth first, starting with what the command names.
    fn folder(&mut self, named: &[&Path]) -> io::Result<()> {
        let named: Vec<PathBuf> = named
            .iter()
            .map(|path| {
                path.components()
                    .filter(|part| *part != Component::CurDir)
                    .collect()
            })
            .collect();
        let is_named = |path: &Path| named.iter().any(|name| name.starts_with(path));
        let mut pending = VecDeque::from([PathBuf::new()]);
        while let Some(folder) = pending.pop_front() {
            let children = fs::read_dir(self.from.join(&folder))
                .into_iter()
                .flatten()
                .flatten();
            let mut children: Vec<PathBuf> = children
                .map(|child| folder.join(child.file_name()))
                .collect();
            children.retain(|child| is_named(child) || self.is_wanted(child));
            children.sort_by_cached_key(|child| (!is_named(child), child.clone()));

            let is_top = folder.as_os_str().is_empty();
            let fits = self.entries + children.len() <= MOST_ENTRIES;
            if !is_top && !fits && !self.to.starts_with(self.from.join(&folder)) {
                self.link(&folder)?;
                continue;
            }
            fs::create_dir_all(self.to.join(&folder))?;
            for child in children.into_iter().take(MOST_ENTRIES) {
                self.entries += 1;
                let source = self.from.join(&child);
                let Ok(about) = source.symlink_metadata() else {
                    continue;
                };
                if about.is_symlink() {
                    // Within the copy it works as before; it leads out only if the command names it.
                    os::link(&fs::read_link(&source)?, &self.to.join(&child))?;
                    if is_named(&child) {
                        fs::remove_file(self.to.join(&child))?;
                        self.link(&child)?;
                    }
                } else if about.is_dir()
                    && (files::is_generated(&source) || child.ends_with("node_modules"))
                {
                    self.link(&child)?;
                } else if about.is_dir() && is_named(&child) {
                    pending.push_front(child);
                } else if about.is_dir() {
                    pending.push_back(child);
                } else if about.is_file()
                    && (about.len() > LARGEST_FILE || self.bytes + about.len() > MOST_BYTES)
                {
                    self.link(&child)?;
                } else if about.is_file() {
                    // A file that cannot be read would be of no use to the command either.
                    self.bytes += fs::copy(&source, self.to.join(&child)).unwrap_or(0);
                }
            }
        }
        Ok(())
    }

    fn is_wanted(&self, child: &Path) -> bool {
        let name = child.file_name().unwrap_or_default().to_string_lossy();
        let hidden = name.starts_with('.') && !HIDDEN_BUT_NEEDED.contains(&&*name);
        let of_the_kernel = ["/proc", "/sys", "/dev"]
            .iter()
            .any(|path| self.from.join(child) == Path::new(path));
        !(hidden
            || of_the_kernel
            || name.starts_with(SCRATCH_PREFIX)
            || (self.rebuilds && name == "target"))
    }

    fn link(&mut self, child: &Path) -> io::Result<()> {
        let source = self.from.join(child);
        os::link(&source, &self.to.join(child))?;
        self.linked.push(source);
        Ok(())
    }
}
