//! Takes a game to a position by real play. A short route is searched on the engine, and searched
//! again from wherever the program leaves it.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use super::table_driver::{TableDriver, TurnKey};
use crate::drive::console::error::DriveError;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::FollowMode;
use crate::drive::console::play::table::{RouteSource, TurnFollower};
use crate::games::Game;
use crate::games::turn::{Case, Position};

/// The search gives up after this many positions. More would find longer routes, but a goal that is
/// out of reach always costs them all.
const MOST_POSITIONS: usize = 400;
/// A turn on a rule that the program often gets wrong costs as much as this many others, so that a
/// route takes it only where there is no short way round.
const RISKY_TURN_COST: u32 = 8;
/// A goal is given up once the program has left this many routes to it, and then one more.
const MOST_DETOURS: usize = 4;

/// A turn that a route could take.
struct RouteStep<G: Game> {
    case: Case<G>,
    leads_to: Position,
    cost: u32,
}

/// A position that the search has reached and not yet left. The lowest is left first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenPosition {
    /// The cost so far, and a guess at the rest.
    estimate: u32,
    cost: u32,
    position: Position,
}

/// How the search first reached a position.
struct Arrival<G: Game> {
    from: Position,
    by: Case<G>,
}

impl<T: TurnFollower + RouteSource> TableDriver<T> {
    /// Whether the game stands at this position.
    pub fn is_at(&self, goal: &Position) -> bool {
        self.position
            .as_ref()
            .is_some_and(|at| Self::is_goal(at, goal))
    }

    /// Plays towards a position, and returns whether the game got there.
    pub fn play_to(
        &mut self,
        operator: &mut Operator,
        goal: &Position,
    ) -> Result<bool, DriveError> {
        for _ in 0..=MOST_DETOURS {
            if self.is_at(goal) {
                break;
            }
            let Some(route) = self.find_route(goal) else {
                break;
            };
            for case in route {
                if self.position == Some(case.position()) {
                    self.play_turn(operator, &case, FollowMode::Thorough)?;
                }
            }
        }
        Ok(self.is_at(goal))
    }

    /// Who opens the turn counts only in a game where that matters.
    fn is_goal(at: &Position, goal: &Position) -> bool {
        at.tokens == goal.tokens && (at.first == goal.first || !T::FACTS.needs_position)
    }

    /// A best-first search from where the game stands. The route is short, but may not be the shortest.
    fn find_route(&self, goal: &Position) -> Option<Vec<Case<T::Game>>> {
        let start = self.position.clone()?;
        let mut arrivals = HashMap::from([(start.clone(), None)]);
        let mut open = BinaryHeap::from([Reverse(OpenPosition {
            estimate: 0,
            cost: 0,
            position: start,
        })]);
        for _ in 0..MOST_POSITIONS {
            let Reverse(here) = open.pop()?;
            if Self::is_goal(&here.position, goal) {
                return Some(route_to(here.position, arrivals));
            }
            let moves = self.table.moves(&here.position);
            for step in moves.into_iter().filter_map(|case| self.predict(case)) {
                let Entry::Vacant(unseen) = arrivals.entry(step.leads_to.clone()) else {
                    continue;
                };
                unseen.insert(Some(Arrival {
                    from: here.position.clone(),
                    by: step.case,
                }));
                let cost = here.cost + step.cost;
                open.push(Reverse(OpenPosition {
                    estimate: cost + Self::guess_cost(&step.leads_to, goal),
                    cost,
                    position: step.leads_to,
                }));
            }
        }
        None
    }

    /// One turn, and one more for each token that has to move.
    fn guess_cost(from: &Position, goal: &Position) -> u32 {
        if Self::is_goal(from, goal) {
            return 0;
        }
        let totals = from.tokens.iter().zip(&goal.tokens);
        1 + totals
            .map(|(held, wanted)| held.abs_diff(*wanted))
            .sum::<u32>()
    }

    /// Where a turn is expected to lead. `None` if it would end the game or break the program.
    fn predict(&self, case: Case<T::Game>) -> Option<RouteStep<T::Game>> {
        let played = case.play(self.readings())?;
        if self.breakdowns.is_fatal(played.tags) {
            return None;
        }
        let key = TurnKey {
            from: case.position(),
            dice: case.dice.clone(),
        };
        if let Some(seen_before) = self.detours.get(&key) {
            return Some(RouteStep {
                case,
                leads_to: seen_before.clone()?,
                cost: 1,
            });
        }
        let is_risky = self.forecast.is_risky(played.tags);
        Some(RouteStep {
            case,
            leads_to: Position::of::<T::Game>(&played.outcome.tokens, played.outcome.next?)?,
            cost: if is_risky { RISKY_TURN_COST } else { 1 },
        })
    }
}

/// The turns that lead from the start of a search, which has no arrival, to this position.
fn route_to<G: Game>(
    mut position: Position,
    mut arrivals: HashMap<Position, Option<Arrival<G>>>,
) -> Vec<Case<G>> {
    let mut route = Vec::new();
    while let Some(arrival) = arrivals.remove(&position).flatten() {
        route.push(arrival.by);
        position = arrival.from;
    }
    route.reverse();
    route
}
