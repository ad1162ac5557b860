//! What to try at a prompt. The words of the prompt and the source only put the guesses in order.
//! What the program then does decides which guess is right.

use super::options::{distinct, has_numbered_menu, lone_symbols, offered, owned};
use crate::base::text::pattern;
use crate::drive::console::observe::screen::{has_stem, last_line, last_lines, plain, words};
use crate::drive::console::profile::Profile;
use crate::games::zanzibar::MOST_ROLLS;
use crate::intake::Source;

/// The names that players are given. Each begins with another letter, for programs that go by initials.
pub const NAMES: [&str; 8] = [
    "Ansel", "Brigid", "Corin", "Delia", "Emeric", "Fenna", "Gideon", "Hester",
];
/// As a stored answer, this stands for whichever name is still free.
pub const ANY_NAME: &str = NAMES[0];

// Answers that are tried at any prompt, whatever it says.
const LIKELIEST: [&str; 4] = ["2", "1", "y", ""];
const USUAL: [&str; 4] = [ANY_NAME, "3", "n", "0"];
const LESS_USUAL: [&str; 8] = ["4", "yes", "no", "Y", "N", "r", "done", "s"];

/// A limit on rounds that is high enough never to end a game.
const MANY_ROUNDS: &str = "1000";
/// How many strings from the source count as options, and as choices. Each costs a try at the prompt.
const LITERALS_AS_OPTIONS: usize = 6;
const LITERALS_AS_CHOICES: usize = 24;
/// Enough for a question and a short menu of names.
const LINES_WITH_CHOICES: usize = 6;
/// A longer phrase is a sentence, and not the name of a player or a face.
const LONGEST_CHOICE: usize = 3;
/// How many words in a row of a question are sought in the source. Longer stretches are more likely
/// to take in a name or a number that was filled in.
const LONGEST_SOUGHT_STRETCH: usize = 4;
/// An answer is mostly tested just after it is read, so a string before the question counts as this
/// many times as far away.
const DISTANCE_FACTOR_BEFORE: usize = 4;

pub struct Guesser<'a> {
    pub profile: &'a Profile,
    /// All the program's source files, one after another.
    source: String,
    players: usize,
    tokens: u32,
}

impl<'a> Guesser<'a> {
    /// `players` and `tokens` are what to ask for, where the program lets the user choose.
    pub fn new(profile: &'a Profile, sources: &[Source], players: usize, tokens: u32) -> Self {
        let source = sources.iter().map(|source| source.text.as_str()).collect();
        Self {
            profile,
            source,
            players,
            tokens,
        }
    }

    /// Every answer that may move the game on, the likeliest first.
    pub fn guesses(&self, prompt: &str) -> Vec<String> {
        let is_letter =
            |option: &String| option.len() == 1 && option.starts_with(char::is_alphabetic);
        // The smallest number on offer is often too few players, and 0 often quits.
        let is_no_number = |option: &String| option.parse::<u32>().is_err();

        let mut guesses = self.profile.says(prompt);
        guesses.extend(self.by_wording(last_line(prompt)));
        guesses.extend(offered(last_line(prompt)).into_iter().filter(is_no_number));
        if has_numbered_menu(prompt) {
            guesses.push("1".to_owned());
        }
        guesses.extend(owned(&LIKELIEST));
        guesses.extend(self.options(prompt).into_iter().filter(is_letter));
        guesses.extend(owned(&USUAL));
        guesses.extend(self.choices(prompt));
        guesses.extend(owned(&LESS_USUAL));
        guesses.push(self.tokens.to_string());
        guesses.push(NAMES[..self.players].join(","));
        guesses.push(NAMES[..self.players].join(" "));
        distinct(guesses)
    }

    /// The answers to a question whose English wording is recognised.
    fn by_wording(&self, question: &str) -> Vec<String> {
        let question = words(question);
        let says = |stems: &[&str]| has_stem(&question, stems);
        let asks_number = says(&["many", "number", "amount", "start"]);
        let asks_victim = says(&["attack", "victim", "target"]);

        if says(&["comma"]) && !says(&["command", "dice", "die"]) {
            let everyone = &NAMES[..self.players];
            let opponents = &everyone[1..];
            vec![everyone.join(","), opponents.join(",")]
        } else if says(&["name"]) && !asks_victim {
            owned(&[ANY_NAME, NAMES[1]])
        } else if asks_number && says(&["chip", "token"]) && !asks_victim {
            vec![self.tokens.to_string()]
        } else if asks_number && says(&["roll", "throw"]) {
            vec![MOST_ROLLS.to_string()]
        } else if says(&["many"]) && says(&["rounds"]) {
            owned(&[MANY_ROUNDS])
        } else if says(&["many"]) && says(&["human"]) {
            owned(&["1"])
        } else if says(&["many"]) && says(&["player"]) {
            vec![self.players.to_string()]
        } else if says(&["press", "hit"]) && says(&["enter", "return", "key"]) {
            owned(&[""])
        } else {
            Vec::new()
        }
    }

    /// The few answers that the profile, the prompt or the source near it puts forward.
    pub fn options(&self, prompt: &str) -> Vec<String> {
        let mut options = self.profile.says(prompt);
        options.extend(offered(prompt));
        options.extend(self.literals_near(prompt, LITERALS_AS_OPTIONS));
        distinct(options)
    }

    /// The options and many more, for a choice that may be made by name.
    pub fn choices(&self, prompt: &str) -> Vec<String> {
        let mut choices = self.options(prompt);
        choices.extend(self.profile.players.iter().cloned());
        choices.extend(phrases_and_words(prompt));
        choices.extend(lone_symbols(prompt));
        choices.extend(self.literals_near(prompt, LITERALS_AS_CHOICES));
        let mut choices = distinct(choices);
        // A program that reads one word leaves the rest of a phrase for its next prompt.
        choices.sort_by_key(|choice| choice.contains(' '));
        choices
    }

    /// Up to `count` short strings from the source, those nearest to the prompt's question first.
    pub fn literals_near(&self, prompt: &str, count: usize) -> Vec<String> {
        let question = self.position_of_question(prompt).unwrap_or(0);
        let mut literals: Vec<_> = pattern!(r#""([^"\n]*)"|'([^'\n]*)'"#)
            .captures_iter(&self.source)
            .filter_map(|groups| groups.get(1).or(groups.get(2)))
            .filter(|literal| could_be_answer(literal.as_str()))
            .collect();
        literals.sort_by_key(|literal| {
            let distance = literal.start().abs_diff(question);
            if literal.start() < question {
                DISTANCE_FACTOR_BEFORE * distance
            } else {
                distance
            }
        });
        let mut nearest = distinct(literals.iter().map(|literal| literal.as_str().to_owned()));
        nearest.truncate(count);
        nearest
    }

    /// Where the source has the longest stretch of the question's words.
    fn position_of_question(&self, prompt: &str) -> Option<usize> {
        let question = plain(last_line(prompt));
        let words: Vec<&str> = question.split_whitespace().collect();
        let lengths = (1..=words.len().min(LONGEST_SOUGHT_STRETCH)).rev();
        let mut stretches = lengths.flat_map(|length| words.windows(length));
        stretches.find_map(|stretch| self.source.find(&stretch.join(" ")))
    }
}

/// Whether a string is a few words or one or two symbols. One that ends in a space is there to be printed.
fn could_be_answer(literal: &str) -> bool {
    pattern!(r"^(?:\w[\w ]{0,18}|[^\w\s\\]{1,2})$").is_match(literal) && !literal.ends_with(' ')
}

/// The short phrases of a prompt, and then the single words of its question, each from the end backwards.
fn phrases_and_words(prompt: &str) -> Vec<String> {
    let text = plain(last_lines(prompt, LINES_WITH_CHOICES));
    let phrases: Vec<&str> = pattern!(r"[^\w ']+| or | and ")
        .split(&text)
        .map(str::trim)
        .filter(|phrase| (1..=LONGEST_CHOICE).contains(&phrase.split_whitespace().count()))
        .collect();
    let words: Vec<&str> = pattern!(r"\w+")
        .find_iter(last_line(&text))
        .map(|word| word.as_str())
        .collect();
    let backwards = phrases.into_iter().rev().chain(words.into_iter().rev());
    backwards.map(str::to_owned).collect()
}
