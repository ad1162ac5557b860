//! Whether a program draws its dice before it needs them.

use std::collections::HashSet;

use super::survey::{Answering, RandomPlay};
use crate::drive::console::observe::run::{Reply, Run};
use crate::drive::console::observe::terminal::Ahead;
use crate::drive::console::operator::Operator;
use crate::runner::Draw;

/// A whole hand of Zanzibar.
const MOST_AHEAD: usize = 3;
/// Enough for that hand to be shown.
const DRAWS_PLAYED: usize = 2 * MOST_AHEAD + 1;
/// Other numbers that each draw is tried with. One of them is nearly sure to give another face.
const OTHER_NUMBERS: u64 = 6;

#[derive(Debug, PartialEq, Eq)]
pub enum Timing {
    /// Each die is drawn when it is rolled.
    InTime,
    /// This many dice are in store when the game starts, and each that is used is replaced.
    InStore(usize),
    /// The first die is drawn before the game starts, and is used before any other is drawn.
    FirstIsEarly,
}

/// Tries other numbers for the draws around the game's start. `start` is the tape that leads there.
pub fn find(
    operator: &mut Operator,
    start: &[Reply],
    idle: &HashSet<u64>,
) -> (Timing, Option<Ahead>) {
    let terminal = &mut operator.terminal;
    terminal.replay(start);
    let setup_draws = terminal.run.draws();
    if setup_draws == 0 {
        return (Timing::InTime, None);
    }
    let mut play = RandomPlay::new(1, Answering::AsUsual);
    while operator.terminal.run.draws() < setup_draws + 4 * DRAWS_PLAYED && play.step(operator) {}
    let usual = operator.terminal.run.clone();
    let draws = usual
        .moments
        .iter()
        .enumerate()
        .filter(|(_, it)| it.reply.is_some());
    let draws: Vec<(usize, Draw)> = draws
        .filter_map(|(place, it)| Some((place, it.draw()?)))
        .collect();
    let (setup, game) = draws.split_at(setup_draws);
    let mut game = game
        .iter()
        .filter(|(_, draw)| !idle.contains(&draw.call.stack));
    let Some(&(first, Draw { most, .. })) = game.next() else {
        return (Timing::InTime, None);
    };
    let early = setup
        .iter()
        .rev()
        .filter(|(_, draw)| draw.most == most)
        .take(MOST_AHEAD);
    let early: Vec<usize> = early.map(|&(place, _)| place).collect();
    let later = game
        .filter(|(_, draw)| draw.most == most)
        .map(|&(place, _)| place);
    let dice: Vec<usize> = [first]
        .into_iter()
        .chain(later)
        .take(DRAWS_PLAYED)
        .collect();

    let mut shows_at = |moment: usize| first_difference(operator, &usual, moment);
    let early: Vec<usize> = early.into_iter().map_while(&mut shows_at).collect();
    let start_moment = usual
        .moments
        .iter()
        .position(|it| it.reply >= Some(start.len()));
    let timing = timing(&early, start_moment.unwrap_or(0), &dice, shows_at);
    let ahead = match timing {
        Timing::InStore(dice) => Some(Ahead {
            dice,
            most,
            idle: idle.clone(),
        }),
        _ => None,
    };
    (timing, ahead)
}

/// All numbers are moments of one run. `early` says where each of the last draws before the game's
/// `start` first shows, `dice` are the game's first draws, and `shows_at` says where one of those does.
fn timing(
    early: &[usize],
    start: usize,
    dice: &[usize],
    mut shows_at: impl FnMut(usize) -> Option<usize>,
) -> Timing {
    let in_store = early.iter().take_while(|&&shown| shown > dice[0]).count();
    let Some(&first_shown) = early[..in_store].iter().min() else {
        let is_early = early.first().is_some_and(|&shown| shown > start);
        return if is_early {
            Timing::FirstIsEarly
        } else {
            Timing::InTime
        };
    };
    // The dice that replace those in store have no part in the first roll.
    let mut latest = dice.iter().rev().filter(|&&drawn| drawn < first_shown);
    let is_late = |&drawn: &usize| shows_at(drawn).is_none_or(|shown| shown > first_shown);
    match latest.next().is_some_and(is_late) {
        true => Timing::InStore(in_store),
        false => Timing::InTime,
    }
}

/// The first moment at which the screen or the totals differ if the draw at this one gets another number.
fn first_difference(operator: &mut Operator, usual: &Run, moment: usize) -> Option<usize> {
    let draw = usual.moments[moment].draw()?;
    let place = usual.moments[moment].reply?;
    let terminal = &mut operator.terminal;
    let differences = (0..OTHER_NUMBERS).filter_map(|seed| {
        terminal.replay(&usual.tape[..place]);
        terminal.give_any(draw, seed + 2);
        for reply in &usual.tape[place + 1..] {
            terminal.reply(reply.clone());
        }
        let run = &terminal.run;
        usual
            .moments
            .iter()
            .zip(&run.moments)
            .position(|(one, other)| {
                one.totals != other.totals
                    || usual.screen[..one.screen_length] != run.screen[..other.screen_length]
            })
    });
    differences.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_before_the_game_is_a_die_only_if_the_first_roll_uses_it_in_place_of_a_later_one() {
        let dice = [2, 3, 4];
        let in_time = |drawn| Some(drawn + 1);
        assert_eq!(
            timing(&[3], 1, &dice, |drawn| Some(drawn + 2)),
            Timing::InStore(1)
        );
        // A lot for who starts may be told at once, or with the first roll.
        assert_eq!(timing(&[1], 1, &dice, in_time), Timing::InTime);
        assert_eq!(timing(&[3], 1, &dice, in_time), Timing::InTime);
        assert_eq!(timing(&[2], 1, &dice, in_time), Timing::FirstIsEarly);
    }
}
