//! A scenario as it is typed. Values stay text until the game says what they mean, so that YAML
//! does not turn the name `no` or `007` into something else.

use serde::Deserialize;

use crate::base::yaml::{Entries, Loose, OneOrList};

pub type Words = OneOrList<String>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct File {
    pub game: Option<String>,
    pub about: Option<String>,
    pub seed: Option<String>,
    pub players: Words,
    pub humans: Words,
    pub tokens: Words,
    pub first: Option<String>,
    pub rules: Option<Entries<Words>>,
    pub dice: OneOrList<Words>,
    pub decisions: Words,
    pub stop_after: Option<String>,
    pub unfinished: Option<String>,
    pub expect: Option<Loose<ExpectFile>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExpectFile {
    pub tokens: Words,
    pub cthulhu: Words,
    pub winner: Words,
    pub next: Words,
    pub rules: Words,
    pub refused: Words,
}
