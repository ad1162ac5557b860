//! Blames rules for the turns that went wrong, and has the program show each fault again.

use super::blame::{Blame, Blamed, HIDDEN, Tally};
use super::facets::{Facets, Trial};
use super::{Referee, best_readings};
use crate::base::text::{capitalised, join};
use crate::drive::Player;
use crate::drive::console::quote;
use crate::drive::observed::{Demonstration, Playthrough, Turns};
use crate::games::turn::{Case, Outcome, totals};
use crate::games::{Game, Pinned, Readings, Tags};
use crate::judge::findings::{Fault, Findings, Gap};
use crate::scenario::of_turns;

/// How many of a fault's turns are tried, before it is taken to be beyond real play.
const MOST_EXAMPLES: usize = 6;
const NOT_REPEATED: &str =
    "it looked wrong in a test, but replay could not make that happen in a real game";
const CONTRADICTED: &str = "it looked wrong by the program's variables, but the screen shows other totals. \
Play the game to decide, or name the right variables in a profile, under `variables`";
const PINNED_REMARK: &str = "The program follows a reading that the homework allows, but not the one that this class must follow.";

struct Scales<'a, 'e, G: Referee> {
    turns: &'a Turns<'e, G>,
    checks: &'a dyn Fn(&Case<G>, &Outcome) -> Vec<Trial>,
    blame: &'a Blame,
    readings: Readings,
    pinned: Pinned,
}

/// Judges the turns under the given readings. Rules that no turn put to the program are left out.
pub fn weigh<G: Referee>(
    player: &mut dyn Player<G>,
    turns: &Turns<G>,
    readings: Readings,
    pinned: Pinned,
) -> Findings {
    let checks = G::checks(turns, readings, pinned);
    let (mut tally, mut cases) = (Tally::default(), 0);
    for (_, case, actual) in turns.iter() {
        cases += 1;
        tally.add_turn(checks(&case, actual));
    }
    let blame = tally.blame(G::related, G::twin);
    let (settled, readings) = G::settle(turns, readings, pinned);
    let mut findings = Findings {
        readings: settled,
        cases,
        ..tally.conclude(G::INFO, &blame)
    };
    let scales = Scales {
        turns,
        checks: &checks,
        blame: &blame,
        readings,
        pinned,
    };
    let mut unshown = Vec::new();
    for blamed in &blame.broken {
        match scales.demonstrate(player, blamed) {
            Demonstration::Shown(game) => findings.faults.push(scales.fault(blamed, &game)),
            other => unshown.push((blamed.rule_in(G::INFO), other)),
        }
    }
    for (rule, demonstration) in unshown {
        let (gap, reason) = match demonstration {
            Demonstration::Unreachable if !findings.faults.is_empty() => (Gap::Hidden, HIDDEN),
            Demonstration::Contradicted => (Gap::CouldNotCheck, CONTRADICTED),
            _ => (Gap::CouldNotCheck, NOT_REPEATED),
        };
        findings.leave_unchecked(rule, gap, reason);
    }
    if !findings.faults.is_empty()
        && pinned != Pinned::default()
        && best_readings(turns, Pinned::default()).1 == 0
    {
        findings.remarks.push(PINNED_REMARK.to_owned());
    }
    findings
}

impl<G: Referee> Scales<'_, '_, G> {
    fn demonstrate(&self, player: &mut dyn Player<G>, blamed: &Blamed) -> Demonstration<G> {
        let failing = self
            .turns
            .iter()
            .filter(|(_, case, actual)| !G::allows(case, actual, self.readings, self.pinned));
        let ranked = failing.filter_map(|(index, case, actual)| {
            let [is_mixed, is_aside] = (self.checks)(&case, actual)
                .iter()
                .filter_map(|trial| self.blame.as_example(blamed, trial))
                .min()?;
            // The mistake itself may keep real play from a written position, as too low a cap does.
            let depth = self.turns.depth(index);
            let size = size(&case, self.readings);
            Some(((is_mixed, depth.is_none(), is_aside, depth, size), index))
        });
        let mut examples: Vec<_> = ranked.collect();
        examples.sort_unstable();
        let own = Facets::all_of(blamed.rule);
        let is_wrong = |case: &Case<G>, actual: &Outcome| {
            (self.checks)(case, actual)
                .iter()
                .any(|trial| trial.failed && trial.turns_on.intersects(own))
        };
        let mut best = Demonstration::Unreachable;
        for (_, index) in examples.into_iter().take(MOST_EXAMPLES) {
            match player.demonstrate(self.turns, index, &is_wrong) {
                shown @ Demonstration::Shown(_) => return shown,
                Demonstration::Unreachable => {}
                other => best = other,
            }
        }
        best
    }

    fn fault(&self, blamed: &Blamed, game: &Playthrough<G>) -> Fault {
        let (rule, readings) = (blamed.rule_in(G::INFO), self.readings);
        let (case, actual, printed) = &game.turns[game.turns.len() - 1];
        let names = game.names_at(case);
        let describe =
            |outcome: Outcome| G::judged_part(outcome, self.pinned).describe::<G>(&names);
        let guess =
            G::guess(case, actual, readings, rule.tag, &names).map(|words| format!(" ({words})"));
        let place = match game.turns.len() {
            _ if game.is_written => format!(
                "The {}s were set by replay, since play does not lead here. ",
                G::INFO.token
            ),
            1 if game.opening.is_empty() => String::new(),
            count => format!("{} {count} of the game below. ", capitalised(G::INFO.turn)),
        };
        // The whole game, unless another mistake or a choice of its own has taken it off the rules' course.
        let follows = |pair: &[(Case<G>, Outcome, String)]| {
            pair[0].0.outcome(readings).is_some_and(|end| {
                end.tokens == totals(&pair[1].0.tokens) && end.next == Some(pair[1].0.first)
            })
        };
        let first = if game.turns.windows(2).all(follows) {
            0
        } else {
            game.turns.len() - 1
        };
        let cases: Vec<Case<G>> = game.turns[first..]
            .iter()
            .map(|turn| turn.0.clone())
            .collect();
        let mut scenario = of_turns(G::ID, &cases, readings, rule.tag);
        if let Some(scenario) = &mut scenario {
            scenario.about = Some(rule.text_in(G::INFO, &scenario.setup));
        }
        Fault {
            case: place + &case.story(readings, &names),
            expected: case.outcome(readings).map(describe).unwrap_or_default(),
            actual: describe(actual.clone()) + &guess.unwrap_or_default(),
            failed: blamed.failed,
            tried: blamed.tried,
            scenario,
            output: output_of(game),
            deciding_lines: printed.trim().lines().count(),
            ..Fault::of(rule)
        }
    }
}

/// The last of what a program printed in a game. A protocol's exchange is quoted whole.
pub fn output_of<G: Game>(game: &Playthrough<G>) -> String {
    let text = game.opening.clone() + &join(game.turns.iter().map(|turn| &turn.2), "");
    if text.contains("RESULT id=") {
        text
    } else {
        quote(&text)
    }
}

/// Orders examples: few players, few dice, few rules at work, and near the usual start.
fn size<G: Game>(case: &Case<G>, readings: Readings) -> (usize, usize, usize, u32, usize) {
    let (dice, tags) = case
        .play(readings)
        .map_or((0, Tags::NONE), |played| (played.dice_used, played.tags));
    let distance = case
        .tokens
        .iter()
        .map(|held| held.abs_diff(case.house.starting_tokens))
        .sum();
    (
        case.tokens.len(),
        dice,
        G::INFO.rules_in(tags).count()
            + G::INFO
                .readings
                .iter()
                .filter(|it| tags.contains(it.tag))
                .count(),
        distance,
        case.first,
    )
}
