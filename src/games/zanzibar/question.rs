//! What Zanzibar asks a human, and the answers that it takes.

use super::roll::{ALL_KEPT, KeptDice, NONE_KEPT, Roll};
use super::rules::Keep;
use crate::base::text::{join, plural};
use crate::games::question::after_verb;
use crate::games::{AnswerOption, Names, Question, Refusal, Seat};

/// The game's only question: whether to roll again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ZanzibarQuestion {
    pub player: Seat,
    pub roll: Roll,
    pub rolls_left: u8,
    pub may_keep: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    Roll,
    Stop,
    /// Keeps one or two dice, and rolls the rest.
    Keep(KeptDice),
}

impl Question for ZanzibarQuestion {
    type Answer = Decision;

    fn seat(&self) -> Seat {
        self.player
    }

    fn prompt(&self, names: &Names) -> String {
        format!(
            "{}, you rolled {} and have {} left. Roll again?",
            &names[self.player],
            self.roll,
            plural(self.rolls_left.into(), "roll")
        )
    }

    fn wanted(&self) -> &'static str {
        if self.may_keep {
            "roll, stop or keep"
        } else {
            "roll or stop"
        }
    }

    fn options(&self, _names: &Names) -> Vec<AnswerOption> {
        let option = |number, decision, meaning: &str| AnswerOption {
            number,
            words: self.words(decision),
            meaning: meaning.to_owned(),
        };
        let mut options = vec![
            option(Some(1), Decision::Roll, "roll all three dice again"),
            option(Some(2), Decision::Stop, "roll no more this round"),
        ];
        if self.may_keep {
            let example = Decision::Keep([true, true, false]);
            let meaning = "keep any one or two of the dice and roll the rest";
            options.push(option(None, example, meaning));
        }
        options
    }

    fn parse(&self, text: &str, _names: &Names) -> Result<Decision, Refusal> {
        let typed = text.trim().to_lowercase();
        let is_start_of = |word: &str| !typed.is_empty() && word.starts_with(&typed);
        if is_start_of("roll") || is_start_of("yes") || typed == "1" {
            Ok(Decision::Roll)
        } else if is_start_of("stop") || is_start_of("no") || typed == "2" {
            Ok(Decision::Stop)
        } else if let Some(faces) = after_verb(&typed, "keep") {
            self.parse_keep(faces)
        } else if is_start_of("keep") {
            self.parse_keep("")
        } else {
            let reason = format!("{:?} is not {}", text.trim(), self.wanted());
            Err(Refusal::not_understood(reason))
        }
    }

    fn words(&self, answer: Decision) -> String {
        match answer {
            Decision::Roll => "roll".to_owned(),
            Decision::Stop => "stop".to_owned(),
            Decision::Keep(kept) => format!("keep {}", join(self.roll.kept_pips(kept), " ")),
        }
    }
}

impl ZanzibarQuestion {
    /// Reads the faces that follow `keep`, such as `1 6`.
    fn parse_keep(&self, faces: &str) -> Result<Decision, Refusal> {
        let refuse = |reason: &str| Err(Refusal::forbidden_by(Keep::TAG, reason));
        if !self.may_keep {
            return refuse("dice cannot be kept unless the reading keep is allowed");
        }
        let Roll(dice) = self.roll;
        let mut kept = NONE_KEPT;
        for face in faces.split([' ', ',', '-']).filter(|face| !face.is_empty()) {
            let can_be_kept = |&die: &usize| !kept[die] && face.parse() == Ok(dice[die]);
            let Some(die) = (0..dice.len()).find(can_be_kept) else {
                return refuse(&format!(
                    "the roll {} has no {face:?} left to keep",
                    self.roll
                ));
            };
            kept[die] = true;
        }
        match kept {
            NONE_KEPT => refuse("keep needs the faces that stay"),
            ALL_KEPT => refuse("keeping all three dice leaves none to roll; say stop"),
            _ => Ok(Decision::Keep(kept)),
        }
    }
}
