//! The report at the terminal: each submission in full, then the class at a glance.

use anstyle::Style;

use super::class::Report;
use super::notes;
use super::prose::{SuspectLines, in_order_of_fixing};
use super::record::{FaultRecord, Record, Status};
use super::settings::ReportSettings;
use crate::base::output::{BAD, FAINT, GOOD, NOTICE, STRONG, print};
use crate::base::text::{indented, join, plural};
use crate::judge::findings::ScenarioState;

/// One long name must not push everyone's result off a terminal of 80 columns.
const WIDEST_NAME: usize = 40;
// These two keep the summary within one screen. The class page has the whole lists.
const UNFINISHED_SHOWN: usize = 20;
const MISTAKES_SHOWN: usize = 5;

/// A whole game for each of nine faults would scroll the first one out of sight. Later faults are told briefly.
const FAULTS_IN_FULL: usize = 2;

/// With `explain`, prints every fault in full, and what was learned about each console program.
pub fn show(report: &Report<'_>, explain: bool) {
    let faults_in_full = if explain { usize::MAX } else { FAULTS_IN_FULL };
    for (member, record) in report.entries() {
        let mut body = what_went_wrong(&record, report.settings, faults_in_full);
        for note in notes::for_student(&record, report.settings)
            .into_iter()
            .chain(notes::for_teacher(&record))
        {
            body += &(note + "\n");
        }
        if explain {
            body += &record.what_was_learned();
        }
        if record.status != Status::Pass {
            body += &format!("Reproduce: {}\n", record.command);
        }
        print(&format!(
            "{}\n{}\n",
            heading(&member.label, &record),
            indented(&body, "  ")
        ));
    }
    if report.finished() > 1 {
        print_table(report);
        print(&commonest_mistakes(report));
    }
    let mut text = format!("{STRONG}{}{STRONG:#}\n", report.headline());
    for warning in report.warnings() {
        text += &format!("{NOTICE}Note:{NOTICE:#} {warning}\n");
    }
    text += &unfinished(report);
    print(&text);
}

fn style(status: Status) -> Style {
    match status {
        Status::Pass => GOOD,
        Status::Fail => BAD,
        Status::NeedsReview | Status::Reviewed => NOTICE,
    }
}

/// "game.py: fail, 22 / 23 (console, 433 turns)".
fn heading(label: &str, record: &Record) -> String {
    let style = style(record.status);
    let mut heading = format!(
        "{STRONG}{label}{STRONG:#}: {style}{}{style:#}",
        record.status
    );
    if let Some(score) = shown_score(record) {
        heading += &format!(", {score}");
    }
    if let Some(method) = record.method() {
        heading += &format!(" {FAINT}({method}){FAINT:#}");
    }
    heading
}

fn shown_score(record: &Record) -> Option<String> {
    record.points.shown_score().map(|_| record.score_words())
}

fn what_went_wrong(record: &Record, settings: &ReportSettings, faults_in_full: usize) -> String {
    let mut text = String::new();
    let mut things_to_fix = Vec::new();
    let breakdown = record.diagnosis_and_problem(SuspectLines::Shown);
    if record.has_breakdown_to_fix() {
        things_to_fix.push(breakdown);
    } else {
        text += &breakdown;
    }
    let faults = record.faults_in_order_of_fixing(settings.info());
    for (index, fault) in faults.iter().enumerate() {
        let evidence = if index < faults_in_full {
            in_full(fault)
        } else {
            fault.brief_evidence(SuspectLines::Shown)
        };
        let heading = format!("{BAD}{}{BAD:#}: {}", fault.rule, fault.text);
        things_to_fix.push(format!("{heading}\n{}", indented(&evidence, "  ")));
    }
    things_to_fix.extend(record.scenario_blocks(ScenarioState::Failed));
    text += &in_order_of_fixing(&things_to_fix);
    if faults.len() > faults_in_full {
        text += "To see the whole game for each of these, add --explain.\n";
    }
    text + &record.scenario_blocks(ScenarioState::Skipped).concat()
}

fn in_full(fault: &FaultRecord) -> String {
    let mut text = fault.full_evidence(SuspectLines::Shown);
    if fault.scenario_file.is_some() {
        text += &format!("Play it:  {}\n", fault.command);
    } else if fault.scenario.is_some() {
        text += &fault.inline_scenario();
        text += &format!("Play it, once you have saved it: {}\n", fault.command);
    }
    text
}

/// A line for each submission: its name, status, score and causes.
fn print_table(report: &Report<'_>) {
    let name_widths = report
        .members
        .iter()
        .map(|member| member.label.chars().count());
    let name_width = name_widths.max().unwrap_or(0).min(WIDEST_NAME);
    let status_width = Status::NeedsReview.to_string().len();
    let scores = report
        .entries()
        .filter_map(|(_, record)| shown_score(&record));
    let score_width = scores.map(|score| score.len()).max().unwrap_or(0);
    for (member, record) in report.entries() {
        let style = style(record.status);
        let line = format!(
            "{:<name_width$}  {style}{:<status_width$}{style:#}  {:>score_width$}  {}",
            member.label,
            record.status,
            shown_score(&record).unwrap_or_default(),
            record.causes().join(", ")
        );
        print(&format!("{}\n", line.trim_end()));
    }
    print("\n");
}

fn commonest_mistakes(report: &Report<'_>) -> String {
    let counted = report.mistakes.iter().filter(|mistake| mistake.count() > 0);
    let mut lines = String::new();
    for mistake in counted.take(MISTAKES_SHOWN) {
        lines += &format!(
            "  {}: {}\n",
            mistake.name,
            plural(mistake.count(), "submission")
        );
    }
    if lines.is_empty() {
        return lines;
    }
    format!("Commonest mistakes:\n{lines}\n")
}

fn unfinished(report: &Report<'_>) -> String {
    let shown = report.unfinished.iter().take(UNFINISHED_SHOWN);
    let names = join(shown.map(|&place| &report.members[place].label), ", ");
    match report.unfinished.len() {
        0 => String::new(),
        1..=UNFINISHED_SHOWN => format!("Unfinished: {names}\n"),
        all => format!("Unfinished: {names} and {} more\n", all - UNFINISHED_SHOWN),
    }
}
