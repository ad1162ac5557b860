//! Zanzibar at the console.
//!
//! A *place* is a position in a round's order of play, so the leader has place 0 whatever their seat.
//! Dice are given by place, which needs no knowledge of who is rolling. The seats are worked out
//! afterwards: from names on the screen, from the round before, or by *planting* the lowest hand at
//! one place and seeing who receives the chips.
//!
//! `table` holds the state, and `leaders` predicts each round's order. The files that play a round
//! each build on those before them:
//!
//! | File | Job |
//! | --- | --- |
//! | `round_state` | the types of a round that is under way |
//! | `rolls` | rolls a round by place |
//! | `planting` | rolls rounds with planted hands |
//! | `seating` | gives a round's places their seats |
//! | `refusals` | notices a player who is denied a roll |
//! | `conclusion` | puts together what the round has shown |
//! | `round` | does those in order |
//!
//! `learning` and `learn_seats` make the tables. `moves`, `guesses` and `report` do their other jobs.

mod conclusion;
mod guesses;
mod leaders;
mod learn_seats;
mod learning;
mod moves;
mod planting;
mod refusals;
mod report;
mod rolls;
mod round;
mod round_state;
mod seating;
mod table;

pub use table::ZanzibarTable;
