//! Learns what a program calls its players. It needs no experiment of its own: a name is a label that
//! stands by one seat's rolls or total, and by no other seat's. The names are used throughout the
//! report, and the `--explain` topic `rolls` lists them.

use std::collections::BTreeSet;

use regex::Match;

use super::sets::{common_to_all, only, unique_to_each};
use super::standings::Standings;
use crate::base::text::{join, pattern};
use crate::drive::console::observe::screen::{labels, last_line, plain};
use crate::drive::console::operator::guesses::NAMES;
use crate::games::{Names, Seat};

/// For each seat, the [`labels`] that stand for it alone.
pub type SeatLabels = Vec<BTreeSet<String>>;

/// The two lines that are likeliest to say whose roll it is.
#[derive(Debug, Clone)]
pub struct Heading {
    /// The last line before the first die of the roll.
    before: String,
    /// The line that shows the roll.
    with_roll: String,
}

impl Heading {
    /// `first_die` and `last_die` are the lengths that the screen had at those draws.
    pub fn at(screen: &str, first_die: usize, last_die: usize) -> Self {
        let with_roll = line_with_roll(screen, last_die).unwrap_or_default();
        Self {
            before: last_line(&screen[..first_die]).to_owned(),
            with_roll: with_roll.to_owned(),
        }
    }
}

/// The line that shows a roll, with any part of it that was printed before the last die was drawn.
pub fn line_with_roll(screen: &str, last_die: usize) -> Option<&str> {
    let start = screen[..last_die].rfind('\n').map_or(0, |end| end + 1);
    screen[start..].lines().find(|line| !line.trim().is_empty())
}

/// The labels that head every roll of one seat.
pub fn in_headings(headings: &[(Seat, Heading)], players: usize) -> SeatLabels {
    let labels_in = |line: fn(&Heading) -> &str| {
        let in_every_heading = |seat: Seat| {
            let own = headings.iter().filter(|(roller, _)| *roller == seat);
            common_to_all(own.map(|(_, heading)| labels(line(heading))))
        };
        let by_seat: SeatLabels = (0..players).map(in_every_heading).collect();
        unique_to_each(&by_seat)
    };
    // The line before a roll may be the previous player's, so it is only the second choice. One
    // seat without a name does no harm, since it is the seat that is left.
    let with_roll = labels_in(|heading| &heading.with_roll);
    let unnamed_seats = with_roll.iter().filter(|own| own.is_empty()).count();
    if unnamed_seats <= 1 {
        with_roll
    } else {
        labels_in(|heading| &heading.before)
    }
}

/// The labels that stand beside one seat's total.
pub fn beside_totals(standings: &Standings) -> SeatLabels {
    let captions = &standings.captions;
    let labels_of = |caption: &Option<String>| labels(caption.as_deref().unwrap_or_default());
    let by_seat: SeatLabels = captions.iter().map(labels_of).collect();
    let mut names = unique_to_each(&by_seat);
    // In "Chips: 18 22", the word stands beside the first total and is nobody's name. Such a list
    // is known by the total that has no label.
    let mut seats = captions.iter().zip(&names);
    if seats.any(|(caption, own)| caption.is_some() && own.is_empty()) {
        names.fill(BTreeSet::new());
    }
    names
}

/// Whether `label` is among `labels`, perhaps in another form: "player 2" and "p 2" are one player.
pub fn is_among(label: &str, labels: &BTreeSet<String>) -> bool {
    fn number_in(label: &str) -> Option<&str> {
        label.split_once(' ').map(|(_, number)| number)
    }
    let number = number_in(label);
    labels.iter().any(|other| {
        let has_same_number = number.is_some() && number == number_in(other);
        let has_same_initial = label.chars().next() == other.chars().next();
        label == other || (has_same_number && has_same_initial)
    })
}

/// The seat that a line names, if it names exactly one.
pub fn named_in(line: &str, names: &SeatLabels) -> Option<Seat> {
    let in_line = labels(line);
    let is_named = |&seat: &Seat| names[seat].iter().any(|name| is_among(name, &in_line));
    only((0..names.len()).filter(is_named))
}

/// The names for a report, as `screen` spells them. `None` unless every seat has a name.
pub fn spelt(beside_totals: &SeatLabels, in_headings: &SeatLabels, screen: &str) -> Option<Names> {
    let screen = plain(screen);
    let mut names = Vec::new();
    for (beside_total, in_heading) in beside_totals.iter().zip(in_headings) {
        let name = best_name(beside_total, in_heading, &screen)?;
        // Without quotes, "You rolls" would read as a slip of the report's own.
        let is_you = name.to_lowercase().starts_with("you") && name.len() <= "your".len();
        names.push(if is_you { "\"You\"".to_owned() } else { name });
    }
    Some(Names(names))
}

/// How much a label looks like a player's name. Each field outweighs all the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NameRank {
    is_capitalised_and_in_both_places: bool,
    is_beside_total: bool,
    /// It is a name that replay typed, a word with a number, or "you".
    has_form_of_name: bool,
    is_capitalised: bool,
}

fn best_name(
    beside_total: &BTreeSet<String>,
    in_heading: &BTreeSet<String>,
    screen: &str,
) -> Option<String> {
    let mut ranked = Vec::new();
    for label in beside_total.union(in_heading) {
        let Some(spelling) = spelling(label, screen) else {
            continue;
        };
        let is_beside_total = beside_total.contains(label);
        let is_in_both_places = is_beside_total && is_among(label, in_heading);
        let has_form_of_name =
            NAMES.contains(&spelling.as_str()) || label.contains(' ') || label == "you";
        let is_capitalised = spelling.starts_with(char::is_uppercase);
        if is_in_both_places || has_form_of_name || is_capitalised {
            let rank = NameRank {
                is_capitalised_and_in_both_places: is_capitalised && is_in_both_places,
                is_beside_total,
                has_form_of_name,
                is_capitalised,
            };
            ranked.push((rank, spelling));
        }
    }
    let best = ranked.into_iter().max_by_key(|(rank, _)| *rank);
    best.map(|(_, spelling)| spelling)
}

/// A label as the screen spells it, with a capital if it ever has one. A single letter takes the
/// title before it, so "a" becomes "Bot A".
fn spelling(label: &str, screen: &str) -> Option<String> {
    let words: Vec<Match> = pattern!(r"\p{L}+|[0-9]+").find_iter(screen).collect();
    let parts: Vec<&str> = label.split(' ').collect();
    let is_label_at = |&index: &usize| {
        let here = words[index..].iter().take(parts.len());
        here.map(|word| word.as_str().to_lowercase())
            .eq(parts.iter().copied())
    };
    let is_capitalised = |word: Match| word.as_str().starts_with(char::is_uppercase);
    let is_letter = label.chars().count() == 1;
    let title_before = |index: usize| {
        let before = *words[..index].last()?;
        let gap = &screen[before.end()..words[index].start()];
        let is_title = is_letter && is_capitalised(before) && before.len() > 1 && gap == " ";
        is_title.then_some(before)
    };

    let best = (0..words.len())
        .filter(is_label_at)
        .min_by_key(|&index| (title_before(index).is_none(), !is_capitalised(words[index])))?;
    let start = title_before(best).unwrap_or(words[best]).start();
    let end = words[best + parts.len() - 1].end();
    Some(join(screen[start..end].split_whitespace(), " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(line: fn(i32, i32) -> String) -> Option<Vec<String>> {
        let beside = beside_totals(&Standings::printed_as(line));
        Some(spelt(&beside, &vec![BTreeSet::new(); 2], &line(20, 20))?.0)
    }

    #[test]
    fn players_are_called_what_stands_beside_their_totals() {
        assert_eq!(
            names(|a, b| format!("P1 = {a}  P2 = {b}\n")).unwrap(),
            ["P1", "P2"]
        );
        assert_eq!(
            names(|a, b| format!("Bot A has {a}\nBot B has {b}\n")).unwrap(),
            ["Bot A", "Bot B"]
        );
        assert_eq!(
            names(|a, b| format!("You have {a}, and Rex has {b}\n")).unwrap(),
            ["\"You\"", "Rex"]
        );
        assert_eq!(names(|a, b| format!("[{a}, {b}]\n")), None);
    }
}
