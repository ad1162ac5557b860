//! The flags that say how someone's program is run.

use std::path::PathBuf;
use std::time::Duration;

use crate::runner::Limits;

const MOST_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
pub struct Running {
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

impl Running {
    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        let time = |given: Option<f64>, usual| given.map_or(usual, Duration::from_secs_f64);
        let size = |given: Option<u64>, usual| given.map_or(usual, |megabytes| megabytes << 20);
        Limits {
            time: time(self.time_limit, usual.time),
            build_time: time(self.build_time_limit, usual.build_time),
            memory: size(self.memory_limit, usual.memory),
            output: size(self.output_limit, usual.output),
            file_size: size(self.file_size_limit, usual.file_size),
        }
    }

    /// The limits that were given, as words of a command.
    pub fn limit_flags(&self) -> Vec<String> {
        let given = [
            ("--time-limit", self.time_limit.map(|it| it.to_string())),
            (
                "--build-time-limit",
                self.build_time_limit.map(|it| it.to_string()),
            ),
            ("--memory-limit", self.memory_limit.map(|it| it.to_string())),
            ("--output-limit", self.output_limit.map(|it| it.to_string())),
            (
                "--file-size-limit",
                self.file_size_limit.map(|it| it.to_string()),
            ),
        ];
        let words = |(flag, value): (&str, Option<String>)| Some([flag.to_owned(), value?]);
        given.into_iter().filter_map(words).flatten().collect()
    }
}
