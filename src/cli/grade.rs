//! `replay grade`: judge submissions, score them and write the reports.

use std::ffi::OsString;
use std::path::PathBuf;

use super::standards::Standards;
use super::{Format, Status};
use crate::error::Error;
use crate::files::write_atomically;
use crate::games::GameId;
use crate::grade::class;
use crate::grade::judge::Judge;
use crate::grade::marks::{self, Marks};
use crate::grade::report::folder::{self, Folder};
use crate::grade::report::record::Record;
use crate::grade::report::{Report, Settings, gradescope, json, junit, terminal};
use crate::grade::roster::{Member, Selection, argument, real};
use crate::output;
use crate::program::run;
use crate::text::{one_line, plural};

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
    /// Write the class page, the CSV, each student's feedback and the marks file here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The teacher's marks and overrides, in CSV [default: marks.csv in the --out folder]
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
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

pub fn run(args: &Args) -> Result<Status, Error> {
    let (rubric, options) = args.standards.load(args.game)?;
    let members = args.members()?;
    let folder = args
        .out
        .as_ref()
        .map(|out| Folder::inspect(out, args.game))
        .transpose()?;
    folder.as_ref().map_or(Ok(()), Folder::claim)?;
    let marks = match args.marks_file() {
        Some(path) => {
            let loaded = marks::load(&path, &members, &rubric)?;
            loaded.notes.iter().for_each(|note| tell(note));
            loaded.marks
        }
        None => vec![Marks::default(); members.len()],
    };

    run::install_interrupt_handler();
    let judge = Judge::new(options);
    let mut teachers_flags = args.standards.file_flags();
    teachers_flags.extend(
        args.marks_file()
            .into_iter()
            .flat_map(|path| ["--marks".to_owned(), argument(&path)]),
    );
    let settings = Settings {
        exhaustive_claim: judge
            .exhaustive_claim()
            .filter(|_| args.standards.exhaustive),
        out: args.out.as_deref().map(|out| argument(out).into()),
        flags: args.standards.flags(&rubric),
        teachers_flags,
        rubric,
    };
    let processors = || std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.jobs.map_or_else(processors, usize::from);
    let results = class::grade(&judge, &members, jobs, |place, findings| {
        Record::new(&members[place], findings, &marks[place], &settings)
    })?;

    let report = Report::new(&settings, &members, results);
    // Files come first, so that a reader who stalls the output cannot hold them up.
    let written = args.write_files(&report, folder);
    match args.format {
        Format::Text => terminal::show(&report),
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
    fn marks_file(&self) -> Option<PathBuf> {
        self.marks
            .clone()
            .or_else(|| Some(self.out.as_ref()?.join(folder::MARKS)))
    }

    fn members(&self) -> Result<Vec<Member>, Error> {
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
            &self.marks,
            &self.junit,
            &self.gradescope,
            &self.standards.rubric,
        ];
        let files = files.into_iter().flatten().chain(&self.standards.profiles);
        let selection = Selection {
            paths: &self.paths,
            classes: &self.classes,
            command: &self.command,
            only: &self.only,
            teachers_files: files.map(PathBuf::as_path).collect(),
        };
        let members = selection.members()?;
        if self.gradescope.is_some() && members.len() != 1 {
            let count = plural(members.len(), "submission");
            return Err(Error::new(format!(
                "--gradescope writes the results of one submission, and there are {count}"
            )));
        }
        Ok(members)
    }

    /// Tries every file, so that one that fails does not cost the others.
    fn write_files(
        &self,
        report: &Report<'_>,
        folder: Option<Folder>,
    ) -> Vec<Result<Vec<String>, Error>> {
        let mut written = Vec::new();
        written.extend(folder.map(|folder| folder.write(report)));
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
