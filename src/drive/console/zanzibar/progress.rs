//! The rolls of a round so far, and the case that they amount to. Players stop by their own
//! policies, so a roll that was not planned repeats the last, and leaves the hand as it was.

use super::kept::{Rerolls, hand_after};
use crate::games::turn::Case;
use crate::games::zanzibar::rules::{Keep, Triples};
use crate::games::zanzibar::{MOST_ROLLS, Move, Roll, Zanzibar, roll_limit};
use crate::games::{Readings, Seat, Seats};

pub struct Throw {
    pub dice: Vec<u8>,
    /// The length of the screen at its first die and its last.
    pub start: usize,
    pub end: usize,
}

pub struct Player {
    pub seat: Seat,
    pub throws: Vec<Throw>,
    pub was_asked: bool,
}

pub struct Progress {
    /// Each player's rolls, the leader's first.
    pub plan: Vec<Vec<Roll>>,
    pub players: Vec<Player>,
}

impl Player {
    fn hands(&self) -> impl Iterator<Item = Roll> + Clone {
        self.throws
            .iter()
            .filter_map(|throw| Some(Roll(throw.dice[..].try_into().ok()?)))
    }
}

impl Progress {
    pub fn new(case: &Case<Zanzibar>) -> Self {
        let players = case.tokens.len();
        let mut plan = vec![Vec::new(); players];
        let played = case.play(Readings::default().with(Keep::PLACE, Keep::Allowed as u8));
        for step in played.map(|played| played.steps).unwrap_or_default() {
            if let Move::Roll { player, roll, .. } = step.event {
                plan[(player + players - case.first) % players].push(roll);
            }
        }
        Self {
            plan,
            players: Vec::new(),
        }
    }

    pub fn have_all_rolled(&self) -> bool {
        self.players
            .get(self.plan.len() - 1)
            .is_some_and(|last| last.hands().next().is_some())
    }

    /// How often the player at this place may roll.
    pub fn limit(&self, place: usize) -> usize {
        let leaders = self.players.first().filter(|_| place > 0);
        roll_limit(leaders.map(|leader| leader.throws.len().min(MOST_ROLLS.into()) as u8)).into()
    }

    /// The seats that could be lowest, and whether they or the highest could be tied, under some reading.
    pub fn standing(&self) -> (Seats, bool) {
        let (mut lowest, mut is_tied) = (Vec::new(), false);
        for counts_last in [false, true] {
            let strength = |player: &Player| {
                let all = player.hands().map(|roll| roll.strength(Triples::Equal));
                if counts_last { all.last() } else { all.max() }
            };
            let holders = |wanted| {
                self.players
                    .iter()
                    .filter(move |player| Some(strength(player)) == wanted)
                    .map(|player| player.seat)
            };
            let (low, high) = (
                self.players.iter().map(strength).min(),
                self.players.iter().map(strength).max(),
            );
            is_tied |= holders(low).count() > 1 || holders(high).count() > 1;
            lowest.extend(holders(low));
        }
        (lowest.into_iter().collect(), is_tied)
    }

    /// What the throw in hand should be.
    pub fn next_hand(&self) -> Roll {
        let place = self.players.len() - 1;
        let (player, planned) = (&self.players[place], &self.plan[place]);
        let made = player.throws.len() - 1;
        // A roll-off could be taken for more rolls by the last player.
        let may_be_roll_off = made > 0 && self.have_all_rolled() && self.standing().1;
        let next = planned
            .get(made)
            .filter(|_| made < self.limit(place) && !may_be_roll_off);
        next.copied()
            .or(player.hands().last())
            .unwrap_or(planned[0])
    }

    /// Each player's hands within the limit. `None` if one that counts is not known.
    pub fn rolls(&self, screen: &str, rerolls: Rerolls) -> Option<Vec<Vec<Roll>>> {
        let starts: Vec<usize> = self
            .players
            .iter()
            .flat_map(|player| &player.throws)
            .map(|throw| throw.start)
            .collect();
        let of = |(place, player): (usize, &Player)| {
            let mut own: Vec<Roll> = Vec::new();
            for Throw { dice, end, .. } in &player.throws {
                let next = starts
                    .iter()
                    .find(|&start| start > end)
                    .map_or(screen.len(), |&start| start);
                own.push(match own.last() {
                    Some(&old) if rerolls != Rerolls::Unseen => {
                        hand_after(old, dice, &screen[*end..next])?
                    }
                    _ => Roll(dice[..].try_into().ok()?),
                });
            }
            let beyond = own.split_off(self.limit(place).min(own.len()));
            beyond
                .iter()
                .all(|roll| Some(roll.sorted()) == own.last().map(|last| last.sorted()))
                .then_some(own)
        };
        self.players.iter().enumerate().map(of).collect()
    }
}
