//! The description of a process to start in the sandbox.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::limits::Limits;

/// A command line, with all that it may see beyond the system's own programs and libraries.
#[derive(Clone, Debug)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// The files and folders that it may read.
    pub readable: Vec<PathBuf>,
    /// Where it starts, within the folder of its [`Confinement`].
    pub subfolder: PathBuf,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            readable: Vec::new(),
            subfolder: PathBuf::new(),
        }
    }

    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.args.push(arg.as_ref().to_owned());
        self
    }

    pub fn args(self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        args.into_iter().fold(self, Self::arg)
    }

    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name, value.as_ref().to_owned()));
        self
    }

    /// Lets it read this file or folder.
    pub fn reading(mut self, path: impl AsRef<Path>) -> Self {
        self.readable.push(path.as_ref().to_owned());
        self
    }
}

/// Where a process runs, and under which limits.
pub struct Confinement<'a> {
    /// Its home and temporary folder, which is the only folder that it may write to.
    pub folder: &'a Path,
    pub limits: &'a Limits,
    pub stderr: Stderr,
    /// Whether it is a compiler, so that none of the student's code runs.
    #[cfg_attr(windows, expect(dead_code))]
    pub is_compiler: bool,
}

/// Where a process's stderr goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stderr {
    OwnPipe,
    /// Sharing a pipe keeps the two streams in order.
    WithStdout,
}
