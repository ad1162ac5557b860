//! Keeps findings in the output folder, so that only what has changed is graded again.
//!
//! Each submission has one file, with a checksum on its first line and then JSON. The checksum
//! covers everything that the findings depend on, and the JSON too, so one comparison detects both
//! change and damage. A file that fails it is ignored, and is replaced after the grading.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::roster::Member;
use crate::base::error::Error;
use crate::base::files::{clear_leftovers, read_own_file, write_atomically};
use crate::base::text::digest;
use crate::drive::console::profile::Profiles;
use crate::intake::{Contents, Language};
use crate::judge::findings::{Findings, ProblemKind};
use crate::judge::options::JudgeOptions;
use crate::runner;

/// All that is learned from a submission, before any points or marks are applied.
#[derive(Serialize, Deserialize)]
pub struct Examined {
    pub findings: Findings,
    pub contents: Contents,
}

pub struct FindingsStore<'a> {
    folder: PathBuf,
    options: &'a JudgeOptions,
    /// What the findings of every submission depend on: this binary, the isolation and the options.
    shared_inputs: String,
    /// Set by `--again`. New findings are still saved.
    ignores_stored: bool,
}

impl<'a> FindingsStore<'a> {
    /// The caller must hold the lock on the output folder.
    pub fn open(folder: PathBuf, options: &'a JudgeOptions, ignores_stored: bool) -> Self {
        if !folder.is_dir() {
            // A file may be in the folder's way. If it cannot be removed, `save` reports that.
            let _ = fs::remove_file(&folder);
        }
        clear_leftovers(&folder);

        // A profile is in the checksum of only those submissions that it applies to.
        let shared_options = JudgeOptions {
            profiles: Profiles::default(),
            ..options.clone()
        };
        let version = env!("CARGO_PKG_VERSION");
        let binary = std::env::current_exe().map(|path| runner::file_identity(&path));
        let isolation = runner::isolation();
        Self {
            folder,
            options,
            shared_inputs: format!("{version} {binary:?} {isolation:?} {shared_options:?}"),
            ignores_stored,
        }
    }

    /// What was found before, if it still holds.
    pub fn find(&self, member: &Member) -> Option<Examined> {
        if self.ignores_stored {
            return None;
        }
        let bytes = read_own_file(&self.path(member))?;
        let (stored_checksum, json) = str::from_utf8(&bytes).ok()?.split_once('\n')?;
        let examined: Examined = serde_json::from_str(json).ok()?;
        let fingerprint = member.submission.fingerprint()?;
        let checksum = self.checksum(member, &fingerprint, &examined.contents, json);
        (stored_checksum == checksum).then_some(examined)
    }

    /// `fingerprint` is that of the files that were graded.
    pub fn save(
        &self,
        member: &Member,
        fingerprint: &str,
        examined: &Examined,
    ) -> Result<(), Error> {
        let path = self.path(member);
        if !path.is_file() {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
        if problem_may_go_away(&examined.findings) {
            let _ = fs::remove_file(&path);
            return Ok(());
        }
        let json =
            serde_json::to_string(examined).map_err(|error| Error::new(error.to_string()))?;
        let checksum = self.checksum(member, fingerprint, &examined.contents, &json);
        write_atomically(&path, format!("{checksum}\n{json}").as_bytes())
    }

    fn path(&self, member: &Member) -> PathBuf {
        self.folder.join(format!("{}.json", member.slug))
    }

    fn checksum(
        &self,
        member: &Member,
        fingerprint: &str,
        contents: &Contents,
        json: &str,
    ) -> String {
        let shared = &self.shared_inputs;
        let name = &member.submission.name;
        let profile = self.options.profiles.of(name);
        let toolchains: BTreeSet<&str> = contents
            .shown
            .iter()
            .filter_map(|file| Language::of(&file.path))
            .map(runner::toolchain)
            .collect();
        let json = digest(json);
        digest(format!(
            "{shared} {name:?} {profile:?} {toolchains:?} {fingerprint} {json}"
        ))
    }
}

/// Whether the program has a problem that a change to the machine could cure, which the checksum
/// would not notice: a module gets installed or updated, or a full disk is cleared.
fn problem_may_go_away(findings: &Findings) -> bool {
    let problem = findings.problem.as_ref();
    problem.is_some_and(|problem| problem.kind == ProblemKind::CannotRun || findings.uses_packages)
}
