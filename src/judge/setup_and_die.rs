//! Judges the two rules that no single turn shows: `setup` and `die`.

use super::findings::{Fault, Findings, OwnNumber};
use super::game::JudgedGame;
use crate::base::text::{capitalised, in_words, join};
use crate::drive::evidence::Evidence;
use crate::drive::exam::Exam;
use crate::drive::observation::{DieShares, ProgramNotes, StartingTotals};
use crate::games::cthulhu::EYE;
use crate::games::cthulhu::rules::EYE_AI;
use crate::games::{DIE, GameId, GameInfo, HouseRules, Rule, SETUP, Seats, Setting};
use crate::scenario::Scenario;

/// A die is described by the fewest sides that fit its chances, up to this many. With more sides
/// than that, percentages are easier to read.
const MOST_SIDES: u32 = 120;
const PERCENT: u32 = 100;
/// A number of sides fits if each face's chance comes this close to a whole number of those sides.
const CHANCE_TOLERANCE: f64 = 0.005;
/// Past this many sides the tolerance stops growing, or else any large number of sides would fit.
const SIDES_AT_WIDEST_TOLERANCE: f64 = 12.0;

pub fn check<G: JudgedGame>(findings: &mut Findings, notes: &ProgramNotes, exam: &Exam<G>) {
    for start in &notes.starts {
        let players = if exam.is_size_fixed {
            exam.tables[0]
        } else {
            start.players
        };
        check_start(findings, G::ID, exam.house, players, start);
    }
    check_dice(findings, G::ID, exam.house, &notes.dice);
}

fn check_start(
    findings: &mut Findings,
    game: GameId,
    house: HouseRules,
    players: usize,
    start: &StartingTotals,
) {
    let info = game.info();
    let rule = info.rule_of(SETUP);
    let expected = vec![house.starting_tokens as i32; players];
    if start.totals[..] == expected {
        findings.record_kept(rule);
        return;
    }
    let own_numbers = numbers_behind_start(house, players, &start.totals);
    findings.own_numbers.extend(own_numbers);

    let in_words = |totals: &[i32]| format!("{}s {}", info.token, join(totals, " "));
    // A program that seats another number of players could not play the scenario.
    let seats_the_players = start.totals.len() == players;
    findings.record_broken(Fault {
        evidence: Evidence {
            case: format!("A game for {players} players starts."),
            expected: in_words(&expected),
            actual: in_words(&start.totals),
            output: start.output.clone(),
        },
        scenario: seats_the_players.then(|| start_scenario(game, house, players)),
        ..Fault::of(rule)
    });
}

fn start_scenario(game: GameId, house: HouseRules, players: usize) -> Scenario {
    let info = game.info();
    let mut scenario = Scenario::new(game, info.setup(players));
    scenario.setup.humans = Seats::NONE;
    scenario.setup.house = house;
    scenario.setup.deal();
    scenario.seed = Some(0);
    scenario.stop_after = Some(1);
    scenario.expect.rules = SETUP;
    scenario.about = Some(info.rule_of(SETUP).text_for(info, house, players));
    scenario
}

/// The settings that would make these starting totals right, where they differ from the teacher's.
fn numbers_behind_start(house: HouseRules, players: usize, totals: &[i32]) -> Vec<OwnNumber> {
    let mut numbers = Vec::new();
    if totals.len() != players && totals.len() >= 2 {
        numbers.push(OwnNumber::Players(totals.len()));
    }
    if let Some(&each) = totals.first()
        && each > 0
        && each as u32 != house.starting_tokens
        && totals.iter().all(|&held| held == each)
    {
        numbers.push(OwnNumber::StartingTokens(each as u32));
    }
    numbers
}

/// A console program may have several dice, such as one for each seat and one for after an Eye.
fn check_dice(findings: &mut Findings, game: GameId, house: HouseRules, dice: &[DieShares]) {
    let info = game.info();
    let usual_sides = &house.sides[..info.die.faces.len()];
    // A computer player would only roll an Eye again, so its die may leave the Eye out, as long as
    // some other die of the program has one.
    let mut other_sides = usual_sides.to_vec();
    if game == GameId::Cthulhu && dice.iter().any(|die| die.shares[usize::from(EYE)] > 0.0) {
        other_sides[usize::from(EYE)] = 0;
    }
    let is_right = |die: &DieShares| has_sides(die, usual_sides) || has_sides(die, &other_sides);

    for die in dice {
        if is_right(die) {
            findings.record_kept(info.rule_of(DIE));
        } else if die.is_after_eye && is_right(&dice[0]) {
            let case = "The chance of each face when a computer player rolls again after an Eye.";
            let rule = info.rule_of(EYE_AI);
            findings.record_broken(die_fault(info, rule, case, usual_sides, die));
        } else {
            findings.own_numbers.extend(sides_behind_die(info, die));
            let case = "The chance of each face of the die.";
            let rule = info.rule_of(DIE);
            findings.record_broken(die_fault(info, rule, case, usual_sides, die));
        }
    }
}

/// Whether the die's chances are those of a die with this many sides for each face.
fn has_sides(die: &DieShares, sides: &[u8]) -> bool {
    let all_sides: f64 = sides.iter().copied().map(f64::from).sum();
    // The last share is that of results which are no face at all.
    let mut faces = sides.iter().chain(&[0]).zip(&die.shares);
    faces.all(|(&count, &share)| {
        let wanted = f64::from(count) / all_sides;
        (wanted - share).abs() <= die.tolerance && (wanted > 0.0) == (share > 0.0)
    })
}

/// No single game shows a wrong chance, so this fault has no scenario.
fn die_fault(
    info: &GameInfo,
    rule: &'static Rule,
    case: &str,
    sides: &[u8],
    die: &DieShares,
) -> Fault {
    let expected: Vec<u32> = sides.iter().copied().map(u32::from).collect();
    Fault {
        evidence: Evidence {
            case: case.to_owned(),
            expected: chances_in_words(info.die.faces, &expected),
            actual: chances_in_words(info.die.faces, &fewest_sides(&die.shares)),
            output: die.output.clone(),
        },
        ..Fault::of(rule)
    }
}

/// The value of the `sides` setting that would make this die right, if there is one.
fn sides_behind_die(info: &GameInfo, die: &DieShares) -> Option<OwnNumber> {
    let mut sides = fewest_sides(&die.shares);
    let shows_only_faces = sides.pop() == Some(0);
    let mut trial_house = info.house;
    let is_possible = info.settings.contains(&Setting::Sides)
        && shows_only_faces
        && trial_house.put(info, Setting::Sides, &sides).is_ok();
    is_possible.then_some(OwnNumber::Sides(sides))
}

/// The smallest die that has these shares: `[0.5, 0.25, 0.25]` gives `[2, 1, 1]`.
fn fewest_sides(shares: &[f64]) -> Vec<u32> {
    let counts = |sides: u32| shares.iter().map(move |share| share * f64::from(sides));
    let fits = |&sides: &u32| {
        let tolerance = CHANCE_TOLERANCE * f64::from(sides).min(SIDES_AT_WIDEST_TOLERANCE);
        counts(sides).all(|count| (count - count.round()).abs() < tolerance)
    };
    let sides = (1..=MOST_SIDES).find(fits).unwrap_or(PERCENT);
    counts(sides).map(|count| count.round() as u32).collect()
}

/// "Yellow Sign: 5 in 12, Tentacle: 4 in 12", and so on. A count after those of the faces is for
/// results which are no face.
fn chances_in_words(faces: &[&str], counts: &[u32]) -> String {
    let mut names: Vec<String> = faces.iter().map(|face| face_name(face)).collect();
    if counts.get(faces.len()).is_some_and(|&count| count > 0) {
        names.push("anything else".to_owned());
    }
    let all_sides: u32 = counts.iter().sum();
    let chances = names.iter().zip(counts).map(|(name, &count)| match count {
        0 => format!("{name}: never"),
        _ => format!("{name}: {count} in {all_sides}"),
    });
    join(chances, ", ")
}

/// "six" for the face `6`, and "Yellow Sign" for `yellow_sign`.
fn face_name(face: &str) -> String {
    match face.parse() {
        Ok(pips) => in_words(pips),
        Err(_) => join(face.split('_').map(capitalised), " "),
    }
}
