//! Holds a running process to the limits that the kernel cannot enforce by itself, and times it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::ending::Ending;
use super::launch::{Confinement, Launch};
use super::limits::Limits;
use super::os::{Process, ResourceUsage, WaitFor, interrupted};
use super::scratch::RunFolder;
use crate::base::files::listing;

/// A sample reads `/proc` and lists a folder. Sampling more often would cost more time, and sampling
/// less often would let a program overshoot its limits by more.
const SAMPLE_EVERY: Duration = Duration::from_millis(100);
/// A longer gap between samples means that the grader itself was suspended or busy.
const LONGEST_SAMPLE: Duration = Duration::from_secs(1);
/// Time spent queueing for a processor is divided by this. It still counts a little, so that a
/// process which never gets a processor is stopped in the end.
const QUEUEING_DIVISOR: u32 = 30;
/// These two leave room for any runtime, and stop a loop that makes threads or files without end.
const MOST_THREADS: u64 = 512;
const MOST_NEW_FILES: usize = 10_000;
/// All new files together may hold this many times the limit for one file.
const ALL_FILES_FACTOR: u64 = 4;

/// A student's program and the folder that it runs in.
pub struct RunningProgram {
    /// This field is dropped first, so the process is dead before its folder is checked for changes.
    pub monitor: ProcessMonitor,
    pub folder: RunFolder,
}

pub struct ProcessMonitor {
    pub process: Process,
    limits: Limits,
    folder: PathBuf,
    size_at_start: FolderSize,
    last_sample: Instant,
    /// How long the grader has waited for the process since the last sample.
    waited: Duration,
    cpu_at_last_sample: Duration,
    memory_at_last_sample: u64,
    clock: Duration,
}

impl ProcessMonitor {
    pub fn spawn(launch: &Launch, confinement: &Confinement) -> io::Result<Self> {
        Ok(Self {
            size_at_start: FolderSize::of(confinement.folder),
            process: Process::spawn(launch, confinement)?,
            limits: confinement.limits.clone(),
            folder: confinement.folder.to_owned(),
            last_sample: Instant::now(),
            waited: Duration::ZERO,
            cpu_at_last_sample: Duration::ZERO,
            memory_at_last_sample: 0,
            clock: Duration::ZERO,
        })
    }

    /// The time that the program has spent computing, or asleep while the grader waited for it.
    /// Queueing for a processor hardly counts, so that a loaded machine fails nobody.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    pub fn has_used_half_its_memory(&self) -> bool {
        self.memory_at_last_sample > self.limits.memory / 2
    }

    /// Waits a short while at most.
    pub fn wait(&mut self, event: WaitFor) {
        let start = Instant::now();
        self.process.wait(event);
        self.waited += start.elapsed();
    }

    /// Advances the clock, and gives the ending if a limit other than time is broken. It is cheap to
    /// call often, since it does nothing until a sample is due.
    pub fn check_limits(&mut self) -> Result<(), Ending> {
        if interrupted() {
            return Err(Ending::Interrupted);
        }
        let elapsed = self.last_sample.elapsed().min(LONGEST_SAMPLE);
        if elapsed < SAMPLE_EVERY {
            return Ok(());
        }
        self.last_sample = Instant::now();
        let usage = self.process.usage().unwrap_or(ResourceUsage {
            cpu: self.cpu_at_last_sample,
            ..ResourceUsage::default()
        });
        self.advance_clock(&usage, elapsed);
        self.memory_at_last_sample = usage.memory;

        if usage.memory > self.limits.memory {
            Err(Ending::OutOfMemory)
        } else if usage.threads > MOST_THREADS {
            Err(Ending::Crashed(format!(
                "more than {MOST_THREADS} processes and threads"
            )))
        } else if self.has_written_too_much() {
            Err(Ending::FileTooLarge)
        } else {
            Ok(())
        }
    }

    fn advance_clock(&mut self, usage: &ResourceUsage, elapsed: Duration) {
        let computed = usage.cpu.saturating_sub(self.cpu_at_last_sample);
        self.cpu_at_last_sample = usage.cpu;
        let mut waited = std::mem::take(&mut self.waited);
        if usage.is_busy {
            waited /= QUEUEING_DIVISOR;
        }
        // Several threads together can compute for longer than has elapsed.
        self.clock += computed.max(waited).min(elapsed);
    }

    fn has_written_too_much(&self) -> bool {
        let size = FolderSize::of(&self.folder);
        let new_files = size.files.saturating_sub(self.size_at_start.files);
        let new_bytes = size.bytes.saturating_sub(self.size_at_start.bytes);
        new_files > MOST_NEW_FILES || new_bytes / ALL_FILES_FACTOR > self.limits.file_size
    }
}

struct FolderSize {
    files: usize,
    bytes: u64,
}

impl FolderSize {
    fn of(folder: &Path) -> Self {
        let items = listing(folder);
        Self {
            files: items.len(),
            bytes: items.iter().map(|item| item.size).sum(),
        }
    }
}
