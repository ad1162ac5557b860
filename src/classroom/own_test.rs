//! A scenario that a rubric gives points for.

use std::path::{Component, Path, PathBuf};

use crate::base::error::Error;
use crate::base::text::{join, one_line};
use crate::compare::hangs_on;
use crate::games::turn::MOST_SEATS;
use crate::judge::assignment::Assignment;
use crate::judge::grading::OwnScenario;
use crate::scenario::{self, Scenario, driver};

pub struct Test {
    /// Its path as the rubric has it.
    pub name: String,
    pub file: PathBuf,
    pub worth: f64,
    pub own: OwnScenario,
}

impl Test {
    /// `in_rubric` makes an error that points at the rubric's line for it.
    pub fn load(
        rubric: &Path,
        name: &str,
        worth: f64,
        set: &Assignment,
        in_rubric: impl Fn(String) -> Error,
    ) -> Result<Self, Error> {
        let file = rubric
            .with_file_name("")
            .join(name.trim().replace('\\', "/"));
        if !file.is_file() {
            return Err(in_rubric(format!(
                "there is no file {}; a scenario's path starts from the rubric's folder",
                file.display()
            )));
        }
        let loaded = scenario::load(&file)?.sound()?;
        check(&loaded.scenario, set).map_err(|why| in_rubric(format!("{name}: {why}")))?;
        Ok(Self {
            name: one_line(name.trim()),
            file,
            worth,
            own: OwnScenario {
                scenario: loaded.scenario,
                named: loaded.named,
            },
        })
    }

    /// Its path within a copy of the rubric's folder.
    pub fn packed_path(&self) -> Result<String, Error> {
        let path = self.name.replace('\\', "/");
        let parts = Path::new(&path)
            .components()
            .filter(|part| *part != Component::CurDir);
        let names = parts.map(|part| {
            matches!(part, Component::Normal(_)).then(|| part.as_os_str().to_string_lossy())
        });
        names.collect::<Option<Vec<_>>>().map(|names| names.join("/")).ok_or_else(|| {
            Error::new(format!(
                "the rubric's scenario {} lies outside the rubric's folder, so it cannot be packed with it; move it there",
                self.name
            ))
        })
    }
}

/// Says why no program that follows the assignment could pass the scenario, if none could.
fn check(scenario: &Scenario, set: &Assignment) -> Result<(), String> {
    let info = set.info();
    let players = scenario.setup.tokens.len();
    if scenario.game != set.game {
        return Err(format!("it is a game of {}", scenario.game.info().title));
    } else if scenario.setup.house != set.homework.house {
        let settings = join(
            set.homework
                .house
                .changed(info)
                .map(|(id, value)| format!("{id}={value}")),
            ", ",
        );
        let settings = if settings.is_empty() {
            "the usual ones"
        } else {
            &settings
        };
        return Err(format!(
            "its settings under `rules:` must be the rubric's, which are {settings}"
        ));
    } else if players > MOST_SEATS || set.homework.players.is_some_and(|wanted| wanted != players) {
        return Err(format!("programs are not graded with {players} players"));
    } else if scenario.expect.refused.is_some() {
        return Err("a refusal cannot be put to a program".to_owned());
    } else if scenario
        .expect
        .tokens
        .as_ref()
        .is_some_and(|tokens| tokens.len() != players)
    {
        return Err(format!(
            "it expects totals for another number of players than {players}"
        ));
    }
    let unmet = scenario.unmet(&driver::run(scenario, &mut ()));
    match unmet
        .first()
        .filter(|_| !hangs_on(scenario, set.homework.skipped))
    {
        Some((_, message)) => Err(format!(
            "the rules do not give what it expects ({message}). To change a rule, list that rule under `skip`"
        )),
        None => Ok(()),
    }
}
