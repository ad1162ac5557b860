//! The record of one game: what the program printed, and what it was given.

use super::prompts::Topic;
use crate::program::run::{Draw, Ending};

#[derive(Debug, Clone, Default)]
pub struct Tape {
    /// The output, cleaned, with a line break wherever a line was typed.
    pub text: String,
    pub acts: Vec<Act>,
    pub end: End,
}

#[derive(Debug, Clone)]
pub struct Act {
    /// How much of the text came before it.
    pub at: usize,
    pub given: Given,
}

#[derive(Debug, Clone)]
pub enum Given {
    Number { draw: Draw, value: u32 },
    Line(Line),
}

#[derive(Debug, Clone)]
pub struct Line {
    pub answer: String,
    pub topic: Topic,
    /// Where the question starts in the text. It stays the same while answers are refused.
    pub asked_at: usize,
    pub refused: bool,
}

/// Where the record stops.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum End {
    /// The program exited, or offered another game.
    #[default]
    Over,
    /// It was left waiting for a random number.
    Drawing(Draw),
    /// It was left waiting for an answer.
    Asking(Topic),
    /// It took none of the answers that were tried.
    Refusing(Topic),
    Broke(Ending),
}

impl Tape {
    /// What was printed after an act, up to the next.
    pub fn after(&self, act: usize) -> &str {
        &self.text[self.acts[act].at
            ..self
                .acts
                .get(act + 1)
                .map_or(self.text.len(), |next| next.at)]
    }

    /// What was printed since the last act.
    pub fn latest(&self) -> &str {
        &self.text[self.acts.last().map_or(0, |act| act.at)..]
    }

    pub fn draws(&self) -> impl DoubleEndedIterator<Item = (usize, Draw, u32)> + Clone {
        self.acts
            .iter()
            .enumerate()
            .filter_map(|(index, act)| match act.given {
                Given::Number { draw, value } => Some((index, draw, value)),
                Given::Line(_) => None,
            })
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (usize, &Line)> {
        self.acts
            .iter()
            .enumerate()
            .filter_map(|(index, act)| act.line().map(|line| (index, line)))
    }

    /// The question that the line at `act` answers.
    pub fn question(&self, act: usize) -> &str {
        let asked_at = self.acts[act].line().map_or(0, |line| line.asked_at);
        &self.text[asked_at..self.acts[act].at]
    }

    /// A stretch of the game as it would look on a screen, with what was typed. Of a long one, the end.
    pub fn screen(&self, from: usize, to: usize) -> String {
        const MOST_LINES: usize = 80;
        let mut screen = String::new();
        let mut shown = from;
        for (act, line) in self
            .acts
            .iter()
            .filter(|act| (from..to).contains(&act.at))
            .filter_map(|act| Some((act, act.line()?)))
        {
            screen += &self.text[shown..act.at];
            screen += &line.answer;
            shown = act.at;
        }
        screen += &self.text[shown..to];
        let mut lines: Vec<String> = screen
            .trim_matches('\n')
            .lines()
            .map(|line| crate::text::clipped(line.trim_end(), 200))
            .collect();
        let alike = lines
            .iter()
            .rev()
            .skip(1)
            .take_while(|line| Some(*line) == lines.iter().nth_back(1))
            .count();
        if alike > 3 {
            lines.truncate(lines.len() - alike + 1);
            lines.push("… and so on".to_owned());
        }
        let skipped = lines.len().saturating_sub(MOST_LINES);
        let mark = if skipped > 0 || from > 0 { "…\n" } else { "" };
        format!("{mark}{}", lines[skipped..].join("\n"))
    }

    pub fn whole_screen(&self) -> String {
        self.screen(0, self.text.len())
    }
}

impl Act {
    pub fn line(&self) -> Option<&Line> {
        if let Given::Line(line) = &self.given {
            Some(line)
        } else {
            None
        }
    }
}
