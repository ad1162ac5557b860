//! Tries one way after another to compile a C or C++ program, the likeliest first:
//!
//! 1. the usual standard, with the hooks and then without them;
//! 2. with the headers that other compilers include unasked;
//! 3. the newest standard, and an older one;
//! 4. the newest GCC;
//! 5. with fewer of the files.

use std::collections::BTreeSet;

use super::blame::{CompilerErrors, blame};
use super::compilers::{Dialect, is_gcc};
use super::files::IncludeGraph;
use super::outputs::PROGRAM_FILE;
use super::{hooks, precompiled};
use crate::base::text::pattern;
use crate::intake::{Source, Unrunnable};
use crate::runner::compile::{CompilerOutput, compile};
use crate::runner::launch::Launch;
use crate::runner::limits::Limits;
use crate::runner::scratch::Scratch;
use crate::runner::tools;

/// One way to compile the program.
#[derive(Clone)]
pub struct Recipe {
    pub compiler: Launch,
    /// The standard, and any headers to include.
    flags: Vec<&'static str>,
    /// The files to compile, as indices among the sources. The file with `main` is first.
    pub files: Vec<usize>,
    pub has_hooks: bool,
}

impl Recipe {
    fn with_flags(&self, flags: Vec<&'static str>) -> Self {
        Self {
            flags,
            ..self.clone()
        }
    }
}

pub struct CBuilder<'a> {
    pub dialect: &'static Dialect,
    pub graph: &'a IncludeGraph<'a>,
    pub scratch: &'a Scratch,
    pub limits: &'a Limits,
}

impl CBuilder<'_> {
    /// Gives the recipe that worked.
    pub fn build(&self) -> Result<Recipe, Unrunnable> {
        let compiler = self.dialect.usual_compiler()?;
        hooks::write_stand_ins(self.scratch)?;
        let usual = Recipe {
            has_hooks: cfg!(target_os = "linux")
                && hooks::prepare(&compiler, self.scratch, self.limits)?,
            compiler,
            flags: vec![self.dialect.usual_standard],
            files: self.graph.files_to_compile(),
        };
        if usual.has_hooks {
            let mut recipe = usual.clone();
            recipe.flags.extend(self.precompiled_header_flags(&usual)?);
            if self.attempt(&recipe)?.succeeded {
                return Ok(recipe);
            }
        }
        // The errors to show are those of the student's code alone.
        let without_hooks = Recipe {
            has_hooks: false,
            ..usual.clone()
        };
        let output = self.attempt(&without_hooks)?;
        if output.succeeded {
            return Ok(without_hooks);
        }
        self.build_in_other_ways(&usual, &output.text)
    }

    fn build_in_other_ways(
        &self,
        usual: &Recipe,
        usual_errors: &str,
    ) -> Result<Recipe, Unrunnable> {
        if let Some(recipe) = self.with_implicit_headers(usual, usual_errors)
            && self.attempt(&recipe)?.succeeded
        {
            return Ok(recipe);
        }

        let newest = usual.with_flags(vec![self.dialect.newest_standard]);
        let mut newest_output = self.attempt(&newest)?;
        if newest_output.succeeded {
            return Ok(newest);
        }
        if let Some(standard) = self.dialect.older_standard {
            let recipe = usual.with_flags(vec![standard]);
            if self.attempt(&recipe)?.succeeded {
                return Ok(recipe);
            }
        }
        if let Some(compiler) = self.dialect.other_compiler() {
            let recipe = Recipe { compiler, ..newest };
            newest_output = self.attempt(&recipe)?;
            if newest_output.succeeded {
                return Ok(recipe);
            }
        }

        for files in self.smaller_sets(&usual.files, usual_errors) {
            let recipe = Recipe {
                files,
                ..usual.clone()
            };
            if self.attempt(&recipe)?.succeeded {
                return Ok(recipe);
            }
        }
        let errors = CompilerErrors {
            usual: usual_errors,
            newest: &newest_output.text,
        };
        Err(blame(&errors, self.graph.sources))
    }

    /// `<iostream>` is precompiled only if every file includes it anyway, so that it brings in no new name.
    fn precompiled_header_flags(
        &self,
        recipe: &Recipe,
    ) -> Result<&'static [&'static str], Unrunnable> {
        let includes_it = |&file: &usize| self.graph.includes(file, "iostream");
        if !is_gcc(&recipe.compiler) || !recipe.files.iter().all(includes_it) {
            return Ok(&[]);
        }
        // A precompiled header fits only a build with the same flags.
        let gcc = recipe
            .compiler
            .clone()
            .args(&recipe.flags)
            .arg("-pthread")
            .args(hooks::INSTRUMENTATION);
        precompiled::iostream_flags(gcc, self.scratch, self.limits)
    }

    /// `None` unless the compiler has met a name that it does not know.
    fn with_implicit_headers(&self, usual: &Recipe, errors: &str) -> Option<Recipe> {
        let unknown_name =
            pattern!("not declared|not a member|undeclared|no member|incomplete type|unknown type");
        if !unknown_name.is_match(errors) {
            return None;
        }
        let mut flags = Vec::new();
        for header in self.dialect.implicit_headers {
            flags.extend(["-include", header]);
        }
        flags.push(self.dialect.usual_standard);
        Some(usual.with_flags(flags))
    }

    /// A stray file beside the program may be what fails, or what defines a name twice. So these are
    /// the files that no error names, and then the entry point alone.
    fn smaller_sets(&self, files: &[usize], errors: &str) -> Vec<Vec<usize>> {
        let Some((&entry, others)) = files.split_first() else {
            return Vec::new();
        };
        let has_errors =
            |file: usize| errors.contains(&format!("{}:", self.graph.sources[file].file_name()));
        let mut without_errors = vec![entry];
        without_errors.extend(others.iter().filter(|&&file| !has_errors(file)));
        let mut sets = vec![without_errors, vec![entry]];
        sets.dedup();
        sets.retain(|set| set != files);
        sets
    }

    fn attempt(&self, recipe: &Recipe) -> Result<CompilerOutput, Unrunnable> {
        let command = self
            .command(recipe)
            .args(["-o", &tools::executable_name(PROGRAM_FILE)]);
        compile(command, self.scratch, self.limits)
    }

    /// The compiler's command line, without the file to write.
    pub fn command(&self, recipe: &Recipe) -> Launch {
        let root = self.scratch.files();
        let sources = self.graph.sources;
        let mut command = recipe.compiler.clone().args(&recipe.flags);
        // A header may be in any of the submission's folders. In angle brackets, the system's comes first.
        let folders: BTreeSet<&str> = sources.iter().map(Source::folder).collect();
        for folder in folders {
            let folder = root.join(folder);
            command = command
                .arg("-iquote")
                .arg(&folder)
                .arg("-idirafter")
                .arg(&folder);
        }
        command = command
            .arg("-idirafter")
            .arg(self.scratch.build().join(hooks::STAND_INS_FOLDER));
        if recipe.has_hooks {
            command = hooks::add_flags(command, self.scratch);
        }
        command
            .args(["-x", self.dialect.flag_name])
            .args(
                recipe
                    .files
                    .iter()
                    .map(|&file| root.join(&sources[file].path)),
            )
            .args(["-lm", "-pthread"])
            .args(cfg!(unix).then_some("-ldl"))
    }
}
