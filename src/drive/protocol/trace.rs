//! Sends requests one at a time, and records the lines that each runs.

use super::answer_line::{find_answer, read_outcome};
use super::requests::{ProtocolGame, turn_line};
use crate::drive::playthrough::TracedTurn;
use crate::games::turn::Case;
use crate::runner::{Program, Session, Tracing, Wait};

/// A program may settle a tie by chance, which takes a few draws. One that draws on and on for a
/// single request is not traced further.
const MOST_DRAWS: usize = 8;

/// Traces the cases in order, up to the first that is not answered before the next request is read.
pub fn trace_cases<G: ProtocolGame>(program: &Program, cases: &[Case<G>]) -> Vec<TracedTurn<G>> {
    let mut session = Session::new(program);
    if !session.trace(Tracing::Lines) {
        return Vec::new();
    }
    let mut traced = Vec::new();
    let mut stop = session.start();
    for (id, case) in (1..).zip(cases) {
        if !matches!(stop.wait, Wait::Input(_)) {
            break;
        }
        let first_step = session.steps().len();
        stop = session.type_line(&turn_line(id, case));
        let mut printed = stop.output.clone();
        for _ in 0..MOST_DRAWS {
            if let Wait::Draw(_) = stop.wait {
                stop = session.answer_draw(&[0]);
                printed += &stop.output;
            }
        }
        let Some((_, answer)) = printed.lines().find_map(find_answer) else {
            break;
        };
        let Ok(outcome) = read_outcome(answer) else {
            break;
        };
        traced.push(TracedTurn {
            case: case.clone(),
            outcome,
            lead_in: Vec::new(),
            steps: session.steps()[first_step..].to_vec(),
        });
    }
    traced
}
