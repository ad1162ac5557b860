//! JUnit XML that stays valid whatever text goes into it.

use std::collections::HashSet;
use std::path::Path;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::{one_line, visible};

#[derive(Debug, Clone)]
pub struct Suite {
    pub name: String,
    pub cases: Vec<Case>,
}

#[derive(Debug, Clone)]
pub struct Case {
    pub name: String,
    pub outcome: Outcome,
    /// One line on what went wrong. Not used for a pass.
    pub message: String,
    pub details: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    /// The case could not be run.
    Error,
    Skipped,
}

pub fn write(path: &Path, suites: impl IntoIterator<Item = Suite>) -> Result<(), Error> {
    write_atomically(path, to_xml(suites)?.as_bytes())
}

pub fn to_xml(suites: impl IntoIterator<Item = Suite>) -> Result<String, Error> {
    let mut report = Report::new("replay");
    let mut taken = HashSet::new();
    for suite in suites {
        let class = one_line(&suite.name);
        let mut tests = TestSuite::new(&class);
        for case in suite.cases {
            // GitLab keeps only the first of two cases with one name.
            let base = one_line(&case.name);
            let mut name = base.clone();
            for copy in 2.. {
                if taken.insert((class.clone(), name.clone())) {
                    break;
                }
                name = format!("{base} ({copy})");
            }
            let mut test = TestCase::new(name, status(&case));
            test.set_classname(&class);
            tests.add_test_case(test);
        }
        report.add_test_suite(tests);
    }
    (report.to_string()).map_err(|error| Error::new(format!("cannot make JUnit XML: {error}")))
}

fn status(case: &Case) -> TestCaseStatus {
    let mut status = match case.outcome {
        Outcome::Passed => return TestCaseStatus::success(),
        Outcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Outcome::Skipped => TestCaseStatus::skipped(),
    };
    status.set_message(one_line(&case.message));
    if !case.details.is_empty() {
        status.set_description(visible(&case.details));
    }
    status
}
