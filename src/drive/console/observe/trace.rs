//! Every variable of a program, at each of a number of moments.

use std::collections::HashMap;
use std::ops::Range;

/// The values under one key, a row for each moment. `None` is one at which it was not in reach.
pub struct Column {
    pub key: String,
    pub values: Vec<Option<i64>>,
    /// For a path, the column of the pin on what it led to in the first row.
    pub pin: Option<usize>,
    pub is_pin: bool,
}

#[derive(Default)]
pub struct Trace {
    /// In the order of the first listing, where the outermost variables come first.
    pub columns: Vec<Column>,
    /// The rows of each game.
    pub games: Vec<Range<usize>>,
    /// For each row, what was printed since the one before.
    pub printed: Vec<String>,
    /// For each row, whether every variable was listed. The others repeat the row before.
    pub is_whole: Vec<bool>,
    places: HashMap<String, usize>,
}

/// One variable of a listing.
pub struct Entry<'a> {
    pub path: &'a str,
    pub pin: Option<&'a str>,
    pub value: i64,
}

pub fn entries(listing: &str) -> impl Iterator<Item = Entry<'_>> {
    listing.split(' ').filter_map(|entry| {
        let (keys, value) = entry.rsplit_once('=')?;
        let split = keys.split_once(',');
        Some(Entry {
            path: split.map_or(keys, |(path, _)| path),
            pin: split.map(|(_, pin)| pin),
            value: value.parse().ok()?,
        })
    })
}

impl Trace {
    pub fn rows(&self) -> usize {
        self.games.last().map_or(0, |game| game.end)
    }

    pub fn start_game(&mut self) {
        self.games.push(self.rows()..self.rows());
    }

    pub fn add(&mut self, listing: &str, printed: &str) {
        let row = self.add_row(printed, true);
        for entry in entries(listing) {
            let pin = entry.pin.map(|pin| self.set(pin, true, row, entry.value));
            let path = self.set(entry.path, false, row, entry.value);
            if row == 0 {
                self.columns[path].pin = pin;
            }
        }
    }

    /// Adds a row for a moment at which only some paths were seen, if any of them has changed.
    pub fn add_changes(&mut self, paths: &[String], values: &[Option<i64>], printed: &str) -> bool {
        let seen = paths.iter().zip(values);
        let seen = seen.filter_map(|(path, value)| Some((*self.places.get(path)?, (*value)?)));
        let is_new = |&(place, value): &(usize, i64)| {
            self.columns[place].values.last() != Some(&Some(value))
        };
        let changes: Vec<(usize, i64)> = seen.filter(is_new).collect();
        if changes.is_empty() {
            return false;
        }
        let row = self.add_row(printed, false);
        for (place, value) in changes {
            for place in [Some(place), self.columns[place].pin].into_iter().flatten() {
                self.columns[place].values[row] = Some(value);
            }
        }
        true
    }

    fn add_row(&mut self, printed: &str, is_whole: bool) -> usize {
        let row = self.rows();
        self.games.last_mut().expect("a game is started first").end += 1;
        self.printed.push(printed.to_owned());
        self.is_whole.push(is_whole);
        for column in &mut self.columns {
            let last = column.values.last().copied().flatten();
            column.values.push(last.filter(|_| !is_whole));
        }
        row
    }

    fn set(&mut self, key: &str, is_pin: bool, row: usize, value: i64) -> usize {
        let place = self.places.get(key).copied().unwrap_or_else(|| {
            self.columns.push(Column {
                key: key.to_owned(),
                values: vec![None; row + 1],
                pin: None,
                is_pin,
            });
            self.places.insert(key.to_owned(), self.columns.len() - 1);
            self.columns.len() - 1
        });
        self.columns[place].values[row] = Some(value);
        place
    }

    /// The rows that have a next one in the same game.
    pub fn steps(&self) -> impl Iterator<Item = usize> + Clone {
        let games = self.games.iter();
        games.flat_map(|game| game.start..game.end.saturating_sub(1))
    }
}
