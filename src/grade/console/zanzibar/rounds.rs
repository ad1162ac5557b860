//! Reads a game's tape as rounds: who rolled what, and the chips before and after.

use super::faces::Dice;
use super::rolls::{self, Attribution, Thrown};
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{Kind, MOST_ROLLS, Roll};
use crate::games::{Seat, Seats};
use crate::grade::console::prompts::Topic;
use crate::grade::console::reading::totals::{Reader, Shown};
use crate::grade::console::reading::winner;
use crate::grade::console::reading::words::pattern;
use crate::grade::console::tape::{End, Line, Tape};

pattern!(ROUND = r"\bround\b");
pattern!(TIE = r"\b(tie|tied|ties|tie-?break\w*|draw|roll-?off|sudden death)\b");

#[derive(Debug, Clone)]
pub struct Round {
    /// In the order of rolling.
    pub hands: Vec<(Seat, Vec<Roll>)>,
    /// Whether each player had one hand and every roll was understood.
    pub sound: bool,
    /// Whether more dice were rolled to settle a tie.
    pub rolled_off: bool,
    pub kept_dice: bool,
    pub before: Option<Vec<i32>>,
    pub after: Option<Vec<i32>>,
    pub then: Then,
    /// Its first and last draws, and its stretch of the output.
    pub acts: (usize, usize),
    pub text: (usize, usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Then {
    /// Another round, with its leader if it was seen.
    Round(Option<Seat>),
    Over(Option<Seats>),
    Unknown,
}

pub struct Parser<'a> {
    pub dice: &'a Dice,
    pub reader: &'a Reader,
    pub attribution: Attribution,
}

struct Game<'a> {
    tape: &'a Tape,
    throws: Vec<Thrown>,
    rollers: Vec<Option<Seat>>,
    shown: Vec<Shown>,
    players: usize,
}

impl Parser<'_> {
    pub fn rounds(&self, tape: &Tape) -> Vec<Round> {
        let shown = self.reader.read(&tape.text);
        if let Some(first_game) = before_restart(tape, &shown, self.reader.roster.len()) {
            return self.rounds(&first_game);
        }
        let throws = rolls::throws(tape, self.dice, &shown);
        let rollers = self
            .attribution
            .rollers(tape, &throws, &self.reader.roster, &shown);
        let game = Game {
            tape,
            throws,
            rollers,
            shown,
            players: self.reader.roster.len(),
        };

        let spans = game.spans();
        let mut rounds: Vec<Round> = Vec::new();
        for (place, span) in spans.iter().enumerate() {
            let mut round = game.round(span.clone());
            let next = spans.get(place + 1);
            round.after = game.totals_after(span.end, next.map_or(span.end, |next| next.end));
            round.before = rounds
                .last()
                .map_or_else(|| game.totals_after(0, span.end), |last| last.after.clone());
            round.then = match (next, &tape.end) {
                (Some(next), _) => Then::Round(game.rollers[next.start]),
                (None, End::Over) if game.was_quit() => Then::Unknown,
                (None, End::Over) => Then::Over(winner::winners(
                    &tape.text[game.gap(span.end).0..],
                    &self.reader.roster,
                )),
                // The last player may have been about to roll again.
                (None, _) if round.after.is_some() && round.after != round.before => Then::Unknown,
                (None, _) => break,
            };
            rounds.push(round);
        }
        rounds
    }
}

/// The tape up to the end of its first game, if an answer that was taken for "go on" started another.
fn before_restart(tape: &Tape, shown: &[Shown], players: usize) -> Option<Tape> {
    let mut latest = vec![None; players];
    let jump = shown.iter().find(|now| {
        let earlier = latest[now.seat].replace(now.value);
        earlier.is_some_and(|earlier: i32| {
            earlier <= 4 && now.value - earlier > 4 * players as i32 - 4 && now.value >= 10
        })
    })?;
    let last_total = shown
        .iter()
        .rfind(|earlier| earlier.at < jump.at && earlier.seat == jump.seat)?;
    let is_general =
        |line: &Line| !matches!(line.topic, Topic::Reroll | Topic::Keep | Topic::Pause);
    let (act, _) = tape.lines().find(|(act, line)| {
        (last_total.at..=jump.at).contains(&tape.acts[*act].at) && is_general(line)
    })?;
    Some(Tape {
        text: tape.text[..tape.acts[act].at].to_owned(),
        acts: tape.acts[..act].to_vec(),
        end: End::Over,
    })
}

impl Game<'_> {
    /// The output between a throw and the one before it.
    fn gap(&self, throw: usize) -> (usize, usize) {
        let at = |act: usize| self.tape.acts[act].at;
        let from = throw
            .checked_sub(1)
            .map_or(0, |earlier| at(self.throws[earlier].acts.1));
        (
            from,
            self.throws
                .get(throw)
                .map_or(self.tape.text.len(), |thrown| at(thrown.acts.0)),
        )
    }

    fn shown_in(&self, (from, to): (usize, usize)) -> &[Shown] {
        &self.shown[self.shown.partition_point(|shown| shown.at < from)
            ..self.shown.partition_point(|shown| shown.at < to)]
    }

    /// The signs of a new round before a throw: several totals, any total, the word itself.
    fn signs(&self, throw: usize) -> [bool; 3] {
        let (from, to) = self.gap(throw);
        let shown = self.shown_in((from, to));
        [
            shown.iter().any(|other| other.seat != shown[0].seat),
            !shown.is_empty(),
            ROUND.is_match(&self.tape.text[from..to]),
        ]
    }

    /// Whether the program ended on an answer that it may have taken for "quit".
    fn was_quit(&self) -> bool {
        let last = self
            .tape
            .acts
            .last()
            .filter(|act| act.line().is_some_and(|line| line.topic != Topic::Pause));
        let someone_is_out = self
            .shown
            .iter()
            .rev()
            .take(self.players)
            .any(|shown| shown.value <= 0);
        last.is_some_and(|act| {
            !someone_is_out
                && (self.shown_in((self.gap(self.throws.len()).0, act.at)).len() >= self.players
                    || self.tape.latest().trim().lines().count() <= 1)
        })
    }

    fn totals_change(&self, throw: usize) -> bool {
        let earlier = |now: &Shown| {
            self.shown[..self.shown.partition_point(|shown| shown.at < now.at)]
                .iter()
                .rfind(|shown| shown.seat == now.seat)
        };
        self.shown_in(self.gap(throw))
            .iter()
            .any(|now| earlier(now).is_some_and(|earlier| earlier.value != now.value))
    }

    /// The throws of each round.
    fn spans(&self) -> Vec<std::ops::Range<usize>> {
        // A sign that also comes within a hand is no sign. Such a hand is one that another's follows in the same round.
        let mut useless = [false; 3];
        for throw in 1..self.throws.len().saturating_sub(1) {
            let within =
                self.rollers[throw - 1] == self.rollers[throw] && !self.totals_change(throw);
            let opens_round = throw == 1
                || self.totals_change(throw - 1)
                    && self.shown_in(self.gap(throw - 1)).len() >= self.players;
            if within && opens_round {
                useless = std::array::from_fn(|sign| useless[sign] || self.signs(throw)[sign]);
            }
        }
        let (mut spans, mut start, mut seen) = (Vec::new(), 0, Seats::NONE);
        let mut settling = false;
        for throw in 0..self.throws.len() {
            let signs = self.signs(throw);
            let signed = |sign: usize| signs[sign] && !useless[sign];
            let (from, to) = self.gap(throw);
            let all_rolled = seen.len() == self.players;
            settling |= all_rolled && !signs[1] && TIE.is_match(&self.tape.text[from..to]);
            let paid = signed(0) && self.totals_change(throw);
            let passes_on = throw > 0 && self.rollers[throw] != self.rollers[throw - 1];
            let ends = if settling {
                signs[1]
            } else {
                paid || all_rolled && (passes_on || self.totals_change(throw) || (0..3).any(signed))
            };
            if ends && throw > 0 {
                spans.push(start..throw);
                (start, seen, settling) = (throw, Seats::NONE, false);
            }
            seen = seen.iter().chain(self.rollers[throw]).collect();
        }
        spans.extend((start < self.throws.len()).then_some(start..self.throws.len()));
        spans
    }

    fn round(&self, span: std::ops::Range<usize>) -> Round {
        let mut round = Round {
            hands: Vec::new(),
            sound: true,
            rolled_off: false,
            kept_dice: false,
            before: None,
            after: None,
            then: Then::Unknown,
            acts: (
                self.throws[span.start].acts.0,
                self.throws[span.end - 1].acts.1,
            ),
            text: (self.start_of(span.start), self.gap(span.end).1),
        };
        for throw in span.clone() {
            let (from, to) = self.gap(throw);
            if round.hands.len() == self.players && TIE.is_match(&self.tape.text[from..to]) {
                round.rolled_off = true;
                // A round that is played again may pay anyone.
                round.sound &= span.end - throw < self.players;
                break;
            }
            let (Some(seat), Some(roll)) = (self.rollers[throw], self.throws[throw].roll) else {
                round.sound = false;
                continue;
            };
            round.kept_dice |= self.throws[throw].partial;
            match round.hands.last_mut().filter(|hand| hand.0 == seat) {
                Some(hand) => hand.1.push(roll),
                None => {
                    round.sound &= !self.throws[throw].partial;
                    round.hands.push((seat, vec![roll]));
                }
            }
        }
        let seats: Seats = round.hands.iter().map(|hand| hand.0).collect();
        round.sound &= round.hands.len() == self.players
            && seats.len() == self.players
            && !self.has_empty_roll(&round);
        round
    }

    /// Whether a "roll again" was followed by a choice of no dice, which uses up a roll unseen.
    fn has_empty_roll(&self, round: &Round) -> bool {
        let acts = &self.tape.acts[round.acts.0..(round.acts.1 + 4).min(self.tape.acts.len())];
        let topics: Vec<Option<Topic>> = acts
            .iter()
            .filter(|act| act.line().is_none_or(|line| !line.refused))
            .map(|act| act.line().map(|line| line.topic))
            .collect();
        topics.windows(3).any(|three| {
            three[..2] == [Some(Topic::Reroll), Some(Topic::Keep)]
                && three[2].is_some_and(|topic| topic != Topic::Keep)
        })
    }

    /// Where a round's own output starts: with the totals before it, if they are shown.
    fn start_of(&self, throw: usize) -> usize {
        let gap = self.gap(throw);
        let at = self
            .shown_in(gap)
            .iter()
            .rev()
            .take(self.players)
            .next_back()
            .map_or(gap.0, |shown| shown.at);
        if throw == 0 {
            0
        } else {
            self.tape.text[..at]
                .rfind('\n')
                .map_or(0, |newline| newline + 1)
        }
    }

    /// Each seat's total as last shown before `throw`, or else as first shown in the round that it opens.
    fn totals_after(&self, throw: usize, round_end: usize) -> Option<Vec<i32>> {
        let gap = self.gap(throw);
        let during = (
            gap.1,
            if round_end > throw {
                self.gap(round_end).0
            } else {
                gap.1
            },
        );
        let total = |seat: Seat| {
            let own = |shown: &&Shown| shown.seat == seat;
            self.shown_in(gap)
                .iter()
                .rfind(own)
                .or_else(|| self.shown_in(during).iter().find(own))
                .map(|shown| shown.value)
        };
        (0..self.players).map(total).collect()
    }
}

impl Round {
    /// Whether the totals before and after are known, and no more than one round's payments apart.
    pub fn has_likely_totals(&self) -> bool {
        let most = Kind::Zanzibar.due() * self.hands.len().max(2) as u32;
        let near = |(before, after): (&Vec<i32>, &Vec<i32>)| {
            before
                .iter()
                .zip(after)
                .all(|(before, after)| before.abs_diff(*after) <= most)
        };
        self.before
            .as_ref()
            .zip(self.after.as_ref())
            .is_some_and(near)
    }

    /// The first player to roll more often than allowed: their place in the order, and the limit.
    pub fn overrun(&self) -> Option<(usize, usize)> {
        let limit = |place: usize| {
            if place == 0 {
                usize::from(MOST_ROLLS)
            } else {
                self.hands[0].1.len()
            }
        };
        let place =
            (0..self.hands.len()).find(|&place| self.hands[place].1.len() > limit(place))?;
        Some((place, limit(place)))
    }

    /// Whether the extra rolls of the last player may have been an unannounced roll-off.
    pub fn may_be_rolling_off(&self, place: usize, limit: usize) -> bool {
        let tied = |count: fn(&[Roll]) -> Option<Roll>| {
            let strengths: Vec<_> = self
                .hands
                .iter()
                .map(|hand| {
                    count(&hand.1[..hand.1.len().min(limit)])
                        .map(|roll| roll.strength(Triples::Equal))
                })
                .collect();
            strengths
                .iter()
                .filter(|&strength| Some(strength) == strengths.iter().min())
                .count()
                > 1
        };
        let best = |rolls: &[Roll]| {
            rolls
                .iter()
                .copied()
                .max_by_key(|roll| roll.strength(Triples::Equal))
        };
        place + 1 == self.hands.len() && (tied(best) || tied(|rolls| rolls.last().copied()))
    }
}
