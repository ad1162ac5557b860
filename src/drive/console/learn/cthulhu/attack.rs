//! The experiment by which victims are learned: type an answer, and see who loses a token.

use super::faces::CthulhuDice;
use crate::base::text::pattern;
use crate::drive::console::learn::answers::type_without_spilling;
use crate::drive::console::learn::guesses::distinct;
use crate::drive::console::learn::only;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::{last_lines, plain};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::games::Seat;
use crate::games::dice::FaceIndex;

/// The lines to type, one each time that the prompt comes: a program may offer victims one by one.
pub type Answer = Vec<String>;

/// What came of an answer.
#[derive(Clone, PartialEq)]
pub struct Hit {
    /// The seats whose totals moved, and by how much.
    pub changes: Vec<(Seat, i32)>,
    pub effort: Effort,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// The other prompts before the first roll, of which a refused answer takes more.
    pub prompts: usize,
    /// The rolls that it took for a token to move.
    pub rolls: usize,
}

/// An attack at the prompt that `tape` leads to, with one face at each roll.
#[derive(Clone, Copy)]
pub struct Attack<'a> {
    pub tape: &'a [Reply],
    pub face: FaceIndex,
    pub most_rolls: usize,
}

impl Hit {
    pub fn loser(&self) -> Option<Seat> {
        only(self.changes.iter().filter(|(_, change)| *change < 0)).map(|&(seat, _)| seat)
    }

    pub fn gainer(&self) -> Option<Seat> {
        self.changes
            .iter()
            .find(|(_, change)| *change > 0)
            .map(|&(seat, _)| seat)
    }
}

/// `None` if a part of it was taken for another answer.
pub fn type_answer(terminal: &mut Terminal, answer: &[String]) -> Option<()> {
    let prompt = terminal.prompt();
    for line in answer {
        if terminal.prompt() == prompt {
            type_without_spilling(terminal, line)?;
        }
    }
    Some(())
}

impl Attack<'_> {
    /// Types an answer, and rolls until someone loses a token. `None` if no roll follows it.
    pub fn with(
        self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        answer: &[String],
    ) -> Option<Hit> {
        let terminal = &mut operator.terminal;
        terminal.return_to(self.tape);
        let prompt = terminal.prompt();
        let before = terminal.totals.clone();
        type_answer(terminal, answer)?;
        let changes = |terminal: &Terminal| -> Vec<(Seat, i32)> {
            let changes = terminal
                .totals
                .iter()
                .zip(&before)
                .map(|(now, then)| now - then);
            changes
                .enumerate()
                .filter(|&(_, change)| change != 0)
                .collect()
        };
        let start = terminal.run.tape.len();
        let mut effort = Effort {
            prompts: 0,
            rolls: 0,
        };
        while effort.rolls < self.most_rolls
            && changes(&operator.terminal)
                .iter()
                .all(|&(_, change)| change > 0)
        {
            let die = dice
                .go_to_die(operator, |asked| Some(asked) == prompt)
                .ok()
                .flatten();
            let Some(die) = die else {
                return (effort.rolls > 0).then(|| Hit {
                    changes: changes(&operator.terminal),
                    effort,
                });
            };
            if effort.rolls == 0 {
                let since = operator.terminal.run.tape[start..].iter();
                effort.prompts = since
                    .filter(|reply| matches!(reply, Reply::Line(_)))
                    .count();
            }
            dice.roll(&mut operator.terminal, &die, self.face);
            effort.rolls += 1;
            // The effect may wait behind a pause, or a taunt.
            while changes(&operator.terminal).is_empty()
                && operator.terminal.prompt() != prompt
                && operator.pass_unless_die(&dice.dice)
            {}
        }
        Some(Hit {
            changes: changes(&operator.terminal),
            effort,
        })
    }
}

pub fn numbers(players: usize) -> Vec<Answer> {
    (1..=players)
        .chain([0])
        .map(|number| vec![number.to_string()])
        .collect()
}

/// Yes and no to each victim in turn, and whatever may be a victim's name or letter.
pub fn other_answers(operator: &Operator, players: usize) -> Vec<Answer> {
    let prompt = operator.terminal.prompt_text();
    let one_by_one = |[yes, no]: [&'static str; 2]| {
        (0..players - 1)
            .map(move |skipped| [vec![no.to_owned(); skipped], vec![yes.to_owned()]].concat())
    };
    let options = operator.guesser.options(prompt);
    let offers_yes = options
        .iter()
        .any(|option| option.to_lowercase().starts_with('y'));
    let on_screen = plain(last_lines(operator.terminal.screen(), 40));
    let capitalised = pattern!(r"\p{Lu}\w+(?: \p{Lu}\w*| \d)?").find_iter(&on_screen);
    let named = operator.guesser.choices(prompt).into_iter();
    let named = named.chain(capitalised.map(|name| name.as_str().to_owned()));
    let mut named = distinct(named.chain(["a", "b", "c", "d", "e"].map(str::to_owned)));
    let yes_and_no = [["y", "n"], ["yes", "no"]]
        .into_iter()
        .filter(|_| offers_yes);
    // A program that reads one key takes the first letter of a name, and leaves the rest for its next prompt.
    named.sort_by_key(|name| name.len() > 1);
    yes_and_no
        .flat_map(one_by_one)
        .chain(named.into_iter().map(|name| vec![name]))
        .collect()
}
