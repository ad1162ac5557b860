//! Learns which draws roll Cthulhu's die, and which face each of their numbers is. At a new draw, it
//! plays on once with each number, and sees how the tokens move and which face is named. It reports
//! the `--explain` topic `faces`.

mod matching;
mod movement;
mod names;

use std::rc::Rc;

use matching::{FaceClass, NumberEffect, assign, match_faces, printed_names};
pub use movement::{TokenMovement, cthulhu_has_tokens, shows_every_face};
pub use names::{face_name, face_named};

use crate::drive::console::error::{DriveError, is_clean};
use crate::drive::console::learn::dice::{
    LearnedDice, LearnedDie, MOST_OTHER_STOPS, classify, remove_rejected,
};
use crate::drive::console::observe::run::StackId;
use crate::drive::console::observe::screen::quote;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::observation::{Basis, DieShares};
use crate::games::HouseRules;
use crate::games::cthulhu::{EYE, Effect, rules};
use crate::games::dice::FaceIndex;
use crate::runner::{Draw, Wait};

/// The four effects and the Eye.
const FACES: usize = 5;
/// A program may roll attack and counterattack before it moves a token, and an Eye adds a third roll.
const MOST_ROLLS_TO_AN_EFFECT: usize = 3;
/// A draw is a die if it moves the tokens in this many ways or names this many faces. That lets a die
/// have one wrong face.
const SIGNS_OF_A_DIE: usize = 3;
/// The fewest ways of moving that can show a die, where the totals or the house rules hide the others.
const FEWEST_MOVEMENTS: usize = 2;

pub struct CthulhuDice {
    pub dice: LearnedDice,
    house: HouseRules,
    /// How each face was first seen to move the tokens.
    pub movements: [Option<TokenMovement>; FACES],
    /// Whether the last roll was an Eye.
    pub is_after_eye: bool,
}

/// Using the dice.
impl CthulhuDice {
    pub fn new(dice: LearnedDice, house: HouseRules) -> Self {
        Self {
            dice,
            house,
            movements: [None; FACES],
            is_after_eye: false,
        }
    }

    /// Whether any of the program's dice has this face.
    pub fn has(&self, face: FaceIndex) -> bool {
        self.dice.all().any(|die| die.number(face, 0).is_some())
    }

    /// The effects that the teacher's die has. A program need know no others.
    pub fn wanted(&self) -> impl Iterator<Item = Effect> + Clone {
        let has_side = |&effect: &Effect| self.house.sides[effect as usize] > 0;
        Effect::ALL.into_iter().filter(has_side)
    }

    /// The face that is least likely to drive anyone mad.
    pub fn harmless(&self) -> FaceIndex {
        use TokenMovement::{Gain, Loss, Nothing, Transfer};
        let effect_with = |movement: TokenMovement| {
            let mut effects = Effect::ALL.into_iter();
            effects.find(|&effect| self.movements[effect as usize] == Some(movement))
        };
        let gentlest_first = [Gain, Nothing, Transfer, Loss];
        let gentlest = gentlest_first.into_iter().find_map(effect_with);
        gentlest.unwrap_or(Effect::ElderSign).face()
    }

    /// Goes on to the next die. Gives `None` if the program first comes to a prompt to `stop_at`.
    pub fn go_to_die(
        &mut self,
        operator: &mut Operator,
        mut stop_at: impl FnMut(StackId) -> bool,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        for _ in 0..MOST_OTHER_STOPS {
            match operator.terminal.wait().clone() {
                Wait::Draw(draw) => match self.at(operator, draw)? {
                    Some(die) => return Ok(Some(die)),
                    None => operator.terminal.pass_draw(draw),
                },
                Wait::Input(call) if stop_at(call.stack) => return Ok(None),
                Wait::Ended(ending) if is_clean(&ending) && self.dice.has_no_die_yet() => break,
                _ => {
                    if !operator.pass_prompt() {
                        return Err(operator.stopped());
                    }
                }
            }
        }
        let message = "replay could not tell which of the program's random numbers is the die.";
        Err(DriveError::unreadable(&operator.terminal, message))
    }

    /// Rolls this face, or a harmless one if the die lacks it.
    pub fn roll(&mut self, terminal: &mut Terminal, die: &LearnedDie, face: FaceIndex) {
        let number = die
            .number(face, 0)
            .or_else(|| die.number(self.harmless(), 0))
            .or_else(|| die.numbers.iter().flatten().next().copied());
        terminal.roll(number.unwrap_or(0), &[]);
        self.is_after_eye = face == EYE;
    }

    /// The die that the waiting draw rolls, if it is a die. A new draw is tried out first.
    pub fn at(
        &mut self,
        operator: &mut Operator,
        draw: Draw,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        if let Some(known) = self.dice.get(draw) {
            return Ok(known);
        }
        let die = self.learn(operator, draw)?;
        self.dice.set(draw, die.clone());
        Ok(die)
    }
}

/// Learning a new draw.
impl CthulhuDice {
    fn learn(
        &mut self,
        operator: &mut Operator,
        draw: Draw,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        let same_range = self.dice.like(draw);
        // A number that is drawn ahead is used elsewhere, so trying it here would show nothing.
        if same_range.is_some() && operator.terminal.ahead.is_some() {
            return Ok(same_range);
        }
        let can_show_every_face = shows_every_face(&operator.terminal.totals, self.house);
        let classes = self.try_numbers(operator, draw)?;

        let is_seen = |movement: &&TokenMovement| {
            let mut seen = classes.iter().map(|class| class.effect.movement);
            seen.any(|seen| seen == **movement)
        };
        let movements = TokenMovement::OF_EFFECTS.iter().filter(is_seen).count();
        let movements_needed = self
            .wanted()
            .count()
            .clamp(FEWEST_MOVEMENTS, SIGNS_OF_A_DIE);
        let named_classes = printed_names(&classes).iter().flatten().count();
        let is_die = movements >= movements_needed || named_classes >= SIGNS_OF_A_DIE;
        let may_be_die = is_die || movements >= FEWEST_MOVEMENTS;

        // Faces that are learned at such totals could be wrong, so a known die is trusted instead.
        if !can_show_every_face && may_be_die && !self.dice.has_no_die_yet() {
            let message = "replay could not tell what one of the program's random numbers does.";
            return match same_range {
                Some(die) => Ok(Some(die)),
                None => Err(DriveError::unreadable(&operator.terminal, message)),
            };
        }
        Ok(is_die.then(|| self.add_die(operator, draw, &classes, same_range.as_deref())))
    }

    /// Sorts the numbers of the waiting draw by their effects, and comes back to the draw.
    fn try_numbers(
        &self,
        operator: &mut Operator,
        draw: Draw,
    ) -> Result<Vec<FaceClass>, DriveError> {
        let tape = operator.terminal.tape();
        let mut classes = classify(draw.most, |number| {
            operator.terminal.return_to(&tape);
            self.try_number(operator, draw, number)
        });
        DriveError::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);

        // A computer's Eye may be drawn again in silence too, so a class that is some face stays.
        let faces = assign(&classes, &printed_names(&classes), self.house, None);
        let mut is_no_face = faces.iter().map(Option::is_none);
        remove_rejected(&mut classes, |class| {
            is_no_face.next() == Some(true) && class.effect.is_silent_redraw
        });
        Ok(classes)
    }

    /// Gives this number to each draw at the site of the `tried` one, until the tokens move.
    fn try_number(&self, operator: &mut Operator, tried: Draw, number: u64) -> NumberEffect {
        let before = operator.terminal.totals.clone();
        let start = operator.terminal.screen().len();
        let is_first_die = self.dice.has_no_die_yet() && !self.is_after_eye;
        let mut rolls = 0;
        let mut other_stops = 0;
        while operator.terminal.totals == before {
            let terminal = &mut operator.terminal;
            match *terminal.wait() {
                Wait::Draw(draw) if self.dice.is_no_die(draw) => terminal.pass_draw(draw),
                Wait::Draw(draw) => {
                    let is_same_site = draw.call.site == tried.call.site;
                    let is_same_range = draw.most == tried.most;
                    let is_unknown = self.dice.get(draw).is_none();
                    // A program that rolls both dice first may draw the second at another site.
                    let is_second_of_pair = is_first_die
                        && is_same_range
                        && rolls == 1
                        && other_stops == 0
                        && terminal.screen().len() == start;
                    if (is_same_site && rolls < MOST_ROLLS_TO_AN_EFFECT) || is_second_of_pair {
                        rolls += 1;
                        terminal.roll(number, &[]);
                    } else if is_unknown && !is_same_range && other_stops < MOST_ROLLS_TO_AN_EFFECT
                    {
                        other_stops += 1;
                        terminal.pass_draw(draw);
                    } else {
                        // What another die does is not this number's doing.
                        break;
                    }
                }
                Wait::Input(_) => {
                    if rolls == 1 {
                        other_stops += 1;
                    }
                    if !operator.is_at_usual_prompt() || !operator.pass_prompt() {
                        break;
                    }
                }
                Wait::Ended(_) => break,
            }
        }

        let terminal = &operator.terminal;
        let profile = operator.guesser.profile;
        let printed = profile.with_usual_faces(terminal.printed_since(start));
        let movement = TokenMovement::since(&before, operator);
        let mut effect = NumberEffect::new(movement, other_stops, &printed);
        effect.is_silent_redraw = printed.is_empty()
            && terminal.totals == before
            && terminal.draw().is_some_and(|next| next.most == tried.most);
        effect
    }

    /// Matches the classes with faces, and reports the new die.
    fn add_die(
        &mut self,
        operator: &mut Operator,
        draw: Draw,
        classes: &[FaceClass],
        same_range: Option<&LearnedDie>,
    ) -> Rc<LearnedDie> {
        let matched = match_faces(classes, self.house, same_range);
        if matched.is_in_doubt {
            let rules = rules::ELDER_SIGN | rules::CTHULHU;
            let reason = "the words for the Elder Sign and for Cthulhu may be the wrong way round; \
                          a profile can say which is which, under `faces`";
            operator.notes.doubts.push((rules, reason.to_owned()));
        }
        for (class, face) in classes.iter().zip(&matched.faces) {
            if let Some(face) = *face {
                self.movements[usize::from(face)].get_or_insert(class.effect.movement);
            }
        }
        let die = LearnedDie::new(classes, &matched.faces, FACES);
        operator.note("faces", die.describe(draw.most, face_name), Basis::Measured);
        operator.notes.dice.push(DieShares {
            is_after_eye: self.is_after_eye,
            ..die.sides(quote(operator.terminal.screen()))
        });
        Rc::new(die)
    }
}
