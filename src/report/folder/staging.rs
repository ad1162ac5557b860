//! Writes a run's reports beside the old ones, and then moves them into place. A run that is stopped
//! half way therefore leaves no half-written report.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::names::{EARLIER, GRADEBOOK, JSON, PAGE, UPLOAD_FEEDBACK, UPLOAD_GRADES};
use crate::report::class::Report;
use crate::report::feedback::{self, Scenarios};
use crate::report::record::{feedback_path, profile_path, scenario_path};
use crate::report::{feedback_zip, gradebook, html, json};

/// Reports in a temporary folder.
pub struct Staged<'a> {
    folder: &'a Path,
    pub files: BTreeSet<String>,
}

impl<'a> Staged<'a> {
    pub fn write_all(folder: &'a Path, report: &Report<'_>, page_id: &str) -> io::Result<Self> {
        let mut staged = Self {
            folder,
            files: BTreeSet::new(),
        };
        staged.write_with(PAGE, |out| html::write(report, page_id, out))?;
        staged.write_with(JSON, |out| json::write(report, out))?;
        staged.write(GRADEBOOK, gradebook::csv(report))?;
        if let Some(csv) = &report.grades_to_upload.csv {
            staged.write(UPLOAD_GRADES, csv)?;
        }
        if let Some(upload) = report.upload.filter(|upload| upload.has_feedback()) {
            staged.write_with(UPLOAD_FEEDBACK, |out| {
                feedback_zip::write(report, upload, out)
            })?;
        }
        for (member, record) in report.entries() {
            for fault in &record.faults {
                if let Some(scenario) = &fault.scenario {
                    staged.write(&scenario_path(member, &fault.rule), scenario)?;
                }
            }
            if let Some(draft) = &record.profile_draft {
                staged.write(&profile_path(member), draft)?;
            }
            let feedback = feedback::text(&record, report.settings, Scenarios::AsFiles);
            staged.write(&feedback_path(member), feedback)?;
        }
        Ok(staged)
    }

    fn write(&mut self, file: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_with(file, |out| out.write_all(contents.as_ref()))
    }

    fn write_with(
        &mut self,
        file: &str,
        fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> io::Result<()> {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        let mut out = BufWriter::new(File::create(path)?);
        self.files.insert(file.to_owned());
        fill(&mut out)?;
        out.flush()
    }

    /// Replaces the last run's files in `out`. If that run had submissions that this one lacks, its files
    /// are set aside and not removed, and their new folder is returned.
    pub fn move_into(
        &self,
        out: &Path,
        old_files: &BTreeSet<String>,
    ) -> io::Result<Option<PathBuf>> {
        let dropped = || old_files.difference(&self.files);
        let drops_someone = dropped().any(|file| file.ends_with("/feedback.txt"));
        let aside = if drops_someone {
            unused_earlier_folder(out)
        } else {
            None
        };
        for file in old_files.iter().filter(|file| out.join(file).is_file()) {
            if let Some(aside) = &aside {
                move_file(file, out, aside)?;
            } else if !self.files.contains(file) {
                fs::remove_file(out.join(file))?;
            }
        }
        for file in &self.files {
            move_file(file, self.folder, out)?;
        }
        let folders = dropped().flat_map(|file| Path::new(file).ancestors().skip(1));
        for folder in folders.filter(|folder| *folder != Path::new("")) {
            // This fails, rightly, for a folder that still holds something.
            let _ = fs::remove_dir(out.join(folder));
        }
        Ok(aside)
    }
}

fn unused_earlier_folder(out: &Path) -> Option<PathBuf> {
    let mut folders = (1..u32::MAX).map(|number| out.join(EARLIER).join(number.to_string()));
    folders.find(|folder| !folder.exists())
}

fn move_file(file: &str, from: &Path, to: &Path) -> io::Result<()> {
    let target = to.join(file);
    fs::create_dir_all(target.parent().unwrap_or(to))?;
    fs::rename(from.join(file), target)
}
