//! A program that has taken an exam in one game, and can be given any number of scenarios.

use super::adapt::AdaptTurns;
use super::comparison::{ComparisonEnd, Wrong};
use crate::games::{PinnedReadings, Reading, Tags};
use crate::judge::cases::{Depth, Homework};
use crate::judge::findings::{Fault, Findings};
use crate::judge::player::judge_player;
use crate::judge::program::JudgedProgram;

pub struct LearnedProgram<'a, G: AdaptTurns> {
    pub judged: JudgedProgram<'a, G>,
    pub homework: Homework,
    pub pinned: PinnedReadings,
    /// Otherwise the program has had only the short exam that tells its readings.
    pub has_had_full_exam: bool,
}

impl<G: AdaptTurns> LearnedProgram<'_, G> {
    pub fn findings(&self) -> &Findings {
        &self.judged.findings
    }

    /// The id of the value that the program was seen to follow. `None` if the exam did not show it.
    pub fn own_value(&self, reading: &Reading) -> Option<&'static str> {
        let mut known = self.findings().readings.iter();
        known
            .find(|(id, _)| *id == reading.id)
            .map(|&(_, value)| value)
    }

    /// Only the full exam can name a rule as `grade` does, or show that a reading was mistaken.
    pub fn give_full_exam(&mut self) {
        let exam = G::exam(self.homework, Depth::Usual);
        let judged = &mut self.judged;
        let judgement = judge_player(judged.player.as_mut(), &exam, self.pinned);
        judged.findings = Findings {
            mode: judged.findings.mode,
            ..judgement.findings
        };
        judged.readings = judgement.readings;
        judged.starts = judgement.starts;
        self.has_had_full_exam = true;
    }

    /// The exam's fault in one of these rules, as the reason that a game cannot get past `turn`.
    ///
    /// After the start, only a fault with no scenario counts, such as a legal answer that is
    /// refused. Any other fault would let the turn be played, and show in its outcome.
    pub fn blocking_fault(&self, rules: Tags, turn: usize) -> Option<ComparisonEnd> {
        let can_block = |fault: &&Fault| {
            rules.contains(fault.rule.tag) && (turn == 0 || fault.scenario.is_none())
        };
        let fault = self.findings().faults.iter().find(can_block)?.clone();
        Some(ComparisonEnd::Wrong(Box::new(Wrong {
            turn,
            evidence: fault.evidence,
            rules: vec![fault.rule],
            lines: fault.lines,
        })))
    }
}
