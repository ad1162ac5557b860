//! The way from a program's first line to its first turn: menus, names and the size of the table.

use std::collections::{HashMap, HashSet};

use super::answers::type_answer;
use super::guesses::{NAMES, offered};
use super::survey::{Length, Survey, survey};
use crate::base::text::{clipped, join};
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::{last_lines, plain, words};
use crate::drive::console::observe::trace::entries;
use crate::drive::console::operator::Operator;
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

impl Question {
    fn number(&self) -> Option<i64> {
        self.answers.last()?.parse().ok()
    }

    /// What stands between the names, if it is answered with several in one line.
    fn separator(&self) -> Option<&'static str> {
        let is_list = |separator: &&str| {
            let mut names = self.answers[self.answers.len() - 1].split(*separator);
            names.clone().count() > 1 && names.all(|name| NAMES.contains(&name))
        };
        [",", " "].into_iter().find(is_list)
    }

    /// The answers that might seat `more` players more, or fewer.
    fn resized(&self, more: i64) -> Option<Vec<String>> {
        let grown = |count: usize| usize::try_from(count as i64 + more).ok();
        let (last, earlier) = self.answers.split_last()?;
        if let Some(separator) = self.separator() {
            let names = NAMES.get(..grown(last.split(separator).count())?)?;
            return Some(vec![names.join(separator)]);
        } else if let Some(number) = self.number().filter(|_| self.answers[0] != NAMES[0]) {
            // A number beyond the range that the prompt gives is no option at all.
            let named = words(last_lines(&self.text, 1));
            let named: Vec<i64> = named.iter().filter_map(|word| word.parse().ok()).collect();
            let most = named.iter().max().filter(|_| named.len() > 1);
            let wanted = number + more;
            let is_option = wanted >= 0 && most.is_none_or(|&most| wanted <= most);
            return is_option.then(|| vec![wanted.to_string()]);
        }
        // Names, until a word that closes the list.
        let name = earlier.first().filter(|&first| first != last)?;
        Some(
            [
                vec![name.clone(); grown(earlier.len())?],
                vec![last.clone()],
            ]
            .concat(),
        )
    }
}

impl Entrance {
    pub fn find(operator: &mut Operator, length: Length) -> Result<Self, Lost> {
        let survey = survey(operator, length)?;
        operator.answers.usual.clone_from(&survey.in_game);
        let mut entrance = Self::of(survey, length.draws);
        for place in 0..entrance.questions.len() {
            entrance.give_names(operator, place);
            entrance.choose_tokens(operator, place);
        }
        Ok(entrance)
    }

    fn of(Survey { best, in_game }: Survey, enough: usize) -> Self {
        let mut questions: Vec<Question> = Vec::new();
        let is_setup = |stack: u64| !in_game.contains(&stack);
        for moment in best
            .moments
            .iter()
            .take_while(|it| it.stack().is_some_and(is_setup))
        {
            let (Some(prompt), Some(typed)) = (moment.prompt(), best.typed_at(moment)) else {
                continue;
            };
            let answer = if NAMES.contains(&typed) {
                NAMES[0]
            } else {
                typed
            }
            .to_owned();
            match questions.iter_mut().find(|known| known.prompt == prompt) {
                Some(question) => question.answers.push(answer),
                None => questions.push(Question {
                    prompt,
                    text: last_lines(&best.screen[..moment.screen_length], 12).to_owned(),
                    answers: vec![answer],
                }),
            }
        }
        Self {
            questions,
            in_game,
            enough,
        }
    }

    /// Starts the program, and takes it to the first stop of its game. False if it does not get there.
    pub fn enter(&self, operator: &mut Operator) -> bool {
        operator.terminal.replay(&[]);
        let mut visits: HashMap<u64, usize> = HashMap::new();
        for _ in 0..LONGEST_SETUP {
            match *operator.terminal.wait() {
                Wait::Draw(draw) if !self.is_in_game(draw.call.stack) => {
                    operator.terminal.give_any(draw, 0)
                }
                Wait::Input(call) if !self.is_in_game(call.stack) => {
                    let visit = visits.entry(call.stack).or_default();
                    match self.questions.iter().find(|it| it.prompt == call.stack) {
                        Some(Question { answers, .. }) if *visit < answers.len() + NAMES.len() => {
                            type_answer(
                                &mut operator.terminal,
                                &answers[(*visit).min(answers.len() - 1)],
                            );
                        }
                        None if operator.pass_prompt() => {}
                        _ => return false,
                    }
                    *visit += 1;
                }
                Wait::Ended(_) => return false,
                _ => {
                    operator.terminal.reply(Reply::Watch);
                    return true;
                }
            }
        }
        false
    }

    pub fn start(&self, operator: &mut Operator) -> Result<(), Lost> {
        match self.enter(operator) {
            true => Ok(()),
            false => Err(operator.stopped()),
        }
    }

    pub fn is_in_game(&self, stack: u64) -> bool {
        self.in_game.contains(&stack)
    }

    pub fn is_setup_prompt(&self, prompt: u64) -> bool {
        self.questions.iter().any(|it| it.prompt == prompt)
    }

    /// The same, with a game that starts at this draw.
    pub fn starting_at(&self, stack: u64) -> Self {
        let mut other = self.clone();
        other.in_game.insert(stack);
        other
    }

    /// Makes a prompt before the first draw part of the game.
    pub fn hand_over(&mut self, prompt: u64) {
        self.questions.retain(|it| it.prompt != prompt);
        self.in_game.insert(prompt);
    }

    /// The prompts, the last first.
    pub fn prompts(&self) -> Vec<u64> {
        self.questions.iter().rev().map(|it| it.prompt).collect()
    }

    fn with(&self, place: usize, answers: Vec<String>) -> Self {
        let mut other = self.clone();
        other.questions[place].answers = answers;
        other
    }

    /// A question asks for a name if it takes one, and the game then prints it.
    fn give_names(&mut self, operator: &mut Operator, place: usize) {
        let question = &self.questions[place];
        let answers = &question.answers;
        let name = NAMES[0].to_owned();
        let is_settled =
            answers.iter().all(|it| *it == name) || answers.iter().all(String::is_empty);
        if is_settled || question.separator().is_some() {
            return;
        }
        // The last of several answers may be the word that closes a list of names.
        let closed = |count: usize| {
            [
                vec![name.clone(); count],
                answers[answers.len() - 1..].to_vec(),
            ]
            .concat()
        };
        // One name is enough where an earlier question has asked for the first.
        let has_first = self.questions[..place]
            .iter()
            .any(|it| it.answers[0] == name);
        let counts = if has_first { [1, 2] } else { [2, 1] };
        let lists = counts.map(closed).into_iter().filter(|_| answers.len() > 1);
        let mut others = [vec![name.clone()]]
            .into_iter()
            .chain(lists)
            .map(|it| self.with(place, it));
        if let Some(other) = others.find(|it| it.enter(operator) && it.prints_every_name(operator))
        {
            *self = other;
        }
    }

    fn prints_every_name(&self, operator: &mut Operator) -> bool {
        let is_typed = |name: &&str| {
            operator
                .terminal
                .run
                .tape
                .contains(&Reply::Line((*name).to_owned()))
        };
        let typed: Vec<&str> = NAMES.into_iter().filter(is_typed).collect();
        let start = operator.terminal.screen().len();
        for _ in 0..self.enough {
            match operator.terminal.draw() {
                Some(draw) => operator.terminal.give_any(draw, 0),
                None if operator.pass_prompt() => {}
                None => break,
            }
        }
        let shown = words(&operator.terminal.screen()[start..]);
        typed
            .iter()
            .all(|name| shown.contains(&name.to_lowercase()))
    }

    /// A question asks for the starting total if, with no such totals so far, answering it gives some.
    fn choose_tokens(&mut self, operator: &mut Operator, place: usize) {
        let tokens = i64::from(operator.house.starting_tokens);
        // How many variables there are, and how many of them hold that total.
        let mut census = |entrance: &Self| {
            let listing = entrance.enter(operator).then(|| operator.terminal.scan())?;
            let dealt = entries(&listing).filter(|entry| entry.value == tokens);
            Some((entries(&listing).count(), dealt.count()))
        };
        if self.questions[place]
            .number()
            .is_some_and(|number| number != tokens)
            && let Some((all, ..2)) = census(self)
            && let other = self.with(place, vec![tokens.to_string()])
            && census(&other).is_some_and(|(now, dealt)| now == all && dealt >= 2)
        {
            *self = other;
        }
    }

    /// The ways in that might seat `more` players more, or fewer.
    pub fn resized(&self, more: i64) -> Vec<Self> {
        let questions = self.questions.iter().enumerate().filter(|_| more != 0);
        let resized = |(place, it): (usize, &Question)| Some(self.with(place, it.resized(more)?));
        questions.filter_map(resized).collect()
    }

    /// The ways in that give one question the names of this many players in one line.
    pub fn with_lists_of_names(&self, players: usize) -> Vec<Self> {
        let places =
            (0..self.questions.len()).filter(|&place| self.questions[place].answers.len() == 1);
        let lists = |place| {
            [",", " "].map(|between| self.with(place, vec![NAMES[..players].join(between)]))
        };
        places.flat_map(lists).collect()
    }

    /// Whether the one question that could change the table speaks of players, so that a crash after
    /// another answer to it is a crash at another size.
    pub fn surely_asks_size(&self) -> bool {
        let is_menu =
            |it: &Question| offered(&it.text).contains(&"1".to_owned()) && !speaks_of_players(it);
        let is_open_number = |it: &&Question| it.number().is_some() && !is_menu(it);
        let mut numeric = self.questions.iter().filter(is_open_number);
        numeric.next().is_none_or(speaks_of_players) && numeric.next().is_none()
    }

    /// Each question with what is typed at it, in a sentence.
    pub fn describe(&self, operator: &Operator) -> String {
        let run = &operator.terminal.run;
        let told = run.moments.iter().filter_map(|moment| {
            let question = plain(last_lines(&run.screen[..moment.screen_length], 1));
            Some(format!(
                "{:?} at {:?}",
                run.typed_at(moment)?,
                clipped(question.trim(), 60)
            ))
        });
        match join(told, ", then ") {
            told if told.is_empty() => "Nothing is typed before the game starts.".to_owned(),
            told => format!("To start a game, replay types {told}."),
        }
    }
}

fn speaks_of_players(question: &Question) -> bool {
    let is_of_players = |word: &String| {
        ["play", "oppon", "people"]
            .iter()
            .any(|stem| word.starts_with(stem))
    };
    words(last_lines(&question.text, 1))
        .iter()
        .any(is_of_players)
}
