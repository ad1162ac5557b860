//! Text copied from a web page has no-break spaces, which YAML does not count as spaces.

use crate::base::text::pattern;

/// The no-break spaces, and the typographic spaces of other widths.
fn is_special_space(c: char) -> bool {
    matches!(
        c,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}'
    )
}

fn with_plain_space(c: char) -> char {
    if is_special_space(c) { ' ' } else { c }
}

/// Turns the special spaces between values into plain ones. Those within a value stay as they are.
pub fn mended(text: String) -> String {
    if !text.contains(is_special_space) {
        return text;
    }
    let mut mended = String::new();
    // Within a block of text, this is the indentation of the key whose `|` or `>` began it.
    let mut block_indent = None;
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start_matches(' ').len();
        let is_in_block = block_indent.is_some_and(|key| indent > key || line.trim().is_empty());
        if is_in_block {
            mended += line;
            continue;
        }
        let (before_value, value) = line.split_at(value_start(line));
        block_indent = value.starts_with(['|', '>']).then_some(indent);
        mended.extend(before_value.chars().map(with_plain_space));
        if value.starts_with(['[', '{', '"', '\'']) {
            mend_bracketed_or_quoted(value, &mut mended);
        } else {
            mended += value;
        }
    }
    mended
}

/// Where a line's value starts: after its indentation, its list dashes and its key.
fn value_start(line: &str) -> usize {
    let before_value = pattern!(r"^\s*(?:-\s+)*(?:[A-Za-z0-9_][-A-Za-z0-9_ ]*:\s+)?");
    before_value.find(line).map_or(0, |found| found.end())
}

/// Here a space is between values if it is outside quotes, and follows YAML's punctuation.
fn mend_bracketed_or_quoted(value: &str, mended: &mut String) {
    let mut open_quote = None;
    let mut follows_punctuation = true;
    for c in value.chars() {
        if let Some(quote) = open_quote {
            mended.push(c);
            if c == quote {
                open_quote = None;
            }
            continue;
        }
        mended.push(if follows_punctuation {
            with_plain_space(c)
        } else {
            c
        });
        if follows_punctuation && matches!(c, '"' | '\'') {
            open_quote = Some(c);
        } else if !c.is_whitespace() {
            follows_punctuation = "[]{}:,".contains(c);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_spaces_between_values_are_mended() {
        for (text, mended) in [
            ("a:~1\nb:\n~~-~c:~d~e\n", "a: 1\nb:\n  - c: d~e\n"),
            ("a:~[b~c,~{d:~'e,~f'}]~\n", "a: [b~c, {d: 'e,~f'}] \n"),
            ("a: b:~c\n", "a: b:~c\n"),
            ("a: |\n  b:~c\nd:~e\n", "a: |\n  b:~c\nd: e\n"),
        ] {
            let found = super::mended(text.replace('~', "\u{a0}"));
            assert_eq!(found.replace('\u{a0}', "~"), mended);
        }
    }
}
