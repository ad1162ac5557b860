//! Has a console program take an exam: learns it, plays each table's plan, and gathers the results.

use super::console_player::{ConsolePlayer, TurnAddress};
use super::planned_games::PlannedGames;
use super::seeding::check_seeding;
use super::summary::ExamSummary;
use crate::drive::console::error::{DriveError, Remedy};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::console::profile::draft;
use crate::drive::exam::Exam;
use crate::drive::observation::{Basis, LearnedFact, Observation, ProgramNotes};
use crate::drive::player_traits::ExamTaker;
use crate::drive::playthrough::Demonstration;
use crate::drive::problem::{Problem, ProblemKind};
use crate::drive::turns::{ObservedTurn, ObservedTurns};
use crate::games::turn::{Case, Outcome};
use crate::runner::Program;

/// The usual plan at one table may take this many times the time limit. A slow program is then
/// judged on the turns that it got through, and does not hold up its class.
const TIME_LIMITS_PER_TABLE: u32 = 8;
/// The topics of learned facts, in the order in which a report tells them.
const TOPICS: [&str; 8] = [
    "answers", "totals", "dice", "faces", "rolls", "winner", "turns", "obstacle",
];
/// Facts on these topics hold for one exam only.
const TOPICS_OF_ONE_EXAM: [&str; 2] = ["turns", "winner"];

impl<T: ConsoleTable> ExamTaker<T::Game> for ConsolePlayer<'_, T> {
    fn take_exam<'e>(&mut self, exam: &'e Exam<T::Game>) -> Observation<'e, T::Game> {
        if !self.has_tried_learning {
            self.has_tried_learning = true;
            self.learn(exam);
        }
        self.exam_logs.clear();
        self.turn_addresses.clear();
        match self.play_each_table(exam) {
            Ok(notes) => Observation {
                turns: self.gather_turns(),
                notes,
            },
            Err(problem) => Observation {
                turns: ObservedTurns::Played(Vec::new()),
                notes: ProgramNotes {
                    problem: Some(problem),
                    ..ProgramNotes::default()
                },
            },
        }
    }

    fn demonstrate(
        &mut self,
        _: &ObservedTurns<T::Game>,
        index: usize,
        is_wrong: &dyn Fn(&Case<T::Game>, &Outcome) -> bool,
    ) -> Demonstration<T::Game> {
        self.demonstrate_turn(self.turn_addresses[index], is_wrong)
    }

    /// Gives the other build all that this one was given in its real games, and compares the screens.
    fn plays_alike(&mut self, other: &Program) -> bool {
        let mut terminal = Terminal::new(other);
        let mut real_games = self
            .exam_logs
            .iter()
            .flatten()
            .filter(|game| game.is_real());
        real_games.all(|game| {
            terminal.replay(&game.tape);
            game.turns.is_empty() || terminal.screen() == game.screen
        })
    }
}

impl<T: ConsoleTable> ConsolePlayer<'_, T> {
    fn learn(&mut self, exam: &Exam<T::Game>) {
        match T::learn(&mut self.operator, exam) {
            Ok(tables) => {
                if let Some(smallest) = tables.first() {
                    check_seeding(smallest, &mut self.operator);
                }
                let driver = |table| TableDriver::new(table, exam.skipped);
                self.drivers = tables.into_iter().map(driver).collect();
            }
            Err(DriveError::Blocked) => {}
            Err(DriveError::Broke(problem)) => self.operator.note_breakdown(problem),
            Err(DriveError::Halted(problem)) => self.operator.notes.problem = Some(problem),
            Err(DriveError::Unclear(problem, remedy)) => self.note_obstacle(problem, remedy),
            Err(DriveError::Retry) => self.note_lack_of_answers(),
        }
    }

    /// Notes why the program could not be learned, and what the teacher can do about it.
    fn note_obstacle(&mut self, mut problem: Problem, remedy: Remedy) {
        self.operator
            .note("obstacle", &problem.message, Basis::NotFound);
        let notes = &mut self.operator.notes;
        notes.lacks_answers = matches!(remedy, Remedy::Profile("answers" | "say"));
        // With a diagnosis, it is the program that needs work, and not the teacher's profile.
        if notes.diagnosis.is_empty() {
            if matches!(remedy, Remedy::Profile(_)) {
                notes.draft = Some(draft(self.submission_name, &problem.output));
            }
            problem.message = format!("{} {}", problem.message, remedy.advice());
        }
        notes.problem.get_or_insert(problem);
    }

    fn note_lack_of_answers(&mut self) {
        let advice = Remedy::Profile("answers").advice();
        let message = format!("replay found no answers that keep the game going. {advice}");
        let notes = &mut self.operator.notes;
        notes.lacks_answers = true;
        notes
            .problem
            .get_or_insert(Problem::new(ProblemKind::CannotRead, message, ""));
    }

    /// Fails only if nothing more can be run.
    fn play_each_table(&mut self, exam: &Exam<T::Game>) -> Result<ProgramNotes, Problem> {
        let operator = &mut self.operator;
        let outlasts_exam = |fact: &LearnedFact| !TOPICS_OF_ONE_EXAM.contains(&fact.topic.as_str());
        operator.notes.learned.retain(outlasts_exam);

        let mut summary = ExamSummary::default();
        for (index, driver) in self.drivers.iter_mut().enumerate() {
            let is_smallest = index == 0;
            let mut plan = (exam.plan)(driver.players(), is_smallest);
            let allowance = (self.time_limit * TIME_LIMITS_PER_TABLE).saturating_mul(plan.effort());
            let mut games = PlannedGames::play(driver, operator, plan.as_mut(), allowance)?;
            games.read_names_and_winners(driver, operator.guesser.profile);
            summary.add_table(&games, driver, operator);
            if is_smallest {
                summary.add_whole_games(&games, driver, operator);
            }
            self.exam_logs.push(games.logs);
        }

        let mut notes = summary.added_to(operator.notes.clone());
        let topic_rank = |fact: &LearnedFact| TOPICS.iter().position(|&topic| topic == fact.topic);
        notes.learned.sort_by_key(topic_rank);
        Ok(notes)
    }

    /// Lists the logged turns that count, and notes the address of each.
    fn gather_turns<'e>(&mut self) -> ObservedTurns<'e, T::Game> {
        let mut turns = Vec::new();
        for (table, logs) in self.exam_logs.iter().enumerate() {
            for (game, log) in logs.iter().enumerate() {
                for (turn, logged) in log.turns.iter().enumerate() {
                    if !logged.followed.counts() {
                        continue;
                    }
                    self.turn_addresses.push(TurnAddress { table, game, turn });
                    turns.push(Some(ObservedTurn {
                        case: logged.followed.case.clone(),
                        outcome: logged.followed.outcome.clone(),
                        depth: (!log.is_written_at(turn)).then_some(turn),
                        names: logged.names(&self.drivers[table].names),
                    }));
                }
            }
        }
        ObservedTurns::Played(turns)
    }
}
