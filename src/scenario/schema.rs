//! The JSON Schema of a scenario, made from the games' own tables.

use serde_json::{Map, Value, json};

use super::words::LONGEST_NAME;
use crate::base::text::capitalised;
use crate::games::{GameId, GameInfo, Setting};

pub fn schema() -> Value {
    let games = || GameId::ALL.iter().map(|game| game.info());
    // Tools that follow YAML 1.1 read the name or answer `no` as a boolean.
    let seat = json!({"type": ["integer", "string", "boolean"], "minimum": 1});
    let seats =
        json!({"type": ["array", "integer", "string", "boolean"], "minimum": 1, "items": seat});
    let totals = json!({"type": "array", "items": {"type": "integer", "minimum": 0}});
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "replay scenario",
        "type": "object",
        "required": ["game"],
        "anyOf": [{"required": ["seed"]}, {"required": ["dice"]}],
        "additionalProperties": false,
        "properties": {
            "game": about("The game to play.", words(games().map(|info| info.id))),
            "about": about("What the scenario shows.", json!({"type": "string"})),
            "seed": about(
                "Supplies the dice after the forced ones.",
                json!({"type": "integer", "minimum": 0, "maximum": u64::MAX}),
            ),
            "players": about("How many play, or their names.", json!({
                "type": ["integer", "array"],
                "uniqueItems": true,
                "items": {"type": ["string", "number", "boolean"], "minLength": 1, "maxLength": LONGEST_NAME},
            })),
            "humans": about("The seats or names that make decisions; all, or [] for none.", seats.clone()),
            "tokens": about("Each seat's tokens or chips at the start.", totals.clone()),
            "first": about("The seat or name that casts or leads first.", seat.clone()),
            "rules": about("The value of each reading and setting.", json!({"type": ["object", "null"]})),
            "dice": about("Forced faces, used before the seed's.", json!({"type": "array"})),
            "decisions": about(
                "The humans' answers, in the order asked.",
                json!({"type": ["array", "null"], "items": {"type": ["string", "integer", "boolean"]}}),
            ),
            "stop_after": about(
                "The most turns to play.",
                json!({"type": "integer", "minimum": 0, "maximum": u32::MAX}),
            ),
            "unfinished": about("The run ends where the decisions do.", json!({"type": "boolean"})),
            "expect": about("What must come of the run.", json!({
                "type": ["object", "null"],
                "additionalProperties": false,
                "properties": {
                    "tokens": about("Each seat's total at the end.", totals),
                    "cthulhu": about(
                        "The tokens in Cthulhu's pool at the end.",
                        json!({"type": "integer", "minimum": 0}),
                    ),
                    "winner": about("A seat or name, a list of them, cthulhu, or none.", seats),
                    "next": about("The seat or name that casts or leads next, or none.", seat),
                    "rules": about("Rules that must be exercised.", json!({"type": "array"})),
                    "refused": about(
                        "The rule or reading by which a decision must be refused.",
                        json!({"type": "string"}),
                    ),
                },
            })),
        },
        "allOf": games().map(for_game).collect::<Value>(),
    })
}

fn for_game(info: &GameInfo) -> Value {
    let (least, most) = (info.players.start(), info.players.end());
    let mut settings = Map::new();
    for reading in info.readings {
        let values = words(reading.values.iter().map(|value| value.0));
        settings.insert(reading.id.to_owned(), about(reading.question, values));
    }
    for &setting in info.settings {
        settings.insert(setting.id().to_owned(), for_setting(info, setting));
    }
    let faces = info.die.faces.iter().copied();
    let face = match faces
        .clone()
        .map(str::parse::<u8>)
        .collect::<Result<Vec<u8>, _>>()
    {
        Ok(numbers) => json!({"enum": numbers}),
        Err(_) => words(faces),
    };
    let rules = || info.played_rules().map(|rule| rule.id);
    let mut refusals: Vec<&str> = rules()
        .chain(info.readings.iter().map(|it| it.id))
        .collect();
    refusals.sort_unstable();
    refusals.dedup();
    json!({
        "if": {"properties": {"game": words([info.id])}},
        "then": {"properties": {
            "players": {"minimum": least, "maximum": most, "minItems": least, "maxItems": most},
            "tokens": {"minItems": least, "maxItems": most},
            "rules": {"properties": settings, "additionalProperties": false},
            "dice": {"items": {"anyOf": [face, {"type": "array", "minItems": 1, "items": face}]}},
            "expect": {"properties": {
                "cthulhu": info.house.max_tokens.is_some(),
                "rules": {"items": words(rules())},
                "refused": words(refusals),
            }},
        }},
    })
}

fn for_setting(info: &GameInfo, setting: Setting) -> Value {
    let (least, most) = setting.range().into_inner();
    let usual = info.house.numbers(info, setting);
    let mut schema = json!({"type": "integer", "minimum": least, "maximum": most});
    if !setting.words().is_empty() {
        schema = words(setting.words().iter().copied());
    } else if setting.is_list() {
        let length = usual.len();
        schema = json!({"type": "array", "minItems": length, "maxItems": length, "items": schema});
    }
    schema["default"] = setting.json(&usual);
    about(&(capitalised(&setting.meaning(info)) + "."), schema)
}

fn about(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}

/// The list is for an editor to offer, and the pattern lets `Elder Sign` pass too.
fn words<'a>(ids: impl IntoIterator<Item = &'a str>) -> Value {
    let ids: Vec<&str> = ids.into_iter().collect();
    let any_case = |c: char| match c {
        '_' => "[ _-]?".to_owned(),
        'a'..='z' => format!("[{c}{}]", c.to_ascii_uppercase()),
        _ => c.to_string(),
    };
    let patterns = ids
        .iter()
        .map(|id| id.chars().map(any_case).collect::<String>());
    let pattern = format!("^({})$", crate::base::text::join(patterns, "|"));
    json!({"anyOf": [{"enum": ids}, {"type": "string", "pattern": pattern}]})
}
