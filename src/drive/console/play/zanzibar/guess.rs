//! Reads a round from recorded dice, by what has been learned of where each player's rolls begin.

use super::ZanzibarTable;
use crate::drive::console::learn::zanzibar::cues::RollStart;
use crate::drive::console::learn::zanzibar::kept::hand_after;
use crate::drive::console::learn::zanzibar::round::{Roller, Round, Throw};
use crate::drive::console::play::rewatch::RecordedDie;
use crate::drive::console::play::table::Guess;
use crate::games::turn::{Position, round_of};
use crate::games::zanzibar::{POOR_HANDS, Roll, Zanzibar};

impl ZanzibarTable {
    pub(super) fn guess_round(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        screen: &str,
    ) -> Guess<Zanzibar> {
        let round = self.group(dice, at.tokens.len());
        let throws = round.rollers.iter().flat_map(|roller| &roller.throws);
        let taken: usize = throws.map(|throw| throw.dice.len()).sum();
        let shown_after = |throw: &Throw| {
            let next = dice
                .iter()
                .map(|die| die.screen_length)
                .find(|&start| start > throw.end);
            &screen[throw.end..next.unwrap_or(screen.len())]
        };
        let hands = |place: usize| {
            let mut hands: Vec<Roll> = Vec::new();
            let throws = round
                .rollers
                .get(place)
                .map_or(&[][..], |roller| &roller.throws);
            for throw in throws.iter().take(round.limit(place)) {
                let old = hands.last().filter(|_| self.rolling.rerolls.keep_dice());
                let mixed = old.and_then(|&old| hand_after(old, &throw.dice, shown_after(throw)));
                let whole = <[u8; 3]>::try_from(&throw.dice[..]).ok().map(Roll);
                hands.extend(
                    mixed
                        .map(|hand| new_dice_first(hand, &throw.dice))
                        .or(whole),
                );
            }
            // Past the end of the recording, any hand will do.
            hands.extend(hands.is_empty().then_some(POOR_HANDS[place]));
            hands
        };
        let hands: Vec<Vec<Roll>> = (0..at.tokens.len()).map(hands).collect();
        let is_cut_short = round.rollers.len() < at.tokens.len();
        Guess {
            case: round_of(self.house, &at.tokens, at.first, &hands),
            // A person may have kept dice, and `replay` rolls all three for the same hand.
            dice: self
                .rolling
                .rerolls
                .keep_dice()
                .then_some(taken + usize::from(is_cut_short)),
        }
    }

    /// Groups the dice into throws and players, until chips move or everyone has rolled.
    fn group(&self, dice: &[RecordedDie], players: usize) -> Round {
        let mut round = Round {
            limit_from: self.house.roll_limit_from,
            ..Round::default()
        };
        let mut previous: Option<RollStart> = None;
        for die in dice.iter().take_while(|die| die.totals == dice[0].totals) {
            let pips = die.face + 1;
            if let Some(roller) = round.rollers.last_mut()
                && let is_first_throw = roller.throws.len() == 1
                && let Some(throw) = roller.throws.last_mut()
                && !self.rolling.is_roll_over(
                    throw.dice.len(),
                    die.screen_length > throw.end && !is_first_throw,
                )
            {
                throw.dice.push(pips);
                throw.end = die.screen_length;
                continue;
            }
            let now = RollStart {
                stack: die.stack,
                values: die.values.clone(),
            };
            let is_new_player = previous.replace(now.clone()).is_none_or(|previous| {
                let place = round.rollers.len() - 1;
                let is_at_limit = round.rollers[place].throws.len() >= round.limit(place);
                self.cues.is_first(&previous, &now).unwrap_or(is_at_limit)
            });
            if is_new_player && round.rollers.len() == players {
                break;
            }
            round.rollers.extend(is_new_player.then(Roller::default));
            let place = round.rollers.len() - 1;
            round.rollers[place].throws.push(Throw {
                dice: vec![pips],
                start: die.screen_length,
                end: die.screen_length,
            });
        }
        round
    }
}

/// A computer that keeps dice again takes only the first of a hand's, which must be those that it rolled.
fn new_dice_first(mut hand: Roll, new: &[u8]) -> Roll {
    for (place, pips) in new.iter().enumerate() {
        if let Some(offset) = hand.0[place..].iter().position(|own| own == pips) {
            hand.0.swap(place, place + offset);
        }
    }
    hand
}
