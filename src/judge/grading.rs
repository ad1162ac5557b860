//! Takes one submission from its files to its findings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::cases::{Depth, Examined};
use super::examine::examine;
use super::findings::{Findings, Gap, Mode, Problem, ProblemKind};
use super::imports::covers;
use super::judging::Referee;
use super::{lines, source_rules, starter, unset};
use crate::base::text::{capitalised, listed};
use crate::drive::Player;
use crate::drive::console::CthulhuTable;
use crate::drive::console::ZanzibarTable;
use crate::drive::console::profile::{Profile, Profiles};
use crate::drive::console::{Console, Table};
use crate::drive::observed::{Exam, Start};
use crate::drive::protocol::{self, Protocol, Spoken};
use crate::games::cthulhu::Cthulhu;
use crate::games::zanzibar::Zanzibar;
use crate::games::{GameId, Pinned, Readings, Rule, Tags};
use crate::intake::{Contents, Language, Submission, Trouble};
use crate::runner::{self, Ending, Limits, Program};
use crate::scenario::Scenario;

pub use super::cases::Homework;

const OWN_FAULT: &str = "replay met a fault of its own while grading this program.";
const OTHER_LANGUAGE_HINT: &str = "If it speaks the protocol, `replay grade GAME -- COMMAND` grades it in any language. \
                                   A console game in this language has to be marked by hand.";

/// Each answer is kept until the program is judged, and this many take about 200 MB.
const MOST_SWEPT: f64 = 2e6;

/// Its `Debug` form is part of the key under which findings are stored.
#[derive(Debug, Clone)]
pub struct Options {
    pub game: GameId,
    pub exhaustive: bool,
    pub pinned: Pinned,
    pub homework: Homework,
    /// The names that `required_functions` wants.
    pub functions: Vec<String>,
    /// The rules that are neither judged nor scored.
    pub skipped: Vec<&'static Rule>,
    pub scenarios: Vec<OwnScenario>,
    pub limits: Limits,
    pub profiles: Profiles,
}

/// A scenario that the teacher puts to every program.
#[derive(Debug, Clone)]
pub struct OwnScenario {
    pub scenario: Scenario,
    /// The readings that its file gives.
    pub named: Tags,
}

/// Puts the teacher's scenarios to a program that has taken its exam, and adds the results to its findings.
pub trait ScenarioPlayer: Sync + Send {
    fn cthulhu(&self, examinee: Examinee<Cthulhu>, options: &Options) -> Findings;
    fn zanzibar(&self, examinee: Examinee<Zanzibar>, options: &Options) -> Findings;
}

impl Options {
    /// Says why `--exhaustive` is out of reach with these numbers, if it is.
    pub fn check_sweep(&self) -> Result<(), String> {
        let turns = match self.game {
            GameId::Cthulhu => Cthulhu::sweep_size(self.homework),
            GameId::Zanzibar => Zanzibar::sweep_size(self.homework),
        };
        if self.exhaustive && turns > MOST_SWEPT {
            return Err(format!(
                "these house rules make about {:.0} million turns, and the limit is {} million; \
                 without the flag, every rule is still tried at its boundaries",
                (turns / 1e6).ceil(),
                MOST_SWEPT / 1e6
            ));
        }
        Ok(())
    }
}

/// All that grading needs of a game.
pub trait Graded: Referee + Examined + Spoken {
    type Table: Table<Game = Self> + 'static;
}

impl Graded for Cthulhu {
    type Table = CthulhuTable;
}

impl Graded for Zanzibar {
    type Table = ZanzibarTable;
}

/// A program that has taken an exam, and can go on playing.
pub struct Examinee<'a, G: Graded> {
    pub player: Box<dyn Player<G> + 'a>,
    pub findings: Findings,
    /// Those that it was judged by.
    pub readings: Readings,
    pub starts: Vec<Start>,
}

enum AnyExam {
    Cthulhu(Exam<Cthulhu>),
    Zanzibar(Exam<Zanzibar>),
}

/// One serves a whole class.
pub struct Judge {
    options: Options,
    exam: AnyExam,
    scenario_player: &'static dyn ScenarioPlayer,
}

impl Judge {
    pub fn new(options: Options, scenario_player: &'static dyn ScenarioPlayer) -> Self {
        let depth = if options.exhaustive {
            Depth::Exhaustive
        } else {
            Depth::Usual
        };
        let exam = match options.game {
            GameId::Cthulhu => AnyExam::Cthulhu(Cthulhu::exam(options.homework, depth)),
            GameId::Zanzibar => AnyExam::Zanzibar(Zanzibar::exam(options.homework, depth)),
        };
        Self {
            options,
            exam,
            scenario_player,
        }
    }

    /// What `--exhaustive` proves of a protocol program that passes.
    pub fn exhaustive_claim(&self) -> Option<String> {
        self.options.exhaustive.then(|| match &self.exam {
            AnyExam::Cthulhu(exam) => Cthulhu::claim(exam),
            AnyExam::Zanzibar(exam) => Zanzibar::claim(exam),
        })
    }

    /// Nothing tells which of `game.py` and `game_v2.py` is meant, so the better one counts.
    pub fn examine(&self, submission: &Submission) -> (Findings, Contents) {
        let mut best = self.examine_without(&[], submission);
        let mut contents = submission.contents(&best.ran);
        let merit = |findings: &Findings| (findings.kept.len(), findings.problem.is_none());
        for (version, others) in contents.untried_versions(&best.ran) {
            // Leaving files out must not get a submission past a limit that it was refused for.
            let is_refused =
                best.ran.is_empty() && best.problem.as_ref().is_some_and(|it| !it.is_own());
            if is_refused || best.faults.is_empty() && best.problem.is_none() {
                break;
            }
            let findings = self.examine_without(&others, submission);
            if merit(&findings) > merit(&best) {
                (contents, best) = (submission.contents(&findings.ran), findings);
                let others = listed(others);
                contents.notes.push(format!(
                    "{version} is another version of {others}. It does better, so it is graded."
                ));
            }
        }
        (best, contents)
    }

    fn examine_without(&self, files: &[String], submission: &Submission) -> Findings {
        let findings = match submission.build_without(files, &self.options.limits) {
            // A fault of the grader's with one submission must not cost the rest of the class.
            Ok(program) => catch_unwind(AssertUnwindSafe(|| {
                self.examine_built(&submission.name, &program)
            }))
            .unwrap_or_else(|_| Problem::new(ProblemKind::CannotRun, OWN_FAULT, "").into()),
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
        if runner::interrupted() {
            Problem::from(Ending::Interrupted).into()
        } else {
            findings
        }
    }

    fn examinee<'a, G: Graded>(
        &self,
        program: &'a Program,
        name: &'a str,
        profile: &'a Profile,
        exam: &Exam<G>,
    ) -> Examinee<'a, G> {
        let mut examinee = talk_to(program, name, profile, exam, self.options.pinned);
        let again =
            |other: &Program| talk_to(other, name, profile, exam, self.options.pinned).findings;
        unset::check(&mut examinee, program, again);
        examinee
    }

    fn examine_built(&self, name: &str, program: &Program) -> Findings {
        let mut profile = self.options.profiles.of(name);
        let handed_in = profile.add_handed_in(program);
        let mut findings = match &self.exam {
            AnyExam::Cthulhu(exam) => self
                .scenario_player
                .cthulhu(self.examinee(program, name, &profile, exam), &self.options),
            AnyExam::Zanzibar(exam) => {
                let mut findings = self
                    .scenario_player
                    .zanzibar(self.examinee(program, name, &profile, exam), &self.options);
                let outline = program.python_outline();
                source_rules::check(&mut findings, outline.as_ref(), &self.options.functions);
                findings
            }
        };
        findings.remarks.extend(handed_in.err());
        // With a fault in hand, that the rest could not be followed is only why it is unchecked.
        findings.forget(|rule| self.options.skipped.contains(&rule));
        let rules = self
            .options
            .game
            .info()
            .played_rules()
            .filter(|rule| !self.options.skipped.contains(rule));
        let unmet: Vec<_> = rules.filter(|rule| !findings.mentions(rule)).collect();
        let is_explained = !findings.faults.is_empty() && !unmet.is_empty();
        if let Some(problem) =
            (findings.problem).take_if(|it| is_explained && it.kind == ProblemKind::CannotRead)
        {
            for rule in unmet {
                findings.leave_unchecked(rule, Gap::CouldNotCheck, &problem.message);
            }
        }
        lines::add_named(&mut findings, program.sources());
        findings.uses_packages = program.uses_packages();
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
}

/// Has a program take an exam in whichever way it talks: only a protocol program prints `RESULT id=`.
pub fn talk_to<'a, G: Graded>(
    program: &'a Program,
    name: &'a str,
    profile: &'a Profile,
    exam: &Exam<G>,
    pinned: Pinned,
) -> Examinee<'a, G> {
    let at_console = || {
        let mut player =
            Console::<G::Table>::new(program, name, profile, exam.house, exam.tables[0]);
        let (findings, readings, starts) = examine(&mut player, exam, pinned);
        Examinee {
            player: Box::new(player),
            findings: Findings {
                mode: Some(Mode::Console),
                ..findings
            },
            readings,
            starts,
        }
    };
    let by_protocol = || {
        let mut player = Protocol::new(program);
        let (findings, readings, starts) = examine(&mut player, exam, pinned);
        let instead = player.instead.take();
        (
            Examinee {
                player: Box::new(player),
                findings: Findings {
                    mode: Some(Mode::Protocol),
                    ..findings
                },
                readings,
                starts,
            },
            instead,
        )
    };
    let says = |words: &str| {
        program
            .sources()
            .iter()
            .any(|source| source.text.contains(words))
    };
    let has = |examinee: &Examinee<G>, wanted: fn(&Problem) -> bool| {
        examinee.findings.problem.as_ref().is_some_and(wanted)
    };
    let is_command = program.language().is_none();
    let may_speak_protocol = is_command || says("RESULT") && says("id=");
    if !may_speak_protocol {
        let console = at_console();
        // Sleeps take no time at the console, so a program that only sleeps hangs only by protocol.
        let is_mute = has(&console, |problem| {
            problem.kind == ProblemKind::CannotRead && problem.output.is_empty()
        });
        let asleep = is_mute.then(|| by_protocol().0);
        return asleep
            .filter(|it| has(it, |problem| problem.kind == ProblemKind::Hang))
            .unwrap_or(console);
    }
    match by_protocol() {
        // A test mode may lie behind a flag, or be a stub beside a whole game.
        (examinee, Some(printed)) if !is_command || protocol::is_prompt(&printed) => {
            let console = at_console();
            if says("RESULT id") && has(&console, |_| true) {
                examinee
            } else {
                console
            }
        }
        (examinee, _) => examinee,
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
