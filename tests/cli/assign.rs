//! What students get from `assign`, and the scenarios that come with the command. `tests/wheel` follows a handout.

use crate::support::class::{correct_program, submission_records, uncapped_program};
use crate::support::{Json, Output, Scratch, checkout, parse_yaml};

const SCENARIO: &str = "game: cthulhu\nabout: Both lose | one.\ndice: [yellow_sign, yellow_sign]\ndecisions: [attack 2]\n";
const RUBRIC: &str = "\
# Private: last year half of them copied.
rules: {elder_sign_cap: 2.5}
rules_total: 70
rows: {Style: 10}
readings: {mad_victim: counters}
skip: eye_ai
allowed_imports: [random]
import_cost: 2
scenarios: {open.yaml: 4, secret.yaml: 6}
";
const ASSIGN: [&str; 6] = [
    "assign",
    "cthulhu",
    "--rubric",
    "rubric.yaml",
    "--out",
    "set",
];

fn teachers_folder() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("rubric.yaml", RUBRIC)
        .write("open.yaml", SCENARIO)
        .write("secret.yaml", SCENARIO);
    scratch
}

#[test]
fn students_get_the_teachers_scores_and_nothing_that_was_kept_back() {
    let scratch = teachers_folder();
    scratch
        .replay(&[&ASSIGN[..], &["--keep-back", "secret.yaml"]].concat())
        .exits(0)
        .says("--wheel");
    let handout = scratch.read("set/README.md");
    let rubric = scratch.read("set/rubric.yaml");
    assert!(!scratch.path("set/secret.yaml").exists());
    for private in ["secret", "Private"] {
        assert!(!handout.contains(private));
        assert!(!rubric.contains(private));
    }
    // The cap is 2.5 of 23.5 weights.
    for part in [
        "worth 90 points",
        "| 7.45 |",
        "Both lose \\| one. | 4 |",
        "worth 6 of",
        "only these: random",
        "must also settle",
    ] {
        assert!(handout.contains(part), "{part} in {handout}");
    }
    assert!(!handout.contains("eye_ai"));

    scratch.write("game.py", "import os\n".to_owned() + &uncapped_program());
    let score = |rubric: &str| {
        submission_records(&scratch, &["game.py", "--rubric", rubric], 1)[0]["score"].take()
    };
    assert_eq!(
        [score("rubric.yaml"), score("set/rubric.yaml")],
        [70.55, 64.55]
    );
}

#[test]
fn every_setting_reaches_the_students_rubric() {
    let scratch = Scratch::new();
    let rubric = "players: 3\nfunctions: []\nreadings: {payouts: [1, 2, 3, 5], starting_tokens: 9, roll_limit_from: previous}";
    scratch.write("rubric.yaml", rubric).write("game.js", "");
    scratch
        .run("assign zanzibar --rubric rubric.yaml --out set")
        .exits(0);
    let command = |rubric: &str| {
        let report = scratch
            .run(&format!(
                "grade zanzibar game.js --rubric {rubric} --format json"
            ))
            .json();
        report["submissions"][0]["command"]
            .text()
            .replace(rubric, "")
    };
    assert_eq!(command("rubric.yaml"), command("set/rubric.yaml"));
    assert!(
        scratch
            .read("set/README.md")
            .contains("Your game has 3 players.")
    );
}

#[test]
fn it_replaces_no_work_and_refuses_a_name_that_means_nothing() {
    let scratch = teachers_folder();
    scratch
        .replay(&[&ASSIGN[..], &["--keep-back", "secrte.yaml"]].concat())
        .exits(2)
        .says("no such scenario");
    scratch
        .replay(&[&ASSIGN[..], &["--wheel", "open.yaml"]].concat())
        .exits(2)
        .says("replay_dice-");
    scratch.write("set/README.md", "mine");
    scratch.replay(&ASSIGN).exits(2).says("already there");
    assert!(!scratch.path("set/rubric.yaml").exists());
}

#[test]
fn the_workflow_writes_the_report_to_the_summary_and_fails_with_it() {
    let scratch = teachers_folder();
    scratch.replay(&ASSIGN).exits(0);
    let workflow = parse_yaml(&scratch.read("set/.github/workflows/check.yml"));
    let steps = workflow["jobs"]["replay"]["steps"].list();
    let step = steps.last().unwrap();
    scratch.write("set/game.py", uncapped_program());
    let script = format!(
        "set -o pipefail; cd set; GITHUB_STEP_SUMMARY=../summary; {}",
        step["run"].text()
    );
    scratch.write("step.sh", script);
    scratch.shell("bash step.sh").exits(1);
    let summary = scratch.read("summary");
    assert!(summary.contains("elder_sign_cap"));
    assert!(summary.lines().all(|line| line.starts_with("    ")));
}

#[test]
fn the_scenarios_come_with_the_command() {
    let scratch = Scratch::new();
    scratch.write("game.py", correct_program());
    let mut check = scratch.command(&["--game", "cthulhu", "--program", "game.py"]);
    check.env("HOME", scratch.path("home"));
    check.env_remove("XDG_CACHE_HOME");
    Output::of(&mut check).exits(0).says("built-in");
    scratch.replay(&["copy-scenarios"]).exits(0);
    for folder in ["scenarios", "snapshots"] {
        let original = checkout(folder);
        let diff = format!("diff -r -x '*.new' {folder} '{}'", original.display());
        scratch.shell(&diff).exits(0);
    }
}
