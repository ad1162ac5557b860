//! What a program got wrong, in the words that all the plain-text reports share.

use super::record::{FaultRecord, ProblemRecord, Record};
use crate::base::text::{indented, join, plural, visible, wrapped};
use crate::classroom::score::ScenarioPoints;
use crate::games::{DIE, GameInfo, SETUP};
use crate::judge::findings::{Line, Mode, ScenarioState};

/// With a label and an indent in front, a line of this width fits a terminal of 120 columns.
const TEXT_WIDTH: usize = 100;
/// Room for the longest label, "Expected:", and a space.
const LABEL_WIDTH: usize = 10;
pub const OVERRULED: &str = "overruled by the teacher";

/// Sets the first thing to fix apart from the others, so that a beginner knows where to start.
pub fn in_order_of_fixing(things_to_fix: &[String]) -> String {
    let Some((first, others)) = things_to_fix.split_first() else {
        return String::new();
    };
    let mut text = format!("Fix this first:\n{first}");
    if !others.is_empty() {
        text += "Then check again, and fix what is left of these:\n";
        text += &others.concat();
    }
    text
}

fn paragraph(text: &str) -> String {
    wrapped(text, TEXT_WIDTH).join("\n")
}

/// A heading, then text set off from the grader's own words. Nothing if there is no text.
fn quoted(heading: &str, text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("{heading}\n{}", indented(text, "  | "))
    }
}

fn labelled(label: &str, text: &str) -> String {
    let new_line = format!("\n{:LABEL_WIDTH$}", "");
    format!("{label:<LABEL_WIDTH$}{}\n", text.replace('\n', &new_line))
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

/// Whether a report names the suspect lines of source. A rubric can keep them from students.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SuspectLines {
    Shown,
    Hidden,
}

impl FaultRecord {
    /// How often it went wrong, where there was more than one test.
    pub fn frequency(&self) -> Option<String> {
        let Self { failed, tried, .. } = self;
        (*tried > 1).then(|| format!("Wrong in {failed} of {tried} tests of this rule."))
    }

    /// The case, with expected beside actual, and where to look.
    pub fn brief_evidence(&self, lines: SuspectLines) -> String {
        let mut text = labelled("Case:", &paragraph(&self.evidence.case));
        text += &labelled("Expected:", &self.evidence.expected);
        text += &labelled("Actual:", &self.evidence.actual);
        if let Some(frequency) = self.frequency() {
            text += &(frequency + "\n");
        }
        if lines == SuspectLines::Shown {
            text += &look_near(&self.lines);
        }
        text
    }

    /// The same, with the program's own words.
    pub fn full_evidence(&self, lines: SuspectLines) -> String {
        self.brief_evidence(lines) + &quoted("From the program:", &self.evidence.output)
    }

    /// The evidence, and the game as it should have gone.
    pub fn explanation(&self, lines: SuspectLines) -> String {
        let transcript = self.transcript.as_deref().unwrap_or_default();
        self.full_evidence(lines) + &quoted("What should have happened:", transcript)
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

impl ProblemRecord {
    pub fn explanation(&self, lines: SuspectLines) -> String {
        let mut text = format!("{}\n{}", self.message, indented(&self.output, "  | "));
        if lines == SuspectLines::Shown {
            text += &look_near(&self.lines);
        }
        text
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
        paragraph(&self.reason) + "\n" + &quoted("From the program:", &self.output)
    }
}

impl Record {
    /// Whether the program is unfinished, or breaks down by its own doing.
    pub fn has_breakdown_to_fix(&self) -> bool {
        !self.diagnosis.is_empty() || self.problem.as_ref().is_some_and(ProblemRecord::is_own)
    }

    /// What is unfinished about the program, and what stopped it. Empty if there is neither.
    pub fn diagnosis_and_problem(&self, lines: SuspectLines) -> String {
        let mut text = String::new();
        for sentence in &self.diagnosis {
            text += &(paragraph(sentence) + "\n");
        }
        if let Some(problem) = &self.problem {
            text += &problem.explanation(lines);
        }
        text
    }

    /// A wrong start or a wrong die comes first, since it is in every game that shows the other faults.
    pub fn faults_in_order_of_fixing(&self, info: &GameInfo) -> Vec<&FaultRecord> {
        let is_in_every_game = |id: &str| info.rules_in(SETUP | DIE).any(|rule| rule.id == id);
        let mut faults: Vec<&FaultRecord> = self.counted_faults().collect();
        faults.sort_by_key(|fault| !is_in_every_game(&fault.rule));
        faults
    }

    /// A block of text for each of the teacher's scenarios that ended in this state.
    pub fn scenario_blocks(&self, state: ScenarioState) -> Vec<String> {
        // A program that never got to play has its reason told once, as its problem.
        if self.cases == 0 {
            return Vec::new();
        }
        let mut blocks = Vec::new();
        for scenario in &self.points.scenarios {
            if scenario.state == state && !scenario.overruled {
                blocks.push(format!(
                    "The teacher's scenario {} {}.\n{}",
                    scenario.path,
                    scenario.state_words(),
                    indented(&scenario.evidence(), "  ")
                ));
            }
        }
        blocks
    }

    /// "protocol, 1200 cases" or "console, 400 turns".
    pub fn method(&self) -> Option<String> {
        Some(match self.mode? {
            Mode::Protocol => format!("protocol, {}", plural(self.cases, "case")),
            Mode::Console => format!("console, {}", plural(self.cases, "turn")),
        })
    }

    /// What was learned about a console program, as `--explain` prints it.
    pub fn what_was_learned(&self) -> String {
        if self.learned.is_empty() {
            return String::new();
        }
        let mut facts = String::new();
        for fact in &self.learned {
            let text = format!("{} ({})", fact.finding, fact.basis.words());
            facts += &labelled(&format!("{}:", fact.topic), &paragraph(&text));
        }
        format!("What replay learned about it:\n{}", indented(&facts, "  "))
    }
}
