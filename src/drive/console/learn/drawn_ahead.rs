//! Learns whether a program draws its dice before it needs them. It gives other numbers to the last
//! draws of the setup, and sees at which moment the run first differs. It reports the `--explain`
//! topic `dice`.
//!
//! A program that starts with `next = randint(1, 6)`, and rolls by `die = next; next = randint(1, 6)`,
//! has one die in store. The draw in its setup first shows with the first roll, and the draw of the
//! first roll shows only with the second.

use std::collections::HashSet;

use super::random_play::{Answering, RandomPlay};
use crate::drive::console::observe::run::{Moment, Reply, RunRecord, StackId};
use crate::drive::console::observe::terminal::{DiceInStore, Terminal};
use crate::drive::console::operator::Operator;
use crate::runner::Draw;

/// A whole hand of Zanzibar.
const MOST_IN_STORE: usize = 3;
/// Enough for that hand and its replacement to be shown.
const DICE_NEEDED: usize = 2 * MOST_IN_STORE + 1;
/// Leaves room for three idle draws beside each die.
const DRAWS_PLAYED: usize = 4 * DICE_NEEDED;
/// The seed of the usual game, and those of the other numbers that a draw is tried with. Of six other
/// numbers, one is nearly sure to give another face.
const USUAL_SEED: u64 = 1;
const OTHER_SEEDS: std::ops::Range<u64> = 2..8;

/// `Store` describes the dice that a program has in store.
#[derive(Debug, PartialEq, Eq)]
pub enum DrawTiming<Store = DiceInStore> {
    /// Each die is drawn when it is rolled.
    WhenRolled,
    /// Some dice are in store when the game starts, and each that is used is replaced.
    InStore(Store),
    /// The first die is drawn in what looked like setup, and is used before any other is drawn.
    FirstIsEarly,
}

/// An answered draw of a run.
struct DrawAt {
    moment: usize,
    draw: Draw,
}

/// `start` is the tape that leads to the start of a game.
pub fn find(operator: &mut Operator, start: &[Reply], idle: &HashSet<StackId>) -> DrawTiming {
    operator.terminal.replay(start);
    let setup_draws = operator.terminal.run.draws();
    if setup_draws == 0 {
        return DrawTiming::WhenRolled;
    }
    RandomPlay::new(USUAL_SEED, Answering::AsUsual)
        .play_until(operator, setup_draws + DRAWS_PLAYED);
    let usual = operator.terminal.run.clone();

    let mut setup = answered_draws(&usual);
    let mut game = setup.split_off(setup_draws);
    game.retain(|at| !idle.contains(&at.draw.call.stack));
    let Some(most) = game.first().map(|at| at.draw.most) else {
        return DrawTiming::WhenRolled;
    };
    // Only the draws with the same range as the game's first can be dice.
    let moment_if_die = |at: &DrawAt| (at.draw.most == most).then_some(at.moment);
    let game_dice = game.iter().filter_map(moment_if_die).take(DICE_NEEDED);
    let game_dice: Vec<usize> = game_dice.collect();

    let mut shows_at = |moment: usize| first_difference(&mut operator.terminal, &usual, moment);
    let setup_dice = setup.iter().rev().filter_map(moment_if_die);
    let setup_shows: Vec<usize> = setup_dice
        .take(MOST_IN_STORE)
        .map_while(&mut shows_at)
        .collect();
    let is_in_game = |moment: &Moment| moment.reply.is_some_and(|reply| reply >= start.len());
    let game_start = usual.moments.iter().position(is_in_game).unwrap_or(0);

    match timing(&setup_shows, game_start, &game_dice, shows_at) {
        DrawTiming::WhenRolled => DrawTiming::WhenRolled,
        DrawTiming::FirstIsEarly => DrawTiming::FirstIsEarly,
        DrawTiming::InStore(dice) => DrawTiming::InStore(DiceInStore {
            dice,
            most,
            idle: idle.clone(),
        }),
    }
}

fn answered_draws(run: &RunRecord) -> Vec<DrawAt> {
    let mut draws = Vec::new();
    for (index, moment) in run.moments.iter().enumerate() {
        if let Some(draw) = moment.draw()
            && moment.reply.is_some()
        {
            draws.push(DrawAt {
                moment: index,
                draw,
            });
        }
    }
    draws
}

/// Draws the conclusion, with a count of any dice in store. Every argument gives moments of one run:
///
/// - `setup_shows` says where each of the setup's last draws first shows, the last draw first;
/// - `game_dice` are the first draws of the game;
/// - `shows_at` says where one of those first shows.
fn timing(
    setup_shows: &[usize],
    game_start: usize,
    game_dice: &[usize],
    mut shows_at: impl FnMut(usize) -> Option<usize>,
) -> DrawTiming<usize> {
    let is_still_unused = |&&shown: &&usize| shown > game_dice[0];
    let in_store = setup_shows.iter().take_while(is_still_unused).count();
    let Some(&first_roll) = setup_shows[..in_store].iter().min() else {
        return match setup_shows.first() {
            Some(&shown) if shown > game_start => DrawTiming::FirstIsEarly,
            _ => DrawTiming::WhenRolled,
        };
    };
    // A lot for who starts may be told with the first roll too. But if dice are in store, the draw
    // just before that roll is only a replacement, and has no part in it.
    let draw_before = game_dice.iter().rfind(|&&drawn| drawn < first_roll);
    let is_replacement = |&drawn: &usize| shows_at(drawn).is_none_or(|shown| shown > first_roll);
    if draw_before.is_some_and(is_replacement) {
        DrawTiming::InStore(in_store)
    } else {
        DrawTiming::WhenRolled
    }
}

/// The first moment at which the screen or the totals differ if the draw at `moment` gets another number.
fn first_difference(terminal: &mut Terminal, usual: &RunRecord, moment: usize) -> Option<usize> {
    let draw = usual.moments[moment].draw()?;
    let reply = usual.moments[moment].reply?;
    let difference_with = |seed: u64| {
        terminal.replay(&usual.tape[..reply]);
        terminal.give_any(draw, seed);
        for later in &usual.tape[reply + 1..] {
            terminal.reply(later.clone());
        }
        let changed = &terminal.run;
        let mut side_by_side = usual.moments.iter().zip(&changed.moments);
        side_by_side.position(|(then, now)| {
            then.totals != now.totals || usual.screen_at(then) != changed.screen_at(now)
        })
    };
    OTHER_SEEDS.filter_map(difference_with).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_before_the_game_is_a_die_only_if_the_first_roll_uses_it_in_place_of_a_later_one() {
        let dice = [2, 3, 4];
        let at_once = |drawn| Some(drawn + 1);
        let a_roll_later = |drawn| Some(drawn + 2);
        assert_eq!(timing(&[3], 1, &dice, a_roll_later), DrawTiming::InStore(1));
        // A lot for who starts may be told at once, or with the first roll.
        assert_eq!(timing(&[1], 1, &dice, at_once), DrawTiming::WhenRolled);
        assert_eq!(timing(&[3], 1, &dice, at_once), DrawTiming::WhenRolled);
        assert_eq!(timing(&[2], 1, &dice, at_once), DrawTiming::FirstIsEarly);
    }
}
