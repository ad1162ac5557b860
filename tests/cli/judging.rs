//! How protocol programs are judged, on the solutions in `tests/reference/` and changes to them.

mod cases;
mod crashes;
mod feedback;
mod mistakes;
mod readings;
mod source;

use serde_json::Value;

use crate::support::{Json, Scratch};

/// The record of each program, graded as one class.
fn grade_sources(game: &str, sources: &[String], flags: &[&str]) -> Vec<Value> {
    let scratch = Scratch::new();
    let names: Vec<String> = (0..sources.len()).map(|n| format!("{n:03}.py")).collect();
    let mut args = vec!["grade", game, "--format", "json"];
    args.extend(flags);
    for (name, source) in names.iter().zip(sources) {
        scratch.write(name, source);
        args.push(name);
    }
    let report = scratch.replay(&args).json();
    let records = report["submissions"].list().to_vec();
    assert_eq!(records.len(), sources.len());
    records
}
