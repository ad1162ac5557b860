//! Reads the order of play from the totals. If the lowest hand is planted at place 2, and seat 0 then
//! fares otherwise than all the rest, place 2 is seat 0.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::drive::console::learn::sets::{only, share_of};
use crate::drive::console::learn::zanzibar::rerolls::Rerolls;
use crate::drive::console::learn::zanzibar::round::RolledRound;
use crate::games::Seat;
use crate::games::turn::chief_gainer;

/// The share of the planted rounds that must agree. One wrong block among several leaves this many
/// paid rightly.
pub const MOSTLY: f64 = 0.6;

/// A round with a low hand planted at one place and a high hand at another.
pub struct PlantedRound {
    pub round: RolledRound,
    /// The place of the lowest hand.
    pub low: usize,
    /// The place of the highest hand.
    pub high: usize,
    pub screen: String,
    /// Whether the round opened a game, and so has the same order of play as the others that did.
    pub is_first: bool,
}

/// The hand whose holder fares otherwise than the rest. By the rules it is the lowest, but a faulty
/// program may have everyone pay the highest, or the highest pay everyone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkedHand {
    Lowest,
    Highest,
}

pub struct MeasuredOrder {
    /// The seat of each place.
    pub seats: Vec<Seat>,
    /// The share of the rounds that bear this order out.
    pub agreement: f64,
}

impl MarkedHand {
    pub fn new(is_highest: bool) -> Self {
        if is_highest {
            Self::Highest
        } else {
            Self::Lowest
        }
    }
}

impl PlantedRound {
    /// `None` unless the round came out with one lowest hand and one highest.
    pub fn of(round: RolledRound, screen: &str, rerolls: Rerolls, is_first: bool) -> Option<Self> {
        if !round.has_all_rolled() || round.had_roll_off {
            return None;
        }
        let [low, high] = RolledRound::clear_extremes(&round.hands(screen, rerolls)?)?;
        Some(Self {
            round,
            low,
            high,
            screen: screen.to_owned(),
            is_first,
        })
    }

    pub(super) fn place_of(&self, hand: MarkedHand) -> usize {
        match hand {
            MarkedHand::Lowest => self.low,
            MarkedHand::Highest => self.high,
        }
    }

    /// The one seat that fared otherwise than all the rest. Of two seats, it is the one that fared better.
    pub(super) fn odd_seat(&self) -> Option<Seat> {
        let gains = self.round.gains();
        let losses: Vec<i32> = gains.iter().map(|gain| -gain).collect();
        chief_gainer(&gains).or(chief_gainer(&losses))
    }

    pub(super) fn odd_seat_pays(&self) -> bool {
        let odd_seat = self.odd_seat();
        odd_seat.is_some_and(|seat| self.round.gains()[seat] < 0)
    }
}

impl MeasuredOrder {
    /// The order of some rounds that all have the same one. Each round is a vote that the place of the
    /// `marked` hand is the odd seat. `None` if the votes leave the order open, or do not mostly agree.
    pub fn of(rounds: &[&PlantedRound], players: usize, marked: MarkedHand) -> Option<Self> {
        let votes: Vec<(usize, Seat)> = rounds
            .iter()
            .filter_map(|round| Some((round.place_of(marked), round.odd_seat()?)))
            .collect();
        let mut counts: BTreeMap<(usize, Seat), usize> = BTreeMap::new();
        for &vote in &votes {
            *counts.entry(vote).or_default() += 1;
        }
        let mut commonest_first: Vec<_> = counts.into_iter().collect();
        commonest_first.sort_by_key(|&(_, count)| Reverse(count));

        let mut seats = vec![None; players];
        for ((place, seat), _) in commonest_first {
            if seats[place].is_none() && !seats.contains(&Some(seat)) {
                seats[place] = Some(seat);
            }
        }
        let seats = complete_order(&seats)?;
        let agreement = share_of(votes, |(place, seat)| seats[place] == seat);
        (agreement >= MOSTLY).then_some(Self { seats, agreement })
    }
}

/// Gives the one place that has no seat the one seat that has no place. `None` unless every seat then
/// comes exactly once.
pub fn complete_order(seats: &[Option<Seat>]) -> Option<Vec<Seat>> {
    let unplaced = only((0..seats.len()).filter(|&seat| !seats.contains(&Some(seat))));
    let mut order = Vec::new();
    for seat in seats {
        let seat = seat.or(unplaced)?;
        if order.contains(&seat) {
            return None;
        }
        order.push(seat);
    }
    Some(order)
}
