//! Chooses the readings of the homework to judge a program by.

use super::blame::CheckTally;
use super::checks::{
    ChecksTurns, FindsReadings, JudgedTurns, RelatesRules, SAMPLED_TURNS, Situations,
};
use crate::drive::turns::ObservedTurns;
use crate::games::{PinnedReadings, Readings, Tags};

pub struct BestFit {
    pub readings: Readings,
    /// How many parts of the program's turns are still wrong under those readings.
    pub errors: usize,
}

/// The readings under which the program makes the fewest errors. The likelier readings win a tie.
pub fn best_fit<G: ChecksTurns + FindsReadings>(
    turns: &ObservedTurns<G>,
    pinned: PinnedReadings,
) -> BestFit {
    let mut best = BestFit {
        readings: Readings::default(),
        errors: usize::MAX,
    };
    'candidates: for readings in G::candidate_readings(turns, pinned) {
        let mut errors = 0;
        for (_, case, actual) in turns.iter() {
            errors += G::count_errors(&case, actual, readings, pinned);
            if errors >= best.errors {
                continue 'candidates;
            }
        }
        best = BestFit { readings, errors };
    }
    best
}

/// The readings to judge a program by.
///
/// A mistake can mimic another reading, and under that wrong reading further rules look broken. So
/// the best fit gives way to readings that differ from it in one value, if they clear some faulty
/// situations and add none.
pub fn fairest_readings<G>(turns: &ObservedTurns<G>, pinned: PinnedReadings) -> Readings
where
    G: ChecksTurns + FindsReadings + RelatesRules,
{
    let best = best_fit(turns, pinned);
    if best.errors == 0 {
        return best.readings;
    }
    let faulty_under = |readings| {
        faulty_situations(JudgedTurns {
            turns,
            readings,
            pinned,
        })
    };
    let faulty_at_best = faulty_under(best.readings);
    if is_one_rule_at_most(faulty_at_best) {
        return best.readings;
    }

    let mut fairest = best.readings;
    let mut fewest_faulty = faulty_at_best.len();
    for readings in G::candidate_readings(turns, pinned) {
        if !differ_in_one_value(readings, best.readings) {
            continue;
        }
        let faulty = faulty_under(readings);
        let adds_none = faulty.without(faulty_at_best).is_empty();
        if adds_none && faulty.len() < fewest_faulty {
            fairest = readings;
            fewest_faulty = faulty.len();
        }
    }
    fairest
}

fn faulty_situations<G: ChecksTurns + RelatesRules>(judged: JudgedTurns<G>) -> Situations {
    let checks_of = G::checks(judged.turns, judged.readings, judged.pinned);
    let mut tally = CheckTally::default();
    for (_, case, actual) in judged.turns.iter().take(SAMPLED_TURNS) {
        tally.add_turn(checks_of(&case, actual));
    }
    // Twins only spare a student a second charge, and nothing is charged here.
    let no_twins = |_| Tags::NONE;
    tally.blame(G::related_rules, no_twins).faulty
}

fn is_one_rule_at_most(situations: Situations) -> bool {
    if situations.is_empty() {
        return true;
    }
    let of_first_rule = Situations::all_of(situations.rule());
    situations.without(of_first_rule).is_empty()
}

fn differ_in_one_value(one: Readings, other: Readings) -> bool {
    let pairs = one.0.into_iter().zip(other.0);
    pairs.filter(|(one, other)| one != other).count() == 1
}
