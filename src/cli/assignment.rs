//! The flags that say which version of the homework was set.

use std::path::PathBuf;

use super::table::read_readings;
use crate::base::error::Error;
use crate::classroom::rubric::Rubric;
use crate::games::GameId;
use crate::judge::assignment::Assignment;

#[derive(clap::Args)]
pub struct AssignmentArgs {
    /// Weights, rows to mark, allowed imports, pinned readings and house rules, in YAML
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    /// Accept only this value of a reading, or change a setting, such as payouts=1,2,3,5 (may be
    /// repeated; `replay rules` lists them)
    #[arg(long = "reading", value_name = "ID=VALUE")]
    readings: Vec<String>,
    /// How many players a program must seat, from 2 to 6 [default: 4 in Cthulhu Dice, any number
    /// in Zanzibar]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// The functions that a Zanzibar program must have, with commas between, or `none`
    #[arg(long, value_name = "NAMES")]
    functions: Option<String>,
    /// Neither judge nor score these rules, with commas between (may be repeated)
    #[arg(long, value_name = "RULES")]
    skip: Vec<String>,
}

impl AssignmentArgs {
    /// Reads the rubric. What a flag says overrides it.
    pub fn load(&self, game: GameId) -> Result<Rubric, Error> {
        Rubric::load(self.rubric.as_deref(), game, |it| self.amend(it))
    }

    fn amend(&self, assignment: &mut Assignment) -> Result<(), Error> {
        read_readings(
            assignment.info(),
            &self.readings,
            assignment,
            Assignment::choose,
        )?;
        if let Some(count) = &self.players {
            (assignment.seat(count)).map_err(|why| Error::new(format!("--players: {why}")))?;
        }
        if let Some(names) = &self.functions {
            (assignment.require(std::slice::from_ref(names)))
                .map_err(|why| Error::new(format!("--functions: {why}")))?;
        }
        assignment
            .skip(&self.skip)
            .map_err(|why| Error::new(format!("--skip: {why}")))
    }
}
