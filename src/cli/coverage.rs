//! `replay coverage`.

use std::fmt::Write;
use std::io::IsTerminal;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Format, Status, show};
use crate::base::error::Error;
use crate::base::output::{self, BAD, STRONG};
use crate::base::text::{join, path_text, plural};
use crate::games::GameId;
use crate::scenario::coverage::Item;
use crate::scenario::driver;
use crate::scenario::report::checks::argument;
use crate::scenario::snapshot::suite::{Case, Suite};

/// How many scenarios a line names on a terminal, without `--verbose`.
const FEW: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or folders of them [default: scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail, with status 1, if any rule or reading is uncovered
    #[arg(long)]
    strict: bool,
    /// Leave out the other games
    #[arg(long, ignore_case = true)]
    game: Option<GameId>,
    /// Name every scenario on a terminal too, not the first three
    #[arg(long, short)]
    verbose: bool,
    /// Print text or one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let suite = Suite::find(&args.paths, None)?;
    suite.warnings().for_each(|warning| output::warn(&warning));
    let cases = suite.cases;
    let games = GameId::ALL
        .iter()
        .filter(|&&game| args.game.is_none_or(|it| it == game));
    let mut items: Vec<Item> = games.copied().flat_map(Item::all).collect();
    let mut status = Status::Fine;
    for (number, case) in cases.iter().enumerate() {
        let verdict = count(number, case, &mut items).unwrap_or_else(|error| {
            output::report(&error);
            Status::BadInput
        });
        if verdict != Status::Fine && case.unreadable.is_none() {
            let path = argument(&case.path);
            output::note(&format!("  not counted; reproduce: replay show {path}"));
        }
        status = status.max(verdict);
    }
    if cases.iter().all(|case| case.unreadable.is_some()) {
        return Ok(status);
    }
    let verbose = args.verbose || !std::io::stdout().is_terminal();
    match args.format {
        Format::Text => output::print(&text(&items, &cases, verbose)),
        Format::Json => output::print_json(&object(&items, &cases)),
    }
    if args.strict && !items.iter().all(Item::is_covered) {
        status = status.max(Status::Failed);
    }
    Ok(status)
}

/// A scenario that fails proves nothing, and covers nothing.
fn count(number: usize, case: &Case, items: &mut [Item]) -> Result<Status, Error> {
    let loaded = case.load()?;
    let run = driver::run(&loaded.scenario, &mut ());
    let status = show::judge(&case.path, &loaded, &run)?;
    if status == Status::Fine {
        for item in items {
            item.count(number, &loaded.scenario, &run);
        }
    }
    Ok(status)
}

fn text(items: &[Item], cases: &[Case], verbose: bool) -> String {
    let mut text = String::new();
    for game in items.chunk_by(|a, b| a.game == b.game) {
        let _ = writeln!(text, "{STRONG}{}{STRONG:#}", game[0].game.info().title);
        for item in game {
            let count = item.scenarios().count();
            let shown = if verbose { count } else { FEW };
            let paths = item.scenarios().take(shown);
            let mut list = join(paths.map(|number| path_text(&cases[number].path)), ", ");
            if count == 0 {
                list = format!("{BAD}uncovered{BAD:#}");
            } else if count > shown {
                let _ = write!(list, " and {} more", count - shown);
            }
            let _ = writeln!(text, "  {:<28} {count:>4}  {list}", item.name());
        }
        text.push('\n');
    }
    let share = |readings: bool, noun| {
        let kind = || items.iter().filter(|item| item.value.is_some() == readings);
        let covered = kind().filter(|item| item.is_covered()).count();
        format!("{covered} of {}", plural(kind().count(), noun))
    };
    let (rules, readings) = (share(false, "rule"), share(true, "reading value"));
    format!("{text}Covered: {rules} and {readings}.\n")
}

fn object(items: &[Item], cases: &[Case]) -> Value {
    let entry = |item: &Item| {
        let paths = item
            .scenarios()
            .map(|number| cases[number].path.to_string_lossy());
        let mut entry = json!({"game": item.game.info().id, "id": item.id});
        if let Some(value) = item.value {
            entry["value"] = value.into();
        }
        entry["scenarios"] = paths.collect();
        entry
    };
    let list =
        |wanted: fn(&&Item) -> bool| items.iter().filter(wanted).map(entry).collect::<Value>();
    json!({
        "rules": list(|item| item.value.is_none()),
        "readings": list(|item| item.value.is_some()),
        "uncovered": list(|item| !item.is_covered()),
    })
}
