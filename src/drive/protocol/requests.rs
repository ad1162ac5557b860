//! The requests of the protocol, and the lines in which they are written.

use std::fmt::{self, Write};
use std::io::{self, Read};

use super::answer_line::{ANSWER_START, MOST_QUOTED};
use crate::base::text::clipped;
use crate::drive::exam::Cases;
use crate::games::turn::Case;
use crate::games::{Answer, Game, cthulhu, zanzibar};

/// Room for nearly any request for a turn, so that writing one allocates once.
const USUAL_LINE_LENGTH: usize = 200;

/// A game whose decisions can be written in a request.
pub trait ProtocolGame: Game {
    fn write_decision(line: &mut String, decision: Answer<Self>) -> fmt::Result;
}

impl ProtocolGame for cthulhu::Cthulhu {
    fn write_decision(line: &mut String, decision: cthulhu::Decision) -> fmt::Result {
        match decision {
            cthulhu::Decision::Attack(victim) => write!(line, "attack:{}", victim + 1),
            cthulhu::Decision::Choose(effect) => {
                write!(line, "choose:{}", Self::INFO.die.word(effect.face()))
            }
        }
    }
}

impl ProtocolGame for zanzibar::Zanzibar {
    fn write_decision(line: &mut String, decision: zanzibar::Decision) -> fmt::Result {
        match decision {
            zanzibar::Decision::Stop => line.write_str("stop"),
            _ => line.write_str("roll"),
        }
    }
}

pub enum Request {
    Setup {
        players: usize,
    },
    Die,
    /// The case that has this index.
    Turn(usize),
}

/// All that a program is asked, in order: the start at each table, the die, and then the turns.
/// A request's id is its index plus one.
pub struct Requests<'a, G: ProtocolGame> {
    pub tables: &'a [usize],
    pub cases: &'a Cases<G>,
}

impl<G: ProtocolGame> Requests<'_, G> {
    pub fn len(&self) -> usize {
        self.first_turn() + self.cases.len()
    }

    /// The index of the first request for a turn.
    pub fn first_turn(&self) -> usize {
        self.tables.len() + 1
    }

    pub fn get(&self, index: usize) -> Request {
        match self.tables.get(index) {
            Some(&players) => Request::Setup { players },
            None if index < self.first_turn() => Request::Die,
            None => Request::Turn(index - self.first_turn()),
        }
    }

    pub fn line(&self, index: usize) -> String {
        let id = index + 1;
        let game = G::INFO.id;
        match self.get(index) {
            Request::Setup { players } => format!("setup id={id} game={game} players={players}"),
            Request::Die => format!("die id={id} game={game}"),
            Request::Turn(turn) => turn_line(id, &self.cases.get(turn)),
        }
    }

    /// A request and its answer on two lines, for a report.
    pub fn with_answer(&self, index: usize, answer: &str) -> String {
        let request = self.line(index);
        let id = index + 1;
        let answer = clipped(answer, MOST_QUOTED);
        format!("{request}\n{ANSWER_START}{id} {answer}")
    }
}

pub fn turn_line<G: ProtocolGame>(id: usize, case: &Case<G>) -> String {
    let mut line = String::with_capacity(USUAL_LINE_LENGTH);
    write_turn(&mut line, id, case).expect("writing to a string cannot fail");
    line
}

fn write_turn<G: ProtocolGame>(line: &mut String, id: usize, case: &Case<G>) -> fmt::Result {
    write!(line, "turn id={id} game={} tokens=", G::INFO.id)?;
    write_list(line, &case.tokens, |line, held| write!(line, "{held}"))?;
    write!(line, " first={} humans=", case.first + 1)?;
    write_list(line, case.humans.iter(), |line, seat| {
        write!(line, "{}", seat + 1)
    })?;
    line.push_str(" dice=");
    write_list(line, &case.dice, |line, &face| {
        line.write_str(G::INFO.die.word(face))
    })?;
    line.push_str(" decisions=");
    write_list(line, &case.decisions, |line, &decision| {
        G::write_decision(line, decision)
    })
}

/// Writes items with commas between them. Unlike `join`, it makes no string for each item, which
/// matters over millions of requests.
fn write_list<T>(
    line: &mut String,
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut String, T) -> fmt::Result,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            line.push(',');
        }
        write_item(line, item)?;
    }
    Ok(())
}

/// Lines that are made only as they are read, so that a long exam takes no memory.
pub struct LazyLines<I> {
    lines: I,
    current: io::Cursor<String>,
}

impl<I> LazyLines<I> {
    pub fn new(lines: I) -> Self {
        Self {
            lines,
            current: io::Cursor::default(),
        }
    }
}

impl<I: Iterator<Item = String>> Read for LazyLines<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = self.current.read(buffer)?;
        while filled < buffer.len()
            && let Some(line) = self.lines.next()
        {
            self.current = io::Cursor::new(line + "\n");
            filled += self.current.read(&mut buffer[filled..])?;
        }
        Ok(filled)
    }
}
