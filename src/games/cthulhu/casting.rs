//! A turn seen roll by roll, as a console program shows it.

use arrayvec::ArrayVec;

use super::{Cthulhu, Decision, EYE, Effect, HUMAN, Move, Phase};
use crate::games::turn::{Case, Position, Totals, totals};
use crate::games::{Game, House, Readings, Seat, Seats, Setup, Tags};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Casting {
    pub victim: Seat,
    /// False if the rolls would have done the same to another victim.
    pub is_victim_shown: bool,
    /// The attack, and any counterattack.
    pub rolls: ArrayVec<SeenRoll, 2>,
    /// Those who have been mad earlier in this game, and hold tokens again.
    pub revived: Seats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeenRoll {
    /// The Eyes that came before its face.
    pub eyes: usize,
    pub result: RollResult,
    /// The totals after it.
    pub tokens: Totals,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollResult {
    Rolled(Effect),
    /// Someone was asked to choose, after an Eye.
    Chosen(Effect),
    /// Play went on after an Eye, with no choice and no other roll.
    Dropped,
}

/// A roll as it is meant to go: so many Eyes, and then a face that is rolled or chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cast {
    pub eyes: usize,
    pub effect: Effect,
}

/// The two players of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pair {
    pub caster: Seat,
    pub victim: Seat,
}

impl RollResult {
    pub fn effect(self) -> Option<Effect> {
        match self {
            Self::Rolled(effect) | Self::Chosen(effect) => Some(effect),
            Self::Dropped => None,
        }
    }
}

impl Pair {
    pub fn roller(self, phase: Phase) -> Seat {
        match phase {
            Phase::Attack => self.caster,
            Phase::Counter => self.victim,
        }
    }

    /// The totals after one face, and the rules that decide them. A total below zero counts as none.
    pub fn after(
        self,
        house: House,
        before: &Totals,
        effect: Effect,
        phase: Phase,
    ) -> (Totals, Tags) {
        let mut game = Cthulhu::new(&Setup {
            tokens: before.iter().map(|&held| held.max(0) as u32).collect(),
            humans: Seats::NONE,
            first: self.caster,
            readings: Readings::default(),
            house,
        });
        let tags = game.apply_alone(effect, phase, self.victim);
        (totals(game.tokens()), tags)
    }
}

/// The victim and the rolls of a case. `None` if its dice or decisions run out.
pub fn casts(case: &Case<Cthulhu>, readings: Readings) -> Option<(Seat, Vec<Cast>)> {
    let mut target = 0;
    let mut casts = Vec::new();
    let mut eyes = 0;
    for step in case.play(readings)?.steps {
        let effect = match step.event {
            Move::Attack { victim, .. } => {
                target = victim;
                continue;
            }
            Move::Roll { face, .. } => Effect::of(face),
            Move::Choose { effect, .. } => Some(effect),
            _ => continue,
        };
        match effect {
            Some(effect) => casts.push(Cast {
                eyes: std::mem::take(&mut eyes),
                effect,
            }),
            None => eyes += 1,
        }
    }
    Some((target, casts))
}

/// The case in which these rolls are made, at a table whose first seat is human. For an Eye, the
/// human chooses the face that a computer would have rolled next.
pub fn case_of(house: House, from: &Position, victim: Seat, casts: &[Cast]) -> Case<Cthulhu> {
    case_with(house, from, Seats::only(HUMAN), victim, casts)
}

/// As [`case_of`], with these humans.
pub fn case_with(
    house: House,
    from: &Position,
    humans: Seats,
    victim: Seat,
    casts: &[Cast],
) -> Case<Cthulhu> {
    let mut case = Case {
        house,
        tokens: from.tokens.clone(),
        first: from.first,
        humans,
        dice: Vec::new(),
        decisions: Vec::new(),
    };
    if humans.contains(from.first) {
        case.decisions.push(Decision::Attack(victim));
    }
    for (cast, roller) in casts.iter().zip([from.first, victim]) {
        if humans.contains(roller) && cast.eyes > 0 {
            case.dice.push(EYE);
            case.decisions.push(Decision::Choose(cast.effect));
        } else {
            case.dice.extend(std::iter::repeat_n(EYE, cast.eyes));
            case.dice.push(cast.effect.face());
        }
    }
    case
}

/// Whom a computer attacks from this position.
pub fn computers_victim(house: House, from: &Position, readings: Readings) -> Seat {
    let harmless = Cast {
        eyes: 0,
        effect: Effect::ElderSign,
    };
    let case = case_with(house, from, Seats::NONE, 0, &[harmless; 2]);
    casts(&case, readings).map_or(0, |(victim, _)| victim)
}
