//! What Zanzibar asks a human, and the answers that it takes.

use super::rules::Keep;
use super::{Kept, Roll};
use crate::games::{Choice, Names, Question, Refusal, Seat, Tags, after_verb};

/// Whether to roll again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ask {
    pub player: Seat,
    pub roll: Roll,
    /// Rolls still allowed.
    pub left: u8,
    pub may_keep: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    Roll,
    Stop,
    Keep(Kept),
}

impl Question for Ask {
    type Answer = Decision;

    fn seat(&self) -> Seat {
        self.player
    }

    fn prompt(&self, names: &Names) -> String {
        let left = if self.left == 1 {
            "1 roll".to_owned()
        } else {
            format!("{} rolls", self.left)
        };
        format!(
            "{}, you rolled {} and have {left} left. Roll again?",
            &names[self.player], self.roll
        )
    }

    fn wanted(&self) -> &'static str {
        if self.may_keep {
            "roll, stop or keep"
        } else {
            "roll or stop"
        }
    }

    fn options(&self, _names: &Names) -> Vec<Choice> {
        let choice = |number, words, meaning: &str| Choice {
            number,
            words,
            meaning: meaning.to_owned(),
        };
        let mut options = vec![
            choice(
                Some(1),
                self.words(Decision::Roll),
                "roll all three dice again",
            ),
            choice(
                Some(2),
                self.words(Decision::Stop),
                "roll no more this round",
            ),
        ];
        if self.may_keep {
            let example = self.words(Decision::Keep([true, true, false]));
            options.push(choice(
                None,
                example,
                "keep any one or two of the dice and roll the rest",
            ));
        }
        options
    }

    fn parse(&self, text: &str, _names: &Names) -> Result<Decision, Refusal> {
        let word = text.trim().to_lowercase();
        let means = |full: &str| !word.is_empty() && full.starts_with(&word);
        if means("roll") || means("1") || means("yes") {
            Ok(Decision::Roll)
        } else if means("stop") || means("2") || means("no") {
            Ok(Decision::Stop)
        } else if let Some(faces) = after_verb(&word, "keep").or(means("keep").then_some("")) {
            self.kept(faces)
                .map(Decision::Keep)
                .map_err(|reason| Refusal::new(Keep::TAG, reason))
        } else {
            Err(Refusal::new(
                Tags::NONE,
                format!("{:?} is not {}", text.trim(), self.wanted()),
            ))
        }
    }

    fn words(&self, answer: Decision) -> String {
        match answer {
            Decision::Roll => "roll".to_owned(),
            Decision::Stop => "stop".to_owned(),
            Decision::Keep(kept) => {
                let faces: Vec<String> =
                    self.roll.only(kept).map(|pips| pips.to_string()).collect();
                format!("keep {}", faces.join(" "))
            }
        }
    }
}

impl Ask {
    fn kept(&self, faces: &str) -> Result<Kept, String> {
        if !self.may_keep {
            return Err("dice cannot be kept unless the reading keep is allowed".to_owned());
        }
        let mut kept = [false; 3];
        for face in faces.split([' ', ',', '-']).filter(|face| !face.is_empty()) {
            let place =
                (0..3).find(|&place| !kept[place] && face.parse() == Ok(self.roll.0[place]));
            let place = place
                .ok_or_else(|| format!("the roll {} has no {face:?} left to keep", self.roll))?;
            kept[place] = true;
        }
        match kept {
            [false, false, false] => Err("keep needs the faces that stay".to_owned()),
            [true, true, true] => {
                Err("keeping all three dice leaves none to roll; say stop".to_owned())
            }
            _ => Ok(kept),
        }
    }
}
