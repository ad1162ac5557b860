//! What to try at a prompt. Words only put the guesses in order: what the program then does decides.

use std::collections::HashSet;

use crate::base::text::pattern;
use crate::drive::console::observe::screen::{last_lines, plain, words};
use crate::drive::console::profile::Profile;
use crate::intake::Source;

/// Each begins with another letter, for programs that go by initials.
pub const NAMES: [&str; 8] = [
    "Ansel", "Brigid", "Corin", "Delia", "Emeric", "Fenna", "Gideon", "Hester",
];
const LIKELIEST: [&str; 4] = ["2", "1", "y", ""];
const USUAL: [&str; 4] = [NAMES[0], "3", "n", "0"];
const LESS_USUAL: [&str; 8] = ["4", "yes", "no", "Y", "N", "r", "done", "s"];
const NEAREST_LITERALS: usize = 24;

pub struct Guesser<'a> {
    pub profile: &'a Profile,
    source: String,
    players: usize,
    tokens: u32,
}

impl<'a> Guesser<'a> {
    /// `players` and `tokens` are what to ask for, where the program lets one choose.
    pub fn new(profile: &'a Profile, sources: &[Source], players: usize, tokens: u32) -> Self {
        let source = sources.iter().map(|source| source.text.as_str()).collect();
        Self {
            profile,
            source,
            players,
            tokens,
        }
    }

    /// Answers that may move the game on, the likeliest first.
    pub fn guesses(&self, prompt: &str) -> Vec<String> {
        let question = words(last_lines(prompt, 1));
        let says = |stems: &[&str]| {
            question
                .iter()
                .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
        };
        let asks_number = says(&["many", "number", "amount", "start"]);
        let names = |separator: &str| NAMES[..self.players].join(separator);
        let hinted = match () {
            () if says(&["comma"]) && !says(&["command", "dice", "die"]) => {
                vec![names(","), NAMES[1..self.players].join(",")]
            }
            () if says(&["name"]) && !says(&["attack", "victim", "target"]) => {
                vec![NAMES[0].to_owned(), NAMES[1].to_owned()]
            }
            () if asks_number
                && says(&["chip", "token"])
                && !says(&["attack", "victim", "target"]) =>
            {
                vec![self.tokens.to_string()]
            }
            () if asks_number && says(&["roll", "throw"]) => vec!["3".to_owned()],
            () if says(&["many"]) && says(&["rounds"]) => vec!["1000".to_owned()],
            () if says(&["many"]) && says(&["human"]) => vec!["1".to_owned()],
            () if says(&["many"]) && says(&["player"]) => vec![self.players.to_string()],
            () if says(&["press", "hit"]) && says(&["enter", "return", "key"]) => {
                vec![String::new()]
            }
            () => Vec::new(),
        };
        // The smallest number on offer is often too few players, and 0 often quits.
        let offered = offered(last_lines(prompt, 1))
            .into_iter()
            .filter(|option| option.parse::<u32>().is_err());
        let is_key = |option: &String| option.len() == 1 && option.starts_with(char::is_alphabetic);
        let menu = pattern!(r"(?m)^\W*1\b.*\n\W*2\b")
            .is_match(&plain(prompt))
            .then(|| "1".to_owned());
        distinct(
            (self.profile.says(prompt).into_iter())
                .chain(hinted)
                .chain(offered)
                .chain(menu)
                .chain(LIKELIEST.map(str::to_owned))
                .chain(self.options(prompt).into_iter().filter(is_key))
                .chain(USUAL.map(str::to_owned))
                .chain(self.choices(prompt))
                .chain(LESS_USUAL.map(str::to_owned))
                .chain([self.tokens.to_string(), names(","), names(" ")]),
        )
    }

    /// What a prompt or the source near it puts forward as an answer.
    pub fn options(&self, prompt: &str) -> Vec<String> {
        let near = self.literals_near(prompt, NEAREST_LITERALS / 4);
        distinct(
            (self.profile.says(prompt).into_iter())
                .chain(offered(prompt))
                .chain(near),
        )
    }

    /// The same and more, for a choice that may be made by name.
    pub fn choices(&self, prompt: &str) -> Vec<String> {
        let text = plain(last_lines(prompt, 6)).into_owned();
        let phrases = pattern!(r"[^\w ']+| or | and ").split(&text).map(str::trim);
        let phrases: Vec<&str> = phrases
            .filter(|phrase| (1..=3).contains(&phrase.split_whitespace().count()))
            .collect();
        let single = pattern!(r"\w+")
            .find_iter(last_lines(&text, 1))
            .map(|word| word.as_str());
        let shown = phrases
            .into_iter()
            .rev()
            .chain(single.collect::<Vec<_>>().into_iter().rev());
        let mut choices = distinct(
            (self.options(prompt).into_iter())
                .chain(self.profile.players.iter().cloned())
                .chain(shown.map(str::to_owned))
                .chain(signs(prompt))
                .chain(self.literals_near(prompt, NEAREST_LITERALS)),
        );
        // A program that reads one word leaves the rest of a phrase for its next prompt.
        choices.sort_by_key(|choice| choice.contains(' '));
        choices
    }

    /// The short strings in the source, those nearest to the prompt's own words first.
    pub fn literals_near(&self, prompt: &str, count: usize) -> Vec<String> {
        let line = plain(last_lines(prompt, 1));
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut stretches = (1..=words.len().min(4))
            .rev()
            .flat_map(|length| words.windows(length));
        let at = stretches
            .find_map(|stretch| self.source.find(&stretch.join(" ")))
            .unwrap_or(0);
        let literals = pattern!(r#""([^"\n]*)"|'([^'\n]*)'"#).captures_iter(&self.source);
        let mut short: Vec<_> = (literals.filter_map(|found| found.get(1).or(found.get(2))))
            .filter(|literal| {
                pattern!(r"^(?:\w[\w ]{0,18}|[^\w\s\\]{1,2})$").is_match(literal.as_str())
                    && !literal.as_str().ends_with(' ')
            })
            .collect();
        // An answer is mostly tested just after it is read.
        short.sort_by_key(|literal| {
            literal
                .start()
                .checked_sub(at)
                .unwrap_or_else(|| 4 * (at - literal.start()))
        });
        let mut short = distinct(short.iter().map(|literal| literal.as_str().to_owned()));
        short.truncate(count);
        short
    }
}

/// What is set off as an option, in the last line or in a menu: a lone letter or digit, a word
/// in quotes or brackets or beside a slash, and the numbers of a range such as "2-4".
pub fn offered(prompt: &str) -> Vec<String> {
    let prompt = plain(prompt);
    let prompt = pattern!(r"\b(\p{L}{1,3}) or (\p{L}{1,3})\b").replace_all(&prompt, "$1/$2");
    let in_line = pattern!(
        r#"(?x) ["'‘“\[(<] (\w+) ["'’”\])>] | (\w+ (?:\ ?/\ ?\w+)+) | (?:^|[\s(\[]) (\w) (?:[\s,:=)\]]|$) | \(or\ (\w+)"#
    );
    let in_menu = pattern!(r"(?m)^\W*(\w)(?:[.):\]]| +[-=])");
    let found = in_line
        .captures_iter(last_lines(&prompt, 1))
        .chain(in_menu.captures_iter(&prompt));
    let lists = found.filter_map(|found| found.iter().skip(1).flatten().next());
    let listed = lists.flat_map(|list| {
        list.as_str()
            .split('/')
            .map(|option| option.trim().to_owned())
    });
    distinct(listed.chain(ranges(last_lines(&prompt, 1))))
}

/// Each number of a range such as "2-4" or "2 to 4".
pub fn ranges(line: &str) -> impl Iterator<Item = String> {
    let found = pattern!(r"\b(\d) ?(?:-|to) ?(\d)\b").captures_iter(line);
    let ends =
        found.filter_map(|range| Some(range[1].parse::<u8>().ok()?..=range[2].parse().ok()?));
    ends.flatten().map(|number| number.to_string())
}

/// Each sign that stands alone in a prompt's last line, as in "Type + to roll".
pub fn signs(prompt: &str) -> Vec<String> {
    let line = plain(last_lines(prompt, 1));
    let bare = line
        .split_whitespace()
        .map(|word| word.trim_matches(['\'', '"', '(', ')', '[', ']', ',']));
    let is_sign =
        |word: &&str| word.chars().count() == 1 && !word.chars().any(char::is_alphanumeric);
    distinct(bare.filter(is_sign).map(str::to_owned))
}

pub fn distinct(answers: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    answers
        .into_iter()
        .filter(|answer| seen.insert(answer.clone()))
        .collect()
}
