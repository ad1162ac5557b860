//! Learns the entrance: what to type between a program's start and its first turn, at menus and at
//! questions for names or the size of the table. It reports the `--explain` topic `answers`.
//!
//! The survey has found answers that get through, but "2" gets through a question for a name too. So
//! each question is tried with a name, to see whether the game then prints that name, and with the
//! starting total, to see whether the variables then hold it.

mod question;

use std::collections::{HashMap, HashSet};

use question::{NAME_SEPARATORS, SetupQuestion};

use super::survey::{SurveyLength, SurveyResult, survey};
use crate::drive::console::error::DriveError;
use crate::drive::console::observe::listing::variables_in;
use crate::drive::console::observe::run::{Reply, RunRecord, StackId};
use crate::drive::console::observe::screen::{prompt_text, quoted_question, words};
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::guesses::{ANY_NAME, NAMES};
use crate::drive::console::operator::typing::{
    QUESTION_WIDTH, quoted_answer, type_with_fresh_name,
};
use crate::runner::Wait;

/// A setup with more stops than this is taken to be endless. It leaves room for shuffles and animations.
const MOST_SETUP_STOPS: usize = 400;
/// One variable with the starting total may be a constant. It takes two to make a table.
const FEWEST_TOTALS: usize = 2;

#[derive(Clone)]
pub struct Entrance {
    questions: Vec<SetupQuestion>,
    /// The prompts and draws that recur once the game is under way.
    in_game: HashSet<StackId>,
}

/// The variables that a program has when its game starts.
struct VariableCounts {
    all: usize,
    with_starting_total: usize,
}

/// Finding the entrance.
impl Entrance {
    pub fn find(operator: &mut Operator, length: SurveyLength) -> Result<Self, DriveError> {
        let survey = survey(operator, length)?;
        operator.answers.usual.clone_from(&survey.in_game);
        let mut entrance = Self::from_survey(survey);
        for index in 0..entrance.questions.len() {
            if let Some(named) = entrance.try_names(operator, index, length.draws) {
                entrance = named;
            }
            if let Some(dealt) = entrance.try_starting_total(operator, index) {
                entrance = dealt;
            }
        }
        Ok(entrance)
    }

    /// Takes the answers that the survey's best game gave before its first stop in the game.
    fn from_survey(SurveyResult { best, in_game }: SurveyResult) -> Self {
        let mut questions: Vec<SetupQuestion> = Vec::new();
        for moment in &best.moments {
            if moment.stack().is_none_or(|stack| in_game.contains(&stack)) {
                break;
            }
            if let Some(prompt) = moment.prompt()
                && let Some(typed) = best.typed_at(moment)
            {
                let is_name = NAMES.contains(&typed);
                let answer = if is_name { ANY_NAME } else { typed }.to_owned();
                match questions.iter_mut().find(|known| known.prompt == prompt) {
                    Some(question) => question.answers.push(answer),
                    None => questions.push(SetupQuestion {
                        prompt,
                        text: prompt_text(best.screen_at(moment)).to_owned(),
                        answers: vec![answer],
                    }),
                }
            }
        }
        Self { questions, in_game }
    }

    /// The same entrance with other answers to the question at this index.
    fn with_answers(&self, index: usize, answers: Vec<String>) -> Self {
        let mut other = self.clone();
        other.questions[index].answers = answers;
        other
    }

    /// A question asks for names if it takes them, and the game prints them within so many `stops`.
    fn try_names(&self, operator: &mut Operator, index: usize, stops: usize) -> Option<Self> {
        let question = &self.questions[index];
        if !question.may_want_names() {
            return None;
        }
        let mut attempts = vec![vec![ANY_NAME.to_owned()]];
        if question.answers.len() > 1 {
            // Two players need only one more name if an earlier question has asked for the first.
            let earlier = &self.questions[..index];
            let has_first_name = earlier.iter().any(SetupQuestion::starts_with_a_name);
            let counts = if has_first_name { [1, 2] } else { [2, 1] };
            attempts.extend(counts.map(|count| question.closed_list_of_names(count)));
        }
        attempts
            .into_iter()
            .map(|answers| self.with_answers(index, answers))
            .find(|other| other.enter(operator) && prints_every_name(operator, stops))
    }

    /// A question asks for the starting total if the players lack that total so far, and have it when
    /// it is the answer. The number of variables must stay, or the question was for the table's size.
    fn try_starting_total(&self, operator: &mut Operator, index: usize) -> Option<Self> {
        let tokens = i64::from(operator.house.starting_tokens);
        if self.questions[index].number()? == tokens {
            return None;
        }
        let before = self.count_variables(operator, tokens)?;
        if before.with_starting_total >= FEWEST_TOTALS {
            return None;
        }
        let other = self.with_answers(index, vec![tokens.to_string()]);
        let after = other.count_variables(operator, tokens)?;
        (after.all == before.all && after.with_starting_total >= FEWEST_TOTALS).then_some(other)
    }

    fn count_variables(&self, operator: &mut Operator, tokens: i64) -> Option<VariableCounts> {
        if !self.enter(operator) {
            return None;
        }
        let listing = operator.terminal.list_variables();
        let dealt = variables_in(&listing).filter(|variable| variable.value == tokens);
        Some(VariableCounts {
            all: variables_in(&listing).count(),
            with_starting_total: dealt.count(),
        })
    }
}

/// Using the entrance.
impl Entrance {
    /// Starts the program, takes it to the first stop of its game, and starts to watch the variables.
    /// Returns false if the program does not get there.
    pub fn enter(&self, operator: &mut Operator) -> bool {
        operator.terminal.replay(&[]);
        let mut visits: HashMap<StackId, usize> = HashMap::new();
        for _ in 0..MOST_SETUP_STOPS {
            match *operator.terminal.wait() {
                Wait::Draw(draw) if !self.is_in_game(draw.call.stack) => {
                    operator.terminal.pass_draw(draw);
                }
                Wait::Input(call) if !self.is_in_game(call.stack) => {
                    let earlier_visits = visits.entry(call.stack).or_default();
                    if !self.answer(operator, call.stack, *earlier_visits) {
                        return false;
                    }
                    *earlier_visits += 1;
                }
                Wait::Draw(_) | Wait::Input(_) => {
                    operator.terminal.reply(Reply::Watch);
                    return true;
                }
                Wait::Ended(_) => return false,
            }
        }
        false
    }

    /// Answers a prompt of the setup. A new one, which other answers have led to, gets a guess.
    fn answer(&self, operator: &mut Operator, prompt: StackId, earlier_visits: usize) -> bool {
        let Some(question) = self.question_at(prompt) else {
            return operator.pass_prompt();
        };
        let Some(answer) = question.answer(earlier_visits) else {
            return false;
        };
        type_with_fresh_name(&mut operator.terminal, answer);
        true
    }

    /// As [`Self::enter`], but says what went wrong.
    pub fn start(&self, operator: &mut Operator) -> Result<(), DriveError> {
        if self.enter(operator) {
            Ok(())
        } else {
            Err(operator.stopped())
        }
    }

    fn question_at(&self, prompt: StackId) -> Option<&SetupQuestion> {
        let mut questions = self.questions.iter();
        questions.find(|question| question.prompt == prompt)
    }

    pub fn is_in_game(&self, stack: StackId) -> bool {
        self.in_game.contains(&stack)
    }

    pub fn is_setup_prompt(&self, prompt: StackId) -> bool {
        self.question_at(prompt).is_some()
    }

    /// The prompts of the setup, the last first.
    pub fn prompts(&self) -> Vec<StackId> {
        let last_first = self.questions.iter().rev();
        last_first.map(|question| question.prompt).collect()
    }

    /// Makes a stop that was taken for setup part of the game.
    pub fn hand_over(&mut self, stack: StackId) {
        self.questions.retain(|question| question.prompt != stack);
        self.in_game.insert(stack);
    }
}

/// Changing the size of the table.
impl Entrance {
    /// The entrances that might seat `more` players more, or fewer if that is negative.
    pub fn resized(&self, more: i64) -> Vec<Self> {
        if more == 0 {
            return Vec::new();
        }
        let resized_at = |index: usize| {
            let answers = self.questions[index].resized(more)?;
            Some(self.with_answers(index, answers))
        };
        (0..self.questions.len()).filter_map(resized_at).collect()
    }

    /// The entrances that give one question the names of this many players in one line.
    pub fn with_lists_of_names(&self, players: usize) -> Vec<Self> {
        let mut entrances = Vec::new();
        for (index, question) in self.questions.iter().enumerate() {
            if question.answers.len() == 1 {
                for separator in NAME_SEPARATORS {
                    let list = NAMES[..players].join(separator);
                    entrances.push(self.with_answers(index, vec![list]));
                }
            }
        }
        entrances
    }

    /// The entrances that might seat the `wanted` number of players. `seated` is how many this one
    /// seats, or `None` if no totals moved, as when a guess has seated one player alone.
    pub fn alternatives(&self, seated: Option<usize>, wanted: usize) -> Vec<Self> {
        match seated {
            Some(seated) => self.resized(wanted as i64 - seated as i64),
            None => [self.resized(1), self.with_lists_of_names(wanted)].concat(),
        }
    }

    /// Whether [`Self::resized`] can change nothing but the number of players, so that a crash after
    /// such a change is a crash at another size of table.
    pub fn surely_asks_size(&self) -> bool {
        let questions = self.questions.iter();
        let counts: Vec<&SetupQuestion> = questions
            .filter(|question| question.asks_for_a_count())
            .collect();
        match counts[..] {
            [] => true,
            [question] => question.speaks_of_players(),
            _ => false,
        }
    }
}

/// Plays on for so many stops, and says whether the game prints every name that has been typed.
fn prints_every_name(operator: &mut Operator, stops: usize) -> bool {
    let mut names = NAMES.to_vec();
    names.retain(|name| operator.terminal.run.was_typed(name));
    let start = operator.terminal.screen().len();
    for _ in 0..stops {
        if let Some(draw) = operator.terminal.draw() {
            operator.terminal.pass_draw(draw);
        } else if !operator.pass_prompt() {
            break;
        }
    }
    let shown = words(operator.terminal.printed_since(start));
    names
        .iter()
        .all(|name| shown.contains(&name.to_lowercase()))
}

/// The finding for `--explain`, from a run that has just been taken to its game.
pub fn describe(run: &RunRecord) -> String {
    let mut answers = Vec::new();
    for moment in &run.moments {
        if let Some(answer) = run.typed_at(moment) {
            let question = quoted_question(run.screen_at(moment), QUESTION_WIDTH);
            answers.push(format!("{} at {question:?}", quoted_answer(answer)));
        }
    }
    if answers.is_empty() {
        "Nothing is typed before the game starts.".to_owned()
    } else {
        let answers = answers.join(", then ");
        format!("To start a game, replay types {answers}.")
    }
}
