//! A built submission, ready to run.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::batch;
use super::ending::Ending;
use super::languages::c::LineTable;
use super::languages::{Built, PythonOutline};
use super::launch::{Confinement, Launch, Stderr};
use super::limits::Limits;
use super::monitor::{ProcessMonitor, RunningProgram};
use super::scratch::Scratch;
use crate::base::files::listing;
use crate::intake::{Language, Source};

/// A program that has failed once is run many more times to find the cause, and may hang in each.
const TIME_LIMIT_AFTER_A_FAILURE: Duration = Duration::from_secs(1);

/// Its scratch folder is removed when it and its sessions are dropped.
pub(crate) struct Program {
    pub(super) scratch: Arc<Scratch>,
    pub(super) limits: Limits,
    pub(super) built: Built,
    /// For C and C++. It is read when it is first needed.
    line_table: OnceLock<Option<LineTable>>,
}

impl Program {
    pub(super) fn new(scratch: Arc<Scratch>, limits: Limits, built: Built) -> Self {
        Self {
            scratch,
            limits,
            built,
            line_table: OnceLock::new(),
        }
    }

    /// Every run gets these words on its command line.
    pub(crate) fn with_arguments(mut self, words: &[String]) -> Self {
        for launch in self.built.launches_mut() {
            launch.args.extend(words.iter().map(Into::into));
        }
        self
    }

    /// The copy of a file that was handed in under this name, in any folder and any letter case.
    pub(crate) fn file_named(&self, name: &str) -> Option<PathBuf> {
        let has_name = |path: &PathBuf| {
            let file_name = path.file_name();
            file_name.is_some_and(|file_name| file_name.eq_ignore_ascii_case(name))
        };
        listing(&self.scratch.files())
            .into_iter()
            .filter(|item| item.kind.is_file())
            .map(|item| item.path)
            .find(has_name)
    }

    /// `None` for a command.
    pub(crate) fn language(&self) -> Option<Language> {
        self.built.language
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The files that make up the program, the entry point first. Tests and drafts are left out.
    pub(crate) fn sources(&self) -> &[Source] {
        &self.built.sources
    }

    pub(crate) fn python_outline(&self) -> Option<PythonOutline> {
        self.built.python_outline.clone()
    }

    /// The modules, headers, packages or crates that it takes from outside the submission, sorted.
    pub(crate) fn imports(&self) -> Vec<String> {
        self.built.imports.iter().cloned().collect()
    }

    /// Whether it imports from beyond its language's standard library.
    pub(crate) fn uses_packages(&self) -> bool {
        self.built.uses_packages
    }

    /// Runs the program without hooks. It gets all of `input`, and `on_line` gets each line of stdout.
    ///
    /// A program that `has_failed` before is not waited for as long. It also runs unbuffered, so that
    /// it loses none of its lines if it fails again.
    pub(crate) fn batch(
        &self,
        input: impl Read + Send,
        has_failed: bool,
        on_line: &mut dyn FnMut(&str),
    ) -> Ending {
        let mut launch = self.built.plain.clone();
        let mut limits = self.limits.clone();
        if has_failed {
            limits.time = limits.time.min(TIME_LIMIT_AFTER_A_FAILURE);
            launch = launch
                .env("PYTHONUNBUFFERED", "1")
                .env("REPLAY_UNBUFFERED", "1");
        }
        match self.spawn(launch, Stderr::OwnPipe) {
            Ok(mut running) => batch::run(&mut running, &limits, input, on_line),
            Err(error) => Ending::NotStarted(error.to_string()),
        }
    }

    /// Starts the program with its hooks, or says why that cannot be done.
    pub(super) fn spawn_hooked(&self) -> io::Result<RunningProgram> {
        let launch = self.built.hooked.clone().map_err(io::Error::other)?;
        self.spawn(launch, Stderr::WithStdout)
    }

    fn spawn(&self, launch: Launch, stderr: Stderr) -> io::Result<RunningProgram> {
        let folder = self.scratch.run_folder()?;
        let launch = launch.reading(self.scratch.build());
        let confinement = Confinement {
            folder: folder.path(),
            limits: &self.limits,
            stderr,
            is_compiler: false,
        };
        let monitor = ProcessMonitor::spawn(&launch, &confinement).map_err(|error| {
            let program = self
                .scratch
                .shorten_paths(&launch.program.to_string_lossy());
            io::Error::new(error.kind(), format!("{program}: {error}"))
        })?;
        Ok(RunningProgram { monitor, folder })
    }

    /// Readies the program for runs that record their lines. False if it cannot be traced.
    pub(super) fn prepare_tracing(&self) -> bool {
        match self.language() {
            Some(Language::Python | Language::Java) => true,
            Some(Language::C | Language::Cpp) => self
                .line_table()
                .is_some_and(|table| table.write_breakpoints(&self.scratch)),
            Some(Language::Rust) | None => false,
        }
    }

    fn line_table(&self) -> Option<&LineTable> {
        self.built.c_compile_command.as_ref()?;
        let read = || LineTable::read(self.sources(), &self.scratch);
        self.line_table.get_or_init(read).as_ref()
    }

    /// Names the student's lines at these offsets in a C or C++ program, the innermost call first.
    /// Other languages print such a list by themselves as they crash.
    pub(super) fn traceback(&self, call_offsets: &[u64]) -> String {
        let mut places: Vec<_> = call_offsets
            .iter()
            .filter_map(|&offset| self.line_table()?.line_at(offset))
            .collect();
        places.dedup();
        let mut traceback = String::new();
        let mut label = "\nIt crashed at";
        for place in places {
            let path = &self.sources()[place.file].path;
            traceback += &format!("{label} ({path}:{})\n", place.line);
            label = "    called from";
        }
        traceback
    }
}
