//! Scenario files as people save them, and the limits on them. `tests/errors/` has the mistakes.

use crate::support::{Output, Scratch};

const CLEAN: &str = "game: cthulhu\nplayers: [no, 李, Ann]\nhumans: [1, 2]\ntokens: [3, 1, 3]\n\
    dice: [eye, elder_sign]\ndecisions: [attack 2, choose yellow_sign]\nstop_after: 1\n\
    expect:\n  tokens: [3, 1, 3]\n  winner: none\n  rules: [elder_sign_revives]\n";
const SEEDED: &str = "game: cthulhu\nseed: 1\nhumans: []\n";

fn show(contents: impl AsRef<[u8]>) -> Output {
    Scratch::new()
        .write("a.yaml", contents)
        .replay(&["show", "a.yaml"])
}

#[test]
fn every_encoding_gives_the_clean_result() {
    let clean = show(CLEAN).exits(0).says("no attacks 李").stdout;
    let windows = CLEAN.replace('\n', "\r\n");
    for text in [
        format!("\u{feff}{windows}"),
        windows,
        CLEAN.replace('\n', "\r"),
    ] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [
            text.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(show(bytes).exits(0).stdout, clean);
        }
    }
}

#[test]
fn every_spelling_gives_the_clean_result() {
    let clean = show(CLEAN).exits(0).stdout;
    for (from, to) in [
        ("game: cthulhu", "---\nGame: Cthulhu Dice"),
        ("eye, elder_sign", "EYE, Elder-Sign"),
        ("[eye, elder_sign]", "\n- The Eye\n- [elder sign]"),
        ("choose yellow_sign", "Choose Yellow Sign"),
        ("attack 2", "ATTACK 李"),
        ("humans: [1, 2]", "humans: [NO, 李]\nfirst: no"),
        (
            "stop_after: 1",
            "Stop-After: 001\nrules:\nunfinished: No\nabout:",
        ),
        (
            "stop_after: 1",
            "rules: {AI_TIE: Lowest Seat, max_tokens: '18'}",
        ),
        ("stop_after: 1", "rules: []"),
        (
            "stop_after: 1",
            "rules:\n  Sides: 5, 4, 1, 1, 1\n  Starting Tokens: 3.0",
        ),
        ("stop_after: 1", "rules: {sides: ['5', 04, 1, 1, 1]}"),
        ("winner: none", "Winner: None"),
        ("[elder_sign_revives]\n", "Elder Sign Revives\n---\n"),
        (
            "[1, 2]\ntokens: [3, 1, 3]",
            "[&one 1, 2]\ntokens: [3, *one, 3]",
        ),
    ] {
        assert!(CLEAN.contains(from));
        assert_eq!(
            show(CLEAN.replacen(from, to, 1)).exits(0).stdout,
            clean,
            "{to}"
        );
    }
}

#[test]
fn a_seed_is_the_same_number_however_it_is_written() {
    let game = |seed| show(SEEDED.replace('1', seed)).exits(0).stdout;
    for seed in ["01000", "1_000", "0x3e8", "'1000'", "+1000"] {
        assert_eq!(game(seed), game("1000"));
    }
}

#[test]
fn an_empty_expect_that_hides_nothing_is_fine() {
    for ending in [
        "expect:",
        "expect:\nstop_after: 1",
        "expect:\nrules:",
        "expect:\nrules: {ai_tie: after_caster}",
        "expect: {}\ntokens: [3, 3, 3]",
    ] {
        show(format!("{SEEDED}{ending}\n")).exits(0);
    }
}

#[test]
fn all_seats_may_be_human() {
    show("{game: zanzibar, seed: 1, humans: All, stop_after: 0}")
        .exits(0)
        .says("Player 1 (human), Player 2 (human).");
}

#[test]
fn names_stay_text() {
    let output = show(format!(
        "{SEEDED}players: [007, null, 1.50, True, \"a\\e[31m\\nb\"]"
    ));
    output
        .exits(0)
        .says("007, null, 1.50, True, a\\u{1b}[31m\\nb. Tokens");
}

#[test]
fn a_player_may_share_a_name_with_a_keyword() {
    let game = "game: cthulhu\nplayers: [Cthulhu, None]\ntokens: [2, 1]\nhumans: none\n\
        dice: [yellow_sign, yellow_sign]\nexpect:\n  winner: ";
    for (winner, code) in [
        ("Cthulhu", 0),
        ("[cthulhu]", 0),
        ("cthulhu", 1),
        ("None", 1),
    ] {
        show(format!("{game}{winner}")).exits(code);
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_at_their_line() {
    show(b"game: cthulhu\nabout: caf\xe9\n")
        .exits(2)
        .says("a.yaml:2:11: this is not UTF-8");
    show(b"game: cthulhu\nabout: a\x01\n")
        .exits(2)
        .says("a.yaml:2:9: control characters");
    show(b"\xff\xfeg\0\n\0\0\xd8")
        .exits(2)
        .says("a.yaml:2:1: this is not UTF-8 or UTF-16");
    show("game: cthulhu\n<<<<<<< ours\nseed: 1\n")
        .exits(2)
        .says("a.yaml:2:1: this is a merge");
    show("").exits(2).says("needs the key `game`");
}

#[test]
fn a_file_of_one_mebibyte_is_read_and_one_past_the_limit_is_not() {
    let padded = |bytes: usize| format!("{SEEDED}#{}", "x".repeat(bytes - SEEDED.len() - 1));
    show(padded(1 << 20)).exits(0);
    show(padded((4 << 20) + 1)).exits(2).says("4 MiB");
}

#[test]
fn deep_nesting_is_refused() {
    for opener in ["[", "{a: ", "- ", "[\"]\", "] {
        let output = show(format!("{SEEDED}dice:\n  {}", opener.repeat(200_000)));
        let output = output.exits(2).says("a.yaml:5:").says("32 levels");
        assert!(output.stderr.len() < 1000);
    }
}

#[test]
fn aliases_may_not_multiply_a_file() {
    let mut nested = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned();
    for level in 1..12 {
        let aliases = format!("*a{},", level - 1).repeat(9);
        nested += &format!("a{level}: &a{level} [{aliases}]\n");
    }
    let wide = format!(
        "about: &a {}\ndecisions: [{}]",
        "x".repeat(50_000),
        "*a,".repeat(50_000)
    );
    for file in [nested, wide] {
        show(format!("{SEEDED}{file}"))
            .exits(2)
            .says("with every alias expanded");
    }
}

#[test]
fn a_game_past_the_limit_on_its_length_is_refused() {
    let tokens = ["1000000"; 100].join(", ");
    let output = show(format!(
        "game: zanzibar\nseed: 1\nhumans: []\ntokens: [{tokens}]"
    ));
    assert_eq!(output.exits(2).says("limit of 100000 turns").stdout, "");
}

#[test]
fn a_program_given_as_a_scenario_is_told_what_to_type() {
    Scratch::new()
        .write("game.py", "print(1)\n")
        .run("game.py")
        .exits(2)
        .says("replay grade cthulhu game.py");
}
