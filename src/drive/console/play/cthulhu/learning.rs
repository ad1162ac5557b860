//! Learns a game of Cthulhu Dice, step by step: the way in and the tokens, which draws are dice, how
//! a victim is named, and then the order of play.

use super::table::CthulhuTable;
use crate::drive::console::error::{DriveError, retrying};
use crate::drive::console::learn::constant_die::check_that_dice_matter;
use crate::drive::console::learn::cthulhu::faces::CthulhuDice;
use crate::drive::console::learn::cthulhu::tokens;
use crate::drive::console::learn::cthulhu::victims::Victims;
use crate::drive::console::learn::dice::LearnedDice;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::learn::standstill::Standstill;
use crate::drive::console::learn::survey::SurveyLength;
use crate::drive::console::learn::totals::{self, FoundTotals};
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::TableLearner;
use crate::drive::exam::Exam;
use crate::games::cthulhu::{Cthulhu, INFO, rules};

/// Three rounds of four turns have 24 rolls, and a few more for Eyes. A place that draws more often in
/// a row than a round has rolls is taken for a loop.
const SURVEY_LENGTH: SurveyLength = SurveyLength {
    draws: 26,
    most_in_a_row: 9,
};
/// A draw gets other numbers this often before it is taken to change nothing. Most faces move a
/// token at once, so a die shows long before that.
const SURELY_IDLE: usize = 16;
/// Enough for each seat's total to be seen on the screen at several values.
const SAMPLED_DRAWS: usize = 100;
/// The prompts just before the first roll, any of which may be the first choice of a victim. That
/// leaves room for a pause or two after the choice.
const LAST_SETUP_PROMPTS: usize = 3;

impl TableLearner for CthulhuTable {
    /// The homework fixes the number of players, so there is one table.
    fn learn(operator: &mut Operator, exam: &Exam<Cthulhu>) -> Result<Vec<Self>, DriveError> {
        let players = exam.tables[0];
        let mut table = learn_up_to_victims(operator, players)?;
        table
            .learn_order(operator, players)
            .and_then(|()| table.check_for_a_human(operator))
            .map_err(|error| table.layout.note_before_failure(operator, error))?;
        table.warm_up(operator)?;
        table.layout.report(operator, players)?;
        Ok(vec![table])
    }
}

fn learn_up_to_victims(
    operator: &mut Operator,
    players: usize,
) -> Result<CthulhuTable, DriveError> {
    let (entrance, found) = find_tokens(operator, players)?;
    let mut table = lay_out(operator, entrance, found, players)?;
    let notes_before_victims = operator.notes.clone();
    let setup_prompts = table.layout.entrance.prompts().len();
    find_victims(operator, &mut table)
        .map_err(|error| table.layout.note_before_failure(operator, error))?;

    // So far the human has attacked with a guess, which may have hit nobody or been taken for part of
    // the setup. If so, all that was learned from those games is learned again.
    let victims = table.victims.as_ref();
    let was_guess_wrong = victims.is_some_and(|victims| victims.replace_guess(operator));
    let was_taken_for_setup = table.layout.entrance.prompts().len() < setup_prompts;
    if was_guess_wrong || was_taken_for_setup {
        operator.notes = notes_before_victims;
        let entrance = table.layout.entrance;
        let found = totals::find(operator, &entrance, &tokens::search(players))?;
        table = lay_out(operator, entrance, found, players)?;
        find_victims(operator, &mut table)?;
    }
    Ok(table)
}

/// Finds a way in that seats this many players, or else the usual way in, and the players' tokens.
fn find_tokens(
    operator: &mut Operator,
    players: usize,
) -> Result<(Entrance, FoundTotals), DriveError> {
    let search = tokens::search(players);
    let entrance = Entrance::find(operator, SURVEY_LENGTH)?;
    check_that_dice_matter(operator, &entrance, SURVEY_LENGTH.draws)?;
    let found = totals::find(operator, &entrance, &search);
    let other_entrances = match &found {
        Ok(found) if found.have_moved => {
            entrance.resized(players as i64 - found.variables.players() as i64)
        }
        _ => [entrance.resized(1), entrance.with_lists_of_names(players)].concat(),
    };
    for other in other_entrances {
        if let Ok(found) = totals::find(operator, &other, &search)
            && found.have_moved
            && found.variables.players() == players
        {
            return Ok((other, found));
        }
    }
    Ok((entrance, found?))
}

/// Makes a table that knows its tokens, where the screen shows them, and which draws are no dice.
fn lay_out(
    operator: &mut Operator,
    entrance: Entrance,
    found: FoundTotals,
    players: usize,
) -> Result<CthulhuTable, DriveError> {
    let have_tokens_moved = found.have_moved;
    let mut layout = Layout::new(entrance, found);
    if !have_tokens_moved {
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
    let search = tokens::search(players);
    let idle = layout.learn_draws(operator, &search, 2 * SURVEY_LENGTH.draws, SURELY_IDLE)?;
    let sample = layout.sample(operator, SAMPLED_DRAWS)?;
    layout.standings = Standings::of(&sample, &layout.variables.start);
    let dice = CthulhuDice::new(LearnedDice::with_idle(idle), operator.house);
    Ok(CthulhuTable::new(operator.house, layout, dice))
}

/// Learns how the human names a victim, if the program asks.
///
/// A victim who is asked for only once, or in a block of its own, passes for part of the setup. So if
/// the game has no such prompt, the last prompts of the setup are moved into the game one by one.
fn find_victims(operator: &mut Operator, table: &mut CthulhuTable) -> Result<(), DriveError> {
    let mut learn_with = |operator: &mut Operator, layout: &Layout| {
        retrying(|| {
            layout.start(operator)?;
            Victims::learn(operator, &mut table.dice)
        })
    };
    table.victims = learn_with(operator, &table.layout)?;
    if table.victims.is_some() {
        return Ok(());
    }
    let setup_prompts = table.layout.entrance.prompts();
    let mut shorter_setup = table.layout.clone();
    for &prompt in setup_prompts.iter().take(LAST_SETUP_PROMPTS) {
        shorter_setup.entrance.hand_over(prompt);
        if let Ok(Some(victims)) = learn_with(operator, &shorter_setup) {
            let is_moved = |&&prompt: &&u64| shorter_setup.entrance.is_in_game(prompt);
            operator
                .answers
                .usual
                .extend(setup_prompts.iter().filter(is_moved));
            table.layout = shorter_setup;
            table.victims = Some(victims);
            return Ok(());
        }
    }
    DriveError::check(&operator.terminal)
}
