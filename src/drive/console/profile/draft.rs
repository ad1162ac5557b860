//! A profile to start from, for a program whose prompts could not be answered.

use std::fmt::Write;

use crate::base::text::{clipped, one_line};
use crate::drive::console::observe::screen::last_lines;

/// The start of a prompt is enough to know it by, and keeps the pattern short enough to edit.
const PROMPT_LENGTH: usize = 30;

const OTHER_KEYS: &str = "\
# say:                            # answers to try first
#   victims: ['2', '3', '4']      # for seats 2, 3 and 4
#   eye: ['1', '2', '3', '4']     # Yellow Sign, Tentacle, Elder Sign, Cthulhu
#   roll: 'y'
#   stop: 'n'
# prompts: {play_again: 'once more'}
# faces: {yellow_sign: 'YS', tentacle: 'TN', elder_sign: 'ES', cthulhu: 'CT', eye: 'EY'}
# variables: [p1, p2, p3, p4]     # the totals in seat order, as --explain names them
# winner: '(?<player>\\w+) survives'
";

/// The text of a profile for the submission with this `name`. Every line to be filled in is a
/// comment, and the program's `output` is quoted at the end.
pub fn draft(name: &str, output: &str) -> String {
    let prompt = pattern_for_last_line(output);
    let mut draft = format!(
        "# Take the # off the lines that you need, and fill them in. Patterns are regular expressions.\n\
         version: 1\n\
         submissions: [{}]  # without this line, the profile is for the whole class\n\n\
         # answers:\n#   - {{prompt: '{prompt}', say: ''}}\n{OTHER_KEYS}\n# What the program printed:\n",
        serde_json::Value::from(name)
    );
    for line in output.lines() {
        let _ = writeln!(draft, "#   | {}", one_line(line));
    }
    draft
}

/// A pattern for the prompt at the end of this output, escaped to stand between single quotes in YAML.
fn pattern_for_last_line(output: &str) -> String {
    let last_line = last_lines(output, 1).trim();
    let start = one_line(&clipped(last_line, PROMPT_LENGTH)).replace('…', "");
    if start.is_empty() {
        return "a prompt".to_owned();
    }
    regex::escape(&start).replace('\'', "''")
}
