//! All of a teacher's work on one class: from the download, through the page and a resubmission, to
//! the upload.

use crate::browser::{Browser, ENTER, ESCAPE, NEXT_STUDENT, PREVIOUS_STUDENT, SAVE};
use crate::support::class::{
    UNSUPPORTED, correct_program, csv_rows, grade_cthulhu, uncapped_program, zip_of,
};
use crate::support::lms::{
    DeliveredFeedback, ENGLISH, canvas_feedback, canvas_import, moodle_feedback, moodle_grades,
};
use crate::support::{Scratch, words};

const COMMAND: &str = "--class download.zip --rubric rubric.yaml --gradebook book.csv --out out";

/// `names` are the files of three students, and then of the second one's resubmission. `uploaded`
/// gives the grades that Canvas or Moodle would take, for the ids 101 to 103. The result is `None`
/// if there is no browser to test with.
fn grade_mark_and_regrade(
    names: [&str; 4],
    gradebook: &str,
    uploaded: fn(&Scratch) -> Vec<String>,
) -> Option<Scratch> {
    let browser = Browser::start()?;
    let scratch = Scratch::new();
    let good = correct_program();
    let faulty = uncapped_program();
    let mended = correct_program() + "# mended\n";
    let mut files = vec![
        (names[0], &*good),
        (names[1], &faulty),
        (names[2], UNSUPPORTED),
    ];
    scratch
        .write("download.zip", zip_of(&files))
        .write("rubric.yaml", "rows: {Readable UI: 4, Style: 3}")
        .write("book.csv", gradebook);
    let run = || grade_cthulhu(&scratch, &words(COMMAND)).exits(1);
    run().says("handed in nothing: Student D.");
    assert!(uploaded(&scratch).is_empty());

    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    browser.press(&["4", ENTER, "2,5", ENTER, ENTER]);
    assert_eq!(browser.visible("aside header code"), ["game.py"]);
    assert!(browser.visible(".code")[0].contains("ALL_TOKENS = 99"));
    assert!(browser.visible(".rules .is-broken")[0].starts_with("elder_sign_cap"));
    browser.press(&["3", ENTER, "1", ENTER, "Mind the cap"]);
    browser.reload();
    browser.press(&[", please."]);
    assert_eq!(
        browser.visible("#rubric-rows input, textarea"),
        ["3", "1", "Mind the cap, please."]
    );
    browser.press(&[PREVIOUS_STUDENT]);
    assert_eq!(browser.visible("#total"), ["29.5 / 30"]);
    browser.press(&[NEXT_STUDENT, NEXT_STUDENT, "12"]);
    assert_eq!(
        browser.visible(".progress"),
        ["3 of 3 final, 3 not saved until replay reads the file."]
    );
    browser.press(&[SAVE]);
    browser.keep_marks(&scratch.path("out/marks.csv"));
    run().says("Reused the stored findings of 2 submissions");
    assert_eq!(uploaded(&scratch), ["101=29.5", "102=26", "103=12"]);
    assert_eq!(
        csv_rows(&scratch.read("out/grades.csv"))[1]["elder_sign_cap"],
        "0"
    );

    files.retain(|(name, _)| *name != names[3]);
    files.push((names[3], &mended));
    scratch.write("download.zip", zip_of(&files));
    run()
        .says("Reused the stored findings of 1 submission")
        .says("Marks typed for an earlier version still count");
    browser.reload();
    browser.press(&[ESCAPE]);
    browser.click("#begin");
    assert!(browser.visible(".code")[0].contains("# mended"));
    assert_eq!(browser.visible("#total"), ["27 / 30"]);
    browser.click("#confirm");
    browser.click("#marks .save");
    browser.keep_marks(&scratch.path("out/marks.csv"));
    assert!(!run().stdout.contains("earlier version"));
    assert_eq!(uploaded(&scratch), ["101=29.5", "102=27", "103=12"]);
    browser.assert_no_errors();
    Some(scratch)
}

#[test]
fn from_canvas_and_back() {
    let names = [
        "studenta_101_9001_game.py",
        "studentb_102_9002_game.py",
        "studentc_103_9003_game.js",
        "studentb_LATE_102_9050_game-1.py",
    ];
    let gradebook = "Student,ID,Section,Dice (12),Current Score
Points Possible,,,30.00,(read only)
Student A,101,One,,
Student B,102,One,,
Student C,103,One,,
Student D,104,One,5,
";
    let Some(scratch) =
        grade_mark_and_regrade(names, gradebook, |scratch| canvas_import(scratch).grades)
    else {
        return;
    };
    let DeliveredFeedback {
        destinations,
        texts,
    } = canvas_feedback(&scratch);
    assert_eq!(destinations, ["101/9001", "102/9050", "103/9003"]);
    assert!(texts[1].contains("pass, 27 / 30"));
    assert!(texts[1].contains("Mind the cap, please."));
    assert_eq!(csv_rows(&scratch.read("out/grades.csv"))[1]["late"], "late");
}

#[test]
fn from_moodle_and_back() {
    let names = [
        "Student A_101_assignsubmission_file/game.py",
        "Student B_102_assignsubmission_file/game.py",
        "Student C_103_assignsubmission_file/game.js",
        "Student B_102_assignsubmission_file/game.py",
    ];
    let worksheet = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 101,Student A,Submitted,,30.00,-
Participant 102,Student B,Submitted,,30.00,-
Participant 103,Student C,Submitted,,30.00,-
Participant 104,Student D,No submission,,30.00,-
";
    let Some(scratch) =
        grade_mark_and_regrade(names, worksheet, |scratch| moodle_grades(scratch, ENGLISH))
    else {
        return;
    };
    let DeliveredFeedback {
        destinations,
        texts,
    } = moodle_feedback(&scratch);
    assert_eq!(
        destinations,
        ["101/feedback.txt", "102/feedback.txt", "103/feedback.txt"]
    );
    assert!(texts[1].contains("pass, 27 / 30"));
    assert!(texts[1].contains("Mind the cap, please."));
}
