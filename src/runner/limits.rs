//! How much time, memory, output and disk a submission may use.

use std::time::Duration;

use crate::base::files::MEGABYTE;

/// What one submission may use. Sizes are in bytes.
#[derive(Clone, Debug)]
pub(crate) struct Limits {
    /// The longest wait for progress. Time spent queueing for a processor does not count.
    pub time: Duration,
    /// Resident memory of the program and all that it starts.
    pub memory: u64,
    /// Output on each stream, before the allowance that comes with each request.
    pub output: u64,
    /// The largest file that the program may write.
    pub file_size: u64,
    /// The time for one run of a compiler.
    pub build_time: Duration,
}

/// These are far more than a dice game needs, so only a program that has run away meets them.
impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(5),
            memory: 512 * MEGABYTE,
            output: 4 * MEGABYTE,
            file_size: 64 * MEGABYTE,
            build_time: Duration::from_secs(60),
        }
    }
}

impl Limits {
    /// The limit that the operating system is given. The system also counts memory that a runtime
    /// has reserved and never uses, so this leaves room above `memory`.
    pub(super) fn reserved_memory(&self) -> u64 {
        self.memory.saturating_mul(2).saturating_add(256 * MEGABYTE)
    }
}
