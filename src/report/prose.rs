//! A result in sentences, shared by the reports that are plain text.

use serde_json::Value;

use super::record::{Fault, Problem, Record};
use crate::base::text::{indented, join, one_line, plural, visible, wrapped};
use crate::classroom::marks::Unsettled;
use crate::classroom::score::ScenarioPoints;
use crate::judge::findings::{Gap, Lesson, Line, ScenarioState};

const CASE_WIDTH: usize = 100;
pub const OVERRULED: &str = "overruled by the teacher";

/// A heading, then text set off from the grader's own words. Nothing if there is no text.
pub fn quoted(heading: &str, text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("{heading}\n{}", indented(text, "  | "))
    }
}

fn labelled(label: &str, text: &str) -> String {
    format!("{label:<10}{}\n", text.replace('\n', "\n          "))
}

/// Quotes the likeliest line and names the others. Nothing if there are none.
fn look_near(lines: &[Line]) -> String {
    let place = |at: &Line| format!("{}:{}", at.file, at.line);
    let Some((first, others)) = lines.split_first() else {
        return String::new();
    };
    let mut text = quoted(&format!("Look near {}:", place(first)), &first.text);
    if !others.is_empty() {
        text += &format!("Or else near {}.\n", join(others.iter().map(place), " or "));
    }
    text
}

impl Fault {
    /// How often it went wrong, where there was more than one test.
    pub fn frequency(&self) -> Option<String> {
        let (failed, tried) = (self.failed, self.tried);
        (tried > 1).then(|| format!("Wrong in {failed} of {tried} tests of this rule."))
    }

    /// The case, with expected beside actual, and the program's own words.
    pub fn evidence(&self, with_lines: bool) -> String {
        let mut text = labelled("Case:", &wrapped(&self.case, CASE_WIDTH).join("\n"));
        text += &labelled("Expected:", &self.expected);
        text += &labelled("Actual:", &self.actual);
        text.extend(self.frequency().map(|line| line + "\n"));
        text.extend(with_lines.then(|| look_near(&self.lines)));
        text + &quoted("From the program:", &self.output)
    }

    /// The evidence, and the game as it should have gone.
    pub fn explanation(&self, with_lines: bool) -> String {
        self.evidence(with_lines)
            + &quoted(
                "What should have happened:",
                self.transcript.as_deref().unwrap_or(""),
            )
    }

    /// The scenario itself, for a reader who has no file of it.
    pub fn inline_scenario(&self) -> String {
        let heading = format!("This game as a scenario, to save as {}.yaml:", self.rule);
        let block = |yaml: &String| format!("{heading}\n{}", indented(&visible(yaml), "    "));
        self.scenario.as_ref().map(block).unwrap_or_default()
    }

    pub fn advice_to_student(&self) -> String {
        format!("To see it on your program: {}\n", self.student_command)
    }
}

impl Problem {
    pub fn explanation(&self, with_lines: bool) -> String {
        let text = format!("{}\n{}", self.message, indented(&self.output, "  | "));
        text + &look_near(if with_lines { &self.lines } else { &[] })
    }
}

impl ScenarioPoints {
    pub fn state_words(&self) -> &'static str {
        match self.state {
            _ if self.overruled => OVERRULED,
            ScenarioState::Passed => "passed",
            ScenarioState::Failed => "failed",
            ScenarioState::Skipped => "could not be played",
        }
    }

    /// Why it failed or could not be played, and the program's own words.
    pub fn evidence(&self) -> String {
        wrapped(&self.reason, CASE_WIDTH).join("\n")
            + "\n"
            + &quoted("From the program:", &self.output)
    }
}

impl Unsettled {
    pub fn sentence(&self) -> String {
        let Self {
            mark,
            given,
            max_points,
        } = self;
        format!("{mark} was marked {given}. Type the one mark that counts, out of {max_points}.")
    }
}

impl Record {
    /// Where the teacher has decided otherwise than the grader, a sentence each.
    pub fn rulings(&self) -> Vec<String> {
        let points = &self.points;
        let ruling = |name: &str, given: Option<f64>, most: f64, overruled: bool| {
            given.map(|given| match overruled {
                true => format!("The teacher overruled the finding on {name}: it is no mistake, and earns {given} of {most}."),
                false => format!("The teacher gave {given} of {most} for {name}."),
            })
        };
        let rules = points.rules.iter().filter(|line| line.overridden);
        let rules = rules
            .filter_map(|line| ruling(&line.rule, line.points, line.max_points, line.overruled));
        let scenarios = points.scenarios.iter().filter(|line| line.overridden);
        let scenarios = scenarios
            .filter_map(|line| ruling(&line.path, line.points, line.max_points, line.overruled));
        let score = points
            .score_override
            .map(|score| format!("The teacher set the score to {score}."));
        rules.chain(scenarios).chain(score).collect()
    }

    /// The teacher's scenarios that failed, or that wait for a look.
    pub fn scenario_lines(&self) -> String {
        let block = |line: &ScenarioPoints| {
            format!(
                "The teacher's scenario {} {}.\n{}",
                line.path,
                line.state_words(),
                indented(&line.evidence(), "  ")
            )
        };
        let open = self
            .points
            .scenarios
            .iter()
            .filter(|line| line.state != ScenarioState::Passed && !line.overruled);
        // A program that never got to play has its reason told once, as its problem.
        open.filter(|_| self.cases > 0).map(block).collect()
    }

    /// "protocol, 1200 cases".
    pub fn method(&self) -> Option<String> {
        let mode = self.mode.as_deref()?;
        let unit = if mode == "console" { "turn" } else { "case" };
        Some(format!("{mode}, {}", plural(self.cases, unit)))
    }

    /// What is unfinished, as lines that come before all else.
    pub fn diagnosis_lines(&self) -> String {
        self.diagnosis
            .iter()
            .map(|line| wrapped(line, CASE_WIDTH).join("\n") + "\n")
            .collect()
    }

    /// What was learned about a console program, as `--explain` prints it.
    pub fn explanation(&self) -> String {
        let lesson = |Lesson {
                          topic,
                          finding,
                          basis,
                      }: &Lesson| {
            let text = format!("{finding} ({})", basis.words());
            labelled(&format!("{topic}:"), &wrapped(&text, CASE_WIDTH).join("\n"))
        };
        match &self.learned[..] {
            [] => String::new(),
            all => format!(
                "What replay learned about it:\n{}",
                indented(&join(all.iter().map(lesson), ""), "  ")
            ),
        }
    }

    /// What else bears on the result, a sentence each. Students may read all of these.
    pub fn notes(&self) -> Vec<String> {
        let pair =
            |(id, value): (_, &Value)| format!("{id}: {}", value.as_str().unwrap_or_default());
        let pairs = join(self.readings.iter().map(pair), ", ");
        let choices = format!("Its choices where the assignment leaves room: {pairs}.");
        let choices = (!pairs.is_empty()).then_some(choices);
        self.rulings()
            .into_iter()
            .chain(choices)
            .chain(self.notes_on_score())
            .collect()
    }

    /// The notes, for a report that tells the rulings and the program's readings by itself.
    pub fn notes_on_score(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        for pin in &self.required_readings {
            notes.push(format!(
                "Choice required by the teacher: {}={}. {}",
                pin.reading, pin.value, pin.meaning
            ));
        }
        let mut reasons: Vec<(String, Vec<&str>)> = Vec::new();
        for (rule, reason) in &self.unchecked_reasons {
            match reasons.iter_mut().find(|(known, _)| *known == text(reason)) {
                Some((_, rules)) => rules.push(rule),
                None => reasons.push((text(reason), vec![rule])),
            }
        }
        for (reason, rules) in reasons {
            notes.push(format!(
                "Unchecked: {} ({}).",
                rules.join(", "),
                reason.trim_end_matches('.')
            ));
        }
        let points = &self.points;
        let unreached = points
            .rules
            .iter()
            .filter(|line| line.why == Some(Gap::NotReached));
        let unreached: Vec<&str> = unreached.map(|line| line.rule.as_str()).collect();
        if points.score.is_some() {
            let mut automatic = points.rules.iter().filter(|line| !line.overridden);
            if self.problem.is_some() && automatic.all(|line| line.points == Some(0.0)) {
                notes.push(
                    "No rule earns points, since no turn was played correctly. Rules that are kept or \
                     unchecked count only once the program gets through a turn."
                        .to_owned(),
                );
            } else if !unreached.is_empty() {
                notes.push(format!(
                    "The program stops before these rules come up, so they earn no points: {}.",
                    unreached.join(", ")
                ));
            }
        }
        if !points.disallowed_imports.is_empty() {
            notes.push(format!(
                "Imports that are not allowed: {}.",
                one_line(&points.disallowed_imports.join(", "))
            ));
        }
        for deduction in &points.deductions {
            notes.push(format!(
                "Points taken off: {} ({}).",
                deduction.points, deduction.reason
            ));
        }
        if !points.to_review.is_empty() && self.cases > 0 {
            notes.push(format!(
                "The score is not final until the teacher has looked at: {}. Points so far: {}.",
                points.to_review.join(", "),
                points.score_so_far
            ));
        }
        if !points.waiting.is_empty() {
            notes.push(format!(
                "Waiting for the teacher's marks: {}.",
                points.waiting.join(", ")
            ));
        }
        notes.extend(
            self.comment
                .as_ref()
                .map(|comment| format!("The teacher's comment: {comment}")),
        );
        notes.extend(self.proves.clone());
        notes
    }

    /// What only the teacher needs.
    pub fn teachers_notes(&self) -> Vec<String> {
        let mut notes = self.remarks.clone();
        notes.extend(self.points.unsettled.iter().map(Unsettled::sentence));
        if self.is_late() {
            notes.push("Handed in late.".to_owned());
        }
        notes.extend(self.teach_command.iter().map(|command| {
            format!("To show replay the answers, play one game with `{command}`, and grade again with that file as --profile.")
        }));
        match (&self.profile_draft, &self.profile_file) {
            (_, Some(file)) => notes.push(format!(
                "To grade it, copy the draft profile {} to a place of your own, complete it, and add --profile FILE.",
                one_line(file)
            )),
            (Some(_), None) => notes.push(
                "A profile may make it gradable: --out DIR writes a draft to complete and give to --profile.".to_owned(),
            ),
            (None, None) => {}
        }
        notes
    }
}
