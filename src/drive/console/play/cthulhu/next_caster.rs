//! Finds out what follows a turn whose rolls are over: the end of the game, or whose turn.
//!
//! The seat after the last stands for someone who is not at the table. A program gets there when it
//! counts its turns one too far.

use super::table::CthulhuTable;
use super::turn_state::{TurnInProgress, WaitingAt};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{AfterTurn, FollowMode};
use crate::drive::console::play::totals::as_tokens;
use crate::games::cthulhu::HUMAN;
use crate::games::turn::{CasterAndVictim, Position, Totals, computers_victim};
use crate::games::{Readings, Seat};

/// A program may draw the two dice of another turn before it sees that the game is won.
const DRAWS_AFTER_A_WIN: usize = 2;

impl CthulhuTable {
    /// Also sets `is_caster_measured` for the coming turn.
    pub(super) fn what_follows(
        &mut self,
        operator: &mut Operator,
        turn: &mut TurnInProgress,
        mode: FollowMode,
    ) -> Result<AfterTurn, DriveError> {
        self.dice.is_after_eye = false;
        self.is_caster_measured = false;
        let caster = turn.pair.caster;
        let next_seat = (caster + 1) % turn.watcher.totals.len();
        let next_caster = match &turn.waiting_at {
            WaitingAt::GameEnd(end) => return Ok(end.clone()),
            _ if turn.watcher.looks_won() => {
                let entrance = &self.layout.entrance;
                let end = turn
                    .watcher
                    .look_ahead_for_end(operator, entrance, DRAWS_AFTER_A_WIN)?;
                return Ok(end.unwrap_or(AfterTurn::NextTurn(next_seat)));
            }
            WaitingAt::VictimPrompt => {
                self.is_caster_measured = true;
                HUMAN
            }
            WaitingAt::Die(_) if !self.shows_each_roll => next_seat,
            WaitingAt::Die(die) => {
                self.caster_of(operator, die, caster, &turn.watcher.totals, mode)?
            }
        };
        Ok(AfterTurn::NextTurn(next_caster))
    }

    /// Whose attack the waiting die is, after a turn of `last_caster` that has left these totals.
    fn caster_of(
        &mut self,
        operator: &mut Operator,
        die: &LearnedDie,
        last_caster: Seat,
        totals: &Totals,
        mode: FollowMode,
    ) -> Result<Seat, DriveError> {
        let players = totals.len();
        let nobody = players;
        // This is not measured again, since a mad human's turn could not be told from nobody's.
        if self.next_casters.has_ever_followed(last_caster, nobody) {
            self.is_caster_measured = true;
            return Ok(nobody);
        }
        let known = self.next_casters.get(last_caster, totals);
        if let Some(known) = known
            && mode == FollowMode::Quick
        {
            return Ok(known);
        }

        let believed = known.unwrap_or((last_caster + 1) % players);
        let probe = self.probe(operator, die, totals)?;
        let pair = probe.attackers(self.expected_pair(believed, totals));
        let is_nobodys_turn = last_caster == players - 1 && probe.has_no_caster(believed);
        if is_nobodys_turn || probe.shows_caster(pair) {
            let caster = if is_nobodys_turn { nobody } else { pair.caster };
            self.is_caster_measured = true;
            self.next_casters.insert(last_caster, totals, caster);
            return Ok(caster);
        }
        // A turn in which the human is not asked is not known to be theirs, so the game is given up.
        if pair.caster == HUMAN && self.must_ask_human(totals) {
            return Ok(nobody);
        }
        Ok(pair.caster)
    }

    /// This caster, and the victim whom a computer should pick.
    fn expected_pair(&self, caster: Seat, totals: &Totals) -> CasterAndVictim {
        let position = Position {
            tokens: as_tokens(totals),
            first: caster,
        };
        CasterAndVictim {
            caster,
            victim: computers_victim(self.house, &position, Readings::default()),
        }
    }
}
