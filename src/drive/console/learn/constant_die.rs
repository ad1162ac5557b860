//! Learns whether the random numbers have any effect, by playing a few games with different numbers
//! and comparing their screens. It reports no `--explain` topic, but breaks `die` if they have none.

use std::collections::HashSet;

use super::entrance::Entrance;
use super::random_play::{Answering, RandomPlay};
use crate::drive::console::error::DriveError;
use crate::drive::console::operator::Operator;
use crate::games::DIE;

const GAMES: u64 = 4;
/// Games with fewer draws than this could all be alike by chance.
const FEWEST_DRAWS: usize = 4;

/// Fails if games of this many draws print exactly the same, whatever their random numbers.
pub fn check_that_dice_matter(
    operator: &mut Operator,
    entrance: &Entrance,
    draws: usize,
) -> Result<(), DriveError> {
    // The teacher may have set a die whose sides are all alike.
    let faces = operator.house.sides.iter().filter(|&&sides| sides > 0);
    if faces.count() == 1 {
        return Ok(());
    }
    let mut screens = HashSet::new();
    for seed in 1..=GAMES {
        entrance.start(operator)?;
        RandomPlay::new(seed, Answering::AsUsual).play_until(operator, draws);
        let run = &operator.terminal.run;
        screens.insert(run.screen.clone());
        if screens.len() > 1 || run.draws() < FEWEST_DRAWS {
            return Ok(());
        }
    }
    operator.charge(
        DIE,
        "Four games are played, each with other random numbers.",
        "the faces differ",
        "the die always shows the same face, so every game is the same",
    );
    operator.diagnose(
        "The die always shows the same face. A random number is drawn, but it has no effect on the face: \
         check for a cast or a division that always gives 0.",
    );
    Err(DriveError::Blocked)
}
