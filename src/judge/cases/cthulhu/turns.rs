//! The turns of Cthulhu Dice that are put to a protocol program.

use super::positions::{Tokens, Variant};
use crate::drive::exam::CaseMaker;
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, HUMAN, legal_victims};
use crate::games::dice::{DiceStream, FaceIndex};
use crate::games::turn::Case;
use crate::games::{PinnedReadings, Seat, Seats};
use crate::judge::checks::cthulhu::all_readings;

/// How many turns are drawn at random without Eyes, and how many again with Eyes. Together they are
/// about as many as the turns at the boundary positions.
const RANDOM_TURNS: usize = 900;
/// Any fixed seed would do.
const SEED: u64 = 2;
/// Enough for a second Eye on one roll, and an Eye on the other roll too.
const MOST_EYES: u32 = 3;
/// Players hold fewer tokens than this in a drawn endgame.
const ENDGAME_TOKENS: u32 = 3;

/// Every case ends in these, for a program that asks or rolls when it should not.
const SPARE_CHOICES: [Effect; 2] = [Effect::ElderSign, Effect::Cthulhu];
const SPARE_DICE: [Effect; 3] = [Effect::Tentacle, Effect::YellowSign, Effect::ElderSign];

/// A turn up to its first roll.
#[derive(Clone)]
struct TurnStart {
    tokens: Tokens,
    caster: Seat,
    /// Only the human is told whom to attack.
    victim: Option<Seat>,
}

pub fn usual_cases(variant: Variant) -> Vec<Case<Cthulhu>> {
    let (count, make_case) = every_turn_at(variant, variant.boundary_positions());
    let mut cases: Vec<_> = (0..count).map(make_case).collect();
    let mut random = RandomTurns {
        variant,
        stream: DiceStream::new(SEED),
    };
    cases.extend((0..RANDOM_TURNS).map(|_| random.turn_without_eyes()));
    if variant.has_eye() {
        cases.extend((0..RANDOM_TURNS).map(|_| random.turn_with_eyes()));
    }
    cases
}

/// Every caster, victim and pair of effects at each of these positions. Gives how many turns that
/// makes, and a function that makes the turn of each number.
pub fn every_turn_at(variant: Variant, positions: Vec<Tokens>) -> (usize, CaseMaker<Cthulhu>) {
    let starts: Vec<TurnStart> = positions.iter().flat_map(starts_at).collect();
    let effects = variant.effects();
    let pairs = effects.len() * effects.len();
    let count = starts.len() * pairs;
    let make_case = move |number: usize| {
        let start = starts[number / pairs].clone();
        let attack = effects[number % pairs / effects.len()];
        let counter = effects[number % effects.len()];
        case_of(variant, start, vec![attack.face(), counter.face()], &[])
    };
    (count, Box::new(make_case))
}

/// The human's attack on each legal victim, and then each computer player's attack.
fn starts_at(tokens: &Tokens) -> Vec<TurnStart> {
    let start = |caster, victim| TurnStart {
        tokens: tokens.clone(),
        caster,
        victim,
    };
    let by_human = legal_victims(tokens, HUMAN).map(|victim| start(HUMAN, Some(victim)));
    let by_computers = (1..tokens.len()).map(|caster| start(caster, None));
    by_human.chain(by_computers).collect()
}

/// `eye_choices` are what the human chooses after an Eye.
fn case_of(
    variant: Variant,
    start: TurnStart,
    mut dice: Vec<FaceIndex>,
    eye_choices: &[Effect],
) -> Case<Cthulhu> {
    let mut victim = start.victim;
    // A program that skips a mad caster may go on to ask the human for a victim.
    if victim.is_none() && start.tokens[start.caster] == 0 && eye_choices.is_empty() {
        victim = legal_victims(&start.tokens, HUMAN).next();
    }
    let mut decisions: Vec<Decision> = victim.map(Decision::Attack).into_iter().collect();

    // A program need not know a face that its die lacks.
    let effects = variant.effects();
    let on_die = |effect: Effect| {
        if effects.contains(&effect) {
            effect
        } else {
            effects[0]
        }
    };
    for &choice in eye_choices.iter().chain(&SPARE_CHOICES) {
        decisions.push(Decision::Choose(on_die(choice)));
    }
    dice.extend(SPARE_DICE.map(|effect| on_die(effect).face()));
    Case {
        house: variant.house,
        tokens: start.tokens,
        first: start.caster,
        humans: Seats::only(HUMAN),
        dice,
        decisions,
    }
}

/// Draws turns from anywhere in a game.
struct RandomTurns {
    variant: Variant,
    stream: DiceStream,
}

/// A drawn turn before any Eyes are put among its dice.
struct DrawnTurn {
    start: TurnStart,
    eye_choices: [Effect; 2],
    dice: Vec<FaceIndex>,
}

impl RandomTurns {
    fn turn_without_eyes(&mut self) -> Case<Cthulhu> {
        loop {
            let DrawnTurn { start, dice, .. } = self.draw_turn();
            let case = case_of(self.variant, start, dice, &[]);
            if plays_under_every_reading(&case) {
                return case;
            }
        }
    }

    fn turn_with_eyes(&mut self) -> Case<Cthulhu> {
        loop {
            let mut turn = self.draw_turn();
            let eyes = 1 + self.stream.below(MOST_EYES);
            for _ in 0..eyes {
                let place = self.below(turn.dice.len());
                turn.dice.insert(place, EYE);
            }
            if may_mix_up_decisions(&turn.start) {
                continue;
            }
            let case = case_of(self.variant, turn.start, turn.dice, &turn.eye_choices);
            if plays_under_every_reading(&case) {
                return case;
            }
        }
    }

    fn draw_turn(&mut self) -> DrawnTurn {
        let starts = starts_at(&self.draw_position());
        let start = starts[self.below(starts.len())].clone();
        let eye_choices = [self.draw_effect(), self.draw_effect()];
        let dice = vec![self.draw_effect().face(), self.draw_effect().face()];
        DrawnTurn {
            start,
            eye_choices,
            dice,
        }
    }

    /// Draws a limit first, and then each total below that limit. So a quarter of the tries are
    /// endgames, half are ordinary positions, and a quarter may come near the cap.
    fn draw_position(&mut self) -> Tokens {
        let players = self.variant.players;
        let even_share = self.variant.cap().div_ceil(players as u32).max(2);
        let limits = [ENDGAME_TOKENS, even_share, even_share, 2 * even_share];
        loop {
            let limit = limits[self.below(limits.len())];
            let tokens: Tokens = (0..players).map(|_| self.stream.below(limit)).collect();
            if self.variant.is_playable(&tokens) {
                return tokens;
            }
        }
    }

    fn draw_effect(&mut self) -> Effect {
        let effects = self.variant.effects();
        effects[self.below(effects.len())]
    }

    fn below(&mut self, count: usize) -> usize {
        self.stream.below(count as u32) as usize
    }
}

/// Whether a program might read a victim where the case has a choice for an Eye, or the reverse.
fn may_mix_up_decisions(start: &TurnStart) -> bool {
    let tokens = &start.tokens;
    // A program need not ask for a victim if only one is legal.
    let may_not_ask = start.caster == HUMAN && legal_victims(tokens, HUMAN).count() == 1;
    // A program that skips mad casters would come round to the human, and ask for a victim.
    let may_skip_to_human =
        tokens[HUMAN] > 0 && tokens[start.caster..].iter().all(|&held| held == 0);
    may_not_ask || may_skip_to_human
}

fn plays_under_every_reading(case: &Case<Cthulhu>) -> bool {
    let mut readings = all_readings(PinnedReadings::default()).into_iter();
    readings.all(|readings| case.outcome(readings).is_some())
}
