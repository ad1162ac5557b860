//! Checks a turn that was seen roll by roll. Each check looks at one decision or one face, and starts
//! from the totals that the program really had, so one mistake does not fail the checks after it.
//! Going below zero is one mistake too, so everything after it is judged as if the total were zero.

use super::shared::{AppliedFace, eye_rule_of, next_caster_check, sane_seats, winner_check};
use super::situations::{
    CASTER_IS_MAD, COMPUTER_PICKS, ENDS_WITH_ALL_SANE, HUMAN_PICKS, NOTHING_TO_LOSE,
    REVIVED_AT_TABLE, ROLL_AFFECTS_REVIVED, TIE, TURN_GOES_ON, VICTIM_COUNTERS, VICTIM_WENT_MAD,
    face_after_eye, whole_rule,
};
use crate::games::cthulhu::rules::{self, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, Phase, legal_victims};
use crate::games::turn::{
    Case, CasterAndVictim, Outcome, RollByRoll, RollResult, SeenRoll, Totals, computers_victim,
    not_below_zero, totals,
};
use crate::games::{Readings, Seat, Tags, Winner};
use crate::judge::checks::TurnCheck;

/// The rules that overrule what a face usually does.
const EXCEPTIONS: Tags = rules::NOTHING_TO_LOSE
    .or(rules::TENTACLE_MAD_CASTER)
    .or(rules::ELDER_SIGN_REVIVES)
    .or(rules::ELDER_SIGN_CAP);

/// The stages, in the order in which they are blamed.
#[derive(Clone, Copy)]
enum RollStage {
    Ordinary,
    /// A special case of an ordinary rule, such as a tie or an Elder Sign at the cap.
    Exception,
    AfterEye,
    Winner,
    NextCaster,
}

impl RollStage {
    /// A check of this stage, with everything else still to be filled in.
    fn check(self) -> TurnCheck {
        TurnCheck {
            stage: self as u8,
            is_single_step: true,
            ..TurnCheck::default()
        }
    }
}

pub fn checks(
    case: &Case<Cthulhu>,
    actual: &Outcome,
    roll_by_roll: &RollByRoll,
    readings: Readings,
) -> Vec<TurnCheck> {
    let turn = WatchedTurn::new(case, actual, roll_by_roll, readings);
    let mut checks = Vec::new();
    if !actual.lacks_totals {
        if roll_by_roll.is_victim_shown {
            turn.check_victim(&mut checks);
        }
        let mut before = totals(&case.tokens);
        for (roll, phase) in turn.rolls() {
            checks.push(turn.check_roll(roll, phase, &before));
            before = not_below_zero(&roll.tokens);
        }
        checks.extend(turn.check_below_zero());
    }

    // A turn that crashed or hung shows neither how many rolls it would have had, nor what followed.
    if actual.winner.is_none() {
        return checks;
    }
    if let Some(attack) = roll_by_roll.rolls.first()
        && !actual.lacks_totals
    {
        let counterattack = turn.check_counterattack(attack);
        checks.push(counterattack);
        // A game that ended in the middle of the turn has no proper ending to check.
        if counterattack.failed && sane_seats(&attack.tokens).len() < 2 {
            return checks;
        }
    }
    let winner = turn.check_winner();
    checks.push(winner);
    if !winner.failed {
        checks.extend(turn.check_next_caster());
    }
    checks
}

/// A turn that was seen roll by roll.
pub struct WatchedTurn<'a> {
    case: &'a Case<Cthulhu>,
    actual: &'a Outcome,
    roll_by_roll: &'a RollByRoll,
    readings: Readings,
    /// The caster, and the victim that the program really attacked.
    pub pair: CasterAndVictim,
}

impl<'a> WatchedTurn<'a> {
    pub fn new(
        case: &'a Case<Cthulhu>,
        actual: &'a Outcome,
        roll_by_roll: &'a RollByRoll,
        readings: Readings,
    ) -> Self {
        let pair = CasterAndVictim {
            caster: case.first,
            victim: roll_by_roll.victim,
        };
        Self {
            case,
            actual,
            roll_by_roll,
            readings,
            pair,
        }
    }

    pub fn rolls(&self) -> impl Iterator<Item = (&SeenRoll, Phase)> {
        let phases = [Phase::Attack, Phase::Counter];
        self.roll_by_roll.rolls.iter().zip(phases)
    }

    pub fn has_counterattack(&self) -> bool {
        self.roll_by_roll.rolls.len() > 1
    }

    /// Whether the readings give the victim a roll, after the attack as it really went.
    pub fn is_counterattack_due(&self, attack: &SeenRoll) -> bool {
        let CasterAndVictim { caster, victim } = self.pair;
        let is_caster_spared = match MadCaster::of(self.readings) {
            MadCaster::Countered => false,
            MadCaster::Spared => attack.tokens[caster] <= 0,
            MadCaster::SparedFromStart => self.case.tokens[caster] == 0,
        };
        let is_victim_silent =
            MadVictim::of(self.readings) == MadVictim::Silent && attack.tokens[victim] <= 0;
        !is_caster_spared && !is_victim_silent
    }

    fn was_revived(&self, seat: Seat) -> bool {
        self.roll_by_roll.revived.contains(seat)
    }

    fn check_victim(&self, checks: &mut Vec<TurnCheck>) {
        let CasterAndVictim { caster, victim } = self.pair;
        let tokens = &self.case.tokens;
        let legal = || legal_victims(tokens, caster);
        let is_legal = legal().any(|seat| seat == victim);
        let mad_attack = rules::MAD_ATTACKS.when(tokens[caster] == 0);
        if caster == HUMAN {
            checks.push(TurnCheck {
                depends_on: HUMAN_PICKS,
                evidence_for: rules::VICTIM_SANE | mad_attack,
                failed: !is_legal,
                ..RollStage::Ordinary.check()
            });
            return;
        }

        let due = computers_victim(self.case.house, &self.case.position(), self.readings);
        let most_tokens = tokens[due];
        let picks_a_richest = is_legal && tokens[victim] == most_tokens;
        let has_poorer_opponent = legal().any(|seat| tokens[seat] < most_tokens);
        let revived = REVIVED_AT_TABLE.when(self.was_revived(due));
        checks.push(TurnCheck {
            depends_on: COMPUTER_PICKS | revived,
            evidence_for: rules::AI_TARGET.when(has_poorer_opponent) | mad_attack,
            failed: !picks_a_richest,
            ..RollStage::Ordinary.check()
        });

        let is_tie = legal().filter(|&seat| tokens[seat] == most_tokens).count() > 1;
        if is_tie {
            checks.push(TurnCheck {
                depends_on: (TIE | revived).when(picks_a_richest),
                may_depend_on: COMPUTER_PICKS | revived,
                evidence_for: rules::AI_TIE,
                failed: victim != due,
                ..RollStage::Exception.check()
            });
        }
    }

    fn check_roll(&self, roll: &SeenRoll, phase: Phase, before: &Totals) -> TurnCheck {
        let roller = self.pair.roller(phase);
        let eye_rule = eye_rule_of(roller);
        let effect = match roll.result {
            RollResult::Rolled(effect) if roll.eyes == 0 || roller != HUMAN => effect,
            RollResult::Chosen(effect) if roller == HUMAN => effect,
            // The Eye was dropped, or a human's was rolled again, or a computer's was chosen.
            _ => {
                return TurnCheck {
                    depends_on: whole_rule(eye_rule),
                    evidence_for: eye_rule,
                    failed: true,
                    ..RollStage::Ordinary.check()
                };
            }
        };

        let (expected, rules_at_work) = self.pair.after(self.case.house, before, effect, phase);
        let after = not_below_zero(&roll.tokens);
        // A caster who attacks itself is charged for that choice, and not for the Tentacle as well.
        let takes_own_token =
            self.pair.caster == self.pair.victim && effect == Effect::Tentacle && after == *before;
        let failed = after != expected && !takes_own_token;

        let mut deciding_rules = rules_at_work;
        // If Cthulhu goes wrong only for sane players, the mad ones at the table are not the cause.
        let mad_stay_mad = (0..after.len()).all(|seat| before[seat] > 0 || after[seat] == 0);
        if failed && effect == Effect::Cthulhu && mad_stay_mad {
            deciding_rules = deciding_rules.without(rules::NOTHING_TO_LOSE);
        }
        let stage = if deciding_rules.intersects(EXCEPTIONS) {
            RollStage::Exception
        } else {
            RollStage::Ordinary
        };
        let mut revived = self.roll_by_roll.revived.iter();
        let affects_revived =
            revived.any(|seat| before[seat] > 0 && expected[seat] != before[seat]);
        let mut check = TurnCheck {
            depends_on: ROLL_AFFECTS_REVIVED.when(affects_revived),
            evidence_for: rules_at_work,
            failed,
            ..stage.check()
        };
        let face = AppliedFace {
            effect,
            phase,
            deciding_rules,
            totals_before: before,
            house: self.case.house,
        };
        face.add_to(&mut check);

        // If a face is right by itself and wrong after an Eye, the Eye is at fault.
        if roll.eyes > 0 {
            check.stage = RollStage::AfterEye as u8;
            check.blame_only(face_after_eye(eye_rule));
            check.evidence_for = eye_rule.when(expected != *before);
        }
        check
    }

    /// A failed check if this turn took a total below zero. A total that was already below zero has
    /// been charged in an earlier turn.
    fn check_below_zero(&self) -> Option<TurnCheck> {
        let at_end = &self.actual.tokens;
        let went_below_zero = |seat: Seat| {
            let mut rolls = self.roll_by_roll.rolls.iter();
            let changed_between_rolls = rolls.any(|roll| roll.tokens[seat] != at_end[seat]);
            // The case gives a total below zero as 0, so it cannot tell an old -1 from a new one.
            let is_new = changed_between_rolls || self.case.tokens[seat] > 0 || at_end[seat] == -1;
            at_end[seat] < 0 && is_new
        };
        (0..at_end.len()).any(went_below_zero).then(|| TurnCheck {
            depends_on: NOTHING_TO_LOSE,
            evidence_for: rules::NOTHING_TO_LOSE,
            failed: true,
            ..RollStage::Ordinary.check()
        })
    }

    /// Checks that the victim rolls back exactly when the readings say so.
    fn check_counterattack(&self, attack: &SeenRoll) -> TurnCheck {
        let CasterAndVictim { caster, victim } = self.pair;
        let is_due = self.is_counterattack_due(attack);
        let failed = is_due != self.has_counterattack();

        let is_caster_mad = self.case.tokens[caster] == 0 || attack.tokens[caster] <= 0;
        let mut situations =
            VICTIM_WENT_MAD.when(attack.tokens[victim] <= 0) | CASTER_IS_MAD.when(is_caster_mad);
        if situations.is_empty() {
            situations = VICTIM_COUNTERS;
        }
        let eye = whole_rule(eye_rule_of(caster)).when(attack.eyes > 0);

        let game_looks_over = sane_seats(&attack.tokens).len() < 2;
        // A counterattack that should not have happened is no sign of ending the game too soon.
        if game_looks_over && (is_due || !failed) {
            return TurnCheck {
                depends_on: TURN_GOES_ON,
                may_depend_on: VICTIM_COUNTERS | situations | eye,
                evidence_for: rules::END_OF_TURN,
                failed,
                ..RollStage::Exception.check()
            };
        }
        let stage = if attack.eyes > 0 {
            RollStage::AfterEye
        } else {
            situations |=
                REVIVED_AT_TABLE.when(self.was_revived(caster) || self.was_revived(victim));
            RollStage::Ordinary
        };
        TurnCheck {
            depends_on: situations,
            may_depend_on: VICTIM_COUNTERS | eye,
            evidence_for: rules::COUNTERATTACK.when(is_due),
            failed,
            ..stage.check()
        }
    }

    fn check_winner(&self) -> TurnCheck {
        let tokens = not_below_zero(&self.actual.tokens);
        let sane = sane_seats(&tokens);
        let due = if sane.len() < 2 {
            Winner::Seats(sane)
        } else {
            Winner::None
        };
        let attack = self.roll_by_roll.rolls.first();
        let after_attack = attack.map(|attack| not_below_zero(&attack.tokens));
        let mut check = TurnCheck {
            stage: RollStage::Winner as u8,
            failed: self.actual.winner != Some(due),
            is_single_step: true,
            ..winner_check(&tokens, after_attack.as_ref())
        };
        check.depends_on |= REVIVED_AT_TABLE.when(sane.iter().any(|seat| self.was_revived(seat)));

        // If nobody has ever been mad, no miscount of the sane can be why the game stopped.
        let nobody_was_mad = sane.len() == tokens.len() && self.roll_by_roll.revived.is_empty();
        if check.failed && nobody_was_mad {
            check.depends_on = ENDS_WITH_ALL_SANE;
            check.stage = RollStage::Exception as u8;
        }
        check.may_depend_on |= ENDS_WITH_ALL_SANE.when(check.failed && due == Winner::None);
        check
    }

    fn check_next_caster(&self) -> Option<TurnCheck> {
        let next = self.actual.next?;
        let tokens = not_below_zero(&self.actual.tokens);
        let due = (self.pair.caster + 1) % tokens.len();
        let mut check = TurnCheck {
            stage: RollStage::NextCaster as u8,
            failed: next != due,
            is_single_step: true,
            ..next_caster_check(&tokens, due)
        };
        check.depends_on |= REVIVED_AT_TABLE.when(self.was_revived(due) && tokens[due] > 0);
        Some(check)
    }
}
