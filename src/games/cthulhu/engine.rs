//! A turn of Cthulhu Dice.
//!
//! `simulate` spends its time here, which shapes the code in two ways. A branch on a die is
//! mispredicted half the time, so the common faces move tokens by arithmetic, by `&` in place of
//! `&&`, and by `select_unpredictable`. And everything is inlined, so that the branches which only
//! pick an event and its tags vanish when the host ignores events.

use std::hint::select_unpredictable;

use super::die::{EYE, Effect};
use super::info::{INFO, MOST_PLAYERS};
use super::moves::{Move, Phase};
use super::question::{CthulhuQuestion, Decision};
use super::rules::{self, AiTie, MadCaster, MadVictim};
use crate::games::seats::next_seat;
use crate::games::{Event, Game, GameInfo, Host, Seat, Seats, Setup, Tags};

#[derive(Debug, Clone)]
pub struct Cthulhu {
    /// Seats beyond `players` hold nothing, so they count as mad and need no special case.
    tokens: [u32; MOST_PLAYERS],
    players: usize,
    /// How many players hold tokens.
    sane_count: usize,
    caster: Seat,
    humans: Seats,
    max_tokens: u32,
    ai_tie: AiTie,
    mad_victim: MadVictim,
    mad_caster: MadCaster,
}

/// Something that the engine worked out, with the rules and readings that decided it.
struct Tagged<T> {
    value: T,
    tags: Tags,
}

impl<T> Tagged<T> {
    #[inline(always)]
    fn new(value: T, tags: Tags) -> Self {
        Self { value, tags }
    }
}

impl Game for Cthulhu {
    const INFO: &'static GameInfo = &INFO;
    type Move = Move;
    type Question = CthulhuQuestion;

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
        let choice = self.choose_victim(host)?;
        let victim = choice.value;
        let attack = Move::Attack {
            caster,
            victim,
            mad: began_mad,
        };
        let tags = rules::VICTIM_SANE | choice.tags | rules::MAD_ATTACKS.when(began_mad);
        self.tell(host, attack, tags);

        let effect = self.roll(host, caster)?;
        let result = self.apply(effect, Phase::Attack, victim);
        let tags = result.tags | rules::END_OF_TURN.when(self.sane_count < 2);
        self.tell(host, result.value, tags);

        let excuse = self.excuse_from_counterattack(victim, began_mad);
        if let Some(excused) = excuse.value {
            self.tell(host, Move::NoCounterattack { victim, excused }, excuse.tags);
        } else {
            let tags = rules::COUNTERATTACK | excuse.tags;
            self.tell(host, Move::Counterattack { victim, caster }, tags);
            let effect = self.roll(host, victim)?;
            let result = self.apply(effect, Phase::Counter, victim);
            self.tell(host, result.value, result.tags);
        }
        Ok(self.end_turn(host))
    }

    fn rules_of_faces(moves: impl Iterator<Item = (Move, Tags)>) -> Tags {
        let mut phase = Phase::Attack;
        let mut found = Tags::NONE;
        for (event, tags) in moves {
            if matches!(event, Move::Counterattack { .. }) {
                phase = Phase::Counter;
            }
            if let Some(effect) = event.effect() {
                found |= rule_of_face(effect, phase);
            }
            for eye_rule in [rules::EYE_HUMAN, rules::EYE_AI] {
                found |= eye_rule.when(tags.contains(eye_rule));
            }
        }
        found
    }
}

impl Cthulhu {
    /// Applies one face between the caster and this victim, whether or not the rules pair them.
    /// Gives the rules that decide what the face does.
    pub fn apply_one_face(&mut self, effect: Effect, phase: Phase, victim: Seat) -> Tags {
        self.apply(effect, phase, victim).tags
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
    fn sane_seats(&self) -> Seats {
        (0..MOST_PLAYERS)
            .filter(|&seat| self.tokens[seat] > 0)
            .collect()
    }

    #[inline(always)]
    fn choose_victim<H: Host<Self>>(&self, host: &mut H) -> Result<Tagged<Seat>, H::Halt> {
        let caster = self.caster;
        if !self.is_human::<H>(caster) {
            return Ok(self.computer_victim());
        }
        let sane = self.sane_seats();
        match host.decide(&CthulhuQuestion::Victim { caster, sane })? {
            Decision::Attack(victim) => Ok(Tagged::new(victim, Tags::NONE)),
            Decision::Choose(_) => unreachable!("hosts give legal answers"),
        }
    }

    /// The opponent who holds the most tokens.
    #[inline(always)]
    fn computer_victim(&self) -> Tagged<Seat> {
        let caster = self.caster;
        let mut victim = caster;
        let mut most = 0;
        for (seat, &held) in self.tokens().iter().enumerate() {
            let held = select_unpredictable(seat == caster, 0, held);
            victim = select_unpredictable(held > most, seat, victim);
            most = most.max(held);
        }
        let is_richest = |&seat: &Seat| seat != caster && self.tokens[seat] == most;
        if self.ai_tie == AiTie::AfterCaster {
            // If no later seat is richest, the line wraps round to the lowest seat that is.
            victim = (caster..MOST_PLAYERS).find(is_richest).unwrap_or(victim);
        }
        let is_tie = (0..MOST_PLAYERS).filter(is_richest).count() > 1;
        let tie_tags = (rules::AI_TIE | AiTie::TAG).when(is_tie);
        Tagged::new(victim, rules::AI_TARGET | tie_tags)
    }

    /// Rolls until there is an effect: a human's Eye is a choice, and a computer's is a new roll.
    #[inline(always)]
    fn roll<H: Host<Self>>(&self, host: &mut H, player: Seat) -> Result<Effect, H::Halt> {
        loop {
            let face = host.roll()?;
            let rolls_again = face == EYE && !self.is_human::<H>(player);
            let tags = rules::DIE | rules::EYE_AI.when(rolls_again);
            self.tell(host, Move::Roll { player, face }, tags);
            if let Some(effect) = Effect::of(face) {
                return Ok(effect);
            }
            if !rolls_again {
                let question = CthulhuQuestion::Eye { player };
                let Decision::Choose(effect) = host.decide(&question)? else {
                    unreachable!("hosts give legal answers")
                };
                self.tell(host, Move::Choose { player, effect }, rules::EYE_HUMAN);
                return Ok(effect);
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, effect: Effect, phase: Phase, victim: Seat) -> Tagged<Move> {
        match (effect, phase) {
            (Effect::YellowSign | Effect::Tentacle, _) => {
                self.yellow_sign_or_tentacle(effect, phase, victim)
            }
            (Effect::ElderSign, Phase::Attack) => self.elder_sign(self.caster),
            (Effect::ElderSign, Phase::Counter) => self.elder_sign(victim),
            (Effect::Cthulhu, _) => self.cthulhu(),
        }
    }

    /// One player loses a token, which a Tentacle gives to a sane caster. These two common faces
    /// share their code so that no branch has to tell them apart.
    #[inline(always)]
    fn yellow_sign_or_tentacle(
        &mut self,
        effect: Effect,
        phase: Phase,
        victim: Seat,
    ) -> Tagged<Move> {
        let caster = self.caster;
        let is_tentacle = effect == Effect::Tentacle;
        let loser = match phase {
            Phase::Attack => victim,
            Phase::Counter => select_unpredictable(is_tentacle, victim, caster),
        };
        let is_caster_mad = self.tokens[caster] == 0;
        let held = self.tokens[loser];
        let has_token = held > 0;
        let left = held.saturating_sub(1);
        self.tokens[caster] += u32::from(has_token & is_tentacle & !is_caster_mad);
        self.tokens[loser] = left;
        self.sane_count -= usize::from(held == 1);

        let rule = rule_of_face(effect, phase);
        if !has_token {
            Tagged::new(
                Move::NothingToLose { player: loser },
                rules::NOTHING_TO_LOSE,
            )
        } else if is_tentacle {
            let take = Move::Take {
                caster,
                victim,
                left,
                to_cthulhu: is_caster_mad,
            };
            Tagged::new(take, rule | rules::TENTACLE_MAD_CASTER.when(is_caster_mad))
        } else {
            let lose = Move::Lose {
                player: loser,
                left,
            };
            Tagged::new(lose, rule)
        }
    }

    #[inline(always)]
    fn elder_sign(&mut self, player: Seat) -> Tagged<Move> {
        if self.tokens.iter().sum::<u32>() >= self.max_tokens {
            return Tagged::new(Move::NothingToGain { player }, rules::ELDER_SIGN_CAP);
        }
        let revived = self.tokens[player] == 0;
        self.tokens[player] += 1;
        self.sane_count += usize::from(revived);
        let tags = rules::ELDER_SIGN | rules::ELDER_SIGN_REVIVES.when(revived);
        Tagged::new(Move::Gain { player, revived }, tags)
    }

    #[inline(always)]
    fn cthulhu(&mut self) -> Tagged<Move> {
        let losers = self.sane_count;
        self.tokens = self.tokens.map(|held| held.saturating_sub(1));
        self.sane_count = count_sane(self.tokens);
        let tags =
            rules::CTHULHU.when(losers > 0) | rules::NOTHING_TO_LOSE.when(losers < self.players);
        let moved = losers as u32;
        Tagged::new(Move::AllLose { moved }, tags)
    }

    /// The mad player, if any, because of whom a reading drops the counterattack.
    #[inline(always)]
    fn excuse_from_counterattack(
        &self,
        victim: Seat,
        caster_began_mad: bool,
    ) -> Tagged<Option<Seat>> {
        let is_victim_mad = self.tokens[victim] == 0;
        let is_caster_mad = self.tokens[self.caster] == 0;
        let is_caster_spared = match self.mad_caster {
            MadCaster::Countered => false,
            MadCaster::Spared => is_caster_mad,
            MadCaster::SparedFromStart => caster_began_mad,
        };
        let is_victim_silent = (self.mad_victim == MadVictim::Silent) & is_victim_mad;
        let excused = select_unpredictable(is_caster_spared, Some(self.caster), None);
        let excused = select_unpredictable(is_victim_silent, Some(victim), excused);
        let readings = if is_victim_silent {
            MadVictim::TAG
        } else if is_caster_spared {
            MadCaster::TAG
        } else {
            MadVictim::TAG.when(is_victim_mad)
                | MadCaster::TAG.when(is_caster_mad || caster_began_mad)
        };
        Tagged::new(excused, readings)
    }

    /// Passes the die on, or else gives the winners.
    #[inline(always)]
    fn end_turn(&mut self, host: &mut impl Host<Self>) -> Option<Seats> {
        if self.sane_count > 1 {
            self.caster = next_seat(self.caster, self.players);
            let next = Some(self.caster);
            host.event(Event::TurnEnd { next }, rules::TURN_ORDER, self.tokens());
            return None;
        }
        let winners = self.sane_seats();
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

/// The rule that says what a face does when no exception applies.
#[inline(always)]
fn rule_of_face(effect: Effect, phase: Phase) -> Tags {
    match (effect, phase) {
        (Effect::YellowSign, Phase::Attack) => rules::YELLOW_SIGN,
        (Effect::YellowSign, Phase::Counter) => rules::YELLOW_SIGN_COUNTER,
        (Effect::Tentacle, Phase::Attack) => rules::TENTACLE,
        (Effect::Tentacle, Phase::Counter) => rules::TENTACLE_COUNTER,
        (Effect::ElderSign, _) => rules::ELDER_SIGN,
        (Effect::Cthulhu, _) => rules::CTHULHU,
    }
}

#[inline(always)]
fn count_sane(tokens: [u32; MOST_PLAYERS]) -> usize {
    tokens.iter().filter(|&&held| held > 0).count()
}
