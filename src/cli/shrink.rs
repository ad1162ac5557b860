//! `replay shrink`.

use std::path::PathBuf;

use serde_json::json;

use super::save::Save;
use super::{Format, Status, show, table};
use crate::error::Error;
use crate::explore::shrink::shrink;
use crate::output;
use crate::report::checks::argument;
use crate::scenario;
use crate::scenario::driver;

#[derive(clap::Args)]
pub struct Args {
    /// The scenario to cut
    file: PathBuf,

    /// The rule that it must still exercise
    #[arg(long, value_name = "ID")]
    rule: String,

    #[command(flatten)]
    save: Save,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let loaded = scenario::load(&args.file)?;
    let original = &loaded.scenario;
    let rule = table::rule(original.game.info(), &args.rule)?;
    loaded.check_halt(&driver::run(original, &mut ()))?;
    args.save.check()?;

    let Some(small) = shrink(original, rule) else {
        if args.format == Format::Json {
            output::print_json(&json!({"rule": rule.id, "scenario": null}));
        }
        let file = argument(&args.file);
        output::note(&format!(
            "{file} does not exercise {0}.\n  reproduce: replay shrink {file} --rule {0}\n  see the game: replay show {file}",
            rule.id
        ));
        return Ok(Status::Failed);
    };
    let yaml = small.to_yaml_with_start();
    match args.format {
        Format::Text if args.save.path.is_some() => drop(show::print(&small, Format::Text)),
        Format::Text => output::print(&yaml),
        Format::Json => output::print_json(&json!({
            "rule": rule.id,
            "dice": small.dice.len(),
            "decisions": small.decisions.len(),
            "scenario": yaml,
        })),
    }
    if original.expect.refused.is_some() {
        output::note(
            "The refusal is dropped: the result has only legal decisions, and no `expect.refused`.",
        );
    }
    args.save.write(&yaml)?;
    Ok(Status::Fine)
}
