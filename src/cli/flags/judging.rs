//! The options that say how to judge and score, which `grade` and `gradescope` share.

use super::assignment::AssignmentFlags;
use super::running::RunningFlags;
use crate::base::error::Error;
use crate::classroom::paths::path_argument;
use crate::classroom::rubric::Rubric;
use crate::drive::console::profile::Profiles;
use crate::games::GameId;
use crate::judge::options::JudgeOptions;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct JudgingFlags {
    /// Test far more cases; a program that speaks the protocol gets every position in Cthulhu Dice,
    /// or every pair of rolls in Zanzibar
    #[arg(long)]
    pub exhaustive: bool,
    #[command(flatten)]
    pub assignment: AssignmentFlags,
    #[command(flatten)]
    pub running: RunningFlags,
}

impl JudgingFlags {
    /// Reads the rubric and the profiles, and checks that the judge can do what they ask.
    pub fn load(&self, game: GameId) -> Result<(Rubric, JudgeOptions), Error> {
        let rubric = self.assignment.load_rubric(game)?;
        let assignment = &rubric.assignment;
        let scenarios = rubric.scenarios.iter().map(|test| test.own.clone());
        let options = JudgeOptions {
            game,
            exhaustive: self.exhaustive,
            pinned: assignment.pinned,
            homework: assignment.homework,
            functions: assignment.functions.clone(),
            skipped: assignment.skipped.clone(),
            scenarios: scenarios.collect(),
            limits: self.running.limits(),
            profiles: Profiles::load(&self.running.profiles)?,
        };
        options
            .check_exhaustive()
            .map_err(|why| Error::new(format!("--exhaustive: {why}")))?;
        Ok((rubric, options))
    }

    /// The arguments with which a student, who has none of the teacher's files, gets the same
    /// verdict. They spell out the rubric's required readings and house rules.
    pub fn verdict_arguments(&self, rubric: &Rubric) -> Vec<String> {
        let mut arguments = Vec::new();
        if self.exhaustive {
            arguments.push("--exhaustive".to_owned());
        }
        arguments.extend(rubric.assignment.flags());
        arguments.extend(self.running.limit_arguments());
        arguments
    }

    /// The arguments that name the rubric and the profiles.
    pub fn file_arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if let Some(path) = &self.assignment.rubric {
            arguments.extend(["--rubric".to_owned(), path_argument(path)]);
        }
        for path in &self.running.profiles {
            arguments.extend(["--profile".to_owned(), path_argument(path)]);
        }
        arguments
    }
}
