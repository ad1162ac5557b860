//! A simulation's totals, drawn for a terminal.

use std::fmt::Write;

use super::simulate::Simulation;
use super::totals::{Rate, SimulationTotals};
use crate::base::output::STRONG;
use crate::base::text::capitalised;
use crate::games::Names;
use crate::scenario::command;
use crate::scenario::driver::MOST_TURNS;

/// In columns. It leaves room for a row's figures on a terminal of 80.
const LONGEST_BAR: usize = 28;
/// About a screenful of rows.
const MOST_BINS: usize = 24;
/// The longest game in this many goes in the last bin, so that a few long games do not widen all bins.
const GAMES_PER_OUTLIER: u64 = 1000;

/// One line of a chart.
struct ChartRow {
    label: String,
    games: u64,
    /// Further figures, to go before the bar.
    detail: String,
}

pub fn draw(simulation: &Simulation, totals: &SimulationTotals) -> String {
    let info = simulation.game.info();
    let games = totals.games();
    let mut text = title(simulation);

    let heading = format!("Wins (games: {games}), with 95% confidence intervals");
    text += &section(&heading, &win_rows(simulation, totals), games);

    let turns = totals.turns();
    let mean = turns as f64 / games as f64;
    let longest = totals.games_by_length.len() - 1;
    let heading = format!(
        "{}s a game (mean {mean:.2}, longest {longest}, {turns} in all)",
        capitalised(info.turn)
    );
    text += &section(&heading, &length_rows(totals), games);

    if simulation.count_rules {
        let heading = "Rules: the games that exercise each, and the events that do";
        text += &section(heading, &rule_rows(simulation, totals), games);
    }
    if let Some(seed) = totals.first_unfinished {
        let _ = writeln!(
            text,
            "\nGames cut off after {MOST_TURNS} {}s: {}. The first: {}",
            info.turn,
            totals.unfinished,
            command::seed(simulation.game, &simulation.setup, seed, &[])
        );
    }
    text
}

fn title(simulation: &Simulation) -> String {
    let info = simulation.game.info();
    let choices = command::unusual_choices(info, &simulation.setup);
    let choices = if choices.is_empty() {
        "default readings".to_owned()
    } else {
        choices.join(", ")
    };
    let players = simulation.setup.tokens.len();
    let last_seed = simulation.seeds.end();
    format!(
        "{}: {players} computer players, seeds 0 to {last_seed}, {choices}\n",
        info.title
    )
}

fn win_rows(simulation: &Simulation, totals: &SimulationTotals) -> Vec<ChartRow> {
    let all_games = totals.games();
    let row = |label: String, games: u64| {
        let Rate { low, high, .. } = Rate::of(games, all_games);
        let detail = format!("  {:>6.2}% to {:>6.2}%", 100.0 * low, 100.0 * high);
        ChartRow {
            label,
            games,
            detail,
        }
    };
    let Names(names) = Names::numbered(totals.wins.len());
    let mut rows = Vec::new();
    for (name, &wins) in names.into_iter().zip(&totals.wins) {
        rows.push(row(name, wins));
    }
    if simulation.setup.house.max_tokens.is_some() {
        rows.push(row("Cthulhu".to_owned(), totals.no_winner));
    }
    rows
}

/// Bins of equal width, and one more for the outliers.
fn length_rows(totals: &SimulationTotals) -> Vec<ChartRow> {
    let by_length = &totals.games_by_length;
    let row = |label: String, counts: &[u64]| ChartRow {
        label,
        games: counts.iter().sum(),
        detail: String::new(),
    };
    let shortest = totals.lengths().next().map_or(0, |(turns, _)| turns);
    let span = longest_without_outliers(totals).unwrap_or(shortest) - shortest + 1;
    let bin_width = span.div_ceil(MOST_BINS);
    let bin_count = span.div_ceil(bin_width);

    let mut rows = Vec::new();
    let mut from = shortest;
    for bin in by_length[shortest..].chunks(bin_width).take(bin_count) {
        let label = match bin_width {
            1 => from.to_string(),
            _ => format!("{from}-{}", from + bin_width - 1),
        };
        rows.push(row(label, bin));
        from += bin_width;
    }
    if from < by_length.len() {
        rows.push(row(format!("{from}+"), &by_length[from..]));
    }
    rows
}

fn longest_without_outliers(totals: &SimulationTotals) -> Option<usize> {
    let most_outliers = totals.games() / GAMES_PER_OUTLIER;
    let mut longer_games = totals.games();
    for (turns, games) in totals.lengths() {
        longer_games -= games;
        if longer_games <= most_outliers {
            return Some(turns);
        }
    }
    None
}

fn rule_rows(simulation: &Simulation, totals: &SimulationTotals) -> Vec<ChartRow> {
    let most_times = totals.rules.iter().map(|count| count.times).max();
    let width = most_times.unwrap_or(0).to_string().len();
    let rules = simulation.game.info().played_rules();
    let rows = rules.zip(&totals.rules).map(|(rule, count)| ChartRow {
        label: rule.id.to_owned(),
        games: count.games,
        detail: format!("  {:>width$}", count.times),
    });
    rows.collect()
}

/// A heading, and for each row its label, its games, their share of `all_games`, its detail and a bar.
fn section(heading: &str, rows: &[ChartRow], all_games: u64) -> String {
    let most_games = rows.iter().map(|row| row.games).max().unwrap_or(0).max(1);
    let label_width = rows.iter().map(|row| row.label.len()).max().unwrap_or(0);
    let games_width = most_games.to_string().len();
    let mut text = format!("\n{STRONG}{heading}{STRONG:#}\n");
    for ChartRow {
        label,
        games,
        detail,
    } in rows
    {
        let percent = 100.0 * *games as f64 / all_games as f64;
        let bar = bar(*games as f64 / most_games as f64);
        let line = format!(
            "  {label:label_width$}  {games:>games_width$}  {percent:>6.2}%{detail}  {bar}"
        );
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

/// Rounds up to an eighth of a column, so that a rare case still shows.
fn bar(share_of_longest: f64) -> String {
    let eighths = (share_of_longest * (8 * LONGEST_BAR) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
