//! `play --program`: a program's own game, from piped answers to a regression test.

use serde_json::{Value, json};

use crate::support::console::grade_one;
use crate::support::{Json, Scratch, broken_rules, checkout_text, labelled_source, text_between};

/// Enough answers for any game. After an answer that names a mad player, or no face, the game asks again.
const ANSWERS: &str = "yes '2\n3\n4' | head -n 300";

/// One of the correct games in `tests/seeded`, which seed their own generators.
fn seeded_game(file: &str) -> String {
    checkout_text(&format!("tests/seeded/{file}"))
}

fn folder_with(file: &str, text: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(file, text);
    scratch
}

/// Replaces the condition `checked` with `unchecked`, so that a player with no tokens can lose one.
/// Then records the mistake, shrinks it, mends it and takes a snapshot.
fn from_a_seed_to_a_snapshot(file: &str, checked: &str, unchecked: &str) {
    let right = seeded_game(file);
    assert_eq!(right.matches(checked).count(), 1);
    let line = right.lines().position(|it| it.contains(checked)).unwrap() + 1;
    let scratch = folder_with(file, &right.replace(checked, unchecked));
    let run = |command: &str| scratch.shell(&format!("{command} --program {file}"));

    let played = run(&format!(
        "{ANSWERS} | replay play cthulhu --record bug.yaml"
    ));
    let played = played.exits(1).says("Rule:     nothing_to_lose.");
    let is_named = |line: usize| played.stdout.contains(&format!("near {file}:{line}:"));
    assert!(is_named(line) || is_named(line + 1), "{}", played.stdout);
    scratch.replay(&["show", "bug.yaml"]).exits(0);
    run("replay shrink bug.yaml --save scenarios/bug.yaml").exits(0);
    assert!(
        scratch
            .read("scenarios/bug.yaml")
            .contains("rules: [nothing_to_lose]")
    );

    run("replay --snapshots printed --update")
        .exits(1)
        .says("nothing_to_lose");
    assert!(!scratch.path("printed/bug.snap").exists());
    scratch.write(file, &right);
    run("replay --snapshots printed --update").exits(0);
    assert!(
        scratch
            .read("printed/bug.snap")
            .contains(" attacks player ")
    );
    run("CI=true replay --snapshots printed").exits(0);
}

#[test]
fn a_seeded_python_game_becomes_a_regression_test() {
    from_a_seed_to_a_snapshot("game.py", "if tokens[seat] > 0:", "if True:");
}

#[test]
fn a_seeded_c_game_becomes_a_regression_test() {
    from_a_seed_to_a_snapshot("game.c", "if (tokens[seat] > 0)", "if (1)");
}

#[test]
fn a_seeded_cpp_game_becomes_a_regression_test() {
    from_a_seed_to_a_snapshot("game.cpp", "if (tokens[seat] > 0)", "if (true)");
}

#[test]
fn a_seeded_java_game_becomes_a_regression_test() {
    from_a_seed_to_a_snapshot("Game.java", "if (tokens[seat] > 0)", "if (true)");
}

#[test]
fn a_recorded_game_is_the_one_that_the_program_plays_alone_with_its_arguments() {
    let scratch = folder_with("game.py", &seeded_game("game.py"));
    let alone = scratch
        .shell(&format!("{ANSWERS} | python3 game.py 7"))
        .exits(0);
    let play = "replay play cthulhu --program game.py --arg 7 --record game.yaml";
    let recorded = scratch.shell(&format!("{ANSWERS} | {play}")).exits(0);
    assert!(recorded.stdout.starts_with(&alone.stdout));
    let last_totals = alone
        .stdout
        .lines()
        .rfind(|it| it.starts_with("Tokens: "))
        .unwrap();
    let expected = format!("tokens: {}", &last_totals["Tokens: ".len()..]);
    assert!(scratch.read("game.yaml").contains(&expected));
    scratch.replay(&["show", "game.yaml"]).exits(0).says("wins");
}

#[test]
fn with_a_seed_the_program_plays_the_engines_game() {
    let scratch = folder_with("game.py", &seeded_game("game.py"));
    let play = "echo 3 | replay play cthulhu --program game.py --seed 109511 --record game.yaml";
    scratch.shell(play).exits(0).says("(4 turns)");
    let totals = |command: &str| -> Vec<Value> {
        let output = scratch.shell(&format!("{command} --format json")).exits(0);
        let mut totals = Vec::new();
        for event in output.json_lines() {
            if event["event"] == "turn_end" {
                totals.push(event["tokens"].clone());
            }
        }
        totals
    };
    assert_eq!(
        totals("replay show game.yaml"),
        totals("replay seed cthulhu 109511 --decisions 'attack 3'")
    );
}

#[test]
fn ctrl_c_ends_the_game_and_keeps_its_turns() {
    let scratch = folder_with("game.py", &seeded_game("game.py"));
    let line = "mkfifo keys; replay play cthulhu --program game.py --seed 109511 --record game.yaml <keys >screen & \
                exec 3>keys; echo 3 >&3; for try in $(seq 600); do \
                [ \"$(grep -c Whom screen)\" = 2 ] && break; sleep 0.1; done; kill -INT $!; wait $!";
    scratch.shell(line).exits(0);
    assert!(scratch.read("screen").contains("(4 turns)"));
    scratch
        .replay(&["show", "game.yaml"])
        .exits(0)
        .says("Turn 4");
}

#[test]
fn a_crash_is_recorded_with_its_line() {
    let text = seeded_game("game.c").replace(
        "puts(\"Everyone loses a token.\");",
        "*(volatile int *)0 = 1;",
    );
    let line = text.lines().position(|it| it.contains("volatile")).unwrap() + 1;
    let scratch = folder_with("game.c", &text);
    let play = format!("{ANSWERS} | replay play cthulhu --program game.c --record bug.yaml");
    scratch
        .shell(&play)
        .exits(1)
        .says("segmentation fault")
        .says(&format!("Look near game.c:{line}:"));
    scratch
        .replay(&["show", "bug.yaml"])
        .exits(0)
        .says("chooses Cthulhu");
    scratch.run("bug.yaml --program game.c").exits(1);
}

#[test]
fn a_game_of_zanzibar_is_recorded_with_the_players_own_names() {
    let text = labelled_source("homework/hz12");
    let scratch = folder_with(
        "game.py",
        &text.replace("import random", "import random; random.seed(1)"),
    );
    let answers = "(printf 'Mina\\nOlu\\n'; yes y | head -n 200)";
    // The second player's wins are paid at the rate of the first one's hand: 1 chip, and not 4.
    let played = scratch.shell(&format!(
        "{answers} | replay play zanzibar --program game.py --record bug.yaml"
    ));
    played
        .exits(1)
        .says("Olu rolls 4-5-6")
        .says("Expected: chips 26 14")
        .says("Actual:   chips 23 17");
    scratch
        .run("bug.yaml --program game.py")
        .exits(1)
        .says("pay_zanzibar");
    scratch
        .replay(&["show", "bug.yaml"])
        .exits(0)
        .says("Round 1");
}

#[test]
fn a_changed_screen_is_a_diff_to_review() {
    let scratch = folder_with("game.py", &seeded_game("game.py"));
    scratch.write(
        "scenarios/cap.yaml",
        checkout_text("scenarios/cthulhu_cap.yaml"),
    );
    let check = ["--program", "game.py", "--snapshots", "printed"];
    scratch.replay(&check).exits(1).says("missing snapshot");
    scratch
        .run("accept --snapshots printed")
        .exits(0)
        .says("1 accepted");
    scratch.write(
        "game.py",
        seeded_game("game.py").replace(" attacks ", " curses "),
    );
    scratch.replay(&check).exits(1).says("+").says("curses");
    assert!(scratch.path("printed/cap.snap.new").exists());
    // Neither kind of snapshot is written over with the other.
    scratch
        .run("--snapshots printed --update")
        .exits(2)
        .says("what a program printed");
}

#[test]
fn one_played_game_teaches_an_answer_that_cannot_be_guessed() {
    let gate =
        "while input('Speak, friend: ')[::-1] != 'no' + 'l' * 2 + 'em':\n    pass\nwhile True:";
    let scratch = folder_with(
        "work/game.py",
        &seeded_game("game.py").replace("\nwhile True:", &format!("\n{gate}")),
    );
    let result = grade_one(&scratch, "cthulhu", &["work"]);
    assert_eq!(result["verdict"], "ungraded");
    let command = result["teach_command"].text();
    scratch
        .shell(&format!("printf 'hello\\nmellon\\n2\\n' | {command}"))
        .exits(0);
    assert_eq!(
        grade_one(&scratch, "cthulhu", &["work", "--profile", "work.yaml"])["verdict"],
        "pass"
    );

    // What a student says of their own totals is ignored.
    scratch.write(
        "work/replay-profile.yaml",
        scratch.read("work.yaml") + "variables: [a, b, c, d]\n",
    );
    assert_eq!(grade_one(&scratch, "cthulhu", &["work"])["verdict"], "pass");
}

#[test]
fn one_student_is_picked_out_of_a_download() {
    let scratch = folder_with("class/leeana_101_5001_game.py", &seeded_game("game.py"));
    scratch.write("class/wuben_102_5002_game.py", "print('no game')");
    let seed = ["seed", "cthulhu", "1", "--program", "class"];
    scratch
        .replay(&seed)
        .exits(2)
        .says("Add --student NAME, with one of leeana, wuben");
    scratch
        .replay(&[&seed[..], &["--student", "leeana"]].concat())
        .exits(0);
}

#[test]
fn the_manuals_command_speaks_the_protocol() {
    let manual = checkout_text("docs/program.md");
    let script = text_between(&manual, "```js\n", "```");
    let scratch = folder_with("my game.js", script);
    let find = [
        "find",
        "zanzibar",
        "--command",
        "node 'my game.js'",
        "--limit",
        "3",
    ];
    scratch.replay(&find).exits(1).says("none found");
    scratch.write("my game.js", script.replace("[300, 3]", "[300, 2]"));
    scratch
        .replay(&[&find[..4], &["--save", "bug.yaml"]].concat())
        .exits(0)
        .says("pay_triple");
    let shrink = [
        "shrink",
        "bug.yaml",
        "--command",
        "node 'my game.js'",
        "--format",
        "json",
    ];
    assert_eq!(
        scratch.replay(&shrink).exits(0).json()["wrong"]["rules"],
        json!(["pay_triple"])
    );
}

#[test]
fn seeding_is_judged_by_real_play() {
    let scratch = folder_with("fixed.py", &seeded_game("game.py"));
    let roll = "    return FACES[";
    let reseed = "    random.seed(int(__import__('time').time()))\n";
    let fixed = seeded_game("game.py");
    scratch.write(
        "each_roll.py",
        fixed.replace(roll, &format!("{reseed}{roll}")),
    );
    scratch.write("unseeded.py", fixed.replace("random.seed(", "("));
    let is_remarked = |result: &Value| {
        result["remarks"]
            .to_string()
            .contains("Every run is the same game")
    };
    let [fixed, each_roll, unseeded] = ["fixed.py", "each_roll.py", "unseeded.py"]
        .map(|file| grade_one(&scratch, "cthulhu", &[file]));
    assert!(fixed["verdict"] == "pass");
    assert!(is_remarked(&fixed));
    assert!(unseeded["verdict"] == "pass");
    assert!(!is_remarked(&unseeded));
    assert_eq!(broken_rules(&each_roll), ["die"]);
}
