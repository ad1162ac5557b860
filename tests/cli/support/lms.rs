//! Reads an upload as Canvas and Moodle would, by the rules of their importers.

use std::io::{Cursor, Read};

use crate::support::Scratch;

fn uploaded_rows(scratch: &Scratch) -> Vec<Vec<String>> {
    let text = scratch.read("out/upload/grades.csv");
    assert!(
        !text.starts_with('\u{feff}'),
        "a BOM would be part of the first heading"
    );
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[derive(Debug, PartialEq)]
pub struct CanvasImport {
    /// The heading of the assignment's column.
    pub title: String,
    /// "id=score" for each grade that Canvas would set.
    pub grades: Vec<String>,
}

pub fn canvas_import(scratch: &Scratch) -> CanvasImport {
    let table = uploaded_rows(scratch);
    let (title, students) = table[0].split_last().unwrap();
    let forms = [
        &["Student", "ID", "Section"][..],
        &["Student", "ID", "SIS Login ID", "Section"],
        &["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
    ];
    assert!(forms.iter().any(|form| form == &students), "{students:?}");
    let rows = table[1..]
        .iter()
        .filter(|row| !row[0].contains("Points Possible"));
    let grade = |row: &Vec<String>| {
        // Anything else, a blank above all, would change the grade that is there.
        let score: f64 = row[students.len()].parse().unwrap();
        assert!(is_number(&row[1]), "{row:?}");
        format!("{}={score}", row[1])
    };
    CanvasImport {
        title: title.clone(),
        grades: rows.map(grade).collect(),
    }
}

/// The words that Moodle looks for in a worksheet, in one language.
#[derive(Clone, Copy)]
pub struct MoodleWords {
    pub id: &'static str,
    pub grade: &'static str,
    pub date: &'static str,
    /// What comes before the number in a participant's id.
    pub prefix: &'static str,
}

pub const ENGLISH: MoodleWords = MoodleWords {
    id: "Identifier",
    grade: "Grade",
    date: "Last modified (grade)",
    prefix: "Participant ",
};

/// "id=score" for each grade that Moodle would set.
pub fn moodle_grades(scratch: &Scratch, language: MoodleWords) -> Vec<String> {
    let table = uploaded_rows(scratch);
    let column = |heading| table[0].iter().position(|cell| cell == heading).unwrap();
    let id = column(language.id);
    let grade = column(language.grade);
    let date = column(language.date);
    let mut grades = Vec::new();
    for row in &table[1..] {
        assert!(!row[date].starts_with('\''), "{row:?}");
        if !row[grade].is_empty() {
            let score: f64 = row[grade].replace(',', ".").parse().unwrap();
            grades.push(format!("{}={score}", &row[id][language.prefix.len()..]));
        }
    }
    grades
}

/// The feedback files that students would get.
pub struct DeliveredFeedback {
    /// Where each file would go: "user/attachment" in Canvas, and "id/file" in Moodle.
    pub destinations: Vec<String>,
    pub texts: Vec<String>,
}

/// The name and the text of each file in the zip.
fn feedback_files(scratch: &Scratch) -> Vec<(String, String)> {
    let bytes = std::fs::read(scratch.path("out/upload/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let file = |index| {
        let mut file = zip.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().into_owned(), text)
    };
    (0..count).map(file).collect()
}

pub fn canvas_feedback(scratch: &Scratch) -> DeliveredFeedback {
    let attach = |(name, text): (String, String)| {
        let parts = name.rsplit('/').next().unwrap().split('_');
        let parts: Vec<&str> = parts.filter(|part| *part != "LATE").collect();
        assert!(!parts.last().unwrap().starts_with("link"));
        let ids: Vec<&str> = match parts[0] {
            "anon" => parts[1..].to_vec(),
            _ => parts.into_iter().filter(|part| is_number(part)).collect(),
        };
        (format!("{}/{}", ids[0], ids[1]), text)
    };
    let (destinations, texts) = feedback_files(scratch).into_iter().map(attach).unzip();
    DeliveredFeedback {
        destinations,
        texts,
    }
}

pub fn moodle_feedback(scratch: &Scratch) -> DeliveredFeedback {
    let hand_out = |(name, text): (String, String)| {
        let (folder, file) = name.split_once('/').unwrap();
        let parts: Vec<&str> = folder.splitn(5, '_').collect();
        assert_eq!(parts[2..4], ["assignsubmission", "file"], "{name}");
        assert!(is_number(parts[1]), "{name}");
        assert!(!name.starts_with(['.', '~']), "{name}");
        (format!("{}/{file}", parts[1]), text)
    };
    let (destinations, texts) = feedback_files(scratch).into_iter().map(hand_out).unzip();
    DeliveredFeedback {
        destinations,
        texts,
    }
}
