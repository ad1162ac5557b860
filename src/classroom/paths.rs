//! Paths in the forms that are needed to compare them, store them and put them in commands.

use std::path::{Component, Path, PathBuf};

/// A path as an argument of a command, in a form that cannot be taken for a flag.
pub fn path_argument(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.starts_with('-') {
        format!("./{text}")
    } else {
        text.into_owned()
    }
}

/// The absolute path, with links resolved in as much of it as exists.
pub fn resolved_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    if let Ok(resolved) = dunce::canonicalize(&path) {
        return resolved;
    }
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => resolved_path(parent).join(name),
        _ => path,
    }
}

/// The path that leads from `folder` to `path`. It stays the same when the two are moved together,
/// and when the command is run from another folder.
pub fn relative_path(path: &Path, folder: &Path) -> String {
    let path = resolved_path(path);
    let folder = resolved_path(folder);
    let pairs = path.components().zip(folder.components());
    let shared = pairs.take_while(|(one, other)| one == other).count();

    let mut relative = PathBuf::new();
    for _ in folder.components().skip(shared) {
        relative.push(Component::ParentDir);
    }
    relative.extend(path.components().skip(shared));
    if relative.as_os_str().is_empty() {
        relative.push(".");
    }
    relative.to_string_lossy().into_owned()
}
