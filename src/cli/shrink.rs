//! `replay shrink`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::program::{HeldTo, OnProgram, played};
use super::save::Save;
use super::{Format, Status, show, table};
use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{path_text, plural};
use crate::compare::Subject;
use crate::compare::report::wrong_json;
use crate::scenario::explore::shrink::{one_turn, shrink};
use crate::scenario::report::checks::argument;
use crate::scenario::{self, Scenario, driver};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("wanted").args(["rule", "turn", "program", "command"]).required(true))]
pub struct Args {
    /// The scenario to cut
    file: PathBuf,

    /// The rule that it must still exercise
    #[arg(long, value_name = "ID")]
    rule: Option<String>,

    /// Keep this turn or round, from 1, just as it was played
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    turn: Option<u32>,

    #[command(flatten)]
    save: Save,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    program: OnProgram,

    #[command(flatten)]
    held_to: HeldTo,
}

/// What came of cutting a scenario.
struct Cut {
    /// What was asked for, as a JSON object.
    wanted: Value,
    /// The result, or else why there is none, to follow the file's name.
    small: Result<Scenario, String>,
    flag: String,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let loaded = scenario::load(&args.file)?;
    let (original, info) = (&loaded.scenario, loaded.scenario.game.info());
    let rule = args.rule.as_ref().map(|id| table::rule(info, id));
    let rule = rule.transpose()?;
    let run = driver::run(original, &mut ());
    loaded.check_halt(&run)?;
    args.save.check()?;

    let cut = match (rule, args.turn) {
        (Some(rule), _) => Cut {
            wanted: json!({"rule": rule.id}),
            small: shrink(original, rule).ok_or_else(|| format!("does not exercise {}", rule.id)),
            flag: format!("--rule {}", rule.id),
        },
        (None, Some(turn)) => Cut {
            wanted: json!({"turn": turn}),
            small: one_turn(original, turn).ok_or_else(|| {
                let length = plural(run.turns as usize, info.turn);
                format!("has {length}, and so no {} {turn}", info.turn)
            }),
            flag: format!("--turn {turn}"),
        },
        (None, None) => {
            let table = args
                .program
                .with_rubric(&args.held_to.table(), &[original.game])?;
            let shrink = |subject: &mut Subject| played(subject.shrink(original, loaded.named));
            let game = args.program.with(&table, &[original.game], shrink)?;
            if let Some(wrong) = game.wrong().filter(|_| args.format == Format::Text) {
                output::note(game.explanation(wrong).trim_end());
            }
            Cut {
                wanted: json!({"wrong": game.wrong().map(wrong_json)}),
                small: (game.wrong().map(|_| game.scenario.clone()))
                    .ok_or_else(|| "goes right on the program".to_owned()),
                flag: args.program.all_flags(&table),
            }
        }
    };
    let status = args.report(cut)?;
    if status == Status::Fine && rule.is_some() && original.expect.refused.is_some() {
        output::note(
            "The refusal is dropped: the result has only legal decisions, and no `expect.refused`.",
        );
    }
    Ok(status)
}

impl Args {
    fn report(&self, cut: Cut) -> Result<Status, Error> {
        let (mut object, flag) = (cut.wanted, cut.flag);
        let small = match cut.small {
            Ok(small) => small,
            Err(lack) => {
                if self.format == Format::Json {
                    object["scenario"] = Value::Null;
                    output::print_json(&object);
                }
                let file = argument(&self.file);
                output::note(&format!(
                    "{file} {lack}.\n  reproduce: replay shrink {file} {flag}\n  see the game: replay show {file}"
                ));
                return Ok(Status::Failed);
            }
        };
        // A total can grow past what a file may start with.
        small.game.info().check_start(&small.setup).map_err(|why| {
            let file = path_text(&self.file);
            Error::new(format!(
                "{file}: {flag}: no scenario can start there: {why}"
            ))
        })?;
        let yaml = small.to_yaml_with_start();
        match self.format {
            Format::Text if self.save.path.is_some() && self.program.is_given() => {}
            Format::Text if self.save.path.is_some() => drop(show::print(&small, Format::Text)),
            Format::Text => output::print(&yaml),
            Format::Json => {
                object["dice"] = small.dice.len().into();
                object["decisions"] = small.decisions.len().into();
                object["scenario"] = yaml.as_str().into();
                output::print_json(&object);
            }
        }
        match self.program.is_given() {
            true => self.save.write_for(&yaml, &flag)?,
            false => self.save.write(&yaml)?,
        }
        Ok(Status::Fine)
    }
}
