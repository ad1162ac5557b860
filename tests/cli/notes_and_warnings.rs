//! Notes and warnings that keep a user's mistake from going unnoticed.

use std::fs;

use crate::support::{CAP_SCENARIO, Scratch};

const SEEDED: &str = "game: cthulhu\nseed: 1\nhumans: []\n";

#[test]
fn a_saved_file_that_no_search_would_find_is_pointed_out() {
    for command in ["seed cthulhu 1 --save", "play cthulhu --record"] {
        for (name, lost) in [("a", true), ("a.txt", true), ("a.YML", false)] {
            let output = Scratch::new().run(&format!("{command} {name}")).exits(0);
            assert_eq!(output.stderr.contains("end in .yaml or .yml"), lost);
        }
    }
}

#[test]
fn a_search_warns_of_a_misnamed_scenario() {
    let scratch = Scratch::new();
    for name in ["a.yaml", "n.yaml.txt", "a.yaml.bak", "notes.txt"] {
        scratch.write(&format!("scenarios/{name}"), CAP_SCENARIO);
    }
    for command in ["--update", "coverage"] {
        let output = scratch.replay(&[command]).exits(0);
        assert_eq!(output.stderr.lines().count(), 1);
        output.says("n.yaml.txt: a scenario's name ends in .yaml or .yml");
    }
}

#[test]
fn a_stale_pending_file_does_not_replace_a_snapshot() {
    for (file, snapshot, options) in [
        ("scenarios/a/b.yaml", "snapshots/a/b.snap", &[][..]),
        ("bugs/v1.2.yml", "bugs/snapshots/v1.2.snap", &[]),
        ("scenarios/b.yaml", "out/b.snap", &["--snapshots", "out"]),
    ] {
        let scratch = Scratch::new();
        let replay = |args: &[&str]| scratch.replay(&[args, options].concat());
        scratch.write(file, CAP_SCENARIO);
        replay(&[file, "--update"]).exits(0);
        let good = scratch.read(snapshot);
        scratch.write(file, SEEDED);
        replay(&[file]).exits(1);

        let assert_skipped = |reason| {
            for command in ["accept", "review"] {
                replay(&[command]).exits(0).says(reason).says("0 accepted");
                assert_eq!(scratch.read(snapshot), good);
            }
        };
        for edited in [CAP_SCENARIO, "game: ["] {
            scratch.write(file, edited);
            assert_skipped("no longer gives this transcript");
        }
        if options.is_empty() {
            fs::remove_file(scratch.path(file)).unwrap();
            assert_skipped("is gone");
        }
        scratch.write(file, SEEDED);
        replay(&["accept"]).exits(0).says("1 accepted");
    }
}

#[test]
fn short_payers_are_counted_in_words() {
    // Zanzibar costs 4 chips each, so the last player gets 4 + 1 + 2.
    let scenario = "game: zanzibar\ntokens: [9, 1, 2, 9]\n\
        dice: [[4, 5, 6], [1, 1, 2], [1, 1, 3], [2, 2, 3]]\n\
        decisions: [stop]\n";
    let scratch = Scratch::new();
    scratch.write("a.yaml", scenario);
    scratch
        .replay(&["show", "a.yaml"])
        .says("receives 7 chips (4 from each player; 2 players had less)")
        .exits(0);
}

#[test]
fn show_says_where_a_recording_breaks_off() {
    let scratch = Scratch::new();
    scratch.write("cut.yaml", "{game: cthulhu, seed: 1, unfinished: true}");
    scratch.write("whole.yaml", format!("{SEEDED}unfinished: true"));
    let note = |file| scratch.replay(&["show", file]).exits(0).stderr;
    assert!(note("cut.yaml").contains("unfinished, and ends here, in turn 1."));
    assert_eq!(note("whole.yaml"), "");
}

#[test]
fn coverage_of_nothing_is_only_an_error() {
    let output = Scratch::new().replay(&["coverage", "nope"]).exits(2);
    assert_eq!(output.stdout, "");
    assert_eq!(output.stderr.lines().count(), 1);
}

#[test]
fn checking_needs_no_command() {
    let scratch = Scratch::new();
    scratch.replay(&["check"]).exits(2).says("needs no command");
    scratch.write("check/a.yaml", CAP_SCENARIO);
    scratch.replay(&["check", "--update"]).exits(0);
}

#[test]
fn shrink_says_that_it_drops_a_refusal() {
    let scratch = Scratch::new();
    let refusal = "{game: cthulhu, seed: 1, decisions: [attack 2, attack 3], \
        expect: {refused: victim_sane}}";
    for (scenario, dropped) in [(refusal, true), (SEEDED, false)] {
        scratch.write("a.yaml", scenario);
        let output = scratch.run("shrink a.yaml --rule die").exits(0);
        assert_eq!(output.stderr.contains("refusal is dropped"), dropped);
    }
}
