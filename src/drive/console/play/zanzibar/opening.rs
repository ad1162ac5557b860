//! Learns a game of Zanzibar from its first rounds, step by step, at each size of table.

use std::collections::{HashMap, HashSet};

use super::ZanzibarTable;
use super::order::{Leaders, planted_hands};
use crate::base::text::{join, pattern};
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::names::beside_totals;
use crate::drive::console::learn::numbers::Dice;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::learn::standstill::Standstill;
use crate::drive::console::learn::survey::{Answering, RandomPlay};
use crate::drive::console::learn::totals;
use crate::drive::console::learn::zanzibar::cues::Cues;
use crate::drive::console::learn::zanzibar::faces::ZanzibarDice;
use crate::drive::console::learn::zanzibar::kept::{self, Rerolls};
use crate::drive::console::learn::zanzibar::rolling::Rolling;
use crate::drive::console::learn::zanzibar::seats::{Hints, Planted, Seating};
use crate::drive::console::learn::zanzibar::{chips, dependence, sample};
use crate::drive::console::lost::{Lost, is_clean, retrying};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::{Sequel, Table};
use crate::drive::observed::{Basis, Exam};
use crate::games::turn::MOST_SEATS;
use crate::games::zanzibar::{INFO, Zanzibar, rules};
use crate::games::{Names, Seat};
use crate::runner::Ending;

/// One die of one roll seldom decides a round, so it takes many to be sure that none does.
const SURELY_IDLE: usize = 80;
/// The share of sampled rounds that must have one first roll for each player.
const ROUNDS_THAT_ADD_UP: f64 = 0.6;
/// Planted rounds in one game, which show whether the order of play changes.
const FEWEST_LATER_ROUNDS: usize = 8;

pub fn learn(operator: &mut Operator, exam: &Exam<Zanzibar>) -> Result<Vec<ZanzibarTable>, Lost> {
    let first = learn_first(operator, exam.tables[0])?;
    let own = first.layout.players();
    let largest = if exam.is_size_fixed { 0 } else { MOST_SEATS };
    let mut tables: Vec<ZanzibarTable> = Vec::new();
    for players in (exam.tables[0]..=largest).filter(|&players| players != own) {
        match resized(&first, operator, players) {
            Ok(table) => tables.extend(table),
            Err(Lost::Broke(problem)) => operator.note_breakdown(problem),
            Err(Lost::Unclear(problem, remedy)) => {
                let reason = format!(
                    "with {players} players: {} {}",
                    problem.message,
                    remedy.advice()
                );
                operator.seen.unknown.push((
                    rules::LOWEST_RECEIVES,
                    reason.trim_end_matches('.').to_owned(),
                ));
            }
            Err(Lost::Blocked | Lost::Retry) => {}
            Err(halted @ Lost::Halted(_)) => return Err(halted),
        }
    }
    // With two players, chips that go the wrong way look like swapped seats. With more they do not.
    let larger = tables
        .first()
        .filter(|_| first.seating.is_direction_in_doubt);
    tables.push(match larger.map(|table| table.seating.is_reversed) {
        Some(is_reversed) => seat(operator, first.layout, first.rolling, Some(is_reversed))?,
        None => first,
    });
    tables.sort_by_key(|table| table.layout.players());
    for table in &tables {
        table.layout.report(operator, table.layout.players())?;
    }
    Ok(tables)
}

fn learn_first(operator: &mut Operator, players: usize) -> Result<ZanzibarTable, Lost> {
    let (entrance, found) = chips::find(operator, players)?;
    let have_moved = found.have_moved;
    let mut layout = Layout::new(entrance, found);
    let search = chips::search(operator.house, layout.players(), 2);
    let idle = match have_moved {
        true => layout.sort_draws(operator, &search, 2 * chips::LENGTH.draws, SURELY_IDLE)?,
        false => HashSet::new(),
    };
    let mut rolling = Rolling::new(ZanzibarDice {
        dice: Dice::with_idle(idle),
    });
    match retrying(|| dependence::check(operator, &layout, &mut rolling)) {
        Err(lost @ (Lost::Blocked | Lost::Halted(_))) => return Err(lost),
        _ if !have_moved => {
            let top = operator.house.payouts.into_iter().max().unwrap_or(1).max(1);
            let standstill = Standstill {
                info: &INFO,
                moving: rules::LOWEST_RECEIVES,
                going_on: rules::ZERO_WINS,
                winning: rules::ZERO_WINS,
                fewest_draws: 3
                    * layout.players()
                    * operator.house.starting_tokens.div_ceil(top) as usize,
            };
            return Err(standstill.charge(operator, &layout));
        }
        _ => {}
    }
    seat(operator, layout.clone(), rolling, None)
        .map_err(|lost| layout.note_before_failure(operator, lost))
}

/// The same program at another size, if it seats that many.
fn resized(
    first: &ZanzibarTable,
    operator: &mut Operator,
    players: usize,
) -> Result<Option<ZanzibarTable>, Lost> {
    let entrance = &first.layout.entrance;
    let asks_size = entrance.surely_asks_size();
    for other in entrance.resized(players as i64 - first.layout.players() as i64) {
        operator.terminal.other_keys.clear();
        if !other.enter(operator) {
            if asks_size && is_accident(&operator.terminal) {
                return Err(Lost::broke(&operator.terminal));
            }
            continue;
        }
        for games in [1, 4] {
            match totals::find(
                operator,
                &other,
                &chips::search(operator.house, players, games),
            ) {
                Ok(found) if found.have_moved && found.variables.players() == players => {
                    let mut layout = Layout::new(other, found);
                    layout.ahead.clone_from(&first.layout.ahead);
                    let seated = seat(operator, layout.clone(), first.rolling.clone(), None);
                    return seated
                        .map(Some)
                        .map_err(|lost| layout.note_before_failure(operator, lost));
                }
                Ok(found) if found.variables.players() + 2 < players => break,
                Err(lost @ (Lost::Broke(_) | Lost::Halted(_))) if asks_size => return Err(lost),
                _ => {}
            }
        }
        // It has taken the number, and may have made room for fewer.
        if asks_size && breaks_down_at_random(operator, &other, players) {
            return Err(Lost::broke(&operator.terminal));
        }
    }
    Ok(None)
}

/// Plays at random for long enough that each seat is likely to lose a round.
fn breaks_down_at_random(operator: &mut Operator, entrance: &Entrance, players: usize) -> bool {
    (1..=3).any(|seed| {
        let mut play = RandomPlay::new(seed, Answering::AsUsual);
        entrance.enter(operator);
        while operator.terminal.run.draws() < players * chips::LENGTH.draws && play.step(operator) {
        }
        is_accident(&operator.terminal)
    })
}

/// Whether a run has died of an error that its author did not raise to refuse something.
fn is_accident(terminal: &Terminal) -> bool {
    let is_raised = pattern!(r"raise |assert|Assertion|IllegalArgument|invalid_argument");
    terminal.ending().is_some_and(|ending| {
        !is_clean(ending) && matches!(ending, Ending::Crashed(how) if !is_raised.is_match(how))
    })
}

/// Learns where each player's rolls begin, and whose they are.
fn seat(
    operator: &mut Operator,
    mut layout: Layout,
    mut rolling: Rolling,
    is_reversed: Option<bool>,
) -> Result<ZanzibarTable, Lost> {
    let players = layout.players();
    // A computer player, with its own way of rolling, may sit only at a larger table.
    retrying(|| kept::learn(operator, &layout, &mut rolling))?;
    let (sample, runs) = retrying(|| sample::take(operator, &layout, &mut rolling))?;
    layout.standings = Standings::of(&runs, &layout.variables.start);
    let (cues, share) = Cues::of(&sample, players);
    if share < ROUNDS_THAT_ADD_UP {
        return Err(Lost::unreadable(
            &operator.terminal,
            "replay could not tell where one player's rolls end and the next one's begin.",
        ));
    }
    let mut table = ZanzibarTable {
        house: operator.house,
        layout,
        rolling,
        cues,
        seating: Seating {
            first_order: (0..players).collect(),
            naming: None,
            goes_by_high: false,
            is_direction_in_doubt: false,
            is_reversed: false,
        },
        leaders: Leaders::default(),
        whole_rolls: HashMap::new(),
        asked: HashSet::new(),
        was_unpaid: false,
        has_third_roll: [false; 2],
    };
    let planted = retrying(|| table.plant(operator))?;
    table.begin(operator)?;
    let layout = &table.layout;
    let listed_first = (!layout.variables.lie_in_a_frame()).then_some(0);
    let hints = Hints {
        beside_totals: beside_totals(&layout.standings),
        first_total: layout.standings.order.first().copied().or(listed_first),
        are_numbered: layout.variables.are_numbered() && listed_first.is_some(),
        has_drawn_lots: operator.terminal.run.draws() > 0 && layout.ahead.is_none(),
        is_reversed,
    };
    let unclear = || {
        Lost::unreadable(
            &operator.terminal,
            "replay could not tell whose rolls are whose: the lowest hand moves no one total.",
        )
    };
    table.seating = Seating::of(&planted, players, &hints).ok_or_else(unclear)?;
    let order = table.seating.first_order.clone();
    let goes_round = (0..players).all(|place| order[place] == (order[0] + place) % players);
    // Where the order is drawn by lot, the program's own numbers for its players stand.
    let is_drawn =
        hints.has_drawn_lots && goes_round || table.seating.naming.is_some() && hints.are_numbered;
    if !is_drawn {
        table.layout.reseat(&order);
        table.seating.reseat(&order);
    }
    Ok(table)
}

impl ZanzibarTable {
    /// Plays first rounds with the low hand at each place, and then such rounds in a row.
    fn plant(&mut self, operator: &mut Operator) -> Result<Vec<Planted>, Lost> {
        let players = self.layout.players();
        let mut planted = Vec::new();
        let first_rounds = 2 * players;
        let mut is_over = true;
        for number in 0..first_rounds + FEWEST_LATER_ROUNDS.max(2 * players) {
            let is_first = is_over || number < first_rounds;
            if is_first {
                self.begin(operator)?;
            }
            let low = number % players;
            let high = (low + 1 + number / players % (players - 1)) % players;
            let rolled = self.roll_round(
                operator,
                &planted_hands(players, low, high, number / players),
            );
            is_over = !rolled.as_ref().is_ok_and(|it| {
                matches!(it.sequel, Sequel::Turn(_)) && it.round.after.iter().all(|&held| held > 0)
            });
            match rolled {
                Ok(rolled) => planted.extend(Planted::of(
                    rolled.round,
                    operator.terminal.screen(),
                    self.rolling.rerolls,
                    is_first,
                )),
                Err(Lost::Unclear(..)) => {}
                Err(lost) => return Err(lost),
            }
        }
        Ok(planted)
    }
}

pub fn report(table: &ZanzibarTable, operator: &mut Operator, names: &Names) {
    let order = join(
        table
            .seating
            .first_order
            .iter()
            .map(|&seat: &Seat| &names[seat]),
        ", ",
    );
    let method = match table.seating.naming {
        Some(_) => "Each roller is known by the name that is printed with their rolls.",
        None => {
            "A roll belongs to the seat whose total fares otherwise than the rest when it is the lowest."
        }
    };
    let players = table.layout.players();
    let basis = if table.seating.is_direction_in_doubt {
        Basis::Assumed
    } else {
        Basis::Measured
    };
    operator.note(
        "rolls",
        format!("With {players} players, the first round goes {order}. {method}"),
        basis,
    );
    if table.rolling.rerolls == Rerolls::Partial {
        operator.note("dice", "Some dice stay on the table, so the hand after each further roll is read from the screen.", Basis::Measured);
    }
    if table.has_third_roll == [true, false] {
        let reason =
            "no round in which the leader rolls three times could be followed. Play one to decide";
        operator
            .seen
            .doubts
            .push((rules::THREE_ROLLS, reason.to_owned()));
    }
    if table.seating.is_direction_in_doubt {
        let reason = "replay could not tell which of the two totals is whose, and so which way the chips go. Play one round to decide";
        operator
            .seen
            .unknown
            .push((rules::LOWEST_RECEIVES, reason.to_owned()));
        operator
            .seen
            .doubts
            .push((rules::LOWEST_RECEIVES | rules::ZERO_WINS, reason.to_owned()));
    }
}
