//! The files of a submission, on disk or in a zip, and their bounded copy into a scratch folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::ending::Trouble;
use super::{MEGABYTE, scratch};

const MOST_BYTES: u64 = 200 * MEGABYTE;
const MOST_FILES: usize = 5_000;
const MOST_ZIP_DEPTH: usize = 3;
const MOST_FOLDER_DEPTH: usize = 40;

/// Folders and files that tools leave behind, beside those whose names start with a dot.
const JUNK: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];

/// A file, or an empty folder, at a path within a submission or a class.
#[derive(Clone)]
pub(super) struct Entry {
    pub path: Vec<String>,
    pub content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    Folder,
    File(PathBuf),
    /// A symbolic link, which counts only if it leads to a file in the same submission.
    Link(PathBuf),
    Zipped(Arc<Mutex<ZipArchive<File>>>, usize),
    /// Something that makes its submission ungraded, with the reason.
    Refused(String),
}

fn is_junk(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || JUNK.contains(&name)
}

/// A virtual environment or a compiler's cache.
pub(super) fn is_generated(folder: &Path) -> bool {
    ["pyvenv.cfg", "CACHEDIR.TAG"]
        .iter()
        .any(|sign| folder.join(sign).exists())
}

/// The extension of a file name, in lower case.
pub(super) fn extension(name: &str) -> String {
    Path::new(name)
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Lists a folder. Links at its top are the teacher's own if it `is_class`, and are then followed.
pub(super) fn list_folder(folder: &Path, is_class: bool) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for child in children(folder)? {
        let mut own = Vec::new();
        let child = match child {
            (name, path) if is_class => (name, path.canonicalize().unwrap_or(path)),
            child => child,
        };
        // A wrapping folder holds a whole class, hence the room above one submission's limit.
        let room = if is_class {
            MOST_FILES * 20
        } else {
            (MOST_FILES + 1).saturating_sub(entries.len())
        };
        walk(vec![child.0], &child.1, room, &mut own);
        entries.append(&mut own);
    }
    Ok(entries)
}

fn children(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut children = Vec::new();
    for child in fs::read_dir(folder)? {
        let child = child?;
        children.push((
            child.file_name().to_string_lossy().into_owned(),
            child.path(),
        ));
    }
    children.retain(|(name, path)| {
        !is_junk(name) && !name.starts_with(scratch::PREFIX) && !is_generated(path)
    });
    children.sort();
    Ok(children)
}

fn walk(path: Vec<String>, on_disk: &Path, room: usize, entries: &mut Vec<Entry>) {
    if entries.len() >= room {
        return;
    }
    let unreadable =
        |error| Content::Refused(format!("{} cannot be read: {error}", path.join("/")));
    let content = match on_disk.symlink_metadata() {
        Ok(about) if about.is_symlink() => Content::Link(on_disk.to_owned()),
        Ok(about) if about.is_file() => Content::File(on_disk.to_owned()),
        Ok(about) if about.is_dir() => match children(on_disk) {
            Ok(children) if children.is_empty() => Content::Folder,
            Ok(children) => {
                for (name, child) in children {
                    walk([&path[..], &[name]].concat(), &child, room, entries);
                }
                return;
            }
            Err(error) => unreadable(error),
        },
        // Reading a pipe or a device might never end.
        Ok(_) => return,
        Err(error) => unreadable(error),
    };
    entries.push(Entry { path, content });
}

/// Lists a zip without unpacking it. An entry that would escape is listed as refused.
pub(super) fn list_zip(zip: &Path) -> io::Result<Vec<Entry>> {
    let archive = ZipArchive::new(File::open(zip)?)?;
    let names: Vec<String> = archive
        .file_names()
        .map(|name| name.map(String::from))
        .collect::<Result<_, _>>()?;
    let archive = Arc::new(Mutex::new(archive));
    let mut entries = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let parts = name
            .split(['/', '\\'])
            .filter(|part| !["", "."].contains(part));
        let mut path: Vec<String> = parts.map(str::to_owned).collect();
        let absolute = name.starts_with(['/', '\\'])
            || path
                .first()
                .is_some_and(|first| first.len() == 2 && first.ends_with(':'));
        let content = if path.is_empty() {
            continue;
        } else if absolute || path.iter().any(|part| part == "..") {
            path.retain(|part| part != "..");
            if path.is_empty() {
                path.push("unnamed".to_owned());
            }
            Content::Refused(format!(
                "the zip was refused: its entry {name:?} escapes its folder"
            ))
        } else if path.iter().any(|part| is_junk(part)) {
            continue;
        } else if name.ends_with(['/', '\\']) {
            Content::Folder
        } else {
            Content::Zipped(Arc::clone(&archive), index)
        };
        entries.push(Entry { path, content });
    }
    let environments: Vec<Vec<String>> = entries
        .iter()
        .filter_map(|entry| entry.path.split_last())
        .filter(|(name, folder)| {
            !folder.is_empty() && ["pyvenv.cfg", "CACHEDIR.TAG"].contains(&name.as_str())
        })
        .map(|(_, folder)| folder.to_vec())
        .take(MOST_FILES)
        .collect();
    entries.retain(|entry| {
        matches!(entry.content, Content::Refused(_))
            || !environments
                .iter()
                .any(|folder| entry.path.starts_with(folder))
    });
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// Copies entries into `folder`, and unpacks the zips among them where they lie.
pub(super) fn copy(entries: &[Entry], folder: &Path) -> Result<(), Trouble> {
    Budget {
        bytes: MOST_BYTES,
        files: MOST_FILES,
    }
    .copy(entries, folder, 0)
}

struct Budget {
    bytes: u64,
    files: usize,
}

impl Budget {
    fn copy(&mut self, entries: &[Entry], folder: &Path, depth: usize) -> Result<(), Trouble> {
        let refuse =
            |reason: String| Trouble::Ungraded(format!("the submission was refused: {reason}"));
        self.files = self
            .files
            .checked_sub(entries.len())
            .ok_or_else(|| refuse(format!("it has more than {MOST_FILES} files")))?;
        let mut zips = Vec::new();
        for entry in entries {
            let name = entry.path.join("/");
            if let Content::Refused(reason) = &entry.content {
                return Err(Trouble::Ungraded(reason.clone()));
            } else if entry.path.len() > MOST_FOLDER_DEPTH {
                return Err(refuse(format!(
                    "its folders are more than {MOST_FOLDER_DEPTH} deep"
                )));
            }
            let target = folder.join(&name);
            let size = self
                .copy_one(entry, &target)
                .map_err(|error| Trouble::Ungraded(format!("{name} cannot be read: {error}")))?;
            self.bytes = self.bytes.checked_sub(size).ok_or_else(|| {
                refuse(format!(
                    "it expands to more than {} MB",
                    MOST_BYTES / MEGABYTE
                ))
            })?;
            if extension(&name) == "zip" && target.is_file() {
                zips.push((name, target));
            }
        }
        for (name, zip) in zips {
            if depth >= MOST_ZIP_DEPTH {
                return Err(refuse(format!(
                    "its zips are nested more than {MOST_ZIP_DEPTH} deep"
                )));
            }
            // Beside loose files, a zip gets a folder of its own, so that neither replaces the other.
            let inner = list_zip(&zip).map_err(|error| {
                Trouble::Ungraded(format!("{name} is not a readable zip: {error}"))
            })?;
            fs::remove_file(&zip)?;
            let alone = entries.len() == 1;
            self.copy(&inner, if alone { folder } else { &zip }, depth + 1)?;
        }
        Ok(())
    }

    /// Writes at most one byte more than the budget has, and says how many.
    fn copy_one(&self, entry: &Entry, target: &Path) -> io::Result<u64> {
        let write = |content: &mut dyn Read| {
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            io::copy(
                &mut content.take(self.bytes + 1),
                &mut File::create(target)?,
            )
        };
        match &entry.content {
            Content::Folder | Content::Refused(_) => fs::create_dir_all(target).map(|()| 0),
            Content::File(path) => write(&mut File::open(path)?),
            Content::Link(link) => {
                let root = link
                    .ancestors()
                    .nth(entry.path.len())
                    .unwrap_or(link)
                    .canonicalize()?;
                match link.canonicalize() {
                    Ok(path) if path.starts_with(root) && path.is_file() => {
                        write(&mut File::open(path)?)
                    }
                    _ => Ok(0),
                }
            }
            Content::Zipped(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let mut file = archive.by_index(*index)?;
                match file.size() {
                    _ if file.is_symlink() => Ok(0),
                    size if size > self.bytes => Ok(size),
                    _ => write(&mut file),
                }
            }
        }
    }
}
