//! Where the screen shows the totals: the places at which a number keeps matching one seat's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::only;
use crate::base::text::pattern;
use crate::drive::console::observe::run::Run;
use crate::drive::console::observe::screen::{last_lines, plain};
use crate::games::Seat;
use crate::games::turn::Totals;

/// How many words before or after a number may make up its place.
const MOST_WORDS: usize = 6;
/// More lines than this between two stops, or longer ones, are a flood.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 400;
/// A place shows a total if it does so this often, and at least [`ENOUGH_SIGHTS`] times while that
/// total is not the one that was dealt.
const NEARLY_ALWAYS: f64 = 0.9;
const ENOUGH_SIGHTS: usize = 3;

/// What stands around a number.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Place {
    After(String),
    Before(String),
    /// The words of its line up to it, with `#` for each number, and how many such lines came just before.
    InTable(String, usize),
}

#[derive(Debug, Clone, Default)]
pub struct Standings {
    places: HashMap<Place, Seat>,
    /// For each seat, the words that stand beside its total, as printed.
    pub captions: Vec<Option<Vec<String>>>,
    /// The seats in the order in which their totals are first shown.
    pub order: Vec<Seat>,
}

/// Some output, with the totals before and after it was printed.
struct Sight<'a> {
    text: &'a str,
    totals: [&'a Totals; 2],
}

struct Number {
    value: i32,
    places: Vec<Place>,
    /// The words of its line before it, and after it.
    around: [Vec<String>; 2],
}

#[derive(Default)]
struct Tally {
    seen: usize,
    /// By seat: how often it matched, and how often that was not the starting total.
    matches: BTreeMap<Seat, [usize; 2]>,
    first: usize,
    around: [Vec<String>; 2],
}

fn numbers(text: &str) -> Vec<Number> {
    let mut found = Vec::new();
    let mut tables: HashMap<String, usize> = HashMap::new();
    for line in plain(last_lines(text, MOST_LINES))
        .lines()
        .filter(|line| line.len() <= LONGEST_LINE && line.contains(|c: char| c.is_ascii_digit()))
    {
        let tokens = pattern!(r"\p{L}+|(?:\B-)?[0-9]+").find_iter(line);
        let tokens: Vec<&str> = tokens.map(|token| token.as_str()).collect();
        let mut masked = String::new();
        for (at, token) in tokens.iter().enumerate() {
            let Ok(value) = token.parse() else {
                masked.extend([token, " "]);
                continue;
            };
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            let earlier = tables.entry(masked.clone()).or_default();
            let mut places = vec![Place::InTable(masked.clone(), *earlier)];
            *earlier += 1;
            masked += "# ";
            places.extend(
                (1..=before.len().min(MOST_WORDS))
                    .map(|count| Place::After(before[at - count..].join(" "))),
            );
            places.extend(
                (1..=after.len().min(MOST_WORDS))
                    .map(|count| Place::Before(after[..count].join(" "))),
            );
            let around =
                [before, after].map(|words| words.iter().map(|&it| it.to_owned()).collect());
            found.push(Number {
                value,
                places,
                around,
            });
        }
    }
    found
}

impl Standings {
    /// Reads runs in which the totals were watched from the start.
    pub fn of(runs: &[Run], start: &Totals) -> Self {
        let sights = runs.iter().flat_map(|run| {
            run.moments.windows(2).map(|pair| Sight {
                text: &run.screen[pair[0].screen_length..pair[1].screen_length],
                totals: [&pair[0].totals, &pair[1].totals],
            })
        });
        let mut tallies: BTreeMap<Place, Tally> = BTreeMap::new();
        let mut count = 0;
        for sight in sights.filter(|sight| sight.totals.iter().all(|it| it.len() == start.len())) {
            for number in numbers(sight.text) {
                count += 1;
                let is_held = |&seat: &Seat| {
                    sight
                        .totals
                        .iter()
                        .any(|it| [it[seat], it[seat].max(0)].contains(&number.value))
                };
                let holders: Vec<Seat> = (0..start.len()).filter(is_held).collect();
                for place in number.places {
                    let tally = tallies.entry(place).or_insert_with(|| Tally {
                        first: count,
                        around: number.around.clone(),
                        ..Tally::default()
                    });
                    tally.seen += 1;
                    for &seat in &holders {
                        let [all, telling] = tally.matches.entry(seat).or_default();
                        *all += 1;
                        *telling += usize::from(number.value != start[seat]);
                    }
                }
            }
        }
        Self::from_tallies(&tallies, start.len())
    }

    fn from_tallies(tallies: &BTreeMap<Place, Tally>, players: usize) -> Self {
        let shown_seat = |tally: &Tally| {
            let most = tally.matches.values().map(|counts| counts[0]).max()?;
            let (&seat, &[all, telling]) =
                only(tally.matches.iter().filter(|(_, counts)| counts[0] == most))?;
            (all as f64 >= NEARLY_ALWAYS * tally.seen as f64 && telling >= ENOUGH_SIGHTS)
                .then_some(seat)
        };
        let showing: Vec<(&Place, &Tally, Seat)> = tallies
            .iter()
            .filter_map(|(place, tally)| Some((place, tally, shown_seat(tally)?)))
            .collect();
        let main_place = |seat: Seat| {
            let own = showing.iter().filter(|it| it.2 == seat);
            own.max_by_key(|(place, tally, _)| (tally.seen, matches!(place, Place::After(_))))
        };
        let mut order: Vec<Seat> = (0..players)
            .filter(|&seat| main_place(seat).is_some())
            .collect();
        order.sort_by_key(|&seat| main_place(seat).map(|it| it.1.first));
        let is_led_by_total =
            |seat: Seat| main_place(seat).is_some_and(|it| it.1.around[0].is_empty());
        let side = usize::from(order.iter().any(|&seat| is_led_by_total(seat)));
        let caption = |seat: Seat| {
            let own = showing.iter().filter(|it| it.2 == seat);
            let own = own.filter_map(|(place, tally, _)| match (place, side) {
                (Place::After(words), 0) | (Place::Before(words), 1) => Some((words, tally.seen)),
                _ => None,
            });
            // Words that take in another player's total come up seldom.
            let most = own.clone().map(|(_, seen)| seen).max();
            let steady = own.filter(|&(_, seen)| most.is_some_and(|most| 10 * seen >= 7 * most));
            let longest = steady
                .map(|(words, _)| words)
                .max_by_key(|words| words.len());
            main_place(seat).map(|_| {
                longest
                    .iter()
                    .flat_map(|it| it.split(' '))
                    .map(str::to_owned)
                    .collect()
            })
        };
        Self {
            places: showing
                .iter()
                .map(|&(place, _, seat)| (place.clone(), seat))
                .collect(),
            captions: (0..players).map(caption).collect(),
            order,
        }
    }

    /// Every number that this text gives as a seat's total.
    pub fn shown_in(&self, text: &str) -> Vec<BTreeSet<i32>> {
        let mut shown = vec![BTreeSet::new(); self.captions.len()];
        for number in numbers(text) {
            let seats: BTreeSet<Seat> = number
                .places
                .iter()
                .filter_map(|it| self.places.get(it))
                .copied()
                .collect();
            if let Some(seat) = only(seats) {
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

    /// Seat 1 becomes the first of `order`, and so on.
    pub fn reseat(&mut self, order: &[Seat]) {
        self.captions = order
            .iter()
            .map(|&old| self.captions[old].clone())
            .collect();
        for seat in self.places.values_mut().chain(&mut self.order) {
            *seat = order.iter().position(|old| old == seat).unwrap_or(*seat);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    const COURSE: [[i32; 2]; 6] = [[19, 21], [17, 23], [18, 22], [22, 18], [23, 17], [26, 14]];

    /// Of a game in which this is printed after each round.
    pub fn standings(line: impl Fn(i32, i32) -> String) -> Standings {
        let mut run = Run::default().drawing(1, &[20, 20]);
        for totals in COURSE {
            run = run
                .printing(&line(totals[0], totals[1]))
                .drawing(1, &totals);
        }
        Standings::of(&[run], &[20, 20].into_iter().collect())
    }

    #[test]
    fn totals_are_found_in_a_sentence_a_list_and_before_their_names() {
        let lines: [fn(i32, i32) -> String; 3] = [
            |a, b| format!("Player 1 has {a} chips. Player 2 has {b} chips.\n"),
            |a, b| format!("[{a}, {b}]\n"),
            |a, b| format!("{a} chips for Ann\n{b} chips for Bo\n"),
        ];
        for line in lines {
            assert_eq!(
                standings(line).shown_in(&line(7, 33)),
                [[7].into(), [33].into()]
            );
        }
    }

    #[test]
    fn a_total_that_is_printed_in_place_of_another_leaves_that_one_unshown() {
        assert_eq!(
            standings(|a, _| format!("Ann: {a}\nBo: {a}\n")).unshown(),
            [1]
        );
        assert_eq!(
            standings(|_, _| "Ann: 20\nBo: 20\n".to_owned()).unshown(),
            [0, 1]
        );
    }
}
