//! The folders of a Java build, under `build`.

/// The student's classes, as `javac` made them.
pub const PLAIN_CLASSES: &str = "plain";
/// The student's classes, with their calls pointed at the hooks.
pub const PATCHED_CLASSES: &str = "hooked";
/// The classes of the hooks themselves.
pub const HOOK_CLASSES: &str = "hooks";
