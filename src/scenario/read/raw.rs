//! A scenario as it is typed. Values stay text until the game says what they mean, so that YAML
//! does not turn the name `no` or `007` into something else.

use serde::Deserialize;

use crate::base::yaml::{Entries, LooseKeys, OneOrList};

/// The value of a key that takes a list, where a list of one needs no brackets.
pub type RawList = OneOrList<String>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawScenario {
    pub game: Option<String>,
    pub about: Option<String>,
    pub seed: Option<String>,
    pub players: RawList,
    pub humans: RawList,
    pub tokens: RawList,
    pub first: Option<String>,
    pub rules: Option<Entries<RawList>>,
    pub dice: OneOrList<RawList>,
    pub decisions: RawList,
    pub stop_after: Option<String>,
    pub unfinished: Option<String>,
    pub expect: Option<LooseKeys<RawExpect>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawExpect {
    pub tokens: RawList,
    pub cthulhu: RawList,
    pub winner: RawList,
    pub next: RawList,
    pub rules: RawList,
    pub refused: RawList,
}
