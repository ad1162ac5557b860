//! Which readings of Zanzibar a program follows.

use std::collections::{BTreeMap, BTreeSet};

use super::round::{Round, gains, out_of_chips};
use crate::drive::observed::Turns;
use crate::games::turn::{Outcome, chief_gainer};
use crate::games::zanzibar::rules::{
    Counted, Leader, ShortPay, TRIPLE_ORDER, TiedFinish, TiedLowest, Triples,
};
use crate::games::zanzibar::{INFO, Kind, Roll, Zanzibar};
use crate::games::{GameId, Pinned, Readings, Rule, Seat, Tags};
use crate::judge::findings::Fault;
use crate::judge::judging::SAMPLED_TURNS;
use crate::scenario::of_turns;

const ITS_OWN_WAY: &str = "its own way";
/// The readings that a program must follow throughout. The others are left free.
const BINDING: [usize; 3] = [Counted::PLACE, Triples::PLACE, ShortPay::PLACE];

/// A coin gives the same order in this many duels of some pair about once in a million programs.
const BEYOND_CHANCE: usize = 24;

pub fn candidates(turns: &Turns<Zanzibar>, pinned: Pinned) -> Vec<Readings> {
    let mut all = pinned.combinations(&INFO, &BINDING);
    if !pinned.has(Triples::PLACE) && !ranked_triples(turns).is_empty() {
        all.retain(|&readings| Triples::of(readings) != Triples::Equal);
    }
    all
}

/// The pairs of triples of which the first steadily beats the second. Ties are free, so without
/// this test any order of the triples would pass as "all equal, with ties settled its own way".
fn ranked_triples(turns: &Turns<Zanzibar>) -> Vec<(Roll, Roll)> {
    let is_triple = |roll: &Roll| roll.kind() == Kind::Triple;
    let equal = Readings::default().with(Triples::PLACE, Triples::Equal as u8);
    let last = equal.with(Counted::PLACE, Counted::Last as u8);
    // For two triples, how often the one that rolled first [won, lost].
    let mut duels: BTreeMap<(Roll, Roll), [usize; 2]> = BTreeMap::new();
    let (mut true_ties, mut unrecognised) = ([0; 2], BTreeSet::new());
    for (_, case, actual) in turns.iter().take(SAMPLED_TURNS) {
        let Some(round) = Round::of(&case, last) else {
            continue;
        };
        // Any further players must hold 4-5-6, which leaves the round between two.
        let in_turn = (0..round.hands.len()).map(|place| (case.first + place) % round.hands.len());
        let pair: Vec<Seat> = in_turn
            .filter(|&seat| round.hands.len() == 2 || round.hands[seat].kind() != Kind::Zanzibar)
            .collect();
        let (&[first, second], Some(receiver)) = (
            &pair[..],
            chief_gainer(&gains(&case, actual)).filter(|seat| pair.contains(seat)),
        ) else {
            continue;
        };
        // Rounds of one hand each are the surest, as a mistake in rolling cannot reach them.
        let plain = round.is_plain(actual) || round.rolls().count() == 2;
        let clear = || {
            round.rolls().filter(is_triple).count() <= 2
                && Round::of(&case, equal).is_some_and(|other| other.hands == round.hands)
        };
        let (leader, follower) = (round.hands[first], round.hands[second]);
        let lost = usize::from(receiver == first);
        if !round.is_tied() {
            let loser = round.hands[receiver];
            let upset = plain && !round.lowest.contains(receiver) && is_triple(&loser);
            unrecognised.extend(upset.then_some(loser));
        } else if leader.sorted() == follower.sorted() {
            true_ties[lost] += usize::from(plain || clear());
        } else if is_triple(&leader)
            && (plain
                || duels
                    .get(&(leader, follower))
                    .is_none_or(|seen| seen[0] + seen[1] < 4)
                    && clear())
        {
            duels.entry((leader, follower)).or_default()[lost] += 1;
        }
    }
    // A triple that alone loses to lower hands is a mistake in another rule.
    if unrecognised.len() < 6 {
        duels.retain(|(a, b), _| !unrecognised.contains(a) && !unrecognised.contains(b));
    }
    let steady = |(&(a, b), &[wins, losses]): (&(Roll, Roll), &[usize; 2])| {
        let &[upsets, more] = duels.get(&(b, a))?;
        (wins > 0 && more > 0 && losses + upsets == 0).then_some(((a, b), wins + more))
    };
    let ordered: Vec<_> = duels.iter().filter_map(steady).collect();
    let both_ways = duels
        .keys()
        .filter(|&&(a, b)| a < b && duels.contains_key(&(b, a)))
        .count();
    // Where ties fall either way, as with a coin, some pairs look ordered by chance.
    let by_chance = !true_ties.contains(&0) && (ordered.len() < 8 || ordered.len() < both_ways);
    let sure = ordered
        .into_iter()
        .filter(|&(_, times)| !by_chance || times >= BEYOND_CHANCE);
    sure.map(|(pair, _)| pair).collect()
}

/// A fault if the teacher has pinned `triples: equal`, and the program ranks them all the same.
pub fn ranked_triples_fault(
    turns: &Turns<Zanzibar>,
    readings: Readings,
    pinned: Pinned,
    quote: &mut dyn FnMut(usize) -> String,
) -> Option<Fault> {
    pinned.0[Triples::PLACE].filter(|&value| value == Triples::Equal as u8)?;
    let pairs = ranked_triples(turns);
    let &(high, low) = pairs.first()?;
    let (index, case, actual) = turns.iter().find(|(_, case, actual)| {
        Round::of(case, readings).is_some_and(|round| {
            round.hands.contains(&high) && round.hands.contains(&low) && !round.matches(actual)
        })
    })?;
    let rule = INFO.rule_of(TRIPLE_ORDER);
    let cases = std::slice::from_ref(&*case);
    let names = turns.names(index);
    Some(Fault {
        case: case.story(readings, &names),
        expected: format!(
            "a tie, such as {}",
            case.outcome(readings)?.describe::<Zanzibar>(&names)
        ),
        actual: format!(
            "{}; {high} always beats {low}",
            actual.describe::<Zanzibar>(&names)
        ),
        failed: pairs.len(),
        tried: 15,
        scenario: of_turns(GameId::Zanzibar, cases, readings, rule.tag),
        output: quote(index),
        ..Fault::of(rule)
    })
}

pub fn settle(
    turns: &Turns<Zanzibar>,
    mut readings: Readings,
    pinned: Pinned,
) -> (Vec<(&'static str, &'static str)>, Readings) {
    let mut met = Tags::NONE;
    for (_, case, _) in turns.iter() {
        met |= case.play(readings).map_or(Tags::NONE, |played| played.tags);
    }
    let mut settled = Vec::new();
    for (place, reading) in INFO.readings.iter().enumerate() {
        let fits = |value: u8| follows(turns, readings.with(place, value), place, pinned);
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
    turns: &Turns<Zanzibar>,
    readings: Readings,
    place: usize,
    pinned: Pinned,
) -> Option<bool> {
    let mut agreed = None;
    for (_, case, actual) in turns.iter() {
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
    let is_played_again = out_of_chips(expected).len() > 1 && !round.matches(actual);
    match place {
        TiedFinish::PLACE if is_played_again && !round.is_tied() => Some(false),
        TiedLowest::PLACE => (round.is_tied() && !is_played_again)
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
    turns: &Turns<Zanzibar>,
    readings: Readings,
    pinned: Pinned,
    quote: &mut dyn FnMut(usize) -> String,
) -> Option<Fault> {
    pinned.0[Leader::PLACE]?;
    let verdicts: Vec<_> = turns
        .iter()
        .filter_map(|(index, case, actual)| {
            let agreed = agrees(&Round::of(&case, readings)?, actual, Leader::PLACE)?;
            Some((agreed, index, case, actual))
        })
        .collect();
    let (_, index, case, actual) = verdicts.iter().find(|verdict| !verdict.0)?;
    let names = turns.names(*index);
    Some(Fault {
        case: case.story(readings, &names),
        expected: case.outcome(readings)?.describe::<Zanzibar>(&names),
        actual: actual.describe::<Zanzibar>(&names),
        failed: verdicts.iter().filter(|verdict| !verdict.0).count(),
        tried: verdicts.len(),
        scenario: of_turns(
            GameId::Zanzibar,
            std::slice::from_ref(case),
            readings,
            Tags::NONE,
        ),
        output: quote(*index),
        ..Fault::of(&PINNED_LEADER)
    })
}
