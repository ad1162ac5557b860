//! Console rounds that put each seat in each role: leading, losing, holding the top hand, stopping
//! early and tying.
//!
//! Beginners often paste a block of code for each seat, so a mistake may be confined to one seat.

use crate::games::dice::DiceStream;
use crate::games::turn::{Case, Position, zanzibar_case};
use crate::games::zanzibar::{HandKind, MOST_ROLLS, POOR_HANDS, Roll, Zanzibar};
use crate::games::{HouseRules, Readings, Seat};
use crate::judge::cases::novelty::Novelty;
use crate::judge::checks::zanzibar::top_payout;

/// Each round is the best of this many that are drawn. More would cover the roles in fewer rounds,
/// and take longer to choose.
const DRAWS_PER_ROUND: usize = 24;
/// Outweighs any novelty, so that a round which leaves a player short of chips is a last resort.
const SHORT_OF_CHIPS_PENALTY: f64 = 100.0;
/// Of the draws that could be ties, one in this many is. A tie tests little else, so most are not.
const TIE_ONE_IN: usize = 4;
/// Any fixed seed would do.
const SEED: u64 = 5;

/// Who has which part in a round. Players are given by their place in the order of play.
struct Roles {
    /// The player with the lowest hand, who receives the chips.
    loser: usize,
    /// The player with the highest hand, and the kind of that hand.
    top: usize,
    kind: HandKind,
    /// How often each player wants to roll.
    rolls: Vec<usize>,
    /// Another player who has the same hand as the loser.
    tied: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum RoundFeature {
    LosesUnder {
        leader: Seat,
        loser: Seat,
    },
    ReceivesFor {
        loser: Seat,
        kind: HandKind,
    },
    TopsWith {
        top: Seat,
        kind: HandKind,
    },
    Beats {
        top: Seat,
        loser: Seat,
    },
    Leads {
        leader: Seat,
        rolls: usize,
        has_top_hand: bool,
    },
    Follows {
        seat: Seat,
        limit: usize,
        rolls: usize,
        is_loser: bool,
    },
    /// The loser rolls more often than the player just before.
    RollsMoreThanPrevious {
        loser: Seat,
    },
    Ties {
        lower_seat: Seat,
        higher_seat: Seat,
    },
}

/// Chooses rounds whose roles have been played least.
pub struct RoleRounds {
    house: HouseRules,
    rounds_left: usize,
    stream: DiceStream,
    novelty: Novelty<RoundFeature>,
}

impl RoleRounds {
    pub fn new(house: HouseRules, rounds: usize) -> Self {
        Self {
            house,
            rounds_left: rounds,
            stream: DiceStream::new(SEED),
            novelty: Novelty::default(),
        }
    }

    pub fn has_more(&self) -> bool {
        self.rounds_left > 0
    }

    pub fn next_round(
        &mut self,
        at: &Position,
        readings: Readings,
        can_play: &dyn Fn(&Case<Zanzibar>) -> bool,
    ) -> Option<Case<Zanzibar>> {
        self.rounds_left -= 1;
        let mut best = None;
        let mut best_score = f64::NEG_INFINITY;
        for _ in 0..DRAWS_PER_ROUND {
            let roles = self.draw_roles(at.tokens.len());
            let case = roles.round(self.house, at);
            let features = roles.features(at.first);
            let mut score = self.novelty.score(&features);
            if !leaves_enough_chips(&case, readings) {
                score -= SHORT_OF_CHIPS_PENALTY;
            }
            if score > best_score && can_play(&case) {
                best = Some((case, features));
                best_score = score;
            }
        }
        let (case, features) = best?;
        self.novelty.record(features);
        Some(case)
    }

    fn draw_roles(&mut self, players: usize) -> Roles {
        let loser = self.below(players);
        let top = (loser + 1 + self.below(players - 1)) % players;

        let limit = 1 + self.below(MOST_ROLLS.into());
        let mut rolls = vec![limit];
        for _ in 1..players {
            let uses_every_roll = self.below(2) == 0;
            rolls.push(if uses_every_roll {
                limit
            } else {
                1 + self.below(limit)
            });
        }

        // At a table of two, the only player who can tie with the loser is the other one.
        let other = self.below(players);
        let can_tie = other != loser && (other != top || players == 2);
        let is_tied = can_tie && self.below(TIE_ONE_IN) == 0;
        Roles {
            loser,
            top,
            kind: HandKind::ALL[self.below(HandKind::ALL.len())],
            rolls,
            tied: is_tied.then_some(other),
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.stream.below(count as u32) as usize
    }
}

/// Whether everyone can still make any payment after this round.
pub fn leaves_enough_chips(case: &Case<Zanzibar>, readings: Readings) -> bool {
    let largest_payment = top_payout(case.house) as i32;
    case.outcome(readings)
        .is_some_and(|end| end.tokens.iter().all(|&held| held > largest_payment))
}

/// A round of one roll each, in which `loser` receives and `top` holds a hand of this kind.
pub fn one_roll_round(
    house: HouseRules,
    at: &Position,
    loser: Seat,
    top: Seat,
    kind: HandKind,
) -> Case<Zanzibar> {
    let players = at.tokens.len();
    let place_of = |seat: Seat| (seat + players - at.first) % players;
    let roles = Roles {
        loser: place_of(loser),
        top: place_of(top),
        kind,
        rolls: vec![1; players],
        tied: None,
    };
    roles.round(house, at)
}

impl Roles {
    fn round(&self, house: HouseRules, at: &Position) -> Case<Zanzibar> {
        let places = 0..at.tokens.len();
        let rolls: Vec<Vec<Roll>> = places.map(|place| self.rolls_of(place)).collect();
        zanzibar_case(house, &at.tokens, at.first, &rolls)
    }

    /// Each roll beats the one before, so the last roll is also the best, and either reading of `hand`
    /// gives the same round.
    fn rolls_of(&self, place: usize) -> Vec<Roll> {
        // The poor hands go from high to low. The very lowest are kept for the earlier rolls.
        let losing_hand = POOR_HANDS.len() - usize::from(MOST_ROLLS);
        let hand = if place == self.loser || Some(place) == self.tied {
            POOR_HANDS[losing_hand]
        } else if place == self.top {
            self.kind.example()
        } else {
            POOR_HANDS[place]
        };
        let earlier_rolls = POOR_HANDS.into_iter().rev().take(self.rolls[place] - 1);
        earlier_rolls.chain([hand]).collect()
    }

    fn features(&self, leader: Seat) -> Vec<RoundFeature> {
        let players = self.rolls.len();
        let seat_of = |place: usize| (leader + place) % players;
        let loser = seat_of(self.loser);
        let top = seat_of(self.top);
        let kind = self.kind;
        let mut features = match self.tied.map(seat_of) {
            Some(other) => vec![RoundFeature::Ties {
                lower_seat: loser.min(other),
                higher_seat: loser.max(other),
            }],
            None => vec![
                RoundFeature::LosesUnder { leader, loser },
                RoundFeature::ReceivesFor { loser, kind },
                RoundFeature::TopsWith { top, kind },
                RoundFeature::Beats { top, loser },
            ],
        };

        let limit = self.rolls[0];
        features.push(RoundFeature::Leads {
            leader,
            rolls: limit,
            has_top_hand: top == leader,
        });
        for place in 1..players {
            let rolls = self.rolls[place];
            let is_loser = place == self.loser;
            features.push(RoundFeature::Follows {
                seat: seat_of(place),
                limit,
                rolls,
                is_loser,
            });
            if is_loser && rolls > self.rolls[place - 1] {
                features.push(RoundFeature::RollsMoreThanPrevious { loser });
            }
        }
        features
    }
}
