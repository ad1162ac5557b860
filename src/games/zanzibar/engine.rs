//! A round of Zanzibar.

use std::cmp::Reverse;

use super::hand::Strength;
use super::rules::{self, Counted, Keep, Leader, ShortPay, TiedFinish, TiedLowest, Triples};
use super::{Ask, Decision, INFO, Kind, MOST_PLAYERS, MOST_ROLLS, Move, Roll};
use crate::games::{Event, Game, GameInfo, Host, Seat, Seats, Setup, Tags};

#[derive(Debug, Clone)]
pub struct Zanzibar {
    chips: [u32; MOST_PLAYERS],
    /// Each seat's hand in the current round.
    hands: [Roll; MOST_PLAYERS],
    players: usize,
    leader: Seat,
    humans: Seats,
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
            hands: [Roll([1; 3]); MOST_PLAYERS],
            players: setup.tokens.len(),
            leader: setup.first,
            humans: setup.humans,
            counted: Counted::of(setup.readings),
            triples: Triples::of(setup.readings),
            keep: Keep::of(setup.readings),
            next_leader: Leader::of(setup.readings),
            tied_lowest: TiedLowest::of(setup.readings),
            short_pay: ShortPay::of(setup.readings),
            tied_finish: TiedFinish::of(setup.readings),
        }
    }

    #[inline]
    fn tokens(&self) -> &[u32] {
        &self.chips[..self.players]
    }

    #[inline]
    fn first(&self) -> Seat {
        self.leader
    }

    #[inline]
    fn turn<H: Host<Self>>(&mut self, host: &mut H) -> Result<Option<Seats>, H::Halt> {
        self.tell(
            host,
            Move::Lead {
                player: self.leader,
            },
            Tags::NONE,
        );
        let mut limit = MOST_ROLLS;
        for player in self.order() {
            let rolls = self.roll_hand(host, player, limit)?;
            if player == self.leader {
                limit = rolls;
            }
        }

        let highest = self.best_of(self.order());
        let weakest = self
            .order()
            .min_by_key(|&seat| self.strength(seat))
            .unwrap_or(highest);
        let lowest = self
            .order()
            .filter(|&seat| self.strength(seat) == self.strength(weakest))
            .collect();
        let (high, low) = (self.hands[highest], self.hands[weakest]);
        self.tell(
            host,
            Move::Compare {
                highest,
                high,
                lowest,
                low,
            },
            self.ranking_rules(low.kind()),
        );

        let receiver = self.receiver(lowest);
        let tie = TiedLowest::TAG.when(lowest.len() > 1);
        match receiver {
            Some(receiver) => self.pay(host, receiver, self.strength(highest).kind(), tie),
            None => self.tell(host, Move::NoPayment, tie),
        }
        Ok(self.end_round(host, highest, receiver))
    }
}

impl Zanzibar {
    #[inline]
    fn tell(&self, host: &mut impl Host<Self>, event: Move, tags: Tags) {
        host.event(Event::Move(event), tags, self.tokens());
    }

    /// The seats in the order in which they roll.
    #[inline]
    fn order(&self) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        (self.leader..self.players).chain(0..self.leader)
    }

    #[inline]
    fn strength(&self, seat: Seat) -> Strength {
        self.hands[seat].strength(self.triples)
    }

    /// The first of these seats to hold the highest hand among them.
    #[inline]
    fn best_of(&self, seats: impl Iterator<Item = Seat>) -> Seat {
        seats
            .min_by_key(|&seat| Reverse(self.strength(seat)))
            .unwrap_or(self.leader)
    }

    /// Lets a player roll up to `limit` times, and gives the number of rolls made.
    #[inline]
    fn roll_hand<H: Host<Self>>(
        &mut self,
        host: &mut H,
        player: Seat,
        limit: u8,
    ) -> Result<u8, H::Halt> {
        let mut roll = Roll([1; 3]);
        let mut hand = roll;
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
            if rolls == 1
                || self.counted == Counted::Last
                || roll.strength(self.triples) > hand.strength(self.triples)
            {
                hand = roll;
            }
            if rolls == limit {
                break;
            }
            kept = match self.decide(host, player, roll, limit - rolls)? {
                Decision::Stop => break,
                Decision::Roll => [false; 3],
                Decision::Keep(kept) => kept,
            };
        }
        self.hands[player] = hand;
        let at_limit = rolls == limit;
        let tags = rules::POINTS.when(hand.kind() == Kind::Points)
            | rules::THREE_ROLLS.when(at_limit && player == self.leader)
            | rules::ROLL_LIMIT.when(at_limit && limit < MOST_ROLLS)
            | Counted::TAG.when(rolls > 1);
        self.tell(
            host,
            Move::Stand {
                player,
                hand,
                rolls,
                at_limit,
            },
            tags,
        );
        Ok(rolls)
    }

    #[inline]
    fn decide<H: Host<Self>>(
        &self,
        host: &mut H,
        player: Seat,
        roll: Roll,
        left: u8,
    ) -> Result<Decision, H::Halt> {
        if self.humans.contains(player) {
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

    #[inline]
    fn ranking_rules(&self, lowest: Kind) -> Tags {
        let hands = self.hands[..self.players].iter();
        let mut triples = hands.clone().filter(|hand| hand.kind() == Kind::Triple);
        let first_triple = triples.next();
        let triples_differ = triples.any(|triple| Some(triple) != first_triple);
        let ranks: Tags = hands
            .map(|hand| hand.kind().rank_rule().when(hand.kind() > lowest))
            .collect();
        ranks | (rules::TRIPLE_ORDER | Triples::TAG).when(triples_differ)
    }

    #[inline]
    fn receiver(&self, lowest: Seats) -> Option<Seat> {
        let mut in_order = self.order().filter(|&seat| lowest.contains(seat));
        match self.tied_lowest {
            TiedLowest::Last => in_order.next_back(),
            TiedLowest::First => in_order.next(),
            TiedLowest::LowestSeat => lowest.iter().next(),
            TiedLowest::Nobody => in_order.next().filter(|_| lowest.len() == 1),
        }
    }

    #[inline]
    fn pay(&mut self, host: &mut impl Host<Self>, receiver: Seat, highest: Kind, tie: Tags) {
        let each = highest.due();
        let (mut received, mut short) = (0, 0);
        for payer in (0..self.players).filter(|&seat| seat != receiver) {
            let paid = self.chips[payer].min(each);
            self.chips[payer] -= paid;
            short += u32::from(paid < each);
            received += if self.short_pay == ShortPay::Full {
                each
            } else {
                paid
            };
        }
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

    #[inline]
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
                Leader::Next => (self.leader + 1) % self.players,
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
        let out: Seats = self.order().filter(|&seat| self.chips[seat] == 0).collect();
        let winners = match self.tied_finish {
            TiedFinish::Shared => out,
            TiedFinish::BestHand => {
                Seats::only(self.best_of(self.order().filter(|&seat| out.contains(seat))))
            }
            TiedFinish::First => out.iter().take(1).collect(),
        };
        host.event(Event::TurnEnd { next: None }, Tags::NONE, self.tokens());
        let tags = rules::ZERO_WINS | TiedFinish::TAG.when(out.len() > 1);
        host.event(Event::GameEnd { winners }, tags, self.tokens());
        Some(winners)
    }
}
