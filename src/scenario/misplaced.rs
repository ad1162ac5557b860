//! Keys that stand at the top of a scenario, but belong further in.

use crate::base::error::Error;
use crate::base::text::{quoted, squeeze};
use crate::base::yaml::{Document, Shape};
use crate::games::GameId;

pub fn check(document: &Document) -> Result<(), Error> {
    let mut after_empty_expect = false;
    for (key, shape) in document.outline() {
        if let Some(message) = fault(&key, shape, after_empty_expect) {
            return Err(document.error_at_key(&[&key], message));
        }
        after_empty_expect = shape == Shape::Blank && squeeze(&key) == "expect";
    }
    Ok(())
}

fn fault(key: &str, shape: Shape, after_empty_expect: bool) -> Option<String> {
    let (word, key) = (squeeze(key), quoted(key));
    let mut settings = GameId::ALL.iter().flat_map(|game| game.info().choice_ids());
    Some(match word.as_str() {
        // With no value, or with readings for one, the key is at home where it stands.
        "tokens" | "cthulhu" | "winner" | "next" | "rules" | "refused"
            if after_empty_expect && shape == Shape::Other =>
        {
            format!("`expect` is empty, and would check nothing; indent {key} under it")
        }
        "cthulhu" | "winner" | "next" | "refused" => {
            format!("unknown key {key} here; indent it under `expect:`")
        }
        "reading" | "readings" => format!("unknown key {key}; readings go under `rules:`"),
        "setting" | "settings" | "house" | "houserules" => {
            format!("unknown key {key}; settings go under `rules:`")
        }
        _ => {
            let id = settings.find(|id| squeeze(id) == word)?;
            format!("unknown key {key} here; it goes under `rules:`, as in `rules: {{{id}: ...}}`")
        }
    })
}
