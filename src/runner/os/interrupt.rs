//! Ctrl-C and its kin: kill every submission at once, and let the caller wind down.

use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The live process groups. A signal handler may take no lock, hence a table of atomics. A group
/// that finds no slot is still killed, by its owner, who looks at the flag many times a second.
static GROUPS: [AtomicI32; 512] = [const { AtomicI32::new(0) }; 512];

pub(super) fn register(group: i32) {
    replace(0, group);
}

pub(super) fn forget(group: i32) {
    replace(group, 0);
}

fn replace(old: i32, new: i32) {
    for slot in &GROUPS {
        if slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok() {
            return;
        }
    }
}

extern "C" fn on_signal(_: libc::c_int) {
    INTERRUPTED.store(true, SeqCst);
    for group in GROUPS
        .iter()
        .map(|slot| slot.load(SeqCst))
        .filter(|&group| group > 0)
    {
        // SAFETY: `kill` is async-signal-safe, and a group is forgotten before its leader is reaped.
        unsafe { libc::kill(-group, libc::SIGKILL) };
    }
}

/// Makes SIGINT, SIGTERM and SIGHUP kill all submissions and set [`interrupted`].
pub(crate) fn install_interrupt_handler() {
    let handler = on_signal as extern "C" fn(libc::c_int) as libc::sighandler_t;
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler only uses atomics and `kill`.
        unsafe {
            let under_nohup =
                libc::signal(signal, handler) == libc::SIG_IGN && signal == libc::SIGHUP;
            if under_nohup {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

/// Whether the grader has been told to stop.
pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// Lets programs run again, where Ctrl-C has only ended a game.
pub(crate) fn forget_interrupt() {
    INTERRUPTED.store(false, SeqCst);
}
