//! One mark of one submission, as the entries that people have made for it.
//!
//! Each entry names those that its author had seen and meant to replace. Adding entries gives the same
//! result in any order and any number of times, so no copy of a file can undo what a newer one holds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::text::digest;

/// What a person typed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// A number in its plainest form, or a comment. Empty where a mark was taken away.
    pub text: String,
    /// What a number was out of when it was typed.
    pub out_of: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// The entries that nothing has replaced, by id.
    standing: BTreeMap<String, Value>,
    replaced: BTreeSet<String>,
}

impl Register {
    /// An entry that came with no id gets the same one each time that its file is read.
    pub fn id_for(value: &Value, replaces: &BTreeSet<String>) -> String {
        digest(format!("{value:?} {replaces:?}"))[..8].to_owned()
    }

    pub fn add(&mut self, id: &str, value: Value, replaces: &BTreeSet<String>) {
        self.replaced.extend(replaces.iter().cloned());
        self.standing.entry(id.to_owned()).or_insert(value);
        self.standing.retain(|id, _| !self.replaced.contains(id));
    }

    pub fn is_replaced(&self, id: &str) -> bool {
        self.replaced.contains(id)
    }

    pub fn standing(&self) -> &BTreeMap<String, Value> {
        &self.standing
    }

    pub fn replaced(&self) -> &BTreeSet<String> {
        &self.replaced
    }

    pub fn ids(&self) -> BTreeSet<String> {
        self.standing
            .keys()
            .chain(&self.replaced)
            .cloned()
            .collect()
    }

    /// The different values that stand. Taking one mark away does not take away another that was not seen.
    pub fn values(&self) -> Vec<&Value> {
        let mut values: Vec<&Value> = Vec::new();
        for value in self
            .standing
            .values()
            .filter(|value| !value.text.is_empty())
        {
            values.extend((!values.contains(&value)).then_some(value));
        }
        values.sort_by(|one, other| one.text.cmp(&other.text));
        values
    }
}
