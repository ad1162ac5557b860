//! Which readings of Zanzibar a program follows.

use std::collections::BTreeMap;

use super::round::{Round, out_of_chips};
use crate::games::zanzibar::rules::{Counted, Leader, ShortPay, TiedFinish, TiedLowest, Triples};
use crate::games::zanzibar::{INFO, Roll, Zanzibar};
use crate::games::{GameId, Readings, Rule, Tags};
use crate::grade::findings::Fault;
use crate::grade::judging::case::{self, Outcome};
use crate::grade::judging::{Evidence, Pinned, with};

const ITS_OWN_WAY: &str = "its own way";
/// The readings that a program must follow throughout. The others are left free.
const BINDING: [usize; 3] = [Counted::PLACE, Triples::PLACE, ShortPay::PLACE];

pub fn candidates(evidence: &impl Evidence<Zanzibar>, pinned: Pinned) -> Vec<Readings> {
    let mut all = pinned.combinations::<Zanzibar>(&BINDING);
    if !pinned.has(Triples::PLACE) && ranks_triples(evidence) {
        all.retain(|&readings| Triples::of(readings) != Triples::Equal);
    }
    all
}

/// Whether some triples steadily beat others. Ties are free, so without this test any order of the
/// triples would pass as "all equal, with ties settled its own way".
fn ranks_triples(evidence: &impl Evidence<Zanzibar>) -> bool {
    let equal = with(Readings::default(), Triples::PLACE, Triples::Equal as u8);
    let last = with(equal, Counted::PLACE, Counted::Last as u8);
    // For two triples, whether the one that rolled first received: [never, ever].
    let mut duels: BTreeMap<(Roll, Roll), [usize; 2]> = BTreeMap::new();
    let mut true_ties = [0; 2];
    for (_, case, actual) in evidence
        .turns()
        .filter(|(_, case, _)| case.tokens.len() == 2)
    {
        let (Some(round), Some(other)) = (Round::of(&case, equal), Round::of(&case, last)) else {
            continue;
        };
        if !round.is_tied() || round.hands != other.hands {
            continue;
        }
        let (leader, follower) = (
            round.hands[case.first].sorted(),
            round.hands[1 - case.first].sorted(),
        );
        for receiver in round.receivers(actual).iter() {
            let counts = if leader == follower {
                &mut true_ties
            } else {
                duels.entry((leader, follower)).or_default()
            };
            counts[usize::from(receiver == case.first)] += 1;
        }
    }
    let beats = |&(&(a, b), &[wins, losses]): &(&(Roll, Roll), &[usize; 2])| {
        wins > 0
            && losses == 0
            && duels
                .get(&(b, a))
                .is_some_and(|&[wins, losses]| wins == 0 && losses > 0)
    };
    let ordered = duels.iter().filter(beats).count();
    // Where ties fall either way, as with a coin, some pairs look ordered by chance.
    let both_ways = duels
        .keys()
        .filter(|&&(a, b)| a < b && duels.contains_key(&(b, a)))
        .count();
    if true_ties[0] > 0 && true_ties[1] > 0 {
        ordered >= 8 && ordered == both_ways
    } else {
        ordered > 0
    }
}

pub fn settle(
    evidence: &impl Evidence<Zanzibar>,
    mut readings: Readings,
    pinned: Pinned,
) -> (Vec<(&'static str, &'static str)>, Readings) {
    let mut met = Tags::NONE;
    for (_, case, _) in evidence.turns() {
        met |= case.play(readings).map_or(Tags::NONE, |played| played.tags);
    }
    let mut settled = Vec::new();
    for (place, reading) in INFO.readings.iter().enumerate() {
        let fits = |value: u8| follows(evidence, with(readings, place, value), place, pinned);
        let value = if pinned.has(place) || BINDING.contains(&place) {
            met.contains(reading.tag).then_some(Some(readings.0[place]))
        } else {
            fits(0)
                .map(|_| (0..reading.values.len() as u8).find(|&value| fits(value) == Some(true)))
        };
        if let Some(value) = value {
            readings.0[place] = value.unwrap_or_default();
            settled.push((
                reading.id,
                value.map_or(ITS_OWN_WAY, |value| reading.values[usize::from(value)].0),
            ));
        }
    }
    (settled, readings)
}

/// Whether the rounds that turn on a free reading all agree with it; `None` if there are none.
fn follows(
    evidence: &impl Evidence<Zanzibar>,
    readings: Readings,
    place: usize,
    pinned: Pinned,
) -> Option<bool> {
    let mut agreed = None;
    for (_, case, actual) in evidence.turns() {
        let Some(round) =
            Round::of(&case, readings).filter(|round| round.allows_chips(actual, pinned))
        else {
            continue;
        };
        match agrees(&round, actual, place) {
            Some(false) => return Some(false),
            verdict => agreed = agreed.or(verdict),
        }
    }
    agreed
}

fn agrees(round: &Round, actual: &Outcome, place: usize) -> Option<bool> {
    let expected = &round.played.outcome;
    let both = |seen: bool| seen && round.matches(actual);
    match place {
        TiedLowest::PLACE => round
            .is_tied()
            .then(|| round.receivers(actual) == round.receivers(expected)),
        TiedFinish::PLACE => both(actual.winner.is_some() && out_of_chips(actual).len() > 1)
            .then(|| actual.winner == expected.winner),
        Leader::PLACE => both(actual.next.and(expected.next).is_some() && !round.has_equal_hands())
            .then(|| actual.next == expected.next),
        _ => None,
    }
}

/// No rule says who leads, so a pinned `leader` is a demand of its own.
static PINNED_LEADER: Rule = Rule {
    id: "leader",
    tag: Leader::TAG,
    text: "The next round is led by the player that this class's reading of `leader` names.",
    exercised: "The end of a round that does not end the game.",
};

pub fn leader_fault(
    evidence: &impl Evidence<Zanzibar>,
    readings: Readings,
    pinned: Pinned,
) -> Option<Fault> {
    pinned.0[Leader::PLACE]?;
    let verdicts: Vec<_> = evidence
        .turns()
        .filter_map(|(index, case, actual)| {
            let agreed = agrees(&Round::of(&case, readings)?, actual, Leader::PLACE)?;
            Some((agreed, index, case, actual))
        })
        .collect();
    let (_, index, case, actual) = verdicts.iter().find(|verdict| !verdict.0)?;
    Some(Fault {
        case: case.story(readings),
        expected: case.outcome(readings)?.describe::<Zanzibar>(),
        actual: actual.describe::<Zanzibar>(),
        failed: verdicts.iter().filter(|verdict| !verdict.0).count(),
        tried: verdicts.len(),
        scenario: case::scenario(
            GameId::Zanzibar,
            std::slice::from_ref(case),
            readings,
            Tags::NONE,
        ),
        output: evidence.quote(*index),
        rule: &PINNED_LEADER,
    })
}
