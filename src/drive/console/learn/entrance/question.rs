//! One question of a program's setup, and the other answers that it might take.

use crate::drive::console::observe::run::StackId;
use crate::drive::console::observe::screen::{has_stem, last_line, words};
use crate::drive::console::operator::guesses::{ANY_NAME, NAMES};
use crate::drive::console::operator::options::offered;

/// What may stand between names that are typed in one line.
pub const NAME_SEPARATORS: [&str; 2] = [",", " "];

#[derive(Clone)]
pub struct SetupQuestion {
    pub prompt: StackId,
    /// The question, with any menu above it.
    pub text: String,
    /// One for each time that the question is asked, and never none. The last serves for all later times.
    pub answers: Vec<String>,
}

impl SetupQuestion {
    /// What to type after this many earlier visits. `None` once the last answer has been given for
    /// more players than there are names, since it must then be being refused.
    pub fn answer(&self, earlier_visits: usize) -> Option<&str> {
        if earlier_visits >= self.answers.len() + NAMES.len() {
            return None;
        }
        let own = self.answers.get(earlier_visits).map(String::as_str);
        Some(own.unwrap_or(self.last_answer()))
    }

    fn last_answer(&self) -> &str {
        &self.answers[self.answers.len() - 1]
    }

    /// The last answer, if it is a number.
    pub fn number(&self) -> Option<i64> {
        self.last_answer().parse().ok()
    }

    pub fn starts_with_a_name(&self) -> bool {
        self.answers[0] == ANY_NAME
    }

    /// What stands between the names, if the answer is several names in one line.
    fn name_separator(&self) -> Option<&'static str> {
        NAME_SEPARATORS.into_iter().find(|separator| {
            let parts: Vec<&str> = self.last_answer().split(separator).collect();
            parts.len() > 1 && parts.iter().all(|part| NAMES.contains(part))
        })
    }

    /// Whether a guess that is no name was taken here, though the question may have asked for a name.
    pub fn may_want_names(&self) -> bool {
        let is_always = |wanted: &str| self.answers.iter().all(|answer| answer == wanted);
        !is_always(ANY_NAME) && !is_always("") && self.name_separator().is_none()
    }

    /// This many names, and then the last answer, which may be the word that closes a list of names.
    pub fn closed_list_of_names(&self, names: usize) -> Vec<String> {
        self.closed_list(ANY_NAME, names)
    }

    fn closed_list(&self, item: &str, count: usize) -> Vec<String> {
        let mut answers = vec![item.to_owned(); count];
        answers.push(self.last_answer().to_owned());
        answers
    }

    /// The answers that might seat `more` players more, or fewer if that is negative.
    pub fn resized(&self, more: i64) -> Option<Vec<String>> {
        let new_count = |count: usize| usize::try_from(count as i64 + more).ok();
        if let Some(separator) = self.name_separator() {
            let count = new_count(self.last_answer().split(separator).count())?;
            return Some(vec![NAMES.get(..count)?.join(separator)]);
        }
        if let Some(number) = self.number()
            && !self.starts_with_a_name()
        {
            let wanted = number + more;
            let is_option = wanted >= 0 && self.largest_option().is_none_or(|most| wanted <= most);
            return is_option.then(|| vec![wanted.to_string()]);
        }
        // One name at a time, until a word that closes the list.
        let (closing_word, names) = self.answers.split_last()?;
        let name = names.first().filter(|&name| name != closing_word)?;
        Some(self.closed_list(name, new_count(names.len())?))
    }

    /// The end of the range that the question gives, as in "How many players (2-4)?".
    fn largest_option(&self) -> Option<i64> {
        let words = words(last_line(&self.text));
        let numbers: Vec<i64> = words.iter().filter_map(|word| word.parse().ok()).collect();
        numbers.iter().copied().max().filter(|_| numbers.len() > 1)
    }

    pub fn speaks_of_players(&self) -> bool {
        has_stem(&words(last_line(&self.text)), &["play", "oppon", "people"])
    }

    /// Whether the answer is a number, and is not just the key of an entry in a menu.
    pub fn asks_for_a_count(&self) -> bool {
        let is_menu = || offered(&self.text).contains(&"1".to_owned()) && !self.speaks_of_players();
        self.number().is_some() && !is_menu()
    }
}
