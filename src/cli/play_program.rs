//! `replay play --program`.

use std::path::Path;

use super::Status;
use super::person::AtTerminal;
use super::program::{OnProgram, unless_interrupted};
use super::save::{check_free, note_if_unfindable};
use super::table::Table;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output::{self, BAD, GOOD};
use crate::base::text::{one_line, plural};
use crate::compare::{Comparison, End};
use crate::drive::console::live::Recording;
use crate::drive::console::typed_answers::{self, as_profile};
use crate::games::GameId;
use crate::runner;
use crate::scenario::report::checks::argument;

/// What is to be saved of the game.
pub struct Files<'a> {
    pub scenario: Option<&'a Path>,
    pub profile: Option<&'a Path>,
    pub may_replace: bool,
}

pub fn run(
    game: GameId,
    program: &OnProgram,
    table: &Table,
    seed: Option<u64>,
    files: &Files,
) -> Result<Status, Error> {
    for path in files.scenario.into_iter().chain(files.profile) {
        check_free(path, files.may_replace)?;
    }
    if files.scenario.is_some() && files.scenario == files.profile {
        return Err(Error::new("--record and --save-profile name the same file"));
    }
    let table = program.with_rubric(table, &[game])?;
    let mut prepared = program.prepare(&table, &[game])?;
    let demands = prepared.demands.iter().find(|it| it.game == game).copied();
    let demands = demands.expect("the table suits this game");
    let dice = seed
        .map(|seed| prepared.subject().seeded_dice(demands, seed))
        .transpose();
    let dice = dice.map_err(|why| {
        Error::new(format!(
            "--seed: the program cannot be given replay's dice. {why}"
        ))
    })?;

    let recording = Recording::make(&prepared.program, dice, &mut AtTerminal::new());
    runner::forget_interrupt();
    if let Some(ending) = recording.failure_to_start() {
        return Err(Error::new(ending.to_string()));
    }
    output::print("\n");
    if let Some(path) = files.profile {
        write_atomically(path, as_profile(&recording).as_bytes())?;
        output::note(&format!(
            "Saved your answers in {}. Give it to --profile, or hand it in as {}.",
            argument(path),
            typed_answers::FILE_NAME
        ));
    }

    output::note("replay is checking this game against the rules.");
    prepared.profile.learn_from(&recording);
    let judged = unless_interrupted(prepared.subject().judge_recording(demands, &recording))?;
    let verdict = tell(&judged, &recording);
    if let Some(path) = files
        .scenario
        .filter(|_| verdict.is_ok() || !judged.turns.is_empty())
    {
        write_atomically(path, judged.scenario.to_yaml().as_bytes())?;
        let file = argument(path);
        let flags = program.all_flags(&table);
        output::note(&match judged.wrong() {
            Some(_) => format!(
                "Saved {file}. To cut it to the turn that matters: replay shrink {file} {flags}"
            ),
            None => format!("Saved {file}. To play it again: replay show {file} {flags}"),
        });
        note_if_unfindable(path);
    }
    verdict
}

fn tell(game: &Comparison, recording: &Recording) -> Result<Status, Error> {
    match &game.end {
        End::Wrong(wrong) => {
            output::print(&format!("{BAD}FAIL{BAD:#} {}", game.explanation(wrong)));
            Ok(Status::Failed)
        }
        End::Skipped(reason) => Err(Error::new(format!(
            "replay cannot say whether this game kept the rules: {reason}"
        ))),
        End::Right { .. } => {
            let turns = plural(game.turns.len(), game.scenario.game.info().turn);
            output::print(&format!(
                "{GOOD}ok{GOOD:#}: the program follows the rules in this game ({turns}).\n"
            ));
            if let Some(ending) = recording.breakdown() {
                let last = recording.answers().last().map_or("", |answer| answer.1);
                let ending = ending.to_string();
                output::warn(&one_line(&format!(
                    "after the answer {last:?}, {}. It does not do so on replay's own answers.",
                    ending.lines().next().unwrap_or_default()
                )));
            }
            Ok(Status::Fine)
        }
    }
}
