//! Lets the user play their own program, and then checks that game against the rules.

use std::path::Path;

use super::args::Args;
use super::person::PersonAtTerminal;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output::{self, BAD, GOOD};
use crate::base::text::{one_line, plural};
use crate::cli::flags::save::{check_may_write, note_if_not_named_yaml};
use crate::cli::own_program::{BuiltProgram, OwnProgram, fail_if_interrupted};
use crate::cli::status::ExitStatus;
use crate::compare::{Comparison, ComparisonEnd, Demands};
use crate::drive::console::live::Recording;
use crate::drive::console::typed_answers::{self, as_profile};
use crate::games::GameId;
use crate::runner;
use crate::scenario::command::path_argument;

pub fn run(args: &Args, game: GameId) -> Result<ExitStatus, Error> {
    check_destinations(args)?;
    let own = OwnProgram::new(&args.program, &args.setup, &[game])?;
    let mut built = own.build()?;
    let demands = built.demands.iter().find(|demands| demands.game == game);
    let demands = *demands.expect("building fails unless the flags suit this game");

    let recording = let_user_play(&built, demands, args.seed)?;
    if let Some(path) = &args.save_profile {
        save_profile(&recording, path)?;
    }

    output::note("replay is checking this game against the rules.");
    built.profile.learn_from(&recording);
    let comparison = built.subject().judge_recording(demands, &recording);
    fail_if_interrupted()?;
    let verdict = print_verdict(&comparison, &recording);
    // Even without a verdict, the turns that could be followed are worth keeping.
    let is_worth_saving = verdict.is_ok() || !comparison.turns.is_empty();
    if is_worth_saving && let Some(path) = &args.record {
        save_scenario(&comparison, path, &own.command_arguments())?;
    }
    verdict
}

fn check_destinations(args: &Args) -> Result<(), Error> {
    for path in [&args.record, &args.save_profile].into_iter().flatten() {
        check_may_write(path, args.force)?;
    }
    if args.record.is_some() && args.record == args.save_profile {
        return Err(Error::new("--record and --save-profile name the same file"));
    }
    Ok(())
}

/// Without a seed, the program rolls its own dice.
fn let_user_play(
    built: &BuiltProgram,
    demands: Demands,
    seed: Option<u64>,
) -> Result<Recording, Error> {
    let dice = seed.map(|seed| built.subject().seeded_dice(demands, seed));
    let dice = dice.transpose().map_err(|why| {
        Error::new(format!(
            "--seed: the program cannot be given replay's dice. {why}"
        ))
    })?;
    let recording = Recording::make(&built.program, dice, &mut PersonAtTerminal::new());
    // Ctrl-C is a way to end the game, and must not also stop the check that follows.
    runner::forget_interrupt();
    if let Some(ending) = recording.failure_to_start() {
        return Err(Error::new(ending.to_string()));
    }
    output::print("\n");
    Ok(recording)
}

fn save_profile(recording: &Recording, path: &Path) -> Result<(), Error> {
    write_atomically(path, as_profile(recording).as_bytes())?;
    output::note(&format!(
        "Saved your answers in {}. Give it to --profile, or hand it in as {}.",
        path_argument(path),
        typed_answers::FILE_NAME
    ));
    Ok(())
}

fn save_scenario(
    comparison: &Comparison,
    path: &Path,
    program_arguments: &str,
) -> Result<(), Error> {
    write_atomically(path, comparison.scenario.to_yaml_for_student().as_bytes())?;
    let file = path_argument(path);
    let advice = match comparison.wrong() {
        Some(_) => "To cut it to the turn that matters: replay shrink",
        None => "To play it again: replay show",
    };
    output::note(&format!(
        "Saved {file}. {advice} {file} {program_arguments}"
    ));
    note_if_not_named_yaml(path);
    Ok(())
}

/// It is an error if the game could not be followed.
fn print_verdict(comparison: &Comparison, recording: &Recording) -> Result<ExitStatus, Error> {
    match &comparison.end {
        ComparisonEnd::Wrong(wrong) => {
            let explanation = comparison.explanation(wrong);
            output::print(&format!("{BAD}FAIL{BAD:#} {explanation}"));
            Ok(ExitStatus::Failed)
        }
        ComparisonEnd::Skipped(reason) => Err(Error::new(format!(
            "replay cannot say whether this game kept the rules: {reason}"
        ))),
        ComparisonEnd::Right { .. } if comparison.turns.is_empty() => {
            let noun = comparison.scenario.game.info().turn;
            output::print(&format!(
                "The game starts as it should. No {noun} was finished, so nothing else was checked.\n"
            ));
            warn_if_it_crashed_or_hung(recording);
            Ok(ExitStatus::Success)
        }
        ComparisonEnd::Right { .. } => {
            let noun = comparison.scenario.game.info().turn;
            let turns = plural(comparison.turns.len(), noun);
            output::print(&format!(
                "{GOOD}ok{GOOD:#}: the program follows the rules in this game ({turns}).\n"
            ));
            warn_if_it_crashed_or_hung(recording);
            Ok(ExitStatus::Success)
        }
    }
}

/// A game can pass although the program crashed on something that the user typed, because each turn
/// is judged by playing it again with legal answers.
fn warn_if_it_crashed_or_hung(recording: &Recording) {
    let Some(ending) = recording.breakdown() else {
        return;
    };
    let last_answer = recording
        .typed_lines()
        .last()
        .map_or("", |typed| typed.line);
    let description = ending.to_string();
    let what_happened = description.lines().next().unwrap_or_default();
    output::warn(&one_line(&format!(
        "after the answer {last_answer:?}, {what_happened}. \
         This does not happen with the answers that replay types."
    )));
}
