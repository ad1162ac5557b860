//! Reads which face a recorded number was.
//!
//! A die with a large range was learned from samples, so a number between two of them may be either
//! face. The game is then played with each, to see which goes on as the recording does.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::observe::run::{Reply, RunRecord};
use crate::drive::console::observe::terminal::Terminal;
use crate::games::dice::FaceIndex;

/// A face is taken to have been shown, or to have had its effect, within this many replies. Playing
/// on to the end of the game would tell little more, and cost far more.
const REPLIES_TO_AN_EFFECT: usize = 24;

#[derive(Default)]
pub struct FaceReader {
    /// For each die, by its address, the numbers whose faces are known.
    known: HashMap<*const LearnedDie, BTreeMap<u64, FaceIndex>>,
}

/// How like the recording a game is. A greater one is more alike, and the first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    has_same_stops_and_totals: bool,
    has_same_screen: bool,
}

impl FaceReader {
    /// The face that `die` showed at this moment of the run. Returns `None` for a number that the
    /// program throws away. The terminal may be left anywhere.
    pub fn read(
        &mut self,
        terminal: &mut Terminal,
        run: &RunRecord,
        moment: usize,
        die: &Rc<LearnedDie>,
    ) -> Option<FaceIndex> {
        let known = self
            .known
            .entry(Rc::as_ptr(die))
            .or_insert_with(|| die.samples());
        let moment = &run.moments[moment];
        let reply = moment.reply?;
        let &number = run.numbers_at(moment).first()?;
        let possible = die.possible_faces(known, number);
        if possible.len() <= 1 {
            return possible.first().copied();
        }

        let end = run.tape.len().min(reply + REPLIES_TO_AN_EFFECT);
        let mut tape = run.tape[..end].to_vec();
        let mut likenesses = Vec::new();
        for &face in &possible {
            tape[reply] = Reply::Numbers(die.number(face, 0).into_iter().collect());
            terminal.replay(&tape);
            likenesses.push(Likeness::of(&terminal.run, run));
        }
        let best = likenesses.iter().max()?;
        let mut best_faces = (0..possible.len())
            .filter(|&index| likenesses[index] == *best)
            .map(|index| possible[index]);
        let face = best_faces.next()?;
        // Only a face that has no equal is remembered.
        if best_faces.next().is_none() {
            known.insert(number, face);
        }
        Some(face)
    }
}

impl Likeness {
    fn of(trial: &RunRecord, recorded: &RunRecord) -> Self {
        let mut moments = trial.moments.iter().zip(&recorded.moments);
        Self {
            has_same_stops_and_totals: moments
                .all(|(now, then)| now.stack() == then.stack() && now.totals == then.totals),
            has_same_screen: recorded.screen.starts_with(&trial.screen),
        }
    }
}
