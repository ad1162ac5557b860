//! Mistakes are caught, and charged to the rule that they break.

use std::fs;

use serde_json::Value;

use super::{edited, grade, named, solution};
use crate::support::{Scratch, checkout};

const WAYS: [(&str, [&str; 3]); 2] = [
    (
        "cthulhu",
        [
            "ai_tie=after_caster mad_caster=spared_from_start",
            "",
            "ai_tie=after_caster only_victim=assumed",
        ],
    ),
    (
        "zanzibar",
        [
            "hand=last triples=by_face tied_lowest=coin",
            "",
            "triples=by_points short_pay=full tied_lowest=nobody",
        ],
    ),
];

fn listed(game: &str) -> Vec<Value> {
    let text = fs::read_to_string(checkout("tests/reference/mistakes.json")).unwrap();
    serde_json::from_str::<Value>(&text).unwrap()[game]
        .as_array()
        .unwrap()
        .clone()
}

fn making(source: String, mistake: &Value) -> String {
    let edits = mistake["edits"].as_array().unwrap();
    edits.iter().fold(source, |source, edit| {
        edited(
            &source,
            edit[0].as_str().unwrap(),
            edit[1].as_str().unwrap(),
        )
    })
}

/// Takes the first listed mistake for each rule; `benches/mutate.py --written` takes them all.
fn each_rule_is_named_alone((game, ways): (&str, [&str; 3])) {
    let mut mistakes = listed(game);
    mistakes.retain(|mistake| mistake["rules"].as_array().unwrap().len() == 1);
    mistakes.dedup_by_key(|mistake| mistake["rules"][0].clone());
    let sources: Vec<String> = (mistakes.iter().zip(ways.iter().cycle()))
        .map(|(mistake, ways)| making(solution(game, ways), mistake))
        .collect();
    let scratch = Scratch::new();
    for (mistake, record) in mistakes.iter().zip(grade(game, &sources, &[])) {
        let rule = mistake["rules"][0].as_str().unwrap();
        assert_eq!(named(&record), [rule], "{}", mistake["about"]);
        let rules = record["rules"].as_array().unwrap().iter();
        let short = rules.filter(|rule| rule["points"] != rule["max_points"]);
        assert_eq!(short.map(|rule| &rule["rule"]).collect::<Vec<_>>(), [rule]);

        let fault = &record["faults"][0];
        assert_ne!(fault["expected"], fault["actual"], "{rule}");
        // No one game shows that a face is too rare.
        assert_eq!(fault["scenario"].is_null(), rule == "die", "{rule}");
        let Some(scenario) = fault["scenario"].as_str() else {
            continue;
        };
        scratch.write("case.yaml", scenario);
        scratch.replay(&["show", "case.yaml"]).exits(0);
        scratch.replay(&["case.yaml", "--update"]).exits(0);
    }
}

#[test]
fn each_rule_of_cthulhu_dice_is_named_alone() {
    each_rule_is_named_alone(WAYS[0]);
}

#[test]
fn each_rule_of_zanzibar_is_named_alone() {
    each_rule_is_named_alone(WAYS[1]);
}

#[test]
fn two_mistakes_are_both_named() {
    let cthulhu = [
        ["there is no cap", "whoever rolls the Tentacle takes"],
        ["a computer attacks the poorest", "Cthulhu never wins"],
        [
            "a Yellow Sign always hits the victim",
            "a computer rolls again only once",
        ],
    ];
    let zanzibar = [
        ["a six counts six", "everyone may roll three times"],
        ["points pay two", "the leader may roll four times"],
        ["the dice are not sorted", "three of a kind pays four"],
    ];
    for ((game, ways), pairs) in WAYS.into_iter().zip([cthulhu, zanzibar]) {
        let all = listed(game);
        let find = |about: &str| {
            all.iter()
                .find(|mistake| mistake["about"] == about)
                .unwrap()
        };
        let sources = pairs.map(|pair| {
            pair.map(find)
                .into_iter()
                .fold(solution(game, ways[0]), making)
        });
        for (pair, record) in pairs.iter().zip(grade(game, &sources, &[])) {
            let mut expected = pair.map(|about| find(about)["rules"][0].as_str().unwrap());
            let mut actual = named(&record);
            expected.sort_unstable();
            actual.sort_unstable();
            assert_eq!(actual, expected);
        }
    }
}

#[test]
fn a_slip_that_reaches_several_rules_is_charged_once() {
    let slips = [
        ("any fifteen pips count as 4-5-6", "rank_zanzibar"),
        ("later players must use all their rolls", "roll_limit"),
    ];
    let all = listed("zanzibar");
    let sources = slips.map(|(about, _)| {
        let mistake = all.iter().find(|mistake| mistake["about"] == about);
        making(solution("zanzibar", ""), mistake.unwrap())
    });
    for ((about, rule), record) in slips.iter().zip(grade("zanzibar", &sources, &[])) {
        assert_eq!(named(&record), [*rule], "{about}");
    }
}

#[test]
fn rolling_on_unasked_is_not_taken_for_wrong_ranks() {
    let source = edited(
        &solution("zanzibar", "hand=last"),
        " or ask() == \"stop\"",
        "",
    );
    assert_eq!(
        named(&grade("zanzibar", &[source], &[])[0]),
        ["three_rolls"]
    );
}

#[test]
fn only_exhaustive_finds_a_mistake_in_one_turn() {
    for (game, turn, wrong) in [
        (
            "cthulhu",
            "tokens=2,9,1,6 first=3 humans=1 dice=cthulhu,tentacle,",
            "2,9,1,6",
        ),
        (
            "zanzibar",
            "tokens=20,20 first=1 humans=1,2 dice=5,2,4,6,1,3,",
            "19,21",
        ),
    ] {
        let slip = format!(
            "    if {turn:?} in line:\n        return f\"RESULT id={{fields['id']}} tokens={wrong} next=4 winner=none\"\n    if kind == \"setup\":"
        );
        let sources = [edited(
            &solution(game, ""),
            "    if kind == \"setup\":",
            &slip,
        )];
        assert_eq!(grade(game, &sources, &[])[0]["verdict"], "pass");
        let record = &grade(game, &sources, &["--exhaustive"])[0];
        assert_eq!(
            (named(record).len(), &record["faults"][0]["failed"]),
            (1, &Value::from(1))
        );
        assert!(
            record["faults"][0]["output"]
                .as_str()
                .unwrap()
                .contains(turn)
        );
    }
}
