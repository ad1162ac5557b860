//! What the student and the teacher are told besides the verdict.

use serde_json::json;

use crate::support::reference::reference_solution;
use crate::support::{Scratch, replaced};

#[test]
fn a_pin_is_explained_and_not_called_followed() {
    let scratch = Scratch::new();
    scratch.write("a.py", reference_solution("cthulhu", "ai_tie=lowest_seat"));
    let args = "grade cthulhu a.py --reading ai_tie=after_caster --out out --format json";
    let report = scratch.run(args).json();
    let record = &report["submissions"][0];
    assert_eq!(
        record["readings"],
        json!({"mad_victim": "counters", "mad_caster": "countered"})
    );
    let feedback = scratch.read("out/feedback/a-py/feedback.txt");
    for words in [
        "required by the teacher: ai_tie=after_caster",
        "nearest seat after the caster's",
        "Is a mad caster counterattacked? Yes.",
        // The smallest case is the usual start, where the lowest seat is the first.
        "it seems to have attacked Player 1",
    ] {
        assert!(feedback.contains(words), "{words} in {feedback}");
    }
}

#[test]
fn a_kit_is_not_charged_for_its_imports_and_is_told_why_it_earns_nothing() {
    let scratch = Scratch::new();
    let source = replaced(
        &reference_solution("cthulhu", ""),
        "    began_mad =",
        "    1 / 0\n    began_mad =",
    );
    scratch
        .write("a.py", format!("import os\n{source}"))
        .write("rubric.yaml", "allowed_imports: [random]");
    let args = "grade cthulhu a.py --rubric rubric.yaml --out out --format json";
    let report = scratch.run(args).json();
    assert_eq!(
        report["submissions"][0]["disallowed_imports"],
        json!(["os"])
    );
    let feedback = scratch.read("out/feedback/a-py/feedback.txt");
    assert!(
        feedback.contains("kept, but no turn was played correctly"),
        "{feedback}"
    );
}

#[test]
fn only_the_teacher_hears_of_commands_and_only_for_source() {
    let scratch = Scratch::new();
    scratch.write("a.js", "let a;").write("b.pdf", "%PDF");
    let output = scratch.run("grade cthulhu a.js --out out");
    output
        .says("If it speaks the protocol")
        .says("a.js: needs review\n");
    assert!(
        !scratch
            .read("out/feedback/a-js/feedback.txt")
            .contains("COMMAND")
    );
    let output = scratch.run("grade cthulhu b.pdf");
    assert!(output.stdout.contains("only b.pdf"));
    assert!(!output.stdout.contains("COMMAND"));
}
