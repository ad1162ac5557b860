//! A scenario made of turns that were put to a program.

use super::{Expect, Scenario};
use crate::games::turn::Case;
use crate::games::{Game, GameId, Readings, Tags};

/// The scenario in which `turns` follow one another, expecting what the rules give.
pub fn of_turns<G: Game>(
    game: GameId,
    turns: &[Case<G>],
    readings: Readings,
    rule: Tags,
) -> Option<Scenario> {
    let mut scenario = Scenario::new(game, turns.first()?.setup(readings));
    let mut tags = Tags::NONE;
    for case in turns {
        let played = case.play(readings)?;
        tags |= played.tags;
        scenario.dice.extend(&case.dice[..played.dice_used]);
        scenario.decisions.extend(case.decision_words(readings)?);
        let totals = played.outcome.tokens.iter();
        scenario.expect = Expect {
            tokens: Some(totals.map(|&held| held as u32).collect()),
            winner: played.outcome.winner,
            rules: rule.when(tags.contains(rule)),
            ..Expect::default()
        };
    }
    Some(scenario)
}
