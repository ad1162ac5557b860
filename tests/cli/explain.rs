//! What the grader says that it learned about a console program, and what it tells a beginner.

use serde_json::{Value, json};

use crate::console::{grade, named};
use crate::support::{Scratch, checkout};

/// A copy of a labelled program's one file, under this name.
fn copy_of(program: &str, name: &str) -> (Scratch, String) {
    let mut files = std::fs::read_dir(checkout(&format!("tests/programs/{program}"))).unwrap();
    let text = std::fs::read_to_string(files.next().unwrap().unwrap().path()).unwrap();
    let scratch = Scratch::new();
    scratch.write(name, &text);
    (scratch, text)
}

fn lessons<'a>(result: &'a Value, topic: &str) -> Vec<(&'a str, &'a str)> {
    let all = result["learned"].as_array().unwrap().iter();
    let own = all.filter(|it| it["topic"] == topic);
    own.map(|it| {
        (
            it["finding"].as_str().unwrap(),
            it["basis"].as_str().unwrap(),
        )
    })
    .collect()
}

#[test]
fn the_text_the_json_and_the_page_say_what_was_learned() {
    let (scratch, _) = copy_of("mended/dc04", "game.py");
    let result = grade(&scratch, "cthulhu", &["game.py", "--out", "out"]);
    let totals =
        "With 4 players, the totals in seat order are the variables you, cpu1, cpu2, cpu3.";
    assert_eq!(lessons(&result, "totals"), [(totals, "measured")]);
    assert!(
        lessons(&result, "faces")[0]
            .0
            .contains("Yellow Sign: 0 to 4; Tentacle: 5 to 8; Elder Sign: 9; Cthulhu: 10; Eye: 11")
    );
    assert!(
        lessons(&result, "answers")
            .iter()
            .any(|it| it.0.contains("\"Abe\" for Abe"))
    );
    assert!(
        lessons(&result, "rolls")[0]
            .0
            .starts_with("The seats are Human, Abe, Bea, Cal")
    );
    assert!(lessons(&result, "turns")[0].0.contains("left out"));
    // The slip is in Cal's block, and the report has the program's own names.
    assert_eq!(named(&result), ["ai_tie"]);
    assert!(
        result["faults"][0]["actual"]
            .as_str()
            .unwrap()
            .ends_with("(Cal attacked Bea)")
    );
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
    let (scratch, _) = copy_of("cases/plus-to-roll", "game.py");
    let found = grade(&scratch, "zanzibar", &["game.py"]);
    let (finding, _) = lessons(&found, "totals")[0];
    let names = finding
        .split_once("variables ")
        .unwrap()
        .1
        .trim_end_matches('.');
    let with = |names: Vec<&str>| {
        scratch.write("profile.yaml", format!("variables: {}\n", json!(names)));
        grade(
            &scratch,
            "zanzibar",
            &["game.py", "--profile", "profile.yaml"],
        )
    };
    let given = with(names.split(", ").collect());
    assert_eq!(given["verdict"], "pass");
    assert_eq!(lessons(&given, "totals")[0], (finding, "given"));

    let missing = with(vec!["purse1", "purse2"]);
    assert_eq!(missing["verdict"], "ungraded");
    assert!(
        missing["problem"]["message"]
            .as_str()
            .unwrap()
            .contains("\"purse1\", which the program does not have")
    );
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
        let (scratch, _) = copy_of(program, file);
        let result = grade(&scratch, game, &[file, "--out", "out"]);
        assert_eq!(result["verdict"], "fail", "{program}");
        assert!(
            scratch
                .read(result["feedback_file"].as_str().unwrap())
                .contains(words),
            "{program}: {result:#}"
        );
    }
    let scratch = Scratch::new();
    scratch.write(
        "game.py",
        "import random\n\ndef main():\n    print(random.randint(1, 12))\n",
    );
    let result = grade(&scratch, "cthulhu", &["game.py"]);
    assert!(
        result["diagnosis"][0]
            .as_str()
            .unwrap()
            .starts_with("`main` is never called")
    );
    assert_eq!(result["profile_draft"], Value::Null);
}

#[test]
fn a_result_does_not_depend_on_the_name_or_the_folder() {
    let results = ["a.py", "deep/down/my game (2).py"].map(|name| {
        let (scratch, _) = copy_of("cases/endless-reroll", name);
        let result = grade(&scratch, "cthulhu", &[name]);
        ["score", "rules", "cases", "learned"].map(|key| result[key].clone())
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn totals_that_are_never_shown_earn_a_remark_and_no_fault() {
    let (scratch, text) = copy_of("cases/endless-reroll", "game.py");
    let mended = text.replace("other = roll_die()", "other = result = roll_die()");
    for (shown, is_remarked) in [
        ("{tokens} sanity", false),
        ("some sanity", true),
        ("{tokens + 1} sanity", true),
    ] {
        scratch.write("game.py", mended.replace("{tokens} sanity", shown));
        let result = grade(&scratch, "cthulhu", &["game.py"]);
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
    let (scratch, text) = copy_of("cases/endless-reroll", "game.py");
    let mended = text
        .replace("other = roll_die()", "other = result = roll_die()")
        .replace("import random", "import random, time");
    for (place, faults) in [
        ("def roll_die():\n    ", vec!["die"]),
        ("import random, time\n", vec![]),
    ] {
        let indent = place.rsplit('\n').next().unwrap();
        scratch.write(
            "game.py",
            mended.replace(
                place,
                &format!("{place}random.seed(int(time.time()))\n{indent}"),
            ),
        );
        assert_eq!(named(&grade(&scratch, "cthulhu", &["game.py"])), faults);
    }
}

#[test]
fn a_profile_with_the_wrong_totals_fails_nobody() {
    let (scratch, _) = copy_of("cases/endless-reroll", "game.py");
    for seats in [&[0, 2, 1, 3][..], &[0, 1, 2]] {
        let names: Vec<String> = seats.iter().map(|seat| format!("sanity[{seat}]")).collect();
        scratch.write("profile.yaml", format!("variables: {}\n", json!(names)));
        let result = grade(
            &scratch,
            "cthulhu",
            &["game.py", "--profile", "profile.yaml"],
        );
        assert_eq!(result["faults"], json!([]), "{seats:?}");
        assert!(
            result["problem"]["message"]
                .as_str()
                .unwrap()
                .contains("profile needs mending")
        );
    }
}
