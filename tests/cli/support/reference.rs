//! The solutions in `tests/reference/`, and random house rules to write them to.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::{checkout_text, replaced};

/// The protocol solution of a game. `choices` has `id=value` words, which say how it settles what
/// the rules leave open.
pub fn reference_solution(game: &str, choices: &str) -> String {
    let source = checkout_text(&format!("tests/reference/{game}.py"));
    let mut chosen = format!("WAY.update({})", choices_as_map(choices));
    if source.contains("import random") {
        // With this seed for its coin tosses, the ties that a wrong ranking causes look like a
        // further mistake.
        chosen += "; random.seed(32)";
    }
    replaced(&source, "WAY.update({})", &chosen)
}

pub fn choices_as_map(choices: &str) -> Value {
    let mut map = json!({});
    for choice in choices.split_whitespace() {
        let (id, value) = choice.split_once('=').unwrap();
        map[id] = json!(value);
    }
    map
}

/// Games with random seeds, players and settings. Every call gives the same ones.
pub fn random_games(count: usize) -> Vec<Value> {
    let mut runner = TestRunner::deterministic();
    (0..count)
        .map(|_| any_game().new_tree(&mut runner).unwrap().current())
        .collect()
}

/// The `--players` and `--reading` arguments for one of the random games.
pub fn house_rule_arguments(game: &Value) -> String {
    let mut arguments = format!("--players {}", game["players"]);
    for id in ["starting_tokens", "max_tokens", "sides", "payouts"] {
        if let Some(value) = game.get(id) {
            arguments += &format!(" --reading {id}={value}");
        }
    }
    arguments
}

fn any_game() -> impl Strategy<Value = Value> {
    // With a Yellow Sign and a Cthulhu, and few Elder Signs, a game soon ends.
    let sides = (1..20_u32, 0..20_u32, 0..8_u32, 1..4_u32, 0..20_u32);
    let cthulhu = (2..=6_u32, 1..7_u32, 0..3_u32, sides, any::<u64>()).prop_map(
        |(players, tokens, pool, sides, seed)| {
            json!({
                "game": "cthulhu", "seed": seed, "players": players, "starting_tokens": tokens,
                "max_tokens": players * tokens + pool, "sides": sides,
            })
        },
    );
    let payouts = proptest::array::uniform4(1..12_u32);
    let zanzibar = (2..=8_u32, 1..30_u32, payouts, any::<u64>()).prop_map(
        |(players, chips, payouts, seed)| {
            json!({
                "game": "zanzibar", "seed": seed, "players": players, "starting_tokens": chips,
                "payouts": payouts,
            })
        },
    );
    prop_oneof![cthulhu, zanzibar]
}
