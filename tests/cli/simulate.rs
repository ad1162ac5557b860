//! `replay simulate`. The totals come from a separate implementation of the rules.

use serde_json::{Value, json};

use crate::support::{Json, Scratch};

fn simulate(args: &str) -> Value {
    let line = format!("simulate {args} --format json");
    let output = Scratch::new().run(&line);
    assert_eq!(output.stderr, "", "no progress bar off a terminal");
    output.exits(0).json()
}

#[test]
fn cthulhu_totals_are_the_known_ones() {
    let totals = simulate("cthulhu --games 100000");
    assert_eq!(totals["games"], 100_000);
    assert_eq!(totals["wins"], json!([6788, 8588, 21519, 38879]));
    assert_eq!(totals["no_winner"], 24226);
    assert_eq!(totals["turns"], 801_636);

    let exact_chances = [0.066999559, 0.087428619, 0.215415512, 0.38597883];
    for (seat, exact) in exact_chances.into_iter().enumerate() {
        let bound = |key| totals["win_rates"][seat][key].as_f64().unwrap();
        assert!(bound("low") < exact);
        assert!(exact < bound("high"));
        assert!(bound("high") - bound("low") < 0.0061);
    }
}

#[test]
fn zanzibar_totals_are_the_known_ones() {
    let totals = simulate("zanzibar --games 100000 --players 4");
    assert_eq!(totals["wins"], json!([29755, 27379, 25163, 22380]));
    assert_eq!(totals["no_winner"], 0);
    assert_eq!(totals["turns"], 1_414_959);
}

#[test]
fn the_histogram_holds_the_known_lengths() {
    let lengths =
        json!([{"turns": 3, "games": 1}, {"turns": 7, "games": 2}, {"turns": 10, "games": 1}]);
    assert_eq!(simulate("cthulhu --games 4")["lengths"], lengths);
}

#[test]
fn threads_change_nothing() {
    let on_threads =
        |threads| simulate(&format!("cthulhu --games 9001 --rules --threads {threads}"));
    let one = on_threads(1);
    assert_eq!(one, on_threads(2));
    assert_eq!(one, on_threads(7));
}

#[test]
fn rule_counts_agree_with_the_totals() {
    let totals = simulate("cthulhu --games 3000 --rules");
    let rules = &totals["rules"];
    assert_eq!(rules["setup"], json!({"games": 3000, "times": 3000}));
    assert_eq!(rules["counterattack"]["times"], totals["turns"]);
    assert_eq!(rules["cthulhu_wins"]["games"], totals["no_winner"]);
    assert_eq!(rules["eye_human"]["games"], 0);
    assert_eq!(simulate("cthulhu --games 3000")["wins"], totals["wins"]);
}

#[test]
fn readings_apply() {
    let wins = |args| -> u64 {
        let totals = simulate(&format!("zanzibar --games 500 --players 6 {args}"));
        let wins = totals["wins"].list().iter();
        wins.map(|count| count.as_u64().unwrap()).sum()
    };
    assert!(wins("--reading tied_finish=shared") > 500);
    assert_eq!(wins("--reading Tied-Finish=FIRST"), 500);

    let published = simulate("cthulhu --games 500 --rules --reading max_tokens=12");
    assert_ne!(published["rules"]["elder_sign_cap"]["games"], 0);
}

#[test]
fn the_terminal_gets_rates_and_bars() {
    let output = Scratch::new().run("simulate Cthulhu --games 4 --rules");
    output
        .exits(0)
        .says("Player 3  1   25.00%    4.56% to  69.94%  █")
        .says("mean 6.75, longest 10")
        .says("7   2   50.00%  ████████████████████████████")
        .says("last_sane_wins       3   75.00%");
}

#[test]
fn bad_arguments_are_named() {
    for (args, complaint) in [
        ("cthulhu --games 0", "from 1 to"),
        ("cthulhu --games -1", "from 1 to"),
        ("cthulhu --threads 0", "--threads"),
        ("cthulhu --players 7", "2 to 6 players"),
        ("zanzibar --players 101", "2 to 100 players"),
        ("cthulhu --reading ai_tie", "ID=VALUE"),
        ("cthulhu --reading ai_tie=x", "lowest_seat, after_caster"),
        ("cthulhu --reading max_tokens=11", "more than 11 tokens"),
        ("zanzibar --reading max_tokens=11", "no reading"),
        ("zanzibar --reading hand=last,hand=best", "another value"),
    ] {
        Scratch::new()
            .run(&format!("simulate {args}"))
            .exits(2)
            .says(complaint);
    }
}
