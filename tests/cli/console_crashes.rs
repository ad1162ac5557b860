//! A console program that crashes or quits loses only the rules that could then not be seen.

use serde_json::{Value, json};

use crate::support::console::{console_example_with, grade_one};
use crate::support::{Json, Scratch, broken_rules, checkout_text};

const NEXT_CASTER: &str = "    caster = (caster + 1) % 4\n";
const ANNOUNCES: &str = "print(names[sanity.index(max(sanity))], \"wins!\")\n";

fn grade_cthulhu_with(from: &str, to: &str) -> Value {
    grade_one(
        &console_example_with(&[(from, to)]),
        "cthulhu",
        &["game.py"],
    )
}

fn grade_zanzibar_followed_by(line: &str) -> Value {
    let scratch = Scratch::new();
    let source = checkout_text("tests/programs/class/z01/zanzibar.py");
    scratch.write("game.py", format!("{source}\n{line}\n"));
    grade_one(&scratch, "zanzibar", &["game.py"])
}

/// The rules that are neither kept nor broken, for this reason.
fn unjudged_rules<'a>(result: &'a Value, why: &str) -> Vec<&'a str> {
    let rules = result["rules"].list().iter();
    let rules = rules.filter(|rule| rule["why"] == why);
    rules.map(|rule| rule["rule"].text()).collect()
}

fn problem_score_and_final(result: &Value) -> Value {
    json!([result["problem"]["kind"], result["score"], result["final"]])
}

#[test]
fn a_crash_after_the_winner_is_named_costs_no_rule() {
    let result = grade_cthulhu_with(ANNOUNCES, &format!("{ANNOUNCES}print(turns)\n"));
    assert_eq!(
        problem_score_and_final(&result),
        json!(["crash", 20.7, true]),
        "{result:#}"
    );
}

#[test]
fn a_crash_on_the_line_that_names_the_winner_costs_that_rule() {
    let result = grade_cthulhu_with("print(\"Everyone is mad.", "pront(\"Everyone is mad.");
    assert_eq!(unjudged_rules(&result, "not_reached"), ["cthulhu_wins"]);
    assert_eq!(
        problem_score_and_final(&result),
        json!(["crash", 19.7, true]),
        "{result:#}"
    );
}

#[test]
fn a_crash_at_the_end_of_zanzibar_leaves_the_roll_limit_inapplicable() {
    let result = grade_zanzibar_followed_by("print(rounds_played)");
    assert_eq!(unjudged_rules(&result, "does_not_apply"), ["roll_limit"]);
    assert_eq!(
        problem_score_and_final(&result),
        json!(["crash", 16.2, true]),
        "{result:#}"
    );
}

#[test]
fn a_crash_on_a_legal_victim_is_a_crash() {
    let attacks = "    print(names[caster], \"attacks\"";
    let crash = format!("    assert caster > 0 or victim < 3\n{attacks}");
    let result = grade_cthulhu_with(attacks, &crash);
    assert_eq!(broken_rules(&result), ["victim_sane"]);
    assert_eq!(
        problem_score_and_final(&result),
        json!(["crash", 19.7, true]),
        "{result:#}"
    );
}

#[test]
fn a_game_that_stops_after_one_turn_is_judged_on_that_turn() {
    for (stop, broken) in [("break", &["turn_order"][..]), ("1 / 0", &[])] {
        let result = grade_cthulhu_with(NEXT_CASTER, &format!("    {stop}\n"));
        assert_eq!(broken_rules(&result), broken, "{result:#}");
        assert_eq!(result["verdict"], "fail");
        let rules = result["rules"].list();
        for rule in ["tentacle", "yellow_sign_counter", "eye_human"] {
            let line = rules.iter().find(|line| line["rule"] == rule).unwrap();
            assert_eq!(line["state"], "kept", "{rule}: {result:#}");
        }
        for rule in ["ai_target", "mad_attacks"] {
            assert!(
                unjudged_rules(&result, "not_reached").contains(&rule),
                "{result:#}"
            );
        }
    }
}

#[test]
fn a_crash_on_a_yes_or_no_after_the_game_counts_and_one_on_enter_does_not() {
    let asks = |handling| format!("{ANNOUNCES}input('Again? (Y/N) '){handling}\n");
    let result = grade_cthulhu_with(ANNOUNCES, &asks(".uper()"));
    assert_eq!(
        problem_score_and_final(&result),
        json!(["crash", 20.7, true]),
        "{result:#}"
    );
    assert_eq!(
        grade_cthulhu_with(ANNOUNCES, &asks("[0]"))["verdict"],
        "pass"
    );
}

#[test]
fn the_last_rules_of_a_game_that_hangs_as_it_ends_are_the_teachers_to_decide() {
    let scratch = console_example_with(&[(ANNOUNCES, &format!("{ANNOUNCES}while True: pass\n"))]);
    let result = grade_one(&scratch, "cthulhu", &["game.py", "--time-limit", "1"]);
    assert_eq!(result["problem"]["kind"], "hang");
    assert_eq!(unjudged_rules(&result, "not_reached"), [""; 0]);
    assert!(unjudged_rules(&result, "could_not_check").contains(&"last_sane_wins"));
    let result = grade_zanzibar_followed_by("while True: print('Game over')");
    assert_eq!(unjudged_rules(&result, "could_not_check"), ["zero_wins"]);
}
