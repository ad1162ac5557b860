//! Names the source lines that a fault is likeliest to be on. `docs/judging.md` has the method.

mod code;
mod focus;
mod rank;
mod sample;
mod spectrum;

use super::findings::{Findings, Line, ProblemKind};
use super::judging::Referee;
use super::judging::facets::Facets;
use crate::base::text::pattern;
use crate::drive::Player;
use crate::drive::observed::{Start, Traced, Turns};
use crate::games::cthulhu::rules as cthulhu;
use crate::games::turn::{Case, Outcome};
use crate::games::zanzibar::rules as zanzibar;
use crate::games::{DIE, GameId, Pinned, Readings, SETUP, Tags};
use crate::intake::Source;
use crate::runner::{Place, Tracing};
use focus::{Focus, Run};
use rank::Evidence;
use sample::{Candidate, Sample};

/// More than the default cases, which come first.
const MOST_TURNS: usize = 5_000;

/// What a program's faults were found from.
pub struct Judged<'a, 'e, G: Referee> {
    pub turns: &'a Turns<'e, G>,
    pub starts: &'a [Start],
    pub readings: Readings,
    pub pinned: Pinned,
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
    let candidates: Vec<Candidate<G>> = (judged.turns.iter().take(MOST_TURNS))
        .map(|(_, case, actual)| Candidate {
            tags: case.play(readings).map_or(Tags::NONE, |it| it.tags),
            failed: failed(&case, actual),
            case,
        })
        .collect();
    let broken: Tags = findings.faults.iter().map(|it| it.rule.tag).collect();
    for fault in &mut findings.faults {
        let focus = focus(G::ID, fault.rule.tag);
        let sample = Sample::of(&candidates, fault.rule.tag, focus, broken);
        let mut runs = |cases: &[Case<G>], tracing, wants_failure: bool| -> Vec<Run> {
            let is_wanted = |turn: &Traced<G>| {
                !sample.is_by_outcome
                    || failed(&turn.case, &turn.outcome).is_some() == wants_failure
            };
            let traced = player.trace(cases, tracing).into_iter().filter(is_wanted);
            traced.map(|turn| run(turn, readings)).collect()
        };
        let failing = runs(&sample.failing, Tracing::Writes, true);
        if failing.is_empty() {
            continue;
        }
        let alike = runs(&sample.alike, Tracing::Lines, false);
        let unlike = runs(&sample.unlike, Tracing::Lines, false);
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
    match (game, rule) {
        (_, SETUP) => Focus::Start,
        (_, DIE) => Focus::Die,
        (GameId::Cthulhu, _) => match rule {
            cthulhu::TURN_ORDER => Focus::Next,
            cthulhu::MAD_ATTACKS => Focus::Skipping,
            cthulhu::VICTIM_SANE => Focus::HumansVictim,
            cthulhu::AI_TARGET | cthulhu::AI_TIE => Focus::ComputersVictim,
            cthulhu::COUNTERATTACK | cthulhu::END_OF_TURN => Focus::SecondRoll,
            cthulhu::TENTACLE_COUNTER | cthulhu::YELLOW_SIGN_COUNTER => Focus::Counterattack,
            cthulhu::ELDER_SIGN_CAP => Focus::Pool,
            cthulhu::EYE_HUMAN => Focus::HumansFace,
            cthulhu::EYE_AI => Focus::SecondDie,
            cthulhu::LAST_SANE_WINS | cthulhu::CTHULHU_WINS => Focus::Winner,
            _ => Focus::Totals,
        },
        (GameId::Zanzibar, _) => match rule {
            zanzibar::THREE_ROLLS | zanzibar::ROLL_LIMIT => Focus::Rolls,
            zanzibar::POINTS
            | zanzibar::RANK_123
            | zanzibar::RANK_TRIPLE
            | zanzibar::TRIPLE_ORDER
            | zanzibar::RANK_ZANZIBAR => Focus::Hand,
            zanzibar::ANY_ORDER => Focus::Order,
            zanzibar::PAY_POINTS
            | zanzibar::PAY_123
            | zanzibar::PAY_TRIPLE
            | zanzibar::PAY_ZANZIBAR => Focus::Payment,
            zanzibar::ZERO_WINS => Focus::Winner,
            _ => Focus::Totals,
        },
    }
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

/// Adds the lines that a traceback names, or a fault that was found by reading the source.
pub fn add_named(findings: &mut Findings, sources: &[Source]) {
    for fault in findings.faults.iter_mut().filter(|it| it.lines.is_empty()) {
        fault.lines = named_in(&fault.actual, sources);
    }
    let crash = (findings.problem.iter()).filter(|it| it.kind == ProblemKind::Crash);
    findings.problem_lines = crash.flat_map(|it| named_in(&it.output, sources)).collect();
}

/// The student's lines that a message or a traceback names, the innermost call first.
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
    // Only Python names the outermost call first.
    if text.contains("File \"") {
        lines.reverse();
    }
    lines.dedup();
    lines.truncate(rank::MOST_LINES);
    lines
}
