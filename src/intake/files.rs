//! Listing and reading the files of a submission or a class, on disk or in an archive.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use crate::base::files::MEGABYTE;
use crate::base::files::SCRATCH_PREFIX;
use crate::base::text::pattern;

pub(super) const MOST_BYTES: u64 = 200 * MEGABYTE;
pub(super) const MOST_FILES: usize = 5_000;
/// A wrapping folder holds a whole class, hence the room above one submission's limit.
const MOST_LISTED: usize = MOST_FILES * 20;
/// What shows a folder to be a virtual environment or a compiler's cache.
const GENERATED: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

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
pub(crate) struct Entry {
    pub path: Vec<String>,
    pub content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Folder,
    /// A virtual environment or a compiler's cache, whose contents are left out.
    Generated,
    File(PathBuf),
    /// A symbolic link, which counts only if it leads to a file in the same submission.
    Link(PathBuf),
    Zipped(Arc<Mutex<ZipArchive<File>>>, usize),
    /// A stretch of an uncompressed tar: its start and its length.
    Tarred(Arc<Mutex<File>>, u64, u64),
    /// Something that makes its submission ungraded, with the reason.
    Refused(String),
}

impl Entry {
    pub fn name(&self) -> String {
        self.path.join("/")
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder | Content::Generated)
    }

    /// Hands over its bytes, if it has any that count.
    pub fn read<T>(
        &self,
        take: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<Option<T>> {
        match &self.content {
            Content::Folder | Content::Generated | Content::Refused(_) => return Ok(None),
            Content::File(path) => take(&mut File::open(path)?),
            Content::Link(link) => {
                let root = link.ancestors().nth(self.path.len()).unwrap_or(link);
                let root = dunce::canonicalize(root)?;
                match dunce::canonicalize(link) {
                    Ok(path) if path.starts_with(root) && path.is_file() => {
                        take(&mut File::open(path)?)
                    }
                    _ => return Ok(None),
                }
            }
            Content::Zipped(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let mut file = archive.by_index(*index)?;
                if file.is_symlink() {
                    return Ok(None);
                } else if file.size() > MOST_BYTES {
                    return Err(io::ErrorKind::FileTooLarge.into());
                }
                take(&mut file)
            }
            Content::Tarred(tar, start, length) => {
                let mut tar = tar.lock().unwrap_or_else(PoisonError::into_inner);
                tar.seek(SeekFrom::Start(*start))?;
                take(&mut (&*tar).take(*length))
            }
        }
        .map(Some)
    }

    /// At most its first `most` bytes; none if it cannot be read.
    pub fn start(&self, most: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let _ = self.read(|content| content.take(most).read_to_end(&mut bytes));
        bytes
    }
}

fn is_junk(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || JUNK.contains(&name)
}

/// A virtual environment or a compiler's cache.
pub(crate) fn is_generated(folder: &Path) -> bool {
    GENERATED.iter().any(|sign| folder.join(sign).exists())
}

/// After `python -m venv .` a student's own files lie at the top of the environment.
fn is_own_in_generated(name: &str) -> bool {
    ["py", "ipynb"].contains(&extension(name).as_str())
}

/// The extension of a file name, in lower case.
pub(crate) fn extension(name: &str) -> String {
    Path::new(name)
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// A name as text. Bytes that are not UTF-8 are written out, so that unlike names stay unlike.
pub(super) fn name_text(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// Lists a folder. Links at its top are the teacher's own if it `is_class`, and are then followed.
pub(super) fn list_folder(folder: &Path, is_class: bool) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (name, path) in children(folder)? {
        let mut own = Vec::new();
        let (path, room) = match is_class {
            true => (dunce::canonicalize(&path).unwrap_or(path), MOST_LISTED),
            false => (path, (MOST_FILES + 1).saturating_sub(entries.len())),
        };
        walk(vec![name], &path, room, &mut own);
        entries.append(&mut own);
    }
    Ok(entries)
}

fn children(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut children = Vec::new();
    for child in fs::read_dir(folder)? {
        let child = child?;
        children.push((
            name_text(child.file_name().as_encoded_bytes()),
            child.path(),
        ));
    }
    children.retain(|(name, _)| !is_junk(name) && !name.starts_with(SCRATCH_PREFIX));
    children.sort();
    Ok(children)
}

fn walk(path: Vec<String>, on_disk: &Path, room: usize, entries: &mut Vec<Entry>) {
    if entries.len() >= room {
        return;
    }
    let unreadable = |error| Content::Refused(cannot_read(&path.join("/"), &error));
    let content = match on_disk.symlink_metadata() {
        Ok(about) if about.is_symlink() => Content::Link(on_disk.to_owned()),
        Ok(about) if about.is_file() => Content::File(on_disk.to_owned()),
        Ok(about) if about.is_dir() => match children(on_disk) {
            Ok(mut children) => {
                let is_generated = is_generated(on_disk);
                children.retain(|(name, _)| !is_generated || is_own_in_generated(name));
                let before = entries.len();
                for (name, child) in children {
                    walk([&path[..], &[name]].concat(), &child, room, entries);
                }
                match is_generated {
                    _ if entries.len() > before => return,
                    true => Content::Generated,
                    false => Content::Folder,
                }
            }
            Err(error) => unreadable(error),
        },
        // Reading a pipe or a device might never end.
        Ok(_) => return,
        Err(error) => unreadable(error),
    };
    entries.push(Entry { path, content });
}

/// It does not start with the name, whose first letter would then be made a capital.
pub(super) fn cannot_read(name: &str, error: &io::Error) -> String {
    format!("the file {name} cannot be read: {error}")
}

/// What an archive holds.
pub(super) struct Archive {
    pub entries: Vec<Entry>,
    /// Whether it has entries of one name, of which only the last is listed.
    pub has_repeats: bool,
}

/// Lists a zip without unpacking it.
pub(super) fn list_zip(zip: &Path) -> io::Result<Archive> {
    let archive = ZipArchive::new(File::open(zip)?)?;
    let mut names = Vec::new();
    for (name, raw) in archive.file_names().zip(archive.file_names_raw()) {
        let name = name?;
        // A name in the old encoding may read as one that another entry has in UTF-8.
        let clashes =
            name.as_bytes() != raw && archive.index_for_name_raw(name.as_bytes()).is_some();
        names.push(if clashes { name_text(raw) } else { name.into() });
    }
    let has_repeats = archive.has_duplicate_names();
    let archive = Arc::new(Mutex::new(archive));
    let members = (names.into_iter().enumerate())
        .map(|(index, name)| (name, Content::Zipped(Arc::clone(&archive), index)));
    let mut listed = list_members("zip", members);
    listed.has_repeats |= has_repeats;
    Ok(listed)
}

/// Lists the plain files of an uncompressed tar.
pub(super) fn list_tar(tar: File) -> io::Result<Archive> {
    let shared = Arc::new(Mutex::new(tar.try_clone()?));
    let mut members = Vec::new();
    for member in tar::Archive::new(tar).entries_with_seek()? {
        let member = member?;
        if members.len() == MOST_LISTED {
            return Err(io::Error::other(format!(
                "it has more than {MOST_FILES} files"
            )));
        } else if member.header().entry_type().is_file() {
            let (start, length) = (member.raw_file_position(), member.size());
            let content = Content::Tarred(Arc::clone(&shared), start, length);
            members.push((name_text(&member.path_bytes()), content));
        }
    }
    Ok(list_members("archive", members.into_iter()))
}

/// Leaves out what tools have added. An entry that would escape is listed as refused.
/// Windows would take some names for a drive, a device or another file.
fn as_file_name(part: &str) -> String {
    if cfg!(windows) && part != ".." {
        let name = pattern!(r#"[<>:"|?*\x00-\x1f]|[. ]$"#).replace_all(part, "_");
        return pattern!(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
            .replace(&name, "${1}_$2")
            .into_owned();
    }
    part.to_owned()
}

fn list_members(kind: &str, members: impl Iterator<Item = (String, Content)>) -> Archive {
    let mut entries = Vec::new();
    for (name, content) in members {
        let parts = name
            .split(['/', '\\'])
            .filter(|part| !["", "."].contains(part));
        let mut path: Vec<String> = parts.map(as_file_name).collect();
        let absolute = pattern!(r"^([/\\]|.:([/\\]|$))").is_match(&name);
        let content = if !path.is_empty() && (absolute || path.iter().any(|part| part == "..")) {
            path.retain(|part| part != "..");
            if path.is_empty() {
                path.push("unnamed".to_owned());
            }
            Content::Refused(format!(
                "the {kind} was refused: its entry {name:?} escapes its folder"
            ))
        } else if let Some(junk) = path.iter().position(|part| is_junk(part)) {
            // The folder stays, or a student who handed in nothing else would vanish.
            path.truncate(junk);
            Content::Folder
        } else if name.ends_with(['/', '\\']) {
            Content::Folder
        } else {
            content
        };
        entries.extend((!path.is_empty()).then_some(Entry { path, content }));
    }
    empty_generated(&mut entries);
    // Reversed first, so that the last of two entries of one name is the one that stays.
    entries.reverse();
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let mut has_repeats = false;
    entries.dedup_by(|other, kept| {
        let is_same = other.path == kept.path && other.is_folder() == kept.is_folder();
        has_repeats |= is_same && !kept.is_folder();
        is_same
    });
    Archive {
        entries,
        has_repeats,
    }
}

fn empty_generated(entries: &mut [Entry]) {
    let generated: HashSet<Vec<String>> = (entries.iter())
        .filter_map(|entry| entry.path.split_last())
        .filter(|(name, folder)| !folder.is_empty() && GENERATED.contains(&name.as_str()))
        .map(|(_, folder)| folder.to_vec())
        .collect();
    if generated.is_empty() {
        return;
    }
    for entry in entries {
        let path = &entry.path;
        let Some(depth) = (1..=path.len()).find(|&depth| generated.contains(&path[..depth])) else {
            continue;
        };
        let is_own = path.len() == depth + 1 && is_own_in_generated(&path[depth]);
        if !is_own && !matches!(entry.content, Content::Refused(_)) {
            entry.path.truncate(depth);
            entry.content = Content::Generated;
        }
    }
}
