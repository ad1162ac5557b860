//! Cells that need the lines above them: rows under a header, and empty bars.

use super::{Above, Cell, Line, PADDING, Shape, UNITS};
use crate::grade::console::reading::labels::{Label, is_drawn};
use crate::grade::console::reading::words::Token;

/// A label with no bar after it, next to labels with bars, holds nothing.
pub(super) fn add_empty_bars(
    line: &Line,
    above: &mut Above,
    bare: &mut Vec<Cell>,
    cells: &mut Vec<Cell>,
    first_new: usize,
) {
    let shapes = cells[first_new..].iter().flat_map(|cell| &cell.shapes);
    let bars: Vec<char> = shapes
        .filter_map(|shape| {
            if let Shape::Bar(mark) = shape {
                Some(*mark)
            } else {
                None
            }
        })
        .collect();
    let only_a_label = !line.mentions.is_empty()
        && line.free_tokens().all(|token| {
            token.mark().is_some()
                || is_drawn(token)
                || token.is_one_of(PADDING)
                || token.is_one_of(UNITS)
        });
    if !only_a_label {
        bare.clear();
        above.bars.clear();
        return;
    }
    let fresh: Vec<char> = bars
        .iter()
        .copied()
        .filter(|mark| !above.bars.contains(mark))
        .collect();
    let empty = |cell: &Cell, marks: &[char]| Cell {
        shapes: marks.iter().copied().map(Shape::Bar).collect(),
        ..cell.clone()
    };
    cells.extend(
        bare.iter()
            .filter(|_| !fresh.is_empty())
            .map(|cell| empty(cell, &fresh)),
    );
    let own = Cell {
        at: line.at,
        labels: line.labels(&line.mentions),
        value: 0,
        shapes: Vec::new(),
    };
    let lacking: Vec<char> = above
        .bars
        .iter()
        .copied()
        .filter(|mark| !bars.contains(mark))
        .collect();
    cells.extend((!lacking.is_empty()).then(|| empty(&own, &lacking)));
    above.bars.extend(fresh);
    bare.push(own);
}

impl Line<'_> {
    pub(super) fn remember_header(&self, above: &mut Above) {
        if self
            .free_tokens()
            .all(|token| token.mark().is_some() || token.is_one_of(PADDING))
            && self.mentions.len() <= 2
        {
            above.owner = Some((self.labels(&self.mentions), 0));
        }
        let heads_a_table = |token: &Token| {
            token.mark().is_some_and(|mark| !".!?".contains(mark))
                || token.is_one_of("cthulhu pool player players name names you ai cpu")
        };
        if !self.free_tokens().all(heads_a_table) {
            return;
        }
        let mut columns: Vec<(usize, Option<(Label, String)>)> = self
            .mentions
            .iter()
            .map(|mention| {
                (
                    mention.tokens.start,
                    self.labels(std::slice::from_ref(mention)).pop(),
                )
            })
            .collect();
        columns.extend(
            (0..self.tokens.len())
                .filter(|&at| self.tokens[at].is_one_of("cthulhu pool"))
                .map(|at| (at, None)),
        );
        columns.sort_by_key(|column| column.0);
        columns.retain(|(at, _)| *at == 0 || !self.tokens[at - 1].is_mark("("));
        if columns.len() > 1 {
            above.columns = (columns.into_iter().map(|column| column.1).collect(), 0);
        }
    }

    /// A row of numbers, under a header of labels or by seat; or a table's row that starts with a seat.
    pub(super) fn read_unlabelled(&self, lead: String, above: &mut Above, cells: &mut Vec<Cell>) {
        let value = |at: usize| {
            self.value(at)
                .or(self.tokens[at].is_one_of("mad insane").then_some(0))
        };
        let values: Vec<(usize, i32)> = (0..self.tokens.len())
            .filter_map(|at| Some((at, value(at)?)))
            .collect();
        if let Some((labels, age)) = &mut above.owner
            && *age < 2
        {
            *age += 1;
            self.read_span(0..self.tokens.len(), labels, "", cells);
        }
        if values.len() < 2 || values.len() > 8 {
            return;
        }
        if lead.is_empty()
            || self.tokens[values[0].0 - values[0].0.min(1)]
                .word()
                .is_none()
        {
            let (at, seat) = values[0];
            if self.tokens[..at].iter().all(|token| token.mark().is_some())
                && (0..=6).contains(&seat)
                && values.len() <= 3
            {
                let label = (Label::Numbered("player".to_owned(), seat), seat.to_string());
                let first_new = cells.len();
                self.read_span(at + 1..self.tokens.len(), &[label], &above.heading, cells);
                for shape in cells[first_new..]
                    .iter_mut()
                    .flat_map(|cell| &mut cell.shapes)
                    .filter(|shape| **shape != Shape::Mad)
                {
                    *shape = Shape::BySeatNumber(Box::new(shape.clone()));
                }
            }
        }
        let (columns, age) = &above.columns;
        let headed = *age <= 3 && columns.len() == values.len();
        let pool = (0..self.tokens.len())
            .find(|&at| self.tokens[at].is_one_of("cthulhu pool"))
            .filter(|&at| at > values[0].0);
        for (place, &(at, value)) in values
            .iter()
            .enumerate()
            .filter(|(_, (at, _))| pool.is_none_or(|pool| *at < pool))
        {
            let label = if headed {
                columns[place].clone()
            } else {
                Some((Label::Place(place), (place + 1).to_string()))
            };
            let shapes = vec![Shape::Row {
                length: values.len(),
                lead: lead.clone(),
            }];
            cells.extend(label.map(|label| Cell {
                at: self.at + self.tokens[at].start,
                labels: vec![label],
                value,
                shapes,
            }));
        }
    }
}
