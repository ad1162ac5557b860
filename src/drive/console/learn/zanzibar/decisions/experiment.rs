//! Tries answers at one prompt, and counts the dice that follow each.

use std::collections::HashMap;

use super::answering::{AnswersSinceDie, MOST_ANSWERS_BETWEEN_DICE};
use super::decision::{DecisionTrial, ENDLESS_DICE, ROLL_COUNTS, RollDecision, dice_after};
use crate::drive::console::error::breakdown;
use crate::drive::console::learn::zanzibar::faces::{DICE_IN_A_ROLL, ZanzibarDice, roll_pips};
use crate::drive::console::observe::run::{Reply, StackId};
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::guesses::NAMES;
use crate::drive::console::operator::options::{lone_symbols, offered, owned};
use crate::drive::console::operator::typing::type_without_spilling;
use crate::drive::problem::Problem;
use crate::games::zanzibar::{POOR_HANDS, Roll};
use crate::runner::Wait;

const USUAL_ANSWERS: [&str; 7] = ["y", "n", "1", "2", "3", "0", ""];
/// For a prompt that asks which dice to roll again, or which to keep.
const LISTS_OF_DICE: [&str; 8] = ["1 2 3", "1,2,3", "123", "all", "none", "yes", "no", "a b c"];
/// An answer that no decision takes as an option.
const NONSENSE: &str = NAMES[NAMES.len() - 1];
/// The trials start at this one of [`POOR_HANDS`], the first without a 6, so that computer players
/// roll again too.
const FIRST_POOR_HAND: usize = 6;

pub struct DecisionExperiment<'a> {
    /// The tape that leads to the prompt.
    pub tape: &'a [Reply],
    /// The other prompts that have been tried out, with their decisions.
    pub known: &'a HashMap<StackId, Option<RollDecision>>,
    pub dice: &'a mut ZanzibarDice,
}

/// From which visit to the prompt an answer is given. Earlier visits get the usual answer.
#[derive(Clone, Copy)]
enum FromVisit {
    First,
    Second,
}

struct CrashingAnswer {
    answer: String,
    problem: Problem,
}

impl DecisionExperiment<'_> {
    /// What the waiting prompt decides, if anything. `earlier_answers` have worked at other prompts.
    /// The run is left anywhere.
    pub fn run(
        &mut self,
        operator: &mut Operator,
        earlier_answers: Vec<String>,
    ) -> Option<RollDecision> {
        let options = offered(operator.terminal.prompt_text());
        let mut tried: Vec<String> = Vec::new();
        let mut trials = Vec::new();
        let mut crashes = Vec::new();
        for group in groups_of_guesses(operator, earlier_answers) {
            for answer in group {
                if tried.contains(&answer) {
                    continue;
                }
                tried.push(answer.clone());
                if let Some(trial) = self.try_answer(operator, &answer, FromVisit::First) {
                    trials.push(trial);
                } else if operator.has_broken_down() {
                    let problem = breakdown(&operator.terminal);
                    crashes.push(CrashingAnswer { answer, problem });
                }
            }
            if RollDecision::from_trials(&trials).is_some() && !may_need_a_list(&trials, &tried) {
                break;
            }
        }
        if let Some(decision) = RollDecision::from_trials(&trials) {
            return Some(decision);
        }

        // A program may crash if a player stops before any roll. That is not judged, so the answers
        // that crashed are tried again after one roll.
        if trials.iter().any(DecisionTrial::is_asked_before_every_roll) {
            for crash in &crashes {
                trials.extend(self.try_answer(operator, &crash.answer, FromVisit::Second));
            }
        }
        let decision = RollDecision::from_trials(&trials);
        if decision.is_none() {
            self.note_crash_on_legal_answer(operator, crashes, &options);
        }
        decision
    }

    /// A program that crashes on nonsense may also crash on what only looked like an option. Then only
    /// a number of rolls is surely legal.
    fn note_crash_on_legal_answer(
        &mut self,
        operator: &mut Operator,
        crashes: Vec<CrashingAnswer>,
        options: &[String],
    ) {
        let survives_nonsense = self
            .try_answer(operator, NONSENSE, FromVisit::First)
            .is_some();
        let is_legal = |crash: &CrashingAnswer| {
            let is_count = ROLL_COUNTS.contains(&crash.answer.as_str());
            options.contains(&crash.answer) && (survives_nonsense || is_count)
        };
        if let Some(crash) = crashes.into_iter().find(is_legal) {
            operator.note_breakdown(crash.problem);
        }
    }

    /// Goes back to the prompt, and gives this answer each time that it comes, until chips move. `None`
    /// if the program ends or gets stuck first.
    fn try_answer(
        &mut self,
        operator: &mut Operator,
        answer: &str,
        from: FromVisit,
    ) -> Option<DecisionTrial> {
        operator.terminal.return_to(self.tape);
        let prompt = operator.terminal.prompt()?;
        let before = operator.terminal.totals.clone();
        let mut trial = DecisionTrial {
            answer: answer.to_owned(),
            ..DecisionTrial::default()
        };
        let mut other_answers = AnswersSinceDie::default();
        while operator.terminal.totals == before && trial.dice < ENDLESS_DICE {
            match *operator.terminal.wait() {
                Wait::Draw(draw) => match self.dice.at(operator, draw).ok()? {
                    Some(die) => {
                        roll_pips(&mut operator.terminal, &die, poor_pips(trial.dice));
                        trial.dice += 1;
                        other_answers = AnswersSinceDie::default();
                    }
                    None => operator.terminal.pass_draw(draw),
                },
                Wait::Input(call) if call.stack == prompt => {
                    answer_tried_prompt(operator, prompt, &mut trial, from)?;
                }
                Wait::Input(call) => {
                    trial.other_prompts += 1;
                    self.answer_other_prompt(operator, call.stack, &mut other_answers)?;
                }
                Wait::Ended(_) => return None,
            }
        }
        Some(trial)
    }

    /// Other decisions get the most rolls, so that they hide no roll of the one that is being tried.
    fn answer_other_prompt(
        &self,
        operator: &mut Operator,
        prompt: StackId,
        answers: &mut AnswersSinceDie,
    ) -> Option<()> {
        let decision = self.known.get(&prompt).and_then(Option::as_ref);
        let is_answered = decision.is_some_and(|decision| {
            let has_rolled = true;
            answers.ask_for_most_rolls(&mut operator.terminal, decision, has_rolled)
        });
        (is_answered || operator.pass_prompt()).then_some(())
    }
}

fn answer_tried_prompt(
    operator: &mut Operator,
    prompt: StackId,
    trial: &mut DecisionTrial,
    from: FromVisit,
) -> Option<()> {
    let is_due = match from {
        FromVisit::First => true,
        FromVisit::Second => !trial.dice_at_visits.is_empty(),
    };
    trial.dice_at_visits.push(trial.dice);
    let repeats = operator.terminal.repeats();
    if repeats > 0 {
        trial.repeats += 1;
    } else if is_due {
        return type_without_spilling(&mut operator.terminal, &trial.answer);
    }
    // The answer is not due yet or was refused, or the prompt is now about the next die or player.
    if repeats < DICE_IN_A_ROLL
        && let Some(usual) = operator.answers.known.get(&prompt)
    {
        operator.terminal.type_line(usual);
        return Some(());
    }
    (repeats <= MOST_ANSWERS_BETWEEN_DICE && operator.pass_prompt()).then_some(())
}

/// The pips of the die at this index of a trial.
fn poor_pips(index: usize) -> u8 {
    let Roll(hand) = POOR_HANDS[(FIRST_POOR_HAND + index / DICE_IN_A_ROLL) % POOR_HANDS.len()];
    hand[index % DICE_IN_A_ROLL]
}

/// If "1" and "2" roll equally many dice, and more than some other answer does, each may pick one
/// die. An answer that rolls all three has then yet to be found, unless the lists have been tried.
fn may_need_a_list(trials: &[DecisionTrial], tried: &[String]) -> bool {
    let fewest_dice = trials.iter().map(|trial| trial.dice).min();
    let with_one = dice_after("1", trials);
    let numbers_pick_dice = with_one == dice_after("2", trials) && with_one > fewest_dice;
    numbers_pick_dice && tried.iter().all(|answer| answer != LISTS_OF_DICE[0])
}

/// The answers to try at the waiting prompt. A later group is tried only if the earlier ones have not
/// settled the matter.
fn groups_of_guesses(operator: &Operator, earlier_answers: Vec<String>) -> [Vec<String>; 3] {
    let text = operator.terminal.prompt_text();
    let guesser = &operator.guesser;
    let given = guesser.profile.says(text);
    let options = offered(text);
    let usual = owned(&USUAL_ANSWERS);
    let lists = owned(&LISTS_OF_DICE);

    // A pause is seldom a decision, so it gets fewer guesses.
    let looks_like_pause = options.is_empty() && guesser.guesses(text)[0].is_empty();
    if looks_like_pause {
        let last_resort = [guesser.options(text), lone_symbols(text)].concat();
        return [given, usual, last_resort];
    }
    let likeliest = [given, options, earlier_answers].concat();
    let is_number = |answer: &String| answer.parse::<u8>().is_ok();
    if likeliest.is_empty() || likeliest.iter().any(is_number) {
        // A count shows only if all the numbers are tried in one group.
        let with_all_numbers = [likeliest, guesser.options(text), usual].concat();
        [with_all_numbers, lists, guesser.choices(text)]
    } else {
        [likeliest, [usual, lists].concat(), guesser.choices(text)]
    }
}
