//! The zip of feedback that Canvas or Moodle hands out. A student is in it once the score is final.

use std::io::{self, Seek, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::class::Report;
use super::feedback::{self, Scenarios};
use crate::classroom::upload::{FeedbackPlace, Upload};

pub fn write(report: &Report<'_>, upload: &Upload, out: impl Write + Seek) -> io::Result<()> {
    let mut zip = ZipWriter::new(out);
    // The files are a few kilobytes each, and starting a compressor for each would slow every run.
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut put = |name: &str, text: &str| {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())
    };
    for (place, target) in upload.feedback.iter().enumerate() {
        let record = report
            .record(place)
            .filter(|record| record.final_score().is_some());
        match (target, record) {
            (Some(FeedbackPlace::File(name)), Some(record)) => {
                put(
                    name,
                    &feedback::text(&record, report.settings, Scenarios::InTheText),
                )?;
            }
            (Some(FeedbackPlace::Folder(folder)), Some(record)) => {
                let text = feedback::text(&record, report.settings, Scenarios::AsFiles);
                put(&format!("{folder}/feedback.txt"), &text)?;
                for fault in &record.faults {
                    if let Some(scenario) = &fault.scenario {
                        put(&format!("{folder}/{}.yaml", fault.rule), scenario)?;
                    }
                }
            }
            _ => {}
        }
    }
    zip.finish()?;
    Ok(())
}
