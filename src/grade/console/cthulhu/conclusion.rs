//! What an exam's games add up to.

use super::exam::Exam;
use super::follow::{Followed, follow};
use super::script::Cue;
use crate::games::cthulhu::{INFO, rules};
use crate::games::{Readings, Tags};
use crate::grade::console::sitter;
use crate::grade::console::tape::End;
use crate::grade::findings::{Fault, Findings, Problem};
use crate::grade::judging::blame::{Blame, Blamed};
use crate::grade::judging::{self, Pinned, cthulhu as referee};

impl Exam<'_, '_> {
    /// The game that shows a mistake best.
    fn example(&self, blame: &Blame, blamed: &Blamed) -> Option<usize> {
        let games = self.best().1.iter().enumerate();
        let dice = |game: &Followed| {
            game.turns
                .iter()
                .map(|turn| turn.case.dice.len())
                .sum::<usize>()
        };
        let examples = games.filter_map(|(place, game)| {
            Some((
                blame.as_example(blamed, &game.failure.as_ref()?.trial)?,
                dice(game),
                place,
            ))
        });
        examples.min().map(|example| example.2)
    }

    /// The findings, with the game behind each fault.
    pub fn conclude(&self) -> (Findings, Vec<usize>) {
        let (blame, (readings, games)) = (self.blame(), self.best());
        let mut examples = Vec::new();
        let explain = |blamed: &Blamed| {
            let place = self
                .example(&blame, blamed)
                .expect("a blamed rule has a failed game");
            examples.push(place);
            let (turns, failure) = (
                &games[place].turns,
                games[place]
                    .failure
                    .as_ref()
                    .expect("the example is a failed game"),
            );
            let cases: Vec<_> = turns.iter().map(|turn| turn.case.clone()).collect();
            let story = cases
                .last()
                .map(|case| case.story(*readings))
                .unwrap_or_default();
            let fault = judging::fault(blamed, &cases, *readings);
            let victims = failure
                .victims
                .filter(|_| blamed.rule.intersects(rules::AI_TARGET | rules::AI_TIE));
            let attack = |victim: Option<usize>| {
                victim
                    .map(|seat| format!("Player {} is attacked; ", seat + 1))
                    .unwrap_or_default()
            };
            Fault {
                case: format!(
                    "Turn {} of the game below should go thus. {story}",
                    cases.len()
                ),
                expected: attack(victims.map(|victims| victims.0)) + &failure.expected,
                actual: attack(victims.map(|victims| victims.1)) + &failure.actual,
                output: self.records[place].tape.screen(0, failure.seen_by),
                scenario: fault
                    .scenario
                    .filter(|scenario| INFO.check_start(&scenario.setup).is_ok()),
                ..fault
            }
        };
        let mut findings = self.tally().conclude(&INFO, &blame, explain);
        findings.cases = games
            .iter()
            .map(|game| game.verified + usize::from(game.failure.is_some()))
            .sum();
        findings.readings = self.settled_readings();
        // A wrong choice of victim fits one way of breaking ties better than the other only by chance.
        let chooses_wrongly = blame.named().intersects(rules::AI_TARGET | rules::AI_TIE);
        findings
            .readings
            .retain(|(reading, _)| !(chooses_wrongly && *reading == "ai_tie"));
        (findings, examples)
    }

    /// The readings that had a say in some turn that was borne out.
    fn settled_readings(&self) -> Vec<(&'static str, &'static str)> {
        let (readings, games) = self.best();
        let verified = games.iter().flat_map(|game| &game.turns[..game.verified]);
        let met: Tags = verified
            .filter_map(|turn| turn.case.play(*readings))
            .map(|played| played.tags)
            .collect();
        readings
            .named(&INFO)
            .zip(INFO.readings)
            .filter(|(_, reading)| met.contains(reading.tag))
            .map(|(named, _)| named)
            .collect()
    }

    /// Whether any readings at all explain every game.
    pub fn passes_unpinned(&self) -> bool {
        let explains = |&readings: &Readings| {
            self.records
                .iter()
                .all(|record| follow(record, self.start, readings).failure.is_none())
        };
        referee::all_readings(Pinned::default())
            .iter()
            .any(explains)
    }

    /// A crash, hang or flood in a game that kept to the rules, if a second run confirms it.
    pub fn breakdown(&mut self) -> Result<Option<Problem>, Problem> {
        let broken = self
            .records
            .iter()
            .filter(|record| matches!(record.tape.end, End::Broke(_)));
        let Some(record) = broken.min_by_key(|record| record.tape.acts.len()) else {
            return Ok(None);
        };
        let confirmed = self.sitter.confirms(&record.tape, |_| ())?;
        let known_answers = record.eye_was_explicit
            || record
                .cues
                .last()
                .is_none_or(|cue| !matches!(cue.1, Cue::Choice(_)));
        Ok(sitter::breakdown(&record.tape, known_answers).filter(|_| confirmed))
    }
}
