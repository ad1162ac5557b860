//! The flags that say how to judge and score, shared by `grade` and `gradescope`.

use std::path::PathBuf;
use std::time::Duration;

use super::assignment::AssignmentArgs;
use crate::error::Error;
use crate::games::GameId;
use crate::grade::judge::Options;
use crate::grade::roster::argument;
use crate::grade::rubric::Rubric;
use crate::program::console::profile::Profiles;
use crate::program::run::Limits;

const MOST_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Standards {
    /// Try every position, or every pair of rolls, and not a sample of them
    #[arg(long)]
    pub exhaustive: bool,
    #[command(flatten)]
    pub assignment: AssignmentArgs,
    /// Patterns for console programs that cannot be followed unaided (may be repeated)
    #[arg(long = "profile", value_name = "FILE")]
    pub profiles: Vec<PathBuf>,
    /// How long a program may go without progress [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// How long a compiler may take [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    build_time_limit: Option<f64>,
    /// The memory that a program may use [default: 512]
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    memory_limit: Option<u64>,
    /// What a program may print on each stream, beyond an allowance for each request [default: 4]
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    output_limit: Option<u64>,
    /// The largest file that a program may write [default: 64]
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    file_size_limit: Option<u64>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.01..=MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0.01 to {MOST_SECONDS}"))
}

fn megabytes() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1 << 20)
}

impl Standards {
    /// Reads the rubric and the profiles.
    pub fn load(&self, game: GameId) -> Result<(Rubric, Options), Error> {
        let rubric = self.assignment.load(game)?;
        let set = &rubric.assignment;
        let usual = Limits::default();
        let time = |given: Option<f64>, usual| given.map_or(usual, Duration::from_secs_f64);
        let size = |given: Option<u64>, usual| given.map_or(usual, |megabytes| megabytes << 20);
        let options = Options {
            game,
            exhaustive: self.exhaustive,
            pinned: set.pinned,
            homework: set.homework,
            functions: set.functions.clone(),
            limits: Limits {
                time: time(self.time_limit, usual.time),
                build_time: time(self.build_time_limit, usual.build_time),
                memory: size(self.memory_limit, usual.memory),
                output: size(self.output_limit, usual.output),
                file_size: size(self.file_size_limit, usual.file_size),
            },
            profiles: Profiles::load(&self.profiles)?,
        };
        (options.check_sweep()).map_err(|why| Error::new(format!("--exhaustive: {why}")))?;
        Ok((rubric, options))
    }

    /// The flags that name no file, with the rubric's pins and house rules among them.
    pub fn flags(&self, rubric: &Rubric) -> Vec<String> {
        let times = [
            ("--time-limit", self.time_limit),
            ("--build-time-limit", self.build_time_limit),
        ];
        let sizes = [
            ("--memory-limit", self.memory_limit),
            ("--output-limit", self.output_limit),
            ("--file-size-limit", self.file_size_limit),
        ];
        let times = times.map(|(flag, value)| Some((flag, value?.to_string())));
        let sizes = sizes.map(|(flag, value)| Some((flag, value?.to_string())));
        let valued = times.into_iter().chain(sizes).flatten();
        let exhaustive = self.exhaustive.then(|| "--exhaustive".to_owned());
        exhaustive
            .into_iter()
            .chain(rubric.assignment.flags())
            .chain(valued.flat_map(|(flag, value)| [flag.to_owned(), value]))
            .collect()
    }

    /// The flags that name the rubric and the profiles.
    pub fn file_flags(&self) -> Vec<String> {
        let rubric = self.assignment.rubric.iter().map(|path| ("--rubric", path));
        let files = rubric.chain(self.profiles.iter().map(|path| ("--profile", path)));
        files
            .flat_map(|(flag, path)| [flag.to_owned(), argument(path)])
            .collect()
    }
}
