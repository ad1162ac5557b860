//! A [`ProgramPlayer`] whose turns come from a function, and ways to ask what was found of it.

use crate::drive::console::live::{LivePlayer, Recording, SeededDice};
use crate::drive::exam::Exam;
use crate::drive::observation::{DieShares, Observation, ProgramNotes, StartingTotals};
use crate::drive::player_traits::{
    ExamTaker, LineTracer, ShouldContinue, TurnPlayer, UnplayableTurn,
};
use crate::drive::playthrough::{
    Demonstration, FollowedRecording, Playthrough, PrintedTurn, TracedTurn,
};
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, PinnedReadings, Tags};
use crate::intake::Source;
use crate::judge::cases::{Depth, Homework};
use crate::judge::findings::{Findings, Gap};
use crate::judge::game::JudgedGame;
use crate::judge::player::judge_player;
use crate::runner::{Program, Tracing};

type PlayTurn<G> = dyn Fn(&Case<G>) -> Option<Outcome>;

pub struct FakePlayer<G: Game> {
    play: Box<PlayTurn<G>>,
    /// What the player reports besides its turns. At first that is a right start and a right die.
    pub notes: ProgramNotes,
    /// Whether a turn goes the same way when it is played again.
    pub repeats_itself: bool,
}

impl<G: JudgedGame> FakePlayer<G> {
    /// `play` gives `None` for a turn that is left unanswered.
    pub fn new(play: impl Fn(&Case<G>) -> Option<Outcome> + 'static) -> Self {
        let house = G::INFO.house;
        let players = G::INFO.default_players;
        let start = StartingTotals {
            players,
            totals: (0..players).map(|_| house.starting_tokens as i32).collect(),
            output: String::new(),
        };
        Self {
            play: Box::new(play),
            notes: ProgramNotes {
                starts: vec![start],
                dice: vec![die_with(&house.sides[..G::INFO.die.faces.len()])],
                ..ProgramNotes::default()
            },
            repeats_itself: true,
        }
    }

    pub fn judge(&mut self) -> Findings {
        self.judge_with(PinnedReadings::default(), Tags::NONE)
    }

    pub fn judge_with(&mut self, pinned: PinnedReadings, skipped: Tags) -> Findings {
        judge_player(self, &usual_exam(skipped), pinned).findings
    }
}

pub fn usual_exam<G: JudgedGame>(skipped: Tags) -> Exam<G> {
    let homework = Homework {
        house: G::INFO.house,
        players: None,
        skipped,
    };
    G::exam(homework, Depth::Usual)
}

/// A die with this many sides for each face.
pub fn die_with(sides: &[u8]) -> DieShares {
    let all_sides: f64 = sides.iter().copied().map(f64::from).sum();
    let shares = sides.iter().map(|&count| f64::from(count) / all_sides);
    DieShares {
        shares: shares.chain([0.0]).collect(),
        tolerance: 1e-9,
        is_after_eye: false,
        output: String::new(),
    }
}

impl<G: Game> ExamTaker<G> for FakePlayer<G> {
    fn take_exam<'e>(&mut self, exam: &'e Exam<G>) -> Observation<'e, G> {
        let outcomes = exam.cases.listed.iter().map(&self.play).collect();
        Observation {
            turns: ObservedTurns::Answered(&exam.cases, outcomes),
            notes: self.notes.clone(),
        }
    }

    fn demonstrate(
        &mut self,
        turns: &ObservedTurns<G>,
        index: usize,
        _: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G> {
        if !self.repeats_itself {
            return Demonstration::NotRepeated;
        }
        let (case, outcome) = turns.get(index).unwrap();
        Demonstration::Shown(Playthrough {
            turns: vec![PrintedTurn {
                case: case.into_owned(),
                outcome: outcome.clone(),
                printed: String::new(),
            }],
            ..Playthrough::default()
        })
    }

    fn plays_alike(&mut self, _: &Program) -> bool {
        false
    }
}

impl<G: Game> LineTracer<G> for FakePlayer<G> {
    fn sources(&self) -> &[Source] {
        &[]
    }

    fn trace(&mut self, _: &[Case<G>], _: Tracing) -> Vec<TracedTurn<G>> {
        Vec::new()
    }
}

impl<G: Game> TurnPlayer<G> for FakePlayer<G> {
    fn play_turns(
        &mut self,
        _: &[Case<G>],
        _: ShouldContinue<G>,
    ) -> Result<Playthrough<G>, UnplayableTurn> {
        unreachable!("judging plays no scenario")
    }
}

impl<G: Game> LivePlayer<G> for FakePlayer<G> {
    fn seeded_dice(&self, _: u64) -> Option<SeededDice> {
        None
    }

    fn follow_recording(
        &mut self,
        _: &Recording,
        _: ShouldContinue<G>,
    ) -> Option<FollowedRecording<G>> {
        None
    }
}

pub fn broken(findings: &Findings) -> Vec<&'static str> {
    findings.faults.iter().map(|fault| fault.rule.id).collect()
}

pub fn gap_of(findings: &Findings, rule: &str) -> Option<Gap> {
    let mut unchecked = findings.unchecked.iter();
    Some(unchecked.find(|unchecked| unchecked.rule.id == rule)?.gap)
}

pub fn is_kept(findings: &Findings, rule: &str) -> bool {
    findings.kept.iter().any(|(kept, _)| kept.id == rule)
}

pub fn assert_keeps_every_rule<G: Game>(findings: &Findings) {
    assert_eq!(findings.problem, None);
    assert_eq!(broken(findings), [""; 0]);
    for rule in G::INFO.played_rules() {
        assert!(is_kept(findings, rule.id), "{} is not kept", rule.id);
    }
}
