//! Says what a program did in place of what a rule of Cthulhu Dice asks, where the totals do not.

use super::roll_by_roll::WatchedTurn;
use super::shared::{eye_rule_of, sane_seats};
use super::what_if::{TurnSummary, gives_totals, rolls_an_eye};
use crate::base::text::join;
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, legal_victims, rules};
use crate::games::turn::{Case, CasterAndVictim, Outcome, RollResult, SeenRoll, totals};
use crate::games::{Names, Readings, Seat, Tags, Winner};
use crate::judge::checks::DescribesMistakes;

const VICTIM_RULES: Tags = rules::AI_TARGET.or(rules::AI_TIE).or(rules::VICTIM_SANE);
const COUNTERATTACK_RULES: Tags = rules::COUNTERATTACK.or(rules::END_OF_TURN);

impl DescribesMistakes for Cthulhu {
    fn describe_mistake(
        case: &Case<Self>,
        actual: &Outcome,
        readings: Readings,
        rule: Tags,
        names: &Names,
    ) -> Option<String> {
        let Some(roll_by_roll) = &actual.roll_by_roll else {
            if !VICTIM_RULES.contains(rule) {
                return None;
            }
            let victim = victim_that_fits_totals(case, actual, readings)?;
            return Some(format!("it seems to have attacked {}", &names[victim]));
        };
        let turn = WatchedTurn::new(case, actual, roll_by_roll, readings);
        let CasterAndVictim { caster, victim } = turn.pair;
        if VICTIM_RULES.contains(rule) {
            Some(format!("{} attacked {}", &names[caster], &names[victim]))
        } else if COUNTERATTACK_RULES.contains(rule) {
            wrong_counterattack(&turn, roll_by_roll.rolls.first()?, &names[victim])
        } else if rule == rules::LAST_SANE_WINS {
            let sane = sane_seats(&actual.tokens).len();
            let has_ended = matches!(actual.winner, Some(Winner::Seats(_)));
            (has_ended && sane > 1)
                .then(|| format!("the game must go on, since {sane} players are still sane"))
        } else {
            let eye = wrong_eye(&turn, rule).map(str::to_owned);
            eye.or_else(|| wrong_attack_that_was_undone(&turn, case, actual, readings))
        }
    }
}

/// The one wrong victim who would explain the program's totals, if there is exactly one.
fn victim_that_fits_totals(
    case: &Case<Cthulhu>,
    actual: &Outcome,
    readings: Readings,
) -> Option<Seat> {
    let played = case.play(readings)?;
    // What an Eye turns into depends on who the victim is.
    if rolls_an_eye(case, &played) {
        return None;
    }
    // Another victim may roll back where the right victim does not, so the spare dice count too.
    let effects: Vec<Effect> = case.dice.iter().copied().map_while(Effect::of).collect();
    let caster = case.first;
    let fits = |&victim: &Seat| {
        let pair = CasterAndVictim { caster, victim };
        gives_totals(case, &effects, pair, readings, &actual.tokens)
    };
    let fitting: Vec<Seat> = legal_victims(&case.tokens, caster).filter(fits).collect();
    match fitting[..] {
        [victim] if victim != TurnSummary::of(&played).victim => Some(victim),
        _ => None,
    }
}

fn wrong_counterattack(turn: &WatchedTurn, attack: &SeenRoll, victim: &str) -> Option<String> {
    let is_due = turn.is_counterattack_due(attack);
    if is_due == turn.has_counterattack() {
        None
    } else if is_due {
        Some(format!("{victim} did not roll back"))
    } else {
        Some(format!(
            "{victim} rolled back, though at other such moments the program has no counterattack"
        ))
    }
}

fn wrong_eye(turn: &WatchedTurn, rule: Tags) -> Option<&'static str> {
    turn.rolls().find_map(|(roll, phase)| {
        let roller = turn.pair.roller(phase);
        if roll.eyes == 0 || rule != eye_rule_of(roller) {
            return None;
        }
        match roll.result {
            RollResult::Chosen(_) if roller == HUMAN => None,
            _ if roller == HUMAN => Some("the human was not asked what the Eye should be"),
            RollResult::Rolled(_) => None,
            RollResult::Dropped => Some("the last Eye was not rolled again"),
            RollResult::Chosen(_) => Some("the human was asked to choose for a computer player"),
        }
    })
}

/// A wrong attack and a wrong counterattack can cancel out, and then the end of the turn looks right.
fn wrong_attack_that_was_undone(
    turn: &WatchedTurn,
    case: &Case<Cthulhu>,
    actual: &Outcome,
    readings: Readings,
) -> Option<String> {
    if actual.tokens != case.outcome(readings)?.tokens {
        return None;
    }
    let (attack, phase) = turn.rolls().next()?;
    let before = totals(&case.tokens);
    let (expected, _) = turn
        .pair
        .after(case.house, &before, attack.result.effect()?, phase);
    (attack.tokens != expected).then(|| {
        format!(
            "after the attack the tokens were {}, and should have been {}",
            join(&attack.tokens, " "),
            join(&expected, " ")
        )
    })
}
