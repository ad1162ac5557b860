//! Puts requests one at a time, with a record of the lines that each runs.

use super::wire::{self, Spoken};
use crate::drive::observed::Traced;
use crate::games::turn::Case;
use crate::runner::{Program, Session, Tracing, Wait};

const MOST_DRAWS: usize = 8;

/// Stops at a request that is not answered before the next is read.
pub fn trace<G: Spoken>(program: &Program, cases: &[Case<G>]) -> Vec<Traced<G>> {
    let (mut session, mut traced) = (Session::new(program), Vec::new());
    if !session.trace(Tracing::Lines) {
        return traced;
    }
    let mut stop = session.start();
    for (id, case) in (1..).zip(cases) {
        let mut request = String::new();
        wire::turn_request(&mut request, id, case);
        if !matches!(stop.wait, Wait::Input(_)) {
            break;
        }
        let start = session.steps().len();
        stop = session.line(&request);
        let mut printed = stop.output.clone();
        // It may settle a tie by chance.
        for _ in 0..MOST_DRAWS {
            if let Wait::Draw(_) = stop.wait {
                stop = session.draw(&[0]);
                printed += &stop.output;
            }
        }
        let answer = printed.lines().find_map(wire::answer);
        let Some(Ok(outcome)) = answer.map(|(_, words)| wire::outcome(words)) else {
            break;
        };
        traced.push(Traced {
            case: case.clone(),
            outcome,
            lead_in: Vec::new(),
            steps: session.steps()[start..].to_vec(),
        });
    }
    traced
}
