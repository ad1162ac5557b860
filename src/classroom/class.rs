//! Grades many submissions at once. Results wait in a scratch file, so memory does not grow with
//! the class.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::roster::Member;
use super::store::{Examined, Store};
use crate::base::error::Error;
use crate::base::text::{join, plural};
use crate::compare::OwnScenarios;
use crate::intake::Doubt;
use crate::judge::findings::{Findings, Problem, ProblemKind};
use crate::judge::grading::{Judge, Options};
use crate::runner::interrupted;

/// Takes each submission to what is found in it, by way of the store if there is one.
pub struct Grader<'a> {
    options: &'a Options,
    store: Option<Store<'a>>,
    /// Setting the exam takes time, which a run that only reuses findings can spare.
    judge: OnceLock<Judge>,
    reused: AtomicUsize,
    unsaved: OnceLock<Error>,
}

/// The finished results. Each has a record, and details that only the class page needs.
pub struct Results {
    file: Mutex<File>,
    /// Where each member's two parts lie; none for a member whose grading did not finish.
    places: Vec<Option<[Range<u64>; 2]>>,
}

impl<'a> Grader<'a> {
    pub fn new(options: &'a Options, store: Option<Store<'a>>) -> Self {
        Self {
            options,
            store,
            judge: OnceLock::new(),
            reused: AtomicUsize::new(0),
            unsaved: OnceLock::new(),
        }
    }

    pub fn judge(&self) -> &Judge {
        self.judge
            .get_or_init(|| Judge::new(self.options.clone(), &OwnScenarios))
    }

    /// Grades until all are done or the user interrupts. `describe` is given each member's place.
    pub fn grade<R: Serialize, D: Serialize>(
        &self,
        members: &[Member],
        jobs: usize,
        describe: impl Fn(usize, Examined) -> (R, D) + Sync,
    ) -> Result<Results, Error> {
        let mut file = tempfile::tempfile().map_err(scratch_error)?;
        let mut places = vec![None; members.len()];
        let bar = progress_bar(members.len());
        let next = AtomicUsize::new(0);
        let take_next = || {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let parts = self.examine(members.get(place)?).map(|examined| {
                let (record, details) = describe(place, with_doubt(examined));
                [serde_json::to_vec(&record), serde_json::to_vec(&details)]
            });
            Some(parts.map(|parts| (place, parts)))
        };
        std::thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(jobs);
            for _ in 0..jobs.min(members.len()) {
                let (sender, work) = (sender.clone(), std::iter::from_fn(take_next));
                scope.spawn(move || work.flatten().all(|done| sender.send(done).is_ok()));
            }
            drop(sender);
            for (place, [record, details]) in finished {
                places[place] = Some([append(&mut file, &record?)?, append(&mut file, &details?)?]);
                bar.set_message(members[place].label.clone());
                bar.inc(1);
            }
            Ok(())
        })
        .map_err(scratch_error)?;
        Ok(Results {
            file: Mutex::new(file),
            places,
        })
    }

    /// Once the user has interrupted, gives only what is stored: a program killed half way must
    /// not seem to have crashed.
    fn examine(&self, member: &Member) -> Option<Examined> {
        if let Some(stored) = self.store.as_ref().and_then(|store| store.find(member)) {
            self.reused.fetch_add(1, Ordering::Relaxed);
            return Some(stored);
        } else if interrupted() {
            return None;
        }
        let submission = &member.submission;
        let fingerprint = self.store.as_ref().and_then(|_| submission.fingerprint());
        let examined = catch_unwind(AssertUnwindSafe(|| {
            let (findings, contents) = self.judge().examine(submission);
            Examined { findings, contents }
        }));
        let examined = examined.unwrap_or_else(|_| {
            let words =
                "replay itself failed on this submission, which is not the student's fault.";
            Examined {
                findings: Problem::new(ProblemKind::CannotRun, words, "").into(),
                contents: Default::default(),
            }
        });
        if interrupted() {
            return None;
        }
        // Files that changed meanwhile may not be those that were graded.
        if let (Some(store), Some(before)) = (&self.store, fingerprint)
            && submission.fingerprint().as_ref() == Some(&before)
            && let Err(error) = store.save(member, &before, &examined)
        {
            let _ = self.unsaved.set(error);
        }
        Some(examined)
    }

    /// What the teacher should know of the store.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let reused = self.reused.load(Ordering::Relaxed);
        let reused = (reused > 0).then(|| {
            let count = plural(reused, "submission");
            format!("Reused the stored findings of {count}; --again runs every program.")
        });
        let unsaved = (self.unsaved.get())
            .map(|error| format!("Some findings are not stored for the next run: {error}"));
        reused.into_iter().chain(unsaved)
    }
}

/// An error that may come of taking the code out of a document is the teacher's to judge.
fn with_doubt(Examined { findings, contents }: Examined) -> Examined {
    let is_in_doubt = |problem: &&Problem| match contents.doubt(&findings.ran) {
        Doubt::None => false,
        Doubt::Build => problem.kind == ProblemKind::Build,
        Doubt::All => problem.is_own(),
    };
    let Some(problem) = findings.problem.as_ref().filter(is_in_doubt) else {
        return Examined { findings, contents };
    };
    let mut documents: Vec<&str> = contents.extracted.iter().map(|it| &*it.from).collect();
    documents.dedup();
    let message = format!(
        "{} Its code was taken out of {}, which may have caused this.",
        problem.message,
        join(documents, ", ")
    );
    let problem = Problem::new(ProblemKind::CannotRun, message, &*problem.output);
    let mut remarks = findings.remarks;
    if !findings.faults.is_empty() {
        let rules = join(findings.faults.iter().map(|fault| fault.rule.id), ", ");
        remarks.push(format!("As far as it ran, it seemed to break: {rules}."));
    }
    let findings = Findings {
        remarks,
        game: findings.game,
        learned: findings.learned,
        ran: findings.ran,
        ..problem.into()
    };
    Examined { findings, contents }
}

fn append(file: &mut File, bytes: &[u8]) -> io::Result<Range<u64>> {
    let start = file.stream_position()?;
    file.write_all(bytes)?;
    Ok(start..start + bytes.len() as u64)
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
    pub fn record<R: DeserializeOwned>(&self, place: usize) -> Option<R> {
        self.read(&self.places[place].as_ref()?[0])
    }

    pub fn details<D: DeserializeOwned>(&self, place: usize) -> Option<D> {
        self.read(&self.places[place].as_ref()?[1])
    }

    fn read<T: DeserializeOwned>(&self, range: &Range<u64>) -> Option<T> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; (range.end - range.start) as usize];
        file.seek(SeekFrom::Start(range.start)).ok()?;
        file.read_exact(&mut bytes).ok()?;
        serde_json::from_slice(&bytes).ok()
    }
}
