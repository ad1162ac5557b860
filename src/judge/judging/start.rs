//! The two rules that no turn shows: `setup` and `die`.

use crate::base::text::{capitalised, in_words, join};
use crate::drive::observed::{Sides, Start};
use crate::games::cthulhu::EYE;
use crate::games::{DIE, GameId, GameInfo, House, SETUP, Seats, Setting};
use crate::judge::findings::{Fault, OwnNumber};
use crate::scenario::Scenario;

/// The most sides that a die is described as having.
const MOST_SIDES: u32 = 120;

/// A fault if these are not the totals that the house deals.
pub fn check_setup(
    game: GameId,
    house: House,
    players: usize,
    Start { totals, output, .. }: &Start,
) -> Option<Fault> {
    let info = game.info();
    let expected = vec![house.starting_tokens as i32; players];
    let describe = |tokens: &[i32]| format!("{}s {}", info.token, join(tokens, " "));
    let mut scenario = Scenario::new(game, info.setup(players));
    (scenario.setup.humans, scenario.setup.house) = (Seats::NONE, house);
    scenario.setup.deal();
    (scenario.seed, scenario.stop_after, scenario.expect.rules) = (Some(0), Some(1), SETUP);
    scenario.about = Some(info.rule_of(SETUP).text_for(info, house, players));
    (totals[..] != expected).then(|| Fault {
        case: format!("A game for {players} players starts."),
        expected: describe(&expected),
        actual: describe(totals),
        output: output.clone(),
        // No scenario for the right number of players can be put to a program that seats another.
        scenario: (totals.len() == players).then_some(scenario),
        ..Fault::of(info.rule_of(SETUP))
    })
}

/// The settings under which this start would be right, where they are not the house's.
pub fn own_start(house: House, players: usize, Start { totals, .. }: &Start) -> Vec<OwnNumber> {
    let seats = Some(totals.len()).filter(|&seats| seats != players && seats >= 2);
    let each = (totals.first())
        .filter(|&first| totals.iter().all(|held| held == first))
        .and_then(|&each| u32::try_from(each).ok())
        .filter(|&each| each != house.starting_tokens && each > 0);
    let numbers = [
        seats.map(OwnNumber::Players),
        each.map(OwnNumber::StartingTokens),
    ];
    numbers.into_iter().flatten().collect()
}

/// The setting under which this die would be right, if the game has one.
pub fn own_die(info: &GameInfo, die: &Sides) -> Option<OwnNumber> {
    let (mut sides, mut house) = (counts(&die.shares), info.house);
    let is_possible = info.settings.contains(&Setting::Sides)
        && sides.pop() == Some(0)
        && house.put(info, Setting::Sides, &sides).is_ok();
    is_possible.then_some(OwnNumber::Sides(sides))
}

fn shares(sides: &[u8]) -> Vec<f64> {
    let all: f64 = sides.iter().copied().map(f64::from).sum();
    sides
        .iter()
        .chain(&[0])
        .map(|&count| f64::from(count) / all)
        .collect()
}

/// The fewest sides that give these shares, for each face and for anything else.
pub fn counts(shares: &[f64]) -> Vec<u32> {
    let counts = |sides: u32| shares.iter().map(move |share| share * f64::from(sides));
    let is_whole = |&sides: &u32| {
        counts(sides)
            .all(|count| (count - count.round()).abs() < 0.005 * f64::from(sides).min(12.0))
    };
    counts((1..=MOST_SIDES).find(is_whole).unwrap_or(100))
        .map(|count| count.round() as u32)
        .collect()
}

/// "Yellow Sign 5 in 12, Tentacle 4 in 12", and so on. A count past the faces is of anything else.
fn chances(faces: &[&str], counts: &[u32]) -> String {
    let all: u32 = counts.iter().sum();
    let name = |face: &&str| match face.parse() {
        Ok(pips) => in_words(pips),
        Err(_) => join(face.split('_').map(capitalised), " "),
    };
    let other = counts.get(faces.len()).filter(|&&count| count > 0);
    let names = (faces.iter().map(name)).chain(other.map(|_| "anything else".to_owned()));
    let chance = |(name, &count)| match count {
        0 => format!("{name}: never"),
        _ => format!("{name}: {count} in {all}"),
    };
    join(names.zip(counts).map(chance), ", ")
}

/// A fault if some face's share is off. No one game shows that, so there is no scenario. A die that
/// `may_lack_eye` is for those who would only roll again.
pub fn check_die(game: GameId, house: House, die: &Sides, may_lack_eye: bool) -> Option<Fault> {
    let faces = game.info().die.faces;
    let (sides, mut blind) = (&house.sides[..faces.len()], house.sides);
    blind[usize::from(EYE)] *= u8::from(!may_lack_eye || game != GameId::Cthulhu);
    let is_like = |sides: &[u8]| {
        (shares(sides).iter().zip(&die.shares)).all(|(wanted, share)| {
            (wanted - share).abs() <= die.tolerance && (*wanted > 0.0) == (*share > 0.0)
        })
    };
    (!is_like(sides) && !is_like(&blind[..faces.len()])).then(|| Fault {
        case: "The chance of each face of the die.".to_owned(),
        expected: chances(
            faces,
            &sides.iter().copied().map(u32::from).collect::<Vec<_>>(),
        ),
        actual: chances(faces, &counts(&die.shares)),
        output: die.output.clone(),
        ..Fault::of(game.info().rule_of(DIE))
    })
}
