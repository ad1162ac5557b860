//! Whole games against figures from a separate implementation of the rules: four computer players
//! under the default readings. `simulate.rs` has the totals over 100,000 seeds.

use crate::support::Scratch;

/// The seed, the turns played, the totals at the end, and the winners.
type Known = (u64, u32, [u32; 4], &'static [u32]);

#[test]
fn cthulhu_seeds_give_the_known_games() {
    check(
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
    check(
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

fn check(game: &str, known: &[Known]) {
    let scratch = Scratch::new();
    for (seed, turns, tokens, winners) in known {
        scratch.write(
            "a.yaml",
            format!("game: {game}\nseed: {seed}\nplayers: 4\nhumans: []"),
        );
        let output = scratch
            .replay(&["show", "a.yaml", "--format", "json"])
            .exits(0);
        let mut events = output.stdout.lines().rev();
        let mut last = || events.next().unwrap().parse::<serde_json::Value>().unwrap();
        let (game_end, turn_end) = (last(), last());
        assert_eq!(
            game_end["winners"],
            serde_json::json!(winners),
            "seed {seed}"
        );
        assert_eq!(turn_end["tokens"], serde_json::json!(tokens), "seed {seed}");
        assert_eq!(turn_end["turn"], *turns, "seed {seed}");
    }
}
