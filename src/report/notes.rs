//! What else bears on a result: the teacher's rulings, the program's choices, and points that were not
//! earned or are still open. A note is a sentence, which may have an indented list under it.

use super::readings::question_and_answer;
use super::record::{Record, Status};
use super::settings::ReportSettings;
use crate::base::text::one_line;
use crate::classroom::marks::UnsettledMark;
use crate::classroom::score::RulePoints;
use crate::judge::findings::Gap;

/// The notes that students may read.
pub fn for_student(record: &Record, settings: &ReportSettings) -> Vec<String> {
    let mut notes = rulings(record);
    notes.extend(on_score(record, settings));
    // Beside mistakes these would only distract. The feedback file has room for them.
    if record.status == Status::Pass {
        notes.extend(choices(record, settings));
    }
    notes
}

/// Where the teacher has decided otherwise than the grader.
pub fn rulings(record: &Record) -> Vec<String> {
    let sentence = |name: &str, given: f64, most: f64, is_overruled: bool| {
        if is_overruled {
            format!(
                "The teacher overruled the finding on {name}: it is no mistake, and earns {given} of {most}."
            )
        } else {
            format!("The teacher gave {given} of {most} for {name}.")
        }
    };
    let points = &record.points;
    let mut rulings = Vec::new();
    for rule in points.rules.iter().filter(|rule| rule.overridden) {
        if let Some(given) = rule.points {
            rulings.push(sentence(&rule.rule, given, rule.max_points, rule.overruled));
        }
    }
    for scenario in points
        .scenarios
        .iter()
        .filter(|scenario| scenario.overridden)
    {
        if let Some(given) = scenario.points {
            rulings.push(sentence(
                &scenario.path,
                given,
                scenario.max_points,
                scenario.overruled,
            ));
        }
    }
    if let Some(score) = points.score_override {
        rulings.push(format!("The teacher set the score to {score}."));
    }
    rulings
}

/// Each reading that the program follows, as a question and its answer.
pub fn choices(record: &Record, settings: &ReportSettings) -> Option<String> {
    let mut list = String::new();
    for reading in settings.info().readings {
        if let Some(value) = record
            .readings
            .get(reading.id)
            .and_then(|value| value.as_str())
        {
            list += &format!("\n  {}", question_and_answer(reading, value));
        }
    }
    let heading = match record.status {
        Status::Pass => "any answer is allowed. These are the closest to what the program does",
        _ => {
            "the program was judged by these answers. A mistake can make them differ from what you meant"
        }
    };
    (!list.is_empty()).then(|| format!("Where the assignment leaves a choice, {heading}:{list}"))
}

/// What the score includes and lacks, and the teacher's comment on it.
pub fn on_score(record: &Record, settings: &ReportSettings) -> Vec<String> {
    let points = &record.points;
    let mut notes = Vec::new();
    for required in &record.required_readings {
        notes.push(format!(
            "Choice required by the teacher: {}={}. {}",
            required.reading, required.value, required.meaning
        ));
    }
    notes.extend(unchecked_rules(record, settings));
    notes.extend(unreached_rules(record, settings));
    if !points.disallowed_imports.is_empty() {
        let imports = one_line(&points.disallowed_imports.join(", "));
        notes.push(format!("Imports that are not allowed: {imports}."));
    }
    for deduction in &points.deductions {
        notes.push(format!(
            "Points taken off: {} ({}).",
            deduction.points, deduction.reason
        ));
    }
    notes.extend(not_final(record));
    if !points.waiting.is_empty() {
        notes.push(format!(
            "Waiting for the teacher's marks: {}.",
            points.waiting.join(", ")
        ));
    }
    if let Some(comment) = &record.comment {
        notes.push(format!("The teacher's comment: {comment}"));
    }
    notes.extend(record.proves.clone());
    notes
}

fn not_final(record: &Record) -> Option<String> {
    let points = &record.points;
    // A program that was neither scored nor played has "needs review" as its whole result.
    if points.to_review.is_empty() || points.score.is_none() && record.cases == 0 {
        return None;
    }
    let mut note = format!(
        "The score is not final until the teacher has looked at: {}. Points so far: {}.",
        points.to_review.join(", "),
        points.score_so_far
    );
    let is_paid_unseen =
        |rule: &RulePoints| rule.why == Some(Gap::Hidden) && points.to_review.contains(&rule.rule);
    if points.rules.iter().any(is_paid_unseen) {
        note += " That counts the unchecked rules as kept, so the score may go down.";
    }
    Some(note)
}

/// One note for each reason, with the rules that it applies to.
fn unchecked_rules(record: &Record, settings: &ReportSettings) -> Vec<String> {
    let mut reasons: Vec<&str> = Vec::new();
    for rule in &record.unchecked {
        let reason = record.unchecked_reason(rule);
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    let note = |reason: &str| {
        let rules = record
            .unchecked
            .iter()
            .filter(|rule| record.unchecked_reason(rule) == reason);
        let reason = reason.trim_end_matches('.');
        format!("Unchecked ({reason}):{}", rule_list(rules, settings))
    };
    reasons.into_iter().map(note).collect()
}

fn unreached_rules(record: &Record, settings: &ReportSettings) -> Option<String> {
    let points = &record.points;
    points.score?;
    let mut scored_by_replay = points.rules.iter().filter(|rule| !rule.overridden);
    if record.problem.is_some() && scored_by_replay.all(|rule| rule.points == Some(0.0)) {
        let note = "No rule earns points yet. Rules start to count once the program plays one turn correctly.";
        return Some(note.to_owned());
    }
    let unreached = points
        .rules
        .iter()
        .filter(|rule| rule.why == Some(Gap::NotReached));
    let list = rule_list(unreached.map(|rule| &rule.rule), settings);
    (!list.is_empty()).then(|| {
        format!("The program stops before these rules come up, so they earn no points:{list}")
    })
}

/// A line for each rule, with its id and what it says.
fn rule_list<'a>(ids: impl Iterator<Item = &'a String>, settings: &ReportSettings) -> String {
    ids.map(|id| format!("\n  {id}: {}", settings.rule_text(id)))
        .collect()
}

/// The notes that only the teacher needs.
pub fn for_teacher(record: &Record) -> Vec<String> {
    let mut notes = record.remarks.clone();
    notes.extend(record.points.unsettled.iter().map(unsettled_mark));
    if record.is_late() {
        notes.push("Handed in late.".to_owned());
    }
    if let Some(command) = &record.teach_command {
        notes.push(format!(
            "To show replay the answers, play one game with `{command}`, and grade again with that file as --profile."
        ));
    }
    if let Some(file) = &record.profile_file {
        notes.push(format!(
            "To grade it, copy the draft profile {} to a place of your own, complete it, and add --profile FILE.",
            one_line(file)
        ));
    } else if record.profile_draft.is_some() {
        let note = "A profile may make it gradable: --out DIR writes a draft to complete and give to --profile.";
        notes.push(note.to_owned());
    }
    notes
}

pub fn unsettled_mark(unsettled: &UnsettledMark) -> String {
    let UnsettledMark {
        mark,
        given,
        max_points,
    } = unsettled;
    format!("{mark} was marked {given}. Type the one mark that counts, out of {max_points}.")
}
