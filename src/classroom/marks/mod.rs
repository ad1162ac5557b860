//! The teacher's marks: spreadsheets with a row for each submission, merged so that none is ever lost.
//!
//! A `File`'s cells are entries in a `Register`, one for each mark. The `Stamp` in each row says which
//! entries the row held when it was written, and the `Ledger` keeps the registers from run to run.

mod field;
mod file;
mod history;
mod ledger;
mod owner;
mod register;
mod rows;
mod stamp;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use self::field::Field;
use self::file::{File, Unstamped};
pub use self::history::History;
use self::history::Typed;
use self::ledger::{Account, Ledger};
use self::owner::{Owner, relative};
pub use self::register::Register;
use self::rows::{Class, has_marks};
use self::stamp::Stamp;
use super::headings::{COMMENT, NAME, SCORE, STAMP, VERSION};
use super::roster::Roster;
use super::rubric::{Rubric, rounded};
use super::sheet::{Sheet, unguarded};
use crate::base::error::Error;
use crate::base::text::{digest, listed};

/// What the teacher has said of one submission.
#[derive(Debug, Clone, Default)]
pub struct Marks {
    /// By rubric row, rule id or scenario.
    pub points: BTreeMap<String, f64>,
    pub score: Option<f64>,
    pub comment: Option<String>,
    pub unsettled: Vec<Unsettled>,
}

/// A mark on which two markers disagree, or that was out of another number than it is now.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unsettled {
    pub mark: String,
    /// As in "8 or 5", or "8 out of 10".
    pub given: String,
    pub max_points: f64,
}

/// Where the marks of a run are.
pub struct Sources {
    /// The first gets a row for every submission. It is started if it is not there.
    pub files: Vec<PathBuf>,
    /// Without one, several files are merged for this run only.
    pub ledger: Option<PathBuf>,
}

pub struct MarksFile {
    pub path: PathBuf,
    /// All of it, since the class page writes it again.
    pub sheet: Sheet,
    /// These three have an item for each member.
    pub marks: Vec<Marks>,
    pub rows: Vec<Typed>,
    /// The key of its account, and its registers by tag.
    pub accounts: Vec<(String, BTreeMap<String, Register>)>,
    /// What the teacher should know of the files.
    pub notes: Vec<String>,
}

/// Reads and merges the marks, and writes the files back. This comes before the grading, so a bad
/// mark costs no wait and marks typed meanwhile are not overwritten.
pub fn load(sources: &Sources, roster: &Roster, rubric: &Rubric) -> Result<MarksFile, Error> {
    let mut notes = Vec::new();
    let fields = Field::all(rubric);
    let members = &roster.members;
    let folder = sources.files[0]
        .parent()
        .filter(|folder| folder != &Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    let from_folder = |path: &Path| relative(path, folder).to_string_lossy().into_owned();
    let owners = Owner::of_each(members, folder);
    let ledger = sources
        .ledger
        .as_deref()
        .map(|path| Ledger::read(path, &mut notes));
    let mut ledger = ledger.transpose()?.unwrap_or_default();
    let places: Vec<String> = members
        .iter()
        .map(|it| from_folder(&it.submission.path))
        .collect();
    let accounts = ledger.open(&owners, &places, folder);
    let keys = accounts
        .iter()
        .map(|&account| ledger.accounts[account].key.clone());
    let class = Class {
        members,
        owners: &owners,
        keys: keys.collect(),
        folder,
    };

    let mut files: Vec<(File, Vec<Option<Stamp>>)> = Vec::new();
    for path in &sources.files {
        let file = File::read(path, &class, &fields, &mut notes)?;
        let content = file
            .as_read
            .as_ref()
            .filter(|_| file.sheet.column(STAMP).is_none());
        let unstamped = Unstamped {
            source: &from_folder(path),
            can_remove: !files.is_empty(),
            is_known_copy: content.is_some_and(|bytes| {
                !ledger
                    .unstamped_files
                    .insert(digest(bytes)[..16].to_owned())
            }),
        };
        let columns = file.columns(&fields);
        let marks_of =
            |ledger: &Ledger, member: usize| Marks::of(&ledger.accounts[accounts[member]], &fields);
        let before: Vec<Marks> = (0..members.len())
            .map(|member| marks_of(&ledger, member))
            .collect();
        let enter = |(row, &account): (&Option<usize>, &usize)| {
            row.map(|row| file.enter(row, &columns, &mut ledger.accounts[account], unstamped))
                .transpose()
        };
        let stamps = file
            .rows
            .iter()
            .zip(&accounts)
            .map(enter)
            .collect::<Result<_, _>>()?;
        let altered = (0..members.len()).filter(|&member| {
            content.is_some() && !marks_of(&ledger, member).keeps(&before[member])
        });
        let altered: Vec<_> = altered.map(|member| &members[member].label).collect();
        notes.extend((!altered.is_empty()).then(|| {
            format!(
                "{} has no {STAMP} to tell its age by, and has changed earlier marks for {}.",
                path.display(),
                listed(altered)
            )
        }));
        notes.extend(note_on_spare_rows(&file, roster, &fields));
        files.push((file, stamps));
    }

    let shows_all = sources.ledger.is_some() || files.len() == 1;
    for (place, (file, stamps)) in files.iter_mut().enumerate() {
        let is_merged = place == 0 && shows_all;
        if is_merged {
            file.complete(&class, rubric);
        }
        let source = from_folder(&file.path);
        let mut lacking = Vec::new();
        for (member, stamp) in stamps.iter_mut().enumerate() {
            let Some(row) = file.rows[member] else {
                continue;
            };
            let account = &mut ledger.accounts[accounts[member]];
            let stamp = stamp.get_or_insert_with(|| Stamp {
                owner: account.key.clone(),
                ..Stamp::default()
            });
            if is_merged {
                let label = &members[member].label;
                let names = file.show(row, &fields, account, stamp).into_iter();
                lacking.extend(names.map(|name| format!("{name} for {label}")));
            }
            file.put_stamp(row, stamp);
            let held = stamp
                .words
                .iter()
                .map(|(tag, word)| (tag.clone(), word.seen()));
            account
                .last_read
                .entry(source.clone())
                .or_default()
                .extend(held);
        }
        let path = file.path.display();
        if file.as_read.is_none() {
            notes.push(format!("Started {path}, for your marks and overrides."));
        } else if !lacking.is_empty() && sources.files.len() == 1 {
            notes.push(format!("{path} is older than marks that were read before: {}. Those are kept, and are now in it. To change one, open the file anew.", listed(lacking)));
        }
    }
    // The ledger comes first: a stamp must never name an entry that only a lost write knew.
    if let Some(path) = &sources.ledger {
        ledger.write(path)?;
    }
    files.iter().try_for_each(|(file, _)| file.write())?;

    let (home, _) = files.swap_remove(0);
    let accounts: Vec<&Account> = accounts
        .iter()
        .map(|&account| &ledger.accounts[account])
        .collect();
    let marks: Vec<Marks> = accounts
        .iter()
        .map(|account| Marks::of(account, &fields))
        .collect();
    let version = fields.iter().find(|field| field.name == VERSION);
    let typed = |member: usize| Typed {
        owner: owners[member].key(),
        row: home.rows[member].unwrap_or_default(),
        marks: (!marks[member].is_blank()).then(|| marks[member].digest()),
        version: version
            .and_then(|field| Some(field.cell(accounts[member].marks.get(&field.tag)?)))
            .unwrap_or_default(),
    };
    Ok(MarksFile {
        rows: (0..members.len()).map(typed).collect(),
        accounts: accounts
            .iter()
            .map(|it| (it.key.clone(), it.marks.clone()))
            .collect(),
        path: home.path,
        sheet: home.sheet,
        marks,
        notes,
    })
}

/// Marks left over while a newcomer has none may be that student's, under an older name. In a whole
/// class, they may also be for someone who handed in nothing.
fn note_on_spare_rows(file: &File, roster: &Roster, fields: &[Field]) -> Option<String> {
    let is_whole =
        roster.passed_over.is_empty() && roster.members.iter().all(|it| it.class.is_some());
    let sheet = &file.sheet;
    let rows = sheet.rows.iter().enumerate();
    let spare = rows
        .filter(|(place, row)| !file.rows.contains(&Some(*place)) && has_marks(sheet, row, fields));
    let names: Vec<&str> = spare.map(|(_, row)| row.get(sheet.column(NAME))).collect();
    (!names.is_empty() && (is_whole || file.rows.contains(&None))).then(|| {
        format!(
            "{}: the marks for {} belong to no submission of this run; they are kept",
            file.path.display(),
            listed(names)
        )
    })
}

impl Marks {
    fn of(account: &Account, fields: &[Field]) -> Self {
        let mut marks = Self::default();
        for (field, register) in fields
            .iter()
            .filter_map(|field| Some((field, account.marks.get(&field.tag)?)))
        {
            let cell = field.cell(register);
            match (field.worth, cell.parse::<f64>()) {
                _ if cell.is_empty() => {}
                (None, _) if field.name == COMMENT => marks.comment = Some(unguarded(&cell)),
                (None, _) => {}
                (Some(_), Ok(score)) if field.name == SCORE => marks.score = Some(score),
                (Some(worth), Ok(points)) => {
                    // The full mark as it is shown stands for the unrounded weight.
                    let points = if points == rounded(worth) {
                        worth
                    } else {
                        points
                    };
                    marks.points.insert(field.name.clone(), points);
                }
                (Some(worth), Err(_)) => marks.unsettled.push(Unsettled {
                    mark: field.name.clone(),
                    given: cell,
                    max_points: rounded(worth),
                }),
            }
        }
        marks
    }

    fn keeps(&self, earlier: &Self) -> bool {
        earlier
            .points
            .iter()
            .all(|(name, points)| self.points.get(name) == Some(points))
            && earlier.score.is_none_or(|_| self.score == earlier.score)
    }

    fn is_blank(&self) -> bool {
        self.points.is_empty() && self.score.is_none() && self.comment.is_none()
    }

    /// Of the marks as they are typed, so that new weights do not change it.
    fn digest(&self) -> String {
        let points = self
            .points
            .iter()
            .map(|(name, &points)| (name, rounded(points)));
        let all = (Vec::from_iter(points), self.score, &self.comment);
        digest(format!("{all:?}"))[..16].to_owned()
    }
}
