//! The checks on a turn that was seen roll by roll. Each looks at one decision or one face, from the
//! totals that the program really had, so that one mistake does not spoil the checks on the rest.

use super::situations::{
    CASTER_IS_MAD, COMPUTER_PICKS, COUNTERS, HUMAN_PICKS, PLAYS_ON, Role, TIE, VICTIM_WENT_MAD,
    add_effect, next_trial, winner_trial,
};
use crate::games::cthulhu::casting::{Casting, Pair, RollResult, SeenRoll, computers_victim};
use crate::games::cthulhu::rules::{self, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, Phase, legal_victims};
use crate::games::turn::{Case, Outcome, Totals, totals};
use crate::games::{Names, Readings, Seat, Seats, Tags, Winner};
use crate::judge::judging::facets::{Facets, Trial};

/// A player who was mad is sane again, and may still be taken for mad.
const REVIVED_IN_ROLL: Facets = Facets::of(rules::ELDER_SIGN_REVIVES, 3);
const REVIVED_AT_TABLE: Facets = Facets::of(rules::ELDER_SIGN_REVIVES, 4);
const BELOW_ZERO: Facets = Facets::of(rules::NOTHING_TO_LOSE, 0);
const ENDS_WITH_ALL_SANE: Facets = Facets::of(rules::TURN_ORDER, 0);

/// In the order in which they are blamed.
#[derive(Clone, Copy)]
enum Stage {
    Plain,
    /// A case of a plain rule that another rule decides, or a face that came of an Eye.
    Narrow,
    AfterEye,
    Winner,
    Next,
}

struct Checks<'a> {
    case: &'a Case<Cthulhu>,
    actual: &'a Outcome,
    casting: &'a Casting,
    readings: Readings,
    pair: Pair,
    trials: Vec<Trial>,
}

fn sane(tokens: &Totals) -> Seats {
    (0..tokens.len()).filter(|&seat| tokens[seat] > 0).collect()
}

fn floored(tokens: &Totals) -> Totals {
    tokens.iter().map(|&held| held.max(0)).collect()
}

pub fn trials(
    case: &Case<Cthulhu>,
    actual: &Outcome,
    casting: &Casting,
    readings: Readings,
) -> Vec<Trial> {
    let mut checks = Checks::new(case, actual, casting, readings);
    if !actual.lacks_totals {
        checks.victim();
        let mut before = totals(&case.tokens);
        for (roll, phase) in casting.rolls.iter().zip([Phase::Attack, Phase::Counter]) {
            checks.roll(roll, phase, &before);
            before = floored(&roll.tokens);
        }
        checks.below_zero();
    }
    // A turn that broke down shows neither how many rolls it would have had, nor what was to follow.
    if actual.winner.is_some() && checks.counterattack() {
        checks.ending();
    }
    checks.trials
}

impl<'a> Checks<'a> {
    fn new(
        case: &'a Case<Cthulhu>,
        actual: &'a Outcome,
        casting: &'a Casting,
        readings: Readings,
    ) -> Self {
        let pair = Pair {
            caster: case.first,
            victim: casting.victim,
        };
        Self {
            case,
            actual,
            casting,
            readings,
            pair,
            trials: Vec::new(),
        }
    }

    fn push(&mut self, stage: Stage, turns_on: Facets, shows: Tags, failed: bool) -> &mut Trial {
        self.trials.push_mut(Trial {
            stage: stage as u8,
            turns_on,
            touches: Facets::NONE,
            shows,
            failed,
            is_exact: true,
        })
    }

    fn victim(&mut self) {
        let Pair { caster, victim } = self.pair;
        let tokens = &self.case.tokens;
        let legal = legal_victims(tokens, caster);
        let is_legal = legal.clone().any(|seat| seat == victim);
        let mad_attack = rules::MAD_ATTACKS.when(tokens[caster] == 0);
        if !self.casting.is_victim_shown {
            return;
        } else if caster == HUMAN {
            self.push(
                Stage::Plain,
                HUMAN_PICKS,
                rules::VICTIM_SANE | mad_attack,
                !is_legal,
            );
            return;
        }
        let due = computers_victim(self.case.house, &self.case.position(), self.readings);
        let is_richest = is_legal && tokens[victim] == tokens[due];
        let revived = REVIVED_AT_TABLE.when(self.casting.revived.contains(due));
        let has_choice = legal.clone().any(|seat| tokens[seat] < tokens[due]);
        self.push(
            Stage::Plain,
            COMPUTER_PICKS | revived,
            rules::AI_TARGET.when(has_choice) | mad_attack,
            !is_richest,
        );
        if legal.filter(|&seat| tokens[seat] == tokens[due]).count() > 1 {
            self.push(
                Stage::Narrow,
                (TIE | revived).when(is_richest),
                rules::AI_TIE,
                victim != due,
            )
            .touches = COMPUTER_PICKS | revived;
        }
    }

    fn roll(&mut self, roll: &SeenRoll, phase: Phase, before: &Totals) {
        let is_human = self.pair.roller(phase) == HUMAN;
        let eye_rule = if is_human {
            rules::EYE_HUMAN
        } else {
            rules::EYE_AI
        };
        let is_lawful = match roll.result {
            RollResult::Rolled(_) => roll.eyes == 0 || !is_human,
            RollResult::Chosen(_) => is_human,
            RollResult::Dropped => false,
        };
        let Some(effect) = roll.result.effect().filter(|_| is_lawful) else {
            self.push(Stage::Plain, Facets::of(eye_rule, 0), eye_rule, true);
            return;
        };
        let (expected, tags) = self.pair.after(self.case.house, before, effect, phase);
        let after = floored(&roll.tokens);
        let is_own_token =
            self.pair.caster == self.pair.victim && effect == Effect::Tentacle && after == *before;
        let mut trial = Trial {
            failed: after != expected && !is_own_token,
            shows: tags,
            is_exact: true,
            ..Trial::default()
        };
        // Where Cthulhu misses a sane player, the mad ones at the table are beside the point.
        let wrongs_only_sane = (0..after.len()).all(|seat| before[seat] > 0 || after[seat] == 0);
        let decided_by = tags.without(
            rules::NOTHING_TO_LOSE
                .when(effect == Effect::Cthulhu && wrongs_only_sane && trial.failed),
        );
        let role = if phase == Phase::Attack {
            Role::Caster
        } else {
            Role::Victim
        };
        add_effect(
            &mut trial,
            effect,
            role,
            decided_by,
            before,
            self.case.house,
        );
        let narrow = rules::NOTHING_TO_LOSE
            | rules::TENTACLE_MAD_CASTER
            | rules::ELDER_SIGN_REVIVES
            | rules::ELDER_SIGN_CAP;
        let moves_revived = self
            .casting
            .revived
            .iter()
            .any(|seat| before[seat] > 0 && expected[seat] != before[seat]);
        trial.turns_on |= REVIVED_IN_ROLL.when(moves_revived);
        trial.stage = if decided_by.intersects(narrow) {
            Stage::Narrow
        } else {
            Stage::Plain
        } as u8;
        if roll.eyes > 0 {
            trial = Trial {
                stage: Stage::AfterEye as u8,
                touches: trial.turns_on | trial.touches,
                turns_on: Facets::of(eye_rule, 1),
                shows: eye_rule.when(expected != *before),
                ..trial
            };
        }
        self.trials.push(trial);
    }

    fn below_zero(&mut self) {
        // A total that was below zero before the turn has been charged already.
        let was_touched = |seat: Seat| {
            self.casting
                .rolls
                .iter()
                .any(|roll| roll.tokens[seat] != self.actual.tokens[seat])
                || self.case.tokens[seat] > 0
        };
        let below = (0..self.actual.tokens.len()).filter(|&seat| self.actual.tokens[seat] < 0);
        let count = below
            .filter(|&seat| was_touched(seat) || self.actual.tokens[seat] == -1)
            .count();
        if count > 0 {
            self.push(Stage::Plain, BELOW_ZERO, rules::NOTHING_TO_LOSE, true);
        }
    }

    /// Whether the readings give the victim a roll, after the attack as it really went.
    fn is_counter_due(&self, after_attack: &Totals) -> bool {
        let is_spared = match MadCaster::of(self.readings) {
            MadCaster::Countered => false,
            MadCaster::Spared => after_attack[self.pair.caster] <= 0,
            MadCaster::SparedFromStart => self.case.tokens[self.pair.caster] == 0,
        };
        let is_silent = MadVictim::of(self.readings) == MadVictim::Silent
            && after_attack[self.pair.victim] <= 0;
        !is_spared && !is_silent
    }

    /// Says whether the turn ran to its end.
    fn counterattack(&mut self) -> bool {
        let Some(attack) = self
            .casting
            .rolls
            .first()
            .filter(|_| !self.actual.lacks_totals)
        else {
            return true;
        };
        let Pair { caster, victim } = self.pair;
        let is_due = self.is_counter_due(&attack.tokens);
        let has_happened = self.casting.rolls.len() > 1;
        let is_caster_mad = self.case.tokens[caster] == 0 || attack.tokens[caster] <= 0;
        let madness =
            VICTIM_WENT_MAD.when(attack.tokens[victim] <= 0) | CASTER_IS_MAD.when(is_caster_mad);
        let revived = REVIVED_AT_TABLE.when(
            [caster, victim]
                .iter()
                .any(|&seat| self.casting.revived.contains(seat)),
        );
        let situation = if madness.is_empty() {
            COUNTERS
        } else {
            madness
        };
        let failed = is_due != has_happened;
        let after_eye = Facets::of(
            if caster == HUMAN {
                rules::EYE_HUMAN
            } else {
                rules::EYE_AI
            },
            0,
        )
        .when(attack.eyes > 0);
        if sane(&attack.tokens).len() < 2 && (is_due || !failed) {
            self.push(Stage::Narrow, PLAYS_ON, rules::END_OF_TURN, failed)
                .touches = COUNTERS | situation | after_eye;
        } else if attack.eyes > 0 {
            self.push(
                Stage::AfterEye,
                situation,
                rules::COUNTERATTACK.when(is_due),
                failed,
            )
            .touches = COUNTERS | after_eye;
        } else {
            self.push(
                Stage::Plain,
                situation | revived,
                rules::COUNTERATTACK.when(is_due),
                failed,
            )
            .touches = COUNTERS;
        }
        !failed || sane(&attack.tokens).len() >= 2
    }

    fn ending(&mut self) {
        let tokens = floored(&self.actual.tokens);
        let sane = sane(&tokens);
        let due = if sane.len() < 2 {
            Winner::Seats(sane)
        } else {
            Winner::None
        };
        let after_attack = self
            .casting
            .rolls
            .first()
            .map(|attack| floored(&attack.tokens));
        let mut trial = Trial {
            stage: Stage::Winner as u8,
            failed: self.actual.winner != Some(due),
            is_exact: true,
            ..winner_trial(&tokens, after_attack.as_ref())
        };
        trial.turns_on |=
            REVIVED_AT_TABLE.when(self.casting.revived.iter().any(|seat| sane.contains(seat)));
        if trial.failed && sane.len() == tokens.len() && self.casting.revived.is_empty() {
            trial.turns_on = ENDS_WITH_ALL_SANE;
            trial.stage = Stage::Narrow as u8;
        }
        trial.touches |= ENDS_WITH_ALL_SANE.when(trial.failed && due == Winner::None);
        self.trials.push(trial);
        if let Some(next) = self.actual.next.filter(|_| !trial.failed) {
            let due = (self.pair.caster + 1) % tokens.len();
            let mut trial = Trial {
                stage: Stage::Next as u8,
                failed: next != due,
                is_exact: true,
                ..next_trial(&tokens, due)
            };
            trial.turns_on |=
                REVIVED_AT_TABLE.when(self.casting.revived.contains(due) && tokens[due] > 0);
            self.trials.push(trial);
        }
    }
}

/// What the program did in place of what this rule asks, where the totals alone do not say.
pub fn instead(
    case: &Case<Cthulhu>,
    actual: &Outcome,
    casting: &Casting,
    readings: Readings,
    rule: Tags,
    names: &Names,
) -> Option<String> {
    let checks = Checks::new(case, actual, casting, readings);
    let Pair { caster, victim } = checks.pair;
    if (rules::AI_TARGET | rules::AI_TIE | rules::VICTIM_SANE).contains(rule) {
        return Some(format!("{} attacked {}", &names[caster], &names[victim]));
    } else if (rules::COUNTERATTACK | rules::END_OF_TURN).contains(rule) {
        let is_due = checks.is_counter_due(&casting.rolls.first()?.tokens);
        return match (is_due, casting.rolls.len() > 1) {
            (true, false) => Some(format!("{} did not roll back", &names[victim])),
            (false, true) => Some(format!(
                "{} rolled back, though at other such moments the program has no counterattack",
                &names[victim]
            )),
            _ => None,
        };
    }
    let of_eye = |(roll, phase): (&SeenRoll, Phase)| {
        let is_human = checks.pair.roller(phase) == HUMAN;
        (roll.eyes > 0
            && rule
                == if is_human {
                    rules::EYE_HUMAN
                } else {
                    rules::EYE_AI
                })
        .then_some(())?;
        match (roll.result, is_human) {
            (RollResult::Dropped, true) | (RollResult::Rolled(_), true) => {
                Some("the human was not asked what the Eye should be")
            }
            (RollResult::Dropped, false) => Some("the last Eye was not rolled again"),
            (RollResult::Chosen(_), false) => {
                Some("the human was asked to choose for a computer player")
            }
            _ => None,
        }
    };
    casting
        .rolls
        .iter()
        .zip([Phase::Attack, Phase::Counter])
        .find_map(of_eye)
        .map(str::to_owned)
}
