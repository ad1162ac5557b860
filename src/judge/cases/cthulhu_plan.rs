//! The games of Cthulhu Dice that a console program plays. Each heads for some positions and then
//! for an ending, and on the way takes the turns that show something new.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::novelty::Novelty;
use crate::drive::observed::{Opening, Plan, Reach};
use crate::games::cthulhu::casting::{Cast, case_of, computers_victim};
use crate::games::cthulhu::{Cthulhu, EYE, Effect, HUMAN, Move, legal_victims};
use crate::games::dice::Stream;
use crate::games::turn::{Case, Played, Position, Totals, totals};
use crate::games::{House, Readings, Seat, Seats, Tags, Winner};

/// The turns that are spent on the way to one aim, and at it.
const TURNS_TO_AN_AIM: usize = 12;
const TURNS_AT_AN_AIM: usize = 4;
const TURNS_TO_AN_ENDING: usize = 16;
/// Aims that are further from the deal than this many tokens are written, not played to.
const FARTHEST: u32 = 30;
/// How many new situations one token of progress is worth.
const PROGRESS: f64 = 0.8;
/// A program that stops early plays this many times as many games.
const MORE_SHORT_GAMES: usize = 12;

#[derive(Debug, Clone)]
enum Aim {
    Near(Totals),
    /// Elder Signs, until the players hold all the tokens and ask for more.
    Cap,
    Won(Seats),
}

/// Something that a slip in one pasted block may be confined to.
#[derive(PartialEq, Eq, Hash)]
enum Situation {
    Roll {
        roller: Seat,
        other: Seat,
        is_counter: bool,
        rules: Tags,
        takes_last: bool,
    },
    Eye {
        roller: Seat,
        is_counter: bool,
        eyes: usize,
        chosen: Option<Effect>,
    },
    EyeInPair(Seat, Seat, bool),
    /// A computer's victim, given how each total compares with the others.
    Target(Seat, Vec<Ordering>),
    Ending {
        caster: Seat,
        winner: Option<Winner>,
        is_overturned: bool,
    },
}

pub struct CthulhuPlan {
    house: House,
    /// Positions on the boundaries of the rules.
    positions: Vec<Totals>,
    games: usize,
    /// In twelfths of a game, so that a short one can count for less.
    spent: usize,
    played: usize,
    effort: u32,
    aims: VecDeque<Aim>,
    turns_left: usize,
    stream: Stream,
    novelty: Novelty<Situation>,
}

impl CthulhuPlan {
    pub fn new(house: House, positions: Vec<Totals>, games: usize, effort: u32) -> Self {
        Self {
            house,
            positions,
            games,
            spent: 0,
            played: 0,
            effort,
            aims: VecDeque::new(),
            turns_left: 0,
            stream: Stream::new(4),
            novelty: Novelty::default(),
        }
    }

    fn take_aim(&mut self) {
        self.turns_left = match self.aims.front() {
            Some(Aim::Won(_)) => TURNS_TO_AN_ENDING,
            _ => TURNS_TO_AN_AIM + TURNS_AT_AN_AIM,
        };
    }

    /// Every turn without an Eye, and each of them again with Eyes drawn at random.
    fn candidates(&mut self, at: &Position, readings: Readings) -> Vec<Case<Cthulhu>> {
        let effects = Effect::ALL
            .into_iter()
            .filter(|effect| self.house.sides[usize::from(effect.face())] > 0);
        let has_eye = self.house.sides[usize::from(EYE)] > 0;
        let victims: Vec<Seat> = match at.first {
            HUMAN => legal_victims(&at.tokens, HUMAN).collect(),
            _ => vec![computers_victim(self.house, at, readings)],
        };
        let mut cases = Vec::new();
        for &victim in &victims {
            for pair in effects
                .clone()
                .flat_map(|attack| effects.clone().map(move |counter| [attack, counter]))
            {
                let with_eyes =
                    [[1, 0], [0, 1], [2, 0], [0, 2], [1, 1], [3, 0]][self.stream.below(6) as usize];
                for eyes in [[0, 0]].into_iter().chain(has_eye.then_some(with_eyes)) {
                    let casts = [0, 1].map(|roll| Cast {
                        eyes: eyes[roll],
                        effect: pair[roll],
                    });
                    let mut case = case_of(self.house, at, victim, &casts);
                    // For a program that makes a counterattack where these readings have none.
                    case.dice.push(pair[1].face());
                    cases.push(case);
                }
            }
        }
        cases
    }
}

impl Aim {
    fn distance(&self, tokens: &Totals) -> i32 {
        let seats = tokens.iter().enumerate();
        match self {
            Self::Near(goal) => seats.map(|(seat, held)| (held - goal[seat]).abs()).sum(),
            Self::Cap => -2 * tokens.iter().sum::<i32>(),
            Self::Won(winners) => seats
                .map(|(seat, &held)| {
                    if winners.contains(seat) {
                        2 * (2 - held).max(0)
                    } else {
                        held
                    }
                })
                .sum(),
        }
    }

    fn is_reached(&self, tokens: &Totals, house: House) -> bool {
        match self {
            Self::Near(goal) => goal == tokens,
            Self::Cap => house
                .max_tokens
                .is_none_or(|cap| tokens.iter().sum::<i32>() >= cap as i32),
            Self::Won(_) => false,
        }
    }

    /// Where to start from, for a program that cannot be played this far.
    fn written(&self, players: usize, house: House) -> Totals {
        let share = house.max_tokens.map_or(1, |cap| cap / players as u32) as i32;
        let total = |seat: Seat| match self {
            Self::Near(goal) => goal[seat].max(1),
            Self::Cap => share.max(1),
            Self::Won(winners) => 1 + i32::from(winners.contains(seat)),
        };
        (0..players).map(total).collect()
    }
}

fn ranking(tokens: &[i32]) -> Vec<Ordering> {
    let with_zero = || tokens.iter().copied().chain([0]);
    with_zero()
        .enumerate()
        .flat_map(|(place, one)| with_zero().take(place).map(move |other| one.cmp(&other)))
        .collect()
}

fn situations(case: &Case<Cthulhu>, played: &Played<Cthulhu>) -> Vec<Situation> {
    let caster = case.first;
    let mut found = Vec::new();
    let mut before = totals(&case.tokens);
    let mut victim = caster;
    let mut is_counter = false;
    let mut eyes = 0;
    for step in &played.steps {
        let (roller, other) = if is_counter {
            (victim, caster)
        } else {
            (caster, victim)
        };
        match step.event {
            Move::Attack { victim: named, .. } => victim = named,
            Move::Counterattack { .. } => (is_counter, eyes) = (true, 0),
            Move::Roll { face: EYE, .. } => {
                eyes += 1;
                found.push(Situation::Eye {
                    roller,
                    is_counter,
                    eyes,
                    chosen: None,
                });
                found.push(Situation::EyeInPair(roller, other, is_counter));
            }
            Move::Choose { effect, .. } => found.push(Situation::Eye {
                roller,
                is_counter,
                eyes,
                chosen: Some(effect),
            }),
            Move::Roll { .. } | Move::NoCounterattack { .. } => {}
            // A face after an Eye cannot show its own rule, since a slip may be the Eye's.
            _ if eyes > 0 => {}
            _ => {
                let takes_last = before
                    .iter()
                    .zip(&step.tokens)
                    .any(|(&was, &is)| was > 0 && is == 0);
                found.push(Situation::Roll {
                    roller,
                    other,
                    is_counter,
                    rules: step.tags,
                    takes_last,
                });
                if caster != HUMAN
                    && !is_counter
                    && matches!(step.event, Move::Lose { .. } | Move::Take { .. })
                {
                    found.push(Situation::Target(caster, ranking(&before)));
                }
            }
        }
        before.clone_from(&step.tokens);
    }
    let is_overturned = played
        .tags
        .contains(crate::games::cthulhu::rules::END_OF_TURN);
    if played.outcome.next.is_none() || is_overturned {
        found.push(Situation::Ending {
            caster,
            winner: played.outcome.winner,
            is_overturned,
        });
    }
    found
}

impl Plan<Cthulhu> for CthulhuPlan {
    fn next_game(&mut self, reach: &Reach) -> Option<Opening> {
        if self.spent >= self.games * MORE_SHORT_GAMES {
            return None;
        }
        self.spent += if reach.stops_early {
            1
        } else {
            MORE_SHORT_GAMES
        };
        let game = self.played;
        self.played += 1;
        let players = reach.dealt.tokens.len();
        let position = |number: usize| {
            self.positions
                .get(number % self.positions.len().max(1))
                .cloned()
                .map(Aim::Near)
        };
        // Each seat wins in turn, and then Cthulhu.
        let ending = Aim::Won(
            (0..players)
                .filter(|&seat| seat == game % (players + 1))
                .collect(),
        );
        // A pool that has lost count on the way shows only at the cap.
        let second = if game % 3 == 1 {
            Some(Aim::Cap)
        } else {
            position(7 * game + 11)
        };
        self.aims = [position(game), second, Some(ending)]
            .into_iter()
            .flatten()
            .collect();
        if reach.stops_early {
            self.aims.drain(..(game / 2 % 3).min(self.aims.len() - 1));
        }
        self.take_aim();
        let start = self.aims[0].written(players, self.house);
        let distance: u32 = start
            .iter()
            .zip(&reach.dealt.tokens)
            .map(|(&goal, &dealt)| dealt.abs_diff(goal as u32))
            .sum();
        let is_written = reach.stops_early && game % 2 == 1 || distance > FARTHEST;
        Some(if is_written {
            Opening::Written(start)
        } else {
            Opening::AsDealt
        })
    }

    fn next_turn(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Cthulhu>) -> bool,
    ) -> Option<Case<Cthulhu>> {
        if self.turns_left == 0 {
            self.aims.pop_front();
            self.take_aim();
        }
        let aim = self.aims.front()?.clone();
        if aim.is_reached(&totals(&at.tokens), self.house) {
            self.turns_left = self.turns_left.min(TURNS_AT_AN_AIM);
        }
        self.turns_left -= 1;
        let mut scored = Vec::new();
        for case in self.candidates(at, readings) {
            let Some(played) = case.play(readings) else {
                continue;
            };
            let own = situations(&case, &played);
            let end = &played.outcome;
            let ahead = end
                .next
                .filter(|&next| next != HUMAN)
                .map(|next| Situation::Target(next, ranking(&end.tokens)));
            // An ending that is not aimed at is a last resort, and one that is outweighs all else.
            let ending = match (&aim, end.winner) {
                (_, Some(Winner::None)) => 0.0,
                (Aim::Won(wanted), Some(Winner::Seats(winners))) if *wanted == winners => 100.0,
                _ => -100.0,
            };
            let pull = if matches!(aim, Aim::Won(_)) {
                2.0 * PROGRESS
            } else {
                PROGRESS
            };
            let novelty = self.novelty.of(&own) + self.novelty.of(ahead.as_slice()) / 2.0;
            scored.push((
                novelty + ending - pull * f64::from(aim.distance(&end.tokens)),
                case,
                own,
            ));
        }
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (_, case, own) = scored.into_iter().find(|(_, case, _)| can_play(case))?;
        self.novelty.add(own);
        Some(case)
    }

    fn effort(&self) -> u32 {
        self.effort
    }
}
