//! Plays turns that the caller has chosen, after bringing a new game to their first position.

use super::console_player::ConsolePlayer;
use crate::base::text::{join, plural};
use crate::drive::console::error::{DriveError, retrying};
use crate::drive::console::operator::Operator;
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::followed::FollowMode;
use crate::drive::console::play::game_log::GameLog;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::player_traits::{ShouldContinue, TurnPlayer, UnplayableTurn};
use crate::drive::playthrough::Playthrough;
use crate::games::Game;
use crate::games::turn::{Case, Position, Totals};

/// How a game gets to the position of the first given turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Approach {
    /// It does not go there. The turn's dice are rolled from the totals that were dealt.
    StayAsDealt,
    Play,
    /// Totals near the position are written, and the rest of the way is played.
    WriteThenPlay,
}

/// A game that ends with the given turns.
pub struct GivenGame<G: Game> {
    pub log: GameLog<G>,
    /// The index of the first given turn. Those before it are the approach.
    pub first_given: usize,
}

impl<T: ConsoleTable> TurnPlayer<T::Game> for ConsolePlayer<'_, T> {
    fn play_turns(
        &mut self,
        turns: &[Case<T::Game>],
        should_continue: ShouldContinue<T::Game>,
    ) -> Result<Playthrough<T::Game>, UnplayableTurn> {
        let tokens = &turns[0].tokens;
        let players = tokens.len();
        let Some(driver) = self
            .drivers
            .iter_mut()
            .find(|driver| driver.players() == players)
        else {
            let reason = format!("the program does not seat {}", plural(players, "player"));
            return Err(UnplayableTurn { index: 0, reason });
        };
        if let Some(index) = turns.iter().position(|case| !driver.table.can_play(case)) {
            let reason = "the program has no way to roll or choose what this game needs".to_owned();
            return Err(UnplayableTurn { index, reason });
        }

        // What the program prints must not depend on how many games came before.
        self.operator.games = 0;
        for approach in [Approach::Play, Approach::WriteThenPlay] {
            if let Some(game) =
                play_given(driver, &mut self.operator, turns, approach, should_continue)
            {
                return Ok(game.log.playthrough_from(game.first_given, &driver.names));
            }
        }
        let reason = format!(
            "replay could not bring the program to a point where the players hold {} {}s, and follow it from there",
            join(tokens, " "),
            T::Game::INFO.token
        );
        Err(UnplayableTurn { index: 0, reason })
    }
}

/// Plays turns in a row, until they run out or `should_continue` says no. Returns `None` if they
/// could not be reached or followed.
pub fn play_given<T: ConsoleTable>(
    driver: &mut TableDriver<T>,
    operator: &mut Operator,
    turns: &[Case<T::Game>],
    approach: Approach,
    should_continue: ShouldContinue<T::Game>,
) -> Option<GivenGame<T::Game>> {
    let result = retrying(|| {
        if !approach.start_game(driver, operator, &turns[0].position())? {
            return Ok(None);
        }
        let first_given = driver.turns_played();
        let were_followed = play_in_a_row(driver, operator, turns, should_continue)?;
        Ok(were_followed.then_some(first_given))
    });
    let mut log = driver.finish_game();
    let Ok(Some(first_given)) = result else {
        return None;
    };
    driver.winners.apply_to(&mut log, operator.guesser.profile);
    Some(GivenGame { log, first_given })
}

/// Returns false if a turn could not start from its position, or could not be followed.
fn play_in_a_row<T: ConsoleTable>(
    driver: &mut TableDriver<T>,
    operator: &mut Operator,
    turns: &[Case<T::Game>],
    should_continue: ShouldContinue<T::Game>,
) -> Result<bool, DriveError> {
    for (index, case) in turns.iter().enumerate() {
        if T::FACTS.needs_position && !driver.is_at(&case.position()) {
            return Ok(false);
        }
        let turn = &driver
            .play_turn(operator, case, FollowMode::Thorough)?
            .followed;
        if !turn.counts() && !turn.has_broken_down() {
            return Ok(false);
        }
        if turn.has_ended_game()
            || !should_continue(index, &turn.case, &turn.outcome)
            || driver.position.is_none()
        {
            break;
        }
    }
    Ok(true)
}

impl Approach {
    /// Starts a game, and returns whether it is ready for a turn from `goal`.
    fn start_game<T: ConsoleTable>(
        self,
        driver: &mut TableDriver<T>,
        operator: &mut Operator,
        goal: &Position,
    ) -> Result<bool, DriveError> {
        match self {
            Self::StayAsDealt => {
                driver.start_game(operator)?;
                Ok(true)
            }
            Self::Play => {
                driver.start_game(operator)?;
                driver.play_to(operator, goal)
            }
            Self::WriteThenPlay => {
                // A zero is never written, so the last token is lost by play.
                let near: Totals = goal.tokens.iter().map(|&held| held.max(1) as i32).collect();
                Ok(
                    driver.start_written_game(operator, &near)?
                        && driver.play_to(operator, goal)?,
                )
            }
        }
    }
}
