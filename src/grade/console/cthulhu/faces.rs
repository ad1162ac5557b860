//! The names of the faces in a program's output.

use std::collections::HashSet;
use std::ops::Range;

use crate::dice::FaceIndex;
use crate::games::cthulhu::{EYE, Effect};
use crate::grade::console::reading::words::{self, pattern};
use crate::grade::console::tape::Tape;

const CTHULHU: FaceIndex = Effect::Cthulhu.face();

pattern!(
    FACE = r"(?:\b|_)(?:(yell?ow)([ _-]?si[gn]{2})?|(tent[aie]c(?:le|al|el)s?)|(elder)([ _-]?si[gn]{2})?|([ck]h?u?th?u?[lh]+u)|(eye))(?:\b|_)"
);
pattern!(AS_A_PLAYER = r"\b(to|from|for|by|feeds?) (great )?$");
pattern!(
    HAS_OR_TAKES = r"^('s|\W*\d| (has|holds|now|is holding|hoards|takes|gets|gains|wins|dice)\b)"
);

/// Every name of a face in a text. With `strict`, a sign needs both its words, since "Elder" and
/// "Yellow" also turn up in names.
pub fn mentions(text: &str, strict: bool) -> Vec<(Range<usize>, FaceIndex)> {
    let named = FACE.captures_iter(text).filter_map(|found| {
        let has = |group| found.get(group).is_some();
        let face = [1, 3, 4, 6, 7].into_iter().position(has)? as FaceIndex;
        let partial = has(1) && !has(2) || has(4) && !has(5);
        (!(strict && partial)).then(|| (found.get_match().range(), face))
    });
    named.collect()
}

pub fn lists_the_faces(text: &str) -> bool {
    mentions(text, false)
        .into_iter()
        .map(|(_, face)| face)
        .filter(|&face| face != EYE)
        .collect::<HashSet<_>>()
        .len()
        >= 3
}

/// The face that a text opens by announcing. Cthulhu is also a player, so it yields to any other;
/// and `after_eye`, the Eye yields too, as in "the Eye becomes a Tentacle".
pub fn announced(text: &str, strict: bool, after_eye: bool) -> Option<FaceIndex> {
    let mut as_player = None;
    for (place, (_, line)) in words::lines(text)
        .filter(|(_, line)| !line.trim().is_empty())
        .enumerate()
    {
        if lists_the_faces(line) {
            return Some(EYE);
        }
        let mut named = mentions(line, strict);
        named.retain(|(range, face)| {
            *face != CTHULHU || !AS_A_PLAYER.is_match(&line[..range.start])
        });
        let acts = |(range, face): &(Range<usize>, FaceIndex)| {
            *face == CTHULHU && HAS_OR_TAKES.is_match(&line[range.end..])
        };
        as_player = as_player.or((place == 0 && named.iter().any(acts)).then_some(CTHULHU));
        let yields = |face: &FaceIndex| match *face {
            EYE if after_eye => 2,
            CTHULHU => 1,
            _ => 0,
        };
        if let Some(face) = named
            .iter()
            .filter(|named| !acts(named))
            .map(|named| named.1)
            .min_by_key(yields)
        {
            return Some(face);
        }
    }
    as_player
}

/// Whether a draw comes straight after one that showed the Eye, or nothing.
pub fn follows_an_eye(tape: &Tape, act: usize) -> bool {
    let before = act
        .checked_sub(1)
        .filter(|&before| tape.acts[before].line().is_none());
    before.is_some_and(|before| {
        announced(tape.after(before), false, false).is_none_or(|face| face == EYE)
            && tape.after(before).lines().count() <= 2
    })
}
