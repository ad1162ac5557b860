//! Every variable of a program, at each of a number of stops.

use std::collections::HashMap;
use std::ops::Range;

/// The values under one key, a row for each stop. `None` is a stop at which it was not in reach.
pub struct Column {
    pub key: String,
    pub values: Vec<Option<i64>>,
    /// For a path, the column of the pin on what it led to at the first stop.
    pub pin: Option<usize>,
    pub is_pin: bool,
}

#[derive(Default)]
pub struct Trace {
    /// In the order of the first listing, where the outermost variables come first.
    pub columns: Vec<Column>,
    /// The rows of each game.
    pub games: Vec<Range<usize>>,
    places: HashMap<String, usize>,
}

/// Each variable of a listing: its path, its pin if it has one, and its value.
pub fn entries(listing: &str) -> impl Iterator<Item = (&str, Option<&str>, i64)> {
    listing.split(' ').filter_map(|entry| {
        let (keys, value) = entry.rsplit_once('=')?;
        let (path, pin) = keys
            .split_once(',')
            .map_or((keys, None), |(path, pin)| (path, Some(pin)));
        Some((path, pin, value.parse().ok()?))
    })
}

impl Trace {
    pub fn rows(&self) -> usize {
        self.games.last().map_or(0, |game| game.end)
    }

    pub fn start_game(&mut self) {
        self.games.push(self.rows()..self.rows());
    }

    pub fn add(&mut self, listing: &str) {
        let row = self.rows();
        self.games.last_mut().expect("a game is started first").end += 1;
        for column in &mut self.columns {
            column.values.push(None);
        }
        for (path, pin, value) in entries(listing) {
            let pin = pin.map(|pin| self.set(pin, true, row, value));
            let path = self.set(path, false, row, value);
            if row == 0 {
                self.columns[path].pin = pin;
            }
        }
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
        self.games
            .iter()
            .flat_map(|game| game.start..game.end.saturating_sub(1))
    }
}

/// The stretches over which a series stays the same.
pub fn runs<T: PartialEq>(series: &[T]) -> Vec<Range<usize>> {
    let mut start = 0;
    let stretch = |same: &[T]| {
        start += same.len();
        start - same.len()..start
    };
    series.chunk_by(|a, b| a == b).map(stretch).collect()
}

/// What comes most often, and of equals what comes first.
pub fn commonest<T: PartialEq + Clone>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let items: Vec<T> = items.into_iter().collect();
    let count = |item: &&T| items.iter().filter(|other| other == item).count();
    items.iter().rev().max_by_key(count).cloned()
}
