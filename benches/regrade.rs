//! Times grading a class again with new marks and weights, against the first run.
//!
//! Run it with `cargo bench --bench regrade`. The status is 1 if the ratio misses its target.

mod support;

use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use serde_json::Value;
use support::{Fallible, replay};

const STUDENTS: usize = 200;
const ROUNDS: usize = 5;
/// A later run should take so small a share of the first that the teacher runs it freely while marking.
const MOST_RATIO: f64 = 0.05;
/// The rubric's one row. Round N gives it N points, so it must be worth as many as there are rounds.
const STYLE_WORTH: usize = ROUNDS;

// Protocol programs in Python are the quickest to grade, which makes this target the hardest to meet.
const CORRECT: &str = include_str!("../examples/class/student01.py");
const FAULTY: &str = include_str!("../examples/class/student04.py");

fn main() -> ExitCode {
    support::run(compare)
}

fn compare() -> Fallible<bool> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    write_class(folder)?;
    let first = time_grading(folder, 0)?;
    let mut later = Vec::new();
    for round in 1..=ROUNDS {
        later.push(time_grading(folder, round)?);
    }
    later.sort_by(f64::total_cmp);
    let again = later[ROUNDS / 2];

    let ratio = again / first;
    let is_met = ratio <= MOST_RATIO;
    let missed = if is_met { "" } else { ": MISSED" };
    println!(
        "| Submissions | First run | New marks and weights | Ratio | Target |\n\
         | --- | --- | --- | --- | --- |\n\
         | {STUDENTS} | {first:.2} s | {again:.2} s | {ratio:.3} | at most {MOST_RATIO}{missed} |"
    );
    Ok(is_met)
}

/// The files are named as in a Canvas download, so that the files to upload are written too. Every
/// second program is faulty.
fn write_class(folder: &Path) -> Fallible<()> {
    fs::create_dir(folder.join("class"))?;
    for student in 0..STUDENTS {
        let user = 1000 + student;
        let attachment = 90_000 + student;
        let name = format!("class/student{student:03}_{user}_{attachment}_game.py");
        let source = [CORRECT, FAULTY][student % 2];
        fs::write(folder.join(name), format!("# {student}\n{source}"))?;
    }
    Ok(())
}

/// The seconds that a run takes in which every mark, and the weight of one rule, is `points`.
fn time_grading(folder: &Path, points: usize) -> Fallible<f64> {
    let rubric = format!("rules: {{die: {points}}}\nrows: {{Style: {STYLE_WORTH}}}\n");
    fs::write(folder.join("rubric.yaml"), rubric)?;
    let mut marks = "submission,Style\n".to_owned();
    for student in 0..STUDENTS {
        marks += &format!("student{student:03},{points}\n");
    }
    fs::write(folder.join("marks.csv"), marks)?;

    let mut command = replay();
    let arguments = "grade cthulhu --class class --rubric rubric.yaml --marks marks.csv --out out";
    command.args(arguments.split(' ')).current_dir(folder);
    let start = Instant::now();
    let output = command.output()?;
    let seconds = start.elapsed().as_secs_f64();

    let report: Value = serde_json::from_slice(&fs::read(folder.join("out/results.json"))?)?;
    if output.status.code() != Some(1) || !is_right(&report, points) {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("wrong results: {} {complaint}", report["summary"]).into());
    }
    Ok(seconds)
}

/// Whether half the class passes, and a correct program loses only what its mark for style lacks.
fn is_right(report: &Value, style_points: usize) -> bool {
    let correct = &report["submissions"][0];
    let lost = (STYLE_WORTH - style_points) as f64;
    let expected_score = correct["max_score"].as_f64().map(|max| max - lost);
    report["summary"]["pass"] == STUDENTS / 2 && correct["score"].as_f64() == expected_score
}
