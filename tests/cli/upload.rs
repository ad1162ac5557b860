//! The files that go back to Canvas and Moodle. Scores here are the teacher's, so nothing is run.

use serde_json::json;

use crate::support::class::{UNSUPPORTED, grade_cthulhu};
use crate::support::lms::{
    CanvasImport, DeliveredFeedback, ENGLISH, MoodleWords, canvas_feedback, canvas_import,
    moodle_feedback, moodle_grades,
};
use crate::support::{Output, Scratch};

/// `marks` has "name,score" lines.
fn class_with_marks(files: &[&str], marks: &str) -> Scratch {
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

fn grade_class(scratch: &Scratch, more: &[&str]) -> Output {
    grade_cthulhu(
        scratch,
        &[&["--class", "class", "--out", "out"], more].concat(),
    )
}

fn grade_with_gradebook(scratch: &Scratch, gradebook: impl AsRef<[u8]>, more: &[&str]) -> Output {
    scratch.write("book.csv", gradebook);
    grade_class(scratch, &[&["--gradebook", "book.csv"], more].concat())
}

fn canvas_class() -> Scratch {
    let files = [
        "=a_101_9001_game.js",
        "=a_101_9009_report.pdf",
        "b_102_9002_game.js",
        "c_103_text.html",
        "team_3_LATE_104_9004_game.js",
    ];
    class_with_marks(&files, "=a,20.5\nc,0\nteam_3,23\n")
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
    grade_class(&scratch, &[])
        .exits(1)
        .says("lack 1 submission with no final score: b.")
        .says("would reach it: c.");
    let CanvasImport { title, grades } = canvas_import(&scratch);
    assert_eq!(title, "Cthulhu Dice");
    assert_eq!(grades, ["101=20.5", "103=0", "104=23"]);
    assert!(scratch.read("out/upload/grades.csv").contains("\n'=a,101"));
    let DeliveredFeedback {
        destinations,
        texts,
    } = canvas_feedback(&scratch);
    assert_eq!(destinations, ["101/9001", "104/9004"]);
    assert!(texts[0].contains("20.5 / 23"));
    assert!(!texts[0].contains("team"));
    grade_class(&scratch, &["--column", "Lab 2"]).exits(1);
    assert_eq!(canvas_import(&scratch).title, "Lab 2");
}

#[test]
fn nothing_is_offered_for_upload_until_a_score_is_final() {
    let scratch = class_with_marks(&["a_101_9001_game.js"], "");
    let first = grade_class(&scratch, &[]).exits(1);
    assert!(!(first.stdout + &first.stderr).contains("To upload"));
    scratch.write("out/marks.csv", "submission,score\na,20\n");
    grade_class(&scratch, &[]).says("To upload");
}

#[test]
fn a_canvas_gradebook_is_filled_in_and_nothing_is_blanked() {
    let scratch = canvas_class();
    let output = grade_with_gradebook(&scratch, EXPORT, &["--column", "dice", "--format", "json"])
        .exits(1)
        .says("no student of the gradebook matches: team_3.")
        .says("excused: C, Student.")
        .says("replaces another grade for: A, Student.");
    assert_eq!(output.json()["not_handed_in"], json!(["Zoë, Student"]));
    let expected = CanvasImport {
        title: "Dice (12)".to_owned(),
        grades: vec!["101=20.5".to_owned()],
    };
    assert_eq!(canvas_import(&scratch), expected);
    assert_eq!(scratch.read("book.csv"), EXPORT);

    let only = grade_with_gradebook(
        &scratch,
        EXPORT,
        &["--column", "Essay (11)", "--only", "=a"],
    )
    .exits(1);
    only.says("handed in nothing: Zoë, Student.")
        .says("out of 10, but the scores are out of 23");

    let resaved =
        b"Grades;;\r\n\r\n student ;Section;id;Dice (12)\r\nZo\xeb;One;105;\r\nA;One;101.0;5,5\r\n";
    grade_with_gradebook(&scratch, resaved, &[])
        .exits(1)
        .says("handed in nothing: Zoë.");
    assert_eq!(canvas_import(&scratch), expected);
}

#[test]
fn a_canvas_gradebook_may_split_names_and_group_thousands() {
    let scratch = canvas_class();
    let export = "LastName,FirstName,ID,Section,Dice (12)\n    Points Possible,,,,\"1,000.00\"\nA,Student,101,One,\n";
    grade_with_gradebook(&scratch, export, &[])
        .exits(1)
        .says("out of 1000, but the scores are out of 23");
    assert!(scratch.read("out/upload/grades.csv").contains("20.5"));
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
        (
            "Identifier,Grade,Scale,Last modified (grade)\nParticipant 1,,Good,-\n",
            &[],
            "it has a Scale column",
        ),
        ("name,mark,notes\na,1,\n", &[], "is neither a gradebook"),
        ("", &[], "is neither a gradebook"),
        ("PK\x03\x04", &[], "save it as CSV"),
    ] {
        grade_with_gradebook(&scratch, gradebook, more)
            .exits(2)
            .says(cause);
    }
    grade_class(&scratch, &["--gradebook", "none.csv"])
        .exits(2)
        .says("none.csv");
    grade_class(&scratch, &["--gradebook", "out/upload/grades.csv"])
        .exits(2)
        .says("replay writes that file");
    grade_cthulhu(&scratch, &["--class", "class", "--gradebook", "book.csv"])
        .exits(2)
        .says("--out");
    scratch.write("out/upload/grades.csv", "mine");
    grade_class(&scratch, &[])
        .exits(2)
        .says("replay did not write");
    assert!(!scratch.path("out/index.html").exists());
}

#[test]
fn anonymous_students_get_feedback_and_no_grades() {
    let scratch = class_with_marks(&["LATE_anon_aB3x9_901_game.js"], "anon_aB3x9,9\n");
    grade_class(&scratch, &[]).exits(1).says("has no user ids");
    assert_eq!(canvas_feedback(&scratch).destinations, ["aB3x9/901"]);
    assert!(!scratch.path("out/upload/grades.csv").exists());
}

#[test]
fn two_submissions_of_one_student_are_not_uploaded() {
    let scratch = class_with_marks(&["a_101_9001_game.js"], "");
    scratch.write("more/a_101_9002_game.js", UNSUPPORTED);
    grade_class(&scratch, &["--class", "more"]).exits(1);
    let marks = scratch.read("out/marks.csv").replace("a,,", "a,5,");
    scratch.write("out/marks.csv", marks);
    grade_class(&scratch, &["--class", "more"]).says("they are one student's");
    assert!(canvas_import(&scratch).grades.is_empty());
    assert!(!scratch.path("out/upload/feedback.zip").exists());
}

#[test]
fn work_with_no_id_is_found_in_the_gradebook_by_name() {
    let scratch = class_with_marks(
        &["Student A/game.js", "b.js", "x.js"],
        "Student A,1\nb.js,2\nx.js,3\n",
    );
    grade_with_gradebook(&scratch, EXPORT, &["--column", "Dice"]).says("matches: x.js.");
    assert_eq!(canvas_import(&scratch).grades, ["101=1", "102=2"]);
}

#[test]
fn a_moodle_worksheet_is_filled_in_in_any_language() {
    let files = [
        "Student ONeil_21_assignsubmission_file/game.js",
        "Student 2_22_assignsubmission_file/game.js",
    ];
    let scratch = class_with_marks(&files, "Student ONeil,20.5\n");
    grade_class(&scratch, &[]).exits(1).says("add --gradebook");
    assert!(!scratch.path("out/upload/grades.csv").exists());
    assert_eq!(moodle_feedback(&scratch).destinations, ["21/feedback.txt"]);

    let german = MoodleWords {
        id: "ID",
        grade: "Bewertung",
        date: "Zuletzt geändert (Bewertung)",
        prefix: "Teilnehmer/in",
    };
    let japanese = MoodleWords {
        id: "識別子",
        grade: "評点",
        date: "最終更新日時 (評定)",
        prefix: "参加者 ",
    };
    for language in [ENGLISH, german, japanese] {
        let MoodleWords {
            id,
            grade,
            date,
            prefix,
        } = language;
        let worksheet = format!(
            "\u{feff}{id},Name,Number,State,{grade},Most,Changeable,Date,{date},Words
{prefix}21,Student O'Neil,700,in,,\"23,00\",Yes,Monday,-,
{prefix}22,Student 2,701,in,\"7,00\",\"23,00\",Yes,Monday,Tuesday,\"- Good,\nso far\"
{prefix}23,Student 3,702,none,,\"23,00\",Yes,-,-,
"
        );
        grade_with_gradebook(&scratch, worksheet, &[])
            .exits(1)
            .says("handed in nothing: Student 3.");
        assert_eq!(moodle_grades(&scratch, language), ["21=20.5", "22=7"]);
        assert!(
            scratch
                .read("out/upload/grades.csv")
                .contains(",\"- Good,\nso far\"\n")
        );
    }
    let small = "identifier,GRADE,Maximum grade,Last modified (grade)\nParticipant 21,,10.00,-\n";
    grade_with_gradebook(&scratch, small, &[]).says("above Moodle's maximum: Participant 21.");
    assert!(moodle_grades(&scratch, ENGLISH).is_empty());
}

#[test]
fn a_teams_id_is_never_taken_for_a_participants() {
    let files = [
        "Red_21_assignsubmission_file/game.js",
        "Blue_23_assignsubmission_file/game.js",
    ];
    let scratch = class_with_marks(&files, "Red,10\nBlue,20\n");
    let worksheet = "Identifier,Nom,Statut,Groupe,Grade,Last modified (grade)
Participant 21,Student A,in,Blue,,-
Participant 22,Student B,in,Red,,-
Participant 23,Student C,in,Blue,,-
";
    grade_with_gradebook(&scratch, worksheet, &[]).exits(1);
    assert_eq!(
        moodle_grades(&scratch, ENGLISH),
        ["21=20", "22=10", "23=20"]
    );
    assert_eq!(
        moodle_feedback(&scratch).destinations,
        ["23/feedback.txt", "21/feedback.txt"]
    );
    let without_groups = worksheet.replace("Blue", "").replace("Red", "");
    grade_with_gradebook(&scratch, without_groups, &[])
        .exits(2)
        .says("no student in it has a submission");
}
