//! What the players see.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::recap::Recap;
use crate::base::output::{self, BAD, FAINT, GOOD, NOTICE, STRONG};
use crate::base::text::{capitalised, one_line, wrapped};
use crate::games::{Event, Seat};
use crate::scenario::Scenario;
use crate::scenario::driver::{Prompt, Run};
use crate::scenario::entry::{Entry, Step};
use crate::scenario::explore::command;

/// The smallest terminal in common use.
const COLUMNS: usize = 80;
const ROWS: usize = 24;
/// What follows the last table: the winner, the farewell, two commands and the shell's prompt.
const CLOSING_ROWS: usize = 8;

pub struct Screen<'a> {
    scenario: &'a Scenario,
    tokens: Vec<u32>,
    pool: Option<u32>,
    /// Whether the table on the screen still holds.
    table_is_current: bool,
    /// How many rows have been printed.
    row: usize,
    recap: Recap,
    /// Who had the latest question. Nobody, while a resumed game is being replayed.
    asked: Option<Seat>,
}

impl<'a> Screen<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        Self {
            scenario,
            tokens: Vec::new(),
            pool: None,
            table_is_current: false,
            row: 0,
            recap: Recap::default(),
            asked: None,
        }
    }

    pub fn welcome(&mut self) {
        let info = self.scenario.game.info();
        let settings = command::settings(info, &self.scenario.setup);
        let settings: String = settings.iter().map(|it| format!(", {it}")).collect();
        self.say(
            STRONG,
            &format!("{}, {}{settings}", info.title, self.seed()),
        );
        self.say(FAINT, "Type help for the rules, or quit to stop.");
    }

    pub fn event(&mut self, entry: &Entry<'_>) {
        if self.tokens != entry.tokens {
            (self.tokens, self.pool) = (entry.tokens.to_vec(), entry.pool());
            self.table_is_current = false;
        }
        self.recap.event(entry, self.row);
        match entry.event {
            Event::Start => self.table(),
            Event::Move(Step::Move(step)) if step.opens_turn() => {
                self.print("\n");
                self.say(STRONG, &entry.sentence());
            }
            Event::Move(_) => self.say(Style::new(), &entry.sentence()),
            Event::TurnEnd { .. } => self.say(FAINT, &entry.sentence()),
            Event::GameEnd { .. } => {
                self.table();
                self.repeat_rolls(CLOSING_ROWS);
                self.print("\n");
                self.say(GOOD, &entry.sentence());
            }
        }
    }

    /// Names go last, so that no alphabet can push a column out of line.
    fn table(&mut self) {
        let Scenario { names, setup, .. } = self.scenario;
        let heading = capitalised(self.scenario.game.info().token) + "s";
        self.print("\n");
        self.say(FAINT, &format!("  Seat  {heading:>7}  Player"));
        for (seat, held) in self.tokens.clone().into_iter().enumerate() {
            let mut row = format!("  {:>4}  {held:>7}  {}", seat + 1, &names[seat]);
            if setup.humans.contains(seat) {
                row += " (human)";
            }
            if held == 0 && self.pool.is_some() {
                self.say(BAD, &format!("{row} is mad"));
            } else {
                self.say(Style::new(), &row);
            }
        }
        if let Some(pool) = self.pool {
            self.say(Style::new(), &format!("        {pool:>7}  Cthulhu's pool"));
        }
        self.say(FAINT, &format!("  ({})", self.seed()));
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
        let mut text = format!("\n{NOTICE}{question}{NOTICE:#}{reminder}\n");
        let width = prompt.options.iter().map(|it| it.words.len()).max();
        let width = width.unwrap_or(0);
        for option in &prompt.options {
            let number = option.number.map(|number| format!("{number})"));
            let (number, words) = (number.unwrap_or_default(), &option.words);
            let row = format!("  {number:>2} {words:width$}  {}", option.meaning);
            text += &styled(Style::new(), &row);
        }
        text += "> ";
        self.asked = Some(prompt.seat);
        self.repeat_rolls(height(&text));
        self.print(&text);
    }

    pub fn was_answered(&mut self) {
        self.recap.forget(self.asked);
    }

    /// Shows the asked player's rolls again, if `coming` more rows would push one off the screen.
    fn repeat_rolls(&mut self, coming: usize) {
        let Some(seat) = self.asked else { return };
        let top = (self.row + coming).saturating_sub(ROWS);
        if self.recap.of(seat).all(|roll| roll.row >= top) {
            return;
        }
        let mut texts = Vec::new();
        for roll in self.recap.of(seat) {
            roll.row = self.row;
            let join = |gap| format!("  {}\n", roll.sentences.join(gap));
            let text = Some(join(" ")).filter(|text| height(text) == 1);
            texts.push(text.unwrap_or_else(|| join("\n    ")));
        }
        // The first is what their last answer led to, so those after it make way.
        while texts.len() > 1 && 2 + height(&texts.concat()) + coming > ROWS {
            texts.remove(1);
        }
        self.print("\n");
        self.say(FAINT, "Your dice, from above:");
        self.print(&texts.concat());
    }

    pub fn refuse(&mut self, reason: &str) {
        self.say(BAD, &format!("{}. Try again.", capitalised(reason)));
    }

    pub fn help(&mut self) {
        let info = self.scenario.game.info();
        self.print("\n");
        self.say(STRONG, &format!("The rules of {}", info.title));
        for rule in info.played_rules() {
            let lines = wrapped(
                &rule.text_in(info, &self.scenario.setup),
                COLUMNS - "  - ".len(),
            );
            self.print(&format!("  - {}\n", lines.join("\n    ")));
        }
        let advice = format!(
            "Answer with a number from the list, or with its words, or with their first letters. \
             help shows this, and quit stops the game. This is {}.",
            self.seed()
        );
        self.print(&format!("\n{}\n", wrapped(&advice, COLUMNS).join("\n")));
        self.table_is_current = false;
    }

    pub fn farewell(&mut self, run: &Run) {
        let turn = self.scenario.game.info().turn;
        let state = match run.winners {
            Some(_) => "The game ended",
            None => "Stopped",
        };
        let farewell = format!("{state} in {turn} {} of {}.", run.turns, self.seed());
        self.say(Style::new(), &farewell);
    }

    fn seed(&self) -> String {
        format!("seed {}", self.scenario.seed.unwrap_or_default())
    }

    /// Prints one line, in which names and typed words cannot steer the terminal.
    fn say(&mut self, style: Style, line: &str) {
        self.print(&styled(style, line));
    }

    fn print(&mut self, text: &str) {
        self.row += height(text);
        output::print(text);
    }
}

fn styled(style: Style, line: &str) -> String {
    format!("{style}{}{style:#}\n", one_line(line))
}

/// The rows that a text takes. A prompt's counts, since the answer ends it.
fn height(text: &str) -> usize {
    let plain = anstream::adapter::strip_str(text).to_string();
    let rows = |line: &str| line.width().div_ceil(COLUMNS).max(1);
    plain.lines().map(rows).sum()
}
