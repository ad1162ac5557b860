//! Looks into a roll that did not do what the rules say.
//!
//! Either the face is wrong, or the roll was between other players than was believed. A Yellow Sign
//! that hits seat 3 instead of seat 2 may be a wrong face, or a right one after a wrong choice of
//! victim. Probes tell the two apart.

use super::memory::{Inquiries, Surprise};
use super::table::CthulhuTable;
use super::turn_state::{Probing, RolledTurn, WantedRolls};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::rollers::all_pairs;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::games::Seat;
use crate::games::cthulhu::HUMAN;
use crate::games::turn::{CasterAndVictim, not_below_zero};

/// A surprise that has twice come down to the face itself is not probed again. A program with a
/// wrong face would otherwise be probed in most of its turns.
const ENOUGH_INQUIRIES: usize = 2;
/// Once probes have confirmed this often that a computer picks other victims than the engine, the
/// rolls alone are trusted to say whom, which spares most of the runs.
const ENOUGH_OTHER_VICTIMS: usize = 6;

impl CthulhuTable {
    /// Returns the turn as it is, or as it went when it was played again from the end of `tape`.
    pub(super) fn look_into_surprise(
        &mut self,
        operator: &mut Operator,
        rolled: RolledTurn,
        tape: &[Reply],
        wanted: WantedRolls,
    ) -> Result<RolledTurn, DriveError> {
        let Some(surprise) = self.first_surprise(&rolled) else {
            return Ok(rolled);
        };
        let believed = rolled.turn.pair;
        let better_pairs = self.pairs_with_better_victims(&rolled);
        let inquiries = self.surprises.get(&surprise).copied();
        let inquiries = inquiries.unwrap_or(Inquiries::BeliefHeld(0));
        if better_pairs.is_empty() && matches!(inquiries, Inquiries::BeliefHeld(ENOUGH_INQUIRIES..))
        {
            return Ok(rolled);
        }

        operator.terminal.return_to(tape);
        if let [pair] = better_pairs[..]
            && pair.caster != HUMAN
            && rolled.is_explained_by(self.house, pair)
            && self.other_victims_confirmed >= ENOUGH_OTHER_VICTIMS
        {
            let again = self.make_rolls(operator, pair, wanted, Probing::Off)?;
            if !again.turn.needs_probing && self.first_surprise(&again).is_none() {
                return Ok(again);
            }
            operator.terminal.return_to(tape);
        }

        let probed = self.make_rolls(operator, believed, wanted, Probing::AllDice)?;
        if better_pairs == [probed.turn.pair] {
            self.other_victims_confirmed += 1;
        }
        let has_belief_held =
            probed.turn.pair == believed && probed.rolls.len() == rolled.rolls.len();
        let inquiries = match inquiries {
            Inquiries::BeliefHeld(count) if has_belief_held => Inquiries::BeliefHeld(count + 1),
            _ => Inquiries::BeliefFailed,
        };
        self.surprises.insert(surprise, inquiries);
        Ok(probed)
    }

    fn first_surprise(&self, rolled: &RolledTurn) -> Option<Surprise> {
        let pair = rolled.turn.pair;
        rolled.rolls_in_context().find_map(|context| {
            let effect = context.roll.result.effect()?;
            let before = not_below_zero(context.totals_before);
            let after = not_below_zero(&context.roll.tokens);
            let (expected, rules) = pair.after(self.house, &before, effect, context.phase);
            if after == expected {
                return None;
            }
            let change = |seat: Seat| after[seat] - before[seat];
            let others =
                (0..before.len()).filter(|&seat| seat != pair.caster && seat != pair.victim);
            Some(Surprise {
                caster: pair.caster,
                phase: context.phase,
                rules,
                has_eye: context.roll.eyes > 0,
                casters_change: change(pair.caster),
                victims_change: change(pair.victim),
                others_change: others.map(change).sum(),
            })
        })
    }

    /// The pairs with the same caster that explain more of the rolls than the believed pair does.
    fn pairs_with_better_victims(&self, rolled: &RolledTurn) -> Vec<CasterAndVictim> {
        let believed = rolled.turn.pair;
        let explained_so_far = rolled.rolls_explained_by(self.house, believed);
        all_pairs(rolled.totals_before.len())
            .filter(|pair| pair.caster == believed.caster)
            .filter(|&pair| rolled.rolls_explained_by(self.house, pair) > explained_so_far)
            .collect()
    }
}
