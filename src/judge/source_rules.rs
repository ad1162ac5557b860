//! The two rules of Zanzibar that are about a Python program's source: `required_functions` and
//! `uses_loop`.

use std::collections::BTreeSet;

use super::findings::{Fault, Findings, Gap};
use crate::base::text::join;
use crate::games::zanzibar::rules::{REQUIRED_FUNCTIONS, USES_LOOP};
use crate::runner::{Function, Outline};

/// In the assignment's order: the second calls the first, and the third calls the fourth.
pub const USUAL_FUNCTIONS: [&str; 4] = [
    "Roll_Three_Dice",
    "Get_High_Score",
    "Determine_Round_Winner",
    "Transfer_Chips",
];
const DRAWS: [&str; 8] = [
    "randint",
    "randrange",
    "choice",
    "choices",
    "random",
    "sample",
    "uniform",
    "randbelow",
];

/// The part that each of four functions plays. Of any other number, only the names are known.
fn parts(functions: &[String]) -> Option<[&str; 4]> {
    let four: &[String; 4] = functions.try_into().ok()?;
    Some(four.each_ref().map(String::as_str))
}

/// The text of `required_functions` for these names.
pub fn functions_text(functions: &[String]) -> String {
    match parts(functions) {
        Some([roll, score, decide, transfer]) => format!(
            "The program has {roll}, {score} (which calls it), {transfer}, and {decide} (which calls that)."
        ),
        None => format!("The program has these functions: {}.", functions.join(", ")),
    }
}

/// With no functions `wanted`, only the loop is looked for.
pub fn check(findings: &mut Findings, outline: Option<&Outline>, wanted: &[String]) {
    let (functions, looping) = (&REQUIRED_FUNCTIONS, &USES_LOOP);
    let Some(outline) = outline else {
        for rule in [functions, looping] {
            findings.leave_unchecked(
                rule,
                Gap::DoesNotApply,
                "it applies only to Python source given by path",
            );
        }
        return;
    };
    let calls = Calls(&outline.functions);
    for wanted in wanted {
        if let Some(found) = calls
            .named(wanted)
            .min_by_key(|found| found.name != *wanted)
            .filter(|found| found.name != *wanted)
        {
            findings.remarks.push(format!(
                "{} is accepted for {wanted}, though its letter case differs.",
                found.name
            ));
        }
    }
    let fault = |rule, expected: &str, actual: String| Fault {
        case: "The program's source code.".to_owned(),
        expected: expected.to_owned(),
        actual,
        ..Fault::of(rule)
    };
    let gaps = calls.gaps(wanted);
    let expected = parts(wanted).map_or(wanted.join(", "), |[roll, score, decide, transfer]| {
        format!("{roll}, called by {score}; {transfer}, called by {decide}")
    });
    findings.record(
        functions,
        (!gaps.is_empty()).then(|| fault(functions, &expected, gaps.join("; "))),
    );
    let [roll, score, ..] = parts(wanted).unwrap_or(USUAL_FUNCTIONS);
    match calls.has_loop(roll, score) {
        Ok(()) => findings.record(looping, None),
        Err(Some(actual)) => findings.record(
            looping,
            Some(fault(
                looping,
                "a for or while loop around a player's rolls",
                actual,
            )),
        ),
        Err(None) => {
            // With the required functions missing, that mistake is why the loop cannot be found.
            let gap = if gaps.is_empty() {
                Gap::CouldNotCheck
            } else {
                Gap::Hidden
            };
            findings.leave_unchecked(
                looping,
                gap,
                "replay could not find the function that makes a player's rolls",
            );
        }
    }
}

struct Calls<'a>(&'a [Function]);

impl<'a> Calls<'a> {
    fn named(&self, wanted: &str) -> impl Iterator<Item = &'a Function> {
        self.0
            .iter()
            .filter(move |function| function.name.eq_ignore_ascii_case(wanted))
    }

    /// The names that can be reached from these by calls, themselves included.
    fn reach(&self, from: impl IntoIterator<Item = &'a String>) -> BTreeSet<&'a str> {
        let mut reached = BTreeSet::new();
        let mut waiting: Vec<&str> = from.into_iter().map(String::as_str).collect();
        while let Some(name) = waiting.pop() {
            if reached.insert(name) {
                let bodies = self.0.iter().filter(|function| function.name == name);
                waiting.extend(
                    bodies
                        .flat_map(|function| &function.calls)
                        .map(String::as_str),
                );
            }
        }
        reached
    }

    fn leads_to(&self, from: &'a BTreeSet<String>, wanted: &[&str]) -> bool {
        self.reach(from).iter().any(|name| {
            wanted
                .iter()
                .any(|wanted| name.eq_ignore_ascii_case(wanted))
        })
    }

    fn gaps(&self, wanted: &[String]) -> Vec<String> {
        let exists = |name: &str| self.named(name).next().is_some();
        let missing = join(wanted.iter().filter(|name| !exists(name)), " or ");
        let mut gaps = Vec::new();
        gaps.extend((!missing.is_empty()).then(|| format!("there is no function {missing}")));
        let pairs = parts(wanted)
            .map(|[roll, score, decide, transfer]| [(score, roll), (decide, transfer)]);
        for (caller, callee) in pairs.into_iter().flatten() {
            let calls = self
                .named(caller)
                .any(|function| self.leads_to(&function.calls, &[callee]));
            if let Some(function) = self
                .named(caller)
                .next()
                .filter(|_| exists(callee) && !calls)
            {
                gaps.push(format!(
                    "{caller} ({}:{}) never calls {callee}",
                    function.file, function.line
                ));
            }
        }
        gaps
    }

    /// Tries each thing that the program may call to roll its dice, the surest first. One that
    /// speaks the protocol draws no numbers, and calls the starter kit's `roll` or the like.
    fn has_loop(&self, roll: &str, score: &str) -> Result<(), Option<String>> {
        if self.named(roll).next().is_some() {
            return self.rerolls_in_a_loop(&[roll], roll, score);
        }
        match self.rerolls_in_a_loop(&DRAWS, roll, score) {
            Err(None) => self.rerolls_in_a_loop(&["roll"], roll, score),
            known => known,
        }
    }

    /// The error says where the loop is missing, or is `None` if the source does not tell.
    ///
    /// Loops over rounds, over players and over the three dice also repeat the rolls, so what counts
    /// is a loop between the functions `score` and `roll`. Where the former makes just one roll,
    /// a loop around it may be the one.
    fn rerolls_in_a_loop(
        &self,
        rolling: &[&str],
        roll: &str,
        score: &str,
    ) -> Result<(), Option<String>> {
        let repeats = |function: &'a Function| self.leads_to(&function.calls_in_loop, rolling);
        let Some(scorer) = self
            .named(score)
            .find(|function| self.leads_to(&function.calls, rolling))
        else {
            let looped = self
                .0
                .iter()
                .any(|function| function.name != "<module>" && repeats(function));
            return if looped { Ok(()) } else { Err(None) };
        };
        let below = self.reach([&scorer.name]);
        let between = || {
            self.0.iter().filter(|function| {
                below.contains(function.name.as_str()) && !function.name.eq_ignore_ascii_case(roll)
            })
        };
        if between().any(repeats) {
            return Ok(());
        }
        let rolls = |function: &&'a Function| self.leads_to(&function.calls, rolling);
        let recursive = between()
            .filter(rolls)
            .any(|function| self.reach(&function.calls).contains(function.name.as_str()));
        let unrolled = between()
            .filter(rolls)
            .any(|function| self.leads_to(&function.repeated, rolling));
        let looped_outside = self
            .0
            .iter()
            .any(|function| self.leads_to(&function.calls_in_loop, &[score]));
        if !recursive && !unrolled && looped_outside {
            return Ok(());
        }
        let way = if recursive {
            "repeats its rolls by recursion"
        } else {
            "makes its rolls outside any loop"
        };
        Err(Some(format!(
            "{} ({}:{}) {way}",
            scorer.name, scorer.file, scorer.line
        )))
    }
}
