//! One turn of Cthulhu Dice. It is expected to go as the engine says, and where it does not, it is
//! played again with each die probed.

use arrayvec::ArrayVec;

use super::probes::Juncture;
use super::rolls::{LARGEST_STEP, Probing, Rolling, Stop};
use super::{CthulhuTable, winner};
use crate::drive::console::learn::cthulhu::rollers::{Follows, all_pairs, explains, floored};
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::between::Between;
use crate::drive::console::play::table::{Care, Followed, Sequel, Trust};
use crate::games::cthulhu::casting::{Cast, Pair, SeenRoll, casts};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, Phase, legal_victims};
use crate::games::turn::{Case, MOST_SEATS, Totals};
use crate::games::{House, Readings, Seat, Seats, Tags, Winner};

/// A surprise that has twice come down to the face itself is not looked into again.
const ENOUGH_INQUIRIES: usize = 2;
/// Once probes have shown this often that a computer picks other victims, the rolls alone say whom.
const ENOUGH_OTHER_VICTIMS: usize = 6;
pub(super) const PHASES: [Phase; 2] = [Phase::Attack, Phase::Counter];

/// A roll that did not do what it should between the players that it was taken to be for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Surprise {
    caster: Seat,
    phase: Phase,
    rules: Tags,
    has_eye: bool,
    /// How the totals of the caster, the victim and all the others together moved.
    changes: [i32; 3],
}

/// How often a surprise was looked into and the players were as believed. `None` if they once were not.
pub type Inquiries = Option<usize>;

/// The rolls of a turn, and the players that they were for.
pub(super) struct SeenTurn {
    pub pair: Pair,
    pub rolls: ArrayVec<SeenRoll, 2>,
    /// Those of the first die of each roll.
    pub stacks: [Option<u64>; 2],
    /// Whether the attack was probed, and showed its caster.
    pub is_probed: bool,
    pub first_roll: usize,
    pub turn: Rolling,
}

impl SeenTurn {
    /// Each roll with its phase and the totals before it.
    pub(super) fn steps<'a>(
        &'a self,
        start: &'a Totals,
    ) -> impl Iterator<Item = (&'a SeenRoll, Phase, &'a Totals)> + Clone {
        let before = move |place: usize| {
            if place == 0 {
                start
            } else {
                &self.rolls[0].tokens
            }
        };
        self.rolls
            .iter()
            .enumerate()
            .map(move |(place, roll)| (roll, PHASES[place], before(place)))
    }

    /// How many of the rolls do what they should between this pair.
    pub(super) fn explained(&self, house: House, pair: Pair, start: &Totals) -> usize {
        let fits = |&(roll, phase, before): &(&SeenRoll, Phase, &Totals)| {
            roll.result
                .effect()
                .is_none_or(|effect| explains(house, pair, phase, effect, [before, &roll.tokens]))
        };
        self.steps(start).filter(fits).count()
    }

    fn surprise(&self, house: House, start: &Totals) -> Option<Surprise> {
        self.steps(start).find_map(|(roll, phase, before)| {
            let (expected, rules) = self.pair.after(house, before, roll.result.effect()?, phase);
            let change = |seat: Seat| roll.tokens[seat].max(0) - before[seat].max(0);
            let others = (0..start.len())
                .filter(|&seat| seat != self.pair.caster && seat != self.pair.victim);
            (expected != floored(&roll.tokens)).then(|| Surprise {
                caster: self.pair.caster,
                phase,
                rules,
                has_eye: roll.eyes > 0,
                changes: [
                    change(self.pair.caster),
                    change(self.pair.victim),
                    others.map(change).sum(),
                ],
            })
        })
    }
}

impl CthulhuTable {
    pub(super) fn follow_turn(
        &mut self,
        operator: &mut Operator,
        case: &Case<Cthulhu>,
        readings: Readings,
        care: Care,
    ) -> Result<Followed<Cthulhu>, Lost> {
        let tape = operator.terminal.tape();
        let start = operator.terminal.totals.clone();
        let (victim, meant) = casts(case, readings).unwrap_or_default();
        let wanted = self.wanted_casts(case, &meant);
        let believed = Pair {
            caster: case.first,
            victim,
        };
        let mut seen = self.make_rolls(operator, believed, wanted, Probing::None)?;
        if seen.turn.wants_probing {
            operator.terminal.return_to(&tape);
            seen = self.make_rolls(operator, believed, wanted, Probing::Unknown)?;
        }
        if self.shows_each_roll && !has_broken(&seen.turn) {
            seen = self.look_into_surprise(operator, seen, &tape, &start, wanted)?;
        }
        self.conclude(operator, seen, &start, wanted, readings, care)
    }

    /// Plays the turn that starts at this tape again, if a roll has gone otherwise than the rules say
    /// and may have been between other players.
    fn look_into_surprise(
        &mut self,
        operator: &mut Operator,
        seen: SeenTurn,
        tape: &[Reply],
        start: &Totals,
        wanted: [Cast; 2],
    ) -> Result<SeenTurn, Lost> {
        let Some(surprise) = seen.surprise(self.house, start) else {
            return Ok(seen);
        };
        let explained = |pair: Pair| seen.explained(self.house, pair, start);
        let is_better = |pair: &Pair| {
            pair.caster == seen.pair.caster && explained(*pair) > explained(seen.pair)
        };
        let better: Vec<Pair> = all_pairs(start.len()).filter(is_better).collect();
        let inquiries = self.surprises.get(&surprise).copied().unwrap_or(Some(0));
        if better.is_empty() && inquiries.is_some_and(|count| count >= ENOUGH_INQUIRIES) {
            return Ok(seen);
        }
        operator.terminal.return_to(tape);
        if let [pair] = better[..]
            && explained(pair) == seen.rolls.len()
            && pair.caster != HUMAN
            && self.other_victims >= ENOUGH_OTHER_VICTIMS
        {
            let again = self.make_rolls(operator, pair, wanted, Probing::None)?;
            if !again.turn.wants_probing && again.surprise(self.house, start).is_none() {
                return Ok(again);
            }
            operator.terminal.return_to(tape);
        }
        let probed = self.make_rolls(operator, seen.pair, wanted, Probing::All)?;
        let is_as_believed = (probed.pair, probed.rolls.len()) == (seen.pair, seen.rolls.len());
        self.other_victims += usize::from(better == [probed.pair]);
        self.surprises.insert(
            surprise,
            inquiries.filter(|_| is_as_believed).map(|count| count + 1),
        );
        Ok(probed)
    }

    /// The two rolls to make, even if the rules give no counterattack.
    fn wanted_casts(&self, case: &Case<Cthulhu>, meant: &[Cast]) -> [Cast; 2] {
        let spare = case
            .dice
            .iter()
            .rev()
            .find_map(|&face| Effect::of(face))
            .unwrap_or(Effect::ElderSign);
        let mut wanted = [0, 1].map(|place| {
            meant.get(place).copied().unwrap_or(Cast {
                eyes: 0,
                effect: spare,
            })
        });
        // A program that draws both dice first may use the one after an Eye for either roll.
        if !self.shows_each_roll && wanted.iter().any(|cast| cast.eyes > 0) {
            wanted[1].effect = wanted[0].effect;
        }
        wanted
    }

    /// Plays from the turn's first stop to the end of its last roll.
    fn make_rolls(
        &mut self,
        operator: &mut Operator,
        believed: Pair,
        wanted: [Cast; 2],
        probing: Probing,
    ) -> Result<SeenTurn, Lost> {
        let start = operator.terminal.totals.clone();
        self.dice.is_after_eye = false;
        let mut turn = Rolling {
            pair: believed,
            between: Between::new(&operator.terminal, winner, LARGEST_STEP),
            stop: Stop::Victim,
            probing,
            wants_probing: false,
            last_roll: operator.terminal.screen().len(),
            trust: Trust::Full,
        };
        self.go_on(operator, &mut turn, &mut None)?;
        if matches!(turn.stop, Stop::Victim) {
            self.name_victim(operator, &mut turn)?;
        } else if believed.caster == HUMAN
            && self.victims.is_some()
            && legal_victims(&held(&start), HUMAN).count() > 1
        {
            turn.trust = Trust::IfRight("the human was not asked for a victim");
        }
        let mut is_probed = false;
        if let (Stop::Die(die), true) = (turn.stop.clone(), probing != Probing::None) {
            let probe = self.probe(operator, &die, &start)?;
            turn.pair = probe.attackers(turn.pair);
            is_probed = probe.shows_caster(turn.pair);
            if probe.has_better_than(turn.pair) {
                turn.trust = Trust::IfRight("the faces did not agree on who was rolling");
            } else if is_probed && matches!(turn.trust, Trust::IfRight(_)) {
                turn.trust = Trust::Full;
            }
        }
        let first_roll = operator.terminal.screen().len();
        let mut rolls = ArrayVec::new();
        let stack = |operator: &Operator| operator.terminal.draw().map(|draw| draw.call.stack);
        let mut stacks = [stack(operator), None];
        if matches!(turn.stop, Stop::Die(_)) {
            let attack = self.roll(operator, &mut turn, wanted[0], Phase::Attack)?;
            let after = match (self.shows_each_roll, attack.result.effect()) {
                (false, Some(effect)) => {
                    turn.pair.after(self.house, &start, effect, Phase::Attack).0
                }
                _ => attack.tokens.clone(),
            };
            rolls.push(attack);
            let juncture = Juncture::Attack {
                is_victim_mad: after[turn.pair.victim] <= 0,
                is_caster_mad: after[turn.pair.caster] <= 0,
                began_mad: start[turn.pair.caster] <= 0,
                looks_won: winner(&after) != Winner::None,
            };
            if self.follows(operator, &mut turn, juncture, &after)? == Follows::Counterattack {
                stacks[1] = stack(operator);
                rolls.push(self.roll(operator, &mut turn, wanted[1], Phase::Counter)?);
            }
        }
        Ok(SeenTurn {
            pair: turn.pair,
            rolls,
            stacks,
            is_probed,
            first_roll,
            turn,
        })
    }

    /// Answers the prompt for a victim, and goes on to the die.
    fn name_victim(&mut self, operator: &mut Operator, turn: &mut Rolling) -> Result<(), Lost> {
        let revived = self.revived(&turn.between.totals);
        let Some(victims) = &mut self.victims else {
            return Ok(());
        };
        let legal = legal_victims(&held(&turn.between.totals), HUMAN);
        let wanted = legal
            .clone()
            .find(|&seat| seat == turn.pair.victim)
            .or(legal.clone().next())
            .unwrap_or(turn.pair.victim);
        let tape = operator.terminal.tape();
        let is_in_doubt = turn.probing == Probing::All;
        let mut named = victims.pick(operator, &mut self.dice, wanted, is_in_doubt, revived)?;
        // An answer that served before is refused now, so the menu is tried out afresh.
        if !is_in_doubt
            && operator.terminal.prompt().is_some()
            && (victims.is_asked(operator) || !operator.is_at_usual_prompt())
        {
            operator.terminal.return_to(&tape);
            named = victims.pick(operator, &mut self.dice, wanted, true, revived)?;
        }
        turn.pair = Pair {
            caster: HUMAN,
            victim: named,
        };
        self.go_on(operator, turn, &mut None)?;
        match turn.stop {
            Stop::Victim => Err(Lost::unreadable(
                &operator.terminal,
                "replay could not name a victim that the program takes.",
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn revived(&self, totals: &Totals) -> Seats {
        self.ever_mad
            .iter()
            .filter(|&seat| totals[seat] > 0)
            .collect()
    }
}

fn has_broken(turn: &Rolling) -> bool {
    matches!(turn.stop, Stop::End(Sequel::Breakdown(_)))
}

pub(super) fn held(totals: &Totals) -> ArrayVec<u32, MOST_SEATS> {
    totals.iter().map(|&held| held.max(0) as u32).collect()
}
