//! Reads the kinds of value that several keys share, and puts each error at its line.

use super::raw::RawList;
use super::words::{self, meant_as_list};
use crate::base::error::Error;
use crate::base::text::{plural, quoted, whole_number};
use crate::base::yaml::{Document, OneOrList};
use crate::games::{GameInfo, Names, Seats};

/// In each method, `keys` is the way to the value from the top of the file, as in
/// `["expect", "tokens"]`. The result is `None` if the file does not have that key.
pub struct FieldReader<'a> {
    pub document: &'a Document,
    pub info: &'static GameInfo,
}

impl FieldReader<'_> {
    /// Reads a single word at the top of the file.
    pub fn optional<T>(
        &self,
        key: &str,
        word: Option<String>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Error> {
        let value = word.as_deref().map(read).transpose();
        value.map_err(|reason| self.document.error_at(&[key], reason))
    }

    /// Reads each item of a list.
    pub fn list<T>(
        &self,
        keys: &[&str],
        raw: RawList,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Option<Vec<T>>, Error> {
        let Some(words) = raw.into_list() else {
            return Ok(None);
        };
        let mut values = Vec::with_capacity(words.len());
        for (index, word) in words.iter().enumerate() {
            let value = read(word).map_err(|reason| self.error_at_item(keys, index, reason))?;
            values.push(value);
        }
        Ok(Some(values))
    }

    pub fn error_at_item(&self, keys: &[&str], index: usize, reason: String) -> Error {
        let index = index.to_string();
        self.document.error_at(&[keys, &[&index]].concat(), reason)
    }

    /// Reads a list of seat numbers or names.
    pub fn seats(
        &self,
        keys: &[&str],
        raw: RawList,
        names: &Names,
    ) -> Result<Option<Seats>, Error> {
        let mut seen = Vec::new();
        let seats = self.list(keys, raw, |word| {
            let seat = words::seat(names, word).map_err(|reason| {
                meant_as_list(word, |part| names.seat(part).is_some()).unwrap_or(reason)
            })?;
            if seen.contains(&seat) {
                return Err(format!("{} is listed twice", &names[seat]));
            }
            seen.push(seat);
            Ok(seat)
        })?;
        Ok(seats.map(Seats::from_iter))
    }

    /// Reads a list of how many tokens each seat holds.
    pub fn totals(&self, keys: &[&str], raw: RawList) -> Result<Option<Vec<u32>>, Error> {
        if let OneOrList::One(word) = &raw
            && let Some(total) = whole_number(word)
        {
            let word = quoted(word);
            let example = vec![total; self.info.default_players];
            let message = format!("`tokens` takes one total a seat, as in {example:?}, not {word}");
            return Err(self.document.error_at(keys, message));
        }
        self.list(keys, raw, |word| self.total(word))
    }

    fn total(&self, word: &str) -> Result<u32, String> {
        if let Some(total) = whole_number(word).and_then(|total| total.try_into().ok()) {
            return Ok(total);
        }
        match meant_as_list(word, |part| whole_number(part).is_some()) {
            Some(advice) => Err(advice),
            None => Err(format!(
                "no player can hold {} {}s",
                quoted(word),
                self.info.token
            )),
        }
    }

    pub fn check_one_total_each(
        &self,
        keys: &[&str],
        totals: &[u32],
        players: usize,
    ) -> Result<(), Error> {
        if totals.len() == players {
            return Ok(());
        }
        let given = plural(totals.len(), "total");
        let message = format!("`tokens` lists {given}, but there are {players} players");
        Err(self.document.error_at(keys, message))
    }
}
