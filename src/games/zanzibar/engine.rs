//! A round of Zanzibar.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use super::hand::Strength;
use super::rules::{self, Counted, Keep, Leader, ShortPay, TiedFinish, TiedLowest, Triples};
use super::showdown::{Hand, Showdown};
use super::{Ask, Decision, INFO, Kind, MOST_PLAYERS, MOST_ROLLS, Move, Roll};
use crate::games::{Event, Game, GameInfo, Host, House, RollLimitFrom, Seat, Seats, Setup, Tags};

#[derive(Debug, Clone)]
pub struct Zanzibar {
    chips: [u32; MOST_PLAYERS],
    /// The strength of each seat's hand in the current round.
    strengths: [Strength; MOST_PLAYERS],
    players: usize,
    leader: Seat,
    humans: Seats,
    house: House,
    counted: Counted,
    triples: Triples,
    keep: Keep,
    next_leader: Leader,
    tied_lowest: TiedLowest,
    short_pay: ShortPay,
    tied_finish: TiedFinish,
}

impl Game for Zanzibar {
    const INFO: &'static GameInfo = &INFO;
    type Move = Move;
    type Question = Ask;

    fn new(setup: &Setup) -> Self {
        let mut chips = [0; MOST_PLAYERS];
        chips[..setup.tokens.len()].copy_from_slice(&setup.tokens);
        Self {
            chips,
            strengths: [Strength::WEAKEST; MOST_PLAYERS],
            players: setup.tokens.len(),
            leader: setup.first,
            humans: setup.humans,
            house: setup.house,
            counted: Counted::of(setup.readings),
            triples: Triples::of(setup.readings),
            keep: Keep::of(setup.readings),
            next_leader: Leader::of(setup.readings),
            tied_lowest: TiedLowest::of(setup.readings),
            short_pay: ShortPay::of(setup.readings),
            tied_finish: TiedFinish::of(setup.readings),
        }
    }

    #[inline(always)]
    fn tokens(&self) -> &[u32] {
        &self.chips[..self.players]
    }

    #[inline(always)]
    fn first(&self) -> Seat {
        self.leader
    }

    #[inline(always)]
    fn turn<H: Host<Self>>(&mut self, host: &mut H) -> Result<Option<Seats>, H::Halt> {
        self.tell(
            host,
            Move::Lead {
                player: self.leader,
            },
            Tags::NONE,
        );
        let (first, mut limit) = self.roll_hand(host, self.leader, MOST_ROLLS)?;
        let mut showdown = Showdown::new(first);
        let mut player = self.after(self.leader);
        while player != self.leader {
            let (hand, rolls) = self.roll_hand(host, player, limit)?;
            showdown.add(hand);
            if self.house.roll_limit_from == RollLimitFrom::Previous {
                limit = rolls;
            }
            player = self.after(player);
        }

        let Showdown { high, low, .. } = showdown;
        let lowest = self.holders(low.strength);
        let compare = Move::Compare {
            highest: high.player,
            high: high.roll,
            lowest,
            low: low.roll,
        };
        self.tell(host, compare, showdown.tags());

        let receiver = self.receiver(&showdown);
        let tie = TiedLowest::TAG.when(lowest.len() > 1);
        match receiver {
            Some(receiver) => self.pay(host, receiver, high.strength.kind(), tie),
            None => self.tell(host, Move::NoPayment, tie),
        }
        Ok(self.end_round(host, high.player, receiver))
    }
}

impl Zanzibar {
    #[inline(always)]
    fn tell(&self, host: &mut impl Host<Self>, event: Move, tags: Tags) {
        host.event(Event::Move(event), tags, self.tokens());
    }

    #[inline(always)]
    fn after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.players {
            0
        } else {
            seat + 1
        }
    }

    /// Those whose hand in this round is of this strength.
    #[inline(always)]
    fn holders(&self, strength: Strength) -> Seats {
        seats_with(&self.strengths[..self.players], strength)
    }

    /// Lets a player roll up to `limit` times. Gives the hand that counts and the rolls made.
    #[inline(always)]
    fn roll_hand<H: Host<Self>>(
        &mut self,
        host: &mut H,
        player: Seat,
        limit: u8,
    ) -> Result<(Hand, u8), H::Halt> {
        let mut roll = Roll([1; 3]);
        let mut hand = Hand {
            player,
            roll,
            strength: Strength::WEAKEST,
        };
        let mut kept = [false; 3];
        let mut rolls = 0;
        loop {
            for (pips, stays) in roll.0.iter_mut().zip(kept) {
                if !stays {
                    *pips = host.roll()? + 1;
                }
            }
            rolls += 1;
            let keeping =
                Keep::TAG.when(rolls > 1 && (self.keep == Keep::None || kept != [false; 3]));
            let tags = rules::DIE | rules::ANY_ORDER.when(roll.is_shuffled_run()) | keeping;
            self.tell(host, Move::Roll { player, roll, kept }, tags);
            let strength = roll.strength(self.triples);
            let to_beat = match self.counted {
                Counted::Best => hand.strength,
                Counted::Last => Strength::WEAKEST,
            };
            hand.replace_if(
                strength > to_beat,
                Hand {
                    player,
                    roll,
                    strength,
                },
            );
            if rolls == limit {
                break;
            }
            kept = match self.decide(host, player, roll, limit - rolls)? {
                Decision::Stop => break,
                Decision::Roll => [false; 3],
                Decision::Keep(kept) => kept,
            };
        }
        self.strengths[player] = hand.strength;
        let at_limit = rolls == limit;
        let tags = rules::POINTS.when(hand.strength.kind() == Kind::Points)
            | rules::THREE_ROLLS.when(at_limit && player == self.leader)
            | rules::ROLL_LIMIT.when(at_limit && limit < MOST_ROLLS)
            | Counted::TAG.when(rolls > 1);
        self.tell(
            host,
            Move::Stand {
                player,
                hand: hand.roll,
                rolls,
                at_limit,
            },
            tags,
        );
        Ok((hand, rolls))
    }

    #[inline(always)]
    fn decide<H: Host<Self>>(
        &self,
        host: &mut H,
        player: Seat,
        roll: Roll,
        left: u8,
    ) -> Result<Decision, H::Halt> {
        if H::SEATS_HUMANS && self.humans.contains(player) {
            return host.decide(&Ask {
                player,
                roll,
                left,
                may_keep: self.keep == Keep::Allowed,
            });
        }
        let combination = roll.strength(self.triples).kind() != Kind::Points;
        Ok(if combination {
            Decision::Stop
        } else {
            Decision::Roll
        })
    }

    #[inline(always)]
    fn receiver(&self, showdown: &Showdown) -> Option<Seat> {
        let (low, last) = (showdown.low, showdown.last_lowest);
        match self.tied_lowest {
            TiedLowest::Last => Some(last),
            TiedLowest::First => Some(low.player),
            TiedLowest::LowestSeat => self.holders(low.strength).iter().next(),
            TiedLowest::Nobody => (low.player == last).then_some(last),
        }
    }

    #[inline(always)]
    fn pay(&mut self, host: &mut impl Host<Self>, receiver: Seat, highest: Kind, tie: Tags) {
        let each = self.house.due(highest);
        let (mut collected, mut short) = (0, 0);
        for (seat, chips) in self.chips[..self.players].iter_mut().enumerate() {
            let due = select_unpredictable(seat == receiver, 0, each);
            let paid = due.min(*chips);
            *chips -= paid;
            collected += paid;
            short += u32::from(paid < due);
        }
        let received = match self.short_pay {
            ShortPay::Capped => collected,
            ShortPay::Full => each * (self.players as u32 - 1),
        };
        self.chips[receiver] += received;
        let tags =
            rules::LOWEST_RECEIVES | highest.pay_rule() | tie | ShortPay::TAG.when(short > 0);
        self.tell(
            host,
            Move::Pay {
                receiver,
                each,
                received,
                short,
            },
            tags,
        );
    }

    #[inline(always)]
    fn end_round(
        &mut self,
        host: &mut impl Host<Self>,
        highest: Seat,
        receiver: Option<Seat>,
    ) -> Option<Seats> {
        if !self.tokens().contains(&0) {
            self.leader = match self.next_leader {
                Leader::Same => self.leader,
                Leader::Winner => highest,
                Leader::Next => self.after(self.leader),
                Leader::Loser => receiver.unwrap_or(self.leader),
            };
            host.event(
                Event::TurnEnd {
                    next: Some(self.leader),
                },
                Leader::TAG,
                self.tokens(),
            );
            return None;
        }
        let out: Seats = seats_with(self.tokens(), 0);
        let winners = match self.tied_finish {
            TiedFinish::Shared => out,
            TiedFinish::BestHand => {
                let best = (self.leader..self.players)
                    .chain(0..self.leader)
                    .filter(|&seat| out.contains(seat))
                    .min_by_key(|&seat| Reverse(self.strengths[seat]));
                best.into_iter().collect()
            }
            TiedFinish::First => out.iter().take(1).collect(),
        };
        host.event(Event::TurnEnd { next: None }, Tags::NONE, self.tokens());
        let tags = rules::ZERO_WINS | TiedFinish::TAG.when(out.len() > 1);
        host.event(Event::GameEnd { winners }, tags, self.tokens());
        Some(winners)
    }
}

#[inline(always)]
fn seats_with<T: Copy + PartialEq>(by_seat: &[T], wanted: T) -> Seats {
    let seats = by_seat.iter().zip(0..);
    seats
        .filter(|&(&found, _)| found == wanted)
        .map(|(_, seat)| seat)
        .collect()
}
