//! How the parts of findings that are not plain data are stored. All else is derived.

use std::path::Path;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::yaml::Document;
use crate::games::{GameId, Rule};
use crate::scenario::{self, Scenario};

/// As its game and its id, since the games share some ids.
impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut games = GameId::ALL.iter().map(|game| game.info());
        let game = games.find(|info| info.rules.contains(self));
        (game.map(|info| info.id), self.id).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (game, id) = <(String, String)>::deserialize(deserializer)?;
        let mut games = GameId::ALL.iter().map(|game| game.info());
        let rule = games
            .find(|info| info.id == game)
            .and_then(|info| info.rule(&id));
        rule.ok_or_else(|| D::Error::custom("unknown rule"))
    }
}

/// As the text of its file.
impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_yaml().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = Document::from_text(Path::new(""), String::deserialize(deserializer)?);
        let loaded = document.and_then(scenario::check);
        Ok(loaded.map_err(D::Error::custom)?.scenario)
    }
}

/// A submission has a few short words, and they are needed until the run ends.
pub fn readings<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(&'static str, &'static str)>, D::Error> {
    let pairs = Vec::<(String, String)>::deserialize(deserializer)?;
    let lasting = |(id, value): (String, String)| (&*id.leak(), &*value.leak());
    Ok(pairs.into_iter().map(lasting).collect())
}
