//! The answers that might name a victim, and the menu that their results add up to.

use super::attack::{AttackResult, VictimAnswer};
use crate::base::text::pattern;
use crate::drive::console::observe::screen::{last_lines, plain};
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::options::{distinct, owned};
use crate::games::Seat;

/// The players' names are sought in the last screenful.
const LINES_WITH_NAMES: usize = 40;
/// One for each opponent at the largest table.
const MENU_LETTERS: [&str; 5] = ["a", "b", "c", "d", "e"];
/// Answers up to this length are keys such as "2", "b" or "yes", whose order is that of the program's
/// menu. The alphabetical order of longer ones, which are names, means nothing.
const LONGEST_KEY: usize = 3;

/// The answer that attacks one seat.
#[derive(Clone, PartialEq)]
pub struct MenuEntry {
    pub seat: Seat,
    pub answer: VictimAnswer,
}

/// Every number that a seat may have. Most programs count from 1.
pub fn seat_numbers(players: usize) -> Vec<VictimAnswer> {
    let numbers = (1..=players).chain([0]);
    numbers.map(VictimAnswer::one_line).collect()
}

/// For the waiting prompt: yes to each victim in turn, and whatever may be a victim's name or letter.
pub fn word_answers(operator: &Operator, players: usize) -> Vec<VictimAnswer> {
    let prompt = operator.terminal.prompt_text();
    let mut answers = Vec::new();
    let options = operator.guesser.options(prompt);
    if options.iter().any(|option| option.starts_with(['y', 'Y'])) {
        for (yes, no) in [("y", "n"), ("yes", "no")] {
            for declined in 0..players - 1 {
                let mut lines = vec![no.to_owned(); declined];
                lines.push(yes.to_owned());
                answers.push(VictimAnswer { lines });
            }
        }
    }

    let screen = plain(last_lines(operator.terminal.screen(), LINES_WITH_NAMES));
    let capitalised = pattern!(r"\p{Lu}\w+(?: \p{Lu}\w*| \d)?").find_iter(&screen);
    let mut names = operator.guesser.choices(prompt);
    names.extend(capitalised.map(|name| name.as_str().to_owned()));
    names.extend(owned(&MENU_LETTERS));
    let mut names = distinct(names);
    // A program that reads one key takes the first letter of a name, and leaves the rest for its next prompt.
    names.sort_by_key(|name| name.len() > 1);
    answers.extend(names.into_iter().map(VictimAnswer::one_line));
    answers
}

/// One answer for each of these opponents that some answer has hit.
///
/// An answer that is no option may fall to a default victim, so that both "2" and "0" hit seat 1. Of
/// several such answers, the one is taken that comes nearest to numbering the seats in order.
pub fn menu_from(results: &[AttackResult], opponents: &[Seat]) -> Vec<MenuEntry> {
    // How much larger the number that was typed is than the seat that was hit.
    let offset = |result: &AttackResult| Some(result.answer.number()? - result.loser()? as i64);
    let is_unique = |result: &&AttackResult| {
        let alike = results
            .iter()
            .filter(|other| other.has_same_effect_as(result));
        alike.count() == 1
    };
    let usual_offset = results.iter().find(is_unique).and_then(offset).unwrap_or(0);
    let oddness = |result: &&AttackResult| {
        let distance = offset(result)?.abs_diff(usual_offset);
        Some((distance, result.answer.number() == Some(0)))
    };

    let mut menu = Vec::new();
    for &seat in opponents {
        let hits = results.iter().filter(|result| result.loser() == Some(seat));
        if let Some(best) = hits.min_by_key(oddness) {
            let answer = best.answer.clone();
            menu.push(MenuEntry { seat, answer });
        }
    }
    let mut all_lines = menu.iter().flat_map(|entry| &entry.answer.lines);
    if all_lines.all(|line| line.len() <= LONGEST_KEY) {
        menu.sort_by_key(|entry| (entry.answer.lines.len(), entry.answer.clone()));
    }
    menu
}
