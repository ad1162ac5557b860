//! Learns a game of Cthulhu Dice from its first turns, step by step.

use std::collections::{HashMap, HashSet};

use super::CthulhuTable;
use super::probes::Phases;
use crate::base::text::join;
use crate::drive::console::learn::cthulhu::eye::Eyes;
use crate::drive::console::learn::cthulhu::faces::CthulhuDice;
use crate::drive::console::learn::cthulhu::tokens;
use crate::drive::console::learn::cthulhu::victims::Victims;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::layout::{Layout, check_that_dice_matter};
use crate::drive::console::learn::numbers::Dice;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::learn::standstill::Standstill;
use crate::drive::console::learn::survey::Length;
use crate::drive::console::learn::totals::{self, Found};
use crate::drive::console::lost::{Lost, retrying};
use crate::drive::console::operator::Operator;
use crate::drive::observed::Basis;
use crate::games::cthulhu::{Effect, HUMAN, INFO, rules};
use crate::games::{Names, Seats};

const LENGTH: Length = Length {
    draws: 26,
    most_in_a_row: 9,
};
/// A draw gets other numbers this often before it is taken to change nothing.
const SURELY_IDLE: usize = 16;
/// Enough for each seat's total to be seen at several values.
const SAMPLED_DRAWS: usize = 100;
/// The prompts just before the first roll, any of which may be the first choice of a victim.
const LAST_SETUP_PROMPTS: usize = 3;

pub fn learn(operator: &mut Operator, players: usize) -> Result<CthulhuTable, Lost> {
    let (entrance, found) = find_tokens(operator, players)?;
    let (mut layout, idle) = lay_out(operator, entrance, found, players)?;
    let mut dice = CthulhuDice::new(Dice::with_idle(idle), operator.house);
    let before_faces = operator.seen.clone();
    let setup_prompts = layout.entrance.prompts().len();
    let mut victims = find_victims(operator, &mut layout, &mut dice)
        .map_err(|lost| layout.note_before_failure(operator, lost))?;
    // So far the human has attacked with a guess, which may have hit nobody or been taken for setup.
    let was_guess = victims
        .as_ref()
        .is_some_and(|it| it.replace_guess(operator));
    if was_guess || layout.entrance.prompts().len() < setup_prompts {
        operator.seen = before_faces;
        let found = totals::find(operator, &layout.entrance, &tokens::search(players))?;
        let idle;
        (layout, idle) = lay_out(operator, layout.entrance, found, players)?;
        dice = CthulhuDice::new(Dice::with_idle(idle), operator.house);
        victims = find_victims(operator, &mut layout, &mut dice)?;
    }
    let mut table = CthulhuTable {
        house: operator.house,
        layout,
        dice,
        victims,
        eyes: Eyes::default(),
        shows_each_roll: true,
        first_caster: HUMAN,
        phases: Phases::default(),
        follows: HashMap::new(),
        next_casters: HashMap::new(),
        surprises: HashMap::new(),
        other_victims: 0,
        pays_roller: None,
        ever_mad: Seats::NONE,
        is_caster_measured: true,
    };
    table
        .learn_order(operator, players)
        .map_err(|lost| table.layout.note_before_failure(operator, lost))?;
    table
        .check_for_a_human(operator)
        .map_err(|lost| table.layout.note_before_failure(operator, lost))?;
    table.warm_up(operator)?;
    table.layout.report(operator, players)?;
    Ok(table)
}

/// Gives the stacks of the draws that change nothing too.
fn lay_out(
    operator: &mut Operator,
    entrance: Entrance,
    found: Found,
    players: usize,
) -> Result<(Layout, HashSet<u64>), Lost> {
    let have_moved = found.have_moved;
    let mut layout = Layout::new(entrance, found);
    if !have_moved {
        let standstill = Standstill {
            info: &INFO,
            moving: rules::YELLOW_SIGN,
            going_on: rules::TURN_ORDER,
            winning: rules::LAST_SANE_WINS,
            // Each roll can take a token from everyone.
            fewest_draws: operator.house.starting_tokens as usize,
        };
        return Err(standstill.charge(operator, &layout));
    }
    let idle = layout.sort_draws(
        operator,
        &tokens::search(players),
        2 * LENGTH.draws,
        SURELY_IDLE,
    )?;
    layout.standings = Standings::of(
        &layout.sample(operator, SAMPLED_DRAWS)?,
        &layout.variables.start,
    );
    Ok((layout, idle))
}

/// Finds a way in that seats this many players, or the nearest that it can, and their tokens.
fn find_tokens(operator: &mut Operator, players: usize) -> Result<(Entrance, Found), Lost> {
    let search = tokens::search(players);
    let entrance = Entrance::find(operator, LENGTH)?;
    check_that_dice_matter(operator, &entrance, LENGTH.draws)?;
    let found = totals::find(operator, &entrance, &search);
    let seated = |found: &Result<Found, Lost>| {
        found
            .as_ref()
            .ok()
            .filter(|it| it.have_moved)
            .map(|it| it.variables.players())
    };
    let others = match seated(&found) {
        Some(seated) => entrance.resized(players as i64 - seated as i64),
        None => [entrance.resized(1), entrance.with_lists_of_names(players)].concat(),
    };
    for other in others {
        let resized = totals::find(operator, &other, &search);
        if seated(&resized) == Some(players) {
            return Ok((other, resized?));
        }
    }
    Ok((entrance, found?))
}

/// A victim who is asked for only once, or in a block of its own, passes for part of the setup.
fn find_victims(
    operator: &mut Operator,
    layout: &mut Layout,
    dice: &mut CthulhuDice,
) -> Result<Option<Victims>, Lost> {
    let mut learn = |operator: &mut Operator, layout: &Layout| {
        retrying(|| {
            layout.start(operator)?;
            Victims::learn(operator, dice)
        })
    };
    if let Some(victims) = learn(operator, layout)? {
        return Ok(Some(victims));
    }
    let mut earlier = layout.clone();
    for prompt in layout
        .entrance
        .prompts()
        .into_iter()
        .take(LAST_SETUP_PROMPTS)
    {
        earlier.entrance.hand_over(prompt);
        if let Ok(Some(victims)) = learn(operator, &earlier) {
            operator.answers.usual.extend(
                layout
                    .entrance
                    .prompts()
                    .into_iter()
                    .filter(|&it| earlier.entrance.is_in_game(it)),
            );
            *layout = earlier;
            return Ok(Some(victims));
        }
    }
    Lost::check(&operator.terminal).map(|()| None)
}

pub fn report(table: &CthulhuTable, operator: &mut Operator, names: &Names) {
    if let Some(victims) = &table.victims {
        victims.report(operator, names);
    }
    let seats = format!(
        "The seats are {}, and the first is the human's.",
        join(&names.0, ", ")
    );
    let (method, basis) = match table.shows_each_roll {
        true => (
            "A roll belongs to the seat whose total an Elder Sign would raise, and is aimed at the one that a Yellow Sign would lower.",
            Basis::Measured,
        ),
        false => (
            "The totals move only when a turn is over, so its two rolls are taken to be the caster's and the victim's.",
            Basis::Assumed,
        ),
    };
    operator.note("rolls", format!("{seats} {method}"), basis);
    let lacks_answer = |effect: Effect| {
        table
            .eyes
            .menus
            .iter()
            .any(|eye| eye.answers[effect as usize].is_none())
    };
    if table.dice.wanted().any(lacks_answer) {
        operator.seen.lacks_answers = true;
        let reason = "replay could not work out how the human chooses each face. A profile can give the answers, under `say`";
        operator
            .seen
            .unknown
            .push((rules::EYE_HUMAN, reason.to_owned()));
    }
}
