//! Which face each number of a Cthulhu die is: by what it does, how often it comes, and what the
//! program calls it. Any two of these outweigh the third, so that no mistake is explained away.

use super::faces::{Shape, face_named};
use crate::drive::console::learn::numbers::{Class, Die};
use crate::drive::console::observe::screen::words;
use crate::drive::observed::SHARE_TOLERANCE;
use crate::games::House;
use crate::games::cthulhu::{EYE, Effect};
use crate::games::dice::FaceIndex;

const CTHULHU: FaceIndex = Effect::Cthulhu.face();
// The weight of each sign that a class of numbers is a certain face. A name counts for a little more
// than an effect: a face that is called one thing and does another is the program's mistake.
const NAMED: u32 = 7;
const ACTS: u32 = 6;
const ASKS_OR_DRAWS: u32 = 5;
const AS_COMMON: u32 = 4;
const DOES_NOTHING: u32 = 4;
const AS_ON_FIRST_DIE: u32 = 3;

/// What came of giving a die one number.
#[derive(Clone, PartialEq)]
pub struct Trial {
    pub shape: Shape,
    /// The prompts and other draws that come before the totals move.
    pub stops: usize,
    /// The faces whose names are printed meanwhile, in order.
    pub named: Vec<FaceIndex>,
    /// Whether "elder" is printed with a word other than "sign", and so may be about something else.
    pub is_name_loose: bool,
    /// Whether the program only drew again, without a word.
    pub is_silent_redraw: bool,
}

impl Trial {
    pub fn of(shape: Shape, stops: usize, text: &str) -> Self {
        let words = words(text);
        let mut named: Vec<FaceIndex> = Vec::new();
        for face in words.iter().filter_map(|word| face_named(word)) {
            named.extend((!named.contains(&face)).then_some(face));
        }
        let is_in_full = words.join("").contains("eldersign");
        Self {
            shape,
            stops,
            is_name_loose: named.contains(&Effect::ElderSign.face()) && !is_in_full,
            named,
            is_silent_redraw: false,
        }
    }
}

/// Each class's face, and whether that is in doubt. It is if the effects alone make a lawful die,
/// and only a loose name speaks against that.
pub fn read_faces(
    classes: &[Class<Trial>],
    house: House,
    first_die: Option<&Die>,
) -> (Vec<Option<FaceIndex>>, bool) {
    let by_all_signs = assign(classes, &names(classes), house, first_die);
    let by_effects = assign(classes, &vec![None; classes.len()], house, first_die);
    let is_disputed = |class: &usize| by_all_signs[*class] != by_effects[*class];
    let is_loose = |class: usize| {
        classes[class].effect.is_name_loose && classes[class].effect.shape == Shape::AllLose
    };
    match (0..classes.len()).filter(is_disputed).any(is_loose) {
        true => (by_effects, true),
        false => (by_all_signs, false),
    }
}

/// The face that the program calls each class. Any text may mention Cthulhu, who takes the tokens,
/// so a later name counts before his, unless that tells fewer faces apart.
pub fn names(classes: &[Class<Trial>]) -> Vec<Option<FaceIndex>> {
    let is_telling = |face: &FaceIndex| {
        !classes
            .iter()
            .all(|class| class.effect.named.contains(face))
    };
    let read = |is_preferred: fn(&FaceIndex) -> bool| -> Vec<Option<FaceIndex>> {
        let name = |class: &Class<Trial>| {
            let telling = || class.effect.named.iter().copied().filter(is_telling);
            telling().find(is_preferred).or(telling().next())
        };
        let names: Vec<_> = classes.iter().map(name).collect();
        let is_ambiguous = names.iter().filter(|&&name| name == Some(CTHULHU)).count() > 1;
        names
            .into_iter()
            .map(|name| name.filter(|&face| face != CTHULHU || !is_ambiguous))
            .collect()
    };
    let faces_in = |names: &[Option<FaceIndex>]| {
        (0..=EYE)
            .filter(|&face| names.contains(&Some(face)))
            .count()
    };
    let (usual, first) = (read(|&face| face != CTHULHU), read(|_| true));
    if faces_in(&first) > faces_in(&usual) {
        first
    } else {
        usual
    }
}

/// Each class's face. The surest match is made first, and a face is matched once before any twice.
pub fn assign(
    classes: &[Class<Trial>],
    names: &[Option<FaceIndex>],
    house: House,
    first_die: Option<&Die>,
) -> Vec<Option<FaceIndex>> {
    let fewest_stops = classes
        .iter()
        .map(|class| class.effect.stops)
        .min()
        .unwrap_or(0);
    let sides: f64 = house.sides.iter().copied().map(f64::from).sum();
    let signs = |class: usize, face: FaceIndex| {
        let Trial { shape, stops, .. } = classes[class].effect;
        let acts = match Effect::of(face) {
            Some(effect) if Shape::OF_EFFECTS[effect as usize] == shape => {
                ACTS - u32::from(stops > fewest_stops)
            }
            None if stops > fewest_stops => ASKS_OR_DRAWS,
            None if shape == Shape::Nothing => DOES_NOTHING,
            _ => 0,
        };
        acts + if names[class] == Some(face) { NAMED } else { 0 }
    };
    let weight = |&(class, face): &(usize, FaceIndex)| {
        let share = f64::from(house.sides[usize::from(face)]) / sides;
        let is_as_common = (classes[class].share - share).abs() <= SHARE_TOLERANCE;
        let is_as_before =
            first_die.is_some_and(|die| die.numbers[usize::from(face)] == classes[class].numbers);
        signs(class, face)
            + AS_COMMON * u32::from(is_as_common)
            + AS_ON_FIRST_DIE * u32::from(is_as_before)
    };
    let mut pairs: Vec<(usize, FaceIndex)> = (0..classes.len())
        .flat_map(|class| (0..=EYE).map(move |face| (class, face)))
        .collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse(weight(pair)));
    let mut faces = vec![None; classes.len()];
    for &(class, face) in pairs.iter().filter(|pair| weight(pair) > 0) {
        if faces[class].is_none() && !faces.contains(&Some(face)) {
            faces[class] = Some(face);
        }
    }
    for &(class, face) in pairs
        .iter()
        .filter(|&&(class, face)| signs(class, face) >= ACTS)
    {
        faces[class].get_or_insert(face);
    }
    faces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cthulhu::INFO;

    /// A die whose two rarest faces gain a token and take one from all, with these words.
    fn read(gains: &str, all_lose: &str) -> (Vec<Option<FaceIndex>>, bool) {
        let sides = [
            (Shape::Loss, "Yellow Sign", 5.0),
            (Shape::Transfer, "Tentacle", 4.0),
            (Shape::Gain, gains, 1.0),
            (Shape::AllLose, all_lose, 1.0),
            (Shape::Nothing, "Eye", 1.0),
        ];
        let class = |(shape, text, sides): (Shape, &str, f64)| Class {
            spread: Default::default(),
            effect: Trial::of(shape, 0, text),
            numbers: vec![0],
            share: sides / 12.0,
        };
        read_faces(&sides.map(class), INFO.house, None)
    }

    #[test]
    fn names_overrule_effects_only_when_they_are_plain() {
        let as_dealt = [0, 1, 2, 3, 4].map(Some).to_vec();
        assert_eq!(
            read("Elder Sign: a token from Cthulhu", "Cthulhu"),
            (as_dealt.clone(), false)
        );
        assert_eq!(read("a star", "a monster"), (as_dealt.clone(), false));
        assert_eq!(
            read("Cthulhu", "Elder Sign"),
            ([0, 1, 3, 2, 4].map(Some).to_vec(), false)
        );
        assert_eq!(
            read("a star against Cthulhu", "the Elder God"),
            (as_dealt, true)
        );
    }
}
