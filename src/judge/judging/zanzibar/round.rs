//! A round as the engine played it, and the outcomes that the homework leaves open to a program.

use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome, Played, Step, Totals, totals};
use crate::games::zanzibar::rules::{ShortPay, TiedFinish, TiedLowest, Triples};
use crate::games::zanzibar::{Decision, Kind, Move, Roll, Zanzibar};
use crate::games::{House, Pinned, Readings, Seat, Seats, Winner};

pub struct Round<'a> {
    pub case: &'a Case<Zanzibar>,
    pub readings: Readings,
    pub played: Played<Zanzibar>,
    /// The hand that counts, by seat.
    pub hands: Vec<Roll>,
    pub lowest: Seats,
    pub highest: Kind,
}

pub fn rolls_in(dice: &[FaceIndex]) -> impl Iterator<Item = Roll> + Clone {
    let (rolls, _) = dice.as_chunks();
    rolls.iter().map(|faces| Roll(faces.map(|face| face + 1)))
}

pub fn top_payout(house: House) -> u32 {
    house.payouts.into_iter().max().unwrap_or(0)
}

/// What each seat gained, which for a payer is below zero.
pub fn gains(case: &Case<Zanzibar>, outcome: &Outcome) -> Totals {
    outcome
        .tokens
        .iter()
        .zip(&case.tokens)
        .map(|(&after, &before)| after.saturating_sub(before as i32))
        .collect()
}

impl<'a> Round<'a> {
    pub fn of(case: &'a Case<Zanzibar>, readings: Readings) -> Option<Self> {
        let played = case.play(readings)?;
        let mut hands = vec![Roll([1; 3]); case.tokens.len()];
        let mut compared = None;
        for step in &played.steps {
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

    /// Every roll of the round, in order.
    pub fn rolls(&self) -> impl Iterator<Item = Roll> + Clone {
        rolls_in(&self.case.dice[..self.played.dice_used])
    }

    pub fn due(&self) -> u32 {
        self.case.house.due(self.highest)
    }

    /// Whether each player had one hand only, and asked for no more than they got.
    pub fn is_plain(&self, actual: &Outcome) -> bool {
        let is_same = |step: &Step<Zanzibar>| !matches!(step.event, Move::Roll { player, roll, .. } if roll != self.hands[player]);
        // Where the rolls cannot be seen, any wish to roll again may have gone wrong.
        let is_tempted = actual.rolls.is_none() && self.case.decisions.contains(&Decision::Roll);
        !is_tempted && self.played.steps.iter().all(is_same)
    }

    /// The first player, counting from the leader, who rolled more often than the rules allow.
    pub fn over_limit(case: &Case<Zanzibar>, actual: &Outcome) -> Option<usize> {
        let rolls = actual.rolls.as_ref()?;
        (0..rolls.len())
            .find(|&place| usize::from(rolls[place]) > Self::limit(case, &rolls[..place]))
    }

    pub fn limit(case: &Case<Zanzibar>, earlier_rolls: &[u8]) -> usize {
        case.house
            .roll_limit_from
            .limit(earlier_rolls.iter().map(|&rolls| rolls.into()))
    }

    pub fn is_tied(&self) -> bool {
        self.lowest.len() > 1
    }

    /// Whether the program may settle this round as it likes.
    pub fn is_free(&self, pinned: Pinned) -> bool {
        self.is_tied() && !pinned.has(TiedLowest::PLACE)
    }

    /// Whether any two hands are equal.
    pub fn has_equal_hands(&self) -> bool {
        let strength = |seat: Seat| self.hands[seat].strength(Triples::of(self.readings));
        (0..self.hands.len()).any(|seat| (0..seat).any(|other| strength(seat) == strength(other)))
    }

    pub fn receivers(&self, outcome: &Outcome) -> Seats {
        gains(self.case, outcome)
            .iter()
            .enumerate()
            .filter(|&(_, &gain)| gain > 0)
            .map(|(seat, _)| seat)
            .collect()
    }

    /// Whether the totals are the engine's. Going below zero is one way to pay in full.
    pub fn matches(&self, actual: &Outcome) -> bool {
        let (expected, gains) = (&self.played.outcome.tokens, gains(self.case, actual));
        let overdraws = |seat: Seat| {
            ShortPay::of(self.readings) == ShortPay::Full
                && expected[seat] == 0
                && gains[seat] == -(self.due() as i32)
        };
        actual.tokens.len() == expected.len()
            && (0..expected.len())
                .all(|seat| actual.tokens[seat] == expected[seat] || overdraws(seat))
    }

    pub fn allows_chips(&self, actual: &Outcome, pinned: Pinned) -> bool {
        self.matches(actual)
            || self.is_free(pinned)
                && (self.pays_only_the_tied(actual) || self.was_replayed(actual, pinned))
            || self.may_void_finish(pinned)
                && (actual.tokens == totals(&self.case.tokens) || self.was_replayed(actual, pinned))
    }

    /// Whether several run out together, which a program may settle by playing the round again.
    fn may_void_finish(&self, pinned: Pinned) -> bool {
        !pinned.has(TiedFinish::PLACE) && out_of_chips(&self.played.outcome).len() > 1
    }

    /// True of a split, a roll-off, a pick among the tied, and no payment.
    fn pays_only_the_tied(&self, actual: &Outcome) -> bool {
        let players = self.hands.len();
        let most = (top_payout(self.case.house) as usize * players) as i32;
        actual.tokens.len() == players
            && self
                .receivers(actual)
                .iter()
                .all(|seat| self.lowest.contains(seat))
            && gains(self.case, actual)
                .iter()
                .all(|gain| gain.abs() <= most)
            && self.keeps_the_sum(actual)
    }

    /// Whether a tie makes or destroys no more chips than a rounded split or a short payer explains.
    fn keeps_the_sum(&self, actual: &Outcome) -> bool {
        let tied = self.lowest.len() as i32;
        let rounding = (self.hands.len() as i32 - tied).max(1) * (tied - 1);
        let shortfall =
            out_of_chips(actual).len() as i32 * tied * top_payout(self.case.house) as i32;
        (-rounding..=rounding + shortfall).contains(&gains(self.case, actual).iter().sum())
    }

    /// Whether a fresh round on the spare dice gives these totals.
    fn was_replayed(&self, actual: &Outcome, pinned: Pinned) -> bool {
        (0..self.hands.len()).any(|first| {
            let again = Case {
                first,
                dice: self.case.dice[self.played.dice_used..].to_vec(),
                decisions: self.case.decisions[self.played.decisions_used..].to_vec(),
                ..self.case.clone()
            };
            Round::of(&again, self.readings).is_some_and(|round| {
                round.matches(actual)
                    || round.may_void_finish(pinned) && round.was_replayed(actual, pinned)
            })
        })
    }

    /// Goes by the program's own totals, so that a wrong payment is not counted twice.
    pub fn allows_winner(&self, actual: &Outcome, pinned: Pinned) -> bool {
        let out = out_of_chips(actual);
        match actual.winner {
            None => true,
            winner if out.len() > 1 && pinned.has(TiedFinish::PLACE) && self.matches(actual) => {
                winner == self.played.outcome.winner
            }
            // Several who run out together may play on to settle it.
            Some(Winner::None) => out.len() != 1,
            Some(Winner::Seats(winners)) => {
                !winners.is_empty() && winners.iter().all(|seat| out.contains(seat))
            }
        }
    }
}

pub fn out_of_chips(outcome: &Outcome) -> Seats {
    (0..outcome.tokens.len())
        .filter(|&seat| outcome.tokens[seat] <= 0)
        .collect()
}
