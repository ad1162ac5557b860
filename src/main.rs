/// What Linux gives the main thread. Windows gives it an eighth of that.
const STACK_BYTES: usize = 8 << 20;

fn main() -> std::process::ExitCode {
    if cfg!(windows)
        && let Ok(thread) = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(replay::main)
    {
        return thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
    replay::main()
}
