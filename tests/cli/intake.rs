//! What the teacher is told of the files that were handed in.

use serde_json::json;

use crate::support::class::{SYNTAX_ERROR, UNSUPPORTED, grade_cthulhu, submission_records};
use crate::support::console::{console_example, console_example_with, grade_one};
use crate::support::{Json, Scratch, key_of_each, words};

#[test]
fn an_error_in_code_that_was_taken_out_is_no_zero() {
    let scratch = Scratch::new();
    let crash = "print('RESULT id')\nundefined()\n";
    let notebook = json!({"cells": [{"cell_type": "code", "source": crash}]});
    scratch
        .write("class/Book.ipynb", notebook.to_string())
        .write("class/crash.txt", crash)
        .write("class/prose.txt", "print(1)\nThat is all I have.\n")
        .write("class/real.py", SYNTAX_ERROR)
        .write("class/some.zip", "damaged");
    let class = submission_records(&scratch, &["--class", "class"], 1);
    assert_eq!(
        json!(key_of_each(&class, "score")),
        json!([null, 0.0, null, 0.0, null])
    );
    assert_eq!(
        key_of_each(&class, "final"),
        [false, true, false, true, false]
    );
    assert_eq!(
        class[0]["remarks"][0],
        "The code was taken out of Book.ipynb, as Book.py."
    );
    let said = |place: usize, key: &str| class[place]["problem"][key].text();
    assert!(said(0, "output").contains("NameError"));
    assert!(said(2, "output").contains("SyntaxError"));
    assert!(said(4, "message").starts_with("The file some.zip "));
}

#[test]
fn identical_source_and_files_left_out_are_for_the_teacher_alone() {
    let scratch = Scratch::new();
    scratch
        .write("class/first/game.py", SYNTAX_ERROR)
        .write("class/first/notes.txt", "mine")
        .write("class/other.py", "def other(:\n")
        .write("class/second.py", SYNTAX_ERROR.replace('\n', "  \r\n\r\n"))
        .write("class/x.py", "")
        .write("class/y.py", "")
        .write("class/answers.json", "")
        .write("class/rubric.yaml", "");
    let args = words("--class class --rubric class/rubric.yaml --out out");
    grade_cthulhu(&scratch, &args)
        .exits(1)
        .says("Identical source: first, second.py.")
        .says("Not taken for submissions: answers.json.");
    let report = scratch.read_json("out/results.json");
    assert_eq!(report["identical"], json!([["first", "second.py"]]));
    assert!(
        scratch
            .read("out/index.html")
            .contains("identical to that of second.py")
    );
    assert!(
        !scratch
            .read("out/feedback/first/feedback.txt")
            .contains("second")
    );
}

#[test]
fn a_name_is_found_in_either_unicode_form() {
    let scratch = Scratch::new();
    scratch
        .write("class/zoe\u{308}.js", UNSUPPORTED)
        .write("marks.csv", "submission,score\nzoë.js,3\n");
    let args = words("--class class --only zoë.js --marks marks.csv");
    let class = submission_records(&scratch, &args, 1);
    assert_eq!(key_of_each(&class, "score_override"), [3.0]);
}

#[test]
fn a_profile_may_be_pasted_from_a_web_page() {
    let scratch = Scratch::new();
    scratch.write("a.js", UNSUPPORTED);
    let grade_with_profile = |profile: &str| {
        scratch.write("p.yaml", profile.replace(' ', "\u{a0}"));
        grade_cthulhu(&scratch, &["a.js", "--profile", "p.yaml"])
    };
    grade_with_profile("Version: \"1\"\nanswers:\n  - {prompt: 'a b', say: y}\n").exits(1);
    grade_with_profile("version: '2'\n")
        .exits(2)
        .says("p.yaml:1:10: this replay reads profiles of version 1, not 2");
    grade_with_profile("version: one\n")
        .exits(2)
        .says("p.yaml:1:10")
        .says("a whole number");
}

#[test]
fn of_two_versions_under_different_names_the_better_is_graded() {
    let mistakes = [
        ("sanity[roller] += 1", "sanity[roller] += 1 + 1"),
        (
            "def show_table():",
            "def show_table(:  # no parser takes this",
        ),
    ];
    for mistake in mistakes {
        let scratch = console_example_with(&[mistake]);
        let regrade = || grade_one(&scratch, "cthulhu", &["."]);
        scratch.write("game_old.py", console_example());
        assert_eq!(
            regrade()["verdict"],
            "fail",
            "a draft is not meant to count"
        );
        scratch.write("game_v2.py", console_example());
        let result = regrade();
        assert_eq!(result["verdict"], "pass", "{result:#}");
        assert_eq!(
            result["remarks"][0],
            "The program starts at game_v2.py. Not run: game.py, game_old.py."
        );
    }
}
