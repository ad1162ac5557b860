//! The turns of Cthulhu Dice that are put to a program.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::cthulhu_plan::CthulhuPlan;
use super::{Depth, Examined, Homework};
use crate::drive::observed::{Cases, Exam, Plan, Sweep};
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, INFO, legal_victims};
use crate::games::dice::{FaceIndex, Stream};
use crate::games::turn::{Case, MOST_SEATS, totals};
use crate::games::{House, Pinned, Seat, Seats};
use crate::judge::judging::cthulhu::{HUMAN, all_readings};

type Tokens = ArrayVec<u32, MOST_SEATS>;

/// Turns from anywhere in the game, without Eyes and as many again with them.
const DRAWN: usize = 900;
/// At the console: one for each of the positions below, in which every seat wins four times.
const CONSOLE_GAMES: usize = 20;

/// For the homework's own numbers. Each is played by every caster, with every choice of victim and
/// every pair of effects.
const POSITIONS: [[u32; 4]; 20] = [
    [3, 3, 3, 3],
    [2, 4, 3, 2],
    [4, 2, 3, 1],
    [2, 1, 3, 5],
    [4, 3, 3, 3],
    [4, 4, 4, 4],
    [5, 4, 4, 4],
    [3, 5, 7, 2],
    [5, 5, 4, 4],
    [0, 6, 7, 5],
    [15, 1, 1, 1],
    [0, 3, 2, 4],
    [3, 0, 2, 2],
    [2, 3, 0, 0],
    [1, 1, 1, 1],
    [1, 1, 0, 0],
    [0, 0, 1, 1],
    [0, 2, 0, 1],
    [2, 0, 1, 0],
    [1, 0, 0, 2],
];

/// A position, a caster and, if that is the human, a victim.
#[derive(Clone)]
struct Opening(Tokens, Seat, Option<Seat>);

#[derive(Clone, Copy)]
struct Table {
    house: House,
    players: usize,
}

impl Examined for Cthulhu {
    fn exam(
        Homework {
            house,
            players,
            skipped,
        }: Homework,
        depth: Depth,
    ) -> Exam<Self> {
        let players = players.unwrap_or(INFO.default_players);
        let table = Table { house, players };
        let plan = move |seated: usize, _| -> Box<dyn Plan<Self>> {
            let table = Table {
                house,
                players: seated,
            };
            let (games, effort) = match depth {
                Depth::Glance => (5, 1),
                Depth::Usual => (CONSOLE_GAMES, 1),
                Depth::Exhaustive => (20 * CONSOLE_GAMES, 20),
            };
            let positions = table
                .positions()
                .iter()
                .map(|tokens| totals(tokens))
                .collect();
            Box::new(CthulhuPlan::new(house, positions, games, effort))
        };
        Exam {
            house,
            skipped,
            tables: vec![players],
            is_size_fixed: true,
            cases: Cases {
                listed: table.cases(),
                swept: (depth == Depth::Exhaustive).then(|| table.sweep(table.live_positions())),
            },
            plan: Box::new(plan),
        }
    }

    fn sweep_size(Homework { house, players, .. }: Homework) -> f64 {
        let players = players.unwrap_or(INFO.default_players) as u32;
        let table = Table { house, players: 0 };
        let positions: f64 = (1..=players)
            .map(|seat| f64::from(table.cap() + seat) / f64::from(seat))
            .product();
        positions * f64::from(2 * players - 2) * table.effects().len().pow(2) as f64
    }

    fn claim(exam: &Exam<Self>) -> String {
        let table = Table {
            house: exam.house,
            players: exam.tables[0],
        };
        format!(
            "The program gave the right totals, next caster and winner for each of the {} positions in which a game of {} goes on, \
             with every caster, every legal victim of the human and every pair of effects: {} turns. If it answers each request \
             by itself and always alike, every turn without an Eye is right. Turns with Eyes are sampled, and nothing is proved \
             about its prompts or its own dice.",
            table.live_positions().len(),
            ["two", "three", "four", "five", "six"][table.players - 2],
            exam.cases.len() - exam.cases.listed.len(),
        )
    }
}

impl Table {
    fn cap(self) -> u32 {
        self.house.max_tokens.unwrap_or(u32::MAX)
    }

    fn effects(self) -> Vec<Effect> {
        Effect::ALL
            .into_iter()
            .filter(|effect| self.house.sides[usize::from(effect.face())] > 0)
            .collect()
    }

    fn positions(self) -> Vec<Tokens> {
        let fitted = POSITIONS.into_iter().map(|position| self.fit(position));
        fitted.filter(|tokens| self.is_live(tokens)).collect()
    }

    fn cases(self) -> Vec<Case<Cthulhu>> {
        let (count, make) = self.sweep(self.positions());
        let mut cases: Vec<_> = (0..count).map(make).collect();
        let mut stream = Stream::new(2);
        cases.extend((0..DRAWN).map(|_| self.drawn(&mut stream, false)));
        if self.house.sides[usize::from(EYE)] > 0 {
            cases.extend((0..DRAWN).map(|_| self.drawn(&mut stream, true)));
        }
        cases
    }

    /// The like of a position at this table: as many are mad, and it lies on the same boundary.
    fn fit(self, position: [u32; 4]) -> Tokens {
        let usual = Self {
            house: INFO.house,
            players: position.len(),
        };
        let boundaries = |table: Self| {
            let dealt = table.house.starting_tokens * table.players as u32;
            [dealt, dealt + 1, table.cap() - 1, table.cap()]
        };
        let extra = if position.iter().filter(|&&held| held > 0).count() > 2 {
            position[2]
        } else {
            0
        };
        let mut tokens: Tokens = position
            .into_iter()
            .chain(std::iter::repeat(extra))
            .take(self.players)
            .collect();
        let boundary = boundaries(usual)
            .iter()
            .position(|&sum| sum == position.iter().sum::<u32>());
        let held: u32 = tokens.iter().sum();
        let wanted = boundary
            .map_or(held, |place| boundaries(self)[place])
            .min(self.cap());
        let sane: Vec<Seat> = (0..self.players).filter(|&seat| tokens[seat] > 0).collect();
        for (place, &seat) in sane.iter().enumerate() {
            let (more, count) = (wanted.saturating_sub(held), sane.len() as u32);
            tokens[seat] += more / count + u32::from((place as u32) < more % count);
        }
        for _ in wanted..held {
            tokens
                .iter_mut()
                .max()
                .into_iter()
                .for_each(|most| *most -= 1);
        }
        tokens
    }

    /// How many turns these positions have, and how to make each.
    fn sweep(self, positions: Vec<Tokens>) -> (usize, Sweep<Cthulhu>) {
        let openings: Arc<[Opening]> = positions.into_iter().flat_map(openings).collect();
        let effects = self.effects();
        let pairs = effects.len() * effects.len();
        let count = openings.len() * pairs;
        let make = move |index: usize| {
            let dice = [index % pairs / effects.len(), index % effects.len()]
                .map(|effect| effects[effect].face());
            self.case(openings[index / pairs].clone(), dice.to_vec(), &[])
        };
        (count, Box::new(make))
    }

    fn live_positions(self) -> Vec<Tokens> {
        let mut all = vec![Tokens::new()];
        for _ in 0..self.players {
            let longer = |tokens: Tokens| {
                (0..=self.cap() - tokens.iter().sum::<u32>())
                    .map(move |held| tokens.iter().copied().chain([held]).collect())
            };
            all = all.into_iter().flat_map(longer).collect();
        }
        all.retain(|tokens| self.is_live(tokens));
        all
    }

    fn is_live(self, tokens: &Tokens) -> bool {
        tokens.iter().sum::<u32>() <= self.cap() && (INFO.unplayable)(tokens).is_none()
    }

    fn case(
        self,
        Opening(tokens, caster, victim): Opening,
        mut dice: Vec<FaceIndex>,
        choices: &[Effect],
    ) -> Case<Cthulhu> {
        // A program that skips a mad caster may go on to ask the human for a victim.
        let skipped_to = legal_victims(&tokens, HUMAN)
            .next()
            .filter(|_| tokens[caster] == 0 && choices.is_empty());
        let mut decisions: Vec<Decision> = victim
            .or(skipped_to)
            .map(Decision::Attack)
            .into_iter()
            .collect();
        // A program need not know a face that its die lacks.
        let effects = self.effects();
        let on_die = |effect: &Effect| {
            if effects.contains(effect) {
                *effect
            } else {
                effects[0]
            }
        };
        let choices = choices.iter().chain(&[Effect::ElderSign, Effect::Cthulhu]);
        decisions.extend(choices.map(on_die).map(Decision::Choose));
        let spares = [Effect::Tentacle, Effect::YellowSign, Effect::ElderSign];
        dice.extend(spares.iter().map(on_die).map(Effect::face));
        Case {
            house: self.house,
            tokens,
            first: caster,
            humans: Seats::only(HUMAN),
            dice,
            decisions,
        }
    }

    /// A turn from anywhere in the game, with one Eye or more if `eyes`.
    fn drawn(self, stream: &mut Stream, eyes: bool) -> Case<Cthulhu> {
        let (effects, fair_share) = (
            self.effects(),
            self.cap().div_ceil(self.players as u32).max(2),
        );
        loop {
            let most = [3, fair_share, fair_share, 2 * fair_share][stream.below(4) as usize];
            let tokens: Tokens = (0..self.players).map(|_| stream.below(most)).collect();
            if !self.is_live(&tokens) {
                continue;
            }
            let all = openings(tokens.clone());
            let opening = all[stream.below(all.len() as u32) as usize].clone();
            let mut effect = |()| effects[stream.below(effects.len() as u32) as usize];
            let choices = [(); 2].map(&mut effect);
            let mut dice = [(); 2].map(&mut effect).map(Effect::face).to_vec();
            for _ in 0..if eyes { 1 + stream.below(3) } else { 0 } {
                dice.insert(stream.below(dice.len() as u32) as usize, EYE);
            }
            // A program need not ask when one victim is legal, and would then take `attack` for its Eye.
            let ambiguous =
                eyes && opening.1 == HUMAN && legal_victims(&tokens, HUMAN).count() == 1;
            // One that skips a mad caster and so comes to the human would find no victim to read.
            let unprovided =
                eyes && tokens[HUMAN] > 0 && tokens[opening.1..].iter().all(|&held| held == 0);
            let case = self.case(opening, dice, if eyes { &choices } else { &[] });
            if !ambiguous
                && !unprovided
                && all_readings(Pinned::default())
                    .iter()
                    .all(|&readings| case.outcome(readings).is_some())
            {
                return case;
            }
        }
    }
}

fn openings(tokens: Tokens) -> Vec<Opening> {
    let human =
        legal_victims(&tokens, HUMAN).map(|victim| Opening(tokens.clone(), HUMAN, Some(victim)));
    human
        .chain((1..tokens.len()).map(|caster| Opening(tokens.clone(), caster, None)))
        .collect()
}
