//! `replay completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Status};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to print a script for
    shell: Shell,
}

pub fn run(args: &Args) -> Status {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "replay", &mut script);
    output::print(&String::from_utf8_lossy(&script));
    Status::Fine
}
