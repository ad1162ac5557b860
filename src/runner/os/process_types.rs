//! What the `Process` of every operating system takes and gives.

use std::ops::{Index, IndexMut};
use std::time::Duration;

/// What a pipe holds on Linux. A buffer of this size fills or empties a pipe in one call.
pub const PIPE_CAPACITY: usize = 64 << 10;
/// One wait for a process is short, so that its limits and Ctrl-C are still checked often.
pub const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// Once a process has closed its outputs, its exit is usually a moment away.
pub const WAIT_FOR_EXIT: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputStream {
    Stdout,
    Stderr,
}

impl OutputStream {
    pub const BOTH: [Self; 2] = [Self::Stdout, Self::Stderr];
}

/// One value for each output stream.
#[derive(Clone, Copy, Default)]
pub struct PerStream<T> {
    pub stdout: T,
    pub stderr: T,
}

impl<T> Index<OutputStream> for PerStream<T> {
    type Output = T;

    fn index(&self, stream: OutputStream) -> &T {
        match stream {
            OutputStream::Stdout => &self.stdout,
            OutputStream::Stderr => &self.stderr,
        }
    }
}

impl<T> IndexMut<OutputStream> for PerStream<T> {
    fn index_mut(&mut self, stream: OutputStream) -> &mut T {
        match stream {
            OutputStream::Stdout => &mut self.stdout,
            OutputStream::Stderr => &mut self.stderr,
        }
    }
}

/// What ends a wait early.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WaitFor {
    Output,
    OutputOrRoomToWrite,
}

/// How a process ended by itself.
#[derive(Clone)]
pub enum Exit {
    Clean,
    #[cfg_attr(
        windows,
        expect(dead_code, reason = "Windows has no limit on a file's size")
    )]
    FileTooLarge,
    /// The exit status or signal, in words.
    Failed(String),
}

/// What a process and all that it started are using.
#[derive(Default)]
pub struct ResourceUsage {
    pub cpu: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    pub threads: u64,
    /// Whether any thread is running or queueing to run, rather than asleep.
    pub is_busy: bool,
}
