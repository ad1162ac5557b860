//! Gives a reason for each rule that cannot be called either kept or broken.
//!
//! Students read the reasons. A report prints each in parentheses, after the rules that share it.

use super::checks::{ChecksWholeExam, JudgedTurns};
use super::findings::{Findings, Gap};
use crate::drive::exam::Exam;
use crate::drive::observation::ProgramNotes;
use crate::games::turn::Case;
use crate::games::{DIE, Game, Readings, Rule, SETUP, Tags};

const FACES_IN_DOUBT: &str = "the screen does not show which random number stands for which face of \
    the die, and the rounds would be right if the faces were in another order. Someone has to play \
    the game to decide";
const RULED_OUT_BY_SETTINGS: &str = "this never happens under your class's house rules";
const ONLY_WITH_SKIPPED_RULE: &str =
    "this happens only together with a rule that is not being graded";
const NEEDS_MORE_TURNS: &str =
    "the program stops after a few turns, and replay needs more turns than that to test this";
const STOPS_TOO_SOON: &str = "the program stops before the game gets this far";
const BREAKS_DOWN_AT_END: &str = "the program crashes or hangs as a game ends, and replay could not \
    tell how much of the ending it plays first";

/// How far one turn usually takes a player from their starting total. A turn of Cthulhu Dice has two
/// rolls, and each moves a player's total by one at most.
const TOKENS_MOVED_IN_A_TURN: usize = 2;

/// A fault that may come of misreading a console program is left for a person to decide.
pub fn withdraw_doubtful_faults<G: ChecksWholeExam>(
    findings: &mut Findings,
    notes: &ProgramNotes,
    judged: JudgedTurns<G>,
) {
    for (rules, reason) in &notes.doubts {
        withdraw_faults(findings, *rules, reason);
    }
    if notes.are_faces_assumed && !findings.faults.is_empty() {
        let rules = G::rules_excused_by_other_faces(judged);
        withdraw_faults(findings, rules, FACES_IN_DOUBT);
    }
}

fn withdraw_faults(findings: &mut Findings, rules: Tags, reason: &str) {
    let withdrawn: Vec<_> = findings
        .faults
        .extract_if(.., |fault| rules.contains(fault.rule.tag))
        .collect();
    for fault in withdrawn {
        findings.leave_unchecked(fault.rule, Gap::CouldNotCheck, reason);
    }
}

/// Says why no turn tested a rule, for each rule that the findings do not mention yet.
pub fn explain_unseen_rules<G: Game>(
    findings: &mut Findings,
    notes: &ProgramNotes,
    exam: &Exam<G>,
) {
    let mut unseen: Vec<&Rule> = G::INFO
        .played_rules()
        .filter(|rule| !findings.mentions(rule))
        .collect();
    if unseen.is_empty() && notes.stops_after.is_none() {
        return;
    }
    let reachable = ReachableRules::of(exam, notes.stops_after);

    // A rule that the program would never have come to is not hidden by another mistake.
    if let Some(before_stop) = reachable.before_stop {
        let wrongly_hidden = findings.unchecked.extract_if(.., |unchecked| {
            unchecked.gap == Gap::Hidden && !before_stop.contains(unchecked.rule.tag)
        });
        unseen.extend(wrongly_hidden.map(|unchecked| unchecked.rule));
    }

    for rule in unseen {
        if !reachable.in_exam.contains(rule.tag) {
            findings.leave_unchecked(rule, Gap::DoesNotApply, RULED_OUT_BY_SETTINGS);
        } else if !reachable.without_skipped.contains(rule.tag) {
            findings.leave_unchecked(rule, Gap::DoesNotApply, ONLY_WITH_SKIPPED_RULE);
        } else if let Some(before_stop) = reachable.before_stop {
            if before_stop.contains(rule.tag) {
                findings.leave_unchecked(rule, Gap::CouldNotCheck, NEEDS_MORE_TURNS);
            } else {
                findings.leave_unchecked(rule, Gap::NotReached, STOPS_TOO_SOON);
            }
        } else if findings.problem.is_some() {
            // The problem itself explains every other unseen rule.
            if notes.lost_at_end.contains(rule.tag) {
                findings.leave_unchecked(rule, Gap::CouldNotCheck, BREAKS_DOWN_AT_END);
            }
        } else if !findings.faults.is_empty() {
            findings.leave_hidden(rule);
        }
    }
}

/// The rules that could have come up at all, going by the exam's listed cases.
struct ReachableRules {
    in_exam: Tags,
    /// The rules of the cases that no skipped rule decides.
    without_skipped: Tags,
    /// For a program that always stops within a few turns, the rules that those turns can bring up.
    before_stop: Option<Tags>,
}

impl ReachableRules {
    fn of<G: Game>(exam: &Exam<G>, stops_after: Option<usize>) -> Self {
        let mut in_exam = SETUP;
        let mut without_skipped = SETUP;
        for case in &exam.cases.listed {
            let rules = rules_of(case);
            in_exam |= rules;
            without_skipped |= rules.when(!case.depends_on(exam.skipped, Readings::default()));
        }
        let before_stop = stops_after.map(|turns| {
            let cases = exam.cases.listed.iter();
            let rules: Tags = cases.map(|case| rules_within(case, turns)).collect();
            rules | SETUP | DIE
        });
        Self {
            in_exam,
            without_skipped,
            before_stop,
        }
    }
}

fn rules_of<G: Game>(case: &Case<G>) -> Tags {
    let played = case.play(Readings::default());
    played.map_or(Tags::NONE, |played| played.tags)
}

/// The rules that a case's dice could bring up within the first `turns` of a game.
fn rules_within<G: Game>(case: &Case<G>, turns: usize) -> Tags {
    // Play has not come round to this seat yet.
    if case.first >= turns {
        return Tags::NONE;
    }
    let dealt = case.house.starting_tokens;
    let mut at_start = case.clone();
    at_start.tokens.fill(dealt);

    let farthest = TOKENS_MOVED_IN_A_TURN * (turns - 1);
    let is_near_start = |held: &u32| held.abs_diff(dealt) as usize <= farthest;
    rules_of(&at_start) | rules_of(case).when(case.tokens.iter().all(is_near_start))
}
