//! Learns how the human chooses a face after an Eye. At a new prompt that follows an Eye, it types
//! each likely answer and sees how the tokens move. It reports the `--explain` topic `answers`.

mod answers;
mod trials;

use std::collections::HashMap;

use answers::{AnswerSet, EFFECTS, NumberSide, answer_for_each_effect};
use trials::EyeTrials;

use super::faces::{CthulhuDice, face_name, face_named, shows_every_face};
use crate::drive::console::learn::sets::only;
use crate::drive::console::observe::run::StackId;
use crate::drive::console::observe::screen::{last_line, words};
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::typing::quoted_answer;
use crate::drive::observation::Basis;
use crate::games::cthulhu::{Effect, rules};
use crate::games::dice::FaceIndex;

/// All that is known about the prompts that have followed an Eye.
#[derive(Default)]
pub struct EyeMenus {
    pub menus: Vec<EyeMenu>,
    /// The index of each prompt's menu, or `None` if the prompt offers no choice.
    menu_by_prompt: HashMap<StackId, Option<usize>>,
}

pub enum PromptAfterEye<'a> {
    Choice(&'a EyeMenu),
    NoChoice,
    /// A new prompt, at totals that would not show what its answers do.
    Unknown,
}

pub struct EyeMenu {
    /// The answer for each effect, where one was found.
    pub answers: [Option<String>; EFFECTS],
    /// How many prompts an answer is typed at.
    pub prompts: usize,
    /// The words of the question, by which a pasted copy is known.
    question: Vec<String>,
    /// Set if the answers are the numbers that the prompt gives.
    numbering: Option<MenuNumbering>,
}

struct MenuNumbering {
    side: NumberSide,
    /// The [`faces_mentioned`] by the prompt at which the menu was learned.
    faces: Vec<FaceIndex>,
}

impl EyeMenus {
    /// The program waits at `prompt`, and has printed `text` since it rolled an Eye.
    pub fn at(
        &mut self,
        operator: &mut Operator,
        dice: &CthulhuDice,
        prompt: StackId,
        text: &str,
    ) -> PromptAfterEye<'_> {
        let question = words(last_line(text));
        let index = if let Some(&known) = self.menu_by_prompt.get(&prompt) {
            known
        } else if let Some(copy) = self.menus.iter().position(|menu| menu.question == question) {
            Some(copy)
        } else if shows_every_face(&operator.terminal.totals, operator.house) {
            EyeMenu::learn(operator, dice, text).map(|menu| {
                self.menus.push(menu);
                self.menus.len() - 1
            })
        } else {
            // The prompt cannot be tried out now. If it lists the faces, it is probably like the first.
            return match self.menus.first() {
                Some(first) if lists_faces(text) => PromptAfterEye::Choice(first),
                _ => PromptAfterEye::Unknown,
            };
        };
        self.menu_by_prompt.insert(prompt, index);
        match index {
            Some(index) => PromptAfterEye::Choice(&self.menus[index]),
            None => PromptAfterEye::NoChoice,
        }
    }
}

impl EyeMenu {
    /// Tries out the waiting prompt. `None` if it is only a pause.
    fn learn(operator: &mut Operator, dice: &CthulhuDice, text: &str) -> Option<Self> {
        let prompt = operator.guesser.profile.with_usual_faces(text);
        let numbers_on = |side: NumberSide| side.numbers_in(&prompt);
        let numbered: Vec<AnswerSet> = NumberSide::BOTH
            .into_iter()
            .filter_map(numbers_on)
            .collect();
        let trials = EyeTrials::run(operator, dice, &numbered);
        if trials.answers_make_no_difference() && !lists_faces(&prompt) {
            return None;
        }

        let answers = answer_for_each_effect(&trials.taken, &numbered, dice);
        let is_used =
            |&side: &NumberSide| numbers_on(side).is_some_and(|set| set.map(Some) == answers);
        let side = NumberSide::BOTH.into_iter().find(is_used);
        let fewest_prompts = trials.taken.iter().map(|trial| trial.prompts).min();
        let menu = Self {
            answers,
            prompts: fewest_prompts.unwrap_or(1),
            question: words(last_line(text)),
            numbering: side.map(|side| MenuNumbering {
                side,
                faces: faces_mentioned(&prompt),
            }),
        };
        if trials.are_refusals_alike() {
            menu.charge_missing_effect(operator, dice);
        }
        menu.report(operator);
        Some(menu)
    }

    /// One effect that cannot be chosen is the program's fault. If more cannot, the right kind of
    /// answer has probably not been tried.
    fn charge_missing_effect(&self, operator: &mut Operator, dice: &CthulhuDice) {
        let is_missing = |&effect: &Effect| self.answers[effect as usize].is_none();
        if let Some(effect) = only(dice.wanted().filter(is_missing))
            && self.answers.iter().any(Option::is_some)
        {
            operator.charge(
                rules::EYE_HUMAN,
                "The human rolls the Eye.",
                &format!("the Eye can become the face {}", face_name(effect.face())),
                "no answer that the prompt or the source offers makes it that face",
            );
        }
    }

    fn report(&self, operator: &mut Operator) {
        let describe = |effect: Effect| {
            let answer = quoted_answer(self.answers[effect as usize].as_ref()?);
            Some(format!("{answer} for {}", face_name(effect.face())))
        };
        let answers: Vec<String> = Effect::ALL.into_iter().filter_map(describe).collect();
        if answers.is_empty() {
            let finding = "replay could not tell what to type after an Eye.";
            operator.note("answers", finding, Basis::NotFound);
        } else {
            let finding = format!("After an Eye, replay types {}.", answers.join(", "));
            operator.note("answers", finding, Basis::Measured);
        }
    }

    /// The answer for an effect, which may have another number in this `prompt` than in the first.
    pub fn answer(&self, operator: &Operator, effect: Effect, prompt: &str) -> Option<String> {
        let prompt = operator.guesser.profile.with_usual_faces(prompt);
        // A face that is mentioned once more, as in a hint, may stand beside any number.
        if let Some(numbering) = &self.numbering
            && numbering.faces == faces_mentioned(&prompt)
            && let Some(numbers) = numbering.side.numbers_in(&prompt)
        {
            return Some(numbers[effect as usize].clone());
        }
        self.answers[effect as usize].clone()
    }
}

/// The face of each word that names one, sorted, with repeats.
fn faces_mentioned(text: &str) -> Vec<FaceIndex> {
    let words = words(text);
    let mut faces: Vec<FaceIndex> = words.iter().filter_map(|word| face_named(word)).collect();
    faces.sort_unstable();
    faces
}

/// Whether a text names as many different faces as there are to choose from.
fn lists_faces(text: &str) -> bool {
    let mut faces = faces_mentioned(text);
    faces.dedup();
    faces.len() >= EFFECTS
}
