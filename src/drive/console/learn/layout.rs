//! What is learned alike in both games: the way in, the totals, and which draws matter.

use std::collections::HashSet;

use super::ahead::{self, Timing};
use super::entrance::Entrance;
use super::idle::idle_stacks;
use super::standings::Standings;
use super::survey::{Answering, RandomPlay};
use super::totals::{self, Found, Search};
use crate::base::text::{join, plural};
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Run;
use crate::drive::console::observe::screen::quote;
use crate::drive::console::observe::terminal::Ahead;
use crate::drive::console::observe::totals::{Scale, TotalVariables};
use crate::drive::console::operator::Operator;
use crate::drive::observed::{Basis, Start};
use crate::games::{DIE, Seat};

/// The most games in a sample, however short they are.
const MOST_SAMPLE_GAMES: u64 = 12;

/// A program at one size of table.
#[derive(Clone)]
pub struct Layout {
    pub entrance: Entrance,
    pub variables: TotalVariables,
    pub basis: Basis,
    pub ahead: Option<Ahead>,
    pub standings: Standings,
}

impl Layout {
    pub fn new(entrance: Entrance, found: Found) -> Self {
        Self {
            entrance,
            variables: found.variables,
            basis: found.basis,
            ahead: None,
            standings: Standings::default(),
        }
    }

    pub fn players(&self) -> usize {
        self.variables.players()
    }

    /// Starts a game, with the totals watched.
    pub fn start(&self, operator: &mut Operator) -> Result<(), Lost> {
        self.prepare(operator);
        self.entrance.start(operator)
    }

    /// Readies the terminal for tapes that were recorded at this table.
    pub fn prepare(&self, operator: &mut Operator) {
        operator.terminal.variables.clone_from(&self.variables);
        operator.terminal.ahead.clone_from(&self.ahead);
    }

    /// Finds the draws that change nothing, and whether dice are drawn ahead. Gives the former.
    pub fn sort_draws(
        &mut self,
        operator: &mut Operator,
        search: &Search,
        length: usize,
        sure: usize,
    ) -> Result<HashSet<u64>, Lost> {
        self.start(operator)?;
        let start = operator.terminal.tape();
        let last_draw = operator
            .terminal
            .run
            .moments
            .iter()
            .rev()
            .filter(|it| it.reply.is_some())
            .find_map(|it| it.draw());
        let idle = idle_stacks(operator, &start, length, sure);
        let timing;
        (timing, self.ahead) = ahead::find(operator, &start, &idle);
        match (timing, last_draw) {
            (Timing::InStore(dice), _) => {
                let finding = format!(
                    "It keeps {} drawn ahead, and uses them in order.",
                    plural(dice, "number")
                );
                operator.note("dice", finding, Basis::Measured);
            }
            (Timing::FirstIsEarly, Some(draw)) => {
                let earlier = self.entrance.starting_at(draw.call.stack);
                let found = totals::find(operator, &earlier, search).ok();
                if let Some(found) = found.filter(|it| it.variables.start == self.variables.start) {
                    *self = Self::new(earlier, found);
                }
            }
            _ => {}
        }
        Ok(idle)
    }

    /// Games at random, with about this many draws in all.
    pub fn sample(&self, operator: &mut Operator, draws: usize) -> Result<Vec<Run>, Lost> {
        let mut runs = Vec::new();
        let mut left = draws;
        for seed in 1..=MOST_SAMPLE_GAMES {
            self.start(operator)?;
            let mut play = RandomPlay::new(seed, Answering::AsUsual);
            while left > 0 {
                left -= usize::from(operator.terminal.draw().is_some());
                if !play.step(operator) {
                    break;
                }
            }
            runs.push(operator.terminal.run.clone());
            if left == 0 {
                break;
            }
        }
        Ok(runs)
    }

    /// Seat 1 becomes the first of `order`, and so on.
    pub fn reseat(&mut self, order: &[Seat]) {
        self.variables.reseat(order);
        self.standings.reseat(order);
    }

    /// Notes the way in and the totals, and how a game for this many `players` starts.
    pub fn report(&self, operator: &mut Operator, players: usize) -> Result<(), Lost> {
        self.start(operator)?;
        operator.seen.starts.push(Start {
            players,
            totals: self.variables.start.clone(),
            output: quote(operator.terminal.screen()),
        });
        self.note(operator);
        Ok(())
    }

    /// Says what had been found when a later step failed, since the cause may lie there.
    pub fn note_before_failure(&self, operator: &mut Operator, lost: Lost) -> Lost {
        if matches!(lost, Lost::Unclear(..)) && self.start(operator).is_ok() {
            self.note(operator);
        }
        lost
    }

    /// Notes the way in and the totals. The program has just been started.
    fn note(&self, operator: &mut Operator) {
        let typed = self.entrance.describe(operator);
        operator.note("answers", typed, Basis::Measured);
        let paths: Vec<&str> = self
            .variables
            .seats
            .iter()
            .map(|it| it.path.as_str())
            .collect();
        let names = join(
            operator.terminal.session.program.variable_names(&paths),
            ", ",
        );
        let reading = match self.variables.scale {
            Scale::PLAIN => String::new(),
            Scale { at_zero, step: -1 } => format!(" Each counts what was lost, out of {at_zero}."),
            Scale { at_zero, step: 1 } => {
                format!(" Each counts what was gained, on top of {}.", -at_zero)
            }
            Scale { step, .. } => format!(" Each is a size in bytes, {step} for each one held."),
        };
        let finding = format!(
            "With {} players, the totals in seat order are the variables {names}.{reading}",
            self.players()
        );
        operator.note("totals", finding, self.basis);
    }
}

/// Charges `die` if games with different random numbers print just the same.
pub fn check_that_dice_matter(
    operator: &mut Operator,
    entrance: &Entrance,
    draws: usize,
) -> Result<(), Lost> {
    let mut screens = HashSet::new();
    for seed in 1..=4 {
        entrance.start(operator)?;
        let mut play = RandomPlay::new(seed, Answering::AsUsual);
        while operator.terminal.run.draws() < draws && play.step(operator) {}
        screens.insert(operator.terminal.run.screen.clone());
        if screens.len() > 1 || operator.terminal.run.draws() < 4 {
            return Ok(());
        }
    }
    operator.charge(
        DIE,
        "Four games are played, each with other random numbers.",
        "the faces differ",
        "the die always shows the same face, so every game is the same",
    );
    operator.seen.diagnosis.push(
        "The die always shows the same face. A random number is drawn, but it has no say in the face: \
         check for a cast or a division that always gives 0."
            .to_owned(),
    );
    Err(Lost::Blocked)
}
