//! The way from a program's first line to its first turn: menus, names and the size of the table.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::guesses::{NAMES, offered};
use super::lost::Lost;
use super::screen::{last_lines, words};
use super::terminal::{Reply, Terminal};
use super::trace::entries;
use crate::program::run::{Ending, Wait};

/// Runs to try before giving up on a program's prompts.
const MOST_ATTEMPTS: usize = 120;
const MOST_GAMES: u64 = 4;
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

/// A stop of a game played at random.
struct Step {
    stack: u64,
    /// How many draws came before it.
    draws: usize,
    /// The prompt's text and its answer.
    typed: Option<(String, String)>,
}

/// Plays at random for `enough` draws. A new prompt late in the game may offer another, and ends it.
fn wander(terminal: &mut Terminal, seed: u64, enough: usize) -> (Vec<Step>, usize) {
    terminal.replay(&[]);
    let (mut steps, mut draws) = (Vec::new(), 0);
    while draws < enough {
        match terminal.stop.wait {
            Wait::Draw(draw) => {
                steps.push(Step {
                    stack: draw.call.stack,
                    draws,
                    typed: None,
                });
                terminal.give_any(draw, seed);
                draws += 1;
            }
            Wait::Input(call) => {
                let is_new = steps.iter().all(|step| step.stack != call.stack);
                let text = terminal.prompt_text().to_owned();
                if is_new && 2 * draws >= enough && terminal.asked.is_empty()
                    || !terminal.pass_prompt()
                {
                    break;
                }
                let typed = match terminal.tape.last() {
                    Some(Reply::Line(answer)) => Some((text, answer.clone())),
                    _ => None,
                };
                steps.push(Step {
                    stack: call.stack,
                    draws,
                    typed,
                });
            }
            Wait::Ended(_) => break,
        }
    }
    (steps, draws)
}

/// Of two long games, the one with fewer kinds of prompt is less likely to have been played again.
fn merit((steps, draws): &(Vec<Step>, usize), enough: usize) -> (usize, Reverse<usize>, usize) {
    let prompts = steps.iter().filter(|step| step.typed.is_some());
    let kinds = prompts.map(|step| step.stack).collect::<HashSet<_>>().len();
    (enough.min(2 * draws), Reverse(kinds), *draws)
}

/// The best of a few games at random, with the prompts' answers found along the way.
fn longest_game(terminal: &mut Terminal, enough: usize) -> Result<(Vec<Step>, usize), Lost> {
    let (mut best, mut seed) = ((Vec::new(), 0), 0);
    // Whether every run so far has broken down, and the first that did.
    let (mut always_broke, mut breakdown) = (true, None);
    for _ in 0..MOST_ATTEMPTS {
        let game = wander(terminal, seed, enough);
        Lost::check(terminal)?;
        let is_long = 2 * game.1 >= enough;
        match terminal.ending() {
            Some(ending) if *ending != Ending::Exited => {
                breakdown = breakdown.or_else(|| Some(Lost::broke(terminal)));
            }
            // A prompt that has had every guess is not the program's last word on them.
            None if terminal.repeats() == 0 && !is_long => {}
            _ => always_broke = false,
        }
        if merit(&game, enough) >= merit(&best, enough) {
            best = game;
        }
        if is_long || !terminal.blame_guess() {
            seed += 1;
        }
        if seed == MOST_GAMES {
            break;
        }
    }
    match breakdown {
        Some(lost) if always_broke && 2 * best.1 < enough && best.1 < 2 => Err(lost),
        _ if terminal.prompt().is_some() && 2 * best.1 < enough => Err(Lost::no_answer(terminal)),
        _ if best.1 > 0 => Ok(best),
        _ if terminal.screen.trim().is_empty() => Err(Lost::unclear(
            terminal,
            "The program printed nothing and rolled no dice.",
        )),
        _ => Err(Lost::unclear(
            terminal,
            "The program never drew a random number that replay can choose.",
        )),
    }
}

impl Entrance {
    pub fn find(terminal: &mut Terminal, enough: usize, tokens: u32) -> Result<Self, Lost> {
        let (steps, draws) = longest_game(terminal, enough)?;
        let late = if draws * 4 < enough {
            0
        } else {
            (draws / 2).min(enough / 3)
        };
        let first_draw = steps
            .iter()
            .position(|step| step.typed.is_none())
            .unwrap_or(0);
        let in_game: HashSet<u64> = (steps[first_draw..].iter())
            .filter(|step| step.draws >= late)
            .map(|step| step.stack)
            .collect();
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
