//! Lists the situations that the totals at the end of a whole turn depend on. This looks only at the
//! engine's turn, and not at what the program did.

use super::shared::AppliedFace;
use super::situations::{
    CASTER_IS_MAD, CASTER_IS_RICHEST, CASTS, COMPUTER_PASSES_OVER_MAD, COMPUTER_PICKS,
    COMPUTER_PICKS_HUMAN, COMPUTER_PICKS_LAST_SEAT, FIRST_SEAT_CASTS, HUMAN_COUNTERS,
    HUMAN_HAS_NO_CHOICE, HUMAN_PICKS, LAST_SEAT_CASTS, MAD_HUMAN_CASTS, MAD_PLAYER_CASTS,
    SECOND_EYE, TIE, TIE_ACROSS_CASTER, TURN_GOES_ON, VICTIM_COUNTERS, VICTIM_WENT_MAD, in_phase,
    takes_last_token,
};
use super::what_if::{TurnSummary, gives_totals};
use crate::games::cthulhu::{Cthulhu, EYE, Effect, HUMAN, INFO, Move, Phase, legal_victims, rules};
use crate::games::turn::{Case, CasterAndVictim, PlayedMove, PlayedTurn, Totals, totals};
use crate::games::{Readings, Seat, Tags};
use crate::judge::checks::{Situations, TurnCheck};

/// Right totals are no evidence for these rules, which have checks of their own.
const CHECKED_ELSEWHERE: Tags = rules::TURN_ORDER
    .or(rules::LAST_SANE_WINS)
    .or(rules::CTHULHU_WINS)
    .or(rules::DIE);

const RULES_THAT_TAKE_TOKENS: [Tags; 5] = [
    rules::YELLOW_SIGN,
    rules::YELLOW_SIGN_COUNTER,
    rules::TENTACLE,
    rules::TENTACLE_COUNTER,
    rules::CTHULHU,
];

/// The check on a turn's totals, with its stage and its result still to be filled in.
pub fn totals_check(
    case: &Case<Cthulhu>,
    played: &PlayedTurn<Cthulhu>,
    readings: Readings,
) -> TurnCheck {
    let rules_at_work: Tags = INFO.rules_in(played.tags).map(|rule| rule.tag).collect();
    let mut builder = TotalsCheckBuilder {
        case,
        played,
        readings,
        summary: TurnSummary::of(played),
        check: TurnCheck {
            evidence_for: rules_at_work.without(CHECKED_ELSEWHERE),
            ..TurnCheck::default()
        },
    };
    builder.add_caster();
    builder.add_victim();
    builder.add_rolls();
    builder.check
}

struct TotalsCheckBuilder<'a> {
    case: &'a Case<Cthulhu>,
    played: &'a PlayedTurn<Cthulhu>,
    readings: Readings,
    summary: TurnSummary,
    check: TurnCheck,
}

impl TotalsCheckBuilder<'_> {
    fn is_caster_human(&self) -> bool {
        self.case.humans.contains(self.case.first)
    }

    /// The Cthulhu face does the same whoever rolls it, and at whom.
    fn has_only_cthulhu_faces(&self) -> bool {
        let mut effects = self.summary.effects.iter();
        effects.all(|&effect| effect == Effect::Cthulhu)
    }

    fn add_caster(&mut self) {
        let tokens = &self.case.tokens;
        let caster = self.case.first;
        let when_mad = MAD_PLAYER_CASTS | MAD_HUMAN_CASTS.when(self.is_caster_human());
        let casts = CASTS | when_mad.when(tokens[caster] == 0);
        self.check.may_depend_on |= casts;
        if !self.has_only_cthulhu_faces() {
            self.check.depends_on |= casts
                | FIRST_SEAT_CASTS.when(caster == 0)
                | LAST_SEAT_CASTS.when(caster == tokens.len() - 1);
        }
    }

    fn add_victim(&mut self) {
        let tokens = &self.case.tokens;
        let caster = self.case.first;
        let victim = self.summary.victim;
        let passed_over: Vec<Seat> = legal_victims(tokens, caster)
            .filter(|&seat| seat != victim)
            .collect();
        let situations = if self.is_caster_human() {
            HUMAN_PICKS
        } else {
            // A mistake in finding the richest opponent may also show where opponents are equal.
            self.check.may_depend_on |= COMPUTER_PICKS
                | self.situations_of_victims_seat()
                | CASTER_IS_RICHEST.when(tokens[caster] == tokens[victim]);
            self.situations_of_computers_choice(&passed_over)
        };
        self.check.may_depend_on |= situations;
        if self.totals_reveal_victim(&passed_over) {
            self.check.depends_on |= situations;
        }
    }

    /// A loop over the seats often misses the first or the last.
    fn situations_of_victims_seat(&self) -> Situations {
        let victim = self.summary.victim;
        COMPUTER_PICKS_HUMAN.when(victim == HUMAN)
            | COMPUTER_PICKS_LAST_SEAT.when(victim == self.case.tokens.len() - 1)
    }

    /// `passed_over` are the other legal victims.
    fn situations_of_computers_choice(&self, passed_over: &[Seat]) -> Situations {
        let tokens = &self.case.tokens;
        let caster = self.case.first;
        let victim = self.summary.victim;
        let is_as_rich = |seat: Seat| tokens[seat] == tokens[victim];

        let has_poorer = passed_over.iter().any(|&seat| !is_as_rich(seat));
        let has_tie = passed_over.iter().any(|&seat| is_as_rich(seat));
        let has_tie_across_caster = passed_over
            .iter()
            .any(|&seat| is_as_rich(seat) && (seat < caster) != (victim < caster));
        let has_mad_opponent = legal_victims(tokens, caster).count() < tokens.len() - 1;

        COMPUTER_PICKS.when(has_poorer)
            | self
                .situations_of_victims_seat()
                .when(has_poorer && !has_tie)
            | CASTER_IS_RICHEST.when(tokens[caster] > tokens[victim])
            | COMPUTER_PASSES_OVER_MAD.when(has_mad_opponent)
            | TIE.when(has_tie)
            | TIE_ACROSS_CASTER.when(has_tie_across_caster)
    }

    /// Whether an attack on any other legal victim would end in other totals.
    fn totals_reveal_victim(&self, passed_over: &[Seat]) -> bool {
        let effects = &self.summary.effects;
        // After the caster's Elder Sign, only these two faces single out the victim's total.
        let counter_changes_victim =
            matches!(effects.get(1), Some(Effect::Tentacle | Effect::ElderSign));
        if self.has_only_cthulhu_faces()
            || (effects[0] == Effect::ElderSign && !counter_changes_victim)
        {
            return false;
        }
        let caster = self.case.first;
        let expected = &self.played.outcome.tokens;
        !passed_over.iter().any(|&victim| {
            let pair = CasterAndVictim { caster, victim };
            gives_totals(self.case, effects, pair, self.readings, expected)
        })
    }

    fn add_rolls(&mut self) {
        let mut phase = Phase::Attack;
        let mut before = totals(&self.case.tokens);
        let mut effect = None;
        let mut eyes = 0;
        for step in &self.played.moves {
            match step.event {
                Move::Attack { .. } => {}
                Move::Counterattack { victim, .. } | Move::NoCounterattack { victim, .. } => {
                    self.add_counterattack(victim, step);
                    phase = Phase::Counter;
                    eyes = 0;
                }
                Move::Roll { face: EYE, .. } if step.tags.contains(rules::EYE_AI) => {
                    eyes += 1;
                    self.check.depends_on |=
                        in_phase(rules::EYE_AI, phase) | SECOND_EYE.when(eyes > 1);
                }
                Move::Roll { player, face } => {
                    effect = Effect::of(face);
                    let is_human = self.case.humans.contains(player);
                    self.check.depends_on |= HUMAN_HAS_NO_CHOICE.when(is_human && face != EYE);
                }
                Move::Choose { effect: chosen, .. } => {
                    effect = Some(chosen);
                    self.check.depends_on |= in_phase(rules::EYE_HUMAN, phase);
                }
                // Every other move is the result of a face.
                _ => {
                    let face = AppliedFace {
                        effect: effect.expect("a face comes before its result"),
                        phase,
                        deciding_rules: step.tags,
                        totals_before: &before,
                        house: self.case.house,
                    };
                    face.add_to(&mut self.check);
                    self.check.depends_on |= last_token_situations(&before, step);
                }
            }
            before.clone_from(&step.tokens);
        }
    }

    /// `step` is the one in which the victim rolls back, or is excused from rolling.
    fn add_counterattack(&mut self, victim: Seat, step: &PlayedMove<Cthulhu>) {
        let caster = self.case.first;
        let after_attack = &step.tokens;
        let is_caster_mad = self.case.tokens[caster] == 0 || after_attack[caster] == 0;
        let madness =
            VICTIM_WENT_MAD.when(after_attack[victim] == 0) | CASTER_IS_MAD.when(is_caster_mad);
        let goes_on = TURN_GOES_ON.when(self.played.tags.contains(rules::END_OF_TURN));
        self.check.may_depend_on |= madness | goes_on;

        if matches!(step.event, Move::NoCounterattack { .. }) {
            self.check.depends_on |= madness;
            return;
        }
        let counters = VICTIM_COUNTERS | HUMAN_COUNTERS.when(self.case.humans.contains(victim));
        self.check.may_depend_on |= counters;
        // A counterattack that changes no total cannot be missed.
        if *after_attack != self.played.outcome.tokens {
            self.check.depends_on |= counters | madness | goes_on;
        }
    }
}

fn last_token_situations(before: &Totals, step: &PlayedMove<Cthulhu>) -> Situations {
    let mut seats = before.iter().zip(&step.tokens);
    if !seats.any(|(&was, &is)| was > 0 && is == 0) {
        return Situations::NONE;
    }
    RULES_THAT_TAKE_TOKENS
        .into_iter()
        .filter(|&rule| step.tags.contains(rule))
        .map(takes_last_token)
        .collect()
}
