//! A [`Player`] whose turns come from a function, and ways to ask what was found of it.

use crate::drive::observed::{
    Demonstration, Exam, Observed, Playthrough, Seen, Sides, Start, Traced, Turns,
};
use crate::drive::{Holds, Player};
use crate::games::turn::{Case, Outcome};
use crate::games::{Game, Pinned, Tags};
use crate::intake::Source;
use crate::judge::cases::{Depth, Homework};
use crate::judge::findings::{Findings, Gap};
use crate::judge::game::JudgedGame;
use crate::judge::player::judge_player;
use crate::runner::Tracing;

type PlayTurn<G> = dyn Fn(&Case<G>) -> Option<Outcome>;

pub struct FakePlayer<G: Game> {
    play: Box<PlayTurn<G>>,
    /// What the player reports besides its turns. At first that is a right start and a right die.
    pub seen: Seen,
    /// Whether a turn goes the same way when it is played again.
    pub repeats_itself: bool,
}

impl<G: JudgedGame> FakePlayer<G> {
    /// `play` gives `None` for a turn that is left unanswered.
    pub fn new(play: impl Fn(&Case<G>) -> Option<Outcome> + 'static) -> Self {
        let house = G::INFO.house;
        let players = G::INFO.default_players;
        let start = Start {
            players,
            totals: (0..players).map(|_| house.starting_tokens as i32).collect(),
            output: String::new(),
        };
        Self {
            play: Box::new(play),
            seen: Seen {
                starts: vec![start],
                dice: vec![die_with(&house.sides[..G::INFO.die.faces.len()])],
                ..Seen::default()
            },
            repeats_itself: true,
        }
    }

    pub fn judge(&mut self) -> Findings {
        self.judge_with(Pinned::default(), Tags::NONE)
    }

    pub fn judge_with(&mut self, pinned: Pinned, skipped: Tags) -> Findings {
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
pub fn die_with(sides: &[u8]) -> Sides {
    let all_sides: f64 = sides.iter().copied().map(f64::from).sum();
    let shares = sides.iter().map(|&count| f64::from(count) / all_sides);
    Sides {
        shares: shares.chain([0.0]).collect(),
        tolerance: 1e-9,
        is_after_eye: false,
        output: String::new(),
    }
}

impl<G: Game> Player<G> for FakePlayer<G> {
    fn take<'e>(&mut self, exam: &'e Exam<G>) -> Observed<'e, G> {
        let outcomes = exam.cases.listed.iter().map(&self.play).collect();
        Observed {
            turns: Turns::Answered(&exam.cases, outcomes),
            seen: self.seen.clone(),
        }
    }

    fn demonstrate(
        &mut self,
        turns: &Turns<G>,
        index: usize,
        _: &dyn Fn(&Case<G>, &Outcome) -> bool,
    ) -> Demonstration<G> {
        if !self.repeats_itself {
            return Demonstration::NotRepeated;
        }
        let (case, outcome) = turns.get(index).unwrap();
        Demonstration::Shown(Playthrough {
            turns: vec![(case.into_owned(), outcome.clone(), String::new())],
            ..Playthrough::default()
        })
    }

    fn sources(&self) -> &[Source] {
        &[]
    }

    fn trace(&mut self, _: &[Case<G>], _: Tracing) -> Vec<Traced<G>> {
        Vec::new()
    }

    fn play(&mut self, _: &[Case<G>], _: Holds<G>) -> Result<Playthrough<G>, (usize, String)> {
        unreachable!("judging plays no scenario")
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
