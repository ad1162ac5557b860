//! The files that go back to Canvas and Moodle. Scores here are the teacher's, so nothing is run.

use serde_json::json;

use crate::class::{UNSUPPORTED, grade};
use crate::imports::{ENGLISH, canvas_feedback, canvas_grades, moodle_feedback, moodle_grades};
use crate::support::{Output, Scratch};

/// `marks` has "name,score" lines.
fn class(files: &[&str], marks: &str) -> Scratch {
    let scratch = Scratch::new();
    for file in files {
        scratch.write(
            &format!("class/{file}"),
            format!("// {file}\n{UNSUPPORTED}"),
        );
    }
    scratch.write("out/marks.csv", format!("submission,score\n{marks}"));
    scratch
}

fn run(scratch: &Scratch, more: &[&str]) -> Output {
    grade(
        scratch,
        &[&["--class", "class", "--out", "out"], more].concat(),
    )
}

fn fill(scratch: &Scratch, gradebook: impl AsRef<[u8]>, more: &[&str]) -> Output {
    scratch.write("book.csv", gradebook);
    run(scratch, &[&["--gradebook", "book.csv"], more].concat())
}

fn canvas_class() -> Scratch {
    let files = [
        "=a_101_9001_game.js",
        "=a_101_9009_report.pdf",
        "b_102_9002_game.js",
        "c_103_text.html",
        "team_3_LATE_104_9004_game.js",
    ];
    class(&files, "=a,20.5\nc,0\nteam_3,23\n")
}

const EXPORT: &str = "\
Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Essay (11),Dice (12),Labs Current Score,Final Grade
,,,,,,Manual Posting,,,
    Points Possible,,,,,,10.00,23.00,(read only),(read only)
\"A, Student\",101,s1,a,,One,9,5.00,90,A
\"B, Student\",102,s2,b,,One,8,17.00,80,B
\"C, Student\",103,s3,c,,One,7,EX,70,C
\"Zoë, Student\",105,s5,e,,One,6,,60,D
\"Student, Test\",999,,f00d,,One,,,,
";

#[test]
fn a_canvas_download_is_enough() {
    let scratch = canvas_class();
    run(&scratch, &[])
        .exits(1)
        .says("lack 1 submission with no final score: b.")
        .says("would reach it: c.");
    let (title, grades) = canvas_grades(&scratch);
    assert_eq!(title, "Cthulhu Dice");
    assert_eq!(grades, ["101=20.5", "103=0", "104=23"]);
    assert!(scratch.read("out/upload/grades.csv").contains("\n'=a,101"));
    let (attached, texts) = canvas_feedback(&scratch);
    assert_eq!(attached, ["101/9001", "104/9004"]);
    assert!(texts[0].contains("20.5 / 23") && !texts[0].contains("team"));
    run(&scratch, &["--column", "Lab 2"]).exits(1);
    assert_eq!(canvas_grades(&scratch).0, "Lab 2");
}

#[test]
fn nothing_is_offered_for_upload_until_a_score_is_final() {
    let scratch = class(&["a_101_9001_game.js"], "");
    let first = run(&scratch, &[]).exits(1);
    assert!(!(first.stdout + &first.stderr).contains("To upload"));
    scratch.write("out/marks.csv", "submission,score\na,20\n");
    run(&scratch, &[]).says("To upload");
}

#[test]
fn a_canvas_gradebook_is_filled_in_and_nothing_is_blanked() {
    let scratch = canvas_class();
    let output = fill(&scratch, EXPORT, &["--column", "dice", "--format", "json"])
        .exits(1)
        .says("no student of the gradebook matches: team_3.")
        .says("excused: C, Student.")
        .says("replaces another grade for: A, Student.");
    assert_eq!(output.json()["not_handed_in"], json!(["Zoë, Student"]));
    let expected = ("Dice (12)".to_owned(), vec!["101=20.5".to_owned()]);
    assert_eq!(canvas_grades(&scratch), expected);
    assert_eq!(scratch.read("book.csv"), EXPORT);

    let only = fill(
        &scratch,
        EXPORT,
        &["--column", "Essay (11)", "--only", "=a"],
    )
    .exits(1);
    only.says("handed in nothing: Zoë, Student.")
        .says("out of 10, but the scores are out of 23");

    let resaved =
        b"Grades;;\r\n\r\n student ;Section;id;Dice (12)\r\nZo\xeb;One;105;\r\nA;One;101.0;5,5\r\n";
    fill(&scratch, resaved, &[])
        .exits(1)
        .says("handed in nothing: Zoë.");
    assert_eq!(canvas_grades(&scratch), expected);
}

#[test]
fn a_bad_gradebook_stops_the_run_before_it_starts() {
    let scratch = canvas_class();
    let twice = "Student,ID,Section,Dice\nA,101,,\nB,101,,\n";
    let scale = "Identifier,Grade,Last modified (grade)\nParticipant 1,Good,-\n";
    for (gradebook, more, cause) in [
        (
            EXPORT,
            &[][..],
            "book.csv: say with --column which column is this assignment's: `Essay (11)`, `Dice (12)`\n",
        ),
        (
            EXPORT,
            &["--column", "Final Grade"],
            "must name exactly one of",
        ),
        (twice, &[], "book.csv:3: the id `101` is already on line 2"),
        (
            "Student,ID,Section,Dice\nA,7,,\n",
            &[],
            "no student in it has a submission",
        ),
        ("Student,ID,Section\nA,101,\n", &[], "it has no assignment"),
        (scale, &[], "book.csv:2: the grade `Good` is no number"),
        ("name,mark,notes\na,1,\n", &[], "is neither a gradebook"),
        ("", &[], "is neither a gradebook"),
        ("PK\x03\x04", &[], "save it as CSV"),
    ] {
        fill(&scratch, gradebook, more).exits(2).says(cause);
    }
    run(&scratch, &["--gradebook", "none.csv"])
        .exits(2)
        .says("none.csv");
    run(&scratch, &["--gradebook", "out/upload/grades.csv"])
        .exits(2)
        .says("replay writes that file");
    grade(&scratch, &["--class", "class", "--gradebook", "book.csv"])
        .exits(2)
        .says("--out");
    scratch.write("out/upload/grades.csv", "mine");
    run(&scratch, &[]).exits(2).says("replay did not write");
    assert!(!scratch.path("out/index.html").exists());
}

#[test]
fn anonymous_students_get_feedback_and_no_grades() {
    let scratch = class(&["LATE_anon_aB3x9_901_game.js"], "anon_aB3x9,9\n");
    run(&scratch, &[]).exits(1).says("has no user ids");
    assert_eq!(canvas_feedback(&scratch).0, ["aB3x9/901"]);
    assert!(!scratch.path("out/upload/grades.csv").exists());
}

#[test]
fn two_submissions_of_one_student_are_not_uploaded() {
    let scratch = class(&["a_101_9001_game.js"], "");
    scratch.write("more/a_101_9002_game.js", UNSUPPORTED);
    run(&scratch, &["--class", "more"]).exits(1);
    let marks = scratch.read("out/marks.csv").replace("a,,", "a,5,");
    scratch.write("out/marks.csv", marks);
    run(&scratch, &["--class", "more"]).says("they are one student's");
    assert!(canvas_grades(&scratch).1.is_empty());
    assert!(!scratch.path("out/upload/feedback.zip").exists());
}

#[test]
fn work_with_no_id_is_found_in_the_gradebook_by_name() {
    let scratch = class(
        &["Student A/game.js", "b.js", "x.js"],
        "Student A,1\nb.js,2\nx.js,3\n",
    );
    fill(&scratch, EXPORT, &["--column", "Dice"]).says("matches: x.js.");
    assert_eq!(canvas_grades(&scratch).1, ["101=1", "102=2"]);
}

#[test]
fn a_moodle_worksheet_is_filled_in_in_any_language() {
    let files = [
        "Student ONeil_21_assignsubmission_file/game.js",
        "Student 2_22_assignsubmission_file/game.js",
    ];
    let scratch = class(&files, "Student ONeil,20.5\n");
    run(&scratch, &[]).exits(1).says("add --gradebook");
    assert!(!scratch.path("out/upload/grades.csv").exists());
    assert_eq!(moodle_feedback(&scratch).0, ["21/feedback.txt"]);

    for words in [
        ENGLISH,
        [
            "ID",
            "Bewertung",
            "Zuletzt geändert (Bewertung)",
            "Teilnehmer/in",
        ],
        ["識別子", "評点", "最終更新日時 (評定)", "参加者 "],
    ] {
        let [id, grade, date, prefix] = words;
        let worksheet = format!(
            "\u{feff}{id},Name,Number,State,{grade},Most,Changeable,Date,{date},Words
{prefix}21,Student O'Neil,700,in,,\"23,00\",Yes,Monday,-,
{prefix}22,Student 2,701,in,\"7,00\",\"23,00\",Yes,Monday,Tuesday,\"- Good,\nso far\"
{prefix}23,Student 3,702,none,,\"23,00\",Yes,-,-,
"
        );
        fill(&scratch, worksheet, &[])
            .exits(1)
            .says("handed in nothing: Student 3.");
        assert_eq!(moodle_grades(&scratch, words), ["21=20.5", "22=7"]);
        assert!(
            scratch
                .read("out/upload/grades.csv")
                .contains(",\"- Good,\nso far\"\n")
        );
    }
    let small = "identifier,GRADE,Maximum grade,Last modified (grade)\nParticipant 21,,10.00,-\n";
    fill(&scratch, small, &[]).says("above Moodle's maximum: Participant 21.");
    assert!(moodle_grades(&scratch, ENGLISH).is_empty());
}

#[test]
fn a_teams_id_is_never_taken_for_a_participants() {
    let files = [
        "Red_21_assignsubmission_file/game.js",
        "Blue_23_assignsubmission_file/game.js",
    ];
    let scratch = class(&files, "Red,10\nBlue,20\n");
    let worksheet = "Identifier,Nom,Statut,Groupe,Grade,Last modified (grade)
Participant 21,Student A,in,Blue,,-
Participant 22,Student B,in,Red,,-
Participant 23,Student C,in,Blue,,-
";
    fill(&scratch, worksheet, &[]).exits(1);
    assert_eq!(
        moodle_grades(&scratch, ENGLISH),
        ["21=20", "22=10", "23=20"]
    );
    assert_eq!(
        moodle_feedback(&scratch).0,
        ["23/feedback.txt", "21/feedback.txt"]
    );
    let without_groups = worksheet.replace("Blue", "").replace("Red", "");
    fill(&scratch, without_groups, &[])
        .exits(2)
        .says("no student in it has a submission");
}
