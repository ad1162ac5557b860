//! Judges a small Cthulhu Dice that is written apart from the engine, as a student's would be.

use std::slice::Iter;

use arrayvec::ArrayVec;

use super::fake_player::{
    FakePlayer, assert_keeps_every_rule, broken, gap_of, is_kept, usual_exam,
};
use crate::games::cthulhu::rules::{AiTie, MadVictim};
use crate::games::cthulhu::{Cthulhu, Decision, Effect, HUMAN, INFO};
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome, RollByRoll, RollResult, SeenRoll, Totals, totals};
use crate::games::{PinnedReadings, Readings, Seat, Seats, Tags, Winner};
use crate::judge::checks::cthulhu::all_readings;
use crate::judge::findings::Gap;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mistake {
    AttacksPoorest,
    TieGoesToLastSeat,
    NoCounterattack,
    YellowSignCostsCaster,
    YellowSignDoesNothing,
    TentacleStealsForRoller,
    MadCasterKeepsToken,
    ElderSignDoesNothing,
    NoCap,
    CthulhuSparesRoller,
    ComputersEyeDoesNothing,
    CthulhuNeverWins,
}

/// How much of a turn a program shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shows {
    EndOfTurn,
    EachRoll,
}

pub fn student(mistakes: &[Mistake], shows: Shows) -> FakePlayer<Cthulhu> {
    let mistakes = mistakes.to_vec();
    FakePlayer::new(move |case: &Case<Cthulhu>| {
        let turn = StudentsTurn {
            mistakes: &mistakes,
            tokens: totals(&case.tokens),
            caster: case.first,
            dice: case.dice.iter(),
            decisions: case.decisions.iter(),
        };
        turn.play(shows)
    })
}

struct StudentsTurn<'a> {
    mistakes: &'a [Mistake],
    tokens: Totals,
    caster: Seat,
    dice: Iter<'a, FaceIndex>,
    decisions: Iter<'a, Decision>,
}

impl StudentsTurn<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn play(mut self, shows: Shows) -> Option<Outcome> {
        let victim = self.pick_victim()?;
        let mut rolls = ArrayVec::new();
        rolls.push(self.roll(self.caster, victim)?);
        if !self.makes(Mistake::NoCounterattack) {
            rolls.push(self.roll(victim, victim)?);
        }

        let sane: Seats = (0..self.tokens.len())
            .filter(|&seat| self.tokens[seat] > 0)
            .collect();
        let is_over =
            sane.len() == 1 || (sane.is_empty() && !self.makes(Mistake::CthulhuNeverWins));
        let mut outcome = if is_over {
            Outcome::new(self.tokens, None, Some(Winner::Seats(sane)))
        } else {
            let next = (self.caster + 1) % self.tokens.len();
            Outcome::new(self.tokens, Some(next), Some(Winner::None))
        };
        if shows == Shows::EachRoll {
            outcome.roll_by_roll = Some(Box::new(RollByRoll {
                victim,
                is_victim_shown: true,
                rolls,
                revived: Seats::NONE,
            }));
        }
        Some(outcome)
    }

    fn pick_victim(&mut self) -> Option<Seat> {
        if self.caster == HUMAN {
            return match self.decisions.next()? {
                Decision::Attack(victim) => Some(*victim),
                Decision::Choose(_) => None,
            };
        }
        let held = |seat: &Seat| self.tokens[*seat];
        let opponents =
            (0..self.tokens.len()).filter(|seat| *seat != self.caster && held(seat) > 0);
        if self.makes(Mistake::AttacksPoorest) {
            opponents.min_by_key(held)
        } else if self.makes(Mistake::TieGoesToLastSeat) {
            opponents.max_by_key(held)
        } else {
            opponents.rev().max_by_key(held)
        }
    }

    fn roll(&mut self, roller: Seat, victim: Seat) -> Option<SeenRoll> {
        let mut eyes = 0;
        let result = loop {
            if let Some(effect) = Effect::of(*self.dice.next()?) {
                break RollResult::Rolled(effect);
            }
            eyes += 1;
            if roller == HUMAN {
                break RollResult::Chosen(self.choose_face()?);
            } else if self.makes(Mistake::ComputersEyeDoesNothing) {
                break RollResult::Dropped;
            }
        };
        if let Some(effect) = result.effect() {
            self.apply(effect, roller, victim);
        }
        Some(SeenRoll {
            eyes,
            result,
            tokens: self.tokens.clone(),
        })
    }

    fn choose_face(&mut self) -> Option<Effect> {
        self.decisions.find_map(|decision| match decision {
            Decision::Choose(effect) => Some(*effect),
            Decision::Attack(_) => None,
        })
    }

    fn apply(&mut self, effect: Effect, roller: Seat, victim: Seat) {
        let opponent = if roller == victim {
            self.caster
        } else {
            victim
        };
        match effect {
            Effect::YellowSign if self.makes(Mistake::YellowSignDoesNothing) => {}
            Effect::YellowSign if self.makes(Mistake::YellowSignCostsCaster) => {
                self.lose(self.caster)
            }
            Effect::YellowSign => self.lose(opponent),
            Effect::Tentacle if self.makes(Mistake::TentacleStealsForRoller) => {
                self.steal(opponent, roller)
            }
            Effect::Tentacle => self.steal(victim, self.caster),
            Effect::ElderSign => {
                let has_room = self.tokens.iter().sum::<i32>() < 18 || self.makes(Mistake::NoCap);
                if has_room && !self.makes(Mistake::ElderSignDoesNothing) {
                    self.tokens[roller] += 1;
                }
            }
            Effect::Cthulhu => {
                for seat in 0..self.tokens.len() {
                    if seat != roller || !self.makes(Mistake::CthulhuSparesRoller) {
                        self.lose(seat);
                    }
                }
            }
        }
    }

    fn lose(&mut self, seat: Seat) {
        self.tokens[seat] = (self.tokens[seat] - 1).max(0);
    }

    fn steal(&mut self, from: Seat, to: Seat) {
        let may_keep = self.tokens[to] > 0 || self.makes(Mistake::MadCasterKeepsToken);
        if self.tokens[from] > 0 && may_keep {
            self.tokens[to] += 1;
        }
        self.lose(from);
    }
}

fn engine(readings: Readings) -> FakePlayer<Cthulhu> {
    FakePlayer::new(move |case| case.outcome(readings))
}

#[test]
fn the_exam_has_as_many_turns_as_the_manual_says() {
    assert_eq!(usual_exam::<Cthulhu>(Tags::NONE).cases.len(), 3_544);
}

#[test]
fn a_correct_program_keeps_every_rule_whatever_it_shows() {
    for shows in [Shows::EndOfTurn, Shows::EachRoll] {
        assert_keeps_every_rule::<Cthulhu>(&student(&[], shows).judge());
    }
}

#[test]
fn every_combination_of_readings_passes_and_is_reported() {
    for readings in all_readings(PinnedReadings::default()) {
        let findings = engine(readings).judge();
        assert_keeps_every_rule::<Cthulhu>(&findings);
        assert_eq!(findings.readings, readings.named(&INFO).collect::<Vec<_>>());
    }
}

#[test]
fn a_pinned_reading_fails_the_rule_that_it_belongs_to() {
    for (place, rule) in [
        (AiTie::PLACE, "ai_tie"),
        (MadVictim::PLACE, "counterattack"),
    ] {
        let mut pinned = PinnedReadings::default();
        pinned.0[place] = Some(1);
        let findings = engine(Readings::default()).judge_with(pinned, Tags::NONE);
        assert_eq!(broken(&findings), [rule]);
        assert!(findings.remarks[0].contains("a reading that the homework allows"));
    }
}

const MISTAKES: [(Mistake, &str); 11] = [
    (Mistake::AttacksPoorest, "ai_target"),
    (Mistake::TieGoesToLastSeat, "ai_tie"),
    (Mistake::NoCounterattack, "counterattack"),
    (Mistake::YellowSignCostsCaster, "yellow_sign"),
    (Mistake::TentacleStealsForRoller, "tentacle_counter"),
    (Mistake::MadCasterKeepsToken, "tentacle_mad_caster"),
    (Mistake::ElderSignDoesNothing, "elder_sign"),
    (Mistake::NoCap, "elder_sign_cap"),
    (Mistake::CthulhuSparesRoller, "cthulhu"),
    (Mistake::ComputersEyeDoesNothing, "eye_ai"),
    (Mistake::CthulhuNeverWins, "cthulhu_wins"),
];

fn assert_each_mistake_breaks_only_its_rule(shows: Shows) {
    let found = MISTAKES.map(|(mistake, _)| (mistake, broken(&student(&[mistake], shows).judge())));
    assert_eq!(found, MISTAKES.map(|(mistake, rule)| (mistake, vec![rule])));
}

#[test]
fn each_mistake_breaks_only_its_rule_in_whole_turns() {
    assert_each_mistake_breaks_only_its_rule(Shows::EndOfTurn);
}

#[test]
fn each_mistake_breaks_only_its_rule_roll_by_roll() {
    assert_each_mistake_breaks_only_its_rule(Shows::EachRoll);
}

#[test]
fn two_separate_mistakes_are_both_named() {
    let mistakes = [Mistake::NoCap, Mistake::TentacleStealsForRoller];
    let mut rules = broken(&student(&mistakes, Shows::EndOfTurn).judge());
    rules.sort_unstable();
    assert_eq!(rules, ["elder_sign_cap", "tentacle_counter"]);
}

#[test]
fn a_face_that_is_wrong_on_both_rolls_costs_one_rule() {
    let findings = student(&[Mistake::YellowSignDoesNothing], Shows::EndOfTurn).judge();
    let other_rule = match broken(&findings)[..] {
        ["yellow_sign"] => "yellow_sign_counter",
        ["yellow_sign_counter"] => "yellow_sign",
        ref rules => panic!("{rules:?}"),
    };
    assert_eq!(gap_of(&findings, other_rule), Some(Gap::Hidden));
}

#[test]
fn a_missing_counterattack_hides_the_faces_that_it_would_have_rolled() {
    let findings = student(&[Mistake::NoCounterattack], Shows::EachRoll).judge();
    assert_eq!(broken(&findings), ["counterattack"]);
    assert_eq!(gap_of(&findings, "yellow_sign_counter"), Some(Gap::Hidden));
    assert_eq!(gap_of(&findings, "tentacle_counter"), Some(Gap::Hidden));
    assert!(is_kept(&findings, "yellow_sign"));
}

#[test]
fn an_elder_sign_that_does_nothing_hides_the_rule_that_it_revives() {
    let findings = student(&[Mistake::ElderSignDoesNothing], Shows::EndOfTurn).judge();
    assert_eq!(gap_of(&findings, "elder_sign_revives"), Some(Gap::Hidden));
}

/// This is the worked example of `docs/judging.md`.
#[test]
fn a_fault_is_shown_by_a_simple_turn() {
    let findings = student(&[Mistake::TentacleStealsForRoller], Shows::EndOfTurn).judge();
    let fault = &findings.faults[0];
    assert_eq!(
        fault.evidence.case,
        "Tokens 3 3 3 3. Player 1 attacks Player 2. Player 1 rolls a Yellow Sign. \
         Player 2 counterattacks Player 1. Player 2 rolls a Tentacle."
    );
    assert_eq!(
        fault.evidence.expected,
        "tokens 4 1 3 3; Player 2 casts next"
    );
    assert_eq!(fault.evidence.actual, "tokens 2 3 3 3; Player 2 casts next");
    assert_eq!((fault.failed, fault.tried), (467, 467));
    assert_eq!(findings.kept.len(), 22);
}
