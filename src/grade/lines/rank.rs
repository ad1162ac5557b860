//! Scores each line that the failing turns ran.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Code, Kind};
use super::spectrum::{Spectrum, lines};
use crate::program::run::{Place, Source, Step};

pub const MOST_LINES: usize = 3;
/// A line that every passing turn runs too keeps this much of its suspicion.
const ALWAYS_RUN: f64 = 0.15;
/// A branch that only passing turns take says less than one that only failing turns take.
const MISSED_BRANCH: f64 = 0.9;
/// What a line gains by being the one that the rule itself points to, in every failing turn.
const POINTED_AT: f64 = 0.4;
/// How many steps before and after a draw may belong to the die.
const NEAR: usize = 3;
/// A constant is suspected this much less than the line that uses it.
const CONSTANT: f64 = 0.8;

/// The part of a turn that a rule is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Start,
    Die,
    /// The roll after an Eye.
    SecondDie,
    /// A computer's choice.
    Victim,
    /// What is made of a human's answer.
    Answer,
    /// Who rolls next.
    Course,
    /// How often a player rolls.
    Rolls,
    /// What a roll is worth.
    Hand,
    /// Which rolls count as 1-2-3 or 4-5-6.
    Order,
    /// How much a hand pays.
    Payment,
    Totals,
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

pub struct Evidence<'a> {
    pub sources: &'a [Source],
    pub focus: Focus,
    /// What the first player starts with.
    pub dealt: Option<i32>,
    pub failing: Vec<Run>,
    /// Passing turns with much the same rules at work.
    pub alike: Vec<Run>,
    /// Passing turns of every kind.
    pub unlike: Vec<Run>,
}

type Scores = BTreeMap<Place, f64>;

pub fn likeliest(evidence: &Evidence) -> Vec<Place> {
    let code = Code::of(evidence.sources);
    let mut scores = by_comparison(evidence, &code);
    let share = 1.0 / evidence.failing.len() as f64;
    for run in &evidence.failing {
        for (place, weight) in pointed_at(evidence.focus, run, &code) {
            *scores.entry(place).or_default() += POINTED_AT * weight * share;
        }
    }
    add_constants(evidence, &code, &mut scores);
    let mut ranked: Vec<(Place, f64)> = scores.into_iter().filter(|it| it.1 > 0.0).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked.iter().take(MOST_LINES).map(|it| it.0).collect()
}

fn is_die(step: &Step) -> bool {
    matches!(step, Step::Drew(_))
}

/// The steps in which the mistake would be made.
fn stretch(focus: Focus, run: &Run) -> Vec<Step> {
    let steps = &run.steps[..];
    let first = |wanted: fn(&Step) -> bool| steps.iter().position(wanted).unwrap_or(steps.len());
    match focus {
        Focus::Victim => [&run.lead_in, &steps[..first(is_die)]].concat(),
        Focus::Hand | Focus::Order | Focus::Payment => {
            steps[..first(|step| matches!(step, Step::Wrote(_)))].to_vec()
        }
        Focus::Winner => steps[steps.iter().rposition(is_die).unwrap_or(0)..].to_vec(),
        _ => steps.to_vec(),
    }
}

/// How likely a kind of line is to hold a mistake.
fn weight(focus: Focus, kind: Kind) -> f64 {
    match (focus, kind) {
        (Focus::Start | Focus::Die | Focus::Rolls, _) | (_, Kind::Other) => 0.0,
        (Focus::Winner, Kind::Print) => 0.95,
        (_, Kind::Print) => 0.2,
        (_, Kind::Condition) | (Focus::Course | Focus::Victim, Kind::Jump) => 1.0,
        (Focus::Course | Focus::Winner, Kind::Assignment | Kind::Return) => 0.7,
        (_, Kind::Assignment | Kind::Return) => 0.95,
        (_, Kind::Call | Kind::Loop | Kind::Jump) => 0.7,
    }
}

/// Suspects what the failing turns run and the passing ones do not, and the line at which they part.
fn by_comparison(evidence: &Evidence, code: &Code) -> Scores {
    let focus = evidence.focus;
    let spectrum = |runs: &mut dyn Iterator<Item = &Run>| {
        Spectrum::of(&runs.map(|run| stretch(focus, run)).collect::<Vec<_>>())
    };
    let failing = spectrum(&mut evidence.failing.iter());
    let alike = spectrum(&mut evidence.alike.iter());
    let unlike = match focus {
        // Every computer's turn makes the choice, rightly or not. A human's does not.
        Focus::Victim => spectrum(&mut evidence.unlike.iter().filter(|run| run.is_humans)),
        _ => spectrum(&mut evidence.unlike.iter()),
    };
    let suspicion = |failing: f64, alike: f64, unlike: f64| {
        failing * (1.0 - (1.0 - ALWAYS_RUN) * (alike + 2.0 * unlike) / 3.0)
    };
    let score = |place: Place| {
        let kind = code.kind(place);
        let own = suspicion(failing.line(place), alike.line(place), unlike.line(place));
        let taken = (failing.branches_from(place))
            .map(|it| suspicion(failing.branch(it), alike.branch(it), unlike.branch(it)));
        let missed = alike.branches_from(place).map(|it| {
            let gap = (alike.branch(it) - failing.branch(it)) * (1.0 - unlike.branch(it) / 2.0);
            MISSED_BRANCH * failing.line(place) * gap
        });
        let is_fork = matches!(kind, Kind::Condition | Kind::Loop);
        let best = taken.chain(missed).filter(|_| is_fork).fold(own, f64::max);
        (place, best * weight(focus, kind))
    };
    failing.lines.keys().copied().map(score).collect()
}

/// The line that ran last before each of these steps.
fn lines_before(steps: &[Step], wanted: impl Fn(&Step) -> bool) -> Vec<Place> {
    let places = (0..steps.len()).filter(|&at| wanted(&steps[at]));
    places
        .filter_map(|at| lines(&steps[..at]).next_back())
        .collect()
}

/// The lines that a rule of this kind points to in one turn, each with how surely.
fn pointed_at(focus: Focus, run: &Run, code: &Code) -> Scores {
    let steps = &stretch(focus, run)[..];
    let all = |weight: f64, wanted: &dyn Fn(Place) -> bool| -> Scores {
        let found = lines(steps).filter(|&place| wanted(place));
        found.map(|place| (place, weight)).collect()
    };
    let sure = |places: Vec<Place>| places.into_iter().map(|place| (place, 1.0)).collect();
    match focus {
        Focus::Die => {
            let mut scores: Scores = sure(lines_before(steps, is_die));
            for at in (0..steps.len()).filter(|&at| is_die(&steps[at])) {
                // The range may be handed in, and the number is made into a face just after.
                let near = lines(&steps[..at])
                    .rev()
                    .take(NEAR)
                    .chain(lines(&steps[at..]).take(NEAR));
                let uses_numbers = |&place: &Place| {
                    code.has_any_number(place)
                        && !matches!(code.kind(place), Kind::Print | Kind::Loop)
                };
                for place in near.filter(uses_numbers) {
                    scores.entry(place).or_insert(0.7);
                }
            }
            scores
        }
        Focus::SecondDie => sure(lines_before(steps, is_die)),
        Focus::Totals => {
            let last = (0..run.wrong.len()).filter(|&seat| run.wrong[seat]);
            sure(
                last.filter_map(|seat| {
                    lines_before(steps, |step| *step == Step::Wrote(seat)).pop()
                })
                .collect(),
            )
        }
        Focus::Payment => all(1.0, &|place| {
            code.has_number(place, run.paid)
                && matches!(
                    code.kind(place),
                    Kind::Assignment | Kind::Return | Kind::Call
                )
        }),
        Focus::Order => all(2.0, &|place| {
            let has_all = |numbers: &[i32]| numbers.iter().all(|&it| code.has_number(place, it));
            [&[1, 2, 3][..], &[4, 5, 6], &[123], &[456]]
                .into_iter()
                .any(has_all)
        }),
        Focus::Winner => {
            let last_write = steps
                .iter()
                .rposition(|step| matches!(step, Step::Wrote(_)));
            let tests_for_zero = |&place: &Place| {
                matches!(
                    code.kind(place),
                    Kind::Condition | Kind::Loop | Kind::Return
                ) && code.compares(place)
                    && code.has_number(place, 0)
            };
            let after = lines(&steps[last_write.unwrap_or(0)..]).filter(tests_for_zero);
            after.map(|place| (place, 0.7)).collect()
        }
        Focus::Victim => all(0.3, &|place| {
            code.compares(place) && code.kind(place) != Kind::Loop
        }),
        Focus::Answer => {
            let asked = steps.iter().position(|step| *step == Step::Asked);
            let after = lines(&steps[asked.unwrap_or(steps.len())..]);
            let checks =
                after.filter(|&place| matches!(code.kind(place), Kind::Condition | Kind::Loop));
            sure(checks.take(MOST_LINES).collect())
        }
        Focus::Rolls => {
            let rolling = &steps[..steps.iter().rposition(is_die).unwrap_or(0)];
            let gap = |place: Place| {
                lines(rolling)
                    .filter(|&it| it == place)
                    .count()
                    .abs_diff(run.rolls)
            };
            let forks = lines(rolling)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .filter_map(|place| {
                    let weight = match code.kind(place) {
                        Kind::Loop => 1.0,
                        Kind::Condition if code.compares(place) => 0.5,
                        _ => return None,
                    };
                    Some((
                        place,
                        weight / (1.0 + gap(place) as f64 / run.wrong.len().max(1) as f64),
                    ))
                });
            forks.collect()
        }
        _ => Scores::new(),
    }
}

/// A wrong number may be set far from the line that uses it, before any turn is played.
fn add_constants(evidence: &Evidence, code: &Code, scores: &mut Scores) {
    let runs = || {
        evidence
            .failing
            .iter()
            .chain(&evidence.alike)
            .chain(&evidence.unlike)
    };
    let played: BTreeSet<Place> = runs().flat_map(|run| lines(&run.steps)).collect();
    let unplayed = code.places().filter(|place| !played.contains(place));
    if evidence.focus == Focus::Start {
        let is_write = |step: &Step| matches!(step, Step::Wrote(_));
        let writes = runs().flat_map(|run| lines_before(&run.steps, is_write));
        let totals: BTreeSet<&str> = writes.filter_map(|place| code.target(place)).collect();
        for place in unplayed.filter(|&place| {
            evidence
                .dealt
                .is_some_and(|dealt| code.has_number(place, dealt))
        }) {
            let names_totals = !code.names(place).is_disjoint(&totals);
            let is_constant = !code.constants(place).is_empty();
            let kind = weight(Focus::Totals, code.kind(place));
            scores.insert(
                place,
                kind + f64::from(names_totals) + f64::from(is_constant),
            );
        }
        return;
    }
    let users = scores.clone();
    for place in unplayed {
        let names = code.constants(place);
        let users = users
            .iter()
            .filter(|(user, _)| !names.is_empty() && !code.names(**user).is_disjoint(&names));
        let best = users.map(|it| *it.1).fold(0.0, f64::max);
        // A setting that never runs is kept from running by the condition above it.
        let above = Place {
            line: place.line - 1,
            ..place
        };
        let is_guarded = played.contains(&above) && code.kind(above) == Kind::Condition;
        let score = scores
            .entry(if is_guarded { above } else { place })
            .or_default();
        *score = score.max(best * CONSTANT);
    }
}
