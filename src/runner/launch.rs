//! The description of a process to start in the sandbox.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A command line, with all that it may see beyond the system's own programs and libraries.
#[derive(Clone, Debug)]
pub(super) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    pub readable: Vec<PathBuf>,
    /// Where it starts, within its folder.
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

    pub fn reading(mut self, path: impl AsRef<Path>) -> Self {
        self.readable.push(path.as_ref().to_owned());
        self
    }
}

/// Where a process runs, and under which limits of the kernel's.
pub(super) struct Place<'a> {
    /// Its home and temporary folder: the only one that it may write to.
    pub folder: &'a Path,
    pub limits: &'a super::Limits,
    /// Whether stderr shares the pipe of stdout, which keeps the two in order.
    pub merged: bool,
    /// Whether it is a compiler, and none of the student's code runs.
    #[cfg_attr(windows, expect(dead_code))]
    pub is_for_building: bool,
}
