//! A protocol program as a player.

use super::answer_line::{outcome_text, read_side_counts, read_tokens};
use super::answers::{OnBreakdown, ProtocolAnswers};
use super::requests::{ProtocolGame, Request, Requests};
use super::trace::trace_cases;
use crate::drive::exam::{Cases, Exam};
use crate::drive::observation::{DieShares, Observation, ProgramNotes, StartingTotals};
use crate::drive::player_traits::{
    ExamTaker, LineTracer, ShouldContinue, TurnPlayer, UnplayableTurn,
};
use crate::drive::playthrough::{Demonstration, Playthrough, PrintedTurn, TracedTurn};
use crate::drive::problem::Problem;
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Case, Outcome};
use crate::intake::Source;
use crate::runner::{Ending, Program, Tracing};

/// A protocol program lists its die's sides, so a share may be off only by rounding.
const ROUNDING_ERROR: f64 = 1e-9;

pub struct ProtocolPlayer<'a> {
    program: &'a Program,
    /// The sizes of table in the last exam, on which the ids of its turns depend.
    tables: Vec<usize>,
    /// What the program printed in the last exam, if it gave no answer at all.
    pub output_without_answers: Option<String>,
}

impl<'a> ProtocolPlayer<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            tables: Vec::new(),
            output_without_answers: None,
        }
    }
}

impl<G: ProtocolGame> ExamTaker<G> for ProtocolPlayer<'_> {
    fn take_exam<'e>(&mut self, exam: &'e Exam<G>) -> Observation<'e, G> {
        let requests = Requests {
            tables: &exam.tables,
            cases: &exam.cases,
        };
        let mut answers = ProtocolAnswers::new(&requests);
        let ending = answers.collect(self.program, OnBreakdown::Restart);

        let mut notes = ProgramNotes::default();
        for index in 0..requests.first_turn() {
            if let Some(answer) = answers.before_turns[index].take()
                && let Err(cause) = note_start_or_die(&mut notes, &requests, index, &answer)
            {
                answers.note_unreadable(index, &answer, &cause);
            }
        }
        notes.problem = match ending {
            Err(problem) => Some(problem),
            Ok(Ending::Interrupted) => Some(Ending::Interrupted.into()),
            Ok(Ending::Exited) => answers.unreadable.take(),
            Ok(breakdown) => {
                let message = Problem::from(breakdown).message;
                notes
                    .remarks
                    .push(format!("After its last answer: {message}"));
                answers.unreadable.take()
            }
        };

        self.tables.clone_from(&exam.tables);
        self.output_without_answers = (answers.count() == 0).then_some(answers.other_output);
        Observation {
            turns: ObservedTurns::Answered(&exam.cases, answers.outcomes),
            notes,
        }
    }

    /// A request stands by itself, so it and its answer are all that there is to show.
    fn demonstrate(
        &mut self,
        turns: &ObservedTurns<G>,
        index: usize,
        _: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G> {
        let ObservedTurns::Answered(cases, _) = turns else {
            return Demonstration::Unreachable;
        };
        let Some((case, outcome)) = turns.get(index) else {
            return Demonstration::Unreachable;
        };
        let requests = Requests {
            tables: &self.tables,
            cases,
        };
        let output = quote_turn(&requests, index, outcome);
        Demonstration::Shown(Playthrough {
            turns: vec![PrintedTurn {
                case: case.into_owned(),
                outcome: outcome.clone(),
                printed: output,
            }],
            ..Playthrough::default()
        })
    }

    /// Nothing short of a whole exam would tell.
    fn plays_alike(&mut self, _: &Program) -> bool {
        false
    }
}

impl<G: ProtocolGame> LineTracer<G> for ProtocolPlayer<'_> {
    fn sources(&self) -> &[Source] {
        self.program.sources()
    }

    fn trace(&mut self, cases: &[Case<G>], _: Tracing) -> Vec<TracedTurn<G>> {
        trace_cases(self.program, cases)
    }
}

impl<G: ProtocolGame> TurnPlayer<G> for ProtocolPlayer<'_> {
    fn play_turns(
        &mut self,
        turns: &[Case<G>],
        should_continue: ShouldContinue<G>,
    ) -> Result<Playthrough<G>, UnplayableTurn> {
        let cases = Cases {
            listed: turns.to_vec(),
            swept: None,
        };
        let requests = Requests {
            tables: &[],
            cases: &cases,
        };
        let mut answers = ProtocolAnswers::new(&requests);
        let ending = answers.collect(self.program, OnBreakdown::GiveUp);

        let mut game = Playthrough::default();
        for (index, case) in turns.iter().enumerate() {
            // All turns were sent at once, but a problem counts only if play gets as far as its turn.
            let Some(outcome) = &answers.outcomes[index] else {
                game.problem = ending.err().or(answers.unreadable);
                break;
            };
            let output = quote_turn(&requests, index, outcome) + "\n";
            game.turns.push(PrintedTurn {
                case: case.clone(),
                outcome: outcome.clone(),
                printed: output,
            });
            if !should_continue(index, case, outcome) {
                break;
            }
        }
        Ok(game)
    }
}

/// Reads the answer to a request that comes before the turns. The error is why it cannot be read.
fn note_start_or_die<G: ProtocolGame>(
    notes: &mut ProgramNotes,
    requests: &Requests<G>,
    index: usize,
    answer: &str,
) -> Result<(), String> {
    let output = requests.with_answer(index, answer);
    if let Request::Setup { players } = requests.get(index) {
        notes.starts.push(StartingTotals {
            players,
            totals: read_tokens(answer)?,
            output,
        });
    } else {
        let counts = read_side_counts(answer, G::INFO)?;
        let sides = counts.iter().sum::<usize>().max(1) as f64;
        notes.dice.push(DieShares {
            shares: counts.iter().map(|&count| count as f64 / sides).collect(),
            tolerance: ROUNDING_ERROR,
            is_after_eye: false,
            output,
        });
    }
    Ok(())
}

/// The request for the case with this index, and the answer that gave this outcome.
fn quote_turn<G: ProtocolGame>(requests: &Requests<G>, turn: usize, outcome: &Outcome) -> String {
    requests.with_answer(requests.first_turn() + turn, &outcome_text(outcome))
}

/// Whether output that holds no answer looks like that of an ordinary game.
pub fn talks_to_a_person(printed: &str) -> bool {
    const GAME_WORDS: [&str; 7] = [
        "player",
        "roll",
        "attack",
        "sanity",
        "chips",
        "welcome",
        "your name",
    ];
    let printed = printed.to_lowercase();
    !printed.contains("id=") && GAME_WORDS.iter().any(|word| printed.contains(word))
}
