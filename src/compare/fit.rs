//! Decides whether a program can play a scenario at all, and under which readings.
//!
//! In `compare/`, `named` is always the readings that the scenario's file gives, even if only as
//! their defaults. The program has to share those. For all others, the engine follows the program.

use super::adapt::AdaptTurns;
use super::comparison::{ComparisonEnd, Wrong};
use super::learned::LearnedProgram;
use crate::base::text::{capitalised, join, plural};
use crate::drive::evidence::Evidence;
use crate::games::turn::{MOST_SEATS, totals};
use crate::games::{Reading, Readings, SETUP, Setup, Tags};
use crate::judge::findings::{Mode, Problem};
use crate::judge::lines::named_in;
use crate::scenario::Scenario;

impl<G: AdaptTurns> LearnedProgram<'_, G> {
    /// The scenario under the program's readings, or else why it gets no further than the start.
    pub fn fit(&self, original: &Scenario, named: Tags) -> Result<Scenario, ComparisonEnd> {
        if original.expect.refused.is_some() {
            return Err(ComparisonEnd::skipped(
                "it is about an illegal answer, and only `replay grade` gives a program those",
            ));
        }
        self.check_it_runs()?;
        self.check_it_seats(original.setup.tokens.len())?;
        let mut scenario = original.clone();
        scenario.setup.readings = self.own_readings(original.setup.readings, named)?;
        self.check_its_deal(&scenario.setup)?;
        Ok(scenario)
    }

    /// Why the game is skipped if it leaves its course: the scenario names a reading, and the exam
    /// did not show which way the program reads it. `None` if there is no such reading.
    pub fn doubt_about_readings(&self, scenario: &Scenario, named: Tags) -> Option<String> {
        let is_in_doubt =
            |reading: &Reading| named.contains(reading.tag) && self.own_value(reading).is_none();
        let index = G::INFO.readings.iter().position(is_in_doubt)?;
        let reading = &G::INFO.readings[index];
        let wanted = value_id(reading, scenario.setup.readings.0[index]);
        Some(format!(
            "replay could not tell whether the program shares the scenario's reading of the rules. \
             {} The scenario's answer: {}",
            reading.question,
            describe_value(reading, wanted)
        ))
    }

    fn check_it_runs(&self) -> Result<(), ComparisonEnd> {
        let findings = self.findings();
        let has_played = findings.cases > 0;
        let broken_rules = findings.faults.iter().map(|fault| fault.rule.tag).collect();
        if !has_played && let Some(end) = self.blocking_fault(broken_rules, 0) {
            return Err(end);
        }
        let Some(problem) = &findings.problem else {
            return Ok(());
        };
        // A problem is either the program's own, such as a crash, or one of replay's with it.
        if problem.is_own() && (self.judged.starts.is_empty() || !has_played) {
            return Err(self.failure_to_start(problem));
        }
        if !problem.is_own() && findings.faults.is_empty() {
            return Err(ComparisonEnd::skipped(
                problem.message.trim_end_matches('.'),
            ));
        }
        Ok(())
    }

    fn failure_to_start(&self, problem: &Problem) -> ComparisonEnd {
        ComparisonEnd::Wrong(Box::new(Wrong {
            turn: 0,
            evidence: Evidence {
                case: "The game starts.".to_owned(),
                expected: "it can be played".to_owned(),
                actual: problem.message.clone(),
                output: problem.output.clone(),
            },
            rules: Vec::new(),
            lines: named_in(&problem.output, self.judged.player.sources()),
        }))
    }

    fn check_it_seats(&self, players: usize) -> Result<(), ComparisonEnd> {
        let starts = self.judged.starts.iter();
        let table_sizes: Vec<usize> = starts.map(|start| start.totals.len()).collect();
        // A protocol program that is asked about several tables has to take any.
        let takes_any_table = self.findings().mode == Some(Mode::Protocol) && table_sizes.len() > 1;
        if table_sizes.contains(&players) || (takes_any_table && players <= MOST_SEATS) {
            return Ok(());
        }
        Err(ComparisonEnd::Skipped(format!(
            "it has {}, and the program seats {}",
            plural(players, "player"),
            join(table_sizes, ", ")
        )))
    }

    /// The scenario's readings, with the program's value for each one that the exam showed.
    fn own_readings(&self, mut readings: Readings, named: Tags) -> Result<Readings, ComparisonEnd> {
        for (index, reading) in G::INFO.readings.iter().enumerate() {
            let Some(own) = self.own_value(reading) else {
                continue;
            };
            let wanted = value_id(reading, readings.0[index]);
            if named.contains(reading.tag) && own != wanted {
                return Err(ComparisonEnd::Skipped(other_reading(reading, wanted, own)));
            }
            readings.0[index] = self.judged.readings.0[index];
        }
        Ok(readings)
    }

    /// A scenario that starts from the deal needs a program that deals the same.
    fn check_its_deal(&self, setup: &Setup) -> Result<(), ComparisonEnd> {
        let mut starts = self.judged.starts.iter();
        let Some(start) = starts.find(|start| start.totals.len() == setup.tokens.len()) else {
            return Ok(());
        };
        if !setup.is_as_dealt() || start.totals == totals(&setup.tokens) {
            return Ok(());
        }
        Err(self.blocking_fault(SETUP, 0).unwrap_or_else(|| {
            ComparisonEnd::Skipped(format!(
                "{}s start at {} in the scenario, and at {} in the program",
                G::INFO.token,
                join(&setup.tokens, " "),
                join(&start.totals, " ")
            ))
        }))
    }
}

fn value_id(reading: &Reading, index: u8) -> &'static str {
    let (id, _) = reading.values[usize::from(index)];
    id
}

fn other_reading(reading: &Reading, wanted: &str, own: &str) -> String {
    format!(
        "the program follows another reading of the rules. {} The scenario's answer: {}. \
         The program's answer: {}",
        reading.question,
        describe_value(reading, wanted),
        describe_value(reading, own)
    )
}

/// "They pay what they hold (short_pay=capped)".
fn describe_value(reading: &Reading, value: &str) -> String {
    match reading.values.iter().find(|(id, _)| *id == value) {
        Some((_, meaning)) => format!("{} ({}={value})", capitalised(meaning), reading.id),
        None => "It has a way of its own".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;

    #[test]
    fn a_reading_is_given_in_plain_words_beside_its_id() {
        let mut readings = GameId::Zanzibar.info().readings.iter();
        let short_pay = readings.find(|reading| reading.id == "short_pay").unwrap();
        let reason = other_reading(short_pay, "full", "capped");
        assert!(reason.contains("What if a player holds less than is due?"));
        assert!(reason.contains("still gets the whole sum (short_pay=full)"));
        assert!(reason.ends_with("They pay what they hold (short_pay=capped)"));
    }
}
