//! `replay rules`.

use std::fmt::Write;

use serde_json::{Value, json};

use super::table::Table;
use super::{Format, Status};
use crate::base::error::Error;
use crate::base::output::{self, STRONG};
use crate::base::text::{capitalised, join};
use crate::games::{GameId, GameInfo, Rule, SETUP, Setup, Tags};

#[derive(clap::Args)]
#[command(mut_arg("players", |arg| arg.requires("game")))]
#[command(mut_arg("readings", |arg| arg.requires("game")))]
pub struct Args {
    /// [default: every game]
    #[arg(ignore_case = true)]
    game: Option<GameId>,
    #[command(flatten)]
    table: Table,
    /// Print text or one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let games = GameId::ALL
        .iter()
        .filter(|&&game| args.game.is_none_or(|it| it == game));
    let games = games.map(|&game| Ok((game.info(), args.table.setup(game)?)));
    let games: Vec<_> = games.collect::<Result<_, Error>>()?;
    match args.format {
        Format::Text => {
            let texts = games.iter().map(|(info, setup)| text(info, setup));
            output::print(&join(texts, "\n"));
        }
        Format::Json => {
            let objects = games.iter().map(|(info, setup)| object(info, setup));
            output::print_json(&json!({"games": objects.collect::<Value>()}));
        }
    }
    Ok(Status::Fine)
}

fn stated(rule: &Rule, info: &GameInfo, setup: &Setup) -> String {
    rule.text_for(info, setup.house, setup.tokens.len())
}

fn text(info: &GameInfo, setup: &Setup) -> String {
    let mut text = format!("{STRONG}{} ({}): rules{STRONG:#}\n", info.title, info.id);
    for rule in info.rules {
        let source = if rule.tag == Tags::NONE {
            " (Checked in Python source.)"
        } else {
            ""
        };
        let _ = writeln!(
            text,
            "  {:<20} {}{source}",
            rule.id,
            stated(rule, info, setup)
        );
    }
    let _ = writeln!(text, "\n{STRONG}{}: readings{STRONG:#}", info.title);
    for reading in info.readings {
        let _ = writeln!(text, "  {:<20} {}", reading.id, reading.question);
        for (place, (value, meaning)) in reading.values.iter().enumerate() {
            let default = if place == 0 { " (default)" } else { "" };
            let _ = writeln!(text, "    {value:<18} {meaning}{default}");
        }
    }
    let _ = writeln!(text, "\n{STRONG}{}: settings{STRONG:#}", info.title);
    for &setting in info.settings {
        let (id, meaning) = (setting.id(), capitalised(&setting.meaning(info)));
        let [value, usual] =
            [setup.house, info.house].map(|it| setting.text(&it.numbers(info, setting)));
        let default = if value == usual {
            "default".to_owned()
        } else {
            format!("default {usual}")
        };
        let each = if setting.is_list() { "each " } else { "" };
        let (least, most) = setting.range().into_inner();
        let values = match setting.words() {
            [] => format!("{each}from {least} to {most}"),
            words => words.join(" or "),
        };
        let _ = writeln!(text, "  {id:<20} {meaning}: {values}.");
        let _ = writeln!(text, "    {value:<18} ({default})");
    }
    text
}

fn object(info: &GameInfo, setup: &Setup) -> Value {
    let rules = info.rules.iter().map(|rule| {
        let exercised = match rule.tag {
            SETUP => format!(
                "A start with {} each.",
                info.count(setup.house.starting_tokens)
            ),
            _ => rule.exercised.to_owned(),
        };
        json!({"id": rule.id, "text": stated(rule, info, setup), "exercised": exercised})
    });
    let readings = info.readings.iter().map(|reading| {
        let values = reading.values.iter();
        let values = values.map(|(id, meaning)| json!({"id": id, "meaning": meaning}));
        json!({
            "id": reading.id, "question": reading.question, "default": reading.values[0].0,
            "values": values.collect::<Value>(),
        })
    });
    let mut object = json!({
        "game": info.id, "title": info.title,
        "rules": rules.collect::<Value>(), "readings": readings.collect::<Value>(),
    });
    for (setting, numbers) in setup.house.changed_numbers(info) {
        object[setting.id()] = setting.json(&numbers);
    }
    object
}
