//! Scores the lines that the failing turns ran, and the constants that those use.

use std::collections::BTreeSet;

use super::code::{Code, Kind};
use super::focus::{Focus, Run, Scores};
use super::spectrum::{Spectrum, lines, lines_before};
use crate::intake::Source;
use crate::runner::{Place, Step};

pub const MOST_LINES: usize = 3;
/// A line that every passing turn runs too keeps this much of its suspicion.
const ALWAYS_RUN: f64 = 0.15;
/// A branch that only passing turns take says less than one that only failing turns take.
const MISSED_BRANCH: f64 = 0.9;
/// A constant gets this much of the score of the line that uses it.
const CONSTANT: f64 = 0.8;
/// Every turn reads a table of hands, or the first size of the pool, so the comparison cannot see a
/// mistake in it. It gets this more.
const RANKING: f64 = 0.5;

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

pub fn likeliest(evidence: &Evidence) -> Vec<Place> {
    let (code, focus) = (Code::of(evidence.sources), evidence.focus);
    let mut scores = match focus.compares() {
        true => evidence.by_comparison(&code),
        false => Scores::new(),
    };
    let mut add_mean = |runs: &[Run], pointed: &dyn Fn(&Run) -> Scores| {
        for (place, weight) in runs.iter().flat_map(pointed) {
            *scores.entry(place).or_default() += weight / runs.len() as f64;
        }
    };
    add_mean(&evidence.failing, &|run| focus.pointed_at(run, &code));
    add_mean(&evidence.unlike, &|run| {
        focus.pointed_at_by_passing(run, &code)
    });
    match focus {
        Focus::Start => scores = evidence.deals(&code),
        _ => evidence.add_constants(&code, &mut scores),
    }
    let mut ranked: Vec<(Place, f64)> = scores.into_iter().filter(|it| it.1 > 0.0).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked.iter().take(MOST_LINES).map(|it| it.0).collect()
}

impl Evidence<'_> {
    /// Suspects what the failing turns run and the passing ones do not, and where the two part.
    fn by_comparison(&self, code: &Code) -> Scores {
        let focus = self.focus;
        let spectrum = |runs: &[Run], wanted: &dyn Fn(&Run) -> bool| {
            let stretches = runs
                .iter()
                .filter(|run| wanted(run))
                .map(|run| focus.stretch(run));
            Spectrum::of(&stretches.collect::<Vec<_>>(), code)
        };
        let failing = spectrum(&self.failing, &|_| true);
        let alike = spectrum(&self.alike, &|_| true);
        // Every computer's turn runs the choice of a victim, rightly or not. A human's does not.
        let unlike = spectrum(&self.unlike, &|run| {
            focus != Focus::ComputersVictim || run.is_humans
        });
        // A wrong line can give a right result, and does so most often in a turn that is alike.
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
            (place, best * focus.weight(kind))
        };
        failing.lines.keys().copied().map(score).collect()
    }

    fn played(&self) -> BTreeSet<Place> {
        let runs = self.failing.iter().chain(&self.alike).chain(&self.unlike);
        runs.flat_map(|run| lines(&run.steps)).collect()
    }

    /// What the program calls the players' totals.
    fn totals<'c>(&self, code: &'c Code) -> BTreeSet<&'c str> {
        let writes = self.failing.iter().flat_map(|run| {
            let is_seats =
                |step: &Step| matches!(*step, Step::Wrote(seat) if seat < run.wrong.len());
            lines_before(&run.steps, is_seats)
        });
        writes.filter_map(|place| code.target(place)).collect()
    }

    /// The lines outside any turn that may give the players their first totals.
    fn deals(&self, code: &Code) -> Scores {
        let (played, totals) = (self.played(), self.totals(code));
        let score = |place: Place| {
            let has_number = self
                .dealt
                .is_some_and(|dealt| code.has_number(place, dealt));
            let sets_totals = code.target(place).is_some_and(|name| totals.contains(name));
            let signs = [
                has_number,
                has_number,
                sets_totals,
                has_number && !code.constants(place).is_empty(),
            ];
            let count = signs.into_iter().map(f64::from).sum::<f64>();
            (place, count * Focus::Start.weight(code.kind(place)))
        };
        let unplayed = code.places().filter(|place| !played.contains(place));
        unplayed.map(score).collect()
    }

    /// A wrong number may be set far from the line that uses it, before any turn is played.
    fn add_constants(&self, code: &Code, scores: &mut Scores) {
        let (played, totals) = (self.played(), self.totals(code));
        let varying = played.iter().filter_map(|&at| code.target(at)).collect();
        let users = scores.iter().filter(|it| code.kind(*it.0) != Kind::Print);
        let users: Vec<_> = users.map(|(&at, &score)| (code.names(at), score)).collect();
        let share = if self.focus == Focus::Pool {
            1.0
        } else {
            CONSTANT
        };
        for place in code.places().filter(|place| !played.contains(place)) {
            // A setting that never runs is kept from running by the condition above it.
            let above = Place {
                line: place.line - 1,
                ..place
            };
            let is_guarded = played.contains(&above) && code.kind(above) == Kind::Condition;
            let may_vary = is_guarded || self.focus == Focus::Pool;
            let names = &code.constants(place) - if may_vary { &totals } else { &varying };
            let users = users.iter().filter(|user| !user.0.is_disjoint(&names));
            let best = users.map(|user| user.1).fold(0.0, f64::max);
            let is_ranking = self.focus == Focus::Hand && best > 0.0 && code.is_table(place);
            // The size of the pool and the score of a combination are mostly wrong where they are set.
            let is_source = best > 0.0
                && match self.focus {
                    Focus::Pool => !names.is_disjoint(&varying),
                    Focus::Hand => code.has_score(place),
                    _ => false,
                };
            let is_ranking = is_ranking || is_source;
            let score = scores
                .entry(if is_guarded { above } else { place })
                .or_default();
            *score = score.max(best * share + if is_ranking { RANKING } else { 0.0 });
        }
    }
}
