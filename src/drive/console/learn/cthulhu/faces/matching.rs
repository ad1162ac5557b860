//! Says which face each class of numbers is: by what it does, by how often it comes, and by what the
//! program calls it. Any two of these outweigh the third, so that no mistake is explained away.
//!
//! Numbers that come 5 times in 12 and print "Yellow Sign" are the Yellow Sign, even if they move
//! the tokens as a Tentacle would. The program is then judged for a wrong Yellow Sign.

use std::cmp::Reverse;

use super::movement::TokenMovement;
use super::names::face_named;
use crate::drive::console::learn::dice::{LearnedDie, NumberClass};
use crate::drive::console::learn::sets::without_repeats;
use crate::drive::console::observe::screen::words;
use crate::drive::observation::SHARE_TOLERANCE;
use crate::games::HouseRules;
use crate::games::cthulhu::{EYE, Effect};
use crate::games::dice::FaceIndex;

const CTHULHU: FaceIndex = Effect::Cthulhu.face();

// The weight of each piece of evidence that a class is a certain face. A name counts for a little more
// than a movement: a face that is called one thing and does another is the program's mistake.
const HAS_ITS_NAME: u32 = 7;
const HAS_ITS_MOVEMENT: u32 = 6;
/// The movement came only after a further stop, so it may be that of the face which an Eye became.
const HAS_ITS_MOVEMENT_LATE: u32 = 5;
const EYE_ASKS_OR_DRAWS: u32 = 5;
const EYE_DOES_NOTHING: u32 = 4;
const HAS_ITS_SHARE: u32 = 4;
const HAS_ITS_NUMBERS_ON_FIRST_DIE: u32 = 3;

/// What came of giving a die one number.
#[derive(Clone, PartialEq)]
pub struct NumberEffect {
    pub movement: TokenMovement,
    /// The prompts and other draws that came before the tokens moved.
    stops: usize,
    /// The faces whose names were printed meanwhile, in order.
    named: Vec<FaceIndex>,
    /// Whether "elder" was printed without "sign", and so may be about something else.
    says_only_elder: bool,
    /// Whether the program only drew again, and printed nothing.
    pub is_silent_redraw: bool,
}

pub type FaceClass = NumberClass<NumberEffect>;

pub struct MatchedFaces {
    /// The face of each class, or `None` for a class that is no face.
    pub faces: Vec<Option<FaceIndex>>,
    /// Whether the Elder Sign and Cthulhu may be the other way round.
    pub is_in_doubt: bool,
}

impl NumberEffect {
    pub fn new(movement: TokenMovement, stops: usize, printed: &str) -> Self {
        let words = words(printed);
        let named = without_repeats(words.iter().filter_map(|word| face_named(word)));
        let says_elder_sign = words.join("").contains("eldersign");
        Self {
            movement,
            stops,
            says_only_elder: named.contains(&Effect::ElderSign.face()) && !says_elder_sign,
            named,
            is_silent_redraw: false,
        }
    }
}

/// Matches the classes with faces. `first_die` is a die with the same range that was learned earlier.
///
/// A program may call Cthulhu "the Elder God". If only such a name speaks against what the movements
/// say, the movements are believed, and the match is in doubt.
pub fn match_faces(
    classes: &[FaceClass],
    house: HouseRules,
    first_die: Option<&LearnedDie>,
) -> MatchedFaces {
    let with_names = assign(classes, &printed_names(classes), house, first_die);
    let without_names = assign(classes, &vec![None; classes.len()], house, first_die);
    let is_in_doubt = classes.iter().enumerate().any(|(index, class)| {
        with_names[index] != without_names[index]
            && class.effect.says_only_elder
            && class.effect.movement == TokenMovement::AllLose
    });
    let faces = if is_in_doubt {
        without_names
    } else {
        with_names
    };
    MatchedFaces { faces, is_in_doubt }
}

/// The face that the program calls each class. Any text may mention Cthulhu, who takes the tokens,
/// so a later name counts before his, unless that tells fewer faces apart.
pub fn printed_names(classes: &[FaceClass]) -> Vec<Option<FaceIndex>> {
    let faces_told_apart = |names: &[Option<FaceIndex>]| {
        let named = (0..=EYE).filter(|&face| names.contains(&Some(face)));
        named.count()
    };
    let cthulhu_last = first_names(classes, |face| face != CTHULHU);
    let as_printed = first_names(classes, |_| true);
    if faces_told_apart(&as_printed) > faces_told_apart(&cthulhu_last) {
        as_printed
    } else {
        cthulhu_last
    }
}

/// For each class, the first preferred name that it prints, or else the first of any kind.
fn first_names(
    classes: &[FaceClass],
    is_preferred: fn(FaceIndex) -> bool,
) -> Vec<Option<FaceIndex>> {
    let is_always_printed = |face: &FaceIndex| {
        classes
            .iter()
            .all(|class| class.effect.named.contains(face))
    };
    let first_name = |class: &FaceClass| {
        let named = class.effect.named.iter().copied();
        let telling = named.filter(|face| !is_always_printed(face));
        telling.min_by_key(|&face| !is_preferred(face))
    };
    let mut names: Vec<Option<FaceIndex>> = classes.iter().map(first_name).collect();
    // If several classes mention only Cthulhu, he is there as the taker of tokens.
    if names.iter().filter(|&&name| name == Some(CTHULHU)).count() > 1 {
        for name in &mut names {
            name.take_if(|face| *face == CTHULHU);
        }
    }
    names
}

/// The evidence that one class is one face.
struct FaceEvidence {
    class: usize,
    face: FaceIndex,
    /// The weight of the class's name and behaviour.
    direct: u32,
    /// The same, with the weight of its share and its numbers.
    total: u32,
}

/// The face of each class, given the `names` that they print. The surest match is made first.
pub fn assign(
    classes: &[FaceClass],
    names: &[Option<FaceIndex>],
    house: HouseRules,
    first_die: Option<&LearnedDie>,
) -> Vec<Option<FaceIndex>> {
    let fewest_stops = classes.iter().map(|class| class.effect.stops).min();
    let mut evidence = Vec::new();
    for (index, class) in classes.iter().enumerate() {
        for face in 0..=EYE {
            let mut direct = weight_of_behaviour(&class.effect, face, fewest_stops.unwrap_or(0));
            if names[index] == Some(face) {
                direct += HAS_ITS_NAME;
            }
            evidence.push(FaceEvidence {
                class: index,
                face,
                direct,
                total: direct + weight_of_numbers(class, face, house, first_die),
            });
        }
    }
    evidence.sort_by_key(|one| Reverse(one.total));

    let mut faces = vec![None; classes.len()];
    for one in &evidence {
        if one.total > 0 && faces[one.class].is_none() && !faces.contains(&Some(one.face)) {
            faces[one.class] = Some(one.face);
        }
    }
    // A face may take a second class, but only on strong evidence.
    for one in &evidence {
        if one.direct >= HAS_ITS_MOVEMENT {
            faces[one.class].get_or_insert(one.face);
        }
    }
    faces
}

fn weight_of_behaviour(seen: &NumberEffect, face: FaceIndex, fewest_stops: usize) -> u32 {
    let has_extra_stop = seen.stops > fewest_stops;
    match Effect::of(face) {
        Some(effect) if seen.movement != TokenMovement::proper_to(effect) => 0,
        Some(_) if has_extra_stop => HAS_ITS_MOVEMENT_LATE,
        Some(_) => HAS_ITS_MOVEMENT,
        None if has_extra_stop => EYE_ASKS_OR_DRAWS,
        None if seen.movement == TokenMovement::Nothing => EYE_DOES_NOTHING,
        None => 0,
    }
}

fn weight_of_numbers(
    class: &FaceClass,
    face: FaceIndex,
    house: HouseRules,
    first_die: Option<&LearnedDie>,
) -> u32 {
    let face = usize::from(face);
    let all_sides: f64 = house.sides.iter().copied().map(f64::from).sum();
    let proper_share = f64::from(house.sides[face]) / all_sides;
    let mut weight = 0;
    if (class.share - proper_share).abs() <= SHARE_TOLERANCE {
        weight += HAS_ITS_SHARE;
    }
    if first_die.is_some_and(|die| die.numbers[face] == class.numbers) {
        weight += HAS_ITS_NUMBERS_ON_FIRST_DIE;
    }
    weight
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cthulhu::INFO;

    /// The faces of a die that prints these words when a player gains a token and when all lose
    /// one, and whether they are in doubt.
    fn read(gains: &str, all_lose: &str) -> (Vec<Option<FaceIndex>>, bool) {
        let class = |movement: TokenMovement, printed: &str, sides: f64| FaceClass {
            spread: Default::default(),
            effect: NumberEffect::new(movement, 0, printed),
            numbers: vec![0],
            share: sides / 12.0,
        };
        let classes = [
            class(TokenMovement::Loss, "Yellow Sign", 5.0),
            class(TokenMovement::Transfer, "Tentacle", 4.0),
            class(TokenMovement::Gain, gains, 1.0),
            class(TokenMovement::AllLose, all_lose, 1.0),
            class(TokenMovement::Nothing, "Eye", 1.0),
        ];
        let matched = match_faces(&classes, INFO.house, None);
        (matched.faces, matched.is_in_doubt)
    }

    #[test]
    fn names_overrule_effects_only_when_they_are_plain() {
        let in_order = [0, 1, 2, 3, 4].map(Some).to_vec();
        let swapped = [0, 1, 3, 2, 4].map(Some).to_vec();
        assert_eq!(
            read("Elder Sign: a token from Cthulhu", "Cthulhu"),
            (in_order.clone(), false)
        );
        assert_eq!(read("a star", "a monster"), (in_order.clone(), false));
        assert_eq!(read("Cthulhu", "Elder Sign"), (swapped, false));
        assert_eq!(
            read("a star against Cthulhu", "the Elder God"),
            (in_order, true)
        );
    }
}
