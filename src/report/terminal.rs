//! The report at the terminal: each submission in full, then the class at a glance.

use std::fmt::Write;

use anstyle::Style;

use super::Report;
use super::record::{REVIEWED, Record};
use crate::base::output::{BAD, FAINT, GOOD, NOTICE, STRONG, print};
use crate::base::text::{indented, join, plural};
use crate::classroom::score::Verdict;

const WIDEST_NAME: usize = 40;
const UNFINISHED_SHOWN: usize = 20;
const MISTAKES_SHOWN: usize = 5;

/// With `explains`, also what was learned about each console program.
pub fn show(report: &Report<'_>, explains: bool) {
    for (member, record) in report.entries() {
        print(&submission(&member.label, &record, explains));
    }
    if report.finished() > 1 {
        table(report);
    }
    let mut text = format!("{STRONG}{}{STRONG:#}\n", report.headline());
    for warning in report.warnings() {
        let _ = writeln!(text, "{NOTICE}Note:{NOTICE:#} {warning}");
    }
    text.extend(unfinished(report));
    print(&text);
}

fn unfinished(report: &Report<'_>) -> Option<String> {
    let shown = report.unfinished.iter().take(UNFINISHED_SHOWN);
    let names = join(shown.map(|&place| &report.members[place].label), ", ");
    match report.unfinished.len() {
        0 => None,
        1..=UNFINISHED_SHOWN => Some(format!("Unfinished: {names}\n")),
        all => Some(format!(
            "Unfinished: {names} and {} more\n",
            all - UNFINISHED_SHOWN
        )),
    }
}

fn style(record: &Record) -> Style {
    match record.points.verdict {
        Verdict::Pass => GOOD,
        Verdict::Fail if record.status != REVIEWED => BAD,
        Verdict::Fail | Verdict::Ungraded => NOTICE,
    }
}

fn submission(label: &str, record: &Record, explains: bool) -> String {
    let style = style(record);
    let mut head = format!(
        "{STRONG}{label}{STRONG:#}: {style}{}{style:#}",
        record.status
    );
    if record.points.standing().is_some() {
        head += &format!(", {}", record.score_words());
    }
    head.extend(
        record
            .method()
            .map(|method| format!(" {FAINT}({method}){FAINT:#}")),
    );

    let mut body = record.diagnosis_lines();
    body.extend(record.problem.as_ref().map(|it| it.explanation(true)));
    for fault in record.standing_faults() {
        let _ = writeln!(body, "{BAD}{}{BAD:#}: {}", fault.rule, fault.text);
        let mut scenario = match fault.scenario_file {
            Some(_) => String::new(),
            None => fault.inline_scenario(),
        };
        if fault.command != record.command {
            let _ = writeln!(scenario, "Play it:  {}", fault.command);
        }
        body += &indented(&(fault.evidence(true) + &scenario), "  ");
    }
    body += &record.scenario_lines();
    for note in record.notes().into_iter().chain(record.teachers_notes()) {
        let _ = writeln!(body, "{note}");
    }
    body.extend(explains.then(|| record.explanation()));
    if record.points.verdict != Verdict::Pass {
        let _ = writeln!(body, "Reproduce: {}", record.command);
    }
    format!("{head}\n{}\n", indented(&body, "  "))
}

fn table(report: &Report<'_>) {
    let widths = report
        .members
        .iter()
        .map(|member| member.label.chars().count());
    let width = widths.max().unwrap_or(0).min(WIDEST_NAME);
    let scores = report
        .entries()
        .filter(|(_, record)| record.points.standing().is_some());
    let score_width = scores
        .map(|(_, record)| record.score_words().len())
        .max()
        .unwrap_or(0);
    for (member, record) in report.entries() {
        let (style, label, status) = (style(&record), &member.label, &record.status);
        let score = record
            .points
            .standing()
            .map(|_| record.score_words())
            .unwrap_or_default();
        let line = format!(
            "{label:<width$}  {style}{status:<12}{style:#}  {score:>score_width$}  {}",
            record.causes().join(", ")
        );
        print(&format!("{}\n", line.trim_end()));
    }
    let mut text = "\n".to_owned();
    let mut mistakes = report
        .mistakes
        .iter()
        .filter(|mistake| mistake.count() > 0)
        .peekable();
    if mistakes.peek().is_some() {
        text += "Commonest mistakes:\n";
        for mistake in mistakes.take(MISTAKES_SHOWN) {
            let _ = writeln!(
                text,
                "  {}: {}",
                mistake.name,
                plural(mistake.count(), "submission")
            );
        }
        text += "\n";
    }
    print(&text);
}
