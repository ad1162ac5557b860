//! `--save` and `--force`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output;
use crate::scenario::report::checks::argument;
use crate::scenario::snapshot::layout::is_yaml;

#[derive(Args)]
pub struct Save {
    /// Write the scenario to this file
    #[arg(long = "save", value_name = "FILE")]
    pub path: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long, requires = "path")]
    force: bool,
}

impl Save {
    /// Call this first, so that a refusal does not come after a long search.
    pub fn check(&self) -> Result<(), Error> {
        let path = self.path.as_deref();
        path.map_or(Ok(()), |path| check_free(path, self.force))
    }

    pub fn write(&self, yaml: &str) -> Result<(), Error> {
        self.write_and_say(yaml, |file| {
            format!("To make it a regression test: replay --update {file}")
        })
    }

    /// `flags` name the program that the scenario is for.
    pub fn write_for(&self, yaml: &str, flags: &str) -> Result<(), Error> {
        self.write_and_say(yaml, |file| {
            format!("To test the program with it: replay {file} {flags}")
        })
    }

    fn write_and_say(&self, yaml: &str, advice: impl Fn(&str) -> String) -> Result<(), Error> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        self.check()?;
        write_atomically(path, yaml.as_bytes())?;
        let file = argument(path);
        output::note(&format!("Saved {file}. {}", advice(&file)));
        note_if_unfindable(path);
        Ok(())
    }
}

pub fn note_if_unfindable(path: &Path) {
    if path.is_file() && !is_yaml(path) {
        output::note(&format!(
            "A check of its folder will not find {}; rename it to end in .yaml or .yml.",
            argument(path)
        ));
    }
}

/// Refuses a folder, and an existing file unless forced. A device such as /dev/stdout is fine.
pub fn check_free(path: &Path, force: bool) -> Result<(), Error> {
    let why = match fs::metadata(path) {
        Ok(found) if found.is_dir() => "is a folder; name a file",
        Ok(found) if !found.is_file() => return Ok(()),
        _ if !force && fs::symlink_metadata(path).is_ok() => {
            "exists already; name another file, or add --force to replace it"
        }
        _ => return Ok(()),
    };
    Err(Error::new(format!("{} {why}", path.display())))
}
