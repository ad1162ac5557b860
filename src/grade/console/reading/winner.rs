//! Who a program says has won.

use super::roster::Roster;
use super::words::{self, pattern};
use crate::games::Seats;

pattern!(
    WINS = r"\b(wins?|won|winners?|victor(y|ious)?|champion|triumph(s|ant)?|prevails?|congrat\w*|survivor|hail|takes it|finishes first|(first|1st) place|takes the (game|match)|last \w+ (standing|sane|left))\b"
);
pattern!(OF_A_ROUND = r"\b(round|hand|roll|turn)\b");
pattern!(OF_THE_GAME = r"\b(game|match|after|in \d+|zanzibar|overall)\b");
pattern!(
    DENIED = r"\b(not|never|didn't|don't|can't|if|would|to win|nobody|no one|no winner|none)\b"
);
pattern!(YOU_LOSE = r"\b(lose|lost|mad|insane|soul|luck)\b");
pattern!(CTHULHU = r"\b[ck]h?u?th?u?[lh]+u\b");
pattern!(
    CTHULHU_AS_TITLE = r"\bcthulhu dice\b|\b(from|(tokens?|sanity|mind|one|lost) to|of|against|over|defeat\w*|surviv\w*|escap\w*|resist\w*) cthulhu\b"
);

/// Whether a text says that the game, and not some part of it, is won or over.
pub fn announces_the_end(text: &str) -> bool {
    pattern!(
        OVER = r"game over|game (has )?end|(wins|won)( the game)?\W*$|the winner|winner:|is victorious"
    );
    text.lines().any(|line| {
        OVER.is_match(line) && !DENIED.is_match(line) && !line.to_lowercase().contains("last")
    })
}

/// Whether the text that follows a game's last roll says that nobody has won, Cthulhu included.
pub fn calls_a_draw(text: &str) -> bool {
    pattern!(DRAW = r"\b(nobody|no one) (wins|won|has won)|\bno winner|\b(a|in a) (tie|draw)\b");
    let end = words::last_lines(text, 3);
    DRAW.is_match(end)
        && !end.lines().any(|line| {
            !line.contains(char::is_numeric)
                && CTHULHU.is_match(&CTHULHU_AS_TITLE.replace_all(line, ""))
        })
}

/// The winners named by the last announcement in the text that follows a game's last roll. No
/// seats means Cthulhu. `None` where the words leave any doubt.
pub fn winners(text: &str, roster: &Roster) -> Option<Seats> {
    let mut named: Option<Seats> = None;
    let sentences = words::lines(text).rev().flat_map(|(_, line)| {
        line.rsplit_terminator(['!', ';'])
            .flat_map(|part| part.rsplit(". "))
    });
    for sentence in sentences.filter(|sentence| sentence.contains(char::is_alphabetic)) {
        let announces = WINS.is_match(sentence)
            && !DENIED.is_match(sentence)
            && (!OF_A_ROUND.is_match(sentence) || OF_THE_GAME.is_match(sentence));
        if !announces {
            if named.is_some() { break } else { continue }
        }
        let seen = roster.seen_in(sentence);
        let by_name: Seats = seen
            .iter()
            .filter(|seen| !seen.as_you)
            .map(|seen| seen.seat)
            .collect();
        let cthulhu = CTHULHU.is_match(&CTHULHU_AS_TITLE.replace_all(sentence, ""));
        let you_lose = YOU_LOSE.is_match(sentence);
        let seats = if by_name.is_empty() && !you_lose {
            seen.iter().map(|seen| seen.seat).collect()
        } else {
            by_name
        };
        match (named, seats.is_empty(), cthulhu) {
            (None, true, true) => return Some(Seats::NONE),
            (None, false, true) => return None,
            (_, false, false) => {
                named = Some(
                    named
                        .unwrap_or_default()
                        .iter()
                        .chain(seats.iter())
                        .collect(),
                )
            }
            _ => {}
        }
    }
    named
}
