//! Plays turns again with a record of the lines that they run.

use super::exam::Writing;
use super::lost::Lost;
use super::seated::Seated;
use super::table::Table;
use super::terminal::Terminal;
use crate::drive::observed::Traced;
use crate::games::turn::Case;
use crate::runner::{Step, Tracing};

/// A turn that breaks down may cost a whole time limit.
const MOST_BREAKDOWNS: usize = 2;

/// Leaves out the cases that could not be played.
pub fn trace<T: Table>(
    terminal: &mut Terminal,
    tables: &mut [(Seated<T>, Writing)],
    cases: &[Case<T::Game>],
    tracing: Tracing,
) -> Vec<Traced<T::Game>> {
    let (mut traced, mut breakdowns) = (Vec::new(), 0);
    if !terminal.session.trace(tracing) {
        return traced;
    }
    for (seated, writing) in tables {
        let players = seated.players();
        seated.at = None;
        for case in cases.iter().filter(|case| case.tokens.len() == players) {
            if breakdowns == MOST_BREAKDOWNS {
                break;
            }
            match one(terminal, seated, *writing, case) {
                Ok(turn) => traced.extend(turn),
                Err(lost) => {
                    seated.at = None;
                    breakdowns += usize::from(matches!(lost, Lost::Broke(_) | Lost::Halted(_)));
                }
            }
        }
        seated.at = None;
    }
    terminal.session.trace(Tracing::Off);
    traced
}

fn one<T: Table>(
    terminal: &mut Terminal,
    seated: &mut Seated<T>,
    writing: Writing,
    case: &Case<T::Game>,
) -> Result<Option<Traced<T::Game>>, Lost> {
    if !reach(terminal, seated, writing, case)? {
        seated.at = None;
        return Ok(None);
    }
    let start = terminal.session.steps().len();
    let Some(turn) = seated.play(terminal, case)? else {
        return Ok(None);
    };
    let Some((before, during)) = terminal.session.steps().split_at_checked(start) else {
        return Ok(None);
    };
    let holdings = seated.table.holdings();
    let in_terms_of_the_game = |steps: &[Step]| {
        let kept = steps.iter().filter_map(|&step| match step {
            Step::Wrote(key) => holdings.holder(key).map(Step::Wrote),
            Step::Drew(draw) if !seated.table.dice().is_die(draw) => None,
            _ => Some(step),
        });
        kept.collect::<Vec<_>>()
    };
    let is_die =
        |step: &Step| matches!(*step, Step::Drew(draw) if seated.table.dice().is_die(draw));
    let last_die = before.iter().rposition(is_die).map_or(0, |at| at + 1);
    Ok(Some(Traced {
        case: turn.case,
        outcome: turn.outcome,
        lead_in: in_terms_of_the_game(&before[last_die..]),
        steps: in_terms_of_the_game(during),
    }))
}

/// Brings the game to where the case can be played, by the shortest way.
fn reach<T: Table>(
    terminal: &mut Terminal,
    seated: &mut Seated<T>,
    writing: Writing,
    case: &Case<T::Game>,
) -> Result<bool, Lost> {
    if writing != Writing::Never {
        return seated.write(terminal, &case.position(), writing == Writing::Freely);
    }
    let (at, readings) = (seated.position(terminal)?, seated.readings());
    let here = Case {
        tokens: at.tokens.clone(),
        ..case.clone()
    };
    let rules = |case: &Case<T::Game>| case.play(readings).map(|played| played.tags);
    Ok(Seated::<T>::is_at(&at, &case.position())
        || !T::NEEDS_POSITION && rules(&here) == rules(case)
        || seated.walk_to(terminal, &case.position(), |_| false, |_, _| {})?)
}
