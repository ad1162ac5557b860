//! Reads a round from the dice of a person's game, by the cues that say where each player's rolls begin.

use super::table::{DICE_PER_ROLL, ZanzibarTable};
use crate::drive::console::learn::zanzibar::cues::RollStart;
use crate::drive::console::learn::zanzibar::rerolls::hand_after;
use crate::drive::console::learn::zanzibar::round::{RolledRound, Roller, Throw};
use crate::drive::console::play::table::{RecordedDie, TurnGuess, TurnGuesser};
use crate::games::Readings;
use crate::games::turn::{Position, zanzibar_case};
use crate::games::zanzibar::{POOR_HANDS, Roll, Zanzibar};

impl TurnGuesser for ZanzibarTable {
    /// The dice show each choice to roll again, so there is only one guess.
    fn guess_turn(
        &self,
        at: &Position,
        dice: &[RecordedDie],
        screen: &str,
        _: Readings,
    ) -> Vec<TurnGuess<Zanzibar>> {
        let players = at.tokens.len();
        let round = self.group_into_round(dice, players);
        let hands: Vec<Vec<Roll>> = (0..players)
            .map(|place| self.hands_at(&round, place, dice, screen))
            .collect();

        // A person may have kept dice, and `replay` rolls all three for the same hand.
        let recorded_dice = self.rolling.rerolls.keep_dice().then(|| {
            let throws = round.rollers.iter().flat_map(|roller| &roller.throws);
            let rolled: usize = throws.map(|throw| throw.dice.len()).sum();
            // A round that was cut short counts one die more, so that it runs past the recording.
            let is_cut_short = round.rollers.len() < players;
            rolled + usize::from(is_cut_short)
        });
        vec![TurnGuess {
            case: zanzibar_case(self.house, &at.tokens, at.first, &hands),
            recorded_dice,
        }]
    }
}

impl ZanzibarTable {
    /// Groups the dice into throws and players, until chips move or everyone has rolled.
    fn group_into_round(&self, dice: &[RecordedDie], players: usize) -> RolledRound {
        let mut round = RolledRound {
            limit_from: self.house.roll_limit_from,
            ..RolledRound::default()
        };
        let mut last_start: Option<RollStart> = None;
        for die in dice.iter().take_while(|die| die.totals == dice[0].totals) {
            let pips = die.face + 1;
            if let Some(throw) = self.throw_continued_by(die, &mut round) {
                throw.dice.push(pips);
                throw.end = die.screen_length;
                continue;
            }
            let start = RollStart {
                stack: die.stack,
                values: die.other_values.clone(),
            };
            let is_new_player = last_start.is_none_or(|last_start| {
                let place = round.rollers.len() - 1;
                let is_at_limit = round.rollers[place].throws.len() >= round.limit(place);
                self.cues
                    .is_first(&last_start, &start)
                    .unwrap_or(is_at_limit)
            });
            last_start = Some(start);
            if is_new_player {
                if round.rollers.len() == players {
                    break;
                }
                round.rollers.push(Roller::default());
            }
            let place = round.rollers.len() - 1;
            round.rollers[place].throws.push(Throw {
                dice: vec![pips],
                start: die.screen_length,
                end: die.screen_length,
            });
        }
        round
    }

    /// The round's last throw, if this die is part of it.
    fn throw_continued_by<'r>(
        &self,
        die: &RecordedDie,
        round: &'r mut RolledRound,
    ) -> Option<&'r mut Throw> {
        let throws = &mut round.rollers.last_mut()?.throws;
        let is_first_throw = throws.len() == 1;
        let throw = throws.last_mut()?;
        // A player's first roll has all three dice, whatever is printed between them.
        let has_printed = die.screen_length > throw.end && !is_first_throw;
        let is_over = self.rolling.is_roll_over(throw.dice.len(), has_printed);
        (!is_over).then_some(throw)
    }

    /// A place's hand after each of its throws within the limit.
    fn hands_at(
        &self,
        round: &RolledRound,
        place: usize,
        dice: &[RecordedDie],
        screen: &str,
    ) -> Vec<Roll> {
        let mut hands: Vec<Roll> = Vec::new();
        if let Some(roller) = round.rollers.get(place) {
            for throw in roller.throws.iter().take(round.limit(place)) {
                let printed = printed_after(throw, dice, screen);
                hands.extend(self.hand_after_throw(hands.last(), throw, printed));
            }
        }
        // Past the end of the recording, any hand will do.
        if hands.is_empty() {
            hands.push(POOR_HANDS[place]);
        }
        hands
    }

    /// Where dice may be kept, the hand is read from what was `printed` after the throw.
    fn hand_after_throw(
        &self,
        before: Option<&Roll>,
        throw: &Throw,
        printed: &str,
    ) -> Option<Roll> {
        if self.rolling.rerolls.keep_dice()
            && let Some(&before) = before
            && let Some(hand) = hand_after(before, &throw.dice, printed)
        {
            return Some(new_dice_first(hand, &throw.dice));
        }
        <[u8; DICE_PER_ROLL]>::try_from(&throw.dice[..])
            .ok()
            .map(Roll)
    }
}

/// What was printed between a throw and the next die that comes after any output.
fn printed_after<'s>(throw: &Throw, dice: &[RecordedDie], screen: &'s str) -> &'s str {
    let next_die = dice.iter().find(|die| die.screen_length > throw.end);
    &screen[throw.end..next_die.map_or(screen.len(), |die| die.screen_length)]
}

/// Puts the dice that were rolled at the front of a hand. When the round is played again, a computer
/// that keeps the same dice is given only that front part.
fn new_dice_first(Roll(mut hand): Roll, new_dice: &[u8]) -> Roll {
    for (index, pips) in new_dice.iter().enumerate() {
        if let Some(offset) = hand[index..].iter().position(|other| other == pips) {
            hand.swap(index, index + offset);
        }
    }
    Roll(hand)
}
