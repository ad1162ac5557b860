//! Steers a program through every situation that can be reached, and judges what it did.

use std::collections::BTreeMap;

use super::explore::Manners;
use super::follow::{Followed, follow};
use super::plan::{Planner, Position, SETTINGS, Turn};
use super::script::{self, Cue, Record};
use crate::games::Readings;
use crate::games::cthulhu::Cthulhu;
use crate::grade::console::draws::Chance;
use crate::grade::console::sitter::Sitter;
use crate::grade::console::tape::End;
use crate::grade::findings::Problem;
use crate::grade::judging::blame::{Blame, Tally};
use crate::grade::judging::facets::Facets;
use crate::grade::judging::{Pinned, Referee, cthulhu as referee};

const MOST_GAMES: usize = 90;
const MOST_BREAKDOWNS: usize = 30;
const LONGEST_GAME: usize = 30;
/// How often each situation is tried in each setting.
const TRIES: usize = 2;
/// How many failures are gathered on a situation before it is left alone.
const FAILURES_WANTED: usize = 5;
/// Long games of any turns at all, for what the situations do not foresee.
const AIMLESS_GAMES: usize = 4;
/// How many positions a search looks at: from the start, and within a game.
const FAR: usize = 4000;
const NEAR: usize = 150;

pub struct Exam<'a, 'b> {
    pub sitter: &'a mut Sitter<'b>,
    pub manners: &'a mut Manners,
    pub eye_skips: usize,
    pub start: Position,
    pub records: Vec<Record>,
    /// The readings still in the running, each with every game as followed under it.
    hypotheses: Vec<(Readings, Vec<Followed>)>,
    likeliest: usize,
    planner: Planner,
    planned: BTreeMap<(usize, Facets), usize>,
    chance: Chance,
}

impl<'a, 'b> Exam<'a, 'b> {
    pub fn new(
        sitter: &'a mut Sitter<'b>,
        manners: &'a mut Manners,
        eye_skips: usize,
        start: Position,
        pinned: Pinned,
    ) -> Self {
        let hypotheses: Vec<_> = referee::all_readings(pinned)
            .into_iter()
            .map(|readings| (readings, Vec::new()))
            .collect();
        let planner = Planner::new(hypotheses[0].0, rollable(manners));
        Self {
            sitter,
            manners,
            eye_skips,
            start,
            records: Vec::new(),
            hypotheses,
            likeliest: 0,
            planner,
            planned: BTreeMap::new(),
            chance: Chance::new(7),
        }
    }

    /// The likeliest readings, with the games as they read them.
    pub fn best(&self) -> &(Readings, Vec<Followed>) {
        &self.hypotheses[self.likeliest]
    }

    /// The readings under which the program makes the fewest mistakes, and then the most turns hold.
    fn find_likeliest(&self) -> usize {
        let demerit = |games: &[Followed]| {
            let held = games
                .iter()
                .map(|game| game.verified as i64 - 8 * i64::from(game.failure.is_some()))
                .sum::<i64>();
            (tally(games).blame(Cthulhu::kin).broken.len(), -held)
        };
        (0..self.hypotheses.len())
            .min_by_key(|&place| demerit(&self.hypotheses[place].1))
            .unwrap_or(0)
    }

    pub fn tally(&self) -> Tally {
        tally(&self.best().1)
    }

    pub fn blame(&self) -> Blame {
        self.tally().blame(Cthulhu::kin)
    }

    pub fn perform(&mut self, cues: &[Cue]) -> Result<Record, Problem> {
        script::perform(self.sitter, self.manners, self.eye_skips, cues)
    }

    pub fn cues(&self, turns: &[Turn]) -> Vec<Cue> {
        script::cues(turns.iter().map(|turn| &turn.case), self.planner.readings)
    }

    fn play(&mut self, turns: &[Turn]) -> Result<(), Problem> {
        let record = self.perform(&self.cues(turns))?;
        for (readings, games) in &mut self.hypotheses {
            games.push(follow(&record, self.start, *readings));
        }
        self.records.push(record);
        self.likeliest = self.find_likeliest();
        if self.best().0 != self.planner.readings {
            self.planner = Planner::new(self.best().0, rollable(self.manners));
        }
        Ok(())
    }

    pub fn route(&mut self, avoid: Facets, merit: impl Fn(&Turn) -> usize) -> Option<Vec<Turn>> {
        self.planner
            .route(self.start, avoid, FAR, &mut self.chance, merit)
    }

    pub fn run(&mut self) -> Result<(), Problem> {
        let (mut aimless, mut exhausted) = (0, None);
        for game in 0..MOST_GAMES {
            let blame = self.blame();
            let state = Some((self.planner.readings, blame.spoiled));
            let mut turns = Vec::new();
            // A suspect situation is tried afresh, in other company, until the blame is sure.
            if game % 2 == 1 || exhausted == state {
                turns = self.retry(&blame);
            }
            if turns.is_empty() && exhausted != state {
                turns = self.novelties(blame.spoiled);
                exhausted = if turns.is_empty() { state } else { None };
            }
            if turns.is_empty() {
                turns = self.retry(&blame);
            }
            if turns.is_empty() {
                aimless += 1;
                turns = self.aimless(blame.spoiled);
            }
            if turns.is_empty() || aimless > AIMLESS_GAMES {
                break;
            }
            self.play(&turns)?;
            if self
                .records
                .iter()
                .filter(|record| matches!(record.tape.end, End::Broke(_)))
                .count()
                > MOST_BREAKDOWNS
            {
                break;
            }
        }
        Ok(())
    }

    /// The situations, by setting, that have not been borne out often enough.
    fn wanted(&self) -> BTreeMap<(usize, Facets), usize> {
        let mut done = BTreeMap::new();
        for (game, record) in self.best().1.iter().zip(&self.records) {
            let went_wrong = game.failure.is_some() || matches!(record.tape.end, End::Broke(_));
            count(
                &mut done,
                &game.turns[..(game.verified + usize::from(went_wrong)).min(game.turns.len())],
            );
        }
        // What has been planned many times without being seen is given up.
        done.extend(
            self.planned
                .iter()
                .filter(|(_, planned)| **planned > 3 * TRIES)
                .map(|(key, _)| (*key, TRIES)),
        );
        done
    }

    fn novelties(&mut self, avoid: Facets) -> Vec<Turn> {
        let mut done = self.wanted();
        let (mut turns, mut position): (Vec<Turn>, _) = (Vec::new(), Some(self.start));
        while let Some(from) = position.filter(|_| turns.len() < LONGEST_GAME) {
            let mut stale = [Facets::NONE; SETTINGS];
            for (&(setting, facet), _) in done.iter().filter(|(_, count)| **count >= TRIES) {
                stale[setting] |= facet;
            }
            let novelty = |turn: &Turn| {
                let new: usize = turn
                    .tries
                    .iter()
                    .map(|&(setting, facets)| facets.without(stale[setting]).iter().count())
                    .sum();
                if turn.involves.intersects(avoid) || new == 0 {
                    0
                } else {
                    new + 100 * usize::from(turn.leads_to.is_some())
                }
            };
            let reach = if turns.is_empty() { FAR } else { NEAR };
            let Some(route) = self
                .planner
                .route(from, avoid, reach, &mut self.chance, novelty)
            else {
                break;
            };
            count(&mut done, &route);
            count(&mut self.planned, &route[route.len() - 1..]);
            position = route.last().and_then(|turn| turn.leads_to);
            turns.extend(route);
        }
        turns
    }

    fn retry(&mut self, blame: &Blame) -> Vec<Turn> {
        let Some(blamed) = blame
            .broken
            .iter()
            .filter(|blamed| blamed.failed < FAILURES_WANTED && blamed.tried < 60)
            .min_by_key(|blamed| blamed.failed)
        else {
            return Vec::new();
        };
        let mut turns = self.aimless(blame.spoiled);
        turns.truncate(self.chance.below(4));
        let from = turns
            .last()
            .map_or(Some(self.start), |turn| turn.leads_to)
            .unwrap_or(self.start);
        let others = blame.spoiled.without(Facets::all_of(blamed.rule));
        let merit = |turn: &Turn| {
            usize::from(turn.turns_on().intersects(blamed.facet))
                * (1 + usize::from(!turn.involves.intersects(others)))
        };
        match self
            .planner
            .route(from, blame.spoiled, NEAR, &mut self.chance, merit)
        {
            Some(route) => turns.extend(route),
            None => {
                turns = self
                    .route(blame.spoiled, merit)
                    .or_else(|| self.route(Facets::NONE, merit))
                    .unwrap_or_default()
            }
        }
        self.with_sequel(turns, blame.spoiled)
    }

    /// Adds turns after the last, for a program that shows its totals only now and then.
    fn with_sequel(&mut self, mut turns: Vec<Turn>, avoid: Facets) -> Vec<Turn> {
        for _ in 0..3 {
            let Some(from) = turns.last().and_then(|turn| turn.leads_to) else {
                break;
            };
            let merit = |turn: &Turn| {
                1 + 2 * usize::from(turn.leads_to.is_some())
                    + usize::from(!turn.involves.intersects(avoid))
            };
            turns.extend(
                self.planner
                    .route(from, avoid, 1, &mut self.chance, merit)
                    .unwrap_or_default(),
            );
        }
        turns
    }

    /// A game of any turns that do not end it.
    fn aimless(&mut self, avoid: Facets) -> Vec<Turn> {
        let (mut turns, mut from) = (Vec::new(), self.start);
        while turns.len() < LONGEST_GAME {
            let options = self.planner.turns(from);
            let open: Vec<&Turn> = options
                .iter()
                .filter(|turn| turn.leads_to.is_some() && !turn.involves.intersects(avoid))
                .collect();
            // Of two, the one that leaves more tokens in play, or games would linger near their end.
            let pair = [self.chance.pick(&open), self.chance.pick(&open)];
            let Some(turn) = pair
                .into_iter()
                .flatten()
                .max_by_key(|turn| turn.leads_to.map(|next| next.0.iter().sum::<u32>()))
            else {
                break;
            };
            from = turn.leads_to.unwrap_or(from);
            turns.push(turn.clone());
        }
        turns
    }

    /// Plays the shortest games that should show each mistake.
    pub fn shorten(&mut self) -> Result<(), Problem> {
        let blame = self.blame();
        for blamed in &blame.broken {
            let others = blame.spoiled.without(Facets::all_of(blamed.rule));
            let plainness =
                |turn: &Turn| 40 - turn.case.dice.len() * 4 - turn.involves.iter().count().min(15);
            for _ in 0..3 {
                let shows = |turn: &Turn| {
                    turn.turns_on().intersects(blamed.facet) && !turn.involves.intersects(others)
                };
                let Some(route) =
                    self.route(
                        blame.spoiled,
                        |turn| if shows(turn) { plainness(turn) } else { 0 },
                    )
                else {
                    break;
                };
                let turns = self.with_sequel(route, blame.spoiled);
                self.play(&turns)?;
                if self
                    .best()
                    .1
                    .last()
                    .is_some_and(|game| game.failure.is_some())
                {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn tally(games: &[Followed]) -> Tally {
    let trials = |game: &'_ Followed| {
        game.passed
            .clone()
            .into_iter()
            .chain(game.failure.as_ref().map(|failure| failure.trial))
    };
    games.iter().flat_map(trials).collect()
}

fn rollable(manners: &Manners) -> [bool; 5] {
    std::array::from_fn(|face| manners.dice.can_roll(face as u8))
}

fn count(counts: &mut BTreeMap<(usize, Facets), usize>, turns: &[Turn]) {
    for &(setting, facets) in turns.iter().flat_map(|turn| &turn.tries) {
        facets
            .iter()
            .for_each(|facet| *counts.entry((setting, facet)).or_default() += 1);
    }
}
