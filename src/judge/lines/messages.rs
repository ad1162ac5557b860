//! Finds the source lines that a traceback or a message already names.

use super::rank::MOST_LINES;
use super::source_text::quote_line;
use crate::base::text::pattern;
use crate::intake::Source;
use crate::judge::findings::{Findings, Line, ProblemKind};
use crate::runner::SourceLocation;

/// Gives lines to a crash, and to the faults that were found by reading the source.
pub fn add_lines_from_messages(findings: &mut Findings, sources: &[Source]) {
    for fault in &mut findings.faults {
        if fault.lines.is_empty() {
            fault.lines = named_in(&fault.evidence.actual, sources);
        }
    }
    findings.problem_lines = match &findings.problem {
        Some(problem) if problem.kind == ProblemKind::Crash => named_in(&problem.output, sources),
        _ => Vec::new(),
    };
}

/// The student's lines that a message or a traceback names, the innermost call first.
pub fn named_in(text: &str, sources: &[Source]) -> Vec<Line> {
    // Python writes `File "game.py", line 7`, and all others write `(Game.java:7)`.
    let mentions = pattern!(r#"File "([^"\n]+)", line ([0-9]+)|\(([^()\n]+):([0-9]+)\)"#);
    let mut lines = Vec::new();
    for mention in mentions.captures_iter(text) {
        let (_, [file, number]) = mention.extract();
        lines.extend(find_line(sources, file, number));
    }
    // Only Python names the outermost call first.
    if text.contains("File \"") {
        lines.reverse();
    }
    lines.dedup();
    lines.truncate(MOST_LINES);
    lines
}

fn find_line(sources: &[Source], file: &str, number: &str) -> Option<Line> {
    let file = file.trim_start_matches("./");
    let in_folder = format!("/{file}");
    let is_the_file = |source: &Source| source.path == file || source.path.ends_with(&in_folder);
    let place = SourceLocation {
        file: sources.iter().position(is_the_file)?,
        line: number.parse().ok()?,
    };
    quote_line(sources, place)
}
