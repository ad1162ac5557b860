//! Random orders of edits, copies and runs, against a model of who had seen what.

use std::collections::BTreeSet;

use super::*;
use crate::classroom::roster::Selection;
use crate::games::GameId;
use crate::games::dice::Stream;
use crate::judge::assignment::Assignment;

const STUDENTS: usize = 2;
const COPIES: usize = 3;

/// A person's change to one student's score. Each has a number of its own, unless it empties the cell.
struct Change {
    student: usize,
    score: Option<usize>,
    /// The earlier changes that had reached the copy that it was made in.
    seen: BTreeSet<usize>,
}

/// A marks file, with the changes that have reached it, and those of them that nothing has stamped yet.
#[derive(Clone, Default)]
struct Copy {
    bytes: Vec<u8>,
    changes: BTreeSet<usize>,
    unstamped: BTreeSet<usize>,
}

fn standing(changes: &[Change], read: &BTreeSet<usize>, student: usize) -> BTreeSet<String> {
    let own = || {
        read.iter()
            .filter(|&&change| changes[change].student == student)
    };
    let stands = |change: &&usize| !own().any(|&later| changes[later].seen.contains(change));
    own()
        .filter(stands)
        .filter_map(|&change| Some(changes[change].score?.to_string()))
        .collect()
}

#[test]
fn only_a_later_change_by_a_person_alters_a_mark() {
    for seed in 0..60 {
        let folder = tempfile::tempdir().unwrap();
        let paths: Vec<PathBuf> = (0..STUDENTS)
            .map(|student| folder.path().join(format!("{student}.js")))
            .collect();
        paths
            .iter()
            .for_each(|path| std::fs::write(path, "").unwrap());
        let selection = Selection {
            paths: &paths,
            classes: &[],
            command: &[],
            only: &[],
            teachers_files: Vec::new(),
        };
        let roster = selection.roster().unwrap();
        let mut rubric = Rubric::standard(Assignment::standard(GameId::Cthulhu));
        rubric.rows.push(("Style".to_owned(), 1000.0));
        let [home, spare, ledger] =
            ["marks.csv", "copy.csv", "ledger"].map(|name| folder.path().join(name));
        let sources = Sources {
            files: vec![home.clone()],
            ledger: Some(ledger),
        };
        load(&sources, &roster, &rubric).unwrap();

        let mut latest = Copy {
            bytes: std::fs::read(&home).unwrap(),
            ..Copy::default()
        };
        let mut copies = vec![latest.clone(); COPIES];
        let mut changes: Vec<Change> = Vec::new();
        let mut stream = Stream::new(seed);
        let mut pick = |count: usize| stream.below(count as u32) as usize;
        for _ in 0..40 {
            let place = pick(COPIES);
            match pick(7) {
                0 => copies[place] = latest.clone(),
                1 => copies[place] = copies[pick(COPIES)].clone(),
                2..5 => {
                    let (copy, student) = (&mut copies[place], pick(STUDENTS));
                    // A change that is typed over before any run has read this copy is not in the file any more.
                    for typed_over in copy
                        .unstamped
                        .extract_if(.., |&change| changes[change].student == student)
                    {
                        copy.changes.remove(&typed_over);
                    }
                    let score = (pick(4) > 0).then_some(changes.len() + 1);
                    std::fs::write(&spare, &copy.bytes).unwrap();
                    let mut sheet = Sheet::read(&spare, NAME).unwrap();
                    let column = sheet.column(SCORE).unwrap();
                    sheet.rows[student]
                        .set(column, score.map(|it| it.to_string()).unwrap_or_default());
                    copy.bytes = sheet.to_bytes();
                    changes.push(Change {
                        student,
                        score,
                        seen: copy.changes.clone(),
                    });
                    copy.changes.insert(changes.len() - 1);
                    copy.unstamped.insert(changes.len() - 1);
                }
                _ => {
                    std::fs::write(&home, &copies[place].bytes).unwrap();
                    let marks = load(&sources, &roster, &rubric).unwrap().marks;
                    latest.bytes = std::fs::read(&home).unwrap();
                    latest.changes.extend(&copies[place].changes);
                    for (student, marks) in marks.iter().enumerate() {
                        let disputed = marks
                            .unsettled
                            .iter()
                            .flat_map(|it| it.given.split(" or "))
                            .map(str::to_owned);
                        let shown: BTreeSet<String> = disputed
                            .chain(marks.score.map(|it| it.to_string()))
                            .collect();
                        assert_eq!(
                            shown,
                            standing(&changes, &latest.changes, student),
                            "seed {seed}"
                        );
                    }
                }
            }
        }
    }
}
