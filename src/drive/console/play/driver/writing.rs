//! Starts a game from totals that are written into the program's variables.
//!
//! That reaches positions which an unfinished program cannot be played to. It is done only after
//! some turns have been seen to go the same way from written totals as from dealt ones.

use super::table_driver::TableDriver;
use crate::drive::console::error::DriveError;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::FollowMode;
use crate::drive::console::play::table::{RouteSource, TurnFollower};
use crate::games::turn::{Position, Totals, not_below_zero, totals};

/// The most turns that are tried both ways. They are spread over all the moves so that several
/// faces or payments are seen, and each costs two runs.
const WRITING_TRIALS: usize = 6;

impl<T: TurnFollower + RouteSource> TableDriver<T> {
    /// Starts a game with these totals. None may be zero, since a program may keep its own record of
    /// who is out. Returns false if writing does not work in this program.
    pub fn start_written_game(
        &mut self,
        operator: &mut Operator,
        totals: &Totals,
    ) -> Result<bool, DriveError> {
        if self.is_writing_safe.is_none() {
            self.is_writing_safe = Some(self.writing_matches_playing(operator)?);
        }
        if self.is_writing_safe == Some(false) {
            return Ok(false);
        }
        self.start_and_write(operator, totals)
    }

    /// Plays harmless turns until totals can be written, for one round at most, and writes them.
    fn start_and_write(
        &mut self,
        operator: &mut Operator,
        totals: &Totals,
    ) -> Result<bool, DriveError> {
        self.start_game(operator)?;
        while let Some(at) = self.position.clone()
            && !self.table.can_write_for(at.first)
        {
            match self.table.moves(&at).first() {
                Some(harmless) if self.turns_played() < self.players() => {
                    self.play_turn(operator, harmless, FollowMode::Quick)?;
                }
                _ => return Ok(false),
            }
        }
        let Some(at) = self.position.take() else {
            return Ok(false);
        };
        operator.terminal.reply(Reply::Put(totals.clone()));
        self.log.written_from = Some(self.turns_played());
        self.position = Position::of::<T::Game>(totals, at.first);
        Ok(self.position.is_some())
    }

    /// Whether first turns that go by the rules still do so once other totals have been written.
    fn writing_matches_playing(&mut self, operator: &mut Operator) -> Result<bool, DriveError> {
        let dealt = self.start_game(operator)?;
        // Unequal changes show a write that is ignored, and one that goes to the wrong seat.
        let mut other_totals = totals(&dealt.tokens);
        other_totals[0] += 1;
        other_totals[1] += 2;

        let moves = self.table.moves(&dealt).len();
        let spacing = moves.div_ceil(WRITING_TRIALS).max(1);
        let mut has_matched = false;
        for index in (0..moves).step_by(spacing) {
            self.start_game(operator)?;
            if !self.plays_move_rightly(operator, index)? {
                continue;
            }
            if !self.start_and_write(operator, &other_totals)?
                || !self.plays_move_rightly(operator, index)?
            {
                return Ok(false);
            }
            has_matched = true;
        }
        Ok(has_matched)
    }

    /// Plays the table's move with this index, and returns whether it leaves the right totals.
    fn plays_move_rightly(
        &mut self,
        operator: &mut Operator,
        index: usize,
    ) -> Result<bool, DriveError> {
        let Some(at) = &self.position else {
            return Ok(false);
        };
        let Some(case) = self.table.moves(at).into_iter().nth(index) else {
            return Ok(false);
        };
        let readings = self.readings();
        let turn = &self.play_turn(operator, &case, FollowMode::Quick)?.followed;
        let expected = turn.case.outcome(readings).map(|outcome| outcome.tokens);
        Ok(turn.counts() && expected == Some(not_below_zero(&turn.outcome.tokens)))
    }
}
