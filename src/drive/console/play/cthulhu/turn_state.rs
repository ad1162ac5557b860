//! A turn of Cthulhu Dice while it is played, and once its rolls have been made.

use std::rc::Rc;

use arrayvec::ArrayVec;

use crate::drive::console::learn::cthulhu::rollers::explains;
use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::play::followed::{AfterTurn, Trust};
use crate::drive::console::play::game_end::GameEndWatcher;
use crate::games::HouseRules;
use crate::games::cthulhu::Phase;
use crate::games::turn::{CasterAndVictim, PlannedRoll, SeenRoll, Totals};

/// The rolls to make. There is a counterattack to give even where the rules have none, since the
/// program may roll one.
#[derive(Clone, Copy)]
pub struct WantedRolls {
    pub attack: PlannedRoll,
    pub counter: PlannedRoll,
}

/// Where a program waits, once every stop that is no die and no choice of victim has been passed.
#[derive(Clone)]
pub enum WaitingAt {
    Die(Rc<LearnedDie>),
    VictimPrompt,
    GameEnd(AfterTurn),
}

/// Which dice of a turn are probed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Probing {
    Off,
    /// The attack, and any later die whose purpose is not known yet.
    UnknownDice,
    AllDice,
}

pub struct TurnInProgress {
    /// The caster and the victim, as far as they are known.
    pub pair: CasterAndVictim,
    pub watcher: GameEndWatcher,
    pub waiting_at: WaitingAt,
    pub probing: Probing,
    /// Whether a die of unknown purpose has come up, so that the turn must be played again with probes.
    pub needs_probing: bool,
    pub screen_at_last_roll: usize,
    pub trust: Trust,
}

impl TurnInProgress {
    pub fn waiting_die(&self) -> Option<Rc<LearnedDie>> {
        match &self.waiting_at {
            WaitingAt::Die(die) => Some(Rc::clone(die)),
            _ => None,
        }
    }

    pub fn has_broken_down(&self) -> bool {
        matches!(self.waiting_at, WaitingAt::GameEnd(AfterTurn::Breakdown(_)))
    }
}

/// A turn that has been played to the end of its last roll.
pub struct RolledTurn {
    pub turn: TurnInProgress,
    pub totals_before: Totals,
    /// The attack and the counterattack, as far as they were made.
    pub rolls: ArrayVec<SeenRoll, 2>,
    /// Where the first die of each roll was drawn.
    pub attack_stack: Option<u64>,
    pub counter_stack: Option<u64>,
    /// Whether the attack was probed, and that showed its caster.
    pub has_probe_shown_caster: bool,
    pub screen_at_first_roll: usize,
}

/// One roll of a turn, with what is needed to check it.
pub struct RollInContext<'a> {
    pub roll: &'a SeenRoll,
    pub phase: Phase,
    pub totals_before: &'a Totals,
}

impl RollInContext<'_> {
    /// Whether the roll did what its face should between this pair. `None` if it came to no face.
    pub fn fits(&self, house: HouseRules, pair: CasterAndVictim) -> Option<bool> {
        let effect = self.roll.result.effect()?;
        let change = [self.totals_before, &self.roll.tokens];
        Some(explains(house, pair, self.phase, effect, change))
    }
}

impl RolledTurn {
    pub fn rolls_in_context(&self) -> impl Iterator<Item = RollInContext<'_>> {
        self.rolls
            .iter()
            .enumerate()
            .map(|(index, roll)| match index {
                0 => RollInContext {
                    roll,
                    phase: Phase::Attack,
                    totals_before: &self.totals_before,
                },
                _ => RollInContext {
                    roll,
                    phase: Phase::Counter,
                    totals_before: &self.rolls[0].tokens,
                },
            })
    }

    /// How many of the rolls could have been between this pair.
    pub fn rolls_explained_by(&self, house: HouseRules, pair: CasterAndVictim) -> usize {
        let could_be = |roll: &RollInContext| roll.fits(house, pair) != Some(false);
        self.rolls_in_context().filter(could_be).count()
    }

    pub fn is_explained_by(&self, house: HouseRules, pair: CasterAndVictim) -> bool {
        self.rolls_explained_by(house, pair) == self.rolls.len()
    }
}
