//! A program that speaks the protocol: requests go in, and answers come out.

mod answers;
mod lines;
mod restart;
mod wire;

pub use wire::Spoken;

use super::observed::{
    Cases, Demonstration, Exam, Observed, Playthrough, Seen, Sides, Start, Traced, Turns,
};
use super::problem::{Problem, ProblemKind};
use super::{Holds, Player};
use crate::games::turn::{Case, Outcome};
use crate::intake::Source;
use crate::runner::{Ending, Program, Tracing};
use answers::{Answers, exchange};

/// A die's sides are counted here, and not estimated.
const EXACTLY: f64 = 1e-9;

pub struct Protocol<'a> {
    program: &'a Program,
    /// The sizes of table whose start the exam asked for.
    tables: Vec<usize>,
    /// What the program printed, if it gave no answer at all.
    pub instead: Option<String>,
}

impl<'a> Protocol<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            tables: Vec::new(),
            instead: None,
        }
    }
}

/// Reads the answers about the starts and the die.
fn opening<G: Spoken>(answers: &mut Answers<G>, tables: &[usize], seen: &mut Seen) {
    for (request, words) in answers.opening.clone().into_iter().enumerate() {
        let Some(words) = words else { continue };
        let output = answers.exchange(request, &words);
        let read = match tables.get(request) {
            Some(&players) => wire::tokens(&words).map(|totals| {
                seen.starts.push(Start {
                    players,
                    totals,
                    output,
                })
            }),
            None => wire::sides(&words, G::INFO).map(|counts| {
                let shares = counts
                    .iter()
                    .map(|&count| count as f64 / counts.iter().sum::<usize>().max(1) as f64);
                seen.dice.push(Sides {
                    shares: shares.collect(),
                    tolerance: EXACTLY,
                    is_after_eye: false,
                    output,
                });
            }),
        };
        if let Err(cause) = read {
            answers.unreadable.get_or_insert((request, words, cause));
        }
    }
}

fn unreadable<G: Spoken>(answers: &Answers<G>) -> Option<Problem> {
    let (request, words, cause) = answers.unreadable.as_ref()?;
    let message = format!("An answer could not be read: {cause}.");
    Some(Problem::new(
        ProblemKind::Answers,
        message,
        answers.exchange(*request, words),
    ))
}

impl<G: Spoken> Player<G> for Protocol<'_> {
    fn take<'e>(&mut self, exam: &'e Exam<G>) -> Observed<'e, G> {
        let (mut answers, mut seen) = (Answers::new(&exam.tables, &exam.cases), Seen::default());
        let ending = answers.collect(self.program, true);
        opening(&mut answers, &exam.tables, &mut seen);
        seen.problem = match ending {
            Ok(Ending::Interrupted) => Some(Ending::Interrupted.into()),
            Ok(Ending::Exited) => unreadable(&answers),
            Ok(ending) => {
                seen.remarks.push(format!(
                    "After its last answer: {}",
                    Problem::from(ending).message
                ));
                unreadable(&answers)
            }
            Err(problem) => Some(problem),
        };
        self.tables.clone_from(&exam.tables);
        self.instead = (answers.count() == 0).then_some(answers.chatter);
        Observed {
            turns: Turns::Answered(&exam.cases, answers.outcomes),
            seen,
        }
    }

    /// A request stands by itself, so the exchange is all that there is to show.
    fn demonstrate(
        &mut self,
        turns: &Turns<G>,
        index: usize,
        _: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G> {
        let (Turns::Answered(cases, _), Some((case, outcome))) = (turns, turns.get(index)) else {
            return Demonstration::Unreachable;
        };
        let output = exchange(
            &self.tables,
            cases,
            self.tables.len() + 1 + index,
            &wire::words(outcome),
        );
        Demonstration::Shown(Playthrough {
            turns: vec![(case.into_owned(), outcome.clone(), output)],
            ..Playthrough::default()
        })
    }

    fn sources(&self) -> &[Source] {
        self.program.sources()
    }

    fn trace(&mut self, cases: &[Case<G>], _: Tracing) -> Vec<Traced<G>> {
        lines::trace(self.program, cases)
    }

    fn play(
        &mut self,
        turns: &[Case<G>],
        holds: Holds<G>,
    ) -> Result<Playthrough<G>, (usize, String)> {
        let cases = Cases {
            listed: turns.to_vec(),
            swept: None,
        };
        let mut answers = Answers::new(&[], &cases);
        let problem = answers
            .collect(self.program, false)
            .err()
            .or_else(|| unreadable(&answers));
        let mut game = Playthrough {
            problem,
            ..Playthrough::default()
        };
        for (index, (case, outcome)) in turns.iter().zip(&answers.outcomes).enumerate() {
            let Some(outcome) = outcome else {
                return Ok(game);
            };
            game.turns.push((
                case.clone(),
                outcome.clone(),
                answers.exchange(index + 1, &wire::words(outcome)) + "\n",
            ));
            if !holds(index, case, outcome) {
                break;
            }
        }
        Ok(Playthrough {
            problem: None,
            ..game
        })
    }
}

/// Whether output that holds no answer is that of a game which talks to a person.
pub fn is_prompt(printed: &str) -> bool {
    let lower = printed.to_lowercase();
    let words = [
        "player",
        "roll",
        "attack",
        "sanity",
        "chips",
        "welcome",
        "your name",
    ];
    !lower.contains("id=") && words.iter().any(|word| lower.contains(word))
}
