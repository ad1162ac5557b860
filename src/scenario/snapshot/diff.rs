//! How a transcript differs from its snapshot.

use std::fmt::Write;
use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use crate::base::text::{plural, visible};

/// The unchanged lines on each side of a change, as in `diff -u`.
const CONTEXT_LINES: usize = 3;
/// After this long, `similar` settles for a diff that is right but may not be the shortest.
const TIME_LIMIT: Duration = Duration::from_secs(1);

#[derive(Debug, Clone)]
pub struct TranscriptDiff {
    /// The turn and the rule of the first difference, as in "first difference in turn 3, at rule die".
    pub first_difference: String,
    /// Each line starts with `-`, `+` or a space, and then its number in its transcript.
    pub lines: String,
}

impl TranscriptDiff {
    pub fn new(old: &str, new: &str, most_lines: usize) -> Self {
        let old: Vec<&str> = old.split_terminator('\n').collect();
        let new: Vec<&str> = new.split_terminator('\n').collect();
        let transcripts = TranscriptPair {
            old: &old,
            new: &new,
        };
        Self {
            first_difference: transcripts.first_difference(),
            lines: transcripts.diff_lines(most_lines),
        }
    }
}

/// The lines of the snapshot and of this run.
struct TranscriptPair<'a> {
    old: &'a [&'a str],
    new: &'a [&'a str],
}

impl TranscriptPair<'_> {
    fn diff_lines(&self, most_lines: usize) -> String {
        let diff = TextDiff::configure()
            .timeout(TIME_LIMIT)
            .diff_slices(self.old, self.new);
        // A long run of removed lines must leave room for what replaces them.
        let most_removed = most_lines / 2;
        let mut printer = DiffPrinter {
            text: String::new(),
            lines: 0,
            most_lines,
        };
        for (index, group) in diff.grouped_ops(CONTEXT_LINES).iter().enumerate() {
            if index > 0 {
                printer.add_gap();
            }
            for operation in group {
                let mut removed = 0;
                for change in diff.iter_changes(operation) {
                    let is_removal = change.tag() == ChangeTag::Delete;
                    removed += usize::from(is_removal);
                    if !is_removal || removed <= most_removed {
                        let line = change.new_index().or(change.old_index()).unwrap_or(0);
                        printer.add_line(change.tag(), line + 1, change.value());
                    } else if removed == most_removed + 1 {
                        printer.add_gap();
                    }
                }
            }
        }
        printer.finish()
    }

    /// Works from the text alone, since that is all that a snapshot keeps.
    fn first_difference(&self) -> String {
        let length = self.old.len().max(self.new.len());
        let differs = |&line: &usize| self.old.get(line) != self.new.get(line);
        let first = (0..length).find(differs).unwrap_or(0);
        let opening = format!("first difference {}", self.turn_of(first));

        // The line may name no rule. Then the best clue is the next changed line that does, or
        // else any later line, or else the nearest earlier one.
        let later = first..length;
        let earlier = (0..first).rev();
        let mut candidates = later.clone().filter(differs).chain(later).chain(earlier);
        match candidates.find_map(|line| Some((line, self.rules_at(line)?))) {
            Some((line, rules)) if line == first => format!("{opening}, at rule {rules}"),
            Some((line, rules)) => format!(
                "{opening}; the nearest rule, {}, is {rules}",
                self.turn_of(line)
            ),
            None => opening,
        }
    }

    /// "in turn 3", or "at the start".
    fn turn_of(&self, line: usize) -> String {
        let lines = if line < self.new.len() {
            self.new
        } else {
            self.old
        };
        let mut backwards = lines.iter().take(line + 1).rev();
        match backwards.find_map(|text| turn_heading(text)) {
            Some(turn) => format!("in {turn}"),
            None => "at the start".to_owned(),
        }
    }

    fn rules_at(&self, line: usize) -> Option<String> {
        let old = self.old.get(line).and_then(|text| listed_rules(text));
        let new = self.new.get(line).and_then(|text| listed_rules(text));
        let rules = match (old, new) {
            (Some(old), Some(new)) if old != new => format!("{old} in the snapshot, {new} now"),
            _ => old.or(new)?.to_owned(),
        };
        Some(with_spaces_shown(&rules))
    }
}

/// Prints the first `most_lines` lines of a diff, and counts the rest.
struct DiffPrinter {
    text: String,
    lines: usize,
    most_lines: usize,
}

impl DiffPrinter {
    fn add_line(&mut self, sign: ChangeTag, number: usize, line: &str) {
        self.lines += 1;
        if self.lines <= self.most_lines {
            let _ = writeln!(self.text, "{sign}{number:>4} | {}", with_spaces_shown(line));
        }
    }

    fn add_gap(&mut self) {
        if self.lines < self.most_lines {
            self.text.push_str("  ...\n");
        }
    }

    fn finish(mut self) -> String {
        if self.lines > self.most_lines {
            let rest = plural(self.lines - self.most_lines, "more line");
            let _ = writeln!(self.text, "  ... and {rest}");
        }
        self.text
    }
}

/// Shows what cannot be seen: control characters, unusual spaces, and spaces at the end.
fn with_spaces_shown(line: &str) -> String {
    let trimmed = line.trim_end_matches(' ');
    let mut shown = String::new();
    for c in visible(trimmed).chars() {
        if c != ' ' && c.is_whitespace() {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    shown + &"·".repeat(line.len() - trimmed.len())
}

/// "turn 3", from a line that opens with "Turn 3: " or "Refused in turn 3: ".
fn turn_heading(line: &str) -> Option<String> {
    let (heading, _) = line.split_once(':')?;
    let heading = heading.strip_prefix("Refused in ").unwrap_or(heading);
    let (word, number) = heading.split_once(' ')?;
    let is_word = !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
    (is_word && number.parse::<u32>().is_ok()).then(|| heading.to_lowercase())
}

/// What a line lists in brackets after its last full stop.
fn listed_rules(line: &str) -> Option<&str> {
    let (_, notes) = line.rsplit_once(". [")?;
    let (rules, rest) = notes.split_once(']')?;
    // Brackets within a sentence, as in a player's name, list no rules.
    (!rest.ends_with('.')).then_some(rules)
}
