//! Grading a console game of Zanzibar.

mod answers;
mod direct;
mod exam;
mod explore;
mod faces;
mod play;
mod rolls;
mod rounds;

use super::prompts::{Table, Topic};
use super::sitter::{self, Sitter};
use super::tape::{End, Tape};
use super::{Need, Stuck};
use crate::games::GameId;
use crate::games::Readings;
use crate::games::zanzibar::Roll;
use crate::games::zanzibar::rules::Keep;
use crate::grade::findings::{Fault, Findings};
use crate::grade::judging::zanzibar::{leader_fault, ranked_triples_fault};
use crate::grade::judging::{self, Evidence, Pinned, start};
use exam::Exam;
use explore::Manners;
use rounds::Then;

const GAME: GameId = GameId::Zanzibar;
/// Fewer rounds than this say too little to pass a program.
const FEWEST_ROUNDS: usize = 60;

pub fn grade(sitter: &mut Sitter, pinned: Pinned) -> Result<Findings, Stuck> {
    let mut exam = Exam::default();
    let mut remarks = Vec::new();
    let mut tables = vec![(sitter.table, explore::explore(sitter, None)?)];
    exam.gather(sitter, &tables[0].1, 0)?;
    let asks_for_players = exam.games[0]
        .tape
        .lines()
        .any(|(_, line)| matches!(line.topic, Topic::Count | Topic::Name));
    if asks_for_players {
        sitter.table = Table {
            players: 3,
            ..sitter.table
        };
        match explore::explore(sitter, Some(&tables[0].1)) {
            Ok(manners) if manners.reader.roster.len() == tables[0].1.reader.roster.len() => {}
            Ok(manners) => {
                exam.gather(sitter, &manners, 1)?;
                tables.push((sitter.table, manners));
            }
            Err(stuck) if stuck.is_interruption() => return Err(stuck),
            Err(_) => remarks.push("Only its smallest table was judged: a game with more players could not be followed.".to_owned()),
        }
    }

    let judged = exam.all().turns().count();
    let readings = exam.best_readings(pinned);
    if judging::is_senseless(&exam.all(), readings) {
        return Err(stuck(&exam, Need::Following));
    }
    shorten(sitter, &mut exam, &tables, readings, pinned)?;
    let (mut findings, examples) = weigh(&exam, readings, pinned);
    let mut suspects: Vec<direct::Shown> = std::mem::take(&mut findings.faults)
        .into_iter()
        .zip(examples.iter().map(|&index| exam.place(index)))
        .collect();
    weed_out(&mut suspects, &mut findings, judged);
    let readings = findings
        .readings
        .iter()
        .filter_map(|(id, value)| GAME.info().reading_value(id, value).ok())
        .fold(readings, |readings, (place, value)| {
            readings.with(place, value)
        });
    for by_leader in [false, true] {
        suspects.splice(
            0..0,
            direct::check_limit(&exam, &mut findings, by_leader, readings),
        );
    }
    let setup = direct::check_setup(&exam);
    if setup.is_some() {
        findings.record(start::rule(GAME, "setup"), None);
    }
    suspects.splice(0..0, setup.flatten());

    let mut doubtful = Vec::new();
    for (fault, (game, _)) in suspects {
        let played = &exam.games[game];
        if is_convincing(&fault)
            && sitter.confirms(&played.tape, |text| {
                tables[played.table].1.reader.read(text)
            })?
        {
            findings.record(
                fault.rule,
                Some(tables[played.table].1.reader.roster.with_key(fault)),
            );
        } else {
            doubtful.push(fault);
        }
    }
    findings
        .faults
        .extend(leader_fault(&exam.all(), readings, pinned));
    if let Some(fault) = ranked_triples_fault(&exam.all(), readings, pinned) {
        findings.record(fault.rule, Some(fault));
    }
    let die = start::rule(GAME, "die");
    match tables[0].1.dice.check() {
        Ok(fault) => findings.record(die, fault),
        Err(reason) => {
            findings.leave_unchecked(die, crate::grade::findings::Gap::DoesNotApply, reason)
        }
    }
    let broken = exam
        .games
        .iter()
        .map(|game| &game.tape)
        .filter(|tape| matches!(tape.end, End::Broke(_)));
    if let Some(tape) = broken.min_by_key(|tape| tape.acts.len())
        && sitter.confirms(tape, |_| ())?
    {
        findings.problem = sitter::breakdown(tape, false);
    }

    let settled = !findings.faults.is_empty() || findings.problem.is_some();
    // Chips that often, but not always, go astray put every other finding in doubt too.
    let pervasive = doubtful.iter().find(|fault| fault.failed * 6 > judged);
    if let Some(fault) = pervasive.or(doubtful.first().filter(|_| !settled)) {
        return Err(Stuck::doubting(fault));
    }
    if !settled && (judged < FEWEST_ROUNDS || judged * 2 < exam.rounds().count()) {
        return Err(stuck(&exam, Need::Following));
    }
    for fault in doubtful {
        findings.leave_unchecked(
            fault.rule,
            crate::grade::findings::Gap::DoesNotApply,
            "some rounds went wrong here, but not steadily enough to be sure of a mistake",
        );
    }
    note_the_rest(&exam, &mut findings, pinned);
    findings.remarks.extend(remarks);
    Ok(findings)
}

/// Runs in any order are blamed together when they go wrong. If runs in order show a mistake that
/// this has crowded out, their order was never the cause.
fn weigh(exam: &Exam, readings: Readings, pinned: Pinned) -> (Findings, Vec<usize>) {
    let all = judging::weigh(&exam.all(), readings, pinned);
    let names = |id: &str| all.0.faults.iter().any(|fault| fault.rule.id == id);
    if names("any_order") {
        let mut in_order = judging::weigh(&exam.without(Roll::is_shuffled_run), readings, pinned);
        let is_of_a_run = |id: &str| id.ends_with("_123") || id.ends_with("_zanzibar");
        if in_order
            .0
            .faults
            .iter()
            .any(|fault| is_of_a_run(fault.rule.id) && !names(fault.rule.id))
        {
            in_order.0.leave_unchecked(
                start::rule(GAME, "any_order"),
                crate::grade::findings::Gap::DoesNotApply,
                "it cannot be told apart from the mistakes named",
            );
            return in_order;
        }
    }
    all
}

/// Puts the commonest mistake first, and drops those that are only its side effects.
fn weed_out(suspects: &mut Vec<direct::Shown>, findings: &mut Findings, judged: usize) {
    suspects.sort_by_key(|(fault, _)| std::cmp::Reverse(fault.failed));
    let Some((first, most)) = suspects
        .first()
        .map(|(fault, _)| (fault.rule.id, fault.failed))
    else {
        return;
    };
    // Where chips hardly ever reach the lowest hand, no rank or rate can be judged. And any wrong
    // rank sends them astray now and then, in ties and after several rolls too.
    let all_astray = first == "lowest_receives" && most * 2 > judged;
    let is_side_effect = |fault: &Fault| match fault.rule.id {
        "zero_wins" => false,
        "lowest_receives" | "three_rolls" | "roll_limit" if fault.failed * 4 < most => true,
        _ => all_astray,
    };
    for (fault, _) in suspects.extract_if(1.., |(fault, _)| is_side_effect(fault)) {
        findings.leave_unchecked(
            fault.rule,
            crate::grade::findings::Gap::DoesNotApply,
            "it cannot be told apart from the mistakes named",
        );
    }
}

fn stuck(exam: &Exam, need: Need) -> Stuck {
    Stuck::on(
        need,
        &exam
            .games
            .iter()
            .map(|game| game.tape.clone())
            .collect::<Vec<Tape>>(),
    )
}

/// A misread round looks like chips going to the wrong player now and then, or after several rolls.
fn is_convincing(fault: &Fault) -> bool {
    let least_share = match fault.rule.id {
        "setup" => return true,
        "lowest_receives" => 0.65,
        "three_rolls" | "roll_limit" => 0.08,
        id if id.starts_with("pay_") => 0.2,
        "points" | "zero_wins" => 0.02,
        _ => 0.05,
    };
    fault.failed >= 3 && fault.failed as f64 >= least_share * fault.tried as f64
}

/// Plays each round that shows a mistake again as a game's first, which makes a short example.
fn shorten(
    sitter: &mut Sitter,
    exam: &mut Exam,
    tables: &[(Table, Manners)],
    readings: Readings,
    pinned: Pinned,
) -> Result<(), Stuck> {
    let examples = weigh(exam, readings, pinned).1;
    if examples.is_empty() {
        exam.add_unshown_endings(readings);
    }
    let mut places: Vec<(usize, usize)> = examples
        .into_iter()
        .map(|index| exam.place(index))
        .collect();
    places.extend([false, true].into_iter().filter_map(|by_leader| {
        direct::overruns(exam, by_leader)
            .first()
            .map(|found| found.0)
    }));
    for place in places.into_iter().filter(|place| place.1 > 0) {
        let (table, manners) = &tables[exam.games[place.0].table];
        sitter.table = *table;
        exam.replay_first(sitter, manners, place)?;
    }
    Ok(())
}

/// What the referee cannot know: whether dice were kept, and why a winner went unjudged.
fn note_the_rest(exam: &Exam, findings: &mut Findings, pinned: Pinned) {
    let offers_keeping = exam
        .games
        .iter()
        .any(|game| game.tape.lines().any(|(_, line)| line.topic == Topic::Keep));
    let keeps = offers_keeping || exam.rounds().any(|(_, round)| round.kept_dice);
    let reading = &GAME.info().readings[Keep::PLACE];
    let value = reading.values[usize::from(keeps)].0;
    findings.readings.retain(|(id, _)| *id != reading.id);
    findings.readings.insert(
        findings.readings.len().min(Keep::PLACE),
        (reading.id, value),
    );
    if pinned.0[Keep::PLACE].is_some_and(|pin| usize::from(pin) != usize::from(keeps)) {
        findings.remarks.push(format!("It follows keep: {value}, which is not the reading pinned for this class. No rule covers that, so it costs no points."));
    }
    let zero_wins = start::rule(GAME, "zero_wins");
    if !findings.mentions(zero_wins)
        && exam
            .rounds()
            .any(|(_, round)| round.then == Then::Over(None))
    {
        findings.leave_unchecked(zero_wins, crate::grade::findings::Gap::DoesNotApply,
            "its games end when they should, but who won could not be read without `winner` in a profile",
        );
    }
}
