//! The rounds of Zanzibar that are put to a program.

use super::deal::{Deal, spared};
use super::zanzibar_plan::ZanzibarPlan;
use super::{Depth, Examined, Homework};
use crate::drive::observed::{Cases, Exam, Plan, Sweep};
use crate::games::House;
use crate::games::dice::Stream;
use crate::games::turn::{Case, round_of};
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{Decision, Kind, Roll, Zanzibar};
use crate::judge::judging::zanzibar::top_payout;

const ROLLS: usize = 216;
/// The tables whose start is asked for, unless the teacher has set one.
const TABLES: [usize; 3] = [2, 3, 5];
/// Two triples meet this often in each order, to tell a ranking from a coin that settles ties.
const TRIPLE_MEETINGS: usize = 12;
/// How many rounds are drawn, of up to how many players and rolls, and whether near the end.
const DRAWN: [(usize, usize, usize, bool); 4] = [
    (100, 2, 1, false),
    (500, 5, 1, false),
    (600, 3, 3, false),
    (500, 4, 1, true),
];
const TEMPTATIONS: usize = 400;

impl Examined for Zanzibar {
    fn exam(
        Homework {
            house,
            players,
            skipped,
        }: Homework,
        depth: Depth,
    ) -> Exam<Self> {
        let swept = move |players: usize| {
            let rolls: Vec<Roll> = Roll::all().collect();
            let make: Sweep<Self> = Box::new(move |index| {
                duel(
                    house,
                    players,
                    (rolls[index / ROLLS], rolls[index % ROLLS]),
                    index,
                )
            });
            (depth == Depth::Exhaustive).then_some((ROLLS * ROLLS, make))
        };
        let plan = move |players: usize, is_smallest: bool| -> Box<dyn Plan<Self>> {
            let share = match (depth, is_smallest) {
                (Depth::Glance, true) => 25,
                (Depth::Glance, false) => 150,
                (_, true) => 12,
                (_, false) => 50,
            };
            let mut listed = if is_smallest {
                duels(house, players, depth, false)
            } else {
                Vec::new()
            };
            listed.extend(drawn(house, Some(players), share));
            let cases = Cases {
                listed,
                swept: swept(players).filter(|_| is_smallest),
            };
            // Rounds for each seat's roles, and games for each seat to win.
            let (roles, wins) = match (depth, is_smallest) {
                (Depth::Glance, _) => (4, 1),
                (_, true) => (24, 4),
                (_, false) => (12, 1),
            };
            Box::new(ZanzibarPlan::new(
                house,
                players,
                cases,
                roles * players,
                wins,
            ))
        };
        let smallest = players.unwrap_or(TABLES[0]);
        let listed = [
            duels(house, smallest, Depth::Usual, true),
            drawn(house, players, 1),
        ]
        .concat();
        Exam {
            house,
            skipped,
            tables: players.map_or(TABLES.to_vec(), |players| vec![players]),
            is_size_fixed: players.is_some(),
            cases: Cases {
                listed,
                swept: swept(smallest),
            },
            plan: Box::new(plan),
        }
    }

    fn sweep_size(_: Homework) -> f64 {
        (ROLLS * ROLLS) as f64
    }

    fn claim(exam: &Exam<Self>) -> String {
        let (others, sampled) = match exam.tables[..] {
            [2] => ("", "More rolls"),
            [_] => (
                ", while the others held hands at least as high",
                "Other hands of theirs, more rolls",
            ),
            _ => ("", "More players, more rolls"),
        };
        format!(
            "The program moved the right chips for every ordered pair of rolls, {} in all, between two players with {} chips \
             and one roll each{}. If it answers each request by itself and always alike, it ranks and pays every two hands rightly. \
             {} and the end of the game are sampled, and nothing is proved about its prompts or its own dice.",
            ROLLS * ROLLS,
            plenty(exam.house),
            others,
            sampled
        )
    }
}

/// Enough chips that even a wrong payment leaves some.
fn plenty(house: House) -> u32 {
    house.starting_tokens.max(5 * top_payout(house))
}

/// Rounds that set two hands against each other. Without `every_pair`, each hand meets only those
/// near it and some far from it: a program that ranks by a score cannot get the rest wrong alone.
fn duels(house: House, players: usize, depth: Depth, every_pair: bool) -> Vec<Case<Zanzibar>> {
    let strength = |hand: &Roll| hand.strength(Triples::Listed);
    let hands: Vec<Roll> = Roll::all().filter(|roll| roll.0.is_sorted()).collect();
    let mut ladder = hands.clone();
    ladder.sort_by_key(strength);
    let rung = |hand: Roll| ladder.iter().position(|&other| other == hand).unwrap_or(0);
    let is_telling = |&(a, b): &(Roll, Roll)| {
        let (apart, kinds) = (rung(a).abs_diff(rung(b)), [a.kind(), b.kind()]);
        let is_sampled =
            (rung(a) + 2 * rung(b)) % if kinds == [Kind::Points; 2] { 29 } else { 9 } == 0;
        (1..=2).contains(&apart)
            || !kinds.contains(&Kind::Points)
            || a.kind() == Kind::OneTwoThree
            || is_sampled
    };
    let all = hands
        .iter()
        .flat_map(|&a| hands.iter().map(move |&b| (a, b)));
    let mut pairs: Vec<(Roll, Roll)> = all.filter(|pair| every_pair || is_telling(pair)).collect();
    // A plain hand in any other order must still fall between its neighbours.
    for roll in Roll::all()
        .filter(|roll| roll.kind() == Kind::Points && !roll.0.is_sorted())
        .step_by(if every_pair { 1 } else { 2 })
    {
        pairs.extend(
            ladder
                .iter()
                .rfind(|hand| strength(hand) < strength(&roll))
                .map(|&below| (below, roll)),
        );
        pairs.extend(
            ladder
                .iter()
                .find(|hand| strength(hand) > strength(&roll))
                .map(|&above| (roll, above)),
        );
    }
    let rivals = || {
        hands
            .iter()
            .filter(|hand| hand.kind() != Kind::Points || hand.0[2] == 6 && hand.0[1] % 2 == 1)
    };
    for run in Roll::all().filter(|roll| roll.is_shuffled_run()) {
        let rivals =
            rivals().filter(|rival| every_pair || rival.kind() == Kind::Points && rival.0[0] < 3);
        pairs.extend(rivals.flat_map(|&rival| [(run, rival), (rival, run)]));
    }
    if depth == Depth::Glance {
        pairs.retain(|&(a, b)| {
            a.kind() == Kind::Triple && b.kind() == Kind::Triple
                || (rung(a.sorted()) + rung(b.sorted())) % 12 == 0
        });
    }
    let mut cases: Vec<_> = pairs
        .iter()
        .zip(0..)
        .map(|(&pair, number)| duel(house, players, pair, number))
        .collect();
    let triples = || {
        hands
            .iter()
            .copied()
            .filter(|hand| hand.kind() == Kind::Triple)
    };
    for again in 1..if depth == Depth::Glance {
        0
    } else {
        TRIPLE_MEETINGS
    } {
        for (a, b) in triples()
            .flat_map(|a| triples().map(move |b| (a, b)))
            .filter(|(a, b)| a != b)
        {
            let mut case = duel(house, players, (a, b), 0);
            // A coin may be seeded from the request, so no two are the same.
            case.tokens.fill(plenty(house) + again as u32);
            case.dice[3 * players..].rotate_left(3 * (again % 6));
            cases.push(case);
        }
    }
    // At a larger table, only the highest hand shows what it is paid.
    for (hand, number) in Roll::all()
        .filter(|roll| players > 2 && (roll.0.is_sorted() || roll.is_shuffled_run()))
        .zip(0..)
    {
        let mut lowest = ladder.clone();
        lowest.dedup_by_key(|hand| strength(hand));
        cases.push(round(
            house,
            [&[hand], &lowest[..players - 1]].concat(),
            number,
        ));
    }
    cases
}

/// Any further players get higher hands, so that the lower of the two still receives.
fn duel(house: House, players: usize, (a, b): (Roll, Roll), number: usize) -> Case<Zanzibar> {
    let higher = [
        [1, 1, 6],
        [1, 1, 5],
        [1, 1, 1],
        [4, 5, 6],
        [1, 1, 4],
        [2, 2, 2],
    ]
    .map(Roll);
    let is_above = |hand: &&Roll| {
        [a, b].iter().all(|own| {
            hand.kind() > own.kind() || own.kind() == Kind::Points && hand.points() > own.points()
        })
    };
    let others = higher
        .iter()
        .cycle()
        .skip(number % higher.len())
        .take(higher.len())
        .filter(is_above);
    let hands = [a, b]
        .into_iter()
        .chain(others.copied())
        .chain(std::iter::repeat(Roll([4, 5, 6])));
    round(
        house,
        hands.take(players).collect(),
        if players > 2 { number } else { 0 },
    )
}

fn round(house: House, mut hands: Vec<Roll>, turned_by: usize) -> Case<Zanzibar> {
    let players = hands.len();
    hands.rotate_right(turned_by % players);
    let rolls: Vec<Vec<Roll>> = hands.into_iter().map(|hand| vec![hand]).collect();
    spared(
        round_of(house, &vec![plenty(house); players], 0, &rolls),
        Decision::Stop,
    )
}

/// One in `share` of the drawn rounds.
fn drawn(house: House, players: Option<usize>, share: usize) -> Vec<Case<Zanzibar>> {
    let mut deal = Deal {
        stream: Stream::new(3),
        house,
        players,
    };
    let mut cases = Vec::new();
    for (count, players, rolls, near_end) in DRAWN {
        cases.extend(
            (0..count / share)
                .map(|_| spared(deal.round(players, rolls, near_end), Decision::Stop)),
        );
    }
    cases.extend(
        std::iter::repeat_with(|| deal.temptation())
            .flatten()
            .take(TEMPTATIONS / share),
    );
    cases
}
