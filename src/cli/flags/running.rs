//! The options that say how someone's program is run: its profiles and its limits.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use crate::base::files::MEGABYTE;
use crate::runner::Limits;

/// From a hundredth of a second to a day. The range keeps out zero, and numbers that would overflow
/// a deadline.
const SECONDS: RangeInclusive<f64> = 0.01..=86_400.0;
/// A terabyte is as good as no limit, and its bytes are far from overflowing a `u64`.
const MOST_MEGABYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct RunningFlags {
    /// Read hints from this file on how to play console programs that replay cannot follow by
    /// itself; repeat this to give several
    #[arg(long = "profile", value_name = "FILE")]
    pub profiles: Vec<PathBuf>,
    /// Stop a program that makes no progress for this long [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<f64>,
    /// Stop a compiler that runs for this long [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    build_time_limit: Option<f64>,
    /// Let a program use this much memory [default: 512]
    #[arg(long, value_name = "MB", value_parser = megabytes_parser())]
    memory_limit: Option<u64>,
    /// Let a program print this much on each stream, and a little more for each request that it
    /// gets [default: 4]
    #[arg(long, value_name = "MB", value_parser = megabytes_parser())]
    output_limit: Option<u64>,
    /// Let a program write files of up to this size [default: 64]
    #[arg(long, value_name = "MB", value_parser = megabytes_parser())]
    file_size_limit: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    match text.parse() {
        Ok(seconds) if SECONDS.contains(&seconds) => Ok(seconds),
        _ => Err(format!(
            "give a number of seconds from {} to {}",
            SECONDS.start(),
            SECONDS.end()
        )),
    }
}

fn megabytes_parser() -> RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=MOST_MEGABYTES)
}

impl RunningFlags {
    pub fn limits(&self) -> Limits {
        let default = Limits::default();
        let duration = Duration::from_secs_f64;
        let bytes = |megabytes: u64| megabytes * MEGABYTE;
        Limits {
            time: self.time_limit.map_or(default.time, duration),
            build_time: self.build_time_limit.map_or(default.build_time, duration),
            memory: self.memory_limit.map_or(default.memory, bytes),
            output: self.output_limit.map_or(default.output, bytes),
            file_size: self.file_size_limit.map_or(default.file_size, bytes),
        }
    }

    /// The limits that the user gave, as arguments for another command.
    pub fn limit_arguments(&self) -> Vec<String> {
        fn flag_with(name: &str, value: Option<impl ToString>) -> Vec<String> {
            match value {
                Some(value) => vec![name.to_owned(), value.to_string()],
                None => Vec::new(),
            }
        }
        [
            flag_with("--time-limit", self.time_limit),
            flag_with("--build-time-limit", self.build_time_limit),
            flag_with("--memory-limit", self.memory_limit),
            flag_with("--output-limit", self.output_limit),
            flag_with("--file-size-limit", self.file_size_limit),
        ]
        .concat()
    }
}
