//! `replay [PATH]...`.

use std::path::{Path, PathBuf};

use clap::CommandFactory;
use rayon::prelude::*;
use serde_json::json;

use super::{Cli, Format, Status};
use crate::error::Error;
use crate::output::{self, BAD, GOOD, NOTICE};
use crate::report::annotation::{self, annotation};
use crate::report::checks::Finding;
use crate::report::junit;
use crate::snapshot::check::{Verdict, Writing};
use crate::snapshot::layout::{is_yaml, nearby};
use crate::snapshot::orphans;
use crate::snapshot::suite::Suite;
use crate::text::{did_you_mean, path_text, plural};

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
    /// Keep snapshots in this folder, not in `snapshots`
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// With --update, remove the named folders' snapshots whose scenarios are gone
    #[arg(long, requires = "update", conflicts_with = "snapshots")]
    prune: bool,
    /// List the scenarios that pass, too
    #[arg(long, short)]
    verbose: bool,
    /// Print text or one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    updated: usize,
    failed: usize,
    errors: usize,
    tests: Vec<junit::Case>,
    objects: Vec<serde_json::Value>,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    refuse_mistyped_command(&args.paths)?;
    // As in `replay --junit scenarios/*.yaml`, where the report's name was forgotten.
    if let Some(path) = args.junit.as_deref().filter(|path| is_yaml(path)) {
        let path = path_text(path);
        return Err(Error::new(format!(
            "--junit would write its report over {path}; give it a name such as junit.xml"
        )));
    }
    let suite = Suite::find(&args.paths, args.snapshots.as_deref())?;
    suite.warnings().for_each(|warning| output::warn(&warning));
    let writing = Writing::choose(args.update);
    let mut tally = Tally::default();
    for batch in suite.cases.chunks(BATCH) {
        let checked: Vec<_> = batch.par_iter().map(|case| case.check(writing)).collect();
        for (case, checked) in batch.iter().zip(checked) {
            let snapshots = args.snapshots.as_deref();
            tally.add(
                &Finding {
                    case,
                    checked,
                    snapshots,
                },
                args,
            );
        }
    }

    let (mut orphans, mut removed) = (Vec::new(), Vec::new());
    for orphan in orphans::find(&suite) {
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
            "errors": tally.errors, "orphans": orphans, "removed": removed,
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
    Ok(Status::of(tally.failed, tally.errors))
}

impl Tally {
    fn add(&mut self, finding: &Finding, args: &Args) {
        let verdict = finding.checked.verdict();
        *match verdict {
            Verdict::Passed => &mut self.passed,
            Verdict::Updated => &mut self.updated,
            Verdict::Failed => &mut self.failed,
            Verdict::Error => &mut self.errors,
        } += 1;
        if let Some(error) = &finding.checked.error {
            output::report(error);
        }
        if args.format == Format::Json {
            self.objects.push(finding.json());
        } else if args.verbose || verdict != Verdict::Passed {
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
        let total = self.passed + self.updated + self.failed + self.errors;
        let counts = [
            (self.passed, format!("{GOOD}{} passed{GOOD:#}", self.passed)),
            (
                self.updated,
                format!("{NOTICE}{} updated{NOTICE:#}", self.updated),
            ),
            (self.failed, format!("{BAD}{} failed{BAD:#}", self.failed)),
            (
                self.errors,
                format!("{BAD}{}{BAD:#}", plural(self.errors, "error")),
            ),
            (orphans, plural(orphans, "orphaned snapshot")),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0);
        let counts = crate::text::join(counts.map(|(_, text)| text), ", ");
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
