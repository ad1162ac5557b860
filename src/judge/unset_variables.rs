//! Keeps a C or C++ program from passing by the luck of what its memory held.
//!
//! A program that would pass is built again, so that each variable holds a fixed pattern until it is
//! set. If that build breaks a rule, the rule is left for the teacher.

use super::findings::{Findings, Gap};
use super::game::JudgedGame;
use super::program::JudgedProgram;
use crate::base::text::listed;
use crate::games::{Rule, SETUP};
use crate::runner::Program;

const REASON: &str = "the program reads a variable that was never set, and with some values in that \
                      variable it goes wrong here";

pub fn check<G: JudgedGame>(
    judged: &mut JudgedProgram<G>,
    program: &Program,
    judge_other_build: impl Fn(&Program) -> Findings,
) {
    if !judged.findings.has_nothing_wrong() {
        return;
    }
    let Some(filled_build) = program.with_unset_variables_filled() else {
        return;
    };
    if judged.player.plays_alike(&filled_build) {
        return;
    }
    let filled = judge_other_build(&filled_build);
    if filled.has_nothing_wrong() {
        return;
    }
    let mut rules: Vec<&'static Rule> = filled.faults.iter().map(|fault| fault.rule).collect();
    if rules.is_empty() {
        // A crash or a hang names no rule, but one rule must be left open to hold the score for review.
        rules.push(G::INFO.rule_of(SETUP));
    }
    let findings = &mut judged.findings;
    findings.diagnosis.push(diagnosis(program));
    for rule in rules {
        findings.leave_unchecked(rule, Gap::CouldNotCheck, REASON);
    }
}

fn diagnosis(program: &Program) -> String {
    let mut text =
        "It uses a variable that was never given a value, so it may work on one machine \
                    and not on another. Give every variable a value where it is declared."
            .to_owned();
    let suspects = program.unset_variables();
    if !suspects.is_empty() {
        let names = listed(suspects.iter().map(|name| format!("`{name}`")));
        text += &format!(" The compiler suspects {names}.");
    }
    text
}
