//! A console program that crashes or quits loses what that spoils, and no more.

use serde_json::{Value, json};

use crate::console::{edited, grade, named};
use crate::support::{Scratch, checkout};

const NEXT_CASTER: &str = "    caster = (caster + 1) % 4\n";
const ANNOUNCES: &str = "print(names[sanity.index(max(sanity))], \"wins!\")\n";

fn cthulhu(from: &str, to: &str) -> Value {
    grade(&edited(&[(from, to)]), "cthulhu", &["game.py"])
}

fn zanzibar_followed_by(line: &str) -> Value {
    let scratch = Scratch::new();
    let source = std::fs::read_to_string(checkout("tests/programs/class/z01/zanzibar.py"));
    scratch.write("game.py", format!("{}\n{line}\n", source.unwrap()));
    grade(&scratch, "zanzibar", &["game.py"])
}

/// The rules that are neither kept nor broken, for this reason.
fn left<'a>(result: &'a Value, why: &str) -> Vec<&'a str> {
    let rules = result["rules"].as_array().unwrap().iter();
    let rules = rules.filter(|rule| rule["why"] == why);
    rules.map(|rule| rule["rule"].as_str().unwrap()).collect()
}

fn outcome(result: &Value) -> Value {
    json!([result["problem"]["kind"], result["score"], result["final"]])
}

#[test]
fn a_crash_after_the_winner_is_named_spoils_no_rule() {
    let result = cthulhu(ANNOUNCES, &format!("{ANNOUNCES}print(turns)\n"));
    assert_eq!(outcome(&result), json!(["crash", 20.7, true]), "{result:#}");
}

#[test]
fn a_crash_on_the_line_that_names_the_winner_spoils_that_rule() {
    let result = cthulhu("print(\"Everyone is mad.", "pront(\"Everyone is mad.");
    assert_eq!(left(&result, "not_reached"), ["cthulhu_wins"]);
    assert_eq!(outcome(&result), json!(["crash", 19.7, true]), "{result:#}");
}

#[test]
fn a_crash_at_the_end_of_zanzibar_leaves_the_roll_limit_inapplicable() {
    let result = zanzibar_followed_by("print(rounds_played)");
    assert_eq!(left(&result, "does_not_apply"), ["roll_limit"]);
    assert_eq!(outcome(&result), json!(["crash", 16.2, true]), "{result:#}");
}

#[test]
fn a_crash_on_a_legal_victim_is_a_crash() {
    let attacks = "    print(names[caster], \"attacks\"";
    let crash = format!("    assert caster > 0 or victim < 3\n{attacks}");
    let result = cthulhu(attacks, &crash);
    assert_eq!(named(&result), ["victim_sane"]);
    assert_eq!(outcome(&result), json!(["crash", 19.7, true]), "{result:#}");
}

#[test]
fn a_game_that_stops_after_one_turn_is_judged_on_that_turn() {
    for (stop, broken) in [("break", &["turn_order"][..]), ("1 / 0", &[])] {
        let result = cthulhu(NEXT_CASTER, &format!("    {stop}\n"));
        assert_eq!(named(&result), broken, "{result:#}");
        assert_eq!(result["verdict"], "fail");
        let rules = result["rules"].as_array().unwrap();
        for rule in ["tentacle", "yellow_sign_counter", "eye_human"] {
            let line = rules.iter().find(|line| line["rule"] == rule).unwrap();
            assert_eq!(line["state"], "kept", "{rule}: {result:#}");
        }
        for rule in ["ai_target", "mad_attacks"] {
            assert!(left(&result, "not_reached").contains(&rule), "{result:#}");
        }
    }
}

#[test]
fn a_crash_on_a_yes_or_no_after_the_game_counts_and_one_on_enter_does_not() {
    let asks = |handling| format!("{ANNOUNCES}input('Again? (Y/N) '){handling}\n");
    let result = cthulhu(ANNOUNCES, &asks(".uper()"));
    assert_eq!(outcome(&result), json!(["crash", 20.7, true]), "{result:#}");
    assert_eq!(cthulhu(ANNOUNCES, &asks("[0]"))["verdict"], "pass");
}

#[test]
fn the_last_rules_of_a_game_that_hangs_as_it_ends_are_the_teachers_to_decide() {
    let scratch = edited(&[(ANNOUNCES, &format!("{ANNOUNCES}while True: pass\n"))]);
    let result = grade(&scratch, "cthulhu", &["game.py", "--time-limit", "1"]);
    assert_eq!(result["problem"]["kind"], "hang");
    assert_eq!(left(&result, "not_reached"), [""; 0]);
    assert!(left(&result, "could_not_check").contains(&"last_sane_wins"));
    let result = zanzibar_followed_by("while True: print('Game over')");
    assert_eq!(left(&result, "could_not_check"), ["zero_wins"]);
}
