//! The lines of source that a report names for a fault.

use serde_json::{Value, json};

use crate::support::class::{correct_program_with, grade_cthulhu, submission_records};
use crate::support::{Json, Scratch, checkout, checkout_text};

const STEALS: &str = "if sanity[victim] > 0:";

/// A console game whose Tentacle pays a mad caster, in a folder and with its rules in a module.
fn mad_caster_steals() -> Scratch {
    let source = checkout_text("examples/class/student02.py");
    let source = source.replace("if sanity[victim] > 0 and sanity[caster] > 0:", STEALS);
    let (rules, main) = source.split_at(source.find("print(\"Welcome").unwrap());
    let scratch = Scratch::new();
    scratch.write("ann/src/rules.py", rules);
    scratch.write("ann/src/main.py", format!("from rules import *\n{main}"));
    scratch
}

/// The source of each line that a fault or a crash is pointed at.
fn line_texts(cause: &Value) -> Vec<&str> {
    let lines = cause["lines"].list();
    lines.iter().map(|line| line["text"].text()).collect()
}

#[test]
fn a_fault_names_its_lines_in_every_report() {
    let scratch = mad_caster_steals();
    let result = &submission_records(&scratch, &["ann", "--out", "out"], 1)[0];
    let lines = result["faults"][0]["lines"].list();
    let rules = scratch.read("ann/src/rules.py");
    let number = rules.lines().position(|it| it.trim() == STEALS).unwrap() + 1;
    assert!(lines.len() <= 3);
    let wanted = [
        json!({"file": "src/rules.py", "line": number + 1, "text": "sanity[caster] += 1"}),
        json!({"file": "src/rules.py", "line": number, "text": STEALS}),
    ];
    assert_eq!(lines[..2], wanted);
    let quote = format!("Look near src/rules.py:{}:\n", number + 1);
    let feedback = scratch.read("out/feedback/ann/feedback.txt");
    assert!(
        feedback.contains(&(quote.clone() + "    | sanity[caster] += 1\n")),
        "{feedback}"
    );
    let page = scratch.read("out/index.html");
    assert!(page.contains(&format!(
        "data-file=\"src/rules.py\" data-line=\"{number}\""
    )));
    assert!(
        page.contains("<mark title=\"tentacle_mad_caster\">"),
        "{page}"
    );
    grade_cthulhu(&scratch, &["ann"]).exits(1).says(&quote);
}

#[test]
fn a_rubric_keeps_lines_from_students_but_not_from_the_teacher() {
    let scratch = mad_caster_steals();
    for (shows, out) in [(true, "shown"), (false, "kept")] {
        scratch.write("rubric.yaml", format!("show_lines: {shows}\n"));
        let flags = ["ann", "--rubric", "rubric.yaml", "--out", out];
        grade_cthulhu(
            &scratch,
            &[&flags[..], &["--gradescope", "results.json"]].concat(),
        );
        for file in [&format!("{out}/feedback/ann/feedback.txt"), "results.json"] {
            assert_eq!(scratch.read(file).contains("rules.py:"), shows, "{file}");
        }
        assert!(
            scratch
                .read(&format!("{out}/index.html"))
                .contains("Look near")
        );
    }
}

#[test]
fn labelled_lines_are_named_in_c_and_cpp() {
    let labels = checkout_text("tests/programs/class/labels.json");
    let labels: Value = serde_json::from_str(&labels).unwrap();
    for name in ["a10", "a21"] {
        let path = checkout("tests/programs/class").join(name);
        let result = &submission_records(&Scratch::new(), &[path.to_str().unwrap()], 1)[0];
        for (rule, label) in labels[name]["lines"].as_object().unwrap() {
            let faults = result["faults"].list();
            let fault = faults.iter().find(|it| it["rule"] == *rule).unwrap();
            let is_labelled = |at: &Value| {
                at["file"] == label["file"] && label["lines"].list().contains(&at["line"])
            };
            assert!(
                fault["lines"].list().iter().any(is_labelled),
                "{name}: {fault:#}"
            );
        }
    }
}

#[test]
fn a_protocol_program_gets_lines_and_a_wrong_constant_is_one() {
    let scratch = Scratch::new();
    scratch.write(
        "a.py",
        correct_program_with("ALL_TOKENS = 18", "ALL_TOKENS = 99"),
    );
    let cpp = checkout("examples/class/student03.cpp");
    let results = submission_records(&scratch, &["a.py", cpp.to_str().unwrap()], 1);
    let fault = |program: usize, rule: &str| {
        let faults = results[program]["faults"].list();
        line_texts(faults.iter().find(|it| it["rule"] == rule).unwrap())
    };
    assert!(
        fault(0, "elder_sign_cap").contains(&"ALL_TOKENS = 99"),
        "{results:#?}"
    );
    let steals = "if (face == \"tentacle\" && sanity[caster] > 0) sanity[roller]++;";
    assert!(
        fault(1, "tentacle_counter").contains(&steals),
        "{results:#?}"
    );
}

#[test]
fn a_crash_names_the_lines_of_its_traceback() {
    let source = checkout_text("examples/class/student02.py");
    let scratch = Scratch::new();
    scratch.write("game.py", source.replace("[0, 1, 2, 3]", "[0, 1, 2, 3, 4]"));
    let result = &submission_records(&scratch, &["game.py"], 1)[0];
    let lines = line_texts(&result["problem"]);
    assert_eq!(lines[0], "sanity[loser] = max(sanity[loser] - 1, 0)");
    assert!(lines[1].starts_with("take_roll("), "{lines:?}");
}
