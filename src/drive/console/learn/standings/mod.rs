//! Learns the standings: where the screen shows each player's total. It compares every printed number
//! with the variables through some games, and keeps the contexts in which a number keeps matching one
//! seat. It reports no `--explain` topic. The screen is later held against the variables, and the
//! words beside a total give the player's name.

mod contexts;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use contexts::{NumberContext, numbers_in};

use super::sets::only;
use crate::drive::console::observe::run::RunRecord;
use crate::drive::console::observe::seat_order::{renumber, reordered};
use crate::games::Seat;
use crate::games::turn::Totals;

/// The share of its numbers that a context must have right. The rest may be stale or for something else.
const NEARLY_ALWAYS: f64 = 0.9;
/// A constant in the text can match the starting total for ever, so other totals must match this often.
const FEWEST_MOVED_MATCHES: usize = 3;
/// A context that takes in another player's total comes up seldom. One that is seen this often, as a
/// percentage of the commonest, has only fixed words in it.
const STEADY_PERCENT: usize = 70;

#[derive(Debug, Clone, Default)]
pub struct Standings {
    seat_by_context: HashMap<NumberContext, Seat>,
    /// For each seat, the words that stand beside its total. `None` if the total is never shown.
    pub captions: Vec<Option<String>>,
    /// The seats in the order in which their totals are first shown.
    pub order: Vec<Seat>,
}

/// What was seen of the numbers in one context.
struct ContextCounts {
    seen: usize,
    matches: BTreeMap<Seat, SeatMatches>,
    /// How many numbers had been printed before the first one in this context.
    first_seen: usize,
    /// Whether that first number started its line.
    starts_line: bool,
}

/// How often a number was one seat's total.
#[derive(Default)]
struct SeatMatches {
    all: usize,
    /// The matches with a total other than the starting one.
    moved: usize,
}

/// A context in which one seat's total is shown.
struct TotalContext<'a> {
    context: &'a NumberContext,
    counts: &'a ContextCounts,
}

impl Standings {
    /// Reads runs in which the totals were watched from the start.
    pub fn of(runs: &[RunRecord], start: &Totals) -> Self {
        let all_counts = count_matches(runs, start);
        let mut seat_by_context = HashMap::new();
        let mut by_seat: Vec<Vec<TotalContext>> = start.iter().map(|_| Vec::new()).collect();
        for (context, counts) in &all_counts {
            if let Some(seat) = counts.shown_seat() {
                seat_by_context.insert(context.clone(), seat);
                by_seat[seat].push(TotalContext { context, counts });
            }
        }

        let main: Vec<Option<&ContextCounts>> = by_seat.iter().map(|own| commonest(own)).collect();
        let mut order: Vec<Seat> = (0..start.len()).collect();
        order.retain(|&seat| main[seat].is_some());
        order.sort_by_key(|&seat| main[seat].map(|counts| counts.first_seen));
        // In "18 chips for Ann", nothing comes before the total, so the name must follow it.
        let names_follow = main.iter().flatten().any(|counts| counts.starts_line);
        let captions = by_seat.iter().map(|own| caption(own, names_follow));
        Self {
            seat_by_context,
            captions: captions.collect(),
            order,
        }
    }

    /// For each seat, every number that this text gives as its total.
    pub fn shown_in(&self, text: &str) -> Vec<BTreeSet<i32>> {
        let mut shown = vec![BTreeSet::new(); self.captions.len()];
        for number in numbers_in(text) {
            let contexts = number.contexts.iter();
            let seats: BTreeSet<&Seat> = contexts
                .filter_map(|context| self.seat_by_context.get(context))
                .collect();
            if let Some(&seat) = only(seats) {
                shown[seat].insert(number.value);
            }
        }
        shown
    }

    /// The seats whose totals were never seen on the screen as numbers.
    pub fn unshown(&self) -> Vec<Seat> {
        (0..self.captions.len())
            .filter(|&seat| self.captions[seat].is_none())
            .collect()
    }

    /// `order` lists the old seats in their new order.
    pub fn reseat(&mut self, order: &[Seat]) {
        self.captions = reordered(&self.captions, order);
        renumber(self.seat_by_context.values_mut(), order);
        renumber(&mut self.order, order);
    }
}

/// A number that is printed between two stops may show the total at either stop, and may show a
/// total below zero as 0.
fn count_matches(runs: &[RunRecord], start: &Totals) -> BTreeMap<NumberContext, ContextCounts> {
    let mut all_counts = BTreeMap::new();
    let mut numbers_seen = 0;
    for run in runs {
        for [earlier, later] in run.moments.array_windows() {
            if earlier.totals.len() != start.len() || later.totals.len() != start.len() {
                continue;
            }
            for number in numbers_in(&run.screen[earlier.screen_length..later.screen_length]) {
                let shows = |total: i32| number.value == total || number.value == total.max(0);
                let holders: Vec<Seat> = (0..start.len())
                    .filter(|&seat| shows(earlier.totals[seat]) || shows(later.totals[seat]))
                    .collect();
                for context in number.contexts {
                    let counts = all_counts.entry(context).or_insert_with(|| ContextCounts {
                        seen: 0,
                        matches: BTreeMap::new(),
                        first_seen: numbers_seen,
                        starts_line: number.starts_line,
                    });
                    counts.add(number.value, &holders, start);
                }
                numbers_seen += 1;
            }
        }
    }
    all_counts
}

impl ContextCounts {
    /// Counts a number that was the total of these `holders`.
    fn add(&mut self, value: i32, holders: &[Seat], start: &Totals) {
        self.seen += 1;
        for &seat in holders {
            let matches = self.matches.entry(seat).or_default();
            matches.all += 1;
            matches.moved += usize::from(value != start[seat]);
        }
    }

    /// The seat whose total this context shows, if any.
    fn shown_seat(&self) -> Option<Seat> {
        let most = self.matches.values().map(|matches| matches.all).max()?;
        let leaders = self.matches.iter().filter(|(_, own)| own.all == most);
        let (&seat, matches) = only(leaders)?;
        let is_reliable = matches.all as f64 >= NEARLY_ALWAYS * self.seen as f64;
        (is_reliable && matches.moved >= FEWEST_MOVED_MATCHES).then_some(seat)
    }
}

/// Of contexts that are seen equally often, one with words before the number is taken.
fn commonest<'a>(contexts: &[TotalContext<'a>]) -> Option<&'a ContextCounts> {
    let rank = |shown: &&TotalContext| {
        let has_words_before = matches!(shown.context, NumberContext::After(_));
        (shown.counts.seen, has_words_before)
    };
    Some(contexts.iter().max_by_key(rank)?.counts)
}

/// The longest run of fixed words that stands beside one seat's total, on the side where the names are.
fn caption(contexts: &[TotalContext], names_follow: bool) -> Option<String> {
    if contexts.is_empty() {
        return None;
    }
    let on_side_of_names = contexts.iter().filter_map(|shown| match shown.context {
        NumberContext::After(words) if !names_follow => Some((words, shown.counts.seen)),
        NumberContext::Before(words) if names_follow => Some((words, shown.counts.seen)),
        _ => None,
    });
    let most_seen = on_side_of_names.clone().map(|(_, seen)| seen).max();
    let most_seen = most_seen.unwrap_or(0);
    let longest = on_side_of_names
        .filter(|&(_, seen)| 100 * seen >= STEADY_PERCENT * most_seen)
        .map(|(words, _)| words)
        .max_by_key(|words| words.len());
    Some(longest.cloned().unwrap_or_default())
}

#[cfg(test)]
impl Standings {
    /// The standings of a game for two, in which this line is printed after each round.
    pub fn printed_as(line: impl Fn(i32, i32) -> String) -> Self {
        let mut run = RunRecord::default().drawing(1, &[20, 20]);
        for [first, second] in [[19, 21], [17, 23], [18, 22], [22, 18], [23, 17], [26, 14]] {
            run = run
                .printing(&line(first, second))
                .drawing(1, &[first, second]);
        }
        Self::of(&[run], &[20, 20].into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_are_found_in_a_sentence_a_list_and_before_their_names() {
        let lines: [fn(i32, i32) -> String; 3] = [
            |a, b| format!("Player 1 has {a} chips. Player 2 has {b} chips.\n"),
            |a, b| format!("[{a}, {b}]\n"),
            |a, b| format!("{a} chips for Ann\n{b} chips for Bo\n"),
        ];
        for line in lines {
            let shown = Standings::printed_as(line).shown_in(&line(7, 33));
            assert_eq!(shown, [[7].into(), [33].into()]);
        }
    }

    #[test]
    fn a_total_that_is_printed_in_place_of_another_leaves_that_one_unshown() {
        let one_twice = Standings::printed_as(|a, _| format!("Ann: {a}\nBo: {a}\n"));
        assert_eq!(one_twice.unshown(), [1]);
        let constants = Standings::printed_as(|_, _| "Ann: 20\nBo: 20\n".to_owned());
        assert_eq!(constants.unshown(), [0, 1]);
    }
}
