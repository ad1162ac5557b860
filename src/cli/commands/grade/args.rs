//! The arguments of `replay grade`, and the class, marks and gradebook that they name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ArgGroup;

use crate::base::error::Error;
use crate::base::text::plural;
use crate::classroom::marks;
use crate::classroom::paths::{path_argument, resolved_path};
use crate::classroom::roster::{Roster, Selection};
use crate::classroom::rubric::Rubric;
use crate::classroom::upload::Upload;
use crate::cli::flags::format::Format;
use crate::cli::flags::judging::JudgingFlags;
use crate::games::GameId;
use crate::report::folder::{self, Folder};

/// Each job builds and runs programs of its own, so a larger number is taken for a mistake.
const MOST_JOBS: i64 = 256;

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("submissions")
        .args(["paths", "classes", "command"])
        .required(true)
        .multiple(true),
    override_usage = "replay grade <GAME> [OPTIONS] <PATH>...\n       \
                      replay grade <GAME> [OPTIONS] --class <PATH>\n       \
                      replay grade <GAME> [OPTIONS] -- <COMMAND>..."
)]
pub struct Args {
    /// Grade by the rules of this game
    #[arg(ignore_case = true)]
    pub game: GameId,
    /// Grade each of these files, folders or zips as one submission
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Grade a command that speaks the grading protocol; it runs in a copy of the current folder
    #[arg(last = true, conflicts_with_all = ["paths", "classes"])]
    command: Vec<OsString>,
    /// Grade all the submissions in this folder or zip, such as a download from Canvas or Moodle
    #[arg(long = "class", value_name = "PATH")]
    classes: Vec<PathBuf>,
    /// Grade only the submission with this name; repeat this to name several
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// Grade this many submissions at once [default: one for each processor]
    #[arg(long, short, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_JOBS))]
    pub jobs: Option<u16>,
    /// Write the class page, the marks file, the feedback and the files to upload into this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Read the teacher's marks from this CSV file; repeat this for each marker [default: marks.csv
    /// in the --out folder]
    #[arg(long, value_name = "FILE")]
    marks: Vec<PathBuf>,
    /// Fill in a copy of this Canvas gradebook or Moodle grading worksheet
    #[arg(long, value_name = "FILE", requires = "out")]
    gradebook: Option<PathBuf>,
    /// Put the scores in the Canvas column that has this title
    #[arg(long, value_name = "TITLE", requires = "out", value_parser = parse_title)]
    column: Option<String>,
    /// Run every program again, instead of reusing the findings that are stored in the --out folder
    #[arg(long)]
    pub again: bool,
    /// Print every fault in full, and what replay learned about each console program, and how it knows
    #[arg(long)]
    pub explain: bool,
    /// Run programs as a user who owns no files; this needs root, which an autograder usually has
    #[arg(long)]
    pub other_user: bool,
    /// Print the results as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Also write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Also write the result of a single submission to this file, as Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    #[command(flatten)]
    pub judging: JudgingFlags,
}

fn parse_title(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" => Err("give the assignment's title"),
        title => Ok(title.to_owned()),
    }
}

impl Args {
    /// Finds the submissions to grade.
    pub fn roster(&self) -> Result<Roster, Error> {
        if let Some(out) = &self.out
            && self
                .classes
                .iter()
                .any(|class| resolved_path(class) == resolved_path(out))
        {
            return Err(Error::new(format!(
                "--out {} is the class itself; give the reports a folder of their own",
                out.display()
            )));
        }
        let selection = Selection {
            paths: &self.paths,
            classes: &self.classes,
            command: &self.command,
            only: &self.only,
            teachers_files: self.teachers_files(),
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

    /// The paths that the options name. They are not submissions, even if they lie among the class.
    fn teachers_files(&self) -> Vec<&Path> {
        let mut files: Vec<&PathBuf> = Vec::new();
        files.extend(&self.out);
        files.extend(&self.gradebook);
        files.extend(&self.junit);
        files.extend(&self.gradescope);
        files.extend(&self.judging.assignment.rubric);
        files.extend(&self.marks);
        files.extend(&self.judging.running.profiles);
        files.into_iter().map(PathBuf::as_path).collect()
    }

    /// Prepares the files for Canvas or Moodle, if there are to be any.
    pub fn upload(&self, roster: &Roster, rubric: &Rubric) -> Result<Option<Upload>, Error> {
        let Some(out) = &self.out else {
            return Ok(None);
        };
        let gradebook = self.gradebook.as_deref();
        if let Some(file) = gradebook
            && Folder::would_replace(out, file)
        {
            return Err(Error::new(format!(
                "--gradebook {}: replay writes that file; keep the gradebook somewhere else",
                file.display()
            )));
        }
        Upload::prepare(roster, gradebook, self.column.as_deref(), rubric)
    }

    /// Says where the marks are. Without `--marks` and `--out` there are none.
    pub fn marks_sources(&self) -> Result<Option<marks::Sources>, Error> {
        // A single marks file is started if it is missing, but files to merge have to exist.
        if self.marks.len() > 1
            && let Some(missing) = self.marks.iter().find(|path| !path.exists())
        {
            return Err(Error::new(format!(
                "--marks {}: there is no such file",
                missing.display()
            )));
        }
        let files = self.marks_files();
        if files.is_empty() {
            return Ok(None);
        }
        let ledger = self.out.as_ref().map(|out| out.join(folder::LEDGER));
        Ok(Some(marks::Sources { files, ledger }))
    }

    /// The first file gets everyone's marks. If `--marks` is given once, that is the teacher's own
    /// file. Otherwise it is the one in the output folder, into which the others are merged.
    fn marks_files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if self.marks.len() != 1
            && let Some(out) = &self.out
        {
            files.push(out.join(folder::MARKS));
        }
        for path in &self.marks {
            if !files
                .iter()
                .any(|listed| resolved_path(listed) == resolved_path(path))
            {
                files.push(path.clone());
            }
        }
        files
    }

    /// The arguments that name the rubric, the profiles and the marks, which students do not have.
    pub fn teachers_file_arguments(&self) -> Vec<String> {
        let mut arguments = self.judging.file_arguments();
        for path in self.marks_files() {
            arguments.extend(["--marks".to_owned(), path_argument(&path)]);
        }
        arguments
    }
}
