//! `replay grade` judges submissions, scores them and writes the reports.
//!
//! Everything that the teacher gave is read and checked first, so that a mistake in it does not show
//! only after a long run.

mod args;

use std::path::Path;

pub use self::args::Args;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output;
use crate::base::text::one_line;
use crate::classroom::grader::Grader;
use crate::classroom::marks::{self, Marks, MergedMarks, VersionHistory};
use crate::classroom::paths::path_argument;
use crate::classroom::rubric::Rubric;
use crate::classroom::store::{Examined, FindingsStore};
use crate::cli::flags::format::Format;
use crate::cli::flags::seeds::processor_count;
use crate::cli::status::ExitStatus;
use crate::report::details::Details;
use crate::report::folder::{self, Folder};
use crate::report::record::Record;
use crate::report::{Report, ReportSettings, gradescope, json, junit, terminal};
use crate::runner;

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    if args.other_user {
        runner::run_as_other_user().map_err(|why| Error::new(format!("--other-user: {why}")))?;
    }
    let (rubric, options) = args.judging.load(args.game)?;
    let roster = args.roster()?;
    let upload = args.upload(&roster, &rubric)?;
    let out = args.out.as_deref();
    let out_folder = match out {
        Some(out) => Some(Folder::open(out, args.game, upload.is_some())?),
        None => None,
    };
    let marks_file = match args.marks_sources()? {
        Some(sources) => Some(marks::load(&sources, &roster, &rubric)?),
        None => None,
    };
    let history = out.map(|out| VersionHistory::read(out.join(folder::HISTORY)));

    runner::install_interrupt_handler();
    runner::clear_abandoned_scratch();
    let store =
        out.map(|out| FindingsStore::open(out.join(folder::FINDINGS), &options, args.again));
    let grader = Grader::new(&options, store);
    let settings = report_settings(args, rubric, &grader);
    let no_marks = Marks::default();
    let describe = |index: usize, Examined { findings, contents }| {
        let (marks, marked_version) = match &marks_file {
            Some(file) => (
                &file.marks[index],
                file.rows[index].version_marked(history.as_ref()),
            ),
            None => (&no_marks, None),
        };
        let member = &roster.members[index];
        let record = Record::new(
            member,
            &findings,
            &contents,
            marks,
            marked_version,
            &settings,
        );
        // Only the files in the output folder need the details.
        let details = out.map(|_| Details::new(&findings, contents, &settings.rubric));
        (record, details)
    };
    let jobs = args.jobs.map_or_else(processor_count, usize::from);
    let results = grader.grade(&roster.members, jobs, describe)?;
    let marks_file = marks_file.as_ref();
    let report = Report::new(&settings, &roster, marks_file, upload.as_ref(), results);

    let mut notes = marks_file.map_or_else(Vec::new, |file| file.notes.clone());
    notes.extend(grader.notes());
    // The files are written before anything is printed, so that a reader who stalls the output
    // cannot hold them up. An error in one file does not keep the others from being written.
    let mut errors = Vec::new();
    if let (Some(out_folder), Some(history), Some(marks_file)) = (out_folder, history, marks_file) {
        match write_out_folder(out_folder, history, marks_file, &report) {
            Ok(folder_notes) => notes.extend(folder_notes),
            Err(error) => errors.push(error),
        }
    }
    if let Some(path) = &args.junit {
        errors.extend(junit::write(&report, path).err());
    }
    if let Some(path) = &args.gradescope {
        errors.extend(write_gradescope_results(&report, path).err());
    }
    Ok(print_results(args, &report, &notes, &errors))
}

fn report_settings(args: &Args, rubric: Rubric, grader: &Grader<'_>) -> ReportSettings {
    let exhaustive_claim = if args.judging.exhaustive {
        grader.judge().exhaustive_claim()
    } else {
        None
    };
    ReportSettings {
        exhaustive_claim,
        out: args.out.as_deref().map(|out| path_argument(out).into()),
        flags: args.judging.verdict_arguments(&rubric),
        teachers_flags: args.teachers_file_arguments(),
        rubric,
    }
}

/// Writes the reports, records which version of each submission they are about, and unlocks the
/// folder. Gives the notes for the teacher.
fn write_out_folder(
    mut out_folder: Folder,
    history: VersionHistory,
    marks_file: &MergedMarks,
    report: &Report<'_>,
) -> Result<Vec<String>, Error> {
    let notes = out_folder.write(report)?;
    let mut graded_versions = Vec::new();
    for (row, version) in marks_file.rows.iter().zip(&report.versions) {
        if let Some(version) = version {
            graded_versions.push((row, version.as_str()));
        }
    }
    history.update(graded_versions.into_iter())?;
    Ok(notes)
}

/// Writes nothing if grading was interrupted before the submission had a result.
fn write_gradescope_results(report: &Report<'_>, path: &Path) -> Result<(), Error> {
    match report.entries().next() {
        Some((_, record)) => write_atomically(path, &gradescope::results(&record, report)),
        None => Ok(()),
    }
}

fn print_results(
    args: &Args,
    report: &Report<'_>,
    notes: &[String],
    errors: &[Error],
) -> ExitStatus {
    match args.format {
        Format::Text => terminal::show(report, args.explain),
        Format::Json => json::show(report),
    }
    for note in notes {
        output::note(&one_line(note));
    }
    for error in errors {
        output::report(error);
    }
    if !errors.is_empty() {
        ExitStatus::BadInput
    } else if report.all_pass() {
        ExitStatus::Success
    } else {
        ExitStatus::Failed
    }
}
