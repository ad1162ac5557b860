//! What the grader says that it learned about a console program, and what it tells a beginner.

use serde_json::{Value, json};

use crate::support::console::grade_one;
use crate::support::{Json, Scratch, broken_rules, labelled_source};

/// A folder with a copy of a labelled program's one file, under this name.
fn copy_of(program: &str, name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(name, labelled_source(program));
    scratch
}

#[derive(Debug, PartialEq)]
struct Learned<'a> {
    finding: &'a str,
    basis: &'a str,
}

/// What the record says was learned about one topic.
fn learned<'a>(result: &'a Value, topic: &str) -> Vec<Learned<'a>> {
    let entries = result["learned"].list().iter();
    entries
        .filter(|entry| entry["topic"] == topic)
        .map(|entry| Learned {
            finding: entry["finding"].text(),
            basis: entry["basis"].text(),
        })
        .collect()
}

#[test]
fn the_text_the_json_and_the_page_say_what_was_learned() {
    let scratch = copy_of("mended/dc04", "game.py");
    let result = grade_one(&scratch, "cthulhu", &["game.py", "--out", "out"]);
    let totals =
        "With 4 players, the totals in seat order are the variables you, cpu1, cpu2, cpu3.";
    assert_eq!(
        learned(&result, "totals"),
        [Learned {
            finding: totals,
            basis: "measured"
        }]
    );
    let faces = learned(&result, "faces")[0].finding;
    assert!(
        faces
            .contains("Yellow Sign: 0 to 4; Tentacle: 5 to 8; Elder Sign: 9; Cthulhu: 10; Eye: 11")
    );
    let answers = learned(&result, "answers");
    assert!(
        answers
            .iter()
            .any(|it| it.finding.contains("\"Abe\" for Abe"))
    );
    let rolls = learned(&result, "rolls")[0].finding;
    assert!(rolls.starts_with("The seats are Human, Abe, Bea, Cal"));
    assert!(learned(&result, "turns")[0].finding.contains("left out"));
    // The mistake is in Cal's block, and the report has the program's own names.
    assert_eq!(broken_rules(&result), ["ai_tie"]);
    let actual = result["faults"][0]["actual"].text();
    assert!(actual.ends_with("(Cal attacked Bea)"));
    assert!(scratch.read("out/index.html").contains(totals));

    let text = |flags: &[&str]| {
        scratch
            .replay(&[&["grade", "cthulhu", "game.py", "--out", "out"], flags].concat())
            .stdout
    };
    assert!(text(&["--explain"]).contains(&format!("totals:   {totals} (measured)")));
    assert!(!text(&[]).contains(totals));
}

#[test]
fn a_profile_can_name_the_totals() {
    let scratch = copy_of("cases/plus-to-roll", "game.py");
    let found = grade_one(&scratch, "zanzibar", &["game.py"]);
    let finding = learned(&found, "totals")[0].finding;
    let (_, names) = finding.split_once("variables ").unwrap();
    let names = names.trim_end_matches('.');
    let grade_with_variables = |names: Vec<&str>| {
        scratch.write("profile.yaml", format!("variables: {}\n", json!(names)));
        grade_one(
            &scratch,
            "zanzibar",
            &["game.py", "--profile", "profile.yaml"],
        )
    };
    let given = grade_with_variables(names.split(", ").collect());
    assert_eq!(given["verdict"], "pass");
    assert_eq!(
        learned(&given, "totals")[0],
        Learned {
            finding,
            basis: "given"
        }
    );

    let missing = grade_with_variables(vec!["purse1", "purse2"]);
    assert_eq!(missing["verdict"], "ungraded");
    let message = missing["problem"]["message"].text();
    assert!(message.contains("\"purse1\", which the program does not have"));
}

#[test]
fn an_unfinished_program_is_told_what_is_missing() {
    for (program, game, file, words) in [
        (
            "cases/one-round",
            "zanzibar",
            "game.py",
            "It plays one round and stops.",
        ),
        ("mended/dz07", "zanzibar", "game.py", "No chip ever moves."),
        (
            "cases/dice-never-match",
            "zanzibar",
            "game.py",
            "The three dice are never alike",
        ),
        (
            "cases/cast-before-product",
            "cthulhu",
            "Main.java",
            "The die always shows the same face.",
        ),
    ] {
        let scratch = copy_of(program, file);
        let result = grade_one(&scratch, game, &[file, "--out", "out"]);
        assert_eq!(result["verdict"], "fail", "{program}");
        let feedback = scratch.read(result["feedback_file"].text());
        assert!(feedback.contains(words), "{program}: {result:#}");
    }
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        "import random\n\ndef main():\n    print(random.randint(1, 12))\n",
    );
    let result = grade_one(&scratch, "cthulhu", &["game.py"]);
    let diagnosis = result["diagnosis"][0].text();
    assert!(diagnosis.starts_with("`main` is never called"));
    assert_eq!(result["profile_draft"], Value::Null);
}

#[test]
fn a_result_does_not_depend_on_the_name_or_the_folder() {
    let results = ["a.py", "deep/down/my game (2).py"].map(|name| {
        let scratch = copy_of("cases/endless-reroll", name);
        let result = grade_one(&scratch, "cthulhu", &[name]);
        ["score", "rules", "cases", "learned"].map(|key| result[key].clone())
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn totals_that_are_never_shown_earn_a_remark_and_no_fault() {
    let scratch = copy_of("cases/endless-reroll", "game.py");
    let text = scratch.read("game.py");
    let mended = text.replace("other = roll_die()", "other = result = roll_die()");
    for (shown, is_remarked) in [
        ("{tokens} sanity", false),
        ("some sanity", true),
        ("{tokens + 1} sanity", true),
    ] {
        scratch.write("game.py", mended.replace("{tokens} sanity", shown));
        let result = grade_one(&scratch, "cthulhu", &["game.py"]);
        assert_eq!(result["verdict"], "pass", "{shown}");
        assert_eq!(
            result["screen_remarks"] != json!([]),
            is_remarked,
            "{shown}"
        );
    }
}

#[test]
fn seeding_before_each_roll_breaks_the_die_and_seeding_once_does_not() {
    let scratch = copy_of("cases/endless-reroll", "game.py");
    let text = scratch.read("game.py");
    let mended = text
        .replace("other = roll_die()", "other = result = roll_die()")
        .replace("import random", "import random, time");
    for (place, faults) in [
        ("def roll_die():\n    ", vec!["die"]),
        ("import random, time\n", vec![]),
    ] {
        let indent = place.rsplit('\n').next().unwrap();
        let seeded = format!("{place}random.seed(int(time.time()))\n{indent}");
        scratch.write("game.py", mended.replace(place, &seeded));
        assert_eq!(
            broken_rules(&grade_one(&scratch, "cthulhu", &["game.py"])),
            faults
        );
    }
}

#[test]
fn a_profile_with_the_wrong_totals_fails_nobody() {
    let scratch = copy_of("cases/endless-reroll", "game.py");
    for seats in [&[0, 2, 1, 3][..], &[0, 1, 2]] {
        let names: Vec<String> = seats.iter().map(|seat| format!("sanity[{seat}]")).collect();
        scratch.write("profile.yaml", format!("variables: {}\n", json!(names)));
        let result = grade_one(
            &scratch,
            "cthulhu",
            &["game.py", "--profile", "profile.yaml"],
        );
        assert_eq!(result["faults"], json!([]), "{seats:?}");
        let message = result["problem"]["message"].text();
        assert!(message.contains("profile needs mending"));
    }
}
