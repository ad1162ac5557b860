//! Takes one submission from its files to its findings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::cases::{BuildsExam, Depth};
use super::findings::{Findings, Gap, Mode, Problem, ProblemKind};
use super::game::JudgedGame;
use super::imports::covers;
use super::options::JudgeOptions;
use super::program::{JudgedProgram, judge_program};
use super::starter::KitLanguage;
use super::{lines, source_rules, unset_variables};
use crate::base::text::{capitalised, listed};
use crate::drive::console::profile::Profile;
use crate::drive::exam::Exam;
use crate::games::GameId;
use crate::games::cthulhu::Cthulhu;
use crate::games::zanzibar::Zanzibar;
use crate::intake::{Contents, Language, Submission, Unrunnable};
use crate::runner::{self, Ending, Program};

const PANIC_MESSAGE: &str = "replay met a fault of its own while grading this program.";
const OTHER_LANGUAGE_HINT: &str = "If it speaks the protocol, `replay grade GAME -- COMMAND` grades it in any language. \
                                   A console game in this language has to be marked by hand.";

/// Has a judged program play the teacher's own scenarios, and gives its findings with their results.
///
/// This is a trait because `compare/` plays scenarios, and `judge/` may not import `compare/`.
pub trait ScenarioPlayer: Sync + Send {
    fn cthulhu(&self, judged: JudgedProgram<Cthulhu>, options: &JudgeOptions) -> Findings;
    fn zanzibar(&self, judged: JudgedProgram<Zanzibar>, options: &JudgeOptions) -> Findings;
}

enum AnyExam {
    Cthulhu(Exam<Cthulhu>),
    Zanzibar(Exam<Zanzibar>),
}

/// Builds the exam once, and judges every submission of a class by that exam.
pub struct Judge {
    options: JudgeOptions,
    exam: AnyExam,
    scenario_player: &'static dyn ScenarioPlayer,
}

impl Judge {
    pub fn new(options: JudgeOptions, scenario_player: &'static dyn ScenarioPlayer) -> Self {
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
            AnyExam::Cthulhu(exam) => Cthulhu::exhaustive_claim(exam),
            AnyExam::Zanzibar(exam) => Zanzibar::exhaustive_claim(exam),
        })
    }

    /// Judges a submission. If it holds several versions, such as `game.py` and `game_v2.py`, nothing
    /// tells which the student meant, so the version that does best counts.
    pub fn judge_submission(&self, submission: &Submission) -> (Findings, Contents) {
        let mut best = self.build_and_judge(submission, &[]);
        let mut contents = submission.contents(&best.ran);
        for (version, other_versions) in contents.untried_versions(&best.ran) {
            // Leaving files out must not get a submission past a limit that it was refused for.
            if was_refused(&best) || best.has_nothing_wrong() {
                break;
            }
            let findings = self.build_and_judge(submission, &other_versions);
            if does_better(&findings, &best) {
                best = findings;
                contents = submission.contents(&best.ran);
                contents.notes.push(format!(
                    "{version} is another version of {}. It does better, so it is graded.",
                    listed(other_versions)
                ));
            }
        }
        (best, contents)
    }

    fn build_and_judge(&self, submission: &Submission, files_left_out: &[String]) -> Findings {
        let findings = match submission.build_without(files_left_out, &self.options.limits) {
            Ok(program) => {
                // A panic over one submission must not stop the grading of the rest of the class.
                let judge = AssertUnwindSafe(|| self.judge_built(&submission.name, &program));
                catch_unwind(judge).unwrap_or_else(|_| cannot_run(PANIC_MESSAGE))
            }
            Err(trouble) => findings_of_trouble(trouble),
        };
        // A compiler or a program that was killed on the way says nothing about the student.
        if runner::interrupted() {
            Problem::from(Ending::Interrupted).into()
        } else {
            findings
        }
    }

    fn judge_built(&self, name: &str, program: &Program) -> Findings {
        let mut profile = self.options.profiles.of(name);
        let profile_error = profile.add_handed_in(program).err();
        let mut findings = match &self.exam {
            AnyExam::Cthulhu(exam) => {
                let judged = self.judge_play(program, name, &profile, exam);
                self.scenario_player.cthulhu(judged, &self.options)
            }
            AnyExam::Zanzibar(exam) => {
                let judged = self.judge_play(program, name, &profile, exam);
                let mut findings = self.scenario_player.zanzibar(judged, &self.options);
                let outline = program.python_outline();
                source_rules::check(&mut findings, outline.as_ref(), &self.options.functions);
                findings
            }
        };
        findings.remarks.extend(profile_error);
        findings.forget(|rule| self.options.skipped.contains(&rule));
        self.turn_unreadable_into_unchecked(&mut findings);
        lines::add_lines_from_messages(&mut findings, program.sources());
        add_source_facts(&mut findings, program);
        findings
    }

    /// Judges how the program plays, as opposed to how its source is written.
    fn judge_play<'a, G: JudgedGame>(
        &self,
        program: &'a Program,
        name: &'a str,
        profile: &'a Profile,
        exam: &Exam<G>,
    ) -> JudgedProgram<'a, G> {
        let pinned = self.options.pinned;
        let mut judged = judge_program(program, name, profile, exam, pinned);
        unset_variables::check(&mut judged, program, |other_build| {
            judge_program(other_build, name, profile, exam, pinned).findings
        });
        judged
    }

    /// A program with a fault fails whether or not the rest of its game could be followed. That it
    /// could not is then only the reason why the remaining rules are unchecked.
    fn turn_unreadable_into_unchecked(&self, findings: &mut Findings) {
        let played_rules = self.options.game.info().played_rules();
        let unseen: Vec<_> = played_rules
            .filter(|rule| !self.options.skipped.contains(rule) && !findings.mentions(rule))
            .collect();
        if findings.faults.is_empty() || unseen.is_empty() {
            return;
        }
        let is_unreadable = |problem: &mut Problem| problem.kind == ProblemKind::CannotRead;
        if let Some(problem) = findings.problem.take_if(is_unreadable) {
            for rule in unseen {
                findings.leave_unchecked(rule, Gap::CouldNotCheck, &problem.message);
            }
        }
    }
}

/// Whether nothing ran, for a reason that is not the program's doing.
fn was_refused(findings: &Findings) -> bool {
    let problem = findings.problem.as_ref();
    findings.ran.is_empty() && problem.is_some_and(|problem| !problem.is_own())
}

/// The version that keeps more rules does better. Among equals, the one without a problem does.
fn does_better(version: &Findings, than: &Findings) -> bool {
    let merit = |findings: &Findings| (findings.kept.len(), findings.problem.is_none());
    merit(version) > merit(than)
}

fn findings_of_trouble(trouble: Unrunnable) -> Findings {
    match trouble {
        Unrunnable::Build(output) => {
            Problem::new(ProblemKind::Build, "The program does not build.", output).into()
        }
        Unrunnable::OtherLanguage(reason) => Findings {
            remarks: vec![OTHER_LANGUAGE_HINT.to_owned()],
            ..cannot_run(&as_sentence(&reason))
        },
        Unrunnable::Ungraded(reason) => cannot_run(&as_sentence(&reason)),
    }
}

fn cannot_run(message: &str) -> Findings {
    Problem::new(ProblemKind::CannotRun, message, "").into()
}

fn as_sentence(reason: &str) -> String {
    capitalised(reason.trim_end_matches('.')) + "."
}

/// Notes which files ran, and what they import.
fn add_source_facts(findings: &mut Findings, program: &Program) {
    findings.uses_packages = program.uses_packages();
    let sources = program.sources();
    findings.ran = sources.iter().map(|source| source.path.clone()).collect();

    // A program that is given as a command has no source to read.
    let Some(language) = program.language() else {
        return;
    };
    let mut imports = program.imports();
    // Speaking the protocol takes imports that the homework does not need, so those are not counted.
    if findings.mode == Some(Mode::Protocol)
        && let Some(kit) = kit_for(language)
    {
        imports.retain(|import| !kit.imports().any(|name| covers(name, import)));
    }
    findings.imports = Some(imports);
}

fn kit_for(language: Language) -> Option<KitLanguage> {
    match language {
        Language::Python => Some(KitLanguage::Python),
        Language::Cpp => Some(KitLanguage::Cpp),
        Language::Java => Some(KitLanguage::Java),
        _ => None,
    }
}
