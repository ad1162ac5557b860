//! A game on a program, in each form that it is reported in.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::{Comparison, End, Wrong};
use crate::base::error::Error;
use crate::base::output::{BAD, GOOD, NOTICE};
use crate::base::text::{capitalised, indented, join, one_line, path_text, plural, visible};
use crate::games::Winner;
use crate::scenario::Unmet;
use crate::scenario::report::annotation::annotation;
use crate::scenario::report::checks::{Reported, argument};
use crate::scenario::report::junit;
use crate::scenario::snapshot::check::Verdict;

impl Comparison {
    fn place(&self, wrong: &Wrong) -> String {
        match wrong.turn {
            0 => "the start".to_owned(),
            turn => format!("{} {turn}", self.scenario.game.info().turn),
        }
    }

    /// "turn 2 breaks tentacle: expected ..., got ...".
    pub fn headline(&self, wrong: &Wrong) -> String {
        let ids = join(wrong.rules.iter().map(|rule| rule.id), " or ");
        let what = if ids.is_empty() {
            "goes wrong".to_owned()
        } else {
            format!("breaks {ids}")
        };
        one_line(&format!(
            "{} {what}: expected {}, got {}",
            self.place(wrong),
            wrong.expected,
            wrong.actual
        ))
    }

    /// The wrong turn, expected beside actual, the rule, and where to look.
    pub fn explanation(&self, wrong: &Wrong) -> String {
        let (info, setup) = (self.scenario.game.info(), &self.scenario.setup);
        let mut text = format!(
            "{} is wrong. {}\n",
            capitalised(&self.place(wrong)),
            wrong.case
        );
        let _ = writeln!(
            text,
            "Expected: {}\nActual:   {}",
            wrong.expected, wrong.actual
        );
        for rule in &wrong.rules {
            let _ = writeln!(text, "Rule:     {}. {}", rule.id, rule.text_in(info, setup));
        }
        for (place, line) in wrong.lines.iter().enumerate() {
            let label = if place == 0 {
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
        let (mut text, setup) = (visible(&self.opening), &self.scenario.setup);
        let needs_way = !setup.is_as_dealt() || setup.first != 0;
        if needs_way && !self.opening.is_empty() {
            let _ = writeln!(
                text,
                "{NOTICE}>>> That set the table. The scenario starts here{NOTICE:#}"
            );
        }
        for (place, (_, printed)) in self.turns.iter().enumerate() {
            if let Some(wrong) = self.wrong().filter(|wrong| wrong.turn == place + 1) {
                let _ = writeln!(
                    text,
                    "{BAD}>>> {} goes wrong from here{BAD:#}",
                    capitalised(&self.place(wrong))
                );
            }
            text += &visible(printed);
        }
        let turns = plural(self.turns.len(), self.scenario.game.info().turn);
        let _ = match &self.end {
            End::Right { .. } => writeln!(
                text,
                "\n{GOOD}ok{GOOD:#}: the program follows the rules in this game ({turns})."
            ),
            End::Skipped(_) => Ok(()),
            End::Wrong(wrong) => {
                if wrong.turn == 0 || wrong.turn > self.turns.len() {
                    text += &indented(&visible(&wrong.output), "");
                }
                write!(text, "\n{BAD}FAIL{BAD:#} {}", self.explanation(wrong))
            }
        };
        text
    }

    /// What the program printed, as a snapshot holds it. The way to a scenario's start is left out,
    /// since `replay` may find another.
    pub fn printed(&self) -> String {
        let setup = &self.scenario.setup;
        let opening = (setup.is_as_dealt() && setup.first == 0)
            .then_some(("The start".to_owned(), &self.opening));
        let turn = capitalised(self.scenario.game.info().turn);
        let turns = self
            .turns
            .iter()
            .zip(1..)
            .map(|((_, printed), number)| (format!("{turn} {number}"), printed));
        // With a margin, no line of the program's can pass for a heading or for a merge conflict.
        let part = |(heading, text): (String, &String)| {
            format!("{heading}:\n{}", indented(&visible(text), "  "))
        };
        opening.into_iter().chain(turns).map(part).collect()
    }

    /// The program's totals after each turn, its winners, and anything that ended the game early.
    pub fn events(&self) -> Vec<Value> {
        let (info, setup) = (self.scenario.game.info(), &self.scenario.setup);
        let mut events = vec![json!({
            "event": "start", "game": info.id, "players": self.scenario.names.0,
            "humans": setup.humans.numbers(), "tokens": setup.tokens, "first": setup.first + 1,
        })];
        for ((outcome, printed), turn) in self.turns.iter().zip(1..) {
            events.push(json!({"event": "turn_end", "turn": turn, "tokens": outcome.tokens[..], "output": printed}));
            if let Some(Winner::Seats(winners)) = outcome.winner {
                events.push(json!({"event": "game_end", "winners": winners.numbers()}));
            }
        }
        events.extend(match &self.end {
            End::Right { .. } => None,
            End::Wrong(wrong) => Some(wrong_json(wrong)),
            End::Skipped(reason) => Some(json!({"event": "skipped", "reason": reason})),
        });
        events
    }
}

pub fn wrong_json(wrong: &Wrong) -> Value {
    let rules: Vec<&str> = wrong.rules.iter().map(|rule| rule.id).collect();
    let lines: Vec<Value> = wrong
        .lines
        .iter()
        .map(|it| json!({"file": it.file, "line": it.line}))
        .collect();
    json!({
        "event": "wrong", "turn": wrong.turn, "case": wrong.case, "expected": wrong.expected,
        "actual": wrong.actual, "rules": rules, "lines": lines, "output": wrong.output,
    })
}

/// One scenario of a suite, checked on a program.
pub struct Finding<'a> {
    pub path: &'a Path,
    /// With the parts of `expect` that did not hold.
    pub result: Result<(Comparison, Vec<Unmet>), Error>,
    /// `--program` and the flags that go with it.
    pub flags: &'a str,
}

impl Finding<'_> {
    /// Why the scenario could not be played, if it could not.
    pub fn reason_for_skipping(&self) -> Option<String> {
        (self.verdict() == Verdict::Skipped).then(|| join(self.problems(), "; "))
    }

    fn command(&self) -> String {
        format!("replay show {} {}", argument(self.path), self.flags)
    }

    fn problems(&self) -> Vec<String> {
        match &self.result {
            Err(error) => vec![visible(&error.to_string())],
            Ok((game, unmet)) => match &game.end {
                End::Right { .. } => unmet.iter().map(|it| it.message.clone()).collect(),
                End::Wrong(wrong) => vec![game.headline(wrong)],
                End::Skipped(reason) => vec![one_line(reason)],
            },
        }
    }

    fn wrong(&self) -> Option<(&Comparison, &Wrong)> {
        let (game, _) = self.result.as_ref().ok()?;
        Some((game, game.wrong()?))
    }

    fn details(&self) -> String {
        let what = match self.wrong() {
            Some((game, wrong)) => {
                game.explanation(wrong) + "From the program:\n" + &indented(&wrong.output, "  | ")
            }
            None => join(self.problems(), "\n"),
        };
        format!(
            "{}  reproduce: {}\n",
            indented(&visible(&what), "  "),
            self.command()
        )
    }
}

impl Reported for Finding<'_> {
    fn verdict(&self) -> Verdict {
        match &self.result {
            Err(_) => Verdict::Error,
            Ok((game, unmet)) => match game.end {
                End::Right { .. } if unmet.is_empty() => Verdict::Passed,
                End::Skipped(_) => Verdict::Skipped,
                _ => Verdict::Failed,
            },
        }
    }

    fn error(&self) -> Option<&Error> {
        self.result.as_ref().err()
    }

    fn text(&self) -> String {
        let path = path_text(self.path);
        match self.verdict() {
            Verdict::Passed | Verdict::Updated => format!("{GOOD}ok{GOOD:#} {path}\n"),
            Verdict::Skipped => format!(
                "{NOTICE}skipped{NOTICE:#} {path}: {}\n",
                join(self.problems(), "; ")
            ),
            Verdict::Failed => format!("{BAD}FAIL{BAD:#} {path}\n{}\n", self.details()),
            Verdict::Error => format!("{BAD}ERROR{BAD:#} {path}\n"),
        }
    }

    fn annotation(&self) -> String {
        let unmet = self
            .result
            .as_ref()
            .ok()
            .and_then(|(_, unmet)| unmet.first());
        let own = (self.path, unmet.map_or(1, |unmet| unmet.line));
        let (file, line) = self.error().and_then(Error::place).unwrap_or(own);
        let title = format!("replay: {}", path_text(self.path));
        annotation("error", file, line, &title, &self.details())
    }

    fn junit(&self) -> junit::Case {
        let has_details = matches!(self.verdict(), Verdict::Failed | Verdict::Error);
        junit::Case {
            name: path_text(self.path),
            outcome: self.verdict().into(),
            message: join(self.problems(), "; "),
            details: if has_details {
                self.details()
            } else {
                String::new()
            },
        }
    }

    fn json(&self) -> Value {
        json!({
            "path": self.path.to_string_lossy(),
            "snapshot": null,
            "status": self.verdict().word(),
            "problems": self.problems(),
            "diff": null,
            "reproduce": self.command(),
            "wrong": self.wrong().map(|(_, wrong)| wrong_json(wrong)),
        })
    }
}
