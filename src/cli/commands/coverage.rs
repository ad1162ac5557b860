//! `replay coverage` lists the scenarios that exercise each rule and each value of a reading.

use std::fmt::Write;
use std::io::IsTerminal;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::base::error::Error;
use crate::base::output::{self, BAD, STRONG};
use crate::base::text::{join, path_text, plural};
use crate::cli::flags::format::Format;
use crate::cli::flags::game::chosen_or_all;
use crate::cli::print;
use crate::cli::status::ExitStatus;
use crate::games::GameId;
use crate::scenario::command::path_argument;
use crate::scenario::coverage::CoverageItem;
use crate::scenario::driver;
use crate::scenario::snapshot::suite::{ScenarioSuite, SuiteCase};

/// Almost every scenario exercises the common rules, so a terminal shows only this many for each.
const SCENARIOS_NAMED_AT_A_TERMINAL: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Look at these scenario files, or folders of them [default: scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Exit with status 1 if there is a rule, or a value of a reading, that no scenario exercises
    #[arg(long)]
    strict: bool,
    /// List only this game's rules and readings
    #[arg(long, ignore_case = true)]
    game: Option<GameId>,
    /// Name every scenario; without this, a terminal shows only three for each rule
    #[arg(long, short)]
    verbose: bool,
    /// Print the results as text or as one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitStatus, Error> {
    let suite = ScenarioSuite::find(&args.paths, None)?;
    for warning in suite.warnings() {
        output::warn(&warning);
    }
    let cases = &suite.cases;
    let games = chosen_or_all(args.game);
    let mut items: Vec<CoverageItem> = games.into_iter().flat_map(CoverageItem::all).collect();

    let mut worst = ExitStatus::Success;
    for (case_index, case) in cases.iter().enumerate() {
        let status = count_if_passing(case_index, case, &mut items).unwrap_or_else(|error| {
            output::report(&error);
            ExitStatus::BadInput
        });
        if status != ExitStatus::Success && case.unreadable.is_none() {
            let path = path_argument(&case.path);
            output::note(&format!("  not counted; reproduce: replay show {path}"));
        }
        worst = worst.max(status);
    }
    if cases.iter().all(|case| case.unreadable.is_some()) {
        return Ok(worst);
    }

    let most_named = if args.verbose || !std::io::stdout().is_terminal() {
        usize::MAX
    } else {
        SCENARIOS_NAMED_AT_A_TERMINAL
    };
    match args.format {
        Format::Text => output::print(&as_text(&items, cases, most_named)),
        Format::Json => output::print_json(&as_json(&items, cases)),
    }
    if args.strict && !items.iter().all(CoverageItem::is_covered) {
        worst = worst.max(ExitStatus::Failed);
    }
    Ok(worst)
}

/// Plays a scenario, and adds it to the items that it exercises. A scenario that fails proves
/// nothing, so it covers nothing.
fn count_if_passing(
    case_index: usize,
    case: &SuiteCase,
    items: &mut [CoverageItem],
) -> Result<ExitStatus, Error> {
    let loaded = case.load()?;
    let run = driver::run(&loaded.scenario, &mut ());
    loaded.check_halt(&run)?;
    let status = print::unmet_expectations(&case.path, &loaded.unmet(&run));
    if status == ExitStatus::Success {
        for item in items {
            item.count(case_index, &loaded.scenario, &run);
        }
    }
    Ok(status)
}

fn is_rule(item: &CoverageItem) -> bool {
    item.value.is_none()
}

fn as_text(items: &[CoverageItem], cases: &[SuiteCase], most_named: usize) -> String {
    let mut text = String::new();
    for items_of_game in items.chunk_by(|a, b| a.game == b.game) {
        let title = items_of_game[0].game.info().title;
        let _ = writeln!(text, "{STRONG}{title}{STRONG:#}");
        for item in items_of_game {
            let count = item.scenarios().count();
            let list = scenario_list(item, cases, most_named);
            let _ = writeln!(text, "  {:<28} {count:>4}  {list}", item.name());
        }
        text.push('\n');
    }
    let (rules, readings): (Vec<_>, Vec<_>) = items.iter().partition(|item| is_rule(item));
    let _ = writeln!(
        text,
        "Covered: {} and {}.",
        share_covered(&rules, "rule"),
        share_covered(&readings, "reading value")
    );
    text
}

fn scenario_list(item: &CoverageItem, cases: &[SuiteCase], most_named: usize) -> String {
    let count = item.scenarios().count();
    if count == 0 {
        return format!("{BAD}uncovered{BAD:#}");
    }
    let paths = item.scenarios().map(|index| path_text(&cases[index].path));
    let named = join(paths.take(most_named), ", ");
    if count > most_named {
        format!("{named} and {} more", count - most_named)
    } else {
        named
    }
}

/// Gives a phrase such as "5 of 39 rules".
fn share_covered(items: &[&CoverageItem], noun: &str) -> String {
    let covered = items.iter().filter(|item| item.is_covered()).count();
    format!("{covered} of {}", plural(items.len(), noun))
}

fn as_json(items: &[CoverageItem], cases: &[SuiteCase]) -> Value {
    let list = |is_wanted: fn(&CoverageItem) -> bool| -> Value {
        let wanted = items.iter().filter(|item| is_wanted(item));
        wanted.map(|item| item_as_json(item, cases)).collect()
    };
    json!({
        "rules": list(is_rule),
        "readings": list(|item| !is_rule(item)),
        "uncovered": list(|item| !item.is_covered()),
    })
}

fn item_as_json(item: &CoverageItem, cases: &[SuiteCase]) -> Value {
    let mut object = json!({"game": item.game.info().id, "id": item.id});
    if let Some(value) = item.value {
        object["value"] = value.into();
    }
    object["scenarios"] = item
        .scenarios()
        .map(|index| cases[index].path.to_string_lossy())
        .collect();
    object
}
