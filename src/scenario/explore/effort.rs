//! How many games to play when the user does not say.

use super::computers::ComputerGames;
use crate::games::{Game, GameId, GameVisitor, Setup};
use crate::scenario::driver::MOST_TURNS;

/// The most work to do unasked, in turns times players: from ten to thirty seconds of one core.
const BUDGET: u64 = 1_000_000_000;
/// Enough games to tell their mean length, since the result is rounded to a power of ten.
const SAMPLE_GAMES: u64 = 32;

/// `usual`, or fewer if the settings make games so long that the command would seem to hang. The
/// result depends on no clock, so a command gives the same answer everywhere.
pub fn affordable(game: GameId, setup: &Setup, usual: u64) -> u64 {
    if setup.house == game.info().house {
        return usual;
    }
    let cost_of_a_game = game.visit(MeanTurns { setup }) * setup.tokens.len() as u64;
    let games = BUDGET / cost_of_a_game;
    if games >= usual {
        return usual;
    }
    // A power of ten, since these are the numbers that people choose.
    10_u64.pow(games.ilog10())
}

/// Estimates how many turns a game takes.
struct MeanTurns<'a> {
    setup: &'a Setup,
}

impl GameVisitor for MeanTurns<'_> {
    type Output = u64;

    fn visit<G: Game>(self) -> u64 {
        let computers = ComputerGames::<G>::new(self.setup);
        let mut games = 0;
        let mut turns = 0;
        // Games that are very long show that at once, and the estimate must itself be quick.
        while games < SAMPLE_GAMES && turns < u64::from(MOST_TURNS) {
            let seed = games;
            turns += u64::from(computers.play(seed, drop).turns);
            games += 1;
        }
        turns / games
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_settings_that_make_games_long_lower_the_count() {
        let game = GameId::Cthulhu;
        let usual = 100_000;
        let mut setup = game.info().setup(4);
        assert_eq!(affordable(game, &setup, u64::MAX), u64::MAX);
        setup.house.sides = [6, 3, 1, 1, 1, 0];
        assert_eq!(affordable(game, &setup, usual), usual);
        // Nobody ever loses a token, so the budget is 2,500 games of 100,000 turns by four.
        setup.house.sides = [0, 0, 1, 0, 0, 0];
        assert_eq!(affordable(game, &setup, usual), 1000);
    }
}
