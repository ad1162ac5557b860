//! What Canvas and Moodle would make of an upload, by the rules of their importers.

use std::io::{Cursor, Read};

use crate::support::Scratch;

fn table(scratch: &Scratch) -> Vec<Vec<String>> {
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

/// The assignment's heading, and "id=score" for each grade that Canvas would set.
pub fn canvas_grades(scratch: &Scratch) -> (String, Vec<String>) {
    let table = table(scratch);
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
    (title.clone(), rows.map(grade).collect())
}

/// "id=score" for each grade that Moodle would set. It is given its words for the three headings
/// that it needs, and for "Participant ".
pub fn moodle_grades(scratch: &Scratch, [id, grade, date, prefix]: [&str; 4]) -> Vec<String> {
    let table = table(scratch);
    let column = |heading| table[0].iter().position(|it| it == heading).unwrap();
    let (id, grade, date) = (column(id), column(grade), column(date));
    let set = |row: &Vec<String>| {
        assert!(!row[date].starts_with('\''), "{row:?}");
        let text = Some(row[grade].replace(',', ".")).filter(|text| !text.is_empty())?;
        let score: f64 = text.parse().unwrap();
        Some(format!("{}={score}", &row[id][prefix.len()..]))
    };
    table[1..].iter().filter_map(set).collect()
}

pub const ENGLISH: [&str; 4] = [
    "Identifier",
    "Grade",
    "Last modified (grade)",
    "Participant ",
];

fn feedback_files(scratch: &Scratch) -> Vec<(String, String)> {
    let bytes = std::fs::read(scratch.path("out/upload/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let file = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().into_owned(), text)
    };
    (0..count).map(file).collect()
}

/// "user/attachment" for each file that Canvas would attach, and its text.
pub fn canvas_feedback(scratch: &Scratch) -> (Vec<String>, Vec<String>) {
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
    feedback_files(scratch).into_iter().map(attach).unzip()
}

/// "id/file" for each file that Moodle would hand out, and its text.
pub fn moodle_feedback(scratch: &Scratch) -> (Vec<String>, Vec<String>) {
    let hand_out = |(name, text): (String, String)| {
        let (folder, file) = name.split_once('/').unwrap();
        let parts: Vec<&str> = folder.splitn(5, '_').collect();
        assert_eq!(parts[2..4], ["assignsubmission", "file"], "{name}");
        assert!(
            is_number(parts[1]) && !name.starts_with(['.', '~']),
            "{name}"
        );
        (format!("{}/{file}", parts[1]), text)
    };
    feedback_files(scratch).into_iter().map(hand_out).unzip()
}
