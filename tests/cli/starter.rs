//! Each starter kit, filled in from `tests/starter/` and graded.

use std::fs;

use serde_json::json;

use crate::support::{Output, Scratch, checkout};

/// `reading` is one that the filled-in rules follow.
fn fill_in(game: &str, language: &str, rules: &str, reading: [&str; 2]) {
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
    let (empty, filled) = (&report["submissions"][0], &report["submissions"][1]);
    assert_eq!(filled["verdict"], "pass", "{filled:#}");
    assert_eq!(filled["score"], filled["max_score"]);
    assert_eq!(filled["readings"][reading[0]], reading[1]);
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
            .as_str()
            .unwrap()
            .contains(&format!(" in {rules}")),
        "{empty:#}"
    );
}

#[test]
fn python() {
    fill_in("cthulhu", "python", "rules.py", ["ai_tie", "lowest_seat"]);
    fill_in("zanzibar", "python", "rules.py", ["hand", "best"]);
}

#[test]
fn cpp() {
    fill_in("cthulhu", "cpp", "rules.cpp", ["mad_victim", "silent"]);
    fill_in("zanzibar", "cpp", "rules.cpp", ["triples", "by_face"]);
}

#[test]
fn java() {
    fill_in("cthulhu", "java", "Rules.java", ["mad_caster", "spared"]);
    fill_in("zanzibar", "java", "Rules.java", ["short_pay", "full"]);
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
    let page = fs::read_to_string(checkout("docs/protocol.md")).unwrap();
    for game in ["cthulhu", "zanzibar"] {
        let is_request =
            |line: &&str| line.starts_with("turn id=") && line.contains(&format!("game={game}"));
        let mut lines = page.lines().skip_while(|line| !is_request(line));
        let scratch = Scratch::new();
        scratch
            .write("request", lines.next().unwrap())
            .replay(&["starter", game, "--out", "."])
            .exits(0);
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
