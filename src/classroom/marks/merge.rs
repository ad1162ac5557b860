//! Merges the marks of one run: every file is read into the ledger, and then written back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::cell::FileOrigin;
use super::field::MarkField;
use super::file::MarksCsv;
use super::given::Marks;
use super::ledger::{Account, Ledger};
use super::owner::Owner;
use super::register::Register;
use super::rows::MarkedClass;
use super::versions::MarkedRow;
use crate::base::error::Error;
use crate::base::text::listed;
use crate::classroom::headings::{STAMP, VERSION};
use crate::classroom::paths::relative_path;
use crate::classroom::roster::Roster;
use crate::classroom::rubric::Rubric;
use crate::classroom::sheet::Sheet;

/// Where the marks of a run are.
pub struct Sources {
    /// The first is the *main* file, which the others are merged into. It is created if need be.
    pub files: Vec<PathBuf>,
    /// Without a ledger, several files are merged for this run only.
    pub ledger: Option<PathBuf>,
}

pub struct MergedMarks {
    /// The path of the main file.
    pub path: PathBuf,
    /// The whole of the main file, because the class page writes it again.
    pub sheet: Sheet,
    /// By member.
    pub marks: Vec<Marks>,
    /// By member.
    pub rows: Vec<MarkedRow>,
    /// By member: the key of the account, and its registers by tag. The class page merges with these.
    pub accounts: Vec<(String, BTreeMap<String, Register>)>,
    /// What the teacher should know about the files.
    pub notes: Vec<String>,
}

/// Reads and merges the marks, and writes the files back.
///
/// Call this before the grading. A mistyped mark is then reported at once, and marks that are typed
/// during the grading are not overwritten.
pub fn load(sources: &Sources, roster: &Roster, rubric: &Rubric) -> Result<MergedMarks, Error> {
    let mut merge = MarksMerge::start(sources, roster, rubric)?;
    let mut files = Vec::new();
    for path in &sources.files {
        files.push(merge.read_file(path, files.is_empty())?);
    }

    // Only the ledger can hold both sides of a disagreement. Without one, each of several files keeps
    // its own marks.
    if sources.ledger.is_some() || files.len() == 1 {
        let outdated = merge.update_main_file(&mut files[0], rubric);
        if files.len() == 1 {
            merge.note_outdated_marks(&files[0], outdated);
        }
    }
    for file in &files {
        merge.remember_file(file);
    }

    // The ledger is written first, so that a crash cannot leave a stamp with entries that it lacks.
    if let Some(path) = &sources.ledger {
        merge.ledger.write(path)?;
    }
    for file in &mut files {
        file.write()?;
    }
    Ok(merge.finish(files.swap_remove(0)))
}

struct MarksMerge<'a> {
    roster: &'a Roster,
    class: MarkedClass<'a>,
    ledger: Ledger,
    /// The index of each member's account in the ledger.
    account_indexes: Vec<usize>,
    notes: Vec<String>,
}

impl<'a> MarksMerge<'a> {
    fn start(sources: &'a Sources, roster: &'a Roster, rubric: &Rubric) -> Result<Self, Error> {
        let mut notes = Vec::new();
        let mut ledger = match &sources.ledger {
            Some(path) => Ledger::read(path, &mut notes)?,
            None => Ledger::default(),
        };
        let folder = match sources.files[0].parent() {
            Some(folder) if folder != Path::new("") => folder,
            _ => Path::new("."),
        };
        let members = &roster.members;
        let owners = Owner::of_each(members, folder);
        let paths: Vec<String> = members
            .iter()
            .map(|member| relative_path(&member.submission.path, folder))
            .collect();
        let account_indexes = ledger.open_accounts(&owners, &paths, folder);
        let account_keys = account_indexes
            .iter()
            .map(|&index| ledger.accounts[index].key.clone())
            .collect();
        let class = MarkedClass {
            members,
            owners,
            account_keys,
            fields: MarkField::all(rubric),
            folder,
        };
        Ok(Self {
            roster,
            class,
            ledger,
            account_indexes,
            notes,
        })
    }

    /// Reads a file, and adds its entries to the ledger.
    fn read_file(&mut self, path: &Path, is_main: bool) -> Result<MarksCsv, Error> {
        let mut file = MarksCsv::read(path, &self.class, &mut self.notes)?;
        let mut origin = FileOrigin {
            name: relative_path(path, self.class.folder),
            is_main,
            was_read_before: false,
        };
        // What an unstamped file replaces is a guess, so the teacher is told what it changed.
        let mut marks_before = None;
        if let Some(content) = file.content_if_unstamped() {
            origin.was_read_before = self.ledger.remember_unstamped_file(content);
            marks_before = Some(self.marks_of_each());
        }

        let columns = file.field_columns(&self.class.fields);
        for (member, &index) in self.account_indexes.iter().enumerate() {
            file.add_row_to_account(member, &columns, &origin, &mut self.ledger.accounts[index])?;
        }

        if let Some(marks_before) = marks_before {
            self.note_changed_marks(path, &marks_before);
        }
        self.note_unclaimed_rows(&file);
        Ok(file)
    }

    /// Makes the file show every member's merged marks. Gives those that it was behind on.
    fn update_main_file(&self, file: &mut MarksCsv, rubric: &Rubric) -> Vec<String> {
        file.add_missing_columns_and_rows(&self.class, rubric);
        let mut outdated = Vec::new();
        for (member, account) in self.accounts().enumerate() {
            let label = &self.class.members[member].label;
            for name in file.update_row_from_account(member, &self.class.fields, account) {
                outdated.push(format!("{name} for {label}"));
            }
        }
        outdated
    }

    /// Records in the ledger which entries the file is about to be written with.
    fn remember_file(&mut self, file: &MarksCsv) {
        let name = relative_path(&file.path, self.class.folder);
        for (row, &index) in file.member_rows.iter().zip(&self.account_indexes) {
            if let Some(row) = row {
                self.ledger.accounts[index].remember_row(&name, &row.stamp);
            }
        }
        if file.is_new() {
            let path = file.path.display();
            let note = format!("Started {path}, for your marks and overrides.");
            self.notes.push(note);
        }
    }

    fn finish(self, main_file: MarksCsv) -> MergedMarks {
        let marks = self.marks_of_each();
        let mut rows = Vec::new();
        let mut accounts = Vec::new();
        for (member, account) in self.accounts().enumerate() {
            let member_row = main_file.member_rows[member].as_ref();
            rows.push(MarkedRow {
                owner_key: self.class.owners[member].key(),
                row: member_row.map_or(0, |row| row.index),
                marks_digest: marks[member].digest(),
                version_cell: self.version_cell(account).unwrap_or_default(),
            });
            accounts.push((account.key.clone(), account.registers.clone()));
        }
        MergedMarks {
            path: main_file.path,
            sheet: main_file.sheet,
            marks,
            rows,
            accounts,
            notes: self.notes,
        }
    }

    /// The members' accounts, in the order of the roster.
    fn accounts(&self) -> impl Iterator<Item = &Account> {
        let indexes = self.account_indexes.iter();
        indexes.map(|&index| &self.ledger.accounts[index])
    }

    fn marks_of_each(&self) -> Vec<Marks> {
        self.accounts()
            .map(|account| Marks::of(account, &self.class.fields))
            .collect()
    }

    fn version_cell(&self, account: &Account) -> Option<String> {
        let field = self
            .class
            .fields
            .iter()
            .find(|field| field.name == VERSION)?;
        let register = account.registers.get(&field.tag)?;
        Some(field.cell_for(register))
    }

    fn note_changed_marks(&mut self, path: &Path, marks_before: &[Marks]) {
        let mut labels = Vec::new();
        for (member, marks) in self.marks_of_each().iter().enumerate() {
            if !marks.keeps_all_of(&marks_before[member]) {
                labels.push(&self.class.members[member].label);
            }
        }
        if !labels.is_empty() {
            self.notes.push(format!(
                "{} has no {STAMP} to tell its age by, and has changed earlier marks for {}.",
                path.display(),
                listed(labels)
            ));
        }
    }

    /// Rows for other students are normal when only some are graded. They deserve a note in two cases:
    /// a member has no row, and may have been marked under an older name; or the whole class is being
    /// graded, so the marks are for someone who handed in nothing.
    fn note_unclaimed_rows(&mut self, file: &MarksCsv) {
        let names = file.names_in_unclaimed_rows(&self.class);
        let some_member_has_no_row = file.member_rows.iter().any(Option::is_none);
        let is_whole_class = self.roster.passed_over.is_empty()
            && self
                .class
                .members
                .iter()
                .all(|member| member.class.is_some());
        if !names.is_empty() && (some_member_has_no_row || is_whole_class) {
            self.notes.push(format!(
                "{}: the marks for {} belong to no submission of this run; they are kept",
                file.path.display(),
                listed(names)
            ));
        }
    }

    fn note_outdated_marks(&mut self, file: &MarksCsv, outdated: Vec<String>) {
        if !file.is_new() && !outdated.is_empty() {
            self.notes.push(format!(
                "{} is older than marks that were read before: {}. Those are kept, and are now in \
                 it. To change one, open the file anew.",
                file.path.display(),
                listed(outdated)
            ));
        }
    }
}
