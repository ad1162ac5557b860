//! Checks one scenario against its `expect` and its snapshot.

use std::path::PathBuf;

use super::diff::{Diff, MOST_LINES};
use super::file::{Author, Snap, pending_path, remove};
use super::layout::nearby;
use super::suite::Case;
use crate::base::error::Error;
use crate::base::text::path_text;
use crate::scenario::{self, Loaded, Unmet, transcript};

/// What becomes of a transcript that is not yet in its snapshot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    Nothing,
    Pending,
    Snapshot,
}

impl Writing {
    /// Reads `CI` as insta does.
    pub fn choose(update: bool) -> Self {
        let in_ci =
            std::env::var_os("CI").is_some_and(|ci| !(ci.is_empty() || ci == "0" || ci == "false"));
        match (update, in_ci) {
            (true, _) => Self::Snapshot,
            (false, true) => Self::Nothing,
            (false, false) => Self::Pending,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Updated,
    Failed,
    /// It could not be played on someone's program.
    Skipped,
    Error,
}

impl Verdict {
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

#[derive(Debug, Default)]
pub struct Checked {
    pub error: Option<Error>,
    pub unmet: Vec<Unmet>,
    pub missing: bool,
    pub diff: Option<Diff>,
    pub updated: bool,
    pub pending: Option<PathBuf>,
}

impl Checked {
    pub fn verdict(&self) -> Verdict {
        if self.error.is_some() {
            Verdict::Error
        } else if self.updated {
            Verdict::Updated
        } else if self.missing || self.diff.is_some() || !self.unmet.is_empty() {
            Verdict::Failed
        } else {
            Verdict::Passed
        }
    }
}

impl Case {
    pub fn load(&self) -> Result<Loaded, Error> {
        match &self.unreadable {
            Some(error) => Err(error.clone()),
            None => scenario::load(&self.path),
        }
    }

    pub fn check(&self, writing: Writing) -> Checked {
        let mut checked = Checked::default();
        checked.error = self.compare(writing, &mut checked).err();
        checked
    }

    /// Checks what a program printed, in a game that kept the rules.
    pub fn check_printed(&self, text: &str, writing: Writing) -> Checked {
        let mut checked = Checked::default();
        let pinned = |()| self.pin(text, Author::Program, Ok(()), writing, &mut checked);
        checked.error = self.check_rival().and_then(pinned).err();
        checked
    }

    /// Takes away an earlier proposal, which could be accepted by mistake.
    pub fn withdraw_pending(&self, writing: Writing) {
        if writing != Writing::Nothing {
            let _ = remove(&pending_path(&self.snapshot));
        }
    }

    fn check_rival(&self) -> Result<(), Error> {
        if let Some(rival) = &self.rival {
            return Err(Error::new(format!(
                "{} and {} would share the snapshot {}; rename one",
                path_text(&self.path),
                path_text(rival),
                path_text(nearby(&self.snapshot)),
            )));
        }
        Ok(())
    }

    fn compare(&self, writing: Writing, checked: &mut Checked) -> Result<(), Error> {
        let loaded = self.load()?;
        self.check_rival()?;
        let (text, run) = transcript::of(&loaded.scenario);
        let sound = loaded.check_halt(&run);
        if run.is_too_long() {
            return sound;
        } else if sound.is_ok() {
            checked.unmet = loaded.unmet(&run);
        }
        self.pin(&text, Author::Engine, sound, writing, checked)
    }

    /// Compares the text with the snapshot. It is written only if its game was `sound` and met its `expect`.
    fn pin(
        &self,
        text: &str,
        author: Author,
        sound: Result<(), Error>,
        writing: Writing,
        checked: &mut Checked,
    ) -> Result<(), Error> {
        let trusted = sound.is_ok() && checked.unmet.is_empty();
        let updating = trusted && writing == Writing::Snapshot;

        let old = match Snap::read(&self.snapshot) {
            Err(_) if updating => None,
            old => old.map_err(|broken| sound.clone().err().unwrap_or(broken))?,
        };
        if old.as_ref().is_some_and(|old| old.author() != author) {
            let held = match author {
                Author::Engine => "what a program printed; add --program, or name",
                Author::Program => "the engine's transcript; name",
            };
            let snapshot = path_text(nearby(&self.snapshot));
            return Err(Error::new(format!(
                "{snapshot} holds {held} another folder with --snapshots"
            )));
        }
        let old = old.as_ref().map(Snap::transcript);
        let same = old == Some(text.trim_end());
        let new = || Snap::new(&self.pairing.input_file(&self.path), text, author);
        if !same && updating {
            new().write(&self.snapshot)?;
            checked.updated = true;
        } else if !same {
            // Even after a halt, the diff shows where a changed engine left the script.
            checked.diff = old.map(|old| Diff::new(old, text, MOST_LINES));
            checked.missing = old.is_none() && sound.is_ok();
        }

        let pending = pending_path(&self.snapshot);
        if writing == Writing::Pending && trusted && !same {
            // A folder that is read-only changes no verdict.
            checked.pending = new().write(&pending).is_ok().then_some(pending);
        } else {
            self.withdraw_pending(writing);
        }
        sound
    }
}
