//! Tests the merge on real files: by one example, and against a model of who had seen what.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::file::read_sheet;
use super::{Marks, Sources, load};
use crate::classroom::headings::SCORE;
use crate::classroom::roster::{Roster, Selection};
use crate::classroom::rubric::{Rubric, RubricRow};
use crate::games::GameId;
use crate::games::dice::DiceStream;
use crate::judge::assignment::Assignment;

const STUDENTS: usize = 2;
const COPIES: usize = 3;

/// A class with an output folder, in which `replay` has run once.
struct TestClass {
    folder: tempfile::TempDir,
    roster: Roster,
    rubric: Rubric,
    sources: Sources,
}

impl TestClass {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let paths: Vec<PathBuf> = (0..STUDENTS)
            .map(|student| folder.path().join(format!("{student}.js")))
            .collect();
        for path in &paths {
            fs::write(path, "").unwrap();
        }
        let selection = Selection {
            paths: &paths,
            classes: &[],
            command: &[],
            only: &[],
            teachers_files: Vec::new(),
        };
        let roster = selection.roster().unwrap();
        // The large row leaves room for every change to have a score of its own.
        let mut rubric = Rubric::standard(Assignment::standard(GameId::Cthulhu));
        rubric.rows.push(RubricRow {
            name: "Style".to_owned(),
            worth: 1000.0,
        });
        let sources = Sources {
            files: vec![folder.path().join("marks.csv")],
            ledger: Some(folder.path().join("ledger")),
        };
        load(&sources, &roster, &rubric).unwrap();
        Self {
            folder,
            roster,
            rubric,
            sources,
        }
    }

    fn main_file(&self) -> Vec<u8> {
        fs::read(&self.sources.files[0]).unwrap()
    }

    /// Saves a file over the main one, and merges it.
    fn merge(&self, file: &[u8]) -> Vec<Marks> {
        fs::write(&self.sources.files[0], file).unwrap();
        let merged = load(&self.sources, &self.roster, &self.rubric).unwrap();
        merged.marks
    }

    /// A copy of the file in which a student's score is changed, as in a spreadsheet.
    fn with_score(&self, file: &[u8], student: usize, score: &str) -> Vec<u8> {
        let path = self.folder.path().join("copy.csv");
        fs::write(&path, file).unwrap();
        let mut sheet = read_sheet(&path).unwrap();
        let column = sheet.column(SCORE).unwrap();
        sheet.rows[student].set(column, score.to_owned());
        sheet.to_bytes()
    }
}

/// The one score that is settled, or all those in dispute.
fn scores_shown(marks: &Marks) -> BTreeSet<String> {
    let mut scores = BTreeSet::new();
    scores.extend(marks.score.map(|score| score.to_string()));
    for unsettled in &marks.unsettled {
        scores.extend(unsettled.given.split(" or ").map(str::to_owned));
    }
    scores
}

#[test]
fn the_example_in_the_documentation_holds() {
    let class = TestClass::new();
    let mark_after = |file: &[u8]| Vec::from_iter(scores_shown(&class.merge(file)[0]));

    assert_eq!(
        mark_after(&class.with_score(&class.main_file(), 0, "7")),
        ["7"]
    );
    let first = class.main_file();
    assert_eq!(mark_after(&class.with_score(&first, 0, "8")), ["8"]);
    assert_eq!(mark_after(&first), ["8"]);
    assert_eq!(mark_after(&class.with_score(&first, 0, "5")), ["5", "8"]);
    assert_eq!(
        mark_after(&class.with_score(&class.main_file(), 0, "6")),
        ["6"]
    );
}

/// A person's change to one student's score. Changes are known by their index in the list of all.
struct ScoreChange {
    student: usize,
    /// No two changes have the same score. It is empty if the change removes the score.
    score: String,
    /// The earlier changes that had reached the copy in which this one was made.
    seen: BTreeSet<usize>,
}

#[derive(Clone, Default)]
struct FileCopy {
    bytes: Vec<u8>,
    /// The changes that have reached this copy.
    changes: BTreeSet<usize>,
    /// Those of them that are not in its stamps.
    unstamped: BTreeSet<usize>,
}

impl FileCopy {
    /// A change that is typed over before it was stamped leaves no trace in the file.
    fn forget_unstamped(&mut self, student: usize, changes: &[ScoreChange]) {
        let is_typed_over = |change: &usize| changes[*change].student == student;
        for change in self.unstamped.extract_if(.., is_typed_over) {
            self.changes.remove(&change);
        }
    }
}

/// The model: a score counts if it has been read, and no change that has been read had seen it.
fn scores_expected(
    changes: &[ScoreChange],
    read: &BTreeSet<usize>,
    student: usize,
) -> BTreeSet<String> {
    let mut own = read.clone();
    own.retain(|&change| changes[change].student == student);
    let mut scores = BTreeSet::new();
    for &change in &own {
        let is_replaced = own
            .iter()
            .any(|&later| changes[later].seen.contains(&change));
        if !is_replaced && !changes[change].score.is_empty() {
            scores.insert(changes[change].score.clone());
        }
    }
    scores
}

#[test]
fn only_a_later_change_by_a_person_alters_a_mark() {
    for seed in 0..60 {
        copy_edit_and_merge_at_random(seed);
    }
}

fn copy_edit_and_merge_at_random(seed: u64) {
    let class = TestClass::new();
    let mut main = FileCopy {
        bytes: class.main_file(),
        ..FileCopy::default()
    };
    let mut copies = vec![main.clone(); COPIES];
    let mut changes: Vec<ScoreChange> = Vec::new();
    let mut stream = DiceStream::new(seed);
    let mut pick = |count: usize| stream.below(count as u32) as usize;
    for _ in 0..40 {
        let chosen = pick(COPIES);
        match pick(7) {
            // Someone opens the main file anew.
            0 => copies[chosen] = main.clone(),
            // Someone takes another person's copy.
            1 => copies[chosen] = copies[pick(COPIES)].clone(),
            // Someone types a score, or one time in four removes it.
            2..5 => {
                let copy = &mut copies[chosen];
                let student = pick(STUDENTS);
                let index = changes.len();
                let score = match pick(4) {
                    0 => String::new(),
                    _ => (index + 1).to_string(),
                };
                copy.forget_unstamped(student, &changes);
                copy.bytes = class.with_score(&copy.bytes, student, &score);
                changes.push(ScoreChange {
                    student,
                    score,
                    seen: copy.changes.clone(),
                });
                copy.changes.insert(index);
                copy.unstamped.insert(index);
            }
            // Someone saves a copy over the main file, and runs `replay`.
            _ => {
                let merged = class.merge(&copies[chosen].bytes);
                main.bytes = class.main_file();
                main.changes.extend(&copies[chosen].changes);
                for (student, marks) in merged.iter().enumerate() {
                    let expected = scores_expected(&changes, &main.changes, student);
                    assert_eq!(scores_shown(marks), expected, "seed {seed}");
                }
            }
        }
    }
}
