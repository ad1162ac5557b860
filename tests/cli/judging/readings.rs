//! Correct programs pass, whichever readings they follow, and only those do.

use serde_json::{Value, json};

use super::grade_sources;
use crate::support::reference::{choices_as_map, reference_solution};
use crate::support::{Json, Scratch, broken_rules, replaced, words};

/// `reported` gives what the report should say of a choice that is not a listed reading.
fn all_pass(game: &str, choices: &[String], reported: fn(&str, &str) -> Option<Value>) {
    let sources: Vec<String> = choices
        .iter()
        .map(|choices| reference_solution(game, choices))
        .collect();
    for (choices, record) in choices.iter().zip(grade_sources(game, &sources, &[])) {
        assert_eq!(
            record["verdict"], "pass",
            "{choices}: {:#}",
            record["faults"]
        );
        assert_eq!(record["score"], record["max_score"], "{choices}");
        assert_eq!(record["unchecked"], json!([]), "{choices}");
        for (id, value) in choices_as_map(choices).as_object().unwrap() {
            let expected = reported(id, value.text()).unwrap_or(value.clone());
            assert_eq!(record["readings"][id], expected, "{id} of {choices}");
        }
    }
}

#[test]
fn every_reading_of_cthulhu_dice_passes() {
    let mut choices = Vec::new();
    // Each value of a reading meets each value of the others.
    for (tie, victim, caster, only) in [
        ("lowest_seat", "counters", "countered", "asked"),
        ("after_caster", "silent", "countered", "assumed"),
        ("lowest_seat", "silent", "spared", "asked"),
        ("after_caster", "counters", "spared", "assumed"),
        ("lowest_seat", "silent", "spared_from_start", "assumed"),
        ("after_caster", "counters", "spared_from_start", "asked"),
    ] {
        choices.push(format!(
            "ai_tie={tie} mad_victim={victim} mad_caster={caster} only_victim={only}"
        ));
    }
    all_pass("cthulhu", &choices, |id, _| {
        (id == "only_victim").then_some(Value::Null)
    });
}

#[test]
fn every_reading_of_zanzibar_and_every_unlisted_choice_passes() {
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
    let mut choices = Vec::new();
    // Equal triples tie all the time, so they meet each way of settling a tie.
    let equal = std::iter::repeat_n("equal", lowest.len());
    for triples in equal.chain(["listed", "by_face", "by_points"]) {
        let next = |all: &[&'static str]| all[choices.len() % all.len()];
        let hand = next(&["best", "last"]);
        let pay = next(&["capped", "full", "below_zero"]);
        choices.push(format!(
            "hand={hand} triples={triples} short_pay={pay} tied_lowest={} tied_finish={} leader={}",
            next(&lowest),
            next(&finish),
            next(&leader),
        ));
    }
    all_pass("zanzibar", &choices, |id, value| match (id, value) {
        (_, "below_zero") => Some(json!("full")),
        (_, "split" | "roll_off" | "replay" | "coin" | "void") | ("tied_finish", "nobody") => {
            Some(json!("its own way"))
        }
        _ => None,
    });
}

#[test]
fn a_tie_may_not_make_chips() {
    let pays_each_the_pot = reference_solution("zanzibar", "tied_lowest=each");
    assert_eq!(
        broken_rules(&grade_sources("zanzibar", &[pays_each_the_pot], &[])[0]),
        ["lowest_receives"]
    );
}

#[test]
fn a_program_that_switches_readings_fails() {
    let switching = |game: &str, id: &str, [one, other]: [&str; 2]| {
        let switch = format!(
            "    WAY[{id:?}] = {one:?} if int(fields['id']) % 2 else {other:?}\n    if kind == \"setup\":"
        );
        replaced(
            &reference_solution(game, ""),
            "    if kind == \"setup\":",
            &switch,
        )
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
        grade_sources("cthulhu", &cthulhu, &[]),
        grade_sources("zanzibar", &zanzibar, &[]),
    ]
    .concat();
    let first: Vec<_> = records
        .iter()
        .map(|record| broken_rules(record).first().copied())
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
        let records = grade_sources(
            game,
            &[
                reference_solution(game, pin),
                reference_solution(game, other),
            ],
            &["--reading", pin],
        );
        assert_eq!(records[0]["verdict"], "pass", "{pin}");
        assert_eq!(broken_rules(&records[1]), [rule], "{pin}");
    }
}

#[test]
fn a_wrong_order_of_triples_never_passes_as_equal() {
    let swapped = "[0, 6, 5, 3, 4, 2, 1][dice[0]],";
    let ones_first = "dice[0] == 1,";
    let sources = [
        (swapped, "lowest_seat"),
        (ones_first, "nobody"),
        (ones_first, "coin"),
    ]
    .map(|(order, tie)| {
        let source = reference_solution("zanzibar", &format!("tied_lowest={tie}"));
        replaced(&source, "triple_rank(dice[0]),", order)
    });
    for record in grade_sources("zanzibar", &sources, &[]) {
        assert_eq!(
            broken_rules(&record),
            ["triple_order"],
            "{}",
            record["name"]
        );
    }
}

#[test]
fn a_command_is_judged_alike_but_its_source_is_not_read() {
    let scratch = Scratch::new();
    scratch.write("prog.py", reference_solution("zanzibar", "hand=last"));
    let args = words("grade zanzibar --format json -- python3 prog.py");
    let record = &scratch.replay(&args).exits(0).json()["submissions"][0];
    assert_eq!(record["readings"]["hand"], "last");
    assert_eq!(
        record["unchecked"],
        json!(["uses_loop", "required_functions"])
    );
}
