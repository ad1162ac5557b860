//! Copies a folder with all that is in it.

use std::path::Path;
use std::{fs, io};

use crate::base::files::listing;

/// Links are not followed. `link` makes each of them again, given its target and its new path.
pub fn copy_tree(
    from: &Path,
    to: &Path,
    link: fn(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    fs::create_dir(to)?;
    for item in listing(from) {
        let copy = to.join(item.path.strip_prefix(from).map_err(io::Error::other)?);
        if item.kind.is_dir() {
            fs::create_dir(copy)?;
        } else if item.kind.is_symlink() {
            link(&fs::read_link(&item.path)?, &copy)?;
        } else {
            fs::copy(&item.path, copy)?;
        }
    }
    Ok(())
}
