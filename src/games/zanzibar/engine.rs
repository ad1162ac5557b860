//! A round of Zanzibar.
//!
//! `simulate` spends its time here. Everything is inlined, so that the code which only makes an
//! event and its tags vanishes when the host ignores events.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use super::info::{INFO, MOST_PLAYERS, MOST_ROLLS};
use super::moves::Move;
use super::question::{Decision, ZanzibarQuestion};
use super::roll::{HandKind, KeptDice, NONE_KEPT, Roll};
use super::rules::{self, CountedRoll, Keep, Leader, ShortPay, TiedFinish, TiedLowest, Triples};
use super::showdown::{PlayerHand, Showdown};
use super::strength::HandStrength;
use crate::games::seats::next_seat;
use crate::games::{
    Event, Game, GameInfo, Host, HouseRules, RollLimitFrom, Seat, Seats, Setup, Tags,
};

#[derive(Debug, Clone)]
pub struct Zanzibar {
    chips: [u32; MOST_PLAYERS],
    /// The strength of each seat's hand in the current round.
    strengths: [HandStrength; MOST_PLAYERS],
    players: usize,
    leader: Seat,
    humans: Seats,
    house: HouseRules,
    counted_roll: CountedRoll,
    triples: Triples,
    keep: Keep,
    next_leader: Leader,
    tied_lowest: TiedLowest,
    short_pay: ShortPay,
    tied_finish: TiedFinish,
}

/// What a player has when they stop rolling.
struct FinishedHand {
    hand: PlayerHand,
    rolls_made: u8,
}

impl Game for Zanzibar {
    const INFO: &'static GameInfo = &INFO;
    type Move = Move;
    type Question = ZanzibarQuestion;

    fn new(setup: &Setup) -> Self {
        let mut chips = [0; MOST_PLAYERS];
        chips[..setup.tokens.len()].copy_from_slice(&setup.tokens);
        Self {
            chips,
            strengths: [HandStrength::WEAKEST; MOST_PLAYERS],
            players: setup.tokens.len(),
            leader: setup.first,
            humans: setup.humans,
            house: setup.house,
            counted_roll: CountedRoll::of(setup.readings),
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
        let player = self.leader;
        self.tell(host, Move::Lead { player }, Tags::NONE);
        let showdown = self.roll_all_hands(host)?;

        let Showdown { high, low, .. } = showdown;
        let lowest = self.seats_of_strength(low.strength);
        let compare = Move::Compare {
            highest: high.player,
            high: high.roll,
            lowest,
            low: low.roll,
        };
        self.tell(host, compare, showdown.tags());

        let receiver = self.receiver(&showdown);
        let tie_tag = TiedLowest::TAG.when(lowest.len() > 1);
        match receiver {
            Some(receiver) => self.pay(host, receiver, high.strength.kind(), tie_tag),
            None => self.tell(host, Move::NoPayment, tie_tag),
        }

        if !self.tokens().contains(&0) {
            self.pass_the_lead(host, high.player, receiver);
            return Ok(None);
        }
        Ok(Some(self.end_game(host)))
    }
}

impl Zanzibar {
    #[inline(always)]
    fn tell(&self, host: &mut impl Host<Self>, event: Move, tags: Tags) {
        host.event(Event::Move(event), tags, self.tokens());
    }

    /// The players whose hand in this round has this strength.
    #[inline(always)]
    fn seats_of_strength(&self, strength: HandStrength) -> Seats {
        seats_with(&self.strengths[..self.players], strength)
    }

    #[inline(always)]
    fn roll_all_hands<H: Host<Self>>(&mut self, host: &mut H) -> Result<Showdown, H::Halt> {
        let leaders = self.roll_hand(host, self.leader, MOST_ROLLS)?;
        let mut limit = leaders.rolls_made;
        let mut showdown = Showdown::new(leaders.hand);
        let mut player = next_seat(self.leader, self.players);
        while player != self.leader {
            let finished = self.roll_hand(host, player, limit)?;
            showdown.add(finished.hand);
            if self.house.roll_limit_from == RollLimitFrom::Previous {
                limit = finished.rolls_made;
            }
            player = next_seat(player, self.players);
        }
        Ok(showdown)
    }

    /// Lets a player roll up to `limit` times.
    #[inline(always)]
    fn roll_hand<H: Host<Self>>(
        &mut self,
        host: &mut H,
        player: Seat,
        limit: u8,
    ) -> Result<FinishedHand, H::Halt> {
        // The first roll replaces both of these.
        let mut roll = Roll([1; 3]);
        let mut hand = PlayerHand {
            player,
            roll,
            strength: HandStrength::WEAKEST,
        };
        let mut kept = NONE_KEPT;
        let mut rolls_made = 0;
        loop {
            for (pips, stays) in roll.0.iter_mut().zip(kept) {
                if !stays {
                    *pips = host.roll()? + 1;
                }
            }
            rolls_made += 1;
            let tags = self.roll_tags(roll, kept, rolls_made);
            self.tell(host, Move::Roll { player, roll, kept }, tags);
            self.update_hand(&mut hand, player, roll);
            if rolls_made == limit {
                break;
            }
            kept = match self.decide(host, player, roll, limit - rolls_made)? {
                Decision::Stop => break,
                Decision::Roll => NONE_KEPT,
                Decision::Keep(kept) => kept,
            };
        }
        self.strengths[player] = hand.strength;
        self.tell_stand(host, hand, rolls_made, limit);
        Ok(FinishedHand { hand, rolls_made })
    }

    #[inline(always)]
    fn roll_tags(&self, roll: Roll, kept: KeptDice, rolls_made: u8) -> Tags {
        // Where dice may be kept, rolling all three again is the same under either reading.
        let shows_keep = rolls_made > 1 && (self.keep == Keep::None || kept != NONE_KEPT);
        rules::DIE | rules::ANY_ORDER.when(roll.is_shuffled_run()) | Keep::TAG.when(shows_keep)
    }

    /// Makes the player's latest roll their hand, unless an earlier roll still counts.
    #[inline(always)]
    fn update_hand(&self, hand: &mut PlayerHand, player: Seat, roll: Roll) {
        let strength = roll.strength(self.triples);
        let to_beat = match self.counted_roll {
            CountedRoll::Best => hand.strength,
            CountedRoll::Last => HandStrength::WEAKEST,
        };
        let latest = PlayerHand {
            player,
            roll,
            strength,
        };
        hand.replace_if(strength > to_beat, latest);
    }

    #[inline(always)]
    fn tell_stand(&self, host: &mut impl Host<Self>, hand: PlayerHand, rolls: u8, limit: u8) {
        let at_limit = rolls == limit;
        let tags = rules::POINTS.when(hand.strength.kind() == HandKind::Points)
            | rules::THREE_ROLLS.when(at_limit && hand.player == self.leader)
            | rules::ROLL_LIMIT.when(at_limit && limit < MOST_ROLLS)
            | CountedRoll::TAG.when(rolls > 1);
        let stand = Move::Stand {
            player: hand.player,
            hand: hand.roll,
            rolls,
            at_limit,
        };
        self.tell(host, stand, tags);
    }

    /// Asks a human whether to roll again. A computer player stops on any combination.
    #[inline(always)]
    fn decide<H: Host<Self>>(
        &self,
        host: &mut H,
        player: Seat,
        roll: Roll,
        rolls_left: u8,
    ) -> Result<Decision, H::Halt> {
        if H::SEATS_HUMANS && self.humans.contains(player) {
            return host.decide(&ZanzibarQuestion {
                player,
                roll,
                rolls_left,
                may_keep: self.keep == Keep::Allowed,
            });
        }
        let is_combination = roll.strength(self.triples).kind() != HandKind::Points;
        Ok(if is_combination {
            Decision::Stop
        } else {
            Decision::Roll
        })
    }

    #[inline(always)]
    fn receiver(&self, showdown: &Showdown) -> Option<Seat> {
        let first = showdown.low.player;
        let last = showdown.last_lowest;
        match self.tied_lowest {
            TiedLowest::Last => Some(last),
            TiedLowest::First => Some(first),
            TiedLowest::LowestSeat => self.seats_of_strength(showdown.low.strength).iter().next(),
            TiedLowest::Nobody => (first == last).then_some(last),
        }
    }

    #[inline(always)]
    fn pay(
        &mut self,
        host: &mut impl Host<Self>,
        receiver: Seat,
        highest: HandKind,
        tie_tag: Tags,
    ) {
        let each = self.house.due(highest);
        let mut collected = 0;
        let mut short = 0;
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
        let payment = Move::Pay {
            receiver,
            each,
            received,
            short,
        };
        let tags =
            rules::LOWEST_RECEIVES | highest.pay_rule() | tie_tag | ShortPay::TAG.when(short > 0);
        self.tell(host, payment, tags);
    }

    #[inline(always)]
    fn pass_the_lead(&mut self, host: &mut impl Host<Self>, highest: Seat, receiver: Option<Seat>) {
        self.leader = match self.next_leader {
            Leader::Same => self.leader,
            Leader::Winner => highest,
            Leader::Next => next_seat(self.leader, self.players),
            Leader::Loser => receiver.unwrap_or(self.leader),
        };
        let next = Some(self.leader);
        host.event(Event::TurnEnd { next }, Leader::TAG, self.tokens());
    }

    /// Gives the winners, when someone has run out of chips.
    #[inline(always)]
    fn end_game(&self, host: &mut impl Host<Self>) -> Seats {
        let out_of_chips = seats_with(self.tokens(), 0);
        let winners = match self.tied_finish {
            TiedFinish::Shared => out_of_chips,
            TiedFinish::BestHand => {
                let in_rolling_order = (self.leader..self.players).chain(0..self.leader);
                // Among equals this takes the earliest roller, where `max_by_key` takes the latest.
                let best = in_rolling_order
                    .filter(|&seat| out_of_chips.contains(seat))
                    .min_by_key(|&seat| Reverse(self.strengths[seat]));
                best.into_iter().collect()
            }
            TiedFinish::First => out_of_chips.iter().take(1).collect(),
        };
        host.event(Event::TurnEnd { next: None }, Tags::NONE, self.tokens());
        let tags = rules::ZERO_WINS | TiedFinish::TAG.when(out_of_chips.len() > 1);
        host.event(Event::GameEnd { winners }, tags, self.tokens());
        winners
    }
}

#[inline(always)]
fn seats_with<T: Copy + PartialEq>(by_seat: &[T], wanted: T) -> Seats {
    by_seat
        .iter()
        .enumerate()
        .filter(|&(_, &found)| found == wanted)
        .map(|(seat, _)| seat)
        .collect()
}
