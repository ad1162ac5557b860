//! From a turn at a scenario's table to the same turn at a program's, whose humans sit elsewhere
//! and whose players stop rolling when they like.

use crate::games::cthulhu::casting::{case_of, case_with, casts};
use crate::games::cthulhu::{self, Cthulhu, Effect};
use crate::games::turn::{Case, round_of};
use crate::games::zanzibar::{self, Roll, Zanzibar};
use crate::games::{Readings, Seat, Seats};
use crate::judge::cases::spared;
use crate::judge::grading::Graded;

pub trait Bridged: Graded {
    /// The turn as the program can be given it, or why it cannot.
    fn bridge(case: &Case<Self>, readings: Readings) -> Result<Case<Self>, String>;

    /// A turn that is opened by `first` and comes to the same, whatever the players' own policies.
    fn fixed(case: &Case<Self>, _: Readings, _first: Seat) -> Case<Self> {
        case.clone()
    }

    /// Whether the turn that was played comes to the same as the one that was meant.
    fn is_same(_meant: &Case<Self>, _played: &Case<Self>, _: Readings) -> bool {
        true
    }

    /// Turns that are like this one, with fewer players, dice or decisions.
    fn simpler(case: &Case<Self>, readings: Readings) -> Vec<Case<Self>>;
}

impl Bridged for Cthulhu {
    fn bridge(case: &Case<Self>, readings: Readings) -> Result<Case<Self>, String> {
        let (victim, own) = casts(case, readings).unwrap_or_default();
        let mut case = case_of(case.house, &case.position(), victim, &own);
        // For a program that rolls where it should not.
        let sides = case.house.sides;
        let faces = Effect::ALL.map(Effect::face).into_iter();
        let spare = faces.filter(|&face| sides[usize::from(face)] > 0).cycle();
        case.dice.extend(spare.take(2));
        case.decisions
            .push(cthulhu::Decision::Choose(Effect::ElderSign));
        let is_same = casts(&case, readings).is_some_and(|(other, _)| other == victim);
        let caster = case.first + 1;
        is_same.then_some(case).ok_or_else(|| {
            format!("Player {caster} is a computer in the program, and would attack someone else")
        })
    }

    fn simpler(case: &Case<Self>, readings: Readings) -> Vec<Case<Self>> {
        let (victim, own) = casts(case, readings).unwrap_or_default();
        let mut simpler = vec![case_with(
            case.house,
            &case.position(),
            Seats::NONE,
            victim,
            &own,
        )];
        for place in 0..own.len() {
            for eyes in 0..own[place].eyes {
                let mut fewer = own.clone();
                fewer[place].eyes = eyes;
                simpler.push(case_with(
                    case.house,
                    &case.position(),
                    case.humans,
                    victim,
                    &fewer,
                ));
            }
        }
        simpler
    }
}

/// Each seat's rolls, and the hand that counts.
fn hands(case: &Case<Zanzibar>, readings: Readings) -> Vec<(Vec<Roll>, Roll)> {
    let mut hands = vec![(Vec::new(), Roll([1; 3])); case.tokens.len()];
    for step in case.play(readings).map(|it| it.steps).unwrap_or_default() {
        match step.event {
            zanzibar::Move::Roll { player, roll, .. } => hands[player].0.push(roll),
            zanzibar::Move::Stand { player, hand, .. } => hands[player].1 = hand,
            _ => {}
        }
    }
    hands
}

/// `None` if someone would roll more often than is allowed.
fn round(
    like: &Case<Zanzibar>,
    first: Seat,
    mut by_seat: Vec<Vec<Roll>>,
) -> Option<Case<Zanzibar>> {
    by_seat.rotate_left(first);
    let limit = |place: usize| {
        like.house
            .roll_limit_from
            .limit(by_seat[..place].iter().map(Vec::len))
    };
    let is_legal = |place: usize| (1..=limit(place)).contains(&by_seat[place].len());
    (0..by_seat.len())
        .all(is_legal)
        .then(|| round_of(like.house, &like.tokens, first, &by_seat))
}

fn rolls(case: &Case<Zanzibar>, readings: Readings) -> Vec<Vec<Roll>> {
    hands(case, readings).into_iter().map(|own| own.0).collect()
}

impl Bridged for Zanzibar {
    fn bridge(case: &Case<Self>, readings: Readings) -> Result<Case<Self>, String> {
        let keeps = |decision: &zanzibar::Decision| matches!(decision, zanzibar::Decision::Keep(_));
        round(case, case.first, rolls(case, readings))
            .filter(|_| !case.decisions.iter().any(keeps))
            .map(|case| spared(case, zanzibar::Decision::Stop))
            .ok_or_else(|| "replay cannot tell a program which dice to keep".to_owned())
    }

    /// Everyone rolls their hand at once, and a further roll only repeats it.
    fn fixed(case: &Case<Self>, readings: Readings, first: Seat) -> Case<Self> {
        let single = hands(case, readings).into_iter().map(|own| vec![own.1]);
        round(case, first, single.collect()).map_or_else(
            || case.clone(),
            |case| spared(case, zanzibar::Decision::Stop),
        )
    }

    fn is_same(meant: &Case<Self>, played: &Case<Self>, readings: Readings) -> bool {
        let counted = |case| hands(case, readings).into_iter().map(|own| own.1.sorted());
        counted(meant).eq(counted(played))
    }

    fn simpler(case: &Case<Self>, readings: Readings) -> Vec<Case<Self>> {
        let (all, players) = (rolls(case, readings), case.tokens.len());
        let mut simpler = vec![Self::fixed(case, readings, case.first)];
        for seat in (0..players).filter(|_| players > 2) {
            let (mut fewer, mut others) = (case.clone(), all.clone());
            fewer.tokens.remove(seat);
            others.remove(seat);
            let first = (case.first - usize::from(seat < case.first)) % (players - 1);
            simpler.extend(round(&fewer, first, others));
        }
        for seat in 0..players {
            for place in 0..all[seat].len() {
                let mut fewer = all.clone();
                fewer[seat].remove(place);
                simpler.extend(round(case, case.first, fewer));
            }
        }
        simpler.extend(round(
            case,
            0,
            all.iter()
                .cycle()
                .skip(case.first)
                .take(players)
                .cloned()
                .collect(),
        ));
        simpler
    }
}
