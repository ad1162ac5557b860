//! `replay completions` prints a completion script for a shell.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;

use crate::base::output;
use crate::cli::status::ExitStatus;
use crate::games::GameId;

#[derive(clap::Args)]
pub struct Args {
    /// Print the script for this shell
    shell: Shell,
}

/// `parser` describes the whole command line.
pub fn run(args: &Args, parser: Command) -> ExitStatus {
    let mut parser = parser.mut_subcommands(|command| command.mut_args(offer_rule_ids));
    // The script goes into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut parser, "replay", &mut script);
    output::print(&String::from_utf8_lossy(&script));
    ExitStatus::Success
}

/// Lists the ids as the values of `--rule`. The real parser has no such list, because it takes other
/// spellings too, and suggests a correction from the right game.
fn offer_rule_ids(arg: Arg) -> Arg {
    if arg.get_long() != Some("rule") {
        return arg;
    }
    let mut ids = BTreeSet::new();
    for game in GameId::ALL {
        ids.extend(game.info().played_rules().map(|rule| rule.id));
    }
    arg.value_parser(PossibleValuesParser::new(ids))
}
