//! `replay rules`.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{Format, Status};
use crate::games::{GameId, GameInfo, Tags};
use crate::output::{self, STRONG};

#[derive(clap::Args)]
pub struct Args {
    /// [default: every game]
    #[arg(ignore_case = true)]
    game: Option<GameId>,
    /// Print text or one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Status {
    let games = GameId::ALL
        .iter()
        .filter(|&&game| args.game.is_none_or(|it| it == game));
    let games = games.map(|game| game.info());
    match args.format {
        Format::Text => output::print(&crate::text::join(games.map(text), "\n")),
        Format::Json => output::print_json(&json!({"games": games.map(object).collect::<Value>()})),
    }
    Status::Fine
}

fn text(info: &GameInfo) -> String {
    let mut text = format!("{STRONG}{} ({}): rules{STRONG:#}\n", info.title, info.id);
    for rule in info.rules {
        let source = if rule.tag == Tags::NONE {
            " (Checked in Python source.)"
        } else {
            ""
        };
        let _ = writeln!(text, "  {:<20} {}{source}", rule.id, rule.text);
    }
    let _ = writeln!(text, "\n{STRONG}{}: readings{STRONG:#}", info.title);
    for reading in info.readings {
        let _ = writeln!(text, "  {:<20} {}", reading.id, reading.question);
        for (place, (value, meaning)) in reading.values.iter().enumerate() {
            let default = if place == 0 { " (default)" } else { "" };
            let _ = writeln!(text, "    {value:<18} {meaning}{default}");
        }
    }
    if let Some(most) = info.house.max_tokens {
        let about = format!(
            "A setting, not a reading: the {}s in all (default {most}).",
            info.token
        );
        let _ = writeln!(text, "  {:<20} {about}", "max_tokens");
    }
    text
}

fn object(info: &GameInfo) -> Value {
    let rules = (info.rules.iter())
        .map(|rule| json!({"id": rule.id, "text": rule.text, "exercised": rule.exercised}));
    let readings = info.readings.iter().map(|reading| {
        let values = reading.values.iter();
        let values = values.map(|(id, meaning)| json!({"id": id, "meaning": meaning}));
        json!({
            "id": reading.id, "question": reading.question, "default": reading.values[0].0,
            "values": values.collect::<Value>(),
        })
    });
    json!({
        "game": info.id, "title": info.title,
        "rules": rules.collect::<Value>(), "readings": readings.collect::<Value>(),
    })
}
