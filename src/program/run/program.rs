//! A built submission, ready to run.

use std::io::{self, Read};
use std::sync::Arc;

use super::ending::Ending;
use super::languages::{Built, Language};
use super::launch::{Launch, Place};
use super::scratch::Scratch;
use super::watch::{Running, Watched};
use super::{Limits, Outline, Session, Source, batch};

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
    pub(crate) fn batch(&self, input: impl Read + Send, on_line: &mut dyn FnMut(&str)) -> Ending {
        match self.spawn(&self.built.plain, false) {
            Ok(mut running) => batch::run(&mut running, &self.limits, input, on_line),
            Err(error) => Ending::NotStarted(error.to_string()),
        }
    }

    /// Starts it with its dice and keyboard hooked. A program that cannot be hooked gives an error
    /// of kind `Unsupported`, which says why. The session must not outlive the calling thread.
    pub(crate) fn start(&self) -> io::Result<Session> {
        let launch = self
            .built
            .hooked
            .as_ref()
            .map_err(|reason| io::Error::new(io::ErrorKind::Unsupported, reason.clone()))?;
        Ok(Session::new(self.spawn(launch, true)?, &self.limits))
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
