//! The names of the faces, as programs print them and as reports do.

use crate::base::text::{capitalised, join};
use crate::games::cthulhu::{EYE, Effect, INFO};
use crate::games::dice::FaceIndex;

/// The face that a word in lower case names, allowing for the usual misspellings.
pub fn face_named(word: &str) -> Option<FaceIndex> {
    let has_stem = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    if has_stem(&["yello", "yelo"]) {
        Some(Effect::YellowSign.face())
    } else if has_stem(&["tent"]) {
        Some(Effect::Tentacle.face())
    } else if has_stem(&["elder"]) {
        Some(Effect::ElderSign.face())
    } else if has_stem(&["cth", "cht", "kth", "ctu"]) {
        Some(Effect::Cthulhu.face())
    } else if word == "eye" {
        Some(EYE)
    } else {
        None
    }
}

/// A face's name in a report, such as "Yellow Sign".
pub fn face_name(face: FaceIndex) -> String {
    join(INFO.die.word(face).split('_').map(capitalised), " ")
}
