//! The part of a turn that each rule is about, and the lines that this points to by itself.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, Kind};
use super::spectrum::{Calls, is_die, is_write, lines, lines_before};
use crate::base::text::pattern;
use crate::runner::{Place, Step};

/// How surely a line is pointed to. `CERTAIN` outweighs most of what the comparison finds.
const CERTAIN: f64 = 0.8;
const LIKELY: f64 = 0.4;
const POSSIBLE: f64 = 0.25;
const FAINT: f64 = 0.1;
/// So many steps or lines away, one line may still serve another.
const NEAR: usize = 3;

pub type Scores = BTreeMap<Place, f64>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Start,
    Die,
    /// The roll after an Eye.
    SecondDie,
    ComputersVictim,
    HumansVictim,
    /// What is made of the face that a human chooses.
    HumansFace,
    /// Whether a turn is played at all.
    Skipping,
    /// Whether the victim rolls.
    SecondRoll,
    /// Whose turn is next.
    Next,
    /// How often a player rolls.
    Rolls,
    /// What a roll is worth.
    Hand,
    /// Which rolls count as 1-2-3 or 4-5-6.
    Order,
    /// How much a hand pays.
    Payment,
    Totals,
    /// Totals, on the victim's roll.
    Counterattack,
    /// How many tokens Cthulhu has left.
    Pool,
    Winner,
}

/// One traced turn.
pub struct Run {
    pub lead_in: Vec<Step>,
    pub steps: Vec<Step>,
    /// For each seat, whether its total came out wrong.
    pub wrong: Vec<bool>,
    /// The most that any player lost.
    pub paid: i32,
    /// Of all players together, where a turn has a number of them.
    pub rolls: usize,
    pub is_humans: bool,
}

impl Focus {
    /// The steps in which the mistake would be made.
    pub fn stretch(self, run: &Run) -> Vec<Step> {
        let steps = &run.steps[..];
        match self {
            Self::ComputersVictim | Self::HumansVictim => {
                [&run.lead_in, until(steps, is_die)].concat()
            }
            Self::Hand | Self::Order | Self::Payment => until(steps, is_write).to_vec(),
            Self::Next => since_last(steps, is_die).to_vec(),
            Self::Winner => since_last(steps, |step| is_die(step) || is_write(step)).to_vec(),
            _ => steps.to_vec(),
        }
    }

    /// How likely a kind of line is to hold the mistake.
    pub fn weight(self, kind: Kind) -> f64 {
        let is_about_course = matches!(self, Self::Skipping | Self::SecondRoll | Self::Winner);
        match (self, kind) {
            (_, Kind::Other) => 0.0,
            (Self::Winner, Kind::Print) => 0.95,
            (Self::HumansVictim | Self::HumansFace, Kind::Input) => 0.7,
            (_, Kind::Print | Kind::Input) => 0.2,
            (_, Kind::Condition) => 1.0,
            (Self::Skipping | Self::SecondRoll | Self::ComputersVictim, Kind::Jump) => 1.0,
            (_, Kind::Assignment | Kind::Return) if !is_about_course => 0.95,
            _ => 0.7,
        }
    }

    /// Whether a passing turn says anything. Every turn runs a wrong start, die or limit alike.
    pub fn compares(self) -> bool {
        !matches!(self, Self::Start | Self::Die | Self::Rolls)
    }

    /// The lines that a failing turn points to.
    pub fn pointed_at(self, run: &Run, code: &Code) -> Scores {
        let steps = &self.stretch(run)[..];
        let pick = |steps: &[Step], weight: f64, wanted: &dyn Fn(Place) -> bool| {
            scored(lines(steps).filter(|&at| wanted(at)), weight)
        };
        let is_fork = |at: Place| matches!(code.kind(at), Kind::Condition | Kind::Loop);
        let tests_for_zero = |at: Place| code.compares(at) && code.has_number(at, 0);
        let after_prompt = |steps: &[Step]| {
            let after = &steps[until(steps, |step| *step == Step::Asked).len()..];
            scored(lines(after).filter(|&at| is_fork(at)).take(NEAR), LIKELY)
        };
        let parts = match self {
            Self::Die => vec![
                around_dice(steps, code),
                scored(lines_before(steps, is_die), LIKELY),
                pick(steps, CERTAIN, &|at| code.seeds(at)),
            ],
            Self::SecondDie => vec![scored(lines_before(steps, is_die), LIKELY)],
            Self::Totals | Self::Pool => wrong_writes(run, code),
            Self::Counterattack => [
                wrong_writes(run, code),
                vec![scored(second_call(run, code), CERTAIN)],
            ]
            .concat(),
            Self::ComputersVictim => vec![pick(steps, LIKELY, &|at| {
                code.orders(at) && code.kind(at) != Kind::Loop
            })],
            Self::HumansVictim => vec![pick(steps, POSSIBLE, &tests_for_zero), after_prompt(steps)],
            Self::HumansFace => vec![after_prompt(&steps[until(steps, is_die).len()..])],
            Self::Next => vec![pick(steps, 2.0 * POSSIBLE, &|at| code.counts(at))],
            Self::Rolls => {
                let loops = rolling(run, code);
                let best = loops.iter().max_by(|a, b| a.1.total_cmp(b.1));
                let limits = best.map(|best| limits(run, *best.0, code));
                vec![loops, scored(limits.unwrap_or_default(), POSSIBLE)]
            }
            Self::Hand => vec![
                scored(
                    scoring(steps).filter(|&at| code.has_any_number(at)),
                    POSSIBLE,
                ),
                pick(steps, LIKELY, &|at| code.has_score(at) && !is_fork(at)),
            ],
            Self::Order => vec![
                pick(steps, CERTAIN, &|at| code.text(at).contains("sort")),
                pick(steps, CERTAIN, &|at| {
                    let runs = [&[1, 2, 3][..], &[4, 5, 6], &[123], &[456]];
                    (runs.iter()).any(|run| run.iter().all(|&pips| code.has_number(at, pips)))
                }),
            ],
            Self::Payment => vec![
                pick(since_last(steps, is_die), FAINT, &|at| {
                    is_fork(at) && code.compares(at) && code.has_any_number(at)
                }),
                pick(steps, LIKELY, &|at| {
                    code.has_number(at, run.paid)
                        && matches!(code.kind(at), Kind::Assignment | Kind::Return | Kind::Call)
                }),
            ],
            Self::Winner => vec![
                pick(steps, LIKELY, &tests_for_zero),
                pick(steps, POSSIBLE, &|at| code.announces(at)),
            ],
            Self::SecondRoll => vec![scored(ending_call(run, code), CERTAIN)],
            Self::Start | Self::Skipping => Vec::new(),
        };
        parts.into_iter().flatten().collect()
    }

    /// The lines that a passing turn points to: the condition that let its victim roll.
    pub fn pointed_at_by_passing(self, run: &Run, code: &Code) -> Scores {
        let call = (self == Self::SecondRoll).then(|| second_call(run, code));
        scored(call.flatten().and_then(|call| guard(call, code)), CERTAIN)
    }
}

/// The condition on this line or just above it.
fn guard(at: Place, code: &Code) -> Option<Place> {
    let above = (at.line.saturating_sub(NEAR as u32)..=at.line).rev();
    (above.map(|line| Place { line, ..at })).find(|&at| code.kind(at) == Kind::Condition)
}

fn scored(places: impl IntoIterator<Item = Place>, weight: f64) -> Scores {
    places.into_iter().map(|place| (place, weight)).collect()
}

fn until(steps: &[Step], wanted: impl Fn(&Step) -> bool) -> &[Step] {
    &steps[..steps.iter().position(wanted).unwrap_or(steps.len())]
}

fn since_last(steps: &[Step], wanted: impl Fn(&Step) -> bool) -> &[Step] {
    &steps[steps.iter().rposition(wanted).unwrap_or(0)..]
}

/// For each total that came out wrong: the line that wrote it last, its condition and its caller.
fn wrong_writes(run: &Run, code: &Code) -> Vec<Scores> {
    let (mut calls, mut last) = (Calls::default(), BTreeMap::new());
    for (place, step) in run.lead_in.iter().chain(&run.steps).enumerate() {
        calls.follow(step, code);
        if let Step::Wrote(seat) = *step
            && place >= run.lead_in.len()
        {
            last.insert(seat, calls.lines().collect::<Vec<_>>());
        }
    }
    last.retain(|&seat, _| run.wrong.get(seat) == Some(&true));
    let up = |levels: usize| {
        (last.values()).filter_map(move |calls| calls.iter().copied().nth_back(levels))
    };
    vec![
        scored(up(0).filter_map(|write| guard(write, code)), POSSIBLE),
        scored(up(1), LIKELY),
        scored(up(0), LIKELY),
    ]
}

/// A die's range may be handed in just before it is rolled, and it is made into a face just after.
fn around_dice(steps: &[Step], code: &Code) -> Scores {
    let dice = (0..steps.len()).filter(|&at| is_die(&steps[at]));
    let near = dice.flat_map(|at| {
        let before = lines(&steps[..at]).rev().take(NEAR);
        before.chain(lines(&steps[at..]).take(NEAR))
    });
    let uses_numbers =
        |&at: &Place| code.has_any_number(at) && !matches!(code.kind(at), Kind::Print | Kind::Loop);
    scored(near.filter(uses_numbers), POSSIBLE)
}

/// The lines of the functions that are called more than once, as one that scores each hand is.
fn scoring(steps: &[Step]) -> impl Iterator<Item = Place> {
    let ran = steps.iter().filter_map(|step| match *step {
        Step::Line { place, function } => Some((
            place,
            Place {
                line: function,
                ..place
            },
        )),
        _ => None,
    });
    let mut calls: BTreeMap<Place, usize> = BTreeMap::new();
    for (place, start) in ran.clone() {
        *calls.entry(start).or_default() += usize::from(place == start);
    }
    ran.filter(move |it| calls[&it.1] > 1).map(|it| it.0)
}

/// The outermost call that leads to the turn's last die and not to its first.
fn second_call(run: &Run, code: &Code) -> Option<Place> {
    let (mut calls, mut at_dice) = (Calls::default(), Vec::new());
    for step in run.lead_in.iter().chain(&run.steps) {
        calls.follow(step, code);
        at_dice.extend(is_die(step).then(|| calls.lines().collect::<Vec<_>>()));
    }
    let (first, last) = (at_dice.first()?, at_dice.last()?);
    last.iter().copied().find(|at| !first.contains(at))
}

/// For a turn that the program left from within a call: the outermost such call that the die was not rolled in.
fn ending_call(run: &Run, code: &Code) -> Option<Place> {
    let mut calls = Calls::default();
    let mut at_die = Vec::new();
    for step in run.lead_in.iter().chain(&run.steps) {
        calls.follow(step, code);
        if is_die(step) {
            at_die = calls.lines().collect();
        }
    }
    let at_end: Vec<Place> = calls.lines().collect();
    let (last, callers) = at_end.split_last()?;
    let is_exit = pattern!(r"(?-u:\b)(?:exit|quit)\(").is_match(code.text(*last));
    callers
        .iter()
        .copied()
        .find(|at| is_exit && !at_die.contains(at))
}

/// The loop over a player's rolls, and its limit, run about once for each roll.
fn rolling(run: &Run, code: &Code) -> Scores {
    let steps = &run.steps[..run.steps.iter().rposition(is_die).unwrap_or(0)];
    let score = |at: Place| {
        let weight = match code.kind(at) {
            Kind::Loop => LIKELY,
            Kind::Condition if code.compares(at) => POSSIBLE,
            _ => return None,
        };
        let gap = lines(steps)
            .filter(|&it| it == at)
            .count()
            .abs_diff(run.rolls);
        Some((
            at,
            weight / (1.0 + gap as f64 / run.wrong.len().max(1) as f64),
        ))
    };
    let places: BTreeSet<Place> = lines(steps).collect();
    places.into_iter().filter_map(score).collect()
}

/// The last call of the function that has this loop, and the lines after a draw that set its arguments.
fn limits(run: &Run, header: Place, code: &Code) -> Vec<Place> {
    let (mut calls, mut caller) = (Calls::default(), None);
    let steps = &run.steps[..run.steps.iter().rposition(is_die).unwrap_or(0)];
    for step in run.lead_in.iter().chain(steps) {
        calls.follow(step, code);
        let stack: Vec<Place> = calls.lines().collect();
        if let [.., call, last] = stack[..]
            && last == header
        {
            caller = Some(call);
        }
    }
    let names = caller.map(|call| code.names(call)).unwrap_or_default();
    let sets_one = |&at: &Place| {
        code.kind(at) != Kind::Loop && code.target(at).is_some_and(|name| names.contains(name))
    };
    // The limit is set once in a round, after the leader's rolls.
    let is_once = |&at: &Place| {
        code.kind(at) == Kind::Condition || lines(steps).filter(|&it| it == at).count() == 1
    };
    lines(steps)
        .filter(sets_one)
        .filter(is_once)
        .chain(caller)
        .collect()
}
