//! A built submission, ready to run.

use std::io::{self, Read};
use std::sync::Arc;

use super::ending::Ending;
use super::languages::{Built, c};
use super::launch::{Launch, Place};
use super::scratch::Scratch;
use super::watch::{Running, Watched};
use super::{Limits, Outline, batch};
use crate::intake::{Language, Source};

const SECOND_WAIT: std::time::Duration = std::time::Duration::from_secs(1);

/// Its scratch folder is removed when it and its sessions are dropped.
pub(crate) struct Program {
    pub(super) scratch: Arc<Scratch>,
    pub(super) limits: Limits,
    pub(super) language: Option<Language>,
    pub(super) built: Built,
}

impl Program {
    /// `None` for a command.
    pub(crate) fn language(&self) -> Option<Language> {
        self.language
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The files that make up the program, the entry point first. Tests and drafts are left out.
    pub(crate) fn sources(&self) -> &[Source] {
        &self.built.sources
    }

    pub(crate) fn python_outline(&self) -> Option<Outline> {
        self.built.outline.clone()
    }

    /// The modules, headers, packages or crates that it takes from outside the submission, sorted.
    pub(crate) fn imports(&self) -> Vec<String> {
        self.built.imports.iter().cloned().collect()
    }

    /// Sends all of `input` and then its end, and hands over each line of stdout.
    /// A program that `has_failed` before is run unbuffered, so that it loses none of its lines if it
    /// fails again, and is not waited for as long.
    pub(crate) fn batch(
        &self,
        input: impl Read + Send,
        has_failed: bool,
        on_line: &mut dyn FnMut(&str),
    ) -> Ending {
        let (mut launch, mut limits) = (self.built.plain.clone(), self.limits.clone());
        if has_failed {
            limits.time = limits.time.min(SECOND_WAIT);
            launch = launch
                .env("PYTHONUNBUFFERED", "1")
                .env("REPLAY_UNBUFFERED", "1");
        }
        match self.spawn(&launch, false) {
            Ok(mut running) => batch::run(&mut running, &limits, input, on_line),
            Err(error) => Ending::NotStarted(error.to_string()),
        }
    }

    /// Readies it for runs that record their lines. False if it cannot have any.
    pub(super) fn prepare_tracing(&self) -> bool {
        match self.language {
            Some(Language::Python) => true,
            Some(Language::C | Language::Cpp) => {
                c::put_line_table(self.sources(), &self.scratch).is_some()
            }
            _ => false,
        }
    }

    /// Starts it with its dice and keyboard hooked, or says why that cannot be done.
    pub(super) fn spawn_hooked(&self) -> io::Result<Running> {
        let launch = self.built.hooked.as_ref();
        self.spawn(
            launch.map_err(|reason| io::Error::other(reason.clone()))?,
            true,
        )
    }

    fn spawn(&self, launch: &Launch, merged: bool) -> io::Result<Running> {
        let workplace = self.scratch.workplace()?;
        let launch = launch.clone().reading(self.scratch.build());
        let watched = Watched::spawn(
            &launch,
            &Place {
                folder: &workplace.path,
                limits: &self.limits,
                merged,
            },
        )
        .map_err(|error| {
            let program = self.scratch.tidy(&launch.program.to_string_lossy());
            io::Error::new(error.kind(), format!("{program}: {error}"))
        })?;
        Ok(Running { watched, workplace })
    }
}
