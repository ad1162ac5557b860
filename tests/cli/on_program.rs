//! Scenarios and seeds on someone's own program.

use serde_json::{Value, json};

use crate::support::console::console_example_with;
use crate::support::{Json, Output, Scratch, checkout};

const CAP: &str = "elif sum(sanity) < 18:";
const LOSS: &str = "sanity[loser] = max(sanity[loser] - 1, 0)";

const UNCHECKED_LOSS: &str = "sanity[loser] = sanity[loser] - 1";

fn in_checkout(name: &str) -> String {
    checkout(name).to_str().unwrap().to_owned()
}

/// The correct example as `game.py`, with one text replaced.
#[track_caller]
fn game_with(from: &str, to: &str) -> Scratch {
    console_example_with(&[(from, to)])
}

/// The totals after each turn, and then the winners.
fn totals_and_winners(output: &Output) -> Vec<Value> {
    let mut endings = Vec::new();
    for event in output.json_lines() {
        if event["event"] == "turn_end" || event["event"] == "game_end" {
            endings.push(json!([event["turn"], event["tokens"], event["winners"]]));
        }
    }
    endings
}

fn check_all_scenarios_on(program: &str, game: &str) -> Value {
    let args = [
        &in_checkout("scenarios"),
        "--game",
        game,
        "--program",
        &in_checkout(program),
        "--format",
        "json",
    ];
    Scratch::new().replay(&args).exits(0).json()
}

#[test]
fn a_wrong_seed_becomes_a_failing_scenario_and_then_a_fix_at_a_named_line() {
    let scratch = game_with(LOSS, UNCHECKED_LOSS);
    let run = |args: &[&str]| scratch.replay(&[args, &["--program", "game.py"]].concat());
    let seed = run(&["find", "cthulhu", "--format", "json"])
        .exits(0)
        .json()["seed"]
        .to_string();
    run(&["seed", "cthulhu", &seed, "--save", "bug.yaml"])
        .exits(1)
        .says("goes wrong from here");
    run(&["shrink", "bug.yaml", "--save", "scenarios/bug.yaml"]).exits(0);
    let small = scratch.read("scenarios/bug.yaml");
    assert!(small.contains("rules: [nothing_to_lose]"), "{small}");
    assert!(!small.contains("seed:"), "{small}");

    let report = run(&["--format", "json"]).exits(1).json();
    let wrong = &report["scenarios"][0]["wrong"];
    assert_eq!(wrong["turn"], 1);
    assert_eq!(wrong["rules"], json!(["nothing_to_lose"]));
    assert_eq!(wrong["lines"][0]["file"], "game.py");
    let source = scratch.read("game.py");
    let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
    let named = wrong["lines"].list().iter();
    let mut places = named.map(|at| at["line"].as_u64().unwrap() as usize - 1);
    let place = places
        .find(|&place| lines[place].contains(UNCHECKED_LOSS))
        .unwrap();
    lines[place] = lines[place].replace(UNCHECKED_LOSS, LOSS);
    scratch.write("game.py", lines.join("\n"));

    run(&[]).exits(0).says("1 scenario: 1 passed");
    run(&["seed", "cthulhu", &seed]).exits(0);
    assert!(!scratch.path("snapshots").exists());
}

#[test]
fn correct_cthulhu_programs_pass_two_thirds_of_the_suite_and_fail_none() {
    for program in [
        "examples/class/student01.py",
        "examples/class/student02.py",
        "tests/programs/class/a04",
    ] {
        let report = check_all_scenarios_on(program, "cthulhu");
        let count = |key: &str| report[key].as_u64().unwrap();
        assert!(count("passed") >= 2 * count("skipped"), "{report:#}");
        assert!(count("skipped") > 0, "{report:#}");
    }
}

#[test]
fn a_correct_zanzibar_skips_only_what_it_does_not_claim_to_play() {
    for program in [
        "tests/reference/zanzibar.py",
        "tests/reference/zanzibar_console.py",
        "tests/programs/class/z01",
    ] {
        let report = check_all_scenarios_on(program, "zanzibar");
        assert!(report["passed"].as_u64() > Some(20));
        let reasons = [
            "reading",
            "not written for",
            "seats",
            "illegal answer",
            "dice to keep",
        ];
        for scenario in report["scenarios"].list() {
            let why = scenario["problems"][0].as_str();
            assert_eq!(why.is_some(), scenario["status"] == "skipped");
            assert!(
                why.is_none_or(|why| reasons.iter().any(|it| why.contains(it))),
                "{scenario:#}"
            );
        }
    }
}

#[test]
fn a_seed_names_one_game_on_the_engine_and_on_a_program() {
    let programs = [
        ("cthulhu", "examples/class/student02.py", &[][..]),
        ("cthulhu", "examples/class/student01.py", &[]),
        // It always rolls three times, where the engine's computers stop on a combination.
        (
            "zanzibar",
            "tests/programs/class/z01",
            &["--reading", "tied_lowest=nobody"],
        ),
    ];
    for (game, program, readings) in programs {
        let seed = ["seed", game, "11", "--format", "json"];
        let engine = Scratch::new().replay(&[&seed, readings].concat()).exits(0);
        let own = Scratch::new()
            .replay(&[&seed[..], &["--program", &in_checkout(program)]].concat())
            .exits(0);
        let engine = totals_and_winners(&engine);
        let own = totals_and_winners(&own);
        let last = engine.len() - 1;
        assert!(last > 3);
        assert!(own.len() == engine.len());
        // A program may let the last payment go below zero.
        assert_eq!(own[..last - 1], engine[..last - 1]);
        assert_eq!(own[last], engine[last]);
    }
}

#[test]
fn a_failure_shows_the_turn_the_rule_and_the_output_in_each_report() {
    let scratch = game_with(CAP, "elif sum(sanity) <= 18:");
    let file = in_checkout("scenarios/cthulhu_cap.yaml");
    let skipped = in_checkout("scenarios/cthulhu/setup_six_players.yaml");
    let mut command = scratch.command(&[
        &file,
        &skipped,
        "--program",
        "game.py",
        "--junit",
        "junit.xml",
    ]);
    Output::of(command.env("GITHUB_ACTIONS", "true"))
        .exits(1)
        .says("Expected: tokens 5 5 4 4")
        .says("Actual:   tokens 6 5 4 4")
        .says("Rule:     elder_sign_cap")
        .says("| Player 1 rolls Elder Sign")
        .says("::error file=")
        .says("2 scenarios: 1 failed, 1 skipped");
    let junit = scratch.read("junit.xml");
    assert!(junit.contains("<failure"), "{junit}");
    assert!(
        junit.contains("<skipped message=\"it has 6 players"),
        "{junit}"
    );
}

#[test]
fn a_crash_fails_the_turn_with_its_traceback() {
    let scratch = game_with(CAP, "elif 1 / (18 - sum(sanity)):");
    let file = in_checkout("scenarios/cthulhu_cap.yaml");
    scratch
        .replay(&["show", &file, "--program", "game.py"])
        .exits(1)
        .says("ZeroDivisionError")
        .says("Turn 1 is wrong");
    scratch
        .replay(&["shrink", &file, "--program", "game.py"])
        .exits(0)
        .says("dice: [elder_sign, elder_sign]");
}

#[test]
fn what_keeps_a_game_from_being_played_is_a_failure_if_it_breaks_a_rule() {
    for (scenario, program, rule) in [
        ("cthulhu/counterattack", "refuses-seat-4", "victim_sane"),
        ("zanzibar/pay_points", "five-chips", "setup"),
        ("zanzibar/three_rolls", "yes-ignored", "three_rolls"),
    ] {
        let program = in_checkout(&format!("tests/programs/cases/{program}"));
        Scratch::new()
            .replay(&[
                &in_checkout(&format!("scenarios/{scenario}.yaml")),
                "--program",
                &program,
            ])
            .exits(1)
            .says(&format!("Rule:     {rule}"));
    }
}

#[test]
fn nothing_played_is_no_pass() {
    let scratch = console_example_with(&[]);
    let run = |args: &[&str]| scratch.replay(&[args, &["--program", "game.py"]].concat());
    run(&[&in_checkout("scenarios/zanzibar/pay_points.yaml")])
        .exits(2)
        .says("the program plays Cthulhu Dice");
    run(&["seed", "cthulhu", "1", "--players", "3"])
        .exits(2)
        .says("seats 4");
    run(&["find", "cthulhu", "--players", "3"])
        .exits(2)
        .says("seats 4");
    run(&["find", "cthulhu", "--limit", "5"])
        .exits(1)
        .says("none found");
    run(&["shrink", &in_checkout("scenarios/cthulhu_cap.yaml")])
        .exits(1)
        .says("goes right");
    run(&["--update"]).exits(2);
    scratch.write("game.py", "def (:\n");
    run(&[&in_checkout("scenarios/cthulhu_cap.yaml")])
        .exits(2)
        .says("game.py: the program does not build");
}

#[test]
fn an_expect_that_does_not_hold_fails_on_a_correct_program_too() {
    let scratch = console_example_with(&[]);
    scratch.write("a.yaml", "game: cthulhu\ndice: [cthulhu, cthulhu]\ndecisions: [attack 2]\nexpect: {tokens: [2, 2, 2, 2]}\n");
    scratch
        .run("a.yaml --program game.py")
        .exits(1)
        .says("got [1, 1, 1, 1]");
}

#[test]
fn a_scenarios_settings_are_played_on_a_program_that_is_written_for_them() {
    let file = in_checkout("scenarios/cthulhu/house_cap_above_18.yaml");
    let check = |scratch: &Scratch, more: &[&str]| {
        scratch.replay(&[&[&file, "--program", "game.py"], more].concat())
    };
    check(&game_with(CAP, "elif sum(sanity) < 24:"), &[]).exits(0);
    let usual = console_example_with(&[]);
    check(&usual, &[])
        .exits(2)
        .says("not written for max_tokens=24");
    check(&usual, &["--reading", "max_tokens=24"])
        .exits(1)
        .says("Rule:     elder_sign");
}
