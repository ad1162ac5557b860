//! The turns of Cthulhu Dice that are put to a protocol program.

use std::fmt::{self, Write};

use super::Paper;
use crate::dice::{FaceIndex, Stream};
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, INFO};
use crate::games::{Seat, Seats};
use crate::grade::judging::case::Case;
use crate::grade::judging::cthulhu::{HUMAN, PLAYERS, legal_victims};
use crate::grade::judging::{Pinned, cthulhu};

type Tokens = [u32; PLAYERS];

const ALL_TOKENS: u32 = 18;
const EFFECT_PAIRS: usize = 16;

/// Each is played by every caster, with every choice of victim and every pair of effects.
const POSITIONS: [Tokens; 20] = [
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
#[derive(Clone, Copy)]
pub struct Opening(Tokens, Seat, Option<Seat>);

impl Paper for Cthulhu {
    const TABLES: &[usize] = &[PLAYERS];
    type Sweep = Vec<Opening>;

    fn cases() -> Vec<Case<Self>> {
        let listed: Vec<Opening> = POSITIONS.into_iter().flat_map(openings).collect();
        let mut cases: Vec<_> = (0..Self::sweep_len(&listed))
            .map(|index| Self::swept(&listed, index))
            .collect();
        let mut stream = Stream::new(2);
        cases.extend((0..900).map(|_| drawn(&mut stream, false)));
        cases.extend((0..900).map(|_| drawn(&mut stream, true)));
        cases
    }

    fn sweep() -> Vec<Opening> {
        live_positions().flat_map(openings).collect()
    }

    fn sweep_len(sweep: &Vec<Opening>) -> usize {
        sweep.len() * EFFECT_PAIRS
    }

    fn swept(sweep: &Vec<Opening>, index: usize) -> Case<Self> {
        let pair = index % EFFECT_PAIRS;
        case(
            sweep[index / EFFECT_PAIRS],
            vec![(pair / 4) as FaceIndex, (pair % 4) as FaceIndex],
            &[],
        )
    }

    fn claim(sweep: &Vec<Opening>) -> String {
        format!(
            "The program gave the right totals, next caster and winner for each of the {} positions in which a game of four goes on, \
             with every caster, every legal victim of the human and every pair of effects: {} turns. If it answers each request \
             by itself and always alike, every turn without an Eye is right. Turns with Eyes are sampled, and nothing is proved \
             about its prompts or its own dice.",
            live_positions().count(),
            Self::sweep_len(sweep),
        )
    }

    fn write_decision(line: &mut String, decision: Decision) -> fmt::Result {
        match decision {
            Decision::Attack(victim) => write!(line, "attack:{}", victim + 1),
            Decision::Choose(effect) => write!(line, "choose:{}", INFO.die.word(effect.face())),
        }
    }
}

fn live_positions() -> impl Iterator<Item = Tokens> {
    let base = ALL_TOKENS + 1;
    let all = (0..base.pow(PLAYERS as u32))
        .map(move |number| [3, 2, 1, 0].map(|digit| number / base.pow(digit) % base));
    all.filter(is_live)
}

fn is_live(tokens: &Tokens) -> bool {
    tokens.iter().sum::<u32>() <= ALL_TOKENS && (INFO.unplayable)(tokens).is_none()
}

fn openings(tokens: Tokens) -> Vec<Opening> {
    let human = legal_victims(&tokens, HUMAN).map(|victim| Opening(tokens, HUMAN, Some(victim)));
    human
        .chain((1..PLAYERS).map(|caster| Opening(tokens, caster, None)))
        .collect()
}

fn case(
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
    decisions.extend(
        choices
            .iter()
            .chain(&[Effect::ElderSign, Effect::Cthulhu])
            .map(|&effect| Decision::Choose(effect)),
    );
    dice.extend([Effect::Tentacle, Effect::YellowSign, Effect::ElderSign].map(Effect::face));
    Case {
        tokens: tokens.into_iter().collect(),
        first: caster,
        humans: Seats::only(HUMAN),
        dice,
        decisions,
    }
}

/// A turn from anywhere in the game, with one Eye or more if `eyes`.
fn drawn(stream: &mut Stream, eyes: bool) -> Case<Cthulhu> {
    loop {
        let most = [3, 5, 5, 10][stream.below(4) as usize];
        let tokens: Tokens = std::array::from_fn(|_| stream.below(most));
        if !is_live(&tokens) {
            continue;
        }
        let all = openings(tokens);
        let opening = all[stream.below(all.len() as u32) as usize];
        let mut effect = || Effect::ALL[stream.below(4) as usize];
        let (choices, rest) = ([effect(), effect()], [effect(), effect()]);
        let mut dice: Vec<FaceIndex> = rest.map(Effect::face).to_vec();
        for _ in 0..if eyes { 1 + stream.below(3) } else { 0 } {
            dice.insert(stream.below(dice.len() as u32) as usize, EYE);
        }
        let case = case(opening, dice, if eyes { &choices } else { &[] });
        // A program need not ask when one victim is legal, and would then take `attack` for its Eye.
        let ambiguous = eyes && opening.1 == HUMAN && legal_victims(&tokens, HUMAN).count() == 1;
        // One that skips a mad caster and so comes to the human would find no victim to read.
        let unprovided =
            eyes && tokens[HUMAN] > 0 && tokens[opening.1..].iter().all(|&held| held == 0);
        if !ambiguous
            && !unprovided
            && cthulhu::all_readings(Pinned::default())
                .iter()
                .all(|&readings| case.outcome(readings).is_some())
        {
            return case;
        }
    }
}
