//! The output folder. It always describes one run: files of an earlier run are replaced, removed,
//! or set aside, and a file that `replay` did not write is never touched.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::record::{feedback_path, profile_path, scenario_path};
use super::{Report, feedback, gradebook, html, json, zip};
use crate::base::error::Error;
use crate::base::files::{TEMPORARY, clear_leftovers, read_plain, write_atomically};
use crate::classroom::roster::{MANIFEST, real};
use crate::games::GameId;

const PAGE: &str = "index.html";
const GRADEBOOK: &str = "grades.csv";
pub const MARKS: &str = "marks.csv";
const JSON: &str = "results.json";
const UPLOAD_GRADES: &str = "upload/grades.csv";
const UPLOAD_FEEDBACK: &str = "upload/feedback.zip";
const EARLIER: &str = "earlier";
pub const FINDINGS: &str = ".replay-findings";
pub const LEDGER: &str = ".replay-marks";
pub const HISTORY: &str = ".replay-versions";

/// Marks a folder as ours, and lists what the last run wrote there.
#[derive(Default, Serialize, Deserialize)]
struct Manifest {
    game: String,
    #[serde(default)]
    files: BTreeSet<String>,
    /// Tells this folder's class page from others, in the browser's storage.
    #[serde(default)]
    id: String,
}

pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
    /// The system lets go of it when this run ends, however it ends.
    _lock: Option<File>,
}

impl Manifest {
    /// If the file is damaged or gone, the JSON report still shows that the folder is ours.
    fn read(folder: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct Reported {
            game: String,
            submissions: Vec<serde_json::Value>,
        }

        let stored = read_plain(&folder.join(MANIFEST));
        let stored = stored.and_then(|bytes| serde_json::from_slice::<Self>(&bytes).ok());
        if let Some(stored) = stored.filter(|stored| GameId::parse(&stored.game).is_some()) {
            return Some(stored);
        }
        let report: Reported = serde_json::from_slice(&read_plain(&folder.join(JSON))?).ok()?;
        let own_files = report.submissions.iter().flat_map(|record| {
            let faults = record["faults"].as_array().into_iter().flatten();
            let scenarios = faults.map(|fault| &fault["scenario_file"]);
            let feedback = scenarios
                .chain([&record["feedback_file"]])
                .map(|it| (it, "feedback/"));
            feedback.chain([(&record["profile_file"], "drafts/")])
        });
        let own_files = own_files.filter_map(|(path, start)| {
            let path = path.as_str()?;
            Some(path[path.rfind(start)?..].to_owned())
        });
        let fixed = [PAGE, GRADEBOOK, JSON, UPLOAD_GRADES, UPLOAD_FEEDBACK].map(str::to_owned);
        Some(Self {
            files: own_files.chain(fixed).collect(),
            game: report.game,
            id: String::new(),
        })
    }
}

const LOCK: &str = ".replay-lock";

impl Folder {
    /// Takes the folder for this run, and checks before any grading that it can be written and that
    /// writing will lose nothing.
    pub fn open(path: &Path, game: GameId, has_upload: bool) -> Result<Self, Error> {
        let fail = |cause: &str| Err(Error::new(format!("--out {}: {cause}", path.display())));
        if path.exists() && !path.is_dir() {
            return fail("this is a file, and a folder is needed");
        }
        fs::create_dir_all(path).map_err(|error| Error::io("write", path, &error))?;
        // Windows cannot lock a folder.
        let lock = if cfg!(windows) {
            File::create(path.join(LOCK))
        } else {
            File::open(path)
        }
        .ok();
        // Any other error is from a file system that has no locks.
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return fail("it is in use by another run of replay; wait for that one, or stop it");
        }
        let game = game.info().id.to_owned();
        let stored = Manifest::read(path);
        let mut needed = Vec::new();
        if stored.is_none() && !path.join(MANIFEST).exists() {
            needed.extend([PAGE, GRADEBOOK, JSON, "feedback", "drafts"]);
        }
        if has_upload && (stored.is_some() || !needed.is_empty()) {
            needed.extend([UPLOAD_GRADES, UPLOAD_FEEDBACK]);
        }
        let mut manifest = stored.unwrap_or_else(|| Manifest {
            game: game.clone(),
            ..Manifest::default()
        });
        let is_foreign = |name: &&str| path.join(name).exists() && !manifest.files.contains(*name);
        if manifest.game != game {
            let other = manifest.game;
            return fail(&format!(
                "it holds results and marks for {other}; choose another folder"
            ));
        } else if let Some(name) = needed.into_iter().find(is_foreign) {
            return fail(&format!(
                "it holds a {name} that replay did not write; choose another folder"
            ));
        }
        let is_inside = |file: &String| {
            Path::new(file)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        };
        manifest.files.retain(is_inside);
        if manifest.id.is_empty() {
            manifest.id = format!("{:016x}", RandomState::new().hash_one(path));
        }
        clear_leftovers(path);
        let folder = Self {
            path: path.to_owned(),
            manifest,
            _lock: lock,
        };
        folder.claim()?;
        Ok(folder)
    }

    fn claim(&self) -> Result<(), Error> {
        let json =
            serde_json::to_vec(&self.manifest).map_err(|error| Error::new(error.to_string()))?;
        write_atomically(&self.path.join(MANIFEST), &json)
    }

    /// Whether a run would replace this file of the teacher's.
    pub fn would_replace(out: &Path, file: &Path) -> bool {
        [GRADEBOOK, UPLOAD_GRADES]
            .iter()
            .any(|ours| real(&out.join(ours)) == real(file))
    }

    /// Writes every report, and gives what to tell the teacher.
    pub fn write(&mut self, report: &Report<'_>) -> Result<Vec<String>, Error> {
        let path = self.path.clone();
        if report.finished() == 0 {
            return Ok(vec![format!(
                "Nothing was graded, so the reports in {} are unchanged.",
                path.display()
            )]);
        }
        let failed = |error: io::Error| Error::io("write the reports in", &path, &error);
        let stage = tempfile::Builder::new()
            .prefix(TEMPORARY)
            .tempdir_in(&path)
            .map_err(failed)?;
        let files = stage_all(stage.path(), report, &self.manifest.id).map_err(failed)?;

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
        let uploads = [UPLOAD_GRADES, UPLOAD_FEEDBACK].into_iter();
        let uploads = uploads.filter(|file| self.manifest.files.contains(*file));
        let uploads = crate::base::text::join(
            uploads.map(|file| path.join(file).display().to_string()),
            " and ",
        );
        let uploads = (report.has_final_score && !uploads.is_empty())
            .then(|| format!("To upload: {uploads}."));
        let moved = aside.map(|aside| {
            format!(
                "The last run had submissions that this one lacks, so its reports are now in {}.",
                aside.display()
            )
        });
        Ok(moved.into_iter().chain([wrote]).chain(uploads).collect())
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
fn stage_all(stage: &Path, report: &Report<'_>, id: &str) -> io::Result<BTreeSet<String>> {
    let mut files = BTreeSet::new();
    let mut put = |file: String, fill: &dyn Fn(&mut BufWriter<File>) -> io::Result<()>| {
        let path = stage.join(&file);
        fs::create_dir_all(path.parent().unwrap_or(stage))?;
        let mut out = BufWriter::new(File::create(path)?);
        files.insert(file);
        fill(&mut out).and_then(|()| out.flush())
    };
    put(PAGE.to_owned(), &|out| html::write(report, id, out))?;
    put(JSON.to_owned(), &|out| json::write(report, out))?;
    put(GRADEBOOK.to_owned(), &|out| {
        out.write_all(&gradebook::csv(report))
    })?;
    if let Some(csv) = &report.filled.csv {
        put(UPLOAD_GRADES.to_owned(), &|out| out.write_all(csv))?;
    }
    if let Some(upload) = report.upload.filter(|upload| upload.has_feedback()) {
        put(UPLOAD_FEEDBACK.to_owned(), &|out| {
            zip::write(report, upload, out)
        })?;
    }
    for (member, record) in report.entries() {
        let feedback = feedback::text(&record, report.settings, true);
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
