//! The rubric, and the teacher's marks.

use serde_json::json;

use crate::support::class::{
    UNSUPPORTED, WITH_RUBRIC, correct_program, csv_rows, grade_cthulhu, submission_records,
    uncapped_program,
};
use crate::support::marks::assert_only_stamped;
use crate::support::{Json, Scratch, key_of_each};

/// Rubrics and marks that teachers have must keep their meaning: never edit these two.
const STORED_RUBRIC: &str = "\
game: cthulhu
rules: {elder_sign_cap: 6, setup: 0}
other_rules: 2
rules_total: 24
rows: {Style: 5}
crash_cost: 3
allowed_imports: [sys]
import_cost: 1.5
readings: {mad_victim: counters}
";
const STORED_MARKS: &str = "\
submission,id,path,Style (out of 5),elder_sign_cap,score,comment
a.py,,,4.5,,,Tidy.
b.py,,,5,1,,
c.js,,,,,20,Ran it by hand.
";

#[test]
fn a_rubric_and_marks_make_the_score() {
    let scratch = Scratch::new();
    scratch
        .write(
            "class/a.py",
            "import os.path\n".to_owned() + &correct_program(),
        )
        .write("class/b.py", uncapped_program())
        .write("class/c.js", UNSUPPORTED)
        .write("rubric.yaml", STORED_RUBRIC);
    // The weights add up to 48 and are halved, so the cap is worth 3.
    let class = submission_records(&scratch, &WITH_RUBRIC, 1);
    assert_eq!(
        json!(key_of_each(&class, "score")),
        json!([22.5, 21.0, null])
    );
    assert_eq!(key_of_each(&class, "max_score"), [29.0; 3]);
    assert_eq!(class[0]["verdict"], "pass");
    assert!(class[0]["disallowed_imports"][0].text().starts_with("os"));
    assert_eq!(class[0]["waiting"], json!(["Style"]));
    let rows = csv_rows(&scratch.read("out/grades.csv"));
    assert_eq!(
        [
            &rows[0]["score"],
            &rows[0]["Style (out of 5)"],
            &rows[2]["score"]
        ],
        ["waiting", "waiting", "needs review"]
    );

    scratch.write("out/marks.csv", STORED_MARKS);
    let class = submission_records(&scratch, &WITH_RUBRIC, 1);
    assert_eq!(
        json!(key_of_each(&class, "score")),
        json!([27.0, 27.0, null])
    );
    assert_eq!(class[2]["score_override"], 20.0);
    let rows = csv_rows(&scratch.read("out/grades.csv"));
    assert_eq!(
        [&rows[0]["score"], &rows[2]["score"], &rows[2]["status"]],
        ["27", "20", "reviewed"]
    );
    assert!(
        scratch
            .read("out/feedback/a-py/feedback.txt")
            .contains("Tidy.")
    );
    assert_only_stamped(&scratch.read("out/marks.csv"), STORED_MARKS);
}

#[test]
fn a_bad_rubric_is_refused_at_its_line() {
    let scratch = Scratch::new();
    scratch.write("class/a.js", UNSUPPORTED);
    for (line, cause) in [
        ("rules: {tentacel: 2}", "did you mean `tentacle`"),
        ("rules: {die: 1, Die: 2}", "repeated"),
        ("rules: {die: -1}", "not `-1`"),
        ("rules: {die: .nan}", "not `.nan`"),
        ("weights: {}", "unknown key `weights`"),
        ("game: zanzibar", "is for `zanzibar`"),
        ("rows: {Score: 5}", "name of its own"),
        ("rows: {Elder Sign: 5}", "name of its own"),
        ("other_rules: 0", "worth any points"),
        ("import_cost: 2", "allowed_imports"),
        ("readings: {ai_tie: last}", "lowest_seat"),
    ] {
        scratch.write("rubric.yaml", format!("# mine\n{line}\n"));
        grade_cthulhu(&scratch, &WITH_RUBRIC)
            .exits(2)
            .says("rubric.yaml:2")
            .says(cause);
    }
    scratch.write("rubric.yaml", "# nothing yet\n");
    assert_eq!(
        submission_records(&scratch, &WITH_RUBRIC, 1)[0]["max_score"],
        23.0
    );
}

#[test]
fn marks_survive_a_subset_and_a_newcomer() {
    let scratch = Scratch::new();
    let marks = "submission,score,comment,my notes\na.js,10,,see me\nb.js,11,,\n";
    scratch
        .write("class/a.js", UNSUPPORTED)
        .write("class/b.js", UNSUPPORTED)
        .write("out/marks.csv", marks);
    for subset in [&["--class", "class", "--only", "b.js"][..], &["class/b.js"]] {
        let class = submission_records(&scratch, &[subset, &["--out", "out"]].concat(), 1);
        assert_eq!(key_of_each(&class, "score_override"), [11.0]);
    }
    scratch.write("class/0.js", UNSUPPORTED);
    let output = grade_cthulhu(
        &scratch,
        &["--class", "class", "--out", "out", "--format", "json"],
    )
    .says("\"my notes\" is neither");
    let report = output.json();
    let overrides = key_of_each(report["submissions"].list(), "score_override");
    assert_eq!(json!(overrides), json!([null, 10.0, 11.0]));
    assert_eq!(
        csv_rows(&scratch.read("out/marks.csv"))[0]["my notes"],
        "see me"
    );
}

#[test]
fn marks_never_pass_to_a_namesake() {
    let scratch = Scratch::new();
    scratch
        .write("a/main.js", UNSUPPORTED)
        .write("b/main.js", UNSUPPORTED);
    submission_records(&scratch, &["a/main.js", "--out", "out"], 1);
    let marks = scratch.read("out/marks.csv");
    scratch.write("out/marks.csv", marks.replace("main.js,,", "main.js,7,"));
    let overrides = |paths: &[&str]| {
        let class = submission_records(&scratch, &[paths, &["--out", "out"]].concat(), 1);
        json!(key_of_each(&class, "score_override"))
    };
    assert_eq!(overrides(&["b/main.js"]), json!([null]));
    assert_eq!(overrides(&["b/main.js", "./a/main.js"]), json!([null, 7.0]));
    for folder in ["a-main-js", "b-main-js"] {
        assert!(scratch.path("out/feedback").join(folder).is_dir());
    }
}

#[test]
fn marks_are_read_as_spreadsheets_save_them() {
    let scratch = Scratch::new();
    scratch
        .write("class/007/a.js", UNSUPPORTED)
        .write("class/=zoë.js", UNSUPPORTED);
    let utf16 = "\u{feff}submission\tscore\r\n7\t2.5\r\n=zoë.js\t3\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for saved in [
        b"sep=;\r\nMy class;\r\nSubmission; Score \r\n;\r\n7;2,5\r\n'=zo\xeb.js;3/23\r\n".to_vec(),
        utf16.collect(),
    ] {
        scratch.write("marks.csv", saved);
        // The second run reads what the first wrote back.
        for _ in 0..2 {
            let class =
                submission_records(&scratch, &["--class", "class", "--marks", "marks.csv"], 1);
            assert_eq!(key_of_each(&class, "score_override"), [2.5, 3.0]);
        }
    }
}

#[test]
fn bad_marks_are_refused_and_left_alone() {
    let scratch = Scratch::new();
    scratch.write("a.js", UNSUPPORTED);
    for (marks, cause) in [
        (
            "submission,score\na.js,good\n",
            "marks.csv:2: score is \"good\"",
        ),
        (
            "submission,score\n\n\na.js,24\n",
            "marks.csv:4: score is \"24\", but it must be empty or a number from 0 to 23",
        ),
        ("submission,score\na.js,4,5\n", "marks.csv:2: more cells"),
        (
            "submission,score\na.js,1\na.js,2\n",
            "already has marks on line 2",
        ),
        ("submission,score,Score\na.js,1,2\n", "two columns"),
        ("submission,comment\nb.js,\"oops\na.js,x\n", "never closed"),
        ("name,score\na.js,1\n", "no marks file"),
    ] {
        scratch.write("marks.csv", marks);
        grade_cthulhu(&scratch, &["a.js", "--marks", "marks.csv"])
            .exits(2)
            .says(cause);
        assert_eq!(scratch.read("marks.csv"), marks);
    }
}

#[test]
fn a_mark_for_nobody_in_the_class_is_not_passed_over_in_silence() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.js", UNSUPPORTED)
        .write("class/b.js", UNSUPPORTED)
        .write(
            "out/marks.csv",
            "submission,score\na.js,\nb.js,3\nabsent,0\n",
        );
    let args = ["--class", "class", "--out", "out"];
    grade_cthulhu(&scratch, &args).says("the marks for absent belong to no submission");
    let one = grade_cthulhu(&scratch, &[&args[..], &["--only", "a.js"]].concat());
    assert!(!one.stderr.contains("belong to no submission"));
}
