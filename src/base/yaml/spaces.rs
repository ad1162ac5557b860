//! Text copied from a web page has no-break spaces, which YAML does not count as spaces.

use std::sync::LazyLock;

use regex::Regex;

/// A line's indentation, list dashes and key.
static LEAD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*(?:-\s+)*(?:[A-Za-z0-9_][-A-Za-z0-9_ ]*:\s+)?").expect("the pattern is valid")
});

fn is_odd(c: char) -> bool {
    matches!(
        c,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}'
    )
}

fn plain(c: char) -> char {
    if is_odd(c) { ' ' } else { c }
}

/// Makes plain spaces of those that stand between values. Any within a value stay as they are.
pub fn mended(text: String) -> String {
    if !text.contains(is_odd) {
        return text;
    }
    let mut mended = String::new();
    // The indentation of the key whose `|` or `>` began the block of text that we are in.
    let mut block = None;
    for line in text.split_inclusive('\n') {
        let depth = line.len() - line.trim_start_matches(' ').len();
        if block.is_some_and(|block| depth > block || line.trim().is_empty()) {
            mended += line;
            continue;
        }
        let (lead, value) = line.split_at(LEAD.find(line).map_or(0, |lead| lead.end()));
        block = value.starts_with(['|', '>']).then_some(depth);
        mended.extend(lead.chars().map(plain));
        if value.starts_with(['[', '{', '"', '\'']) {
            mend_between(value, &mut mended);
        } else {
            mended += value;
        }
    }
    mended
}

/// For a value in brackets or quotes.
fn mend_between(value: &str, mended: &mut String) {
    let (mut quote, mut follows_sign) = (None, true);
    for c in value.chars() {
        let is_between = quote.is_none() && follows_sign;
        mended.push(if is_between { plain(c) } else { c });
        match c {
            _ if quote == Some(c) => quote = None,
            '"' | '\'' if is_between => quote = Some(c),
            _ if quote.is_none() && !c.is_whitespace() => follows_sign = "[]{}:,".contains(c),
            _ => {}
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
