//! The teacher's numbers, in every command that plays a game without grading it.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::reference::{house_rule_arguments, random_games};
use crate::support::{Json, Output, Scratch, checkout, parse_yaml, words};

const FIVE_PLAYER_RULES: &str =
    "--players 5 --reading starting_tokens=4,max_tokens=24,sides=4,4,2,1,1";

#[test]
fn random_settings_give_the_games_of_the_reference_solutions() {
    let scratch = Scratch::new();
    let games = random_games(120);
    let mut python = Command::new("python3");
    python.arg(checkout("tests/reference/house.py"));
    python.arg(json!(games).to_string());
    let known = Output::of(&mut python).exits(0).json();

    for (place, game) in games.iter().enumerate() {
        let table = format!("{} --format json", house_rule_arguments(game));
        let id = game["game"].text();
        let seed = &game["seed"];
        let output = scratch.run(&format!("seed {id} {seed} {table}")).exits(0);
        let events = output.json_lines();
        let ends = events.iter().filter(|it| it["event"] == "turn_end");
        let totals: Vec<_> = ends.map(|it| &it["tokens"]).collect();
        let winners = &events.last().unwrap()["winners"];
        assert_eq!(
            json!({"totals": totals, "winners": winners}),
            known[place],
            "{game}"
        );

        // `find` and `simulate` roll by a path of their own.
        let winner = winners
            .get(0)
            .map_or("cthulhu".to_owned(), Value::to_string);
        let line = format!("find {id} --winner {winner} --from {seed} --limit 1 {table}");
        scratch.run(&line).exits(0);
    }
}

#[test]
fn a_game_carries_its_settings_from_find_to_a_shrunk_regression_test() {
    let scratch = Scratch::new();
    let line = format!(
        "find cthulhu --rule elder_sign_cap {FIVE_PLAYER_RULES} --save big.yaml --format json"
    );
    let found = scratch.run(&line).exits(0).json();
    let again = found["command"].text().strip_prefix("replay ");
    let shown = scratch.run("show big.yaml").exits(0);
    assert_eq!(scratch.run(again.unwrap()).exits(0).stdout, shown.stdout);
    shown
        .says("Tokens: 4 4 4 4 4, Cthulhu 4. [setup]")
        .says("hold all 24 tokens");

    scratch
        .run("shrink big.yaml --rule elder_sign_cap --save small.yaml")
        .exits(0);
    let rules = json!({"starting_tokens": 4, "max_tokens": 24, "sides": [4, 4, 2, 1, 1]});
    let big = parse_yaml(&scratch.read("big.yaml"));
    let small = parse_yaml(&scratch.read("small.yaml"));
    assert_eq!(big["rules"], rules);
    assert_eq!(big["tokens"], Value::Null);
    assert_eq!(small["rules"], rules);
    assert!(small["about"].text().contains("all 24 tokens"));
    scratch.run("--update big.yaml small.yaml").exits(0);
}

#[test]
fn a_recording_keeps_its_settings_and_help_states_them() {
    let scratch = Scratch::new();
    let table = "--reading starting_tokens=7 --reading payouts=1,2,3,5";
    let input = scratch.input_file("input", "help\n");
    let line = format!("play zanzibar --seed 5 {table} --record a.yaml");
    let mut command = scratch.command(&words(&line));
    Output::of(command.stdin(input))
        .exits(0)
        .says("Each player begins with 7 chips.")
        .says("Each pays 5 chips when the round's highest hand is 4-5-6.")
        .says(&format!("Replay it: replay seed zanzibar 5 {table}"));
    scratch
        .run(&format!("play --resume a.yaml {table}"))
        .exits(0)
        .says("Zanzibar, seed 5, starting_tokens=7, payouts=1,2,3,5");
    scratch
        .run("play --resume a.yaml --reading payouts=1,2,3,4")
        .exits(2)
        .says("was played with another --reading");
}

#[test]
fn simulate_plays_by_the_settings_and_reports_them() {
    let simulate = |args: &str| {
        let line = format!("simulate {args} --games 100 --format json");
        Scratch::new().run(&line).exits(0).json()
    };
    // Every roll takes a token from everyone, so six last three turns.
    let totals = simulate("cthulhu --reading sides=0,0,0,1,3,starting_tokens=6,max_tokens=24");
    assert_eq!(totals["lengths"], json!([{"turns": 3, "games": 100}]));
    assert_eq!(totals["no_winner"], 100);
    assert_eq!(totals["sides"], json!([0, 0, 0, 1, 3]));
    assert_eq!(totals["starting_tokens"], 6);
    assert_eq!(
        simulate("zanzibar --reading payouts=20,20,20,20")["turns"],
        100
    );
    let defaults = "zanzibar --reading payouts=1,2,3,4,hand=best,starting_tokens=20";
    assert_eq!(simulate(defaults), simulate("zanzibar"));
}

#[test]
fn a_game_that_cannot_end_is_not_saved_as_a_scenario() {
    let scratch = Scratch::new();
    let line = "find cthulhu --rule die --reading sides=0,0,1,0,0 --save a.yaml";
    scratch
        .run(line)
        .exits(2)
        .says("the default of --limit is 1000, not 10000000")
        .says("nothing is saved");
    assert!(!scratch.path("a.yaml").exists());
}

#[test]
fn rules_states_the_teachers_numbers_and_each_range() {
    let scratch = Scratch::new();
    scratch.run(&format!("rules cthulhu {FIVE_PLAYER_RULES}")).exits(0)
        .says("begins with 4 tokens, and the rest of the 24 are Cthulhu's. The homework seats five")
        .says("twelve sides, four are Yellow Signs and four are Tentacles; Elder Sign has two, Cthulhu one")
        .says("hold all 24 tokens")
        .says("each from 0 to 255");
    let line = "rules zanzibar --reading payouts=2,1,3,4,starting_tokens=1 --format json";
    scratch
        .run(line)
        .exits(0)
        .says("Each pays 1 chip when the round's highest hand is 1-2-3.")
        .says("A start with 1 chip each.")
        .says(r#""payouts":[2,1,3,4]"#);
    scratch
        .run("rules --reading starting_tokens=4")
        .exits(2)
        .says("<GAME>");
}

#[test]
fn the_schema_has_each_setting_with_its_range() {
    let schema = Scratch::new().run("schema").exits(0).json();
    let settings_of =
        |game: usize| &schema["allOf"][game]["then"]["properties"]["rules"]["properties"];
    assert_eq!(settings_of(0)["sides"]["default"], json!([5, 4, 1, 1, 1]));
    assert_eq!(settings_of(0)["sides"]["items"]["maximum"], 255);
    assert_eq!(settings_of(1)["payouts"]["maxItems"], 4);
    assert_eq!(settings_of(1)["starting_tokens"]["default"], 20);
    assert_eq!(settings_of(0)["payouts"], Value::Null);
    assert_eq!(settings_of(1)["sides"], Value::Null);
}

#[test]
fn an_impossible_setting_is_refused_with_its_flag_and_cause() {
    for (args, cause) in [
        (
            "cthulhu --reading starting_tokens=5",
            "`max_tokens` must be at least 20",
        ),
        ("cthulhu --reading starting_tokens=0", "from 1 to 1000000"),
        (
            "cthulhu --reading max_tokens=1,000",
            "`1,000` is not a number",
        ),
        ("cthulhu --reading max_tokens=4294967296", "out of range"),
        ("cthulhu --reading sides=0,0,0,0,1", "only Eyes"),
        (
            "cthulhu --reading sides=5,4,1,1,1,1",
            "takes 5 numbers, not 6",
        ),
        ("cthulhu --reading sides=", "takes 5 numbers, not 0"),
        (
            "cthulhu --reading payouts=1,2,3,5",
            "no reading \"payouts\"",
        ),
        ("zanzibar --reading payouts=1,2,,4", "a number is missing"),
        (
            "zanzibar --reading payouts=1,2,3,1.5",
            "`1.5` is out of range",
        ),
        (
            "zanzibar --reading payouts=1,2 --reading 3,4",
            "takes 4 numbers, not 2",
        ),
        (
            "zanzibar --reading payouts=1,2,3,4,payouts=1,2,3,5",
            "another value",
        ),
    ] {
        let output = Scratch::new().run(&format!("simulate {args}"));
        output.exits(2).says("--reading").says(cause);
    }
}

#[test]
fn the_largest_numbers_overflow_nothing() {
    let most = "starting_tokens=1000000,payouts=1000000,1000000,1000000,1000000,short_pay=full";
    let line = format!("seed zanzibar 1 --players 100 --reading {most}");
    Scratch::new()
        .run(&line)
        .exits(0)
        .says("receives 99000000 chips");
}
