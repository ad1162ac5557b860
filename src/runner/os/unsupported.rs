//! Systems on which no submission can be started, so that the rest of the crate still builds.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::{Exit, Stream, Usage};
use crate::runner::launch::{Launch, Place};

pub(crate) fn install_interrupt_handler() {}

pub(crate) fn interrupted() -> bool {
    false
}

fn needs_unix() -> io::Error {
    io::Error::new(
        io::ErrorKind::Unsupported,
        "grading needs Linux or macOS; on Windows, use WSL",
    )
}

pub(in super::super) fn is_executable(path: &Path) -> bool {
    path.is_file()
}

pub(in super::super) fn link(_target: &Path, _at: &Path) -> io::Result<()> {
    Err(needs_unix())
}

pub(in super::super) enum Process {}

impl Process {
    pub fn spawn(_: &Launch, _: &Place) -> io::Result<Self> {
        Err(needs_unix())
    }

    pub fn write(&mut self, _: &[u8]) -> usize {
        match *self {}
    }

    pub fn takes_input(&self) -> bool {
        match *self {}
    }

    pub fn close_input(&mut self) {}

    pub fn read(&mut self, _: Stream, _: &mut [u8]) -> usize {
        match *self {}
    }

    pub fn wait(&mut self, _: bool) -> Duration {
        match *self {}
    }

    pub fn exit(&mut self) -> Option<Exit> {
        match *self {}
    }

    pub fn usage(&self) -> Option<Usage> {
        match *self {}
    }

    pub fn kill(&mut self) {}
}

pub(in super::super) fn exit_of(_status: i32) -> Exit {
    Exit::Clean
}

pub(crate) fn forget_interrupt() {}
