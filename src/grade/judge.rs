//! Takes one submission from its files to its findings.

use super::findings::{Findings, Mode, Problem, ProblemKind};
use super::profile::Profiles;
use super::protocol::{self, Exam, Examiner, Sat};
use super::rubric::covers;
use super::{console, source_rules, starter};
use crate::games::GameId;
use crate::games::cthulhu::Cthulhu;
use crate::games::zanzibar::Zanzibar;
use crate::program::run::{self, Ending, Language, Limits, Program, Submission, Trouble};
use crate::text::capitalised;

use crate::games::Pinned;

const OTHER_LANGUAGE_HINT: &str = "If it speaks the protocol, `replay grade GAME -- COMMAND` grades it in any language. \
                                   A console game in this language has to be marked by hand.";

/// Its `Debug` form is part of the key under which findings are stored.
#[derive(Debug, Clone)]
pub struct Options {
    pub game: GameId,
    pub exhaustive: bool,
    pub pinned: Pinned,
    pub limits: Limits,
    pub profiles: Profiles,
}

/// One serves a whole class.
pub struct Judge {
    options: Options,
    exam: Box<dyn Examiner>,
}

impl Judge {
    pub fn new(options: Options) -> Self {
        let exam: Box<dyn Examiner> = match options.game {
            GameId::Cthulhu => Box::new(Exam::<Cthulhu>::new(options.exhaustive)),
            GameId::Zanzibar => Box::new(Exam::<Zanzibar>::new(options.exhaustive)),
        };
        Self { options, exam }
    }

    /// What `--exhaustive` proves of a protocol program that passes.
    pub fn exhaustive_claim(&self) -> Option<String> {
        self.exam.claim()
    }

    pub fn examine(&self, submission: &Submission) -> Findings {
        let findings = match submission.build(&self.options.limits) {
            Ok(program) => self.examine_built(&submission.name, &program),
            Err(Trouble::Build(words)) => {
                Problem::new(ProblemKind::Build, "The program does not build.", words).into()
            }
            Err(Trouble::OtherLanguage(reason)) => Findings {
                remarks: vec![OTHER_LANGUAGE_HINT.to_owned()],
                ..Problem::new(ProblemKind::CannotRun, sentence(&reason), "").into()
            },
            Err(Trouble::Ungraded(reason)) => {
                Problem::new(ProblemKind::CannotRun, sentence(&reason), "").into()
            }
        };
        // A compiler or a program that was killed on the way says nothing about the student.
        if run::interrupted() {
            Problem::from(Ending::Interrupted).into()
        } else {
            findings
        }
    }

    fn examine_built(&self, name: &str, program: &Program) -> Findings {
        let game = self.options.game;
        let mut findings = self.talk_to(name, program);
        if game == GameId::Zanzibar {
            source_rules::check(&mut findings, program.python_outline().as_ref());
        }
        findings.ran = program.sources().iter().map(|it| it.path.clone()).collect();
        findings.imports = program.language().map(|language| {
            // Speaking the protocol takes imports that the homework does not.
            let kit = kit_for(language).filter(|_| findings.mode == Some(Mode::Protocol));
            let mut imports = program.imports();
            imports.retain(|import| {
                !kit.is_some_and(|kit| kit.imports().any(|name| covers(name, import)))
            });
            imports
        });
        findings
    }

    /// Tells a protocol program from a console one: only the former prints `RESULT id=`.
    fn talk_to(&self, name: &str, program: &Program) -> Findings {
        let Options {
            game,
            pinned,
            profiles,
            ..
        } = &self.options;
        let at_console = || console::grade(*game, name, program, &profiles.of(name), *pinned);
        let says = |words: &str| {
            program
                .sources()
                .iter()
                .any(|source| source.text.contains(words))
        };
        let is_command = program.language().is_none();
        if !is_command && !says("RESULT") {
            let console = at_console();
            let is_mute = |problem: &Problem| {
                problem.kind == ProblemKind::CannotRead && problem.output.is_empty()
            };
            // Sleeps take no time at the console, so a program that only sleeps hangs only here.
            let asleep = console
                .problem
                .as_ref()
                .is_some_and(is_mute)
                .then(|| self.exam.examine(program, *pinned).findings);
            let hangs = |findings: &Findings| {
                findings
                    .problem
                    .as_ref()
                    .is_some_and(|problem| problem.kind == ProblemKind::Hang)
            };
            return asleep.filter(hangs).unwrap_or(console);
        }
        let Sat { findings, instead } = self.exam.examine(program, *pinned);
        match instead {
            // A test mode may lie behind a flag, or be a stub beside a whole game.
            Some(printed) if !is_command || protocol::is_prompt(&printed) => {
                let console = at_console();
                let meant_as_protocol = says("RESULT id") && console.problem.is_some();
                if meant_as_protocol { findings } else { console }
            }
            _ => findings,
        }
    }
}

fn kit_for(language: Language) -> Option<starter::Language> {
    match language {
        Language::Python => Some(starter::Language::Python),
        Language::Cpp => Some(starter::Language::Cpp),
        Language::Java => Some(starter::Language::Java),
        _ => None,
    }
}

fn sentence(reason: &str) -> String {
    capitalised(reason.trim_end_matches('.')) + "."
}
