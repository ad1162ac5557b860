//! The rounds by which a game of Zanzibar is taken to a position.

use super::table::ZanzibarTable;
use crate::drive::console::play::table::RouteSource;
use crate::games::Seat;
use crate::games::turn::{Case, Position, zanzibar_case};
use crate::games::zanzibar::{HandKind, POOR_HANDS, Roll, Zanzibar};

const LOWEST_HAND: Roll = POOR_HANDS[POOR_HANDS.len() - 1];

impl RouteSource for ZanzibarTable {
    /// Every receiver with every size of payment.
    fn moves(&self, from: &Position) -> Vec<Case<Zanzibar>> {
        let mut moves = Vec::new();
        for receiver in 0..from.tokens.len() {
            for highest in HandKind::ALL {
                moves.push(self.round_that_pays(from, receiver, highest));
            }
        }
        moves
    }

    /// The chips have no say in a round until it is paid.
    fn can_write_for(&self, _: Seat) -> bool {
        true
    }
}

impl ZanzibarTable {
    /// A round of single rolls, in which the seat after the receiver has a hand of the `highest` kind.
    fn round_that_pays(
        &self,
        from: &Position,
        receiver: Seat,
        highest: HandKind,
    ) -> Case<Zanzibar> {
        let players = from.tokens.len();
        let hand = |place: usize| match (from.first + place) % players {
            seat if seat == receiver => LOWEST_HAND,
            seat if seat == (receiver + 1) % players => highest.example(),
            _ => POOR_HANDS[place],
        };
        let rolls: Vec<Vec<Roll>> = (0..players).map(|place| vec![hand(place)]).collect();
        zanzibar_case(self.house, &from.tokens, from.first, &rolls)
    }
}
