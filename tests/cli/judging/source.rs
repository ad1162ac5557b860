//! `required_functions` and `uses_loop`, on the shapes that students give their programs.

use super::grade_sources;
use crate::support::reference::reference_solution;
use crate::support::{Json, broken_rules, replaced};

const LOOP: &str = "    while True:
        hands.append(score(Roll_Three_Dice(roll)))
        if len(hands) >= limit or ask() == \"stop\":  # rules: three_rolls roll_limit
            break
";
const ROLL: &str = "hands.append(score(Roll_Three_Dice(roll)))";
const AGAIN: &str = "len(hands) < limit and ask() == 'roll'";

#[test]
fn source_rules_go_by_what_the_code_does() {
    let plain = reference_solution("zanzibar", "");
    let rolling = |body: &str| {
        replaced(
            &plain,
            LOOP,
            &body.replace("ROLL", ROLL).replace("AGAIN", AGAIN),
        )
    };
    let by_ifs =
        rolling("    ROLL\n    if AGAIN:\n        ROLL\n        if AGAIN:\n            ROLL\n");
    let in_class = replaced(
        &plain,
        "def Roll_Three_Dice(roll):\n",
        "class Cup:\n  def Roll_Three_Dice(self, roll):\n",
    );
    let as_method = replaced(
        &in_class,
        "Roll_Three_Dice(roll)",
        "Cup().Roll_Three_Dice(roll)",
    );
    let three_dice = "[roll(), roll(), roll()]";
    let shapes: [(&str, String, &[&str]); 11] = [
        (
            "letter case",
            replaced(&plain, "Get_High_Score", "get_high_score"),
            &[],
        ),
        ("method", as_method, &[]),
        (
            "first roll outside",
            rolling("    ROLL\n    while AGAIN:\n        ROLL\n"),
            &[],
        ),
        (
            "loop in a helper",
            rolling(
                "    def play():\n        for _ in range(3):\n            ROLL\n            if not (AGAIN): break\n    play()\n",
            ),
            &[],
        ),
        (
            "roll in a helper",
            rolling("    def once(): ROLL\n    once()\n    while AGAIN: once()\n"),
            &[],
        ),
        (
            "ifs, and a loop over the dice",
            replaced(&by_ifs, three_dice, "[roll() for _ in range(3)]"),
            &["uses_loop"],
        ),
        (
            "ifs, and a loop elsewhere",
            replaced(
                &by_ifs,
                "    hands = []\n",
                "    hands = []\n    for _ in range(2): print()\n",
            ),
            &["uses_loop"],
        ),
        (
            "recursion",
            rolling("    def play():\n        ROLL\n        if AGAIN: play()\n    play()\n"),
            &["uses_loop"],
        ),
        (
            "renamed",
            replaced(&plain, "Transfer_Chips", "pay_up"),
            &["required_functions"],
        ),
        (
            "renamed roll",
            replaced(&plain, "Roll_Three_Dice", "throw"),
            &["required_functions"],
        ),
        (
            "never called",
            replaced(
                &plain,
                "hands.append(score(Roll_Three_Dice(roll)))",
                "hands.append(score([roll(), roll(), roll()]))",
            ),
            &["required_functions"],
        ),
    ];
    let sources = shapes.each_ref().map(|(_, source, _)| source.clone());
    let records = grade_sources("zanzibar", &sources, &[]);
    for ((shape, _, broken), record) in shapes.iter().zip(&records) {
        assert!(
            record["problem"].is_null(),
            "{shape}: {}",
            record["problem"]
        );
        assert_eq!(broken_rules(record), *broken, "{shape}");
    }
    assert!(records[0]["remarks"][0].text().contains("letter case"));
}
