//! The options that several commands share.
//!
//! The doc comment of a field is its `--help` text. clap also makes a group of each struct's
//! options, under the struct's name.

pub mod assignment;
pub mod format;
pub mod game;
pub mod judging;
pub mod program;
pub mod readings;
pub mod running;
pub mod save;
pub mod seeds;
pub mod setup;
