//! Correct programs pass, whichever readings they follow, and only those do.

use serde_json::{Value, json};

use super::{as_map, edited, grade, named, solution};
use crate::support::Scratch;

/// `reported` gives what the report should say of a way that is no listed reading.
fn all_pass(game: &str, ways: &[String], reported: fn(&str, &str) -> Option<Value>) {
    let sources: Vec<String> = ways.iter().map(|ways| solution(game, ways)).collect();
    for (ways, record) in ways.iter().zip(grade(game, &sources, &[])) {
        assert_eq!(record["verdict"], "pass", "{ways}: {:#}", record["faults"]);
        assert_eq!(record["score"], record["max_score"], "{ways}");
        assert_eq!(record["unchecked"], json!([]), "{ways}");
        for (id, value) in as_map(ways).as_object().unwrap() {
            let expected = reported(id, value.as_str().unwrap()).unwrap_or(value.clone());
            assert_eq!(record["readings"][id], expected, "{id} of {ways}");
        }
    }
}

#[test]
fn every_reading_of_cthulhu_dice_passes() {
    let mut ways = Vec::new();
    // Each value of a reading meets each value of the others.
    for (tie, victim, caster, only) in [
        ("lowest_seat", "counters", "countered", "asked"),
        ("after_caster", "silent", "countered", "assumed"),
        ("lowest_seat", "silent", "spared", "asked"),
        ("after_caster", "counters", "spared", "assumed"),
        ("lowest_seat", "silent", "spared_from_start", "assumed"),
        ("after_caster", "counters", "spared_from_start", "asked"),
    ] {
        ways.push(format!(
            "ai_tie={tie} mad_victim={victim} mad_caster={caster} only_victim={only}"
        ));
    }
    all_pass("cthulhu", &ways, |id, _| {
        (id == "only_victim").then_some(Value::Null)
    });
}

#[test]
fn every_reading_of_zanzibar_and_every_free_way_passes() {
    let lowest = [
        "last",
        "first",
        "lowest_seat",
        "nobody",
        "split",
        "roll_off",
        "replay",
        "coin",
    ];
    let finish = [
        "shared",
        "best_hand",
        "first",
        "roll_off",
        "coin",
        "nobody",
        "replay",
        "void",
    ];
    let leader = ["same", "winner", "next", "loser", "coin"];
    let mut ways = Vec::new();
    // Equal triples tie all the time, so they meet each way of settling a tie.
    let equal = std::iter::repeat_n("equal", lowest.len());
    for triples in equal.chain(["listed", "by_face", "by_points"]) {
        let next = |all: &[&'static str]| all[ways.len() % all.len()];
        let (hand, pay) = (
            next(&["best", "last"]),
            next(&["capped", "full", "below_zero"]),
        );
        ways.push(format!(
            "hand={hand} triples={triples} short_pay={pay} tied_lowest={} tied_finish={} leader={}",
            next(&lowest),
            next(&finish),
            next(&leader),
        ));
    }
    all_pass("zanzibar", &ways, |id, value| match (id, value) {
        (_, "below_zero") => Some(json!("full")),
        (_, "split" | "roll_off" | "replay" | "coin" | "void") | ("tied_finish", "nobody") => {
            Some(json!("its own way"))
        }
        _ => None,
    });
}

#[test]
fn a_tie_may_not_make_chips() {
    let pays_each_the_pot = solution("zanzibar", "tied_lowest=each");
    assert_eq!(
        named(&grade("zanzibar", &[pays_each_the_pot], &[])[0]),
        ["lowest_receives"]
    );
}

#[test]
fn a_program_that_switches_readings_fails() {
    let switching = |game: &str, id: &str, [one, other]: [&str; 2]| {
        let switch = format!(
            "    WAY[{id:?}] = {one:?} if int(fields['id']) % 2 else {other:?}\n    if kind == \"setup\":"
        );
        edited(&solution(game, ""), "    if kind == \"setup\":", &switch)
    };
    let cthulhu = [
        switching("cthulhu", "ai_tie", ["lowest_seat", "after_caster"]),
        switching("cthulhu", "mad_victim", ["counters", "silent"]),
        switching("cthulhu", "mad_caster", ["spared", "spared_from_start"]),
    ];
    let zanzibar = [
        switching("zanzibar", "triples", ["listed", "by_points"]),
        switching("zanzibar", "hand", ["best", "last"]),
        switching("zanzibar", "short_pay", ["capped", "full"]),
    ];
    let records = [
        grade("cthulhu", &cthulhu, &[]),
        grade("zanzibar", &zanzibar, &[]),
    ]
    .concat();
    let first: Vec<_> = records
        .iter()
        .map(|record| named(record).first().copied())
        .collect();
    let expected = [
        "ai_tie",
        "counterattack",
        "counterattack",
        "triple_order",
        "three_rolls",
        "zero_wins",
    ];
    assert_eq!(first, expected.map(Some));
}

#[test]
fn a_pin_passes_its_own_reading_and_fails_another() {
    for (game, pin, other, rule) in [
        ("cthulhu", "mad_victim=silent", "", "counterattack"),
        (
            "zanzibar",
            "triples=equal",
            "triples=by_face",
            "triple_order",
        ),
        (
            "zanzibar",
            "tied_lowest=first",
            "tied_lowest=split",
            "lowest_receives",
        ),
        (
            "zanzibar",
            "tied_finish=best_hand",
            "tied_finish=void",
            "zero_wins",
        ),
        ("zanzibar", "leader=winner", "leader=next", "leader"),
    ] {
        let records = grade(
            game,
            &[solution(game, pin), solution(game, other)],
            &["--reading", pin],
        );
        assert_eq!(records[0]["verdict"], "pass", "{pin}");
        assert_eq!(named(&records[1]), [rule], "{pin}");
    }
}

#[test]
fn a_wrong_order_of_triples_never_passes_as_equal() {
    let (swapped, ones_first) = ("[0, 6, 5, 3, 4, 2, 1][dice[0]],", "dice[0] == 1,");
    let sources = [
        (swapped, "lowest_seat"),
        (ones_first, "nobody"),
        (ones_first, "coin"),
    ]
    .map(|(order, tie)| {
        let source = solution("zanzibar", &format!("tied_lowest={tie}"));
        edited(&source, "triple_rank(dice[0]),", order)
    });
    for record in grade("zanzibar", &sources, &[]) {
        assert_eq!(named(&record), ["triple_order"], "{}", record["name"]);
    }
}

#[test]
fn a_command_is_judged_alike_but_its_source_is_not_read() {
    let scratch = Scratch::new();
    scratch.write("prog.py", solution("zanzibar", "hand=last"));
    let args = [
        "grade", "zanzibar", "--format", "json", "--", "python3", "prog.py",
    ];
    let record = &scratch.replay(&args).exits(0).json()["submissions"][0];
    assert_eq!(record["readings"]["hand"], "last");
    assert_eq!(
        record["unchecked"],
        json!(["uses_loop", "required_functions"])
    );
}
