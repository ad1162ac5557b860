//! What is kept about a console program from one call to the next.

use std::time::Duration;

use crate::drive::console::operator::Operator;
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::game_log::GameLog;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::console::profile::Profile;
use crate::games::HouseRules;
use crate::runner::Program;

pub struct ConsolePlayer<'a, T: ConsoleTable> {
    pub(super) operator: Operator<'a>,
    /// For the draft of a profile.
    pub(super) submission_name: &'a str,
    pub(super) time_limit: Duration,
    /// The program is learned once, at the start of its first exam.
    pub(super) has_tried_learning: bool,
    /// One for each table, the smallest first. There are none if learning failed.
    pub(super) drivers: Vec<TableDriver<T>>,
    /// The games of the last exam, in the same order of tables.
    pub(super) exam_logs: Vec<Vec<GameLog<T::Game>>>,
    /// For each turn that the last exam gave the judge, where it is in those logs.
    pub(super) turn_addresses: Vec<TurnAddress>,
}

/// Three indices that lead to a turn in the logs of an exam.
#[derive(Clone, Copy)]
pub(super) struct TurnAddress {
    pub table: usize,
    pub game: usize,
    pub turn: usize,
}

impl<'a, T: ConsoleTable> ConsolePlayer<'a, T> {
    /// `house` and `players` are what to ask for, where the program lets one choose.
    pub fn new(
        program: &'a Program,
        submission_name: &'a str,
        profile: &'a Profile,
        house: HouseRules,
        players: usize,
    ) -> Self {
        Self {
            operator: Operator::new(program, profile, house, players),
            submission_name,
            time_limit: program.limits().time,
            has_tried_learning: false,
            drivers: Vec::new(),
            exam_logs: Vec::new(),
            turn_addresses: Vec::new(),
        }
    }
}
