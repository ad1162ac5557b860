//! Plays one game, asks the people for their decisions, and keeps the recording up to date.

use std::path::Path;

use super::keyboard::{Keyboard, TypedLine};
use super::screen::Screen;
use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::scenario::driver::{self, Observer, Prompt, ScenarioRun};
use crate::scenario::entry::TranscriptEntry;
use crate::scenario::model::{Expect, Scenario};

/// Where the game stood when it ended, or when the people stopped playing.
pub struct TerminalGameEnd {
    /// The game so far, with every decision.
    pub scenario: Scenario,
    pub run: ScenarioRun,
    /// What cut the game short, if input or the recording failed.
    pub failure: Option<Error>,
}

/// Replays the scenario's decisions, and then asks for more until the game or the input ends.
/// The scenario must have a seed and be `unfinished`. `recording` is the file to save it in.
pub fn play(scenario: &Scenario, recording: Option<&Path>) -> Result<TerminalGameEnd, Error> {
    let mut game = TerminalGame {
        so_far: Scenario {
            decisions: Vec::new(),
            ..scenario.clone()
        },
        resumed_decisions: scenario.decisions.len(),
        recording,
        keyboard: Keyboard::new(),
        screen: Screen::new(scenario),
        failure: None,
    };
    save(scenario, recording)?;
    game.screen.welcome();
    let run = driver::run(scenario, &mut game);
    game.screen.farewell(&run);

    let TerminalGame {
        mut so_far,
        mut failure,
        ..
    } = game;
    if run.winners.is_some() && run.halt.is_none() {
        so_far.unfinished = false;
        so_far.expect = Expect::of_run(&run);
        failure = save(&so_far, recording).err();
    }
    Ok(TerminalGameEnd {
        scenario: so_far,
        run,
        failure,
    })
}

fn save(scenario: &Scenario, recording: Option<&Path>) -> Result<(), Error> {
    match recording {
        Some(path) => write_atomically(path, scenario.to_yaml().as_bytes()),
        None => Ok(()),
    }
}

struct TerminalGame<'a> {
    so_far: Scenario,
    /// How many decisions the game was resumed with. Those are on disk already.
    resumed_decisions: usize,
    recording: Option<&'a Path>,
    keyboard: Keyboard,
    screen: Screen<'a>,
    failure: Option<Error>,
}

impl Observer for TerminalGame<'_> {
    fn event(&mut self, entry: &TranscriptEntry<'_>) {
        self.screen.event(entry);
    }

    /// Saves at once, so that nothing depends on catching a signal.
    fn decided(&mut self, words: &str) {
        self.keyboard.note_legal_answer();
        self.screen.note_legal_answer();
        self.so_far.decisions.push(words.to_owned());
        if self.so_far.decisions.len() > self.resumed_decisions {
            self.failure = save(&self.so_far, self.recording).err();
        }
    }

    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        if let Some(refusal) = &prompt.refused {
            self.screen.refuse(&refusal.reason);
        }
        while self.failure.is_none() {
            self.screen.ask(prompt);
            match self.keyboard.read(&self.so_far.names) {
                Ok(TypedLine::Answer(words)) => return Some(words),
                Ok(TypedLine::Blank) => {}
                Ok(TypedLine::Help) => self.screen.help(),
                Ok(TypedLine::Ambiguous(reason)) => self.screen.refuse(&reason),
                Ok(TypedLine::Quit) => break,
                Err(error) => self.failure = Some(error),
            }
        }
        None
    }
}
