//! The files that tools leave among a student's own, and that are left out of every listing.

use std::path::Path;

use super::names::has_extension;

const JUNK_NAMES: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];

/// A folder that has one of these files is a virtual environment or a compiler's cache.
pub const GENERATED_MARKERS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

/// Hidden files are junk too, as are Microsoft Office's lock files, which start with `~$`.
pub fn is_junk(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || JUNK_NAMES.contains(&name)
}

/// Whether a folder is a virtual environment or a compiler's cache.
pub fn is_generated(folder: &Path) -> bool {
    GENERATED_MARKERS
        .iter()
        .any(|marker| folder.join(marker).exists())
}

/// Whether a file at the top of a generated folder may still be the student's own, as it is after
/// `python -m venv .`.
pub fn is_kept_in_generated(name: &str) -> bool {
    has_extension(name, &["py", "ipynb"])
}
