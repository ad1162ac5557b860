//! Reads `dice`, where each entry is a face or a group of faces.

use super::fields::FieldReader;
use super::raw::RawList;
use super::words::meant_as_list;
use crate::base::error::Error;
use crate::base::text::{quoted, unknown};
use crate::base::yaml::OneOrList;
use crate::games::dice::FaceIndex;
use crate::games::{GameInfo, HouseRules};

#[derive(Default)]
pub struct ForcedDice {
    pub faces: Vec<FaceIndex>,
    /// Grouping means nothing to the game. It is kept so that an error can point at a face.
    pub faces_per_entry: Vec<usize>,
}

pub fn read(
    reader: &FieldReader,
    entries: Vec<RawList>,
    house: HouseRules,
) -> Result<ForcedDice, Error> {
    let read_face = |word: &str| face(reader.info, house, word);
    let mut dice = ForcedDice::default();
    for (index, entry) in entries.into_iter().enumerate() {
        let error_here = |reason| reader.error_at_item(&["dice"], index, reason);
        match &entry {
            OneOrList::One(word) => {
                dice.faces.push(read_face(word).map_err(error_here)?);
                dice.faces_per_entry.push(1);
            }
            OneOrList::List(words) if !words.is_empty() => {
                dice.faces_per_entry.push(words.len());
                let faces = reader.list(&["dice", &index.to_string()], entry, read_face)?;
                dice.faces.extend(faces.unwrap_or_default());
            }
            _ => return Err(error_here("this entry has no face".to_owned())),
        }
    }
    Ok(dice)
}

fn face(info: &GameInfo, house: HouseRules, word: &str) -> Result<FaceIndex, String> {
    let die = info.die;
    let Some(face) = die.face(word) else {
        let advice = meant_as_list(word, |part| die.face(part).is_some());
        return Err(advice.unwrap_or_else(|| unknown("face", word, die.faces.iter().copied())));
    };
    if house.sides[usize::from(face)] == 0 {
        let word = quoted(word);
        return Err(format!(
            "{word} cannot come up, since `sides` gives it no side"
        ));
    }
    Ok(face)
}
