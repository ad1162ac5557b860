//! Forgiving shapes for serde. Unlike untagged enums, they keep an error at its place.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use crate::base::text::{quoted, squeeze, unknown};

/// A struct whose keys may come in any letter case, with spaces or hyphens for underscores.
#[derive(Debug, Default)]
pub struct Loose<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(Loose(deserializer)).map(Self)
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Loose<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let seen = Vec::new();
        self.0.deserialize_map(Keyed(visitor, Keys { known, seen }))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct Keys {
    known: &'static [&'static str],
    seen: Vec<&'static str>,
}

/// A struct's visitor, or the map that it reads, with the keys put right on the way.
struct Keyed<T>(T, Keys);

impl<'de, V: Visitor<'de>> Visitor<'de> for Keyed<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "keys and values, such as `{}: ...`", self.1.known[0])
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Keyed(map, self.1))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Keyed<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let key = self.0.next_key_seed(&mut self.1)?;
        key.map(|key| seed.deserialize(key.into_deserializer()))
            .transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Keys {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for &mut Keys {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Self::Value, E> {
        let known = || self.known.iter().copied();
        let key = known()
            .find(|&key| key == word)
            .or_else(|| known().find(|key| squeeze(key) == squeeze(word)))
            .ok_or_else(|| E::custom(unknown("key", word, known())))?;
        if self.seen.contains(&key) {
            return Err(E::custom(format!("the key {} is repeated", quoted(word))));
        }
        self.seen.push(key);
        Ok(key)
    }
}

/// A whole number, with or without quotes.
#[derive(Debug, Clone, Copy)]
pub struct Whole(pub u32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self(0))
    }
}

impl Visitor<'_> for Whole {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        let digits = text.trim().strip_suffix(".0").unwrap_or(text.trim());
        (digits.parse().map(Self))
            .map_err(|_| E::custom(format!("expected a whole number, not {}", quoted(text))))
    }
}

/// A map in the order written, with its keys as text.
#[derive(Debug)]
pub struct Entries<T>(pub Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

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
    /// The items, if the key is there. One value is a list of one.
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
