//! The text to hand to one student. It is made from that student's record alone.

use std::fmt::Write;

use super::Settings;
use super::prose::OVERRULED;
use super::record::{REVIEWED, Record};
use crate::base::text::{capitalised, indented, one_line, shell_line};
use crate::classroom::score::{State, Verdict};
use crate::games::{GameInfo, Reading};
use crate::judge::findings::Gap;

/// The outcome in a sentence.
pub fn outcome(record: &Record) -> String {
    let score = record.score_words();
    match (record.points.verdict, record.points.standing()) {
        (Verdict::Pass, _) => {
            format!("Result: pass, {score}. The program keeps every rule that applies to it.")
        }
        (Verdict::Fail, _) if record.status != REVIEWED => format!("Result: fail, {score}."),
        (Verdict::Fail, _) | (Verdict::Ungraded, Some(_)) => {
            format!("Result: reviewed by the teacher, {score}.")
        }
        (Verdict::Ungraded, None) => {
            "Result: needs review. The program could not be graded automatically, so the teacher \
             has to look at it. This is not a zero."
                .to_owned()
        }
    }
}

/// `has_files` is whether the student gets each scenario as a file too.
pub fn text(record: &Record, settings: &Settings, has_files: bool) -> String {
    let (title, name) = (settings.info().title, one_line(&record.name));
    let mut text = format!("{title}: feedback on {name}\n\n{}\n\n", outcome(record));
    let rulings = record.rulings();
    if !rulings.is_empty() {
        text += &(rulings.join("\n") + "\n\n");
    }
    if !record.diagnosis.is_empty() {
        text += &(record.diagnosis_lines() + "\n");
    }
    text.extend(
        record
            .problem
            .as_ref()
            .map(|problem| problem.explanation(settings.rubric.shows_lines) + "\n"),
    );
    if record
        .problem
        .as_ref()
        .is_some_and(|it| ["crash", "hang"].contains(&it.kind.as_str()))
    {
        let command = super::replaying::find(&record.files_run, settings);
        let _ = writeln!(text, "To find a game that shows it: {command}\n");
    }
    if record
        .standing_faults()
        .any(|fault| fault.transcript.is_some())
    {
        let token = settings.info().token;
        let _ = writeln!(
            text,
            "Below, numbers in a row are the players' {token}s, in seat order. Names in \
             [brackets] are the rules in use.\n"
        );
    }
    for fault in record.standing_faults() {
        let _ = writeln!(text, "Broken rule {}: {}", fault.rule, fault.text);
        let mut body = fault.explanation(settings.rubric.shows_lines);
        if !has_files {
            body += &fault.inline_scenario();
        } else if fault.scenario.is_some() {
            let _ = writeln!(
                body,
                "This game is in {}.yaml, beside this file. Copy it to your program's folder.",
                fault.rule
            );
        }
        body += &fault.advice_to_student();
        let _ = writeln!(text, "{}", indented(&body, "  "));
    }
    let scenarios = record.scenario_lines();
    if !scenarios.is_empty() {
        text += &(scenarios + "\n");
    }
    if let Some(file) = record.files_run.first() {
        let _ = writeln!(text, "The file that was run: {file}");
    }
    for note in record.notes_on_score() {
        let _ = writeln!(text, "{note}");
    }
    let mut text = text.trim_end().to_owned() + "\n";
    text += &choices(record, settings.info());
    if record.points.score.is_some() || record.cases > 0 {
        text += &points_table(record);
    }
    let command = shell_line(settings.command(&["YOUR_PROGRAM".to_owned()]));
    text += &format!("\nTo check the program yourself: {command}\n");
    if !record.points.scenarios.is_empty() {
        text += "That leaves out the teacher's scenarios. If you were given the rubric, add --rubric rubric.yaml.\n";
    }
    text
}

/// Each reading that the program follows, as a question and its answer.
fn choices(record: &Record, info: &GameInfo) -> String {
    let line = |reading: &Reading| {
        let value = record.readings.get(reading.id)?.as_str()?;
        let listed = reading.values.iter().find(|(id, _)| *id == value);
        let answer = listed.map_or("the program has its own way", |(_, meaning)| meaning);
        Some(format!("  {} {}.\n", reading.question, capitalised(answer)))
    };
    let lines: String = info.readings.iter().filter_map(line).collect();
    if lines.is_empty() {
        return lines;
    }
    format!("\nWhere the assignment leaves a choice, the program was taken to choose this\n{lines}")
}

fn points_table(record: &Record) -> String {
    let points = &record.points;
    let rules = points.rules.iter().map(|line| {
        let is_forfeit = line.points == Some(0.0) && line.max_points > 0.0 && !line.overridden;
        let state = match (line.state, line.why) {
            _ if line.overruled => OVERRULED.to_owned(),
            (state, _) if line.overridden => {
                format!("{}; points set by the teacher", state.words())
            }
            (State::Kept, _) if is_forfeit => "kept, but no turn was played correctly".to_owned(),
            (State::Unchecked, _) if is_forfeit => {
                "unchecked, and no turn was played correctly".to_owned()
            }
            (State::Kept, _) if line.turns > 1 => format!("kept in {} turns", line.turns),
            (_, Some(Gap::DoesNotApply)) => "unchecked: does not apply".to_owned(),
            (_, Some(Gap::Hidden)) => "unchecked: hidden by another mistake".to_owned(),
            (_, Some(Gap::CouldNotCheck)) => "unchecked: for the teacher to decide".to_owned(),
            (state, _) => state.words().to_owned(),
        };
        (&line.rule, line.points, line.max_points, state)
    });
    let scenarios = points.scenarios.iter().map(|line| {
        (
            &line.path,
            line.points,
            line.max_points,
            line.state_words().to_owned(),
        )
    });
    let rows = points.rows.iter().map(|row| {
        let state = match row.points {
            Some(_) => "marked by the teacher",
            None if points.waiting.is_empty() => "not marked",
            None => "waiting for the teacher",
        };
        (&row.row, row.points, row.max_points, state.to_owned())
    });
    let mut table = "\nPoints\n".to_owned();
    for (name, given, worth, state) in rules.chain(scenarios).chain(rows) {
        let given = given.map_or("-".to_owned(), |given| given.to_string());
        let _ = writeln!(table, "  {name:<22} {given:>5} / {worth:<5} {state}");
    }
    table
}
