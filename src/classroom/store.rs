//! Findings kept in the output folder, so that only what has changed is graded again.
//!
//! Each submission has one file: a checksum, then JSON. A file that is damaged or out of date is
//! passed over, and replaced once the submission has been graded.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::roster::Member;
use crate::base::error::Error;
use crate::base::files::{clear_leftovers, read_plain, write_atomically};
use crate::base::text::digest;
use crate::drive::console::profile::Profiles;
use crate::intake::{Contents, Language};
use crate::judge::findings::{Findings, Problem, ProblemKind};
use crate::judge::grading::Options;
use crate::runner;

/// All that is learned from a submission, before any rubric or marks.
#[derive(Serialize, Deserialize)]
pub struct Examined {
    pub findings: Findings,
    pub contents: Contents,
}

pub struct Store<'a> {
    folder: PathBuf,
    options: &'a Options,
    /// The part of the key that all submissions share.
    shared: String,
    /// Whether to pass over all that is stored.
    again: bool,
}

impl<'a> Store<'a> {
    /// The caller holds the lock on the output folder.
    pub fn open(folder: PathBuf, options: &'a Options, again: bool) -> Self {
        if !folder.is_dir() {
            // Saving says so if something is still in the way.
            let _ = fs::remove_file(&folder);
        }
        clear_leftovers(&folder);
        // A profile counts only for those whom it is for.
        let for_all = Options {
            profiles: Profiles::default(),
            ..options.clone()
        };
        let replay = std::env::current_exe().map(|path| runner::file_identity(&path));
        let (version, isolation) = (env!("CARGO_PKG_VERSION"), runner::isolation());
        Self {
            folder,
            options,
            shared: format!("{version} {replay:?} {isolation:?} {for_all:?}"),
            again,
        }
    }

    fn path(&self, member: &Member) -> PathBuf {
        self.folder.join(format!("{}.json", member.slug))
    }

    /// Covers the stored text too, so that one comparison finds both change and damage.
    fn checksum(
        &self,
        member: &Member,
        fingerprint: &str,
        contents: &Contents,
        json: &str,
    ) -> String {
        let name = &member.submission.name;
        let profile = self.options.profiles.of(name);
        let languages = (contents.shown.iter()).filter_map(|file| Language::of(&file.path));
        let tools: BTreeSet<&str> = languages.map(runner::toolchain).collect();
        let (shared, json) = (&self.shared, digest(json));
        digest(format!(
            "{shared} {name:?} {profile:?} {tools:?} {fingerprint} {json}"
        ))
    }

    /// What was found before, if it still holds.
    pub fn find(&self, member: &Member) -> Option<Examined> {
        let bytes = read_plain(&self.path(member)).filter(|_| !self.again)?;
        let (checksum, json) = str::from_utf8(&bytes).ok()?.split_once('\n')?;
        let examined: Examined = serde_json::from_str(json).ok()?;
        let fingerprint = member.submission.fingerprint()?;
        (checksum == self.checksum(member, &fingerprint, &examined.contents, json))
            .then_some(examined)
    }

    /// Keeps nothing of a program that could not be run, since the cause may be gone next time: a
    /// module gets installed, or a disk cleared. Nor of one that broke down while using an installed module,
    /// which may be updated.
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
        let problem = examined.findings.problem.as_ref();
        let may_pass = |problem: &Problem| {
            problem.kind == ProblemKind::CannotRun || examined.findings.uses_packages
        };
        if problem.is_some_and(may_pass) {
            let _ = fs::remove_file(&path);
            return Ok(());
        }
        let json = serde_json::to_string(examined).map_err(|it| Error::new(it.to_string()))?;
        let checksum = self.checksum(member, fingerprint, &examined.contents, &json);
        write_atomically(&path, format!("{checksum}\n{json}").as_bytes())
    }
}
