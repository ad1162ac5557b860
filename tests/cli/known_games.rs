//! Whole games against figures from a separate implementation of the rules: four computer players
//! under the default readings. `simulate.rs` has the totals over 100,000 seeds.

use serde_json::json;

use crate::support::Scratch;

/// The seed, the turns played, the totals at the end, and the winners.
type KnownGame = (u64, u32, [u32; 4], &'static [u32]);

#[test]
fn cthulhu_seeds_give_the_known_games() {
    assert_games(
        "cthulhu",
        &[
            (0, 3, [0, 0, 1, 0], &[3]),
            (1, 7, [0, 0, 0, 1], &[4]),
            (2, 10, [0, 0, 0, 0], &[]),
            (3, 7, [1, 0, 0, 0], &[1]),
            (7, 8, [0, 0, 0, 2], &[4]),
            (42, 7, [0, 0, 0, 2], &[4]),
            (2026, 10, [0, 0, 0, 1], &[4]),
            (109511, 16, [0, 0, 0, 2], &[4]),
            (4294967296, 17, [0, 0, 0, 0], &[]),
            (18446744073709551615, 4, [0, 0, 1, 0], &[3]),
        ],
    );
}

#[test]
fn zanzibar_seeds_give_the_known_games() {
    assert_games(
        "zanzibar",
        &[
            (0, 14, [12, 0, 4, 64], &[2]),
            (1, 20, [5, 1, 0, 74], &[3]),
            (2, 8, [15, 58, 0, 7], &[3]),
            (3, 8, [40, 12, 28, 0], &[4]),
            (7, 6, [0, 51, 15, 14], &[1]),
            (42, 13, [5, 38, 0, 37], &[3]),
            (2026, 12, [12, 28, 40, 0], &[4]),
            (109511, 18, [0, 24, 24, 32], &[1]),
            (4294967296, 21, [0, 4, 32, 44], &[1]),
            (18446744073709551615, 10, [23, 31, 26, 0], &[4]),
        ],
    );
}

fn assert_games(game: &str, known: &[KnownGame]) {
    let scratch = Scratch::new();
    for (seed, turns, tokens, winners) in known {
        scratch.write(
            "a.yaml",
            format!("game: {game}\nseed: {seed}\nplayers: 4\nhumans: []"),
        );
        let output = scratch.run("show a.yaml --format json").exits(0);
        let events = output.json_lines();
        let [.., turn_end, game_end] = &events[..] else {
            panic!("seed {seed} has too few events");
        };
        assert_eq!(game_end["winners"], json!(winners), "seed {seed}");
        assert_eq!(turn_end["tokens"], json!(tokens), "seed {seed}");
        assert_eq!(turn_end["turn"], *turns, "seed {seed}");
    }
}
