//! The end of a turn of Cthulhu Dice: what its rolls have shown, and who casts next.

use super::rolls::{Rolling, Stop};
use super::turn::{PHASES, SeenTurn, held};
use super::{CthulhuTable, sane};
use crate::drive::console::learn::cthulhu::rollers::{all_pairs, explains, floored};
use crate::drive::console::learn::names::Heading;
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::{Care, Followed, Sequel, Trust};
use crate::games::cthulhu::casting::{Cast, Casting, Pair, case_of, casts, computers_victim};
use crate::games::cthulhu::{Cthulhu, Decision, HUMAN, legal_victims};
use crate::games::turn::{Case, Outcome, Position, Totals};
use crate::games::{Readings, Seat};

/// The draws that a program may make before it sees that the game is won.
const DRAWS_AFTER_A_WIN: usize = 2;

impl CthulhuTable {
    /// Finds out what follows the rolls, and puts the turn together.
    pub(super) fn conclude(
        &mut self,
        operator: &mut Operator,
        mut seen: SeenTurn,
        start: &Totals,
        wanted: [Cast; 2],
        readings: Readings,
        care: Care,
    ) -> Result<Followed<Cthulhu>, Lost> {
        let pair = seen.pair;
        let from = Position {
            tokens: held(start),
            first: pair.caster,
        };
        let case = self.case(&from, pair.victim, &seen, wanted, readings);
        let explained =
            |other: &Pair| seen.explained(self.house, *other, start) == seen.rolls.len();
        let rivals: Vec<Pair> = all_pairs(start.len())
            .filter(|&it| it.caster != it.victim || it == pair)
            .filter(explained)
            .collect();
        let is_as_foretold = case
            .outcome(readings)
            .is_some_and(|end| end.tokens == floored(&seen.turn.between.totals));
        let is_caster_shown = match self.shows_each_roll {
            true => {
                seen.is_probed
                    || self.is_caster_measured
                    || !rivals.is_empty() && rivals.iter().all(|it| it.caster == pair.caster)
            }
            false => is_as_foretold,
        };
        let is_victim_shown = seen.is_probed
            || !rivals.is_empty()
                && rivals
                    .iter()
                    .filter(|it| it.caster == pair.caster)
                    .all(|it| it.victim == pair.victim);
        if is_caster_shown && !rivals.is_empty() && seen.rolls.iter().all(|roll| roll.eyes == 0) {
            let stacks = seen.stacks.into_iter().zip(PHASES);
            stacks.for_each(|(stack, phase)| {
                stack
                    .into_iter()
                    .for_each(|stack| self.phases.add(stack, phase))
            });
        }
        let heading = Heading::at(operator.terminal.screen(), seen.first_roll, seen.first_roll);
        let sequel = self.sequel(operator, &mut seen.turn, care)?;
        let tokens = seen.turn.between.totals.clone();
        let mut trust = seen.turn.trust;
        let revived = seen
            .rolls
            .iter()
            .fold(self.revived(start), |revived, roll| {
                let mad = (0..start.len()).filter(|&seat| !sane(&roll.tokens).contains(seat));
                self.ever_mad = self.ever_mad.iter().chain(mad).collect();
                revived
                    .iter()
                    .chain(self.revived(&roll.tokens).iter())
                    .collect()
            });
        let has_all_rolled =
            casts(&case, readings).is_some_and(|(_, due)| seen.rolls.len() >= due.len());
        if matches!(sequel, Sequel::Breakdown(_)) {
            // The roll that was under way may have been cut short.
            let is_cut = seen
                .steps(start)
                .last()
                .is_some_and(|(roll, phase, before)| {
                    roll.result.effect().is_none_or(|effect| {
                        !explains(self.house, pair, phase, effect, [before, &roll.tokens])
                    })
                });
            seen.rolls.truncate(seen.rolls.len() - usize::from(is_cut));
            if seen.rolls.is_empty() || !self.shows_each_roll {
                trust = Trust::None("the program broke down in it");
            }
        } else if seen.rolls.is_empty() {
            trust = Trust::None("the game ended before anyone rolled");
        }
        let next = match sequel {
            Sequel::Turn(next) if is_caster_shown && self.is_caster_measured => Some(next),
            _ => None,
        };
        let counters = u8::from(seen.rolls.len() > 1);
        let casting = Casting {
            victim: pair.victim,
            is_victim_shown,
            rolls: seen.rolls,
            revived,
        };
        Ok(Followed {
            case,
            outcome: Outcome {
                rolls: Some([1, counters].into_iter().collect()),
                casting: self.shows_each_roll.then(|| Box::new(casting)),
                ..Outcome::new(tokens, next, None)
            },
            seats: (0..start.len()).collect(),
            sequel,
            headings: vec![(pair.caster, heading)],
            last_roll: seen.turn.last_roll,
            is_opener_shown: is_caster_shown,
            has_all_rolled,
            trust,
        })
    }

    /// The case with the rolls that were made, and spares for a reading with another victim.
    fn case(
        &self,
        from: &Position,
        victim: Seat,
        seen: &SeenTurn,
        mut casts: [Cast; 2],
        readings: Readings,
    ) -> Case<Cthulhu> {
        for (cast, roll) in casts.iter_mut().zip(&seen.rolls) {
            cast.eyes = roll.eyes;
        }
        let is_legal = legal_victims(&from.tokens, from.first).any(|seat| seat == victim);
        let victim = if from.first == HUMAN && is_legal {
            victim
        } else {
            computers_victim(self.house, from, readings)
        };
        let mut case = case_of(self.house, from, victim, &casts);
        case.dice.push(casts[1].effect.face());
        case.decisions.push(Decision::Choose(casts[1].effect));
        case
    }

    /// What follows a turn whose rolls are over. Notes whether the next caster was measured.
    fn sequel(
        &mut self,
        operator: &mut Operator,
        turn: &mut Rolling,
        care: Care,
    ) -> Result<Sequel, Lost> {
        self.dice.is_after_eye = false;
        self.is_caster_measured = false;
        let totals = turn.between.totals.clone();
        let players = totals.len();
        let caster = turn.pair.caster;
        let next = (caster + 1) % players;
        let die = match turn.stop.clone() {
            Stop::End(end) => return Ok(end),
            _ if turn.between.looks_won() => {
                let end = turn.between.ends_after_all(
                    operator,
                    &self.layout.entrance,
                    DRAWS_AFTER_A_WIN,
                )?;
                return Ok(end.unwrap_or(Sequel::Turn(next)));
            }
            Stop::Victim => {
                self.is_caster_measured = true;
                return Ok(Sequel::Turn(HUMAN));
            }
            Stop::Die(_) if !self.shows_each_roll => return Ok(Sequel::Turn(next)),
            Stop::Die(die) => die,
        };
        let key = (
            caster,
            [1, 2].map(|later| totals[(caster + later) % players] <= 0),
        );
        // With the human mad, the faces could not tell their turn from nobody's.
        if self
            .next_casters
            .iter()
            .any(|(key, &next)| key.0 == caster && next == players)
        {
            self.is_caster_measured = true;
            return Ok(Sequel::Turn(players));
        }
        let known = self.next_casters.get(&key).copied();
        if let Some(known) = known.filter(|_| care == Care::Usual) {
            return Ok(Sequel::Turn(known));
        }
        let probe = self.probe(operator, &die, &totals)?;
        let believed = known.unwrap_or(next);
        let victim = computers_victim(
            self.house,
            &Position {
                tokens: held(&totals),
                first: believed,
            },
            Readings::default(),
        );
        let pair = probe.attackers(Pair {
            caster: believed,
            victim,
        });
        // A turn in which the human is not asked is not known to be theirs, and the game is given up.
        let is_unasked = pair.caster == HUMAN
            && self.victims.is_some()
            && legal_victims(&held(&totals), HUMAN).count() > 1;
        let is_nobody = caster == players - 1 && probe.has_no_caster(believed);
        self.is_caster_measured = is_nobody || probe.shows_caster(pair);
        let measured = if is_nobody || is_unasked && !self.is_caster_measured {
            players
        } else {
            pair.caster
        };
        if self.is_caster_measured {
            self.next_casters.insert(key, measured);
        }
        Ok(Sequel::Turn(measured))
    }
}
