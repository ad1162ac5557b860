//! A turn of Cthulhu Dice.
//!
//! A branch on a die is mispredicted half the time, so the common faces move tokens by arithmetic.
//! Branches that only pick an event's words and tags vanish when the host ignores events.

use std::hint::select_unpredictable;

use super::rules::{self, AiTie, MadCaster, MadVictim};
use super::{Ask, Decision, EYE, Effect, INFO, MOST_PLAYERS, Move};
use crate::games::{Event, Game, GameInfo, Host, Seat, Seats, Setup, Tags};

#[derive(Debug, Clone)]
pub struct Cthulhu {
    /// Seats beyond `players` hold nothing, so they count as mad and need no special case.
    tokens: [u32; MOST_PLAYERS],
    players: usize,
    /// How many hold tokens.
    sane_count: usize,
    caster: Seat,
    humans: Seats,
    max_tokens: u32,
    ai_tie: AiTie,
    mad_victim: MadVictim,
    mad_caster: MadCaster,
}

/// The two rolls of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Attack,
    Counter,
}

impl Game for Cthulhu {
    const INFO: &'static GameInfo = &INFO;
    type Move = Move;
    type Question = Ask;

    fn rules_of_faces(moves: impl Iterator<Item = (Move, Tags)>) -> Tags {
        let mut is_counter = false;
        let rules_of = |(event, tags): (Move, Tags)| {
            is_counter |= matches!(event, Move::Counterattack { .. });
            let effect = match event {
                Move::Roll { face, .. } => Effect::of(face),
                Move::Choose { effect, .. } => Some(effect),
                _ => None,
            };
            let of_face = match (effect, is_counter) {
                (Some(Effect::YellowSign), false) => rules::YELLOW_SIGN,
                (Some(Effect::YellowSign), true) => rules::YELLOW_SIGN_COUNTER,
                (Some(Effect::Tentacle), false) => rules::TENTACLE,
                (Some(Effect::Tentacle), true) => rules::TENTACLE_COUNTER,
                (Some(Effect::ElderSign), _) => rules::ELDER_SIGN,
                (Some(Effect::Cthulhu), _) => rules::CTHULHU,
                (None, _) => Tags::NONE,
            };
            let of_eyes =
                [rules::EYE_HUMAN, rules::EYE_AI].map(|rule| rule.when(tags.contains(rule)));
            of_face | of_eyes.into_iter().collect()
        };
        moves.map(rules_of).collect()
    }

    fn new(setup: &Setup) -> Self {
        let mut tokens = [0; MOST_PLAYERS];
        tokens[..setup.tokens.len()].copy_from_slice(&setup.tokens);
        Self {
            tokens,
            players: setup.tokens.len(),
            sane_count: count_sane(tokens),
            caster: setup.first,
            humans: setup.humans,
            max_tokens: setup.house.max_tokens.unwrap_or(u32::MAX),
            ai_tie: AiTie::of(setup.readings),
            mad_victim: MadVictim::of(setup.readings),
            mad_caster: MadCaster::of(setup.readings),
        }
    }

    #[inline(always)]
    fn tokens(&self) -> &[u32] {
        &self.tokens[..self.players]
    }

    #[inline(always)]
    fn first(&self) -> Seat {
        self.caster
    }

    #[inline(always)]
    fn turn<H: Host<Self>>(&mut self, host: &mut H) -> Result<Option<Seats>, H::Halt> {
        let caster = self.caster;
        let began_mad = self.tokens[caster] == 0;
        let (victim, choice) = self.choose_victim(host)?;
        let tags = rules::VICTIM_SANE | choice | rules::MAD_ATTACKS.when(began_mad);
        self.tell(
            host,
            Move::Attack {
                caster,
                victim,
                mad: began_mad,
            },
            tags,
        );

        let effect = self.roll(host, caster)?;
        let (result, tags) = self.apply(effect, Phase::Attack, victim);
        self.tell(
            host,
            result,
            tags | rules::END_OF_TURN.when(self.sane_count < 2),
        );

        match self.excuse(victim, began_mad) {
            (Some(excused), reading) => {
                self.tell(host, Move::NoCounterattack { victim, excused }, reading);
            }
            (None, readings) => {
                self.tell(
                    host,
                    Move::Counterattack { victim, caster },
                    rules::COUNTERATTACK | readings,
                );
                let effect = self.roll(host, victim)?;
                let (result, tags) = self.apply(effect, Phase::Counter, victim);
                self.tell(host, result, tags);
            }
        }
        Ok(self.end_turn(host))
    }
}

impl Cthulhu {
    /// Applies one face between the caster and this victim, whether or not the rules pair them.
    /// Gives the rules that decide what it does.
    pub fn apply_alone(&mut self, effect: Effect, phase: Phase, victim: Seat) -> Tags {
        self.apply(effect, phase, victim).1
    }

    #[inline(always)]
    fn tell(&self, host: &mut impl Host<Self>, event: Move, tags: Tags) {
        host.event(Event::Move(event), tags, self.tokens());
    }

    #[inline(always)]
    fn is_human<H: Host<Self>>(&self, seat: Seat) -> bool {
        H::SEATS_HUMANS && self.humans.contains(seat)
    }

    #[inline(always)]
    fn sane(&self) -> Seats {
        (0..MOST_PLAYERS)
            .filter(|&seat| self.tokens[seat] > 0)
            .collect()
    }

    #[inline(always)]
    fn choose_victim<H: Host<Self>>(&self, host: &mut H) -> Result<(Seat, Tags), H::Halt> {
        let caster = self.caster;
        if !self.is_human::<H>(caster) {
            return Ok(self.computer_victim());
        }
        match host.decide(&Ask::Victim {
            caster,
            sane: self.sane(),
        })? {
            Decision::Attack(victim) => Ok((victim, Tags::NONE)),
            Decision::Choose(_) => unreachable!("hosts give legal answers"),
        }
    }

    #[inline(always)]
    fn computer_victim(&self) -> (Seat, Tags) {
        let caster = self.caster;
        let (mut victim, mut most) = (caster, 0);
        for (seat, &held) in self.tokens().iter().enumerate() {
            let held = select_unpredictable(seat == caster, 0, held);
            victim = select_unpredictable(held > most, seat, victim);
            most = most.max(held);
        }
        let is_richest = |&seat: &Seat| seat != caster && self.tokens[seat] == most;
        if self.ai_tie == AiTie::AfterCaster {
            victim = (caster..MOST_PLAYERS).find(is_richest).unwrap_or(victim);
        }
        let tied = (0..MOST_PLAYERS).filter(is_richest).count() > 1;
        let tie = (rules::AI_TIE | AiTie::TAG).when(tied);
        (victim, rules::AI_TARGET | tie)
    }

    /// Rolls until there is an effect: a human's Eye is a choice, and a computer's a new roll.
    #[inline(always)]
    fn roll<H: Host<Self>>(&self, host: &mut H, player: Seat) -> Result<Effect, H::Halt> {
        loop {
            let face = host.roll()?;
            let again = face == EYE && !self.is_human::<H>(player);
            self.tell(
                host,
                Move::Roll { player, face },
                rules::DIE | rules::EYE_AI.when(again),
            );
            if let Some(effect) = Effect::of(face) {
                return Ok(effect);
            }
            if !again {
                let Decision::Choose(effect) = host.decide(&Ask::Eye { player })? else {
                    unreachable!("hosts give legal answers")
                };
                self.tell(host, Move::Choose { player, effect }, rules::EYE_HUMAN);
                return Ok(effect);
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, effect: Effect, phase: Phase, victim: Seat) -> (Move, Tags) {
        match (effect, phase) {
            (Effect::YellowSign | Effect::Tentacle, _) => self.strike(effect, phase, victim),
            (Effect::ElderSign, Phase::Attack) => self.elder_sign(self.caster),
            (Effect::ElderSign, Phase::Counter) => self.elder_sign(victim),
            (Effect::Cthulhu, _) => self.cthulhu(),
        }
    }

    /// A Yellow Sign or a Tentacle: one player loses a token, which a Tentacle gives a sane caster.
    #[inline(always)]
    fn strike(&mut self, effect: Effect, phase: Phase, victim: Seat) -> (Move, Tags) {
        let caster = self.caster;
        let tentacle = effect == Effect::Tentacle;
        let (player, yellow_rule, tentacle_rule) = match phase {
            Phase::Attack => (victim, rules::YELLOW_SIGN, rules::TENTACLE),
            Phase::Counter => (
                select_unpredictable(tentacle, victim, caster),
                rules::YELLOW_SIGN_COUNTER,
                rules::TENTACLE_COUNTER,
            ),
        };
        let to_cthulhu = self.tokens[caster] == 0;
        let held = self.tokens[player];
        let (lost, left) = (held > 0, held.saturating_sub(1));
        self.tokens[caster] += u32::from(lost & tentacle & !to_cthulhu);
        self.tokens[player] = left;
        self.sane_count -= usize::from(held == 1);

        if !lost {
            (Move::NothingToLose { player }, rules::NOTHING_TO_LOSE)
        } else if tentacle {
            let take = Move::Take {
                caster,
                victim,
                left,
                to_cthulhu,
            };
            let mad_caster = rules::TENTACLE_MAD_CASTER.when(to_cthulhu);
            (take, tentacle_rule | mad_caster)
        } else {
            (Move::Lose { player, left }, yellow_rule)
        }
    }

    #[inline(always)]
    fn elder_sign(&mut self, player: Seat) -> (Move, Tags) {
        if self.tokens.iter().sum::<u32>() >= self.max_tokens {
            return (Move::NothingToGain { player }, rules::ELDER_SIGN_CAP);
        }
        let revived = self.tokens[player] == 0;
        self.tokens[player] += 1;
        self.sane_count += usize::from(revived);
        (
            Move::Gain { player, revived },
            rules::ELDER_SIGN | rules::ELDER_SIGN_REVIVES.when(revived),
        )
    }

    #[inline(always)]
    fn cthulhu(&mut self) -> (Move, Tags) {
        let moved = self.sane_count;
        self.tokens = self.tokens.map(|held| held.saturating_sub(1));
        self.sane_count = count_sane(self.tokens);
        let tags =
            rules::CTHULHU.when(moved > 0) | rules::NOTHING_TO_LOSE.when(moved < self.players);
        (
            Move::AllLose {
                moved: moved as u32,
            },
            tags,
        )
    }

    /// The mad player, if any, on whose account there is no counterattack, and the readings that
    /// had a say.
    #[inline(always)]
    fn excuse(&self, victim: Seat, began_mad: bool) -> (Option<Seat>, Tags) {
        let victim_mad = self.tokens[victim] == 0;
        let caster_mad = self.tokens[self.caster] == 0;
        let spared = match self.mad_caster {
            MadCaster::Countered => false,
            MadCaster::Spared => caster_mad,
            MadCaster::SparedFromStart => began_mad,
        };
        let silent = (self.mad_victim == MadVictim::Silent) & victim_mad;
        let excused = select_unpredictable(spared, Some(self.caster), None);
        let excused = select_unpredictable(silent, Some(victim), excused);
        let readings = if silent {
            MadVictim::TAG
        } else if spared {
            MadCaster::TAG
        } else {
            MadVictim::TAG.when(victim_mad) | MadCaster::TAG.when(caster_mad || began_mad)
        };
        (excused, readings)
    }

    #[inline(always)]
    fn end_turn(&mut self, host: &mut impl Host<Self>) -> Option<Seats> {
        if self.sane_count > 1 {
            self.caster = if self.caster + 1 == self.players {
                0
            } else {
                self.caster + 1
            };
            host.event(
                Event::TurnEnd {
                    next: Some(self.caster),
                },
                rules::TURN_ORDER,
                self.tokens(),
            );
            return None;
        }
        let winners = self.sane();
        let rule = if winners.is_empty() {
            rules::CTHULHU_WINS
        } else {
            rules::LAST_SANE_WINS
        };
        host.event(Event::TurnEnd { next: None }, Tags::NONE, self.tokens());
        host.event(Event::GameEnd { winners }, rule, self.tokens());
        Some(winners)
    }
}

#[inline(always)]
fn count_sane(tokens: [u32; MOST_PLAYERS]) -> usize {
    tokens.iter().filter(|&&held| held > 0).count()
}
