//! Which face each number of a Cthulhu die is: by what it does, how often it comes, and what the
//! program calls it. Any two of these outweigh the third, so that no mistake is explained away.

use std::rc::Rc;

use crate::drive::console::draws::{Class, Dice, Die, classes, without_rejected};
use crate::drive::console::lost::Lost;
use crate::drive::console::screen::{quote, words};
use crate::drive::console::terminal::Terminal;
use crate::drive::observed::{SHARE_TOLERANCE, Sides};
use crate::games::House;
use crate::games::cthulhu::{EYE, Effect};
use crate::games::dice::FaceIndex;
use crate::games::turn::Totals;
use crate::runner::{Draw, Ending, Wait};

pub const FACES: usize = 5;
const CTHULHU: FaceIndex = Effect::Cthulhu.face();
/// A program may roll attack and counterattack before it moves a token, and an Eye adds a third.
const MOST_ROLLS_TO_AN_EFFECT: usize = 3;

// The weight of each sign that a class of numbers is a certain face. A name counts for a little more
// than an effect: a face that is called one thing and does another is the program's mistake.
const NAMED: u32 = 7;
const ACTS: u32 = 6;
const ASKS_OR_DRAWS: u32 = 5;
const AS_COMMON: u32 = 4;
const DOES_NOTHING: u32 = 4;

/// How a roll moves the totals, whoever rolled it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Nothing,
    Loss,
    Transfer,
    Gain,
    AllLose,
    Breakdown,
}

impl Shape {
    pub const OF_EFFECTS: [Self; 4] = [Self::Loss, Self::Transfer, Self::Gain, Self::AllLose];

    pub fn of(changes: impl Iterator<Item = i64> + Clone) -> Self {
        let losers = changes.clone().filter(|&change| change < 0).count();
        match (losers, changes.clone().any(|change| change > 0)) {
            (0, false) => Self::Nothing,
            (0, true) => Self::Gain,
            (_, true) => Self::Transfer,
            // Sparing the roller is a common slip.
            _ if losers >= (changes.count() - 1).max(2) => Self::AllLose,
            _ => Self::Loss,
        }
    }

    pub fn since(before: &Totals, terminal: &Terminal) -> Self {
        match terminal.ending() {
            Some(ending) if *ending != Ending::Exited && terminal.totals == *before => {
                Self::Breakdown
            }
            _ => Self::of(
                terminal
                    .totals
                    .iter()
                    .zip(before)
                    .map(|(now, then)| i64::from(now - then)),
            ),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Doing {
    shape: Shape,
    /// The prompts and other draws that come before the totals move.
    stops: usize,
    /// The faces whose names are printed meanwhile, in order.
    named: Vec<FaceIndex>,
    /// Whether the program only drew again, without a word.
    is_silent_redraw: bool,
}

pub struct CthulhuDice {
    pub dice: Dice,
    house: House,
    /// What each face of the first die does.
    pub shapes: [Option<Shape>; FACES],
    pub sides: Vec<Sides>,
    /// Whether the last roll was an Eye.
    pub is_after_eye: bool,
}

/// The face that a word names, allowing for the usual misspellings.
pub fn face_named(word: &str) -> Option<FaceIndex> {
    let stems: [&[&str]; FACES] = [
        &["yello", "yelo"],
        &["tent"],
        &["elder"],
        &["cth", "cht", "kth", "ctu"],
        &["eye"],
    ];
    let fits = |stem: &&str| {
        if *stem == "eye" {
            word == "eye"
        } else {
            word.starts_with(stem)
        }
    };
    stems
        .iter()
        .position(|stems| stems.iter().any(fits))
        .map(|face| face as FaceIndex)
}

impl CthulhuDice {
    pub fn new(dice: Dice, house: House) -> Self {
        Self {
            dice,
            house,
            shapes: [None; FACES],
            sides: Vec::new(),
            is_after_eye: false,
        }
    }

    pub fn has(&self, face: FaceIndex) -> bool {
        self.dice
            .all
            .iter()
            .any(|(_, die)| die.number(face, 0).is_some())
    }

    /// The effects that the teacher's die has. A program need know no others.
    pub fn wanted(&self) -> impl Iterator<Item = Effect> + Clone {
        (Effect::ALL.into_iter()).filter(|&effect| self.house.sides[effect as usize] > 0)
    }

    /// A face that drives nobody mad, if there is one.
    pub fn harmless(&self) -> FaceIndex {
        let with = |shape: Shape| {
            self.shapes[..usize::from(EYE)]
                .iter()
                .position(|&own| own == Some(shape))
        };
        let face = [Shape::Gain, Shape::Nothing, Shape::Transfer, Shape::Loss]
            .into_iter()
            .find_map(with);
        face.map_or(Effect::ElderSign.face(), |face| face as FaceIndex)
    }

    /// The die that this draw rolls, if it is one. A new draw is tried out first.
    pub fn at(&mut self, terminal: &mut Terminal, draw: Draw) -> Result<Option<Rc<Die>>, Lost> {
        if let Some(known) = self.dice.get(draw) {
            return Ok(known);
        }
        let (tape, is_fair_test) = (
            terminal.tape.clone(),
            terminal.totals.iter().all(|&held| held > 0),
        );
        let mut classes = classes(draw.most, |number| {
            terminal.replay(&tape);
            self.try_number(terminal, draw, number)
        });
        Lost::check(terminal)?;
        terminal.replay(&tape);
        // A computer's Eye may be drawn again in silence too, but then no other number is the Eye.
        let mut faces = assign(&classes, self.house).into_iter();
        without_rejected(&mut classes, |class| {
            faces.next() == Some(None) && class.effect.is_silent_redraw
        });
        let shapes = Shape::OF_EFFECTS
            .iter()
            .filter(|&&shape| classes.iter().any(|class| class.effect.shape == shape));
        let enough = self.wanted().count().clamp(2, 3);
        let is_die =
            shapes.clone().count() >= enough || names(&classes).iter().flatten().count() >= 3;
        let die = if !is_fair_test && (is_die || shapes.count() == 2) {
            let unclear = || {
                Lost::unclear(
                    terminal,
                    "replay could not tell what one of the program's random numbers does.",
                )
            };
            Some(self.dice.like(draw).ok_or_else(unclear)?)
        } else {
            is_die.then(|| self.add(&classes, terminal))
        };
        self.dice.set(draw, die.clone());
        Ok(die)
    }

    fn add(&mut self, classes: &[Class<Doing>], terminal: &Terminal) -> Rc<Die> {
        let faces = assign(classes, self.house);
        let die = Die::of(classes, &faces, FACES);
        for (class, face) in classes.iter().zip(faces) {
            if let Some(face) = face {
                self.shapes[usize::from(face)].get_or_insert(class.effect.shape);
            }
        }
        self.sides.push(Sides {
            is_after_eye: self.is_after_eye,
            ..die.sides(quote(&terminal.screen))
        });
        Rc::new(die)
    }

    /// Gives this number to each draw at this site, until the totals move.
    fn try_number(&self, terminal: &mut Terminal, first: Draw, number: u64) -> Doing {
        let (before, start) = (terminal.totals.clone(), terminal.screen.len());
        let (mut rolls, mut stops) = (0, 0);
        while terminal.totals == before {
            match terminal.stop.wait {
                Wait::Draw(draw) => match self.dice.get(draw) {
                    Some(None) => terminal.give_any(draw, 0),
                    _ if draw.call.site == first.call.site && rolls < MOST_ROLLS_TO_AN_EFFECT => {
                        rolls += 1;
                        terminal.give(number);
                    }
                    None if draw.most != first.most && stops < MOST_ROLLS_TO_AN_EFFECT => {
                        stops += 1;
                        terminal.give_any(draw, 0);
                    }
                    // What another die does is not this one's doing.
                    _ => break,
                },
                Wait::Input(call) => {
                    stops += usize::from(rolls == 1);
                    if !(terminal.usual.contains(&call.stack) && terminal.pass_prompt()) {
                        break;
                    }
                }
                Wait::Ended(_) => break,
            }
        }
        let text = terminal
            .guesser
            .profile
            .with_usual_faces(&terminal.screen[start..]);
        let mut named: Vec<FaceIndex> = Vec::new();
        for face in words(&text).iter().filter_map(|word| face_named(word)) {
            named.extend((!named.contains(&face)).then_some(face));
        }
        Doing {
            shape: Shape::since(&before, terminal),
            stops,
            named,
            is_silent_redraw: text.is_empty()
                && terminal.totals == before
                && terminal.draw().is_some_and(|next| next.most == first.most),
        }
    }
}

/// The face that the program calls each class. Any text may mention Cthulhu, who takes the tokens,
/// so a later name counts before his, unless that tells fewer faces apart.
fn names(classes: &[Class<Doing>]) -> Vec<Option<FaceIndex>> {
    let is_telling = |face: &FaceIndex| {
        !classes
            .iter()
            .all(|class| class.effect.named.contains(face))
    };
    let read = |is_preferred: fn(&FaceIndex) -> bool| -> Vec<Option<FaceIndex>> {
        let name = |class: &Class<Doing>| {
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
fn assign(classes: &[Class<Doing>], house: House) -> Vec<Option<FaceIndex>> {
    let names = names(classes);
    let fewest_stops = classes
        .iter()
        .map(|class| class.effect.stops)
        .min()
        .unwrap_or(0);
    let sides: f64 = house.sides.iter().copied().map(f64::from).sum();
    let signs = |class: usize, face: FaceIndex| {
        let Doing { shape, stops, .. } = classes[class].effect;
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
        signs(class, face)
            + if (classes[class].share - share).abs() <= SHARE_TOLERANCE {
                AS_COMMON
            } else {
                0
            }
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
