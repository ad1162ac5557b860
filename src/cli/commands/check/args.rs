//! The arguments of `replay` when it is given no command.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::text::path_text;
use crate::cli::flags::format::Format;
use crate::cli::flags::program::{HomeworkFlags, ProgramFlags};
use crate::games::GameId;
use crate::intake::Language;
use crate::scenario::command::path_argument;
use crate::scenario::snapshot::layout::is_yaml;

#[derive(clap::Args)]
pub struct Args {
    /// Check these scenario files, or folders of them [default: scenarios]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Write each new or changed transcript to its snapshot, unless the scenario's `expect` fails
    #[arg(long)]
    pub update: bool,
    /// Keep snapshots in this folder instead of in `snapshots`; with --program, they hold what the
    /// program prints
    #[arg(long, value_name = "DIR")]
    pub snapshots: Option<PathBuf>,
    /// Also write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// With --update, also remove snapshots whose scenarios are gone from the folders that are
    /// checked
    #[arg(long, requires = "update", conflicts_with = "snapshots")]
    pub prune: bool,
    /// Also list each scenario that passes or is skipped
    #[arg(long, short)]
    pub verbose: bool,
    /// Print the results as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Check only the scenarios of this game
    #[arg(long, ignore_case = true)]
    pub game: Option<GameId>,
    #[command(flatten)]
    pub program: ProgramFlags,
    #[command(flatten)]
    pub homework: HomeworkFlags,
}

impl Args {
    /// What a program prints is compared with snapshots only if `--snapshots` gives them a folder.
    pub fn uses_snapshots(&self) -> bool {
        !self.program.is_given() || self.snapshots.is_some()
    }

    /// Refuses the likely mistakes that the parser lets through.
    pub fn validate(&self) -> Result<(), Error> {
        for path in &self.paths {
            if Language::of(&path.to_string_lossy()).is_some() && path.is_file() {
                let file = path_argument(path);
                return Err(Error::new(format!(
                    "{file} is a program, not a scenario. \
                     To grade it: replay grade cthulhu {file} (or zanzibar). \
                     To play scenarios on it: replay --program {file}"
                )));
            }
        }
        // This happens with `replay --junit scenarios/*.yaml`, where the report's name was left out.
        if let Some(path) = &self.junit
            && is_yaml(path)
        {
            return Err(Error::new(format!(
                "--junit would write its report over {}; give it a name such as junit.xml",
                path_text(path)
            )));
        }
        if self.update && !self.uses_snapshots() {
            return Err(Error::new(
                "--update needs a folder for what the program prints; add --snapshots DIR",
            ));
        }
        Ok(())
    }
}
