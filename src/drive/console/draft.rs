//! A profile to start from, for a program whose prompts could not be answered.

use std::fmt::Write;

use super::observe::screen::last_lines;
use crate::base::text::{clipped, one_line};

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

/// Every line to be filled in is a comment, and the program's output follows to go by.
pub fn draft(name: &str, output: &str) -> String {
    let prompt = one_line(&clipped(last_lines(output, 1).trim(), 30)).replace('…', "");
    let prompt = regex::escape(if prompt.is_empty() {
        "a prompt"
    } else {
        &prompt
    })
    .replace('\'', "''");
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
