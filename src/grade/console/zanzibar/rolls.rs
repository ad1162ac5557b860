//! Groups a game's dice into rolls, and says whose each roll was.

use super::faces::{Dice, close_rolls, shown_rolls};
use crate::games::Seat;
use crate::games::zanzibar::Roll;
use crate::grade::console::reading::roster::Roster;
use crate::grade::console::reading::totals::Shown;
use crate::grade::console::reading::words::{self, pattern};
use crate::grade::console::tape::Tape;

pattern!(
    OPENS_A_TURN = r"\b(turn|roll(s|ing)?|throw(s|ing)?|up|go(es)?|dice|leads?|first|starts?|next|press|enter)\b"
);
pattern!(
    LOOKS_BACK = r"\b(beat|scor\w+|won|wins?|lost|loses?|best|used|took|finish\w*|ends?|ended|stops?|stays?|keeps?|stands?|pays?|gives?|gets \d|receives?|final|highest|lowest|says)\b"
);

#[derive(Debug, Clone)]
pub struct Thrown {
    /// `None` for dice that made no roll, such as those of a roll-off, or that the output contradicts.
    pub roll: Option<Roll>,
    /// Whether some of its dice were kept from the roll before.
    pub partial: bool,
    /// Its first and last draws.
    pub acts: (usize, usize),
    /// Where its dice end in the output, if it is shown.
    shown_at: Option<usize>,
}

/// Whether `all` holds each of `some`, and what is left.
fn without(all: &[i32], some: &[i32]) -> Option<Vec<i32>> {
    let mut left = all.to_vec();
    for face in some {
        left.swap_remove(left.iter().position(|other| other == face)?);
    }
    Some(left)
}

/// `totals` are where the program showed totals, which no roll spans.
pub fn throws(tape: &Tape, dice: &Dice, totals: &[Shown]) -> Vec<Thrown> {
    let draws: Vec<(usize, i32)> = tape
        .draws()
        .filter(|draw| dice.is_die(draw.1))
        .map(|(act, draw, value)| (act, dice.face(draw, value).unwrap_or(0)))
        .collect();
    let at = |place: usize| {
        draws
            .get(place)
            .map_or(tape.text.len(), |draw| tape.acts[draw.0].at)
    };
    let (mut throws, mut first): (Vec<Thrown>, _) = (Vec::new(), 0);
    for last in 0..draws.len() {
        let faces: Vec<i32> = draws[first..=last].iter().map(|draw| draw.1).collect();
        let before = throws
            .last()
            .and_then(|thrown| thrown.roll)
            .map(|roll| roll.0.map(i32::from));
        let fits = |shown: &[i32; 3]| {
            without(shown, &faces).is_some_and(|kept| {
                kept.is_empty() || before.is_some_and(|before| without(&before, &kept).is_some())
            })
        };
        let to = at(last + 1);
        // A roll of fewer than three is known only by the hand that is shown right after it. Whole
        // rolls may be made several at a time, and then shown in order.
        let shown = if faces.len() == 3 {
            let from = at(first).max(
                throws
                    .last()
                    .and_then(|thrown| thrown.shown_at)
                    .unwrap_or(0),
            );
            let to = (last + 1..draws.len())
                .map(at)
                .find(|&later| later > at(last))
                .unwrap_or(tape.text.len())
                .max(from);
            let stretch = &tape.text[from..to];
            let stretch = stretch
                .match_indices('\n')
                .nth(30)
                .map_or(stretch, |(end, _)| &stretch[..end]);
            shown_rolls(stretch)
                .into_iter()
                .map(|(hand, end)| (hand, from + end))
                .find(|(hand, end)| fits(hand) && *end >= at(last))
        } else {
            words::lines(&tape.text[at(last)..to])
                .take(2)
                .find_map(|(start, line)| {
                    let fitting = |rolls: Vec<([i32; 3], usize)>| {
                        rolls
                            .into_iter()
                            .filter(|(hand, _)| fits(hand))
                            .collect::<Vec<_>>()
                    };
                    let (any, close) = (fitting(shown_rolls(line)), fitting(close_rolls(line)));
                    let found = if close.is_empty() { any } else { close };
                    let &(hand, end) = found.last()?;
                    let is_clear = found.iter().all(|other| without(&other.0, &hand).is_some());
                    Some((if is_clear { hand } else { [0; 3] }, at(last) + start + end))
                })
        };
        let interrupted = totals
            .get(totals.partition_point(|shown| shown.at < at(last)))
            .is_some_and(|shown| shown.at < to);
        let hand = match (<[i32; 3]>::try_from(&faces[..]), shown) {
            (Ok(_), None) if dice.shows_rolls => None,
            (Ok(hand), _) => Some(hand),
            (Err(_), Some((hand, _))) if dice.shows_rolls => Some(hand),
            (Err(_), _) if interrupted => None,
            (Err(_), _) => continue,
        };
        let roll = hand
            .filter(|hand| hand.iter().all(|face| (1..=6).contains(face)))
            .map(|hand| Roll(hand.map(|face| face as u8)));
        throws.push(Thrown {
            roll,
            partial: faces.len() < 3,
            acts: (draws[first].0, draws[last].0),
            shown_at: shown.map(|shown| shown.1),
        });
        first = last + 1;
    }
    throws
}

/// Where a program says whose roll it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attribution {
    /// On the line of the dice, or else in the last line before that announces a turn.
    Announced,
    /// In the last line before that names anyone.
    Before,
    /// As that, but the last one whom the line names: "Ann is done, over to Bob".
    HandedOver,
    /// In the first line afterwards that names anyone.
    After,
}

impl Attribution {
    pub const ALL: [Self; 4] = [Self::Announced, Self::Before, Self::HandedOver, Self::After];

    pub fn rollers(
        self,
        tape: &Tape,
        throws: &[Thrown],
        roster: &Roster,
        totals: &[Shown],
    ) -> Vec<Option<Seat>> {
        let text = &tape.text;
        let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = |at: usize| {
            text[at..]
                .find('\n')
                .map_or(text.len(), |length| at + length)
        };
        let has_totals = |start: usize, end: usize| {
            totals
                .get(totals.partition_point(|shown| shown.at < start))
                .is_some_and(|shown| shown.at <= end)
        };
        let (mut rollers, mut read_to): (Vec<Option<Seat>>, _) = (Vec::new(), 0);
        for thrown in throws {
            let (first, last) = (tape.acts[thrown.acts.0].at, tape.acts[thrown.acts.1].at);
            // Its own lines run from the draw, or from the last roll shown, to the end of the dice's line.
            let next_draw = |at: usize| {
                throws
                    .get(throws.partition_point(|later| tape.acts[later.acts.0].at < at))
                    .map_or(text.len(), |later| tape.acts[later.acts.0].at)
            };
            let shown_to = thrown.shown_at.map(|at| line_end(at).min(next_draw(at)));
            let own = thrown.shown_at.map_or(line_start(first), |at| {
                line_start(first).max(read_to).min(line_start(at))
            })..shown_to.unwrap_or(first);
            let lines = |from: usize, to: usize| {
                words::lines(&text[from..to]).map(move |(start, line)| {
                    (has_totals(from + start, from + start + line.len()), line)
                })
            };
            let before = || lines(read_to.min(first), first).rev();
            let announces = |line: &str| OPENS_A_TURN.is_match(line) && !LOOKS_BACK.is_match(line);
            let found = match self {
                Self::Announced => {
                    let on_its_lines = words::lines(&text[own.clone()])
                        .rev()
                        .find_map(|(_, line)| roster.subject(line));
                    // An unshown roll may be announced just after it is made: "Bob rolls...".
                    let just_after = || {
                        Some(&text[last..line_end(last)])
                            .filter(|line| shown_to.is_none() && announces(line))
                            .and_then(|line| roster.subject(line))
                    };
                    let announced = || {
                        before()
                            .filter(|(_, line)| announces(line))
                            .find_map(|(_, line)| roster.subject(line))
                    };
                    let heading = || {
                        before()
                            .filter(|(_, line)| !LOOKS_BACK.is_match(line))
                            .find_map(|(_, line)| roster.subject(line))
                    };
                    let nearest = before()
                        .find(|(_, line)| !roster.seen_in(line).is_empty())
                        .filter(|(totals, line)| {
                            !totals
                                && line.split_whitespace().count() <= 4
                                && !LOOKS_BACK.is_match(line)
                        });
                    on_its_lines
                        .or_else(just_after)
                        .or_else(|| nearest.and_then(|(_, line)| roster.subject(line)))
                        .or_else(announced)
                        .or_else(heading)
                }
                Self::Before => before().find_map(|(_, line)| roster.subject(line)),
                Self::HandedOver => before()
                    .find_map(|(_, line)| roster.seen_in(line).pop())
                    .map(|seen| seen.seat),
                Self::After => lines(last, text.len())
                    .take(40)
                    .find_map(|(_, line)| roster.subject(line)),
            };
            rollers.push(found.or(rollers.last().copied().flatten()));
            read_to = shown_to.unwrap_or(last);
        }
        // Unshown rolls made in one breath with a shown one are the same player's, if they can all be.
        let breath = |throw: usize| tape.acts[throws[throw].acts.1].at;
        let places: Vec<usize> = (0..throws.len()).collect();
        for burst in places.chunk_by(|&a, &b| breath(a) == breath(b)) {
            let shown: Vec<usize> = burst
                .iter()
                .copied()
                .filter(|&throw| throws[throw].shown_at.is_some())
                .collect();
            let Some(&known) = shown
                .first()
                .filter(|_| shown.len() < burst.len() && self == Self::Announced)
            else {
                continue;
            };
            let roller = rollers[known]
                .filter(|_| shown.iter().all(|&throw| rollers[throw] == rollers[known]));
            burst.iter().for_each(|&throw| rollers[throw] = roller);
        }
        rollers
    }
}
