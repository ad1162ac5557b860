//! Grades many submissions at once. Results wait in a scratch file, so memory does not grow with
//! the class.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::findings::{Findings, Problem, ProblemKind};
use super::judge::Judge;
use super::roster::Member;
use crate::error::Error;
use crate::program::run::interrupted;

/// The finished results, which come back in the order of the members.
pub struct Results {
    file: Mutex<File>,
    /// Where each member's line starts; none for a member whose grading did not finish.
    starts: Vec<Option<u64>>,
}

/// Grades until all are done or the user interrupts. `describe` is given each member's place.
pub fn grade<T: serde::Serialize>(
    judge: &Judge,
    members: &[Member],
    jobs: usize,
    describe: impl Fn(usize, Findings) -> T,
) -> Result<Results, Error> {
    let mut file = tempfile::tempfile().map_err(scratch_error)?;
    let mut starts = vec![None; members.len()];
    let bar = progress_bar(members.len());
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(jobs);
        for _ in 0..jobs.min(members.len()) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                loop {
                    let place = next.fetch_add(1, Ordering::Relaxed);
                    let found = members.get(place).and_then(|member| examine(judge, member));
                    if found.is_none_or(|findings| sender.send((place, findings)).is_err()) {
                        break;
                    }
                }
            });
        }
        drop(sender);
        for (place, findings) in finished {
            let mut line = serde_json::to_vec(&describe(place, findings))?;
            line.push(b'\n');
            starts[place] = Some(file.stream_position()?);
            file.write_all(&line)?;
            bar.set_message(members[place].label.clone());
            bar.inc(1);
        }
        Ok(())
    })
    .map_err(scratch_error)?;
    Ok(Results {
        file: Mutex::new(file),
        starts,
    })
}

/// Gives nothing once the user has interrupted: a program killed half way must not seem to have
/// crashed.
fn examine(judge: &Judge, member: &Member) -> Option<Findings> {
    if interrupted() {
        return None;
    }
    let findings = catch_unwind(AssertUnwindSafe(|| judge.examine(&member.submission)));
    let findings = findings.unwrap_or_else(|_| {
        let message = "replay itself failed on this submission, which is not the student's fault.";
        Problem::new(ProblemKind::CannotRun, message, "").into()
    });
    (!interrupted()).then_some(findings)
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Grading {bar:30} {pos}/{len} {elapsed} {wide_msg}");
    let bar = ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}

fn scratch_error(error: io::Error) -> Error {
    Error::io("keep the results in", &std::env::temp_dir(), &error)
}

impl Results {
    /// None for a member whose grading did not finish.
    pub fn get<T: serde::de::DeserializeOwned>(&self, place: usize) -> Option<T> {
        let start = self.starts[place]?;
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut line = String::new();
        file.seek(SeekFrom::Start(start)).ok()?;
        BufReader::new(&*file).read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    }
}
