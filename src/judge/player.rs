//! Has a [`ProgramPlayer`] take the exam, and makes findings of what it did. No step here starts a process,
//! except through the player.

use super::checks::JudgedTurns;
use super::faults::{find_faults, quote_turn};
use super::findings::{Fault, Findings, Gap, Problem, ProblemKind};
use super::game::JudgedGame;
use super::readings::fairest_readings;
use super::{lines, setup_and_die, unchecked};
use crate::drive::ProgramPlayer;
use crate::drive::exam::Exam;
use crate::drive::observation::{Observation, ProgramNotes, StartingTotals};
use crate::drive::turns::ObservedTurns;
use crate::games::turn::totals;
use crate::games::{GameInfo, PinnedReadings, Readings, Tags};

/// How many turns are looked at to tell whether a program plays the game at all.
const RESEMBLANCE_SAMPLE: usize = 2000;
/// Fewer turns than this could all be wrong through one ordinary mistake.
const FEWEST_TURNS_TO_DISMISS: usize = 20;
/// A program is taken to play the game if one turn in this many resembles the engine's. The bar is
/// low because a single mistake can make nearly every turn wrong.
const ONE_RESEMBLING_TURN_IN: usize = 25;

pub struct Judgement {
    pub findings: Findings,
    /// The readings that the program was judged by.
    pub readings: Readings,
    /// How its games start, at each size of table.
    pub starts: Vec<StartingTotals>,
}

pub fn judge_player<G: JudgedGame>(
    player: &mut dyn ProgramPlayer<G>,
    exam: &Exam<G>,
    pinned: PinnedReadings,
) -> Judgement {
    let Observation { mut turns, notes } = player.take_exam(exam);
    leave_out_skipped_rules(&mut turns, exam.skipped, pinned);
    let judged = JudgedTurns {
        turns: &turns,
        readings: fairest_readings(&turns, pinned),
        pinned,
    };
    if !resembles_the_game(judged) {
        return Judgement {
            findings: findings_of_unrelated_play(player, judged, &notes, exam),
            readings: judged.readings,
            starts: notes.starts,
        };
    }

    let settled = G::settle_readings(judged);
    let mut findings = find_faults(player, judged, settled.values);
    // Without a turn to judge, nothing shows which readings the program follows.
    if findings.cases > 0 {
        findings.readings = settled.reported;
    }
    findings.problem.clone_from(&notes.problem);
    G::check_whole_exam(&mut findings, judged, &mut |index| {
        quote_turn(player, &turns, index)
    });
    if judged.is_by_protocol() {
        // The protocol asks for each start and for the die in requests of their own.
        findings.cases += notes.starts.len() + notes.dice.len();
    }
    setup_and_die::check(&mut findings, &notes, exam);
    add_seen_outside_turns(&mut findings, &notes, G::INFO);
    unchecked::withdraw_doubtful_faults(&mut findings, &notes, judged);
    unchecked::explain_unseen_rules(&mut findings, &notes, exam);
    findings.forget(|rule| exam.skipped.intersects(rule.tag));
    lines::add_traced_lines(&mut findings, player, judged, &notes.starts);
    Judgement {
        findings,
        readings: settled.values,
        starts: notes.starts,
    }
}

/// Drops the turns that a skipped rule decides.
fn leave_out_skipped_rules<G: JudgedGame>(
    turns: &mut ObservedTurns<G>,
    skipped: Tags,
    pinned: PinnedReadings,
) {
    if skipped == Tags::NONE {
        return;
    }
    // Which rules decide a turn depends on the readings. The turns that are about to be dropped may
    // mislead the choice of readings, so the default readings are tried too.
    let likely = fairest_readings(turns, pinned);
    turns.leave_out(|case| {
        case.depends_on(skipped, likely) || case.depends_on(skipped, Readings::default())
    });
}

/// False if the outcomes have so little to do with the game that naming a rule would mislead.
fn resembles_the_game<G: JudgedGame>(judged: JudgedTurns<G>) -> bool {
    let mut turns_that_move_tokens = 0;
    let mut resembling = 0;
    for (_, case, actual) in judged.turns.iter().take(RESEMBLANCE_SAMPLE) {
        if let Some(expected) = case.outcome(judged.readings)
            && expected.tokens != totals(&case.tokens)
        {
            turns_that_move_tokens += 1;
            resembling += usize::from(G::resembles(&case, &expected, actual));
        }
    }
    turns_that_move_tokens < FEWEST_TURNS_TO_DISMISS
        || resembling * ONE_RESEMBLING_TURN_IN >= turns_that_move_tokens
}

/// The findings for a program whose turns do not resemble the game. A protocol program is held to
/// its answers, but a console program may have been misread.
fn findings_of_unrelated_play<G: JudgedGame>(
    player: &mut dyn ProgramPlayer<G>,
    judged: JudgedTurns<G>,
    notes: &ProgramNotes,
    exam: &Exam<G>,
) -> Findings {
    let mut turns = judged.turns.iter();
    let example = match turns.find(|(_, case, actual)| !judged.allows(case, actual)) {
        Some((index, ..)) => quote_turn(player, judged.turns, index),
        None => String::new(),
    };
    let problem = if judged.is_by_protocol() {
        let message = "The program's answers follow no rule of the game: they look random, or do \
                       not depend on the dice.";
        Problem::new(ProblemKind::Answers, message, example)
    } else {
        let message = "replay could not follow the game: the variables that it took for the \
                       players' totals do not change as any rule says.";
        Problem::new(ProblemKind::CannotRead, message, example)
    };
    let mut findings = Findings {
        cases: judged.turns.iter().count(),
        learned: notes.learned.clone(),
        ..problem.into()
    };
    // A wrong start or die may be the explanation: the program was written for other numbers.
    if judged.is_by_protocol() {
        setup_and_die::check(&mut findings, notes, exam);
    }
    findings
}

/// Adds what the player noticed that is no turn's outcome, such as a legal answer being refused.
fn add_seen_outside_turns(findings: &mut Findings, notes: &ProgramNotes, info: &GameInfo) {
    for breach in notes.breaches.iter().cloned() {
        findings.record_broken(Fault {
            evidence: breach.evidence,
            ..Fault::of(info.rule_of(breach.rule))
        });
    }
    for (rule, reason) in &notes.unknown {
        findings.leave_unchecked(info.rule_of(*rule), Gap::CouldNotCheck, reason);
    }
    findings.remarks.extend(notes.remarks.iter().cloned());
    findings.learned.clone_from(&notes.learned);
    findings.lacks_answers = notes.lacks_answers;
    findings.diagnosis.clone_from(&notes.diagnosis);
    findings.screen_remarks.clone_from(&notes.screen_remarks);
    findings.game.clone_from(&notes.game);
    findings.profile_draft.clone_from(&notes.draft);
}
