//! Judges a small Zanzibar that is written apart from the engine, as a student's would be.

use std::slice::Iter;

use super::fake_player::{
    FakePlayer, assert_keeps_every_rule, broken, gap_of, is_kept, usual_exam,
};
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome, totals};
use crate::games::zanzibar::rules::{Keep, Leader};
use crate::games::zanzibar::{Decision, INFO, Zanzibar};
use crate::games::{PinnedReadings, Readings, Seats, Tags, Winner};
use crate::judge::findings::{Gap, OwnNumber};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mistake {
    LeaderRollsTwice,
    EveryoneRollsThreeTimes,
    SixScoresSix,
    Unknown123,
    UnknownTriples,
    RunsOnlyInOrder,
    HighestReceives,
    TriplePaysTwo,
    WinsOnlyBelowZero,
}

/// The kinds of hand, by what they pay, and then the rank within a kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    pays: i32,
    rank: i32,
}

fn student(mistakes: &[Mistake]) -> FakePlayer<Zanzibar> {
    let mistakes = mistakes.to_vec();
    FakePlayer::new(move |case: &Case<Zanzibar>| {
        let round = StudentsRound {
            mistakes: &mistakes,
            dice: case.dice.iter(),
            decisions: case.decisions.iter(),
        };
        round.play(case)
    })
}

struct StudentsRound<'a> {
    mistakes: &'a [Mistake],
    dice: Iter<'a, FaceIndex>,
    decisions: Iter<'a, Decision>,
}

impl StudentsRound<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn play(mut self, case: &Case<Zanzibar>) -> Option<Outcome> {
        let players = case.tokens.len();
        let mut limit = if self.makes(Mistake::LeaderRollsTwice) {
            2
        } else {
            3
        };
        let mut hands = Vec::new();
        for place in 0..players {
            let scores = self.roll_up_to(limit)?;
            if place == 0 && !self.makes(Mistake::EveryoneRollsThreeTimes) {
                limit = scores.len();
            }
            hands.push((scores.into_iter().max()?, (case.first + place) % players));
        }

        let &(highest, highest_seat) = hands.iter().max()?;
        let &(_, lowest_seat) = hands.iter().min()?;
        let receiver = if self.makes(Mistake::HighestReceives) {
            highest_seat
        } else {
            lowest_seat
        };
        let rate = match highest.pays {
            3 if self.makes(Mistake::TriplePaysTwo) => 2,
            rate => rate,
        };
        let mut chips = totals(&case.tokens);
        for payer in (0..players).filter(|&seat| seat != receiver) {
            chips[payer] -= rate;
            chips[receiver] += rate;
        }

        let most_to_win = if self.makes(Mistake::WinsOnlyBelowZero) {
            -1
        } else {
            0
        };
        let winners: Seats = (0..players)
            .filter(|&seat| chips[seat] <= most_to_win)
            .collect();
        Some(if winners.is_empty() {
            Outcome::new(chips, Some(case.first), Some(Winner::None))
        } else {
            Outcome::new(chips, None, Some(Winner::Seats(winners)))
        })
    }

    fn roll_up_to(&mut self, limit: usize) -> Option<Vec<Score>> {
        let mut scores = Vec::new();
        loop {
            let faces = [*self.dice.next()?, *self.dice.next()?, *self.dice.next()?];
            scores.push(self.score(faces.map(|face| i32::from(face) + 1)));
            if scores.len() == limit || *self.decisions.next()? == Decision::Stop {
                return Some(scores);
            }
        }
    }

    fn score(&self, mut dice: [i32; 3]) -> Score {
        if !self.makes(Mistake::RunsOnlyInOrder) {
            dice.sort_unstable();
        }
        let points = |pips: i32| match pips {
            1 => 100,
            6 if !self.makes(Mistake::SixScoresSix) => 60,
            _ => pips,
        };
        match dice {
            [4, 5, 6] => Score { pays: 4, rank: 0 },
            [a, b, c] if a == b && b == c && !self.makes(Mistake::UnknownTriples) => {
                Score { pays: 3, rank: -a }
            }
            [1, 2, 3] if !self.makes(Mistake::Unknown123) => Score { pays: 2, rank: 0 },
            _ => Score {
                pays: 1,
                rank: dice.map(points).iter().sum(),
            },
        }
    }
}

fn engine(readings: Readings) -> FakePlayer<Zanzibar> {
    FakePlayer::new(move |case| case.outcome(readings))
}

#[test]
fn the_exam_has_as_many_turns_as_the_manual_says() {
    assert_eq!(usual_exam::<Zanzibar>(Tags::NONE).cases.len(), 6_184);
}

#[test]
fn a_correct_program_keeps_every_rule() {
    assert_keeps_every_rule::<Zanzibar>(&student(&[]).judge());
}

#[test]
fn every_value_of_every_reading_passes_and_is_reported() {
    // No case keeps dice, so `keep` never comes up.
    for place in (0..INFO.readings.len()).filter(|&place| place != Keep::PLACE) {
        let reading = &INFO.readings[place];
        for (value, (value_id, _)) in (0..).zip(reading.values).skip(1) {
            let findings = engine(Readings::default().with(place, value)).judge();
            assert_keeps_every_rule::<Zanzibar>(&findings);
            let reported = &findings.readings;
            assert!(
                reported.contains(&(reading.id, value_id)),
                "{value_id} in {reported:?}"
            );
        }
    }
}

#[test]
fn a_pinned_leader_is_a_fault_of_its_own() {
    let mut pinned = PinnedReadings::default();
    pinned.0[Leader::PLACE] = Some(Leader::Next as u8);
    let findings = engine(Readings::default()).judge_with(pinned, Tags::NONE);
    assert_eq!(broken(&findings), ["leader"]);
}

const MISTAKES: [(Mistake, &str); 9] = [
    (Mistake::LeaderRollsTwice, "three_rolls"),
    (Mistake::EveryoneRollsThreeTimes, "roll_limit"),
    (Mistake::SixScoresSix, "points"),
    (Mistake::Unknown123, "rank_123"),
    (Mistake::UnknownTriples, "rank_triple"),
    (Mistake::RunsOnlyInOrder, "any_order"),
    (Mistake::HighestReceives, "lowest_receives"),
    (Mistake::TriplePaysTwo, "pay_triple"),
    (Mistake::WinsOnlyBelowZero, "zero_wins"),
];

#[test]
fn each_mistake_breaks_only_its_rule() {
    let found = MISTAKES.map(|(mistake, _)| (mistake, broken(&student(&[mistake]).judge())));
    assert_eq!(found, MISTAKES.map(|(mistake, rule)| (mistake, vec![rule])));
}

#[test]
fn an_unknown_combination_hides_its_payment() {
    let findings = student(&[Mistake::Unknown123]).judge();
    assert_eq!(broken(&findings), ["rank_123"]);
    assert_eq!(gap_of(&findings, "pay_123"), Some(Gap::Hidden));
    assert!(is_kept(&findings, "pay_triple"));
}

#[test]
fn a_wrong_rate_is_reported_as_the_programs_own_number() {
    let findings = student(&[Mistake::TriplePaysTwo]).judge();
    assert_eq!(findings.own_numbers, [OwnNumber::Payout(2, 2)]);
}

#[test]
fn faults_that_another_order_of_the_faces_would_explain_are_withdrawn() {
    let mut upside_down = FakePlayer::new(|case: &Case<Zanzibar>| {
        let mut case = case.clone();
        for face in &mut case.dice {
            *face = 5 - *face;
        }
        case.outcome(Readings::default())
    });
    assert!(broken(&upside_down.judge()).contains(&"points"));

    upside_down.notes.are_faces_assumed = true;
    let findings = upside_down.judge();
    assert_eq!(gap_of(&findings, "points"), Some(Gap::CouldNotCheck));
}
