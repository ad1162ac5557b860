//! Grading a program that speaks the protocol: requests go in, and answers come out.

mod cthulhu;
mod restart;
mod sitting;
mod wire;
mod zanzibar;

use std::borrow::Cow;
use std::fmt;

use super::findings::Findings;
use super::judging::case::Case;
use super::judging::{Evidence, Pinned, Referee};
use crate::games::{Answer, Readings};
use crate::program::run::Program;

/// The cases of one game.
pub trait Paper: Referee {
    /// The numbers of players for which the start is asked.
    const TABLES: &[usize];
    /// What the exhaustive cases are made from, one by one.
    type Sweep: Send + Sync;

    /// The default cases, the plainest first. They are the same on every run.
    fn cases() -> Vec<Case<Self>>;

    fn sweep() -> Self::Sweep;

    fn sweep_len(sweep: &Self::Sweep) -> usize;

    fn swept(sweep: &Self::Sweep, index: usize) -> Case<Self>;

    /// What passing the exhaustive cases proves.
    fn claim(sweep: &Self::Sweep) -> String;

    fn write_decision(line: &mut String, decision: Answer<Self>) -> fmt::Result;

    /// Checks that lie outside the game's rules.
    fn add_findings(_: &mut Findings, _: &impl Evidence<Self>, _: Readings, _: Pinned) {}
}

/// An exam, whatever its game.
pub trait Examiner: Send + Sync {
    fn examine(&self, program: &Program, pinned: Pinned) -> Sat;

    fn claim(&self) -> Option<String>;
}

/// What came of an exam.
pub struct Sat {
    pub findings: Findings,
    /// What the program printed, if it gave no answer at all.
    pub instead: Option<String>,
}

/// The requests for a whole class: the start for each table, the die, then the turns.
pub struct Exam<G: Paper> {
    listed: Vec<Case<G>>,
    sweep: Option<G::Sweep>,
}

impl<G: Paper> Exam<G> {
    /// The place of the first turn among the requests.
    const FIRST_TURN: usize = G::TABLES.len() + 1;

    pub fn new(exhaustive: bool) -> Self {
        Self {
            listed: G::cases(),
            sweep: exhaustive.then(G::sweep),
        }
    }

    fn requests(&self) -> usize {
        Self::FIRST_TURN + self.listed.len() + self.sweep.as_ref().map_or(0, G::sweep_len)
    }

    fn case(&self, request: usize) -> Cow<'_, Case<G>> {
        let index = request - Self::FIRST_TURN;
        match &self.sweep {
            Some(sweep) if index >= self.listed.len() => {
                Cow::Owned(G::swept(sweep, index - self.listed.len()))
            }
            _ => Cow::Borrowed(&self.listed[index]),
        }
    }

    fn request(&self, request: usize) -> String {
        let (id, game) = (request + 1, G::INFO.id);
        match G::TABLES.get(request) {
            Some(players) => format!("setup id={id} game={game} players={players}"),
            None if request < Self::FIRST_TURN => format!("die id={id} game={game}"),
            None => {
                let mut line = String::with_capacity(200);
                wire::turn_request(&mut line, id, &self.case(request));
                line
            }
        }
    }
}

impl<G: Paper> Examiner for Exam<G> {
    fn examine(&self, program: &Program, pinned: Pinned) -> Sat {
        sitting::sit(self, program, pinned)
    }

    fn claim(&self) -> Option<String> {
        self.sweep.as_ref().map(G::claim)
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
