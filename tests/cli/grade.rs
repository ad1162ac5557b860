//! `replay grade`: what it takes, what it prints and how it ends.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::class::{
    SYNTAX_ERROR, UNSUPPORTED, correct_program, correct_program_with, csv_rows, grade_cthulhu,
    submission_records, uncapped_program, zip_of,
};
use crate::support::{Json, Output, Scratch, broken_rules, checkout, key_of_each, words};

#[test]
fn a_pass_earns_full_marks_and_leaves_no_file() {
    let scratch = Scratch::new();
    scratch.write("work/good.py", correct_program());
    let [good] = &submission_records(&scratch, &["work/good.py"], 0)[..] else {
        panic!()
    };
    assert_eq!(good["name"], "good.py");
    assert_eq!(good["verdict"], "pass");
    assert_eq!([&good["score"], &good["max_score"]], [23.0, 23.0]);
    assert_eq!(
        [&good["faults"], &good["unchecked"]],
        [&json!([]), &json!([])]
    );
    assert_eq!(good["readings"]["ai_tie"], "lowest_seat");
    assert!(good["proves"].is_null());
    for folder in ["", "work"] {
        assert_eq!(fs::read_dir(scratch.path(folder)).unwrap().count(), 1);
    }
}

#[test]
fn a_fault_comes_with_all_that_explains_it() {
    let scratch = Scratch::new();
    scratch.write("it's mine.py", uncapped_program());
    let [faulty] = &submission_records(&scratch, &["it's mine.py"], 1)[..] else {
        panic!()
    };
    assert_eq!(faulty["score"], 22.0);
    let fault = &faulty["faults"][0];
    assert_eq!(fault["rule"], "elder_sign_cap");
    assert_ne!(fault["expected"], fault["actual"]);
    scratch.write("case.yaml", fault["scenario"].text());
    scratch
        .replay(&["show", "case.yaml"])
        .exits(0)
        .says("[elder_sign_cap]");

    let command = faulty["command"].text();
    let script = format!("\"$0\"{}", command.strip_prefix("replay").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_replay")]);
    shell.current_dir(scratch.path(""));
    let mut again = Output::of(&mut shell).exits(1);
    let unwrapped = words(&again.stdout).join(" ");
    assert!(unwrapped.contains(fault["case"].text()));
    for key in ["text", "expected", "actual"] {
        again = again.says(fault[key].text());
    }
    again.says("game: cthulhu").says(command);
}

#[test]
fn broken_programs_never_earn_full_marks() {
    let scratch = Scratch::new();
    let random = "import random\ndef noise():\n    return 'tokens=%d,%d,%d,%d next=2 winner=none' % tuple(random.choices(range(5), k=4))\n";
    let crash = "assert request['id'] != '700'\n        answer = Turn(request).play()";
    scratch
        .write("class/a.py", SYNTAX_ERROR)
        .write(
            "class/b.py",
            random.to_owned() + &correct_program_with("Turn(request).play()", "noise()"),
        )
        .write(
            "class/c.py",
            correct_program_with("answer = Turn(request).play()", crash),
        )
        .write("class/d.js", UNSUPPORTED);
    let class = submission_records(&scratch, &["--class", "class"], 1);
    assert_eq!(
        key_of_each(&class, "verdict"),
        ["fail", "fail", "fail", "ungraded"]
    );
    // One crash leaves every rule seen to be kept, and costs a tenth of the 23.
    assert_eq!(
        json!(key_of_each(&class, "score")),
        json!([0.0, 0.0, 20.7, null])
    );
    assert_eq!(class[3]["status"], "needs review");
}

#[test]
fn a_command_is_one_submission() {
    let scratch = Scratch::new();
    scratch.write("game.py", correct_program());
    assert_eq!(
        key_of_each(
            &submission_records(&scratch, &["--", "python3", "game.py"], 0),
            "name"
        ),
        ["python3 game.py"]
    );
}

#[test]
fn a_pinned_reading_fails_those_who_follow_another() {
    let scratch = Scratch::new();
    scratch
        .write("a.py", correct_program())
        .write("rubric.yaml", "readings: {ai_tie: after_caster}");
    let pinned = submission_records(&scratch, &["a.py", "--rubric", "rubric.yaml"], 1);
    assert_eq!(pinned[0]["faults"][0]["rule"], "ai_tie");
    submission_records(
        &scratch,
        &[
            "a.py",
            "--rubric",
            "rubric.yaml",
            "--reading",
            "ai_tie=lowest_seat",
        ],
        0,
    );
}

#[test]
fn an_exhaustive_pass_says_what_it_proves() {
    let scratch = Scratch::new();
    scratch.run("starter zanzibar --out kit").exits(0);
    fs::copy(
        checkout("tests/starter/zanzibar/rules.py"),
        scratch.path("kit/rules.py"),
    )
    .unwrap();
    scratch
        .run("grade zanzibar kit --exhaustive")
        .exits(0)
        .says("ordered pair");
}

#[test]
fn bad_usage_names_its_cause() {
    let scratch = Scratch::new();
    scratch
        .write("class/a.js", UNSUPPORTED)
        .write("class/b.js", UNSUPPORTED)
        .write("site/index.html", "mine");
    for (args, cause) in [
        ("", "required"),
        ("missing.py", "missing.py"),
        ("class -- true", "cannot be used with"),
        ("class --reading ai_tie", "ID=VALUE"),
        ("class --reading ai_tie=random", "lowest_seat, after_caster"),
        (
            "class --reading ai_tie=after_caster --reading ai_tie=lowest_seat",
            "another value",
        ),
        ("class --time-limit nan", "number of seconds"),
        ("class --jobs 0", "--jobs"),
        ("class --rubric none.yaml", "none.yaml"),
        ("--class class --only c.js", "no submission has that name"),
        ("--class class --gradescope r.json", "one submission"),
        ("--class class --out class", "the class itself"),
        ("--class class --out class/a.js", "a folder is needed"),
        ("--class class --out site", "replay did not write"),
    ] {
        let output = grade_cthulhu(&scratch, &words(args)).exits(2).says(cause);
        assert_eq!(output.stdout, "", "{args}");
    }
    assert_eq!(scratch.read("site/index.html"), "mine");
}

#[test]
fn a_canvas_download_gives_names_and_ids() {
    let scratch = Scratch::new();
    let files = [
        "studenta_101_9001_game.js",
        "studentb_LATE_102_9002_game.js",
    ];
    scratch.write(
        "download.zip",
        zip_of(&files.map(|name| (name, UNSUPPORTED))),
    );
    grade_cthulhu(&scratch, &["--class", "download.zip", "--out", "out"])
        .exits(1)
        .says("Handed in late");
    let rows = csv_rows(&scratch.read("out/grades.csv"));
    assert_eq!(
        [&rows[1]["name"], &rows[1]["id"], &rows[1]["late"]],
        ["studentb", "102", "late"]
    );
}

/// The problem, the broken rules and the score of each named submission in the example class.
fn example_results(names: &[&str]) -> Vec<serde_json::Value> {
    let class = checkout("examples/class").display().to_string();
    let rubric = checkout("examples/rubric.yaml").display().to_string();
    let mut args = vec!["--class", &class, "--rubric", &rubric, "--time-limit", "2"];
    args.extend(names.iter().flat_map(|name| ["--only", name]));
    let summary = |record: &serde_json::Value| {
        json!([
            record["problem"]["kind"],
            broken_rules(record),
            record["score"]
        ])
    };
    submission_records(&Scratch::new(), &args, 1)
        .iter()
        .map(summary)
        .collect()
}

#[test]
fn the_example_class_gives_what_its_readme_says() {
    let names = [
        "student01.py",
        "student03.cpp",
        "student04.py",
        "student06.c",
        "student07.py",
        "student08.js",
    ];
    let expected = [
        json!([null, [], 80.0]),
        json!([null, ["tentacle_counter", "elder_sign_cap"], 72.0]),
        json!([null, ["tentacle_counter"], 69.0]),
        json!(["build", [], 0.0]),
        json!(["hang", [], 0.0]),
        json!(["cannot_run", [], null]),
    ];
    assert_eq!(example_results(&names), expected);
}

#[test]
fn the_example_console_games_give_what_the_readme_says() {
    let expected = [json!([null, [], 80.0]), json!([null, ["ai_target"], 72.0])];
    assert_eq!(example_results(&["student02.py", "student05"]), expected);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interruption_keeps_the_finished_results() {
    use crate::support::waiter::{WAITER, wait_for_waiter};

    let scratch = Scratch::new();
    scratch
        .write("class/a.py", correct_program())
        .write("class/b.c", WAITER)
        .write("class/c.py", correct_program());
    let args = "grade cthulhu --class class --jobs 1 --time-limit 90 --out out --junit out.xml";
    let mut command = scratch.command(&words(args));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let waiter = wait_for_waiter(&mut child);
    // SAFETY: the child is ours, and has not been reaped.
    unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
    let output = child.wait_with_output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Unfinished: b.c, c.py\n"));
    let report = scratch.read_json("out/results.json");
    assert_eq!(
        key_of_each(report["submissions"].list(), "verdict"),
        ["pass"]
    );
    assert_eq!(report["unfinished"], json!(["b.c", "c.py"]));
    let rows = csv_rows(&scratch.read("out/grades.csv"));
    let scores: Vec<_> = rows.iter().map(|row| &row["score"]).collect();
    assert_eq!(scores, ["23", "unfinished", "unfinished"]);
    assert!(
        scratch
            .read("out/index.html")
            .contains("2 of 3 submissions did not finish")
    );
    assert!(scratch.read("out.xml").contains("grading was interrupted"));
    // An orphan stays a zombie until the system reaps it.
    let state = fs::read_to_string(format!("/proc/{waiter}/stat")).unwrap_or_default();
    assert!(state.is_empty() || state.contains(") Z "), "{state}");

    scratch.write("class/b.c", "").write("class/c.py", "(");
    scratch
        .run(args)
        .says("Reused the stored findings of 1 submission")
        .says("3 submissions: 1 pass");
}
