//! Decides whether a built program speaks the protocol or plays at the console, and judges it in
//! that mode.

use super::findings::{Findings, Mode, Problem, ProblemKind};
use super::game::JudgedGame;
use super::player::{Judgement, judge_player};
use crate::drive::ProgramPlayer;
use crate::drive::console::ConsolePlayer;
use crate::drive::console::profile::Profile;
use crate::drive::exam::Exam;
use crate::drive::observation::StartingTotals;
use crate::drive::protocol::{self, ProtocolPlayer};
use crate::games::{PinnedReadings, Readings};
use crate::runner::Program;

/// A program that has been judged, and can go on to play scenarios.
pub struct JudgedProgram<'a, G: JudgedGame> {
    pub player: Box<dyn ProgramPlayer<G> + 'a>,
    pub findings: Findings,
    /// The readings that the program was judged by.
    pub readings: Readings,
    /// How its games start, at each size of table.
    pub starts: Vec<StartingTotals>,
}

impl<'a, G: JudgedGame> JudgedProgram<'a, G> {
    fn new(player: impl ProgramPlayer<G> + 'a, mode: Mode, judgement: Judgement) -> Self {
        Self {
            player: Box::new(player),
            findings: Findings {
                mode: Some(mode),
                ..judgement.findings
            },
            readings: judgement.readings,
            starts: judgement.starts,
        }
    }

    fn has_problem(&self, is_wanted: impl Fn(&Problem) -> bool) -> bool {
        self.findings.problem.as_ref().is_some_and(is_wanted)
    }
}

/// Judges a program in whichever mode it talks. Only a protocol program prints `RESULT id=`, so the
/// source says which mode to try first.
pub fn judge_program<'a, G: JudgedGame>(
    program: &'a Program,
    name: &'a str,
    profile: &'a Profile,
    exam: &Exam<G>,
    pinned: PinnedReadings,
) -> JudgedProgram<'a, G> {
    let modes = BothModes {
        program,
        name,
        profile,
        exam,
        pinned,
    };
    let may_print_results = modes.source_has("RESULT") && modes.source_has("id=");
    if modes.is_command() || may_print_results {
        modes.protocol_first()
    } else {
        modes.console_first()
    }
}

/// What it takes to judge one program in either mode.
struct BothModes<'a, 'e, G: JudgedGame> {
    program: &'a Program,
    name: &'a str,
    profile: &'a Profile,
    exam: &'e Exam<G>,
    pinned: PinnedReadings,
}

struct ProtocolAttempt<'a, G: JudgedGame> {
    judged: JudgedProgram<'a, G>,
    /// What the program printed, if it answered no request at all.
    printed_instead: Option<String>,
}

impl<'a, G: JudgedGame> BothModes<'a, '_, G> {
    fn console_first(&self) -> JudgedProgram<'a, G> {
        let at_console = self.at_console();
        let is_silent = at_console.has_problem(|problem| {
            problem.kind == ProblemKind::CannotRead && problem.output.is_empty()
        });
        if is_silent {
            // Sleeps take no time at the console, so a program that only sleeps is seen to hang
            // only by the protocol.
            let by_protocol = self.by_protocol().judged;
            if by_protocol.has_problem(|problem| problem.kind == ProblemKind::Hang) {
                return by_protocol;
            }
        }
        at_console
    }

    fn protocol_first(&self) -> JudgedProgram<'a, G> {
        let attempt = self.by_protocol();
        // The protocol may lie behind a flag, or be a stub beside a whole console game.
        let may_be_console_game = attempt
            .printed_instead
            .is_some_and(|printed| !self.is_command() || protocol::talks_to_a_person(&printed));
        if !may_be_console_game {
            return attempt.judged;
        }
        let at_console = self.at_console();
        // If neither mode works, report on the mode that the student seems to have meant.
        if self.source_has("RESULT id") && at_console.findings.problem.is_some() {
            attempt.judged
        } else {
            at_console
        }
    }

    fn at_console(&self) -> JudgedProgram<'a, G> {
        let mut player = ConsolePlayer::<G::Table>::new(
            self.program,
            self.name,
            self.profile,
            self.exam.house,
            self.exam.tables[0],
        );
        let judgement = judge_player(&mut player, self.exam, self.pinned);
        JudgedProgram::new(player, Mode::Console, judgement)
    }

    fn by_protocol(&self) -> ProtocolAttempt<'a, G> {
        let mut player = ProtocolPlayer::new(self.program);
        let judgement = judge_player(&mut player, self.exam, self.pinned);
        let printed_instead = player.output_without_answers.take();
        ProtocolAttempt {
            judged: JudgedProgram::new(player, Mode::Protocol, judgement),
            printed_instead,
        }
    }

    /// Whether the program was given as a command to run, with no source.
    fn is_command(&self) -> bool {
        self.program.language().is_none()
    }

    fn source_has(&self, text: &str) -> bool {
        let sources = self.program.sources();
        sources.iter().any(|source| source.text.contains(text))
    }
}
