//! What a program calls its players: the words that go with one seat and with no other.

use std::collections::BTreeSet;

use super::guesses::NAMES;
use super::only;
use super::standings::Standings;
use crate::base::text::pattern;
use crate::drive::console::observe::screen::{common, contrast, labels, last_lines, plain};
use crate::games::{Names, Seat};

/// For each seat, the labels that stand for it alone.
pub type SeatLabels = Vec<BTreeSet<String>>;

/// The last line before a player's first die, and the first after that roll.
#[derive(Debug, Clone)]
pub struct Heading {
    pub before: String,
    pub after: String,
}

impl Heading {
    pub fn at(screen: &str, first_die: usize, last_die: usize) -> Self {
        let after = line_with_roll(screen, last_die);
        Self {
            before: last_lines(&screen[..first_die], 1).to_owned(),
            after: after.unwrap_or_default().to_owned(),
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
    let of_lines = |line: fn(&Heading) -> &str| {
        let always = |seat: Seat| {
            let own = headings.iter().filter(|(owner, _)| *owner == seat);
            common(own.map(|(_, heading)| labels(line(heading))))
        };
        contrast(&(0..players).map(always).collect::<Vec<_>>())
    };
    // The line before may be the last player's, so it counts only where the line after names nobody.
    let after = of_lines(|heading| &heading.after);
    match after.iter().filter(|own| own.is_empty()).count() {
        0 | 1 => after,
        _ => of_lines(|heading| &heading.before),
    }
}

/// The labels that stand beside one seat's total.
pub fn beside_totals(standings: &Standings) -> SeatLabels {
    let own =
        |caption: &Option<Vec<String>>| labels(&caption.clone().unwrap_or_default().join(" "));
    let mut labels = contrast(&standings.captions.iter().map(own).collect::<Vec<_>>());
    // The word before a list of totals stands beside the first, and is nobody's name.
    if standings
        .captions
        .iter()
        .zip(&labels)
        .any(|(caption, own)| caption.is_some() && own.is_empty())
    {
        labels.fill(BTreeSet::new());
    }
    labels
}

/// Whether two labels mean one player, as "player 2" and "p 2" do.
pub fn is_alike(one: &str, other: &str) -> bool {
    let number = |label: &str| label.split_once(' ').map(|(_, number)| number.to_owned());
    one == other
        || number(one).is_some()
            && number(one) == number(other)
            && one.chars().next() == other.chars().next()
}

/// The one seat that a line names.
pub fn named_in(line: &str, names: &SeatLabels) -> Option<Seat> {
    let found = labels(line);
    let is_named = |&seat: &Seat| {
        names[seat]
            .iter()
            .any(|own| found.iter().any(|it| is_alike(own, it)))
    };
    only((0..names.len()).filter(is_named))
}

/// The names for a report, as `screen` spells them. `None` unless every seat has one.
pub fn spelt(beside_totals: &SeatLabels, in_headings: &SeatLabels, screen: &str) -> Option<Names> {
    let screen = plain(screen);
    let name = |(beside, heading): (&BTreeSet<String>, &BTreeSet<String>)| {
        let spellings = beside.union(heading).filter_map(|label| {
            let spelling = spelling(label, &screen)?;
            let is_in_both = beside.contains(label) && heading.iter().any(|it| is_alike(label, it));
            let is_name =
                NAMES.contains(&spelling.as_str()) || label.contains(' ') || label == "you";
            let is_capital = spelling.starts_with(char::is_uppercase);
            let rank = (
                is_in_both && is_capital,
                beside.contains(label),
                is_name,
                is_capital,
            );
            (is_in_both || is_name || is_capital).then_some((rank, spelling))
        });
        let (_, best) = spellings.max_by_key(|(rank, _)| *rank)?;
        // "You rolls" would read as a slip of the report's own.
        Some(
            if best.to_lowercase().starts_with("you") && best.len() <= 4 {
                "\"You\"".to_owned()
            } else {
                best
            },
        )
    };
    let names: Option<Vec<String>> = beside_totals.iter().zip(in_headings).map(name).collect();
    names.map(Names)
}

/// A label as it is first printed, with the word before it if it is a single letter.
fn spelling(label: &str, screen: &str) -> Option<String> {
    let tokens: Vec<_> = pattern!(r"\p{L}+|[0-9]+").find_iter(screen).collect();
    let wanted: Vec<&str> = label.split(' ').collect();
    let is_here = |at: &usize| {
        let own = tokens[*at..]
            .iter()
            .map(|token| token.as_str().to_lowercase());
        own.take(wanted.len()).eq(wanted.iter().copied())
    };
    let is_capital = |at: usize| tokens[at].as_str().starts_with(char::is_uppercase);
    let has_title = |at: usize| {
        let is_title = |before: usize| {
            is_capital(before)
                && tokens[before].len() > 1
                && &screen[tokens[before].end()..tokens[at].start()] == " "
        };
        label.chars().count() == 1 && at.checked_sub(1).is_some_and(is_title)
    };
    let first = (0..tokens.len())
        .filter(is_here)
        .min_by_key(|&at| (!has_title(at), !is_capital(at)))?;
    let end = tokens[first + wanted.len() - 1].end();
    let spelling = &screen[tokens[first - usize::from(has_title(first))].start()..end];
    Some(spelling.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::super::standings::tests::standings;
    use super::*;

    fn names(line: fn(i32, i32) -> String) -> Option<Vec<String>> {
        let beside = beside_totals(&standings(line));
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
