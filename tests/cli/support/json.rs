//! Reads JSON reports. A value of the wrong type fails the test.

use serde_json::Value;

pub trait Json {
    fn text(&self) -> &str;
    fn list(&self) -> &[Value];
}

impl Json for Value {
    #[track_caller]
    fn text(&self) -> &str {
        match self {
            Self::String(text) => text,
            other => panic!("{other} is not a string"),
        }
    }

    #[track_caller]
    fn list(&self) -> &[Value] {
        match self {
            Self::Array(items) => items,
            other => panic!("{other} is not a list"),
        }
    }
}

/// The value that each object in a list has for this key.
pub fn key_of_each<'a>(list: &'a [Value], key: &str) -> Vec<&'a Value> {
    list.iter().map(|item| &item[key]).collect()
}

/// The ids of the rules that a submission's record says it breaks.
pub fn broken_rules(record: &Value) -> Vec<&str> {
    let faults = record["faults"].list();
    faults.iter().map(|fault| fault["rule"].text()).collect()
}

pub fn parse_yaml(text: &str) -> Value {
    serde_yaml::from_str(text).unwrap()
}
