//! The answers that a prompt offers: "1) Roll", "(y/n)", "[B]lue", "type 'stop'".

use std::ops::Range;

use super::words::{self, Token, pattern};

pattern!(BRACKETED_INITIAL = r"[(\[]([a-z])[)\]]([a-z]+)");
pattern!(QUOTED = r#"(?:^|[^\w])['"‘“]([\w ]{1,12})['"’”]"#);
pattern!(SLASHED = r"\b(\w{1,8})\s*(?:/| or )\s*(\w{1,8})\b(?:\s*/\s*(\w{1,8})\b)?");

/// An answer, with the words that say what it does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    pub meaning: String,
}

/// "(Y)ellow" as "(Y) Yellow", so that the key and the word can both be found.
pub fn spelled_out(prompt: &str) -> String {
    BRACKETED_INITIAL
        .replace_all(prompt, "($1) $1$2")
        .into_owned()
}

fn is_key(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    let marked = tokens
        .get(at + 1)
        .is_some_and(|next| next.is_mark(".):]=->'\"") || next.is_one_of("for to"));
    let short = token
        .number()
        .is_some_and(|number| (0..=20).contains(&number))
        || token.word().is_some_and(|word| word.chars().count() == 1);
    short && marked
}

/// The keyed entries of a prompt, each with the text up to the next key.
pub fn entries(prompt: &str) -> Vec<Entry> {
    let mut found = Vec::new();
    for line in spelled_out(prompt).lines() {
        let tokens = words::tokens(line);
        let opens = |at: usize| {
            at == 0 || tokens[at - 1].mark().is_some() || tokens[at].start > tokens[at - 1].end
        };
        let keys: Vec<usize> = (0..tokens.len())
            .filter(|&at| is_key(&tokens, at) && opens(at))
            .collect();
        for (place, &at) in keys.iter().enumerate() {
            let end = keys
                .get(place + 1)
                .map_or(line.len(), |&next| tokens[next].start);
            let meaning = line[tokens[at].end..end].trim_matches(|c: char| !c.is_alphanumeric());
            if meaning.contains(char::is_alphabetic) {
                found.push(Entry {
                    key: line[tokens[at].start..tokens[at].end].to_owned(),
                    meaning: meaning.to_owned(),
                });
            }
        }
    }
    found
}

pub fn quoted(prompt: &str) -> Vec<String> {
    QUOTED
        .captures_iter(prompt)
        .map(|captures| captures[1].to_owned())
        .collect()
}

/// The words of "y/n" or "roll or stop".
pub fn alternatives(prompt: &str) -> Vec<String> {
    let last = SLASHED.captures_iter(prompt).last();
    last.iter()
        .flat_map(|captures| captures.iter().skip(1).flatten())
        .map(|word| word.as_str().to_owned())
        .collect()
}

/// The key that stands before each item, or if `or_after` and none does, after each. The items are
/// ranges of `text`, in order. A menu's keys all differ.
pub fn keys_of(text: &str, items: &[Range<usize>], or_after: bool) -> Option<Vec<String>> {
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = |at: usize| {
        text[at..]
            .find('\n')
            .map_or(text.len(), |length| at + length)
    };
    let key = |stretch: &str, nearest_is_last: bool| {
        let tokens = words::tokens(stretch);
        let is_short = |token: &Token| {
            token.number().is_some() || token.word().is_some_and(|word| word.chars().count() == 1)
        };
        let mut order: Vec<usize> = (0..tokens.len())
            .filter(|&at| tokens[at].mark().is_none())
            .collect();
        if nearest_is_last {
            order.reverse();
        }
        let at = order.into_iter().find(|&at| {
            !tokens[at].is_one_of("for to the attack choose target is an")
                && (tokens[at].word() != Some("a") || is_key(&tokens, at))
        })?;
        (is_short(&tokens[at]) && (is_key(&tokens, at) || tokens[at].number().is_some()))
            .then(|| stretch[tokens[at].start..tokens[at].end].to_owned())
    };
    let before = |place: usize| {
        let from =
            line_start(items[place].start).max(if place == 0 { 0 } else { items[place - 1].end });
        key(text.get(from..items[place].start)?, true)
    };
    let after = |place: usize| {
        let to = line_end(items[place].end)
            .min(items.get(place + 1).map_or(text.len(), |next| next.start));
        key(text.get(items[place].end..to)?, false).filter(|_| or_after)
    };
    let distinct = |keys: &Vec<String>| {
        keys.iter()
            .enumerate()
            .all(|(place, key)| !keys[..place].contains(key))
    };
    let all = |side: &dyn Fn(usize) -> Option<String>| {
        (0..items.len())
            .map(side)
            .collect::<Option<Vec<_>>>()
            .filter(distinct)
    };
    all(&before).or_else(|| all(&after))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Option<Vec<String>> {
        let text = spelled_out(text);
        let items = ["Yellow", "Tentacle"]
            .map(|word| text.find(word).map(|at| at..at + word.len()).unwrap());
        keys_of(&text, &items, true)
    }

    #[test]
    fn keys_are_found_on_whichever_side_they_stand() {
        for menu in [
            "1) Yellow\n2) Tentacle",
            "Yellow (1), Tentacle (2)",
            "Choose 1 for Yellow, 2 for a Tentacle",
            "1=Yellow 2=Tentacle",
        ] {
            assert_eq!(keys(menu).unwrap(), ["1", "2"], "{menu}");
        }
        assert_eq!(keys("(Y)ellow or (T)entacle?").unwrap(), ["Y", "T"]);
        assert_eq!(keys("Pick a Yellow or a Tentacle"), None);
    }

    #[test]
    fn entries_pair_each_key_with_its_meaning() {
        let found: Vec<_> = entries("[P]lay  [Q]uit\n2. Read the rules")
            .into_iter()
            .map(|entry| (entry.key, entry.meaning))
            .collect();
        assert_eq!(
            found,
            [("P", "Play"), ("Q", "Quit"), ("2", "Read the rules")]
                .map(|(key, meaning)| (key.to_owned(), meaning.to_owned()))
        );
    }
}
