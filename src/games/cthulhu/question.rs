//! What Cthulhu Dice asks a human, and the answers that it takes.

use super::die::{DIE, EYE, Effect};
use super::rules;
use crate::base::text::{is_same_word, likeliest_correction, squeeze};
use crate::games::question::after_verb;
use crate::games::{AnswerOption, Names, Question, Refusal, Seat, Seats};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CthulhuQuestion {
    Victim { caster: Seat, sane: Seats },
    Eye { player: Seat },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    Attack(Seat),
    Choose(Effect),
}

impl Question for CthulhuQuestion {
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

    fn options(&self, names: &Names) -> Vec<AnswerOption> {
        let option = |number, decision, meaning: &str| AnswerOption {
            number: Some(number),
            words: self.words(decision),
            meaning: meaning.to_owned(),
        };
        match *self {
            Self::Victim { caster, sane } => opponents(sane, caster)
                .map(|seat| option(seat + 1, Decision::Attack(seat), &names[seat]))
                .collect(),
            Self::Eye { .. } => (1..)
                .zip(Effect::ALL)
                .map(|(number, effect)| option(number, Decision::Choose(effect), meaning(effect)))
                .collect(),
        }
    }

    fn parse(&self, text: &str, names: &Names) -> Result<Decision, Refusal> {
        match *self {
            Self::Victim { caster, sane } => {
                parse_victim(text, caster, sane, names).map(Decision::Attack)
            }
            Self::Eye { .. } => parse_effect(text).map(Decision::Choose),
        }
    }

    fn words(&self, answer: Decision) -> String {
        match answer {
            Decision::Attack(victim) => format!("attack {}", victim + 1),
            Decision::Choose(effect) => format!("choose {}", DIE.word(effect.face())),
        }
    }
}

/// Whom this caster may attack.
pub fn legal_victims(tokens: &[u32], caster: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
    let sane: Seats = (0..tokens.len()).filter(|&seat| tokens[seat] > 0).collect();
    opponents(sane, caster)
}

fn opponents(seats: Seats, caster: Seat) -> impl Iterator<Item = Seat> + Clone {
    seats.iter().filter(move |&seat| seat != caster)
}

fn meaning(effect: Effect) -> &'static str {
    match effect {
        Effect::YellowSign => "your opponent loses a token to Cthulhu",
        Effect::Tentacle => "the caster takes a token from the victim",
        Effect::ElderSign => "you gain a token from Cthulhu",
        Effect::Cthulhu => "everyone loses a token",
    }
}

fn parse_victim(text: &str, caster: Seat, sane: Seats, names: &Names) -> Result<Seat, Refusal> {
    let target = after_verb(text, "attack").unwrap_or(text.trim());
    // The whole text is tried first, since a name may look like a verb and a seat: "A 1".
    let seat = names
        .seat(text)
        .or_else(|| names.seat(target))
        .or_else(|| names.seat_by_prefix(target));
    let is_number = target.parse::<i128>().is_ok();
    let why_illegal = match seat {
        Some(seat) if seat == caster => {
            format!(
                "{} is the caster, and must attack another player",
                &names[seat]
            )
        }
        Some(seat) if !sane.contains(seat) => format!("{} is mad", &names[seat]),
        Some(seat) => return Ok(seat),
        None if is_number => format!(
            "there is no seat {target} among {} players",
            names.players()
        ),
        None => return Err(Refusal::not_understood(why_no_player(target, names))),
    };
    Err(Refusal::forbidden_by(rules::VICTIM_SANE, why_illegal))
}

fn why_no_player(target: &str, names: &Names) -> String {
    if !names.starting_with(target).is_empty() {
        return format!("{target:?} could be more than one player");
    }
    let verb = target.split_whitespace().next().unwrap_or_default();
    if !is_same_word(verb, "attack") && likeliest_correction(verb, ["attack"]).is_some() {
        return format!("{verb:?} looks like a misspelling of \"attack\"");
    }
    format!("{target:?} is no player's seat or name")
}

/// Takes a face's name, the start of its name, or its number in the prompt.
fn parse_effect(text: &str) -> Result<Effect, Refusal> {
    let word = after_verb(text, "choose").unwrap_or(text.trim());
    let named_face = DIE.face(word);
    if named_face == Some(EYE) {
        let reason = "the Eye must become one of the other four faces";
        return Err(Refusal::forbidden_by(rules::EYE_HUMAN, reason));
    }
    let prefix = squeeze(word);
    for (number, effect) in (1_usize..).zip(Effect::ALL) {
        let face = effect.face();
        let is_shortened = !prefix.is_empty() && squeeze(DIE.word(face)).starts_with(&prefix);
        if named_face == Some(face) || is_shortened || word.parse() == Ok(number) {
            return Ok(effect);
        }
    }
    Err(Refusal::not_understood(format!(
        "{word:?} is not yellow_sign, tentacle, elder_sign or cthulhu"
    )))
}
