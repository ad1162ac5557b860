//! Checks scenarios on the user's program.

use std::path::Path;

use super::args::Args;
use super::reporter::CheckReporter;
use crate::base::error::Error;
use crate::base::output::{self, NOTICE};
use crate::base::text::path_text;
use crate::cli::flags::format::Format;
use crate::cli::flags::game::chosen_or_all;
use crate::cli::own_program::{OwnProgram, fail_if_interrupted};
use crate::compare::{Comparison, ComparisonEnd, ProgramUnderTest, report};
use crate::scenario::UnmetExpectation;
use crate::scenario::report::snapshot::SnapshotReport;
use crate::scenario::snapshot::check::SnapshotWriting;
use crate::scenario::snapshot::suite::SuiteCase;

pub fn check(cases: &[&SuiteCase], args: &Args, reporter: &mut CheckReporter) -> Result<(), Error> {
    let setup_flags = args.homework.to_setup_flags();
    let own = OwnProgram::new(&args.program, &setup_flags, &chosen_or_all(args.game))?;
    let program_arguments = own.command_arguments();
    let built = own.build()?;
    let mut subject = built.subject();
    let writing = SnapshotWriting::choose(args.update);
    let mut skipped = SkippedScenarios::default();

    for case in cases {
        let result = play(&mut subject, case);
        if result.is_ok() {
            fail_if_interrupted()?;
        }
        if let Some(snapshots) = args.snapshots.as_deref() {
            // Only a game that the program played correctly is compared with its snapshot.
            if let Ok((comparison, unmet)) = &result
                && matches!(comparison.end, ComparisonEnd::Right { .. })
                && unmet.is_empty()
            {
                reporter.add_scenario(&SnapshotReport {
                    case,
                    checked: case.check_printed(&comparison.printed(), writing),
                    snapshots: Some(snapshots),
                    program_flags: Some(&program_arguments),
                });
                continue;
            }
            case.withdraw_pending(writing);
        }
        let finding = report::ProgramReport {
            path: &case.path,
            result,
            flags: &program_arguments,
        };
        reporter.add_scenario(&finding);
        if let Some(reason) = finding.reason_for_skipping() {
            skipped.add(&case.path, reason);
        }
    }
    // With `--verbose`, each skipped scenario has had a line of its own.
    if args.format == Format::Text && !args.verbose {
        skipped.print();
    }
    Ok(())
}

/// Gives the game, and the parts of the scenario's `expect` that did not hold.
fn play(
    subject: &mut ProgramUnderTest,
    case: &SuiteCase,
) -> Result<(Comparison, Vec<UnmetExpectation>), Error> {
    let loaded = case.load()?.check_playable()?;
    let comparison = subject.compare(&loaded.scenario, loaded.named);
    let unmet = comparison.unmet(&loaded);
    Ok((comparison, unmet))
}

/// The scenarios that could not be played, grouped by reason so that they take few lines.
#[derive(Default)]
struct SkippedScenarios<'a> {
    groups: Vec<SkippedGroup<'a>>,
}

struct SkippedGroup<'a> {
    reason: String,
    first: &'a Path,
    others: usize,
}

impl<'a> SkippedScenarios<'a> {
    fn add(&mut self, path: &'a Path, reason: String) {
        match self.groups.iter_mut().find(|group| group.reason == reason) {
            Some(group) => group.others += 1,
            None => self.groups.push(SkippedGroup {
                reason,
                first: path,
                others: 0,
            }),
        }
    }

    fn print(&self) {
        for group in &self.groups {
            let mut scenarios = path_text(group.first);
            if group.others > 0 {
                scenarios += &format!(" and {} more", group.others);
            }
            let reason = &group.reason;
            output::print(&format!(
                "{NOTICE}skipped{NOTICE:#} {scenarios}: {reason}\n"
            ));
        }
    }
}
