//! Offers the program victims that the rules forbid: a mad player, and the human.

use super::exam::Exam;
use super::follow::follow;
use super::plan::Turn;
use super::script::{Cue, Record};
use crate::games::cthulhu::{Effect, rules};
use crate::games::{GameId, Seat};
use crate::grade::console::prompts;
use crate::grade::console::reading::words;
use crate::grade::findings::{Fault, Problem};
use crate::grade::judging::case;
use crate::grade::judging::cthulhu::{HUMAN, PLAYERS, legal_victims};
use crate::grade::judging::start;
use crate::scenario::{Expect, Scenario};

pub enum Verdict {
    Refuses,
    Accepts(Box<Fault>),
    Unknown(&'static str),
}

pub fn check(exam: &mut Exam) -> Result<Verdict, Problem> {
    let spoiled = exam.blame().spoiled;
    let mut verdict = Verdict::Refuses;
    for mad in [true, false] {
        let fits = |turn: &Turn| {
            turn.case.first == HUMAN
                && legal_victims(&turn.case.tokens, HUMAN).count() == if mad { 2 } else { 3 }
        };
        let Some(mut route) = exam.route(spoiled, |turn| usize::from(fits(turn))) else {
            verdict =
                Verdict::Unknown("no turn was reached in which the human could name a mad player");
            continue;
        };
        let tokens = route.pop().map(|turn| turn.case.tokens).unwrap_or_default();
        let seat = (1..PLAYERS)
            .find(|&seat| tokens[seat] == 0)
            .unwrap_or(HUMAN);
        let yellow = Cue::Die(Effect::YellowSign.face());
        let cues = [
            exam.cues(&route),
            vec![Cue::Victim { seat, only: false }, yellow, yellow],
        ]
        .concat();
        let record = exam.perform(&cues)?;
        let readings = exam.best().0;
        if follow(&record, exam.start, readings).failure.is_some() {
            verdict = Verdict::Unknown(
                "the game went wrong before the human could name a forbidden victim",
            );
        } else if attacked(exam, &record, cues.len() - 3, seat, &tokens)
            && exam
                .sitter
                .confirms(&record.tape, |text| exam.manners.reader.read(text))?
        {
            let rule = start::rule(GameId::Cthulhu, "victim_sane");
            let cases: Vec<_> = route.into_iter().map(|turn| turn.case).collect();
            let fresh = || Scenario::new(GameId::Cthulhu, GameId::Cthulhu.info().setup(PLAYERS));
            let mut scenario =
                case::scenario(GameId::Cthulhu, &cases, readings, rules::VICTIM_SANE)
                    .unwrap_or_else(fresh);
            scenario.decisions.push(format!("attack {}", seat + 1));
            // The seed lets the run go on past the last forced die, to the decision.
            (scenario.seed, scenario.about) = (Some(0), Some(rule.text.to_owned()));
            scenario.expect = Expect {
                refused: Some(rules::VICTIM_SANE),
                ..Expect::default()
            };
            let whom = if mad {
                format!("Player {}, who is mad", seat + 1)
            } else {
                "themselves".to_owned()
            };
            return Ok(Verdict::Accepts(Box::new(Fault {
                case: format!(
                    "Turn {} of the game below. The human attacks {whom}.",
                    cases.len() + 1
                ),
                expected: "the choice is refused".to_owned(),
                actual: "the attack goes ahead".to_owned(),
                scenario: Some(scenario),
                output: record.tape.whole_screen(),
                ..Fault::of(rule)
            })));
        }
    }
    Ok(verdict)
}

/// Whether the attack went ahead on `seat`. Asking again, saying no, passing the turn and putting a
/// legal victim in its place are all ways to refuse.
fn attacked(exam: &Exam, record: &Record, planned: usize, seat: Seat, tokens: &[u32]) -> bool {
    let given = record
        .cues
        .iter()
        .rposition(|cue| cue.1 == Cue::Victim { seat, only: false })
        .filter(|&place| place + 3 > planned);
    let Some((answered, rolled)) =
        given.and_then(|place| Some((record.cues[place].0, record.cues.get(place + 1)?.0)))
    else {
        return false;
    };
    let text = &record.tape.text;
    if prompts::complains(&text[answered..rolled]) {
        return false;
    }
    let first_shown = |other: Seat| {
        record
            .shown
            .iter()
            .find(|shown| shown.seat == other && shown.at >= rolled)
            .map(|shown| shown.value)
    };
    let legal: Vec<Seat> = legal_victims(tokens, HUMAN).collect();
    let spared = legal
        .iter()
        .all(|&other| first_shown(other) == Some(tokens[other] as i32));
    let story_end = record
        .shown
        .iter()
        .map(|shown| shown.at)
        .find(|&at| at >= answered)
        .unwrap_or(text.len());
    let story = text[answered..story_end]
        .rsplit_once('\n')
        .map_or("", |(story, _)| story);
    let named: Vec<Seat> = words::lines(story)
        .flat_map(|(_, line)| exam.manners.reader.roster.seen_in(line))
        .map(|seen| seen.seat)
        .collect();
    let names_another = named.iter().any(|other| legal.contains(other));
    !names_another
        && (spared
            || named.contains(&seat) && legal.iter().all(|&other| first_shown(other).is_none()))
}
