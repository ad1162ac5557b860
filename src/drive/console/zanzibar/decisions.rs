//! The prompts that bear on how often players roll, found by counting the dice after each answer.

use std::collections::HashMap;

use super::die::{ZanzibarDice, number_for};
use crate::drive::console::guesses::{NAMES, distinct, offered};
use crate::drive::console::lost::Lost;
use crate::drive::console::terminal::{Reply, Terminal};
use crate::drive::problem::Problem;
use crate::runner::{Ending, Wait};

/// Plain hands that no policy is content with, each lower than the last so that none tie.
#[rustfmt::skip]
pub const POOR_HANDS: [[u8; 3]; 14] = [
    [6, 5, 5], [6, 5, 3], [6, 4, 3], [6, 3, 3], [6, 3, 2], [6, 2, 2], [5, 5, 4],
    [5, 5, 3], [5, 4, 3], [4, 4, 3], [4, 4, 2], [4, 3, 2], [3, 3, 2], [2, 2, 3],
];
/// A prompt may come once for each die. Any more, and its answer is being refused.
pub const MOST_REPEATS: usize = 3;
/// Three rolls for six players, twice over.
const MOST_DICE: usize = 108;
const USUAL: [&str; 7] = ["y", "n", "1", "2", "3", "0", ""];
const FOR_ALL_DICE: [&str; 8] = ["1 2 3", "1,2,3", "123", "all", "none", "yes", "no", "a b c"];
const COUNTS: [[&str; 3]; 2] = [["1", "2", "3"], ["0", "1", "2"]];

#[derive(Debug, Clone)]
pub struct Decision {
    /// From the fewest rolls to the most.
    answers: Vec<String>,
    /// Whether it asks how many rolls, and not whether to make another.
    pub is_count: bool,
    /// Whether a player who always asks for another roll never stops.
    is_endless: bool,
}

#[derive(Clone, Default)]
pub struct Decisions {
    /// `None` is a prompt at which no answer makes a difference.
    known: HashMap<u64, Option<Decision>>,
    /// A crash on an answer that the prompt itself offers.
    pub breakdown: Option<Problem>,
}

struct Trial {
    answer: String,
    dice: usize,
    prompts: usize,
}

impl Decision {
    /// The answer for `rolls` rolls in all, of which `made` are made. One that is refused gives way.
    pub fn answer(&self, terminal: &Terminal, rolls: usize, made: usize) -> String {
        let last = self.answers.len() - 1;
        let place = match (self.is_count, terminal.repeats()) {
            (true, repeats) => (rolls - 1).min(last).saturating_sub(repeats),
            (false, repeats) if (made < rolls) == (repeats < MOST_REPEATS) => last,
            _ => 0,
        };
        self.answers[place].clone()
    }

    /// The most rolls that can be asked for without counting those made.
    pub fn most_rolls(&self) -> usize {
        if self.is_endless { 1 } else { 3 }
    }

    fn of(trials: &[Trial]) -> Option<Self> {
        let dice = |answer: &str| {
            trials
                .iter()
                .find(|trial| trial.answer == answer)
                .map(|trial| trial.dice)
        };
        let counts_up =
            |answers: &[&str; 3]| answers.map(dice).is_sorted_by(|a, b| a.is_some() && a < b);
        if let Some(counts) = COUNTS.into_iter().find(counts_up) {
            return Some(Self {
                answers: counts.map(str::to_owned).to_vec(),
                is_count: true,
                is_endless: false,
            });
        }
        // An answer that is refused, and then replaced, takes more prompts to the same end.
        let fewest = trials
            .iter()
            .min_by_key(|trial| (trial.dice, trial.prompts))?;
        let most = trials
            .iter()
            .min_by_key(|trial| (usize::MAX - trial.dice, trial.prompts))?;
        (fewest.dice < most.dice).then(|| Self {
            answers: vec![fewest.answer.clone(), most.answer.clone()],
            is_count: false,
            is_endless: most.dice >= MOST_DICE,
        })
    }
}

impl Decisions {
    pub fn get(&self, prompt: u64) -> Option<&Decision> {
        self.known.get(&prompt)?.as_ref()
    }

    /// The decision that the waiting prompt asks for, if any. A new prompt is tried out first.
    pub fn at(
        &mut self,
        terminal: &mut Terminal,
        dice: &mut ZanzibarDice,
        prompt: u64,
    ) -> Result<Option<&Decision>, Lost> {
        if !self.known.contains_key(&prompt) {
            let tape = terminal.tape.clone();
            let decision = self.learn(terminal, dice, &tape);
            Lost::check(terminal)?;
            self.known.insert(prompt, decision);
            terminal.replay(&tape);
        }
        Ok(self.get(prompt))
    }

    /// The answers to try, in groups: a later one is tried only if the earlier have not settled it.
    fn guesses(&self, terminal: &Terminal) -> [Vec<String>; 3] {
        let text = terminal.prompt_text();
        let mut siblings: Vec<&Decision> = self.known.values().flatten().collect();
        siblings.sort_by_key(|decision| &decision.answers);
        let own = terminal
            .guesser
            .profile
            .says(text)
            .into_iter()
            .chain(offered(text));
        let first: Vec<String> = own
            .chain(
                siblings
                    .into_iter()
                    .flat_map(|decision| decision.answers.clone()),
            )
            .collect();
        let is_pause = offered(text).is_empty() && terminal.guesser.guesses(text)[0].is_empty();
        let is_numbered =
            first.is_empty() || first.iter().any(|answer| answer.parse::<u8>().is_ok());
        let usual = || USUAL.map(str::to_owned).to_vec();
        let all_dice = FOR_ALL_DICE.map(str::to_owned).to_vec();
        match () {
            () if is_pause => [Vec::new(), usual(), terminal.guesser.options(text)],
            () if is_numbered => [
                [first, usual()].concat(),
                all_dice,
                terminal.guesser.choices(text),
            ],
            () => [
                first,
                [usual(), all_dice].concat(),
                terminal.guesser.choices(text),
            ],
        }
    }

    fn learn(
        &mut self,
        terminal: &mut Terminal,
        dice: &mut ZanzibarDice,
        tape: &[Reply],
    ) -> Option<Decision> {
        let on_offer = offered(terminal.prompt_text());
        let (mut trials, mut crashes, mut tried) = (Vec::new(), Vec::new(), Vec::new());
        for group in self.guesses(terminal) {
            for answer in distinct(group)
                .into_iter()
                .filter(|answer| !tried.contains(answer))
                .collect::<Vec<_>>()
            {
                terminal.replay(tape);
                tried.push(answer.clone());
                match (
                    self.count_dice(terminal, dice, &answer),
                    terminal.ending(),
                    Lost::broke(terminal),
                ) {
                    (Some((dice, prompts)), ..) => trials.push(Trial {
                        answer,
                        dice,
                        prompts,
                    }),
                    (_, Some(ending), Lost::Broke(problem)) if *ending != Ending::Exited => {
                        crashes.push((answer, problem))
                    }
                    _ => {}
                }
            }
            // Answers that each roll a die or two leave room for one that rolls all three.
            let has = |answer: &str| {
                trials
                    .iter()
                    .find(|trial| trial.answer == answer)
                    .map(|trial| trial.dice)
            };
            let picks_dice =
                has("1") == has("2") && has("1") > trials.iter().map(|trial| trial.dice).min();
            if Decision::of(&trials).is_some()
                && (!picks_dice || tried.iter().any(|answer| answer == FOR_ALL_DICE[0]))
            {
                break;
            }
        }
        Decision::of(&trials).or_else(|| {
            // Nonsense may crash a program too, which is only bad manners.
            terminal.replay(tape);
            let on_nonsense = self
                .count_dice(terminal, dice, NAMES[NAMES.len() - 1])
                .is_none();
            let is_legal = |answer: &String| {
                on_offer.contains(answer) && (!on_nonsense || COUNTS[0].contains(&answer.as_str()))
            };
            self.breakdown = self.breakdown.take().or(crashes
                .into_iter()
                .find(|crash| is_legal(&crash.0))
                .map(|crash| crash.1));
            None
        })
    }

    /// The dice and the prompts until chips move, if this answer is given at this prompt each time.
    fn count_dice(
        &self,
        terminal: &mut Terminal,
        dice: &mut ZanzibarDice,
        answer: &str,
    ) -> Option<(usize, usize)> {
        let (prompt, before) = (terminal.prompt(), terminal.totals.clone());
        let (mut rolled, mut prompts) = (0, 0);
        while terminal.totals == before && rolled < MOST_DICE {
            match terminal.stop.wait {
                Wait::Draw(draw) => match dice.at(terminal, draw).ok()? {
                    Some(die) => {
                        terminal.give(
                            number_for(
                                &die,
                                POOR_HANDS[(rolled / 3 + 6) % POOR_HANDS.len()][rolled % 3],
                                0,
                            )
                            .1,
                        );
                        rolled += 1;
                    }
                    None => terminal.give_any(draw, 0),
                },
                Wait::Input(call) => {
                    prompts += 1;
                    let line = match (Some(call.stack) == prompt, terminal.repeats()) {
                        (true, ..MOST_REPEATS) => Some(answer.to_owned()),
                        // It may be refused only because a player must roll once.
                        (true, MOST_REPEATS) => Some(terminal.answers.get(&call.stack)?.clone()),
                        (true, _) => return None,
                        (false, repeats) => self
                            .get(call.stack)
                            .filter(|_| repeats <= 2 * MOST_REPEATS)
                            .map(|other| other.answer(terminal, other.most_rolls(), 1)),
                    };
                    match line {
                        Some(line) => terminal.reply(Reply::Line(line)),
                        None => terminal.pass_prompt().then_some(())?,
                    }
                }
                Wait::Ended(_) => return None,
            }
        }
        Some((rolled, prompts))
    }
}
