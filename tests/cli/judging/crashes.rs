//! Each way in which a protocol program can crash, hang or answer badly has a result of its own,
//! and does not disturb the grading of the others.

use super::grade_sources;
use crate::support::reference::reference_solution;
use crate::support::{Json, broken_rules, replaced};

/// Statements to run before the 2000th answer, with the kind of problem and words of its message.
const BREAKDOWNS: [(&str, &str, &str); 10] = [
    ("__import__('time').sleep(600)", "hang", "answered"),
    ("while True: print('still here ' * 90)", "flood", "stdout"),
    (
        "while True: print('still here ' * 90, file=sys.stderr)",
        "flood",
        "stderr",
    ),
    ("while True: sys.stdout.write('x' * 9999)", "flood", "line"),
    (
        "hoard = [bytearray(b'x') * 10**7 for _ in range(200)]",
        "memory",
        "memory",
    ),
    ("1 / 0", "crash", "answered 1999 of"),
    ("break", "answers", "unanswered"),
    ("continue", "answers", "unanswered"),
    (
        "print('RESULT id=2000 tokens=many winner=none')",
        "answers",
        "\"many\"",
    ),
    (
        "sys.stdout.flush(); sys.stdout.buffer.write(b'RESULT id=2000 tokens=\\xff\\xfe winner=none\\n')",
        "answers",
        "whole number",
    ),
];

/// The solution, changed to run this statement before its 2000th answer.
fn solution_that_runs(statement: &str) -> String {
    let looped = "    for request in sys.stdin:\n";
    let at_2000 = format!("{looped}        if ' id=2000 ' in request:\n            {statement}\n");
    replaced(&reference_solution("cthulhu", ""), looped, &at_2000)
}

#[test]
fn a_breakdown_is_named_and_no_rule_is_blamed_for_it() {
    let sources = BREAKDOWNS.map(|(statement, ..)| solution_that_runs(statement));
    let records = grade_sources("cthulhu", &sources, &[]);
    for ((statement, kind, words), record) in BREAKDOWNS.iter().zip(records) {
        let problem = &record["problem"];
        assert_eq!(record["verdict"], "fail", "{statement}");
        assert_eq!(problem["kind"], *kind, "{statement}");
        assert!(problem["message"].text().contains(words), "{problem:#}");
        assert!(broken_rules(&record).is_empty(), "{statement}");
    }
}

#[test]
fn stray_bytes_and_a_child_that_holds_the_output_fail_no_correct_program() {
    let sources = [
        "sys.stdout.flush(); sys.stdout.buffer.write(b'caf\\xe9 \\xff')",
        "__import__('subprocess').Popen(['sleep', '600'], stdin=-3)",
    ];
    for record in grade_sources("cthulhu", &sources.map(solution_that_runs), &[]) {
        assert_eq!(record["verdict"], "pass", "{record:#}");
    }
}

#[test]
fn random_answers_earn_nothing() {
    for (game, totals, most) in [("cthulhu", "tokens", 6), ("zanzibar", "chips", 40)] {
        let random = format!("commas(rng.randint(0, {most}) for _ in {totals})");
        let source = replaced(
            &reference_solution(game, ""),
            &format!("commas({totals})"),
            &random,
        );
        let source = replaced(
            &source,
            "import sys\n",
            "import sys\nrng = __import__('random').Random(1)\n",
        );
        let record = &grade_sources(game, &[source], &[])[0];
        assert!(
            record["problem"]["message"].text().contains("random"),
            "{record:#}"
        );
        assert_eq!(record["score"], 0.0);
    }
}

#[test]
fn a_crash_in_one_situation_costs_only_the_rule_of_that_situation() {
    let source = replaced(
        &reference_solution("cthulhu", ""),
        "return \"cthulhu\"",
        "1 / 0",
    );
    let record = &grade_sources("cthulhu", &[source], &[])[0];
    let rules = record["rules"].list().iter();
    let short = rules.filter(|rule| rule["points"] != rule["max_points"]);
    assert_eq!(
        short.map(|rule| &rule["rule"]).collect::<Vec<_>>(),
        ["cthulhu_wins"]
    );
    let message = record["problem"]["message"].text();
    assert!(
        message.contains(&format!("{} in all", record["cases"])),
        "{message}"
    );
}
