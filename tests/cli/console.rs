//! Grading unmodified console programs.

use serde_json::{Value, json};

use crate::support::console::{console_example_with, grade_one, rules_broken_by};
use crate::support::{
    Json, Scratch, broken_rules, checkout, checkout_text, replaced, text_between,
};

fn labels() -> Value {
    checkout_text("tests/programs/short/labels.json")
        .parse()
        .unwrap()
}

/// Copies a labelled program, or with "NAME-2" its second faulty variant, and gives its label.
fn copy_labelled_program(scratch: &Scratch, variant: &str) -> Value {
    let (name, mutant) = variant.split_once('-').unwrap_or((variant, ""));
    let label = match mutant.parse::<usize>() {
        Ok(number) => labels()[name]["mutants"][number - 1].clone(),
        Err(_) => labels()[name].clone(),
    };
    for file in std::fs::read_dir(checkout(&format!("tests/programs/short/{name}"))).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        let mut text = std::fs::read_to_string(file.path()).unwrap();
        let edits = label["edits"].as_array().cloned().unwrap_or_default();
        for edit in edits.iter().filter(|edit| edit["file"] == *name) {
            text = replaced(&text, edit["from"].text(), edit["to"].text());
        }
        scratch.write(&format!("{variant}/{name}"), text);
    }
    label
}

/// A correct program passes under its labelled readings. A faulty one is charged with exactly its
/// labelled rules, each with a scenario that holds.
fn assert_agrees_with_labels(game: &str, variants: &[&str]) {
    for variant in variants {
        let scratch = Scratch::new();
        let label = copy_labelled_program(&scratch, variant);
        let result = grade_one(&scratch, game, &[variant]);
        assert_eq!(result["mode"], "console");
        let Some(faults) = label["faults"].as_array().filter(|all| !all.is_empty()) else {
            assert_eq!(result["verdict"], "pass", "{variant}: {result:#}");
            for (reading, value) in result["readings"].as_object().unwrap() {
                let labelled = &label["readings"][reading];
                assert!(
                    labelled.is_null() || labelled == value,
                    "{variant}: {reading} is {value}"
                );
            }
            continue;
        };
        let mut labelled: Vec<&str> = faults.iter().map(|rule| rule.text()).collect();
        let mut found = broken_rules(&result);
        labelled.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, labelled, "{variant}: {result:#}");
        for fault in result["faults"].list() {
            if let Some(scenario) = fault["scenario"].as_str() {
                scratch.write("fault.yaml", scenario);
                scratch.replay(&["show", "fault.yaml"]).exits(0);
            }
        }
    }
}

#[test]
fn correct_cthulhu_games_pass() {
    assert_agrees_with_labels("cthulhu", &["ca03", "ca05", "cb05", "cc07", "ce05"]);
}

#[test]
fn faulty_cthulhu_games_are_charged_with_their_own_rules() {
    assert_agrees_with_labels("cthulhu", &["ca01-1", "ca02-3", "ca06-3", "ca09-1"]);
}

#[test]
fn correct_zanzibar_games_pass() {
    assert_agrees_with_labels("zanzibar", &["za04", "zc03", "ze06"]);
}

#[test]
fn faulty_zanzibar_games_are_charged_with_their_own_rules() {
    assert_agrees_with_labels("zanzibar", &["za01-1", "za02-1", "za07-3", "zd09-1"]);
}

#[test]
fn a_game_with_no_counterattack_is_charged_with_that_alone() {
    let scratch = console_example_with(&[("    take_roll(victim, caster, victim)\n", "")]);
    assert_eq!(
        broken_rules(&grade_one(&scratch, "cthulhu", &["game.py"])),
        ["counterattack"]
    );
}

#[test]
fn a_counterattack_that_is_sometimes_left_out_is_one_mistake_and_hides_no_other() {
    let left_out = (
        "    take_roll(victim, caster, victim)\n",
        "    if sanity[caster] > 1:\n        take_roll(victim, caster, victim)\n",
    );
    assert_eq!(rules_broken_by(&[left_out]), ["counterattack"]);
    let no_gain = [
        left_out,
        ("sanity[caster] += 1", "pass"),
        ("sanity[roller] += 1", "pass"),
    ];
    assert_eq!(
        rules_broken_by(&no_gain),
        ["counterattack", "elder_sign", "tentacle"]
    );
}

#[test]
fn faces_that_trade_effects_are_no_relabelled_die() {
    let traded = [
        ("while result == \"Eye\":", "while result == \"Cthulhu\":"),
        ("elif result == \"Cthulhu\":", "elif result == \"Eye\":"),
        ("- 1]\n", "- 1].replace(\"Cthulhu\", \"Eye\")\n"),
        (
            "            for number,",
            "            print(\"The Eye!\")\n            for number,",
        ),
    ];
    assert!(rules_broken_by(&traded).contains(&"cthulhu".to_owned()));
}

#[test]
fn a_question_in_the_last_turn_is_not_taken_for_the_end_of_the_game() {
    assert_eq!(
        rules_broken_by(&[("if roller == 0:", "if roller == 1:")]),
        ["eye_ai", "eye_human"]
    );
}

#[test]
fn rare_prompts_fail_no_correct_game() {
    let ask =
        "def go_on():\n    while input('Go on? (y/n) ') != 'y':\n        pass\ndef roll_die():";
    let harmless = [
        ("def roll_die():", ask),
        (
            "    losers = []\n",
            "    if result == 'Cthulhu':\n        input('Press Enter.')\n    losers = []\n",
        ),
        (
            "in losers:\n",
            "in losers:\n        if sanity[loser] == 1:\n            go_on()\n",
        ),
        (
            "    take_roll(victim,",
            "    if sanity.count(0) > 2:\n        go_on()\n    take_roll(victim,",
        ),
        ("if max(sanity) == 0:", "go_on()\nif max(sanity) == 0:"),
    ];
    console_example_with(&harmless)
        .run("grade cthulhu game.py")
        .exits(0);
}

#[test]
fn a_face_that_the_eye_offers_behind_a_second_question_is_not_called_missing() {
    let confirm = "- 1]\n            if result == 'Cthulhu' and input('Sure? (y/n) ') != 'y':\n                result = 'Eye'\n";
    let result = grade_one(
        &console_example_with(&[("- 1]\n", confirm)]),
        "cthulhu",
        &["game.py"],
    );
    assert_eq!(result["faults"], json!([]), "{result:#}");
    assert_eq!(
        rules_broken_by(&[("[1, 2, 3, 4]) - 1", "[1, 2, 3]) - 1")]),
        ["eye_human"]
    );
}

#[test]
fn rolls_with_no_limit_are_a_mistake_and_no_reason_for_review() {
    let source = checkout_text("tests/programs/short/ze06/main.py");
    let source = source.replace("rollCount < maxRolls", "True");
    let source = source
        .replace("!= \"Y\"", "!= \"N\"")
        .replace("= \"N\"\n", "= \"Y\"\n");
    let scratch = Scratch::new();
    scratch.write("game.py", source.replace("Satisfied?", "Again?"));
    let result = grade_one(&scratch, "zanzibar", &["game.py"]);
    let mut rules = broken_rules(&result);
    rules.sort_unstable();
    assert_eq!(rules, ["roll_limit", "three_rolls"], "{result:#}");
}

#[test]
fn a_crash_in_a_lawful_game_fails_the_program() {
    let scratch =
        console_example_with(&[("elif sum(sanity) < 18:", "elif 1 / (18 - sum(sanity)):")]);
    let result = grade_one(&scratch, "cthulhu", &["game.py"]);
    assert_eq!(result["verdict"], "fail", "{result:#}");
    assert_eq!(result["problem"]["kind"], "crash", "{result:#}");
    assert!(
        result["problem"]["output"]
            .text()
            .contains("ZeroDivisionError")
    );
}

#[test]
fn a_program_that_only_sleeps_hangs_and_an_empty_one_needs_review() {
    let scratch = Scratch::new();
    scratch
        .write("asleep.py", "import time\ntime.sleep(600)\n")
        .write("empty.py", "\n");
    let asleep = grade_one(&scratch, "cthulhu", &["asleep.py", "--time-limit", "1"]);
    assert_eq!(asleep["problem"]["kind"], "hang", "{asleep:#}");
    let empty = grade_one(&scratch, "cthulhu", &["empty.py"]);
    assert_eq!(empty["verdict"], "ungraded");
    assert_eq!(empty["profile_draft"], Value::Null);
}

#[test]
fn a_die_may_throw_numbers_away() {
    let source = checkout_text("tests/programs/short/ze06/main.py");
    let die = "from random import getrandbits\ndef die():\n    n = getrandbits(3)\n    while n > 5:\n        n = getrandbits(3)\n    return n + 1\n";
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        die.to_owned() + &source.replace("randint(1, 600) % 6 + 1", "die()"),
    );
    scratch.run("grade zanzibar game.py").exits(0);
}

#[test]
fn a_program_with_its_own_generator_is_ungraded() {
    let own = "number = int.from_bytes(__import__('os').urandom(2), 'big') % 12 + 1";
    let result = grade_one(
        &console_example_with(&[("number = random.randint(1, 12)", own)]),
        "cthulhu",
        &["game.py"],
    );
    assert_eq!(result["verdict"], "ungraded", "{result:#}");
    assert_eq!(result["score"], Value::Null, "{result:#}");
}

#[test]
fn a_winner_is_read_in_any_language() {
    let scratch = console_example_with(&[
        ("Everyone is mad. Cthulhu wins!", "Loppu."),
        ("\"wins!\"", "\"voitti\""),
    ]);
    let result = grade_one(&scratch, "cthulhu", &["game.py"]);
    assert_eq!(result["verdict"], "pass", "{result:#}");
    assert_eq!(result["unchecked"], json!([]));
}

#[test]
fn a_pinned_reading_fails_a_program_that_follows_another() {
    let result = grade_one(
        &console_example_with(&[]),
        "cthulhu",
        &["game.py", "--reading", "ai_tie=after_caster"],
    );
    assert_eq!(broken_rules(&result), ["ai_tie"], "{result:#}");
}

#[test]
fn the_manuals_profile_mends_a_program_that_could_not_be_read() {
    let scratch = console_example_with(&[
        ("Yellow Sign", "jaune"),
        ("Tentacle", "tentacule"),
        ("Elder Sign", "ancien"),
        ("Eye", "oeil"),
        ("{name}: {tokens} sanity", "{name} garde {tokens}"),
        (
            "\"Player 1\", \"Player 2\", \"Player 3\", \"Player 4\"",
            "'un', 'deux', 'trois', 'quatre'",
        ),
        ("\"wins!\"", "\"gagne\""),
        (
            "caster = 0\n",
            "caster = 0\nwhile input('Le mot de passe ? ')[::-1] != 'ngathf':\n    pass\n",
        ),
        ("elif sum(sanity) < 18:", "elif sum(sanity) < 17:"),
    ]);
    std::fs::rename(scratch.path("game.py"), scratch.path("student09.py")).unwrap();
    let result = grade_one(&scratch, "cthulhu", &["student09.py", "--out", "results"]);
    assert_eq!(result["verdict"], "ungraded");
    assert!(
        result["problem"]["message"].text().contains("mot de passe"),
        "{result:#}"
    );

    // The draft is a profile as it stands, and still is with its lines switched on.
    let draft = scratch.read(result["profile_file"].text());
    assert!(draft.contains("mot de passe"));
    let (lines, _output) = draft.split_once("# What the program printed").unwrap();
    let switched_on: Vec<&str> = lines
        .lines()
        .skip(1)
        .map(|line| line.strip_prefix("# ").unwrap_or(line))
        .collect();
    for profile in [draft.clone(), switched_on.join("\n")] {
        scratch.write("draft.yaml", profile);
        scratch
            .run("grade cthulhu student09.py --profile draft.yaml")
            .exits(1);
    }

    let manual = checkout_text("docs/console.md");
    let profile = text_between(&manual, "```yaml\n", "```");
    scratch.write("profile.yaml", profile);
    let result = grade_one(
        &scratch,
        "cthulhu",
        &["student09.py", "--profile", "profile.yaml"],
    );
    assert_eq!(broken_rules(&result), ["elder_sign_cap"], "{result:#}");
    assert_eq!(result["unchecked"], json!([]));
}

#[test]
fn a_bad_profile_is_refused_at_its_line() {
    let scratch = console_example_with(&[]);
    for (profile, message) in [
        ("version: 1\ntotals: '(\\d+'\n", "not a regular expression"),
        ("version: 1\nwinner: wins\n", "needs a group (?<player>...)"),
        ("version: 1\nfaces: {tentacel: x}\n", "is none of"),
        ("version: 1\ntotls: x\n", "totals"),
        ("# later\nversion: 2\n", "version 1"),
    ] {
        scratch.write("p.yaml", profile);
        let output = scratch.run("grade cthulhu game.py --profile p.yaml");
        output.exits(2).says("p.yaml:2").says(message);
    }
}

#[test]
fn the_readme_quotes_a_real_report() {
    let program = checkout("examples/class/student05");
    let report = Scratch::new()
        .replay(&["grade", "cthulhu", program.to_str().unwrap()])
        .exits(1)
        .stdout;
    let readme = checkout_text("README.md");
    let quoted = text_between(&readme, "examples/class/student05\n", "```");
    for stretch in quoted.split("    …\n") {
        assert!(
            report.contains(stretch),
            "the README's\n{stretch}\nis not in\n{report}"
        );
    }
}

#[test]
fn a_mistake_that_its_own_turn_undoes_is_still_shown() {
    let scratch = console_example_with(&[(
        "if sanity[victim] > 0 and sanity[caster] > 0:",
        "if sanity[victim] > 0:",
    )]);
    let result = grade_one(&scratch, "cthulhu", &["game.py"]);
    let fault = &result["faults"][0];
    assert_eq!(fault["rule"], "tentacle_mad_caster");
    let actual = fault["actual"].as_str().unwrap();
    assert!(
        actual.contains("after the attack the tokens were"),
        "{fault:#}"
    );
}

#[test]
fn a_faults_scenario_plays_on_the_program_although_its_mistake_mimics_a_reading() {
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        checkout_text("tests/programs/unseen/wc07/project3.py"),
    );
    let result = grade_one(&scratch, "cthulhu", &["game.py"]);
    let scenario_of = |rule: &str| {
        let mut faults = result["faults"].as_array().unwrap().iter();
        let fault = faults.find(|fault| fault["rule"] == rule).unwrap();
        fault["scenario"].as_str().unwrap()
    };
    let scenario = scenario_of("counterattack");
    assert!(!scenario.contains("mad_victim"), "{scenario}");
    scratch.write("a.yaml", scenario);
    scratch
        .run("show a.yaml --program game.py")
        .exits(1)
        .says("counterattack");

    // This game does turn on a reading, which the short exam alone would get otherwise.
    let scenario = scenario_of("last_sane_wins");
    assert!(scenario.contains("mad_caster"), "{scenario}");
    scratch.write("b.yaml", scenario);
    scratch.run("show b.yaml --program game.py").exits(1);
}

#[test]
fn a_winner_who_is_named_only_at_times_is_shown_by_a_game_that_names_nobody() {
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        checkout_text("tests/programs/mended/exact-zero/project3.py"),
    );
    let result = grade_one(&scratch, "zanzibar", &["game.py"]);
    assert_eq!(broken_rules(&result), ["zero_wins"]);
    let output = result["faults"][0]["output"].as_str().unwrap();
    assert!(
        output.contains("chips: -") && !output.contains("wins the game"),
        "{output}"
    );
}
