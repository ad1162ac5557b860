//! A simulation's totals, drawn for a terminal.

use super::command;
use super::simulate::{Rate, Simulation, Totals};
use crate::base::output::STRONG;
use crate::base::text::capitalised;
use crate::games::Names;
use crate::scenario::driver::MOST_TURNS;

const BAR_WIDTH: usize = 28;
const MOST_BINS: usize = 24;

pub fn draw(simulation: &Simulation, totals: &Totals) -> String {
    let info = simulation.game.info();
    let games = totals.games();
    let settings = command::settings(info, &simulation.setup);
    let mut lines = vec![format!(
        "{}: {} computer players, seeds 0 to {}, {}",
        info.title,
        totals.wins.len(),
        simulation.seeds.end(),
        if settings.is_empty() {
            "default readings".to_owned()
        } else {
            settings.join(", ")
        }
    )];
    let mut section = |title: String, rows: Vec<String>| {
        lines.push(format!("\n{STRONG}{title}{STRONG:#}"));
        lines.extend(rows);
    };
    section(
        format!("Wins (games: {games}), with 95% confidence intervals"),
        wins(simulation, totals),
    );
    let mean = totals.turns() as f64 / games as f64;
    section(
        format!(
            "{}s a game (mean {mean:.2}, longest {}, {} in all)",
            capitalised(info.turn),
            totals.lengths.len() - 1,
            totals.turns()
        ),
        histogram(totals),
    );
    if simulation.count_rules {
        section(
            "Rules: the games that exercise each, and the events that do".to_owned(),
            rules(simulation, totals),
        );
    }
    if let Some(seed) = totals.first_unfinished {
        lines.push(format!(
            "\nGames cut off after {MOST_TURNS} {}s: {}. The first: {}",
            info.turn,
            totals.unfinished,
            command::seed(simulation.game, &simulation.setup, seed, &[])
        ));
    }
    lines.join("\n") + "\n"
}

fn wins(simulation: &Simulation, totals: &Totals) -> Vec<String> {
    let names = Names::numbered(totals.wins.len()).0.into_iter();
    let cthulhu =
        (simulation.setup.house.max_tokens).map(|_| ("Cthulhu".to_owned(), totals.no_winner));
    let rows: Vec<_> = names.zip(totals.wins.clone()).chain(cthulhu).collect();
    let games = totals.games();
    bars(&rows, games, |row| {
        let Rate { low, high, .. } = Rate::of(rows[row].1, games);
        format!("  {:>6.2}% to {:>6.2}%", 100.0 * low, 100.0 * high)
    })
}

/// Bins of equal width, and one more for the longest thousandth of the games.
fn histogram(totals: &Totals) -> Vec<String> {
    let (lengths, games) = (&totals.lengths, totals.games());
    let shortest = totals.by_length().next().map_or(0, |(turns, _)| turns);
    let mut beyond = games;
    let tail = lengths.iter().position(|&count| {
        beyond -= count;
        beyond <= games / 1000
    });
    let span = tail.unwrap_or(shortest) - shortest + 1;
    let width = span.div_ceil(MOST_BINS);
    let mut rows = Vec::new();
    let mut from = shortest;
    for bin in lengths[shortest..].chunks(width).take(span.div_ceil(width)) {
        let label = match width {
            1 => from.to_string(),
            _ => format!("{from}-{}", from + width - 1),
        };
        rows.push((label, bin.iter().sum()));
        from += width;
    }
    if from < lengths.len() {
        rows.push((format!("{from}+"), lengths[from..].iter().sum()));
    }
    bars(&rows, games, |_| String::new())
}

fn rules(simulation: &Simulation, totals: &Totals) -> Vec<String> {
    let rules = simulation.game.info().played_rules().zip(&totals.rules);
    let rows: Vec<_> = (rules.map(|(rule, count)| (rule.id.to_owned(), count.games))).collect();
    let most = totals.rules.iter().map(|count| count.times).max();
    let width = most.unwrap_or(0).to_string().len();
    bars(&rows, totals.games(), |row| {
        format!("  {:>width$}", totals.rules[row].times)
    })
}

/// A line a row: its label, its count, that as a share of `games`, its `detail` and a bar.
fn bars(rows: &[(String, u64)], games: u64, detail: impl Fn(usize) -> String) -> Vec<String> {
    let most = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    let label_width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let count_width = most.to_string().len();
    let line = |(row, (label, count)): (usize, &(String, u64))| {
        let share = 100.0 * *count as f64 / games as f64;
        let (detail, bar) = (detail(row), bar(*count as f64 / most as f64));
        let line =
            format!("  {label:label_width$}  {count:>count_width$}  {share:>6.2}%{detail}  {bar}");
        line.trim_end().to_owned()
    };
    rows.iter().enumerate().map(line).collect()
}

/// Rounds up, so that a rare case still shows.
fn bar(share: f64) -> String {
    let eighths = (share * (8 * BAR_WIDTH) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
