//! The exam for Zanzibar.

mod duels;
mod endings;
mod listed_rounds;
mod plan;
mod random_rounds;
mod roles;
mod spare_dice;

pub use spare_dice::with_spare_dice;

use super::{BuildsExam, Depth, Homework};
use crate::drive::exam::{Cases, Exam, Plan};
use crate::games::HouseRules;
use crate::games::zanzibar::Zanzibar;
use duels::{DuelSelection, Duels, ROLL_PAIRS, plenty_of_chips};
use plan::ZanzibarPlan;
use random_rounds::random_rounds;

/// The sizes of table whose start is asked for, unless the teacher has set one.
const USUAL_TABLES: [usize; 3] = [2, 3, 5];

impl BuildsExam for Zanzibar {
    fn exam(homework: Homework, depth: Depth) -> Exam<Self> {
        let house = homework.house;
        let tables = match homework.players {
            Some(players) => vec![players],
            None => USUAL_TABLES.to_vec(),
        };
        let duels = Duels {
            house,
            players: tables[0],
        };
        let mut listed = duels.list(DuelSelection::EveryPair);
        listed.extend(random_rounds(house, homework.players, 1));
        Exam {
            house,
            skipped: homework.skipped,
            tables,
            is_size_fixed: homework.players.is_some(),
            cases: Cases {
                listed,
                swept: (depth == Depth::Exhaustive).then(|| duels.every_pair_of_rolls()),
            },
            plan: Box::new(move |players, is_smallest_table| {
                console_plan(house, players, depth, is_smallest_table)
            }),
        }
    }

    fn exhaustive_turns(_: Homework) -> f64 {
        ROLL_PAIRS as f64
    }

    fn exhaustive_claim(exam: &Exam<Self>) -> String {
        let (others, sampled) = match exam.tables[..] {
            [2] => ("", "More rolls"),
            [_] => (
                ", while the others held hands at least as high",
                "Other hands of theirs, more rolls",
            ),
            _ => ("", "More players, more rolls"),
        };
        let chips = plenty_of_chips(exam.house);
        format!(
            "The program moved the right chips for every ordered pair of rolls, {ROLL_PAIRS} in all, between two players with {chips} chips \
             and one roll each{others}. If it answers each request by itself and always alike, it ranks and pays every two hands rightly. \
             {sampled} and the end of the game are sampled, and nothing is proved about its prompts or its own dice."
        )
    }
}

/// How much a console program plays at one table. Console rounds are slow, so these numbers trade
/// time against coverage. Ranking is tested at the smallest table, so larger tables get much less.
struct ConsoleBudget {
    /// The program plays one in this many of a protocol program's random rounds.
    random_one_in: usize,
    role_rounds_per_seat: usize,
    wins_per_seat: usize,
}

impl ConsoleBudget {
    fn of(depth: Depth, is_smallest_table: bool) -> Self {
        if depth == Depth::Glance {
            Self {
                random_one_in: if is_smallest_table { 25 } else { 150 },
                role_rounds_per_seat: 4,
                wins_per_seat: 1,
            }
        } else if is_smallest_table {
            Self {
                random_one_in: 12,
                role_rounds_per_seat: 24,
                wins_per_seat: endings::FINISHES.len(),
            }
        } else {
            Self {
                random_one_in: 50,
                role_rounds_per_seat: 12,
                wins_per_seat: 1,
            }
        }
    }
}

fn console_plan(
    house: HouseRules,
    players: usize,
    depth: Depth,
    is_smallest_table: bool,
) -> Box<dyn Plan<Zanzibar>> {
    let mut cases = Cases {
        listed: Vec::new(),
        swept: None,
    };
    if is_smallest_table {
        let duels = Duels { house, players };
        cases.listed = duels.list(match depth {
            Depth::Glance => DuelSelection::Glance,
            Depth::Usual | Depth::Exhaustive => DuelSelection::Telling,
        });
        cases.swept = (depth == Depth::Exhaustive).then(|| duels.every_pair_of_rolls());
    }
    let budget = ConsoleBudget::of(depth, is_smallest_table);
    cases
        .listed
        .extend(random_rounds(house, Some(players), budget.random_one_in));

    let role_rounds = budget.role_rounds_per_seat * players;
    let endings = endings::planned_endings(players, budget.wins_per_seat);
    Box::new(ZanzibarPlan::new(house, cases, role_rounds, endings))
}
