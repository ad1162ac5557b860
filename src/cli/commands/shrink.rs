//! `replay shrink` cuts a scenario down to one turn.

use std::path::PathBuf;

use clap::ArgGroup;
use serde_json::{Value, json};

use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{path_text, plural};
use crate::cli::flags::format::Format;
use crate::cli::flags::game::parse_rule;
use crate::cli::flags::program::{HomeworkFlags, ProgramFlags};
use crate::cli::flags::save::SaveFlags;
use crate::cli::own_program::{OwnProgram, fail_unless_played};
use crate::cli::print;
use crate::cli::status::ExitStatus;
use crate::compare::wrong_json;
use crate::games::Rule;
use crate::scenario::command::path_argument;
use crate::scenario::driver::{self, ScenarioRun};
use crate::scenario::explore::shrink::shrink;
use crate::scenario::turns::one_turn;
use crate::scenario::{self, LoadedScenario, Scenario, YamlExtras};

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("goal")
        .args(["rule", "turn", "program", "command"])
        .required(true)
)]
pub struct Args {
    /// Cut down the scenario in this file
    file: PathBuf,

    /// Make the simplest turn that still exercises this rule
    #[arg(long, value_name = "ID")]
    rule: Option<String>,

    /// Keep this turn or round just as it was played; the first is number 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    turn: Option<u32>,

    #[command(flatten)]
    save: SaveFlags,

    /// Print the result as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    program: ProgramFlags,

    #[command(flatten)]
    homework: HomeworkFlags,
}

/// What was asked for, and what came of it.
struct ShrinkAttempt {
    /// The arguments that say what to keep, such as `--turn 3`.
    goal_arguments: String,
    /// The same as a JSON object, to which the result is added.
    goal_json: Value,
    /// The small scenario, or why there is none. The reason is printed after the file's name.
    result: Result<Scenario, String>,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let loaded = scenario::load(&args.file)?;
    let original = &loaded.scenario;
    let rule = match &args.rule {
        Some(id) => Some(parse_rule(original.game.info(), id)?),
        None => None,
    };
    let run = driver::run(original, &mut ());
    loaded.check_halt(&run)?;
    args.save.check_destination()?;

    let attempt = if let Some(rule) = rule {
        shrink_to_rule(original, rule)
    } else if let Some(turn) = args.turn {
        shrink_to_turn(original, &run, turn)
    } else {
        shrink_on_program(args, &loaded)?
    };
    let small = match &attempt.result {
        Ok(small) => small,
        Err(reason) => {
            print_failure(args, &attempt, reason);
            return Ok(ExitStatus::Failed);
        }
    };
    print_and_save(args, &attempt, small)?;
    if rule.is_some() && original.expect.refused.is_some() {
        output::note(
            "The refusal is dropped: the result has only legal decisions, and no `expect.refused`.",
        );
    }
    Ok(ExitStatus::Success)
}

fn shrink_to_rule(original: &Scenario, rule: &'static Rule) -> ShrinkAttempt {
    ShrinkAttempt {
        goal_arguments: format!("--rule {}", rule.id),
        goal_json: json!({"rule": rule.id}),
        result: shrink(original, rule).ok_or_else(|| format!("does not exercise {}", rule.id)),
    }
}

fn shrink_to_turn(original: &Scenario, run: &ScenarioRun, turn: u32) -> ShrinkAttempt {
    let noun = original.game.info().turn;
    let length = plural(run.turns as usize, noun);
    let no_such_turn = format!("has {length}, and so no {noun} {turn}");
    ShrinkAttempt {
        goal_arguments: format!("--turn {turn}"),
        goal_json: json!({"turn": turn}),
        result: one_turn(original, turn).ok_or(no_such_turn),
    }
}

fn shrink_on_program(args: &Args, loaded: &LoadedScenario) -> Result<ShrinkAttempt, Error> {
    let original = &loaded.scenario;
    let setup_flags = args.homework.to_setup_flags();
    let own = OwnProgram::new(&args.program, &setup_flags, &[original.game])?;
    let comparison = own.build()?.subject().shrink(original, loaded.named);
    fail_unless_played(&comparison)?;
    let result = match comparison.wrong() {
        Some(wrong) => {
            if args.format == Format::Text {
                output::note(comparison.explanation(wrong).trim_end());
            }
            Ok(comparison.scenario.clone())
        }
        None => Err("goes right on the program".to_owned()),
    };
    Ok(ShrinkAttempt {
        goal_arguments: own.command_arguments(),
        goal_json: json!({"wrong": comparison.wrong().map(wrong_json)}),
        result,
    })
}

fn print_failure(args: &Args, attempt: &ShrinkAttempt, reason: &str) {
    if args.format == Format::Json {
        let mut object = attempt.goal_json.clone();
        object["scenario"] = Value::Null;
        output::print_json(&object);
    }
    let file = path_argument(&args.file);
    let goal = &attempt.goal_arguments;
    output::note(&format!("{file} {reason}."));
    output::note(&format!("  reproduce: replay shrink {file} {goal}"));
    output::note(&format!("  see the game: replay show {file}"));
}

fn print_and_save(args: &Args, attempt: &ShrinkAttempt, small: &Scenario) -> Result<(), Error> {
    let goal = &attempt.goal_arguments;
    // During a game, a total can grow past the most that a scenario may start with.
    if let Err(why) = small.game.info().check_start(&small.setup) {
        let file = path_text(&args.file);
        return Err(Error::new(format!(
            "{file}: {goal}: no scenario can start there: {why}"
        )));
    }
    let yaml = small.to_yaml_with(YamlExtras {
        usual_start: true,
        meaning_of_rules: args.program.is_given(),
    });
    if args.format == Format::Json {
        let mut object = attempt.goal_json.clone();
        object["dice"] = small.dice.len().into();
        object["decisions"] = small.decisions.len().into();
        object["scenario"] = yaml.as_str().into();
        output::print_json(&object);
    } else if args.save.path.is_none() {
        output::print(&yaml);
    } else if !args.program.is_given() {
        // The scenario goes into the file, so the screen gets its transcript.
        print::game_on_engine(small, Format::Text);
    }
    if args.program.is_given() {
        args.save.save_for_program(&yaml, goal)
    } else {
        args.save.save_for_engine(&yaml)
    }
}
