//! The stops of a turn that are no die and no decision, and the end of a game among them.

use super::entrance::Entrance;
use super::lost::Lost;
use super::screen::{last_lines, plain};
use super::terminal::Terminal;
use crate::base::text::pattern;
use crate::drive::problem::Problem;
use crate::games::turn::Totals;
use crate::runner::{Ending, Wait};

/// The stops that may stand between totals that look won and the announcement of the winner.
const CLOSING_STOPS: usize = 12;
const CLOSING_GUESSES: usize = 12;

/// Gets a turn past whatever is not one of its dice or decisions, and notices the end of the game.
#[derive(Default)]
pub struct Passage {
    /// Prompts that no ordinary turn has, since the last die.
    unusual: usize,
    /// A crash with totals that look won, which may have come after the game's end.
    pub crash: Option<Problem>,
}

impl Passage {
    /// For a stop that is no die and no decision. Says whether the game is over.
    pub fn pass(
        &mut self,
        terminal: &mut Terminal,
        entrance: &Entrance,
        is_won: bool,
    ) -> Result<bool, Lost> {
        match terminal.stop.wait.clone() {
            Wait::Draw(draw) => {
                terminal.give_any(draw, 0);
                Ok(false)
            }
            Wait::Input(call) if terminal.usual.contains(&call.stack) && terminal.pass_prompt() => {
                Ok(false)
            }
            Wait::Input(call) if entrance.is_setup_prompt(call.stack) => Ok(true),
            Wait::Input(call) if is_won && crashes_on_yes_or_no(terminal, call.stack) => {
                self.note_crash(terminal)
            }
            Wait::Input(call) if is_won => {
                self.unusual += 1;
                let answer = closing_answer(terminal, entrance, call.stack);
                let answer = answer.filter(|_| self.unusual <= CLOSING_STOPS);
                Ok(answer.map(|answer| terminal.type_line(&answer)).is_none())
            }
            Wait::Input(_) => {
                self.unusual += 1;
                let is_over = terminal.guesser.profile.ends_game(terminal.prompt_text());
                match is_over || terminal.pass_prompt() {
                    true => Ok(is_over),
                    false => Err(Lost::stopped(terminal)),
                }
            }
            // Enter is no legal answer to whatever follows a game, and its exit status is its own affair.
            Wait::Ended(Ending::Crashed(how))
                if is_won && (self.unusual > 0 || is_plain_exit(&how)) =>
            {
                Ok(true)
            }
            Wait::Ended(Ending::Crashed(_)) if is_won => self.note_crash(terminal),
            Wait::Ended(Ending::Flooded(_) | Ending::Hung) if is_won && self.unusual > 0 => {
                Ok(true)
            }
            Wait::Ended(Ending::Exited) if is_won || !terminal.blame_guess() => Ok(true),
            Wait::Ended(Ending::Exited) => Err(Lost::Retry),
            _ => Err(Lost::stopped(terminal)),
        }
    }

    fn note_crash(&mut self, terminal: &mut Terminal) -> Result<bool, Lost> {
        match Lost::stopped(terminal) {
            Lost::Broke(problem) => self.crash = Some(problem),
            lost => return Err(lost),
        }
        Ok(true)
    }

    /// For a die, or a decision: whether it belongs to a new game. `before` are the last totals seen.
    pub fn is_new_game(&mut self, terminal: &mut Terminal, before: &Totals, was_won: bool) -> bool {
        let start = &terminal.holdings.start;
        let has_leapt = terminal.totals == *start
            && before
                .iter()
                .zip(start)
                .any(|(held, start)| 3 * held < *start && *start > 1);
        let may_be = std::mem::take(&mut self.unusual) > 0 || was_won;
        has_leapt || may_be && before != start && terminal.has_dealt_again()
    }

    /// Brings `totals` up to date, unless what follows the game has already reset or reused them.
    pub fn keep_up(&self, terminal: &Terminal, totals: &mut Totals, is_won: bool) {
        let is_stale = terminal.totals == terminal.holdings.start && (is_won || self.unusual > 0);
        let is_after_game = is_won && self.unusual > 0 && terminal.draw().is_none();
        if !is_stale && !is_after_game {
            totals.clone_from(&terminal.totals);
        }
    }
}

/// Tries both answers of a prompt such as "Again? (y/n)". After a crash, the run is left there.
fn crashes_on_yes_or_no(terminal: &mut Terminal, prompt: u64) -> bool {
    // A closing tally may crash only for some winners.
    let ending = (
        prompt,
        terminal.totals.iter().map(|&held| held > 0).collect(),
    );
    if terminal.harmless_prompts.contains(&ending) {
        return false;
    }
    let question = plain(last_lines(&terminal.screen, 1)).into_owned();
    let offer = pattern!(r"(?i)\b(y|yes) ?(?:/|or) ?(n|no)\b").captures(&question);
    let tape = terminal.tape.clone();
    for answer in offer.iter().flat_map(|it| [&it[2], &it[1]]) {
        terminal.type_line(answer);
        if matches!(terminal.ending(), Some(Ending::Crashed(how)) if !is_plain_exit(how)) {
            return true;
        }
        terminal.replay(&tape);
    }
    terminal.harmless_prompts.insert(ending);
    false
}

/// Enter, until that is refused. A game that looks won may still have a roll or its winner to come,
/// so another answer is then sought, and one that starts a new game will not do.
fn closing_answer(terminal: &mut Terminal, entrance: &Entrance, prompt: u64) -> Option<String> {
    match terminal.closing_answers.get(&prompt) {
        Some(Some(answer)) => return Some(answer.clone()),
        _ if terminal.repeats() == 0 => return Some(String::new()),
        Some(None) => return None,
        None => {}
    }
    let tape = terminal.tape.clone();
    let guesses = terminal.guesser.guesses(terminal.prompt_text());
    let mut guesses = [String::new()]
        .into_iter()
        .chain(guesses)
        .take(CLOSING_GUESSES);
    let answer = guesses.find(|guess| {
        let is_found = stays_in_game(terminal, entrance, guess);
        terminal.replay(&tape);
        is_found
    });
    terminal.closing_answers.insert(prompt, answer.clone());
    answer
}

/// Whether this answer leads to a draw of the same game, or to the program's end.
fn stays_in_game(terminal: &mut Terminal, entrance: &Entrance, answer: &str) -> bool {
    let mut has_drawn = false;
    for _ in 0..CLOSING_STOPS {
        match terminal.stop.wait.clone() {
            Wait::Ended(ending) => return ending == Ending::Exited,
            _ if terminal.has_dealt_again() => return false,
            Wait::Input(call) if entrance.is_setup_prompt(call.stack) => return false,
            Wait::Input(_) if has_drawn => break,
            Wait::Input(_) => terminal.type_line(answer),
            Wait::Draw(draw) => {
                has_drawn = true;
                terminal.give_any(draw, 0);
            }
        }
    }
    has_drawn
}

pub fn is_plain_exit(how: &str) -> bool {
    how.starts_with("exit status")
        && !how.contains("Traceback")
        && !how.contains("Exception")
        && !how.contains("Error")
}
