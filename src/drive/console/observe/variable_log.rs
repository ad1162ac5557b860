//! A table of every variable of a program, with a column for each variable and a row for each moment
//! at which the variables were listed.

use std::collections::HashMap;
use std::ops::Range;

use super::listing::variables_in;

/// The values under one key, which is a path or a pin.
pub struct VariableColumn {
    pub key: String,
    /// The value in each row, or `None` where the variable was out of reach.
    pub values: Vec<Option<i64>>,
    /// For a path, the column of the pin that it had in the first row.
    pub pin: Option<usize>,
    pub is_pin: bool,
}

#[derive(Default)]
pub struct VariableLog {
    /// In the order of the first listing, where the outermost variables come first.
    pub columns: Vec<VariableColumn>,
    /// The rows of each game.
    pub games: Vec<Range<usize>>,
    /// For each row, what was printed since the row before.
    pub printed: Vec<String>,
    /// For each row, whether every variable was listed. If not, the unlisted ones repeat the row before.
    pub is_full_listing: Vec<bool>,
    column_by_key: HashMap<String, usize>,
}

impl VariableLog {
    pub fn rows(&self) -> usize {
        self.games.last().map_or(0, |game| game.end)
    }

    /// The columns of the paths, without those of the pins.
    pub fn paths(&self) -> impl Iterator<Item = &VariableColumn> {
        self.columns.iter().filter(|column| !column.is_pin)
    }

    /// A step leads from one row to the next in the same game. This gives the first row of each step.
    pub fn steps(&self) -> impl Iterator<Item = usize> + Clone {
        let games = self.games.iter();
        games.flat_map(|game| game.start..game.end.saturating_sub(1))
    }

    pub fn start_game(&mut self) {
        self.games.push(self.rows()..self.rows());
    }

    /// Adds a row for a listing of every variable.
    pub fn add_listing(&mut self, listing: &str, printed: &str) {
        let row = self.add_row(printed);
        self.is_full_listing.push(true);
        for column in &mut self.columns {
            column.values.push(None);
        }
        for variable in variables_in(listing) {
            let pin = variable.pin.map(|pin| self.set(pin, row, variable.value));
            if let Some(pin) = pin {
                self.columns[pin].is_pin = true;
            }
            let path = self.set(variable.path, row, variable.value);
            if row == 0 {
                self.columns[path].pin = pin;
            }
        }
    }

    /// Adds a row for a moment at which only these paths were read. Returns false, and adds nothing,
    /// if none of them has changed.
    pub fn add_changes(&mut self, paths: &[String], values: &[Option<i64>], printed: &str) -> bool {
        let mut changes = Vec::new();
        for (path, &value) in paths.iter().zip(values) {
            if let Some(&column) = self.column_by_key.get(path)
                && value.is_some()
                && self.columns[column].values.last() != Some(&value)
            {
                changes.push((column, value));
            }
        }
        if changes.is_empty() {
            return false;
        }

        let row = self.add_row(printed);
        self.is_full_listing.push(false);
        for column in &mut self.columns {
            let unchanged = column.values.last().copied().flatten();
            column.values.push(unchanged);
        }
        for (column, value) in changes {
            self.columns[column].values[row] = value;
            if let Some(pin) = self.columns[column].pin {
                self.columns[pin].values[row] = value;
            }
        }
        true
    }

    /// Counts a new row, and returns its index. The caller extends the columns.
    fn add_row(&mut self, printed: &str) -> usize {
        let row = self.rows();
        self.games.last_mut().expect("a game is started first").end += 1;
        self.printed.push(printed.to_owned());
        row
    }

    /// Stores a value in the last `row`, and returns the index of its column, which may be new.
    fn set(&mut self, key: &str, row: usize, value: i64) -> usize {
        let known = self.column_by_key.get(key).copied();
        let column = known.unwrap_or(self.columns.len());
        if known.is_none() {
            self.column_by_key.insert(key.to_owned(), column);
            self.columns.push(VariableColumn {
                key: key.to_owned(),
                values: vec![None; row + 1],
                pin: None,
                is_pin: false,
            });
        }
        self.columns[column].values[row] = Some(value);
        column
    }
}

#[cfg(test)]
impl VariableLog {
    /// One game. Each row is a listing, and what was printed before it.
    pub fn of_one_game(rows: &[(&str, &str)]) -> Self {
        let mut log = Self::default();
        log.start_game();
        for (listing, printed) in rows {
            log.add_listing(listing, printed);
        }
        log
    }
}
