//! Judges the two rules of Zanzibar that are about a Python program's source: `required_functions`
//! and `uses_loop`.

use std::collections::BTreeSet;

use super::findings::{Fault, Findings, Gap};
use crate::base::text::join;
use crate::drive::evidence::Evidence;
use crate::games::Rule;
use crate::games::zanzibar::rules::{REQUIRED_FUNCTIONS, USES_LOOP};
use crate::runner::{PythonFunction, PythonOutline};

/// The homework's functions, in the order of the fields of [`FunctionRoles`].
pub const USUAL_FUNCTIONS: [&str; 4] = [
    "Roll_Three_Dice",
    "Get_High_Score",
    "Determine_Round_Winner",
    "Transfer_Chips",
];

/// The functions of Python's library that a program may roll a die with.
const RANDOM_FUNCTIONS: [&str; 8] = [
    "randint",
    "randrange",
    "choice",
    "choices",
    "random",
    "sample",
    "uniform",
    "randbelow",
];

/// The name that an outline gives to the top level of a file.
const TOP_LEVEL: &str = "<module>";

/// The name of the function for each of the homework's four jobs.
#[derive(Clone, Copy)]
struct FunctionRoles<'a> {
    roll: &'a str,
    /// Makes one player's rolls, by calling `roll`.
    score: &'a str,
    /// Decides a round, and calls `transfer`.
    decide: &'a str,
    transfer: &'a str,
}

impl<'a> FunctionRoles<'a> {
    fn new([roll, score, decide, transfer]: [&'a str; 4]) -> Self {
        Self {
            roll,
            score,
            decide,
            transfer,
        }
    }

    /// `None` unless there are four names. Of any other number, nothing says which does what.
    fn of(names: &'a [String]) -> Option<Self> {
        let four: &[String; 4] = names.try_into().ok()?;
        Some(Self::new(four.each_ref().map(String::as_str)))
    }
}

/// The text of `required_functions` for these names.
pub fn functions_text(names: &[String]) -> String {
    match FunctionRoles::of(names) {
        Some(roles) => format!(
            "The program has {}, {} (which calls it), {}, and {} (which calls that).",
            roles.roll, roles.score, roles.transfer, roles.decide
        ),
        None => format!("The program has these functions: {}.", names.join(", ")),
    }
}

/// Judges both rules. Only a Python program has an `outline`.
pub fn check(findings: &mut Findings, outline: Option<&PythonOutline>, required: &[String]) {
    let Some(outline) = outline else {
        let reason = "this applies only to a Python program whose source files replay was given";
        for rule in [&REQUIRED_FUNCTIONS, &USES_LOOP] {
            findings.leave_unchecked(rule, Gap::DoesNotApply, reason);
        }
        return;
    };
    let graph = CallGraph(&outline.functions);
    findings
        .remarks
        .extend(letter_case_remarks(&graph, required));

    let complaints = complaints_about_functions(&graph, required);
    if complaints.is_empty() {
        findings.record_kept(&REQUIRED_FUNCTIONS);
    } else {
        let expected = expected_functions(required);
        let actual = complaints.join("; ");
        findings.record_broken(source_fault(&REQUIRED_FUNCTIONS, &expected, actual));
    }

    let roles = FunctionRoles::of(required).unwrap_or(FunctionRoles::new(USUAL_FUNCTIONS));
    match find_rolling_loop(&graph, roles) {
        RollingLoop::Found => findings.record_kept(&USES_LOOP),
        RollingLoop::Missing(actual) => {
            let expected = "a for or while loop around a player's rolls";
            findings.record_broken(source_fault(&USES_LOOP, expected, actual));
        }
        RollingLoop::Unknown => {
            // If a required function is missing, that mistake is why the loop cannot be found.
            let gap = if complaints.is_empty() {
                Gap::CouldNotCheck
            } else {
                Gap::Hidden
            };
            let reason = "replay could not find the function that makes a player's rolls";
            findings.leave_unchecked(&USES_LOOP, gap, reason);
        }
    }
}

fn source_fault(rule: &'static Rule, expected: &str, actual: String) -> Fault {
    Fault {
        evidence: Evidence {
            case: "The program's source code.".to_owned(),
            expected: expected.to_owned(),
            actual,
            ..Evidence::default()
        },
        ..Fault::of(rule)
    }
}

fn expected_functions(required: &[String]) -> String {
    match FunctionRoles::of(required) {
        Some(roles) => format!(
            "{}, called by {}; {}, called by {}",
            roles.roll, roles.score, roles.transfer, roles.decide
        ),
        None => required.join(", "),
    }
}

fn letter_case_remarks(graph: &CallGraph, required: &[String]) -> Vec<String> {
    let mut remarks = Vec::new();
    for name in required {
        let has_exact_name = graph.named(name).any(|function| function.name == *name);
        if !has_exact_name && let Some(function) = graph.named(name).next() {
            remarks.push(format!(
                "{} is accepted for {name}, though its letter case differs.",
                function.name
            ));
        }
    }
    remarks
}

/// Names the required functions that are missing, and the required calls that are never made.
fn complaints_about_functions(graph: &CallGraph, required: &[String]) -> Vec<String> {
    let mut complaints = Vec::new();
    let missing = join(required.iter().filter(|name| !graph.has(name)), " or ");
    if !missing.is_empty() {
        complaints.push(format!("there is no function {missing}"));
    }
    let Some(roles) = FunctionRoles::of(required) else {
        return complaints;
    };
    for (caller, callee) in [(roles.score, roles.roll), (roles.decide, roles.transfer)] {
        let makes_the_call = |function: &PythonFunction| graph.leads_to(&function.calls, &[callee]);
        if let Some(function) = graph.named(caller).next()
            && graph.has(callee)
            && !graph.named(caller).any(makes_the_call)
        {
            complaints.push(format!(
                "{caller} ({}:{}) never calls {callee}",
                function.file, function.line
            ));
        }
    }
    complaints
}

enum RollingLoop {
    Found,
    /// Says where the loop is missing.
    Missing(String),
    /// The source does not show where a player's rolls are made.
    Unknown,
}

/// Tries each thing that the program may call to roll its dice, the surest first.
fn find_rolling_loop(graph: &CallGraph, roles: FunctionRoles) -> RollingLoop {
    if graph.has(roles.roll) {
        return find_loop_around(graph, &[roles.roll], roles);
    }
    match find_loop_around(graph, &RANDOM_FUNCTIONS, roles) {
        // A protocol program draws no random numbers. It calls the starter kit's `roll`.
        RollingLoop::Unknown => find_loop_around(graph, &["roll"], roles),
        known => known,
    }
}

/// Looks for a loop that repeats one player's calls of the `rolling` functions.
///
/// Loops over rounds, over players and over the three dice repeat those calls too. So what counts is
/// a loop between the functions `score` and `roll`. If `score` makes just one roll, a loop around
/// `score` counts as well.
fn find_loop_around(graph: &CallGraph, rolling: &[&str], roles: FunctionRoles) -> RollingLoop {
    let rolls = |function: &PythonFunction| graph.leads_to(&function.calls, rolling);
    let rolls_in_loop =
        |function: &PythonFunction| graph.leads_to(&function.calls_in_loop, rolling);

    let Some(scorer) = graph.named(roles.score).find(|function| rolls(function)) else {
        let mut functions = graph.all().filter(|function| function.name != TOP_LEVEL);
        return if functions.any(rolls_in_loop) {
            RollingLoop::Found
        } else {
            RollingLoop::Unknown
        };
    };
    let called_by_scorer = graph.reachable_from([&scorer.name]);
    let mut between: Vec<&PythonFunction> = graph
        .all()
        .filter(|function| called_by_scorer.contains(function.name.as_str()))
        .filter(|function| !function.name.eq_ignore_ascii_case(roles.roll))
        .collect();
    if between.iter().any(|function| rolls_in_loop(function)) {
        return RollingLoop::Found;
    }

    between.retain(|function| rolls(function));
    let is_recursive = between.iter().any(|function| graph.is_recursive(function));
    let rolls_in_several_places = between
        .iter()
        .any(|function| graph.leads_to(&function.repeated, rolling));
    let scorer_is_in_loop = graph
        .all()
        .any(|function| graph.leads_to(&function.calls_in_loop, &[roles.score]));
    if scorer_is_in_loop && !is_recursive && !rolls_in_several_places {
        return RollingLoop::Found;
    }
    let instead = if is_recursive {
        "repeats its rolls by recursion"
    } else {
        "makes its rolls outside any loop"
    };
    RollingLoop::Missing(format!(
        "{} ({}:{}) {instead}",
        scorer.name, scorer.file, scorer.line
    ))
}

/// Which of a program's functions call which. Methods of different classes may share a name.
struct CallGraph<'a>(&'a [PythonFunction]);

impl CallGraph<'_> {
    fn all(&self) -> impl Iterator<Item = &PythonFunction> {
        self.0.iter()
    }

    /// The functions of this name, in any letter case.
    fn named(&self, name: &str) -> impl Iterator<Item = &PythonFunction> {
        self.all()
            .filter(move |function| function.name.eq_ignore_ascii_case(name))
    }

    fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// The names that calls lead to from these names, with the starting names included.
    fn reachable_from<'s>(
        &'s self,
        names: impl IntoIterator<Item = &'s String>,
    ) -> BTreeSet<&'s str> {
        let mut reached = BTreeSet::new();
        let mut waiting: Vec<&str> = names.into_iter().map(String::as_str).collect();
        while let Some(name) = waiting.pop() {
            if !reached.insert(name) {
                continue;
            }
            for function in self.all().filter(|function| function.name == name) {
                waiting.extend(function.calls.iter().map(String::as_str));
            }
        }
        reached
    }

    /// Whether one of these calls leads to one of the targets, directly or through helpers.
    fn leads_to(&self, calls: &BTreeSet<String>, targets: &[&str]) -> bool {
        let is_target = |name: &str| {
            targets
                .iter()
                .any(|target| name.eq_ignore_ascii_case(target))
        };
        self.reachable_from(calls).into_iter().any(is_target)
    }

    fn is_recursive(&self, function: &PythonFunction) -> bool {
        let reached = self.reachable_from(&function.calls);
        reached.contains(function.name.as_str())
    }
}
