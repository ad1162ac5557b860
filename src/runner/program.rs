//! A built submission, ready to run.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::ending::Ending;
use super::languages::{Built, c};
use super::launch::{Launch, Place};
use super::scratch::Scratch;
use super::watch::{Running, Watched};
use super::{Limits, Outline, batch};
use crate::base::files::listing;
use crate::intake::{Language, Source};

const SECOND_WAIT: std::time::Duration = std::time::Duration::from_secs(1);

/// Its scratch folder is removed when it and its sessions are dropped.
pub(crate) struct Program {
    pub(super) scratch: Arc<Scratch>,
    pub(super) limits: Limits,
    pub(super) language: Option<Language>,
    pub(super) built: Built,
    line_table: OnceLock<Option<c::LineTable>>,
}

impl Program {
    pub(super) fn new(
        scratch: Arc<Scratch>,
        limits: Limits,
        language: Option<Language>,
        built: Built,
    ) -> Self {
        Self {
            scratch,
            limits,
            language,
            built,
            line_table: OnceLock::new(),
        }
    }

    /// Every run gets these words on its command line.
    pub(crate) fn with_arguments(mut self, words: &[String]) -> Self {
        for launch in self.built.hooked.iter_mut().chain([&mut self.built.plain]) {
            launch.args.extend(words.iter().map(Into::into));
        }
        self
    }

    /// The copy of a file of this name that was handed in, in whichever folder.
    pub(crate) fn file_named(&self, name: &str) -> Option<PathBuf> {
        let files = listing(&self.scratch.files())
            .into_iter()
            .filter(|item| item.kind.is_file());
        files.map(|item| item.path).find(|path| {
            path.file_name()
                .is_some_and(|own| own.eq_ignore_ascii_case(name))
        })
    }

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

    /// Whether it imports from beyond its language's standard library.
    pub(crate) fn uses_packages(&self) -> bool {
        self.built.uses_packages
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
            Some(Language::Python | Language::Java) => true,
            _ => self
                .line_table()
                .and_then(|table| table.put_breakpoints(&self.scratch))
                .is_some(),
        }
    }

    fn line_table(&self) -> Option<&c::LineTable> {
        self.built.compiler.as_ref()?;
        let read = || c::line_table(self.sources(), &self.scratch);
        self.line_table.get_or_init(read).as_ref()
    }

    /// What other languages print as they crash: the student's lines at these offsets, the innermost first.
    pub(super) fn traceback(&self, offsets: impl Iterator<Item = u64>) -> String {
        let mut places: Vec<_> = offsets
            .filter_map(|offset| Some(self.line_table()?.at(offset)?.0))
            .collect();
        places.dedup();
        let lines = places.iter().enumerate().map(|(depth, place)| {
            let label = if depth == 0 {
                "\nIt crashed at"
            } else {
                "    called from"
            };
            format!(
                "{label} ({}:{})\n",
                self.sources()[place.file].path,
                place.line
            )
        });
        lines.collect()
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
                is_for_building: false,
            },
        )
        .map_err(|error| {
            let program = self.scratch.tidy(&launch.program.to_string_lossy());
            io::Error::new(error.kind(), format!("{program}: {error}"))
        })?;
        Ok(Running { watched, workplace })
    }
}
