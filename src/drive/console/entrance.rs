//! The way from a program's first line to its first turn: menus, names and the size of the table.

use std::collections::{HashMap, HashSet};

use super::guesses::{NAMES, offered};
use super::lost::Lost;
use super::screen::{last_lines, words};
use super::terminal::{Reply, Terminal};
use super::trace::entries;
use super::wander::survey;
use crate::runner::Wait;

const LONGEST_SETUP: usize = 400;

#[derive(Clone)]
struct Question {
    prompt: u64,
    text: String,
    /// For each time that it is asked. The last serves for all later times.
    answers: Vec<String>,
}

#[derive(Clone)]
pub struct Entrance {
    questions: Vec<Question>,
    /// The stacks of the prompts and draws that recur once the game is under way.
    in_game: HashSet<u64>,
    /// The draws that three or so turns take.
    enough: usize,
}

impl Entrance {
    pub fn find(terminal: &mut Terminal, enough: usize, tokens: u32) -> Result<Self, Lost> {
        let (steps, in_game) = survey(terminal, enough)?;
        let mut questions: Vec<Question> = Vec::new();
        for step in steps
            .iter()
            .take_while(|step| !in_game.contains(&step.stack))
        {
            let Some((text, answer)) = step.typed.clone() else {
                continue;
            };
            let answer = if NAMES.contains(&answer.as_str()) {
                NAMES[0].to_owned()
            } else {
                answer
            };
            match questions
                .iter_mut()
                .find(|question| question.prompt == step.stack)
            {
                Some(question) => question.answers.push(answer),
                None => questions.push(Question {
                    prompt: step.stack,
                    text,
                    answers: vec![answer],
                }),
            }
        }
        terminal.usual.clone_from(&in_game);
        let mut entrance = Self {
            questions,
            in_game,
            enough,
        };
        for place in 0..entrance.questions.len() {
            entrance.give_names(terminal, place);
            entrance.choose_tokens(terminal, place, tokens);
        }
        Ok(entrance)
    }

    /// Starts the program, and takes it to the first stop of its game. False if it does not get there.
    pub fn enter(&self, terminal: &mut Terminal) -> bool {
        terminal.replay(&[]);
        let mut visits: HashMap<u64, usize> = HashMap::new();
        for _ in 0..LONGEST_SETUP {
            match terminal.stop.wait {
                Wait::Draw(draw) if !self.in_game.contains(&draw.call.stack) => {
                    terminal.give_any(draw, 0)
                }
                Wait::Input(call) if !self.in_game.contains(&call.stack) => {
                    let visit = visits.entry(call.stack).or_default();
                    match self
                        .questions
                        .iter()
                        .find(|question| question.prompt == call.stack)
                    {
                        Some(Question { answers, .. }) if *visit < answers.len() + NAMES.len() => {
                            terminal.type_line(&answers[(*visit).min(answers.len() - 1)]);
                        }
                        None if terminal.pass_prompt() => {}
                        _ => return false,
                    }
                    *visit += 1;
                }
                Wait::Ended(_) => return false,
                _ => {
                    terminal.reply(Reply::Watch);
                    return true;
                }
            }
        }
        false
    }

    pub fn start(&self, terminal: &mut Terminal) -> Result<(), Lost> {
        self.enter(terminal)
            .then_some(())
            .ok_or_else(|| Lost::stopped(terminal))
    }

    pub fn is_setup_prompt(&self, prompt: u64) -> bool {
        self.questions
            .iter()
            .any(|question| question.prompt == prompt)
    }

    fn with(&self, place: usize, answers: Vec<String>) -> Self {
        let mut other = self.clone();
        other.questions[place].answers = answers;
        other
    }

    /// A question asks for a name if it takes one, and the game then prints it.
    fn give_names(&mut self, terminal: &mut Terminal, place: usize) {
        let answers = &self.questions[place].answers;
        let (name, last) = (NAMES[0].to_owned(), answers[answers.len() - 1].clone());
        if answers.iter().all(|answer| *answer == name) || answers.iter().all(String::is_empty) {
            return;
        }
        // The last of several answers may be the word that closes a list of names.
        let closed = (answers.len() > 1).then(|| {
            [
                vec![name.clone(), last.clone()],
                vec![name.clone(), name.clone(), last],
            ]
        });
        let mut lists: Vec<Vec<String>> = closed.into_iter().flatten().collect();
        // One name is enough where an earlier question has asked for the first.
        if self.questions[..place]
            .iter()
            .all(|earlier| earlier.answers[0] != name)
        {
            lists.reverse();
        }
        for answers in [vec![name]].into_iter().chain(lists) {
            let other = self.with(place, answers);
            if other.enter(terminal) && other.prints_every_name(terminal) {
                *self = other;
                return;
            }
        }
    }

    fn prints_every_name(&self, terminal: &mut Terminal) -> bool {
        let typed: Vec<String> = (terminal.tape.iter())
            .filter_map(|reply| match reply {
                Reply::Line(line) if NAMES.contains(&line.as_str()) => Some(line.to_lowercase()),
                _ => None,
            })
            .collect();
        let start = terminal.screen.len();
        for _ in 0..self.enough {
            match terminal.draw() {
                Some(draw) => terminal.give_any(draw, 0),
                None if terminal.pass_prompt() => {}
                None => break,
            }
        }
        let shown = words(&terminal.screen[start..]);
        typed.iter().all(|name| shown.contains(name))
    }

    fn number(&self, place: usize) -> Option<i64> {
        self.questions[place].answers.last()?.parse().ok()
    }

    /// A question asks for the starting total if, with no such totals so far, answering it gives some.
    fn choose_tokens(&mut self, terminal: &mut Terminal, place: usize, tokens: u32) {
        let mut census = |entrance: &Self| {
            let listing = entrance.enter(terminal).then(|| terminal.scan(4))?;
            Some((
                entries(&listing).count(),
                entries(&listing)
                    .filter(|entry| entry.2 == i64::from(tokens))
                    .count(),
            ))
        };
        if self
            .number(place)
            .is_some_and(|number| number != i64::from(tokens))
            && let Some((all, ..2)) = census(self)
            && let other = self.with(place, vec![tokens.to_string()])
            && census(&other).is_some_and(|(now, totals)| now == all && totals >= 2)
        {
            *self = other;
        }
    }

    /// The ways in that might seat `more` players more, or fewer.
    pub fn resized(&self, more: i64) -> Vec<Self> {
        let resized = |place: usize| {
            let Question { text, answers, .. } = &self.questions[place];
            if let Some(number) = self.number(place).filter(|_| answers[0] != NAMES[0]) {
                // A number beyond the range that the prompt gives is no option at all.
                let named: Vec<i64> = words(last_lines(text, 1))
                    .iter()
                    .filter_map(|word| word.parse().ok())
                    .collect();
                let most = named.iter().max().filter(|_| named.len() > 1);
                let wanted = Some(number + more)
                    .filter(|wanted| *wanted >= 0 && most.is_none_or(|most| wanted <= most))?;
                return Some(self.with(place, vec![wanted.to_string()]));
            }
            let (last, repeated) = answers
                .split_last()
                .filter(|(last, rest)| rest.first().is_some_and(|first| first != *last))?;
            let count = usize::try_from(repeated.len() as i64 + more).ok()?;
            Some(self.with(
                place,
                [vec![repeated[0].clone(); count], vec![last.clone()]].concat(),
            ))
        };
        (0..self.questions.len()).filter_map(resized).collect()
    }

    /// Whether the one question that could change the table speaks of players, so that a crash after
    /// another answer to it is a crash at another size.
    pub fn surely_asks_size(&self) -> bool {
        let mut numeric = (0..self.questions.len()).filter(|&place| {
            self.number(place).is_some()
                && !offered(&self.questions[place].text).contains(&"1".to_owned())
        });
        let is_of_players = |place: usize| {
            words(last_lines(&self.questions[place].text, 1))
                .iter()
                .any(|word| {
                    ["play", "oppon", "people"]
                        .iter()
                        .any(|stem| word.starts_with(stem))
                })
        };
        numeric.next().is_none_or(is_of_players) && numeric.next().is_none()
    }
}
