//! How large a submission may be. The limits leave room for a whole IDE project, and keep an archive
//! that expands without end from filling the disk.

use crate::base::files::MEGABYTE;

pub const MOST_BYTES: u64 = 200 * MEGABYTE;
pub const MOST_FILES: usize = 5_000;
/// For a folder or a tar that is listed before it is known to be one submission. It may turn out to
/// hold a whole class, so it gets room for many.
pub const MOST_LISTED: usize = MOST_FILES * 20;
