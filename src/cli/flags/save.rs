//! `--save` and `--force`, and the checks that go with writing a scenario to a file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output;
use crate::scenario::command::path_argument;
use crate::scenario::snapshot::layout::is_yaml;

#[derive(clap::Args)]
pub struct SaveFlags {
    /// Write the scenario to this file
    #[arg(long = "save", value_name = "FILE")]
    pub path: Option<PathBuf>,

    /// Let --save replace a file that exists
    #[arg(long, requires = "path")]
    force: bool,
}

impl SaveFlags {
    /// A command calls this before its work, so that a refusal does not come after a long search.
    pub fn check_destination(&self) -> Result<(), Error> {
        match &self.path {
            Some(path) => check_may_write(path, self.force),
            None => Ok(()),
        }
    }

    /// Saves a scenario if `--save` was given, and says how to test the engine with it.
    pub fn save_for_engine(&self, yaml: &str) -> Result<(), Error> {
        self.save(yaml, |file| {
            format!("To make it a regression test: replay --update {file}")
        })
    }

    /// Saves a scenario if `--save` was given, and says how to test a program with it.
    pub fn save_for_program(&self, yaml: &str, program_arguments: &str) -> Result<(), Error> {
        self.save(yaml, |file| {
            format!("To test the program with it: replay {file} {program_arguments}")
        })
    }

    fn save(&self, yaml: &str, advice: impl Fn(&str) -> String) -> Result<(), Error> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        // The file may have appeared while the command was at work.
        check_may_write(path, self.force)?;
        write_atomically(path, yaml.as_bytes())?;
        let file = path_argument(path);
        output::note(&format!("Saved {file}. {}", advice(&file)));
        note_if_not_named_yaml(path);
        Ok(())
    }
}

pub fn note_if_not_named_yaml(scenario_file: &Path) {
    if scenario_file.is_file() && !is_yaml(scenario_file) {
        output::note(&format!(
            "A check of its folder will not find {}; rename it to end in .yaml or .yml.",
            path_argument(scenario_file)
        ));
    }
}

/// Refuses to write to a folder, or to replace a file without `--force`.
pub fn check_may_write(path: &Path, force: bool) -> Result<(), Error> {
    let refuse = |why: &str| Err(Error::new(format!("{} {why}", path.display())));
    if let Ok(metadata) = fs::metadata(path) {
        if metadata.is_dir() {
            return refuse("is a folder; name a file");
        }
        if !metadata.is_file() {
            // Writing to a device, such as /dev/stdout, replaces nothing.
            return Ok(());
        }
    }
    // A link counts even if it leads nowhere.
    let exists = fs::symlink_metadata(path).is_ok();
    if exists && !force {
        return refuse("exists already; name another file, or add --force to replace it");
    }
    Ok(())
}
