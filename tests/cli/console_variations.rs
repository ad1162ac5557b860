//! What the assignments leave to the student fails no console program, and hides no mistake.

use crate::support::console::{console_example_with, grade_one, rules_broken_by};
use crate::support::{Json, Scratch, broken_rules, checkout_text};

const ASKS_FOR_VICTIM: &str =
    "victim = ask_number(\"Which player do you attack? \", [p + 1 for p in targets]) - 1";
const ANNOUNCES: &str = "print(names[sanity.index(max(sanity))], \"wins!\")";

/// The verdict on `game.py`, which must not be said to break any rule.
fn verdict(scratch: &Scratch, game: &str) -> String {
    let result = grade_one(scratch, game, &["game.py"]);
    assert_eq!(broken_rules(&result), [""; 0], "{result:#}");
    result["verdict"].text().to_owned()
}

#[test]
fn a_menu_may_be_sorted_or_renumbered() {
    let sorted = "menu = sorted(targets, key=lambda p: -sanity[p])
        for number, p in enumerate(menu, 1):
            print(number, names[p])
        victim = menu[ask_number('Attack whom? ', range(1, len(menu) + 1)) - 1]";
    let moving = [
        (ASKS_FOR_VICTIM, sorted),
        (
            "            for number, choice in enumerate(CHOICES, 1):",
            "            offer = CHOICES[::-1] if sanity[0] < 2 else CHOICES
            for number, choice in enumerate(offer, 1):",
        ),
        ("= CHOICES[ask", "= offer[ask"),
    ];
    assert_eq!(verdict(&console_example_with(&moving), "cthulhu"), "pass");
    let faulty = [&moving[..], &[("sanity[roller] += 1", "pass")]].concat();
    assert_eq!(rules_broken_by(&faulty), ["elder_sign"]);
}

#[test]
fn a_menu_may_offer_to_pick_the_victim() {
    let offer = "pick = ask_number('Attack whom? [0] pick for me ', [0] + [p + 1 for p in targets])
        victim = pick - 1 if pick else max(targets, key=lambda p: (sanity[p], p))";
    let scratch = console_example_with(&[(ASKS_FOR_VICTIM, offer)]);
    assert_eq!(verdict(&scratch, "cthulhu"), "pass");
}

#[test]
fn a_winner_shown_only_by_a_ranking_is_for_the_teacher_to_judge() {
    let ranking = "for place, p in enumerate(sorted(range(4), key=lambda p: -sanity[p])):
        print('ABCD'[place], names[p])";
    let scratch = console_example_with(&[(ANNOUNCES, ranking)]);
    assert_eq!(verdict(&scratch, "cthulhu"), "ungraded");
}

#[test]
fn a_table_of_mad_players_is_no_word_of_cthulhus_win() {
    let silent = ("print(\"Everyone is mad. Cthulhu wins!\")", "pass");
    assert_eq!(rules_broken_by(&[silent]), ["cthulhu_wins"]);
}

#[test]
fn an_ending_that_may_deny_the_win_is_for_the_teacher_to_judge() {
    let only_for_human = |words| format!("print('{words}') if sanity[0] else {ANNOUNCES}");
    for (from, to) in [
        (" \"wins!\"", " \"loses!\"".to_owned()),
        (ANNOUNCES, only_for_human("Sorry, you lose.")),
        (ANNOUNCES, only_for_human("Game over")),
        ("Cthulhu wins!", "Nobody wins.".to_owned()),
    ] {
        let scratch = console_example_with(&[(from, &to)]);
        assert_eq!(verdict(&scratch, "cthulhu"), "ungraded", "{to}");
    }
    let consoles =
        "print('Well done!' if sanity[0] else 'You lose to ' + names[sanity.index(max(sanity))])";
    assert_eq!(
        verdict(&console_example_with(&[(ANNOUNCES, consoles)]), "cthulhu"),
        "pass"
    );
}

#[test]
fn a_variable_left_over_from_scoring_is_no_sign_of_a_new_round() {
    let scratch = Scratch::new();
    let source = checkout_text("tests/programs/mended/stale-counter/Zan.java");
    scratch.write("Zan.java", source);
    let result = grade_one(&scratch, "zanzibar", &["Zan.java"]);
    assert_eq!(result["verdict"], "pass", "{result:#}");
}

#[test]
fn dice_that_are_rolled_before_the_player_is_asked_need_review() {
    let source = checkout_text("benches/mutants/subjects/zanzibar-python/zanzibar.py")
        .replace(
            "    rolls = 0\n",
            "    rolls = 0\n    throws = [Roll_Three_Dice() for i in range(limit)]\n",
        )
        .replace("dice = Roll_Three_Dice()", "dice = throws[rolls]");
    let scratch = Scratch::new();
    scratch.write("game.py", source);
    assert_eq!(verdict(&scratch, "zanzibar"), "ungraded");
}
