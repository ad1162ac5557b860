//! Marks files as they really arrive: old, edited by hand, or for a class or a rubric that has changed.

use serde_json::{Value, json};

use crate::support::class::{
    SYNTAX_ERROR, UNSUPPORTED, WITH_RUBRIC, grade_cthulhu, submission_records, uncapped_program,
    zip_of,
};
use crate::support::marks::with_cells;
use crate::support::{Scratch, key_of_each};

const MARKS: &str = "out/marks.csv";

fn class_of(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("rubric.yaml", "rows: {UI: 10, Style: 10}");
    for (name, text) in files {
        scratch.write(&format!("class/{name}"), text);
    }
    submission_records(&scratch, &WITH_RUBRIC, 1);
    scratch
}

fn type_and_run(scratch: &Scratch, heading: &str, cells: &[&str]) -> Vec<Value> {
    scratch.write(MARKS, with_cells(&scratch.read(MARKS), heading, cells));
    submission_records(scratch, &WITH_RUBRIC, 1)
}

#[test]
fn an_older_file_undoes_nothing_and_an_emptied_cell_does() {
    let scratch = class_of(&[("a.js", UNSUPPORTED)]);
    type_and_run(&scratch, "score", &["3"]);
    let older = scratch.read(MARKS);
    type_and_run(&scratch, "score", &["9"]);
    scratch.write(MARKS, older);
    grade_cthulhu(&scratch, &WITH_RUBRIC)
        .says("is older than")
        .says("9 / 43");
    std::fs::remove_file(scratch.path(MARKS)).unwrap();
    assert_eq!(
        submission_records(&scratch, &WITH_RUBRIC, 1)[0]["score_override"],
        9.0
    );
    assert_eq!(
        type_and_run(&scratch, "score", &[""])[0]["score_override"],
        Value::Null
    );
}

#[test]
fn a_row_that_reads_in_two_ways_is_refused_at_its_line() {
    let scratch = class_of(&[
        ("a_1_11_game.js", UNSUPPORTED),
        ("b_2_12_game.js", UNSUPPORTED),
    ]);
    let clean = scratch.read(MARKS);
    scratch.write(MARKS, clean.replace("b,2,,,", "b,2,9,5,8,"));
    grade_cthulhu(&scratch, &WITH_RUBRIC)
        .exits(2)
        .says("marks.csv:3")
        .says("more cells than headings");
    let marked = with_cells(&clean, "UI", &["1", "2"]);
    scratch.write(MARKS, with_cells(&marked, "submission", &["b", "a"]));
    grade_cthulhu(&scratch, &WITH_RUBRIC)
        .exits(2)
        .says("marks.csv:2")
        .says("sorted");
}

#[test]
fn marks_follow_a_new_name_and_stay_when_a_namesake_hands_in() {
    let scratch = class_of(&[
        ("a_1_11_game.js", UNSUPPORTED),
        ("b_2_12_game.js", UNSUPPORTED),
    ]);
    type_and_run(&scratch, "score", &["5", "6"]);
    std::fs::rename(
        scratch.path("class/b_2_12_game.js"),
        scratch.path("class/c_2_12_game.js"),
    )
    .unwrap();
    scratch.write("class/a_3_13_game.js", UNSUPPORTED);
    let class = submission_records(&scratch, &WITH_RUBRIC, 1);
    assert_eq!(
        json!(key_of_each(&class, "score_override")),
        json!([5.0, null, 6.0])
    );
}

#[test]
fn a_rules_mark_waits_when_its_weight_changes() {
    let scratch = class_of(&[("a.py", &uncapped_program())]);
    scratch.write("rubric.yaml", "");
    assert_eq!(
        type_and_run(&scratch, "elder_sign_cap", &["1"])[0]["final"],
        true
    );
    scratch.write("rubric.yaml", "rules: {elder_sign_cap: 5}");
    let reweighted = submission_records(&scratch, &WITH_RUBRIC, 1).remove(0);
    assert_eq!(reweighted["final"], false);
    assert_eq!(
        reweighted["unsettled"],
        json!([{"mark": "elder_sign_cap", "given": "1 out of 1", "max_points": 5.0}])
    );
}

#[test]
fn a_crash_costs_none_of_the_teachers_points_and_a_comment_stays_as_typed() {
    let scratch = class_of(&[("a.py", SYNTAX_ERROR)]);
    assert_eq!(type_and_run(&scratch, "die", &["1"])[0]["score"], 1.0);
    let comment = "می\u{200c}شود 👩\u{200d}💻";
    assert_eq!(
        type_and_run(&scratch, "comment", &[comment])[0]["comment"],
        comment
    );
}

#[test]
fn too_many_source_files_need_review() {
    let files: Vec<_> = (0..302)
        .map(|number| (format!("game{number}.py"), format!("print({number})\n")))
        .collect();
    let files: Vec<(&str, &str)> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()))
        .collect();
    let scratch = Scratch::new();
    scratch.write("a.zip", zip_of(&files));
    grade_cthulhu(&scratch, &["a.zip"])
        .says("needs review")
        .says("more than 300 source files");
}

#[test]
fn a_file_that_lost_its_stamps_says_what_it_changed() {
    let scratch = class_of(&[("a.js", UNSUPPORTED)]);
    type_and_run(&scratch, "score", &["9"]);
    scratch.write(MARKS, "submission,score\na.js,8\n");
    grade_cthulhu(&scratch, &WITH_RUBRIC)
        .says("has changed earlier marks for a.js")
        .says("8 / 43");
}
