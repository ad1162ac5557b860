//! On Ctrl-C, SIGTERM or SIGHUP, kills every submission at once and lets the grader wind down.

use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use crate::runner::os::interrupt::note_interrupt;

const FREE_SLOT: i32 = 0;

/// The live process groups. A signal handler may take no lock, so this is a table of atomics. Its size
/// is not a limit: a group that finds no slot is killed by its owner, who checks for an interrupt often.
static GROUPS: [AtomicI32; 512] = [const { AtomicI32::new(FREE_SLOT) }; 512];

pub fn register_group(group: i32) {
    replace_first(FREE_SLOT, group);
}

pub fn forget_group(group: i32) {
    replace_first(group, FREE_SLOT);
}

fn replace_first(old: i32, new: i32) {
    for slot in &GROUPS {
        if slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok() {
            return;
        }
    }
}

extern "C" fn on_signal(_: libc::c_int) {
    note_interrupt();
    for slot in &GROUPS {
        let group = slot.load(SeqCst);
        if group > 0 {
            // SAFETY: `kill` is async-signal-safe, and a group is forgotten before its leader is reaped.
            unsafe { libc::kill(-group, libc::SIGKILL) };
        }
    }
}

/// Makes SIGINT, SIGTERM and SIGHUP kill all submissions, and count as an interrupt.
pub fn install_interrupt_handler() {
    let handler = on_signal as extern "C" fn(libc::c_int) as libc::sighandler_t;
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler only uses atomics and `kill`.
        unsafe {
            let previous = libc::signal(signal, handler);
            let is_under_nohup = signal == libc::SIGHUP && previous == libc::SIG_IGN;
            if is_under_nohup {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}
