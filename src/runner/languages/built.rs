//! What every language's build gives: how to start the program, and what it is made of.

use std::collections::BTreeSet;

use super::outline::PythonOutline;
use crate::intake::{Language, Source};
use crate::runner::launch::Launch;

#[derive(Clone)]
pub struct Built {
    /// Starts the program as the student would.
    pub plain: Launch,
    /// Starts the program with its hooks, or says why that cannot be done.
    pub hooked: Result<Launch, String>,
    /// `None` for a command.
    pub language: Option<Language>,
    /// The files that make up the program, the entry point first.
    pub sources: Vec<Source>,
    /// The modules, headers, packages or crates that it takes from outside the submission.
    pub imports: BTreeSet<String>,
    /// Whether any of the imports is from beyond the standard library.
    pub uses_packages: bool,
    pub python_outline: Option<PythonOutline>,
    /// For C and C++, the command that built the program, without the file to write.
    pub c_compile_command: Option<Launch>,
}

impl Built {
    pub fn new(plain: Launch, hooked: Result<Launch, String>) -> Self {
        Self {
            plain,
            hooked,
            language: None,
            sources: Vec::new(),
            imports: BTreeSet::new(),
            uses_packages: false,
            python_outline: None,
            c_compile_command: None,
        }
    }

    pub fn launches_mut(&mut self) -> impl Iterator<Item = &mut Launch> {
        self.hooked.iter_mut().chain([&mut self.plain])
    }
}
