//! Learns how to seat the wanted number of players, and which variables are their chips. Among the
//! candidates from the random games of [`totals`], the chips are the largest that start alike. The
//! result is reported under the `--explain` topic `totals`.

use super::faces::DICE_IN_A_ROLL;
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::constant_die::check_that_dice_matter;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::learn::survey::SurveyLength;
use crate::drive::console::learn::totals::candidates::TotalCandidate;
use crate::drive::console::learn::totals::{self, FoundTotals, TotalsSearch};
use crate::drive::console::observe::totals::Scale;
use crate::drive::console::operator::Operator;
use crate::games::HouseRules;
use crate::games::zanzibar::MOST_ROLLS;

/// Three rounds in which five players each roll three times take about this many draws. All of them
/// may come from one stack.
pub const LENGTH: SurveyLength = SurveyLength {
    draws: 130,
    most_in_a_row: usize::MAX,
};
/// Two rounds may pass between listings, in each of which five players may pay. The rest is a margin
/// for programs that pay too much.
const PAYMENTS_IN_A_STEP: i64 = 16;
/// A game is long enough for each player to receive chips if it has this many rounds more than players.
const SPARE_ROUNDS: usize = 4;
/// A program that is thought to seat two may seat more, so the games are planned for at least this many.
const FEWEST_PLANNED_PLAYERS: usize = 3;
/// The games in a batch, in the first search, and in the closer one for a table of more than two.
const QUICK_GAMES: usize = 2;
const THOROUGH_GAMES: usize = 4;
/// The leader and the others are often asked at different prompts, whose answers may be wrong in turn.
const TRIES_WITH_OTHER_ANSWERS: usize = 2;
/// A count of rolls stays this low, even with a roll too many. It starts alike for all and goes up and
/// down, so it looks like a small number of chips.
const LARGEST_ROLL_COUNT: i64 = 4;
/// A player who is dealt another total than the rest is still found if it is off by at most one part
/// in this many.
const START_TOLERANCE: u64 = 4;

/// A search for at least this many players. The games are long enough for most of them to receive
/// chips, since two who never do will move alike, and pass for one.
pub fn search(house: HouseRules, players: usize, games: usize) -> TotalsSearch {
    let planned = players.max(FEWEST_PLANNED_PLAYERS);
    let longest_round = planned * usize::from(MOST_ROLLS) * DICE_IN_A_ROLL;
    let largest_payout = house.payouts.into_iter().max().unwrap_or(1);
    TotalsSearch {
        games,
        draws_per_game: longest_round * (planned + SPARE_ROUNDS),
        // At least one listing falls in every round, however short the round is.
        draws_per_listing: DICE_IN_A_ROLL * (planned - 1),
        largest_step: PAYMENTS_IN_A_STEP * i64::from(largest_payout),
        players,
        is_size_fixed: false,
        choose,
    }
}

/// An entrance, and what came of looking for the chips behind it.
struct ChipsAttempt {
    entrance: Entrance,
    found: Result<FoundTotals, DriveError>,
}

impl ChipsAttempt {
    fn new(operator: &mut Operator, entrance: Entrance) -> Self {
        let any_table = search(operator.house, 2, QUICK_GAMES);
        let found = totals::find(operator, &entrance, &any_table);
        Self { entrance, found }
    }

    /// The number of players, if their chips were seen to move.
    fn seated(&self) -> Option<usize> {
        let found = self.found.as_ref().ok()?;
        found.have_moved.then(|| found.variables.players())
    }
}

/// Finds an entrance that seats this many players, or else any that works, and the players' chips.
pub fn find(
    operator: &mut Operator,
    players: usize,
) -> Result<(Entrance, FoundTotals), DriveError> {
    let entrance = Entrance::find(operator, LENGTH)?;
    check_that_dice_matter(operator, &entrance, LENGTH.draws)?;
    let mut best = ChipsAttempt::new(operator, entrance);
    let has_failed = matches!(
        best.found,
        Err(DriveError::Broke(_) | DriveError::Halted(_))
    );
    if best.seated().is_none() && !has_failed {
        best = with_other_answers(operator).unwrap_or(best);
    }
    best = at_other_size(operator, &best, players).unwrap_or(best);

    let mut found = best.found?;
    // The quick search stops at two totals, so a larger table may have more than were found.
    let seated = found.variables.players();
    if seated > 2 {
        let thorough = search(operator.house, seated, THOROUGH_GAMES);
        found = totals::find(operator, &best.entrance, &thorough)?;
    }
    Ok((best.entrance, found))
}

/// Where nothing limits the rolls, a round that is always answered with yes never ends, and no chips
/// move. This tries other answers at the usual prompts, and keeps them only if chips then move.
fn with_other_answers(operator: &mut Operator) -> Option<ChipsAttempt> {
    let old_answers = operator.answers.clone();
    for _ in 0..TRIES_WITH_OTHER_ANSWERS {
        if operator.answers.give_up_usual_answers()
            && let Ok(entrance) = Entrance::find(operator, LENGTH)
        {
            let attempt = ChipsAttempt::new(operator, entrance);
            if attempt.seated().is_some() {
                return Some(attempt);
            }
        }
    }
    operator.answers = old_answers;
    None
}

/// A guess may have seated one player alone, or more than are wanted.
fn at_other_size(
    operator: &mut Operator,
    so_far: &ChipsAttempt,
    wanted: usize,
) -> Option<ChipsAttempt> {
    let is_better = |attempt: &ChipsAttempt| match so_far.seated() {
        Some(_) => attempt.seated() == Some(wanted),
        None => attempt.seated().is_some(),
    };
    let alternatives = so_far.entrance.alternatives(so_far.seated(), wanted);
    alternatives
        .into_iter()
        .map(|entrance| ChipsAttempt::new(operator, entrance))
        .find(is_better)
}

fn choose(candidates: &[TotalCandidate], usual_start: i64) -> Vec<&TotalCandidate> {
    let mut totals = largest_held_totals(candidates, usual_start);
    let may_be_roll_count = |start: i64| start <= LARGEST_ROLL_COUNT && start < usual_start;
    if totals
        .first()
        .is_none_or(|total| may_be_roll_count(total.start()))
    {
        totals = counts_from_zero(candidates).unwrap_or(totals);
    }
    if let Some(extra) = running_minimum(&totals) {
        totals.remove(extra);
    }
    totals
}

/// The candidates that start near the usual total, or else near the largest start that several share.
fn largest_held_totals(candidates: &[TotalCandidate], usual_start: i64) -> Vec<&TotalCandidate> {
    let held: Vec<&TotalCandidate> = candidates
        .iter()
        .filter(|candidate| candidate.scale.counts_what_is_held())
        .collect();
    // Counters often start at 1, so that start is taken only if the house rules ask for it.
    let smallest_start = usual_start.min(2);
    let best_start = held
        .iter()
        .map(|candidate| candidate.start())
        .filter(|&start| start >= smallest_start && starting_near(&held, start).len() > 1)
        .max_by_key(|&start| (start == usual_start, start));
    best_start.map_or(Vec::new(), |start| starting_near(&held, start))
}

fn starting_near<'c>(candidates: &[&'c TotalCandidate], start: i64) -> Vec<&'c TotalCandidate> {
    let mut near = candidates.to_vec();
    near.retain(|candidate| {
        let distance = candidate.start().abs_diff(start);
        distance == 0 || (distance <= start as u64 / START_TOLERANCE && candidate.ever_falls())
    });
    if start > LARGEST_ROLL_COUNT {
        return near;
    }
    let all = near.iter().copied();
    all.filter(|candidate| !is_roll_count(candidate, &near))
        .collect()
}

/// A count of rolls stays small, and goes up more than once while none of the others goes down.
fn is_roll_count(candidate: &TotalCandidate, all: &[&TotalCandidate]) -> bool {
    let rises_alone = |&step: &usize| {
        candidate.changes[step] > 0 && all.iter().all(|other| other.changes[step] >= 0)
    };
    let is_small = |total: &i64| (0..=LARGEST_ROLL_COUNT).contains(total);
    candidate.totals.iter().all(is_small) && candidate.moves().filter(rises_alone).count() > 1
}

/// Counts of the chips that each player has lost, or else of those gained. A variable that starts at
/// zero may count anything, so the screen must show the totals that it stands for.
fn counts_from_zero(candidates: &[TotalCandidate]) -> Option<Vec<&TotalCandidate>> {
    let counts_with = |step: i64| -> Vec<&TotalCandidate> {
        let is_count = |scale: Scale| !scale.counts_what_is_held() && scale.step == step;
        let all = candidates.iter();
        all.filter(|candidate| is_count(candidate.scale) && candidate.is_shown)
            .collect()
    };
    let mut losses_then_gains = [-1, 1].into_iter().map(counts_with);
    losses_then_gains.find(|counts| counts.len() > 1)
}

/// A variable for the lowest total so far starts as the totals do. It is known by the fact that the
/// others balance without it. This gives its index.
fn running_minimum(totals: &[&TotalCandidate]) -> Option<usize> {
    if totals.len() <= 2 {
        return None;
    }
    let imbalance = |step: usize| totals.iter().map(|total| total.changes[step]).sum::<i64>();
    totals.iter().position(|total| {
        let mut steps = 0..total.changes.len();
        steps.all(|step| imbalance(step) == total.changes[step])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drive::console::learn::totals::candidates::candidates;
    use crate::drive::console::observe::variable_log::VariableLog;

    /// The paths that are chosen, if these texts are printed while two counts move from zero.
    fn chosen(printed: [&str; 4]) -> Vec<String> {
        let listings = [
            "m/a=0 m/b=0",
            "m/a=1 m/b=-1",
            "m/a=4 m/b=-4",
            "m/a=2 m/b=-2",
        ];
        let rows: Vec<(&str, &str)> = listings.into_iter().zip(printed).collect();
        let all = candidates(&VariableLog::of_one_game(&rows), 64, 20);
        let totals = choose(&all, 20);
        totals.iter().map(|total| total.path.clone()).collect()
    }

    #[test]
    fn counts_from_zero_are_chips_only_if_the_screen_bears_them_out() {
        assert_eq!(chosen(["", "19 21", "16 24", "18 22"]), ["m/a", "m/b"]);
        assert_eq!(chosen(["20 20"; 4]), [""; 0]);
    }
}
