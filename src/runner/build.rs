//! Takes a submission to a scratch folder, to compile it or to read it there.

use super::scratch::Scratch;
use super::{Ending, Limits, Program, command, interrupted, languages};
use crate::base::text::digest;
use crate::intake::{Contents, Origin, Submission, Trouble, contents};

impl Submission {
    /// Copies it to a scratch folder and compiles it there.
    pub(crate) fn build(&self, limits: &Limits) -> Result<Program, Trouble> {
        self.build_without(&[], limits)
    }

    /// As [`Self::build`], less these files of its [`Contents`].
    pub(crate) fn build_without(
        &self,
        files: &[String],
        limits: &Limits,
    ) -> Result<Program, Trouble> {
        if interrupted() {
            return Err(Trouble::Ungraded(Ending::Interrupted.to_string()));
        }
        let scratch = Scratch::new()?;
        let (language, built) = if let Origin::Command(words) = &self.origin {
            (None, command::prepare(words, &self.path, &scratch)?)
        } else {
            self.unpack(&scratch.files())?;
            for file in files {
                std::fs::remove_file(scratch.files().join(file))?;
            }
            let (language, built) = languages::build(&scratch, limits)?;
            (Some(language), built)
        };
        Ok(Program::new(scratch, limits.clone(), language, built))
    }

    /// What it holds, given the files that `ran`. Empty for a command, and if it cannot be unpacked.
    pub(crate) fn contents(&self, ran: &[String]) -> Contents {
        let read = || {
            let scratch = Scratch::new().ok()?;
            let mut contents = self.unpack(&scratch.files()).ok()?;
            contents.read(&scratch.files(), ran).ok()?;
            Some(contents)
        };
        read().unwrap_or_else(|| Contents {
            version: contents::version(&digest(self.fingerprint().unwrap_or_default())),
            ..Contents::default()
        })
    }
}
