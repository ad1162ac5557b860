//! The prompts that bear on how often players roll, found by counting the dice after each answer.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::faces::{ZanzibarDice, number_for};
use crate::base::text::{clipped, join};
use crate::drive::console::learn::answers::type_without_spilling;
use crate::drive::console::learn::guesses::{NAMES, distinct, offered, signs};
use crate::drive::console::lost::{Lost, breakdown, is_clean};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::{last_lines, plain};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::observed::Basis;
use crate::games::zanzibar::{MOST_ROLLS, POOR_HANDS};
use crate::runner::Wait;

/// A prompt may come once for each die.
const DICE: usize = 3;
/// Three rolls for six players, twice over.
const MOST_DICE: usize = 108;
/// Decisions in a row, with no die between them, past which no answer is being taken.
const MOST_ANSWERS: usize = 12;
const USUAL: [&str; 7] = ["y", "n", "1", "2", "3", "0", ""];
const FOR_ALL_DICE: [&str; 8] = ["1 2 3", "1,2,3", "123", "all", "none", "yes", "no", "a b c"];
const COUNTS: [[&str; 3]; 2] = [["1", "2", "3"], ["0", "1", "2"]];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    /// From the fewest rolls to the most.
    answers: Vec<String>,
    pub kind: Kind,
    /// Whether a player who always asks for another roll never stops.
    pub is_endless: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Whether to roll again.
    AfterRoll,
    /// Whether to roll, which may be asked before a player's first roll too.
    BeforeRoll,
    /// Whether to roll one die again.
    ForEachDie,
    /// How many rolls to make.
    Count,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Roll,
    Stop,
}

#[derive(Clone, Default)]
pub struct Decisions {
    /// `None` is a prompt at which no answer makes a difference.
    known: HashMap<u64, Option<Decision>>,
    /// Those that were found, in the order of finding.
    found: Vec<Decision>,
}

/// What came of giving one answer at a prompt until chips moved.
#[derive(Clone, Default)]
struct Trial {
    answer: String,
    dice: usize,
    prompts: usize,
    /// The prompts that were other ones, or this one again with no die between.
    detours: usize,
    /// Those that were this one again.
    repeats: usize,
    /// The most rolls in a row that this prompt came before.
    prompted_rolls: usize,
    /// Whether the prompt first came again after fewer than three dice.
    comes_back_early: bool,
}

/// The decisions that have been answered since the last die.
#[derive(Default)]
pub struct Exchange {
    pub last: Option<(u64, Wish, Kind)>,
    answers: usize,
}

impl Exchange {
    /// Types the answer for a player who wants this many `rolls` and has `made` some. False if
    /// answering has led nowhere.
    pub fn answer(
        &mut self,
        terminal: &mut Terminal,
        decision: &Decision,
        rolls: usize,
        made: usize,
    ) -> bool {
        let Some(prompt) = terminal.prompt().filter(|_| self.answers < MOST_ANSWERS) else {
            return false;
        };
        let repeats = terminal.repeats();
        let is_next_die = decision.kind == Kind::ForEachDie && repeats < DICE;
        let wish = match self.last {
            None | Some((.., Kind::Count)) if made < rolls => Wish::Roll,
            None | Some((.., Kind::Count)) => Wish::Stop,
            Some((_, last, _)) if is_next_die => last,
            // It was refused, or the next player is being asked.
            Some((asked, Wish::Stop, _))
                if asked == prompt || decision.kind == Kind::BeforeRoll =>
            {
                Wish::Roll
            }
            Some((asked, Wish::Roll, _)) if asked == prompt => Wish::Stop,
            Some((_, last, _)) => last,
        };
        let most = decision.answers.len() - 1;
        let place = match (decision.kind, wish) {
            (Kind::Count, _) => (rolls - 1).min(most).saturating_sub(repeats),
            (_, Wish::Roll) => most,
            (_, Wish::Stop) => 0,
        };
        terminal.type_line(&decision.answers[place]);
        self.last = Some((prompt, wish, decision.kind));
        self.answers += 1;
        true
    }
}

impl Decision {
    /// The most rolls that can be asked for without counting those made.
    pub fn most_rolls(&self) -> usize {
        if self.is_endless {
            1
        } else {
            MOST_ROLLS.into()
        }
    }

    fn of(trials: &[Trial]) -> Option<Self> {
        let dice = |answer: &str| {
            trials
                .iter()
                .find(|it| it.answer == answer)
                .map(|it| it.dice)
        };
        let counts_up =
            |answers: &[&str; 3]| answers.map(dice).is_sorted_by(|a, b| a.is_some() && a < b);
        if let Some(counts) = COUNTS.into_iter().find(counts_up) {
            return Some(Self {
                answers: counts.map(str::to_owned).to_vec(),
                kind: Kind::Count,
                is_endless: false,
            });
        }
        // An answer that is refused, and then replaced, takes more prompts to the same end.
        // So does a single key, where the rest of a longer answer spills into the next prompts.
        let fewest = trials
            .iter()
            .min_by_key(|it| (it.dice, it.repeats, it.answer.len() > 1, it.prompts))?;
        let most = trials.iter().min_by_key(|it| {
            (
                Reverse(it.dice),
                it.detours,
                it.answer.len() > 1,
                it.prompts,
            )
        })?;
        let kind = if most.comes_back_early {
            Kind::ForEachDie
        } else if most.prompted_rolls >= MOST_ROLLS.into() {
            Kind::BeforeRoll
        } else {
            Kind::AfterRoll
        };
        (fewest.dice < most.dice).then(|| Self {
            answers: vec![fewest.answer.clone(), most.answer.clone()],
            kind,
            is_endless: most.dice >= MOST_DICE,
        })
    }

    fn describe(&self, question: &str) -> String {
        match (self.kind, &self.answers[..]) {
            (Kind::Count, all) => format!(
                "At {question:?}, replay types {} for one, two or three rolls.",
                join(all, ", ")
            ),
            (_, all) => format!(
                "At {question:?}, replay types {:?} to roll and {:?} to stop.",
                all[1], all[0]
            ),
        }
    }
}

impl Decisions {
    pub fn get(&self, prompt: u64) -> Option<&Decision> {
        self.known.get(&prompt)?.as_ref()
    }

    /// The decision that the waiting prompt asks for, if any. A new prompt is tried out first.
    pub fn at(
        &mut self,
        operator: &mut Operator,
        dice: &mut ZanzibarDice,
        prompt: u64,
    ) -> Result<Option<&Decision>, Lost> {
        if !self.known.contains_key(&prompt) {
            let tape = operator.terminal.tape();
            let question = clipped(plain(last_lines(operator.terminal.screen(), 1)).trim(), 60);
            let has_rolled = operator.terminal.run.draws() > 0;
            let mut decision = self.learn(operator, dice, &tape);
            // With no limit, a question after each roll comes before every later one too.
            if let Some(endless) = decision
                .as_mut()
                .filter(|it| it.is_endless && it.kind == Kind::BeforeRoll && has_rolled)
            {
                endless.kind = Kind::AfterRoll;
            }
            Lost::check(&operator.terminal)?;
            if let Some(decision) = decision.as_ref().filter(|it| !self.found.contains(it)) {
                operator.note("answers", decision.describe(&question), Basis::Measured);
                self.found.push(decision.clone());
            }
            self.known.insert(prompt, decision);
            operator.terminal.return_to(&tape);
        }
        Ok(self.get(prompt))
    }

    /// The answers to try, in groups: a later one is tried only if the earlier have not settled it.
    fn guesses(&self, operator: &Operator) -> [Vec<String>; 3] {
        let text = operator.terminal.prompt_text();
        let guesser = &operator.guesser;
        let mut first = [guesser.profile.says(text), offered(text)].concat();
        first.extend(self.found.iter().flat_map(|it| it.answers.clone()));
        let is_pause = offered(text).is_empty() && guesser.guesses(text)[0].is_empty();
        let is_numbered =
            first.is_empty() || first.iter().any(|answer| answer.parse::<u8>().is_ok());
        let usual = USUAL.map(str::to_owned).to_vec();
        let all_dice = FOR_ALL_DICE.map(str::to_owned).to_vec();
        if is_pause {
            [
                guesser.profile.says(text),
                usual,
                [guesser.options(text), signs(text)].concat(),
            ]
        } else if is_numbered {
            [
                [first, guesser.options(text), usual].concat(),
                all_dice,
                guesser.choices(text),
            ]
        } else {
            [first, [usual, all_dice].concat(), guesser.choices(text)]
        }
    }

    fn learn(
        &self,
        operator: &mut Operator,
        dice: &mut ZanzibarDice,
        tape: &[Reply],
    ) -> Option<Decision> {
        let on_offer = offered(operator.terminal.prompt_text());
        let mut trials: Vec<Trial> = Vec::new();
        let mut crashes = Vec::new();
        let mut tried: Vec<String> = Vec::new();
        for group in self.guesses(operator) {
            for answer in distinct(group) {
                if tried.contains(&answer) {
                    continue;
                }
                operator.terminal.return_to(tape);
                trials.extend(self.trial(operator, dice, &answer, 0));
                if operator.terminal.ending().is_some_and(|it| !is_clean(it))
                    && trials.last().is_none_or(|it| it.answer != answer)
                {
                    crashes.push((answer.clone(), breakdown(&operator.terminal)));
                }
                tried.push(answer);
            }
            // Answers that each roll a die or two leave room for one that rolls all three.
            let dice = |answer: &str| {
                trials
                    .iter()
                    .find(|it| it.answer == answer)
                    .map(|it| it.dice)
            };
            let picks_dice =
                dice("1") == dice("2") && dice("1") > trials.iter().map(|it| it.dice).min();
            if Decision::of(&trials).is_some()
                && (!picks_dice || tried.iter().any(|it| it == FOR_ALL_DICE[0]))
            {
                break;
            }
        }
        if let Some(decision) = Decision::of(&trials) {
            return Some(decision);
        }
        // What follows a stop before any roll is the program's own affair, so try stopping later.
        if trials
            .iter()
            .any(|it| it.prompted_rolls >= MOST_ROLLS.into())
        {
            for (answer, _) in &crashes {
                operator.terminal.return_to(tape);
                trials.extend(self.trial(operator, dice, answer, 1));
            }
        }
        Decision::of(&trials).or_else(|| {
            // Nonsense may crash a program too, which is only bad manners.
            operator.terminal.return_to(tape);
            let takes_nonsense = self
                .trial(operator, dice, NAMES[NAMES.len() - 1], 0)
                .is_some();
            let is_legal = |answer: &String| {
                on_offer.contains(answer)
                    && (takes_nonsense || COUNTS[0].contains(&answer.as_str()))
            };
            let (_, crash) = crashes.into_iter().find(|(answer, _)| is_legal(answer))?;
            operator.note_breakdown(crash);
            None
        })
    }

    /// Gives this answer at the waiting prompt until chips move, but for the first `skipped` times.
    fn trial(
        &self,
        operator: &mut Operator,
        dice: &mut ZanzibarDice,
        answer: &str,
        skipped: usize,
    ) -> Option<Trial> {
        let prompt = operator.terminal.prompt()?;
        let before = operator.terminal.totals.clone();
        let mut trial = Trial {
            answer: answer.to_owned(),
            ..Trial::default()
        };
        let mut exchange = Exchange::default();
        // The dice that had been rolled at each visit to the prompt.
        let mut visits: Vec<usize> = Vec::new();
        while operator.terminal.totals == before && trial.dice < MOST_DICE {
            match *operator.terminal.wait() {
                Wait::Draw(draw) => match dice.at(operator, draw).ok()? {
                    Some(die) => {
                        let hand = POOR_HANDS[(trial.dice / 3 + 6) % POOR_HANDS.len()];
                        let (_, number) = number_for(&die, hand.0[trial.dice % 3], 0);
                        operator.terminal.roll(number, &[]);
                        trial.dice += 1;
                        exchange = Exchange::default();
                    }
                    None => operator.terminal.give_any(draw, 0),
                },
                Wait::Input(call) if call.stack == prompt => {
                    trial.prompts += 1;
                    trial.detours += usize::from(operator.terminal.repeats() > 0);
                    trial.repeats += usize::from(operator.terminal.repeats() > 0);
                    visits.push(trial.dice);
                    // It was refused, or the next die or the next player is being asked about.
                    let known = operator.answers.known.get(&prompt).cloned();
                    match operator.terminal.repeats() {
                        0 if visits.len() > skipped => {
                            type_without_spilling(&mut operator.terminal, answer)?
                        }
                        0..DICE if known.is_some() => operator.terminal.type_line(&known?),
                        0..=MOST_ANSWERS if operator.pass_prompt() => {}
                        _ => return None,
                    }
                }
                Wait::Input(call) => {
                    trial.prompts += 1;
                    trial.detours += 1;
                    let other = self.get(call.stack);
                    let is_answered = other.is_some_and(|it| {
                        exchange.answer(
                            &mut operator.terminal,
                            it,
                            it.most_rolls(),
                            usize::from(it.is_endless),
                        )
                    });
                    (is_answered || operator.pass_prompt()).then_some(())?;
                }
                Wait::Ended(_) => return None,
            }
        }
        visits.push(trial.dice);
        let gaps: Vec<usize> = visits.windows(2).map(|pair| pair[1] - pair[0]).collect();
        trial.comes_back_early = gaps.len() > 1 && gaps[0] < DICE;
        trial.prompted_rolls = prompted_rolls(&gaps);
        Some(trial)
    }
}

/// `gaps` are the dice from each visit to a prompt until the next. A gap of just one roll means that
/// the roll after it is prompted too, while the last roll of a player who is asked only afterwards
/// is followed by one that is not.
fn prompted_rolls(gaps: &[usize]) -> usize {
    let runs = gaps.split_inclusive(|&gap| gap != DICE);
    runs.map(|run| run.iter().filter(|&&gap| gap >= DICE).count())
        .max()
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial(answer: &str, dice: usize, prompts: usize) -> Trial {
        Trial {
            answer: answer.to_owned(),
            dice,
            prompts,
            ..Trial::default()
        }
    }

    #[test]
    fn the_answers_are_those_that_roll_least_and_most_without_being_refused() {
        let trials = [trial("y", 3, 2), trial("", 3, 1), trial("+", 15, 4)];
        assert_eq!(Decision::of(&trials).unwrap().answers, ["", "+"]);
        assert_eq!(Decision::of(&trials[..2]), None);
        let counts = [trial("1", 6, 1), trial("2", 12, 1), trial("3", 18, 1)];
        assert_eq!(Decision::of(&counts).unwrap().kind, Kind::Count);
    }

    #[test]
    fn only_a_prompt_before_every_roll_comes_before_three_in_a_row() {
        assert_eq!(prompted_rolls(&[3, 6, 3, 3]), 2);
        assert_eq!(prompted_rolls(&[3, 3, 12]), 3);
    }
}
