//! How the human chooses a face after an Eye.

use std::collections::BTreeSet;

use super::die::{CthulhuDice, Shape, face_named};
use crate::drive::console::guesses::distinct;
use crate::drive::console::screen::{is_number, quote, words};
use crate::drive::console::terminal::{Reply, Terminal};
use crate::drive::observed::Slip;
use crate::games::cthulhu::{Effect, INFO, rules};
use crate::games::dice::FaceIndex;

/// A pause, the choice itself and a question whether one is sure.
const MOST_PROMPTS: usize = 3;
const EFFECTS: usize = 4;
const NUMBERS: [&str; 5] = ["1", "2", "3", "4", "0"];
/// The shortest come first: what a program leaves unread of an answer spills into its next prompt.
const SPELLINGS: [[&str; EFFECTS]; 7] = [
    ["y", "t", "e", "c"],
    ["Y", "T", "E", "C"],
    ["yellow", "tentacle", "elder", "cthulhu"],
    ["Yellow", "Tentacle", "Elder", "Cthulhu"],
    ["yellow sign", "tentacle", "elder sign", "cthulhu"],
    ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"],
    ["YELLOW_SIGN", "TENTACLE", "ELDER_SIGN", "CTHULHU"],
];
const LETTERS: [&str; 3] = ["a", "b", "d"];

/// An answer for each effect.
type Menu = [String; EFFECTS];

pub struct Eye {
    pub answers: [Option<String>; EFFECTS],
    /// How many prompts an answer is typed at.
    pub prompts: usize,
    pub slip: Option<Slip>,
    /// The faces that the first prompt named, and which of its [`numbered`] menus the answers are.
    numbering: Option<(Vec<FaceIndex>, usize)>,
}

/// What came of an answer, unless it was refused.
struct Choice {
    answer: String,
    shape: Shape,
    prompts: usize,
}

fn choose(
    terminal: &mut Terminal,
    dice: &CthulhuDice,
    tape: &[Reply],
    answer: &str,
) -> Option<Choice> {
    terminal.replay(tape);
    let (before, mut prompts) = (terminal.totals.clone(), 0);
    while terminal.totals == before {
        match terminal
            .prompt()
            .filter(|prompt| !terminal.usual.contains(prompt))
        {
            Some(_) if prompts == MOST_PROMPTS || terminal.repeats() > 0 => return None,
            Some(_) => {
                prompts += 1;
                terminal.reply(Reply::Line(answer.to_owned()));
            }
            None if terminal.pass_unless_die(&dice.dice) => {}
            None => break,
        }
    }
    Some(Choice {
        answer: answer.to_owned(),
        shape: Shape::since(&before, terminal),
        prompts,
    })
}

/// The number that a prompt puts before each face's name, or else after it. Cthulhu is named in too
/// many places to go by, and gets the number that is left.
fn numbered(prompt: &str) -> [Option<Menu>; 2] {
    let words = words(prompt);
    let place = |effect: usize| {
        words
            .iter()
            .rposition(|word| face_named(word) == Some(effect as FaceIndex))
    };
    let menu = |is_before: bool| {
        let number = |effect: usize| {
            let (before, after) = words.split_at(place(effect)?);
            let found = if is_before {
                before.iter().rfind(|word| is_number(word))
            } else {
                after.iter().find(|word| is_number(word))
            };
            found?.parse::<usize>().ok()
        };
        let known = [number(0)?, number(1)?, number(2)?];
        let first = usize::from(!known.contains(&0));
        let left: Vec<usize> = (first..first + EFFECTS)
            .filter(|number| !known.contains(number))
            .collect();
        let &[last] = &left[..] else { return None };
        Some([known[0], known[1], known[2], last].map(|number| number.to_string()))
    };
    [true, false].map(menu)
}

fn faces_named(prompt: &str) -> Vec<FaceIndex> {
    let mut faces: Vec<FaceIndex> = words(prompt)
        .iter()
        .filter_map(|it| face_named(it))
        .collect();
    faces.sort_unstable();
    faces
}

/// Where a prompt says what an answer stands for, the program is held to that. Otherwise an answer
/// stands for what it does.
fn answers(
    choices: &[Choice],
    promised: &[Option<Menu>],
    dice: &CthulhuDice,
) -> [Option<String>; EFFECTS] {
    let fewest = choices.iter().map(|choice| choice.prompts).min();
    let taken = || {
        choices
            .iter()
            .filter(|choice| Some(choice.prompts) == fewest)
    };
    let is_effect = |choice: &Choice, effect: usize| {
        // A face that stops at a question of its own was not seen to do anything.
        let (seen, proper) = (dice.shapes[effect], Shape::OF_EFFECTS[effect]);
        Some(choice.shape) == seen
            || choice.shape == proper && seen.is_none_or(|it| it == Shape::Nothing)
    };
    let agreement = |menu: &Menu| {
        (0..EFFECTS)
            .filter(|&effect| taken().any(|it| it.answer == menu[effect] && is_effect(it, effect)))
            .count()
    };
    let works = |menu: &&Menu| {
        let own = || taken().filter(|choice| menu.contains(&choice.answer));
        own().count() == EFFECTS
            && own()
                .filter(|choice| choice.shape != Shape::Breakdown)
                .count()
                >= EFFECTS - 1
    };
    let spelt = SPELLINGS.map(|spelling| spelling.map(str::to_owned));
    let spelt = spelt.iter().filter(|menu| {
        agreement(menu) >= EFFECTS / 2
            && taken().filter(|it| it.shape == Shape::Nothing).count() < 2
    });
    match promised
        .iter()
        .flatten()
        .chain(spelt)
        .filter(works)
        .rev()
        .max_by_key(|menu| agreement(menu))
    {
        Some(menu) => menu.clone().map(Some),
        None => std::array::from_fn(|effect| {
            (taken().chain(choices))
                .find(|choice| is_effect(choice, effect))
                .map(|choice| choice.answer.clone())
        }),
    }
}

impl Eye {
    /// The program waits for the choice, and has printed `prompt` since it rolled the Eye.
    pub fn learn(terminal: &mut Terminal, dice: &CthulhuDice, prompt: &str) -> Self {
        let tape = terminal.tape.clone();
        let prompt = terminal.guesser.profile.with_usual_faces(prompt);
        let promised = numbered(&prompt);
        let usual = NUMBERS
            .iter()
            .chain(SPELLINGS.as_flattened())
            .chain(&LETTERS)
            .map(|&guess| guess.to_owned());
        let mut choices: Vec<Choice> = Vec::new();
        // The prompts that failed answers met. One that met others may have been right, and been asked more.
        let mut refusals: BTreeSet<BTreeSet<u64>> = BTreeSet::new();
        for guess in distinct(usual.chain(terminal.guesser.choices(terminal.prompt_text()))) {
            match choose(terminal, dice, &tape, &guess) {
                Some(choice) => choices.push(choice),
                None => refusals.extend([BTreeSet::from_iter(terminal.asked.clone())]),
            }
            if answers(&choices, &promised, dice)
                .iter()
                .all(Option::is_some)
            {
                break;
            }
        }
        let answers = answers(&choices, &promised, dice);
        let mut missing = dice.wanted().filter(|&it| answers[it as usize].is_none());
        let slip = (missing.next())
            .filter(|_| missing.next().is_none() && answers.iter().any(Option::is_some))
            .filter(|_| refusals.len() <= 1)
            .map(|effect| {
                terminal.replay(&tape);
                let face = INFO.die.word(effect.face()).replace('_', " ");
                let (expected, actual) = (
                    format!("the Eye can become the face {face}"),
                    "no answer makes it that face",
                );
                Slip::new(
                    rules::EYE_HUMAN,
                    "The human rolls the Eye.",
                    &expected,
                    actual,
                    quote(&terminal.screen),
                )
            });
        let is_taken = |menu: &Option<Menu>| menu.clone().is_some_and(|it| it.map(Some) == answers);
        Self {
            numbering: (promised.iter().position(is_taken)).map(|it| (faces_named(&prompt), it)),
            answers,
            prompts: choices
                .iter()
                .map(|choice| choice.prompts)
                .min()
                .unwrap_or(1),
            slip,
        }
    }

    /// The answer for an effect, which may have another number in this `prompt` than in the first.
    pub fn answer(&self, terminal: &Terminal, effect: Effect, prompt: &str) -> Option<String> {
        let prompt = terminal.guesser.profile.with_usual_faces(prompt);
        // A face that is named once more, as in a hint, may stand beside any number.
        let menu = (self.numbering.as_ref())
            .filter(|(faces, _)| *faces == faces_named(&prompt))
            .and_then(|&(_, place)| numbered(&prompt)[place].take());
        (menu.map(|menu| menu[effect as usize].clone())).or(self.answers[effect as usize].clone())
    }
}
