//! The autograder bundle, on a copy of Gradescope's folders.

use std::fs;

use serde_json::Value;

use crate::support::class::{UNSUPPORTED, uncapped_program};
use crate::support::console::grade_one;
use crate::support::reference::reference_solution;
use crate::support::{Json, Output, Scratch, checkout, replaced};

#[test]
fn the_gradescope_bundle_grades_a_submission() {
    let scratch = Scratch::new();
    scratch.write(
        "rubric.yaml",
        "rules: {elder_sign_cap: 3}\nrows: {Style: 5}\n",
    );
    scratch
        .run("gradescope cthulhu --binary rubric.yaml")
        .exits(2)
        .says("not a Linux program");
    scratch
        .run("gradescope cthulhu --rubric rubric.yaml")
        .exits(0);
    scratch.unzip("autograder.zip", "root/source");
    let results = || {
        let mut bash = std::process::Command::new("bash");
        bash.arg("root/source/run_autograder")
            .current_dir(scratch.path(""))
            .env("AUTOGRADER_ROOT", "root");
        Output::of(&mut bash).exits(0);
        scratch.read_json("root/results/results.json")
    };
    let assert_needs_review = |results: Value| {
        assert!(results["output"].text().contains("needs review"));
        assert_eq!(results["score"], 0.0);
        let held = results["tests"].list().last().unwrap();
        assert_eq!(
            [&held["name"], &held["visibility"]],
            ["NEEDS REVIEW", "after_published"]
        );
    };

    // With no submission folder, replay itself stops.
    assert_needs_review(results());
    scratch.write("root/submission/game.js", UNSUPPORTED);
    assert_needs_review(results());

    fs::remove_file(scratch.path("root/submission/game.js")).unwrap();
    scratch.write("root/submission/game.py", uncapped_program());
    let results = results();
    assert_eq!(results["score"], 22.0);
    assert_eq!(results["output_format"], "text");
    assert!(!results.to_string().contains("NEEDS REVIEW"));
    let tests = results["tests"].list();
    assert_eq!(
        [&tests[0]["name"], &tests[0]["status"], &tests[1]["status"]],
        ["elder_sign_cap", "failed", "passed"]
    );
    assert_eq!([&tests[0]["score"], &tests[0]["max_score"]], [0.0, 3.0]);
    assert_eq!(tests[23]["name"], "Style");
    assert!(tests[23]["score"].is_null());
}

/// Grades `program`, and gives its record and the results for Gradescope.
fn record_and_results(scratch: &Scratch, program: &str) -> (Value, Value) {
    let record = grade_one(scratch, "zanzibar", &[program, "--gradescope", "r.json"]);
    (record, scratch.read_json("r.json"))
}

#[test]
fn a_fail_that_is_not_final_is_held_back() {
    let scratch = Scratch::new();
    // Rolling on unasked hides every rule of ranking and payment.
    let source = replaced(
        &reference_solution("zanzibar", ""),
        " or ask() == \"stop\"",
        "",
    );
    scratch.write("game.py", source);
    let (record, results) = record_and_results(&scratch, "game.py");
    assert_eq!(record["verdict"], "fail");
    assert_eq!(record["final"], false);
    assert_eq!(results["score"], record["score"]);
    assert!(results["output"].text().contains("NEEDS REVIEW"));
    let tests = results["tests"].list();
    assert_eq!(tests.last().unwrap()["visibility"], "after_published");
}

#[test]
fn students_see_no_remark_that_is_for_the_teacher() {
    let scratch = Scratch::new();
    scratch.write("game.js", UNSUPPORTED);
    let (record, results) = record_and_results(&scratch, "game.js");
    let hint = "marked by hand";
    assert!(record["remarks"].to_string().contains(hint));
    assert!(!results.to_string().contains(hint));
    assert_eq!(results["stdout_visibility"], "hidden");
}

#[test]
fn setup_installs_the_newest_that_the_system_has() {
    let scratch = Scratch::new();
    let setup = checkout("src/report/templates/setup.sh");
    let set_up = |packages: &str| {
        for (tool, script) in [
            ("bin/apt-get", "echo \"$@\""),
            ("bin/apt-cache", &format!("printf '%s\\n' {packages}")),
            ("bin/add-apt-repository", "exit 1"),
            ("bin/python3.13", "echo the current Python"),
            ("source/replay", ""),
        ] {
            scratch.write(tool, format!("#!/bin/sh\n{script}\n"));
        }
        let line = format!(
            "chmod +x bin/*; AUTOGRADER_ROOT=. PATH=$PWD/bin:$PATH bash '{}'",
            setup.display()
        );
        scratch.shell(&line).exits(0)
    };
    set_up("")
        .says("default-jdk-headless")
        .says("will need review");
    let output = set_up("python3.12 python3.13 openjdk-17-jdk-headless openjdk-21-jdk-headless");
    assert!(!output.says("openjdk-21").stdout.contains("openjdk-17"));
    scratch
        .shell("source/bin/python3")
        .says("the current Python");
}
