//! The experiment by which victims are learned: type an answer, and see who loses a token.

use super::die::CthulhuDice;
use super::walk::{roll, to_die};
use crate::base::text::pattern;
use crate::drive::console::guesses::distinct;
use crate::drive::console::screen::{last_lines, plain, quote};
use crate::drive::console::terminal::{Reply, Terminal};
use crate::drive::observed::Slip;
use crate::games::Seat;
use crate::games::cthulhu::rules;
use crate::games::dice::FaceIndex;

/// The lines to type, one each time that the prompt comes: a program may offer victims one by one.
pub type Answer = Vec<String>;

/// What came of an answer.
#[derive(Clone, PartialEq)]
pub struct Hit {
    /// The seats whose totals moved, and by how much.
    pub changes: Vec<(Seat, i32)>,
    /// The other prompts before the first roll, of which a refused answer takes more; and the rolls.
    pub effort: (usize, usize),
}

impl Hit {
    pub fn loser(&self) -> Option<Seat> {
        let mut losers = self.changes.iter().filter(|change| change.1 < 0);
        losers
            .next()
            .filter(|_| losers.next().is_none())
            .map(|change| change.0)
    }

    pub fn gainer(&self) -> Option<Seat> {
        self.changes
            .iter()
            .find(|change| change.1 > 0)
            .map(|change| change.0)
    }
}

pub fn type_answer(terminal: &mut Terminal, answer: &[String]) {
    let prompt = terminal.prompt();
    for line in answer {
        if terminal.prompt() == prompt {
            terminal.reply(Reply::Line(line.clone()));
        }
    }
}

/// Types an answer at the prompt that `tape` leads to, and rolls `face` until someone loses a token.
pub fn attack(
    terminal: &mut Terminal,
    dice: &mut CthulhuDice,
    tape: &[Reply],
    answer: &[String],
    face: FaceIndex,
    most_rolls: usize,
) -> Option<Hit> {
    terminal.replay(tape);
    let (prompt, before) = (terminal.prompt(), terminal.totals.clone());
    type_answer(terminal, answer);
    let changes = |terminal: &Terminal| -> Vec<(Seat, i32)> {
        let changes = terminal
            .totals
            .iter()
            .zip(&before)
            .map(|(now, then)| now - then);
        changes.enumerate().filter(|change| change.1 != 0).collect()
    };
    let (start, mut prompts, mut rolls) = (terminal.tape.len(), 0, 0);
    while rolls < most_rolls && changes(terminal).iter().all(|change| change.1 > 0) {
        let die = to_die(terminal, dice, |asked| Some(asked) == prompt).ok()??;
        if rolls == 0 {
            prompts = terminal.tape[start..]
                .iter()
                .filter(|reply| matches!(reply, Reply::Line(_)))
                .count();
        }
        roll(terminal, dice, &die, face);
        rolls += 1;
        // The effect may wait behind a pause, or a taunt.
        while changes(terminal).is_empty()
            && terminal.prompt() != prompt
            && terminal.pass_unless_die(&dice.dice)
        {}
    }
    Some(Hit {
        changes: changes(terminal),
        effort: (prompts, rolls),
    })
}

pub fn numbers(players: usize) -> Vec<Answer> {
    (1..=players)
        .chain([0])
        .map(|number| vec![number.to_string()])
        .collect()
}

/// Yes and no to each victim in turn, and whatever may be a victim's name or letter.
pub fn other_answers(terminal: &Terminal, players: usize) -> Vec<Answer> {
    let prompt = terminal.prompt_text();
    let one_by_one = |[yes, no]: [&'static str; 2]| {
        (0..players - 1)
            .map(move |skipped| [vec![no.to_owned(); skipped], vec![yes.to_owned()]].concat())
    };
    let offers_yes = terminal
        .guesser
        .options(prompt)
        .iter()
        .any(|option| option.to_lowercase().starts_with('y'));
    let on_screen = plain(last_lines(&terminal.screen, 40));
    let capitalised = pattern!(r"\p{Lu}\w+(?: \p{Lu}\w*| \d)?")
        .find_iter(&on_screen)
        .map(|name| name.as_str().to_owned());
    let named = distinct(
        terminal
            .guesser
            .choices(prompt)
            .into_iter()
            .chain(capitalised)
            .chain(["a", "b", "c", "d", "e"].map(str::to_owned)),
    );
    ([["y", "n"], ["yes", "no"]]
        .into_iter()
        .filter(|_| offers_yes)
        .flat_map(one_by_one))
    .chain(named.into_iter().map(|name| vec![name]))
    .collect()
}

pub fn slip(terminal: &Terminal, case: &str, expected: &str, actual: &str) -> Slip {
    Slip::new(
        rules::VICTIM_SANE,
        case,
        expected,
        actual,
        quote(&terminal.screen),
    )
}

pub fn refusal(terminal: &Terminal) -> Slip {
    slip(
        terminal,
        "The human names another player, who has tokens, as the victim.",
        "that player is attacked",
        "there is no way to attack that player",
    )
}
