//! One program's sitting of an exam: collecting its answers, and marking them.

use std::borrow::Cow;

use super::restart::{self, Fate};
use super::{Exam, Paper, Sat, wire};
use crate::games::Tags;
use crate::grade::findings::{Fault, Findings, Mode, Problem, ProblemKind};
use crate::grade::judging::case::{Case, Outcome};
use crate::grade::judging::{self, Evidence, Pinned, start};
use crate::program::run::{Ending, Program};
use crate::text::{clipped, join, plural};

/// How often a program that crashes is started again, on the requests that are left.
const RESTARTS: usize = 8;
const QUOTED: usize = 600;

struct Sitting<'a, G: Paper> {
    exam: &'a Exam<G>,
    answered: Vec<bool>,
    /// The words of the answers about the start and the die.
    opening: Vec<Option<String>>,
    outcomes: Vec<Option<Outcome>>,
    /// The first answer that could not be read: its request, its words, and why.
    unreadable: Option<(usize, String, String)>,
    /// The start of what the program printed besides.
    chatter: String,
}

pub fn sit<G: Paper>(exam: &Exam<G>, program: &Program, pinned: Pinned) -> Sat {
    let requests = exam.requests();
    let mut sitting = Sitting {
        exam,
        answered: vec![false; requests],
        opening: vec![None; Exam::<G>::FIRST_TURN],
        outcomes: vec![None; requests],
        unreadable: None,
        chatter: String::new(),
    };
    let ending = sitting.send(program, 0..requests);
    let missing = sitting.answered.iter().position(|&answered| !answered);
    let stopped =
        missing.map(|request| sitting.explain_stop(program, request, ending.clone(), pinned));

    let mut findings = sitting.mark(pinned);
    if ending == Ending::Interrupted {
        findings.problem = Some(ending.into());
    } else if let Some(problem) = stopped.or_else(|| sitting.explain_unreadable()) {
        findings.problem = Some(problem);
    } else if ending != Ending::Exited {
        findings.remarks.push(format!(
            "After its last answer: {}",
            Problem::from(ending).message
        ));
    }
    findings.mode = Some(Mode::Protocol);
    Sat {
        findings,
        instead: (!sitting.answered.contains(&true)).then_some(sitting.chatter),
    }
}

impl<G: Paper> Sitting<'_, G> {
    fn send(&mut self, program: &Program, requests: impl Iterator<Item = usize> + Send) -> Ending {
        let exam = self.exam;
        program.batch(
            wire::Lines::new(requests.map(|request| exam.request(request))),
            &mut |line| self.hear(line),
        )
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
        let read = match self.opening.get_mut(request) {
            Some(slot) => settle(slot, words.to_owned()),
            None => wire::outcome(words)
                .and_then(|outcome| settle(&mut self.outcomes[request], outcome)),
        };
        if let Err(cause) = read {
            self.unreadable
                .get_or_insert((request, clipped(words, QUOTED), cause));
        }
    }

    fn answers(&self) -> usize {
        self.answered.iter().filter(|&&answered| answered).count()
    }

    /// Says why requests went unanswered. After a crash the rest are still put to the program.
    fn explain_stop(
        &mut self,
        program: &Program,
        request: usize,
        ending: Ending,
        pinned: Pinned,
    ) -> Problem {
        let answers = self.answers();
        let crashed = matches!(ending, Ending::Crashed(_));
        let mut problem = Problem::from(ending);
        if problem.kind == ProblemKind::Answers {
            problem.message = "The program left requests unanswered.".to_owned();
        }
        if answers == 0 && problem.output.is_empty() {
            problem.output.clone_from(&self.chatter);
        }
        if matches!(
            problem.kind,
            ProblemKind::CannotRun | ProblemKind::Interrupted
        ) {
            return problem;
        }
        if crashed && answers > 0 {
            self.restart(program, request, pinned);
        }
        let requests = plural(self.answered.len(), "request");
        problem.message += &format!(" It answered {answers} of {requests}");
        problem.message += &match self.answers() {
            all if all > answers => format!(" before that, and {all} in all once restarted."),
            _ => ".".to_owned(),
        };
        problem.output = format!(
            "The first request without an answer:\n{}\n{}",
            self.exam.request(request),
            problem.output
        );
        problem
    }

    /// Starts the program again after each crash, without the requests that were fatal.
    fn restart(&mut self, program: &Program, first_fatal: usize, pinned: Pinned) {
        let readings = judging::best_readings(self, pinned).0;
        let turns = (self.exam.listed.iter())
            .map(|case| case.play(readings).map_or(Tags::NONE, |played| played.tags));
        let tags: Vec<Tags> = std::iter::repeat_n(Tags::NONE, Exam::<G>::FIRST_TURN)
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
            let swept = tags.len()..self.answered.len();
            order.extend(swept.filter(|&request| fate(request) == Fate::Waiting));
            let ending = self.send(program, order.iter().copied());
            match order.into_iter().find(|&request| !self.answered[request]) {
                Some(request) if matches!(ending, Ending::Crashed(_)) => fatal.push(request),
                _ => break,
            }
        }
    }

    fn explain_unreadable(&self) -> Option<Problem> {
        let (request, words, cause) = self.unreadable.as_ref()?;
        let message = format!("An answer could not be read: {cause}.");
        Some(Problem::new(
            ProblemKind::Answers,
            message,
            self.exchange(*request, words),
        ))
    }

    fn exchange(&self, request: usize, words: &str) -> String {
        format!(
            "{}\nRESULT id={} {}",
            self.exam.request(request),
            request + 1,
            clipped(words, QUOTED)
        )
    }

    fn mark(&mut self, pinned: Pinned) -> Findings {
        let readings = judging::fairest_readings(self, pinned);
        if judging::is_senseless(self, readings) {
            let message = "The program's answers follow no rule of the game: they look random, or do not depend on the dice.";
            let example = self
                .turns()
                .find(|(_, case, actual)| !G::allows(case, actual, readings, pinned));
            let output = example
                .map(|(request, ..)| self.quote(request))
                .unwrap_or_default();
            return Findings {
                cases: self.turns().count(),
                ..Problem::new(ProblemKind::Answers, message, output).into()
            };
        }
        let mut findings = judging::weigh(self, readings, pinned).0;
        G::add_findings(&mut findings, self, readings, pinned);
        if findings.cases == 0 {
            findings.readings.clear();
        }
        for request in 0..self.opening.len() {
            let Some(words) = self.opening[request].clone() else {
                continue;
            };
            findings.cases += 1;
            let (id, checked) = match G::TABLES.get(request) {
                Some(&players) => (
                    "setup",
                    wire::tokens(&words).map(|tokens| start::check_setup(G::ID, players, &tokens)),
                ),
                None => (
                    "die",
                    wire::sides(&words, G::INFO)
                        .map(|counts| start::check_die(G::ID, &counts, 1e-9)),
                ),
            };
            match checked {
                Ok(fault) => {
                    let fault = fault.map(|fault| Fault {
                        output: self.exchange(request, &words),
                        ..fault
                    });
                    findings.record(start::rule(G::ID, id), fault);
                }
                Err(cause) => drop(self.unreadable.get_or_insert((request, words, cause))),
            }
        }
        findings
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

impl<G: Paper> Evidence<G> for Sitting<'_, G> {
    fn turns(&self) -> impl Iterator<Item = (usize, Cow<'_, Case<G>>, &Outcome)> {
        let outcomes = self.outcomes.iter().enumerate();
        outcomes.filter_map(|(request, outcome)| {
            outcome
                .as_ref()
                .map(|outcome| (request, self.exam.case(request), outcome))
        })
    }

    fn quote(&self, request: usize) -> String {
        let Some(Outcome {
            tokens,
            next,
            winner,
        }) = &self.outcomes[request]
        else {
            return String::new();
        };
        let next = next
            .map(|seat| format!(" next={}", seat + 1))
            .unwrap_or_default();
        let winner = match winner {
            Some(crate::scenario::Winner::Seats(seats)) if seats.is_empty() => "cthulhu".to_owned(),
            Some(crate::scenario::Winner::Seats(seats)) => join(seats.numbers(), ","),
            _ => "none".to_owned(),
        };
        self.exchange(
            request,
            &format!("tokens={}{next} winner={winner}", join(tokens, ",")),
        )
    }
}
