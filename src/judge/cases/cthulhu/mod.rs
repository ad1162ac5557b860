//! The exam for Cthulhu Dice.

mod features;
mod goal;
mod plan;
mod positions;
mod turns;

use super::{BuildsExam, Depth, Homework};
use crate::base::text::in_words;
use crate::drive::exam::{Cases, Exam, Plan};
use crate::games::HouseRules;
use crate::games::cthulhu::{Cthulhu, INFO};
use crate::games::turn::totals;
use plan::CthulhuPlan;
use positions::{BOUNDARY_POSITIONS, Variant};

/// A console program plays one game for each boundary position. At a table of four, that also lets
/// each seat and Cthulhu win four times.
const USUAL_GAMES: usize = BOUNDARY_POSITIONS.len();
/// At a table of four, this lets each seat and Cthulhu win once.
const GAMES_AT_A_GLANCE: usize = 5;
/// A console program cannot be put in every position, so `--exhaustive` plays this many times as
/// many games instead.
const EXHAUSTIVE_EFFORT: u32 = 20;

impl BuildsExam for Cthulhu {
    fn exam(homework: Homework, depth: Depth) -> Exam<Self> {
        let variant = variant_of(homework);
        let is_exhaustive = depth == Depth::Exhaustive;
        Exam {
            house: homework.house,
            skipped: homework.skipped,
            tables: vec![variant.players],
            is_size_fixed: true,
            cases: Cases {
                listed: turns::usual_cases(variant),
                swept: is_exhaustive
                    .then(|| turns::every_turn_at(variant, variant.all_positions())),
            },
            plan: Box::new(move |players, _| console_plan(homework.house, players, depth)),
        }
    }

    fn exhaustive_turns(homework: Homework) -> f64 {
        let variant = variant_of(homework);
        let players = variant.players as u32;
        // The ways to give the players up to `cap` tokens: `cap + players` choose `players`.
        let positions: f64 = (1..=players)
            .map(|seat| f64::from(variant.cap() + seat) / f64::from(seat))
            .product();
        // The human may attack any other seat, and each other seat makes one attack of its own.
        let attacks = 2 * (players - 1);
        let pairs_of_effects = variant.effects().len().pow(2);
        positions * f64::from(attacks) * pairs_of_effects as f64
    }

    fn exhaustive_claim(exam: &Exam<Self>) -> String {
        let variant = Variant {
            house: exam.house,
            players: exam.tables[0],
        };
        format!(
            "The program gave the right totals, next caster and winner for each of the {} positions in which a game of {} goes on, \
             with every caster, every legal victim of the human and every pair of effects: {} turns. If it answers each request \
             by itself and always alike, every turn without an Eye is right. Turns with Eyes are sampled, and nothing is proved \
             about its prompts or its own dice.",
            variant.all_positions().len(),
            in_words(variant.players),
            exam.cases.len() - exam.cases.listed.len(),
        )
    }
}

fn variant_of(homework: Homework) -> Variant {
    Variant {
        house: homework.house,
        players: homework.players.unwrap_or(INFO.default_players),
    }
}

fn console_plan(house: HouseRules, players: usize, depth: Depth) -> Box<dyn Plan<Cthulhu>> {
    let effort = match depth {
        Depth::Glance | Depth::Usual => 1,
        Depth::Exhaustive => EXHAUSTIVE_EFFORT,
    };
    let games = match depth {
        Depth::Glance => GAMES_AT_A_GLANCE,
        Depth::Usual | Depth::Exhaustive => USUAL_GAMES * effort as usize,
    };
    let variant = Variant { house, players };
    let positions = variant.boundary_positions();
    let positions = positions.iter().map(|tokens| totals(tokens)).collect();
    Box::new(CthulhuPlan::new(variant, positions, games, effort))
}
