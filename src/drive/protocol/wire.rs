//! The protocol's lines: requests written, and answers read.

use std::fmt::Write;
use std::io::{self, Read};

use crate::base::text::join;
use crate::games::turn::{Case, MOST_SEATS, Outcome, Totals};
use crate::games::{Answer, Game, GameInfo, Seats, Winner, cthulhu, zanzibar};

const ANSWER: &str = "RESULT id=";
/// No honest total comes near this, and sums of such totals still fit an `i32`.
const LARGEST_TOTAL: i64 = 100_000_000;

/// How a game's decisions are written in a request.
pub trait Spoken: Game {
    fn write_decision(line: &mut String, decision: Answer<Self>) -> std::fmt::Result;
}

impl Spoken for cthulhu::Cthulhu {
    fn write_decision(line: &mut String, decision: cthulhu::Decision) -> std::fmt::Result {
        match decision {
            cthulhu::Decision::Attack(victim) => write!(line, "attack:{}", victim + 1),
            cthulhu::Decision::Choose(effect) => {
                write!(line, "choose:{}", Self::INFO.die.word(effect.face()))
            }
        }
    }
}

impl Spoken for zanzibar::Zanzibar {
    fn write_decision(line: &mut String, decision: zanzibar::Decision) -> std::fmt::Result {
        line.write_str(if decision == zanzibar::Decision::Stop {
            "stop"
        } else {
            "roll"
        })
    }
}

/// An outcome in the words of an answer.
pub fn words(
    Outcome {
        tokens,
        next,
        winner,
        ..
    }: &Outcome,
) -> String {
    let next = next
        .map(|seat| format!(" next={}", seat + 1))
        .unwrap_or_default();
    let winner = match winner {
        Some(Winner::Seats(seats)) if seats.is_empty() => "cthulhu".to_owned(),
        Some(Winner::Seats(seats)) => join(seats.numbers(), ","),
        _ => "none".to_owned(),
    };
    format!("tokens={}{next} winner={winner}", join(tokens, ","))
}

pub fn turn_request<G: Spoken>(line: &mut String, id: usize, case: &Case<G>) {
    let _ = write!(line, "turn id={id} game={} tokens=", G::INFO.id);
    list(line, &case.tokens, |line, held| write!(line, "{held}"));
    let _ = write!(line, " first={} humans=", case.first + 1);
    list(line, case.humans.iter(), |line, seat| {
        write!(line, "{}", seat + 1)
    });
    line.push_str(" dice=");
    list(line, &case.dice, |line, &face| {
        line.write_str(G::INFO.die.word(face))
    });
    line.push_str(" decisions=");
    list(line, &case.decisions, |line, &decision| {
        G::write_decision(line, decision)
    });
}

fn list<T>(
    line: &mut String,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut String, T) -> std::fmt::Result,
) {
    for (place, item) in items.into_iter().enumerate() {
        if place > 0 {
            line.push(',');
        }
        let _ = write(line, item);
    }
}

/// Lines that are written only as they are read, so that a long exam takes no memory.
pub struct Lines<I> {
    lines: I,
    current: io::Cursor<String>,
}

impl<I> Lines<I> {
    pub fn new(lines: I) -> Self {
        Self {
            lines,
            current: io::Cursor::default(),
        }
    }
}

impl<I: Iterator<Item = String>> Read for Lines<I> {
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

/// The id of the answer on a line, and the words after it.
pub fn answer(line: &str) -> Option<(usize, &str)> {
    let rest = &line[line.find(ANSWER)? + ANSWER.len()..];
    let digits = rest
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(rest.len());
    Some((rest[..digits].parse().ok()?, rest[digits..].trim()))
}

/// The items under a key. Brackets, quotes and spaces, as a printed list has them, are let through.
fn items<'a>(words: &'a str, key: &str) -> Result<impl Iterator<Item = &'a str>, String> {
    let is_key = |&(at, _): &(usize, &str)| {
        words[at + key.len()..].starts_with('=') && !words[..at].ends_with(char::is_alphanumeric)
    };
    let (at, _) = words
        .match_indices(key)
        .find(is_key)
        .ok_or_else(|| format!("it has no {key}="))?;
    let rest = &words[at + key.len() + 1..];
    let next_key = rest
        .find('=')
        .map(|sign| rest[..sign].rfind(char::is_whitespace).unwrap_or(0));
    let mut value = rest[..next_key.unwrap_or(rest.len())].trim_end();
    // A space ends the value, unless it follows a comma.
    if let Some((end, _)) = value
        .match_indices(' ')
        .find(|&(at, _)| !value[..at].ends_with(','))
    {
        value = &value[..end];
    }
    let wrapping = |c: char| c.is_whitespace() || "[]()'\"".contains(c);
    Ok(value
        .split(',')
        .map(move |item| item.trim_matches(wrapping))
        .filter(|item| !item.is_empty()))
}

pub fn tokens(words: &str) -> Result<Totals, String> {
    let mut totals = Totals::new();
    for item in items(words, "tokens")? {
        let total: i64 = (item.strip_suffix(".0").unwrap_or(item))
            .parse()
            .map_err(|_| format!("{item:?} under tokens= is not a whole number"))?;
        let total = total.clamp(-LARGEST_TOTAL, LARGEST_TOTAL) as i32;
        totals
            .try_push(total)
            .map_err(|_| format!("it has more than {MOST_SEATS} totals under tokens="))?;
    }
    Ok(totals)
}

/// How many sides show each face, and last how many show something else.
pub fn sides(words: &str, info: &GameInfo) -> Result<Vec<usize>, String> {
    let faces = info.die.faces.len();
    let mut counts = vec![0; faces + 1];
    for item in items(words, "faces")? {
        counts[info.die.face(item).map_or(faces, usize::from)] += 1;
    }
    Ok(counts)
}

pub fn outcome(words: &str) -> Result<Outcome, String> {
    let tokens = tokens(words)?;
    // A seat that is not at the table is a wrong answer and not an unreadable one.
    let seat = |item: &str| {
        item.parse::<i64>().ok().map(|number| {
            if (1..100).contains(&number) {
                number as usize - 1
            } else {
                99
            }
        })
    };
    let next = items(words, "next")
        .ok()
        .and_then(|mut items| seat(items.next()?));
    let named: Vec<&str> = items(words, "winner")?.collect();
    let winner = match named[..] {
        [word] if word.eq_ignore_ascii_case("none") => Winner::None,
        [word] if word.eq_ignore_ascii_case("cthulhu") => Winner::Seats(Seats::NONE),
        [] if tokens.iter().any(|&held| held > 0) => Winner::None,
        _ => Winner::Seats(
            (named.iter().map(|item| {
                seat(item)
                    .ok_or_else(|| format!("{item:?} under winner= is not none, cthulhu or a seat"))
            }))
            .collect::<Result<_, _>>()?,
        ),
    };
    Ok(Outcome::new(
        tokens,
        next.filter(|_| winner == Winner::None),
        Some(winner),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_may_follow_the_students_own_output() {
        assert_eq!(
            answer("Your move> RESULT id=12 tokens=1,2\r"),
            Some((12, "tokens=1,2"))
        );
        assert_eq!(answer("ROUND RESULT: 3"), None);
    }

    #[test]
    fn keys_come_in_any_order_and_lists_as_languages_print_them() {
        let read = outcome("winner=None extra=1 next=2 tokens=[3, 1.0, -2, 2] (done)").unwrap();
        assert_eq!(
            (&read.tokens[..], read.next, read.winner),
            (&[3, 1, -2, 2][..], Some(1), Some(Winner::None))
        );
    }

    #[test]
    fn next_is_ignored_once_the_game_is_over() {
        let read = outcome("tokens=0,0,40 next=- winner=1,2").unwrap();
        assert_eq!(
            (read.next, read.winner),
            (None, Some(Winner::Seats([0, 1].into_iter().collect())))
        );
    }

    #[test]
    fn an_unreadable_answer_says_what_is_wrong() {
        assert_eq!(
            outcome("tokens=1,x winner=none").unwrap_err(),
            "\"x\" under tokens= is not a whole number"
        );
        assert_eq!(
            outcome("tokens=1,2 next=1").unwrap_err(),
            "it has no winner="
        );
    }
}
