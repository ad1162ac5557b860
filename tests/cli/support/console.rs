//! An ordinary console game of Cthulhu Dice, and ways to change it and grade it.

use serde_json::Value;

use crate::support::{Scratch, broken_rules, checkout_text, replaced};

/// A correct game, under the default readings.
pub fn console_example() -> String {
    checkout_text("examples/class/student02.py")
}

/// A folder with the example as `game.py`, in which each old text is replaced by its new one.
#[track_caller]
pub fn console_example_with(edits: &[(&str, &str)]) -> Scratch {
    let mut source = console_example();
    for (old, new) in edits {
        source = replaced(&source, old, new);
    }
    let scratch = Scratch::new();
    scratch.write("game.py", source);
    scratch
}

/// Grades one submission, and gives its record.
pub fn grade_one(scratch: &Scratch, game: &str, args: &[&str]) -> Value {
    let output = scratch.replay(&[&["grade", game, "--format", "json"], args].concat());
    output.json()["submissions"][0].clone()
}

/// The rules that the example breaks after these edits, in alphabetical order.
pub fn rules_broken_by(edits: &[(&str, &str)]) -> Vec<String> {
    let result = grade_one(&console_example_with(edits), "cthulhu", &["game.py"]);
    assert_ne!(result["verdict"], "ungraded", "{result:#}");
    let mut rules = broken_rules(&result);
    rules.sort_unstable();
    rules.into_iter().map(str::to_owned).collect()
}
