//! Values that may be typed in more than one way. Unlike serde's untagged enums, these keep the
//! position of an error.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::base::text::quoted;

/// A whole number, with or without quotes.
#[derive(Debug, Clone, Copy)]
pub struct WholeNumber(pub u32);

impl<'de> Deserialize<'de> for WholeNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(WholeNumberVisitor)
    }
}

struct WholeNumberVisitor;

impl Visitor<'_> for WholeNumberVisitor {
    type Value = WholeNumber;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<WholeNumber, E> {
        let digits = text.trim().strip_suffix(".0").unwrap_or(text.trim());
        match digits.parse() {
            Ok(number) => Ok(WholeNumber(number)),
            Err(_) => Err(E::custom(format!(
                "expected a whole number, not {}",
                quoted(text)
            ))),
        }
    }
}

/// A map in the order written, with its keys as text. An empty list passes for an empty map.
#[derive(Debug)]
pub struct Entries<T>(pub Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

/// An empty map is the visitor that fills itself.
impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("keys and values, as in `{key: value}`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        match list.next_element::<de::IgnoredAny>()? {
            None => Ok(self),
            Some(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &self)),
        }
    }
}

/// One value as text, or a list.
#[derive(Debug, Default)]
pub enum OneOrList<T> {
    #[default]
    Absent,
    /// The key is there, with nothing after it.
    Blank,
    One(String),
    List(Vec<T>),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OneOrListVisitor(PhantomData))
    }
}

struct OneOrListVisitor<T>(PhantomData<T>);

/// Writes the visitor's methods that turn a scalar of each type into text.
macro_rules! visit_as_text {
    ($($method:ident $type:ty),+) => {$(
        fn $method<E>(self, value: $type) -> Result<Self::Value, E> {
            Ok(OneOrList::One(value.to_string()))
        }
    )+};
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for OneOrListVisitor<T> {
    type Value = OneOrList<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value or a list")
    }

    visit_as_text!(visit_str &str, visit_bool bool, visit_u64 u64, visit_i64 i64,
        visit_u128 u128, visit_i128 i128, visit_f64 f64);

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(OneOrList::Blank)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(OneOrList::List(items))
    }
}

impl<T: From<String>> OneOrList<T> {
    /// The items, if the key is there. A single value makes a list with one item.
    pub fn into_list(self) -> Option<Vec<T>> {
        match self {
            Self::Absent => None,
            Self::Blank => Some(Vec::new()),
            Self::One(item) => Some(vec![item.into()]),
            Self::List(items) => Some(items),
        }
    }
}

impl<T> From<String> for OneOrList<T> {
    fn from(text: String) -> Self {
        Self::One(text)
    }
}
