//! Collects a program's answers to a list of requests, and explains any that are missing.

use super::answer_line::{MOST_QUOTED, find_answer, read_outcome};
use super::requests::{LazyLines, ProtocolGame, Request, Requests};
use super::restart::{self, RequestStatus, TaggedRequest};
use crate::base::text::{clipped, plural};
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::turn::Outcome;
use crate::games::{Readings, Tags};
use crate::runner::{Ending, Program};

/// How often a program that breaks down is started again. More restarts would reach more rules, but
/// each hang costs a wait.
const MOST_RESTARTS: usize = 8;

/// What to do with the requests that are left when a program breaks down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnBreakdown {
    Restart,
    GiveUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    First,
    AfterBreakdown,
}

pub struct ProtocolAnswers<'a, G: ProtocolGame> {
    requests: &'a Requests<'a, G>,
    /// For each request, whether it has had an answer, readable or not.
    is_answered: Vec<bool>,
    /// The text of the answers about the starts and the die, by the index of the request.
    pub before_turns: Vec<Option<String>>,
    /// The answers about the turns, by the index of the case.
    pub outcomes: Vec<Option<Outcome>>,
    /// The problem with the first answer that could not be read.
    pub unreadable: Option<Problem>,
    /// The start of what the program printed besides answers.
    pub other_output: String,
}

impl<'a, G: ProtocolGame> ProtocolAnswers<'a, G> {
    pub fn new(requests: &'a Requests<'a, G>) -> Self {
        Self {
            requests,
            is_answered: vec![false; requests.len()],
            before_turns: vec![None; requests.first_turn()],
            outcomes: vec![None; requests.cases.len()],
            unreadable: None,
            other_output: String::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.is_answered
            .iter()
            .filter(|&&is_answered| is_answered)
            .count()
    }

    /// Sends every request, and returns how the program ended. The error says why some requests
    /// went unanswered.
    pub fn collect(
        &mut self,
        program: &Program,
        on_breakdown: OnBreakdown,
    ) -> Result<Ending, Problem> {
        let ending = self.send(program, &self.unanswered(), Attempt::First);
        if ending == Ending::Interrupted || !self.is_answered.contains(&false) {
            return Ok(ending);
        }
        Err(self.look_into_stop(program, ending, on_breakdown))
    }

    /// Notes an answer that could not be read, unless there has been one before.
    pub fn note_unreadable(&mut self, index: usize, answer: &str, cause: &str) {
        self.unreadable.get_or_insert_with(|| {
            Problem::new(
                ProblemKind::Answers,
                format!("An answer could not be read: {cause}."),
                self.requests.with_answer(index, answer),
            )
        });
    }

    fn unanswered(&self) -> Vec<usize> {
        (0..self.requests.len())
            .filter(|&index| !self.is_answered[index])
            .collect()
    }

    /// Runs the program once, on the requests with these indices.
    fn send(&mut self, program: &Program, indices: &[usize], attempt: Attempt) -> Ending {
        let requests = self.requests;
        let lines = LazyLines::new(indices.iter().map(|&index| requests.line(index)));
        let has_failed = attempt == Attempt::AfterBreakdown;
        program.batch(lines, has_failed, &mut |line| self.read_line(line))
    }

    fn read_line(&mut self, line: &str) {
        match find_answer(line) {
            Some((id, answer)) if (1..=self.is_answered.len()).contains(&id) => {
                self.add_answer(id - 1, answer);
            }
            _ if self.other_output.len() < MOST_QUOTED => {
                self.other_output += &clipped(line, MOST_QUOTED);
                self.other_output.push('\n');
            }
            _ => {}
        }
    }

    fn add_answer(&mut self, index: usize, answer: &str) {
        self.is_answered[index] = true;
        let stored = match self.requests.get(index) {
            Request::Turn(turn) => {
                read_outcome(answer).and_then(|outcome| store(&mut self.outcomes[turn], outcome))
            }
            _ => store(&mut self.before_turns[index], answer.to_owned()),
        };
        if let Err(cause) = stored {
            self.note_unreadable(index, answer, &cause);
        }
    }

    /// Says why requests went unanswered. After a breakdown, it gets what further answers it can.
    fn look_into_stop(
        &mut self,
        program: &Program,
        ending: Ending,
        on_breakdown: OnBreakdown,
    ) -> Problem {
        let mut problem = Problem::from(ending);
        if self.count() == 0 && problem.output.is_empty() {
            problem.output.clone_from(&self.other_output);
        }
        if !problem.is_own() {
            return problem;
        }

        let has_broken_down = problem.kind != ProblemKind::Answers;
        // Answers that were still in a buffer have been lost, and would hide which request was fatal.
        let may_have_lost_answers =
            self.count() > 0 || problem.kind == ProblemKind::Hang || self.other_output.is_empty();
        if has_broken_down && may_have_lost_answers {
            self.send(program, &self.unanswered(), Attempt::AfterBreakdown);
        }

        let answered_before_stop = self.count();
        let first_unanswered = self.unanswered().first().copied();
        if !has_broken_down {
            problem.message = "The program left requests unanswered.".to_owned();
        } else if let Some(fatal) = first_unanswered
            && on_breakdown == OnBreakdown::Restart
            && answered_before_stop > 0
        {
            self.restart_without(program, fatal);
        }

        problem.message += &self.tally(answered_before_stop);
        if let Some(index) = first_unanswered {
            problem.output = format!(
                "The first request without an answer:\n{}\n{}",
                self.requests.line(index),
                problem.output
            );
        }
        problem
    }

    /// A sentence on how many requests were answered, with a space before it.
    fn tally(&self, answered_before_stop: usize) -> String {
        let requests = plural(self.requests.len(), "request");
        let start = format!(" It answered {answered_before_stop} of {requests}");
        let answered = self.count();
        if answered > answered_before_stop {
            format!("{start} before that, and {answered} in all once restarted.")
        } else {
            format!("{start}.")
        }
    }

    /// Starts the program again after each breakdown, without the requests that were fatal.
    fn restart_without(&mut self, program: &Program, first_fatal: usize) {
        let tags = self.tags_of_listed_requests();
        let mut fatal = vec![first_fatal];
        for _ in 0..MOST_RESTARTS {
            let order = self.order_for_restart(&tags, &fatal);
            let ending = self.send(program, &order, Attempt::AfterBreakdown);
            let has_broken_down = !matches!(ending, Ending::Exited | Ending::Interrupted);
            match order.into_iter().find(|&index| !self.is_answered[index]) {
                Some(index) if has_broken_down => fatal.push(index),
                _ => break,
            }
        }
    }

    /// The rules that each request exercises, up to the last listed case.
    fn tags_of_listed_requests(&self) -> Vec<Tags> {
        let mut tags = vec![Tags::NONE; self.requests.first_turn()];
        for case in &self.requests.cases.listed {
            let played = case.play(Readings::default());
            tags.push(played.map_or(Tags::NONE, |played| played.tags));
        }
        tags
    }

    fn order_for_restart(&self, tags: &[Tags], fatal: &[usize]) -> Vec<usize> {
        let status = |index: usize| {
            if self.is_answered[index] {
                RequestStatus::Answered
            } else if fatal.contains(&index) {
                RequestStatus::Fatal
            } else {
                RequestStatus::Waiting
            }
        };
        let tagged = |index: usize| TaggedRequest {
            tags: tags[index],
            status: status(index),
        };
        let listed: Vec<TaggedRequest> = (0..tags.len()).map(tagged).collect();
        let mut order = restart::order(G::INFO, &listed);
        // The exhaustive cases hold no further rule, so they stay last.
        let exhaustive = tags.len()..self.requests.len();
        order.extend(exhaustive.filter(|&index| status(index) == RequestStatus::Waiting));
        order
    }
}

/// Stores an answer, unless its request already had a different one.
fn store<T: PartialEq>(slot: &mut Option<T>, answer: T) -> Result<(), String> {
    if slot.as_ref().is_some_and(|earlier| *earlier != answer) {
        return Err("its request already had a different answer".to_owned());
    }
    *slot = Some(answer);
    Ok(())
}
