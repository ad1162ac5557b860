//! Moving through a game while it is still being learned.

use std::rc::Rc;

use super::die::CthulhuDice;
use crate::drive::console::draws::{Die, MOST_OTHER_STOPS};
use crate::drive::console::lost::Lost;
use crate::drive::console::terminal::Terminal;
use crate::games::cthulhu::EYE;
use crate::games::dice::FaceIndex;
use crate::runner::{Ending, Wait};

/// Goes on to the next die, or gives `None` at the first prompt that is `wanted`.
pub fn to_die(
    terminal: &mut Terminal,
    dice: &mut CthulhuDice,
    mut wanted: impl FnMut(u64) -> bool,
) -> Result<Option<Rc<Die>>, Lost> {
    for _ in 0..MOST_OTHER_STOPS {
        match terminal.stop.wait {
            Wait::Draw(draw) => match dice.at(terminal, draw)? {
                None => terminal.give_any(draw, 0),
                die => return Ok(die),
            },
            Wait::Input(call) if wanted(call.stack) => return Ok(None),
            Wait::Ended(Ending::Exited) if dice.dice.all.is_empty() => break,
            _ => terminal
                .pass_prompt()
                .then_some(())
                .ok_or_else(|| Lost::stopped(terminal))?,
        }
    }
    Err(Lost::unclear(
        terminal,
        "replay could not tell which of the program's random numbers is the die.",
    ))
}

/// Rolls this face, or a harmless one if the die lacks it.
pub fn roll(terminal: &mut Terminal, dice: &mut CthulhuDice, die: &Die, face: FaceIndex) {
    let any = die.numbers.iter().flatten().next().copied();
    terminal.give(
        die.number(face, 0)
            .or(die.number(dice.harmless(), 0))
            .or(any)
            .unwrap_or(0),
    );
    dice.is_after_eye = face == EYE;
}
