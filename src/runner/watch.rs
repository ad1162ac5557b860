//! A running process under the limits that the kernel cannot enforce by itself.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::ending::{Ending, diagnose};
use super::launch::{Launch, Place};
use super::os::{Exit, Process, Usage, interrupted};
use super::{Limits, scratch};
use crate::base::files::listing;

const SAMPLE_EVERY: Duration = Duration::from_millis(100);
/// A longer gap between samples means that the grader itself was suspended or busy.
const LONGEST_SAMPLE: Duration = Duration::from_secs(1);
/// Even a process that never gets a processor is charged this fraction of the wait.
const STARVED_DISCOUNT: u32 = 30;
const MOST_THREADS: u64 = 512;
const MOST_NEW_FILES: usize = 10_000;
/// All new files together may hold this many times the limit for one.
const FILES_FACTOR: u64 = 4;

pub(super) struct Watched {
    pub process: Process,
    limits: Limits,
    folder: PathBuf,
    files_at_start: (usize, u64),
    sampled: Instant,
    waited: Duration,
    cpu: Duration,
    clock: Duration,
    memory: u64,
}

impl Watched {
    pub fn spawn(launch: &Launch, place: &Place) -> io::Result<Self> {
        Ok(Self {
            files_at_start: weigh(place.folder),
            process: Process::spawn(launch, place)?,
            limits: place.limits.clone(),
            folder: place.folder.to_owned(),
            sampled: Instant::now(),
            waited: Duration::ZERO,
            cpu: Duration::ZERO,
            clock: Duration::ZERO,
            memory: 0,
        })
    }

    /// The time that the program has spent computing or asleep while the grader waited for it.
    /// Queueing for a processor is left out, so that a loaded machine fails nobody.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// Whether it had used half of its memory at the last look.
    pub fn is_half_full(&self) -> bool {
        self.memory > self.limits.memory / 2
    }

    pub fn wait(&mut self, to_write: bool) {
        self.waited += self.process.wait(to_write);
    }

    /// Advances the clock, and gives the ending if a limit other than time is broken.
    pub fn check(&mut self) -> Result<(), Ending> {
        if interrupted() {
            return Err(Ending::Interrupted);
        }
        let elapsed = self.sampled.elapsed().min(LONGEST_SAMPLE);
        if elapsed < SAMPLE_EVERY {
            return Ok(());
        }
        self.sampled = Instant::now();
        let usage = self.process.usage().unwrap_or(Usage {
            cpu: self.cpu,
            ..Usage::default()
        });
        let computed = usage.cpu.saturating_sub(self.cpu);
        let waited = std::mem::take(&mut self.waited);
        self.cpu = usage.cpu;
        self.memory = usage.memory;
        self.clock += computed
            .max(if usage.busy {
                waited / STARVED_DISCOUNT
            } else {
                waited
            })
            .min(elapsed);

        let (files, bytes) = weigh(&self.folder);
        if usage.memory > self.limits.memory {
            Err(Ending::OutOfMemory)
        } else if usage.threads > MOST_THREADS {
            Err(Ending::Crashed(format!(
                "more than {MOST_THREADS} processes and threads"
            )))
        } else if files.saturating_sub(self.files_at_start.0) > MOST_NEW_FILES
            || bytes.saturating_sub(self.files_at_start.1) / FILES_FACTOR > self.limits.file_size
        {
            Err(Ending::FileTooLarge)
        } else {
            Ok(())
        }
    }
}

/// The ending of a program that exited by itself.
pub(super) fn ending_of(exit: Exit, last_words: &str) -> Ending {
    match exit {
        _ if interrupted() => Ending::Interrupted,
        Exit::Clean => Ending::Exited,
        Exit::FileTooLarge => Ending::FileTooLarge,
        Exit::Failed(status) => diagnose(&status, last_words),
    }
}

fn weigh(folder: &Path) -> (usize, u64) {
    let listing = listing(folder);
    (listing.len(), listing.iter().map(|item| item.size).sum())
}

/// The order of the fields matters: the process dies before its folder is looked at.
pub(super) struct Running {
    pub watched: Watched,
    pub workplace: scratch::Workplace,
}
