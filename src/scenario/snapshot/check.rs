//! Checks one scenario against its `expect` and its snapshot.

use std::env;
use std::path::PathBuf;

use super::diff::TranscriptDiff;
use super::file::{Author, SnapshotFile, remove};
use super::layout::pending_path;
use super::paths::short_path;
use super::suite::SuiteCase;
use crate::base::error::Error;
use crate::base::text::path_text;
use crate::scenario::loaded::UnmetExpectation;
use crate::scenario::transcript;

/// The most lines of one diff that a check prints, so that one long game does not bury the other
/// failures. `replay review` prints them all.
const MOST_DIFF_LINES: usize = 200;

/// What is written for a transcript that is not yet in its snapshot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SnapshotWriting {
    Nothing,
    /// A `.snap.new` file, for someone to review.
    Pending,
    /// The snapshot itself.
    Snapshot,
}

impl SnapshotWriting {
    /// `update` is the flag `--update`. The variable `CI` is read as insta reads it.
    pub fn choose(update: bool) -> Self {
        let is_in_ci =
            env::var_os("CI").is_some_and(|ci| !(ci.is_empty() || ci == "0" || ci == "false"));
        if update {
            Self::Snapshot
        } else if is_in_ci {
            Self::Nothing
        } else {
            Self::Pending
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckVerdict {
    Passed,
    Updated,
    Failed,
    /// The scenario could not be played on someone's program.
    Skipped,
    Error,
}

impl CheckVerdict {
    /// The `status` in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Updated => "updated",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
            Self::Error => "error",
        }
    }
}

/// What checking one scenario found. An error may come with a diff.
#[derive(Debug, Default)]
pub struct SnapshotCheck {
    pub error: Option<Error>,
    pub unmet: Vec<UnmetExpectation>,
    pub is_snapshot_missing: bool,
    pub diff: Option<TranscriptDiff>,
    pub is_snapshot_updated: bool,
    /// The `.snap.new` file, if one was written.
    pub pending: Option<PathBuf>,
}

impl SnapshotCheck {
    pub fn verdict(&self) -> CheckVerdict {
        if self.error.is_some() {
            CheckVerdict::Error
        } else if self.is_snapshot_updated {
            CheckVerdict::Updated
        } else if self.is_snapshot_missing || self.diff.is_some() || !self.unmet.is_empty() {
            CheckVerdict::Failed
        } else {
            CheckVerdict::Passed
        }
    }

    /// Only the transcript of a game that ended cleanly and met its `expect` may become a snapshot.
    pub fn is_transcript_acceptable(&self) -> bool {
        self.error.is_none() && self.unmet.is_empty()
    }
}

impl SuiteCase {
    /// Plays the scenario on the engine, and checks it.
    pub fn check(&self, writing: SnapshotWriting) -> SnapshotCheck {
        let mut check = SnapshotCheck::default();
        if let Err(error) = self.check_on_engine(writing, &mut check) {
            check.error = Some(error);
        }
        check
    }

    /// Checks what a program printed, in a game that kept the rules.
    pub fn check_printed(&self, text: &str, writing: SnapshotWriting) -> SnapshotCheck {
        let mut check = SnapshotCheck::default();
        let compared = self
            .refuse_clash()
            .and_then(|()| self.compare(text, Author::Program, writing, &mut check));
        check.error = compared.err();
        check
    }

    /// Removes the pending file of an earlier run, which could be accepted by mistake.
    pub fn withdraw_pending(&self, writing: SnapshotWriting) {
        if writing != SnapshotWriting::Nothing {
            let _ = remove(&pending_path(&self.snapshot));
        }
    }

    fn check_on_engine(
        &self,
        writing: SnapshotWriting,
        check: &mut SnapshotCheck,
    ) -> Result<(), Error> {
        let loaded = self.load()?;
        self.refuse_clash()?;
        let (text, run) = transcript::of(&loaded.scenario);
        match loaded.check_halt(&run) {
            Ok(()) => check.unmet = loaded.unmet(&run),
            Err(halt) if run.is_too_long() => return Err(halt),
            // Even after a halt, the diff shows where a changed engine left the script.
            Err(halt) => check.error = Some(halt),
        }
        self.compare(&text, Author::Engine, writing, check)
    }

    fn refuse_clash(&self) -> Result<(), Error> {
        let Some(other) = &self.clashes_with else {
            return Ok(());
        };
        Err(Error::new(format!(
            "{} and {} would share the snapshot {}; rename one",
            path_text(&self.path),
            path_text(other),
            path_text(short_path(&self.snapshot)),
        )))
    }

    /// Compares the text with the snapshot, writes what `writing` asks for, and adds to `check`.
    fn compare(
        &self,
        text: &str,
        author: Author,
        writing: SnapshotWriting,
        check: &mut SnapshotCheck,
    ) -> Result<(), Error> {
        let is_acceptable = check.is_transcript_acceptable();
        let may_update = is_acceptable && writing == SnapshotWriting::Snapshot;
        let old = match SnapshotFile::read(&self.snapshot) {
            Ok(old) => old,
            Err(_) if may_update => None,
            // A halt is the first thing to mend, so it is reported in place of a broken snapshot.
            Err(broken) => return Err(check.error.take().unwrap_or(broken)),
        };
        if let Some(old) = &old
            && old.author() != author
        {
            return Err(self.wrong_author(old.author()));
        }
        let old = old.as_ref().map(SnapshotFile::transcript);
        if old == Some(text.trim_end()) {
            self.withdraw_pending(writing);
            return Ok(());
        }

        let new = || SnapshotFile::new(&self.folders.input_file(&self.path), text, author);
        if may_update {
            new().write(&self.snapshot)?;
            check.is_snapshot_updated = true;
        } else {
            check.diff = old.map(|old| TranscriptDiff::new(old, text, MOST_DIFF_LINES));
            check.is_snapshot_missing = old.is_none() && check.error.is_none();
        }
        if is_acceptable && writing == SnapshotWriting::Pending {
            let pending = pending_path(&self.snapshot);
            // A folder that is read-only changes no verdict.
            check.pending = new().write(&pending).is_ok().then_some(pending);
        } else {
            self.withdraw_pending(writing);
        }
        Ok(())
    }

    fn wrong_author(&self, stored: Author) -> Error {
        let snapshot = path_text(short_path(&self.snapshot));
        Error::new(match stored {
            Author::Program => format!(
                "{snapshot} holds what a program printed; add --program, or name another folder with --snapshots"
            ),
            Author::Engine => format!(
                "{snapshot} holds the engine's transcript; name another folder with --snapshots"
            ),
        })
    }
}
