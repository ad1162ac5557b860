//! Cthulhu's die in a program: which draws roll it, and what each of their numbers does.

use std::rc::Rc;

use super::signs::{Trial, assign, names, read_faces};
use crate::base::text::{capitalised, join};
use crate::drive::console::learn::numbers::{
    Class, Dice, Die, MOST_OTHER_STOPS, classes, without_rejected,
};
use crate::drive::console::lost::{Lost, is_clean};
use crate::drive::console::observe::screen::quote;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::observed::{Basis, Sides};
use crate::games::House;
use crate::games::cthulhu::{EYE, Effect, INFO, rules};
use crate::games::dice::FaceIndex;
use crate::games::turn::Totals;
use crate::runner::{Draw, Wait};

pub const FACES: usize = 5;
/// A program may roll attack and counterattack before it moves a token, and an Eye adds a third.
const MOST_ROLLS_TO_AN_EFFECT: usize = 3;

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
            Some(ending) if !is_clean(ending) && terminal.totals == *before => Self::Breakdown,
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

pub struct CthulhuDice {
    pub dice: Dice,
    house: House,
    /// What each face of the first die does.
    pub shapes: [Option<Shape>; FACES],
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

/// "Yellow Sign".
pub fn face_name(face: FaceIndex) -> String {
    join(INFO.die.word(face).split('_').map(capitalised), " ")
}

impl CthulhuDice {
    pub fn new(dice: Dice, house: House) -> Self {
        Self {
            dice,
            house,
            shapes: [None; FACES],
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

    /// Goes on to the next die, or gives `None` at the first prompt that is `wanted`.
    pub fn go_to_die(
        &mut self,
        operator: &mut Operator,
        mut wanted: impl FnMut(u64) -> bool,
    ) -> Result<Option<Rc<Die>>, Lost> {
        for _ in 0..MOST_OTHER_STOPS {
            match operator.terminal.wait().clone() {
                Wait::Draw(draw) => match self.at(operator, draw)? {
                    None => operator.terminal.give_any(draw, 0),
                    die => return Ok(die),
                },
                Wait::Input(call) if wanted(call.stack) => return Ok(None),
                Wait::Ended(ending) if is_clean(&ending) && self.dice.all.is_empty() => break,
                _ if operator.pass_prompt() => {}
                _ => return Err(operator.stopped()),
            }
        }
        let message = "replay could not tell which of the program's random numbers is the die.";
        Err(Lost::unreadable(&operator.terminal, message))
    }

    /// Rolls this face, or a harmless one if the die lacks it.
    pub fn roll(&mut self, terminal: &mut Terminal, die: &Die, face: FaceIndex) {
        let any = die.numbers.iter().flatten().next().copied();
        let number = die.number(face, 0).or(die.number(self.harmless(), 0));
        terminal.roll(number.or(any).unwrap_or(0), &[]);
        self.is_after_eye = face == EYE;
    }

    /// The die that this draw rolls, if it is one. A new draw is tried out first.
    pub fn at(&mut self, operator: &mut Operator, draw: Draw) -> Result<Option<Rc<Die>>, Lost> {
        if let Some(known) = self.dice.get(draw) {
            return Ok(known);
        }
        let like = self.dice.like(draw);
        // A number that is drawn ahead is used elsewhere, so this place says nothing about it.
        if like.is_some() && operator.terminal.ahead.is_some() {
            self.dice.set(draw, like.clone());
            return Ok(like);
        }
        let tape = operator.terminal.tape();
        let is_fair_test = shows_every_face(&operator.terminal.totals, self.house);
        let mut classes = classes(draw.most, |number| {
            operator.terminal.return_to(&tape);
            self.try_number(operator, draw, number)
        });
        Lost::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);
        // A computer's Eye may be drawn again in silence too, but then no other number is the Eye.
        let mut faces = assign(&classes, &names(&classes), self.house, None).into_iter();
        without_rejected(&mut classes, |class| {
            faces.next() == Some(None) && class.effect.is_silent_redraw
        });
        let has_shape = |shape: &&Shape| classes.iter().any(|class| class.effect.shape == **shape);
        let shapes = Shape::OF_EFFECTS.iter().filter(has_shape).count();
        let is_die = shapes >= self.wanted().count().clamp(2, 3)
            || names(&classes).iter().flatten().count() >= 3;
        let die = match like {
            Some(like) if !is_fair_test && (is_die || shapes == 2) => Some(like),
            _ if !is_fair_test && (is_die || shapes == 2) && !self.dice.all.is_empty() => {
                let message =
                    "replay could not tell what one of the program's random numbers does.";
                return Err(Lost::unreadable(&operator.terminal, message));
            }
            like => is_die.then(|| self.add(operator, draw, &classes, like.as_deref())),
        };
        self.dice.set(draw, die.clone());
        Ok(die)
    }

    fn add(
        &mut self,
        operator: &mut Operator,
        draw: Draw,
        classes: &[Class<Trial>],
        like: Option<&Die>,
    ) -> Rc<Die> {
        let (faces, is_doubtful) = read_faces(classes, self.house, like);
        if is_doubtful {
            let reason = "the words for the Elder Sign and for Cthulhu may be the wrong way round; \
                          a profile can say which is which, under `faces`";
            operator
                .seen
                .doubts
                .push((rules::ELDER_SIGN | rules::CTHULHU, reason.to_owned()));
        }
        let die = Die::of(classes, &faces, FACES);
        for (class, face) in classes.iter().zip(faces) {
            if let Some(face) = face {
                self.shapes[usize::from(face)].get_or_insert(class.effect.shape);
            }
        }
        operator.note("faces", die.describe(draw.most, face_name), Basis::Measured);
        operator.seen.dice.push(Sides {
            is_after_eye: self.is_after_eye,
            ..die.sides(quote(operator.terminal.screen()))
        });
        Rc::new(die)
    }

    /// Gives this number to each draw at this site, until the totals move.
    fn try_number(&self, operator: &mut Operator, first: Draw, number: u64) -> Trial {
        let before = operator.terminal.totals.clone();
        let start = operator.terminal.screen().len();
        let mut rolls = 0;
        let mut stops = 0;
        while operator.terminal.totals == before {
            let terminal = &mut operator.terminal;
            match *terminal.wait() {
                Wait::Draw(draw) if self.dice.is_no_die(draw) => terminal.give_any(draw, 0),
                Wait::Draw(draw)
                    if draw.call.site == first.call.site && rolls < MOST_ROLLS_TO_AN_EFFECT =>
                {
                    rolls += 1;
                    terminal.roll(number, &[]);
                }
                Wait::Draw(draw)
                    if self.dice.get(draw).is_none()
                        && draw.most != first.most
                        && stops < MOST_ROLLS_TO_AN_EFFECT =>
                {
                    stops += 1;
                    terminal.give_any(draw, 0);
                }
                // A program that rolls both dice first may draw the second elsewhere.
                Wait::Draw(draw)
                    if rolls == 1
                        && stops == 0
                        && terminal.screen().len() == start
                        && draw.most == first.most
                        && !self.is_after_eye
                        && self.dice.all.is_empty() =>
                {
                    rolls += 1;
                    terminal.roll(number, &[]);
                }
                Wait::Input(_) => {
                    stops += usize::from(rolls == 1);
                    if !(operator.is_at_usual_prompt() && operator.pass_prompt()) {
                        break;
                    }
                }
                // What another die does is not this one's doing.
                _ => break,
            }
        }
        let terminal = &operator.terminal;
        let printed = terminal.screen().get(start..).unwrap_or_default();
        let text = operator.guesser.profile.with_usual_faces(printed);
        let is_redraw = terminal.totals == before
            && terminal.draw().is_some_and(|next| next.most == first.most);
        Trial {
            is_silent_redraw: text.is_empty() && is_redraw,
            ..Trial::of(Shape::since(&before, terminal), stops, &text)
        }
    }
}

/// Whether each face would move a token from these totals.
pub fn shows_every_face(totals: &Totals, house: House) -> bool {
    let has_room = house
        .max_tokens
        .is_none_or(|cap| totals.iter().sum::<i32>() < cap as i32);
    has_room && totals.iter().all(|&held| held > 0)
}
