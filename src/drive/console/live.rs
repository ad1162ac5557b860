//! A game that a person plays at a program's console, of which a record is kept.

use std::time::{Duration, SystemTime};

use super::learn::numbers::Dice;
use super::lost::is_clean;
use super::observe::run::Run;
use super::observe::terminal::Terminal;
use crate::games::dice::{Sides, Stream};
use crate::runner::{Draw, Ending, Program, Wait, interrupted};

/// No game that a person sits through draws this often between two prompts.
const MOST_DRAWS_IN_A_ROW: usize = 50_000;

/// Whoever is at the screen and the keyboard.
pub trait Person {
    fn see(&mut self, text: &str);
    fn wait(&mut self, time: Duration);
    /// The next line, without its line break. `None` gives up the game.
    fn answer(&mut self) -> Option<String>;
}

/// The rolls of one of `replay`'s seeds, as numbers for a program whose dice have been learned.
pub struct SeededDice {
    pub(super) dice: Dice,
    pub(super) sides: Sides,
    pub(super) stream: Stream,
}

impl SeededDice {
    /// `None` for a draw that is no die.
    fn number(&mut self, draw: Draw) -> Option<u64> {
        let die = self.dice.of(draw)?;
        die.number(self.stream.roll(&self.sides), 0)
    }
}

/// All that a program was given and printed in one game.
pub struct Recording {
    pub(super) run: Run,
}

impl Recording {
    /// Runs the program until it ends or the person gives up. Without `dice`, it rolls its own.
    pub fn make(program: &Program, mut dice: Option<SeededDice>, person: &mut dyn Person) -> Self {
        let mut terminal = Terminal::new(program);
        let now = SystemTime::UNIX_EPOCH.elapsed().ok();
        terminal.session.own_dice_from = now.filter(|_| dice.is_none());
        terminal.replay(&[]);
        let mut shown = 0;
        let mut draws_in_a_row = 0;
        loop {
            for &(end, time) in &terminal.pauses {
                person.see(terminal.screen().get(shown..end).unwrap_or_default());
                shown = end;
                person.wait(time);
            }
            person.see(terminal.screen().get(shown..).unwrap_or_default());
            shown = terminal.screen().len();
            match *terminal.wait() {
                Wait::Draw(draw) if !interrupted() && draws_in_a_row < MOST_DRAWS_IN_A_ROW => {
                    draws_in_a_row += 1;
                    let own = terminal.run.moments.last().and_then(|it| it.own_number);
                    match own.or_else(|| dice.as_mut()?.number(draw)) {
                        Some(number) => terminal.give(number),
                        None => terminal.give_any(draw, 0),
                    }
                }
                Wait::Input(_) => {
                    let Some(line) = person.answer() else { break };
                    draws_in_a_row = 0;
                    // The person's own terminal has shown what they typed.
                    shown += line.len() + "\n".len();
                    terminal.type_line(&line);
                }
                _ => break,
            }
        }
        Self { run: terminal.run }
    }

    /// Why the program could not be started, if it could not.
    pub fn failure_to_start(&self) -> Option<&Ending> {
        let ending = self.run.ending();
        ending.filter(|it| matches!(it, Ending::NotStarted(_)) && self.run.tape.is_empty())
    }

    /// How the program crashed or hung, if it did.
    pub fn breakdown(&self) -> Option<&Ending> {
        let ending = self.run.ending();
        ending.filter(|it| !is_clean(it) && **it != Ending::Interrupted)
    }

    /// Each line that was typed, after what the program had printed since the one before.
    pub fn answers(&self) -> Vec<(&str, &str)> {
        let mut start = 0;
        let mut answers = Vec::new();
        for moment in &self.run.moments {
            if let Some(line) = self.run.typed_at(moment) {
                answers.push((&self.run.screen[start..moment.screen_length], line));
                start = moment.screen_length + line.len() + "\n".len();
            }
        }
        answers
    }
}
