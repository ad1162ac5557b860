//! Sits at the program's keyboard for one game at a time. It answers what is no part of the
//! rules, and leaves the dice and the decisions to a [`Strategy`].

use std::collections::{HashMap, HashSet};

use super::prompts::{self, Table, Topic};
use super::reading::words::{self, last_lines};
use super::tape::{Act, End, Given, Line, Tape};
use crate::grade::findings::{Problem, ProblemKind};
use crate::grade::profile::Profile;
use crate::program::run::{Draw, Ending, Program, Wait};

const MOST_ACTS: usize = 6000;
/// More prompts than this with no draw among them go round in a circle.
const MOST_PROMPTS_IN_A_ROW: usize = 40;
const MOST_OUTPUT: usize = 4 << 20;

/// The dice and the decisions of one game.
pub trait Strategy {
    /// The value for a draw, or `None` to leave the game here.
    fn draw(&mut self, tape: &Tape, draw: Draw) -> Option<u32>;

    /// The topic of a prompt, if it is one of the game's own. `general` is what it is otherwise.
    fn topic(&self, tape: &Tape, prompt: &str, general: Topic) -> Option<Topic>;

    /// The answer to one of the game's own prompts, or `None` to leave the game here. `refused`
    /// are those that it has just turned down.
    fn answer(&mut self, topic: Topic, prompt: &str, refused: &[String]) -> Option<String>;
}

pub struct Sitter<'a> {
    program: &'a Program,
    pub profile: &'a Profile,
    pub table: Table,
    /// Answers to general prompts that ended the program, by the prompt's signature.
    fatal: HashSet<(String, String)>,
    /// Prompts found to be for a victim, which before the first roll can look like part of the set-up.
    own_prompts: HashMap<String, Topic>,
    /// For a program that asks "play again?" after each round.
    pub plays_on: bool,
    pub games: usize,
    hangs: usize,
}

impl<'a> Sitter<'a> {
    pub fn new(program: &'a Program, profile: &'a Profile, table: Table) -> Self {
        Self {
            program,
            profile,
            table,
            fatal: HashSet::new(),
            own_prompts: HashMap::new(),
            plays_on: false,
            games: 0,
            hangs: 0,
        }
    }

    /// Plays a game. One that a general answer cut short is played again with another.
    pub fn play<S: Strategy + Clone>(&mut self, strategy: &mut S) -> Result<Tape, Problem> {
        let fresh = strategy.clone();
        for _ in 0..8 {
            let tape = self.play_once(strategy)?;
            if !self.learn_fatal_answer(&tape) {
                return Ok(tape);
            }
            *strategy = fresh.clone();
        }
        self.play_once(strategy)
    }

    /// Runs a game again with the very same numbers and lines, and says whether `read` finds the same.
    pub fn confirms<T: PartialEq>(
        &mut self,
        tape: &Tape,
        read: impl Fn(&str) -> T,
    ) -> Result<bool, Problem> {
        let mut session = self
            .program
            .start()
            .map_err(|error| Problem::from(Ending::NotStarted(error.to_string())))?;
        let mut text = String::new();
        let mut acts = tape.acts.iter();
        loop {
            let (output, wait) = session.next();
            text += &self.profile.translate(words::clean(&output));
            match (wait, acts.next().map(|act| &act.given)) {
                (Wait::Draw(_), Some(Given::Number { value, .. })) => session.draw(*value),
                (Wait::Input, Some(Given::Line(line))) => {
                    session.line(&line.answer);
                    text.push('\n');
                }
                (wait, None) => {
                    let broke = matches!(wait, Wait::Ended(ending) if ending != Ending::Exited);
                    return Ok(broke == matches!(tape.end, End::Broke(_))
                        && (broke || read(&text) == read(&tape.text)));
                }
                _ => return Ok(false),
            }
        }
    }

    fn learn_fatal_answer(&mut self, tape: &Tape) -> bool {
        let last = tape.acts.len().saturating_sub(1);
        let Some(line) = tape.acts.last().and_then(Act::line) else {
            return false;
        };
        let doubtful = matches!(
            line.topic,
            Topic::Unknown | Topic::Menu | Topic::YesOrNo | Topic::Count | Topic::Name
        );
        let cut_short = match tape.end {
            End::Broke(_) => {
                doubtful || line.topic == Topic::Pause && tape.draws().next().is_none()
            }
            End::Over => doubtful && tape.draws().count() < 12 && tape.latest().len() < 200,
            _ => false,
        };
        cut_short
            && self
                .fatal
                .insert((prompts::signature(tape.question(last)), line.answer.clone()))
    }

    fn play_once(&mut self, strategy: &mut impl Strategy) -> Result<Tape, Problem> {
        let mut session = self
            .program
            .start()
            .map_err(|error| Problem::from(Ending::NotStarted(error.to_string())))?;
        self.games += 1;
        let mut tape = Tape::default();
        tape.end = loop {
            let (output, wait) = session.next();
            tape.text += &self.profile.translate(words::clean(&output));
            let at = tape.text.len();
            let spent = tape.acts.len() >= MOST_ACTS || at > MOST_OUTPUT;
            let given = match wait {
                Wait::Ended(Ending::Exited) => break End::Over,
                Wait::Ended(ending @ (Ending::Interrupted | Ending::NotStarted(_))) => {
                    return Err(ending.into());
                }
                Wait::Ended(ending) => break End::Broke(ending),
                Wait::Draw(draw) => {
                    let Some(value) = strategy.draw(&tape, draw).filter(|_| !spent) else {
                        break End::Drawing(draw);
                    };
                    session.draw(value);
                    Given::Number { draw, value }
                }
                Wait::Input => match self.respond(&mut tape, strategy) {
                    Ok(line) if spent => break End::Asking(line.topic),
                    Ok(line) => {
                        session.line(&line.answer);
                        tape.text.push('\n');
                        Given::Line(line)
                    }
                    Err(end) => break end,
                },
            };
            tape.acts.push(Act { at, given });
        };
        let for_victims = tape
            .lines()
            .filter(|(_, line)| line.topic == Topic::Victim && !line.refused);
        self.own_prompts.extend(
            for_victims.map(|(act, line)| (prompts::signature(tape.question(act)), line.topic)),
        );
        // Each hang costs the whole time limit, and a second one confirms the first.
        self.hangs += usize::from(tape.end == End::Broke(Ending::Hung));
        if self.hangs >= 2 {
            return Err(breakdown(&tape, false).expect("the tape ends in a hang"));
        }
        Ok(tape)
    }

    fn respond(&self, tape: &mut Tape, strategy: &mut impl Strategy) -> Result<Line, End> {
        let mut asked_at = tape.acts.last().map_or(0, |act| act.at);
        let mut topic = self.topic(tape, strategy);
        let previous = tape
            .acts
            .len()
            .checked_sub(1)
            .and_then(|last| Some((last, tape.acts[last].line()?.clone())));
        if let Some((last, line)) =
            previous.filter(|(last, line)| is_refusal(tape, *last, line, topic))
        {
            (topic, asked_at) = (line.topic, line.asked_at);
            tape.acts[last].given = Given::Line(Line {
                refused: true,
                ..line
            });
        }
        let in_a_row = || tape.acts.iter().rev().map_while(Act::line);
        let refused: Vec<String> = in_a_row()
            .take_while(|line| line.refused)
            .map(|line| line.answer.clone())
            .collect();
        if in_a_row().count() > MOST_PROMPTS_IN_A_ROW {
            return Err(End::Refusing(topic));
        }
        let first_asked = tape.acts.len() - refused.len();
        let prompt = &tape.text[asked_at
            ..tape
                .acts
                .get(first_asked)
                .map_or(tape.text.len(), |act| act.at)];
        let answer = match topic {
            Topic::AnotherGame if !self.plays_on => return Err(End::Over),
            Topic::Victim | Topic::Eye | Topic::Reroll | Topic::Keep => {
                strategy.answer(topic, prompt, &refused)
            }
            Topic::Profiled => self
                .profile
                .answer(prompt)
                .filter(|_| refused.is_empty())
                .map(str::to_owned),
            _ => {
                let signature = prompts::signature(prompt);
                // An answer that led back to this prompt, as "Rules" does in a menu, is not given twice.
                let circular = |answer: &String| {
                    topic == Topic::Menu
                        && in_a_row().any(|line| line.topic == topic && line.answer == *answer)
                };
                let usable = |answer: &String| {
                    !refused.contains(answer)
                        && !circular(answer)
                        && !self.fatal.contains(&(signature.clone(), answer.clone()))
                };
                prompts::answers(topic, prompt, tape, self.table)
                    .into_iter()
                    .find(usable)
            }
        };
        let end = if refused.is_empty() {
            End::Asking(topic)
        } else {
            End::Refusing(topic)
        };
        answer
            .map(|answer| Line {
                answer,
                topic,
                asked_at,
                refused: false,
            })
            .ok_or(end)
    }

    fn topic(&self, tape: &Tape, strategy: &impl Strategy) -> Topic {
        let prompt = tape.latest();
        if let Some(topic) = self.profile.topic(prompt) {
            return topic;
        }
        // A few draws may go into names or seats before the set-up is over.
        let begun = tape.draws().count() > 8
            || tape
                .lines()
                .any(|(_, line)| matches!(line.topic, Topic::Victim | Topic::Reroll));
        let drawn = tape.draws().next().is_some();
        let general = if drawn && prompts::offers_another_game(prompt) {
            Topic::AnotherGame
        } else {
            prompts::general_topic(prompt, begun)
        };
        let first_menu = tape
            .lines()
            .next()
            .filter(|(_, line)| line.topic == Topic::Menu)
            .map(|(act, _)| last_lines(tape.question(act), 3));
        let back_at_start = begun && first_menu == Some(last_lines(prompt, 3));
        if back_at_start
            && tape
                .lines()
                .filter(|(_, line)| line.topic == Topic::Menu)
                .count()
                < 3
            && words_of_starting(prompt)
        {
            return Topic::AnotherGame;
        }
        let known = || {
            self.own_prompts
                .get(&prompts::signature(prompt))
                .copied()
                .filter(|_| matches!(general, Topic::Count | Topic::Name | Topic::Unknown))
        };
        strategy
            .topic(tape, prompt, general)
            .or_else(known)
            .unwrap_or(general)
    }
}

fn words_of_starting(prompt: &str) -> bool {
    let menu = last_lines(prompt, 8).to_lowercase();
    ["play", "lay ", "start", "new game", "begin"]
        .iter()
        .any(|word| menu.contains(word))
}

/// Whether the program, asking again with no draw in between, is turning down the last answer.
fn is_refusal(tape: &Tape, last: usize, line: &Line, now: Topic) -> bool {
    let text = tape.latest();
    let brief = text.lines().filter(|line| !line.trim().is_empty()).count() <= 2;
    let repeated = prompts::signature(text) == prompts::signature(tape.question(last));
    let complaint = prompts::complains(text);
    if text.trim().is_empty() {
        // A bare `cin.get()` after an answer waits for Enter, and does not refuse.
        return line.topic != Topic::Name;
    }
    match (line.topic, now) {
        (Topic::Keep, Topic::Keep)
            if last_lines(text, 1) == last_lines(tape.question(last), 1) && brief =>
        {
            true
        }
        (Topic::Name | Topic::Keep | Topic::Profiled, _) => {
            complaint
                && brief
                && (now == line.topic || now == Topic::Unknown)
                && !text.to_lowercase().contains("please enter")
        }
        (Topic::Pause, _) => complaint && brief && repeated,
        (_, Topic::Pause | Topic::Name | Topic::AnotherGame | Topic::Keep) => false,
        (Topic::Victim, _) => now != Topic::YesOrNo || complaint,
        (Topic::Eye, _) => {
            now == Topic::Eye || brief && (repeated || complaint || now == Topic::Unknown)
        }
        (Topic::Count, Topic::Count) => {
            repeated || complaint && brief && !text.to_lowercase().contains("please enter")
        }
        (Topic::Reroll, _) => {
            brief && complaint
                || repeated && text.lines().count() <= tape.question(last).lines().count().min(5)
        }
        (_, Topic::Victim | Topic::Count) if now != line.topic && !(complaint && brief) => false,
        _ => {
            repeated && line.topic != Topic::YesOrNo
                || complaint && brief
                || repeated && text.trim() == last_lines(tape.question(last), 1)
        }
    }
}

/// The crash, hang or flood that ended a game. It counts against the program only if no answer
/// that the grader merely guessed can have caused it.
pub fn breakdown(tape: &Tape, answers_known: bool) -> Option<Problem> {
    let End::Broke(ending) = &tape.end else {
        return None;
    };
    let mut problem = Problem::from(ending.clone());
    problem.output = if tape.text.trim().is_empty() {
        problem.output
    } else {
        tape.whole_screen()
    };
    let guessed = tape.acts.last().and_then(Act::line).is_some_and(|line| {
        let worked = tape.lines().rev().skip(1).any(|(_, earlier)| {
            earlier.topic == line.topic && earlier.answer == line.answer && !earlier.refused
        });
        !worked && line.topic != Topic::Pause
    });
    if guessed && !answers_known {
        problem.kind = ProblemKind::CannotRead;
        problem.message +=
            " That came right after an answer which it may not have meant to be given.";
    }
    Some(problem)
}
