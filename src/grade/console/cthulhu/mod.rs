//! Grading a console game of Cthulhu Dice.

mod answers;
mod conclusion;
mod die;
mod exam;
mod explore;
mod faces;
mod feed;
mod follow;
mod illegal;
mod plan;
mod script;
mod unanswered;

use super::prompts::Topic;
use super::sitter::Sitter;
use super::tape::{End, Tape};
use super::{Need, Stuck};
use crate::games::GameId;
use crate::games::cthulhu::Effect;
use crate::grade::findings::{Fault, Findings};
use crate::grade::judging::cthulhu::{HUMAN, PLAYERS};
use crate::grade::judging::{PINNED_REMARK, Pinned, start};
use crate::text::join;
use exam::Exam;
use explore::{Explorer, Manners};
use plan::Position;
use script::Cue;

const GAME: GameId = GameId::Cthulhu;
/// Below this share of failures, a "mistake" may be the grader's misreading.
const CONVINCING: f64 = 0.3;

pub fn grade(sitter: &mut Sitter, pinned: Pinned) -> Result<Findings, Stuck> {
    let mut explorer = Explorer::new(sitter);
    let mut manners = explorer.explore()?;
    let eye_skips = explorer.eye_skips;
    let setup = start::rule(GAME, "setup");

    let mut findings = if let Some(fault) = check_table(&manners)? {
        super::stuck::barred_by(GAME, fault)
    } else {
        let (start, opening) = find_start(sitter, &mut manners, eye_skips)?;
        let mut findings = match unanswered::check(sitter, &mut manners, start)? {
            Some(fault) => super::stuck::barred_by(GAME, fault),
            None => examine(sitter, &mut manners, eye_skips, start, pinned)?,
        };
        let fault = start::check_setup(GAME, PLAYERS, &start.0.map(|held| held as i32));
        findings.record(
            setup,
            fault.map(|fault| Fault {
                output: opening.whole_screen(),
                ..fault
            }),
        );
        findings
    };
    let die = start::rule(GAME, "die");
    match manners.dice.check() {
        Ok(fault) => findings.record(die, fault),
        Err(reason) => {
            findings.leave_unchecked(die, crate::grade::findings::Gap::DoesNotApply, reason)
        }
    }
    findings
        .faults
        .sort_by_key(|fault| !["setup", "die"].contains(&fault.rule.id));
    Ok(findings)
}

/// A fault if the program does not seat four players with one human among them.
fn check_table(manners: &Manners) -> Result<Option<Fault>, Stuck> {
    let Manners {
        tapes,
        reader,
        dice,
        ..
    } = manners;
    let asked = |wanted: &[Topic]| {
        tapes
            .iter()
            .flat_map(Tape::lines)
            .filter(|(_, line)| wanted.contains(&line.topic) && !line.refused)
            .count()
    };
    let rolls = tapes
        .iter()
        .flat_map(Tape::draws)
        .filter(|&(_, draw, _)| dice.is_die(draw))
        .count();
    let players = reader.roster.len();
    let actual = if players != PLAYERS {
        // A player whose totals were not found is no reason to fail a program.
        let totals_of_all = |tape: &Tape| {
            reader
                .read(&tape.text)
                .iter()
                .any(|shown| shown.seat == HUMAN)
        };
        let human_is_listed =
            manners.victims.is_some() && tapes.iter().all(totals_of_all) && names_only(manners);
        if !human_is_listed {
            return Err(Stuck::on(Need::Totals, tapes));
        }
        format!(
            "{players} players: {}",
            join(
                reader.roster.players.iter().map(|player| &player.text),
                ", "
            )
        )
    } else if manners.victims.is_none() {
        let other_questions = tapes
            .iter()
            .flat_map(Tape::lines)
            .any(|(_, line)| !matches!(line.topic, Topic::Pause | Topic::Name | Topic::Eye));
        if other_questions || tapes.iter().any(|tape| tape.end != End::Over) {
            return Err(Stuck::on(Need::Victims, tapes));
        }
        "nobody is ever asked for a victim".to_owned()
    } else if asked(&[Topic::Victim]) * 5 > rolls * 2
        && rolls > 20
        && asked(&[Topic::Victim]) > 3 * tapes.len()
    {
        "a victim is asked for on the computer players' turns too".to_owned()
    } else {
        return Ok(None);
    };
    Ok(Some(Fault {
        case: "A game is played.".to_owned(),
        expected: "four players, the first a human and the others played by the computer"
            .to_owned(),
        actual,
        output: tapes[0].screen(
            0,
            tapes[0]
                .acts
                .get(12)
                .map_or(tapes[0].text.len(), |act| act.at),
        ),
        ..start::opening(GAME, PLAYERS, "setup")
    }))
}

/// Whether the totals' labels are one unbroken run of numbers that the story never goes beyond.
fn names_only(manners: &Manners) -> bool {
    use super::reading::labels::{self, Label};
    let roster = &manners.reader.roster;
    let lines = manners.tapes.iter().flat_map(|tape| tape.text.lines());
    let mentioned = lines
        .flat_map(|line| labels::mentions(&super::reading::words::tokens(line), &roster.names));
    let strangers = mentioned
        .filter(|mention| {
            matches!(mention.label, Label::Numbered(..) | Label::Given(_))
                && roster.seat(&mention.label).is_none()
        })
        .count();
    let human_known = roster
        .players
        .iter()
        .any(|player| player.label.is_person() || matches!(player.label, Label::Given(_)))
        || matches!(&roster.players[HUMAN].label, Label::Numbered(family, 0 | 1) if family == "player");
    let numbered = roster.players.iter().all(|player| {
        matches!(
            player.label,
            Label::Numbered(..) | Label::You | Label::Given(_)
        )
    });
    strangers == 0 && human_known && numbered
}

/// The totals at the start and the first caster, with a game that shows them.
fn find_start(
    sitter: &mut Sitter,
    manners: &mut Manners,
    eye_skips: usize,
) -> Result<(Position, Tape), Stuck> {
    let tape = &manners.tapes[0];
    let first_roll = tape
        .draws()
        .find(|&(_, draw, _)| manners.dice.is_die(draw))
        .map_or(0, |(act, ..)| act);
    let human_first = tape
        .lines()
        .any(|(act, line)| act < first_roll && line.topic == Topic::Victim);
    let shown = manners.reader.read(&tape.text[..tape.acts[first_roll].at]);
    let opening: Vec<i32> = (0..PLAYERS)
        .filter_map(|seat| shown.iter().rfind(|shown| shown.seat == seat))
        .map(|shown| shown.value)
        .collect();
    let starts: Vec<[u32; PLAYERS]> = match <[i32; PLAYERS]>::try_from(opening) {
        Ok(shown) if shown.iter().all(|held| (1..=30).contains(held)) => {
            vec![shown.map(|held| held as u32)]
        }
        _ => [3, 4, 2, 5, 6].map(|held| [held; PLAYERS]).to_vec(),
    };
    let casters = if human_first {
        HUMAN..HUMAN + 1
    } else {
        HUMAN + 1..PLAYERS
    };
    let mut candidates: Vec<Position> = starts
        .iter()
        .flat_map(|&tokens| casters.clone().map(move |caster| (tokens, caster)))
        .collect();
    if candidates.len() == 1 {
        let mut opening = tape.clone();
        opening.text.truncate(tape.acts[first_roll].at);
        opening.acts.truncate(first_roll);
        return Ok((candidates[0], opening));
    }
    // Openings that tell the casters and the totals apart, with enough turns for totals to be shown.
    let mut records = Vec::new();
    for pair in [
        [Effect::ElderSign, Effect::YellowSign],
        [Effect::Tentacle, Effect::Tentacle],
        [Effect::YellowSign, Effect::YellowSign],
    ] {
        for lead_in in if human_first { 0..1 } else { 1..PLAYERS } {
            let turn = |number: usize| {
                let victim = (number % PLAYERS == lead_in).then_some(Cue::Victim {
                    seat: 1,
                    only: false,
                });
                let faces = if number == 0 {
                    pair
                } else {
                    [Effect::ElderSign, Effect::YellowSign]
                };
                victim
                    .into_iter()
                    .chain(faces.map(|effect| Cue::Die(effect.face())))
            };
            records.push(script::perform(
                sitter,
                manners,
                eye_skips,
                &(0..PLAYERS).flat_map(turn).collect::<Vec<_>>(),
            )?);
        }
    }
    let borne_out = |&start: &Position| {
        let readings = crate::grade::judging::cthulhu::all_readings(Pinned::default());
        readings
            .into_iter()
            .map(|readings| {
                records
                    .iter()
                    .map(|record| follow::follow(record, start, readings).verified)
                    .sum::<usize>()
            })
            .max()
    };
    candidates.reverse();
    let best = candidates
        .into_iter()
        .max_by_key(borne_out)
        .expect("there is always a candidate");
    Ok((best, records.swap_remove(0).tape))
}

fn examine(
    sitter: &mut Sitter,
    manners: &mut Manners,
    eye_skips: usize,
    start: Position,
    pinned: Pinned,
) -> Result<Findings, Stuck> {
    let mut doubt = None;
    // An Eye that goes wrong may have been answered in words that the program only seemed to take.
    for eye_skips in eye_skips..eye_skips + 4 {
        let mut exam = Exam::new(sitter, manners, eye_skips, start, pinned);
        exam.run()?;
        exam.shorten()?;
        let (findings, examples) = exam.conclude();
        let guessed = findings
            .faults
            .iter()
            .zip(&examples)
            .find(|&(fault, &game)| {
                let out_of_step = exam.best().1[game]
                    .failure
                    .as_ref()
                    .is_some_and(|failure| failure.out_of_step);
                fault.rule.id == "eye_human" && !out_of_step && !exam.records[game].eye_was_explicit
            });
        match guessed {
            Some((_, &game)) => drop(doubt.get_or_insert_with(|| {
                Stuck::on(Need::Eye, std::slice::from_ref(&exam.records[game].tape))
            })),
            None => return finish(&mut exam, findings, &examples, pinned),
        }
    }
    Err(doubt.expect("the loop ends early unless there is doubt"))
}

/// Keeps only the faults that are beyond doubt, and makes the checks that stand apart.
fn finish(
    exam: &mut Exam,
    mut findings: Findings,
    examples: &[usize],
    pinned: Pinned,
) -> Result<Findings, Stuck> {
    findings.problem = exam.breakdown()?;
    let mut doubtful = Vec::new();
    for (fault, &game) in std::mem::take(&mut findings.faults)
        .into_iter()
        .zip(examples)
    {
        let convincing =
            fault.failed >= 2 && fault.failed as f64 >= CONVINCING * fault.tried as f64;
        if convincing
            && exam.sitter.confirms(&exam.records[game].tape, |text| {
                exam.manners.reader.read(text)
            })?
        {
            findings
                .faults
                .push(exam.manners.reader.roster.with_key(fault));
        } else {
            doubtful.push(fault);
        }
    }
    let verified: usize = exam.best().1.iter().map(|game| game.verified).sum();
    let settled = !findings.faults.is_empty() || findings.problem.is_some();
    // With no counterattack no turn holds, yet the attacks show that the output is understood.
    let attacks_shown: usize = exam.best().1.iter().map(|game| game.attacks_shown).sum();
    let only_attacks = attacks_shown >= 3
        && findings
            .faults
            .iter()
            .all(|fault| fault.rule.id == "counterattack");
    if verified == 0 && !only_attacks && findings.problem.is_none() || !settled && verified < 30 {
        let tapes: Vec<Tape> = exam
            .records
            .iter()
            .map(|record| record.tape.clone())
            .collect();
        return Err(Stuck::on(Need::Following, &tapes));
    }
    if let Some(fault) = doubtful.first().filter(|_| !settled) {
        return Err(Stuck::doubting(fault));
    }
    for fault in doubtful {
        findings.leave_unchecked(
            fault.rule,
            crate::grade::findings::Gap::DoesNotApply,
            "some games went wrong here, but not steadily enough to be sure of a mistake",
        );
    }

    let victim_sane = start::rule(GAME, "victim_sane");
    match illegal::check(exam)? {
        illegal::Verdict::Refuses => {}
        illegal::Verdict::Accepts(fault) => findings.record(victim_sane, Some(*fault)),
        illegal::Verdict::Unknown(reason) => findings.leave_unchecked(
            victim_sane,
            crate::grade::findings::Gap::DoesNotApply,
            reason,
        ),
    }
    for (topic, id, reason) in [
        (Topic::Victim, "victim_sane", "it refused a legal victim"),
        (
            Topic::Eye,
            "eye_human",
            "it refused every way of naming some face",
        ),
    ] {
        let refused = |(record, game): (&script::Record, &follow::Followed)| {
            record.tape.end == End::Refusing(topic)
                && game.failure.is_none()
                && game.verified == game.turns.len()
        };
        if exam
            .records
            .iter()
            .zip(&exam.best().1)
            .filter(|&pair| refused(pair))
            .count()
            >= 3
        {
            findings.leave_unchecked(
                start::rule(GAME, id),
                crate::grade::findings::Gap::DoesNotApply,
                reason,
            );
        }
    }
    for id in ["last_sane_wins", "cthulhu_wins"] {
        let (rule, ended) = (
            start::rule(GAME, id),
            exam.records
                .iter()
                .any(|record| record.then == script::Then::Over(None)),
        );
        if ended && !findings.mentions(rule) {
            findings.leave_unchecked(rule, crate::grade::findings::Gap::DoesNotApply,
                "its games end when they should, but who won could not be read without `winner` in a profile",
            );
        }
    }
    if !findings.faults.is_empty() && pinned != Pinned::default() && exam.passes_unpinned() {
        findings.remarks.push(PINNED_REMARK.to_owned());
    }
    Ok(findings)
}
