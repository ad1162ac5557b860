//! The programs in `tests/programs/cases` and `mended`, each with one trap for a grader.

use serde_json::{Value, json};

use crate::support::{Scratch, checkout};

fn labels(set: &str) -> Value {
    let text = std::fs::read_to_string(checkout(&format!("tests/programs/{set}/labels.json")));
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn is_graded_as_labelled(set: &str, name: &str) {
    let (label, path) = (
        &labels(set)[name],
        checkout(&format!("tests/programs/{set}/{name}")),
    );
    let (game, path) = (label["game"].as_str().unwrap(), path.to_str().unwrap());
    let args = ["grade", game, path, "--format", "json", "--time-limit", "2"];
    let result = &Scratch::new().replay(&args).json()["submissions"][0];
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let faults = list(&label["faults"]);
    if result["verdict"] == "ungraded" && label["review_is_fair"] == true {
        return assert_eq!(
            (&result["score"], &result["final"]),
            (&Value::Null, &json!(false))
        );
    }
    let verdict = if faults.is_empty() { "pass" } else { "fail" };
    assert_eq!(result["verdict"], verdict, "{result:#}");
    let mut named: Vec<Value> = list(&result["faults"])
        .iter()
        .map(|it| it["rule"].clone())
        .collect();
    named.extend(result["problem"].get("kind").cloned());
    let fair = [faults.clone(), list(&label["also_fair"])].concat();
    assert!(named.iter().all(|rule| fair.contains(rule)), "{result:#}");
    assert!(faults.iter().all(|rule| named.contains(rule)), "{result:#}");
    assert!(
        result
            .to_string()
            .contains(label["mentions"].as_str().unwrap_or_default())
    );
    if let [low, high] = &list(&label["share"])[..] {
        let share = result["score"].as_f64().unwrap() / result["max_score"].as_f64().unwrap();
        assert!(
            (low.as_f64()..=high.as_f64()).contains(&Some(share)),
            "{result:#}"
        );
    }
}

#[test]
fn programs_that_showed_a_fault_in_the_grader_stay_right() {
    for name in labels("mended").as_object().unwrap().keys() {
        is_graded_as_labelled("mended", name);
    }
}

macro_rules! cases {
    ($($name:ident)*) => {
        $(#[test]
        fn $name() {
            is_graded_as_labelled("cases", &stringify!($name).replace('_', "-"));
        })*

        #[test]
        fn every_case_has_a_test() {
            assert_eq!(labels("cases").as_object().unwrap().len(), [$(stringify!($name)),*].len());
        }
    };
}

cases! {
    colon_after_player crash_on_yes everyone_wins eye_menu_off_by_one farewell_wont file_name_case
    five_chips hangs_on_elder_sign names_until_word no_winner one_turn pause_names_victim
    pick_dice_no_limit python_2 python_3_12 recursive_turns refuses_seat_4 scaled_by_max
    scores_like_totals ten_sides timed_fireworks turn_label_differs waits_on_clock windows_title
    yes_ignored your_turn
}
