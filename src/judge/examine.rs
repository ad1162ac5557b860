//! Puts an exam to a program, and makes findings of what it was seen to do.

use super::findings::{Fault, Findings, Gap, Problem, ProblemKind};
use super::judging::blame::HIDDEN;
use super::judging::weigh::{output_of, weigh};
use super::judging::{Referee, fairest_readings, is_senseless, start};
use super::lines::{self, Judged};
use crate::drive::Player;
use crate::drive::observed::{Demonstration, Exam, Observed, Seen, Start, Turns};
use crate::games::cthulhu::EYE;
use crate::games::cthulhu::rules::EYE_AI;
use crate::games::turn::Case;
use crate::games::{DIE, Pinned, Readings, Rule, SETUP, Tags};

const FACES_IN_DOUBT: &str = "the screen does not show which number is which face, and the rounds would be right \
with the faces in another order. Play the game to decide";

/// Gives the readings that the program was judged by too, and how its games start.
pub fn examine<G: Referee>(
    player: &mut dyn Player<G>,
    exam: &Exam<G>,
    pinned: Pinned,
) -> (Findings, Readings, Vec<Start>) {
    let Observed { mut turns, seen } = player.take(exam);
    let mut readings = fairest_readings(&turns, pinned);
    if exam.skipped != Tags::NONE {
        // The turns that are to be left out may have misled the first choice of readings.
        let either = [readings, Readings::default()];
        turns.leave_out(|case| {
            either
                .iter()
                .any(|&readings| case.hangs_on(exam.skipped, readings))
        });
        readings = fairest_readings(&turns, pinned);
    }
    let by_protocol = matches!(turns, Turns::Answered(..));
    if is_senseless(&turns, readings) {
        let mut findings = senseless(player, &turns, readings, pinned);
        // A program written for other numbers may make no sense of the teacher's.
        if by_protocol {
            add_start::<G>(&mut findings, &seen, exam);
        }
        findings.learned = seen.learned;
        return (findings, readings, seen.starts);
    }
    let mut findings = weigh(player, &turns, readings, pinned);
    findings.problem.clone_from(&seen.problem);
    G::add_findings(&mut findings, &turns, readings, pinned, &mut |index| {
        quote(player, &turns, index)
    });
    add_seen(&mut findings, &seen, exam, by_protocol);
    let mut doubts = seen.doubts.clone();
    if seen.are_faces_assumed && !findings.faults.is_empty() {
        doubts.push((
            G::in_doubt_of_faces(&turns, readings, pinned),
            FACES_IN_DOUBT.to_owned(),
        ));
    }
    withdraw_doubtful(&mut findings, &doubts);
    explain_gaps(&mut findings, &seen, exam);
    findings.forget(|rule| exam.skipped.intersects(rule.tag));
    let judged = Judged {
        turns: &turns,
        starts: &seen.starts,
        readings,
        pinned,
    };
    lines::add(&mut findings, player, &judged);
    (findings, G::settle(&turns, readings, pinned).1, seen.starts)
}

/// A fault that may come of misreading the program is left for a person to decide.
fn withdraw_doubtful(findings: &mut Findings, doubts: &[(Tags, String)]) {
    for (rules, reason) in doubts {
        let doubtful: Vec<Fault> = findings
            .faults
            .extract_if(.., |fault| rules.contains(fault.rule.tag))
            .collect();
        for fault in doubtful {
            findings.leave_unchecked(fault.rule, Gap::CouldNotCheck, reason);
        }
    }
}

fn quote<G: Referee>(player: &mut dyn Player<G>, turns: &Turns<G>, index: usize) -> String {
    match player.demonstrate(turns, index, &|_, _| true) {
        Demonstration::Shown(game) => output_of(&game),
        _ => String::new(),
    }
}

/// A protocol program's answers are its own word. A console program may have been misread.
fn senseless<G: Referee>(
    player: &mut dyn Player<G>,
    turns: &Turns<G>,
    readings: Readings,
    pinned: Pinned,
) -> Findings {
    let (kind, message) = match turns {
        Turns::Answered(..) => (
            ProblemKind::Answers,
            "The program's answers follow no rule of the game: they look random, or do not depend on the dice.",
        ),
        Turns::Played(_) => (
            ProblemKind::CannotRead,
            "replay could not follow the game: the variables that it took for the players' totals do not change as any rule says.",
        ),
    };
    let example = turns
        .iter()
        .find(|(_, case, actual)| !G::allows(case, actual, readings, pinned));
    let output = example
        .map(|(index, ..)| quote(player, turns, index))
        .unwrap_or_default();
    Findings {
        cases: turns.iter().count(),
        ..Problem::new(kind, message, output).into()
    }
}

fn add_seen<G: Referee>(
    findings: &mut Findings,
    seen: &Seen,
    exam: &Exam<G>,
    counts_requests: bool,
) {
    if findings.cases == 0 {
        findings.readings.clear();
    }
    findings.cases += if counts_requests {
        seen.starts.len() + seen.dice.len()
    } else {
        0
    };
    add_start(findings, seen, exam);
    for breach in seen.breaches.iter().cloned() {
        let rule = G::INFO.rule_of(breach.rule);
        findings.record(
            rule,
            Some(Fault {
                case: breach.case,
                expected: breach.expected,
                actual: breach.actual,
                output: breach.output,
                ..Fault::of(rule)
            }),
        );
    }
    for (rule, reason) in &seen.unknown {
        findings.leave_unchecked(G::INFO.rule_of(*rule), Gap::CouldNotCheck, reason);
    }
    findings.remarks.extend(seen.remarks.iter().cloned());
    findings.learned.clone_from(&seen.learned);
    findings.lacks_answers = seen.lacks_answers;
    findings.diagnosis.clone_from(&seen.diagnosis);
    findings.screen_remarks.clone_from(&seen.screen_remarks);
    (findings.game, findings.profile_draft) = (seen.game.clone(), seen.draft.clone());
}

/// Judges `setup` and `die`.
fn add_start<G: Referee>(findings: &mut Findings, seen: &Seen, exam: &Exam<G>) {
    for start in &seen.starts {
        let players = if exam.is_size_fixed {
            exam.tables[0]
        } else {
            start.players
        };
        findings
            .own_numbers
            .extend(start::own_start(exam.house, players, start));
        findings.record(
            G::INFO.rule_of(SETUP),
            start::check_setup(G::ID, exam.house, players, start),
        );
    }
    let has_eye = seen
        .dice
        .iter()
        .any(|die| die.shares[usize::from(EYE)] > 0.0);
    for die in &seen.dice {
        let fault = start::check_die(G::ID, exam.house, die, has_eye);
        let is_first_wrong = start::check_die(G::ID, exam.house, &seen.dice[0], has_eye).is_some();
        let rule = G::INFO.rule_of(if die.is_after_eye && fault.is_some() && !is_first_wrong {
            EYE_AI
        } else {
            DIE
        });
        if fault.is_some() && rule.tag == DIE {
            findings.own_numbers.extend(start::own_die(G::INFO, die));
        }
        let case = if rule.tag == DIE {
            "The chance of each face of the die."
        } else {
            "The chance of each face when a computer player rolls again after an Eye."
        };
        findings.record(
            rule,
            fault.map(|fault| Fault {
                rule,
                case: case.to_owned(),
                ..fault
            }),
        );
    }
}

/// Says why each rule that no turn showed was not shown.
fn explain_gaps<G: Referee>(findings: &mut Findings, seen: &Seen, exam: &Exam<G>) {
    let unmet: Vec<_> = G::INFO
        .played_rules()
        .filter(|rule| !findings.mentions(rule))
        .collect();
    if unmet.is_empty() && seen.stops_after.is_none() {
        return;
    }
    let cases = &exam.cases.listed;
    let possible = cases.iter().map(rules_of).collect::<Tags>() | SETUP;
    let judged = cases
        .iter()
        .filter(|case| !case.hangs_on(exam.skipped, Readings::default()));
    let judged = judged.map(rules_of).collect::<Tags>() | SETUP;
    let within = |turns| {
        cases
            .iter()
            .map(|it| rules_within(it, turns))
            .collect::<Tags>()
    };
    let early = seen.stops_after.map(|turns| within(turns) | SETUP | DIE);
    // No other mistake hides a rule that the program would never have come to.
    let is_beyond = |rule: &Rule| early.is_some_and(|early| !early.contains(rule.tag));
    let hidden = findings
        .unchecked
        .extract_if(.., |left| left.gap == Gap::Hidden && is_beyond(left.rule));
    let hidden: Vec<_> = hidden.map(|left| left.rule).collect();
    for rule in unmet.into_iter().chain(hidden) {
        match &findings.problem {
            _ if !possible.contains(rule.tag) => findings.leave_unchecked(
                rule,
                Gap::DoesNotApply,
                "it cannot come up under these house rules",
            ),
            _ if !judged.contains(rule.tag) => findings.leave_unchecked(
                rule,
                Gap::DoesNotApply,
                "it comes up only together with a skipped rule",
            ),
            _ if early.is_some_and(|early| early.contains(rule.tag)) => findings.leave_unchecked(
                rule,
                Gap::CouldNotCheck,
                "it may come up before the program stops, but replay needs more turns to test it",
            ),
            _ if early.is_some() => findings.leave_unchecked(
                rule,
                Gap::NotReached,
                "the program ends before it comes up",
            ),
            Some(_) if seen.lost_at_end.contains(rule.tag) => findings.leave_unchecked(
                rule,
                Gap::CouldNotCheck,
                "the program breaks down as a game ends, and replay could not tell how far it gets",
            ),
            None if !findings.faults.is_empty() => {
                findings.leave_unchecked(rule, Gap::Hidden, HIDDEN)
            }
            _ => {}
        }
    }
}

fn rules_of<G: Referee>(case: &Case<G>) -> Tags {
    (case.play(Readings::default())).map_or(Tags::NONE, |played| played.tags)
}

/// The rules that a case's dice bring up at the start, and at its own position if that is as near
/// as these turns usually get.
fn rules_within<G: Referee>(case: &Case<G>, turns: usize) -> Tags {
    let start = case.house.starting_tokens;
    let is_near = |held: &u32| held.abs_diff(start) as usize <= 2 * (turns - 1);
    let mut at_start = case.clone();
    at_start.tokens.fill(start);
    let own = rules_of(case).when(case.tokens.iter().all(is_near));
    (rules_of(&at_start) | own).when(case.first < turns)
}
