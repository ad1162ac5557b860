//! How the human chooses a face after an Eye.

use std::collections::{BTreeSet, HashMap};

use super::faces::{CthulhuDice, Shape, face_name, face_named, shows_every_face};
use crate::base::text::join;
use crate::drive::console::learn::answers::type_without_spilling;
use crate::drive::console::learn::guesses::distinct;
use crate::drive::console::learn::only;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::{is_number, last_lines, words};
use crate::drive::console::operator::Operator;
use crate::drive::observed::Basis;
use crate::games::cthulhu::{Effect, rules};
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

/// The prompts that have followed an Eye.
#[derive(Default)]
pub struct Eyes {
    pub menus: Vec<Eye>,
    /// The place of each prompt's menu, or `None` if it offers no choice.
    prompts: HashMap<u64, Option<usize>>,
}

pub enum AfterEye<'a> {
    Choice(&'a Eye),
    NoChoice,
    /// A new prompt, at totals that would not show what its answers do.
    Unknown,
}

pub struct Eye {
    pub answers: [Option<String>; EFFECTS],
    /// How many prompts an answer is typed at.
    pub prompts: usize,
    question: Vec<String>,
    /// The faces that the first prompt named, and which of its [`numbered`] menus the answers are.
    numbering: Option<(Vec<FaceIndex>, usize)>,
}

/// What came of an answer, unless it was refused.
struct Choice {
    answer: String,
    shape: Shape,
    prompts: usize,
}

impl Eyes {
    /// The program waits at `prompt`, and has printed `text` since it rolled an Eye.
    pub fn at(
        &mut self,
        operator: &mut Operator,
        dice: &CthulhuDice,
        prompt: u64,
        text: &str,
    ) -> AfterEye<'_> {
        if !self.prompts.contains_key(&prompt) {
            let lists_faces = BTreeSet::from_iter(faces_named(text)).len() > 3;
            let same = self
                .menus
                .iter()
                .position(|it| it.question == question(text));
            let place = match same {
                Some(place) => Some(place),
                None if shows_every_face(&operator.terminal.totals, operator.house) => {
                    let learned = Eye::learn(operator, dice, text);
                    let place = learned.is_some().then_some(self.menus.len());
                    self.menus.extend(learned);
                    place
                }
                None if lists_faces && !self.menus.is_empty() => {
                    return AfterEye::Choice(&self.menus[0]);
                }
                None => return AfterEye::Unknown,
            };
            self.prompts.insert(prompt, place);
        }
        self.prompts[&prompt].map_or(AfterEye::NoChoice, |place| {
            AfterEye::Choice(&self.menus[place])
        })
    }
}

fn question(text: &str) -> Vec<String> {
    words(last_lines(text, 1))
}

fn choose(
    operator: &mut Operator,
    dice: &CthulhuDice,
    tape: &[Reply],
    answer: &str,
) -> Option<Choice> {
    operator.terminal.return_to(tape);
    let before = operator.terminal.totals.clone();
    let mut prompts = 0;
    while operator.terminal.totals == before {
        if operator.terminal.prompt().is_some() && !operator.is_at_usual_prompt() {
            if prompts == MOST_PROMPTS || operator.terminal.repeats() > 0 {
                return None;
            }
            prompts += 1;
            type_without_spilling(&mut operator.terminal, answer)?;
        } else if !operator.pass_unless_die(&dice.dice) {
            break;
        }
    }
    Some(Choice {
        answer: answer.to_owned(),
        shape: Shape::since(&before, &operator.terminal),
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
    /// `None` if the waiting prompt takes Enter, and no answer does anything that Enter does not.
    fn learn(operator: &mut Operator, dice: &CthulhuDice, text: &str) -> Option<Self> {
        let tape = operator.terminal.tape();
        let prompt = operator.guesser.profile.with_usual_faces(text);
        let promised = numbered(&prompt);
        let usual = NUMBERS
            .iter()
            .chain(SPELLINGS.as_flattened())
            .chain(&LETTERS);
        let own = operator.guesser.choices(operator.terminal.prompt_text());
        let given = operator
            .guesser
            .profile
            .says(operator.terminal.prompt_text());
        let guesses = given
            .into_iter()
            .chain(usual.map(|&it| it.to_owned()))
            .chain(own);
        let mut choices: Vec<Choice> = Vec::new();
        // The prompts that failed answers met. One that met others may have been right, and been asked more.
        let mut refusals: BTreeSet<BTreeSet<u64>> = BTreeSet::new();
        let mut guesses = distinct(guesses);
        // A program that reads one key would take the first letter of a word, and spill the rest.
        guesses.sort_by_key(|guess| guess.len() > 1);
        let is_promised =
            |guess: &String| promised.iter().flatten().any(|menu| menu.contains(guess));
        let last_promised = guesses.iter().rposition(is_promised);
        for (place, guess) in guesses.into_iter().enumerate() {
            match choose(operator, dice, &tape, &guess) {
                Some(choice) => choices.push(choice),
                None => {
                    let asked = operator.terminal.run.since_last_draw();
                    refusals.insert(asked.filter_map(|it| it.prompt()).collect());
                }
            }
            if Some(place) >= last_promised
                && answers(&choices, &promised, dice)
                    .iter()
                    .all(Option::is_some)
            {
                break;
            }
        }
        operator.terminal.return_to(&tape);
        let is_pause =
            choices.len() > NUMBERS.len() && choices.iter().all(|it| it.shape == choices[0].shape);
        let answers = answers(&choices, &promised, dice);
        if is_pause && BTreeSet::from_iter(faces_named(&prompt)).len() <= 3 {
            return None;
        }
        let missing = only(dice.wanted().filter(|&it| answers[it as usize].is_none()));
        if let Some(effect) =
            missing.filter(|_| refusals.len() <= 1 && answers.iter().any(Option::is_some))
        {
            let expected = format!("the Eye can become the face {}", face_name(effect.face()));
            let actual = "no answer that the prompt or the source offers makes it that face";
            operator.charge(
                rules::EYE_HUMAN,
                "The human rolls the Eye.",
                &expected,
                actual,
            );
        }
        let told = |effect: Effect| {
            Some(format!(
                "{:?} for {}",
                answers[effect as usize].as_ref()?,
                face_name(effect.face())
            ))
        };
        match join(Effect::ALL.into_iter().filter_map(told), ", ") {
            told if told.is_empty() => {
                operator.note("answers", "What to type after an Eye.", Basis::NotFound)
            }
            told => operator.note(
                "answers",
                format!("After an Eye, replay types {told}."),
                Basis::Measured,
            ),
        }
        let is_taken = |menu: &Option<Menu>| menu.clone().is_some_and(|it| it.map(Some) == answers);
        Some(Self {
            numbering: promised
                .iter()
                .position(is_taken)
                .map(|it| (faces_named(&prompt), it)),
            answers,
            prompts: choices
                .iter()
                .map(|choice| choice.prompts)
                .min()
                .unwrap_or(1),
            question: question(text),
        })
    }

    /// The answer for an effect, which may have another number in this `prompt` than in the first.
    pub fn answer(&self, operator: &Operator, effect: Effect, prompt: &str) -> Option<String> {
        let prompt = operator.guesser.profile.with_usual_faces(prompt);
        // A face that is named once more, as in a hint, may stand beside any number.
        let numbering = self
            .numbering
            .as_ref()
            .filter(|(faces, _)| *faces == faces_named(&prompt));
        let menu = numbering.and_then(|&(_, place)| numbered(&prompt)[place].take());
        let renumbered = menu.map(|menu| menu[effect as usize].clone());
        renumbered.or(self.answers[effect as usize].clone())
    }
}
