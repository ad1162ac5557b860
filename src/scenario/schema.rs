//! The JSON Schema of a scenario, made from the games' own tables.

use serde_json::{Map, Value, json};

use super::read::words::LONGEST_NAME;
use crate::base::text::{capitalised, join};
use crate::games::{GameId, GameInfo, Setting};

/// What holds for either game, and under `allOf` what each game adds to that.
pub fn schema() -> Value {
    let games = || GameId::ALL.iter().map(|game| game.info());
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "replay scenario",
        "type": "object",
        "required": ["game"],
        "anyOf": [{"required": ["seed"]}, {"required": ["dice"]}],
        "additionalProperties": false,
        "properties": {
            "game": described("The game to play.", one_of_ids(games().map(|info| info.id))),
            "about": described("What the scenario shows.", json!({"type": "string"})),
            "seed": described(
                "Supplies the dice after the forced ones.",
                json!({"type": "integer", "minimum": 0, "maximum": u64::MAX}),
            ),
            "players": described("How many play, or their names.", json!({
                "type": ["integer", "array"],
                "uniqueItems": true,
                "items": {"type": ["string", "number", "boolean"], "minLength": 1, "maxLength": LONGEST_NAME},
            })),
            "humans": described("The seats or names that make decisions; all, or [] for none.", seats()),
            "tokens": described("Each seat's tokens or chips at the start.", totals()),
            "first": described("The seat or name that casts or leads first.", seat()),
            "rules": described("The value of each reading and setting.", json!({"type": ["object", "null"]})),
            "dice": described("Forced faces, used before the seed's.", json!({"type": "array"})),
            "decisions": described(
                "The humans' answers, in the order asked.",
                json!({"type": ["array", "null"], "items": {"type": ["string", "integer", "boolean"]}}),
            ),
            "stop_after": described(
                "The most turns to play.",
                json!({"type": "integer", "minimum": 0, "maximum": u32::MAX}),
            ),
            "unfinished": described("The run ends where the decisions do.", json!({"type": "boolean"})),
            "expect": described("What must come of the run.", expect()),
        },
        "allOf": games().map(for_game).collect::<Value>(),
    })
}

fn expect() -> Value {
    json!({
        "type": ["object", "null"],
        "additionalProperties": false,
        "properties": {
            "tokens": described("Each seat's total at the end.", totals()),
            "cthulhu": described(
                "The tokens in Cthulhu's pool at the end.",
                json!({"type": "integer", "minimum": 0}),
            ),
            "winner": described("A seat or name, a list of them, cthulhu, or none.", seats()),
            "next": described("The seat or name that casts or leads next, or none.", seat()),
            "rules": described("Rules that must be exercised.", json!({"type": "array"})),
            "refused": described(
                "The rule or reading by which a decision must be refused.",
                json!({"type": "string"}),
            ),
        },
    })
}

/// Booleans are allowed, because tools that follow YAML 1.1 read the name `no` as one.
fn seat() -> Value {
    json!({"type": ["integer", "string", "boolean"], "minimum": 1})
}

fn seats() -> Value {
    json!({"type": ["array", "integer", "string", "boolean"], "minimum": 1, "items": seat()})
}

fn totals() -> Value {
    json!({"type": "array", "items": {"type": "integer", "minimum": 0}})
}

fn for_game(info: &GameInfo) -> Value {
    let least = info.players.start();
    let most = info.players.end();
    let face = face(info);
    let rule_ids = || info.played_rules().map(|rule| rule.id);
    let reading_ids = info.readings.iter().map(|reading| reading.id);
    let mut refusal_ids: Vec<&str> = rule_ids().chain(reading_ids).collect();
    refusal_ids.sort_unstable();
    refusal_ids.dedup();
    json!({
        "if": {"properties": {"game": one_of_ids([info.id])}},
        "then": {"properties": {
            "players": {"minimum": least, "maximum": most, "minItems": least, "maxItems": most},
            "tokens": {"minItems": least, "maxItems": most},
            "rules": {"properties": readings_and_settings(info), "additionalProperties": false},
            "dice": {"items": {"anyOf": [face, {"type": "array", "minItems": 1, "items": face}]}},
            "expect": {"properties": {
                "cthulhu": info.house.max_tokens.is_some(),
                "rules": {"items": one_of_ids(rule_ids())},
                "refused": one_of_ids(refusal_ids),
            }},
        }},
    })
}

/// A number on a die with numbered faces, and otherwise a word.
fn face(info: &GameInfo) -> Value {
    let faces = info.die.faces;
    let numbers: Result<Vec<u8>, _> = faces.iter().map(|face| face.parse::<u8>()).collect();
    match numbers {
        Ok(numbers) => json!({"enum": numbers}),
        Err(_) => one_of_ids(faces.iter().copied()),
    }
}

fn readings_and_settings(info: &GameInfo) -> Map<String, Value> {
    let mut schemas = Map::new();
    for reading in info.readings {
        let values = one_of_ids(reading.values.iter().map(|&(value, _)| value));
        schemas.insert(reading.id.to_owned(), described(reading.question, values));
    }
    for &setting in info.settings {
        schemas.insert(setting.id().to_owned(), for_setting(info, setting));
    }
    schemas
}

fn for_setting(info: &GameInfo, setting: Setting) -> Value {
    let (least, most) = setting.range().into_inner();
    let usual = info.house.numbers(info, setting);
    let mut schema = json!({"type": "integer", "minimum": least, "maximum": most});
    if !setting.words().is_empty() {
        schema = one_of_ids(setting.words().iter().copied());
    } else if setting.is_list() {
        let length = usual.len();
        schema = json!({"type": "array", "minItems": length, "maxItems": length, "items": schema});
    }
    schema["default"] = setting.json(&usual);
    described(&(capitalised(&setting.meaning(info)) + "."), schema)
}

fn described(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}

/// One of these ids. The list is for an editor to offer, and the pattern lets `Elder Sign` pass too.
fn one_of_ids<'a>(ids: impl IntoIterator<Item = &'a str>) -> Value {
    let ids: Vec<&str> = ids.into_iter().collect();
    let spellings = ids.iter().map(|id| any_spelling(id));
    let pattern = format!("^({})$", join(spellings, "|"));
    json!({"anyOf": [{"enum": ids}, {"type": "string", "pattern": pattern}]})
}

/// A pattern for an id in any letter case. JSON Schema's patterns have no flag for that.
fn any_spelling(id: &str) -> String {
    let pattern_of = |c: char| match c {
        '_' => "[ _-]?".to_owned(),
        'a'..='z' => format!("[{c}{}]", c.to_ascii_uppercase()),
        _ => c.to_string(),
    };
    id.chars().map(pattern_of).collect()
}
