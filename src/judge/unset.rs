//! Keeps a C or C++ program from passing by the luck of what its memory held.

use super::findings::{Findings, Gap};
use super::grading::{Examinee, Graded};
use crate::base::text::listed;
use crate::games::{Rule, SETUP};
use crate::runner::Program;

/// If nothing has been found wrong, has another build `examined`, in which variables hold a pattern
/// until they are set. The rules that this one breaks are left for the teacher.
pub fn check<G: Graded>(
    examinee: &mut Examinee<G>,
    program: &Program,
    examined: impl Fn(&Program) -> Findings,
) {
    let findings = &mut examinee.findings;
    if !findings.faults.is_empty() || findings.problem.is_some() {
        return;
    }
    let filled = program.with_unset_variables_filled();
    let Some(filled) = filled.filter(|filled| !examinee.player.plays_alike(filled)) else {
        return;
    };
    let other = examined(&filled);
    let mut rules: Vec<&'static Rule> = other.faults.iter().map(|fault| fault.rule).collect();
    rules.extend((rules.is_empty() && other.problem.is_some()).then(|| G::INFO.rule_of(SETUP)));
    if rules.is_empty() {
        return;
    }
    let names = program.unset_variables();
    let suspects = match names.is_empty() {
        true => String::new(),
        false => format!(
            " The compiler suspects {}.",
            listed(names.iter().map(|name| format!("`{name}`")))
        ),
    };
    findings.diagnosis.push(format!(
        "It uses a variable that was never given a value, so it may work on one machine and not on another. \
         Give every variable a value where it is declared.{suspects}"
    ));
    for rule in rules {
        let reason = "whether it is kept depends on a variable that was never set, and with some values there it is not";
        findings.leave_unchecked(rule, Gap::CouldNotCheck, reason);
    }
}
