//! `replay grade`: judge submissions, score them and write the reports.

use std::ffi::OsString;
use std::path::PathBuf;

use super::standards::Standards;
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::output;
use crate::base::text::{one_line, plural};
use crate::classroom::class::Grader;
use crate::classroom::marks::{self, History, Marks};
use crate::classroom::roster::{Roster, Selection, argument, real};
use crate::classroom::rubric::Rubric;
use crate::classroom::store::{Examined, Store};
use crate::classroom::upload::Upload;
use crate::games::GameId;
use crate::report::details::Details;
use crate::report::folder::{self, Folder};
use crate::report::record::Record;
use crate::report::{Report, Settings, gradescope, json, junit, terminal};
use crate::runner;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("work").args(["paths", "classes", "command"]).required(true).multiple(true),
    override_usage = "replay grade <GAME> [OPTIONS] <PATH>...\n       \
                      replay grade <GAME> [OPTIONS] --class <PATH>\n       \
                      replay grade <GAME> [OPTIONS] -- <COMMAND>..."
)]
pub struct Args {
    /// The game that was set
    #[arg(ignore_case = true)]
    game: GameId,
    /// Submissions, each a file, a folder or a zip
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A command that speaks the protocol, run in a copy of the current folder
    #[arg(last = true, conflicts_with_all = ["paths", "classes"])]
    command: Vec<OsString>,
    /// A folder or zip of submissions, such as a Canvas or Moodle download
    #[arg(long = "class", value_name = "PATH")]
    classes: Vec<PathBuf>,
    /// Grade only the submission of this name (may be repeated)
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// How many to grade at once [default: one for each processor]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Write the class page, the marks file, feedback and the files to upload here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The teacher's marks and overrides, in CSV; repeat it for each marker [default: marks.csv in the --out folder]
    #[arg(long, value_name = "FILE")]
    marks: Vec<PathBuf>,
    /// A gradebook exported from Canvas, or a grading worksheet from Moodle, to fill in
    #[arg(long, value_name = "FILE", requires = "out")]
    gradebook: Option<PathBuf>,
    /// The assignment's column in the gradebook, if there is a choice
    #[arg(long, value_name = "TITLE", requires = "out", value_parser = title)]
    column: Option<String>,
    /// Run every program, even if its stored findings still hold
    #[arg(long)]
    again: bool,
    /// Also print what was learned about each console program, and on what basis
    #[arg(long)]
    explain: bool,
    /// Run programs as a user who owns nothing; for root, as in an autograder
    #[arg(long)]
    other_user: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    #[command(flatten)]
    standards: Standards,
}

fn title(text: &str) -> Result<String, &'static str> {
    let title = Some(text.trim().to_owned()).filter(|title| !title.is_empty());
    title.ok_or("give the assignment's title")
}

pub fn run(args: &Args) -> Result<Status, Error> {
    if args.other_user {
        runner::run_as_other_user().map_err(|why| Error::new(format!("--other-user: {why}")))?;
    }
    let (rubric, options) = args.standards.load(args.game)?;
    let roster = args.roster()?;
    let members = &roster.members;
    let upload = args.upload(&roster, &rubric)?;
    let out = args.out.as_deref();
    let open = |out| Folder::open(out, args.game, upload.is_some());
    let mut folder = out.map(open).transpose()?;
    let marks = args
        .marks_sources()?
        .map(|it| marks::load(&it, &roster, &rubric));
    let marks = marks.transpose()?;
    let history = out.map(|out| History::read(out.join(folder::HISTORY)));

    runner::install_interrupt_handler();
    runner::clear_abandoned_scratch();
    let store = out.map(|out| Store::open(out.join(folder::FINDINGS), &options, args.again));
    let grader = Grader::new(&options, store);
    let settings = args.settings(rubric, &grader);
    let processors = || std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.jobs.map_or_else(processors, usize::from);
    let unmarked = Marks::default();
    let results = grader.grade(members, jobs, |place, Examined { findings, contents }| {
        let marked = marks.as_ref().map_or((&unmarked, None), |file| {
            (&file.marks[place], file.rows[place].meant(history.as_ref()))
        });
        let record = Record::new(&members[place], &findings, &contents, marked, &settings);
        (
            record,
            out.map(|_| Details::new(&findings, contents, &settings.rubric)),
        )
    })?;

    let report = Report::new(&settings, &roster, marks.as_ref(), upload.as_ref(), results);
    // Files come first, so that a reader who stalls the output cannot hold them up.
    let mut written = vec![Ok(marks
        .iter()
        .flat_map(|file| file.notes.clone())
        .chain(grader.notes())
        .collect())];
    if let (Some(folder), Some(history), Some(marks)) = (&mut folder, history, &marks) {
        let versions = marks.rows.iter().zip(&report.versions);
        let versions = versions.filter_map(|(row, version)| Some((row, version.as_deref()?)));
        written.push(
            folder
                .write(&report)
                .and_then(|notes| history.update(versions).map(|()| notes)),
        );
    }
    drop(folder);
    written.extend(args.write_other_files(&report));
    match args.format {
        Format::Text => terminal::show(&report, args.explain),
        Format::Json => json::show(&report),
    }
    let mut status = if report.all_pass() {
        Status::Fine
    } else {
        Status::Failed
    };
    for outcome in written {
        match outcome {
            Ok(notes) => notes.iter().for_each(|note| tell(note)),
            Err(error) => {
                output::report(&error);
                status = Status::BadInput;
            }
        }
    }
    Ok(status)
}

fn tell(note: &str) {
    output::note(&one_line(note));
}

impl Args {
    /// One file of the teacher's is the marks file. Several are merged into the output folder's.
    fn marks_files(&self) -> Vec<PathBuf> {
        let usual = self
            .out
            .iter()
            .filter(|_| self.marks.len() != 1)
            .map(|out| out.join(folder::MARKS));
        let mut files: Vec<PathBuf> = Vec::new();
        for path in usual.chain(self.marks.iter().cloned()) {
            files.extend(
                files
                    .iter()
                    .all(|known| real(known) != real(&path))
                    .then_some(path),
            );
        }
        files
    }

    fn marks_sources(&self) -> Result<Option<marks::Sources>, Error> {
        if let Some(missing) = self
            .marks
            .iter()
            .find(|path| self.marks.len() > 1 && !path.exists())
        {
            return Err(Error::new(format!(
                "--marks {}: there is no such file",
                missing.display()
            )));
        }
        let files = self.marks_files();
        let ledger = self.out.as_ref().map(|out| out.join(folder::LEDGER));
        Ok((!files.is_empty()).then_some(marks::Sources { files, ledger }))
    }

    fn settings(&self, rubric: Rubric, grader: &Grader<'_>) -> Settings {
        let mut teachers_flags = self.standards.file_flags();
        let marks = self.marks_files().into_iter();
        teachers_flags.extend(marks.flat_map(|path| ["--marks".to_owned(), argument(&path)]));
        let claim = || grader.judge().exhaustive_claim();
        Settings {
            exhaustive_claim: self.standards.exhaustive.then(claim).flatten(),
            out: self.out.as_deref().map(|out| argument(out).into()),
            flags: self.standards.flags(&rubric),
            teachers_flags,
            rubric,
        }
    }

    fn upload(&self, roster: &Roster, rubric: &Rubric) -> Result<Option<Upload>, Error> {
        let Some(out) = &self.out else {
            return Ok(None);
        };
        let gradebook = self.gradebook.as_deref();
        if let Some(file) = gradebook.filter(|file| Folder::would_replace(out, file)) {
            return Err(Error::new(format!(
                "--gradebook {}: replay writes that file; keep the gradebook somewhere else",
                file.display()
            )));
        }
        Upload::prepare(roster, gradebook, self.column.as_deref(), rubric)
    }

    fn roster(&self) -> Result<Roster, Error> {
        if let Some(out) = &self.out
            && self.classes.iter().any(|class| real(class) == real(out))
        {
            let out = out.display();
            return Err(Error::new(format!(
                "--out {out} is the class itself; give the reports a folder of their own"
            )));
        }
        let files = [
            &self.out,
            &self.gradebook,
            &self.junit,
            &self.gradescope,
            &self.standards.assignment.rubric,
        ];
        let files = files
            .into_iter()
            .flatten()
            .chain(&self.marks)
            .chain(&self.standards.running.profiles);
        let selection = Selection {
            paths: &self.paths,
            classes: &self.classes,
            command: &self.command,
            only: &self.only,
            teachers_files: files.map(PathBuf::as_path).collect(),
        };
        let roster = selection.roster()?;
        if self.gradescope.is_some() && roster.members.len() != 1 {
            let count = plural(roster.members.len(), "submission");
            return Err(Error::new(format!(
                "--gradescope writes the results of one submission, and there are {count}"
            )));
        }
        Ok(roster)
    }

    /// Tries every file, so that one that fails does not cost the others.
    fn write_other_files(&self, report: &Report<'_>) -> Vec<Result<Vec<String>, Error>> {
        let mut written = Vec::new();
        written.extend(
            self.junit
                .as_ref()
                .map(|path| junit::write(report, path).map(|()| Vec::new())),
        );
        if let (Some(path), Some((_, record))) = (&self.gradescope, report.entries().next()) {
            written.push(
                write_atomically(path, &gradescope::results(&record, report)).map(|()| Vec::new()),
            );
        }
        written
    }
}
