//! Commands that users can paste into a shell.

use crate::base::text::{join, shell_word};
use crate::games::{GameId, GameInfo, Seats, Setup};

/// The command that plays this game again. The set-up must be as dealt, with seat 1 first.
pub fn seed(game: GameId, setup: &Setup, seed: u64, decisions: &[String]) -> String {
    let info = game.info();
    let mut command = format!("replay seed {} {seed}{}", info.id, table(info, setup));
    let implied = match decisions {
        [] => Seats::NONE,
        _ => Seats::only(0),
    };
    if setup.humans != implied {
        command += " --humans ";
        command += &match setup.humans {
            Seats::NONE => "none".to_owned(),
            humans => join(humans.numbers(), ","),
        };
    }
    if !decisions.is_empty() {
        command = format!("{command} --decisions {}", shell_word(decisions.join(", ")));
    }
    command
}

/// The flags for the players and readings that are not the defaults, each after a space.
pub fn table(info: &GameInfo, setup: &Setup) -> String {
    let players = Some(setup.tokens.len()).filter(|&count| count != info.default_players);
    let players = players.map(|count| format!(" --players {count}"));
    let readings = settings(info, setup).into_iter();
    let readings = readings.map(|setting| format!(" --reading {setting}"));
    players.into_iter().chain(readings).collect()
}

/// Each reading and setting that is not the default, as `id=value`.
pub fn settings(info: &GameInfo, setup: &Setup) -> Vec<String> {
    let readings = setup.readings.named(info).zip(setup.readings.0);
    let numbers = setup.house.changed(info);
    readings
        .filter(|&(_, place)| place != 0)
        .map(|((id, value), _)| format!("{id}={value}"))
        .chain(numbers.map(|(id, value)| format!("{id}={value}")))
        .collect()
}
