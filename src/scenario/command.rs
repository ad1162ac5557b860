//! Commands, and parts of commands, that users can paste into a shell.

use std::path::Path;

use super::ids::unusual_readings;
use crate::base::text::{join, shell_word};
use crate::games::{GameId, GameInfo, Seats, Setup};

/// The `replay seed` command that plays this game again. The set-up must be as dealt, with seat 1 first.
pub fn seed(game: GameId, setup: &Setup, seed: u64, decisions: &[String]) -> String {
    let info = game.info();
    let mut command = format!("replay seed {} {seed}{}", info.id, table_flags(info, setup));
    let humans_without_the_flag = match decisions {
        [] => Seats::NONE,
        _ => Seats::only(0),
    };
    if setup.humans != humans_without_the_flag {
        let humans = match setup.humans {
            Seats::NONE => "none".to_owned(),
            humans => join(humans.numbers(), ","),
        };
        command += &format!(" --humans {humans}");
    }
    if !decisions.is_empty() {
        command += &format!(" --decisions {}", shell_word(decisions.join(", ")));
    }
    command
}

/// The flags for the players, readings and settings that are not the defaults, each after a space.
pub fn table_flags(info: &GameInfo, setup: &Setup) -> String {
    let mut flags = String::new();
    let players = setup.tokens.len();
    if players != info.default_players {
        flags += &format!(" --players {players}");
    }
    for choice in unusual_choices(info, setup) {
        flags += &format!(" --reading {choice}");
    }
    flags
}

/// Each reading and setting that is not the default, as `id=value`.
pub fn unusual_choices(info: &GameInfo, setup: &Setup) -> Vec<String> {
    let readings = unusual_readings(info, setup.readings)
        .map(|unusual| (unusual.reading.id, unusual.value.to_owned()));
    let choices = readings.chain(setup.house.changed(info));
    choices.map(|(id, value)| format!("{id}={value}")).collect()
}

/// A path in a command. It gets `./` in front where it could pass for an option or a subcommand.
pub fn path_argument(path: &Path) -> String {
    let is_bare_word = path.extension().is_none() && path.components().count() == 1;
    let looks_like_a_subcommand = is_bare_word && path.is_file();
    let looks_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_a_subcommand || looks_like_an_option {
        shell_word(Path::new(".").join(path))
    } else {
        shell_word(path)
    }
}
