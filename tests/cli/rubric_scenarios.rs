//! A rubric's own scenarios, and the rules that it skips.

use serde_json::json;

use crate::support::class::{
    SYNTAX_ERROR, correct_program, correct_program_with, csv_rows, grade_cthulhu,
    submission_records, uncapped_program,
};
use crate::support::{Json, Scratch, checkout_text, key_of_each, replaced, words};

/// Player 1's Yellow Sign leaves 3 2 3 3. Player 2's Tentacle then takes one from player 1.
const STEAL: &str = "game: cthulhu\ndice: [yellow_sign, tentacle]\ndecisions: [attack 2]\nexpect: {tokens: [2, 3, 3, 3]}\n";
const RUBRIC: &str = "skip: [tentacle_counter]\nscenarios: {tests/steal.yaml: 5}\n";
const GRADE_CLASS: [&str; 6] = [
    "--class",
    "class",
    "--rubric",
    "set/rubric.yaml",
    "--out",
    "out",
];

fn with_rubric() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("set/rubric.yaml", RUBRIC)
        .write("set/tests/steal.yaml", STEAL);
    scratch
}

fn console_game() -> String {
    checkout_text("tests/reference/cthulhu_console.py")
}

#[test]
fn a_changed_tentacle_passes_programs_written_to_it_and_fails_the_others() {
    let by_protocol = correct_program_with(
        "self.lose(self.victim) and self.sanity[self.caster] > 0:\n                self.sanity[self.caster] += 1",
        "self.lose(target) and self.sanity[roller] > 0:\n                self.sanity[roller] += 1",
    );
    let at_console = replaced(
        &console_game(),
        "if sanity[victim] > 0 and sanity[caster] > 0:\n            sanity[caster] += 1\n        lose(victim)",
        "target = victim if roller == caster else caster\n        \
         if sanity[target] > 0 and sanity[roller] > 0:\n            sanity[roller] += 1\n        lose(target)",
    );
    let scratch = with_rubric();
    scratch
        .write("class/a.py", by_protocol)
        .write("class/b.py", at_console)
        .write("class/c.py", correct_program())
        .write("class/d.py", console_game());
    let class = submission_records(&scratch, &GRADE_CLASS, 1);
    assert_eq!(
        key_of_each(&class, "verdict"),
        ["pass", "pass", "fail", "fail"],
        "{class:#?}"
    );
    assert_eq!(key_of_each(&class, "score"), [27.0, 27.0, 22.0, 22.0]);
    for (record, state) in class.iter().zip(["passed", "passed", "failed", "failed"]) {
        assert_eq!(record["faults"], json!([]));
        assert_eq!(
            [
                &record["scenarios"][0]["path"],
                &record["scenarios"][0]["state"]
            ],
            ["tests/steal.yaml", state]
        );
    }
    let feedback = scratch.read("out/feedback/d-py/feedback.txt");
    assert!(
        feedback.contains("scenario tests/steal.yaml failed"),
        "{feedback}"
    );
    assert!(feedback.contains("Expected"), "{feedback}");
    let row = &csv_rows(&scratch.read("out/grades.csv"))[2];
    assert_eq!(
        [&row["faults"], &row["tests/steal.yaml"]],
        ["tests/steal.yaml", "0"]
    );
    assert!(!row.contains_key("tentacle_counter"));

    let args = words("class/c.py --rubric set/rubric.yaml --gradescope r.json --junit j.xml");
    grade_cthulhu(&scratch, &args).exits(1);
    let results = scratch.read_json("r.json");
    let test = results["tests"].list().last().unwrap();
    assert_eq!(
        [&test["name"], &test["status"]],
        ["tests/steal.yaml", "failed"]
    );
    assert_eq!(scratch.read("j.xml").matches("<failure").count(), 1);
}

#[test]
fn an_expectation_that_the_rules_miss_is_refused_unless_its_rule_is_skipped() {
    let scratch = with_rubric();
    scratch.write("class/a.py", SYNTAX_ERROR);
    assert_eq!(
        submission_records(&scratch, &GRADE_CLASS, 1)[0]["scenarios"][0]["state"],
        "failed"
    );
    scratch.write("set/rubric.yaml", "\nscenarios: {tests/steal.yaml: 5}");
    grade_cthulhu(&scratch, &GRADE_CLASS)
        .exits(2)
        .says("rubric.yaml:2")
        .says("`skip`");
    scratch.write("set/rubric.yaml", "\nscenarios: {steal.yaml: 5}");
    grade_cthulhu(&scratch, &GRADE_CLASS)
        .exits(2)
        .says("rubric.yaml:2")
        .says("no file");
}

#[test]
fn a_skipped_rule_is_neither_judged_nor_scored() {
    let scratch = Scratch::new();
    scratch.write("a.py", uncapped_program());
    let record = submission_records(&scratch, &["a.py", "--skip", "elder_sign_cap"], 0).remove(0);
    assert_eq!([&record["score"], &record["max_score"]], [22.0, 22.0]);
    grade_cthulhu(&scratch, &["a.py", "--skip", "elder_sing_cap"])
        .exits(2)
        .says("elder_sign_cap");
}

#[test]
fn the_gradescope_bundle_holds_the_rubrics_scenarios() {
    let scratch = with_rubric();
    scratch.write("linux", b"\x7fELF");
    let bundle = words("gradescope cthulhu --rubric set/rubric.yaml --binary linux --out a.zip");
    scratch.replay(&bundle).exits(0);
    let zip = zip::ZipArchive::new(std::fs::File::open(scratch.path("a.zip")).unwrap()).unwrap();
    assert!(
        zip.file_names()
            .flatten()
            .any(|name| name == "tests/steal.yaml")
    );
    scratch
        .write("steal.yaml", STEAL)
        .write("set/rubric.yaml", RUBRIC.replace("tests/", "../"));
    scratch
        .replay(&bundle)
        .exits(2)
        .says("outside the rubric's folder");
}
