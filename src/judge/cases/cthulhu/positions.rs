//! The positions of Cthulhu Dice that an exam visits.

use arrayvec::ArrayVec;

use crate::games::cthulhu::{EYE, Effect, INFO};
use crate::games::turn::MOST_SEATS;
use crate::games::{HouseRules, Seat};

/// What each seat holds.
pub type Tokens = ArrayVec<u32, MOST_SEATS>;

/// Positions on the boundaries of the rules, for the homework's own numbers: four players, 12 tokens
/// dealt, and a cap of 18.
pub const BOUNDARY_POSITIONS: [[u32; 4]; 20] = [
    // The start, and different seats as the richest.
    [3, 3, 3, 3],
    [2, 4, 3, 2],
    [4, 2, 3, 1],
    [2, 1, 3, 5],
    // More tokens than were dealt, up to one under the cap.
    [4, 3, 3, 3],
    [4, 4, 4, 4],
    [5, 4, 4, 4],
    [3, 5, 7, 2],
    // At the cap.
    [5, 5, 4, 4],
    [0, 6, 7, 5],
    [15, 1, 1, 1],
    // Some players are mad.
    [0, 3, 2, 4],
    [3, 0, 2, 2],
    [2, 3, 0, 0],
    // One turn can end the game.
    [1, 1, 1, 1],
    [1, 1, 0, 0],
    [0, 0, 1, 1],
    [0, 2, 0, 1],
    [2, 0, 1, 0],
    [1, 0, 0, 2],
];

/// The game with the teacher's numbers, at a table of one size.
#[derive(Clone, Copy)]
pub struct Variant {
    pub house: HouseRules,
    pub players: usize,
}

impl Variant {
    /// The most tokens that the players can hold between them.
    pub fn cap(self) -> u32 {
        self.house.max_tokens.unwrap_or(u32::MAX)
    }

    /// The effects that the die has a side for.
    pub fn effects(self) -> Vec<Effect> {
        let is_on_die = |effect: &Effect| self.house.sides[usize::from(effect.face())] > 0;
        Effect::ALL.into_iter().filter(is_on_die).collect()
    }

    pub fn has_eye(self) -> bool {
        self.house.sides[usize::from(EYE)] > 0
    }

    /// Whether a game can go on from this position.
    pub fn is_playable(self, tokens: &Tokens) -> bool {
        tokens.iter().sum::<u32>() <= self.cap() && (INFO.unplayable)(tokens).is_none()
    }

    /// Every position from which a game goes on.
    pub fn all_positions(self) -> Vec<Tokens> {
        let mut positions = vec![Tokens::new()];
        for _ in 0..self.players {
            let mut with_next_seat = Vec::new();
            for earlier_seats in &positions {
                let left = self.cap() - earlier_seats.iter().sum::<u32>();
                for held in 0..=left {
                    let mut tokens = earlier_seats.clone();
                    tokens.push(held);
                    with_next_seat.push(tokens);
                }
            }
            positions = with_next_seat;
        }
        positions.retain(|tokens| self.is_playable(tokens));
        positions
    }

    /// [`BOUNDARY_POSITIONS`], adapted to this variant.
    pub fn boundary_positions(self) -> Vec<Tokens> {
        let adapted = BOUNDARY_POSITIONS
            .into_iter()
            .map(|position| self.adapt(position));
        adapted.filter(|tokens| self.is_playable(tokens)).collect()
    }

    /// The sums of the players' tokens at which a right or a wrong cap starts to matter.
    fn boundary_sums(self) -> [u32; 4] {
        let dealt = self.house.starting_tokens * self.players as u32;
        [dealt, dealt + 1, self.cap() - 1, self.cap()]
    }

    /// The counterpart of one of the homework's positions. The same seats are mad, and a sum that is
    /// on one of the homework's boundaries moves to the same boundary of this variant.
    fn adapt(self, position: [u32; 4]) -> Tokens {
        // Further seats copy the third seat. In an endgame they are mad, so that it stays an endgame.
        let is_endgame = position.iter().filter(|&&held| held > 0).count() <= 2;
        let further_seat = if is_endgame { 0 } else { position[2] };
        let mut tokens: Tokens = (0..self.players)
            .map(|seat| position.get(seat).copied().unwrap_or(further_seat))
            .collect();

        let homework = Self {
            house: INFO.house,
            players: position.len(),
        };
        let usual_sum: u32 = position.iter().sum();
        let wanted_sum = match homework
            .boundary_sums()
            .iter()
            .position(|&sum| sum == usual_sum)
        {
            Some(boundary) => self.boundary_sums()[boundary],
            None => tokens.iter().sum(),
        };
        change_sum(&mut tokens, wanted_sum.min(self.cap()));
        tokens
    }
}

/// Shares out extra tokens evenly among the sane players, or takes tokens one by one from the richest.
fn change_sum(tokens: &mut Tokens, wanted: u32) {
    let held: u32 = tokens.iter().sum();
    let extra = wanted.saturating_sub(held);
    let sane: Vec<Seat> = (0..tokens.len()).filter(|&seat| tokens[seat] > 0).collect();
    let sharers = sane.len() as u32;
    for (place, seat) in (0..).zip(sane) {
        let gets_a_leftover = place < extra % sharers;
        tokens[seat] += extra / sharers + u32::from(gets_a_leftover);
    }
    for _ in wanted..held {
        if let Some(richest) = tokens.iter_mut().max() {
            *richest -= 1;
        }
    }
}
