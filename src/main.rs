//! The `replay` command. All of its work is done in the library.

use std::process::ExitCode;

/// The stack that Linux gives the main thread. Windows gives an eighth of this, so there the command
/// runs on a thread of its own.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    if cfg!(windows) {
        let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
        if let Ok(thread) = builder.spawn(replay::main) {
            return match thread.join() {
                Ok(code) => code,
                Err(panic) => std::panic::resume_unwind(panic),
            };
        }
    }
    replay::main()
}
