//! One game on a program, as text and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use super::comparison::{Comparison, ComparisonEnd, Wrong};
use crate::base::output::{BAD, GOOD, NOTICE};
use crate::base::text::{capitalised, indented, one_line, plural, visible};
use crate::games::{Rule, Winner};

impl Comparison {
    /// "turn 2", or "the start".
    fn turn_name(&self, number: usize) -> String {
        match number {
            0 => "the start".to_owned(),
            _ => format!("{} {number}", self.scenario.game.info().turn),
        }
    }

    fn rule_text(&self, rule: &Rule) -> String {
        rule.text_in(self.scenario.game.info(), &self.scenario.setup)
    }

    /// Otherwise the program had to be brought to the scenario's start first.
    fn starts_from_the_deal(&self) -> bool {
        self.scenario.setup.is_as_dealt() && self.scenario.setup.first == 0
    }

    /// The wrong turn on one line: "turn 2 breaks tentacle: expected ..., got .... The rule: ...".
    pub(super) fn headline(&self, wrong: &Wrong) -> String {
        let turn = self.turn_name(wrong.turn);
        let difference = format!(
            "expected {}, got {}",
            wrong.evidence.expected, wrong.evidence.actual
        );
        one_line(&match wrong.rule() {
            Some(rule) => format!(
                "{turn} breaks {}: {}. The rule: {}",
                rule.id,
                difference.trim_end_matches('.'),
                self.rule_text(rule)
            ),
            None => format!("{turn} goes wrong: {difference}"),
        })
    }

    /// The wrong turn, expected beside actual, the rule, and where to look.
    pub fn explanation(&self, wrong: &Wrong) -> String {
        let turn = capitalised(&self.turn_name(wrong.turn));
        let mut text = format!("{turn} is wrong. {}\n", wrong.evidence.case);
        let _ = writeln!(text, "Expected: {}", wrong.evidence.expected);
        let _ = writeln!(text, "Actual:   {}", wrong.evidence.actual);
        if let Some(rule) = wrong.rule() {
            let _ = writeln!(text, "Rule:     {}. {}", rule.id, self.rule_text(rule));
        }
        for (index, line) in wrong.lines.iter().enumerate() {
            let label = if index == 0 {
                "Look near"
            } else {
                "Or else near"
            };
            let _ = writeln!(
                text,
                "{label} {}:{}: {}",
                line.file,
                line.line,
                line.text.trim()
            );
        }
        visible(&text)
    }

    /// All that the program printed, with the verdict after it.
    pub fn transcript(&self) -> String {
        let mut text = visible(&self.opening);
        if !self.starts_from_the_deal() && !self.opening.is_empty() {
            let note = "The play above only led up to the scenario, which starts here";
            let _ = writeln!(text, "{NOTICE}>>> {note}{NOTICE:#}");
        }
        let wrong_turn = self.wrong().map(|wrong| wrong.turn);
        for (number, turn) in (1..).zip(&self.turns) {
            if wrong_turn == Some(number) {
                let name = capitalised(&self.turn_name(number));
                let _ = writeln!(text, "{BAD}>>> {name} goes wrong from here{BAD:#}");
            }
            text += &visible(&turn.printed);
        }
        match &self.end {
            ComparisonEnd::Right { .. } => {
                let turns = plural(self.turns.len(), self.scenario.game.info().turn);
                let _ = writeln!(
                    text,
                    "\n{GOOD}ok{GOOD:#}: the program follows the rules in this game ({turns})."
                );
            }
            ComparisonEnd::Wrong(wrong) => {
                let is_printed_above = (1..=self.turns.len()).contains(&wrong.turn);
                if !is_printed_above {
                    text += &indented(&visible(&wrong.evidence.output), "");
                }
                let _ = write!(text, "\n{BAD}FAIL{BAD:#} {}", self.explanation(wrong));
            }
            ComparisonEnd::Skipped(_) => {}
        }
        text
    }

    /// What the program printed, as a snapshot holds it. The way to a scenario's start is left out,
    /// since `replay` may find another.
    pub fn printed(&self) -> String {
        let section = |number: usize, printed: &str| {
            let heading = capitalised(&self.turn_name(number));
            // With a margin, no line of the program's can pass for a heading or a merge conflict.
            format!("{heading}:\n{}", indented(&visible(printed), "  "))
        };
        let mut text = String::new();
        if self.starts_from_the_deal() {
            text += &section(0, &self.opening);
        }
        for (number, turn) in (1..).zip(&self.turns) {
            text += &section(number, &turn.printed);
        }
        text
    }

    /// The program's totals after each turn, its winners, and anything that ended the game early.
    pub fn events(&self) -> Vec<Value> {
        let setup = &self.scenario.setup;
        let mut events = vec![json!({
            "event": "start",
            "game": self.scenario.game.info().id,
            "players": self.scenario.names.0,
            "humans": setup.humans.numbers(),
            "tokens": setup.tokens,
            "first": setup.first + 1,
        })];
        for (number, turn) in (1..).zip(&self.turns) {
            events.push(json!({
                "event": "turn_end",
                "turn": number,
                "tokens": turn.outcome.tokens[..],
                "output": turn.printed,
            }));
            if let Some(Winner::Seats(winners)) = turn.outcome.winner {
                events.push(json!({"event": "game_end", "winners": winners.numbers()}));
            }
        }
        match &self.end {
            ComparisonEnd::Right { .. } => {}
            ComparisonEnd::Wrong(wrong) => events.push(wrong_json(wrong)),
            ComparisonEnd::Skipped(reason) => {
                events.push(json!({"event": "skipped", "reason": reason}))
            }
        }
        events
    }
}

pub fn wrong_json(wrong: &Wrong) -> Value {
    let rules = wrong.rules.iter().map(|rule| rule.id);
    let lines = wrong
        .lines
        .iter()
        .map(|line| json!({"file": line.file, "line": line.line}));
    json!({
        "event": "wrong",
        "turn": wrong.turn,
        "case": wrong.evidence.case,
        "expected": wrong.evidence.expected,
        "actual": wrong.evidence.actual,
        "rules": rules.collect::<Value>(),
        "lines": lines.collect::<Value>(),
        "output": wrong.evidence.output,
    })
}
