//! Lists a zip or a tar without unpacking it. The names in an archive cannot be trusted: they may
//! lead out of its folder, repeat, or be no legal name on this system.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use super::entry::{EntryContent, FileEntry};
use super::ignored::{GENERATED_MARKERS, is_junk, is_kept_in_generated};
use super::limits::{MOST_FILES, MOST_LISTED};
use super::names::name_text;
use crate::base::text::pattern;

pub struct ArchiveListing {
    /// In order of path.
    pub entries: Vec<FileEntry>,
    /// Whether the archive has several files of one name, of which only the last is listed.
    pub has_repeats: bool,
}

/// An item as the archive names it.
struct ArchiveMember {
    name: String,
    content: EntryContent,
}

pub fn list_zip(path: &Path) -> io::Result<ArchiveListing> {
    let zip = ZipArchive::new(File::open(path)?)?;
    let names = zip_names(&zip)?;
    let has_repeats = zip.has_duplicate_names();
    let shared = Arc::new(Mutex::new(zip));
    let mut members = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let zip = Arc::clone(&shared);
        let content = EntryContent::InZip { zip, index };
        members.push(ArchiveMember { name, content });
    }
    let mut listing = list_members(members, "zip");
    listing.has_repeats |= has_repeats;
    Ok(listing)
}

fn zip_names(zip: &ZipArchive<File>) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for (decoded, raw) in zip.file_names().zip(zip.file_names_raw()) {
        let decoded = decoded?;
        // A name in zip's old encoding may decode to the name that another entry has in UTF-8.
        let clashes =
            decoded.as_bytes() != raw && zip.index_for_name_raw(decoded.as_bytes()).is_some();
        names.push(if clashes {
            name_text(raw)
        } else {
            decoded.into()
        });
    }
    Ok(names)
}

/// Lists the plain files of an uncompressed tar.
pub fn list_tar(tar: File) -> io::Result<ArchiveListing> {
    let shared = Arc::new(Mutex::new(tar.try_clone()?));
    let mut members = Vec::new();
    for member in tar::Archive::new(tar).entries_with_seek()? {
        let member = member?;
        if members.len() == MOST_LISTED {
            return Err(io::Error::other(format!(
                "it has more than {MOST_FILES} files"
            )));
        }
        if member.header().entry_type().is_file() {
            members.push(ArchiveMember {
                name: name_text(&member.path_bytes()),
                content: EntryContent::InTar {
                    tar: Arc::clone(&shared),
                    start: member.raw_file_position(),
                    length: member.size(),
                },
            });
        }
    }
    Ok(list_members(members, "archive"))
}

/// `archive_noun` is what a message calls the archive.
fn list_members(members: Vec<ArchiveMember>, archive_noun: &str) -> ArchiveListing {
    let mut entries: Vec<FileEntry> = members
        .into_iter()
        .filter_map(|member| entry_for(member, archive_noun))
        .collect();
    collapse_generated_folders(&mut entries);
    without_repeats(entries)
}

/// `None` for the archive's own top folder, and for junk that lies there.
fn entry_for(member: ArchiveMember, archive_noun: &str) -> Option<FileEntry> {
    let ArchiveMember { name, mut content } = member;
    let mut path: Vec<String> = name
        .split(['/', '\\'])
        .filter(|part| !["", "."].contains(part))
        .map(legal_file_name)
        .collect();
    if path.is_empty() {
        return None;
    }
    let is_absolute = pattern!(r"^([/\\]|.:([/\\]|$))").is_match(&name);
    if is_absolute || path.iter().any(|part| part == "..") {
        // The rest of the path says whose submission is refused.
        path.retain(|part| part != "..");
        if path.is_empty() {
            path.push("unnamed".to_owned());
        }
        content = EntryContent::Refused(format!(
            "the {archive_noun} was refused: its entry {name:?} escapes its folder"
        ));
    } else if let Some(junk) = path.iter().position(|part| is_junk(part)) {
        // The folder around the junk stays, or a student who handed in nothing else would vanish.
        path.truncate(junk);
        content = EntryContent::Folder;
    } else if name.ends_with(['/', '\\']) {
        content = EntryContent::Folder;
    }
    (!path.is_empty()).then_some(FileEntry { path, content })
}

/// Windows would take some names for a drive, a device or another file, so they get an underscore.
fn legal_file_name(part: &str) -> String {
    if !cfg!(windows) || part == ".." {
        return part.to_owned();
    }
    let illegal_character = pattern!(r#"[<>:"|?*\x00-\x1f]|[. ]$"#);
    let device = pattern!(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)");
    let name = illegal_character.replace_all(part, "_");
    device.replace(&name, "${1}_$2").into_owned()
}

/// Turns each entry within a generated folder into an entry for that folder.
fn collapse_generated_folders(entries: &mut [FileEntry]) {
    let mut generated: HashSet<Vec<String>> = HashSet::new();
    for entry in entries.iter() {
        if let Some((name, folder)) = entry.path.split_last()
            && !folder.is_empty()
            && GENERATED_MARKERS.contains(&name.as_str())
        {
            generated.insert(folder.to_vec());
        }
    }
    if generated.is_empty() {
        return;
    }
    for entry in entries {
        let path = &entry.path;
        let Some(depth) = (1..=path.len()).find(|&depth| generated.contains(&path[..depth])) else {
            continue;
        };
        let is_kept = matches!(&path[depth..], [name] if is_kept_in_generated(name));
        if !is_kept && !entry.is_refused() {
            entry.path.truncate(depth);
            entry.content = EntryContent::GeneratedFolder;
        }
    }
}

/// Sorts the entries, and keeps the last of any that have the same path.
fn without_repeats(mut entries: Vec<FileEntry>) -> ArchiveListing {
    // The sort is stable and `dedup_by` keeps the first, so reversing makes it keep the last.
    entries.reverse();
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let mut has_repeats = false;
    entries.dedup_by(|other, kept| {
        let is_same = other.path == kept.path && other.is_folder() == kept.is_folder();
        has_repeats |= is_same && !kept.is_folder();
        is_same
    });
    ArchiveListing {
        entries,
        has_repeats,
    }
}
