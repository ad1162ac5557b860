//! Catches Ctrl-C, so that the grader can wind down.

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

use crate::runner::os::interrupt::note_interrupt;

/// Makes Ctrl-C count as an interrupt. Whoever runs a program checks for that often, and kills it.
pub fn install_interrupt_handler() {
    const HANDLED: i32 = 1;
    const ADD_HANDLER: i32 = 1;
    extern "system" fn on_event(_: u32) -> i32 {
        note_interrupt();
        HANDLED
    }
    // SAFETY: the handler only sets an atomic.
    unsafe { SetConsoleCtrlHandler(Some(on_event), ADD_HANDLER) };
}
