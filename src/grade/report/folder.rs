//! The output folder. It always describes one run: files of an earlier run are replaced, removed,
//! or set aside, and a file that `replay` did not write is never touched.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::record::{feedback_path, profile_path, scenario_path};
use super::{Report, feedback, gradebook, html, json};
use crate::error::Error;
use crate::files::write_atomically;
use crate::games::GameId;
use crate::grade::roster::MANIFEST;

/// Marks a folder as ours, and lists what the last run wrote there.
const PAGE: &str = "index.html";
const GRADEBOOK: &str = "grades.csv";
pub const MARKS: &str = "marks.csv";
const JSON: &str = "results.json";
const EARLIER: &str = "earlier";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Manifest {
    game: String,
    files: BTreeSet<String>,
}

pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
}

impl Folder {
    /// Checks, before any grading, that writing here will lose nothing.
    pub fn inspect(path: &Path, game: GameId) -> Result<Self, Error> {
        let fail = |cause: String| Err(Error::new(format!("--out {}: {cause}", path.display())));
        if path.exists() && !path.is_dir() {
            return fail("this is a file, and a folder is needed".to_owned());
        }
        let stored = fs::read(path.join(MANIFEST)).ok();
        let stored = stored.and_then(|bytes| serde_json::from_slice::<Manifest>(&bytes).ok());
        let game = game.info().id.to_owned();
        let mut names = [PAGE, GRADEBOOK, JSON, "feedback", "drafts"].into_iter();
        let mut manifest = match (stored, names.find(|name| path.join(name).exists())) {
            (Some(stored), _) if stored.game != game => {
                return fail(format!(
                    "it holds results and marks for {}; choose another folder",
                    stored.game
                ));
            }
            (Some(stored), _) => stored,
            (None, Some(name)) => {
                return fail(format!(
                    "it holds a {name} that replay did not write; choose another folder"
                ));
            }
            (None, None) => Manifest {
                game,
                files: BTreeSet::new(),
            },
        };
        let is_inside = |file: &String| {
            Path::new(file)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        };
        manifest.files.retain(is_inside);
        Ok(Self {
            path: path.to_owned(),
            manifest,
        })
    }

    /// Makes the folder, so that a place that cannot be written is found before the grading.
    pub fn claim(&self) -> Result<(), Error> {
        let json =
            serde_json::to_vec(&self.manifest).map_err(|error| Error::new(error.to_string()))?;
        write_atomically(&self.path.join(MANIFEST), &json)
    }

    /// Writes every report, and gives what to tell the teacher.
    pub fn write(mut self, report: &Report<'_>) -> Result<Vec<String>, Error> {
        let path = self.path.clone();
        if report.finished() == 0 {
            return Ok(vec![format!(
                "Nothing was graded, so the reports in {} are unchanged.",
                path.display()
            )]);
        }
        let failed = |error: io::Error| Error::io("write the reports in", &path, &error);
        let stage = tempfile::Builder::new()
            .prefix(".replay-")
            .tempdir_in(&path)
            .map_err(failed)?;
        let files = stage_all(stage.path(), report).map_err(failed)?;

        let old = self.manifest.files.clone();
        // Until the swap is over, both runs' files are ours.
        self.manifest.files.extend(files.iter().cloned());
        self.claim()?;
        let aside = swap(&path, stage.path(), &old, &files).map_err(failed)?;
        self.manifest.files = files;
        self.claim()?;
        let page = path.join(PAGE);
        let wrote = format!(
            "Wrote {}, with {GRADEBOOK} and feedback/ beside it.",
            page.display()
        );
        let moved = aside.map(|aside| {
            format!(
                "The last run had submissions that this one lacks, so its reports are now in {}.",
                aside.display()
            )
        });
        Ok(moved.into_iter().chain([wrote]).collect())
    }
}

/// Moves the staged files in. If the last run had submissions that this one lacks, its files are
/// set aside, and their new folder is returned.
fn swap(
    path: &Path,
    stage: &Path,
    old: &BTreeSet<String>,
    new: &BTreeSet<String>,
) -> io::Result<Option<PathBuf>> {
    let drops_someone = old
        .difference(new)
        .any(|file| file.ends_with("/feedback.txt"));
    let mut numbered = (1..u32::MAX).map(|number| path.join(EARLIER).join(number.to_string()));
    let aside = numbered
        .find(|folder| !folder.exists())
        .filter(|_| drops_someone);
    for file in old.iter().filter(|file| path.join(file).is_file()) {
        match &aside {
            Some(aside) => relocate(file, path, aside)?,
            None if new.contains(file) => {}
            None => fs::remove_file(path.join(file))?,
        }
    }
    for file in new {
        relocate(file, stage, path)?;
    }
    let folders = old
        .difference(new)
        .flat_map(|file| Path::new(file).ancestors().skip(1));
    for folder in folders.filter(|folder| *folder != Path::new("")) {
        // This fails, rightly, for a folder that still holds something.
        let _ = fs::remove_dir(path.join(folder));
    }
    Ok(aside)
}

fn relocate(file: &str, from: &Path, to: &Path) -> io::Result<()> {
    let target = to.join(file);
    fs::create_dir_all(target.parent().unwrap_or(to))?;
    fs::rename(from.join(file), target)
}

/// Writes all files under `stage`, and gives their paths from there.
fn stage_all(stage: &Path, report: &Report<'_>) -> io::Result<BTreeSet<String>> {
    let mut files = BTreeSet::new();
    let mut put = |file: String, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        let path = stage.join(&file);
        fs::create_dir_all(path.parent().unwrap_or(stage))?;
        let mut out = BufWriter::new(File::create(path)?);
        files.insert(file);
        fill(&mut out).and_then(|()| out.flush())
    };
    put(PAGE.to_owned(), &|out| html::write(report, out))?;
    put(JSON.to_owned(), &|out| json::write(report, out))?;
    put(GRADEBOOK.to_owned(), &|out| {
        out.write_all(&gradebook::csv(report))
    })?;
    for (member, record) in report.entries() {
        let feedback = feedback::text(&record, report.settings);
        let scenarios = (record.faults.iter()).filter_map(|fault| {
            Some((scenario_path(member, &fault.rule), fault.scenario.as_ref()?))
        });
        let draft = record
            .profile_draft
            .as_ref()
            .map(|draft| (profile_path(member), draft));
        for (file, text) in scenarios
            .chain(draft)
            .chain([(feedback_path(member), &feedback)])
        {
            put(file, &|out| out.write_all(text.as_bytes()))?;
        }
    }
    Ok(files)
}
