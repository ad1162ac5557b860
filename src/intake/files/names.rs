//! The parts of a file's name. Paths here have `/` between their parts.

use std::path::Path;

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The last part of a path, without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The extension in lower case, or an empty string.
pub fn extension(path: &str) -> String {
    let extension = Path::new(path).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    extensions.contains(&extension(path).as_str())
}

pub fn is_archive(name: &str) -> bool {
    match extension(name).as_str() {
        "zip" | "tar" | "tgz" => true,
        // A browser saves a second `game.tar.gz` as `game.tar (1).gz`.
        "gz" => name.to_lowercase().contains(".tar"),
        _ => false,
    }
}

/// A name as text. Bytes that are not UTF-8 are written as `%E9`, so that different names stay
/// different.
pub fn name_text(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
