//! Mistakes are caught, and charged to the rule that they break.

use serde_json::Value;

use super::grade_sources;
use crate::support::reference::reference_solution;
use crate::support::{Json, Scratch, broken_rules, checkout_text, replaced};

/// Ways to settle what the rules leave open, so that mistakes are tried under several readings.
const CTHULHU_CHOICES: [&str; 3] = [
    "ai_tie=after_caster mad_caster=spared_from_start",
    "",
    "ai_tie=after_caster only_victim=assumed",
];
const ZANZIBAR_CHOICES: [&str; 3] = [
    "hand=last triples=by_face tied_lowest=coin",
    "",
    "triples=by_points short_pay=full tied_lowest=nobody",
];

fn listed_mistakes(game: &str) -> Vec<Value> {
    let by_game: Value = checkout_text("tests/reference/mistakes.json")
        .parse()
        .unwrap();
    by_game[game].list().to_vec()
}

fn with_mistake(mut source: String, mistake: &Value) -> String {
    for edit in mistake["edits"].list() {
        source = replaced(&source, edit[0].text(), edit[1].text());
    }
    source
}

/// Takes the first listed mistake for each rule; `benches/mutants protocol --written` takes them all.
fn each_rule_is_named_alone(game: &str, choices: [&str; 3]) {
    let mut mistakes = listed_mistakes(game);
    mistakes.retain(|mistake| mistake["rules"].list().len() == 1);
    mistakes.dedup_by_key(|mistake| mistake["rules"][0].clone());
    let mut sources = Vec::new();
    for (mistake, choices) in mistakes.iter().zip(choices.iter().cycle()) {
        sources.push(with_mistake(reference_solution(game, choices), mistake));
    }
    let scratch = Scratch::new();
    for (mistake, record) in mistakes.iter().zip(grade_sources(game, &sources, &[])) {
        let rule = mistake["rules"][0].text();
        assert_eq!(broken_rules(&record), [rule], "{}", mistake["about"]);
        let rules = record["rules"].list().iter();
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
    each_rule_is_named_alone("cthulhu", CTHULHU_CHOICES);
}

#[test]
fn each_rule_of_zanzibar_is_named_alone() {
    each_rule_is_named_alone("zanzibar", ZANZIBAR_CHOICES);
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
    for (game, choices, pairs) in [
        ("cthulhu", CTHULHU_CHOICES[0], cthulhu),
        ("zanzibar", ZANZIBAR_CHOICES[0], zanzibar),
    ] {
        let all = listed_mistakes(game);
        let find = |about: &str| {
            all.iter()
                .find(|mistake| mistake["about"] == about)
                .unwrap()
        };
        let sources = pairs.map(|[first, second]| {
            let source = with_mistake(reference_solution(game, choices), find(first));
            with_mistake(source, find(second))
        });
        for (pair, record) in pairs.iter().zip(grade_sources(game, &sources, &[])) {
            let mut expected = pair.map(|about| find(about)["rules"][0].text());
            let mut actual = broken_rules(&record);
            expected.sort_unstable();
            actual.sort_unstable();
            assert_eq!(actual, expected);
        }
    }
}

#[test]
fn a_mistake_that_reaches_several_rules_is_charged_once() {
    let mistakes = [
        ("any fifteen pips count as 4-5-6", "rank_zanzibar"),
        ("later players must use all their rolls", "roll_limit"),
    ];
    let all = listed_mistakes("zanzibar");
    let sources = mistakes.map(|(about, _)| {
        let mistake = all.iter().find(|mistake| mistake["about"] == about);
        with_mistake(reference_solution("zanzibar", ""), mistake.unwrap())
    });
    let records = grade_sources("zanzibar", &sources, &[]);
    for ((about, rule), record) in mistakes.iter().zip(records) {
        assert_eq!(broken_rules(&record), [*rule], "{about}");
    }
}

#[test]
fn rolling_on_unasked_is_not_taken_for_wrong_ranks() {
    let source = replaced(
        &reference_solution("zanzibar", "hand=last"),
        " or ask() == \"stop\"",
        "",
    );
    assert_eq!(
        broken_rules(&grade_sources("zanzibar", &[source], &[])[0]),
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
        let mistake = format!(
            "    if {turn:?} in line:\n        return f\"RESULT id={{fields['id']}} tokens={wrong} next=4 winner=none\"\n    if kind == \"setup\":"
        );
        let sources = [replaced(
            &reference_solution(game, ""),
            "    if kind == \"setup\":",
            &mistake,
        )];
        assert_eq!(grade_sources(game, &sources, &[])[0]["verdict"], "pass");
        let record = &grade_sources(game, &sources, &["--exhaustive"])[0];
        assert_eq!(broken_rules(record).len(), 1);
        assert_eq!(record["faults"][0]["failed"], 1);
        assert!(record["faults"][0]["output"].text().contains(turn));
    }
}
