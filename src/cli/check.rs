//! `replay [PATH]...`.

use std::path::{Path, PathBuf};

use clap::CommandFactory;
use rayon::prelude::*;
use serde_json::json;

use super::program::{HeldTo, OnProgram, unless_interrupted};
use super::{Cli, Format, Status};
use crate::base::error::Error;
use crate::base::output::{self, BAD, GOOD, NOTICE};
use crate::base::text::{did_you_mean, path_text, plural};
use crate::compare::{End, report};
use crate::games::GameId;
use crate::intake::Language;
use crate::scenario::report::annotation::{self, annotation};
use crate::scenario::report::checks::{Finding, Reported, argument};
use crate::scenario::report::junit;
use crate::scenario::snapshot::check::{Verdict, Writing};
use crate::scenario::snapshot::layout::{SCENARIOS, is_yaml, nearby};
use crate::scenario::snapshot::orphans;
use crate::scenario::snapshot::suite::{Case, Suite};
use crate::scenario::{Loaded, built_in};

/// Scenarios are checked this many at a time, which bounds memory and keeps the output in order.
const BATCH: usize = 512;

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or folders of them, to check [default: scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write each new or changed transcript to its snapshot, if its `expect` holds
    #[arg(long)]
    update: bool,
    /// Keep snapshots in this folder, not in `snapshots`; with --program, they hold what it prints
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// With --update, remove the named folders' snapshots whose scenarios are gone
    #[arg(long, requires = "update", conflicts_with = "snapshots")]
    prune: bool,
    /// List each scenario that passes or is skipped, too
    #[arg(long, short)]
    verbose: bool,
    /// Print text or one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Leave out the other game's scenarios
    #[arg(long, ignore_case = true)]
    game: Option<GameId>,
    #[command(flatten)]
    program: OnProgram,
    #[command(flatten)]
    held_to: HeldTo,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    updated: usize,
    failed: usize,
    skipped: usize,
    errors: usize,
    tests: Vec<junit::Case>,
    objects: Vec<serde_json::Value>,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    refuse_mistyped_command(&args.paths)?;
    refuse_a_program(&args.paths)?;
    // As in `replay --junit scenarios/*.yaml`, where the report's name was forgotten.
    if let Some(path) = args.junit.as_deref().filter(|path| is_yaml(path)) {
        let path = path_text(path);
        return Err(Error::new(format!(
            "--junit would write its report over {path}; give it a name such as junit.xml"
        )));
    }
    if args.update && args.program.is_given() && args.snapshots.is_none() {
        return Err(Error::new(
            "--update needs a folder for what the program prints; add --snapshots DIR",
        ));
    }
    let suite = Suite::find(&paths(args)?, args.snapshots.as_deref())?;
    suite.warnings().for_each(|warning| output::warn(&warning));
    let is_wanted = |case: &&Case| {
        args.game
            .is_none_or(|game| !case.load().is_ok_and(|it| it.scenario.game != game))
    };
    let cases: Vec<&Case> = suite.cases.iter().filter(is_wanted).collect();
    if let Some(game) = args.game.filter(|_| cases.is_empty()) {
        return Err(Error::new(format!(
            "--game: none of these scenarios is of {}",
            game.info().title
        )));
    }
    let mut tally = Tally::default();
    match args.program.is_given() {
        true => on_program(&cases, args, &mut tally)?,
        false => on_engine(&cases, args, &mut tally),
    }

    let (mut orphans, mut removed) = (Vec::new(), Vec::new());
    let has_snapshots = !args.program.is_given() || args.snapshots.is_some();
    for orphan in has_snapshots
        .then(|| orphans::find(&suite))
        .into_iter()
        .flatten()
    {
        let pruned = args.prune && tally.errors == 0 && orphans::prune(&orphan)?;
        let orphan = nearby(&orphan);
        report_orphan(orphan, pruned, args.format);
        let list = if pruned { &mut removed } else { &mut orphans };
        list.push(orphan.to_string_lossy().into_owned());
    }
    match args.format {
        Format::Text => output::print(&tally.summary(orphans.len())),
        Format::Json => output::print_json(&json!({
            "passed": tally.passed, "updated": tally.updated, "failed": tally.failed,
            "skipped": tally.skipped, "errors": tally.errors, "orphans": orphans, "removed": removed,
            "scenarios": tally.objects,
        })),
    }
    if let Some(path) = &args.junit {
        let name = "scenarios".to_owned();
        junit::write(
            path,
            [junit::Suite {
                name,
                cases: tally.tests,
            }],
        )?;
    }
    if tally.skipped == cases.len() {
        return Err(Error::new(
            "none of these scenarios could be played on the program",
        ));
    }
    Ok(Status::of(tally.failed, tally.errors))
}

/// With no scenarios of its own, a program is put to the built-in ones.
fn paths(args: &Args) -> Result<Vec<PathBuf>, Error> {
    let has_none = args.paths.is_empty() && !Path::new(SCENARIOS).exists();
    if has_none && args.program.is_given() && args.snapshots.is_none() {
        output::note("There is no folder `scenarios` here, so the built-in ones are played.");
        return Ok(vec![built_in::cached()?]);
    }
    Ok(args.paths.clone())
}

fn on_engine(cases: &[&Case], args: &Args, tally: &mut Tally) {
    let (writing, snapshots) = (Writing::choose(args.update), args.snapshots.as_deref());
    for batch in cases.chunks(BATCH) {
        let checked: Vec<_> = batch.par_iter().map(|case| case.check(writing)).collect();
        for (case, checked) in batch.iter().zip(checked) {
            tally.add(
                &Finding {
                    case,
                    checked,
                    snapshots,
                    program_flags: None,
                },
                args,
            );
        }
    }
}

fn on_program(cases: &[&Case], args: &Args, tally: &mut Tally) -> Result<(), Error> {
    let games = args.game.as_ref().map_or(GameId::ALL, std::slice::from_ref);
    let table = args.program.with_rubric(&args.held_to.table(), games)?;
    let flags = args.program.all_flags(&table);
    let writing = Writing::choose(args.update);
    let mut skipped: Vec<(String, Vec<&Path>)> = Vec::new();
    args.program.with(&table, games, |subject| {
        for case in cases {
            let result = match case.load().and_then(Loaded::sound) {
                Ok(loaded) => {
                    let game = unless_interrupted(subject.compare(&loaded.scenario, loaded.named))?;
                    let unmet = game.unmet(&loaded);
                    Ok((game, unmet))
                }
                Err(error) => Err(error),
            };
            if let Some(snapshots) = args.snapshots.as_deref() {
                if let Ok((game, unmet)) = &result
                    && matches!(game.end, End::Right { .. })
                    && unmet.is_empty()
                {
                    let finding = Finding {
                        case,
                        checked: case.check_printed(&game.printed(), writing),
                        snapshots: Some(snapshots),
                        program_flags: Some(&flags),
                    };
                    tally.add(&finding, args);
                    continue;
                }
                case.withdraw_pending(writing);
            }
            let finding = report::Finding {
                path: &case.path,
                result,
                flags: &flags,
            };
            tally.add(&finding, args);
            if let Some(reason) = finding.reason_for_skipping() {
                match skipped.iter_mut().find(|known| known.0 == reason) {
                    Some((_, paths)) => paths.push(&case.path),
                    None => skipped.push((reason, vec![&case.path])),
                }
            }
        }
        Ok(())
    })?;
    if args.format == Format::Text && !args.verbose {
        for (reason, paths) in skipped {
            let others = match paths.len() - 1 {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            output::print(&format!(
                "{NOTICE}skipped{NOTICE:#} {}{others}: {reason}\n",
                path_text(paths[0])
            ));
        }
    }
    Ok(())
}

impl Tally {
    fn add(&mut self, finding: &dyn Reported, args: &Args) {
        let verdict = finding.verdict();
        *match verdict {
            Verdict::Passed => &mut self.passed,
            Verdict::Updated => &mut self.updated,
            Verdict::Failed => &mut self.failed,
            Verdict::Skipped => &mut self.skipped,
            Verdict::Error => &mut self.errors,
        } += 1;
        if let Some(error) = finding.error() {
            output::report(error);
        }
        if args.format == Format::Json {
            self.objects.push(finding.json());
        } else if args.verbose || !matches!(verdict, Verdict::Passed | Verdict::Skipped) {
            output::print(&finding.text());
        }
        if matches!(verdict, Verdict::Failed | Verdict::Error) && annotation::wanted() {
            annotate(&finding.annotation(), args.format);
        }
        if args.junit.is_some() {
            self.tests.push(finding.junit());
        }
    }

    fn summary(&self, orphans: usize) -> String {
        let total = self.passed + self.updated + self.failed + self.skipped + self.errors;
        let counts = [
            (self.passed, format!("{GOOD}{} passed{GOOD:#}", self.passed)),
            (
                self.updated,
                format!("{NOTICE}{} updated{NOTICE:#}", self.updated),
            ),
            (self.failed, format!("{BAD}{} failed{BAD:#}", self.failed)),
            (
                self.skipped,
                format!("{NOTICE}{} skipped{NOTICE:#}", self.skipped),
            ),
            (
                self.errors,
                format!("{BAD}{}{BAD:#}", plural(self.errors, "error")),
            ),
            (orphans, plural(orphans, "orphaned snapshot")),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0);
        let counts = crate::base::text::join(counts.map(|(_, text)| text), ", ");
        format!("{}: {counts}\n", plural(total, "scenario"))
    }
}

fn report_orphan(orphan: &Path, pruned: bool, format: Format) {
    let word = if pruned { "removed" } else { "orphan" };
    let message = format!("{} has no scenario", path_text(orphan));
    if format == Format::Text {
        output::print(&format!("{NOTICE}{word}{NOTICE:#}: {message}\n"));
    }
    if !pruned && annotation::wanted() {
        let title = "replay: orphaned snapshot";
        annotate(&annotation("warning", orphan, 1, title, &message), format);
    }
}

/// GitHub reads both streams, and JSON must have standard output to itself.
fn annotate(line: &str, format: Format) {
    match format {
        Format::Text => output::print(line),
        Format::Json => output::note(line.trim_end()),
    }
}

fn refuse_a_program(paths: &[PathBuf]) -> Result<(), Error> {
    let Some(source) = paths
        .iter()
        .find(|path| Language::of(&path.to_string_lossy()).is_some() && path.is_file())
    else {
        return Ok(());
    };
    let file = argument(source);
    Err(Error::new(format!(
        "{file} is a program, and no scenario. To grade it: replay grade cthulhu {file} (or zanzibar). \
         To play scenarios on it: replay --program {file}"
    )))
}

/// `replay shwo x` would otherwise check `x`, and perhaps write its snapshot.
fn refuse_mistyped_command(paths: &[PathBuf]) -> Result<(), Error> {
    let is_word = |path: &&PathBuf| path.extension().is_none() && path.components().count() == 1;
    let Some(first) = paths.first().filter(is_word).filter(|path| !path.exists()) else {
        return Ok(());
    };
    let (word, command) = (path_text(first), Cli::command());
    let names = || command.get_subcommands().map(clap::Command::get_name);
    let advice = did_you_mean(&word, names());
    if names().any(|name| name == word) {
        Err(Error::new(format!(
            "options go after the command: replay {word} [OPTIONS]"
        )))
    } else if ["check", "test", "run"].contains(&word.as_str()) {
        Err(Error::new(format!(
            "there is no file, folder or command `{word}`; checking needs no command: \
             replay [PATH]..."
        )))
    } else if advice.is_empty() {
        Ok(())
    } else {
        Err(Error::new(format!(
            "there is no file, folder or command `{word}`{advice}"
        )))
    }
}
