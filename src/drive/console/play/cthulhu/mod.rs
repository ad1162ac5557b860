//! Cthulhu Dice at the console.
//!
//! A program does not say whose roll a die is. A turn is first played in the belief that it goes as
//! the engine says. Where that belief is in doubt, a die is *probed*: the run is repeated with an
//! Elder Sign, a Yellow Sign and a Tentacle at that die, and the totals that move show who rolled it
//! and at whom. What probes have shown is remembered, since each costs several runs.
//!
//! `table` holds the state, of which `memory` is the part that grows in play. The files that play a
//! turn each build on those before them:
//!
//! | File | Job |
//! | --- | --- |
//! | `turn_state` | the types of a turn that is under way |
//! | `probes` | probes a die, and tells what it is for |
//! | `stops` | goes on to the next die or choice |
//! | `rolls` | makes the attack and the counterattack |
//! | `surprises` | plays the turn again if a roll did something unexpected |
//! | `next_caster` | finds out what follows the turn |
//! | `conclusion` | puts together what the turn has shown |
//! | `turn` | does those three in order |
//!
//! `learning` and `first_round` make a table. `moves`, `guesses` and `report` do its other jobs.

mod conclusion;
mod first_round;
mod guesses;
mod learning;
mod memory;
mod moves;
mod next_caster;
mod probes;
mod report;
mod rolls;
mod stops;
mod surprises;
mod table;
mod turn;
mod turn_state;

pub use table::CthulhuTable;
