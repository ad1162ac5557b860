//! Names the source lines that a fault is likeliest to be on. `docs/lines.md` has the method.

mod code;
mod rank;
mod spectrum;

use std::borrow::Cow;
use std::cmp::Reverse;

use super::findings::{Findings, Line};
use super::judging::Referee;
use super::judging::facets::Facets;
use crate::games::cthulhu::rules as cthulhu;
use crate::games::zanzibar::rules as zanzibar;
use crate::games::{DIE, GameId, Pinned, Readings, SETUP, Tags};
use crate::program::Player;
use crate::program::observed::{Start, Traced, Turns};
use crate::program::run::{Place, Source, Tracing, pattern};
use crate::program::turn::{Case, Outcome};
use rank::{Evidence, Focus, Run};

/// The turns that are traced for each fault: those that show it, and passing ones of two kinds.
const FAILING: usize = 8;
const ALIKE: usize = 10;
const UNLIKE: usize = 12;
/// More than the default cases, which come first.
const MOST_TURNS: usize = 5_000;

/// What a program's faults were found from.
pub struct Judged<'a, 'e, G: Referee> {
    pub turns: &'a Turns<'e, G>,
    pub starts: &'a [Start],
    pub readings: Readings,
    pub pinned: Pinned,
}

struct Candidate<'a, G: Referee> {
    case: Cow<'a, Case<G>>,
    /// The rules at work in it.
    tags: Tags,
    /// The situations that its failed checks turn on. `None` if it passed.
    failed: Option<Facets>,
}

/// Gives each fault its lines. A program without a fault is not run.
pub fn add<G: Referee>(findings: &mut Findings, player: &mut dyn Player<G>, judged: &Judged<G>) {
    if findings.faults.is_empty() {
        return;
    }
    let (readings, pinned) = (judged.readings, judged.pinned);
    let checks = G::checks(judged.turns, readings, pinned);
    let failed = |case: &Case<G>, actual: &Outcome| {
        (!G::allows(case, actual, readings, pinned)).then(|| {
            let trials = checks(case, actual).into_iter();
            (trials.filter(|it| it.failed).map(|it| it.turns_on)).collect::<Facets>()
        })
    };
    let tags = |case: &Case<G>| case.play(readings).map_or(Tags::NONE, |it| it.tags);
    let candidates: Vec<Candidate<G>> = (judged.turns.iter().take(MOST_TURNS))
        .map(|(_, case, actual)| Candidate {
            tags: tags(&case),
            failed: failed(&case, actual),
            case,
        })
        .collect();
    let broken: Facets = (findings.faults.iter())
        .map(|fault| Facets::all_of(fault.rule.tag))
        .collect();
    for fault in &mut findings.faults {
        let (rule, own) = (fault.rule.tag, Facets::all_of(fault.rule.tag));
        let focus = focus(G::ID, rule);
        let [failing, alike, unlike] = choose(&candidates, rule, broken.without(own));
        let is_by_turns =
            (candidates.iter()).any(|it| it.failed.is_some_and(|it| it.intersects(own)));
        let mut runs = |cases: &[Case<G>], tracing, wants_failure: bool| -> Vec<Run> {
            let is_wanted = |turn: &Traced<G>| {
                !is_by_turns || failed(&turn.case, &turn.outcome).is_some() == wants_failure
            };
            let traced = player.trace(cases, tracing).into_iter().filter(is_wanted);
            traced.map(|turn| run(turn, readings)).collect()
        };
        let failing = runs(&failing, Tracing::Writes, true);
        if failing.is_empty() {
            continue;
        }
        let compares = !matches!(focus, Focus::Die | Focus::Rolls);
        let [alike, unlike] = [alike, unlike].map(|cases| match compares {
            true => runs(&cases, Tracing::Lines, false),
            false => Vec::new(),
        });
        let evidence = Evidence {
            sources: player.sources(),
            focus,
            dealt: (judged.starts.first()).and_then(|start| start.totals.first().copied()),
            failing,
            alike,
            unlike,
        };
        let places = rank::likeliest(&evidence).into_iter();
        fault.lines = places.filter_map(|at| line(evidence.sources, at)).collect();
    }
}

fn focus(game: GameId, rule: Tags) -> Focus {
    let kinds = match game {
        GameId::Cthulhu => [
            (cthulhu::AI_TARGET | cthulhu::AI_TIE, Focus::Victim),
            (cthulhu::VICTIM_SANE | cthulhu::EYE_HUMAN, Focus::Answer),
            (cthulhu::EYE_AI, Focus::SecondDie),
            (
                cthulhu::LAST_SANE_WINS | cthulhu::CTHULHU_WINS,
                Focus::Winner,
            ),
            (
                cthulhu::TURN_ORDER
                    | cthulhu::MAD_ATTACKS
                    | cthulhu::END_OF_TURN
                    | cthulhu::COUNTERATTACK,
                Focus::Course,
            ),
        ]
        .to_vec(),
        GameId::Zanzibar => [
            (zanzibar::THREE_ROLLS | zanzibar::ROLL_LIMIT, Focus::Rolls),
            (zanzibar::ANY_ORDER, Focus::Order),
            (zanzibar::ZERO_WINS, Focus::Winner),
            (
                zanzibar::PAY_POINTS
                    | zanzibar::PAY_123
                    | zanzibar::PAY_TRIPLE
                    | zanzibar::PAY_ZANZIBAR,
                Focus::Payment,
            ),
            (
                zanzibar::POINTS
                    | zanzibar::RANK_123
                    | zanzibar::RANK_TRIPLE
                    | zanzibar::TRIPLE_ORDER
                    | zanzibar::RANK_ZANZIBAR,
                Focus::Hand,
            ),
        ]
        .to_vec(),
    };
    let mut kinds = kinds
        .into_iter()
        .chain([(SETUP, Focus::Start), (DIE, Focus::Die)]);
    (kinds.find(|kind| kind.0.contains(rule))).map_or(Focus::Totals, |kind| kind.1)
}

/// Turns that break the rule, passing turns that are like those, and passing turns of every kind.
fn choose<G: Referee>(all: &[Candidate<G>], rule: Tags, others: Facets) -> [Vec<Case<G>>; 3] {
    let own = Facets::all_of(rule);
    let breaks = |it: &Candidate<G>| it.failed.is_some_and(|failed| failed.intersects(own));
    let is_mixed = |it: &Candidate<G>| it.failed.is_some_and(|failed| failed.intersects(others));
    // A fault that lies in no turn's outcome, as a wrong die's does, is looked for where the rule applies.
    let ways: [&dyn Fn(&Candidate<G>) -> bool; 4] = [
        &|it| breaks(it) && !is_mixed(it),
        &breaks,
        &|it| it.tags.contains(rule),
        &|_| true,
    ];
    let suspects =
        |way: &dyn Fn(&Candidate<G>) -> bool| all.iter().filter(|it| way(it)).collect::<Vec<_>>();
    let failing = ways
        .into_iter()
        .map(suspects)
        .find(|found| !found.is_empty());
    let failing = spread(&failing.unwrap_or_default(), FAILING);
    let is_by_turns = failing.iter().any(|it| breaks(it));
    let mut passing =
        suspects(&|it| it.failed.is_none() && (is_by_turns || !it.tags.contains(rule)));
    let unlike = spread(&passing, UNLIKE);

    // A rule counts by how many of the failing turns share it, and the more the rarer it is.
    let share = |turns: &[&Candidate<G>], rule: Tags| {
        let count = turns.iter().filter(|it| it.tags.contains(rule)).count();
        (100 * count / turns.len().max(1)) as i64
    };
    let weights: Vec<(Tags, i64)> = (G::INFO.played_rules())
        .map(|it| {
            (
                it.tag,
                share(&failing, it.tag).pow(2) / 100 - share(&passing, it.tag),
            )
        })
        .collect();
    passing.sort_by_cached_key(|it| {
        let shared = weights.iter().filter(|(rule, _)| it.tags.contains(*rule));
        Reverse(shared.map(|(_, weight)| weight.max(&0)).sum::<i64>())
    });
    let alike = spread(&passing[..passing.len().min(2 * ALIKE)], ALIKE);
    [failing, alike, unlike].map(|turns| {
        turns
            .iter()
            .map(|it| it.case.clone().into_owned())
            .collect()
    })
}

/// Up to `count` of them, evenly spaced.
fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count)
        .map(|place| items[place * items.len() / count])
        .collect()
}

fn run<G: Referee>(turn: Traced<G>, readings: Readings) -> Run {
    let (case, actual) = (&turn.case, &turn.outcome);
    let expected = case
        .outcome(readings)
        .map(|it| it.tokens)
        .unwrap_or_default();
    let losses = (case.tokens.iter().zip(&actual.tokens)).map(|(&then, &now)| then as i32 - now);
    Run {
        wrong: (expected.iter().zip(&actual.tokens))
            .map(|(expected, actual)| expected != actual)
            .collect(),
        paid: losses.max().unwrap_or(0),
        rolls: actual
            .rolls
            .iter()
            .flatten()
            .map(|&rolls| usize::from(rolls))
            .sum(),
        is_humans: case.humans.contains(case.first),
        lead_in: turn.lead_in,
        steps: turn.steps,
    }
}

fn line(sources: &[Source], at: Place) -> Option<Line> {
    let source = sources.get(at.file)?;
    let text = source.text.lines().nth(at.line.checked_sub(1)? as usize)?;
    Some(Line {
        file: source.path.clone(),
        line: at.line,
        text: text.to_owned(),
    })
}

/// The student's lines that a message or a traceback names, the last first.
pub fn named_in(text: &str, sources: &[Source]) -> Vec<Line> {
    let places = pattern!(r#"File "([^"\n]+)", line ([0-9]+)|\(([^()\n]+):([0-9]+)\)"#);
    let found = places.captures_iter(text).filter_map(|found| {
        let [file, number] = found.extract().1;
        let file = file.trim_start_matches("./");
        let is_it =
            |source: &Source| source.path == file || source.path.ends_with(&format!("/{file}"));
        let (file, number) = (sources.iter().position(is_it)?, number.parse().ok()?);
        line(sources, Place { file, line: number })
    });
    let mut lines: Vec<Line> = found.collect();
    lines.reverse();
    lines.dedup();
    lines.truncate(rank::MOST_LINES);
    lines
}
