//! Plays a game that is under way with random dice, one stop at a time. Most experiments build on this.

use crate::drive::console::operator::Operator;
use crate::drive::console::operator::options::offered;
use crate::games::dice::DiceStream;

/// If a prompt offers no choice of its own, so many of the nearest strings in the source stand in.
/// Strings that are further away are mostly refused.
const LITERALS_AS_OPTIONS: usize = 3;

/// How the usual prompts are answered.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Answering {
    /// With the one answer that is known to move the game on.
    AsUsual,
    /// With any of the options on the screen, so that every player is attacked and some stop early.
    Varied,
}

pub struct RandomPlay {
    seed: u64,
    answering: Answering,
    /// Picks among the options of a prompt.
    picks: DiceStream,
}

impl RandomPlay {
    pub fn new(seed: u64, answering: Answering) -> Self {
        Self {
            seed,
            answering,
            picks: DiceStream::new(seed),
        }
    }

    /// Answers the waiting draw or usual prompt. Returns false at any other stop.
    pub fn step(&mut self, operator: &mut Operator) -> bool {
        if let Some(draw) = operator.terminal.draw() {
            operator.terminal.give_any(draw, self.seed);
            return true;
        }
        if !operator.is_at_usual_prompt() {
            return false;
        }
        let was_refused = || operator.terminal.repeats() > 0;
        if self.answering == Answering::Varied
            && !was_refused()
            && let Some(option) = self.pick_option(operator)
        {
            operator.terminal.type_line(&option);
            return true;
        }
        operator.pass_prompt()
    }

    /// Plays on until the run has had this many draws in all, or [`Self::step`] gets no further.
    pub fn play_until(&mut self, operator: &mut Operator, draws: usize) {
        while operator.terminal.run.draws() < draws && self.step(operator) {}
    }

    fn pick_option(&mut self, operator: &Operator) -> Option<String> {
        let prompt = operator.terminal.prompt_text();
        let mut options = offered(prompt);
        if options.len() < 2 {
            options.extend(operator.guesser.literals_near(prompt, LITERALS_AS_OPTIONS));
        }
        if options.is_empty() {
            return None;
        }
        let pick = self.picks.below(options.len() as u32);
        Some(options.swap_remove(pick as usize))
    }
}
