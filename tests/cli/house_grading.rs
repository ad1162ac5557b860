//! Grading by the teacher's numbers, on the solutions in `tests/reference/`.

use serde_json::{Value, json};

use crate::support::reference::{house_rule_arguments, random_games, reference_solution};
use crate::support::{Json, Scratch, broken_rules, checkout_text, parse_yaml, replaced};

const FIVE_PLAYER_RUBRIC: &str =
    "players: 5\nreadings: {starting_tokens: 4, max_tokens: 24, sides: [4, 4, 2, 1, 1]}\n";

fn five_player_numbers() -> Value {
    json!({"players": 5, "starting_tokens": 4, "max_tokens": 24, "sides": [4, 4, 2, 1, 1]})
}

/// The console game, with its constants set to these numbers.
fn console_solution(game: &str, numbers: &Value) -> String {
    let original = checkout_text(&format!("tests/reference/{game}_console.py"));
    let mut source = String::new();
    for line in original.lines() {
        let name = line.split(" = ").next().unwrap();
        match numbers.get(name.to_lowercase()) {
            Some(value) => source += &format!("{name} = {value}\n"),
            None => source += &format!("{line}\n"),
        }
    }
    source
}

/// The protocol program, written to these numbers.
fn protocol_solution(game: &str, numbers: &Value) -> String {
    // Each edit has a setting, a text to replace, and its replacement with `@` for the value.
    let edits: &[(&str, &str, &str)] = match game {
        "cthulhu" => &[
            ("players", "range(4)", "range(@)"),
            ("players", "% 4", "% @"),
            ("starting_tokens", "[3] *", "[@] *"),
            ("max_tokens", "< 18", "< @"),
            (
                "sides",
                "commas(die())",
                "commas(f for f, n in zip(dict.fromkeys(die()), @) for _ in range(n))",
            ),
        ],
        _ => &[
            ("starting_tokens", "[20] *", "[@] *"),
            ("payouts", "rate(highest[2])", "@[highest[0]]"),
        ],
    };
    let mut source = reference_solution(game, "");
    for (id, old, new) in edits {
        if let Some(value) = numbers.get(id) {
            source = replaced(&source, old, &new.replace('@', &value.to_string()));
        }
    }
    source
}

/// The report on these programs, whose folder is `class`.
fn grade_as_class(scratch: &Scratch, game: &str, sources: &[String], flags: &str) -> Value {
    for (number, source) in sources.iter().enumerate() {
        scratch.write(&format!("class/{number}.py"), source);
    }
    let line = format!("grade {game} --class class --format json {flags}");
    scratch.run(&line).json()
}

#[track_caller]
fn assert_passes(record: &Value) {
    assert_eq!(record["verdict"], "pass", "{record:#}");
    assert_eq!(record["score"], record["max_score"]);
}

#[test]
fn one_rubric_passes_a_console_game_written_to_it_and_fails_the_original() {
    let scratch = Scratch::new();
    scratch.write("rubric.yaml", FIVE_PLAYER_RUBRIC);
    let sources = [
        console_solution("cthulhu", &five_player_numbers()),
        console_solution("cthulhu", &json!({})),
    ];
    let report = grade_as_class(
        &scratch,
        "cthulhu",
        &sources,
        "--rubric rubric.yaml --out out",
    );
    let own = &report["submissions"][0];
    let original = &report["submissions"][1];
    assert_passes(own);
    assert_eq!(own["mode"], "console");
    assert_eq!(own["unchecked"], json!([]));
    assert_eq!(original["verdict"], "fail");
    let mut broken = broken_rules(original);
    broken.sort_unstable();
    assert_eq!(broken, ["die", "elder_sign_cap", "setup"]);

    let feedback = scratch.read("out/feedback/1-py/feedback.txt");
    for words in [
        "begins with 4 tokens, and the rest of the 24 are Cthulhu's. The homework seats five",
        "four are Yellow Signs",
        "--reading sides=4,4,2,1,1 --players 5 YOUR_PROGRAM",
    ] {
        assert!(feedback.contains(words), "{words}\n{feedback}");
    }
    let page = scratch.read("out/index.html");
    assert!(page.contains("all 24 tokens"));
    assert!(!page.contains("all 18 tokens"));
    let saved = "out/feedback/1-py/elder_sign_cap.yaml";
    assert_eq!(parse_yaml(&scratch.read(saved))["rules"]["max_tokens"], 24);
    scratch.run(&format!("show {saved}")).exits(0);
}

#[test]
fn console_games_pass_with_a_face_missing_or_other_payouts() {
    for (game, numbers, flags, unchecked) in [
        (
            "cthulhu",
            json!({"players": 3, "sides": [5, 0, 2, 1, 1]}),
            "--players 3 --reading sides=5,0,2,1,1",
            json!(["tentacle", "tentacle_counter", "tentacle_mad_caster"]),
        ),
        (
            "zanzibar",
            json!({"players": 3, "starting_tokens": 10, "payouts": [2, 2, 5, 7]}),
            "--players 3 --reading starting_tokens=10,payouts=2,2,5,7",
            json!([]),
        ),
    ] {
        let report = grade_as_class(
            &Scratch::new(),
            game,
            &[console_solution(game, &numbers)],
            flags,
        );
        assert_passes(&report["submissions"][0]);
        assert_eq!(report["submissions"][0]["unchecked"], unchecked);
    }
}

#[test]
fn a_console_game_is_not_failed_for_a_die_that_the_teacher_gave_one_face() {
    let source = console_solution("cthulhu", &json!({"sides": [6, 0, 0, 0, 0]}));
    let report = grade_as_class(
        &Scratch::new(),
        "cthulhu",
        &[source],
        "--reading sides=6,0,0,0,0",
    );
    assert_ne!(report["submissions"][0]["verdict"], "fail", "{report:#}");
}

#[test]
fn random_settings_pass_their_own_solution_and_fail_one_that_is_a_token_off() {
    let drawn = random_games(60);
    for (game, count) in [("cthulhu", 10), ("zanzibar", 3)] {
        let fits = |it: &&Value| it["game"] == game && it["players"].as_u64() <= Some(6);
        let own: Vec<&Value> = drawn.iter().filter(fits).take(count).collect();
        assert_eq!(own.len(), count);
        for (place, numbers) in own.into_iter().enumerate() {
            let (pointer, rule) = match game {
                "cthulhu" if numbers["sides"][2] == 0 => ("/starting_tokens", "setup"),
                "cthulhu" => ("/max_tokens", "elder_sign_cap"),
                _ => [
                    ("/payouts/1", "pay_123"),
                    ("/payouts/2", "pay_triple"),
                    ("/payouts/3", "pay_zanzibar"),
                ][place],
            };
            let mut wrong = numbers.clone();
            let number = wrong.pointer_mut(pointer).unwrap();
            *number = json!(number.as_u64().unwrap() + 1);
            let flags = house_rule_arguments(numbers);
            let sources = [
                protocol_solution(game, numbers),
                protocol_solution(game, &wrong),
            ];
            let report = grade_as_class(&Scratch::new(), game, &sources, &flags);
            assert_passes(&report["submissions"][0]);
            assert_eq!(broken_rules(&report["submissions"][1]), [rule], "{flags}");
        }
    }
}

#[test]
fn the_summary_names_the_settings_that_most_of_a_class_follow() {
    let advice = |game: &str, numbers: &Value, others: usize| {
        let mut sources = vec![protocol_solution(game, numbers); 2];
        sources.extend(vec![reference_solution(game, ""); others]);
        let report = grade_as_class(&Scratch::new(), game, &sources, "");
        let warnings = report["warnings"].list().iter();
        let mut texts = warnings.map(|it| it.text().to_owned());
        texts.find(|it| it.contains("in the same way"))
    };
    let numbers = json!({"starting_tokens": 5, "sides": [3, 3, 2, 1, 1]});
    let text = advice("cthulhu", &numbers, 1).unwrap();
    let flags = "--reading starting_tokens=5 --reading sides=3,3,2,1,1";
    assert!(text.contains(flags), "{text}");
    assert!(text.contains("at least 20"), "{text}");
    assert_eq!(advice("cthulhu", &numbers, 2), None);
    let text = advice("zanzibar", &json!({"payouts": [2, 4, 6, 8]}), 0).unwrap();
    assert!(text.ends_with("add --reading payouts=2,4,6,8."), "{text}");
}

#[test]
fn stored_findings_hold_only_for_the_same_house_rules() {
    let scratch = Scratch::new();
    let sources = [reference_solution("cthulhu", "")];
    for (flags, verdict) in [
        ("--out out", "pass"),
        ("--out out --reading max_tokens=20", "fail"),
        ("--out out", "pass"),
        ("--out out --players 3", "fail"),
    ] {
        let report = grade_as_class(&scratch, "cthulhu", &sources, flags);
        assert_eq!(report["submissions"][0]["verdict"], verdict, "{flags}");
    }
}

#[test]
fn a_rubric_names_the_functions_or_drops_the_rule() {
    let scratch = Scratch::new();
    let names = [
        ("Roll_Three_Dice", "throw"),
        ("Get_High_Score", "take_turn"),
        ("Determine_Round_Winner", "settle"),
        ("Transfer_Chips", "pay"),
    ];
    let mut source = reference_solution("zanzibar", "");
    for (old, new) in names {
        source = replaced(&source, old, new);
    }
    let sources = [source];
    let record = |functions: &str| {
        scratch.write("rubric.yaml", format!("functions: {functions}"));
        let flags = "--rubric rubric.yaml --out out";
        grade_as_class(&scratch, "zanzibar", &sources, flags)["submissions"][0].take()
    };
    assert_passes(&record("[throw, take_turn, settle, pay]"));
    let swapped = record("[throw, take_turn, pay, settle]");
    assert_eq!(broken_rules(&swapped), ["required_functions"]);
    let text = swapped["faults"][0]["text"].text();
    assert!(text.contains("pay (which calls that)"), "{text}");
    let missing = record("[pay, show]");
    assert_eq!(missing["faults"][0]["actual"], "there is no function show");
    let dropped = record("[]");
    assert_passes(&dropped);
    assert_eq!(dropped["max_score"], 17.0);
    assert!(
        !scratch
            .read("out/index.html")
            .contains("required_functions")
    );
}

#[test]
fn a_starter_kit_states_the_house_rules_and_its_command_grades_by_them() {
    let scratch = Scratch::new();
    scratch.write("rubric.yaml", FIVE_PLAYER_RUBRIC);
    scratch
        .run("starter cthulhu --rubric rubric.yaml --reading sides=3,3,2,1,1 --out kit")
        .exits(0);
    assert!(scratch.read("kit/rules.py").contains("All ten sides"));
    let readme = scratch.read("kit/README.md");
    assert!(readme.contains("all 24 tokens"));
    assert!(readme.contains("players=5"));
    let command = readme.lines().find_map(|it| it.strip_prefix("replay "));
    let mut numbers = five_player_numbers();
    numbers["sides"] = json!([3, 3, 2, 1, 1]);
    let filled = Scratch::new();
    filled.write("game.py", protocol_solution("cthulhu", &numbers));
    filled.run(command.unwrap()).exits(0);

    scratch
        .run("starter zanzibar --functions throw,best,settle,pay --out z")
        .exits(0);
    let rules = scratch.read("z/rules.py");
    assert!(rules.contains("def throw("));
    assert!(!rules.contains("Roll_Three_Dice"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_gradescope_bundle_grades_by_the_house_rules() {
    let scratch = Scratch::new();
    scratch
        .write("rubric.yaml", "readings: {starting_tokens: 4}")
        .write(
            "submission/game.py",
            protocol_solution("cthulhu", &five_player_numbers()),
        );
    let flags = "--rubric rubric.yaml --players 5 --reading max_tokens=24,sides=4,4,2,1,1";
    scratch.run(&format!("gradescope cthulhu {flags}")).exits(0);
    scratch.unzip("autograder.zip", "source");
    scratch
        .shell("AUTOGRADER_ROOT=. source/run_autograder")
        .exits(0);
    let results = scratch.read_json("results/results.json");
    assert_eq!(results["score"], 23.0, "{results}");
    assert!(results.to_string().contains("all 24 tokens"));
}

#[test]
fn impossible_house_rules_are_refused_with_place_and_cause() {
    let scratch = Scratch::new();
    scratch.write("a.py", "");
    for (args, rubric, place, cause) in [
        ("cthulhu", "players: 7", "r.yaml:1:10", "2 to 6 players"),
        ("zanzibar", "players: five", "r.yaml:1:10", "2 to 6 players"),
        (
            "cthulhu",
            "players: 5\nreadings:\n  starting_tokens: 4",
            "r.yaml:3:20",
            "at least 20",
        ),
        (
            "cthulhu",
            "readings:\n  max_tokens: 11",
            "r.yaml:2:15",
            "at least 12",
        ),
        (
            "cthulhu",
            "readings:\n  sides: [0, 0, 0, 0, 2]",
            "r.yaml:2:3",
            "only Eyes",
        ),
        (
            "zanzibar",
            "readings:\n  payouts: [1, 2, x, 4]",
            "r.yaml:2:19",
            "from 1 to",
        ),
        (
            "zanzibar",
            "readings:\n  payouts: [1, 2]",
            "r.yaml:2:3",
            "takes 4 numbers",
        ),
        (
            "zanzibar",
            "readings:\n  starting_tokens: 100001",
            "r.yaml:2:20",
            "1 to 100000",
        ),
        (
            "cthulhu",
            "max_tokens: 20",
            "r.yaml:1:1",
            "under `readings:`",
        ),
        (
            "cthulhu",
            "rules:\n  sides: [4, 4, 2, 1, 1]",
            "r.yaml:2:3",
            "under `readings:`",
        ),
        (
            "cthulhu",
            "readings:\n  players: 5",
            "r.yaml:2:12",
            "at the top",
        ),
        (
            "cthulhu",
            "functions: [roll]",
            "r.yaml:1:1",
            "no rule about functions",
        ),
        (
            "zanzibar",
            "functions: [roll, Roll]",
            "r.yaml:1:1",
            "repeated",
        ),
        (
            "zanzibar",
            "functions: []\nrules: {required_functions: 2}",
            "r.yaml:2:9",
            "cannot earn",
        ),
        ("cthulhu --players 1", "", "--players", "2 to 6 players"),
        (
            "cthulhu --players 5",
            "readings: {max_tokens: 12}",
            "--reading",
            "at least 15",
        ),
        (
            "cthulhu --reading sides=1,2",
            "",
            "--reading `sides=1,2`",
            "takes 5 numbers",
        ),
        (
            "cthulhu --exhaustive",
            FIVE_PLAYER_RUBRIC,
            "--exhaustive",
            "the limit is 2 million",
        ),
    ] {
        scratch.write("r.yaml", rubric);
        let output = scratch.run(&format!("grade {args} --rubric r.yaml a.py"));
        output.exits(2).says(place).says(cause);
    }
}

#[test]
fn a_roll_limit_from_the_previous_player_is_judged_both_ways() {
    let by_leader = [
        console_solution("zanzibar", &json!({"players": 3})),
        reference_solution("zanzibar", ""),
    ];
    let by_previous = [
        replaced(
            &by_leader[0],
            "hands = [first] + [Get_High_Score(seat, limit)[0] for seat in range(1, PLAYERS)]",
            "hands = [first]\n    for seat in range(1, PLAYERS):\n        \
             hand, limit = Get_High_Score(seat, limit)\n        hands.append(hand)",
        ),
        replaced(&by_leader[1], "if seat == order[0]:", "if True:"),
    ];
    let sources = [by_previous, by_leader].concat();
    let report = grade_as_class(
        &Scratch::new(),
        "zanzibar",
        &sources,
        "--reading roll_limit_from=previous",
    );
    let records = report["submissions"].list();
    records[..2].iter().for_each(assert_passes);
    for record in &records[2..] {
        assert_eq!(broken_rules(record), ["roll_limit"], "{record:#}");
    }
}
