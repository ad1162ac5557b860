//! A game in which nobody counterattacks. It is out of step from its first turn on, so following
//! it would blame whatever came next.

use super::explore::Manners;
use super::plan::Position;
use super::script::{self, Cue, Then};
use crate::games::cthulhu::{Cthulhu, Effect, rules};
use crate::games::{GameId, Readings};
use crate::grade::console::sitter::Sitter;
use crate::grade::findings::{Fault, Problem};
use crate::grade::judging::cthulhu::{HUMAN, PLAYERS, forced};
use crate::grade::judging::{case, start};

/// A fault if four Elder Signs, one to each player, bring the turn back to the human.
pub fn check(
    sitter: &mut Sitter,
    manners: &mut Manners,
    (tokens, caster): Position,
) -> Result<Option<Fault>, Problem> {
    if caster != HUMAN {
        return Ok(None);
    }
    let mut cues = vec![Cue::Victim {
        seat: PLAYERS - 1,
        only: false,
    }];
    cues.extend([Cue::Die(Effect::ElderSign.face()); PLAYERS]);
    let record = script::perform(sitter, manners, 0, &cues)?;
    let gained_one = |seat: usize| {
        record
            .shown
            .iter()
            .rfind(|shown| shown.seat == seat)
            .is_some_and(|shown| shown.value == tokens[seat] as i32 + 1)
    };
    let went_round = record.then == Then::Victim
        && record.cues.len() == cues.len()
        && (0..PLAYERS).all(gained_one);
    if !went_round || !sitter.confirms(&record.tape, |text| manners.reader.read(text))? {
        return Ok(None);
    }
    let rule = start::rule(GameId::Cthulhu, "counterattack");
    let turn = forced(&[3; PLAYERS], HUMAN, PLAYERS - 1, &[Effect::ElderSign; 2]);
    let mut scenario = case::scenario::<Cthulhu>(
        GameId::Cthulhu,
        &[turn],
        Readings::default(),
        rules::COUNTERATTACK,
    );
    scenario
        .iter_mut()
        .for_each(|scenario| scenario.about = Some(rule.text.to_owned()));
    Ok(Some(manners.reader.roster.with_key(Fault {
        case: "Player 1 attacks Player 4, and the die shows four Elder Signs in a row.".to_owned(),
        expected: "they make two turns, each an attack and a counterattack".to_owned(),
        actual: "they make four turns, with no counterattack".to_owned(),
        scenario,
        output: record.tape.whole_screen(),
        ..Fault::of(rule)
    })))
}
