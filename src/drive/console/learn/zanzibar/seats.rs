//! Whose rolls are whose. A low hand is planted with one player, and the total that then fares
//! otherwise than the rest is theirs. Where the screen names the rollers, the names are checked
//! against that, and then serve for every round.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::kept::Rerolls;
use super::round::Round;
use crate::drive::console::learn::names::{self, Heading, SeatLabels, is_alike, named_in};
use crate::drive::console::learn::only;
use crate::drive::console::observe::screen::{is_number, labels, words};
use crate::games::Seat;
use crate::games::turn::chief_gainer;

/// The share of rounds in which something must hold, to be gone by.
const NEARLY_ALWAYS: f64 = 0.85;
/// One wrong block among several leaves this share of planted hands paid rightly.
const MOSTLY: f64 = 0.6;
/// How far from a roll its player's name may stand.
const NEAREST_LINES: usize = 4;

/// A round with a low hand planted at one place and a high one at another.
pub struct Planted {
    pub round: Round,
    pub low: usize,
    pub high: usize,
    pub screen: String,
    /// Whether it opened a game, and so has the same order of play as the others that did.
    pub is_first: bool,
}

/// Where a roller's name is printed: on the line of their first roll, before it, or after their last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NamePlace {
    WithFirstRoll,
    Before,
    After,
}

/// Names on the screen that give the order of play.
#[derive(Debug, Clone)]
pub struct Naming {
    pub labels: SeatLabels,
    pub place: NamePlace,
}

#[derive(Debug, Clone)]
pub struct Seating {
    /// The seats in the order of the first round.
    pub first_order: Vec<Seat>,
    pub naming: Option<Naming>,
    /// Whether the seat that fares otherwise than the rest is the high hand's.
    pub goes_by_high: bool,
    /// Whether the chips might as well be going the wrong way, between players the other way round.
    pub is_direction_in_doubt: bool,
    /// Whether the lowest hand mostly comes off worse. Only more than two players show that.
    pub is_reversed: bool,
}

/// What else bears on which of two totals is the first roller's.
pub struct Hints {
    pub beside_totals: SeatLabels,
    /// The total that comes first on the screen or in the source, if they have an order.
    pub first_total: Option<Seat>,
    /// Whether the totals are one list, so that "Player 2" means its second.
    pub are_numbered: bool,
    pub has_drawn_lots: bool,
    /// Whether the chips go to the higher hand, if a larger table has shown that.
    pub is_reversed: Option<bool>,
}

/// The one seat that fared otherwise than all the rest. Of two, the one that fared better.
pub fn odd_seat(round: &Round) -> Option<Seat> {
    let gains = round.gains();
    let losses: Vec<i32> = gains.iter().map(|gain| -gain).collect();
    chief_gainer(&gains).or(chief_gainer(&losses))
}

impl Planted {
    /// `None` unless the round came out with one lowest hand and one highest.
    pub fn of(round: Round, screen: &str, rerolls: Rerolls, is_first: bool) -> Option<Self> {
        let is_plain = round.has_all_rolled() && !round.had_roll_off;
        let [low, high] =
            Round::clear_extremes(&round.hands(screen, rerolls).filter(|_| is_plain)?)?;
        Some(Self {
            round,
            low,
            high,
            screen: screen.to_owned(),
            is_first,
        })
    }

    fn marked(&self, by_high: bool) -> usize {
        if by_high { self.high } else { self.low }
    }
}

/// The seats by place, from rounds that all have the same order of play, with the share of the
/// rounds that bear that out.
pub fn order_by_effect(
    rounds: &[&Planted],
    players: usize,
    by_high: bool,
) -> Option<(Vec<Seat>, f64)> {
    let votes: Vec<(usize, Seat)> = rounds
        .iter()
        .filter_map(|it| Some((it.marked(by_high), odd_seat(&it.round)?)))
        .collect();
    let mut pairs: Vec<(usize, Seat)> = BTreeSet::from_iter(votes.clone()).into_iter().collect();
    pairs.sort_by_key(|pair| Reverse(votes.iter().filter(|vote| *vote == pair).count()));
    let mut seats = vec![None; players];
    for (place, seat) in pairs {
        if seats[place].is_none() && !seats.contains(&Some(seat)) {
            seats[place] = Some(seat);
        }
    }
    let seats = completed(seats)?;
    let agreeing = votes
        .iter()
        .filter(|&&(place, seat)| seats[place] == seat)
        .count();
    Some((seats, agreeing as f64 / votes.len().max(1) as f64)).filter(|(_, share)| *share >= MOSTLY)
}

/// Gives the one place that has no seat the one seat that has no place. `None` unless that leaves each seat once.
fn completed(seats: Vec<Option<Seat>>) -> Option<Vec<Seat>> {
    let left = only((0..seats.len()).filter(|&seat| !seats.contains(&Some(seat))));
    let seats: Vec<Seat> = seats
        .iter()
        .map(|seat| seat.or(left))
        .collect::<Option<_>>()?;
    (HashSet::<&Seat>::from_iter(&seats).len() == seats.len()).then_some(seats)
}

impl NamePlace {
    /// For each roller, the lines that may name them, the nearest first.
    fn lines<'s>(self, round: &Round, screen: &'s str) -> Vec<Vec<&'s str>> {
        let ends: Vec<usize> = round
            .rollers
            .iter()
            .map(|it| it.throws[it.throws.len() - 1].end)
            .collect();
        let of = |place: usize| {
            let first = &round.rollers[place].throws[0];
            let has_words = |line: &&str| line.contains(char::is_alphabetic);
            match self {
                Self::WithFirstRoll => names::line_with_roll(screen, first.end)
                    .into_iter()
                    .collect(),
                Self::Before => {
                    let since = place.checked_sub(1).map_or(0, |earlier| ends[earlier]);
                    screen[since..first.start]
                        .lines()
                        .rev()
                        .filter(has_words)
                        .take(NEAREST_LINES)
                        .collect()
                }
                Self::After => screen[ends[place]..]
                    .lines()
                    .filter(has_words)
                    .take(NEAREST_LINES)
                    .collect(),
            }
        };
        (0..round.rollers.len()).map(of).collect()
    }
}

impl Naming {
    /// The seats of a round by place, if the screen names them.
    pub fn order(&self, round: &Round, screen: &str) -> Option<Vec<Seat>> {
        let named = |lines: Vec<&str>| {
            lines
                .into_iter()
                .find_map(|line| named_in(line, &self.labels))
        };
        completed(
            self.place
                .lines(round, screen)
                .into_iter()
                .map(named)
                .collect(),
        )
    }

    /// `None` unless some of these labels give an order of play in nearly every round.
    fn fitted(candidates: &SeatLabels, place: NamePlace, rounds: &[Planted]) -> Option<Self> {
        let found = |it: &Planted| -> Vec<BTreeSet<String>> {
            let lines = place.lines(&it.round, &it.screen);
            lines
                .iter()
                .map(|lines| labels(&lines.join("\n")))
                .collect()
        };
        let found: Vec<_> = rounds.iter().map(found).collect();
        let is_name = |label: &&String| {
            let holders = |round: &Vec<BTreeSet<String>>| {
                round
                    .iter()
                    .filter(|own| own.iter().any(|it| is_alike(label, it)))
                    .count()
            };
            // Lines further from the roll may be another player's.
            let most = if place == NamePlace::WithFirstRoll {
                1
            } else {
                candidates.len()
            };
            share(found.iter(), |round| (1..=most).contains(&holders(round))) >= NEARLY_ALWAYS
        };
        let labels = candidates
            .iter()
            .map(|own| own.iter().filter(is_name).cloned().collect());
        let naming = Self {
            labels: labels.collect(),
            place,
        };
        (share(rounds.iter(), |it| {
            naming.order(&it.round, &it.screen).is_some()
        }) >= NEARLY_ALWAYS)
            .then_some(naming)
    }

    /// Whether the totals that move are nearly always those of the players named.
    fn agrees(&self, rounds: &[Planted], by_high: bool) -> bool {
        let paid = rounds.iter().filter(|it| odd_seat(&it.round).is_some());
        let is_named = |it: &Planted| {
            self.order(&it.round, &it.screen)
                .map(|order| order[it.marked(by_high)])
                == odd_seat(&it.round)
        };
        share(paid, is_named) >= NEARLY_ALWAYS
    }

    /// Whether every roller of these rounds is named in the same words.
    fn is_one_sentence(&self, rounds: &[&Planted]) -> bool {
        let is_name = |word: &String| {
            self.labels
                .iter()
                .flatten()
                .any(|label| label.split(' ').any(|part| part == word))
        };
        let sentence = |lines: Vec<&str>| -> Option<Vec<String>> {
            let line = lines
                .into_iter()
                .find(|line| named_in(line, &self.labels).is_some())?;
            Some(
                words(line)
                    .into_iter()
                    .filter(|word| !is_name(word) && !is_number(word))
                    .collect(),
            )
        };
        rounds.iter().all(|it| {
            let sentences: HashSet<_> = self
                .place
                .lines(&it.round, &it.screen)
                .into_iter()
                .map(sentence)
                .collect();
            only(sentences).is_some_and(|sentence| sentence.is_some())
        })
    }

    fn orders(&self, rounds: &[Planted]) -> Vec<Vec<Seat>> {
        rounds
            .iter()
            .filter_map(|it| self.order(&it.round, &it.screen))
            .collect()
    }
}

fn share<T>(items: impl Iterator<Item = T> + Clone, holds: impl Fn(T) -> bool) -> f64 {
    items.clone().map(holds).filter(|&it| it).count() as f64 / items.count().max(1) as f64
}

/// The labels that head each place's rolls in the first round, given to the seats in `order`.
fn first_headings(rounds: &[&Planted], order: &[Seat]) -> SeatLabels {
    let headings = rounds.iter().flat_map(|it| {
        let firsts = it.round.rollers.iter().map(|roller| &roller.throws[0]);
        order
            .iter()
            .copied()
            .zip(firsts.map(|throw| Heading::at(&it.screen, throw.start, throw.end)))
    });
    names::in_headings(&headings.collect::<Vec<_>>(), order.len())
}

impl Seating {
    /// `None` if neither the totals nor the names say who is who.
    pub fn of(rounds: &[Planted], players: usize, hints: &Hints) -> Option<Self> {
        let first: Vec<&Planted> = rounds.iter().filter(|it| it.is_first).collect();
        let [by_low, by_high] =
            [false, true].map(|by_high| order_by_effect(&first, players, by_high));
        let share_of =
            |found: &Option<(Vec<Seat>, f64)>| found.as_ref().map_or(0.0, |(_, share)| *share);
        let goes_by_high = hints
            .is_reversed
            .unwrap_or(share_of(&by_high) > share_of(&by_low));
        let is_a_payer =
            |it: &Planted| odd_seat(&it.round).is_some_and(|seat| it.round.gains()[seat] < 0);
        let is_reversed = (share(rounds.iter(), is_a_payer) > MOSTLY) != goes_by_high;
        let could_be_either_way = players == 2 && hints.is_reversed.is_none();
        let by_effect = if goes_by_high { by_high } else { by_low }.map(|(order, _)| order);
        let usual_places = [NamePlace::WithFirstRoll, NamePlace::Before];
        let fitted = |labels: &SeatLabels| {
            usual_places
                .into_iter()
                .find_map(|place| Naming::fitted(labels, place, rounds))
        };

        // A name that stands both by a player's rolls and by a total ties the two together.
        let numbered = (players == 2 && hints.are_numbered && !hints.has_drawn_lots).then(|| {
            let all: Vec<String> = first_headings(&first, &[0, 1])
                .into_iter()
                .flatten()
                .collect();
            // "Player 1" and "Player 2", but not "Roll 1" alone.
            let words = all.iter().filter_map(|label| label.strip_suffix(" 1"));
            let words: Vec<&str> = words
                .filter(|word| all.contains(&format!("{word} 2")))
                .collect();
            [1, 2]
                .map(|number| {
                    words
                        .iter()
                        .map(|word| format!("{word} {number}"))
                        .collect()
                })
                .to_vec()
        });
        if let Some(naming) = fitted(&hints.beside_totals).or_else(|| fitted(&numbered?)) {
            let rival = Naming::fitted(&naming.labels, NamePlace::After, rounds);
            let rival = rival
                .filter(|it| naming.place == NamePlace::Before && it.agrees(rounds, goes_by_high));
            let rival = rival.filter(|_| !naming.agrees(rounds, goes_by_high));
            // Where one sentence heads every player's rolls, whatever follows them is the next heading.
            let rival =
                rival.filter(|it| it.is_one_sentence(&first) || !naming.is_one_sentence(&first));
            let is_direction_in_doubt = rival.is_some() && could_be_either_way;
            let naming = rival.unwrap_or(naming);
            return Some(Self {
                first_order: naming.orders(rounds).into_iter().next()?,
                naming: Some(naming),
                goes_by_high,
                is_direction_in_doubt,
                is_reversed,
            });
        }

        // Words such as "first" and "second" go with places, and never change their order.
        let first_order = by_effect?;
        let is_of_seats = |naming: &Naming| {
            naming.agrees(rounds, goes_by_high)
                || naming
                    .orders(rounds)
                    .iter()
                    .any(|order| *order != first_order)
        };
        let leads_first = hints.has_drawn_lots || hints.first_total == Some(first_order[0]);
        Some(Self {
            naming: fitted(&first_headings(&first, &first_order)).filter(is_of_seats),
            is_direction_in_doubt: could_be_either_way && !leads_first,
            is_reversed,
            first_order,
            goes_by_high,
        })
    }

    /// Seat 1 becomes the first of `order`, and so on.
    pub fn reseat(&mut self, order: &[Seat]) {
        for seat in &mut self.first_order {
            *seat = order.iter().position(|old| old == seat).unwrap_or(*seat);
        }
        if let Some(naming) = &mut self.naming {
            naming.labels = order
                .iter()
                .map(|&old| naming.labels[old].clone())
                .collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::round::{Roller, Throw};
    use super::*;

    /// Ann rolls and then Bo, each under this heading, and the low hand gains this much.
    fn seating(heading: fn(&str) -> String, low_gains: i32, beside_totals: [&str; 2]) -> Seating {
        let planted = |low: usize| {
            let mut screen = String::new();
            let mut roller = |name: &str| {
                screen += &heading(name);
                let throw = Throw {
                    dice: vec![2, 2, 3],
                    start: screen.len(),
                    end: screen.len(),
                };
                screen += "2 2 3\n";
                Roller {
                    throws: vec![throw],
                    ..Roller::default()
                }
            };
            let round = Round {
                rollers: ["Ann", "Bo"].map(&mut roller).to_vec(),
                before: [20, 20].into_iter().collect(),
                after: (0..2)
                    .map(|seat| {
                        if seat == low {
                            20 + low_gains
                        } else {
                            20 - low_gains
                        }
                    })
                    .collect(),
                ..Round::default()
            };
            Planted {
                round,
                low,
                high: 1 - low,
                screen,
                is_first: true,
            }
        };
        let hints = Hints {
            beside_totals: beside_totals.map(labels).to_vec(),
            first_total: Some(0),
            are_numbered: false,
            has_drawn_lots: false,
            is_reversed: None,
        };
        Seating::of(&[0, 1, 0, 1].map(planted), 2, &hints).unwrap()
    }

    #[test]
    fn names_tell_chips_that_go_the_wrong_way_from_players_the_other_way_round() {
        let named = seating(|name| format!("It is {name}'s go\n"), -1, ["Ann", "Bo"]);
        assert_eq!(
            (named.first_order, named.is_direction_in_doubt),
            (vec![0, 1], false)
        );
        let nameless = seating(|_| "Next\n".to_owned(), -1, ["", ""]);
        assert_eq!(
            (nameless.first_order, nameless.is_direction_in_doubt),
            (vec![1, 0], true)
        );
        assert!(!seating(|_| "Next\n".to_owned(), 1, ["", ""]).is_direction_in_doubt);
    }
}
