//! The options that say which version of the homework was set.

use std::path::PathBuf;

use super::readings::apply_readings;
use crate::base::error::Error;
use crate::classroom::rubric::Rubric;
use crate::games::GameId;
use crate::judge::assignment::Assignment;

#[derive(clap::Args, Default)]
pub struct AssignmentFlags {
    /// Read the points, the required readings and the house rules from this YAML file
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    /// Require a reading, such as ai_tie=after_caster, or change a setting, such as
    /// payouts=1,2,3,5; repeat this to give several
    #[arg(long = "reading", value_name = "ID=VALUE")]
    pub readings: Vec<String>,
    /// Require programs to have this many players, from 2 to 6 [default: 4 in Cthulhu Dice, any
    /// number in Zanzibar]
    #[arg(long, value_name = "N")]
    pub players: Option<String>,
    /// Require a Zanzibar program to have these functions; separate them with commas, or write
    /// `none`
    #[arg(long, value_name = "NAMES")]
    pub functions: Option<String>,
    /// Do not judge or score these rules; separate them with commas
    #[arg(long, value_name = "RULES")]
    pub skip: Vec<String>,
}

impl AssignmentFlags {
    /// Reads the rubric, if there is one, and lets the other flags override it.
    pub fn load_rubric(&self, game: GameId) -> Result<Rubric, Error> {
        Rubric::load(self.rubric.as_deref(), game, |assignment| {
            self.apply_to(assignment)
        })
    }

    fn apply_to(&self, assignment: &mut Assignment) -> Result<(), Error> {
        let info = assignment.info();
        apply_readings(info, &self.readings, assignment, Assignment::choose)?;
        if let Some(count) = &self.players {
            assignment
                .seat(count)
                .map_err(|why| Error::new(format!("--players: {why}")))?;
        }
        if let Some(names) = &self.functions {
            assignment
                .require(std::slice::from_ref(names))
                .map_err(|why| Error::new(format!("--functions: {why}")))?;
        }
        assignment
            .skip(&self.skip)
            .map_err(|why| Error::new(format!("--skip: {why}")))
    }
}
