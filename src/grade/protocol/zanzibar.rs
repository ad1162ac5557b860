//! The rounds of Zanzibar that are put to a protocol program.

use std::fmt::{self, Write};

use super::Paper;
use crate::dice::Stream;
use crate::games::zanzibar::rules::{Counted, Triples};
use crate::games::zanzibar::{Decision, Kind, Roll, Zanzibar};
use crate::games::{Readings, Seat};
use crate::grade::findings::Findings;
use crate::grade::judging::case::Case;
use crate::grade::judging::zanzibar::{Round, leader_fault, ranked_triples_fault, round_of};
use crate::grade::judging::{Evidence, Pinned};

const ROLLS: usize = 216;

/// Plain hands that all differ, so that a roll-off or a replayed round comes to an end.
const SPARES: [[u8; 3]; 12] = [
    [1, 6, 3],
    [2, 2, 3],
    [6, 4, 2],
    [1, 1, 4],
    [5, 3, 4],
    [6, 6, 2],
    [4, 1, 5],
    [2, 4, 2],
    [6, 1, 1],
    [3, 6, 5],
    [5, 5, 4],
    [1, 6, 6],
];

impl Paper for Zanzibar {
    const TABLES: &[usize] = &[2, 3, 5];
    type Sweep = Vec<Roll>;

    fn cases() -> Vec<Case<Self>> {
        let mut deal = Deal(Stream::new(3));
        let hands: Vec<Roll> = Roll::all().filter(|roll| roll.0.is_sorted()).collect();
        let pairs = hands
            .iter()
            .flat_map(|&a| hands.iter().map(move |&b| (a, b)));
        let mut cases: Vec<_> = pairs.map(|(a, b)| duel(a, b)).collect();
        // A plain hand in any other order must still fall between its neighbours.
        let mut ladder = hands.clone();
        ladder.sort_by_key(|hand| hand.strength(Triples::Listed));
        for roll in Roll::all().filter(|roll| roll.kind() == Kind::Points && !roll.0.is_sorted()) {
            let side = |hand: &&Roll| {
                hand.strength(Triples::Listed)
                    .cmp(&roll.strength(Triples::Listed))
            };
            let below = ladder.iter().rfind(|hand| side(hand).is_lt());
            let above = ladder.iter().find(|hand| side(hand).is_gt());
            cases.extend(below.map(|&below| duel(below, roll)));
            cases.extend(above.map(|&above| duel(roll, above)));
        }
        for run in Roll::all().filter(|roll| roll.is_shuffled_run()) {
            for &rival in hands
                .iter()
                .filter(|hand| hand.kind() != Kind::Points || hand.0[2] == 6 && hand.0[1] % 2 == 1)
            {
                cases.extend([duel(run, rival), duel(rival, run)]);
            }
        }
        // Asked again and again, to tell a ranking of triples from a coin that settles ties.
        let triples = || {
            hands
                .iter()
                .copied()
                .filter(|hand| hand.kind() == Kind::Triple)
        };
        for again in 1..12 {
            for (a, b) in triples().flat_map(|a| triples().map(move |b| (a, b))) {
                let mut case = duel(a, b);
                // A coin may be seeded from the request, so no two are the same.
                case.tokens.fill(20 + again as u32);
                case.dice[6..].rotate_left(3 * (again % 6));
                cases.extend((a != b).then_some(case));
            }
        }
        for (count, players, rolls, poorest) in [
            (100, 2, 1, 5),
            (500, 5, 1, 5),
            (600, 3, 3, 5),
            (500, 4, 1, 1),
        ] {
            cases.extend(
                (0..count).map(|_| spared(deal.round(players, rolls, poorest), Decision::Stop)),
            );
        }
        cases.extend(
            std::iter::repeat_with(|| deal.temptation())
                .flatten()
                .take(400),
        );
        cases
    }

    fn sweep() -> Vec<Roll> {
        Roll::all().collect()
    }

    fn sweep_len(_: &Vec<Roll>) -> usize {
        ROLLS * ROLLS
    }

    fn swept(rolls: &Vec<Roll>, index: usize) -> Case<Self> {
        duel(rolls[index / ROLLS], rolls[index % ROLLS])
    }

    fn claim(sweep: &Vec<Roll>) -> String {
        format!(
            "The program moved the right chips for every ordered pair of rolls, {} in all, between two players with 20 chips \
             and one roll each. If it answers each request by itself and always alike, it ranks and pays every two hands rightly. \
             More players, more rolls and the end of the game are sampled, and nothing is proved about its prompts or its own dice.",
            Self::sweep_len(sweep),
        )
    }

    fn write_decision(line: &mut String, decision: Decision) -> fmt::Result {
        line.write_str(if decision == Decision::Stop {
            "stop"
        } else {
            "roll"
        })
    }

    fn add_findings(
        findings: &mut Findings,
        evidence: &impl Evidence<Self>,
        readings: Readings,
        pinned: Pinned,
    ) {
        if let Some(fault) = ranked_triples_fault(evidence, readings, pinned) {
            findings.record(fault.rule, Some(fault));
        }
        findings
            .faults
            .extend(leader_fault(evidence, readings, pinned));
    }
}

fn duel(a: Roll, b: Roll) -> Case<Zanzibar> {
    spared(round_of(&[20, 20], 0, &[vec![a], vec![b]]), Decision::Stop)
}

/// Adds enough for a program that rolls on when it should not, or plays the round again.
fn spared(mut case: Case<Zanzibar>, spare: Decision) -> Case<Zanzibar> {
    let players = case.tokens.len();
    let rolls = if spare == Decision::Stop {
        3 * players
    } else {
        5 * players
    };
    case.dice.extend(
        SPARES
            .iter()
            .cycle()
            .take(rolls)
            .flat_map(|&roll| Roll(roll).faces()),
    );
    case.decisions.extend(std::iter::repeat_n(
        spare,
        if spare == Decision::Stop {
            0
        } else {
            3 * players
        },
    ));
    case.decisions
        .extend(std::iter::repeat_n(Decision::Stop, 2 * players));
    case
}

struct Deal(Stream);

impl Deal {
    fn up_to(&mut self, most: usize) -> usize {
        1 + self.0.below(most as u32) as usize
    }

    fn shuffled(&mut self, mut roll: Roll) -> Roll {
        roll.0.swap(2, self.up_to(3) - 1);
        roll.0.swap(1, self.up_to(2) - 1);
        roll
    }

    /// Combinations come far more often than from fair dice.
    fn roll(&mut self) -> Roll {
        let run = match self.up_to(12) {
            1 => Roll([4, 5, 6]),
            2 => Roll([1, 2, 3]),
            3 | 4 => return Roll([self.up_to(6) as u8; 3]),
            _ => return Roll([(); 3].map(|()| self.up_to(6) as u8)),
        };
        if self.up_to(2) == 1 {
            run
        } else {
            self.shuffled(run)
        }
    }

    /// A round for up to `players`, with up to `rolls` rolls each, and at least `poorest` chips each.
    fn round(&mut self, players: usize, rolls: usize, poorest: u32) -> Case<Zanzibar> {
        let players = 1 + self.up_to(players - 1);
        let spread = if poorest == 1 { 6 } else { 30 };
        let chips: Vec<u32> = (0..players)
            .map(|_| poorest + self.0.below(spread))
            .collect();
        let limit = self.up_to(rolls).max(self.up_to(rolls));
        let mut all: Vec<Vec<Roll>> = Vec::new();
        for place in 0..players {
            let count = if place == 0 {
                limit
            } else {
                self.up_to(limit).max(self.up_to(limit))
            };
            let copied = (place > 0 && rolls == 1 && self.up_to(8) == 1)
                .then(|| all[self.up_to(place) - 1].clone());
            all.push(copied.unwrap_or_else(|| (0..count).map(|_| self.roll()).collect()));
        }
        let leader: Seat = self.up_to(players) - 1;
        round_of(&chips, leader, &all)
    }

    /// A round whose spare decisions ask for more rolls than the rules give. It has no tie under
    /// any reading, since settling one might use them.
    fn temptation(&mut self) -> Option<Case<Zanzibar>> {
        let case = spared(self.round(3, 3, 5), Decision::Roll);
        let readings = Pinned::default().combinations(
            <Zanzibar as crate::games::Game>::INFO,
            &[Counted::PLACE, Triples::PLACE],
        );
        readings
            .into_iter()
            .all(|readings| Round::of(&case, readings).is_some_and(|round| !round.is_tied()))
            .then_some(case)
    }
}
