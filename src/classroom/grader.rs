//! Has many submissions judged at once, and reuses stored findings where they still hold.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::results_file::{EncodedResult, ResultsFile};
use super::roster::Member;
use super::store::{Examined, FindingsStore};
use crate::base::error::Error;
use crate::base::text::{join, plural};
use crate::compare::OwnScenarioPlayer;
use crate::intake::{Contents, ExtractionDoubt, Submission};
use crate::judge::findings::{Findings, Problem, ProblemKind};
use crate::judge::options::JudgeOptions;
use crate::judge::submission::Judge;
use crate::runner::interrupted;

/// The progress bar shows seconds, so a few redraws a second keep its clock even.
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

pub struct Grader<'a> {
    options: &'a JudgeOptions,
    store: Option<FindingsStore<'a>>,
    /// Made at its first use. Preparing its cases takes time, which is wasted if all findings are
    /// reused.
    judge: OnceLock<Judge>,
    reused_count: AtomicUsize,
    first_save_error: OnceLock<Error>,
}

impl<'a> Grader<'a> {
    pub fn new(options: &'a JudgeOptions, store: Option<FindingsStore<'a>>) -> Self {
        Self {
            options,
            store,
            judge: OnceLock::new(),
            reused_count: AtomicUsize::new(0),
            first_save_error: OnceLock::new(),
        }
    }

    pub fn judge(&self) -> &Judge {
        self.judge
            .get_or_init(|| Judge::new(self.options.clone(), &OwnScenarioPlayer))
    }

    /// Grades on `jobs` threads, until all members are done or the user interrupts.
    ///
    /// `describe` is given a member's index and findings, and makes the record and the details that
    /// the [`ResultsFile`] keeps.
    pub fn grade<R: Serialize, D: Serialize>(
        &self,
        members: &[Member],
        jobs: usize,
        describe: impl Fn(usize, Examined) -> (R, D) + Sync,
    ) -> Result<ResultsFile, Error> {
        let mut results = ResultsFile::create(members.len()).map_err(temporary_file_error)?;
        let bar = progress_bar(members.len());
        let next_index = AtomicUsize::new(0);
        let work = |sender: mpsc::SyncSender<_>| {
            loop {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                let Some(member) = members.get(index) else {
                    return;
                };
                let Some(examined) = self.reuse_or_examine(member) else {
                    continue;
                };
                let (record, details) = describe(index, excuse_extraction(examined));
                let encoded = EncodedResult::new(&record, &details);
                if sender.send((index, encoded)).is_err() {
                    return;
                }
            }
        };
        let written = std::thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(jobs);
            for _ in 0..jobs.min(members.len()) {
                let sender = sender.clone();
                scope.spawn(move || work(sender));
            }
            drop(sender);
            for (index, encoded) in finished {
                results.add(index, &encoded?)?;
                bar.set_message(members[index].label.clone());
                bar.inc(1);
            }
            Ok(())
        });
        written.map_err(temporary_file_error)?;
        Ok(results)
    }

    /// Once the user has interrupted, this gives only stored findings, because a program that was
    /// killed half way must not seem to have crashed.
    fn reuse_or_examine(&self, member: &Member) -> Option<Examined> {
        if let Some(stored) = self.store.as_ref().and_then(|store| store.find(member)) {
            self.reused_count.fetch_add(1, Ordering::Relaxed);
            return Some(stored);
        }
        if interrupted() {
            return None;
        }
        let submission = &member.submission;
        let fingerprint_before = self.store.as_ref().and_then(|_| submission.fingerprint());
        let examined = self.examine(submission);
        if interrupted() {
            return None;
        }
        // If the files changed during the grading, the findings may describe neither version.
        if let Some(store) = &self.store
            && let Some(fingerprint) = fingerprint_before
            && submission.fingerprint().as_ref() == Some(&fingerprint)
            && let Err(error) = store.save(member, &fingerprint, &examined)
        {
            let _ = self.first_save_error.set(error);
        }
        Some(examined)
    }

    /// Catches a panic, so that one submission cannot cost the rest of the class its results.
    fn examine(&self, submission: &Submission) -> Examined {
        match catch_unwind(AssertUnwindSafe(|| {
            self.judge().judge_submission(submission)
        })) {
            Ok((findings, contents)) => Examined { findings, contents },
            Err(_) => {
                let message =
                    "replay itself failed on this submission, which is not the student's fault.";
                Examined {
                    findings: Problem::new(ProblemKind::CannotRun, message, "").into(),
                    contents: Contents::default(),
                }
            }
        }
    }

    /// What the teacher should know about the stored findings.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let mut notes = Vec::new();
        let reused_count = self.reused_count.load(Ordering::Relaxed);
        if reused_count > 0 {
            let submissions = plural(reused_count, "submission");
            notes.push(format!(
                "Reused the stored findings of {submissions}; --again runs every program."
            ));
        }
        if let Some(error) = self.first_save_error.get() {
            notes.push(format!(
                "Some findings are not stored for the next run: {error}"
            ));
        }
        notes.into_iter()
    }
}

/// Taking code out of a document, such as a notebook, can damage it. If that may be why the program
/// failed, the failure is not held against the student, and the submission needs review.
fn excuse_extraction(examined: Examined) -> Examined {
    let Examined { findings, contents } = examined;
    let may_come_from_extraction = |problem: &&Problem| match contents.doubt(&findings.ran) {
        ExtractionDoubt::None => false,
        ExtractionDoubt::Build => problem.kind == ProblemKind::Build,
        ExtractionDoubt::All => problem.is_own(),
    };
    let Some(problem) = findings.problem.as_ref().filter(may_come_from_extraction) else {
        return Examined { findings, contents };
    };

    let mut documents: Vec<&str> = contents.extracted.iter().map(|file| &*file.from).collect();
    documents.dedup();
    let message = format!(
        "{} Its code was taken out of {}, which may have caused this.",
        problem.message,
        join(documents, ", ")
    );
    let excused = Problem::new(ProblemKind::CannotRun, message, &*problem.output);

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
        ..excused.into()
    };
    Examined { findings, contents }
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Grading {bar:30} {pos}/{len} {elapsed} {wide_msg}");
    let bar = ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW_INTERVAL);
    }
    bar
}

fn temporary_file_error(error: io::Error) -> Error {
    Error::io("keep the results in", &std::env::temp_dir(), &error)
}
