//! The flags that say how to judge and score, shared by `grade` and `gradescope`.

use std::path::PathBuf;
use std::time::Duration;

use crate::error::Error;
use crate::games::GameId;
use crate::grade::judge::{Homework, Options};
use crate::grade::roster::argument;
use crate::grade::rubric::Rubric;
use crate::program::console::profile::Profiles;
use crate::program::run::Limits;

const MOST_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Standards {
    /// Put every position to programs that speak the protocol
    #[arg(long)]
    pub exhaustive: bool,
    /// Weights, rows to mark, allowed imports and pinned readings, in YAML
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    /// Accept only this value of a reading (may be repeated; `replay rules` lists them)
    #[arg(long = "reading", value_name = "ID=VALUE")]
    readings: Vec<String>,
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
    /// Reads the rubric and the profiles. A reading pinned by a flag overrides the rubric's.
    pub fn load(&self, game: GameId) -> Result<(Rubric, Options), Error> {
        let mut rubric = match &self.rubric {
            Some(path) => Rubric::read(path, game)?,
            None => Rubric::standard(game),
        };
        let mut by_flag = Rubric::standard(game);
        for pin in &self.readings {
            let fail = |cause: &str| Error::new(format!("--reading {pin}: {cause}"));
            let (id, value) = pin
                .split_once('=')
                .ok_or_else(|| fail("write it as ID=VALUE"))?;
            let earlier = by_flag.pinned.0;
            (by_flag.pin(id, value).and_then(|()| rubric.pin(id, value)))
                .map_err(|cause| fail(&cause))?;
            if earlier
                .iter()
                .zip(by_flag.pinned.0)
                .any(|(old, new)| old.is_some() && *old != new)
            {
                return Err(fail("an earlier --reading pins another value"));
            }
        }
        let usual = Limits::default();
        let time = |given: Option<f64>, usual| given.map_or(usual, Duration::from_secs_f64);
        let size = |given: Option<u64>, usual| given.map_or(usual, |megabytes| megabytes << 20);
        let options = Options {
            game,
            exhaustive: self.exhaustive,
            pinned: rubric.pinned,
            homework: Homework {
                house: game.info().house,
                players: None,
            },
            limits: Limits {
                time: time(self.time_limit, usual.time),
                build_time: time(self.build_time_limit, usual.build_time),
                memory: size(self.memory_limit, usual.memory),
                output: size(self.output_limit, usual.output),
                file_size: size(self.file_size_limit, usual.file_size),
            },
            profiles: Profiles::load(&self.profiles)?,
        };
        Ok((rubric, options))
    }

    /// The flags that name no file, with the rubric's pins among them.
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
        let valued = (rubric.pins().map(|pin| ("--reading", pin)))
            .chain(
                times
                    .into_iter()
                    .filter_map(|(flag, value)| Some((flag, value?.to_string()))),
            )
            .chain(
                sizes
                    .into_iter()
                    .filter_map(|(flag, value)| Some((flag, value?.to_string()))),
            );
        let exhaustive = self.exhaustive.then(|| "--exhaustive".to_owned());
        exhaustive
            .into_iter()
            .chain(valued.flat_map(|(flag, value)| [flag.to_owned(), value]))
            .collect()
    }

    /// The flags that name the rubric and the profiles.
    pub fn file_flags(&self) -> Vec<String> {
        let rubric = self.rubric.iter().map(|path| ("--rubric", path));
        let files = rubric.chain(self.profiles.iter().map(|path| ("--profile", path)));
        files
            .flat_map(|(flag, path)| [flag.to_owned(), argument(path)])
            .collect()
    }
}
