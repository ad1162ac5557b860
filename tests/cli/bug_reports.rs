//! `replay seed`, `find` and `shrink`, and the walk-through that joins them.

use serde_json::{Value, json};

use crate::support::{Json, Scratch, checkout_text, parse_yaml};

#[test]
fn seeds_give_the_known_games() {
    let games = [
        ("cthulhu 0", 3, [0, 0, 1, 0], json!([3])),
        ("cthulhu 2", 10, [0, 0, 0, 0], json!([])),
        ("cthulhu 109511", 16, [0, 0, 0, 2], json!([4])),
        ("cthulhu 4294967296", 17, [0, 0, 0, 0], json!([])),
        ("cthulhu 18446744073709551615", 4, [0, 0, 1, 0], json!([3])),
        ("zanzibar 0", 14, [12, 0, 4, 64], json!([2])),
        ("zanzibar 7", 6, [0, 51, 15, 14], json!([1])),
        ("zanzibar 4294967296", 21, [0, 4, 32, 44], json!([1])),
        (
            "zanzibar 18446744073709551615",
            10,
            [23, 31, 26, 0],
            json!([4]),
        ),
    ];
    for (game, turns, tokens, winners) in games {
        let line = format!("seed {game} --players 4 --format json");
        let events = Scratch::new().run(&line).exits(0).json_lines();
        let [.., turn_end, game_end] = &events[..] else {
            panic!("{game} has too few events");
        };
        assert_eq!(turn_end["turn"], turns, "{game}");
        assert_eq!(turn_end["tokens"], json!(tokens), "{game}");
        assert_eq!(game_end["winners"], winners, "{game}");
    }
}

#[test]
fn a_saved_seed_shows_the_same_game_with_its_decisions_and_readings() {
    let scratch = Scratch::new();
    let line = "seed cthulhu 1 --decisions 2 --decisions a:4 --reading mad_victim=silent";
    let seen = scratch.run(&format!("{line} --save a/b.yaml")).exits(0);
    assert_eq!(scratch.run("show a/b.yaml").exits(0).stdout, seen.stdout);
    let saved = parse_yaml(&scratch.read("a/b.yaml"));
    assert_eq!(saved["decisions"], json!(["attack 2", "attack 4"]));
    assert_eq!(saved["rules"], json!({"mad_victim": "silent"}));
    scratch.run("--update a/b.yaml").exits(0);
    scratch.run("a/b.yaml").exits(0);
}

#[test]
fn decisions_that_stop_early_make_an_unfinished_regression_test() {
    let scratch = Scratch::new();
    let output = scratch.run("seed zanzibar 4 --decisions roll --save z.yaml");
    output.exits(0).says("unfinished");
    assert_eq!(parse_yaml(&scratch.read("z.yaml"))["unfinished"], true);
    scratch.run("--update z.yaml").exits(0);
}

#[test]
fn a_bad_decision_is_an_error_that_comes_with_its_command() {
    let scratch = Scratch::new();
    scratch
        .run("seed cthulhu 1 --decisions 2,3 --save a.yaml")
        .exits(2)
        .says("turn 5: `3` is illegal: Player 3 is mad")
        .says("replay seed cthulhu 1 --decisions 'attack 2, 3'");
    assert!(!scratch.path("a.yaml").exists());
    scratch
        .run("seed cthulhu 1 --decisions 2,4,2")
        .exits(2)
        .says("left over");
    for seed in ["-1", "18446744073709551616", "x"] {
        scratch
            .run(&format!("seed cthulhu {seed}"))
            .exits(2)
            .says("a seed is a whole number");
    }
}

#[test]
fn no_command_replaces_a_file_unasked() {
    let scratch = Scratch::new();
    scratch.run("seed cthulhu 1 --save game.yaml").exits(0);
    for line in [
        "seed cthulhu 1 --save",
        "find cthulhu --rule die --save",
        "shrink game.yaml --rule die --save",
        "play cthulhu --record",
    ] {
        scratch.write("mine.yaml", "precious");
        scratch
            .run(&format!("{line} mine.yaml"))
            .exits(2)
            .says("--force");
        assert_eq!(scratch.read("mine.yaml"), "precious");
        scratch.run(&format!("{line} mine.yaml --force")).exits(0);
        scratch.run("show mine.yaml").exits(0);
        scratch
            .run(&format!("{line} . --force"))
            .exits(2)
            .says("is a folder");
    }
}

fn found_seed(args: &str) -> Value {
    let output = Scratch::new().run(&format!("find {args} --format json"));
    output.exits(0).json()["seed"].clone()
}

#[test]
fn find_gives_the_lowest_seed_on_any_number_of_threads() {
    for threads in [1, 2, 16] {
        let args = format!("cthulhu --rule elder_sign_cap --threads {threads}");
        assert_eq!(found_seed(&args), 109_511);
        // Every batch has such a game, so the threads race.
        assert_eq!(
            found_seed(&format!("cthulhu --winner 1 --threads {threads}")),
            3
        );
    }
}

#[test]
fn find_takes_winners_and_several_rules() {
    assert_eq!(found_seed("cthulhu --rule setup"), 0);
    assert_eq!(found_seed("cthulhu --winner Cthulhu"), 2);
    assert_eq!(found_seed("cthulhu --rule die --rule cthulhu_wins"), 2);
    assert_eq!(found_seed("cthulhu --rule last_sane_wins --winner 4"), 1);
    assert_eq!(found_seed("zanzibar --players 4 --winner 4"), 3);
    assert_eq!(found_seed("zanzibar --players 4 --winner 3 --from 2"), 2);
    let last = format!("cthulhu --rule die --from {}", u64::MAX);
    assert_eq!(found_seed(&last), u64::MAX);
}

#[test]
fn find_says_plainly_when_there_is_none() {
    let scratch = Scratch::new();
    let line = "find cthulhu --rule last_sane_wins --rule cthulhu_wins --from 0 --limit 5000";
    scratch
        .run(&format!("{line} --save a.yaml"))
        .exits(1)
        .says("none found")
        .says(&format!("replay {line}"));
    assert!(!scratch.path("a.yaml").exists());
    let short = scratch.run("find cthulhu --winner 1 --limit 3 --format json");
    assert_eq!(short.exits(1).json()["seed"], Value::Null);
    scratch
        .run("find cthulhu --rule eye_human")
        .exits(1)
        .says("Only a human");
}

#[test]
fn find_refuses_what_cannot_be_asked() {
    for (args, complaint) in [
        ("cthulhu", "--rule"),
        ("cthulhu --rule elder_sing", "did you mean `elder_sign`"),
        ("zanzibar --rule uses_loop", "no game exercises it"),
        ("zanzibar --winner cthulhu", "a seat from 1 to 2"),
        ("cthulhu --winner 5", "a seat from 1 to 4"),
    ] {
        Scratch::new()
            .run(&format!("find {args}"))
            .exits(2)
            .says(complaint);
    }
}

fn shrunk(scenario: &str, rule: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("big.yaml", scenario);
    let line = format!("shrink big.yaml --rule {rule}");
    let printed = scratch.run(&line).exits(0).stdout;
    let json = scratch.run(&format!("{line} --save small.yaml --format json"));
    assert_eq!(json.exits(0).json()["scenario"], printed);
    assert_eq!(scratch.read("small.yaml"), printed);
    scratch.run("--update small.yaml").exits(0);
    parse_yaml(&printed)
}

#[test]
fn shrink_drops_needless_eyes_and_decisions_and_keeps_the_rest() {
    let big = "game: cthulhu\nplayers: [Ann, no, 李, Bo]\n\
               dice: [eye, eye, elder_sign]\ndecisions: [attack Bo, choose tentacle]";
    let small = shrunk(big, "elder_sign");
    assert_eq!(small["players"], json!(["Ann", "no", "李", "Bo"]));
    assert_eq!(small["tokens"], json!([3, 3, 3, 3]));
    assert_eq!(small["dice"], json!(["yellow_sign", "elder_sign"]));
    assert_eq!(small["decisions"], Value::Null);
    assert_eq!(small["expect"]["tokens"], json!([3, 3, 3, 3]));

    // As the victim, the human has no one to pick and only the Eye to settle.
    let small = shrunk(big, "eye_human");
    assert_eq!(small["dice"], json!(["yellow_sign", "eye"]));
    assert_eq!(small["decisions"], json!(["choose tentacle"]));
}

#[test]
fn shrink_cuts_a_crowded_table_to_two() {
    let small = shrunk(
        "{game: zanzibar, seed: 3, players: 100, humans: []}",
        "zero_wins",
    );
    assert_eq!(small["players"], 2);
    assert_eq!(small["seed"], Value::Null);
    assert_eq!(small["dice"].list().len(), 2);
    assert_eq!(small["expect"]["rules"], json!(["zero_wins"]));
}

#[test]
fn shrink_completes_a_turn_that_a_recording_cut_off() {
    let cut_off = "{game: zanzibar, seed: 1, dice: [3, 2, 1], unfinished: true}";
    let small = shrunk(cut_off, "any_order");
    assert_eq!(small["dice"][0], json!([3, 2, 1]));
    assert_eq!(small["unfinished"], Value::Null);
}

#[test]
fn shrink_tells_a_missing_rule_from_a_bad_scenario() {
    let scratch = Scratch::new();
    scratch.write("a.yaml", "{game: cthulhu, seed: 0, humans: []}");
    scratch
        .run("shrink a.yaml --rule elder_sign_cap")
        .exits(1)
        .says("does not exercise elder_sign_cap")
        .says("replay show a.yaml");
    scratch
        .run("shrink a.yaml --rule pay_123")
        .exits(2)
        .says("unknown");
    scratch.write("b.yaml", "{game: cthulhu, dice: [tentacle], humans: []}");
    scratch
        .run("shrink b.yaml --rule die")
        .exits(2)
        .says("the dice run out");
}

#[test]
fn shrink_keeps_a_given_turn_as_it_was_played() {
    let scratch = Scratch::new();
    let game = "game: cthulhu\nplayers: [Ann, Bo, Cy]\nhumans: [2]\n\
                dice: [tentacle, yellow_sign, eye, eye, cthulhu]\n\
                decisions: [Cy, elder]\n";
    scratch.write("a.yaml", game);
    scratch.run("shrink a.yaml --turn 2 --save b.yaml").exits(0);
    let wanted = json!({
        "game": "cthulhu", "about": "Turn 2 of a longer game.", "players": ["Ann", "Bo", "Cy"],
        "humans": [2], "tokens": [3, 2, 3], "first": 2, "dice": ["eye", "eye", "cthulhu"],
        "decisions": ["attack 3", "choose elder_sign"], "stop_after": 1,
        "expect": {"tokens": [2, 2, 2], "winner": "none", "next": 3},
    });
    assert_eq!(parse_yaml(&scratch.read("b.yaml")), wanted);
    scratch.run("--update b.yaml").exits(0);

    let beyond = scratch.run("shrink a.yaml --turn 3 --format json");
    let beyond = beyond.exits(1).says("has 2 turns, and so no turn 3");
    assert_eq!(beyond.json(), json!({"turn": 3, "scenario": null}));
    for flags in [
        "--turn 0",
        "--turn -1",
        "--turn 1 --rule die",
        "--format json",
    ] {
        scratch
            .run(&format!("shrink a.yaml {flags}"))
            .exits(2)
            .says("--turn");
    }
}

#[test]
fn a_given_turn_keeps_its_refusal_or_its_open_question() {
    let start = "game: cthulhu\nseed: 1\nfirst: 4\nhumans: [1]\ndice: [elder_sign, elder_sign]\n";
    for (end, key, value) in [
        ("unfinished: true", "/unfinished", json!(true)),
        (
            "decisions: [attack 1]\nexpect: {refused: victim_sane}",
            "/expect/refused",
            json!("victim_sane"),
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("a.yaml", format!("{start}{end}"));
        scratch.run("shrink a.yaml --turn 2 --save b.yaml").exits(0);
        let small = parse_yaml(&scratch.read("b.yaml"));
        assert_eq!(small["tokens"], json!([4, 3, 3, 4]));
        assert_eq!(small.pointer(key), Some(&value));
        scratch.run("--update b.yaml").exits(0);
    }
}

#[test]
fn a_turn_that_no_file_could_start_with_is_refused() {
    let scratch = Scratch::new();
    let game = "game: zanzibar\nseed: 1\nhumans: []\ntokens: [1000000, 1000000]\nstop_after: 2";
    scratch.write("a.yaml", game);
    scratch
        .run("shrink a.yaml --turn 2")
        .exits(2)
        .says("over the limit of 1000000");
}

/// Runs each `$` line of the walk-through in a shell. The lines below it must be printed, in
/// order; `...` stands for any others.
#[cfg(unix)]
#[test]
fn the_walk_through_in_the_docs_works() {
    let page = checkout_text("docs/bug-reports.md");
    let section = page
        .split("\n## ")
        .find(|it| it.starts_with("Walk-through"));
    let blocks = section.unwrap().split("```console\n").skip(1);
    let session: String = blocks.map(|it| it.split("```").next().unwrap()).collect();
    let steps: Vec<&str> = session.split("$ ").skip(1).collect();
    assert!(steps.len() >= 5, "{session}");

    let scratch = Scratch::new();
    for step in steps {
        let (command, shown) = step.split_once('\n').unwrap();
        let output = scratch.shell(&format!("{command} 2>&1")).exits(0);
        let mut printed = output.stdout.lines();
        for line in shown.lines().filter(|line| line.trim() != "...") {
            let found = printed.any(|printed| printed == line);
            assert!(found, "{command}: no {line:?} in\n{}", output.stdout);
        }
    }
    assert!(scratch.path("snapshots/cap_report.snap").exists());
}
