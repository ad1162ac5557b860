//! Collecting a program's answers to a list of requests.

use super::restart::{self, Fate};
use super::wire::{self, Spoken};
use crate::base::text::{clipped, plural};
use crate::drive::observed::Cases;
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::turn::Outcome;
use crate::games::{Readings, Tags};
use crate::runner::{Ending, Program};

/// How often a program that breaks down is started again, on the requests that are left.
const RESTARTS: usize = 8;
const QUOTED: usize = 600;

/// The requests are the start for each table, the die, and then the turns.
pub struct Answers<'a, G: Spoken> {
    tables: &'a [usize],
    cases: &'a Cases<G>,
    answered: Vec<bool>,
    /// The words of the answers about the starts and the die.
    pub opening: Vec<Option<String>>,
    pub outcomes: Vec<Option<Outcome>>,
    /// The first answer that could not be read: its request, its words, and why.
    pub unreadable: Option<(usize, String, String)>,
    /// The start of what the program printed besides.
    pub chatter: String,
}

impl<'a, G: Spoken> Answers<'a, G> {
    pub fn new(tables: &'a [usize], cases: &'a Cases<G>) -> Self {
        let opening = vec![None; tables.len() + 1];
        Self {
            tables,
            cases,
            answered: vec![false; opening.len() + cases.len()],
            opening,
            outcomes: vec![None; cases.len()],
            unreadable: None,
            chatter: String::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.answered.iter().filter(|&&answered| answered).count()
    }

    /// Puts every request. Gives why some went unanswered, or else how the program ended.
    pub fn collect(&mut self, program: &Program, restarts: bool) -> Result<Ending, Problem> {
        let ending = self.send(program, (0..self.answered.len()).collect(), false);
        match self.answered.iter().position(|&answered| !answered) {
            Some(_) if ending != Ending::Interrupted => {
                Err(self.explain_stop(program, ending, restarts))
            }
            _ => Ok(ending),
        }
    }

    fn send(&mut self, program: &Program, requests: Vec<usize>, has_failed: bool) -> Ending {
        let (tables, cases) = (self.tables, self.cases);
        let lines = wire::Lines::new(
            requests
                .into_iter()
                .map(|place| request(tables, cases, place)),
        );
        program.batch(lines, has_failed, &mut |line| self.hear(line))
    }

    fn hear(&mut self, line: &str) {
        let Some((id, words)) =
            wire::answer(line).filter(|(id, _)| (1..=self.answered.len()).contains(id))
        else {
            if self.chatter.len() < QUOTED {
                self.chatter += &(clipped(line, QUOTED) + "\n");
            }
            return;
        };
        let request = id - 1;
        self.answered[request] = true;
        let read = match request.checked_sub(self.opening.len()) {
            None => settle(&mut self.opening[request], words.to_owned()),
            Some(turn) => {
                wire::outcome(words).and_then(|outcome| settle(&mut self.outcomes[turn], outcome))
            }
        };
        if let Err(cause) = read {
            self.unreadable
                .get_or_insert((request, clipped(words, QUOTED), cause));
        }
    }

    fn waiting(&self) -> Vec<usize> {
        (0..self.answered.len())
            .filter(|&request| !self.answered[request])
            .collect()
    }

    /// Says why requests went unanswered. After a breakdown the rest are still put to the program.
    fn explain_stop(&mut self, program: &Program, ending: Ending, restarts: bool) -> Problem {
        let mut problem = Problem::from(ending);
        if self.count() == 0 && problem.output.is_empty() {
            problem.output.clone_from(&self.chatter);
        }
        if !problem.is_own() {
            return problem;
        }
        let broke_down = problem.kind != ProblemKind::Answers;
        // Answers that were still in a buffer have been lost, and would hide which request was fatal.
        if broke_down
            && (self.count() > 0 || problem.kind == ProblemKind::Hang || self.chatter.is_empty())
        {
            self.send(program, self.waiting(), true);
        }
        let (answers, fatal) = (self.count(), self.waiting().first().copied());
        if !broke_down {
            problem.message = "The program left requests unanswered.".to_owned();
        } else if let Some(fatal) = fatal.filter(|_| restarts && answers > 0) {
            self.restart(program, fatal);
        }
        problem.message += &format!(
            " It answered {answers} of {}",
            plural(self.answered.len(), "request")
        );
        problem.message += &match self.count() {
            all if all > answers => format!(" before that, and {all} in all once restarted."),
            _ => ".".to_owned(),
        };
        if let Some(fatal) = fatal {
            problem.output = format!(
                "The first request without an answer:\n{}\n{}",
                request(self.tables, self.cases, fatal),
                problem.output
            );
        }
        problem
    }

    /// Starts the program again after each breakdown, without the requests that were fatal.
    fn restart(&mut self, program: &Program, first_fatal: usize) {
        let turns = (self.cases.listed.iter()).map(|case| {
            case.play(Readings::default())
                .map_or(Tags::NONE, |played| played.tags)
        });
        let tags: Vec<Tags> = std::iter::repeat_n(Tags::NONE, self.opening.len())
            .chain(turns)
            .collect();
        let mut fatal = vec![first_fatal];
        for _ in 0..RESTARTS {
            let fate = |request: usize| match self.answered[request] {
                true => Fate::Answered,
                false if fatal.contains(&request) => Fate::Fatal,
                false => Fate::Waiting,
            };
            let listed: Vec<_> = tags
                .iter()
                .copied()
                .zip((0..tags.len()).map(fate))
                .collect();
            let mut order = restart::order(G::INFO, &listed);
            // The exhaustive cases hold no further rule, so they stay last.
            order.extend(
                (tags.len()..self.answered.len()).filter(|&request| fate(request) == Fate::Waiting),
            );
            let ending = self.send(program, order.clone(), true);
            match order.into_iter().find(|&request| !self.answered[request]) {
                Some(request) if !matches!(ending, Ending::Exited | Ending::Interrupted) => {
                    fatal.push(request)
                }
                _ => break,
            }
        }
    }

    /// A request with the words of its answer.
    pub fn exchange(&self, place: usize, words: &str) -> String {
        exchange(self.tables, self.cases, place, words)
    }
}

pub fn exchange<G: Spoken>(
    tables: &[usize],
    cases: &Cases<G>,
    place: usize,
    words: &str,
) -> String {
    format!(
        "{}\nRESULT id={} {}",
        request(tables, cases, place),
        place + 1,
        clipped(words, QUOTED)
    )
}

fn request<G: Spoken>(tables: &[usize], cases: &Cases<G>, place: usize) -> String {
    let (id, game) = (place + 1, G::INFO.id);
    match (tables.get(place), place.checked_sub(tables.len() + 1)) {
        (Some(players), _) => format!("setup id={id} game={game} players={players}"),
        (_, None) => format!("die id={id} game={game}"),
        (_, Some(turn)) => {
            let mut line = String::with_capacity(200);
            wire::turn_request(&mut line, id, &cases.get(turn));
            line
        }
    }
}

/// Takes an answer, unless its request already had a different one.
fn settle<T: PartialEq>(slot: &mut Option<T>, answer: T) -> Result<(), String> {
    match slot {
        Some(earlier) if *earlier != answer => {
            Err("its request already had a different answer".to_owned())
        }
        _ => {
            *slot = Some(answer);
            Ok(())
        }
    }
}
