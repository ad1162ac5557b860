//! Replays, tests and grades two dice games set as programming homework.

mod cli;
mod dice;
mod driver;
mod error;
mod explore;
mod files;
mod games;
mod grade;
mod play;
mod report;
mod scenario;
mod text;
mod transcript;
mod yaml;

pub use cli::main;
