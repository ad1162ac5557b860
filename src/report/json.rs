//! The JSON report: one object, written one submission at a time.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::class::{Report, ResultCounts};
use crate::runner::Isolation;

/// Large enough that a class takes few writes, and small beside one record.
const BUFFER_BYTES: usize = 32 << 10;

#[derive(Serialize)]
struct JsonReport<'a> {
    game: &'static str,
    summary: &'a ResultCounts,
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
    let names = |places: &Vec<usize>| places.iter().map(name).collect();
    let json = JsonReport {
        game: report.settings.info().id,
        summary: &report.counts,
        unfinished: names(&report.unfinished),
        not_handed_in: report.upload.map_or(&[], |upload| &upload.not_handed_in),
        identical: report.identical.iter().map(names).collect(),
        isolation: report.isolation,
        warnings: report.warnings(),
        submissions: report,
    };
    serde_json::to_writer(&mut *out, &json)?;
    out.write_all(b"\n")
}

/// Prints it a buffer at a time, each cut between characters.
pub fn show(report: &Report<'_>) {
    struct Printer {
        buffer: String,
    }

    impl Write for Printer {
        // serde_json hands over whole characters.
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.buffer += &String::from_utf8_lossy(bytes);
            if self.buffer.len() > BUFFER_BYTES {
                self.flush()?;
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            crate::base::output::print(&std::mem::take(&mut self.buffer));
            Ok(())
        }
    }

    let mut printer = Printer {
        buffer: String::new(),
    };
    // The printer cannot fail: `output` keeps any failure for the exit status.
    let _ = write(report, &mut printer).and_then(|()| printer.flush());
}
