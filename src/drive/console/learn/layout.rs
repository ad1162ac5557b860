//! Holds what is learned alike in both games, for one size of table: how to start a game, where the
//! totals are, and when dice are drawn. It reports the `--explain` topics `answers`, `totals` and `dice`.

use std::collections::HashSet;

use super::drawn_ahead::{self, DrawTiming};
use super::entrance::{self, Entrance};
use super::idle_draws::IdleTest;
use super::random_play::{Answering, RandomPlay};
use super::standings::Standings;
use super::totals::{self, FoundTotals, TotalsSearch};
use crate::base::text::{join, plural};
use crate::drive::console::error::DriveError;
use crate::drive::console::observe::run::{Moment, RunRecord, StackId};
use crate::drive::console::observe::screen::quote;
use crate::drive::console::observe::terminal::DiceInStore;
use crate::drive::console::observe::totals::{Scale, TotalVariables};
use crate::drive::console::operator::Operator;
use crate::drive::observation::{Basis, StartingTotals};
use crate::games::Seat;

/// The most games in a sample, however short they are.
const MOST_SAMPLE_GAMES: u64 = 12;

#[derive(Clone)]
pub struct Layout {
    pub entrance: Entrance,
    pub variables: TotalVariables,
    /// How the variables are known.
    pub basis: Basis,
    pub ahead: Option<DiceInStore>,
    pub standings: Standings,
}

impl Layout {
    pub fn new(entrance: Entrance, found: FoundTotals) -> Self {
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
    pub fn start(&self, operator: &mut Operator) -> Result<(), DriveError> {
        self.prepare(operator);
        self.entrance.start(operator)
    }

    /// Readies the terminal for tapes that were recorded at this table.
    pub fn prepare(&self, operator: &mut Operator) {
        operator.terminal.variables.clone_from(&self.variables);
        operator.terminal.ahead.clone_from(&self.ahead);
    }

    /// Learns which draws are idle, and whether dice are drawn ahead. Returns the idle stacks.
    /// The two counts are those of an [`IdleTest`].
    pub fn learn_draws(
        &mut self,
        operator: &mut Operator,
        search: &TotalsSearch,
        draws_per_game: usize,
        changes_needed: usize,
    ) -> Result<HashSet<StackId>, DriveError> {
        self.start(operator)?;
        let start = operator.terminal.tape();
        let setup = &operator.terminal.run;
        let last_setup_draw = setup.answered().rev().find_map(Moment::draw);
        let test = IdleTest {
            start: &start,
            draws_per_game,
            changes_needed,
        };
        let idle = test.idle_stacks(operator);

        self.ahead = None;
        match drawn_ahead::find(operator, &start, &idle) {
            DrawTiming::WhenRolled => {}
            DrawTiming::InStore(store) => {
                let finding = format!(
                    "The program draws its dice before it needs them. It keeps {} in store, and uses the oldest first.",
                    plural(store.dice, "number")
                );
                operator.note("dice", finding, Basis::Measured);
                self.ahead = Some(store);
            }
            DrawTiming::FirstIsEarly => {
                if let Some(draw) = last_setup_draw {
                    self.start_earlier(operator, search, draw.call.stack);
                }
            }
        }
        Ok(idle)
    }

    /// Moves the start of the game back to this draw, if the totals have already been dealt there.
    fn start_earlier(&mut self, operator: &mut Operator, search: &TotalsSearch, draw: StackId) {
        let mut earlier = self.entrance.clone();
        earlier.hand_over(draw);
        if let Ok(found) = totals::find(operator, &earlier, search)
            && found.variables.start == self.variables.start
        {
            *self = Self::new(earlier, found);
        }
    }

    /// Plays random games, with up to this many draws in all.
    pub fn sample(
        &self,
        operator: &mut Operator,
        draws: usize,
    ) -> Result<Vec<RunRecord>, DriveError> {
        let mut runs = Vec::new();
        let mut draws_left = draws;
        for seed in 1..=MOST_SAMPLE_GAMES {
            self.start(operator)?;
            let mut play = RandomPlay::new(seed, Answering::AsUsual);
            while draws_left > 0 {
                if operator.terminal.draw().is_some() {
                    draws_left -= 1;
                }
                if !play.step(operator) {
                    break;
                }
            }
            runs.push(operator.terminal.run.clone());
            if draws_left == 0 {
                break;
            }
        }
        Ok(runs)
    }

    /// `order` lists the old seats in their new order.
    pub fn reseat(&mut self, order: &[Seat]) {
        self.variables.reseat(order);
        self.standings.reseat(order);
    }

    /// Notes the findings, and the totals with which a game that is meant for this many `players` starts.
    pub fn report(&self, operator: &mut Operator, players: usize) -> Result<(), DriveError> {
        self.start(operator)?;
        operator.notes.starts.push(StartingTotals {
            players,
            totals: self.variables.start.clone(),
            output: quote(operator.terminal.screen()),
        });
        self.note_findings(operator);
        Ok(())
    }

    /// Notes the findings when a later step has failed, since the cause may lie in them. Returns `lost`.
    pub fn note_before_failure(&self, operator: &mut Operator, lost: DriveError) -> DriveError {
        if matches!(lost, DriveError::Unclear(..)) && self.start(operator).is_ok() {
            self.note_findings(operator);
        }
        lost
    }

    /// The program must just have been started.
    fn note_findings(&self, operator: &mut Operator) {
        let answers = entrance::describe(&operator.terminal.run);
        operator.note("answers", answers, Basis::Measured);

        let seats = &self.variables.seats;
        let paths: Vec<&str> = seats.iter().map(|seat| seat.path.as_str()).collect();
        let names = operator.terminal.session.program.variable_names(&paths);
        let totals = format!(
            "With {} players, the totals in seat order are the variables {}.{}",
            self.players(),
            join(names, ", "),
            describe_scale(self.variables.scale)
        );
        operator.note("totals", totals, self.basis);
    }
}

/// A sentence to append, if the variables are not the totals themselves.
fn describe_scale(scale: Scale) -> String {
    match scale {
        Scale::IDENTITY => String::new(),
        Scale { at_zero, step: -1 } => {
            format!(" Each of them counts what its player has lost, out of {at_zero}.")
        }
        Scale { at_zero, step: 1 } => {
            let start = -at_zero;
            format!(" Each of them counts what its player has gained, on top of {start}.")
        }
        Scale { step, .. } => format!(
            " Each of them is a list, which has an item of {step} bytes for each token or chip that its player holds."
        ),
    }
}
