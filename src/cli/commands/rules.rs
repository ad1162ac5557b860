//! `replay rules` lists each game's rules, readings and settings.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::base::error::Error;
use crate::base::output::{self, STRONG};
use crate::base::text::capitalised;
use crate::cli::flags::format::Format;
use crate::cli::flags::game::chosen_or_all;
use crate::cli::flags::setup::SetupFlags;
use crate::cli::status::ExitStatus;
use crate::games::{GameId, GameInfo, Reading, Rule, SETUP, Setting, Setup, Tags};

/// The longest id has 19 letters.
const ID_WIDTH: usize = 20;
/// A reading's values are indented by two more spaces, and their meanings line up with the rules.
const VALUE_WIDTH: usize = ID_WIDTH - 2;

const PLAYERS_HELP: &str =
    "State the rules for this many players [default: 4 in Cthulhu Dice, 2 in Zanzibar]";

const ABOUT_READINGS: &str = "\
A reading is a question that the homework leaves open. A program may follow any one of the answers,
as long as it always follows the same one, unless the teacher requires one with --reading ID=VALUE.";

const ABOUT_SETTINGS: &str = "\
A setting is a part of the game that the teacher may change, with --reading ID=VALUE.";

/// Explains the words that the game's rules use.
fn introduction(game: GameId) -> &'static str {
    match game {
        GameId::Cthulhu => {
            "In each turn one player, the caster, attacks another, the victim, by rolling the die. The victim then\n\
             rolls too, which is the counterattack. A player who has tokens is sane, and one who has none is mad."
        }
        GameId::Zanzibar => {
            "In each round every player rolls three dice, starting with the leader. The roll that counts is the\n\
             player's hand. 4-5-6, three of a kind (a triple) and 1-2-3 are combinations; the rest are points hands."
        }
    }
}

#[derive(clap::Args)]
#[command(mut_arg("players", |arg| arg.requires("game").help(PLAYERS_HELP)))]
#[command(mut_arg("readings", |arg| arg.requires("game")))]
pub struct Args {
    /// List only this game [default: every game]
    #[arg(ignore_case = true)]
    game: Option<GameId>,
    #[command(flatten)]
    setup: SetupFlags,
    /// Print the list as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let mut listings = Vec::new();
    for game in chosen_or_all(args.game) {
        listings.push(RuleListing {
            game,
            info: game.info(),
            setup: args.setup.setup(game)?,
        });
    }
    match args.format {
        Format::Text => {
            let texts: Vec<String> = listings.iter().map(RuleListing::as_text).collect();
            output::print(&texts.join("\n"));
        }
        Format::Json => {
            let games: Value = listings.iter().map(RuleListing::as_json).collect();
            output::print_json(&json!({"games": games}));
        }
    }
    Ok(ExitStatus::Success)
}

/// One game, with the settings and the number of players for which its rules are stated.
struct RuleListing {
    game: GameId,
    info: &'static GameInfo,
    setup: Setup,
}

impl RuleListing {
    fn rule_text(&self, rule: &Rule) -> String {
        rule.text_for(self.info, self.setup.house, self.setup.tokens.len())
    }

    fn as_text(&self) -> String {
        let GameInfo { title, id, .. } = self.info;
        let mut text = String::new();
        let _ = writeln!(text, "{STRONG}{title} ({id}): rules{STRONG:#}");
        let _ = writeln!(text, "{}\n", introduction(self.game));
        for rule in self.info.rules {
            text += &self.rule_line(rule);
        }
        let _ = writeln!(text, "\n{STRONG}{title}: readings{STRONG:#}");
        let _ = writeln!(text, "{ABOUT_READINGS}\n");
        for reading in self.info.readings {
            text += &reading_lines(reading);
        }
        let _ = writeln!(text, "\n{STRONG}{title}: settings{STRONG:#}");
        let _ = writeln!(text, "{ABOUT_SETTINGS}\n");
        for &setting in self.info.settings {
            text += &self.setting_lines(setting);
        }
        text
    }

    fn rule_line(&self, rule: &Rule) -> String {
        let mut meaning = self.rule_text(rule);
        if rule.tag == Tags::NONE {
            meaning += " This is checked in the source code, and only in Python.";
        }
        format!("  {:<ID_WIDTH$} {meaning}\n", rule.id)
    }

    fn setting_lines(&self, setting: Setting) -> String {
        let info = self.info;
        let meaning = capitalised(&setting.meaning(info));
        let (least, most) = setting.range().into_inner();
        let allowed = match setting.words() {
            [] if setting.is_list() => {
                format!("It is a list of numbers, each from {least} to {most}.")
            }
            [] => format!("It is a number from {least} to {most}."),
            words => format!("It is `{}`.", words.join("` or `")),
        };
        let value = setting.text(&self.setup.house.numbers(info, setting));
        let default = setting.text(&info.house.numbers(info, setting));
        let current = if value == default {
            format!("The default is {default}.")
        } else {
            format!("It is set to {value}, and the default is {default}.")
        };
        let first_line = format!("  {:<ID_WIDTH$} {meaning}.", setting.id());
        let second_line = format!("  {:<ID_WIDTH$} {allowed} {current}", "");
        format!("{first_line}\n{second_line}\n")
    }

    fn as_json(&self) -> Value {
        let info = self.info;
        let rules = info.rules.iter().map(|rule| self.rule_as_json(rule));
        let readings = info.readings.iter().map(reading_as_json);
        let mut object = json!({
            "game": info.id,
            "title": info.title,
            "rules": rules.collect::<Value>(),
            "readings": readings.collect::<Value>(),
        });
        for (setting, numbers) in self.setup.house.changed_numbers(info) {
            object[setting.id()] = setting.json(&numbers);
        }
        object
    }

    fn rule_as_json(&self, rule: &Rule) -> Value {
        let exercised = if rule.tag == SETUP {
            let tokens = self.info.count(self.setup.house.starting_tokens);
            format!("A start with {tokens} each.")
        } else {
            rule.exercised.to_owned()
        };
        json!({"id": rule.id, "text": self.rule_text(rule), "exercised": exercised})
    }
}

fn reading_lines(reading: &Reading) -> String {
    let mut text = format!("  {:<ID_WIDTH$} {}\n", reading.id, reading.question);
    for (index, (value, meaning)) in reading.values.iter().enumerate() {
        let default = if index == 0 { " (default)" } else { "" };
        let _ = writeln!(text, "    {value:<VALUE_WIDTH$} {meaning}{default}");
    }
    text
}

fn reading_as_json(reading: &Reading) -> Value {
    let values: Vec<Value> = reading
        .values
        .iter()
        .map(|(id, meaning)| json!({"id": id, "meaning": meaning}))
        .collect();
    json!({
        "id": reading.id,
        "question": reading.question,
        "default": values[0]["id"],
        "values": values,
    })
}
