//! Limits on a YAML file. They are far above what a person types, and keep a hostile or mistaken
//! file from using up time or memory.

/// The largest file that is read, and the most text that its aliases may expand to.
pub const MOST_MEBIBYTES: u64 = 4;
/// How deep lists and maps may nest.
pub const MOST_DEPTH: usize = 32;
/// With aliases expanded. A value and its comma take two bytes, so any file of 1 MiB that has no
/// aliases is within this.
pub const MOST_VALUES: usize = 600_000;
/// Each anchor's value is kept in memory until the file ends.
pub const MOST_ANCHORS: usize = 1_000;
