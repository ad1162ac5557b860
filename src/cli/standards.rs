//! The flags that say how to judge and score, shared by `grade` and `gradescope`.

use super::assignment::AssignmentArgs;
use super::limits::Running;
use crate::base::error::Error;
use crate::classroom::roster::argument;
use crate::classroom::rubric::Rubric;
use crate::drive::console::profile::Profiles;
use crate::games::GameId;
use crate::judge::grading::Options;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Standards {
    /// Try every position, or every pair of rolls, and not a sample of them
    #[arg(long)]
    pub exhaustive: bool,
    #[command(flatten)]
    pub assignment: AssignmentArgs,
    #[command(flatten)]
    pub running: Running,
}

impl Standards {
    /// Reads the rubric and the profiles.
    pub fn load(&self, game: GameId) -> Result<(Rubric, Options), Error> {
        let rubric = self.assignment.load(game)?;
        let set = &rubric.assignment;
        let options = Options {
            game,
            exhaustive: self.exhaustive,
            pinned: set.pinned,
            homework: set.homework,
            functions: set.functions.clone(),
            skipped: set.skipped.clone(),
            scenarios: rubric
                .scenarios
                .iter()
                .map(|test| test.own.clone())
                .collect(),
            limits: self.running.limits(),
            profiles: Profiles::load(&self.running.profiles)?,
        };
        (options.check_sweep()).map_err(|why| Error::new(format!("--exhaustive: {why}")))?;
        Ok((rubric, options))
    }

    /// The flags that name no file, with the rubric's pins and house rules among them.
    pub fn flags(&self, rubric: &Rubric) -> Vec<String> {
        let exhaustive = self.exhaustive.then(|| "--exhaustive".to_owned());
        exhaustive
            .into_iter()
            .chain(rubric.assignment.flags())
            .chain(self.running.limit_flags())
            .collect()
    }

    /// The flags that name the rubric and the profiles.
    pub fn file_flags(&self) -> Vec<String> {
        let rubric = self.assignment.rubric.iter().map(|path| ("--rubric", path));
        let files = rubric.chain(self.running.profiles.iter().map(|path| ("--profile", path)));
        files
            .flat_map(|(flag, path)| [flag.to_owned(), argument(path)])
            .collect()
    }
}
