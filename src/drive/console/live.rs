//! Lets a person play a program at its console, and records the game.

use std::time::{Duration, SystemTime};

use super::error::is_clean;
use super::learn::dice::LearnedDice;
use super::observe::run::RunRecord;
use super::observe::terminal::Terminal;
use crate::drive::player_traits::ShouldContinue;
use crate::drive::playthrough::FollowedRecording;
use crate::games::Game;
use crate::games::dice::{DiceStream, DieSides};
use crate::runner::{Draw, Ending, Program, Wait, interrupted};

/// No game that a person sits through draws this often between two prompts.
const MOST_DRAWS_IN_A_ROW: usize = 50_000;

/// What a program that has been learned can do for a game that a person plays.
pub trait LivePlayer<G: Game> {
    /// Dice that give the program the rolls of a seed. `None` if its dice are not known.
    fn seeded_dice(&self, seed: u64) -> Option<SeededDice>;

    /// Cuts a recorded game into turns, until it ends or `should_continue` says no. `None` if not
    /// even its start could be followed.
    fn follow_recording(
        &mut self,
        recording: &Recording,
        should_continue: ShouldContinue<G>,
    ) -> Option<FollowedRecording<G>>;
}

/// Whoever is at the screen and the keyboard.
pub trait Person {
    fn see(&mut self, text: &str);
    fn wait(&mut self, time: Duration);
    /// The next line, without its line break. `None` gives up the game.
    fn answer(&mut self) -> Option<String>;
}

/// The rolls of one of `replay`'s seeds, as numbers for a program whose dice have been learned.
pub struct SeededDice {
    pub(super) dice: LearnedDice,
    pub(super) sides: DieSides,
    pub(super) stream: DiceStream,
}

impl SeededDice {
    /// The number that makes this draw show the seed's next face. `None` for a draw that is no die.
    fn number(&mut self, draw: Draw) -> Option<u64> {
        let die = self.dice.of(draw)?;
        die.number(self.stream.roll(&self.sides), 0)
    }
}

/// All that a program was given and printed in one game.
pub struct Recording {
    pub(super) run: RunRecord,
}

pub struct RecordedLine<'a> {
    /// What the program had printed since the line before was typed.
    pub printed_before: &'a str,
    pub line: &'a str,
}

impl Recording {
    /// Runs the program until it ends or the person gives up. Without `dice`, the program rolls
    /// its own.
    pub fn make(program: &Program, mut dice: Option<SeededDice>, person: &mut dyn Person) -> Self {
        let mut terminal = Terminal::new(program);
        if dice.is_none() {
            terminal.session.own_dice_from = SystemTime::UNIX_EPOCH.elapsed().ok();
        }
        terminal.replay(&[]);
        let mut length_shown = 0;
        let mut draws_in_a_row = 0;
        loop {
            show_new_output(&terminal, length_shown, person);
            length_shown = terminal.screen().len();
            match *terminal.wait() {
                Wait::Draw(draw) if !interrupted() && draws_in_a_row < MOST_DRAWS_IN_A_ROW => {
                    draws_in_a_row += 1;
                    answer_draw(&mut terminal, draw, dice.as_mut());
                }
                Wait::Input(_) => {
                    let Some(line) = person.answer() else { break };
                    draws_in_a_row = 0;
                    // The person's own terminal has shown what they typed.
                    length_shown += line.len() + "\n".len();
                    terminal.type_line(&line);
                }
                _ => break,
            }
        }
        Self { run: terminal.run }
    }

    /// Why the program could not be started, if it could not.
    pub fn failure_to_start(&self) -> Option<&Ending> {
        let ending = self.run.ending()?;
        let has_failed = matches!(ending, Ending::NotStarted(_)) && self.run.tape.is_empty();
        has_failed.then_some(ending)
    }

    /// How the program crashed or hung, if it did.
    pub fn breakdown(&self) -> Option<&Ending> {
        let ending = self.run.ending()?;
        let has_broken_down = !is_clean(ending) && *ending != Ending::Interrupted;
        has_broken_down.then_some(ending)
    }

    pub fn typed_lines(&self) -> Vec<RecordedLine<'_>> {
        let mut start = 0;
        let mut lines = Vec::new();
        for moment in &self.run.moments {
            if let Some(line) = self.run.typed_at(moment) {
                let printed_before = &self.run.screen[start..moment.screen_length];
                lines.push(RecordedLine {
                    printed_before,
                    line,
                });
                start = moment.screen_length + line.len() + "\n".len();
            }
        }
        lines
    }
}

/// Shows the screen from `start` on, and pauses wherever the program slept.
fn show_new_output(terminal: &Terminal, mut start: usize, person: &mut dyn Person) {
    let screen = terminal.screen();
    for &(end, time) in &terminal.pauses {
        person.see(screen.get(start..end).unwrap_or_default());
        person.wait(time);
        start = end;
    }
    person.see(screen.get(start..).unwrap_or_default());
}

/// Gives a draw the number from the program's own generator, or else from the seed, or else any.
fn answer_draw(terminal: &mut Terminal, draw: Draw, dice: Option<&mut SeededDice>) {
    let own_number = terminal
        .run
        .moments
        .last()
        .and_then(|moment| moment.own_number);
    match own_number.or_else(|| dice?.number(draw)) {
        Some(number) => terminal.give(number),
        None => terminal.give_any(draw, 0),
    }
}
