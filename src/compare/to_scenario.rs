//! Makes a scenario of turns that a program played, for someone to keep as a regression test.

use crate::games::turn::Case;
use crate::games::{Readings, Rule, Seats, Tags};
use crate::judge::game::JudgedGame;
use crate::scenario::cases::scenario_of_cases;
use crate::scenario::{Scenario, driver};

/// These turns as a scenario that is about `rule`, and expects what the rules give. It has no
/// reading and no human that it can do without. `None` if the engine would not pass it.
pub fn plainest_scenario<G: JudgedGame>(
    cases: &[Case<G>],
    readings: Readings,
    rule: Option<&Rule>,
) -> Option<Scenario> {
    let readings = without_needless_readings(cases, readings);
    let rule_tag = rule.map_or(Tags::NONE, |rule| rule.tag);
    let mut scenario = scenario_of_cases(G::ID, cases, readings, rule_tag)?;
    if scenario.decisions.is_empty() && cases.iter().all(|case| needs_no_humans(case, readings)) {
        scenario.setup.humans = Seats::NONE;
    }
    scenario.about = rule.map(|rule| rule.text_in(G::INFO, &scenario.setup));

    G::INFO.check_start(&scenario.setup).ok()?;
    let run = driver::run(&scenario, &mut ());
    let passes = run.halt.is_none() && scenario.unmet(&run).is_empty();
    passes.then_some(scenario)
}

/// Puts back to its default each reading that makes no difference to these turns.
fn without_needless_readings<G: JudgedGame>(cases: &[Case<G>], mut readings: Readings) -> Readings {
    for index in 0..G::INFO.readings.len() {
        let with_default = readings.with(index, 0);
        if go_alike(cases, readings, with_default) {
            readings = with_default;
        }
    }
    readings
}

fn go_alike<G: JudgedGame>(
    cases: &[Case<G>],
    readings: Readings,
    other_readings: Readings,
) -> bool {
    let does_next_matter = cases.len() > 1;
    cases.iter().all(
        |case| match (case.play(readings), case.play(other_readings)) {
            (Some(one), Some(other)) => {
                one.dice_used == other.dice_used
                    && one.outcome.tokens == other.outcome.tokens
                    && one.outcome.winner == other.outcome.winner
                    && (one.outcome.next == other.outcome.next || !does_next_matter)
            }
            (one, other) => one.is_none() && other.is_none(),
        },
    )
}

fn needs_no_humans<G: JudgedGame>(case: &Case<G>, readings: Readings) -> bool {
    let without_humans = Case::<G> {
        humans: Seats::NONE,
        ..case.clone()
    };
    without_humans.outcome(readings) == case.outcome(readings)
}
