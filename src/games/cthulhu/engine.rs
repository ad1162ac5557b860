//! A turn of Cthulhu Dice.

use super::rules::{self, AiTie, MadCaster, MadVictim};
use super::{Ask, Decision, EYE, Effect, INFO, MOST_PLAYERS, Move};
use crate::games::{Event, Game, GameInfo, Host, Seat, Seats, Setup, Tags};

#[derive(Debug, Clone)]
pub struct Cthulhu {
    /// Seats beyond `players` hold nothing, so they count as mad and need no special case.
    tokens: [u32; MOST_PLAYERS],
    players: usize,
    caster: Seat,
    humans: Seats,
    max_tokens: u32,
    ai_tie: AiTie,
    mad_victim: MadVictim,
    mad_caster: MadCaster,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Attack,
    Counter,
}

impl Game for Cthulhu {
    const INFO: &'static GameInfo = &INFO;
    type Move = Move;
    type Question = Ask;

    fn new(setup: &Setup) -> Self {
        let mut tokens = [0; MOST_PLAYERS];
        tokens[..setup.tokens.len()].copy_from_slice(&setup.tokens);
        Self {
            tokens,
            players: setup.tokens.len(),
            caster: setup.first,
            humans: setup.humans,
            max_tokens: setup.max_tokens.unwrap_or(u32::MAX),
            ai_tie: AiTie::of(setup.readings),
            mad_victim: MadVictim::of(setup.readings),
            mad_caster: MadCaster::of(setup.readings),
        }
    }

    #[inline]
    fn tokens(&self) -> &[u32] {
        &self.tokens[..self.players]
    }

    #[inline]
    fn first(&self) -> Seat {
        self.caster
    }

    #[inline]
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
            tags | rules::END_OF_TURN.when(self.sane_count() < 2),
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
    #[inline]
    fn tell(&self, host: &mut impl Host<Self>, event: Move, tags: Tags) {
        host.event(Event::Move(event), tags, self.tokens());
    }

    #[inline]
    fn sane_count(&self) -> usize {
        self.tokens.iter().filter(|&&held| held > 0).count()
    }

    fn sane(&self) -> Seats {
        (0..self.players)
            .filter(|&seat| self.tokens[seat] > 0)
            .collect()
    }

    #[inline]
    fn choose_victim<H: Host<Self>>(&self, host: &mut H) -> Result<(Seat, Tags), H::Halt> {
        let caster = self.caster;
        if !self.humans.contains(caster) {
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

    #[inline]
    fn computer_victim(&self) -> (Seat, Tags) {
        let mut others = self.tokens;
        others[self.caster] = 0;
        let most = others.into_iter().max().unwrap_or(0);
        let richest = (0..MOST_PLAYERS).fold(0u32, |bits, seat| {
            bits | u32::from(others[seat] == most) << seat
        });
        let later = richest >> self.caster << self.caster;
        let line = if self.ai_tie == AiTie::AfterCaster && later != 0 {
            later
        } else {
            richest
        };
        let tie = (rules::AI_TIE | AiTie::TAG).when(richest.count_ones() > 1);
        (line.trailing_zeros() as Seat, rules::AI_TARGET | tie)
    }

    /// Rolls until there is an effect: a human's Eye is a choice, and a computer's a new roll.
    #[inline]
    fn roll<H: Host<Self>>(&self, host: &mut H, player: Seat) -> Result<Effect, H::Halt> {
        loop {
            let face = host.roll()?;
            let again = face == EYE && !self.humans.contains(player);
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

    #[inline]
    fn apply(&mut self, effect: Effect, phase: Phase, victim: Seat) -> (Move, Tags) {
        let caster = self.caster;
        match (effect, phase) {
            (Effect::YellowSign, Phase::Attack) => self.yellow_sign(victim, rules::YELLOW_SIGN),
            (Effect::YellowSign, Phase::Counter) => {
                self.yellow_sign(caster, rules::YELLOW_SIGN_COUNTER)
            }
            (Effect::Tentacle, Phase::Attack) => self.tentacle(victim, rules::TENTACLE),
            (Effect::Tentacle, Phase::Counter) => self.tentacle(victim, rules::TENTACLE_COUNTER),
            (Effect::ElderSign, Phase::Attack) => self.elder_sign(caster),
            (Effect::ElderSign, Phase::Counter) => self.elder_sign(victim),
            (Effect::Cthulhu, _) => self.cthulhu(),
        }
    }

    #[inline]
    fn yellow_sign(&mut self, player: Seat, rule: Tags) -> (Move, Tags) {
        let Some(left) = self.tokens[player].checked_sub(1) else {
            return (Move::NothingToLose { player }, rules::NOTHING_TO_LOSE);
        };
        self.tokens[player] = left;
        (Move::Lose { player, left }, rule)
    }

    #[inline]
    fn tentacle(&mut self, victim: Seat, rule: Tags) -> (Move, Tags) {
        let Some(left) = self.tokens[victim].checked_sub(1) else {
            return (
                Move::NothingToLose { player: victim },
                rules::NOTHING_TO_LOSE,
            );
        };
        let caster = self.caster;
        let to_cthulhu = self.tokens[caster] == 0;
        self.tokens[victim] = left;
        self.tokens[caster] += u32::from(!to_cthulhu);
        (
            Move::Take {
                caster,
                victim,
                left,
                to_cthulhu,
            },
            rule | rules::TENTACLE_MAD_CASTER.when(to_cthulhu),
        )
    }

    #[inline]
    fn elder_sign(&mut self, player: Seat) -> (Move, Tags) {
        if self.tokens.iter().sum::<u32>() >= self.max_tokens {
            return (Move::NothingToGain { player }, rules::ELDER_SIGN_CAP);
        }
        let revived = self.tokens[player] == 0;
        self.tokens[player] += 1;
        (
            Move::Gain { player, revived },
            rules::ELDER_SIGN | rules::ELDER_SIGN_REVIVES.when(revived),
        )
    }

    #[inline]
    fn cthulhu(&mut self) -> (Move, Tags) {
        let moved = self.sane_count();
        self.tokens = self.tokens.map(|held| held.saturating_sub(1));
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
    #[inline]
    fn excuse(&self, victim: Seat, began_mad: bool) -> (Option<Seat>, Tags) {
        let victim_mad = self.tokens[victim] == 0;
        let caster_mad = self.tokens[self.caster] == 0;
        let spared = match self.mad_caster {
            MadCaster::Countered => false,
            MadCaster::Spared => caster_mad,
            MadCaster::SparedFromStart => began_mad,
        };
        if self.mad_victim == MadVictim::Silent && victim_mad {
            (Some(victim), MadVictim::TAG)
        } else if spared {
            (Some(self.caster), MadCaster::TAG)
        } else {
            (
                None,
                MadVictim::TAG.when(victim_mad) | MadCaster::TAG.when(caster_mad || began_mad),
            )
        }
    }

    #[inline]
    fn end_turn(&mut self, host: &mut impl Host<Self>) -> Option<Seats> {
        if self.sane_count() > 1 {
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
