//! Plays games at one table, whichever game it is.
//!
//! [`TableDriver`] starts a game, plays turns and logs them. `route` adds playing to a position, and
//! `writing` adds starting from written totals. The other files are what the driver works out as it
//! goes.

mod breakdowns;
mod forecast;
mod outcome;
mod route;
mod table_driver;
mod winners;
mod writing;

pub use table_driver::TableDriver;
