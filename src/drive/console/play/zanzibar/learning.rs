//! Learns a game of Zanzibar: first at the number of players that the program seats most readily, and
//! then at each other number that it can be asked for.

use std::collections::HashSet;

use super::learn_seats::learn_seats;
use super::table::{DICE_PER_ROLL, ZanzibarTable, top_payout};
use crate::base::text::pattern;
use crate::drive::console::error::{DriveError, Remedy, is_clean, retrying};
use crate::drive::console::learn::dice::LearnedDice;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::random_play::{Answering, RandomPlay};
use crate::drive::console::learn::standstill::Standstill;
use crate::drive::console::learn::totals::{self, FoundTotals};
use crate::drive::console::learn::zanzibar::faces::ZanzibarDice;
use crate::drive::console::learn::zanzibar::rolling::RollingMethod;
use crate::drive::console::learn::zanzibar::{chips, dependence};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::TableLearner;
use crate::drive::exam::Exam;
use crate::drive::problem::Problem;
use crate::games::turn::MOST_SEATS;
use crate::games::zanzibar::{INFO, Zanzibar, rules};
use crate::runner::Ending;

/// A draw gets other numbers this often before it is taken to change nothing. One die of one roll
/// seldom decides a round, so it takes many to be sure.
const SURELY_IDLE: usize = 80;
/// The games in which the first table's chips are looked for again, if its dice are drawn early.
const GAMES_AT_FIRST_TABLE: usize = 2;
/// The games in which another table's chips are looked for. One is usually enough, but players who
/// never receive chips in it pass for one player, and then more games are needed.
const GAMES_AT_OTHER_TABLES: [usize; 2] = [1, 4];
/// If more players than this are missing after one game, the program is taken not to seat that many,
/// which spares the longer search.
const MOST_PLAYERS_MISSED: usize = 2;
/// The games at random in which a program gets the chance to crash at a table that it has accepted.
const GAMES_TO_CRASH: u64 = 3;

impl TableLearner for ZanzibarTable {
    fn learn(operator: &mut Operator, exam: &Exam<Zanzibar>) -> Result<Vec<Self>, DriveError> {
        let smallest = exam.tables[0];
        let mut first = learn_first_table(operator, smallest)?;
        let mut tables = if exam.is_size_fixed {
            Vec::new()
        } else {
            learn_other_tables(operator, &first, smallest)?
        };
        // With two players, chips that go the wrong way look like swapped seats. With more they do not.
        if first.seating.is_direction_in_doubt
            && let Some(larger) = tables.first()
        {
            let is_reversed = Some(larger.seating.is_reversed);
            first = learn_seats(operator, first.layout, first.rolling, is_reversed)?;
        }
        tables.push(first);
        tables.sort_by_key(|table| table.layout.players());
        for table in &tables {
            table.layout.report(operator, table.layout.players())?;
        }
        Ok(tables)
    }
}

/// Learns the table with this many players, or the nearest number that the program seats.
fn learn_first_table(operator: &mut Operator, players: usize) -> Result<ZanzibarTable, DriveError> {
    let (entrance, found) = chips::find(operator, players)?;
    let have_chips_moved = found.have_moved;
    let mut layout = Layout::new(entrance, found);
    let idle = if have_chips_moved {
        let search = chips::search(operator.house, layout.players(), GAMES_AT_FIRST_TABLE);
        layout.learn_draws(operator, &search, 2 * chips::LENGTH.draws, SURELY_IDLE)?
    } else {
        HashSet::new()
    };
    let mut rolling = RollingMethod::new(ZanzibarDice {
        dice: LearnedDice::with_idle(idle),
    });
    // Any other error is left for the later steps to meet.
    let checked = retrying(|| dependence::check(operator, &layout, &mut rolling));
    if let Err(error @ (DriveError::Blocked | DriveError::Halted(_))) = checked {
        return Err(error);
    }
    if !have_chips_moved {
        return Err(charge_with_standstill(operator, &layout));
    }
    learn_seats_or_say_why(operator, &layout, rolling)
}

fn charge_with_standstill(operator: &mut Operator, layout: &Layout) -> DriveError {
    let house = operator.house;
    let fewest_rounds = house.starting_tokens.div_ceil(top_payout(house)) as usize;
    let standstill = Standstill {
        info: &INFO,
        moving: rules::LOWEST_RECEIVES,
        going_on: rules::ZERO_WINS,
        winning: rules::ZERO_WINS,
        fewest_draws: fewest_rounds * layout.players() * DICE_PER_ROLL,
    };
    standstill.charge(operator, layout)
}

fn learn_seats_or_say_why(
    operator: &mut Operator,
    layout: &Layout,
    rolling: RollingMethod,
) -> Result<ZanzibarTable, DriveError> {
    learn_seats(operator, layout.clone(), rolling, None)
        .map_err(|error| layout.note_before_failure(operator, error))
}

/// Learns each other table from `smallest` up. One that cannot be learned is noted and passed over.
fn learn_other_tables(
    operator: &mut Operator,
    first: &ZanzibarTable,
    smallest: usize,
) -> Result<Vec<ZanzibarTable>, DriveError> {
    let mut tables = Vec::new();
    for players in (smallest..=MOST_SEATS).filter(|&players| players != first.layout.players()) {
        match learn_other_table(operator, first, players) {
            Ok(table) => tables.extend(table),
            Err(DriveError::Broke(problem)) => operator.note_breakdown(problem),
            Err(DriveError::Unclear(problem, remedy)) => {
                note_unclear_table(operator, players, &problem, remedy);
            }
            Err(DriveError::Blocked | DriveError::Retry) => {}
            Err(halted @ DriveError::Halted(_)) => return Err(halted),
        }
    }
    Ok(tables)
}

fn note_unclear_table(operator: &mut Operator, players: usize, problem: &Problem, remedy: Remedy) {
    let reason = format!(
        "with {players} players: {} {}",
        problem.message,
        remedy.advice()
    );
    let reason = reason.trim_end_matches('.').to_owned();
    operator
        .notes
        .unknown
        .push((rules::LOWEST_RECEIVES, reason));
}

/// Returns `None` if the program does not seat this many. A crash is held against the program only if
/// it surely asks for the number of players, since the changed answer may otherwise be nonsense.
fn learn_other_table(
    operator: &mut Operator,
    first: &ZanzibarTable,
    players: usize,
) -> Result<Option<ZanzibarTable>, DriveError> {
    let usual_entrance = &first.layout.entrance;
    let asks_size = usual_entrance.surely_asks_size();
    for entrance in usual_entrance.resized(players as i64 - first.layout.players() as i64) {
        operator.terminal.other_keys.clear();
        if !entrance.enter(operator) {
            if asks_size && has_crashed_by_accident(&operator.terminal) {
                return Err(DriveError::broke(&operator.terminal));
            }
            continue;
        }
        if let Some(found) = find_chips(operator, &entrance, players, asks_size)? {
            let mut layout = Layout::new(entrance, found);
            layout.ahead.clone_from(&first.layout.ahead);
            return learn_seats_or_say_why(operator, &layout, first.rolling.clone()).map(Some);
        }
        // The program has accepted the number, but may have made room for fewer players.
        if asks_size && crashes_in_random_play(operator, &entrance, players) {
            return Err(DriveError::broke(&operator.terminal));
        }
    }
    Ok(None)
}

/// The chips of just this many players, if this way in leads to them.
fn find_chips(
    operator: &mut Operator,
    entrance: &Entrance,
    players: usize,
    asks_size: bool,
) -> Result<Option<FoundTotals>, DriveError> {
    for games in GAMES_AT_OTHER_TABLES {
        let search = chips::search(operator.house, players, games);
        match totals::find(operator, entrance, &search) {
            Ok(found) if found.have_moved && found.variables.players() == players => {
                return Ok(Some(found));
            }
            Ok(found) if found.variables.players() + MOST_PLAYERS_MISSED < players => break,
            Err(error @ (DriveError::Broke(_) | DriveError::Halted(_))) if asks_size => {
                return Err(error);
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Plays at random for long enough that each seat is likely to lose a round.
fn crashes_in_random_play(operator: &mut Operator, entrance: &Entrance, players: usize) -> bool {
    let most_draws = players * chips::LENGTH.draws;
    (1..=GAMES_TO_CRASH).any(|seed| {
        let mut random_play = RandomPlay::new(seed, Answering::AsUsual);
        entrance.enter(operator);
        while operator.terminal.run.draws() < most_draws && random_play.step(operator) {}
        has_crashed_by_accident(&operator.terminal)
    })
}

/// Whether a run has died of an error that its author did not raise to refuse something.
fn has_crashed_by_accident(terminal: &Terminal) -> bool {
    let raised_on_purpose = pattern!(r"raise |assert|Assertion|IllegalArgument|invalid_argument");
    match terminal.ending() {
        Some(ending @ Ending::Crashed(how)) => {
            !is_clean(ending) && !raised_on_purpose.is_match(how)
        }
        _ => false,
    }
}
