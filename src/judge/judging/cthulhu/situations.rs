//! The situations of the rules that a turn of Cthulhu Dice meets.

use super::{HUMAN, gist, variant};
use crate::games::cthulhu::{Cthulhu, EYE, Effect, INFO, Move, legal_victims, rules};
use crate::games::turn::{Case, Played, Step, Totals, totals};
use crate::games::{House, Readings, Seat, Seats, Tags};
use crate::judge::judging::facets::{Facets, Trial};

// The situations of each rule. A face's own are numbered by `Role`.
pub const CASTS: Facets = Facets::of(rules::TURN_ORDER, 0);
pub const CASTS_AFTER_WRAP: Facets = Facets::of(rules::TURN_ORDER, 1);
pub const CASTS_LAST: Facets = Facets::of(rules::TURN_ORDER, 2);
const NAMES_NEXT: Facets = Facets::of(rules::TURN_ORDER, 3);
const NAMES_NEXT_AT_END_OF_TABLE: Facets = Facets::of(rules::TURN_ORDER, 4);
pub const MAD_CASTS: Facets = Facets::of(rules::MAD_ATTACKS, 0);
pub const MAD_HUMAN_CASTS: Facets = Facets::of(rules::MAD_ATTACKS, 1);
const MAD_IS_NEXT: Facets = Facets::of(rules::MAD_ATTACKS, 2);
pub const HUMAN_PICKS: Facets = Facets::of(rules::VICTIM_SANE, 0);
const COMPUTER_PASSES_OVER_MAD: Facets = Facets::of(rules::VICTIM_SANE, 1);
pub const COMPUTER_PICKS: Facets = Facets::of(rules::AI_TARGET, 0);
const COMPUTER_IS_RICHEST: Facets = Facets::of(rules::AI_TARGET, 1);
const COMPUTER_PICKS_HUMAN: Facets = Facets::of(rules::AI_TARGET, 2);
const COMPUTER_PICKS_LAST_SEAT: Facets = Facets::of(rules::AI_TARGET, 3);
pub const TIE: Facets = Facets::of(rules::AI_TIE, 0);
const TIE_ACROSS_CASTER: Facets = Facets::of(rules::AI_TIE, 1);
pub const COUNTERS: Facets = Facets::of(rules::COUNTERATTACK, 0);
pub const VICTIM_WENT_MAD: Facets = Facets::of(rules::COUNTERATTACK, 1);
pub const CASTER_IS_MAD: Facets = Facets::of(rules::COUNTERATTACK, 2);
pub const HUMAN_COUNTERS: Facets = Facets::of(rules::COUNTERATTACK, 3);
const AT_CAP: Facets = Facets::of(rules::ELDER_SIGN_CAP, 0);
const JUST_UNDER_CAP: Facets = Facets::of(rules::ELDER_SIGN_CAP, 1);
const PAST_STARTING_TOTAL: Facets = Facets::of(rules::ELDER_SIGN_CAP, 2);
const SECOND_EYE: Facets = Facets::of(rules::EYE_AI, 3);
pub const PLAYS_ON: Facets = Facets::of(rules::END_OF_TURN, 0);
const JUDGED_AFTER_COUNTER: Facets = Facets::of(rules::END_OF_TURN, 1);
const ONE_LEFT: Facets = Facets::of(rules::LAST_SANE_WINS, 0);
const TWO_LEFT: Facets = Facets::of(rules::LAST_SANE_WINS, 1);
const HUMAN_OUT: Facets = Facets::of(rules::LAST_SANE_WINS, 2);
const MORE_LEFT: Facets = Facets::of(rules::LAST_SANE_WINS, 3);
const NONE_LEFT: Facets = Facets::of(rules::CTHULHU_WINS, 0);

#[derive(Clone, Copy)]
pub enum Role {
    Caster = 1,
    Victim = 2,
}

/// A rule as a whole, and as met in one role.
fn in_role(rule: Tags, role: Role) -> Facets {
    Facets::of(rule, 0) | Facets::of(rule, role as usize)
}

/// The check on a turn's totals.
pub fn moves_trial(case: &Case<Cthulhu>, played: &Played<Cthulhu>, readings: Readings) -> Trial {
    let ending = rules::TURN_ORDER | rules::LAST_SANE_WINS | rules::CTHULHU_WINS | rules::DIE;
    let shows = INFO
        .rules_in(played.tags)
        .map(|rule| rule.tag.when(!ending.contains(rule.tag)))
        .collect();
    let mut trial = Trial {
        shows,
        ..Trial::default()
    };
    add_choice_of_victim(&mut trial, case, played, readings);

    let (mut role, mut before, mut effect, mut eyes) =
        (Role::Caster, totals(&case.tokens), None, 0);
    for step in &played.steps {
        match step.event {
            Move::Attack { .. } => {}
            Move::Counterattack { victim, .. } | Move::NoCounterattack { victim, .. } => {
                add_counterattack(&mut trial, case, played, victim, step);
                (role, eyes) = (Role::Victim, 0);
            }
            Move::Roll { face: EYE, .. } if step.tags.contains(rules::EYE_AI) => {
                eyes += 1;
                trial.turns_on |= in_role(rules::EYE_AI, role) | SECOND_EYE.when(eyes > 1);
            }
            Move::Roll { face, .. } => effect = Effect::of(face),
            Move::Choose { effect: chosen, .. } => {
                effect = Some(chosen);
                trial.turns_on |= in_role(rules::EYE_HUMAN, role);
            }
            _ => add_effect(
                &mut trial,
                effect.expect("a face comes before its effect"),
                role,
                step.tags,
                &before,
                case.house,
            ),
        }
        before.clone_from(&step.tokens);
    }
    trial
}

fn add_choice_of_victim(
    trial: &mut Trial,
    case: &Case<Cthulhu>,
    played: &Played<Cthulhu>,
    readings: Readings,
) {
    let (tokens, caster) = (&case.tokens, case.first);
    let (victim, effects) = gist(played);
    let changes = |other: Seat| {
        variant(case, &effects, caster, other, readings).as_ref() != Some(&played.outcome.tokens)
    };
    let (equals, poorer): (Vec<Seat>, Vec<Seat>) = legal_victims(tokens, caster)
        .filter(|&other| other != victim)
        .partition(|&other| tokens[other] == tokens[victim]);
    let human = case.humans.contains(caster);
    // Against a Cthulhu face, and often an Elder Sign, one victim fares like another.
    let anyone_would_do = effects.iter().all(|&effect| effect == Effect::Cthulhu)
        || effects[0] == Effect::ElderSign
            && effects.get(1) != Some(&Effect::Tentacle)
            && effects.get(1) != Some(&Effect::ElderSign);
    let matters = !anyone_would_do && equals.iter().chain(&poorer).all(|&other| changes(other));

    let mad = MAD_CASTS | MAD_HUMAN_CASTS.when(human);
    trial.touches |= CASTS | mad.when(tokens[caster] == 0);
    if effects.iter().any(|&effect| effect != Effect::Cthulhu) {
        trial.turns_on |= CASTS
            | CASTS_AFTER_WRAP.when(caster == 0)
            | CASTS_LAST.when(caster == tokens.len() - 1)
            | mad.when(tokens[caster] == 0);
    }
    let facets = if human {
        HUMAN_PICKS
    } else {
        let across = equals
            .iter()
            .any(|&other| (other < caster) != (victim < caster));
        let has_choice = !poorer.is_empty();
        trial.touches |= COMPUTER_PICKS
            | COMPUTER_PICKS_HUMAN.when(victim == HUMAN)
            | COMPUTER_PICKS_LAST_SEAT.when(victim == tokens.len() - 1);
        COMPUTER_PICKS.when(has_choice)
            | COMPUTER_IS_RICHEST.when(tokens[caster] > tokens[victim])
            | COMPUTER_PICKS_HUMAN.when(has_choice && equals.is_empty() && victim == HUMAN)
            | COMPUTER_PICKS_LAST_SEAT
                .when(has_choice && equals.is_empty() && victim == tokens.len() - 1)
            | COMPUTER_PASSES_OVER_MAD
                .when(legal_victims(tokens, caster).count() < tokens.len() - 1)
            | TIE.when(!equals.is_empty())
            | TIE_ACROSS_CASTER.when(across)
    };
    // A slip in finding the most also shows among equals.
    trial.touches |= facets | COMPUTER_IS_RICHEST.when(!human && tokens[caster] == tokens[victim]);
    trial.turns_on |= facets.when(matters);
}

fn add_counterattack(
    trial: &mut Trial,
    case: &Case<Cthulhu>,
    played: &Played<Cthulhu>,
    victim: Seat,
    step: &Step<Cthulhu>,
) {
    let happens = matches!(step.event, Move::Counterattack { .. });
    let caster_mad = case.tokens[case.first] == 0 || step.tokens[case.first] == 0;
    let situations =
        VICTIM_WENT_MAD.when(step.tokens[victim] == 0) | CASTER_IS_MAD.when(caster_mad);
    let facets = (COUNTERS | HUMAN_COUNTERS.when(case.humans.contains(victim))).when(happens)
        | PLAYS_ON.when(played.tags.contains(rules::END_OF_TURN))
        | situations;
    trial.touches |= facets;
    trial.turns_on |= if happens {
        facets.when(step.tokens != played.outcome.tokens)
    } else {
        situations
    };
}

/// Where a narrower rule decides what a face does, the check turns on that rule and only touches
/// the face's own.
pub fn add_effect(
    trial: &mut Trial,
    effect: Effect,
    role: Role,
    tags: Tags,
    before: &Totals,
    house: House,
) {
    let own = match (effect, role) {
        (Effect::YellowSign, Role::Caster) => Facets::of(rules::YELLOW_SIGN, 0),
        (Effect::YellowSign, Role::Victim) => Facets::of(rules::YELLOW_SIGN_COUNTER, 0),
        (Effect::Tentacle, Role::Caster) => Facets::of(rules::TENTACLE, 0),
        (Effect::Tentacle, Role::Victim) => Facets::of(rules::TENTACLE_COUNTER, 0),
        (Effect::ElderSign, _) => in_role(rules::ELDER_SIGN, role),
        (Effect::Cthulhu, _) => in_role(rules::CTHULHU, role),
    };
    let narrower = (Facets::of(rules::NOTHING_TO_LOSE, 0)
        | Facets::of(rules::NOTHING_TO_LOSE, 1 + effect as usize))
    .when(tags.contains(rules::NOTHING_TO_LOSE))
        | in_role(rules::TENTACLE_MAD_CASTER, role).when(tags.contains(rules::TENTACLE_MAD_CASTER))
        | in_role(rules::ELDER_SIGN_REVIVES, role).when(tags.contains(rules::ELDER_SIGN_REVIVES));
    if tags.contains(rules::ELDER_SIGN_CAP) {
        trial.turns_on |= AT_CAP;
        return;
    }
    trial.touches |= own;
    trial.turns_on |= if narrower.is_empty() { own } else { narrower };
    if effect == Effect::ElderSign {
        let in_play = before.iter().sum::<i32>() as u32;
        trial.turns_on |= JUST_UNDER_CAP.when(Some(in_play + 1) == house.max_tokens)
            | PAST_STARTING_TOTAL.when(in_play >= house.starting_tokens * before.len() as u32);
    }
}

/// The check on whether the game ends with these totals, and who wins.
pub fn winner_trial(tokens: &Totals, after_attack: Option<&Totals>) -> Trial {
    let sane_seats =
        |tokens: &Totals| -> Seats { (0..tokens.len()).filter(|&seat| tokens[seat] > 0).collect() };
    let sane = sane_seats(tokens).len();
    let state = [NONE_LEFT, ONE_LEFT, TWO_LEFT]
        .get(sane)
        .copied()
        .unwrap_or(MORE_LEFT);
    let is_overturned = after_attack
        .map(sane_seats)
        .is_some_and(|then| then.len() < 2 && then != sane_seats(tokens));
    Trial {
        turns_on: state
            | HUMAN_OUT.when(sane > 1 && tokens[HUMAN] == 0)
            | JUDGED_AFTER_COUNTER.when(is_overturned),
        shows: rules::LAST_SANE_WINS.when(sane == 1) | rules::CTHULHU_WINS.when(sane == 0),
        ..Trial::default()
    }
}

/// The check that this seat casts next.
pub fn next_trial(tokens: &Totals, next: Seat) -> Trial {
    Trial {
        turns_on: NAMES_NEXT
            | NAMES_NEXT_AT_END_OF_TABLE.when(next == 0 || next == tokens.len() - 1)
            | MAD_IS_NEXT.when(tokens[next] == 0),
        shows: rules::TURN_ORDER,
        ..Trial::default()
    }
}
