//! Tells the stops of a game from those of its setup.
//!
//! A stop that comes late in a run is in the game. So is every stop after the first visit to such a
//! stop. In `name, coin, pause, die, pause, die, pause, die`, the game starts at the first `pause`.

use std::collections::{HashMap, HashSet};

use super::length::{AnsweredStop, SurveyLength};
use crate::drive::console::observe::run::{RunRecord, StackId};

/// A stop that comes this often late in one game is no part of its start or its end.
const OFTEN: usize = 3;
/// A game that is this many times shorter than wanted has had no whole round, and has no late part.
const VERY_SHORT: usize = 4;

/// The stacks of the stops that belong to the game.
pub fn stops_in_game(
    best: &RunRecord,
    games: &[RunRecord],
    length: SurveyLength,
) -> HashSet<StackId> {
    let stops: Vec<AnsweredStop> = length.stops(best).collect();
    let (setup, game) = stops.split_at(start_of_game(&stops, length));
    let mut in_game: HashSet<StackId> = game.iter().map(|stop| stop.stack).collect();

    let opening_prompts = setup.iter().take_while(|stop| !stop.is_draw);
    let opening_prompts: HashSet<StackId> = opening_prompts.map(|stop| stop.stack).collect();
    let is_restart =
        |stop: AnsweredStop| stop.progress > 0 && opening_prompts.contains(&stop.stack);
    // One game may not show every way through a turn, such as each player's leading it.
    for other in games {
        if !length.stops(other).any(is_restart) {
            in_game.extend(frequent_late_stops(other, length));
        }
    }
    in_game
}

/// The index of the first stop that is no part of the setup.
fn start_of_game(stops: &[AnsweredStop], length: SurveyLength) -> usize {
    let progress = stops.last().map_or(0, |stop| stop.progress);
    let early_draws = if VERY_SHORT * progress < length.draws {
        0
    } else {
        length.one_round().min(progress / 2)
    };
    let first_late = stops.iter().position(|stop| stop.progress > early_draws);
    let mut start = first_late.unwrap_or(stops.len());
    loop {
        let (before, game) = stops.split_at(start);
        let recurs = |stop: &AnsweredStop| game.iter().any(|later| later.stack == stop.stack);
        match before.iter().position(recurs) {
            Some(earlier) => start = earlier,
            None => return start,
        }
    }
}

fn frequent_late_stops(game: &RunRecord, length: SurveyLength) -> impl Iterator<Item = StackId> {
    let mut counts: HashMap<StackId, usize> = HashMap::new();
    for stop in length.stops(game) {
        if stop.progress > length.one_round() {
            *counts.entry(stop.stack).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count >= OFTEN);
    counts.into_keys()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn length(draws: usize) -> SurveyLength {
        SurveyLength {
            draws,
            most_in_a_row: 9,
        }
    }

    #[test]
    fn a_coin_toss_and_a_name_are_no_part_of_the_game() {
        let mut game = RunRecord::default().typing(1, "Ansel").drawing(2, &[]);
        for _ in 0..6 {
            game = game.typing(3, "").drawing(4, &[]).drawing(5, &[]);
        }
        let in_game = stops_in_game(&game, &[], length(13));
        assert_eq!(in_game, HashSet::from([3, 4, 5]));
    }

    #[test]
    fn a_game_of_one_turn_starts_at_its_first_draw() {
        let game = RunRecord::default()
            .typing(1, "2")
            .drawing(2, &[])
            .drawing(3, &[])
            .exiting(&[]);
        assert_eq!(stops_in_game(&game, &[], length(26)), HashSet::from([2, 3]));
    }
}
