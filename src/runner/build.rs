//! Takes a submission to a scratch folder, to compile it or to read it there.

use std::fs;

use super::ending::Ending;
use super::limits::Limits;
use super::os::interrupted;
use super::program::Program;
use super::scratch::Scratch;
use super::{command, languages};
use crate::base::text::digest;
use crate::intake::{Contents, Submission, SubmissionOrigin, Unrunnable, contents};

impl Submission {
    /// Copies the submission to a scratch folder and compiles it there.
    pub(crate) fn build(&self, limits: &Limits) -> Result<Program, Unrunnable> {
        self.build_without(&[], limits)
    }

    /// As [`Self::build`], but leaves out some files. They are named as in its [`Contents`].
    pub(crate) fn build_without(
        &self,
        left_out: &[String],
        limits: &Limits,
    ) -> Result<Program, Unrunnable> {
        if interrupted() {
            return Err(Unrunnable::Ungraded(Ending::Interrupted.to_string()));
        }
        let scratch = Scratch::new()?;
        let built = if let SubmissionOrigin::Command(words) = &self.origin {
            command::prepare(words, &self.path, &scratch)?
        } else {
            self.unpack(&scratch.files())?;
            for file in left_out {
                fs::remove_file(scratch.files().join(file))?;
            }
            languages::build(&scratch, limits)?
        };
        Ok(Program::new(scratch, limits.clone(), built))
    }

    /// What the submission holds, given the paths of the files that were run. It is empty for a
    /// command, and for a submission that cannot be unpacked.
    pub(crate) fn contents(&self, files_run: &[String]) -> Contents {
        self.read_contents(files_run).unwrap_or_else(|| Contents {
            version: contents::version(&digest(self.fingerprint().unwrap_or_default())),
            ..Contents::default()
        })
    }

    fn read_contents(&self, files_run: &[String]) -> Option<Contents> {
        let scratch = Scratch::new().ok()?;
        let mut contents = self.unpack(&scratch.files()).ok()?;
        contents.read(&scratch.files(), files_run).ok()?;
        Some(contents)
    }
}
