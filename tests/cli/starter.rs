//! Each starter kit, filled in from `tests/starter/` and graded.

use std::fs;

use serde_json::json;

use crate::support::{Json, Output, Scratch, checkout, checkout_text};

/// `rules` is the file that a student fills in. The filled-in one has this `value` for `reading`.
fn assert_kit_works(game: &str, language: &str, rules: &str, reading: &str, value: &str) {
    let scratch = Scratch::new();
    for kit in ["empty", "filled"] {
        scratch
            .replay(&["starter", game, "--language", language, "--out", kit])
            .exits(0)
            .says(rules);
    }
    fs::copy(
        checkout("tests/starter").join(game).join(rules),
        scratch.path("filled").join(rules),
    )
    .unwrap();
    let report = scratch
        .replay(&["grade", game, "empty", "filled", "--format", "json"])
        .exits(1)
        .json();
    let empty = &report["submissions"][0];
    let filled = &report["submissions"][1];
    assert_eq!(filled["verdict"], "pass", "{filled:#}");
    assert_eq!(filled["score"], filled["max_score"]);
    assert_eq!(filled["readings"][reading], value);
    let unchecked = if game == "zanzibar" && language != "python" {
        json!(["uses_loop", "required_functions"])
    } else {
        json!([])
    };
    assert_eq!(filled["unchecked"], unchecked);

    // As handed out, it builds, earns nothing, and tells the student where to begin.
    assert_eq!(empty["score"], 0.0, "{empty:#}");
    assert_eq!(empty["problem"]["kind"], "crash");
    assert!(
        empty["problem"]["output"]
            .text()
            .contains(&format!(" in {rules}")),
        "{empty:#}"
    );
}

#[test]
fn python() {
    assert_kit_works("cthulhu", "python", "rules.py", "ai_tie", "lowest_seat");
    assert_kit_works("zanzibar", "python", "rules.py", "hand", "best");
}

#[test]
fn cpp() {
    assert_kit_works("cthulhu", "cpp", "rules.cpp", "mad_victim", "silent");
    assert_kit_works("zanzibar", "cpp", "rules.cpp", "triples", "by_face");
}

#[test]
fn java() {
    assert_kit_works("cthulhu", "java", "Rules.java", "mad_caster", "spared");
    assert_kit_works("zanzibar", "java", "Rules.java", "short_pay", "full");
}

#[test]
fn a_kit_never_replaces_work() {
    let scratch = Scratch::new();
    scratch.write("cthulhu-python/rules.py", "mine");
    scratch
        .replay(&["starter", "cthulhu"])
        .exits(2)
        .says("already there");
    assert_eq!(scratch.read("cthulhu-python/rules.py"), "mine");
    assert!(!scratch.path("cthulhu-python/main.py").exists());
}

#[test]
fn the_turns_in_the_protocol_page_are_right() {
    let page = checkout_text("docs/protocol.md");
    for game in ["cthulhu", "zanzibar"] {
        let is_request =
            |line: &&str| line.starts_with("turn id=") && line.contains(&format!("game={game}"));
        let mut lines = page.lines().skip_while(|line| !is_request(line));
        let scratch = Scratch::new();
        scratch.write("request", lines.next().unwrap());
        scratch.replay(&["starter", game, "--out", "."]).exits(0);
        fs::copy(
            checkout("tests/starter").join(game).join("rules.py"),
            scratch.path("rules.py"),
        )
        .unwrap();
        let mut kit = std::process::Command::new("python3");
        kit.arg(scratch.path("main.py"))
            .stdin(fs::File::open(scratch.path("request")).unwrap());
        assert_eq!(
            Output::of(&mut kit).exits(0).stdout.trim(),
            lines.next().unwrap()
        );
    }
}
