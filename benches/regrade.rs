//! Times grading a class again with new marks and weights, against the first run.
//!
//! `cargo bench --bench regrade`. The status is 1 if the ratio misses its target.

use std::error::Error;
use std::fs;
use std::io::{Write, stdout};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;

const STUDENTS: usize = 200;
const ROUNDS: usize = 5;
const MOST_RATIO: f64 = 0.05;

/// Protocol programs in Python are the quickest to grade, and so the hardest case. One is faulty.
const PROGRAMS: [&str; 2] = [
    include_str!("../examples/class/student01.py"),
    include_str!("../examples/class/student04.py"),
];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    compare().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |met| ExitCode::from(u8::from(!met)),
    )
}

fn compare() -> Fallible<bool> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    fs::create_dir(folder.join("class"))?;
    for student in 0..STUDENTS {
        let (user, attachment) = (1000 + student, 90_000 + student);
        let name = format!("class/student{student:03}_{user}_{attachment}_game.py");
        let source = format!("# {student}\n{}", PROGRAMS[student % 2]);
        fs::write(folder.join(name), source)?;
    }
    let first = grade(folder, 0)?;
    let later = (1..=ROUNDS).map(|round| grade(folder, round));
    let mut later = later.collect::<Fallible<Vec<f64>>>()?;
    later.sort_by(f64::total_cmp);
    let again = later[ROUNDS / 2];
    let ratio = again / first;
    let missed = if ratio <= MOST_RATIO { "" } else { ": MISSED" };
    writeln!(
        stdout(),
        "| Submissions | First run | New marks and weights | Ratio | Target |\n\
         | --- | --- | --- | --- | --- |\n\
         | {STUDENTS} | {first:.2} s | {again:.2} s | {ratio:.3} | at most {MOST_RATIO}{missed} |"
    )?;
    Ok(missed.is_empty())
}

/// The seconds that a run takes in which every mark, and one rule's weight, is `points`.
fn grade(folder: &Path, points: usize) -> Fallible<f64> {
    let rubric = format!("rules: {{die: {points}}}\nrows: {{Style: {ROUNDS}}}\n");
    fs::write(folder.join("rubric.yaml"), rubric)?;
    let rows = (0..STUDENTS).map(|student| format!("student{student:03},{points}\n"));
    let marks = format!("submission,Style\n{}", rows.collect::<String>());
    fs::write(folder.join("marks.csv"), marks)?;

    let mut command = Command::new(env!("CARGO_BIN_EXE_replay"));
    let arguments = "grade cthulhu --class class --rubric rubric.yaml --marks marks.csv --out out";
    command.args(arguments.split(' ')).current_dir(folder);
    let start = Instant::now();
    let output = command.output()?;
    let seconds = start.elapsed().as_secs_f64();

    let report: Value = serde_json::from_slice(&fs::read(folder.join("out/results.json"))?)?;
    let best = &report["submissions"][0];
    let is_right = output.status.code() == Some(1)
        && report["summary"]["pass"] == STUDENTS / 2
        && best["score"].as_f64()
            == best["max_score"]
                .as_f64()
                .map(|most| most - (ROUNDS - points) as f64);
    if !is_right {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("wrong results: {} {complaint}", report["summary"]).into());
    }
    Ok(seconds)
}
