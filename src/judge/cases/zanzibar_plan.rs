//! The games of Zanzibar that a console program plays: listed rounds, rounds that put each seat in
//! each role, and games that each seat wins.

use std::collections::VecDeque;

use super::novelty::Novelty;
use crate::drive::observed::{Cases, Opening, Plan, Reach};
use crate::games::dice::Stream;
use crate::games::turn::{Case, Position, Totals, round_of};
use crate::games::zanzibar::{Kind, MOST_ROLLS, POOR_HANDS, Roll, Zanzibar};
use crate::games::{House, Readings, Seat};
use crate::judge::judging::zanzibar::top_payout;

/// A longer game is slow to play again, and could overflow the stack of a program that loops by recursion.
const LONGEST_GAME: usize = 30;
/// The next listed round is one of this many, so that nobody need run short of chips.
const NEARBY: usize = 16;
/// A round of roles is the newest of this many that are drawn.
const CANDIDATES: usize = 24;
/// An ending that is more rounds away than this is written, not played to.
const FARTHEST: u32 = 15;
/// Games that play none of their rounds, past which the rest are given up.
const MOST_EMPTY_GAMES: usize = 20;
/// The chips that a winner has before the last round, and the hand that it is won with: exactly,
/// with the smallest payment and the largest, and with fewer chips than are owed.
const FINISHES: [(Option<u32>, Kind); 4] = [
    (Some(1), Kind::Points),
    (Some(1), Kind::Zanzibar),
    (None, Kind::Zanzibar),
    (Some(2), Kind::Triple),
];

/// Who has which part in a round, by place in the order of play.
struct Roles {
    loser: usize,
    top: usize,
    kind: Kind,
    /// How often each player wants to roll.
    rolls: Vec<usize>,
    /// Another player with the same hand as the loser's.
    tied: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Situation {
    Loses {
        leader: Seat,
        loser: Seat,
    },
    Receives(Seat, Kind),
    Tops(Seat, Kind),
    Beats {
        top: Seat,
        loser: Seat,
    },
    Leads {
        leader: Seat,
        rolls: usize,
        has_top: bool,
    },
    Follows {
        seat: Seat,
        limit: usize,
        rolls: usize,
        is_losing: bool,
    },
    FollowsShorter(Seat),
    Ties(Seat, Seat),
}

/// A game that one seat is to win.
#[derive(Clone, Copy)]
struct Ending {
    winner: Seat,
    /// Another seat that is to run out in the same round.
    partner: Option<Seat>,
    finish: (Option<u32>, Kind),
}

pub struct ZanzibarPlan {
    house: House,
    listed: Cases<Zanzibar>,
    /// The next few listed rounds, and the place of the one after them.
    waiting: VecDeque<Case<Zanzibar>>,
    taken: usize,
    role_rounds: usize,
    endings: Vec<Ending>,
    ending: Option<Ending>,
    rounds_left: usize,
    games: usize,
    empty_games: usize,
    stream: Stream,
    novelty: Novelty<Situation>,
}

impl ZanzibarPlan {
    /// `endings` is how many games each seat wins.
    pub fn new(
        house: House,
        players: usize,
        listed: Cases<Zanzibar>,
        role_rounds: usize,
        endings: usize,
    ) -> Self {
        let ending = |number: usize| Ending {
            winner: number % players,
            partner: None,
            finish: FINISHES[(number / players + number % players) % FINISHES.len()],
        };
        let shared = |winner: Seat| Ending {
            partner: Some((winner + 1) % players),
            ..ending(winner)
        };
        let shared = (0..players)
            .take(if players > 2 { endings + 1 } else { 0 })
            .map(shared);
        Self {
            house,
            listed,
            waiting: VecDeque::new(),
            taken: 0,
            role_rounds,
            endings: (0..endings * players).map(ending).chain(shared).collect(),
            ending: None,
            rounds_left: 0,
            games: 0,
            empty_games: 0,
            stream: Stream::new(5),
            novelty: Novelty::default(),
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.stream.below(count as u32) as usize
    }

    fn round(&self, at: &Position, roles: &Roles) -> Case<Zanzibar> {
        let players = at.tokens.len();
        let lowest = POOR_HANDS.len() - usize::from(MOST_ROLLS);
        let rolls = |place: usize| -> Vec<Roll> {
            let is_low = place == roles.loser || Some(place) == roles.tied;
            let last = match place {
                _ if is_low => POOR_HANDS[lowest],
                _ if place == roles.top => roles.kind.example(),
                _ => POOR_HANDS[place],
            };
            // Each roll beats the one before, so the last and the best are the same.
            let earlier = POOR_HANDS[lowest + 1..]
                .iter()
                .rev()
                .take(roles.rolls[place] - 1);
            earlier.copied().chain([last]).collect()
        };
        round_of(
            self.house,
            &at.tokens,
            at.first,
            &(0..players).map(rolls).collect::<Vec<_>>(),
        )
    }

    /// A round of one roll each, which this seat loses.
    fn plain_round(&self, at: &Position, loser: Seat, top: Seat, kind: Kind) -> Case<Zanzibar> {
        let players = at.tokens.len();
        let place = |seat: Seat| (seat + players - at.first) % players;
        let roles = Roles {
            loser: place(loser),
            top: place(top),
            kind,
            rolls: vec![1; players],
            tied: None,
        };
        self.round(at, &roles)
    }

    fn draw_roles(&mut self, players: usize) -> Roles {
        let loser = self.below(players);
        let top = (loser + 1 + self.below(players - 1)) % players;
        let limit = 1 + self.below(MOST_ROLLS.into());
        let rolls = (0..players)
            .map(|place| {
                if place == 0 || self.below(2) == 0 {
                    limit
                } else {
                    1 + self.below(limit)
                }
            })
            .collect();
        let tied = Some(self.below(players)).filter(|&place| {
            place != loser && (place != top || players == 2) && self.below(4) == 0
        });
        Roles {
            loser,
            top,
            kind: Kind::ALL[self.below(Kind::ALL.len())],
            rolls,
            tied,
        }
    }

    fn has_plenty(&self, case: &Case<Zanzibar>, readings: Readings) -> bool {
        let top = top_payout(self.house) as i32;
        case.outcome(readings)
            .is_some_and(|end| end.tokens.iter().all(|&held| held > top))
    }

    /// Gives the poorest seat chips.
    fn levelling_round(&self, at: &Position) -> Case<Zanzibar> {
        let poorest = (0..at.tokens.len())
            .min_by_key(|&seat| at.tokens[seat])
            .unwrap_or(0);
        self.plain_round(
            at,
            poorest,
            (poorest + 1) % at.tokens.len(),
            Kind::OneTwoThree,
        )
    }

    fn role_round(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Zanzibar>) -> bool,
    ) -> Option<Case<Zanzibar>> {
        self.role_rounds -= 1;
        let mut best: Option<(f64, Case<Zanzibar>, Vec<Situation>)> = None;
        for _ in 0..CANDIDATES {
            let roles = self.draw_roles(at.tokens.len());
            let case = self.round(at, &roles);
            let own = roles.situations(at.first);
            let score = self.novelty.of(&own)
                - if self.has_plenty(&case, readings) {
                    0.0
                } else {
                    100.0
                };
            if best.as_ref().is_none_or(|(most, ..)| score > *most) && can_play(&case) {
                best = Some((score, case, own));
            }
        }
        let (_, case, own) = best?;
        self.novelty.add(own);
        Some(case)
    }

    fn listed_round(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Zanzibar>) -> bool,
    ) -> Option<Case<Zanzibar>> {
        let here = |case: &Case<Zanzibar>| Case {
            tokens: at.tokens.clone(),
            first: at.first,
            ..case.clone()
        };
        loop {
            while self.waiting.len() < NEARBY && self.taken < self.listed.len() {
                self.waiting
                    .push_back(self.listed.get(self.taken).into_owned());
                self.taken += 1;
            }
            let fitting = self
                .waiting
                .iter()
                .position(|case| self.has_plenty(&here(case), readings));
            // At the start of a game, no other round could do better.
            let Some(place) = fitting.or((self.rounds_left + 1 == LONGEST_GAME).then_some(0))
            else {
                return (!self.waiting.is_empty()).then(|| self.levelling_round(at));
            };
            let case = here(&self.waiting.remove(place)?);
            if can_play(&case) {
                return Some(case);
            }
        }
    }

    fn ending_round(
        &self,
        at: &Position,
        Ending {
            winner,
            partner,
            finish: (left, last),
        }: Ending,
    ) -> Option<Case<Zanzibar>> {
        let left = left.unwrap_or(self.house.due(last));
        let spare = at.tokens[winner].saturating_sub(left);
        let step = Kind::ALL
            .into_iter()
            .filter(|&kind| (1..=spare).contains(&self.house.due(kind)))
            .max_by_key(|&kind| self.house.due(kind));
        let others = (0..at.tokens.len()).filter(|&seat| seat != winner && Some(seat) != partner);
        let loser = others.min_by_key(|&seat| at.tokens[seat])?;
        Some(self.plain_round(at, loser, winner, step.unwrap_or(last)))
    }
}

impl Roles {
    fn situations(&self, leader: Seat) -> Vec<Situation> {
        let players = self.rolls.len();
        let seat = |place: usize| (leader + place) % players;
        let loser = seat(self.loser);
        let mut found = match self.tied {
            Some(other) => vec![Situation::Ties(
                loser.min(seat(other)),
                loser.max(seat(other)),
            )],
            None => vec![
                Situation::Loses { leader, loser },
                Situation::Receives(loser, self.kind),
                Situation::Tops(seat(self.top), self.kind),
                Situation::Beats {
                    top: seat(self.top),
                    loser,
                },
            ],
        };
        let limit = self.rolls[0];
        found.push(Situation::Leads {
            leader,
            rolls: limit,
            has_top: self.top == 0,
        });
        for place in 1..players {
            let rolls = self.rolls[place];
            found.push(Situation::Follows {
                seat: seat(place),
                limit,
                rolls,
                is_losing: place == self.loser,
            });
            found.extend(
                (place == self.loser && self.rolls[place - 1] < rolls)
                    .then_some(Situation::FollowsShorter(seat(place))),
            );
        }
        found
    }
}

impl Plan<Zanzibar> for ZanzibarPlan {
    fn next_game(&mut self, reach: &Reach) -> Option<Opening> {
        self.empty_games += usize::from(self.rounds_left == LONGEST_GAME);
        self.rounds_left = LONGEST_GAME;
        self.games += 1;
        let top = top_payout(self.house);
        let dealt = &reach.dealt.tokens;
        let has_rounds =
            self.role_rounds > 0 || self.taken < self.listed.len() || !self.waiting.is_empty();
        // Endings come early, in case time runs out, once it is known whether the program gets that far.
        let is_endings_turn = !has_rounds || self.games > 6 && self.games.is_multiple_of(2);
        self.ending = self.endings.pop_if(|_| is_endings_turn);
        let written = |total: &dyn Fn(Seat) -> u32| {
            Opening::Written(
                (0..dealt.len())
                    .map(|seat| total(seat) as i32)
                    .collect::<Totals>(),
            )
        };
        match self.ending {
            _ if self.empty_games > MOST_EMPTY_GAMES => None,
            Some(Ending {
                winner,
                partner,
                finish: (left, last),
            }) if reach.stops_early || dealt[winner] > FARTHEST * top => {
                let left = left.unwrap_or(self.house.due(last)).max(1);
                Some(written(&|seat| {
                    if seat == winner || Some(seat) == partner {
                        left
                    } else {
                        dealt[seat]
                    }
                }))
            }
            Some(_) => Some(Opening::AsDealt),
            None if !has_rounds => None,
            // With so few chips every round is near the end, and no payment shows in full.
            None if dealt.iter().any(|&held| held <= top) && self.games % 4 != 1 => {
                Some(written(&|_| 5 * top))
            }
            None => Some(Opening::AsDealt),
        }
    }

    fn next_turn(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Zanzibar>) -> bool,
    ) -> Option<Case<Zanzibar>> {
        self.rounds_left = self.rounds_left.checked_sub(1)?;
        match self.ending {
            Some(ending) => self.ending_round(at, ending),
            None if self.role_rounds > 0 => self.role_round(at, readings, can_play),
            None => self.listed_round(at, readings, can_play),
        }
    }

    fn effort(&self) -> u32 {
        (self.listed.len() / self.listed.listed.len().max(1)).max(1) as u32
    }
}
