//! A scenario that the teacher wrote, and that the rubric gives points for.

use std::path::{Component, Path, PathBuf};

use crate::base::error::Error;
use crate::base::text::{join, one_line};
use crate::compare::involves_any_rule;
use crate::games::turn::MOST_SEATS;
use crate::judge::assignment::Assignment;
use crate::judge::options::OwnScenario;
use crate::scenario::{self, Scenario, driver};

pub struct RubricScenario {
    /// Its path as the rubric has it.
    pub name: String,
    pub file: PathBuf,
    pub worth: f64,
    /// What the judge plays.
    pub own: OwnScenario,
}

impl RubricScenario {
    /// `error_in_rubric` makes an error that points at the line of the rubric that names the scenario.
    pub fn load(
        rubric_path: &Path,
        name: &str,
        worth: f64,
        assignment: &Assignment,
        error_in_rubric: impl Fn(String) -> Error,
    ) -> Result<Self, Error> {
        let rubric_folder = rubric_path.with_file_name("");
        let file = rubric_folder.join(name.trim().replace('\\', "/"));
        if !file.is_file() {
            return Err(error_in_rubric(format!(
                "there is no file {}; a scenario's path starts from the rubric's folder",
                file.display()
            )));
        }
        let loaded = scenario::load(&file)?.check_playable()?;
        check_can_be_passed(&loaded.scenario, assignment)
            .map_err(|why| error_in_rubric(format!("{name}: {why}")))?;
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

    /// Its path within a copy of the rubric's folder, such as a handout.
    pub fn packed_path(&self) -> Result<String, Error> {
        let path = self.name.replace('\\', "/");
        let mut parts = Vec::new();
        for component in Path::new(&path).components() {
            match component {
                Component::CurDir => {}
                Component::Normal(part) => parts.push(part.to_string_lossy()),
                _ => {
                    return Err(Error::new(format!(
                        "the rubric's scenario {} lies outside the rubric's folder, so it cannot \
                         be packed with it; move it there",
                        self.name
                    )));
                }
            }
        }
        Ok(parts.join("/"))
    }
}

/// Refuses a scenario that no program could pass while it follows the assignment.
fn check_can_be_passed(scenario: &Scenario, assignment: &Assignment) -> Result<(), String> {
    if scenario.game != assignment.game {
        return Err(format!(
            "it is a game of {}, but the rubric is for {}",
            scenario.game.info().title,
            assignment.info().title
        ));
    }
    check_settings(scenario, assignment)?;
    check_players(scenario, assignment)?;
    check_expectations(scenario, assignment)
}

fn check_settings(scenario: &Scenario, assignment: &Assignment) -> Result<(), String> {
    let house = assignment.homework.house;
    if scenario.setup.house == house {
        return Ok(());
    }
    let settings: Vec<String> = house
        .changed_numbers(assignment.info())
        .map(|(setting, numbers)| format!("{}: {}", setting.id(), setting.yaml(&numbers)))
        .collect();
    if settings.is_empty() {
        let why = "it changes settings that the rubric leaves as usual. Remove them from `rules:` \
                   in the scenario's file, or repeat them under `readings:` in the rubric";
        return Err(why.to_owned());
    }
    Err(format!(
        "a scenario does not inherit the rubric's settings, so it must repeat them and change no \
         others. Write `rules: {{{}}}` in the scenario's file",
        join(settings, ", ")
    ))
}

fn check_players(scenario: &Scenario, assignment: &Assignment) -> Result<(), String> {
    let players = scenario.setup.tokens.len();
    if let Some(wanted) = assignment.homework.players
        && wanted != players
    {
        return Err(format!(
            "it has {players} players, but the rubric has {wanted}. Write `players: {wanted}` in \
             the scenario's file"
        ));
    }
    if players > MOST_SEATS {
        return Err(format!(
            "it has {players} players, but programs are graded with at most {MOST_SEATS}"
        ));
    }
    Ok(())
}

fn check_expectations(scenario: &Scenario, assignment: &Assignment) -> Result<(), String> {
    if scenario.expect.refused.is_some() {
        let why = "it has `refused` under `expect`, which cannot be tested on a program";
        return Err(why.to_owned());
    }
    let players = scenario.setup.tokens.len();
    if let Some(tokens) = &scenario.expect.tokens
        && tokens.len() != players
    {
        return Err(format!(
            "it has {players} players, so `expect` needs {players} totals under `tokens`"
        ));
    }
    // A scenario may depart from the usual rules if it uses one that the teacher has skipped.
    let unmet = scenario.unmet(&driver::run(scenario, &mut ()));
    if let Some((_, message)) = unmet.first()
        && !involves_any_rule(scenario, assignment.homework.skipped)
    {
        return Err(format!(
            "the rules do not give what it expects ({message}). To change a rule, list that rule \
             under `skip`"
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::classroom::rubric::Rubric;
    use crate::games::GameId;

    #[test]
    fn the_error_gives_the_settings_that_a_scenario_must_repeat() {
        let folder = tempfile::tempdir().unwrap();
        let rubric = folder.path().join("rubric.yaml");
        let readings = "readings: {starting_tokens: 4, sides: [4, 4, 2, 1, 1]}";
        fs::write(&rubric, format!("{readings}\nscenarios: {{turn.yaml: 5}}")).unwrap();
        let load_with = |settings: &str| {
            let turn = "game: cthulhu\ndice: [yellow_sign, tentacle]\ndecisions: [attack 2]";
            let scenario = format!("{turn}\n{settings}");
            fs::write(folder.path().join("turn.yaml"), scenario).unwrap();
            Rubric::load(Some(&rubric), GameId::Cthulhu, |_| Ok(()))
        };

        let advice = "rules: {starting_tokens: 4, sides: [4, 4, 2, 1, 1]}";
        let error = load_with("").err().unwrap().to_string();
        assert!(error.contains("must repeat them"), "{error}");
        assert!(error.contains(advice), "{error}");
        assert!(load_with(advice).is_ok());
    }
}
