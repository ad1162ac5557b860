//! Cthulhu Dice at the console.

mod conclusion;
mod first_round;
mod guesses;
mod opening;
mod probes;
mod rolls;
mod turn;

use std::collections::HashMap;

use super::rewatch::RecordedDie;
use super::table::{Care, Followed, Guess, Steering, Table};
use crate::drive::console::learn::cthulhu::eye::Eyes;
use crate::drive::console::learn::cthulhu::faces::CthulhuDice;
use crate::drive::console::learn::cthulhu::victims::Victims;
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::learn::numbers::Dice;
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::observed::Exam;
use crate::games::cthulhu::casting::{Cast, case_of};
use crate::games::cthulhu::rules::{self, AiTie, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, Decision, Effect, HUMAN, INFO, legal_victims};
use crate::games::turn::{Case, Position, Totals};
use crate::games::{House, Names, Readings, Seat, Seats, Winner};

pub struct CthulhuTable {
    house: House,
    layout: Layout,
    dice: CthulhuDice,
    /// `None` for a program that asks nobody.
    victims: Option<Victims>,
    eyes: Eyes,
    /// Whether each roll changes the totals before the next is made. If not, only whole turns show.
    shows_each_roll: bool,
    first_caster: Seat,
    phases: probes::Phases,
    /// What a die has been measured to be, by what came before it and by its stack.
    follows: HashMap<(probes::Juncture, u64), probes::Measured>,
    /// Who has been measured to cast next, by the last caster and by who of the next two is mad.
    next_casters: HashMap<(Seat, [bool; 2]), Seat>,
    /// How often each kind of surprise has been looked into.
    surprises: HashMap<turn::Surprise, turn::Inquiries>,
    /// How often one has come down to another victim than the engine's.
    other_victims: usize,
    /// Whether a Tentacle on the counterattack pays the roller, once that has shown.
    pays_roller: Option<bool>,
    /// Those who have been mad in the present game.
    ever_mad: Seats,
    /// Whether the caster of the coming turn has been measured.
    is_caster_measured: bool,
}

fn sane(totals: &Totals) -> Seats {
    (0..totals.len()).filter(|&seat| totals[seat] > 0).collect()
}

fn winner(totals: &Totals) -> Winner {
    let held: Vec<u32> = totals.iter().map(|&held| held.max(0) as u32).collect();
    (INFO.unplayable)(&held).map(|_| sane(totals)).into()
}

impl CthulhuTable {
    fn can_name(&self, victim: Seat) -> bool {
        self.victims
            .as_ref()
            .is_none_or(|victims| victims.opponents().any(|seat| seat == victim))
    }
}

impl Table for CthulhuTable {
    type Game = Cthulhu;
    const STEERING: Steering = Steering {
        readings: &[AiTie::PLACE, MadVictim::PLACE, MadCaster::PLACE],
        needs_position: true,
        basic_rule: rules::TURN_ORDER,
        winning_rules: [rules::LAST_SANE_WINS, rules::CTHULHU_WINS],
        unwritable: rules::ELDER_SIGN_CAP.or(rules::ELDER_SIGN),
        winner,
    };

    /// The homework fixes the number of players, so there is one table.
    fn learn(operator: &mut Operator, exam: &Exam<Cthulhu>) -> Result<Vec<Self>, Lost> {
        opening::learn(operator, exam.tables[0]).map(|table| vec![table])
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn dice(&self) -> &Dice {
        &self.dice.dice
    }

    fn prepare(&self, operator: &mut Operator) {
        self.layout.prepare(operator);
    }

    fn begin(&mut self, operator: &mut Operator) -> Result<Seat, Lost> {
        self.dice.is_after_eye = false;
        self.ever_mad = Seats::NONE;
        self.is_caster_measured = true;
        self.layout.start(operator)?;
        let pick = self.victims.as_ref().map(|victims| victims.prompt);
        let die = self
            .dice
            .go_to_die(operator, |prompt| Some(prompt) == pick)?;
        Ok(if die.is_some() {
            self.first_caster
        } else {
            HUMAN
        })
    }

    fn play(
        &mut self,
        operator: &mut Operator,
        case: &Case<Cthulhu>,
        readings: Readings,
        care: Care,
    ) -> Result<Followed<Cthulhu>, Lost> {
        self.follow_turn(operator, case, readings, care)
    }

    fn can_play(&self, case: &Case<Cthulhu>) -> bool {
        let is_possible = |decision: &Decision| match *decision {
            Decision::Attack(victim) => self.can_name(victim),
            Decision::Choose(effect) => self
                .eyes
                .menus
                .iter()
                .all(|eye| eye.answers[effect as usize].is_some()),
        };
        case.play(Readings::default()).is_some_and(|played| {
            case.dice[..played.dice_used]
                .iter()
                .all(|&face| self.dice.has(face))
                && case.decisions[..played.decisions_used]
                    .iter()
                    .all(is_possible)
        })
    }

    /// A computer has picked its victim before anything stops the program.
    fn can_write_for(&self, opener: Seat) -> bool {
        opener == HUMAN && self.victims.is_some()
    }

    fn moves(&self, from: &Position) -> Vec<Case<Cthulhu>> {
        let gentlest_first = [
            Effect::ElderSign,
            Effect::YellowSign,
            Effect::Tentacle,
            Effect::Cthulhu,
        ];
        let effects = gentlest_first
            .into_iter()
            .filter(|effect| self.dice.has(effect.face()));
        let casts: Vec<Cast> = effects.map(|effect| Cast { eyes: 0, effect }).collect();
        let victims: Vec<Seat> = match from.first {
            HUMAN => legal_victims(&from.tokens, HUMAN)
                .filter(|&victim| self.can_name(victim))
                .collect(),
            // With no Eye, the case is the same whomever the computer picks.
            _ => vec![HUMAN],
        };
        let mut moves = Vec::new();
        for &victim in &victims {
            for &attack in &casts {
                moves.extend(
                    casts
                        .iter()
                        .map(|&counter| case_of(self.house, from, victim, &[attack, counter])),
                );
            }
        }
        moves
    }

    fn guesses(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        _: &str,
        readings: Readings,
    ) -> Vec<Guess<Cthulhu>> {
        self.guess_turns(at, dice, readings)
    }

    fn report(&self, operator: &mut Operator, names: &Names) {
        opening::report(self, operator, names);
    }
}
