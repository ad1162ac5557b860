//! The JSON report: one object, written one submission at a time.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Report, Tally};
use crate::runner::Isolation;

#[derive(Serialize)]
struct Class<'a> {
    game: &'static str,
    summary: &'a Tally,
    /// The names of those that an interruption left without a result.
    unfinished: Vec<&'a str>,
    /// The names of those in the gradebook who have no submission.
    not_handed_in: &'a [String],
    /// Groups of names whose source is identical.
    identical: Vec<Vec<&'a str>>,
    isolation: Isolation,
    warnings: Vec<String>,
    #[serde(serialize_with = "records")]
    submissions: &'a Report<'a>,
}

fn records<S: Serializer>(report: &&Report<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(report.entries().map(|(_, record)| record))
}

pub fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let name = |&place: &usize| report.members[place].submission.name.as_str();
    let class = Class {
        game: report.settings.info().id,
        summary: &report.tally,
        unfinished: report.unfinished.iter().map(name).collect(),
        not_handed_in: report.upload.map_or(&[], |upload| &upload.not_handed_in),
        identical: (report.identical.iter())
            .map(|group| group.iter().map(name).collect())
            .collect(),
        isolation: report.isolation,
        warnings: report.warnings(),
        submissions: report,
    };
    serde_json::to_writer(&mut *out, &class)?;
    out.write_all(b"\n")
}

/// Prints it a buffer at a time, each cut between characters.
pub fn show(report: &Report<'_>) {
    struct Printer(String);

    impl Write for Printer {
        // serde_json hands over whole characters.
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += &String::from_utf8_lossy(bytes);
            if self.0.len() > 1 << 15 {
                self.flush()?;
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            crate::base::output::print(&std::mem::take(&mut self.0));
            Ok(())
        }
    }

    let mut printer = Printer(String::new());
    // The printer cannot fail: `output` keeps any failure for the exit status.
    let _ = write(report, &mut printer).and_then(|()| printer.flush());
}
