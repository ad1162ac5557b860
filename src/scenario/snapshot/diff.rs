//! How a transcript differs from its snapshot.

use std::fmt::Write;
use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use crate::base::text::{plural, visible};

const CONTEXT: usize = 3;
/// The most lines of one diff that a check prints. `review` prints all.
pub const MOST_LINES: usize = 200;

#[derive(Debug, Clone)]
pub struct Diff {
    /// The turn and the rule at which the two part.
    pub parting: String,
    /// Each starts with `-`, `+` or a space, and then the line's number in its transcript.
    pub lines: String,
}

impl Diff {
    pub fn new(old: &str, new: &str, most_lines: usize) -> Self {
        let (old, new): (Vec<&str>, Vec<&str>) = (split(old), split(new));
        let diff = TextDiff::configure()
            .timeout(Duration::from_secs(1))
            .diff_slices(&old, &new);
        let (mut lines, mut count) = (String::new(), 0);
        for (index, group) in diff.grouped_ops(CONTEXT).iter().enumerate() {
            if index > 0 && count < most_lines {
                lines.push_str("  ...\n");
            }
            for op in group {
                // A long run of removed lines must leave room for what replaces them.
                let mut removed = 0;
                for change in diff.iter_changes(op) {
                    removed += usize::from(change.tag() == ChangeTag::Delete);
                    let crowding = change.tag() == ChangeTag::Delete && removed > most_lines / 2;
                    if crowding && removed == most_lines / 2 + 1 && count < most_lines {
                        lines.push_str("  ...\n");
                    }
                    count += usize::from(!crowding);
                    if !crowding && count <= most_lines {
                        let number = change.new_index().or(change.old_index()).unwrap_or(0) + 1;
                        let (sign, text) = (change.tag(), unmasked(change.value()));
                        let _ = writeln!(lines, "{sign}{number:>4} | {text}");
                    }
                }
            }
        }
        if count > most_lines {
            let _ = writeln!(
                lines,
                "  ... and {}",
                plural(count - most_lines, "more line")
            );
        }
        Self {
            parting: parting(&old, &new),
            lines,
        }
    }
}

fn split(text: &str) -> Vec<&str> {
    text.split_terminator('\n').collect()
}

/// Shows what cannot be seen: control characters, unusual spaces, and spaces at the end.
fn unmasked(line: &str) -> String {
    let kept = line.trim_end_matches(' ');
    let mut shown = String::new();
    for c in visible(kept).chars() {
        match c {
            c if c != ' ' && c.is_whitespace() => shown.extend(c.escape_unicode()),
            c => shown.push(c),
        }
    }
    shown + &"·".repeat(line.len() - kept.len())
}

/// Works from the text alone, since that is all that a snapshot keeps.
fn parting(old: &[&str], new: &[&str]) -> String {
    let length = old.len().max(new.len());
    let differs = |&line: &usize| old.get(line) != new.get(line);
    let first = (0..length).find(differs).unwrap_or(0);
    let place = |line: usize| {
        let side = if line < new.len() { new } else { old };
        let turn = side.iter().take(line + 1).rev().find_map(|line| turn(line));
        turn.map_or("at the start".to_owned(), |turn| format!("in {turn}"))
    };
    let rules_at = |line: usize| {
        let [old, new] = [old, new].map(|side| side.get(line).and_then(|line| rules(line)));
        Some(match (old, new) {
            (Some(old), Some(new)) if old != new => format!("{old} in the snapshot, {new} now"),
            _ => old.or(new)?.to_owned(),
        })
    };
    let parts = format!("first difference {}", place(first));
    // The line may name no rule, and then the next that does is the best clue.
    let ruled = |line| Some((line, unmasked(&rules_at(line)?)));
    let clue = ((first..length).filter(differs).find_map(ruled))
        .or_else(|| (first..length).chain((0..first).rev()).find_map(ruled));
    match clue {
        Some((line, rules)) if line == first => format!("{parts}, at rule {rules}"),
        Some((line, rules)) => format!("{parts}; the nearest rule, {}, is {rules}", place(line)),
        None => parts,
    }
}

/// "turn 3" from a line that opens "Turn 3: ".
fn turn(line: &str) -> Option<String> {
    let heading = line.split_once(':')?.0;
    let heading = heading.strip_prefix("Refused in ").unwrap_or(heading);
    let (word, number) = heading.split_once(' ')?;
    let is_word = !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
    (is_word && number.parse::<u32>().is_ok()).then(|| heading.to_lowercase())
}

/// What a line lists in brackets after its last full stop.
fn rules(line: &str) -> Option<&str> {
    let (_, notes) = line.rsplit_once(". [")?;
    let (rules, rest) = notes.split_once(']')?;
    (!rest.ends_with('.')).then_some(rules)
}
