//! What probes have shown about a program, kept so that they need not be made again.

use std::collections::{HashMap, HashSet};

use crate::drive::console::learn::cthulhu::rollers::DieRole;
use crate::games::cthulhu::Phase;
use crate::games::turn::Totals;
use crate::games::{Seat, Tags};

/// The places in the source, by their stacks, at which attacks and counterattacks have been rolled.
#[derive(Default)]
pub struct RollSites {
    attacks: HashSet<u64>,
    counters: HashSet<u64>,
}

impl RollSites {
    pub fn add(&mut self, stack: u64, phase: Phase) {
        match phase {
            Phase::Attack => self.attacks.insert(stack),
            Phase::Counter => self.counters.insert(stack),
        };
    }

    pub fn contains(&self, stack: u64) -> bool {
        self.attacks.contains(&stack) || self.counters.contains(&stack)
    }

    /// The phase that is rolled here. `None` unless the program rolls the two at different places.
    pub fn phase_at(&self, stack: u64) -> Option<Phase> {
        if self.counters.is_empty() || !self.attacks.is_disjoint(&self.counters) {
            return None;
        }
        if self.attacks.contains(&stack) {
            return Some(Phase::Attack);
        }
        self.counters.contains(&stack).then_some(Phase::Counter)
    }
}

/// All that is taken to bear on what a die in the middle of a turn is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DieInTurn {
    pub stack: u64,
    pub previous: PreviousRoll,
}

/// The roll before a die, with each detail that a program may have a branch for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PreviousRoll {
    /// The die may be the same player's next try.
    Eye {
        phase: Phase,
        is_human: bool,
        is_repeated: bool,
    },
    /// The die may be the counterattack, or the next turn's attack.
    Attack {
        is_victim_mad: bool,
        is_caster_mad: bool,
        was_caster_mad_before: bool,
        looks_won: bool,
    },
}

impl PreviousRoll {
    pub fn is_eye(self) -> bool {
        matches!(self, Self::Eye { .. })
    }

    pub fn phase(self) -> Phase {
        match self {
            Self::Eye { phase, .. } => phase,
            Self::Attack { .. } => Phase::Attack,
        }
    }
}

/// What a die was found to be for.
#[derive(Debug, Clone, Copy)]
pub struct ProbedDie {
    pub purpose: DieRole,
    /// False if another purpose fitted the last probe just as well.
    pub is_clear: bool,
    pub probes: usize,
}

/// Who has been measured to cast after whom.
#[derive(Default)]
pub struct NextCasters {
    /// A seat after the last stands for someone who is not at the table.
    measured: HashMap<EndOfTurn, Seat>,
}

/// All that is taken to bear on who casts next. A program may wrongly skip those who are mad.
#[derive(PartialEq, Eq, Hash)]
struct EndOfTurn {
    caster: Seat,
    is_next_seat_mad: bool,
    is_seat_after_next_mad: bool,
}

impl EndOfTurn {
    fn new(caster: Seat, totals: &Totals) -> Self {
        let is_mad = |seats_on: usize| totals[(caster + seats_on) % totals.len()] <= 0;
        Self {
            caster,
            is_next_seat_mad: is_mad(1),
            is_seat_after_next_mad: is_mad(2),
        }
    }
}

impl NextCasters {
    /// Who casts after a turn of this caster that leaves these totals.
    pub fn get(&self, caster: Seat, totals: &Totals) -> Option<Seat> {
        self.measured.get(&EndOfTurn::new(caster, totals)).copied()
    }

    pub fn insert(&mut self, caster: Seat, totals: &Totals, next: Seat) {
        self.measured.insert(EndOfTurn::new(caster, totals), next);
    }

    /// Whether `next` has followed this caster with any totals.
    pub fn has_ever_followed(&self, caster: Seat, next: Seat) -> bool {
        let mut measured = self.measured.iter();
        measured.any(|(end, &seat)| end.caster == caster && seat == next)
    }
}

/// A kind of roll that did not do what it should between the players that it was believed to be for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Surprise {
    pub caster: Seat,
    pub phase: Phase,
    pub rules: Tags,
    pub has_eye: bool,
    pub casters_change: i32,
    pub victims_change: i32,
    /// How the totals of all the other players together moved.
    pub others_change: i32,
}

/// What has come of probing the turns that had one kind of surprise.
#[derive(Debug, Clone, Copy)]
pub enum Inquiries {
    /// The players were as believed on each of this many occasions, so the face itself is at fault.
    BeliefHeld(usize),
    /// The players were once not as believed, so this surprise is always probed.
    BeliefFailed,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_say_nothing_once_one_has_rolled_for_both_players() {
        let mut sites = RollSites::default();
        sites.add(1, Phase::Attack);
        assert_eq!(sites.phase_at(1), None);
        sites.add(2, Phase::Counter);
        assert_eq!(
            [1, 2, 3].map(|stack| sites.phase_at(stack)),
            [Some(Phase::Attack), Some(Phase::Counter), None]
        );
        sites.add(2, Phase::Attack);
        assert_eq!(sites.phase_at(1), None);
    }
}
