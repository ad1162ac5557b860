//! The output that other programs read (JUnit, annotations and JSON), and the commands that list
//! things: `coverage`, `rules`, `schema` and `completions`.

use std::fs;

use serde_json::json;

use crate::support::{CAP_SCENARIO, Json, Output, Scratch, checkout_text, key_of_each};

/// One scenario that passes, one that fails and one that is an error, all with awkward text.
fn passing_failing_and_bad_scenarios() -> Scratch {
    let scratch = Scratch::new();
    let names =
        |first| format!("{CAP_SCENARIO}players: [\"{first}\", \"]]><&\", \"::error::100%\", d]\n");
    scratch
        .write("scenarios/a/same.yaml", CAP_SCENARIO)
        .write("scenarios/b,c/same.yaml", names("a"));
    scratch.replay(&["--update"]).exits(0);
    scratch.write("scenarios/b,c/same.yaml", names("\\e\\0\\r\\n\\uffff"));
    scratch.write("scenarios/d.yaml", "game: cthulhu\n\"\\e\\0<\": 1\n");
    scratch
}

#[test]
fn junit_has_a_case_a_scenario_and_no_character_that_xml_forbids() {
    let scratch = passing_failing_and_bad_scenarios();
    scratch.replay(&["--junit", "out/junit.xml"]).exits(2);
    let xml = scratch.read("out/junit.xml");
    assert!(xml.contains(r#"tests="3""#), "{xml}");
    assert!(xml.contains(r#"failures="1" errors="1""#), "{xml}");
    assert!(xml.contains(r#"name="scenarios/a/same.yaml""#));
    assert!(xml.contains("]]&gt;&lt;&amp;"));
    assert!(xml.contains("\\u{1b}\\u{0}"));
    assert!(!xml.contains(|c: char| c.is_control() && c != '\n' || c == '\u{ffff}'));
}

#[test]
fn a_junit_report_does_not_replace_a_scenario() {
    let scratch = Scratch::new();
    scratch.write("scenarios/a.yaml", CAP_SCENARIO);
    scratch.replay(&["--junit", "scenarios/a.yaml"]).exits(2);
    assert_eq!(scratch.read("scenarios/a.yaml"), CAP_SCENARIO);
}

#[test]
fn annotations_are_one_escaped_line_a_failure() {
    let scratch = passing_failing_and_bad_scenarios();
    assert!(!scratch.replay(&[]).stdout.contains("::error file"));
    let top = fs::canonicalize(scratch.path("")).unwrap();
    let mut command = scratch.command(&["."]);
    command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_WORKSPACE", top);
    let output = Output::of(command.current_dir(scratch.path("scenarios"))).exits(2);
    let lines = output.stdout.lines().chain(output.stderr.lines());
    let commands: Vec<_> = lines
        .filter(|line| line.trim_start().starts_with("::"))
        .collect();
    assert_eq!(commands.len(), 2, "{commands:?}");
    assert!(
        commands[0].starts_with("::error file=scenarios/b%2Cc/same.yaml,line=1,title=replay%3A")
    );
    assert!(commands[0].contains("100%25"));
    assert!(commands[0].contains("%0A"));
    assert!(commands[1].starts_with("::error file=scenarios/d.yaml,line=2,"));
}

#[test]
fn a_check_prints_one_json_object_even_on_github() {
    let scratch = passing_failing_and_bad_scenarios();
    let mut command = scratch.command(&["--format", "json"]);
    let report = Output::of(command.env("GITHUB_ACTIONS", "true"))
        .exits(2)
        .json();
    let statuses = key_of_each(report["scenarios"].list(), "status");
    assert_eq!(statuses, ["passed", "failed", "error"]);
    assert_eq!(
        report["scenarios"][1]["reproduce"],
        "replay scenarios/b,c/same.yaml"
    );
}

#[test]
fn show_prints_the_fixed_json_events() {
    let scratch = Scratch::new();
    scratch.write(
        "z.yaml",
        "game: zanzibar\ntokens: [4, 9]\ndice: [4, 5, 6, 1, 1, 2]\ndecisions: [stop]",
    );
    let output = scratch.run("show z.yaml --format json").exits(0);
    let events = output.json_lines();
    assert!(events.iter().all(|event| event["event"].is_string()));
    for event in [
        json!({"event": "roll", "player": 1, "dice": [4, 5, 6], "rules": ["die"]}),
        json!({"event": "turn_end", "turn": 1, "tokens": [0, 13]}),
        json!({"event": "game_end", "winners": [1], "rules": ["zero_wins"]}),
    ] {
        assert!(events.contains(&event), "no {event} in {}", output.stdout);
    }
}

#[test]
fn coverage_counts_only_what_a_passing_run_meets() {
    let scratch = Scratch::new();
    scratch.write(
        "scenarios/cap.yaml",
        format!("{CAP_SCENARIO}rules: {{mad_victim: silent}}"),
    );
    scratch.replay(&["coverage"]).exits(0).says("5 of 39 rules");
    scratch
        .replay(&["coverage", "--strict"])
        .exits(1)
        .says("uncovered");
    let report = scratch.run("coverage --format json").exits(0).json();
    let has = |list: &str, entry| report[list].list().contains(&entry);
    assert!(has(
        "rules",
        json!({"game": "cthulhu", "id": "elder_sign_cap", "scenarios": ["scenarios/cap.yaml"]})
    ));
    assert!(has(
        "uncovered",
        json!({"game": "cthulhu", "id": "mad_victim", "value": "silent", "scenarios": []})
    ));
    assert!(!report.to_string().contains("uses_loop"));

    scratch.write(
        "scenarios/cap.yaml",
        format!("{CAP_SCENARIO}expect: {{winner: 1}}"),
    );
    scratch.replay(&["coverage"]).exits(1).says("0 of 39 rules");
}

#[test]
fn a_reading_about_rolling_again_is_covered_only_by_a_second_roll() {
    for (script, covered) in [
        ("dice: [2, 2, 3, 4, 5, 6]\ndecisions: [stop]", false),
        (
            "dice: [2, 2, 3, 2, 2, 4, 4, 5, 6]\ndecisions: [roll, stop]",
            true,
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("scenarios/a.yaml", format!("game: zanzibar\n{script}"));
        let report = scratch.run("coverage --format json").exits(0).json();
        for (id, value) in [("keep", "none"), ("hand", "best")] {
            let entry = json!({"game": "zanzibar", "id": id, "value": value, "scenarios": []});
            assert_eq!(report["uncovered"].list().contains(&entry), !covered);
        }
    }
}

#[test]
fn the_docs_list_every_rule_and_reading_as_the_program_does() {
    let docs = checkout_text("docs/rules.md");
    let listing = Scratch::new().run("rules --format json").exits(0).json();
    let mut rows = Vec::new();
    for game in listing["games"].list() {
        for rule in game["rules"].list() {
            let id = rule["id"].text();
            assert!(!rule["exercised"].text().is_empty(), "{id}");
            rows.push(format!("| `{id}` | {} |", rule["text"].text()));
        }
        for reading in game["readings"].list() {
            let id = reading["id"].text();
            let question = reading["question"].text();
            let mut values = Vec::new();
            for value in reading["values"].list() {
                values.push(format!(
                    "`{}`: {}",
                    value["id"].text(),
                    value["meaning"].text()
                ));
            }
            rows.push(format!("| `{id}` | {question} | {} |", values.join("<br>")));
        }
    }
    let documented: Vec<_> = docs
        .lines()
        .filter(|line| line.starts_with("| `"))
        .collect();
    assert_eq!(documented.join("\n"), rows.join("\n"));
}

#[test]
fn rules_lists_one_game_on_request() {
    let output = Scratch::new().replay(&["rules", "Zanzibar"]).exits(0);
    let output = output.says("uses_loop").says("by_points");
    assert!(!output.stdout.contains("elder_sign"));
}

#[test]
fn the_schema_has_exactly_the_keys_that_a_scenario_takes() {
    let scratch = Scratch::new();
    let schema = scratch.replay(&["schema"]).exits(0).json();
    let expect = &schema["properties"]["expect"];
    for (file, object) in [("zzz: 1", &schema), ("expect: {zzz: 1}", expect)] {
        let keys = object["properties"].as_object().unwrap().keys();
        let keys: Vec<_> = keys.map(String::as_str).collect();
        scratch.write("a.yaml", file);
        let refusal = scratch.replay(&["show", "a.yaml"]).exits(2);
        refusal.says(&format!("use one of {}\n", keys.join(", ")));
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Scratch::new()
            .replay(&["completions", shell])
            .exits(0)
            .says("coverage")
            .says("junit");
    }
}

#[test]
fn completions_offer_the_rules_that_a_game_can_exercise() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Scratch::new().replay(&["completions", shell]).exits(0);
        let script = script.says("elder_sign_cap").says("pay_triple");
        assert!(!script.stdout.contains("uses_loop"));
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_a_rule_id() {
    for command in ["find cthulhu", "shrink a.yaml"] {
        let scratch = Scratch::new();
        let script = format!(
            "source <(replay completions bash)
             COMP_WORDS=(replay {command} --rule elder_sign_) COMP_CWORD=4
             _replay replay elder_sign_ --rule
             echo ${{COMPREPLY[*]}}"
        );
        scratch.write("a.sh", script);
        let output = scratch.shell("bash a.sh").exits(0);
        assert_eq!(output.stdout, "elder_sign_cap elder_sign_revives\n");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        "game: zanzibar\nseed: 1\nhumans: []\nplayers: 100\n",
    );
    for args in [
        &["show", "a.yaml"][..],
        &["completions", "zsh"],
        &["rules"],
        &["a.yaml", "--update"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Output::of(scratch.command(args).stdout(writer));
        assert_eq!(output.exits(0).stderr, "");
    }
}
