//! What the players see.

use anstyle::Style;

use crate::explore::command;
use crate::games::Event;
use crate::output::{self, BAD, FAINT, GOOD, NOTICE, STRONG};
use crate::scenario::Scenario;
use crate::scenario::driver::{Prompt, Run};
use crate::scenario::entry::{Entry, Step};
use crate::text::capitalised;
use crate::text::{one_line, wrapped};

/// The width of the help.
const COLUMNS: usize = 80;

pub struct Screen<'a> {
    scenario: &'a Scenario,
    tokens: Vec<u32>,
    pool: Option<u32>,
    /// Whether the table on the screen still holds.
    table_is_current: bool,
}

impl<'a> Screen<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        Self {
            scenario,
            tokens: Vec::new(),
            pool: None,
            table_is_current: false,
        }
    }

    pub fn welcome(&self) {
        let info = self.scenario.game.info();
        let settings = command::settings(info, &self.scenario.setup);
        let settings: String = settings.iter().map(|it| format!(", {it}")).collect();
        say(
            STRONG,
            &format!("{}, {}{settings}", info.title, self.seed()),
        );
        say(FAINT, "Type help for the rules, or quit to stop.");
    }

    pub fn event(&mut self, entry: &Entry<'_>) {
        if self.tokens != entry.tokens {
            (self.tokens, self.pool) = (entry.tokens.to_vec(), entry.pool());
            self.table_is_current = false;
        }
        match entry.event {
            Event::Start => self.table(),
            Event::Move(Step::Move(step)) if step.opens_turn() => {
                output::print("\n");
                say(STRONG, &entry.sentence());
            }
            Event::Move(_) => say(Style::new(), &entry.sentence()),
            Event::TurnEnd { .. } => say(FAINT, &entry.sentence()),
            Event::GameEnd { .. } => {
                self.table();
                output::print("\n");
                say(GOOD, &entry.sentence());
            }
        }
    }

    /// Names go last, so that no alphabet can push a column out of line.
    fn table(&mut self) {
        let Scenario { names, setup, .. } = self.scenario;
        let heading = capitalised(self.scenario.game.info().token) + "s";
        output::print("\n");
        say(FAINT, &format!("  Seat  {heading:>7}  Player"));
        for (seat, &held) in self.tokens.iter().enumerate() {
            let mut row = format!("  {:>4}  {held:>7}  {}", seat + 1, &names[seat]);
            if setup.humans.contains(seat) {
                row += " (human)";
            }
            if held == 0 && self.pool.is_some() {
                say(BAD, &format!("{row} is mad"));
            } else {
                say(Style::new(), &row);
            }
        }
        if let Some(pool) = self.pool {
            say(Style::new(), &format!("        {pool:>7}  Cthulhu's pool"));
        }
        say(FAINT, &format!("  ({})", self.seed()));
        self.table_is_current = true;
    }

    pub fn ask(&mut self, prompt: &Prompt) {
        // A table may scroll away, and Ctrl-C must still leave the seed on the screen.
        let mut reminder = String::new();
        if self.table_is_current {
            reminder = format!(" {FAINT}({}){FAINT:#}", self.seed());
        } else {
            self.table();
        }
        let question = one_line(&prompt.question);
        output::print(&format!("\n{NOTICE}{question}{NOTICE:#}{reminder}\n"));
        let width = prompt.options.iter().map(|it| it.words.len()).max();
        let width = width.unwrap_or(0);
        for option in &prompt.options {
            let number = option.number.map(|number| format!("{number})"));
            let (number, words) = (number.unwrap_or_default(), &option.words);
            let row = format!("  {number:>2} {words:width$}  {}", option.meaning);
            say(Style::new(), &row);
        }
        output::print("> ");
    }

    pub fn refuse(&self, reason: &str) {
        say(BAD, &format!("{}. Try again.", capitalised(reason)));
    }

    pub fn help(&mut self) {
        let info = self.scenario.game.info();
        output::print("\n");
        say(STRONG, &format!("The rules of {}", info.title));
        for rule in info.played_rules() {
            let lines = wrapped(
                &rule.text_in(info, &self.scenario.setup),
                COLUMNS - "  - ".len(),
            );
            output::print(&format!("  - {}\n", lines.join("\n    ")));
        }
        let advice = format!(
            "Answer with a number from the list, or with its words, or with their first letters. \
             help shows this, and quit stops the game. This is {}.",
            self.seed()
        );
        output::print(&format!("\n{}\n", wrapped(&advice, COLUMNS).join("\n")));
        self.table_is_current = false;
    }

    pub fn farewell(&self, run: &Run) {
        let turn = self.scenario.game.info().turn;
        let state = match run.winners {
            Some(_) => "The game ended",
            None => "Stopped",
        };
        let farewell = format!("{state} in {turn} {} of {}.", run.turns, self.seed());
        say(Style::new(), &farewell);
    }

    fn seed(&self) -> String {
        format!("seed {}", self.scenario.seed.unwrap_or_default())
    }
}

/// Prints one line, in which names and typed words cannot steer the terminal.
fn say(style: Style, line: &str) {
    output::print(&format!("{style}{}{style:#}\n", one_line(line)));
}
