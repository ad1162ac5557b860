//! The stops of a turn that are no die and no decision, and the end of a game among them.

use super::table::Sequel;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::numbers::MOST_OTHER_STOPS;
use crate::drive::console::learn::rare_prompts::{self, RarePrompt};
use crate::drive::console::learn::survey::{Answering, RandomPlay};
use crate::drive::console::lost::{Lost, is_clean};
use crate::drive::console::observe::screen::quote;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::Winner;
use crate::games::turn::Totals;
use crate::runner::Wait;

/// Rare prompts in a row, past which a game that looks won is taken to be over.
const MOST_CLOSING_PROMPTS: usize = 12;

pub struct Between {
    /// The totals of this game, which stay as they were if the program deals another.
    pub totals: Totals,
    winner: fn(&Totals) -> Winner,
    /// The most that one total moves between two stops.
    largest_step: u32,
    /// The prompts that no ordinary turn has, and the draws, since the last die.
    rare_prompts: usize,
    idle_draws: usize,
}

impl Between {
    pub fn new(terminal: &Terminal, winner: fn(&Totals) -> Winner, largest_step: u32) -> Self {
        Self {
            totals: terminal.totals.clone(),
            winner,
            largest_step,
            rare_prompts: 0,
            idle_draws: 0,
        }
    }

    pub fn looks_won(&self) -> bool {
        (self.winner)(&self.totals) != Winner::None
    }

    fn has_leapt_to_start(&self, terminal: &Terminal) -> bool {
        let mut steps = terminal.totals.iter().zip(&self.totals);
        terminal.totals == terminal.variables.start
            && steps.any(|(now, then)| now.abs_diff(*then) > self.largest_step)
    }

    /// Brings the totals up to date, unless what follows the game has already reset or reused them.
    pub fn keep_up(&mut self, terminal: &Terminal) {
        let is_dealt = terminal.totals == terminal.variables.start;
        let is_reset = is_dealt && (self.looks_won() || self.rare_prompts > 0)
            || self.has_leapt_to_start(terminal);
        let is_after_game = self.looks_won()
            && self.rare_prompts > 0
            && (self.winner)(&terminal.totals) == Winner::None;
        if !is_reset && !is_after_game {
            self.totals.clone_from(&terminal.totals);
        }
    }

    /// For a die or a decision: whether it belongs to a new game.
    pub fn is_new_game(&mut self, terminal: &mut Terminal) -> bool {
        let may_be = self.rare_prompts > 0 || self.looks_won();
        self.rare_prompts = 0;
        self.idle_draws = 0;
        let has_moved = self.totals != terminal.variables.start;
        if self.has_leapt_to_start(terminal)
            || may_be && has_moved && self.looks_won() && terminal.has_dealt_again()
        {
            return true;
        }
        // A total may come back to what was dealt behind a rare pause, and that is no new game.
        let is_replaced =
            may_be && has_moved && terminal.totals == self.totals && terminal.has_dealt_again();
        self.totals.clone_from(&terminal.totals);
        is_replaced
    }

    /// Answers a stop that is no die and no decision. Gives the game's end, if this is it.
    pub fn pass(
        &mut self,
        operator: &mut Operator,
        entrance: &Entrance,
    ) -> Result<Option<Sequel>, Lost> {
        let looks_won = self.looks_won();
        match operator.terminal.wait().clone() {
            Wait::Draw(_) if self.idle_draws > MOST_OTHER_STOPS => Ok(Some(match looks_won {
                true => Sequel::GameOver,
                false => Sequel::Breakdown(endless_drawing(&operator.terminal)),
            })),
            Wait::Draw(draw) => {
                self.idle_draws += 1;
                operator.give_at_random(draw);
                Ok(None)
            }
            Wait::Input(_) if operator.is_at_usual_prompt() && operator.pass_prompt() => Ok(None),
            Wait::Input(call)
                if entrance.is_setup_prompt(call.stack)
                    && (looks_won || !operator.is_at_usual_prompt()) =>
            {
                Ok(Some(Sequel::GameOver))
            }
            Wait::Input(_)
                if operator
                    .guesser
                    .profile
                    .ends_game(operator.terminal.prompt_text()) =>
            {
                Ok(Some(Sequel::GameOver))
            }
            Wait::Input(call) => {
                self.rare_prompts += 1;
                match rare_prompts::at(operator, entrance, call.stack, looks_won)? {
                    RarePrompt::Answer(answer) if self.rare_prompts <= MOST_CLOSING_PROMPTS => {
                        operator.terminal.type_line(&answer);
                        Ok(None)
                    }
                    _ if looks_won => Ok(Some(Sequel::GameOver)),
                    _ => Err(operator.no_answer()),
                }
            }
            Wait::Ended(ending) if is_clean(&ending) => {
                match !looks_won && operator.answers.blame_guess(&operator.terminal) {
                    true => Err(Lost::Retry),
                    false => Ok(Some(Sequel::GameOver)),
                }
            }
            Wait::Ended(_) => match operator.stopped() {
                Lost::Broke(problem) => Ok(Some(Sequel::Breakdown(problem))),
                lost => Err(lost),
            },
        }
    }

    /// For a game that looks won, and yet waits at a die or a decision. It may only be rolling before
    /// it looks at the totals, or rolling for a shared win. Gives its end if that comes within so
    /// many draws, with no total moved; the run is otherwise put back.
    pub fn ends_after_all(
        &mut self,
        operator: &mut Operator,
        entrance: &Entrance,
        draws: usize,
    ) -> Result<Option<Sequel>, Lost> {
        let tape = operator.terminal.tape();
        let totals = self.totals.clone();
        let last_draw = operator.terminal.run.draws() + draws;
        let mut play = RandomPlay::new(1, Answering::AsUsual);
        while operator.terminal.totals == totals && operator.terminal.run.draws() <= last_draw {
            if play.step(operator) {
                continue;
            }
            match self.pass(operator, entrance) {
                Ok(None) => {}
                Ok(end) => return Ok(end),
                Err(halted @ Lost::Halted(_)) => return Err(halted),
                Err(_) => break,
            }
        }
        if self.has_leapt_to_start(&operator.terminal) {
            return Ok(Some(Sequel::GameOver));
        }
        operator.terminal.return_to(&tape);
        Ok(None)
    }
}

/// For a program that draws random numbers for ever, and never gets on with the game.
pub fn endless_drawing(terminal: &Terminal) -> Problem {
    let message = "The program rolls again and again without end, whatever comes up.";
    Problem::new(ProblemKind::Hang, message, quote(terminal.screen()))
}
