//! `replay completions`.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Status};
use crate::base::output;
use crate::games::GameId;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to print a script for
    shell: Shell,
}

pub fn run(args: &Args) -> Status {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut with_rule_ids(Cli::command()),
        "replay",
        &mut script,
    );
    output::print(&String::from_utf8_lossy(&script));
    Status::Fine
}

/// Lists the ids for `--rule`. Only the script gets them: the real parser takes other spellings,
/// and knows the game when it suggests a correction.
fn with_rule_ids(command: Command) -> Command {
    let offer = |arg: Arg| {
        if arg.get_long() != Some("rule") {
            return arg;
        }
        let rules = GameId::ALL
            .iter()
            .flat_map(|game| game.info().played_rules());
        let ids: BTreeSet<_> = rules.map(|rule| rule.id).collect();
        arg.value_parser(PossibleValuesParser::new(ids))
    };
    command.mut_subcommands(|subcommand| subcommand.mut_args(offer))
}
