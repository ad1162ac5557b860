//! The few words for winning and losing that are recognised, in English and some other languages.
//! They never convict by themselves.

use std::collections::BTreeSet;

use crate::base::text::pattern;
use crate::drive::console::observe::screen::{labels, last_line, words};
use crate::games::Seat;

/// The seat that a program is taken to mean by "you".
const HUMAN: Seat = 0;

pub fn says_won(text: &str) -> bool {
    pattern!(r"(?i)\b(?:wins?|won|winners?|champ\w*|victor\w*|gan[aó]\w*|gagn\w*|gewinn\w*|sieg\w*|vinc\w*|venc\w*)\b")
        .is_match(text)
}

/// Whether a text has a negation or a word for losing, so that a name in it may be a loser's.
pub fn says_lost(text: &str) -> bool {
    // "Over" is meant to catch "wins over Bo".
    let text = text.to_lowercase().replace("game over", "");
    pattern!(r"(?i)n['’]t\b|\b(?:not|no|nobody|nothing|never|los[et]\w*|beat\w*|defeat\w*|luck|sorry|over|against|perd\w*|pierd\w*|verl\w*)\b")
        .is_match(&text)
}

pub fn says_tie(text: &str) -> bool {
    pattern!(r"(?i)\b(?:tie|draw)\b").is_match(text)
}

pub fn says_nobody_won(text: &str) -> bool {
    pattern!(r"(?i)\b(?:no winner|(?:nobody|no one) (?:wins|won))\b").is_match(text)
}

/// Whether an ending reads as if the player with this seat and these names had lost.
pub fn says_seat_lost(text: &str, seat: Seat, names: &BTreeSet<String>) -> bool {
    if seat == HUMAN && pattern!(r"(?i)\b(?:you los[et]|better luck)\b").is_match(text) {
        return true;
    }
    // In "Ann loses to Bo", the loser comes before the verb.
    let mut before_verbs = pattern!(r"(?i)([^.!?;,\n]*)\blos(?:es?|t)\b").captures_iter(text);
    !says_won(text) && before_verbs.any(|before| !names.is_disjoint(&labels(&before[1])))
}

/// Whether an ending closes with "Game over", and has no word for winning.
pub fn is_bare_game_over(text: &str) -> bool {
    !says_won(text) && words(last_line(text)) == ["game", "over"]
}

/// The labels in the clauses that say that someone has won.
pub fn labels_called_winner(lines: &[&str]) -> BTreeSet<String> {
    lines
        .iter()
        .flat_map(|line| pattern!(r"[.!?;,]+ ").split(line))
        .filter(|clause| says_won(clause) && !says_lost(clause))
        .flat_map(labels)
        .collect()
}
