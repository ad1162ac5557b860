//! Passes the stops of a turn that are no die and no decision, and notices when the game has ended.
//!
//! A program does not say that its game is over. It may exit, ask whether to play again, go back to
//! its menu, or simply deal again. In the last cases its variables are already those of a new game,
//! so the totals that the old game ended with have to be kept apart from them.

use super::followed::AfterTurn;
use crate::drive::console::error::{DriveError, is_clean};
use crate::drive::console::learn::dice::MOST_OTHER_STOPS;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::random_play::{Answering, RandomPlay};
use crate::drive::console::learn::rare_prompts::{self, RarePrompt};
use crate::drive::console::observe::screen::quote;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::Winner;
use crate::games::turn::Totals;
use crate::runner::{Draw, Wait};

/// The most rare prompts in a row that are answered. That allows for an ending with many pauses, and
/// still leaves a menu that comes back for ever.
const MOST_RARE_PROMPTS: usize = 12;

/// Watches over one turn.
pub struct GameEndWatcher {
    /// The totals of this game, which stay as they were if the program deals another.
    pub totals: Totals,
    winner: fn(&Totals) -> Winner,
    /// The most that play can move one total between two stops. A larger move is a new deal.
    largest_step: u32,
    /// The prompts since the last die that no ordinary turn has.
    rare_prompts: usize,
    /// The draws since the last die.
    other_draws: usize,
}

impl GameEndWatcher {
    pub fn new(totals: Totals, winner: fn(&Totals) -> Winner, largest_step: u32) -> Self {
        Self {
            totals,
            winner,
            largest_step,
            rare_prompts: 0,
            other_draws: 0,
        }
    }

    /// Whether the rules say that the game is over. The program may not agree.
    pub fn looks_won(&self) -> bool {
        (self.winner)(&self.totals) != Winner::None
    }

    /// Takes over the program's totals, unless what follows the game has reset or reused them.
    pub fn update_totals(&mut self, terminal: &Terminal) {
        let has_met_rare_prompt = self.rare_prompts > 0;
        let are_as_dealt = terminal.totals == terminal.variables.start;
        let are_reset = (are_as_dealt && (self.looks_won() || has_met_rare_prompt))
            || self.has_leapt_to_start(terminal);
        let are_reused = has_met_rare_prompt
            && self.looks_won()
            && (self.winner)(&terminal.totals) == Winner::None;
        if !are_reset && !are_reused {
            self.totals.clone_from(&terminal.totals);
        }
    }

    /// Whether the die or decision at which the program waits belongs to a new game. It is to be
    /// called at each one, since it also starts the counts of other stops afresh.
    pub fn is_new_game(&mut self, terminal: &mut Terminal) -> bool {
        let may_have_ended = self.rare_prompts > 0 || self.looks_won();
        self.rare_prompts = 0;
        self.other_draws = 0;
        if self.has_leapt_to_start(terminal) {
            return true;
        }
        let have_totals_moved = self.totals != terminal.variables.start;
        if have_totals_moved && self.looks_won() && terminal.has_dealt_again() {
            return true;
        }
        // A new game may be dealt to new objects, while the watched ones keep the old totals. Watched
        // totals that come back to what was dealt, behind a rare pause, are only ordinary play.
        let is_dealt_to_new_objects = may_have_ended
            && have_totals_moved
            && terminal.totals == self.totals
            && terminal.has_dealt_again();
        self.totals.clone_from(&terminal.totals);
        is_dealt_to_new_objects
    }

    /// Answers a stop that is no die and no decision. Returns how the game ended, if it ends here.
    pub fn pass_stop(
        &mut self,
        operator: &mut Operator,
        entrance: &Entrance,
    ) -> Result<Option<AfterTurn>, DriveError> {
        match operator.terminal.wait().clone() {
            Wait::Draw(draw) => Ok(self.pass_draw(operator, draw)),
            Wait::Input(call) => self.pass_prompt(operator, entrance, call.stack),
            Wait::Ended(ending) if is_clean(&ending) => {
                // A guessed answer may have meant "quit".
                if !self.looks_won() && operator.answers.blame_guess(&operator.terminal) {
                    return Err(DriveError::Retry);
                }
                Ok(Some(AfterTurn::GameOver))
            }
            Wait::Ended(_) => match operator.stopped() {
                DriveError::Broke(problem) => Ok(Some(AfterTurn::Breakdown(problem))),
                error => Err(error),
            },
        }
    }

    /// Plays on in a game that looks won, and yet waits at a die or a decision. The program may only
    /// be rolling before it looks at the totals, or rolling for a shared win.
    ///
    /// Returns how the game ended, if it ends within `most_draws` and with no total moved. Otherwise
    /// the run is put back to where it was.
    pub fn look_ahead_for_end(
        &mut self,
        operator: &mut Operator,
        entrance: &Entrance,
        most_draws: usize,
    ) -> Result<Option<AfterTurn>, DriveError> {
        let tape = operator.terminal.tape();
        let last_draw = operator.terminal.run.draws() + most_draws;
        let mut random_play = RandomPlay::new(1, Answering::AsUsual);
        while operator.terminal.totals == self.totals && operator.terminal.run.draws() <= last_draw
        {
            if random_play.step(operator) {
                continue;
            }
            match self.pass_stop(operator, entrance) {
                Ok(None) => {}
                Ok(end) => return Ok(end),
                Err(halted @ DriveError::Halted(_)) => return Err(halted),
                Err(_) => break,
            }
        }
        if self.has_leapt_to_start(&operator.terminal) {
            return Ok(Some(AfterTurn::GameOver));
        }
        operator.terminal.return_to(&tape);
        Ok(None)
    }

    /// Whether the totals are as dealt again, by a larger step than play could have made.
    fn has_leapt_to_start(&self, terminal: &Terminal) -> bool {
        let mut steps = terminal.totals.iter().zip(&self.totals);
        terminal.totals == terminal.variables.start
            && steps.any(|(now, before)| now.abs_diff(*before) > self.largest_step)
    }

    fn pass_draw(&mut self, operator: &mut Operator, draw: Draw) -> Option<AfterTurn> {
        if self.other_draws <= MOST_OTHER_STOPS {
            self.other_draws += 1;
            operator.give_at_random(draw);
            None
        } else if self.looks_won() {
            Some(AfterTurn::GameOver)
        } else {
            Some(endless_rolling(&operator.terminal))
        }
    }

    fn pass_prompt(
        &mut self,
        operator: &mut Operator,
        entrance: &Entrance,
        prompt: u64,
    ) -> Result<Option<AfterTurn>, DriveError> {
        if operator.is_at_usual_prompt() && operator.pass_prompt() {
            return Ok(None);
        }
        let looks_won = self.looks_won();
        let is_back_at_setup =
            entrance.is_setup_prompt(prompt) && (looks_won || !operator.is_at_usual_prompt());
        let profile = operator.guesser.profile;
        if is_back_at_setup || profile.ends_game(operator.terminal.prompt_text()) {
            return Ok(Some(AfterTurn::GameOver));
        }
        self.rare_prompts += 1;
        match rare_prompts::at(operator, entrance, prompt, looks_won)? {
            RarePrompt::Answer(answer) if self.rare_prompts <= MOST_RARE_PROMPTS => {
                operator.terminal.type_line(&answer);
                Ok(None)
            }
            _ if looks_won => Ok(Some(AfterTurn::GameOver)),
            _ => Err(operator.no_answer()),
        }
    }
}

/// The breakdown of a program that draws random numbers for ever, and never gets on with the game.
pub fn endless_rolling(terminal: &Terminal) -> AfterTurn {
    let message = "The program rolls again and again without end, whatever comes up.";
    let problem = Problem::new(ProblemKind::Hang, message, quote(terminal.screen()));
    AfterTurn::Breakdown(problem)
}
