//! Gathers a program's rounds, and puts them in the form that the referee judges.

use std::borrow::Cow;

use super::explore::Manners;
use super::play::{Play, Source};
use super::rounds::{Round, Then};
use crate::games::zanzibar::rules::{TiedLowest, Triples};
use crate::games::zanzibar::{INFO, Kind, Roll, Zanzibar};
use crate::games::{Readings, Seat};
use crate::grade::console::prompts::Topic;
use crate::grade::console::sitter::Sitter;
use crate::grade::console::tape::{End, Given, Tape};
use crate::grade::findings::Problem;
use crate::grade::judging::case::{Case, Outcome};
use crate::grade::judging::zanzibar::round_of;
use crate::grade::judging::{self, Evidence, Pinned};
use crate::scenario::Winner;

const LONG_GAME: usize = 2400;
const ROUNDS_WANTED: usize = 500;
/// Enough to meet both running out exactly and falling short.
const ENDINGS_WANTED: usize = 12;
const MOST_GAMES: usize = 24;

pub struct Game {
    pub tape: Tape,
    pub rounds: Vec<Round>,
    /// Its place among the sizes of table.
    pub table: usize,
}

struct Judged {
    case: Case<Zanzibar>,
    outcome: Outcome,
    game: usize,
    round: usize,
}

#[derive(Default)]
pub struct Exam {
    pub games: Vec<Game>,
    judged: Vec<Judged>,
}

impl Exam {
    pub fn gather(
        &mut self,
        sitter: &mut Sitter,
        manners: &Manners,
        table: usize,
    ) -> Result<(), Problem> {
        let (mut rounds, mut endings, mut breakdowns) = (0, 0, 0);
        for _ in 0..MOST_GAMES {
            let tape = sitter.play(&mut Play::new(
                Source::Spells(&manners.dice),
                LONG_GAME,
                manners.manner,
                &sitter.profile.say,
                sitter.games,
            ))?;
            endings += usize::from(tape.end == End::Over);
            breakdowns += usize::from(matches!(tape.end, End::Broke(_)));
            rounds += self.add(tape, manners, table);
            if rounds >= ROUNDS_WANTED && (endings >= ENDINGS_WANTED || rounds >= 4 * ROUNDS_WANTED)
                || breakdowns >= 12
            {
                break;
            }
        }
        Ok(())
    }

    /// Plays a round's dice and answers again, as the first round of a game.
    pub fn replay_first(
        &mut self,
        sitter: &mut Sitter,
        manners: &Manners,
        (game, round): (usize, usize),
    ) -> Result<(), Problem> {
        let Game {
            tape,
            rounds,
            table,
        } = &self.games[game];
        let from = round
            .checked_sub(1)
            .map_or(0, |earlier| rounds[earlier].acts.1 + 1);
        let to = rounds
            .get(round + 1)
            .map_or(tape.acts.len(), |next| next.acts.0);
        let (mut faces, mut answers) = (Vec::new(), Vec::new());
        for (index, act) in tape.acts.iter().enumerate().take(to).skip(from) {
            match &act.given {
                &Given::Number { draw, value } if manners.dice.is_die(draw) => {
                    faces.extend(manners.dice.face(draw, value))
                }
                // An answer before the round's first roll is its own only if it asks how many rolls to make.
                Given::Line(line)
                    if matches!(line.topic, Topic::Reroll | Topic::Keep)
                        && !line.refused
                        && (index > from || round == 0) =>
                {
                    answers.push(line.answer.clone())
                }
                _ => {}
            }
        }
        let mut play = Play::new(
            Source::Fixed(&manners.dice, answers.into()),
            LONG_GAME,
            manners.manner,
            &sitter.profile.say,
            sitter.games,
        );
        play.faces = faces.into();
        let table = *table;
        self.add(sitter.play(&mut play)?, manners, table);
        Ok(())
    }

    fn add(&mut self, tape: Tape, manners: &Manners, table: usize) -> usize {
        let mut rounds = manners.rounds(&tape);
        // A program need not show the start, and chips only move, so it follows from the first totals.
        if let Some(first) = rounds
            .first_mut()
            .filter(|first| !first.has_likely_totals())
        {
            first.before = first
                .after
                .as_ref()
                .map_or(first.before.take(), |after| even_start(after));
        }
        let game = self.games.len();
        let judged = rounds.iter().enumerate().filter_map(|(place, round)| {
            let (case, seats) = case_of(round)?;
            Some(Judged {
                outcome: outcome_of(round, round.after.as_ref()?, &seats),
                case,
                game,
                round: place,
            })
        });
        self.judged.extend(judged);
        let count = rounds.len();
        self.games.push(Game {
            tape,
            rounds,
            table,
        });
        count
    }

    /// Adds the last rounds of games whose final totals are not shown, taking those from the rules,
    /// so that at least the winner is judged.
    pub fn add_unshown_endings(&mut self, readings: Readings) {
        for (game, Game { rounds, .. }) in self.games.iter().enumerate() {
            let Some(round) = rounds
                .last()
                .filter(|round| round.after.is_none() && matches!(round.then, Then::Over(_)))
            else {
                continue;
            };
            let Some((case, seats)) = case_of(round) else {
                continue;
            };
            let Some(played) = crate::grade::judging::zanzibar::Round::of(&case, readings)
                .filter(|played| !played.is_tied())
            else {
                continue;
            };
            let mut after = vec![0; seats.len()];
            seats
                .iter()
                .zip(&played.played.outcome.tokens)
                .for_each(|(&seat, &chips)| after[seat] = chips);
            self.judged.push(Judged {
                outcome: outcome_of(round, &after, &seats),
                case,
                game,
                round: rounds.len() - 1,
            });
        }
    }

    /// The readings to judge by. Ties are free, so "all triples are equal" would excuse any order of
    /// them. It is taken only if it fits better than an order does, with its ties settled as the
    /// program settles ties between equal hands.
    pub fn best_readings(&self, pinned: Pinned) -> Readings {
        let best = |rounds: &Subset, pins: &[(usize, u8)]| {
            let mut pinned = pinned;
            for &(place, value) in pins {
                pinned.0[place].get_or_insert(value);
            }
            judging::best_readings(rounds, pinned)
        };
        let with_steady_ties = |rounds: &Subset| {
            let ways = 0..INFO.readings[TiedLowest::PLACE].values.len() as u8;
            ways.map(|ties| {
                best(
                    rounds,
                    &[
                        (Triples::PLACE, Triples::Equal as u8),
                        (TiedLowest::PLACE, ties),
                    ],
                )
                .1
            })
            .min()
        };
        let (all, others) = (self.all(), self.without(|roll| roll.kind() == Kind::Triple));
        let orders = [Triples::Listed, Triples::ByFace, Triples::ByPoints]
            .map(|order| best(&all, &[(Triples::PLACE, order as u8)]));
        let ordered = orders
            .into_iter()
            .min_by_key(|order| order.1)
            .expect("there are three orders");
        let equal = best(&all, &[(Triples::PLACE, Triples::Equal as u8)]);
        let ties_are_steady = with_steady_ties(&others) == Some(best(&others, &[]).1);
        let settles_alike = !ties_are_steady
            || with_steady_ties(&all).is_some_and(|wrong| wrong * 2 <= equal.1 * 3);
        let is_allowed = Triples::of(best(&all, &[]).0) == Triples::Equal;
        if is_allowed && settles_alike && equal.1 < ordered.1 {
            equal.0
        } else {
            ordered.0
        }
    }

    pub fn all(&self) -> Subset<'_> {
        self.without(|_| false)
    }

    /// The rounds in which no such roll was made.
    pub fn without(&self, unwanted: fn(Roll) -> bool) -> Subset<'_> {
        Subset {
            exam: self,
            unwanted,
        }
    }

    /// The game and the round of a judged turn.
    pub fn place(&self, index: usize) -> (usize, usize) {
        (self.judged[index].game, self.judged[index].round)
    }

    pub fn screen(&self, (game, round): (usize, usize)) -> String {
        let Game { tape, rounds, .. } = &self.games[game];
        tape.screen(rounds[round].text.0, rounds[round].text.1)
    }

    pub fn rounds(&self) -> impl Iterator<Item = ((usize, usize), &Round)> + Clone {
        self.games.iter().enumerate().flat_map(|(game, played)| {
            played
                .rounds
                .iter()
                .enumerate()
                .map(move |(place, round)| ((game, place), round))
        })
    }
}

fn even_start(after: &[i32]) -> Option<Vec<i32>> {
    let start = vec![INFO.house.starting_tokens as i32; after.len()];
    (after.iter().sum::<i32>() == start.iter().sum::<i32>()).then_some(start)
}

/// The round as a case, and the program's seat at each of the case's. They differ only where the
/// dice do not go round the table, in which case the players sit as they rolled.
pub fn case_of(round: &Round) -> Option<(Case<Zanzibar>, Vec<Seat>)> {
    let before = round
        .before
        .as_ref()
        .filter(|before| round.sound && before.iter().all(|&chips| chips > 0))?;
    if round.overrun().is_some() {
        return None;
    }
    let (order, rolls): (Vec<Seat>, Vec<Vec<Roll>>) = round.hands.iter().cloned().unzip();
    let goes_round = order
        .windows(2)
        .all(|pair| pair[1] == (pair[0] + 1) % order.len());
    let (seats, leader) = if goes_round {
        ((0..order.len()).collect(), order[0])
    } else {
        (order, 0)
    };
    let chips: Vec<u32> = seats.iter().map(|&seat| before[seat] as u32).collect();
    Some((round_of(&chips, leader, &rolls), seats))
}

fn outcome_of(round: &Round, after: &[i32], seats: &[Seat]) -> Outcome {
    let place = |seat: Seat| seats.iter().position(|&other| other == seat);
    let out: Vec<Seat> = (0..after.len()).filter(|&seat| after[seat] <= 0).collect();
    let (next, winner) = match round.then {
        Then::Round(leader) => (leader.and_then(place), Some(Winner::None)),
        // A line may name the loser too: "Ann beats Bob and wins".
        Then::Over(Some(named)) if !named.is_empty() => {
            let right: Vec<Seat> = named.iter().filter(|seat| out.contains(seat)).collect();
            let winners = if right.is_empty() {
                named.iter().collect()
            } else {
                right
            };
            (
                None,
                Some(Winner::Seats(
                    winners.into_iter().filter_map(place).collect(),
                )),
            )
        }
        // The game ended too early, whoever it says has won.
        Then::Over(_) if out.is_empty() => (
            None,
            (0..after.len())
                .min_by_key(|&seat| after[seat])
                .map(|seat| Winner::Seats(place(seat).into_iter().collect())),
        ),
        Then::Over(_) | Then::Unknown => (None, None),
    };
    Outcome {
        tokens: seats.iter().map(|&seat| after[seat]).collect(),
        next,
        winner,
    }
}

pub struct Subset<'a> {
    exam: &'a Exam,
    unwanted: fn(Roll) -> bool,
}

impl Evidence<Zanzibar> for Subset<'_> {
    fn turns(&self) -> impl Iterator<Item = (usize, Cow<'_, Case<Zanzibar>>, &Outcome)> {
        let wanted = |case: &Case<Zanzibar>| {
            !case
                .dice
                .as_chunks::<3>()
                .0
                .iter()
                .any(|faces| (self.unwanted)(Roll(faces.map(|face| face + 1))))
        };
        let judged = self
            .exam
            .judged
            .iter()
            .enumerate()
            .filter(move |(_, judged)| wanted(&judged.case));
        judged.map(|(index, judged)| (index, Cow::Borrowed(&judged.case), &judged.outcome))
    }

    fn quote(&self, index: usize) -> String {
        self.exam.screen(self.exam.place(index))
    }

    fn is_late(&self, index: usize) -> bool {
        self.exam.judged[index].round > 0
    }
}
