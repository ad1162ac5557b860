//! Checking, updating, reviewing and accepting snapshots.

use std::fs;

use crate::support::{CAP_SCENARIO, Output, Scratch, checkout};

const SEEDED: &str = "game: zanzibar\nseed: 1\nhumans: []\n";
const SNAP: &str = "snapshots/a/cap.snap";
const PENDING: &str = "snapshots/a/cap.snap.new";

/// A project whose one scenario has its snapshot.
fn project_with_snapshot() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("scenarios/a/cap.yaml", CAP_SCENARIO);
    scratch.replay(&["--update"]).exits(0);
    scratch
}

fn edit(scratch: &Scratch, name: &str, from: &str, to: &str) {
    let text = scratch.read(name);
    assert!(text.contains(from), "no {from:?} in {text}");
    scratch.write(name, text.replacen(from, to, 1));
}

fn review(scratch: &Scratch, answers: &str) -> Output {
    let input = scratch.input_file("answers", answers);
    Output::of(scratch.command(&["review"]).stdin(input))
}

#[test]
fn the_checkout_passes_with_no_orphan_and_covers_everything() {
    let scratch = Scratch::new();
    let suite = checkout("scenarios");
    let suite = suite.to_str().unwrap();
    let checked = Output::of(scratch.command(&[suite, "--format", "json"]).env("CI", "1"));
    assert_eq!(checked.exits(0).json()["orphans"], serde_json::json!([]));
    let coverage = scratch.replay(&["coverage", "--strict", suite]).exits(0);
    coverage.says("39 of 39 rules and 28 of 28 reading values");
}

#[test]
fn a_missing_snapshot_fails_and_waits_to_be_accepted() {
    let scratch = Scratch::new();
    scratch.write("scenarios/a/cap.yaml", CAP_SCENARIO);
    scratch.replay(&[]).exits(1).says("missing snapshot");
    assert!(!scratch.path(SNAP).exists());
    scratch.replay(&["accept"]).exits(0).says("1 accepted");
    assert!(!scratch.path(PENDING).exists());
    scratch.replay(&[]).exits(0).says("1 scenario: 1 passed");
    scratch
        .replay(&["accept"])
        .exits(0)
        .says("No snapshots are pending");
}

#[test]
fn insta_reads_what_the_binary_writes_whatever_the_file_is_called() {
    for name in ["cap", "no", "a #1: 'b'", "v1.2", "李"] {
        let scratch = Scratch::new();
        let file = format!("scenarios/{name}.yaml");
        scratch.write(&file, CAP_SCENARIO);
        scratch.replay(&["--update"]).exits(0);
        let snapshot =
            insta::Snapshot::from_file(&scratch.path(&format!("snapshots/{name}.snap"))).unwrap();
        assert_eq!(snapshot.metadata().input_file(), Some(file.as_str()));
        let shown = scratch.replay(&["show", &file]).exits(0).stdout;
        assert_eq!(snapshot.as_text().unwrap().to_string(), shown.trim_end());
    }
}

#[test]
fn with_ci_set_only_update_writes() {
    let scratch = Scratch::new();
    scratch.write("scenarios/a/cap.yaml", CAP_SCENARIO);
    Output::of(scratch.command(&[]).env("CI", "true")).exits(1);
    assert!(!scratch.path("snapshots").exists());
    Output::of(scratch.command(&[]).env("CI", "false")).exits(1);
    assert!(scratch.path(PENDING).exists());
    Output::of(scratch.command(&["--update"]).env("CI", "true")).exits(0);
    assert!(scratch.path(SNAP).exists());
    assert!(!scratch.path(PENDING).exists());
}

#[test]
fn a_mismatch_names_the_turn_and_rule_and_shows_context() {
    let scratch = project_with_snapshot();
    edit(&scratch, SNAP, "[elder_sign_cap]", "[elder_sign]");
    scratch
        .replay(&[])
        .exits(1)
        .says("first difference in turn 1, at rule elder_sign in the snapshot, elder_sign_cap now")
        .says("    3 |   Player 1 rolls an Elder Sign.")
        .says("-   4 |   Player 1 gains nothing")
        .says("+   4 |   Player 1 gains nothing")
        .says("reproduce: replay scenarios/a/cap.yaml\n");
}

#[test]
fn a_cap_of_19_gives_the_diff_beside_the_failed_expect_and_update_does_not_help() {
    let scratch = project_with_snapshot();
    let before = scratch.read(SNAP);
    let changed =
        "rules: {max_tokens: 19}\nexpect:\n  tokens: [5, 5, 4, 4]\n  rules: [elder_sign_cap]\n";
    scratch.write("scenarios/a/cap.yaml", format!("{CAP_SCENARIO}{changed}"));
    for args in [&[][..], &["--update"]] {
        scratch
            .replay(args)
            .exits(1)
            .says("line 7: expect.tokens: expected [5, 5, 4, 4], got [6, 5, 4, 4]")
            .says("in turn 1, is elder_sign_cap in the snapshot, elder_sign now")
            .says("+   4 |   Player 1 gains a token from Cthulhu.");
        assert_eq!(scratch.read(SNAP), before);
        assert!(!scratch.path(PENDING).exists());
    }
}

#[test]
fn each_part_of_expect_can_fail() {
    for (expect, message) in [
        ("winner: 2", "expected Player 2, got none"),
        ("winner: cthulhu", "expected Cthulhu, got none"),
        ("rules: [die, tentacle]", "tentacle was not exercised"),
        (
            "refused: victim_sane",
            "no decision was refused by victim_sane",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("a.yaml", format!("{CAP_SCENARIO}expect: {{{expect}}}"));
        scratch
            .replay(&["a.yaml", "--update"])
            .exits(1)
            .says(message);
        scratch
            .replay(&["show", "a.yaml"])
            .exits(1)
            .says(message)
            .says("End of turn 1");
    }
}

#[test]
fn invisible_differences_are_shown() {
    for (hidden, shown) in [
        ("  ", "··"),
        ("\t", "\\t"),
        ("\u{1b}[0m", "\\u{1b}[0m"),
        ("\u{a0}", "\\u{a0}"),
        ("\u{200b}", "\\u{200b}"),
    ] {
        let scratch = project_with_snapshot();
        edit(
            &scratch,
            SNAP,
            "[victim_sane]",
            &format!("[victim_sane]{hidden}"),
        );
        scratch
            .replay(&[])
            .exits(1)
            .says(&format!("[victim_sane]{shown}\n"));
    }
}

#[test]
fn a_long_diff_is_cut_but_shows_both_sides() {
    let scratch = project_with_snapshot();
    edit(&scratch, SNAP, "Turn 1", &"other\n".repeat(5000));
    let output = scratch.replay(&[]).exits(1).says("+   2 | Turn 1");
    assert!(output.stdout.lines().count() < 220);
}

#[test]
fn a_snapshot_checked_out_on_windows_passes() {
    let scratch = project_with_snapshot();
    scratch.write(
        SNAP,
        format!("\u{feff}{}", scratch.read(SNAP).replace('\n', "\r\n")),
    );
    scratch.replay(&[]).exits(0);
}

#[test]
fn a_broken_snapshot_is_an_error_that_update_mends() {
    for (from, to, message) in [
        (
            "Turn 1",
            "<<<<<<< HEAD\nTurn 1",
            "snapshots/a/cap.snap:6:1: this is a merge conflict",
        ),
        (
            "---\n",
            "",
            "snapshots/a/cap.snap:1:1: a snapshot starts with a header",
        ),
    ] {
        let scratch = project_with_snapshot();
        edit(&scratch, SNAP, from, to);
        scratch.replay(&[]).exits(2).says(message);
        scratch.replay(&["--update"]).exits(0);
        scratch.replay(&[]).exits(0);
    }
}

#[test]
fn the_snapshot_is_the_same_from_any_folder() {
    let scratch = project_with_snapshot();
    let whole = scratch.path("scenarios/a/cap.yaml");
    for (folder, path) in [
        ("scenarios/a", "cap.yaml"),
        ("scenarios/a", "."),
        ("scenarios", "a/../a/cap.yaml"),
        ("snapshots/a", "../../scenarios/"),
        ("snapshots", whole.to_str().unwrap()),
        ("", "."),
    ] {
        let mut command = scratch.command(&[path, path]);
        Output::of(command.current_dir(scratch.path(folder)))
            .exits(0)
            .says("1 scenario: 1 passed\n");
    }
}

#[test]
fn files_of_one_name_keep_their_own_snapshots() {
    let scratch = project_with_snapshot();
    scratch
        .write("scenarios/b #2/cap.YML", SEEDED)
        .write("loose/cap.yaml", SEEDED);
    scratch
        .write("scenarios/.hidden/x.yaml", "[")
        .write("scenarios/notes.txt", "[");
    scratch
        .run("scenarios loose --update")
        .exits(0)
        .says("1 passed, 2 updated");
    assert!(scratch.path("snapshots/b #2/cap.snap").exists());
    assert!(scratch.path("loose/snapshots/cap.snap").exists());
}

#[test]
fn two_files_may_not_share_a_snapshot() {
    let scratch = project_with_snapshot();
    let before = scratch.read(SNAP);
    scratch.write("scenarios/a/cap.yml", SEEDED);
    for path in ["scenarios", "scenarios/a/cap.yml"] {
        scratch
            .replay(&[path, "--update"])
            .exits(2)
            .says("would share the snapshot");
    }
    assert_eq!(scratch.read(SNAP), before);
}

#[test]
fn the_snapshots_option_mirrors_the_scenarios() {
    let scratch = Scratch::new();
    scratch
        .write("scenarios/a/cap.yaml", CAP_SCENARIO)
        .write("loose/b/cap.yaml", SEEDED);
    scratch
        .run("scenarios/a/cap.yaml loose --snapshots out")
        .exits(1)
        .says("reproduce: replay --snapshots out scenarios/a/cap.yaml")
        .says("reproduce: replay --snapshots out/b loose/b/cap.yaml");
    scratch
        .run("accept --snapshots out")
        .exits(0)
        .says("2 accepted");
    assert!(scratch.path("out/a/cap.snap").exists());
    assert!(!scratch.path("snapshots").exists());
    scratch.run("--snapshots out/b loose/b/cap.yaml").exits(0);
}

#[test]
fn one_bad_scenario_does_not_stop_the_rest() {
    let scratch = Scratch::new();
    scratch
        .write("scenarios/a.yaml", "game: [")
        .write("scenarios/b.yaml", CAP_SCENARIO);
    let output = scratch.run("gone.yaml scenarios --update").exits(2);
    assert!(output.stderr.contains("gone.yaml"));
    assert!(output.stderr.contains("a.yaml:1"));
    assert!(output.stdout.contains("3 scenarios: 1 updated, 2 errors"));
}

#[test]
fn finding_no_scenario_is_an_error() {
    let scratch = Scratch::new();
    scratch.replay(&[]).exits(2).says("no scenarios found");
    scratch.write("scenarios/notes.txt", "");
    scratch
        .replay(&[])
        .exits(2)
        .says("no scenarios found in scenarios");
    scratch
        .replay(&["coverage"])
        .exits(2)
        .says("no scenarios found");
    scratch
        .replay(&["shwo", "x"])
        .exits(2)
        .says("did you mean `show`?");
}

#[test]
fn orphans_are_reported_and_removed_only_on_request() {
    let scratch = project_with_snapshot();
    scratch
        .write("scenarios/b/gone.yaml", CAP_SCENARIO)
        .write("scenarios/kept.yaml", CAP_SCENARIO);
    scratch.replay(&["--update"]).exits(0);
    fs::remove_dir_all(scratch.path("scenarios/b")).unwrap();
    scratch.write(
        "snapshots/other_test.snap",
        "---\nsource: tests/x.rs\n---\ntext\n",
    );

    for part in ["scenarios/a", "scenarios/kept.yaml"] {
        let output = scratch.replay(&[part, "--update", "--prune"]).exits(0);
        assert_eq!(output.stdout, "1 scenario: 1 passed\n");
    }
    scratch
        .replay(&["--update"])
        .exits(0)
        .says("orphan: snapshots/b/gone.snap");
    assert!(scratch.path("snapshots/b/gone.snap").exists());
    scratch
        .replay(&["--update", "--prune"])
        .exits(0)
        .says("removed: snapshots/b/gone.snap");
    assert!(!scratch.path("snapshots/b/gone.snap").exists());
    assert!(scratch.path("snapshots/other_test.snap").exists());
    scratch.replay(&[]).exits(0).says("2 passed");
}

#[test]
fn review_accepts_rejects_skips_and_stops_at_the_end_of_input() {
    let scratch = Scratch::new();
    for name in ["a", "b", "c", "d"] {
        scratch.write(&format!("scenarios/{name}.yaml"), CAP_SCENARIO);
    }
    scratch.replay(&[]).exits(1);
    let output = review(&scratch, "what?\nA\nreject\ns\n").exits(0);
    output
        .says("+   2 | Turn 1")
        .says("1 accepted, 1 rejected, 2 still pending");
    let names = fs::read_dir(scratch.path("snapshots")).unwrap();
    let mut names: Vec<_> = names.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["a.snap", "c.snap.new", "d.snap.new"]);
    scratch
        .replay(&["accept", "scenarios/d.yaml"])
        .exits(0)
        .says("1 snapshot: 1 accepted");
}

#[test]
fn a_pending_snapshot_goes_when_the_scenario_passes_again() {
    let scratch = project_with_snapshot();
    scratch.write("scenarios/a/cap.yaml", SEEDED);
    scratch.replay(&[]).exits(1);
    assert!(scratch.path(PENDING).exists());
    scratch.write("scenarios/a/cap.yaml", CAP_SCENARIO);
    scratch.replay(&[]).exits(0);
    assert!(!scratch.path(PENDING).exists());
}

#[cfg(unix)]
#[test]
fn the_printed_command_reproduces_the_failure_in_a_shell() {
    for name in ["it's #1 $HOME.yaml", "-x.yaml", "line\nbreak.yaml"] {
        let scratch = Scratch::new();
        scratch.write(name, CAP_SCENARIO);
        let first = scratch.replay(&["--", name]).exits(1).stdout;
        let line = first
            .lines()
            .find_map(|line| line.strip_prefix("  reproduce: replay"));
        let script = format!("\"$0\" {}", line.unwrap());
        let mut shell = std::process::Command::new("bash");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_replay")])
            .current_dir(scratch.path(""));
        Output::of(&mut shell).exits(1).says("missing snapshot");
    }
}
