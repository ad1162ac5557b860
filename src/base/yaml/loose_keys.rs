//! Lets the keys of a struct be typed loosely: `Max-Tokens` is read as `max_tokens`.
//!
//! serde has no hook for this, so each object that stands between the file and the struct is
//! wrapped: the deserializer, the struct's visitor, and the map that the visitor reads.

use std::fmt;

use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use crate::base::text::{is_same_word, quoted, unknown};

/// A struct whose keys may come in any letter case, with spaces or hyphens for underscores. An
/// unknown or repeated key is an error.
#[derive(Debug, Default)]
pub struct LooseKeys<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for LooseKeys<T> {
    fn deserialize<D: Deserializer<'de>>(inner: D) -> Result<Self, D::Error> {
        T::deserialize(LooseDeserializer { inner }).map(Self)
    }
}

struct LooseDeserializer<D> {
    inner: D,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for LooseDeserializer<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.inner.deserialize_map(LooseVisitor {
            inner: visitor,
            fields,
        })
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct LooseVisitor<V> {
    inner: V,
    fields: &'static [&'static str],
}

impl<'de, V: Visitor<'de>> Visitor<'de> for LooseVisitor<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "keys and values, such as `{}: ...`", self.fields[0])
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        let keys = KeyMatcher {
            fields: self.fields,
            seen: Vec::new(),
        };
        self.inner.visit_map(LooseMap { inner: map, keys })
    }
}

struct LooseMap<A> {
    inner: A,
    keys: KeyMatcher,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for LooseMap<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.inner.next_key_seed(&mut self.keys)? {
            Some(field) => seed.deserialize(field.into_deserializer()).map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.inner.next_value_seed(seed)
    }
}

/// Reads a key as it was typed, and gives the name of the field that it means.
struct KeyMatcher {
    fields: &'static [&'static str],
    seen: Vec<&'static str>,
}

impl<'de> DeserializeSeed<'de> for &mut KeyMatcher {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for &mut KeyMatcher {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<Self::Value, E> {
        let fields = || self.fields.iter().copied();
        let field = fields()
            .find(|&field| field == typed)
            .or_else(|| fields().find(|field| is_same_word(field, typed)))
            .ok_or_else(|| E::custom(unknown("key", typed, fields())))?;
        if self.seen.contains(&field) {
            return Err(E::custom(format!("the key {} is repeated", quoted(typed))));
        }
        self.seen.push(field);
        Ok(field)
    }
}
