//! Finds keys that stand at the top of a scenario but belong further in, and says where they go.

use crate::base::error::Error;
use crate::base::text::{quoted, squeeze};
use crate::base::yaml::{Document, ValueShape};
use crate::games::GameId;

pub fn check(document: &Document) -> Result<(), Error> {
    let mut follows_empty_expect = false;
    for (key, shape) in document.outline() {
        let advice = if follows_empty_expect && belongs_under_expect(&key, shape) {
            let key = quoted(&key);
            Some(format!(
                "`expect` is empty, and would check nothing; indent {key} under it"
            ))
        } else {
            where_it_goes(&key)
        };
        if let Some(advice) = advice {
            return Err(document.error_at_key(&[&key], advice));
        }
        follows_empty_expect = shape == ValueShape::Blank && squeeze(&key) == "expect";
    }
    Ok(())
}

/// `tokens` and `rules` are keys of the top level too. They are taken to be meant for it if they
/// are blank, or hold keys of their own, as `rules: {ai_tie: ...}` does.
fn belongs_under_expect(key: &str, shape: ValueShape) -> bool {
    let expect_keys = ["tokens", "cthulhu", "winner", "next", "rules", "refused"];
    shape == ValueShape::Other && expect_keys.contains(&squeeze(key).as_str())
}

/// The advice for a key that is never right at the top level. `None` for any other key.
fn where_it_goes(key: &str) -> Option<String> {
    let word = squeeze(key);
    let key = quoted(key);
    Some(match word.as_str() {
        "cthulhu" | "winner" | "next" | "refused" => {
            format!("unknown key {key} here; indent it under `expect:`")
        }
        "reading" | "readings" => format!("unknown key {key}; readings go under `rules:`"),
        "setting" | "settings" | "house" | "houserules" => {
            format!("unknown key {key}; settings go under `rules:`")
        }
        _ => {
            let mut choice_ids = GameId::ALL.iter().flat_map(|game| game.info().choice_ids());
            let id = choice_ids.find(|id| squeeze(id) == word)?;
            format!("unknown key {key} here; it goes under `rules:`, as in `rules: {{{id}: ...}}`")
        }
    })
}
