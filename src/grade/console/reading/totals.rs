//! Learns which numbers in a program's output are the players' totals, from how they behave over
//! some games, and then reads them.

use std::collections::BTreeMap;

use regex::Regex;

use super::cells::{self, Cell, Shape};
use super::labels::{self, GIVEN_NAMES, Label};
use super::roster::{Player, Roster};
use super::series::{
    Series, behaves_like_totals, drop_strangers, lags_behind, largest_step, starts_as_usual, steps,
};
use super::words::{self, Kind};
use crate::games::{GameId, Seat};
use crate::grade::profile::Profile;

/// A total as the program showed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shown {
    pub at: usize,
    pub seat: Seat,
    pub value: i32,
}

pub struct Reader {
    pub roster: Roster,
    /// The shapes in which each seat's total comes.
    shapes: Vec<Vec<Shape>>,
    pattern: Option<Regex>,
    counts_madness: bool,
}

fn find_cells(text: &str, names: &[Vec<Kind>], pattern: Option<&Regex>) -> Vec<Cell> {
    let Some(pattern) = pattern else {
        return cells::cells(text, names);
    };
    let mut found = Vec::new();
    for captures in pattern.captures_iter(text) {
        let mut add = |label: (Label, String), total: regex::Match| {
            let tokens = words::tokens(total.as_str());
            let is_bar = tokens.iter().all(|token| token.mark().is_some());
            let value = tokens
                .iter()
                .find_map(words::Token::count)
                .unwrap_or(if is_bar { tokens.len() as i32 } else { 0 });
            found.push(Cell {
                at: total.start(),
                labels: vec![label],
                value,
                shapes: vec![Shape::Profiled],
            });
        };
        if let (Some(player), Some(total)) = (captures.name("player"), captures.name("total")) {
            let text = player.as_str().trim();
            let mention = labels::mentions(&words::tokens(text), names)
                .pop()
                .map(|mention| mention.label);
            let number = text
                .parse()
                .ok()
                .map(|number| Label::Numbered("player".to_owned(), number));
            add(
                (
                    mention
                        .or(number)
                        .unwrap_or_else(|| Label::Named(text.to_lowercase())),
                    text.to_owned(),
                ),
                total,
            );
        } else {
            for (place, total) in captures.iter().skip(1).flatten().enumerate() {
                add((Label::Place(place), (place + 1).to_string()), total);
            }
        }
    }
    found
}

impl Reader {
    pub fn learn(game: GameId, outputs: &[&str], profile: &Profile) -> Option<Self> {
        let listed = profile.players.iter().map(String::as_str);
        let known: Vec<&str> = if profile.players.is_empty() {
            GIVEN_NAMES.to_vec()
        } else {
            listed.collect()
        };
        let names: Vec<Vec<Kind>> = known
            .iter()
            .map(|name| {
                words::tokens(name)
                    .into_iter()
                    .map(|token| token.kind)
                    .collect()
            })
            .collect();
        let games: Vec<Vec<Cell>> = outputs
            .iter()
            .map(|text| find_cells(text, &names, profile.totals.as_ref()))
            .collect();

        let mut by_shape: BTreeMap<&Shape, Series> = BTreeMap::new();
        for (game, cell) in games
            .iter()
            .enumerate()
            .flat_map(|(game, cells)| cells.iter().map(move |cell| (game, cell)))
        {
            for shape in cell.shapes.iter().filter(|&shape| *shape != Shape::Mad) {
                by_shape
                    .entry(shape)
                    .or_default()
                    .entry(&cell.labels[0].0)
                    .or_default()
                    .entry(game)
                    .or_default()
                    .push(cell);
            }
        }
        let size =
            |series: &BTreeMap<usize, Vec<&Cell>>| series.values().map(Vec::len).sum::<usize>();
        for series in by_shape.values_mut() {
            let most = series.values().map(size).max().unwrap_or(0);
            series.retain(|_, own| size(own) * 8 >= most);
            drop_strangers(game, series);
        }
        by_shape.retain(|shape, series| {
            **shape == Shape::Profiled || behaves_like_totals(game, series)
        });

        let stale: Vec<&Shape> = by_shape
            .iter()
            .filter(|(_, old)| by_shape.values().any(|new| lags_behind(old, new)))
            .map(|(shape, _)| *shape)
            .collect();
        by_shape.retain(|shape, _| !stale.contains(shape));

        let merit = |shape: &Shape, series: &Series| {
            let fewest = series.values().map(size).min().unwrap_or(0);
            let seats = match series.len() {
                5 if game == GameId::Cthulhu => 4,
                6.. if game == GameId::Cthulhu => 2,
                seats => seats,
            };
            (
                seats > 1 && starts_as_usual(game, series),
                seats,
                !matches!(shape, Shape::Bar(_)),
                steps(series).all(|step| step.abs() <= largest_step(game, series)),
                fewest,
                std::cmp::Reverse((*shape).clone()),
            )
        };
        let mut ranked: Vec<(&Shape, Series)> = by_shape.into_iter().collect();
        ranked.sort_by_cached_key(|(shape, series)| std::cmp::Reverse(merit(shape, series)));
        let mut seats: Vec<(&Shape, &Label, Vec<&Cell>)> = Vec::new();
        for (place, (shape, series)) in ranked.iter().enumerate() {
            for (&label, own) in series {
                let cells: Vec<&Cell> = own.values().flatten().copied().collect();
                let is_new = !seats
                    .iter()
                    .any(|(_, _, known)| known[0].labels.iter().any(|(known, _)| known == label));
                // "You have 3" may be worded unlike the others' totals.
                let lacks_one = seats.len() < game.info().default_players
                    || *label == Label::You && seats.iter().all(|seat| seat.1.is_machine());
                if place == 0 || is_new && lacks_one && !matches!(label, Label::Place(_)) {
                    seats.push((shape, label, cells));
                }
            }
        }
        if game == GameId::Cthulhu && seats.len() == 5 {
            // The pool, by whatever name, is the one that does not start like the rest.
            let start = |place: &usize| seats[*place].2[0].value;
            let oddness = |place: &usize| {
                (0..5)
                    .map(|other| start(place).abs_diff(start(&other)))
                    .sum::<u32>()
            };
            let pool = (0..5).max_by_key(oddness).filter(|pool| oddness(pool) > 0);
            pool.map(|pool| seats.remove(pool));
        }
        if !(2..=6).contains(&seats.len()) {
            return None;
        }
        order(&mut seats, game, !profile.players.is_empty());
        let players: Vec<Player> = seats.iter().map(|(_, _, cells)| player(cells)).collect();
        let from_zero = outputs
            .iter()
            .flat_map(|text| text.lines().take(200))
            .any(|line| {
                labels::mentions(&words::tokens(line), &names)
                    .iter()
                    .any(|mention| mention.label == Label::Numbered("player".to_owned(), 0))
            });
        let human = if game == GameId::Cthulhu {
            Some(0)
        } else {
            only_human(&players, outputs)
        };
        let mut reader = Self {
            roster: Roster {
                players,
                names,
                human,
                first_number: i32::from(!from_zero),
            },
            shapes: seats.iter().map(|seat| vec![seat.0.clone()]).collect(),
            pattern: profile.totals.clone(),
            counts_madness: game == GameId::Cthulhu,
        };
        reader.add_agreeing_shapes(&ranked, &games);
        Some(reader)
    }

    /// Takes in other shapes that always give the total last shown: a program may show its final
    /// standings, or the human's own total, in another way.
    fn add_agreeing_shapes(&mut self, ranked: &[(&Shape, Series)], games: &[Vec<Cell>]) {
        let shown: Vec<Vec<Shown>> = games.iter().map(|cells| self.shown(cells)).collect();
        let others = ranked.iter().skip(1).map(|(shape, _)| *shape);
        for shape in
            others.filter(|shape| matches!(shape, Shape::Worded { .. } | Shape::Row { .. }))
        {
            let mut agreements = Vec::new();
            for (cells, shown) in games.iter().zip(&shown) {
                for cell in cells.iter().filter(|cell| cell.shapes.contains(shape)) {
                    let Some(seat) = self.roster.seat(&cell.labels[0].0) else {
                        continue;
                    };
                    let last = shown
                        .iter()
                        .rfind(|shown| shown.seat == seat && shown.at <= cell.at);
                    agreements.extend(last.map(|last| last.value == cell.value));
                }
            }
            if agreements.len() >= 8 && !agreements.contains(&false) {
                self.shapes
                    .iter_mut()
                    .for_each(|shapes| shapes.push(shape.clone()));
            }
        }
    }

    pub fn read(&self, text: &str) -> Vec<Shown> {
        self.shown(&find_cells(text, &self.roster.names, self.pattern.as_ref()))
    }

    fn shown(&self, cells: &[Cell]) -> Vec<Shown> {
        let read = |cell: &Cell| {
            let exactly = cell
                .labels
                .iter()
                .find_map(|(label, _)| self.roster.seat_exactly(label));
            let seat = exactly.or_else(|| self.roster.seat(&cell.labels[0].0))?;
            // A seat's own shape was tried only beside its own label. The others were tried beside all.
            let shapes = &self.shapes[seat][usize::from(exactly.is_none())..];
            let fits = |shape: &Shape| {
                shapes.contains(shape) || *shape == Shape::Mad && self.counts_madness
            };
            cell.shapes.iter().any(fits).then_some(Shown {
                at: cell.at,
                seat,
                value: cell.value,
            })
        };
        cells.iter().filter_map(read).collect()
    }
}

/// Numbered players sit by number, and others as they are first listed. In Cthulhu Dice the
/// human comes first.
fn order(seats: &mut [(&Shape, &Label, Vec<&Cell>)], game: GameId, listed: bool) {
    let family = |label: &Label| {
        if let Label::Numbered(family, _) = label {
            Some(family.clone())
        } else {
            None
        }
    };
    let one_family = seats
        .iter()
        .all(|seat| family(seat.1).is_some() && family(seat.1) == family(seats[0].1));
    if one_family || listed {
        return seats.sort_by_key(|seat| seat.1);
    }
    seats.sort_by_key(|seat| seat.2[0].at);
    let is_human = |cells: &[&Cell]| {
        cells[0]
            .labels
            .iter()
            .any(|(label, _)| label.is_person() || matches!(label, Label::Given(0)))
    };
    if let Some(human) = seats
        .iter()
        .position(|seat| is_human(&seat.2))
        .filter(|_| game == GameId::Cthulhu)
    {
        seats.rotate_left(human);
    }
}

fn player(cells: &[&Cell]) -> Player {
    let (label, text) = cells[0].labels[0].clone();
    let always = |alias: &Label| {
        cells
            .iter()
            .filter(|cell| cell.labels.iter().any(|(other, _)| other == alias))
            .count()
            * 4
            > cells.len() * 3
    };
    let aliases = cells[0].labels[1..]
        .iter()
        .map(|(alias, _)| alias.clone())
        .filter(always)
        .collect();
    Player {
        label,
        text,
        aliases,
    }
}

/// Where several people share the keyboard, "you" is whoever's turn it is, and names no seat.
fn only_human(players: &[Player], outputs: &[&str]) -> Option<Seat> {
    let only = |wanted: &dyn Fn(&Player) -> bool| {
        let mut seats = (0..players.len()).filter(|&seat| wanted(&players[seat]));
        seats.next().filter(|_| seats.next().is_none())
    };
    let is_machine =
        |player: &Player| player.label.is_machine() || player.aliases.iter().any(Label::is_machine);
    let against_machine = || {
        outputs
            .iter()
            .any(|text| text.to_lowercase().contains("computer"))
    };
    only(&|player| player.label.is_person() || player.aliases.iter().any(Label::is_person))
        .or_else(|| only(&|player| !is_machine(player)))
        .or_else(|| only(&|player| matches!(player.label, Label::Given(_))))
        .or_else(|| (matches!(players[0].label, Label::Place(_)) && against_machine()).then_some(0))
}
