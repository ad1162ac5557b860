//! Which of two players holds which total. By their fortunes alone, a program that pays the higher
//! hand looks like a correct one with the players the other way round, so a second sign is needed.

use std::collections::BTreeSet;

use super::rollers::Rollers;
use crate::base::text::pattern;
use crate::drive::console::holdings::Holdings;
use crate::drive::console::screen::{common, contrast, labels, names_of_seats, plain};

/// The words that stand just before a seat's total on the screen, whenever it is shown.
fn beside_total(rollers: &Rollers, seat: usize) -> BTreeSet<String> {
    let telling = rollers
        .rounds
        .iter()
        .filter(|round| round.totals[0] != round.totals[1]);
    let before = telling.filter_map(|round| {
        let text = plain(&round.closing);
        let is_total = |number: &str, seat: usize| number == round.totals[seat].to_string();
        let numbers: Vec<_> = pattern!(r"\d+").find_iter(&text).collect();
        let own = numbers
            .iter()
            .rfind(|number| is_total(number.as_str(), seat))?
            .start();
        let other = numbers
            .iter()
            .rfind(|number| number.end() <= own && is_total(number.as_str(), 1 - seat));
        let line = text[..own].rfind('\n').map_or(0, |end| end + 1);
        Some(labels(
            &text[line.max(other.map_or(0, |other| other.end()))..own],
        ))
    });
    common(before)
}

/// "Player 1" may be "P1" in the standings.
fn last_word(label: &str) -> &str {
    label.rsplit(' ').next().unwrap_or(label)
}

/// Whether the rollers were matched with the wrong totals, which means that the chips go the wrong
/// way. `None` if there is no telling. `has_drawn` says that the leader may have been drawn by lot.
pub fn is_reversed(rollers: &Rollers, holdings: &Holdings, has_drawn: bool) -> Option<bool> {
    let of_rollers = names_of_seats(&rollers.headings, 2);
    let of_totals = contrast(&[0, 1].map(|seat| beside_total(rollers, seat)));
    let shared = |shift: usize| {
        (0..2)
            .map(|seat| {
                let others = &of_totals[(seat + shift) % 2];
                let is_shared = |name: &&String| {
                    others
                        .iter()
                        .any(|other| last_word(other) == last_word(name))
                };
                of_rollers[seat].iter().filter(is_shared).count()
            })
            .sum::<usize>()
    };
    let (straight, crossed) = (shared(0), shared(1));
    let leads_first = rollers.order[0] == 0;
    match () {
        () if straight > crossed => Some(false),
        () if crossed > 0 && straight == 0 && (has_drawn || !leads_first) => Some(true),
        () if leads_first || has_drawn => Some(false),
        () => (holdings.are_numbered() && !holdings.lie_in_a_frame()).then_some(true),
    }
}
