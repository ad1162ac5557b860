//! A game at the terminal.

mod keyboard;
mod recap;
mod screen;

use std::path::Path;

use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::games::Tags;
use crate::scenario::Scenario;
use crate::scenario::driver::{self, Observer, Prompt, Run};
use crate::scenario::entry::Entry;
use crate::scenario::explore::seed::expect;
use keyboard::{Keyboard, Typed};
use screen::Screen;

/// How a sitting ended.
pub struct Sitting {
    /// The game so far, with every decision.
    pub scenario: Scenario,
    pub run: Run,
    /// What cut it short, if input or the recording failed.
    pub failure: Option<Error>,
}

/// Replays the scenario's decisions, and then asks for more until the game or the input ends.
/// The scenario must have a seed and be `unfinished`.
pub fn play(scenario: &Scenario, recording: Option<&Path>) -> Result<Sitting, Error> {
    let mut session = Session {
        so_far: Scenario {
            decisions: Vec::new(),
            ..scenario.clone()
        },
        replayed: scenario.decisions.len(),
        recording,
        keyboard: Keyboard::new(),
        screen: Screen::new(scenario),
        failure: None,
    };
    record(scenario, recording)?;
    session.screen.welcome();
    let run = driver::run(scenario, &mut session);
    session.screen.farewell(&run);

    let Session {
        mut so_far,
        mut failure,
        ..
    } = session;
    if run.winners.is_some() && run.halt.is_none() {
        so_far.unfinished = false;
        so_far.expect = expect(&run, Tags::NONE);
        failure = record(&so_far, recording).err();
    }
    Ok(Sitting {
        scenario: so_far,
        run,
        failure,
    })
}

fn record(scenario: &Scenario, recording: Option<&Path>) -> Result<(), Error> {
    recording.map_or(Ok(()), |path| {
        write_atomically(path, scenario.to_yaml().as_bytes())
    })
}

struct Session<'a> {
    so_far: Scenario,
    /// How many decisions come from an earlier sitting, and are on disk already.
    replayed: usize,
    recording: Option<&'a Path>,
    keyboard: Keyboard,
    screen: Screen<'a>,
    failure: Option<Error>,
}

impl Observer for Session<'_> {
    fn event(&mut self, entry: &Entry<'_>) {
        self.screen.event(entry);
    }

    /// Saves at once, so that nothing depends on catching a signal.
    fn decided(&mut self, words: &str) {
        self.keyboard.was_answered();
        self.screen.was_answered();
        self.so_far.decisions.push(words.to_owned());
        if self.so_far.decisions.len() > self.replayed {
            self.failure = record(&self.so_far, self.recording).err();
        }
    }

    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        if let Some(refusal) = &prompt.refused {
            self.screen.refuse(&refusal.reason);
        }
        while self.failure.is_none() {
            self.screen.ask(prompt);
            match self.keyboard.read(&self.so_far.names) {
                Ok(Typed::Answer(words)) => return Some(words),
                Ok(Typed::Nothing) => {}
                Ok(Typed::Help) => self.screen.help(),
                Ok(Typed::Ambiguous(reason)) => self.screen.refuse(&reason),
                Ok(Typed::Quit) => break,
                Err(error) => self.failure = Some(error),
            }
        }
        None
    }
}
