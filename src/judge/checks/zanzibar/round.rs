//! A round as the engine plays it, and a few facts that are read off any outcome.

use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome, PlayedTurn, Totals};
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{Decision, HandKind, Move, Roll, Zanzibar};
use crate::games::{HouseRules, Readings, Seat, Seats};

pub struct EngineRound<'a> {
    pub case: &'a Case<Zanzibar>,
    pub readings: Readings,
    pub played: PlayedTurn<Zanzibar>,
    /// The hand that counts, by seat.
    pub hands: Vec<Roll>,
    /// The seats that hold the lowest hand.
    pub lowest: Seats,
    /// The kind of the highest hand, which sets the payment.
    pub highest: HandKind,
}

impl<'a> EngineRound<'a> {
    /// `None` if the case's dice or decisions run out.
    pub fn of(case: &'a Case<Zanzibar>, readings: Readings) -> Option<Self> {
        let played = case.play(readings)?;
        let mut hands = vec![Roll([1; 3]); case.tokens.len()];
        let mut compared = None;
        for step in &played.moves {
            match step.event {
                Move::Stand { player, hand, .. } => hands[player] = hand,
                Move::Compare { high, lowest, .. } => compared = Some((high.kind(), lowest)),
                _ => {}
            }
        }
        let (highest, lowest) = compared?;
        Some(Self {
            case,
            readings,
            played,
            hands,
            lowest,
            highest,
        })
    }

    pub fn players(&self) -> usize {
        self.hands.len()
    }

    /// Every roll of the round, in order.
    pub fn rolls(&self) -> impl Iterator<Item = Roll> + Clone {
        rolls_in(&self.case.dice[..self.played.dice_used])
    }

    /// The dice that the case holds beyond those that the rules use.
    pub fn spare_dice(&self) -> &[FaceIndex] {
        &self.case.dice[self.played.dice_used..]
    }

    pub fn spare_decisions(&self) -> &[Decision] {
        &self.case.decisions[self.played.decisions_used..]
    }

    /// What each payer owes.
    pub fn due(&self) -> u32 {
        self.case.house.due(self.highest)
    }

    /// Whether several players hold the lowest hand.
    pub fn is_tied(&self) -> bool {
        self.lowest.len() > 1
    }

    pub fn strength_at(&self, seat: Seat) -> impl Ord + use<> {
        self.hands[seat].strength(Triples::of(self.readings))
    }

    /// The seats, from the lowest hand to the highest.
    pub fn seats_by_strength(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = (0..self.players()).collect();
        seats.sort_by_key(|&seat| self.strength_at(seat));
        seats
    }

    /// The seat of the highest hand. Among equals, this is the last seat.
    pub fn highest_seat(&self) -> Seat {
        self.seats_by_strength()[self.players() - 1]
    }

    /// Whether any two hands are equal, be they the lowest or not.
    pub fn has_equal_hands(&self) -> bool {
        (0..self.players())
            .any(|seat| (0..seat).any(|other| self.strength_at(seat) == self.strength_at(other)))
    }

    /// Whether no mistake in rolling can have changed the round, because every roll of each player
    /// shows that player's hand.
    pub fn has_one_hand_each(&self, actual: &Outcome) -> bool {
        // Where the rolls cannot be seen, any request to roll again may have gone wrong.
        if actual.rolls.is_none() && self.case.decisions.contains(&Decision::Roll) {
            return false;
        }
        self.played.moves.iter().all(|step| match step.event {
            Move::Roll { player, roll, .. } => roll == self.hands[player],
            _ => true,
        })
    }
}

pub fn rolls_in(dice: &[FaceIndex]) -> impl Iterator<Item = Roll> + Clone {
    let (rolls, _) = dice.as_chunks();
    rolls.iter().map(|faces| Roll(faces.map(|face| face + 1)))
}

/// The most that a player can owe in one round.
pub fn top_payout(house: HouseRules) -> u32 {
    house.payouts.into_iter().max().unwrap_or(0)
}

/// What each seat gained. A payer's gain is below zero.
pub fn gains(case: &Case<Zanzibar>, outcome: &Outcome) -> Totals {
    let seats = case.tokens.iter().zip(&outcome.tokens);
    seats
        .map(|(&before, &after)| after.saturating_sub(before as i32))
        .collect()
}

/// The seats that gained chips.
pub fn receivers(case: &Case<Zanzibar>, outcome: &Outcome) -> Seats {
    let gains = gains(case, outcome);
    (0..gains.len()).filter(|&seat| gains[seat] > 0).collect()
}

pub fn out_of_chips(outcome: &Outcome) -> Seats {
    (0..outcome.tokens.len())
        .filter(|&seat| outcome.tokens[seat] <= 0)
        .collect()
}

/// How often a player may roll, after the earlier players of the round have rolled this often.
pub fn roll_limit(case: &Case<Zanzibar>, earlier_rolls: &[u8]) -> usize {
    let earlier = earlier_rolls.iter().copied().map(usize::from);
    case.house.roll_limit_from.limit(earlier)
}

/// The place in the order of play of the first player who was seen to roll too often.
pub fn first_over_limit(case: &Case<Zanzibar>, actual: &Outcome) -> Option<usize> {
    let rolls = actual.rolls.as_ref()?;
    (0..rolls.len()).find(|&place| usize::from(rolls[place]) > roll_limit(case, &rolls[..place]))
}
