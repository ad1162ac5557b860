//! How the parts of findings that are not plain data are written to the store and read back.

use std::path::Path;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pinned_leader::PINNED_LEADER;
use crate::base::yaml::Document;
use crate::games::{GameId, GameInfo, Rule};
use crate::scenario::{self, Scenario};

fn games() -> impl Iterator<Item = &'static GameInfo> {
    GameId::ALL.iter().map(|game| game.info())
}

/// A rule is stored as its game's id and its own, since the games share some rule ids. The game is
/// null for [`PINNED_LEADER`].
impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = games().find(|info| info.rules.contains(self));
        (game.map(|info| info.id), self.id).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (game, id) = <(Option<String>, String)>::deserialize(deserializer)?;
        let rule = match game {
            Some(game) => games()
                .find(|info| info.id == game)
                .and_then(|info| info.rule(&id)),
            None => (id == PINNED_LEADER.id).then_some(&PINNED_LEADER),
        };
        rule.ok_or_else(|| D::Error::custom("unknown rule"))
    }
}

/// A scenario is stored as the text of its file.
impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_yaml().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = Document::from_text(Path::new(""), String::deserialize(deserializer)?);
        let loaded = document.and_then(scenario::from_document);
        Ok(loaded.map_err(D::Error::custom)?.scenario)
    }
}

/// Reads the ids and values of readings. The strings are leaked, which costs little: a submission has
/// only a few short words, and they are needed until the run ends.
pub fn readings<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(&'static str, &'static str)>, D::Error> {
    let pairs = Vec::<(String, String)>::deserialize(deserializer)?;
    let leak = |(id, value): (String, String)| (&*id.leak(), &*value.leak());
    Ok(pairs.into_iter().map(leak).collect())
}

#[cfg(test)]
mod tests {
    use super::{PINNED_LEADER, Rule, games};

    #[test]
    fn every_rule_that_a_fault_can_name_is_read_back() {
        for rule in games().flat_map(|info| info.rules).chain([&PINNED_LEADER]) {
            let stored = serde_json::to_string(rule).unwrap();
            assert_eq!(serde_json::from_str::<&Rule>(&stored).unwrap(), rule);
        }
    }
}
