//! What the players see: the events, the table of totals, and the questions.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::recap::Recap;
use crate::base::output::{self, BAD, FAINT, GOOD, NOTICE, STRONG};
use crate::base::text::{capitalised, one_line, wrapped};
use crate::games::{AnswerOption, Event, Seat};
use crate::scenario::command;
use crate::scenario::driver::{Prompt, ScenarioRun};
use crate::scenario::entry::{MoveOrRefusal, TranscriptEntry};
use crate::scenario::model::Scenario;

/// The smallest terminal in common use.
const COLUMNS: usize = 80;
const ROWS: usize = 24;
/// What follows the last table: the winner, the farewell, two commands and the shell's prompt.
const CLOSING_ROWS: usize = 8;
/// What comes before rolls that are shown again: a blank row and a heading.
const RECAP_HEADING_ROWS: usize = 2;

pub struct Screen<'a> {
    scenario: &'a Scenario,
    tokens: Vec<u32>,
    pool: Option<u32>,
    /// Whether the table on the screen still holds.
    table_is_current: bool,
    rows_printed: usize,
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
            rows_printed: 0,
            recap: Recap::default(),
            asked: None,
        }
    }

    pub fn welcome(&mut self) {
        let info = self.scenario.game.info();
        let mut title = vec![info.title.to_owned(), self.seed_text()];
        title.extend(command::unusual_choices(info, &self.scenario.setup));
        self.say(STRONG, &title.join(", "));
        self.say(FAINT, "Type help for the rules, or quit to stop.");
    }

    pub fn event(&mut self, entry: &TranscriptEntry<'_>) {
        if self.tokens != entry.tokens {
            self.tokens = entry.tokens.to_vec();
            self.pool = entry.pool();
            self.table_is_current = false;
        }
        self.recap.note_event(entry, self.rows_printed);
        match entry.event {
            Event::Start => self.print_table(),
            Event::Move(MoveOrRefusal::Move(played)) if played.opens_turn() => {
                self.print("\n");
                self.say(STRONG, &entry.sentence());
            }
            Event::Move(_) => self.say(Style::new(), &entry.sentence()),
            Event::TurnEnd { .. } => self.say(FAINT, &entry.sentence()),
            Event::GameEnd { .. } => {
                self.print_table();
                self.repeat_rolls(CLOSING_ROWS);
                self.print("\n");
                self.say(GOOD, &entry.sentence());
            }
        }
    }

    /// Names go last, so that no alphabet can push a column out of line.
    fn print_table(&mut self) {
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
        self.say(FAINT, &format!("  ({})", self.seed_text()));
        self.table_is_current = true;
    }

    pub fn ask(&mut self, prompt: &Prompt) {
        // A table may scroll away, and Ctrl-C must still leave the seed on the screen.
        let mut reminder = String::new();
        if self.table_is_current {
            reminder = format!(" {FAINT}({}){FAINT:#}", self.seed_text());
        } else {
            self.print_table();
        }
        let question = one_line(&prompt.question);
        let mut text = format!("\n{NOTICE}{question}{NOTICE:#}{reminder}\n");
        text += &option_rows(&prompt.options);
        text += "> ";
        self.asked = Some(prompt.seat);
        self.repeat_rolls(height(&text));
        self.print(&text);
    }

    pub fn note_legal_answer(&mut self) {
        match self.asked {
            Some(seat) => self.recap.forget_rolls_of(seat),
            // Everyone saw the rolls of a resumed game when it was first played.
            None => self.recap = Recap::default(),
        }
    }

    /// Shows the asked player's rolls again, if the coming rows would push one off the screen.
    fn repeat_rolls(&mut self, coming_rows: usize) {
        let Some(seat) = self.asked else { return };
        let top_row = (self.rows_printed + coming_rows).saturating_sub(ROWS);
        if self.recap.rolls_of(seat).all(|roll| roll.row >= top_row) {
            return;
        }
        let mut texts = Vec::new();
        for roll in self.recap.rolls_of(seat) {
            roll.row = self.rows_printed;
            texts.push(roll_text(&roll.sentences));
        }
        // The first roll is what the player's last answer led to, so those after it make way.
        while texts.len() > 1 && RECAP_HEADING_ROWS + height(&texts.concat()) + coming_rows > ROWS {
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
            let text = rule.text_in(info, &self.scenario.setup);
            let lines = wrapped(&text, COLUMNS - "  - ".len());
            self.print(&format!("  - {}\n", lines.join("\n    ")));
        }
        let advice = format!(
            "Answer with a number from the list, or with its words, or with their first letters. \
             help shows this, and quit stops the game. This is {}.",
            self.seed_text()
        );
        self.print(&format!("\n{}\n", wrapped(&advice, COLUMNS).join("\n")));
        self.table_is_current = false;
    }

    pub fn farewell(&mut self, run: &ScenarioRun) {
        let turn = self.scenario.game.info().turn;
        let state = match run.winners {
            Some(_) => "The game ended",
            None => "Stopped",
        };
        let farewell = format!("{state} in {turn} {} of {}.", run.turns, self.seed_text());
        self.say(Style::new(), &farewell);
    }

    /// "seed 42".
    fn seed_text(&self) -> String {
        format!("seed {}", self.scenario.seed.unwrap_or_default())
    }

    /// Prints one line, in which names and typed words cannot steer the terminal.
    fn say(&mut self, style: Style, line: &str) {
        self.print(&styled(style, line));
    }

    fn print(&mut self, text: &str) {
        self.rows_printed += height(text);
        output::print(text);
    }
}

fn option_rows(options: &[AnswerOption]) -> String {
    let widths = options.iter().map(|option| option.words.len());
    let width = widths.max().unwrap_or(0);
    let mut rows = String::new();
    for AnswerOption {
        number,
        words,
        meaning,
    } in options
    {
        let number = number.map_or(String::new(), |number| format!("{number})"));
        let row = format!("  {number:>2} {words:width$}  {meaning}");
        rows += &styled(Style::new(), &row);
    }
    rows
}

/// The sentences on one row if they fit, and otherwise on a row each.
fn roll_text(sentences: &[String]) -> String {
    let together = format!("  {}\n", sentences.join(" "));
    if height(&together) == 1 {
        together
    } else {
        format!("  {}\n", sentences.join("\n    "))
    }
}

fn styled(style: Style, line: &str) -> String {
    format!("{style}{}{style:#}\n", one_line(line))
}

/// The rows that a text takes. The open row of a prompt counts, since the answer will end it.
fn height(text: &str) -> usize {
    let plain = anstream::adapter::strip_str(text).to_string();
    let rows = |line: &str| line.width().div_ceil(COLUMNS).max(1);
    plain.lines().map(rows).sum()
}
