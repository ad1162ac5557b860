//! Reads one answer of the protocol, such as `RESULT id=12 tokens=3,1,2,2 next=2 winner=none`.
//!
//! Reading is lenient, since beginners print these lines by hand. An error is a clause that completes
//! "An answer could not be read:".

use crate::base::text::join;
use crate::games::turn::{MOST_SEATS, Outcome, Totals};
use crate::games::{GameInfo, Seat, Seats, Winner};

pub const ANSWER_START: &str = "RESULT id=";
/// The most characters of a program's output that a report quotes: several whole answers, and yet
/// no flood.
pub const MOST_QUOTED: usize = 600;
/// No honest total comes near this, and sums of such totals still fit an `i32`.
const LARGEST_TOTAL: i64 = 100_000_000;
/// Stands for any number that is no seat. `Seats` can hold it, and no table in an exam reaches it.
const NO_SUCH_SEAT: Seat = 99;

/// The id of the answer on a line, and the text after the id. Anything may come before the answer.
pub fn find_answer(line: &str) -> Option<(usize, &str)> {
    let rest = &line[line.find(ANSWER_START)? + ANSWER_START.len()..];
    let id_length = rest
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(rest.len());
    let (id, answer) = rest.split_at(id_length);
    Some((id.parse().ok()?, answer.trim()))
}

pub fn read_tokens(answer: &str) -> Result<Totals, String> {
    let mut totals = Totals::new();
    for item in items_under("tokens", answer)? {
        let number = item.strip_suffix(".0").unwrap_or(item);
        let total: i64 = number
            .parse()
            .map_err(|_| format!("{item:?} under tokens= is not a whole number"))?;
        let total = total.clamp(-LARGEST_TOTAL, LARGEST_TOTAL) as i32;
        totals
            .try_push(total)
            .map_err(|_| format!("it has more than {MOST_SEATS} totals under tokens="))?;
    }
    Ok(totals)
}

/// How many of the die's sides show each face, followed by how many show something else.
pub fn read_side_counts(answer: &str, info: &GameInfo) -> Result<Vec<usize>, String> {
    let faces = info.die.faces.len();
    let mut counts = vec![0; faces + 1];
    for item in items_under("faces", answer)? {
        counts[info.die.face(item).map_or(faces, usize::from)] += 1;
    }
    Ok(counts)
}

pub fn read_outcome(answer: &str) -> Result<Outcome, String> {
    let tokens = read_tokens(answer)?;
    let winner = read_winner(answer, &tokens)?;
    let next = match winner {
        Winner::None => read_next(answer),
        _ => None,
    };
    Ok(Outcome::new(tokens, next, Some(winner)))
}

/// The answer that [`read_outcome`] would read as this outcome.
pub fn outcome_text(outcome: &Outcome) -> String {
    let tokens = join(&outcome.tokens, ",");
    let next = match outcome.next {
        Some(seat) => format!(" next={}", seat + 1),
        None => String::new(),
    };
    let winner = match outcome.winner {
        Some(Winner::Seats(seats)) if seats.is_empty() => "cthulhu".to_owned(),
        Some(Winner::Seats(seats)) => join(seats.numbers(), ","),
        _ => "none".to_owned(),
    };
    format!("tokens={tokens}{next} winner={winner}")
}

fn read_next(answer: &str) -> Option<Seat> {
    let item = items_under("next", answer).ok()?.next()?;
    read_seat(item)
}

fn read_winner(answer: &str, tokens: &Totals) -> Result<Winner, String> {
    let items: Vec<&str> = items_under("winner", answer)?.collect();
    let winning_seat = |item: &&str| {
        read_seat(item)
            .ok_or_else(|| format!("{item:?} under winner= is not none, cthulhu or a seat"))
    };
    Ok(match items[..] {
        [word] if word.eq_ignore_ascii_case("none") => Winner::None,
        [word] if word.eq_ignore_ascii_case("cthulhu") => Winner::Seats(Seats::NONE),
        // An empty list means that play goes on, unless everyone is out and so Cthulhu has won.
        [] if tokens.iter().any(|&held| held > 0) => Winner::None,
        _ => Winner::Seats(items.iter().map(winning_seat).collect::<Result<_, _>>()?),
    })
}

/// `None` for what is no number. A seat that is not at the table is a wrong answer, and not an
/// unreadable one.
fn read_seat(item: &str) -> Option<Seat> {
    let number: i64 = item.parse().ok()?;
    if (1..=NO_SUCH_SEAT as i64).contains(&number) {
        Some(number as Seat - 1)
    } else {
        Some(NO_SUCH_SEAT)
    }
}

/// The items of a key's value, without the brackets, quotes and spaces that a printed list has.
fn items_under<'a>(key: &str, answer: &'a str) -> Result<impl Iterator<Item = &'a str>, String> {
    let value = value_of(key, answer).ok_or_else(|| format!("it has no {key}="))?;
    let is_wrapping = |c: char| c.is_whitespace() || "[]()'\"".contains(c);
    let items = value
        .split(',')
        .map(move |item| item.trim_matches(is_wrapping));
    Ok(items.filter(|item| !item.is_empty()))
}

/// The text after `key=`, up to the next key or the first space that does not follow a comma.
fn value_of<'a>(key: &str, answer: &'a str) -> Option<&'a str> {
    let is_whole_key = |&(start, _): &(usize, &str)| {
        answer[start + key.len()..].starts_with('=')
            && !answer[..start].ends_with(char::is_alphanumeric)
    };
    let (key_start, _) = answer.match_indices(key).find(is_whole_key)?;
    let rest = &answer[key_start + key.len() + "=".len()..];
    let next_key_start = match rest.find('=') {
        Some(sign) => rest[..sign].rfind(char::is_whitespace).unwrap_or(0),
        None => rest.len(),
    };
    let value = rest[..next_key_start].trim_end();
    let mut spaces = value.match_indices(' ').map(|(space, _)| space);
    let end = spaces.find(|&space| !value[..space].ends_with(','));
    Some(&value[..end.unwrap_or(value.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_may_follow_the_students_own_output() {
        assert_eq!(
            find_answer("Your move> RESULT id=12 tokens=1,2\r"),
            Some((12, "tokens=1,2"))
        );
        assert_eq!(find_answer("ROUND RESULT: 3"), None);
    }

    #[test]
    fn keys_come_in_any_order_and_lists_as_languages_print_them() {
        let read =
            read_outcome("winner=None extra=1 next=2 tokens=[3, 1.0, -2, 2] (done)").unwrap();
        assert_eq!(
            (&read.tokens[..], read.next, read.winner),
            (&[3, 1, -2, 2][..], Some(1), Some(Winner::None))
        );
    }

    #[test]
    fn next_is_ignored_once_the_game_is_over() {
        let read = read_outcome("tokens=0,0,40 next=- winner=1,2").unwrap();
        assert_eq!(
            (read.next, read.winner),
            (None, Some(Winner::Seats([0, 1].into_iter().collect())))
        );
    }

    #[test]
    fn an_unreadable_answer_says_what_is_wrong() {
        assert_eq!(
            read_outcome("tokens=1,x winner=none").unwrap_err(),
            "\"x\" under tokens= is not a whole number"
        );
        assert_eq!(
            read_outcome("tokens=1,2 next=1").unwrap_err(),
            "it has no winner="
        );
    }
}
