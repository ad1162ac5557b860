//! Whether the grader has been told to stop, as by Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// This is safe to call from a signal handler.
pub fn note_interrupt() {
    INTERRUPTED.store(true, SeqCst);
}

/// Whether the grader has been told to stop.
pub fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// Lets programs run again, where Ctrl-C has only ended a game.
pub fn forget_interrupt() {
    INTERRUPTED.store(false, SeqCst);
}
