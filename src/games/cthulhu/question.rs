//! What Cthulhu Dice asks a human, and the answers that it takes.

use super::{DIE, EYE, Effect, rules};
use crate::base::text::{did_you_mean, squeeze};
use crate::games::{Choice, Names, Question, Refusal, Seat, Seats, Tags, after_verb};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Victim { caster: Seat, sane: Seats },
    Eye { player: Seat },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    Attack(Seat),
    Choose(Effect),
}

impl Question for Ask {
    type Answer = Decision;

    fn seat(&self) -> Seat {
        match *self {
            Self::Victim { caster, .. } => caster,
            Self::Eye { player } => player,
        }
    }

    fn prompt(&self, names: &Names) -> String {
        let name = &names[self.seat()];
        match self {
            Self::Victim { .. } => format!("{name}, whom do you attack?"),
            Self::Eye { .. } => format!("{name}, which face does the Eye become?"),
        }
    }

    fn wanted(&self) -> &'static str {
        match self {
            Self::Victim { .. } => "a victim to attack",
            Self::Eye { .. } => "a face to choose for the Eye",
        }
    }

    fn options(&self, names: &Names) -> Vec<Choice> {
        let choice = |number, decision, meaning: &str| Choice {
            number: Some(number),
            words: self.words(decision),
            meaning: meaning.to_owned(),
        };
        match *self {
            Self::Victim { caster, sane } => victims(sane, caster)
                .map(|seat| choice(seat + 1, Decision::Attack(seat), &names[seat]))
                .collect(),
            Self::Eye { .. } => (1..)
                .zip(Effect::ALL)
                .map(|(number, effect)| choice(number, Decision::Choose(effect), meaning(effect)))
                .collect(),
        }
    }

    fn parse(&self, text: &str, names: &Names) -> Result<Decision, Refusal> {
        match *self {
            Self::Victim { caster, sane } => {
                victim(text, caster, sane, names).map(Decision::Attack)
            }
            Self::Eye { .. } => effect(text).map(Decision::Choose),
        }
    }

    fn words(&self, answer: Decision) -> String {
        match answer {
            Decision::Attack(victim) => format!("attack {}", victim + 1),
            Decision::Choose(effect) => format!("choose {}", DIE.word(effect.face())),
        }
    }
}

pub fn victims(sane: Seats, caster: Seat) -> impl Iterator<Item = Seat> + Clone {
    sane.iter().filter(move |&seat| seat != caster)
}

fn meaning(effect: Effect) -> &'static str {
    match effect {
        Effect::YellowSign => "your opponent loses a token to Cthulhu",
        Effect::Tentacle => "the caster takes a token from the victim",
        Effect::ElderSign => "you gain a token from Cthulhu",
        Effect::Cthulhu => "everyone loses a token",
    }
}

fn victim(text: &str, caster: Seat, sane: Seats, names: &Names) -> Result<Seat, Refusal> {
    let target = after_verb(text, "attack").unwrap_or(text.trim());
    // The whole text goes first, since a name may look like a verb and a seat: "A 1".
    let seat = names
        .seat(text)
        .or_else(|| names.seat(target))
        .or_else(|| names.seat_by_prefix(target));
    let illegal = |reason| Err(Refusal::new(rules::VICTIM_SANE, reason));
    match seat {
        Some(seat) if seat == caster => illegal(format!(
            "{} is the caster, and must attack another player",
            &names[seat]
        )),
        Some(seat) if !sane.contains(seat) => illegal(format!("{} is mad", &names[seat])),
        Some(seat) => Ok(seat),
        None if target.parse::<i128>().is_ok() => illegal(format!(
            "there is no seat {target} among {} players",
            names.0.len()
        )),
        None => Err(Refusal::new(Tags::NONE, why_no_player(target, names))),
    }
}

fn why_no_player(target: &str, names: &Names) -> String {
    let prefix = squeeze(target);
    let fits = |name: &String| !prefix.is_empty() && squeeze(name).starts_with(&prefix);
    let verb = target.split_whitespace().next().unwrap_or_default();
    if names.0.iter().any(fits) {
        format!("{target:?} could be more than one player")
    } else if squeeze(verb) != "attack" && !did_you_mean(verb, ["attack"]).is_empty() {
        format!("{verb:?} looks like a misspelling of \"attack\"")
    } else {
        format!("{target:?} is no player's seat or name")
    }
}

fn effect(text: &str) -> Result<Effect, Refusal> {
    let word = after_verb(text, "choose").unwrap_or(text.trim());
    let face = DIE.face(word);
    if face == Some(EYE) {
        return Err(Refusal::new(
            rules::EYE_HUMAN,
            "the Eye must become one of the other four faces",
        ));
    }
    let prefix = squeeze(word);
    let meant = |&(number, effect): &(usize, Effect)| {
        face == Some(effect.face())
            || word.parse() == Ok(number)
            || !prefix.is_empty() && squeeze(DIE.word(effect.face())).starts_with(&prefix)
    };
    (1..)
        .zip(Effect::ALL)
        .find(meant)
        .map(|(_, effect)| effect)
        .ok_or_else(|| {
            Refusal::new(
                Tags::NONE,
                format!("{word:?} is not yellow_sign, tentacle, elder_sign or cthulhu"),
            )
        })
}
