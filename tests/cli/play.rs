//! `replay play`, piped and at a terminal.

use crate::support::{Output, Scratch};

/// Plays with these lines as input. The arguments are split at spaces.
fn play(scratch: &Scratch, args: &str, input: impl AsRef<[u8]>) -> Output {
    let input = scratch.input_file("input", input);
    let mut command = scratch.command(&["play"]);
    Output::of(command.args(args.split(' ')).stdin(input))
}

fn show(scratch: &Scratch, file: &str) -> String {
    scratch.replay(&["show", file]).exits(0).stdout
}

#[test]
fn a_piped_game_has_a_table_words_and_no_colour() {
    let output = play(&Scratch::new(), "cthulhu --seed 1", "2\n4\n").exits(0);
    assert!(!output.stdout.contains('\x1b'));
    output
        .says("Cthulhu Dice, seed 1")
        .says("1        3  Player 1 (human)")
        .says("Player 1 rolls a Yellow Sign.")
        .says("3        0  Player 3 is mad")
        .says("15  Cthulhu's pool")
        .says("  2) attack 2  Player 2\n  4) attack 4  Player 4\n> 4\n")
        .says("Player 2 wins.");
}

#[test]
fn wrong_answers_are_asked_again_and_not_recorded() {
    let scratch = Scratch::new();
    let input = b"\xef\xbb\xbf1\r\n9\n\n\xff\x1b[2J\nplayer\nH\r\n ATT 2 \r\n3\nplayer 4";
    let output = play(&scratch, "cthulhu --seed 1 --record a.yaml", input);
    assert!(!output.stdout.contains('\x1b'));
    output
        .exits(0)
        .says("Player 1 is the caster, and must attack another player. Try again.")
        .says("There is no seat 9")
        .says("\"player\" could be more than one player")
        .says("The rules of Cthulhu Dice")
        .says("Player 3 is mad. Try again.");
    let recording = scratch.read("a.yaml");
    assert!(recording.contains("decisions: [attack 2, attack 4]\nexpect:"));
    scratch.replay(&["--update", "a.yaml"]).exits(0);
}

#[test]
fn the_seed_comes_with_every_question() {
    let input = "roll\nstop\nstop\nnonsense\nstop\n";
    let output = play(&Scratch::new(), "zanzibar --seed 4 --humans all", input).exits(0);
    let screens: Vec<&str> = output.stdout.split("\n> ").collect();
    assert_eq!(screens.len(), 7);
    for screen in &screens[..6] {
        let mut last_lines = screen.lines().rev().take(6);
        assert!(last_lines.any(|line| line.contains("(seed 4)")), "{screen}");
    }
}

/// The lines that an 80 by 24 terminal shows when this text ends, from the last one up.
fn on_screen(text: &str) -> String {
    let mut rows = 0;
    let mut shown = Vec::new();
    for line in text.lines().rev() {
        rows += line.chars().count().div_ceil(80).max(1);
        if rows > 24 {
            break;
        }
        shown.push(line);
    }
    shown.join("\n")
}

#[test]
fn a_humans_roll_is_on_the_screen_at_their_next_prompt() {
    let scratch = Scratch::new();
    let mut checked = 0;
    for (table, answers) in [
        ("cthulhu", "2\n3\n4\n"),
        ("cthulhu --players 6", "2\n3\n4\n5\n6\nhelp\n"),
        ("zanzibar --players 30", "roll\n"),
        ("zanzibar --players 3 --reading leader=next", "roll\n"),
    ] {
        for seed in 0..5 {
            let output = play(
                &scratch,
                &format!("{table} --seed {seed}"),
                answers.repeat(9),
            );
            let text = output.exits(0).stdout;
            let mut answered = 0;
            for (prompt, _) in text.match_indices("\n> ") {
                let screen = on_screen(&text[..prompt + "\n> ".len()]);
                for line in text[answered..prompt].lines() {
                    if line.starts_with("  Player 1 rolls") {
                        assert!(screen.contains(line.trim()), "{line} in\n{text}");
                        checked += 1;
                    }
                }
                answered = prompt;
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_roll_is_repeated_with_its_result_and_only_if_it_has_scrolled_away() {
    let scratch = Scratch::new();
    play(&scratch, "cthulhu --seed 1", "2\n")
        .exits(0)
        .says("  Turn 1: Player 1 rolls a Yellow Sign. Player 2 loses a token to Cthulhu.\n");
    let short = play(&scratch, "zanzibar --seed 5", "roll\n").exits(0);
    assert_eq!(short.stdout.matches("Player 1 rolls").count(), 2);
}

#[test]
fn help_fits_80_columns() {
    for game in ["cthulhu", "zanzibar"] {
        let output = play(&Scratch::new(), &format!("{game} --seed 1"), "help\n").exits(0);
        let help = output.stdout.split("> help\n").nth(1).unwrap();
        let help = help.split("Seat").next().unwrap();
        assert!(help.lines().all(|it| it.chars().count() <= 80), "{help}");
        let words = help.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains("or with their first letters. help shows this"));
    }
}

#[test]
fn input_that_never_answers_is_given_up_on() {
    let scratch = Scratch::new();
    play(&scratch, "zanzibar", "\n".repeat(20_000))
        .exits(2)
        .says("no legal answer");
    play(&scratch, "zanzibar", "x".repeat(2 << 20))
        .exits(2)
        .says("1 MiB");
}

#[test]
fn a_game_cut_off_after_any_decision_resumes_to_the_same_end() {
    let scratch = Scratch::new();
    let game = "zanzibar --seed 7 --players 3 --humans 1,3 --reading leader=next";
    let answers = "r\ns\n".repeat(200);
    play(&scratch, &format!("{game} --record whole.yaml"), &answers).exits(0);
    let whole = scratch.read("whole.yaml");
    assert!(!whole.contains("unfinished"));

    for decisions in 0..4 {
        let (before, after) = answers.split_at(2 * decisions);
        let args = format!("{game} --record part.yaml --force");
        play(&scratch, &args, before).exits(0).says("Go on: ");
        assert!(show(&scratch, "whole.yaml").starts_with(&show(&scratch, "part.yaml")));
        let args = "zanzibar --resume part.yaml --record ./part.yaml";
        play(&scratch, args, after).exits(0);
        assert_eq!(scratch.read("part.yaml"), whole);
    }
}

#[test]
fn resuming_changes_a_file_only_if_asked_and_refuses_contradictions() {
    let scratch = Scratch::new();
    play(&scratch, "cthulhu --seed 1 --record a.yaml", "2\nquit\n4\n").exits(0);
    let recorded = scratch.read("a.yaml");
    play(&scratch, "--resume a.yaml --seed 1", "4\n")
        .exits(0)
        .says("not being saved")
        .says("Player 2 wins.");
    for other in [
        "zanzibar",
        "--seed 2",
        "--players 3",
        "--humans all",
        "--reading mad_victim=silent",
    ] {
        let args = format!("{other} --resume a.yaml --record a.yaml");
        play(&scratch, &args, "").exits(2).says("was played with");
    }
    assert_eq!(scratch.read("a.yaml"), recorded);
}

#[test]
fn any_scenario_can_be_played_on_with_its_names() {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        "{game: cthulhu, players: [Ann, Quinn, Bo], dice: [eye]}",
    );
    let args = "--resume a.yaml --seed 1 --record b.yaml";
    play(&scratch, args, "q\nquin\neye\nel\n")
        .exits(0)
        .says("`q` could be quit or Quinn")
        .says("one of the other four faces");
    assert!(show(&scratch, "b.yaml").contains("Ann chooses an Elder Sign"));
}

#[test]
fn a_recording_that_cannot_be_written_stops_the_game_before_it_starts() {
    let output = play(&Scratch::new(), "cthulhu --record input/a.yaml", "2\n");
    assert_eq!(output.exits(2).says("cannot write").stdout, "");
}

#[cfg(unix)]
mod at_a_terminal {
    use std::os::unix::process::ExitStatusExt;

    use super::*;
    use crate::support::terminal::Terminal;

    #[test]
    fn the_printed_command_replays_a_game_with_a_random_seed() {
        let scratch = Scratch::new();
        let args = "zanzibar --players 3 --humans all --reading hand=last --record a.yaml";
        let played = play(&scratch, args, "roll\nstop\n").exits(0).stdout;
        let command = played.lines().find_map(|it| it.strip_prefix("Replay it: "));
        let replayed = scratch.shell(command.unwrap()).exits(0).stdout;
        assert_eq!(replayed, show(&scratch, "a.yaml"));
    }

    #[test]
    fn colour_follows_no_color() {
        for coloured in [true, false] {
            let scratch = Scratch::new();
            let mut command = scratch.command(&["play", "cthulhu", "--seed", "1"]);
            if !coloured {
                command.env("NO_COLOR", "1");
            }
            let mut terminal = Terminal::start(command);
            assert_eq!(terminal.sees("> ").contains('\x1b'), coloured);
            assert!(terminal.press("help\n").sees("> ").contains("seed 1"));
            assert!(terminal.press("1\n").sees("> ").contains("Try again"));
            terminal.press("2\n").sees("> ");
            terminal.press("4\n").sees("Player 2 wins.");
            assert!(terminal.wait().success());
        }
    }

    #[test]
    fn ctrl_c_ctrl_d_and_a_kill_lose_nothing() {
        for (keys, signal) in [
            (Some("\x03"), Some(libc::SIGINT)),
            (Some("\x04"), None),
            (None, Some(libc::SIGKILL)),
        ] {
            let scratch = Scratch::new();
            let args = ["play", "zanzibar", "--seed", "4", "--record", "a.yaml"];
            let mut terminal = Terminal::start(scratch.command(&args));
            terminal.sees("> ");
            terminal.press("roll\n").sees("> ");
            match keys {
                Some(keys) => drop(terminal.press(keys)),
                None => terminal.child.kill().unwrap(),
            }
            assert_eq!(terminal.wait().signal(), signal);
            assert_eq!(
                show(&scratch, "a.yaml").matches("Player 1 rolls").count(),
                2
            );
            play(&scratch, "--resume a.yaml", "").says("have 1 roll left");
        }
    }

    #[test]
    fn a_long_simulation_shows_its_progress() {
        let scratch = Scratch::new();
        let games = u64::MAX.to_string();
        let args = ["simulate", "cthulhu", "--threads", "1", "--games", &games];
        Terminal::start(scratch.command(&args)).sees("0%, ");
    }
}
