//! How protocol programs are judged, on the solutions in `tests/reference/` and changes to them.

mod broken;
mod cases;
mod feedback;
mod mistakes;
mod readings;
mod source;

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scratch, checkout};

/// The solution of a game, following the ways given as `id=value` words.
pub fn solution(game: &str, ways: &str) -> String {
    let source = fs::read_to_string(checkout(&format!("tests/reference/{game}.py"))).unwrap();
    let mut chosen = format!("WAY.update({})", as_map(ways));
    if source.contains("import random") {
        // With these coins, ties that a misranking makes look like a further mistake.
        chosen += "; random.seed(32)";
    }
    edited(&source, "WAY.update({})", &chosen)
}

fn as_map(ways: &str) -> Value {
    let pairs = ways
        .split_whitespace()
        .map(|way| way.split_once('=').unwrap());
    pairs.map(|(id, value)| (id, json!(value))).collect()
}

#[track_caller]
pub fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old:?} in the solution");
    source.replace(old, new)
}

/// The record of each program, graded as one class.
fn grade(game: &str, sources: &[String], flags: &[&str]) -> Vec<Value> {
    let scratch = Scratch::new();
    let names: Vec<String> = (0..sources.len()).map(|n| format!("{n:03}.py")).collect();
    let mut args = vec!["grade", game, "--format", "json"];
    args.extend(flags);
    for (name, source) in names.iter().zip(sources) {
        scratch.write(name, source);
        args.push(name);
    }
    let report = scratch.replay(&args).json();
    let records = report["submissions"].as_array().unwrap().clone();
    assert_eq!(records.len(), sources.len());
    records
}

pub fn named(record: &Value) -> Vec<&str> {
    let faults = record["faults"].as_array().unwrap();
    faults
        .iter()
        .map(|fault| fault["rule"].as_str().unwrap())
        .collect()
}
