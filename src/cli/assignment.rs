//! The flags that say which version of the homework was set.

use std::path::PathBuf;

use super::table::pairs;
use crate::error::Error;
use crate::games::GameId;
use crate::grade::assignment::Assignment;
use crate::grade::rubric::Rubric;
use crate::text::{one_line, squeeze};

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
}

impl AssignmentArgs {
    /// Reads the rubric. What a flag says overrides it.
    pub fn load(&self, game: GameId) -> Result<Rubric, Error> {
        Rubric::load(self.rubric.as_deref(), game, |it| self.amend(it))
    }

    fn amend(&self, assignment: &mut Assignment) -> Result<(), Error> {
        let (info, mut given) = (assignment.info(), Vec::new());
        for pair in self.readings.iter().flat_map(|it| pairs(info, it)) {
            let fail = |why: &str| Error::new(format!("--reading {}: {why}", one_line(&pair)));
            let (id, value) =
                (pair.split_once(['=', ':'])).ok_or_else(|| fail("write it as ID=VALUE"))?;
            let before = assignment.clone();
            assignment.choose(id, value).map_err(|why| fail(&why))?;
            if given.contains(&squeeze(id)) && *assignment != before {
                return Err(fail("an earlier --reading pins another value"));
            }
            given.push(squeeze(id));
        }
        if let Some(count) = &self.players {
            (assignment.seat(count)).map_err(|why| Error::new(format!("--players: {why}")))?;
        }
        if let Some(names) = &self.functions {
            (assignment.require(std::slice::from_ref(names)))
                .map_err(|why| Error::new(format!("--functions: {why}")))?;
        }
        Ok(())
    }
}
